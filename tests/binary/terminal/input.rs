//! Keys, clicks and pastes, as terminals really send them.

use std::thread;
use std::time::{Duration, Instant};

use vt100::{MouseProtocolEncoding, MouseProtocolMode};

use crate::home::{Home, TWO_PEOPLE};
use crate::pty::Pty;

const GUESSING: &str = "not-my-number --opponent human --seed 8";
const DOWN: &str = "\x1b[B";

/// Sends each byte on its own. Returns false if this machine was too busy to keep them close.
fn trickle(pty: &mut Pty, keys: &str) -> bool {
    let mut was_steady = true;
    for character in keys.chars() {
        let began = Instant::now();
        pty.keys(&character.to_string());
        thread::sleep(Duration::from_millis(5));
        was_steady &= began.elapsed() < Duration::from_millis(25);
    }
    was_steady
}

#[test]
fn a_sequence_split_by_a_slow_link_is_still_one_key() {
    let home = Home::new();
    let mouse_release = "\x1b[<0;12;34m";
    for _ in 0..100 {
        let mut pty = Pty::arcade(&home, GUESSING);
        if trickle(pty.sees("[50]"), &[DOWN, mouse_release].concat()) {
            pty.sees("[60]").keys("7").sees("from 1 to 100: 7_");
            return;
        }
    }
    panic!("the machine is too busy to send bytes 5 ms apart");
}

#[test]
fn a_mouse_report_whose_esc_came_far_ahead_is_not_typed() {
    let home = Home::new();
    for _ in 0..100 {
        let mut pty = Pty::arcade(&home, TWO_PEOPLE);
        pty.sees("to move");
        let began = Instant::now();
        // The 5 opens Settings, unless the 2 before it has opened the knight.
        pty.goes_home().keys("[<0;2;2m5").until("another screen", |pty| !pty.screen().contents().contains("q quit"));
        // After a whole second the arcade rightly takes them for keys.
        if began.elapsed() < Duration::from_secs(1) {
            pty.sees("Reduced motion");
            return;
        }
    }
    panic!("the machine is too busy to answer two keys in a second");
}

#[test]
fn esc_acts_before_a_key_that_arrives_with_it() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, TWO_PEOPLE);
    // Enter at home continues the game, where a move on 5 would have spoilt this one.
    pty.sees("to move").keys("14l\x1b\r253").sees("X wins.");
    pty.keys("\x1b5").sees("Reduced motion");
}

#[test]
fn esc_and_enter_together_do_not_accept_a_dialog() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, TWO_PEOPLE);
    pty.sees("to move").keys("p\x15Zed").sees("Zed").keys("\x1b\r").sees("Player 2 to move");
    assert!(!pty.screen().contents().contains("Zed"));
}

#[test]
fn ctrl_c_quits_whatever_came_before_it() {
    for before in ["\x1b", "p\x1b", "\x1b\x1b", "\x1b[", "\x1bO", "\x1b[<0;1", "\x1b[M", "\x1b]11;", "\x1b[200~ab"] {
        let home = Home::new();
        let mut pty = Pty::arcade(&home, TWO_PEOPLE);
        assert_eq!(pty.sees("to move").keys(&format!("{before}\x03")).exit_code(), 0, "{before:?}");
        assert!(pty.is_restored(), "{before:?}");
    }
}

#[test]
fn the_keypad_works_in_application_mode() {
    let home = Home::new();
    let [five, zero, enter] = ["\x1bOu", "\x1bOp", "\x1bOM"];
    Pty::arcade(&home, GUESSING).sees("from 1 to 100").keys(five).keys(zero).keys(enter).sees("from 51 to 100");
}

#[test]
fn the_terminal_is_asked_for_clicks_and_not_for_movement() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, "");
    let screen = pty.sees("q quit").screen();
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::PressRelease);
    assert_eq!(screen.mouse_protocol_encoding(), MouseProtocolEncoding::Sgr);
}

#[test]
fn a_line_feed_is_enter_and_0x08_is_backspace() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, GUESSING);
    pty.sees("from 1 to 100").keys("509\x08\n").sees("from 51 to 100");
}

#[test]
fn a_paste_is_never_run_as_commands() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, "not-my-number");
    pty.sees("from 1 to 100").keys("\x1b[200~12\nq\x1b[201~").sees("from 1 to 100: 12_");
    pty.goes_home().keys("\x1b[200~1q\x1b[201~5").sees("Reduced motion");
}

#[test]
fn a_long_unbracketed_paste_does_not_stall_input() {
    let home = Home::new();
    Pty::arcade(&home, "").sees("q quit").keys(&format!("{}5", "z".repeat(3000))).sees("Reduced motion");
}

#[test]
fn a_click_opens_a_game_and_plays_a_square() {
    let home = Home::new();
    home.write("config.toml", "tictactoe.opponent = \"human\"");
    let mut pty = Pty::arcade(&home, "");
    let click = |col: u16, row: u16| format!("\x1b[<0;{col};{row}M\x1b[<0;{col};{row}m");
    pty.sees("q quit").keys(&click(12, 12)).sees("Player 1 to move").keys(&click(7, 4)).sees("Player 2 to move");
    let mut off = Pty::arcade(&home, "--no-mouse");
    assert_eq!(off.sees("q quit").screen().mouse_protocol_mode(), MouseProtocolMode::None);
}
