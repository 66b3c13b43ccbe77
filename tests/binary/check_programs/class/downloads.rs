//! A class as Canvas, Moodle or email delivers it.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{PATIENT, check, entries};
use crate::home::{Home, has};

const LOWEST: &[u8] = br#"int main(void) { int low; scanf("%d", &low); printf("%d\n", low); }"#;
const NEEDS_HEADER: &[u8] = b"#include \"all.h\"\nint main(void) { play(); }";
const HEADER: &[u8] = br#"void play(void) { int low; scanf("%d", &low); printf("%d\n", low); }"#;

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each row as its student, and its error or else its verdict.
fn rows(home: &Home, given: &str) -> Vec<String> {
    let found = entries(home, &format!("not-my-number {given} --range 2 --feedback notes"), &[]);
    let text = |value: &Value| value.as_str().map(str::to_owned);
    let row =
        |row: &Value| Some(format!("{}: {}", text(&row["student"])?, text(&row["error"]).or(text(&row["verdict"]))?));
    found.as_array().unwrap().iter().map(|each| row(each).unwrap()).collect()
}

/// The rows are the same for the zip and for its folder, and each student has one note.
#[track_caller]
fn is_marked(files: &[(&str, &[u8])], expected: &[&str]) {
    let home = Home::new();
    home.write("download.zip", zip(files));
    for (name, bytes) in files {
        home.write(&format!("download/{name}"), bytes);
    }
    for given in ["download.zip", "download"] {
        let rows = rows(&home, given);
        assert_eq!(rows.len(), expected.len(), "{rows:#?}");
        for (row, expected) in rows.iter().zip(expected) {
            assert!(row.starts_with(expected), "{given}: {rows:#?}");
            let (student, _) = row.split_once(':').unwrap();
            assert!(home.read(&format!("notes/{student}.txt")).starts_with(&format!("{student}: ")));
        }
        assert_eq!(fs::read_dir(home.path("notes")).unwrap().count(), expected.len());
    }
}

#[test]
fn canvas_gives_each_students_files_one_prefix() {
    is_marked(
        &[
            ("leeann_1001_5001_game-1.c", NEEDS_HEADER),
            ("leeann_1001_5002_all.h", HEADER),
            ("leeann_1001_5000_game.c", b"int main(void) { an earlier upload }"),
            ("leeann_LATE_1002_5003_hw.zip", &zip(&[("hw/inner.zip", &zip(&[("game.c", LOWEST)]))])),
            ("ngbo_1003_5004_report.pdf", b"%PDF"),
            ("ortizcy_1004_5005_hw.zip", b"PK half a zip"),
            ("parkdi_1005_5006_hw.rar", b"Rar!"),
            ("__MACOSX/._leeann_1001_5001_game-1.c", b"\0"),
        ],
        &[
            "leeann_1001: pass",
            "leeann_1002: pass",
            "ngbo: could not start: it has no C, C++, Java or Python file",
            "ortizcy: could not start: hw.zip cannot be unpacked",
            "parkdi: could not start: hw.rar cannot be unpacked; hand in a zip",
        ],
    );
}

#[test]
fn moodle_gives_each_student_a_folder_or_two() {
    let long = "María de los Ángeles O'Neil-Fernández de Córdoba y Álvarez de Toledo";
    is_marked(
        &[
            ("Ann Lee_11_assignsubmission_file_/game.c", LOWEST),
            ("Ann Lee_11_assignsubmission_onlinetext_/onlinetext.html", b""),
            (&format!("{long}_12_assignsubmission_onlinetext/onlinetext.html"), b""),
        ],
        &["Ann Lee: pass", &format!("{long}: could not start: it has no C")],
    );
}

