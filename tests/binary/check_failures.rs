//! `arcade check` on programs that chatter, fail or will not end.

use std::fs;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::check_programs::{PATIENT, check, entries};
use crate::home::{ARCADE, Home, Ran, has};

pub fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(30), "gave up waiting until {what}");
        sleep(Duration::from_millis(10));
    }
}

/// Starts arcade with `signal` heeded, even if the tests run in the background or under `nohup`.
pub fn spawn_heeding(signal: Signal, command: &mut Command) -> Child {
    let heed = move || {
        // SAFETY: the default action needs no handler.
        unsafe { libc::signal(signal.as_raw(), libc::SIG_DFL) };
        Ok(())
    };
    // SAFETY: `signal` may be called between fork and exec.
    unsafe { command.pre_exec(heed) }.stdout(Stdio::piped()).spawn().unwrap()
}

/// Waits for the end of each process whose id a script wrote to `pids`, for which it needs `--no-sandbox`.
pub fn all_have_gone(home: &Home) {
    let pids = home.read("pids");
    assert!(!pids.is_empty());
    wait_until("they have gone", || pids.split_whitespace().all(has_gone));
}

fn has_gone(pid: &str) -> bool {
    // In a container, there may be nothing that clears dead orphans away.
    let is_dead = fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z "));
    is_dead || test_kill_process(Pid::from_raw(pid.parse().unwrap()).unwrap()).is_err()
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
    home.write("ls/notes.txt", "");
    std::os::unix::fs::symlink("/bin/echo", home.path("bot")).unwrap();
    let cases = [
        ("./missing", "not found: there is no file or command ./missing"),
        ("sh missing.sh", "not found: there is no file missing.sh"),
        ("my bot", "not found: there is no file or command my, nor a file my bot"),
        ("./bot (1)", "not found: there is no file or command ./bot (1)"),
        ("./bot - Copy", "not found: there is no file or command ./bot - Copy"),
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
fn a_prompt_is_never_taken_for_a_move() {
    let home = Home::new();
    home.write("beside.sh", "while printf 'Open (1-3): '; read low high; do echo $low; done");
    home.write("above.sh", "while echo 'Which of the 3?'; read low high; do echo $low; done");
    home.write("colon.sh", "printf 'Pick for player 1: '");
    home.write("range.sh", "echo 'Your pick (1 to 2)?'");
    home.write("scolds.sh", "while printf 'Open (1-3): '; read line; do echo Try again.; done");
    let found = entries(&home, "not-my-number beside.sh above.sh colon.sh range.sh scolds.sh --with sh --range 3", &[]);
    assert_eq!([&found[0]["verdict"], &found[1]["verdict"]], ["pass", "pass"]);
    for index in 2..5 {
        assert_eq!(found[index]["error"], "no number: its last line has no whole number");
    }
}

#[test]
fn a_java_exception_is_quoted_with_the_programs_own_calls() {
    let home = Home::new();
    let stack = "\tat java.base/java.util.Scanner.next(Scanner.java:1)\n".repeat(4)
        + &"\tat Bot.search(Bot.java:7)\n".repeat(20);
    home.write("trace", format!("Exception in thread \"main\" java.util.InputMismatchException\n{stack}"));
    home.write("bot.sh", "cat trace >&2; exit 1");
    let ran = check(&home, &format!("not-my-number bot.sh --with sh {PATIENT}"), &[]);
    has(&ran.out, &["java.util.InputMismatchException\n", "Bot.java:7"]);
}

#[test]
fn too_many_open_files_is_not_blamed_on_the_program() {
    let home = Home::new();
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -n 6; exec \"$0\" \"$@\"", ARCADE]).current_dir(home.folder());
    limited.args(Home::args("check tictactoe true"));
    let ran = Ran::of(limited, "");
    has(&ran.out, &["error, could not start: Too many open files"]);
    has(&ran.out, &["As a whole game, it could not start: no terminal can be opened"]);
    assert!(!ran.out.contains("Compile"));
}

#[test]
fn a_time_out_ends_the_programs_children_too() {
    let home = Home::new();
    home.write("hang.sh", "sleep 100 & echo $$ $! >> pids; wait");
    has(
        &check(&home, "tictactoe hang.sh --with sh --timeout 1 --seconds 0.5 --no-sandbox", &[]).out,
        &["timed out: still running after 1 s", "--timeout 30"],
    );
    all_have_gone(&home);
}

#[test]
fn a_child_that_is_left_holding_the_pipe_is_ended() {
    let home = Home::new();
    home.write("leaves.sh", "read low high; sleep 100 & echo $! >> pids; echo $low");
    assert_eq!(entries(&home, "not-my-number leaves.sh --no-sandbox --with sh --range 10", &[])[0]["verdict"], "pass");
    all_have_gone(&home);
}

#[test]
fn a_signal_ends_the_programs_and_prints_no_verdict() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let home = Home::new();
        home.write("hang.sh", "trap '' INT TERM HUP; sleep 100 & echo $$ $! >> pids; wait");
        home.write("pids", "");
        let mut command = home.command(&format!("check tictactoe hang.sh --no-sandbox --with sh {PATIENT}"));
        let arcade = spawn_heeding(signal, &mut command);
        wait_until("the program runs", || !home.read("pids").is_empty());
        kill_process(Pid::from_child(&arcade), signal).unwrap();
        let ended = arcade.wait_with_output().unwrap();
        assert_eq!((ended.status.signal(), &ended.stdout[..]), (Some(signal.as_raw()), &b""[..]));
        all_have_gone(&home);
    }
}

#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    let home = Home::new();
    home.write("bot.sh", "read low high; kill -HUP $PPID; echo $low");
    let mut nohup = Command::new("sh");
    nohup.args(["-c", "trap '' HUP; exec \"$0\" \"$@\"", ARCADE]).current_dir(home.folder());
    nohup.args(Home::args(&format!("check not-my-number bot.sh --no-sandbox --with sh --range 3 {PATIENT}")));
    has(&Ran::of(nohup, "").out, &["bot.sh: pass"]);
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
