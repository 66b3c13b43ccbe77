//! Tic-tac-toe in plain text.

use arcade::Seat;
use arcade::tictactoe::{Board, Mark, Square};

use super::console::{Console, Stop, until_quit};
use super::turns::{PlainText, begin_series, play_series};
use crate::cli::start::Start;
use crate::play::tictactoe::TicTacToe;
use crate::play::{Contest, Duel, Rules};
use crate::settings::First;
use crate::words::tictactoe as words;

type Classic = TicTacToe<Board>;

pub fn play(mut console: Console, start: &Start, first: Option<First>) -> anyhow::Result<()> {
    let settings = &start.config.settings;
    let opponent = Classic::options(settings).opponent;
    let rival = start.rival_name(opponent);
    console.say(format!("Tic-tac-toe against {rival}. {}", Classic::COMMANDS))?;
    console.say(format!("Seed {}.", start.seed))?;

    let mut duel: Duel<Classic> = begin_series(&console, start, opponent, First::Me);
    let mut play = || -> Result<(), Stop> {
        let first = console.ask_first(first, opponent)?;
        duel = begin_series(&console, start, opponent, first);
        play_series(&mut console, &mut duel)
    };
    until_quit(play())?;
    console.say(format!("\n{}'s series:", settings.player))?;
    Ok(console.say_all(words::summary(&duel))?)
}

impl PlainText for Classic {
    const NOUN: &str = "game";
    const COMMANDS: &str = "Type a square's number, or why, hint, undo or quit.";
    const RULES: &str = words::RULES;

    fn opening(contest: &impl Contest<Rules = Self>) -> String {
        let [x, o] = [Mark::X, Mark::O].map(|mark| contest.label(contest.duel().game().seat_of(mark)));
        format!("\n{x} is X and {o} is O.")
    }

    fn before_turn(contest: &impl Contest<Rules = Self>, seat: Seat) -> Vec<String> {
        let game = contest.duel().game();
        let mut lines = vec![game.picture()];
        if contest.duel().people().len() == 2 {
            lines.push(format!("{} ({}) to move.", contest.label(seat), game.position().turn()));
        }
        lines
    }

    fn picture(&self) -> String {
        let shown = |square: Square| match self.position().mark_at(square) {
            Some(mark) => mark.to_string(),
            None => square.number().to_string(),
        };
        let cells: Vec<_> = Square::all().map(shown).collect();
        let rows: Vec<_> = cells.chunks(3).map(|row| row.join(" | ")).collect();
        format!("\n{}\n", rows.join("\n--+---+--\n"))
    }

    fn prompt(&self) -> String {
        "Please enter your move: ".into()
    }

    fn announce(contest: &impl Contest<Rules = Self>, _: Seat, square: Square) -> String {
        format!("{} moves to square {}", contest.duel().game().position().turn().other(), square.number())
    }

    fn why(contest: &impl Contest<Rules = Self>, _: Seat) -> Vec<String> {
        let (duel, mut lines) = (contest.duel(), Vec::new());
        if let Some((index, (&before, square))) = duel.game().history().enumerate().last()
            && let Some(&reason) = duel.reason(index)
        {
            lines.push(words::reason(before, square, reason, Square::number));
        }
        let board = duel.game().position();
        lines.push(format!("For {}, counting both sides' moves:", board.turn()));
        for square in Square::all() {
            if let Some(verdict) = board.verdict(square) {
                lines.push(format!("Square {}: {verdict}", square.number()));
            }
        }
        lines
    }

    fn hint(&self, squares: &[Square]) -> String {
        words::hint(squares, Square::number)
    }

    fn ending(contest: &impl Contest<Rules = Self>) -> Vec<String> {
        let game = contest.duel().game();
        vec![game.picture(), game.position().outcome().map(words::outcome).unwrap_or_default()]
    }

    fn review(contest: &impl Contest<Rules = Self>) -> Vec<String> {
        contest
            .duel()
            .game()
            .history()
            .map(|(&before, square)| words::judgement(before, square, Square::number))
            .collect()
    }
}
