//! The ways in which terminal programs break.

use std::time::Duration;

use rustix::process::Signal;
use vt100::{Color, MouseProtocolMode};

use crate::home::{ARCADE, Home, TWO_PEOPLE, has};
use crate::pty::Pty;

const ENTER_FULL_SCREEN: &str = "\x1b[?1049h";

fn written(pty: &Pty) -> String {
    String::from_utf8_lossy(&pty.written).into_owned()
}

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
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_brings_the_game_back() {
    let home = Home::new();
    let mut pty = Pty::spawn(&home, &["sh", "-i"], &[("PS1", "ready> ")]);
    pty.sees("ready> ").keys(&format!("'{ARCADE}' {}\r", Home::args(TWO_PEOPLE).join(" ")));
    pty.sees("? help").keys("1").sees("Player 2 to move").keys("\x1a").sees("Stopped");
    pty.keys("echo $((6 * 7))\r").sees("42\n");
    assert!(!pty.screen().alternate_screen() && !pty.screen().hide_cursor());
    pty.keys("fg\r").sees("Player 2 to move").sees("? help").keys("4253").sees("X wins.").keys("q");
    pty.sees("draws: 0\nready> ").keys("exit\r").exit_code();
    assert!(pty.is_restored());
}

#[test]
fn a_stop_signal_restores_the_terminal_until_the_program_continues() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, "");
    pty.sees("q quit").signal(Signal::TSTP).until("the restored terminal", |pty| pty.is_restored());
    // The program stops itself a moment after it restores, so the signal is sent until it lands.
    pty.until("the screen", |pty| pty.signal(Signal::CONT).listen(Duration::from_millis(200)));
    assert_eq!(pty.sees("q quit").keys("q").exit_code(), 0);
    assert!(pty.is_restored());
}

#[test]
fn a_dumb_terminal_gets_line_mode_or_one_line_of_explanation() {
    let (home, dumb) = (Home::new(), [("TERM", "dumb")]);
    let mut game = Pty::arcade_with(&home, TWO_PEOPLE, &dumb);
    assert_eq!(game.sees("Please enter your move:").keys("5\r").sees("4 | X | 6").keys("\x04").exit_code(), 0);
    let mut bare = Pty::arcade_with(&home, "", &dumb);
    assert_eq!((bare.exit_code(), written(&bare).lines().count()), (2, 1));
    has(&written(&bare), &["TERM=dumb"]);
    assert!(!game.written.contains(&0x1b) && !bare.written.contains(&0x1b));
}

#[test]
fn a_mistake_is_reported_before_the_screen_opens() {
    for config in ["[knight]\nboard = 0", "[not_my_number]\nrange = \"5-1\""] {
        let home = Home::new();
        home.write("config.toml", config);
        let mut pty = Pty::arcade(&home, "");
        assert_eq!(pty.exit_code(), 2);
        has(&written(&pty), &["config.toml, line 2"]);
        assert!(!written(&pty).contains(ENTER_FULL_SCREEN));
    }
}

#[test]
fn a_game_survives_any_resize() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, TWO_PEOPLE);
    pty.sees("to move").keys("1").sees("Player 2 to move");
    for (cols, rows) in [(0, 0), (1, 1), (20, 5), (14, 54)] {
        pty.resize(cols, rows).listen(Duration::from_millis(100));
    }
    pty.resize(39, 24).sees("Needs 40×16. This window is 39×24.");
    pty.resize(40, 16).sees("Player 2 to move").keys("4253").sees("X wins.");
}

#[test]
fn colours_are_used_only_where_the_terminal_has_them() {
    let depth = |colour: Color| match colour {
        Color::Default => 0,
        Color::Idx(..16) => 16,
        Color::Idx(_) => 256,
        Color::Rgb(..) => 1 << 24,
    };
    let terminals: [(&[(&str, &str)], u32); 4] = [
        (&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")], 0),
        (&[("TERM", "linux")], 16),
        (&[], 256),
        (&[("COLORTERM", "truecolor")], 1 << 24),
    ];
    for (env, expected) in terminals {
        let home = Home::new();
        let mut pty = Pty::arcade_with(&home, "knight --seed 8 --reduced-motion", env);
        let screen = pty.sees("Complete").sees("? help").screen();
        let cells = (0..24).flat_map(|row| (0..80).map(move |col| screen.cell(row, col).unwrap()));
        assert_eq!(cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).map(depth).max(), Some(expected));
        assert_eq!(written(&pty).contains("8;5;"), expected == 256, "{env:?}");
    }
}

#[test]
fn without_colour_the_cursor_and_bold_text_still_show() {
    let home = Home::new();
    let mut pty = Pty::arcade_with(&home, "not-my-number", &[("NO_COLOR", "1")]);
    assert!(pty.sees("[50]").keys("\x1b[B").sees("[60]").screen().cell(0, 1).unwrap().bold());
}

#[test]
fn ascii_mode_writes_only_ascii() {
    let home = Home::with_fixture();
    let mut pty = Pty::arcade(&home, "--ascii --seed 8 --player Ann");
    pty.sees("q quit").keys("2ve").sees("Complete").goes_home().keys("4").sees("Recent games").keys("q").exit_code();
    assert!(pty.written.is_ascii());
}

#[test]
fn a_line_feed_is_enter_and_0x08_is_backspace() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, "not-my-number --opponent human --seed 8");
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

/// The kernel counts each time that a thread runs and goes back to sleep.
#[cfg(target_os = "linux")]
#[test]
fn an_idle_arcade_writes_nothing_and_does_not_wake() {
    let wakes = |pid: u32| -> Vec<String> {
        let threads = std::fs::read_dir(format!("/proc/{pid}/task")).unwrap();
        let statuses = threads.map(|thread| std::fs::read_to_string(thread.unwrap().path().join("status")).unwrap());
        statuses.map(|status| status.split_once("voluntary_ctxt_switches").unwrap().1.to_owned()).collect()
    };
    for (keys, phrase) in [("", "q quit"), ("1w1", "O on 5"), ("2e", "Complete"), ("2\t\t", "by each knight")] {
        let home = Home::new();
        let mut pty = Pty::arcade(&home, "--seed 8");
        pty.sees("q quit").keys(keys).sees(phrase).until("a whole second of sleep", |pty| {
            let before = wakes(pty.pid());
            !pty.listen(Duration::from_secs(1)) && wakes(pty.pid()) == before
        });
    }
}

#[test]
fn a_long_report_shows_progress_on_a_terminal() {
    let home = Home::new();
    Pty::arcade(&home, "knight --summary --tours 1000000000").sees("of 1,000,000,000 tours");
}
