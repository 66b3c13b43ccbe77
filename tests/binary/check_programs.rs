//! `arcade check` on programs. These tests need `cc`, `python3` and `sh`.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::home::{Home, Ran, has};

/// A busy test machine must not cause a time-out.
const PATIENT: &str = "--timeout 60";

/// Wins, else blocks, else takes the centre, a corner or an edge.
const USUAL_STUDENT: &str = r#"
#include <stdio.h>
int main(void) {
    char s[10], mark;
    const char *lines = "012345678036147258048246";
    scanf("%9s %c", s, &mark);
    for (int turn = 0; turn < 2; turn++, mark ^= 'X' ^ 'O')
        for (int l = 0; l < 24; l += 3)
            for (int i = 0; i < 3; i++)
                if (s[lines[l + i] - '0'] == '.' && s[lines[l + (i + 1) % 3] - '0'] == mark
                    && s[lines[l + (i + 2) % 3] - '0'] == mark)
                    return printf("%d\n", lines[l + i] - '0' + 1);
    for (const char *square = "513792468";; square++)
        if (s[*square - '1'] == '.')
            return printf("%c\n", *square);
}"#;

fn starter(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/bots").join(name)).unwrap()
}

fn compile(home: &Home, name: &str, source: &str) {
    home.write("source.c", source);
    let built = Command::new("cc").args(["-O1", "-o", name, "source.c"]).current_dir(home.folder()).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
}

/// A C program that reads an interval and prints `pick`.
fn picker(home: &Home, name: &str, pick: &str) {
    let main = format!(r#"int low, high; scanf("%d %d", &low, &high); printf("%d\n", {pick});"#);
    compile(home, name, &format!("#include <stdio.h>\n#include <time.h>\nint main(void) {{ {main} }}"));
}

/// Python's own path, since a version manager's wrapper can take longer than the program.
fn python() -> String {
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    shell_words::join([String::from_utf8(found.stdout).unwrap().trim(), "-S"])
}

fn check(home: &Home, line: &str, more: &[&str]) -> Ran {
    let mut command = home.command(&format!("check {line}"));
    command.args(more);
    Ran::of(command, "")
}

fn entries(home: &Home, line: &str, more: &[&str]) -> Value {
    serde_json::from_str(&check(home, &format!("{line} {PATIENT} --format json"), more).out).unwrap()
}

fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(30), "gave up waiting until {what}");
        sleep(Duration::from_millis(10));
    }
}

/// Waits for the end of each process whose id a script wrote to `pids`.
pub fn all_have_gone(home: &Home) {
    let pids = home.read("pids");
    assert!(!pids.is_empty());
    wait_until("they have gone", || {
        let list = pids.split_whitespace().collect::<Vec<_>>().join(",");
        let states = Command::new("ps").args(["-o", "stat=", "-p", &list]).output().unwrap().stdout;
        String::from_utf8(states).unwrap().lines().all(|state| state.trim().starts_with('Z'))
    });
}

#[test]
fn the_tic_tac_toe_starters_get_the_verdicts_that_they_claim() {
    let home = Home::new();
    compile(&home, "bot", &starter("tictactoe.c"));
    let ran = check(&home, &format!("tictactoe bot {PATIENT}"), &[]);
    assert_eq!(ran.code, 0);
    has(&ran.out, &["bot: pass, never loses", "Proved", "Missed wins: 0"]);

    for name in ["tictactoe.py", "first_free.py"] {
        home.write(name, starter(name));
    }
    let found = entries(&home, "tictactoe tictactoe.py first_free.py", &["--with", &python()]);
    let perfect = json!({
        "program": "tictactoe.py", "verdict": "pass", "error": null,
        "losing_games": 0, "missed_wins": 0, "shortest_loss": null, "sampled": false,
    });
    assert_eq!(found[0], perfect);
    assert_eq!(found[1]["losing_games"], 58 + 429);
    assert_eq!(found[1]["shortest_loss"], json!([1, 2, 4, 3, 7]));
}

#[test]
fn the_usual_students_player_is_shown_how_it_loses() {
    let home = Home::new();
    compile(&home, "usual", USUAL_STUDENT);
    let ran = check(&home, &format!("tictactoe ./usual {PATIENT}"), &[]);
    assert_eq!(ran.code, 1);
    has(&ran.out, &["flawed, loses 12 of", "0 as X and 12 as O", "X1      O5      X8      O3?"]);
    has(&ran.out, &["O on 3 lost it. Given 'X...O..X. O', 4, 6, 7 or 9 would have held."]);
}

