//! Source files, and folders of them.

mod building;
mod downloads;
mod hints;
mod knight;

use std::fs;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use super::{PATIENT, check, entries, starter};
use crate::check_failures::{spawn_heeding, wait_until};
use crate::home::{Home, Ran, has};

const LOWEST: &str = "read low high; echo $low";

#[test]
fn a_folder_is_a_class_and_each_runs_in_a_copy_of_its_own_files() {
    let home = Home::new();
    home.write("class/ann.c", starter("not_my_number.c"));
    home.write("class/bo/pick.h", "int pick(int low);");
    home.write("class/bo/pick.c", "int pick(int low) { return low; }");
    home.write("class/bo/data.txt", "");
    let main = r#"#include <stdio.h>
        #include <pick.h>
        int main(void) {
            int low;
            scanf("%d", &low);
            fopen("litter.txt", "w");
            printf("%d\n", fopen("data.txt", "r") ? pick(low) : 0);
        }"#;
    home.write("class/bo/main.c", main);
    home.write("class/cy.c", "int main(void) {\n  return nothing;\n}");
    home.write("class/di/essay.pdf", "");
    home.write("class/list.xlsx", "");
    home.write("class/.hidden.c", "");
    let ran = check(&home, &format!("not-my-number class/ --range 3 --format csv --feedback notes {PATIENT}"), &[]);
    has(&ran.out, &["\nclass/ann.c,pass,", "\nclass/bo,pass,", "\nclass/cy.c,error,", "does not compile: cy.c:2"]);
    has(&ran.out, &["\nclass/di,error,", "no C, C++, Java or Python file"]);
    assert_eq!(ran.out.lines().count(), 5);
    assert_eq!(ran.err, "arcade: passed over 1 file with no C, C++, Java or Python: list.xlsx\n");
    has(&home.read("notes/bo.txt"), &["bo: pass, wins", "Built from main.c, pick.c.", "Exact on 1 to 3"]);
    has(&home.read("notes/cy.txt"), &["does not compile", "return nothing"]);
    assert!(!home.path("litter.txt").exists() && !home.path("class/bo/litter.txt").exists());

    // Named by itself, a program runs in the present folder.
    home.write("named.c", main.replace("#include <pick.h>", "#define pick(low) low"));
    home.write("data.txt", "");
    assert_eq!(entries(&home, "not-my-number named.c --range 3", &[])[0]["verdict"], "pass");
    assert_eq!(home.path("litter.txt").exists(), !cfg!(target_os = "linux"));
}

#[test]
fn a_missing_compiler_is_that_programs_error() {
    let home = Home::new();
    home.write("Bot.java", "");
    let mut command = home.command("check ultimate Bot.java");
    command.env("PATH", home.folder());
    has(&Ran::of(command, "").out, &["Bot.java: error, not found: it needs the compiler javac"]);
}

#[test]
fn feedback_files_never_share_a_name() {
    let home = Home::new();
    check(&home, "not-my-number a/b a_b ../A_B --feedback notes", &[]);
    for (file, program) in [("a_b.txt", "a/b:"), ("a_b-2.txt", "a_b:"), ("A_B-3.txt", "../A_B:")] {
        assert!(home.read(&format!("notes/{file}")).starts_with(program));
    }
}

#[test]
fn ctrl_c_keeps_the_results_so_far_and_leaves_no_temporary_files() {
    let calls = [
        ("not-my-number --range 3", "ann.c: pass"),
        ("tictactoe --format csv", "\nann.c,error,"),
        ("ultimate --format csv", "\nann.c,error,"),
    ];
    for (call, result) in calls {
        let home = Home::new();
        home.write("ann.c", starter("not_my_number.c"));
        home.write("hang.sh", "touch begun; sleep 100");
        fs::create_dir(home.path("tmp")).unwrap();
        let mut command = home.command(&format!("check {call} {PATIENT} --no-sandbox ann.c"));
        let arcade = spawn_heeding(Signal::INT, command.arg("sh hang.sh").env("TMPDIR", home.path("tmp")));
        wait_until("the second program runs", || home.path("begun").exists());
        kill_process(Pid::from_child(&arcade), Signal::INT).unwrap();
        has(&String::from_utf8(arcade.wait_with_output().unwrap().stdout).unwrap(), &[result]);
        assert_eq!(fs::read_dir(home.path("tmp")).unwrap().count(), 0);
    }
}

#[test]
fn a_sampled_rival_shows_in_every_row_of_the_round_robin() {
    let home = Home::new();
    home.write("low.sh", LOWEST);
    home.write("varies.sh", "read low high; [ -e odd ] && rm odd && low=$high || touch odd; echo $low");
    let call = "not-my-number low.sh varies.sh --with sh --range 3";
    let table = check(&home, &format!("{call} {PATIENT}"), &[]).out;
    assert!(table.lines().any(|row| row.starts_with("low.sh ") && row.ends_with("sampled in the round robin")));
    let low = &entries(&home, call, &[])[0];
    assert_eq!([&low["sampled"], &low["round_robin_sampled"]], [&json!(false), &json!(true)]);
}
