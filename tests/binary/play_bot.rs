//! `--bot`: a program as the opponent, in plain text and on screen.

use rustix::process::Signal;

use crate::check_failures::all_have_gone;
use crate::home::{Home, has};
use crate::pty::Pty;

/// A busy test machine must not cause a time-out.
const BOT: &str = "--bot bot.sh --with sh --timeout 60";

const FIRST_FREE: &str = r#"read squares mark; before=${squares%%.*}; echo $((${#before} + 1))"#;
const HANGS: &str = "trap '' INT TERM HUP; sleep 100 & echo $$ $! >> pids; wait";

fn home_with(script: &str) -> Home {
    let home = Home::new();
    home.write("bot.sh", script);
    home.write("pids", "");
    home
}

#[test]
fn plain_games_have_why_and_review_and_leave_no_score() {
    let home = home_with(FIRST_FREE);
    let played = home.output(&format!("tictactoe --first me {BOT}"), "5\n3\n7\nreview\ny\n5\nwhy\nquit\n");
    has(&played, &["against bot.sh", "bot.sh is O", "O moves to square 2", "X wins", "Square 9: "]);

    home.write("bot.sh", "read low high; echo $low");
    let played = home.output(&format!("not-my-number --first computer --seed 1 {BOT}"), "why\n");
    has(&played, &["bot.sh picks 1", "Your chance of winning"]);
    assert_eq!(home.json("scores"), Home::new().json("scores"));
}

#[test]
fn a_program_plays_ultimate_in_plain_text_and_on_screen() {
    let home = home_with("read squares mark first rest; echo $first");
    let line = format!("tictactoe --variant ultimate --first me {BOT}");
    has(&home.output(&line, "55\n"), &["O moves to square 51", "Play in board 1."]);
    Pty::arcade(&home, &line).sees("Your move").keys("55").sees("X plays board 1.");
}

#[test]
fn a_failure_in_plain_text_is_quoted_and_can_be_tried_again() {
    let home = home_with(r"[ -e mended ] && echo 9 && exit; touch mended; printf 'bad\033[2J\007 day\n' >&2; exit 3");
    let played = home.output(&format!("tictactoe --first computer {BOT}"), "y\n1\nn\n");
    has(&played, &["crashed: exit status: 3", "    bad day\n", "X moves to square 9", "square 9 is taken"]);
    has(&played, &["echo 'O.......X X' | sh bot.sh"]);
}

#[test]
fn on_screen_a_failure_waits_for_the_program_to_be_mended() {
    for (game, mended, next) in [("tictactoe", FIRST_FREE, "Your move"), ("not-my-number", "echo 1", "2 to 100")] {
        let home = home_with("echo 0");
        let mut pty = Pty::arcade(&home, &format!("{game} --first computer --seed 1 {BOT}"));
        pty.sees("bot.sh gave no move").sees("count from 1").sees("| sh bot.sh");
        home.write("bot.sh", mended);
        assert_eq!(pty.keys("\r").sees(next).keys("q").exit_code(), 0);
    }
}

#[test]
fn a_kept_game_waits_and_giving_up_costs_nothing() {
    let home = home_with(FIRST_FREE);
    Pty::arcade(&home, "tictactoe --opponent human").sees("? help").keys("5q").exit_code();
    let kept = std::fs::read(home.path("data/scores.db")).unwrap();
    let mut pty = Pty::arcade(&home, &format!("tictactoe --first me {BOT}"));
    pty.sees("bot.sh").keys("9n9o").sees("Opponent: easy").keys("ooooo").sees("Opponent: bot.sh").keys("9q");
    assert_eq!(pty.exit_code(), 0);
    assert!(std::fs::read(home.path("data/scores.db")).unwrap() == kept);
}

#[test]
fn however_the_arcade_ends_the_program_ends_with_it() {
    type Ending = fn(&mut Pty) -> &mut Pty;
    let endings: [(&str, Ending); 7] = [
        ("", |pty| pty.keys("q")),
        ("", |pty| pty.keys("\x03")),
        ("", |pty| pty.signal(Signal::TERM)),
        ("", |pty| pty.signal(Signal::HUP)),
        ("", |pty| pty.close()),
        ("--plain", |pty| pty.keys("\x03")),
        ("--plain", |pty| pty.signal(Signal::HUP)),
    ];
    for (flag, end) in endings {
        let home = home_with(HANGS);
        let mut pty = Pty::arcade(&home, &format!("not-my-number --first computer {flag} {BOT} --no-sandbox"));
        pty.until("the program to run", |_| !home.read("pids").is_empty());
        end(&mut pty).until("the end", Pty::has_exited);
        all_have_gone(&home);
    }
}

#[test]
fn changing_the_opponent_ends_the_program() {
    let home = home_with(HANGS);
    let mut pty = Pty::arcade(&home, &format!("tictactoe --first computer {BOT} --no-sandbox"));
    pty.until("the program to run", |_| !home.read("pids").is_empty()).keys("o").sees("Opponent: easy");
    all_have_gone(&home);
}

#[test]
fn a_bot_that_cannot_start_is_refused_before_the_game() {
    let home = home_with(FIRST_FREE);
    home.write("broken.c", "int main(void) { return }");
    home.refuses("tictactoe --bot ./nope", 2, "there is no file or command ./nope");
    home.refuses("tictactoe --variant ultimate --bot nope.sh --with sh", 2, "there is no file nope.sh");
    home.refuses("not-my-number --bot bot.sh --with no-such-shell", 2, "no-such-shell");
    home.refuses("not-my-number --bot bot.sh", 2, "--with");
    home.refuses("not-my-number --bot broken.c", 2, "does not compile: broken.c:1");
}

#[test]
fn a_bot_cannot_be_seated_everywhere() {
    let home = Home::new();
    home.refuses("tictactoe --bot x --variant three-marks", 2, "no position line");
    home.refuses("tictactoe --bot x --opponent easy", 2, "--opponent");
    home.refuses("tictactoe --with sh", 2, "--bot");
    home.refuses("not-my-number --bot x --players Ann,Bo", 2, "--players");
}
