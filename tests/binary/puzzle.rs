//! `arcade puzzle`, printed and in plain text.

use serde_json::json;

use crate::home::{Home, has};

pub const MONDAY: &str = "puzzle --date 2027-01-04";

/// The lines that write in the answer, such as "2 1,2".
pub fn answer(home: &Home, line: &str) -> Vec<String> {
    let puzzle = home.json(&format!("{line} --solution"));
    let is_clue = |number: u64| puzzle["clues"].as_array().unwrap().iter().any(|clue| clue[0] == number);
    let squares = (1..).zip(puzzle["solution"].as_array().unwrap());
    squares
        .filter(|&(number, _)| !is_clue(number))
        .map(|(number, at)| format!("{number} {},{}\n", at[0], at[1]))
        .collect()
}

#[test]
fn the_json_has_the_stated_keys_and_a_solution_that_is_a_tour_through_the_clues() {
    let home = Home::new();
    let line = "puzzle --grade hard --board 5x8 --seed 1";
    let (bare, solved) = (home.json(line), home.json(&format!("{line} --solution")));
    let mut keys: Vec<_> = bare.as_object().unwrap().keys().collect();
    keys.sort();
    assert_eq!(keys, ["clues", "cols", "grade", "id", "rows"]);
    assert_eq!([&bare["rows"], &bare["cols"], &bare["grade"]], [&json!(5), &json!(8), &json!("hard")]);

    let tour: Vec<[u8; 2]> = serde_json::from_value(solved["solution"].clone()).unwrap();
    assert_eq!(tour.len(), 40);
    assert!(tour.windows(2).all(|pair| pair[0][0].abs_diff(pair[1][0]) * pair[0][1].abs_diff(pair[1][1]) == 2));
    for [number, row, col] in serde_json::from_value::<Vec<[u8; 3]>>(bare["clues"].clone()).unwrap() {
        assert_eq!(tour[usize::from(number) - 1], [row, col]);
    }
    assert!(!home.path("data").exists());
}

#[test]
fn a_date_an_id_and_a_seed_each_name_one_puzzle_however_they_are_typed() {
    let home = Home::new();
    let monday = home.json(MONDAY);
    for line in ["puzzle --id 55E-8M2-XD5", "puzzle --id 55e8m2xds --seed 9", "puzzle --date 2027/1/4"] {
        assert_eq!(home.json(line), monday, "{line}");
    }
    let drawn = |seed: u8| home.json(&format!("puzzle --grade MEDIUM --seed {seed}"));
    assert_eq!(drawn(1), drawn(1));
    assert_ne!(drawn(1)["id"], drawn(2)["id"]);
    assert!(drawn(1)["id"].as_str().unwrap().starts_with("66M"));
}

/// These two zones are 25 hours apart, so they never share a date.
#[cfg(unix)]
#[test]
fn with_no_flag_it_is_the_puzzle_of_the_local_date() {
    let home = Home::new();
    for (zone, hours) in [("AAA-14", 14), ("BBB11", -11)] {
        let today = || jiff::tz::offset(hours).to_datetime(jiff::Timestamp::now()).date();
        let (before, mut command) = (today(), home.command("puzzle --format json"));
        command.env("TZ", zone);
        let printed: serde_json::Value = serde_json::from_str(&crate::home::Ran::of(command, "").out).unwrap();
        assert!([before, today()].iter().any(|date| home.json(&format!("puzzle --date {date}")) == printed));
    }
}

#[test]
fn the_text_has_the_clues_and_then_the_solution() {
    let text = Home::new().output("puzzle --grade easy --board 5x6 --seed 1 --solution", "");
    insta::assert_snapshot!(text);
}

#[test]
fn text_and_the_worksheet_hold_the_answer_only_if_asked() {
    let home = Home::new();
    let print = |flags: &str| home.output(&format!("{MONDAY} {flags}"), "");
    assert!(print("--format text").is_ascii() && !print("--format text").contains("24"));
    has(&print("--solution"), &["55E-8M2-XD5: 5x5, easy", "Solution", "24"]);
    has(&print("--format svg"), &["<svg", "55E-8M2-XD5", ">25<", "</svg>"]);
    assert!(!print("--format svg").contains(">24<") && print("--format svg --solution").contains(">24<"));
}

