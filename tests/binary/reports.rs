use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::home::{Home, has};

fn numbers(list: &Value) -> Vec<i64> {
    list.as_array().unwrap().iter().map(|number| number.as_i64().unwrap()).collect()
}

fn squares(report: &Value) -> Vec<Vec<i64>> {
    report["longest_tour"].as_array().unwrap().iter().map(numbers).collect()
}

fn is_jump(from: &[i64], to: &[i64]) -> bool {
    ((from[0] - to[0]) * (from[1] - to[1])).abs() == 2
}

#[test]
fn the_json_has_its_fields_and_its_figures_agree() {
    let home = Home::new();
    let report = home.json("knight");
    let (lengths, tour) = (numbers(&report["lengths"]), squares(&report));
    let longest = *lengths.iter().max().unwrap();
    let figures = json!({
        "rows": 8, "cols": 8, "strategy": "random", "seed": report["seed"], "tours": 100, "complete": 0,
        "average": lengths.iter().sum::<i64>() as f64 / 100.0, "longest": longest,
    });
    assert_eq!(home.json(&format!("knight --summary --seed {}", report["seed"])), figures);
    assert!(figures.as_object().unwrap().iter().all(|(key, value)| report[key] == *value));
    assert_eq!((lengths.len(), tour.len() as i64), (100, longest + 1));
    assert!(tour.is_sorted_by(|from, to| is_jump(from, to)) && tour.concat().iter().all(|at| (1..=8).contains(at)));
    assert!(!home.path("data").exists(), "a report leaves the scores alone");
}

#[test]
fn every_format_keeps_its_shape() {
    let home = Home::new();
    let reports = ["text", "text --summary", "json", "json --summary", "csv", "csv --summary", "svg"]
        .map(|format| home.output(&format!("knight --seed 1 --board 3x4 --tours 3 --format {format}"), ""));
    insta::assert_snapshot!(reports.join("\n"));
}

#[test]
fn the_number_of_threads_changes_no_report() {
    let home = Home::new();
    for run in ["--strategy smart --tours 300000", "--strategy warnsdorff --board 20x9 --tours 3000"] {
        let [one, two, seven] = [1, 2, 7].map(|n| home.output(&format!("knight --seed 9 {run} --threads {n}"), ""));
        assert!(one == two && one == seven, "{run}");
    }
}

#[test]
fn a_closed_tour_begins_where_it_is_told_to() {
    let home = Home::new();
    let report = home.json("knight --seed 1 --closed --board 8 --start 5,5");
    let tour = squares(&report);
    assert_eq!((&tour[0], tour.len(), is_jump(&tour[63], &tour[0])), (&vec![5, 5], 64, true));
    for spelling in ["--board 8X8 --start e4", "--board 8×8 --start E4 --strategy Perfect"] {
        assert_eq!(home.json(&format!("knight --seed 1 --closed {spelling}")), report);
    }
}

#[test]
fn a_tour_that_does_not_exist_exits_1_with_the_reason() {
    let home = Home::new();
    home.refuses("knight --strategy perfect --board 5 --start 1,2", 1, "5×5 has 13 dark squares and 12 light");
    home.refuses("knight --closed --board 4095 --format json", 1, "has no closed tour");
    home.refuses("knight --strategy perfect --board 4 --ascii", 1, "4x4 is too cramped");
}

#[test]
fn a_run_past_a_limit_exits_2_with_the_limit() {
    let home = Home::new();
    for (flags, phrase) in [
        ("--board 4097", "1 to 4096"),
        ("--board 0x8", "1 to 4096"),
        ("--tours 1000000001", "10^9"),
        ("--tours 0", "--tours"),
        ("--threads 0", "--threads"),
        ("--start i9", "not on the 8×8 board"),
        ("--closed --strategy smart", "--closed needs"),
        ("--summary --format svg", "--summary"),
    ] {
        home.refuses(&format!("knight {flags}"), 2, phrase);
    }
}

#[test]
fn a_reader_that_stops_early_gets_a_quiet_exit() {
    let home = Home::new();
    let mut command = home.command("knight --tours 1000000000");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first_line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    has(&first_line, &["1,000,000,000 tours by the random knight on 8x8, seed "]);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));

    for line in ["scores", "scores --format csv", "config", "man", "completions bash", "tictactoe", "not-my-number"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{line}");
    }
}

#[test]
fn a_report_states_all_that_is_needed_to_repeat_it() {
    let (home, line) = (Home::new(), "knight --closed --start d4 --seed 7");
    for format in ["text", "svg"] {
        has(
            &home.output(&format!("{line} --format {format}"), ""),
            &["perfect knight on 8x8, seed 7, from d4, closed"],
        );
    }
    let report = home.json(line);
    assert_eq!([&report["start"], &report["closed"]], [&json!([5, 4]), &json!(true)]);
}

#[test]
fn the_man_page_has_a_dated_title_and_nothing_that_mandoc_warns_of() {
    let page = Home::new().output("man", "");
    has(&page, &[".TH ARCADE 1 20", concat!(" \"arcade ", env!("CARGO_PKG_VERSION"), "\" Games\n")]);
    assert!(!page.contains(".br\n\n") && !page.contains(" \n"));
    assert!(page.lines().all(|line| line.len() <= 80 || line.starts_with(['.', ' '])));
}
