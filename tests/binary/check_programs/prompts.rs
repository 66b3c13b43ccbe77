//! Whole games, played through their prompts. `game.c` takes its habits and bugs as arguments.

use std::{fs, thread};

use serde_json::{Value, json};

use super::{PATIENT, check, compile, entries};
use crate::check_failures::all_have_gone;
use crate::home::{ARCADE, Home, has};
use crate::pty::Pty;

/// A busy test machine must not cut a check short.
const CALL: &str = "tictactoe --seconds 600";

fn home_with_game() -> Home {
    let home = Home::new();
    compile(&home, "game", include_str!("game.c"));
    home
}

fn judged(home: &Home, habits: &str, flags: &[&str]) -> Value {
    entries(home, CALL, &[&[&*format!("./game {habits}")], flags].concat())[0].take()
}

/// Each check waits for the clock's next second, so they wait together.
fn at_once<T: Sync>(cases: &[T], test: impl Fn(&T) + Sync) {
    thread::scope(|scope| {
        for case in cases {
            scope.spawn(|| test(case));
        }
    });
}

#[track_caller]
fn never_loses(home: &Home, habits: &str, flags: &[&str]) {
    let found = judged(home, habits, flags);
    let expected = [&json!("pass"), &json!("prompts"), &json!([]), &json!(false)];
    assert_eq!(
        [&found["verdict"], &found["method"], &found["findings"], &found["sampled"]],
        expected,
        "{habits}: {found}"
    );
}

#[test]
fn a_sound_game_passes_however_it_draws_and_asks() {
    let home = home_with_game();
    let games = [
        "spacers keypad clears chatty",
        "dots two-prompts hides-end plays-x",
        "lists zero debugs",
        "gaps thinks",
        "columns dashes selects",
        "sleeps polls no-one again",
        "restarts foreign odd-names helps",
    ];
    at_once(&games, |habits| never_loses(&home, habits, &[]));
}

#[test]
fn opening_questions_are_answered_and_both_sides_start() {
    let ran = check(&home_with_game(), &format!("{CALL} {PATIENT}"), &["./game asks"]);
    has(&ran.out, &["pass, never loses", "with each side starting", "«2» «Arcade» «y»"]);
    assert_eq!(ran.code, 0);
}

#[test]
fn a_game_that_cannot_be_read_names_the_hint_that_mends_it() {
    let home = home_with_game();
    let ran = check(&home, &format!("{CALL} {PATIENT}"), &["./game password odd-names"]);
    has(&ran.out, &["error, unreadable", "Password: «2»", "--type", "--squares"]);
    never_loses(&home, "password odd-names", &["--type", "open sesame", "--squares", "T1 T2 T3 M1 M2 M3 B1 B2 B3"]);
    home.refuses("check tictactoe game --squares 1", 2, "nine different names");
}

#[test]
fn a_game_that_cannot_be_read_is_not_blamed_for_a_number_that_it_printed() {
    let home = Home::new();
    home.write("game.sh", "echo Rules; echo and; echo more; read line; echo 7 8 9");
    has(&check(&home, &format!("{CALL} {PATIENT}"), &["sh game.sh"]).out, &["error, unreadable"]);
}

#[test]
fn a_program_that_may_be_of_either_kind_is_told_of_both() {
    let home = Home::new();
    home.write("game.sh", "printf 'Well? '; read line; echo Bye");
    let ran = check(&home, &format!("{CALL} {PATIENT}"), &["sh game.sh"]);
    has(&ran.out, &["error, no number", "As a whole game, it is unreadable", "Well? «2»", "--type"]);
}

#[test]
fn a_game_for_two_people_gets_no_verdict() {
    let found = judged(&home_with_game(), "two-people", &[]);
    assert_eq!(found["error"], "unreadable: no move of the computer's showed on its board");
}

#[test]
fn a_loss_comes_with_its_shortest_transcript() {
    let ran = check(&home_with_game(), &format!("{CALL} {PATIENT} --interactive"), &["./game weak floods"]);
    assert_eq!(ran.code, 1);
    has(&ran.out, &["flawed, loses", "with the computer starting", "loses: you can beat it.\n", "You win.\n"]);
    has(&ran.out, &["bad-input (a warning): after letters it prints without end", "Your move (1-9): «what»"]);
    let loss = ran.out.split("\n\n  loses:").nth(1).unwrap().split("You win.").next().unwrap();
    assert_eq!(loss.matches('«').count(), 3, "{loss}");
}