#[test]
fn a_wrong_date_id_size_or_level_exits_2_with_the_reason() {
    let home = Home::new();
    for (flags, reason) in [
        ("--date 2027-02-29", "no such day"),
        ("--date 04-01-27", "YEAR-MONTH-DAY"),
        ("--date 0000-01-01", "years 1 to 9999"),
        ("--id 55E-8M2-XD6", "typing mistake"),
        ("--id 55E", "9 letters and digits"),
        ("--grade easy --board 4", "5 to 8"),
        ("--grade easy --board 8x9", "5 to 8"),
        ("--grade tough", "easy, medium, hard"),
        ("--board 6", "--grade"),
        ("--date 2027-01-04 --board 6", "cannot be used with"),
        ("--grade easy --level 1", "cannot be used with"),
        ("--level 31", "1 to 30"),
        ("--level -1", "1 to 30"),
        ("--level 1 --format svg", "cannot be printed"),
    ] {
        home.refuses(&format!("puzzle {flags}"), 2, reason);
    }
}

#[test]
fn a_pipe_plays_the_puzzle_to_its_line_to_share_and_it_counts_once() {
    let home = Home::new();
    let moves = answer(&home, MONDAY).concat();
    let out = home.output(MONDAY, &format!("hint\nhint\n{moves}"));
    has(&out, &["Fill in 1 to 25", "Missing: 2 to 4, 6,", "is a jump from", "Solved in 0:", ", 1 hint."]);
    has(&out, &["Knight's puzzle 2027-01-04, 5x5 easy: 0:"]);
    has(&home.output(MONDAY, &format!("y\n{moves}")), &["Solved in", "Play again?", "Solved again", "(replay)"]);
    assert_eq!(home.json("scores")["players"][0]["puzzles"]["5x5"]["easy"]["solved"], 1);
}

#[test]
fn mistakes_are_marked_and_wrong_input_says_why() {
    let input = "\u{feff} A1  2 \r\n\r\nhint\n26 a2\n3 z9\n3 a3\nerase 1\n3 4\nerase 2\n1\nd4\nlist\nredo\n";
    let out = Home::new().output(MONDAY, input);
    has(&out, &["1!", "2!", "1 and 2 are not a jump apart.", "2 does not belong on a1", "from 1 to 25"]);
    has(&out, &["not on the 5x5 board", "already holds 5", "1 is a clue", "such as 2 b3", "Missing: 2 to 4"]);
    has(&out, &["2 can go on e2, c2 or b5.", "holds the clue 1", "Clues: 1 d4,", "Yours: none.", "nothing to redo"]);
}

#[test]
fn an_unfinished_puzzle_is_kept_for_its_player_and_waits_behind_a_seed() {
    let home = Home::new();
    let yours = |flags: &str| home.output(&format!("{MONDAY} {flags}"), "list\n");
    home.output(MONDAY, "2 b5\nrestart\n");
    has(&home.output(MONDAY, "list\nundo\n"), &["where you left off", "Yours: none.", "2'"]);
    has(&home.output(&format!("{MONDAY} --seed 1"), "list\n2 c2\n"), &["Yours: none."]);
    has(&yours("--player Bo"), &["Yours: none."]);
    has(&yours(""), &["Yours: 2 b5."]);
    has(&home.output(MONDAY, "undo\nlist\n"), &["Yours: none."]);
}

#[test]
fn the_ladder_is_climbed_in_text_and_undo_costs_no_star() {
    let home = Home::new();
    let out = home.output("puzzle --level 1", &format!("a3\nzz\nC1\nundo\n{}y\n1\n", "1\n".repeat(7)));
    has(&out, &["Visit every square once", "Jump to c1 or a1.", "not a knight's move", "Type a square", "Solved in"]);
    has(&out, &["Go on to level 2?", "Level 2 of 30", "Square 2 of 10"]);
    has(&home.output("scores", ""), &["Ladder: 1 of 30"]);
    has(
        &home.output("puzzle --level 2", "restart\nundo\n"),
        &["left off", "Square 2 of", "Square 1 of", "Square 2 of"],
    );
}

#[test]
fn a_check_in_text_is_help_and_offers_the_way_back() {
    let home = Home::new();
    let out = home.output("puzzle --level 30", &format!("2\n{}check\ny\ncheck\nhint\nwhy\nsolve\n", "1\n".repeat(11)));
    has(&out, &["counts as practice", "No tour is left.", "Rewind 6 moves, to the last good one?", "Square 7 of 64"]);
    has(&out, &["can still be finished", "Try ", "Ways out: ", "Solved, as practice.", "top of the ladder"]);
    assert_eq!(home.json("scores")["players"][0]["ladder"]["30"]["solved"], 0);
}
