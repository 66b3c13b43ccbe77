//! Matches an Ultimate program against the levels. The game is unsolved, so this is a sample.

use arcade_games::Rng;
use arcade_games::tictactoe::{Mark, Outcome, Verdict};
use arcade_games::ultimate::{Board, Level, Move};

use super::{Candidate, Checked};

/// How far each move of a lost game is searched to find the worst.
const REVIEW_NODES: u64 = 50_000;

/// A normal variable lies within this many deviations of its mean 95% of the time.
const DEVIATIONS: f64 = 1.96;

#[derive(Debug, Clone, Copy)]
pub struct Score {
    pub level: Level,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Score {
    /// The share of the points, with a draw as half a win.
    pub fn share(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.games()
    }

    /// The distance to the farther end of Wilson's 95% interval. Unlike the textbook margin, it
    /// does not claim certainty after a clean sweep.
    pub fn margin(self) -> f64 {
        let share = self.share();
        let weight = DEVIATIONS * DEVIATIONS / self.games();
        let centre = (share + weight / 2.0) / (1.0 + weight);
        let half_width = (weight * share * (1.0 - share) + weight * weight / 4.0).sqrt() / (1.0 + weight);
        (centre - share).abs() + half_width
    }

    fn games(self) -> f64 {
        f64::from(self.wins + self.draws + self.losses)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct WorstMove {
    pub level: Level,
    pub board: Board,
    /// Counting both sides' moves, from 1.
    pub number: usize,
    pub played: (Move, Verdict),
    pub best: (Move, Verdict),
}

pub struct UltimateReport {
    pub scores: Vec<Score>,
    first_loss: Option<(Pairing, PlayedGame)>,
}

impl UltimateReport {
    /// Searches the first game that it lost to the weakest level that beat it.
    pub fn worst_move(&self) -> Option<WorstMove> {
        self.first_loss.as_ref().and_then(|(pairing, game)| worst_move(pairing, game))
    }
}

#[derive(Clone, Copy)]
struct Pairing {
    level: Level,
    mark: Mark,
    seed: u64,
}

#[derive(Clone)]
struct PlayedGame {
    outcome: Outcome,
    /// Every move, with the position that it was played in.
    moves: Vec<(Board, Move)>,
}

/// Plays `pairs` pairs of games against each level. The two of a pair share a seed and swap sides.
pub fn check(candidate: &Candidate, levels: &[Level], pairs: u32, seed: u64) -> Checked<UltimateReport> {
    let mut pairings = Vec::new();
    for &level in levels {
        let mut seeds = Rng::new(seed);
        for _ in 0..pairs {
            let seed = seeds.below(u32::MAX).into();
            pairings.extend([Mark::X, Mark::O].map(|mark| Pairing { level, mark, seed }));
        }
    }
    let games = candidate.for_all(&pairings, |pairing| play(candidate, pairing))?;

    let mut scores = Vec::new();
    let mut first_loss = None;
    for &level in levels {
        let mut score = Score { level, wins: 0, draws: 0, losses: 0 };
        for (pairing, game) in pairings.iter().zip(&games).filter(|(pairing, _)| pairing.level == level) {
            match game.outcome {
                Outcome::Cat => score.draws += 1,
                Outcome::Win(winner) if winner == pairing.mark => score.wins += 1,
                Outcome::Win(_) => {
                    score.losses += 1;
                    first_loss.get_or_insert_with(|| (*pairing, game.clone()));
                }
            }
        }
        scores.push(score);
    }
    Ok(UltimateReport { scores, first_loss })
}

fn play(candidate: &Candidate, pairing: &Pairing) -> Checked<PlayedGame> {
    let mut rng = Rng::new(pairing.seed);
    let mut board = Board::new();
    let mut moves = Vec::new();
    loop {
        if let Some(outcome) = board.outcome() {
            return Ok(PlayedGame { outcome, moves });
        }
        let chosen = if board.turn() == pairing.mark {
            candidate.ask(&board)?
        } else {
            pairing.level.choose(board, &mut rng).expect("the game goes on").0
        };
        moves.push((board, chosen));
        board = board.play(chosen).expect("both sides' moves are legal");
    }
}

fn worst_move(pairing: &Pairing, game: &PlayedGame) -> Option<WorstMove> {
    let mut worst = None;
    let mut highest_cost = 0;
    for (number, &(board, played)) in (1..).zip(&game.moves).filter(|(_, (board, _))| board.turn() == pairing.mark) {
        let analysis = board.analysis(REVIEW_NODES)?;
        let (made, best) = (analysis.of(played)?, analysis.best());
        let cost = analysis.cost(made);
        if cost > highest_cost {
            highest_cost = cost;
            worst = Some(WorstMove {
                level: pairing.level,
                board,
                number,
                played: (played, made.verdict),
                best: (best.chosen, best.verdict),
            });
        }
    }
    worst
}
