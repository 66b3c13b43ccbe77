//! `arcade check knight`. The forms that it reads are tested beside the reader.

use std::fs::File;

use serde_json::{Value, json};

use crate::home::{Home, has};

const COMPLETE: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";

#[test]
fn arcade_reads_its_own_reports() {
    let home = Home::new();
    let runs = [
        "--tours 100",
        "--tours 24 --board 10",
        "--tours 30 --board 3x10",
        "--tours 25 --board 5",
        "--tours 7 --board 9x4 --strategy smart",
        "--tours 3 --board 1x5",
        "--tours 3 --board 5x2",
        "--closed --board 30",
        "--strategy perfect --board 5x7",
    ];
    for (seed, run) in runs.into_iter().enumerate() {
        let run = format!("knight {run} --seed {seed}");
        let report = home.json(&run);
        let verdict = match report["complete"].as_u64() {
            Some(0) => "stuck",
            _ if run.contains("--closed") => "closed",
            _ => "complete",
        };
        let expected = json!([{
            "file": "-", "rows": report["rows"], "cols": report["cols"], "moves": report["longest"],
            "verdict": verdict, "bad_move": null,
        }]);
        for format in ["text", "json", "svg"] {
            let printed = home.output(&format!("{run} --format {format}"), "");
            let found: Value = serde_json::from_str(&home.output("check knight --format json", &printed)).unwrap();
            assert_eq!(found, expected, "{run} --format {format}");
        }
    }
}

#[test]
fn a_report_without_a_tour_is_unreadable() {
    let home = Home::new();
    for flags in ["--summary", "--format csv", "--summary --format json"] {
        let ran = home.run("check knight", home.output(&format!("knight --seed 1 {flags}"), ""));
        assert_eq!(ran.code, 1);
        has(&ran.out, &["unreadable", "No tour was found"]);
    }
}

#[test]
fn a_class_gets_a_row_for_each_tour() {
    let home = Home::new();
    home.write("=ann.txt", format!("{COMPLETE}\n{COMPLETE}"));
    home.write("bo.txt", "a1 b3 c5 c6");
    home.write("cy.txt", "a1 b3 c5");
    let call = "check knight =ann.txt missing.txt bo.txt cy.txt";
    let ran = home.run(&format!("{call} --format csv"), "");
    let expected = "file,rows,cols,moves,verdict,bad_move\n'=ann.txt,3,4,11,complete,\n'=ann.txt,3,4,11,complete,\n\
                    missing.txt,,,,unreadable,\nbo.txt,8,8,2,illegal,3\ncy.txt,8,8,2,stopped,\n";
    assert_eq!((ran.code, &*ran.out), (1, expected));
    has(&ran.err, &["missing.txt"]);
    has(
        &home.run(call, "").out,
        &[
            "=ann.txt, line 5: complete",
            "a grid numbered from 1",
            "from c5 to c6",
            "could go on to d7",
            "2 of 5 passed",
        ],
    );
}

#[test]
fn squares_that_were_not_taken_for_a_tour_are_pointed_out() {
    let home = Home::new();
    let text = format!("{COMPLETE}Corners: a1 a3 d1 d3\n");
    has(&home.output("check knight", &text), &["complete", "The squares on line 4 were not taken for a tour."]);
    let ran = home.run("check knight --format csv", text);
    assert_eq!((ran.code, ran.out.lines().count()), (0, 2));
    has(&ran.err, &["on line 4"]);
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let home = Home::new();
    File::create(home.path("huge.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    let ran = home.run("check knight huge.txt", "");
    assert_eq!(ran.code, 1);
    has(&ran.out, &["unreadable", "64 MB"]);
}

/// Checks that a file of `unit` over and over is unreadable, in no more address space than `cap` megabytes.
#[cfg(target_os = "linux")]
fn is_refused_within(unit: &str, megabytes: usize, cap: usize) {
    let home = Home::new();
    home.write("big.txt", unit.repeat((megabytes << 20) / unit.len()));
    let mut command = std::process::Command::new("sh");
    let script = format!(r#"ulimit -v {}; exec "$0" "$@""#, cap << 10);
    command.args(["-c", &script, crate::home::ARCADE]).args(Home::args("check knight big.txt"));
    command.current_dir(home.folder());
    let ran = crate::home::Ran::of(command, "");
    assert_eq!((ran.code, &*ran.err), (1, ""), "{unit:?}");
    has(&ran.out, &["unreadable"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_column_of_numbers_is_not_held_in_memory() {
    is_refused_within("1\n", 2, 100);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn no_file_of_nonsense_within_the_limit_runs_out_of_memory() {
    for unit in ["1\n", "1 1 1 1 1\n", "1 ", "1\nword\n", &("1 ".repeat(1000) + "\n")] {
        is_refused_within(unit, 62, 600);
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    let home = Home::new();
    home.refuses("check knight --board 0", 2, "--board");
    home.refuses("check knight --count-from 2", 2, "--count-from");
    home.refuses("check knight --format svg", 2, "text, json, csv");
}

#[test]
fn with_no_screen_a_replay_is_a_report() {
    let home = Home::new();
    has(&home.output("knight --from -", COMPLETE), &["complete after 11 moves on 3x4"]);
    let ran = home.run("knight --from - --board 5 --count-from 0", "(1, 1) (2, 3) (3, 5)");
    assert_eq!(ran.code, 1);
    has(&ran.out, &["Move 2, from (2, 3) to (3, 5), leaves the board."]);
    home.refuses("knight --from - --tours 5", 2, "--tours");
}

#[cfg(unix)]
#[test]
fn a_replay_runs_up_to_the_first_fault_and_is_not_scored() {
    use crate::pty::Pty;

    let home = Home::new();
    let scores = home.json("scores");
    home.write("tours.txt", format!("{COMPLETE}\nNext:\na1 b3 c5 c6"));
    let mut pty = Pty::arcade(&home, "knight --from tours.txt");
    pty.sees("Printed tour").sees("Move 3, from c5 to c6, is not a knight's move.").sees("!!");
    assert_eq!(pty.keys("<").sees("tours.txt, line 6").keys("q").exit_code(), 0);

    home.write("tour.txt", COMPLETE);
    let mut pty =
        Pty::spawn(&home, &["sh", "-c", r#"cat tour.txt | "$0" knight --from -"#, env!("CARGO_BIN_EXE_arcade")], &[]);
    assert_eq!(pty.sees("Printed tour").keys(">").sees("Complete in 11 moves!").keys("q").exit_code(), 0);
    assert!(pty.is_restored());
    assert_eq!(home.json("scores"), scores);

    assert_eq!(Pty::arcade(&home, "knight --from missing.txt").sees("missing.txt: ").exit_code(), 1);
}