#[test]
fn the_other_starters_play_alike_in_both_languages() {
    let home = Home::new();
    for (game, name) in
        [("not-my-number --range 10", "not_my_number"), ("ultimate --games 2 --against easy", "ultimate")]
    {
        compile(&home, "bot", &starter(&format!("{name}.c")));
        home.write("bot.py", starter(&format!("{name}.py")));
        let found = entries(&home, &format!("{game} --seed 1 bot"), &[&format!("{} bot.py", python())]);
        assert_eq!([&found[0]["verdict"], &found[1]["verdict"]], ["pass", "pass"]);
        assert_eq!(found[0]["against"], found[1]["against"]);
    }
}

#[test]
fn halving_gets_its_exact_chance_and_its_costliest_pick() {
    let home = Home::new();
    compile(&home, "halving", &starter("not_my_number.c"));
    let medium = entries(&home, "not-my-number halving", &[])[0]["against"]["medium"].as_f64().unwrap();
    assert!((medium - 0.52656).abs() < 0.000_005, "{medium}");
    let ran = check(&home, &format!("not-my-number halving --range 10 {PATIENT}"), &[]);
    has(&ran.out, &["Exact on 1 to 10", "From 4 to 10 it picks 7 and wins 28.6%; 5 or 9 wins 57.1%."]);
}

#[test]
fn a_round_robin_agrees_with_playing_every_mine() {
    let home = Home::new();
    let strategies: [fn(u32, u32) -> u32; 3] =
        [|low, _| low, |low, high| (low + high) / 2, |low, high| high.min(low + 1)];
    for (name, pick) in [("low", "low"), ("half", "(low + high) / 2"), ("second", "low + (low < high)")] {
        picker(&home, name, pick);
    }
    let loser = |players: [usize; 2], mine: u32| {
        let (mut low, mut high) = (1, 15);
        for player in players.into_iter().cycle() {
            match strategies[player](low, high) {
                pick if pick < mine => low = pick + 1,
                pick if pick > mine => high = pick - 1,
                _ => return player,
            }
        }
        unreachable!()
    };
    let found = entries(&home, "not-my-number low half second missing --range 15", &[]);
    for player in 0..3 {
        let orders = (0..3).filter(|&other| other != player).flat_map(|other| [[player, other], [other, player]]);
        let wins: usize = orders.map(|order| (1..=15).filter(|&mine| loser(order, mine) != player).count()).sum();
        assert!((found[player]["round_robin"].as_f64().unwrap() - wins as f64 / 60.0).abs() < 1e-12);
    }
    assert_eq!((&found[3]["verdict"], &found[3]["round_robin"]), (&json!("error"), &Value::Null));
}

#[test]
fn a_program_that_goes_by_the_clock_is_only_sampled() {
    let home = Home::new();
    picker(&home, "clock", "low + (int)(time(NULL) % (high - low + 1))");
    let ran = check(&home, &format!("not-my-number clock --range 10 {PATIENT}"), &[]);
    has(&ran.out, &["Sampled"]);
    assert!(!ran.out.contains("Exact"));
}

#[test]
fn ultimate_gives_scores_with_margins_and_the_worst_move() {
    let home = Home::new();
    home.write("first.sh", "read squares mark first rest; echo $first");
    let call = "ultimate first.sh --with sh --games 3 --against medium --seed 7";
    let ran = check(&home, &format!("{call} {PATIENT}"), &[]);
    assert_eq!(ran.code, 0);
    has(
        &ran.out,
        &["4 games", "medium     0      0     4   0.0%   49.0%", "seed 7", "worst move in a game lost to medium"],
    );
}

#[test]
fn chatter_and_a_failing_exit_do_no_harm() {
    let home = Home::new();
    let script =
        r"read low high; echo 'Bot 2'; echo oops >&2; printf 'Pick (1-10): \033[1m%s\033[0m.\r\n\r\n' $low; exit 3";
    home.write("my bot.sh", script);
    assert_eq!(entries(&home, "not-my-number --range 10 --with sh", &["my bot.sh"])[0]["verdict"], "pass");
}

