//! One way to build, for a named file, a project's folder and a submission.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use super::{PATIENT, check, entries};
use crate::home::{Home, has};

type Files<'a> = &'a [(&'a str, &'a str)];

/// Each of these programs picks the lowest open number.
const C_MAIN: &str = r#"int main(void) { int low; scanf("%d", &low); printf("%d\n", pick(low)); }"#;
const C_PICK: &str = "int pick(int low) { return low; }";
const CPP_MAIN: &str = "#include <iostream>\nint main() { int low; std::cin >> low; std::cout << pick(low); }";
const JAVA_MAIN: &str =
    "public static void main(String[] a) { System.out.println(Rules.pick(new java.util.Scanner(System.in).next())); }";
const JAVA_RULES: &str = "class Rules { static String pick(String low) { return low; } }";
const PYTHON_GAME: &str = "def main():\n    print(input().split()[0])\n";

/// In the files, `MAIN` and `PICK` stand for the C above, and so on.
fn write(home: &Home, folder: &str, files: Files) {
    let parts = [("CPP_MAIN", CPP_MAIN), ("JAVA_MAIN", JAVA_MAIN), ("MAIN", C_MAIN), ("PICK", C_PICK)];
    for (name, text) in files {
        let text = parts.iter().fold(text.to_string(), |text, (short, long)| text.replace(short, long));
        home.write(&format!("{folder}/{name}"), text);
    }
}

/// Checks each as a student's work in a class.
#[track_caller]
fn all_pass(programs: &[Files]) {
    let home = Home::new();
    for (index, files) in programs.iter().enumerate() {
        write(&home, &format!("class/{index}"), files);
    }
    let ran = check(&home, &format!("not-my-number class --range 2 {PATIENT}"), &[]);
    has(&ran.out, &[&format!("\n{0} of {0} programs passed", programs.len())]);
}

fn error_of(files: Files) -> String {
    let home = Home::new();
    write(&home, "class/ann", files);
    entries(&home, "not-my-number class --range 2", &[])[0]["error"].as_str().unwrap().to_owned()
}

#[test]
fn c_is_built_from_the_file_with_main_and_what_that_needs() {
    all_pass(&[
        &[("game.c", "#include \"pick.c\"\nMAIN"), ("pick.c", C_PICK)],
        &[("game.c", C_MAIN), ("game_old.c", "MAIN oops"), ("ai.c", C_PICK), ("ai copy.c", C_PICK), ("notes.c", "?")],
        &[("src/game.c", "#include \"Pick.H\"\nMAIN"), ("src/pick.c", C_PICK), ("include/pick.h", "int pick(int);")],
        &[("game.c", "/* int main() {} */ MAIN"), ("again.c", "PICK void again(void) { puts(\"main() {\"); main(); }")],
        &[("GAME.C", "extern int zero; int pick(int low) { return low + zero; } MAIN"), ("data.c", "int zero;")],
        &[("game.c", "PICK MAIN"), ("plot.py", "print(0)"), ("tests/check.c", "int main() { return 1; }")],
    ]);
}

#[test]
fn c_for_an_older_or_a_newer_compiler_or_for_windows_is_built() {
    let windows = r#"#include <Windows.h>
        #include <conio.h>
        int pick(int low) { system("cls"); Sleep(99000); getch(); system("pause"); return system("exit 1") ? low : 0; }
        MAIN"#;
    all_pass(&[
        &[(
            "game.c",
            "typedef int bool; pick(low) { return *(int *)memcpy(malloc(9), &low, 4); } main() { int low; scanf(\"%d\", &low); printf(\"%d\", pick(low)); }",
        )],
        &[("game.c", "int pick([[maybe_unused]] int low) { return low; } MAIN")],
        &[("game.c", windows)],
        &[("game.c", "#include <conio.h>\nint main(void) { putchar(getch()); }")],
    ]);
}

#[test]
fn a_named_file_and_a_projects_folder_are_built_alike() {
    let home = Home::new();
    let pick = ("pick.c", "#include \"pick.h\"\nPICK");
    write(&home, "flat", &[("game.c", "#include \"pick.h\"\nMAIN"), pick, ("pick.h", ""), ("docs/report.pdf", "")]);
    write(&home, "deep/src", &[("game.c", "#include \"pick.h\"\nMAIN"), pick, ("../include/pick.h", "")]);
    for given in ["flat", "flat/game.c", "deep", "deep/src/game.c"] {
        let found = entries(&home, &format!("not-my-number {given} --range 2"), &[]);
        assert_eq!(found.as_array().unwrap().len(), 1, "{found}");
        assert_eq!([&found[0]["program"], &found[0]["verdict"]], [given, "pass"], "{found}");
    }
}

#[test]
fn one_program_that_stands_alone_makes_a_folder_a_class() {
    let home = Home::new();
    write(&home, "class", &[("ann/main.c", C_MAIN), ("bo/game.c", C_MAIN), ("bo/pick.c", C_PICK), ("cy.c", "int x;")]);
    let found = entries(&home, "not-my-number class --range 2", &[]);
    assert_eq!([0, 1, 2].map(|index| &found[index]["verdict"]), ["error", "pass", "error"]);
}

