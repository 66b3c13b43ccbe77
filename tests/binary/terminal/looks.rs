//! Colours and characters, as far as the terminal has them.

use vt100::Color;

use crate::home::Home;
use crate::pty::Pty;

const TRUE_COLOUR: u32 = 1 << 24;

/// A finished tour, which uses the whole heat ramp.
const HEATMAP: &str = "knight --seed 8 --reduced-motion";

type Variables = &'static [(&'static str, &'static str)];

/// How many colours a terminal needs to show this one.
fn depth(colour: Color) -> u32 {
    match colour {
        Color::Default => 0,
        Color::Idx(..16) => 16,
        Color::Idx(_) => 256,
        Color::Rgb(..) => TRUE_COLOUR,
    }
}

fn greatest_depth(screen: &vt100::Screen) -> u32 {
    let mut greatest = 0;
    for row in 0..24 {
        for column in 0..80 {
            let cell = screen.cell(row, column).unwrap();
            greatest = greatest.max(depth(cell.fgcolor())).max(depth(cell.bgcolor()));
        }
    }
    greatest
}

#[test]
fn colours_are_used_only_where_the_terminal_has_them() {
    let terminals: &[(Variables, u32)] = &[
        (&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")], 0),
        (&[("TERM", "vt100")], 0),
        (&[("TERM", "xterm-mono")], 0),
        (&[("TERM", "linux")], 16),
        (&[("TERM", "xterm")], 16),
        (&[("TERM", "never-heard-of-it")], 16),
        (&[("TERM", "")], 16),
        (&[("TERM", "xterm-256color")], 256),
        (&[("TERM", "xterm-256color"), ("COLORTERM", "yes")], 256),
        (&[("TERM", "xterm-256color"), ("CI", "true")], 256),
        (&[("TERM", "tmux-256color")], 256),
        (&[("TERM", "tmux-256color"), ("COLORTERM", "truecolor")], TRUE_COLOUR),
        (&[("TERM", "screen"), ("COLORTERM", "truecolor")], 256),
        (&[("TERM", "screen.xterm-256color"), ("COLORTERM", "truecolor")], 256),
        (&[("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("STY", "1.pts-0")], 256),
        (&[("TERM", "screen-256color"), ("COLORTERM", "truecolor"), ("TMUX", "default,1,0")], TRUE_COLOUR),
        (&[("TERM", "xterm"), ("COLORTERM", "24bit")], TRUE_COLOUR),
        (&[("TERM", "alacritty")], TRUE_COLOUR),
        (&[("TERM", "xterm-kitty")], TRUE_COLOUR),
    ];
    for &(variables, expected) in terminals {
        let home = Home::new();
        let mut pty = Pty::arcade_with(&home, HEATMAP, variables);
        assert_eq!(greatest_depth(pty.sees("Complete").sees("? help").screen()), expected, "{variables:?}");
        if expected <= 16 {
            assert!(!pty.output().contains("8;5;"), "{variables:?}");
        }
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
    pty.sees("q quit").keys("2v>").sees("Complete").goes_home().keys("4").sees("Games, 1 of").keys("q").exit_code();
    assert!(pty.written.is_ascii());
}

#[test]
fn only_a_locale_that_names_another_encoding_means_ascii() {
    let locales: &[(Variables, bool)] = &[
        (&[("LANG", "en_US.ISO-8859-1")], true),
        (&[("LANG", "en_US.UTF-8"), ("LC_CTYPE", "ja_JP.eucJP")], true),
        (&[("LANG", "ru_RU.KOI8-R"), ("LC_ALL", "")], true),
        (&[("LC_CTYPE", "ru_RU.KOI8-R"), ("LC_ALL", "C.UTF-8")], false),
        (&[("LANG", "sr_RS.utf8@latin")], false),
        (&[("LC_CTYPE", "UTF-8")], false),
        (&[("LANG", "C")], false),
        (&[], false),
    ];
    for &(variables, is_ascii) in locales {
        let home = Home::new();
        let mut pty = Pty::arcade_with(&home, HEATMAP, variables);
        assert_eq!(pty.sees("Complete").sees("? help").written.is_ascii(), is_ascii, "{variables:?}");
    }
}

#[test]
fn a_terminal_that_says_it_is_light_gets_light_boards() {
    let redness = |pty: &mut Pty| match pty.screen().cell(3, 3).unwrap().bgcolor() {
        vt100::Color::Rgb(red, ..) => red,
        other => panic!("{other:?} is not a tile"),
    };
    for ending in ["\x07", "\x1b\\"] {
        let home = Home::new();
        let mut pty = Pty::arcade(&home, "tictactoe");
        assert!(redness(pty.sees("? help")) < 80 && pty.output().contains("\x1b]11;?"));
        pty.keys(&format!("\x1b]11;rgb:fdfd/f6f6/e3e3{ending}")).until("a light tile", |pty| redness(pty) > 200);
        assert!(pty.screen().contents().contains("Your move"));
    }
}
