//! Ctrl-Z, `bg`, `fg` and `kill`, typed to a real shell.

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use super::ENTER_FULL_SCREEN;
use crate::home::{ARCADE, Home, TWO_PEOPLE};
use crate::pty::Pty;

const CTRL_Z: &str = "\x1a";
const PROMPT: &str = "ready> ";

fn game() -> String {
    format!("'{ARCADE}' {}", Home::args(TWO_PEOPLE).join(" "))
}

/// With `-b`, bash reports at once when a job stops or ends.
fn bash(home: &Home) -> Pty {
    let mut pty = Pty::spawn(home, &["bash", "--norc", "--noprofile", "-b", "-i"], &[("PS1", PROMPT)]);
    pty.sees(PROMPT);
    pty
}

/// Types `keys` and waits for `phrase` in what is written after them.
#[track_caller]
fn expect(pty: &mut Pty, keys: &str, phrase: &str) {
    pty.written.clear();
    pty.keys(keys).until(phrase, |pty| pty.output().contains(phrase));
}

/// Returns the job once its first move is on the screen.
fn start(pty: &mut Pty, command: &str) -> Pid {
    pty.keys(command).keys("\r").sees("? help").keys("1").sees("Player 2 to move");
    pty.foreground()
}

#[track_caller]
fn kill_job(pty: &mut Pty, job: Pid) {
    pty.written.clear();
    pty.keys("kill %1\r").until("the end of the job", |_| test_kill_process(job).is_err());
    pty.keys("echo $((6 * 7))\r").sees("42\n");
    assert!(pty.output().contains("Exit 143"), "{}", pty.output());
    assert!(!pty.output().contains(ENTER_FULL_SCREEN));
    assert!(pty.is_screen_restored());
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_brings_the_game_back() {
    let home = Home::new();
    let mut pty = Pty::spawn(&home, &["sh", "-i"], &[("PS1", PROMPT)]);
    pty.sees(PROMPT).keys(&game()).keys("\r");
    pty.sees("? help").keys("1").sees("Player 2 to move").keys(CTRL_Z).sees("Stopped");
    pty.keys("echo $((6 * 7))\r").sees("42\n");
    assert!(!pty.screen().alternate_screen() && !pty.screen().hide_cursor());
    pty.keys("fg\r").sees("Player 2 to move").sees("? help").keys("4253").sees("X wins.").keys("q");
    pty.sees("draws: 0\nready> ").keys("exit\r").exit_code();
    assert!(pty.is_restored());
}

#[test]
fn kill_ends_a_stopped_job() {
    for setting in ["-tostop", "tostop"] {
        let home = Home::new();
        let mut pty = bash(&home);
        let job = start(&mut pty, &format!("stty {setting}; {}", game()));
        expect(&mut pty, CTRL_Z, "Stopped");
        kill_job(&mut pty, job);
    }
}

#[test]
fn in_the_background_the_arcade_stops_again_and_leaves_the_terminal_alone() {
    let home = Home::new();
    let mut pty = bash(&home);
    let job = start(&mut pty, &game());
    expect(&mut pty, CTRL_Z, "Stopped");
    expect(&mut pty, "bg\r", "Stopped");
    assert!(!pty.output().contains(ENTER_FULL_SCREEN) && !pty.output().contains("to move"));
    kill_job(&mut pty, job);
}

#[test]
fn kill_ends_a_job_that_was_stopped_without_warning() {
    let home = Home::new();
    let mut pty = bash(&home);
    let job = start(&mut pty, &game());
    kill_process(job, Signal::STOP).unwrap();
    pty.sees("Stopped");
    kill_job(&mut pty, job);
}

#[test]
fn a_job_started_in_the_background_waits_for_fg_or_kill() {
    let home = Home::new();
    let mut pty = bash(&home);
    expect(&mut pty, &format!("{} & echo $! > pid\r", game()), "Stopped");
    assert!(!pty.output().contains(ENTER_FULL_SCREEN));
    pty.until("the job's number", |_| home.path("pid").exists() && home.read("pid").ends_with('\n'));
    kill_job(&mut pty, Pid::from_raw(home.read("pid").trim().parse().unwrap()).unwrap());

    expect(&mut pty, &format!("{} &\r", game()), "Stopped");
    start(&mut pty, "fg");
}

#[test]
fn a_script_gets_its_modes_back_after_ctrl_z_and_bg_and_fg() {
    let home = Home::new();
    home.write("script", format!("stty -g > before; {}; stty -g > after; echo finished", game()));
    let mut pty = bash(&home);
    start(&mut pty, "sh script");
    expect(&mut pty, CTRL_Z, "Stopped");
    expect(&mut pty, "bg\r", "Stopped");
    pty.keys("fg\r").sees("Player 2 to move").keys("4253").sees("X wins.").keys("q").sees("finished");
    assert_eq!(home.read("after"), home.read("before"));
}

#[test]
fn a_stop_signal_is_obeyed_and_fg_brings_the_game_back() {
    for signal in [Signal::TSTP, Signal::STOP] {
        let home = Home::new();
        let mut pty = bash(&home);
        let job = start(&mut pty, &game());
        kill_process(job, signal).unwrap();
        pty.sees("Stopped");
        assert_eq!(pty.is_screen_restored(), signal == Signal::TSTP);
        expect(&mut pty, "fg\r", ENTER_FULL_SCREEN);
        pty.sees("Player 2 to move").keys("4253").sees("X wins.").keys("q").sees("draws: 0");
        assert!(pty.is_screen_restored());
    }
}

#[test]
fn play_goes_on_after_ctrl_z_where_no_shell_could_continue_it() {
    let script = format!("{}; exit $?", game());
    for is_in_script in [false, true] {
        let home = Home::new();
        let mut pty =
            if is_in_script { Pty::spawn(&home, &["sh", "-c", &script], &[]) } else { Pty::arcade(&home, TWO_PEOPLE) };
        pty.sees("to move").keys("1").sees("Player 2 to move");
        expect(&mut pty, CTRL_Z, ENTER_FULL_SCREEN);
        assert_eq!(pty.keys("4253").sees("X wins.").keys("q").exit_code(), 0);
        assert!(pty.is_restored());
    }
}