#[test]
fn where_two_could_be_the_program_both_are_named() {
    let two_mains = error_of(&[("hw/one.c", "PICK MAIN"), ("hw/two.c", "MAIN PICK")]);
    assert_eq!(two_mains, "could not start: it could begin in any of one.c, two.c");
    let two_parts = error_of(&[("game.c", C_MAIN), ("easy.c", C_PICK), ("hard.c", C_PICK)]);
    if cfg!(target_os = "linux") {
        has(&two_parts, &["does not compile", "hard.c", "multiple definition", "easy.c"]);
        assert!(!two_parts.contains("arcade-"), "{two_parts}");
    }
}

#[test]
fn another_dialect_or_a_missing_main_is_named_as_the_cause() {
    has(&error_of(&[("game.py", "print 'Your move?'")]), &["game.py is Python 2"]);
    has(&error_of(&[("game.py", "print(raw_input())")]), &["game.py is Python 2"]);
    if cfg!(target_os = "linux") {
        has(&error_of(&[("pick.c", C_PICK)]), &["it has no main program"]);
    }
    has(&error_of(&[("game.cpp", "void main() {}")]), &["`void main`", "`int main`"]);
}

#[test]
#[ignore = "needs g++; .ci/run runs it"]
fn cpp_is_built_with_its_c_parts_and_under_its_own_standard() {
    let only_c = "int pick(int new) { return new; }";
    all_pass(&[
        &[("game.cpp", "extern \"C\" int pick(int);\nCPP_MAIN"), ("pick.c", only_c)],
        &[("game.cpp", "int pick(int);\nCPP_MAIN"), ("pick.c", C_PICK)],
        &[("game.cpp", "int show() {} int pick(int low) { show(); return low; }\nCPP_MAIN")],
        &[(
            "game.cpp",
            "#include <vector>\nusing namespace std; vector<int> size = {0}; int pick(int low) { return low + size[0]; }\nCPP_MAIN",
        )],
        &[(
            "game.cpp",
            "#include <conio.h>\n#include <windows.h>\nint pick(auto low) { _getch(); Sleep(1); return low; }\nCPP_MAIN",
        )],
    ]);
}

#[test]
#[ignore = "needs python3; .ci/run runs it"]
fn a_python_game_is_found_among_its_modules_and_tests() {
    let main = ("main.py", "from game import main\nmain()");
    let play = ("play.py", "import game\nif __name__ == '__main__':\n    game.main()");
    all_pass(&[
        &[main, ("game.py", PYTHON_GAME), ("__init__.py", "")],
        &[play, ("game.py", PYTHON_GAME), ("checks.py", "from unittest import main\nimport game\nmain()")],
        &[play, ("game.py", PYTHON_GAME), ("test_game.py", "import play\nprint(0)"), ("unused.py", "SIZE = 3")],
        &[("ttt/__main__.py", "from .game import main\nmain()"), ("ttt/game.py", PYTHON_GAME)],
        &[("run.py", "from choose import low\nprint(low)"), ("choose.py", "low = input().split()[0]")],
    ]);
    let home = Home::new();
    home.write("wsl.py", "#!/usr/bin/env python3\r\nprint(input().split()[0])\r\n");
    fs::set_permissions(home.path("wsl.py"), fs::Permissions::from_mode(0o777)).unwrap();
    assert_eq!(entries(&home, "not-my-number wsl.py --range 2", &[])[0]["verdict"], "pass");
}

#[test]
#[ignore = "needs a JDK; .ci/run runs it"]
fn java_is_built_whatever_its_files_are_called_and_however_they_were_saved() {
    let game = ("Game.java", "public class Game { JAVA_MAIN }");
    let rules = ("Rules.java", JAVA_RULES);
    let test = ("Checks.java", "import org.junit.Test; class Checks { public static void main(String[] a) {} }");
    all_pass(&[
        &[
            ("ann-hw 3.java", "\u{feff}public final class Bot { JAVA_MAIN }"),
            ("helper.java", &format!("\u{feff}public {JAVA_RULES}")),
        ],
        &[game, rules, test, ("Again.java", "class Again { void again() { Game.main(null); } }")],
    ]);

    let home = Home::new();
    write(&home, "flat", &[game, rules]);
    assert!(Command::new("javac").args([game.0, rules.0]).current_dir(home.path("flat")).status().unwrap().success());
    write(&home, "src/game", &[("Game.java", "package game; import ai.Rules; class Game { JAVA_MAIN }")]);
    let cp1252 =
        b"package ai; public class Rules { public static String pick(String a\xf1o) { return a\xf1o; } } // \xe9";
    home.write("src/ai/Rules.java", cp1252);
    let found = entries(&home, "not-my-number flat/Game.java src/game/Game.java --range 2", &[]);
    assert_eq!([&found[0]["verdict"], &found[1]["verdict"]], ["pass", "pass"], "{found}");

    home.write("Bars.java", "class Bars { public static void main(String[] a) { System.out.println(\"│\"); } }");
    let mut command = home.command(&format!("check not-my-number Bars.java --no-sandbox {PATIENT}"));
    command.env_remove("LANG").env_remove("LC_ALL");
    has(&crate::home::Ran::of(command, "").out, &["output: │"]);
}
