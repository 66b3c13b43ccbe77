//! Every kind of tic-tac-toe in plain text.

mod review;
mod sketch;
pub mod tactics;

use arcade::Seat;
use arcade::tictactoe::{Mark, Square};

use super::console::{Console, Stop, until_quit};
use super::turns::{PlainText, begin_series, play_series};
use crate::cli::start::Start;
use crate::play::tictactoe::TicTacToe;
use crate::play::{Duel, Player, Rules};
use crate::settings::{First, Variant};
use crate::words::tictactoe as words;
use sketch::Sketch;

pub fn play(console: Console, start: &Start, first: Option<First>) -> anyhow::Result<()> {
    match start.config.settings.variant {
        Variant::Classic => play_kind::<arcade::tictactoe::Board>(console, start, first),
        Variant::ThreeMarks => play_kind::<arcade::tictactoe::three_marks::Game>(console, start, first),
        Variant::Ultimate => play_kind::<arcade::ultimate::Board>(console, start, first),
    }
}

fn play_kind<P: Sketch>(mut console: Console, start: &Start, first: Option<First>) -> anyhow::Result<()> {
    let settings = &start.config.settings;
    let opponent = TicTacToe::<P>::options(settings).opponent;
    console.say(format!("{} against {}. {}", P::NAME, start.opponent_name(opponent), P::COMMANDS))?;
    console.say(format!("Seed {}.", start.seed))?;

    // Even a player who leaves at this question is shown a series.
    let asked = console.ask_first(first, opponent);
    let first = *asked.as_ref().unwrap_or(&First::Me);
    let mut duel: Duel<TicTacToe<P>> = begin_series(&console, start, opponent, first);
    until_quit(asked.and_then(|_| play_series(&mut console, &mut duel)))?;
    console.say(format!("\n{}'s series:", settings.player))?;
    Ok(console.say_all(words::summary(&duel))?)
}

impl<P: Sketch> PlainText for TicTacToe<P> {
    const NOUN: &str = "game";
    const COMMANDS: &str = P::COMMANDS;
    const RULES: &str = P::RULES;
    const MORE_HELP: &[&str] = &[
        "Type why and a move to follow the line that it leads to.",
        "After the game, type try to look for better moves than your costliest.",
    ];

    fn opening(duel: &Duel<Self>) -> String {
        let [x, o] = [Mark::X, Mark::O].map(|mark| duel.label(duel.game().seat_of(mark)));
        let seats = format!("\n{x} is X and {o} is O.");
        match duel.player(Seat::Two) {
            Player::Rival(rival) => format!("{seats} Rival plays at {}.", rival.rating()),
            _ => seats,
        }
    }

    fn before_turn(duel: &Duel<Self>, seat: Seat) -> Vec<String> {
        let game = duel.game();
        let mut lines = vec![game.picture()];
        if duel.people().len() == 2 {
            lines.push(format!("{} ({}) to move.", duel.label(seat), game.position().turn()));
        }
        lines.extend(game.position().remark(Square::number));
        lines.extend(game.position().warning(Square::number));
        lines
    }

    fn picture(&self) -> String {
        format!("\n{}\n", self.position().sketch())
    }

    fn prompt(&self) -> String {
        "Please enter your move: ".into()
    }

    fn announce(duel: &Duel<Self>, _: Seat, chosen: P::Move) -> String {
        let mover = duel.game().position().turn().other();
        format!("{mover} moves to square {}", words::name(chosen, Square::number))
    }

    fn why(duel: &Duel<Self>, _: Seat) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some((index, (before, chosen))) = duel.game().history().enumerate().last()
            && let Some(reason) = duel.reason(index)
        {
            lines.push(words::reason(before, chosen, reason, Square::number));
        }
        let mover = duel.game().position().turn();
        let analysis = duel.game().position().analyse_now();
        lines.push(if P::IS_SOLVED {
            format!("For {mover}, counting both sides' moves:")
        } else {
            format!("For {mover}, best first. A percentage is its estimated chances, with a draw as half:")
        });
        for appraisal in &analysis.moves {
            let mut line = format!(
                "Square {}: {}",
                words::name(appraisal.chosen, Square::number),
                words::verdict::<P>(appraisal.verdict)
            );
            if let Some(reason) = &appraisal.reason {
                line = format!("{line}, {}", P::phrase(reason, Square::number));
            }
            lines.push(line);
        }
        lines
    }

    fn why_move(&self, chosen: P::Move) -> Option<Vec<String>> {
        let start = self.position();
        let analysis = start.analyse_now();
        let appraisal = analysis.of(chosen)?;
        let mut lines = vec![words::appraisal(start, appraisal, Square::number)];
        for (number, step) in (1..).zip(words::line_steps(start, appraisal, Square::number)) {
            lines.push(format!("{number}. {step}"));
        }
        lines.push(format!("The line ends like this:\n\n{}\n", appraisal.positions(start).last()?.sketch()));
        Some(lines)
    }

    fn hint(&self, moves: &[P::Move]) -> String {
        P::hint(moves, Square::number)
    }

    fn ending(duel: &Duel<Self>) -> Vec<String> {
        let game = duel.game();
        let mut lines = vec![game.picture()];
        lines.extend(game.position().remark(Square::number));
        lines.extend(game.position().outcome().map(words::outcome));
        lines
    }

    fn review(duel: &Duel<Self>) -> Vec<String> {
        review::lines(&review::of(duel))
    }

    fn try_again(console: &Console, duel: &Duel<Self>) -> Result<(), Stop> {
        review::try_again(console, &review::of(duel))
    }
}