#[test]
fn each_bug_is_found_and_nothing_else() {
    let cases = [
        ("hasty-draw", "flawed", json!(["wrong-result"])),
        ("resigns", "error", Value::Null),
        ("knows-no-draw", "flawed", json!(["wrong-result"])),
        ("steals", "flawed", json!(["illegal-move"])),
        ("crashes", "flawed", json!(["illegal-move"])),
        ("trusts", "flawed", json!(["taken-square"])),
        ("punishes", "flawed", json!(["taken-square"])),
        ("flatters", "flawed", json!(["wrong-result"])),
        ("again keeps-board", "flawed", json!(["second-game"])),
        ("letters-are-1", "pass", json!(["bad-input"])),
        ("mute", "pass", json!(["no-result"])),
    ];
    finds(&cases);
}

#[test]
#[ignore = "plays some 1,500 games; .ci/run runs it"]
fn each_rarer_bug_is_found_and_nothing_else() {
    finds(&[
        ("hasty-win", "flawed", json!(["wrong-result"])),
        ("doubles", "flawed", json!(["illegal-move"])),
        ("passes", "flawed", json!(["illegal-move"])),
        ("always-cat", "flawed", json!(["wrong-result"])),
        ("again tires", "flawed", json!(["second-game"])),
        ("again keeps-count", "flawed", json!(["second-game"])),
        ("floods", "pass", json!(["bad-input"])),
        ("breaks-on-no", "inconclusive", json!([])),
    ]);
}

/// Each case has habits, a verdict and findings.
fn finds(cases: &[(&str, &str, Value)]) {
    let home = home_with_game();
    at_once(cases, |(habits, verdict, findings)| {
        let found = judged(&home, habits, &[]);
        assert_eq!((&found["verdict"], &found["findings"]), (&json!(verdict), findings), "{habits}: {found}");
    });
}

#[test]
#[ignore = "slow"]
fn a_flood_in_place_of_the_result_is_called_one() {
    let ran = check(&home_with_game(), &format!("{CALL} {PATIENT}"), &["./game weak seeks-a-square"]);
    has(&ran.out, &["wrong-result: after a win of yours it prints without end.", "[and so on, without end]"]);
}

#[track_caller]
fn loses_in_a_sample(habits: &str) {
    let found = judged(&home_with_game(), habits, &[]);
    assert_eq!((&found["findings"], &found["sampled"]), (&json!(["loses"]), &json!(true)), "{found}");
}

#[test]
fn a_game_that_varies_is_only_sampled() {
    loses_in_a_sample("random weak");
}

#[test]
#[ignore = "plays some 600 games; .ci/run runs it"]
fn a_game_that_tosses_for_the_start_is_only_sampled() {
    loses_in_a_sample("tosses weak");
}

#[test]
#[ignore = "plays until its time is up; .ci/run runs it"]
fn a_coin_toss_that_swaps_the_marks_accuses_nobody() {
    let ran = check(&home_with_game(), "tictactoe --interactive --seconds 10", &["./game tosses"]);
    has(&ran.out, &["pass, no loss in", "a sample, since its moves vary"]);
    assert!(!ran.out.contains("opening questions"), "{}", ran.out);
}

#[test]
fn seconds_bound_a_program_and_nothing_is_left_running() {
    let home = Home::new();
    home.write("hang.sh", "trap '' INT TERM HUP; sleep 100 & echo $$ $! >> pids; wait");
    let ran = check(&home, "tictactoe hang.sh --with sh --interactive --seconds 1 --no-sandbox", &[]);
    has(&ran.out, &["hang.sh: error, unreadable"]);
    all_have_gone(&home);
}

#[test]
#[ignore = "slow"]
fn answers_that_may_be_levels_excuse_a_loss_and_those_that_change_sides_do_not() {
    let cases = [
        ("levels", "pass, never loses", "got «2». It lost after «1», which may be an easier level."),
        ("who-in-german", "flawed, loses", "with each side starting"),
    ];
    reports(&cases);
}

#[test]
#[ignore = "plays some 2,000 games; .ci/run runs it"]
fn the_hardest_level_is_found_however_it_is_asked_for() {
    reports(&[
        ("levels weak", "flawed, loses", "got «1»."),
        ("offers-toss", "flawed, loses", "with each side starting"),
        ("weak-as-o", "flawed, loses", "got «X», and «O»"),
        ("depth", "pass, never loses", "got «9»."),
        ("hides-hard weak", "inconclusive", "the game after «2» could not be followed"),
        ("levels next-level", "pass, never loses", "a second game was played"),
        ("numbers-marks", "pass, never loses", "got «1», and «2»."),
    ]);
}