#[test]
fn email_gives_a_zip_for_each_student() {
    let ann = zip(&[("hw\\game.c", NEEDS_HEADER), ("hw\\all.h", HEADER), ("__MACOSX/hw/._game.c", b"\0")]);
    is_marked(&[("ann.zip", &ann), ("bo.ZIP", &zip(&[]))], &["ann: pass", "bo: could not start: it has no C"]);

    let home = Home::new();
    home.write("ann.zip", &ann);
    home.write("bo.zip", "no zip");
    home.write("cy.zip", zip(&[("class/di.zip", &ann), ("class/ed.c", b"")]));
    let rows = rows(&home, "ann.zip bo.zip cy.zip").join("\n");
    has(&rows, &["ann: pass\nbo: could not start: bo.zip cannot be unpacked", "\ndi: pass\ned: "]);
}

#[test]
fn no_entry_lands_outside_or_is_followed_as_a_link() {
    let home = Home::new();
    home.write("secret.c", LOWEST);
    let outside = home.path("landed.txt");
    let climbing = format!("{}{}", "../".repeat(20), outside.display());
    home.write("class/ann.zip", zip(&[(&climbing, b"x"), (outside.to_str().unwrap(), b"x"), ("game.c", LOWEST)]));
    let mut links = ZipWriter::new(Cursor::new(Vec::new()));
    links.add_symlink("game.c", home.path("secret.c").display(), SimpleFileOptions::default()).unwrap();
    home.write("class/bo.zip", links.finish().unwrap().into_inner());
    std::os::unix::fs::symlink(home.path("secret.c"), home.path("class/cy.c")).unwrap();
    let no_code = "could not start: it has no C, C++, Java or Python file";
    assert_eq!(rows(&home, "class"), ["ann: pass".into(), format!("bo: {no_code}"), format!("cy.c: {no_code}")]);
    assert!(!outside.exists());
}

#[test]
fn an_archive_past_a_limit_is_that_students_error() {
    let home = Home::new();
    let deep = (0..4).fold(LOWEST.to_vec(), |inner, _| zip(&[("a.zip", &inner)]));
    home.write("class/ann.zip", deep);
    let names: Vec<String> = (0..=5000).map(|number| number.to_string()).collect();
    let mut many = ZipWriter::new(Cursor::new(Vec::new()));
    for name in names {
        many.add_directory(name, SimpleFileOptions::default()).unwrap();
    }
    home.write("class/bo.zip", many.finish().unwrap().into_inner());
    for (student, claimed) in [("cy", 257_u32 << 20), ("di", 10)] {
        // The size stands 24 bytes into the entry of the central directory.
        let mut bytes = zip(&[("game.c", LOWEST)]);
        let size = bytes.windows(4).position(|window| window == b"PK\x01\x02").unwrap() + 24;
        bytes[size..size + 4].copy_from_slice(&claimed.to_le_bytes());
        home.write(&format!("class/{student}.zip"), bytes);
    }
    let rows = rows(&home, "class").join("\n");
    has(&rows, &["ann: ", "nested over 3 deep", "bo: ", "over 5000 files", "cy: ", "over 256 MB"]);
    has(&rows, &["di: could not start: game.c cannot be unpacked"]);
}

#[test]
fn the_folder_of_notes_is_no_student_and_student_is_the_last_column() {
    let home = Home::new();
    home.write("class/ann.c", "int main(void) {}");
    home.write("class/notes/ann.txt", "");
    let ran = check(&home, &format!("ultimate class --feedback class/notes --format csv {PATIENT}"), &[]);
    has(&ran.out, &[",seed,student\nclass/ann.c,error,", ",ann\n"]);
    assert_eq!(ran.out.lines().count(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_submission_cannot_include_a_classmates() {
    let home = Home::new();
    home.write("class/ann.c", LOWEST);
    home.write("class/bo.c", format!("#include \"{}\"", home.path("class/ann.c").display()));
    for given in ["class", "class/ann.c class/bo.c"] {
        has(&rows(&home, given).join("\n"), &["ann: pass\nbo: does not compile", "Permission denied"]);
    }
}
