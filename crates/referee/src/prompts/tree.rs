//! Which lines of play have been tried, and which to try next.

use std::collections::HashMap;

use arcade_games::tictactoe::{Board, Mark, Square, Verdict};

use super::game::GameRecord;

#[derive(Clone, Copy, Default)]
struct SurveyBranch {
    games: usize,
    /// How much of it has been played, from 0 to 1.
    share: f64,
}

/// A game's moves so far are the key to each of its branches.
#[derive(Default)]
pub struct SurveyTree {
    branches: HashMap<Vec<Square>, SurveyBranch>,
    answers: HashMap<Vec<Square>, Square>,
    person: Option<Mark>,
    pub share: f64,
    /// Whether the program has met the same moves in two ways.
    pub varies: bool,
}

impl SurveyTree {
    /// The least tried move that leads somewhere new. Every other game plays as well as it can.
    /// It counts as tried at once, so that games side by side go different ways.
    pub fn choose(&mut self, game: &GameRecord, number: usize) -> Option<Square> {
        let wants_win = number.is_multiple_of(2);
        let chosen = game.board.legal_moves().min_by_key(|&square| {
            let branch = self.branch(&game.squares, square);
            let (moves_to_win, loses) = match game.board.verdict(square) {
                Some(Verdict::Win(moves)) if wants_win => (moves, false),
                verdict => (u8::MAX, matches!(verdict, Some(Verdict::Loss(_)))),
            };
            (branch.share == 1.0, moves_to_win, wants_win && loses, branch.games, loses)
        })?;
        self.branches.entry([&game.squares[..], &[chosen]].concat()).or_default().games += 1;
        Some(chosen)
    }

    pub fn add(&mut self, game: &GameRecord) {
        self.compare(game);
        let mut share = 1.0;
        for count in turns_of(game.person, game).rev() {
            let before = &game.squares[..count];
            let board = before.iter().fold(Board::new(), |board, &square| board.play(square).expect("it was played"));
            let branch = self.branches.entry(game.squares[..=count].to_vec()).or_default();
            branch.share = branch.share.max(share);
            let played: f64 = board.legal_moves().map(|square| self.branch(before, square).share).sum();
            share = played / board.legal_moves().count() as f64;
        }
        self.share = self.share.max(share);
    }

    /// Notes the computer's moves, and whether they differ from those that it made before.
    pub fn compare(&mut self, game: &GameRecord) {
        self.varies |= *self.person.get_or_insert(game.person) != game.person;
        for count in turns_of(game.person.other(), game) {
            let square = game.squares[count];
            self.varies |= *self.answers.entry(game.squares[..count].to_vec()).or_insert(square) != square;
        }
    }

    fn branch(&self, before: &[Square], square: Square) -> SurveyBranch {
        self.branches.get(&[before, &[square]].concat()).copied().unwrap_or_default()
    }
}

/// How many moves came before each of those that `mark` made.
fn turns_of(mark: Mark, game: &GameRecord) -> impl DoubleEndedIterator<Item = usize> {
    let first = if mark == Mark::X { 0 } else { 1 };
    (first..game.squares.len()).step_by(2)
}
