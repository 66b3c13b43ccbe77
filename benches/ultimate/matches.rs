//! Matches between two players. Each opening is played twice, so that both have both marks.

use std::time::{Duration, Instant};

use arcade::Rng;
use arcade::tictactoe::{Mark, Outcome};
use arcade::ultimate::{Board, Level, Move, Rival, Search};

use crate::monte_carlo;

/// An opening is this many random moves.
const OPENING_MOVES: usize = 4;

const EQUAL_TIME: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
pub enum Player {
    Level(Level),
    Rival(Rival),
    /// Wins a small board when it can, and otherwise plays at random.
    Beginner,
    /// With so many random games for each move.
    MonteCarlo(u32),
    TimedMaster,
    TimedMonteCarlo,
}

/// Plays a match and prints the score of `ours`.
pub fn report(title: &str, ours: Player, theirs: Player, games: u64) {
    let mut scores = Vec::new();
    for seed in 0..games / 2 {
        scores.push(points(play_game(ours, theirs, OPENING_MOVES, seed), Mark::X));
        scores.push(points(play_game(theirs, ours, OPENING_MOVES, seed), Mark::O));
    }
    let (mean, deviation) = mean_and_deviation(&scores);
    let margin = margin(deviation, scores.len());
    let count = |result: f64| scores.iter().filter(|&&score| score == result).count();
    let results = format!("won {}, drew {}, lost {}", count(1.0), count(0.5), count(0.0));
    println!("  {title}: {:.1}% ± {:.1}; {results}", 100.0 * mean, 100.0 * margin);
}

pub fn mean_and_deviation(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / count;
    (mean, variance.sqrt())
}

/// Half the 95% interval of a mean.
pub fn margin(deviation: f64, samples: usize) -> f64 {
    1.96 * deviation / (samples as f64).sqrt()
}

pub fn points(outcome: Outcome, mark: Mark) -> f64 {
    match outcome {
        Outcome::Win(winner) if winner == mark => 1.0,
        Outcome::Win(_) => 0.0,
        Outcome::Cat => 0.5,
    }
}

pub fn random_move(board: Board, rng: &mut Rng) -> Move {
    let count = board.legal_moves().count() as u32;
    board.legal_moves().nth(rng.below(count) as usize).expect("the game goes on")
}

pub fn play_game(x: Player, o: Player, opening_moves: usize, seed: u64) -> Outcome {
    let mut rng = Rng::new(seed);
    let mut board = Board::new();
    for _ in 0..opening_moves {
        board = board.play(random_move(board, &mut rng)).expect("a legal move");
    }
    let mut search = Search::new(board);
    loop {
        if let Some(outcome) = board.outcome() {
            return outcome;
        }
        let deadline = Instant::now() + EQUAL_TIME;
        let player = if board.turn() == Mark::X { x } else { o };
        let chosen = match player {
            Player::Level(level) => level.choose(board, &mut rng).expect("the game goes on").0,
            Player::Rival(rival) => rival.choose(board, &mut rng).expect("the game goes on").0,
            Player::Beginner => move_that_wins_a_board(board).unwrap_or_else(|| random_move(board, &mut rng)),
            Player::TimedMonteCarlo => monte_carlo::choose(board, |_| Instant::now() < deadline, &mut rng),
            Player::MonteCarlo(games) => monte_carlo::choose(board, |played| played < games, &mut rng),
            Player::TimedMaster => {
                search.move_to(board);
                while search.advance(u64::MAX) && Instant::now() < deadline {}
                Level::Master.pick(&search, &mut rng).expect("the game goes on").0
            }
        };
        board = board.play(chosen).expect("a legal move");
    }
}

fn move_that_wins_a_board(board: Board) -> Option<Move> {
    let mover = board.turn();
    board.legal_moves().find(|&chosen| {
        let after = board.play(chosen).expect("a legal move");
        after.boards_won(mover) > board.boards_won(mover)
    })
}