#[test]
fn each_kind_of_failure_is_told_apart_and_none_stops_the_class() {
    let home = Home::new();
    home.write("notes.txt", "not a program");
    home.write("ls/bot.c", "");
    let cases = [
        ("./missing", "not found: there is no file or command ./missing"),
        ("sh missing.sh", "not found: there is no file missing.sh"),
        ("my bot", "not found: there is no file or command my, nor a file my bot"),
        ("sh missing.sh --fast", "not found: there is no file missing.sh"),
        ("ls", "could not start: ./ls is a folder"),
        ("notes.txt", "could not start: Permission denied"),
        ("sh -c 'kill -SEGV $$'", "crashed: signal: 11 (SIGSEGV)"),
        ("sh -c 'echo 10; echo broken >&2; exit 1'", "crashed: exit status: 1"),
        ("true", "no number: it printed nothing"),
        ("echo 4.5", "no number: its last line has no whole number"),
        ("echo 0", "illegal move: there is no square 0. Squares count from 1"),
        ("echo 4", "illegal move: square 4 is taken. If that is an index, add 1"),
        ("echo 5; touch shell-was-used", "illegal move: square 5 is taken"),
        ("yes", "too much output"),
    ];
    let found = entries(&home, "tictactoe", &cases.map(|(program, _)| program));
    for (index, (program, error)) in cases.into_iter().enumerate() {
        assert_eq!([&found[index]["program"], &found[index]["verdict"]], [program, "error"]);
        assert!(found[index]["error"].as_str().unwrap().starts_with(error), "{}", found[index]);
    }
    assert!(!home.path("shell-was-used").exists());
    assert!(!home.path("data").exists());
}

#[test]
fn the_table_of_a_class_names_each_kind_of_error() {
    let home = Home::new();
    home.write("-low.sh", "read low high; echo $low");
    home.write("bye.sh", "echo 1; echo Bye");
    home.write("asks.sh", "yes Your pick?");
    let ran = check(&home, &format!("not-my-number --range 3 --with sh {PATIENT} -- bye.sh asks.sh -low.sh"), &[]);
    has(&ran.out, &["has to be on the last line", "a loop that asks again", "Verdict", "-low.sh  pass"]);
    has(&ran.out, &["bye.sh   error: no number\n", "asks.sh  error: too much output\n", "1 of 3 programs passed."]);
}

#[test]
fn a_failure_is_quoted_safely_with_the_way_to_repeat_it() {
    let home = Home::new();
    home.write("it's.sh", r"echo hello; printf '\033]0;title\007\033[31mbad\007 thing\n' >&2; exit 1");
    let ran = check(&home, &format!("tictactoe it's.sh --with sh {PATIENT}"), &[]);
    let expected = "it's.sh: error, crashed: exit status: 1\n  Its last line of output: hello\n  \
                    The end of its standard error:\n    bad thing\n  To repeat it: echo '......... X' | sh 'it'\\''s.sh'\n";
    assert_eq!((ran.code, &*ran.out), (1, expected));
}

#[test]
fn csv_has_the_same_columns_for_every_program() {
    let home = Home::new();
    compile(&home, "=usual", USUAL_STUDENT);
    let ran = check(&home, &format!("tictactoe =usual missing --format csv {PATIENT}"), &[]);
    has(&ran.out, &["program,verdict,error,losing_games,missed_wins,shortest_loss,sampled\n'=usual,flawed,,12,"]);
    has(&ran.out, &["\nmissing,error,not found: there is no file or command missing,,,,\n"]);
}

#[test]
fn a_time_out_ends_the_programs_children_too() {
    let home = Home::new();
    home.write("hang.sh", "sleep 100 & echo $$ $! >> pids; wait");
    has(&check(&home, "tictactoe hang.sh --with sh --timeout 1", &[]).out, &["timed out: still running after 1 s"]);
    all_have_gone(&home);
}

#[test]
fn a_child_that_is_left_holding_the_pipe_is_ended() {
    let home = Home::new();
    home.write("leaves.sh", "read low high; sleep 100 & echo $! >> pids; echo $low");
    assert_eq!(entries(&home, "not-my-number leaves.sh --with sh --range 10", &[])[0]["verdict"], "pass");
    all_have_gone(&home);
}

#[test]
fn a_signal_ends_the_programs_and_prints_no_verdict() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let home = Home::new();
        home.write("hang.sh", "trap '' INT TERM HUP; sleep 100 & echo $$ $! >> pids; wait");
        home.write("pids", "");
        let mut command = home.command(&format!("check tictactoe hang.sh --with sh {PATIENT}"));
        let arcade = command.stdout(Stdio::piped()).spawn().unwrap();
        wait_until("the program runs", || !home.read("pids").is_empty());
        kill_process(Pid::from_child(&arcade), signal).unwrap();
        let ended = arcade.wait_with_output().unwrap();
        assert_eq!((ended.status.signal(), &ended.stdout[..]), (Some(signal.as_raw()), &b""[..]));
        all_have_gone(&home);
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    let home = Home::new();
    home.refuses("check tictactoe", 2, "PROGRAM");
    home.refuses("check tictactoe bot --timeout 0", 2, "0.01 to 3600 seconds");
    home.refuses("check tictactoe bot --with 'python3", 2, "--with");
    home.refuses("check not-my-number bot --range 1", 2, "--range");
    home.refuses("check ultimate bot --games 0", 2, "1 to 10000 games");
}
