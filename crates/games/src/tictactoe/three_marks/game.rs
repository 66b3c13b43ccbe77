use super::Board;
use crate::tictactoe::{MoveError, Outcome, Square};

/// A game from its first move, which the rule of repetition needs.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Game {
    /// Each move, and the position that it led to.
    history: Vec<(Square, Board)>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The marks as they now stand.
    pub fn board(&self) -> Board {
        match self.history.last() {
            Some(&(_, position)) => position,
            None => Board::new(),
        }
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> impl Iterator<Item = Square> + '_ {
        self.history.iter().map(|&(square, _)| square)
    }

    /// How many times the current position has arisen, this time included. At 3 the game is drawn.
    pub fn occurrences(&self) -> usize {
        // The empty board is not in the history, and never comes back.
        self.times_reached(self.board()).max(1)
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.board();
        if position.winning_line().is_some() {
            Some(Outcome::Win(position.turn().other()))
        } else if self.occurrences() == 3 {
            Some(Outcome::Cat)
        } else {
            None
        }
    }

    /// The squares that can be played: none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> + use<> {
        let is_playing = self.outcome().is_none();
        self.board().empty_squares().filter(move |_| is_playing)
    }

    /// Marks `square` for the mover. A refused move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let position = self.board().play(square)?;
        self.history.push((square, position));
        Ok(())
    }

    /// The positions that have arisen twice, so that reaching one again draws the game.
    pub(super) fn drawing_positions(&self) -> Vec<Board> {
        let mut positions: Vec<Board> = self.history.iter().map(|&(_, position)| position).collect();
        positions.sort_unstable_by_key(|position| position.index());
        let repeats = positions.chunk_by(|first, second| first == second);
        repeats.filter(|visits| visits.len() >= 2).map(|visits| visits[0]).collect()
    }

    fn times_reached(&self, position: Board) -> usize {
        self.history.iter().filter(|&&(_, reached)| reached == position).count()
    }
}
