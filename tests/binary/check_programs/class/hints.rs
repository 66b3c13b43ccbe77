//! `--hints`, and the entries that a run offers for it.

use super::{PATIENT, check};
use crate::home::{Home, has};

const LOWEST: &str = r#"int main(void) { int low; scanf("%d", &low); printf("%d\n", low); }"#;

fn class() -> Home {
    let home = Home::new();
    home.write("class/Ann \"Lee\"/one.c", "int main(void) {}");
    home.write("class/Ann \"Lee\"/two.c", LOWEST);
    home.write("class/bo/essay.pdf", "");
    home
}

#[test]
fn a_run_ends_with_entries_that_need_only_editing() {
    let home = class();
    let call = format!("not-my-number class --range 2 {PATIENT}");
    let offered = check(&home, &call, &[]).err;
    has(&offered, &["--hints", "Ann", "# main = \"one.c\"\n# main = \"two.c\"\n"]);
    assert!(!offered.contains("bo"), "no hint helps one who handed in no code");

    home.write("hints.toml", offered.replace("# main = \"two.c\"", "main = \"two.c\""));
    let ran = check(&home, &format!("{call} --hints hints.toml"), &[]);
    has(&ran.out, &["pass", "Built from two.c."]);
    assert_eq!(ran.err, "");

    let saved = "\u{feff}['ann \"lee\"']\r\n\r\n  Main = 'THREE.C'\r\n";
    home.write("hints.toml", saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    has(&check(&home, &format!("{call} --hints hints.toml"), &[]).out, &["no source file THREE.C, only one.c, two.c"]);
}

#[test]
fn a_mistake_in_the_hints_is_refused_before_anything_runs() {
    let home = class();
    let mistakes = [
        ("[cy]", "nobody is called \"cy\"; the students are Ann \"Lee\", bo"),
        ("[bo]\n[BO]", "bo has two tables"),
        ("type = 1", "\"type\" is not the table of a student"),
        ("[bo]\ntypes = 1", "allowed: type, squares, main, seconds"),
        ("[bo]\ntype = [true]", "text in double quotes"),
        ("[bo]\ntype = \"a\\u001b\"", "no control characters"),
        ("[bo]\nsquares = [1, 2]", "nine different names"),
        ("[bo]\nseconds = 0", "0.01 to 3600 seconds"),
        ("[bo]\n\nmain = game.c", "line 3"),
    ];
    for (text, words) in mistakes {
        home.write("hints.toml", text);
        home.refuses("check tictactoe class --hints hints.toml", 2, words);
    }
    home.refuses("check tictactoe class --hints missing.toml", 2, "missing.toml");
}
