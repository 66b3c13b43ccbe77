//! The ways in which terminal programs break.

#[cfg(target_os = "linux")]
mod idle;
mod input;
mod job_control;
mod looks;

use rustix::process::Signal;
use vt100::MouseProtocolMode;

use crate::home::{ARCADE, Home, TWO_PEOPLE, has};
use crate::pty::Pty;

const ENTER_FULL_SCREEN: &str = "\x1b[?1049h";
const HIDE_CURSOR: &str = "\x1b[?25l";

#[test]
fn every_way_out_restores_the_terminal() {
    type Leave = fn(&mut Pty) -> &mut Pty;
    let ways: [(Leave, u32); 6] = [
        (|pty| pty.keys("q"), 0),
        (|pty| pty.keys("p\x03"), 0),
        (|pty| pty.signal(Signal::TERM), 143),
        (|pty| pty.signal(Signal::INT), 130),
        (|pty| pty.signal(Signal::QUIT), 131),
        (|pty| pty.signal(Signal::HUP), 129),
    ];
    for (leave, code) in ways {
        let home = Home::new();
        let mut pty = Pty::arcade(&home, TWO_PEOPLE);
        let screen = pty.sees("to move").keys("14253").sees("X wins.").screen();
        assert!(screen.alternate_screen() && screen.hide_cursor() && screen.bracketed_paste());
        assert_ne!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(leave(&mut pty).exit_code(), code);
        assert!(pty.is_restored(), "exit {code}");
        has(&pty.screen().contents(), &["Wins: 1, losses: 0, draws: 0"]);
    }
}

#[test]
fn closing_the_terminal_ends_the_program_even_if_no_signal_comes() {
    let home = Home::new();
    for line in ["", "knight", "knight --tours 10000000"] {
        assert_eq!(Pty::arcade(&home, line).sees("? help").close().exit_code(), 129, "{line}");
    }
    // This shell takes the hangup itself and does not pass it on.
    let script = format!("trap '' HUP; '{ARCADE}' {}; exit $?", Home::args("").join(" "));
    assert_eq!(Pty::spawn(&home, &["sh", "-c", &script], &[]).sees("? help").close().exit_code(), 129);
}

#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    let home = Home::new();
    let script = format!("trap '' INT HUP TSTP; exec '{ARCADE}' {}", Home::args(TWO_PEOPLE).join(" "));
    let mut pty = Pty::spawn(&home, &["sh", "-c", &script], &[]);
    pty.sees("to move").signal(Signal::INT).signal(Signal::HUP).signal(Signal::TSTP);
    pty.keys("1").sees("Player 2 to move").keys("4253").sees("X wins.");
    assert_eq!(pty.output().matches(ENTER_FULL_SCREEN).count(), 1);
    assert_eq!(pty.signal(Signal::TERM).exit_code(), 143);
}

#[test]
fn a_dumb_terminal_gets_line_mode_or_one_line_of_explanation() {
    let (home, dumb) = (Home::new(), [("TERM", "dumb")]);
    let mut game = Pty::arcade_with(&home, TWO_PEOPLE, &dumb);
    assert_eq!(game.sees("Please enter your move:").keys("5\r").sees("4 | X | 6").keys("\x04").exit_code(), 0);
    let mut bare = Pty::arcade_with(&home, "", &dumb);
    assert_eq!((bare.exit_code(), bare.output().lines().count()), (2, 1));
    has(&bare.output(), &["TERM=dumb"]);
    assert!(!game.written.contains(&0x1b) && !bare.written.contains(&0x1b));
}

#[test]
fn a_mistake_is_reported_before_the_screen_opens() {
    for config in ["[knight]\nboard = 0", "[not_my_number]\nrange = \"5-1\""] {
        let home = Home::new();
        home.write("config.toml", config);
        let mut pty = Pty::arcade(&home, "");
        assert_eq!(pty.exit_code(), 2);
        has(&pty.output(), &["config.toml, line 2"]);
        assert!(!pty.output().contains(ENTER_FULL_SCREEN));
    }
}

#[test]
fn a_game_survives_any_resize() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, TWO_PEOPLE);
    pty.sees("to move").keys("1").sees("Player 2 to move");
    for (cols, rows) in [(0, 0), (1, 1), (20, 5), (14, 54)] {
        // Ctrl-L makes sure of a frame at this size, even one that has no room to show anything.
        pty.written.clear();
        pty.resize(cols, rows).keys("\x0c").until("a frame", |pty| {
            // The cursor is hidden as the screen is set up, and again at the end of each frame.
            pty.output().split_once(ENTER_FULL_SCREEN).is_some_and(|(_, after)| after.matches(HIDE_CURSOR).count() > 1)
        });
    }
    pty.resize(39, 24).sees("Needs 40×16. This window is 39×24.");
    pty.resize(40, 16).sees("Player 2 to move").keys("4253").sees("X wins.");
}

#[test]
fn a_long_report_shows_progress_on_a_terminal() {
    let home = Home::new();
    Pty::arcade(&home, "knight --summary --tours 1000000000").sees("of 1,000,000,000 tours");
}

#[test]
fn ctrl_l_repairs_whatever_another_program_did_to_the_screen() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, TWO_PEOPLE);
    let before = pty.sees("to move").sees("? help").screen().contents();
    pty.scribble("\x1b[5;5H\x1b[41mYou have mail\r\n\x1b[?1000l\x1b[?2004l\x1b[?25h").sees("You have mail");
    pty.keys("\x0c").until("the same screen", |pty| pty.screen().contents() == before);
    assert!(pty.screen().hide_cursor() && pty.screen().bracketed_paste());
    assert_eq!(pty.screen().mouse_protocol_mode(), MouseProtocolMode::PressRelease);
    assert_eq!(pty.keys("q").exit_code(), 0);
    assert!(pty.is_restored());
}
