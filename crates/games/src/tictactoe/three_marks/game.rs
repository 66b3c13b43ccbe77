use super::{MoveError, Position};
use crate::tictactoe::{Mark, Square};

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This mark made three in a line.
    Win(Mark),
    /// A position arose for the third time: a draw.
    Repetition,
}

/// A game from its first move, which the rule of repetition needs.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Game {
    /// Each move, and the position that it led to.
    history: Vec<(Square, Position)>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The current position.
    pub fn position(&self) -> Position {
        match self.history.last() {
            Some(&(_, position)) => position,
            None => Position::new(),
        }
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> impl Iterator<Item = Square> + '_ {
        self.history.iter().map(|&(square, _)| square)
    }

    /// How many times the current position has arisen, this time included. At 3 the game is drawn.
    pub fn occurrences(&self) -> usize {
        // The empty board is not in the history, and never comes back.
        self.times_reached(self.position()).max(1)
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        if position.winning_line().is_some() {
            Some(Outcome::Win(position.turn().other()))
        } else if self.occurrences() == 3 {
            Some(Outcome::Repetition)
        } else {
            None
        }
    }

    /// The squares that can be played: none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> + use<> {
        let is_playing = self.outcome().is_none();
        self.position().empty_squares().filter(move |_| is_playing)
    }

    /// Marks `square` for the mover. A refused move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let position = self.position().play(square)?;
        self.history.push((square, position));
        Ok(())
    }

    /// The positions that have arisen twice, so that reaching one again draws the game.
    pub(super) fn drawing_positions(&self) -> Vec<Position> {
        let mut positions: Vec<Position> = self.history.iter().map(|&(_, position)| position).collect();
        positions.sort_unstable_by_key(|position| position.index());
        let repeats = positions.chunk_by(|first, second| first == second);
        repeats.filter(|visits| visits.len() >= 2).map(|visits| visits[0]).collect()
    }

    fn times_reached(&self, position: Position) -> usize {
        self.history.iter().filter(|&&(_, reached)| reached == position).count()
    }
}
