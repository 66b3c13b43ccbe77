//! Tic-tac-toe in line mode.

use std::io;

use arcade::tictactoe::{Board, Mark, Move, Outcome, Reason, Series, Square};
use arcade::{Rng, Seat, Starter};

use super::console::{Console, Next, Stop, until_quit};
use crate::scores::change::{Change, Side};
use crate::settings::Opponent;
use crate::settings::Settings;
use crate::words::{either, tictactoe as words};

const COMMANDS: &str = "Type a square's number, or why, hint, undo or quit.";

pub fn play(console: Console, settings: &Settings, first: Option<Starter>, seed: u64) -> io::Result<()> {
    let opponent = settings.tictactoe_opponent;
    let mut game = Game {
        console,
        opponent,
        sides: Side::pair(settings, opponent),
        series: Series::new(Starter::Alternate),
        reasons: Vec::new(),
        rng: Rng::new(seed),
    };
    until_quit(game.play_series(first))?;
    game.console.say(format!("\n{}'s series:", settings.player))?;
    game.console.say_all(words::summary(&game.series))
}

struct Game {
    console: Console,
    opponent: Opponent,
    sides: [Side; 2],
    series: Series,
    /// The computer's moves in this game, even those that were undone.
    reasons: Vec<(Move, Reason)>,
    rng: Rng,
}

impl Game {
    fn play_series(&mut self, first: Option<Starter>) -> Result<(), Stop> {
        let has_guest = self.opponent == Opponent::Human;
        let rival = self.sides[1].rival();
        self.console.say(format!("Tic-tac-toe against {rival}. {COMMANDS}"))?;
        let first = first.map_or_else(|| self.console.ask_starter(has_guest), Ok)?;
        loop {
            self.series.next_game(first);
            self.reasons.clear();
            let [x, o] = [Mark::X, Mark::O].map(|mark| self.sides[self.series.seat_of(mark).index()].label());
            self.console.say(format!("\n{x} is X and {o} is O."))?;
            let outcome = self.play_game()?;
            self.console.record([Change::tictactoe(&self.series, outcome, self.sides.clone())]);
            self.draw()?;
            self.console.say(words::outcome(outcome))?;
            while let Next::Review = self.console.ask_next()? {
                self.console
                    .say_all(self.series.moves().iter().map(|&played| words::judgement(played, Square::number)))?;
            }
        }
    }

    fn play_game(&mut self) -> Result<Outcome, Stop> {
        loop {
            let board = self.series.board();
            let seat = self.series.seat_of(board.turn());
            let outcome = match self
                .opponent
                .level_in(seat)
                .and_then(|level| arcade::tictactoe::Level::from(level).choose(board, &mut self.rng))
            {
                Some((square, reason)) => {
                    let outcome = self.series.play(square).expect("the computer makes legal moves");
                    self.reasons.extend(self.series.moves().last().map(|&played| (played, reason)));
                    self.console.say(format!("{} moves to square {}", board.turn(), square.number()))?;
                    outcome
                }
                None => self.take_turn(board, seat)?,
            };
            if let Some(outcome) = outcome {
                return Ok(outcome);
            }
        }
    }

    /// Asks until the position changes, by a move or by an undo.
    fn take_turn(&mut self, board: Board, seat: Seat) -> Result<Option<Outcome>, Stop> {
        self.draw()?;
        if self.opponent == Opponent::Human {
            self.console.say(format!("{} ({}) to move.", self.sides[seat.index()].label(), board.turn()))?;
        }
        loop {
            match &*self.console.ask("Please enter your move: ")? {
                "why" | "w" => self.explain(board)?,
                "help" | "?" => self.console.say_all([COMMANDS, "After the game, type review to go through it."])?,
                "hint" => {
                    self.series.mark_practice();
                    self.console.say(format!("Try square {}.", either(board.trickiest_moves().map(Square::number))))?;
                }
                "undo" | "u" if self.series.undo(self.opponent.people()) => return Ok(None),
                "undo" | "u" => self.console.say("There is no move to undo.")?,
                answer => match answer.parse().ok().and_then(Square::new).map(|square| self.series.play(square)) {
                    Some(Ok(outcome)) => return Ok(outcome),
                    Some(Err(refusal)) => self.console.say(refusal)?,
                    None => self.console.say("A move is a number from 1 to 9.")?,
                },
            }
        }
    }

    fn explain(&mut self, board: Board) -> io::Result<()> {
        self.series.mark_practice();
        let latest = self.reasons.iter().rfind(|(played, _)| played.after() == board);
        self.console.say_all(latest.map(|&(played, reason)| words::reason(played, reason, Square::number)))?;
        self.console.say(format!("For {}, counting both sides' moves:", board.turn()))?;
        self.console.say_all(
            Square::all().filter_map(|square| Some(format!("Square {}: {}", square.number(), board.verdict(square)?))),
        )?;
        self.console.say("This game now counts as practice.")
    }

    fn draw(&self) -> io::Result<()> {
        let board = self.series.board();
        let shown =
            |square: Square| board.mark_at(square).map_or_else(|| square.number().to_string(), |mark| mark.to_string());
        let cells: Vec<_> = Square::all().map(shown).collect();
        let rows: Vec<_> = cells.chunks(3).map(|row| row.join(" | ")).collect();
        self.console.say(format!("\n{}\n", rows.join("\n--+---+--\n")))
    }
}
