//! The puzzle and the ladder on the full screen.

use rustix::process::Signal;

use crate::home::{Home, has};
use crate::pty::Pty;
use crate::puzzle::{MONDAY, answer};

/// Each way in which an arcade can end.
const ENDINGS: [fn(&mut Pty) -> &mut Pty; 4] =
    [|pty| pty.keys("q"), |pty| pty.goes_home().keys("q"), Pty::close, |pty| pty.signal(Signal::KILL)];

#[test]
fn an_unfinished_puzzle_survives_every_ending() {
    let home = Home::new();
    for (end, to_go) in ENDINGS.into_iter().zip((14..=17).rev()) {
        let mut pty = Pty::arcade(&home, MONDAY);
        pty.sees(&format!("{} to go", to_go + 1)).keys("iii\r").sees(&format!("{to_go} to go"));
        pty.saves(&home, &format!("json_array_length(state, '$.entries') = {}", 18 - to_go));
        end(&mut pty).exit_code();
    }
    Pty::arcade(&home, &format!("{MONDAY} --seed 1")).sees("18 to go");
    Pty::arcade(&home, "puzzle --grade hard").sees("66H-");
    Pty::arcade(&home, "knight").sees("[Watch]").keys("\t\t").sees("14 to go").sees("4 hints");
    has(&home.output(MONDAY, ""), &["where you left off"]);
}

#[test]
fn an_unfinished_level_survives_every_ending() {
    let home = Home::new();
    for (end, visited) in ENDINGS.into_iter().zip(1..) {
        let mut pty = Pty::arcade(&home, "puzzle --level 30");
        pty.sees(&format!("{visited} of 64")).keys("1").sees(&format!("{} of 64", visited + 1));
        pty.saves(&home, &format!("json_array_length(state, '$.path') = {}", visited + 1));
        end(&mut pty).exit_code();
    }
    Pty::arcade(&home, "puzzle --level 30 --seed 1").sees("1 of 64");
    Pty::arcade(&home, "puzzle --level 1").sees("1 of 8");
    Pty::arcade(&home, "knight").sees("[Watch]").keys("\t\t\t").sees("5 of 64");
}

#[test]
fn the_clock_ticks_with_no_key() {
    Pty::arcade(&Home::new(), MONDAY).sees("Time 0:0").until("a tick", |pty| !pty.screen().contents().contains("0:00"));
}

#[test]
fn the_line_to_share_is_copied_and_then_printed_on_quitting() {
    let home = Home::new();
    let hints = answer(&home, MONDAY).len();
    let mut pty = Pty::arcade(&home, MONDAY);
    pty.sees("to go").keys(&"iii\r".repeat(hints)).sees("Solved in").keys("s").sees("Sent to the terminal");
    assert_eq!(pty.keys("q").exit_code(), 0);
    // The text is in Base64, and begins "Knight's puzzle".
    has(&pty.output(), &["\x1b]52;c;S25pZ2h0J3MgcHV6emxl"]);
    has(&pty.screen().contents(), &["Knight's puzzle 2027-01-04, 5x5 easy: ", &format!(", {hints} hints □□□□□□□□□□")]);
}

#[test]
fn two_arcades_at_one_puzzle_or_level_lose_no_move() {
    let home = Home::new();
    let mut screen = Pty::arcade(&home, MONDAY);
    screen.sees("18 to go").keys("iii\r").sees("17 to go");
    let mut text = Pty::arcade(&home, &format!("{MONDAY} --plain"));
    text.sees("Please enter");
    home.output(MONDAY, &answer(&home, MONDAY)[..10].concat());
    screen.keys("a").sees("went on in another arcade").sees("7 to go");
    text.keys("undo\r").sees("went on in another arcade").sees("Missing: 14 to 17, 21, 23, 24.");

    let mut text = Pty::arcade(&home, "puzzle --level 30 --plain");
    text.sees("Square 1 of").keys("1\r").sees("Square 2 of");
    home.output("puzzle --level 30", "1\n1\n1\n");
    text.keys("1\r").sees("went on in another arcade").sees("Square 5 of").keys("1\r").sees("Square 6 of");
}

#[test]
fn plain_text_counts_the_time_from_first_sight() {
    let home = Home::new();
    let mut text = Pty::arcade(&home, &format!("{MONDAY} --plain"));
    text.sees("Please enter");
    std::thread::sleep(std::time::Duration::from_millis(1100));
    assert_eq!(text.keys("quit\r").exit_code(), 0);
    assert!(!home.output(MONDAY, &answer(&home, MONDAY).concat()).contains("Solved in 0:00"));
}