/// Each case has habits, and two things that the report says.
fn reports(cases: &[(&str, &str, &str)]) {
    let home = home_with_game();
    at_once(cases, |(habits, verdict, words)| {
        has(&check(&home, &format!("{CALL} --interactive"), &[&format!("./game {habits}")]).out, &[verdict, words]);
    });
}

#[test]
fn a_slow_game_does_not_pass_on_a_few_games() {
    let found = entries(&home_with_game(), "tictactoe --interactive --seconds 1", &["./game waits"]);
    assert_eq!(found[0]["verdict"], "inconclusive");
}

#[test]
#[ignore = "waits for some 200 games; .ci/run runs it"]
fn too_little_play_is_inconclusive_and_the_time_that_it_names_is_enough() {
    let home = home_with_game();
    let ran = check(&home, "tictactoe --interactive --seconds 1.5 --feedback notes", &["./game waits"]);
    has(&ran.out, &["inconclusive", "Not enough for a pass: "]);
    assert_eq!(ran.code, 1);
    let note = fs::read_dir(home.path("notes")).unwrap().next().unwrap().unwrap().path();
    assert!(!fs::read_to_string(note).unwrap().contains("--"));

    let seconds = ran.out.split("--seconds ").nth(1).unwrap().split(' ').next().unwrap();
    let found = entries(&home, &format!("tictactoe --interactive --seconds {seconds}"), &["./game waits"]);
    assert_eq!((&found[0]["verdict"], &found[0]["sides"]), (&json!("pass"), &json!(["computer"])));
}

#[test]
fn a_note_fits_on_a_page_with_no_banner_or_noise() {
    let home = home_with_game();
    let game = "./game from-windows spacers weak flatters trusts floods steals again keeps-board";
    check(&home, &format!("{CALL} --interactive --feedback notes"), &[game]);
    let note = fs::read_dir(home.path("notes")).unwrap().next().unwrap().unwrap().path();
    let note = fs::read_to_string(note).unwrap();
    has(&note, &["loses:", "wrong-result:", "taken-square:", "second-game:", "bad-input (a warning):"]);
    assert!(note.lines().count() <= 40, "{note}");
    for noise in ["NOUGHTS", "not found", "--", "/arcade-"] {
        assert!(!note.contains(noise), "{note}");
    }
}

#[test]
fn words_that_leave_doubt_are_said_to_be_unchecked() {
    let home = home_with_game();
    at_once(&[("./game foreign", true), ("./game no-one", false)], |&(game, is_doubtful)| {
        let report = check(&home, &format!("{CALL} --interactive"), &[game]).out;
        has(&report, &["pass, never loses"]);
        assert_eq!(report.contains("results were not checked"), is_doubtful, "{report}");
    });
}

#[test]
#[ignore = "waits out a loop that never ends; .ci/run runs it"]
fn sleeping_for_ever_after_the_game_is_innocent_and_spinning_is_not() {
    let home = home_with_game();
    at_once(&[("lingers", json!([])), ("spins", json!(["wrong-result"]))], |(habits, findings)| {
        let found = entries(&home, "tictactoe --interactive", &[&format!("./game {habits}")]);
        assert_eq!(&found[0]["findings"], findings, "{habits}");
    });
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[ignore = "waits out seconds of silence; .ci/run runs it"]
fn where_reading_cannot_be_seen_a_pause_is_not_taken_for_a_prompt() {
    let home = home_with_game();
    let blind = r#"#include <fcntl.h>
        #include <string.h>
        int open64(const char *path, int flags, int mode) {
            return openat(AT_FDCWD, strstr(path, "/syscall") ? "/nowhere" : path, flags, mode);
        }"#;
    home.write("blind.c", blind);
    let mut cc = std::process::Command::new("cc");
    assert!(
        cc.args(["-shared", "-fPIC", "-o", "blind.so", "blind.c"])
            .current_dir(home.folder())
            .status()
            .unwrap()
            .success()
    );
    let mut command = home.command(&format!("check {CALL} --interactive"));
    command.arg("./game announces numbers-marks").env("LD_PRELOAD", home.path("blind.so"));
    has(&crate::home::Ran::of(command, "").out, &["pass, never loses"]);
}

#[test]
fn a_terminal_shows_a_bar_that_counts_the_games() {
    let home = home_with_game();
    let mut pty = Pty::spawn(&home, &[ARCADE, "check", "tictactoe", "./game you-start thinks"], &[]);
    pty.until("the bar", |pty| pty.screen().contents().contains(" games  1 of 1: ./game"));
}
