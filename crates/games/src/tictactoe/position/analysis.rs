//! What is known about each move of a position, in the same terms for every kind of tic-tac-toe.

use std::cmp::Reverse;

use super::Position;
use crate::tictactoe::Verdict;

/// A move is a mistake if it costs more points of percent than this, by which an estimate may be out.
const NOISE: u8 = 5;

/// What is known about one move.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Appraisal<P: Position> {
    /// The move.
    pub chosen: P::Move,
    /// What it leads to.
    pub verdict: Verdict,
    /// The move, and then the best play by both sides, as far as that is known.
    pub line: Vec<P::Move>,
    /// What matters most about it. Only a searched game has one.
    pub reason: Option<P::Reason>,
}

impl<P: Position> Appraisal<P> {
    /// The position after each move of the line, which is played from `start`.
    pub fn positions(&self, start: &P) -> Vec<P> {
        let mut positions: Vec<P> = Vec::new();
        for &chosen in &self.line {
            let before = positions.last().unwrap_or(start);
            positions.push(before.after(chosen).expect("a line has only legal moves"));
        }
        positions
    }
}

/// What is known about every move of a position in which the game goes on.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Analysis<P: Position> {
    /// The position.
    pub position: P,
    /// Every legal move: in order if the game is solved, and otherwise the best first.
    pub moves: Vec<Appraisal<P>>,
    /// The best moves to offer, with the one to point at first.
    pub hints: Vec<P::Move>,
}

impl<P: Position> Analysis<P> {
    /// `None` if there is no move.
    pub(crate) fn new(position: P, moves: Vec<Appraisal<P>>, hints: Vec<P::Move>) -> Option<Self> {
        if moves.is_empty() { None } else { Some(Self { position, moves, hints }) }
    }

    /// What is known about `chosen`, or `None` if it cannot be played.
    pub fn of(&self, chosen: P::Move) -> Option<&Appraisal<P>> {
        self.moves.iter().find(|appraisal| appraisal.chosen == chosen)
    }

    /// The first of the hints.
    pub fn best(&self) -> &Appraisal<P> {
        self.of(self.hints[0]).expect("a hint is a legal move")
    }

    /// The best three, in order: a quick win before a slow one, and a slow loss before a quick one.
    pub fn best_few(&self) -> Vec<&Appraisal<P>> {
        const FEW: usize = 3;
        let mut ranked: Vec<_> = self.moves.iter().collect();
        ranked.sort_by_key(|appraisal| Reverse(appraisal.verdict.merit()));
        ranked.truncate(FEW);
        ranked
    }

    /// By how many points of percent a move is worse than the best.
    pub fn cost(&self, played: &Appraisal<P>) -> u8 {
        self.best().verdict.percent().saturating_sub(played.verdict.percent())
    }

    /// Whether a move is clearly worse than the best.
    pub fn is_mistake(&self, played: &Appraisal<P>) -> bool {
        self.cost(played) > NOISE
    }

    /// The moves to name as better than a mistake: all that are as good as the best, if that is certain.
    pub fn holding_moves(&self) -> Vec<P::Move> {
        if !P::IS_SOLVED {
            return self.hints.clone();
        }
        let holding = self.moves.iter().filter(|appraisal| self.cost(appraisal) == 0);
        holding.map(|appraisal| appraisal.chosen).collect()
    }
}
