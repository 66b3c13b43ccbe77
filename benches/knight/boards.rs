//! The cost of a square on every board, beside 8×8 and beside an earlier build.

use std::hint::black_box;

use arcade::knight::{Board, Experiment, Knight, Strategy};

use crate::command::{ARCADE, seconds_to_report};
use crate::timing::{fastest_in_turns, nanos_each};

const WALKERS: [Strategy; 3] = [Strategy::Random, Strategy::Smart, Strategy::Warnsdorff];
/// Names another build of `arcade`, to compare with.
const BASELINE: &str = "ARCADE_BASELINE";

const SQUARES_PER_RUN: f64 = 2e6;

pub fn report_small() {
    println!("\nEvery board of up to 64 squares, cost of a square visited against 8×8 (goal at most 1.5×):");
    for strategy in WALKERS {
        let mut ratios = Vec::new();
        for rows in 1..=64 {
            for cols in 1..=64 / rows {
                let board = Board::new(rows, cols).expect("a small board");
                let [ours, chess] = fastest_in_turns([&mut timer(board, strategy), &mut timer(Board::CHESS, strategy)]);
                ratios.push((ours / chess, board));
            }
        }
        ratios.sort_by(|a, b| b.0.total_cmp(&a.0));
        let within = ratios.iter().filter(|&&(ratio, _)| ratio <= 1.5).count();
        let worst: Vec<String> = ratios[..6].iter().map(|(ratio, board)| format!("{board} {ratio:.2}×")).collect();
        println!("  {strategy:?}: {within} of {} meet it; worst {}", ratios.len(), worst.join(", "));
    }
}

pub fn report_large() {
    println!("\nLarger boards by the arcade command, ns a square visited:");
    let baseline = std::env::var(BASELINE).ok();
    if baseline.is_none() {
        println!("  For the ratios, set {BASELINE} to another build of arcade.");
    }
    for size in ["9x9", "10x10", "3x100", "100x100", "1000x1000"] {
        let board: Board = size.parse().expect("a size");
        for strategy in WALKERS {
            // Longer runs than on small boards, so that starting the program counts for little.
            let tours = 4 * tours_per_run(board, strategy);
            let squares = squares_visited(board, strategy, tours) as f64;
            let options = [
                format!("--board={size}"),
                format!("--strategy={strategy:?}").to_lowercase(),
                format!("--tours={tours}"),
                "--threads=1".to_owned(),
            ];
            let cost = |program: &str| seconds_to_report(program, 1, &options) * 1e9 / squares;
            if let Some(baseline) = &baseline {
                let [ours, other] = fastest_in_turns([&mut || cost(ARCADE), &mut || cost(baseline)]);
                println!("  {board} {strategy:?}: {ours:.1}, baseline {other:.1}: {:.2}×", other / ours);
            } else {
                let [ours] = fastest_in_turns([&mut || cost(ARCADE)]);
                println!("  {board} {strategy:?}: {ours:.1}");
            }
        }
    }
}

/// A function that times one run and returns its cost a square.
fn timer(board: Board, strategy: Strategy) -> impl FnMut() -> f64 {
    let tours = tours_per_run(board, strategy);
    move || nanos_each(|| squares_visited(board, strategy, tours))
}

fn tours_per_run(board: Board, strategy: Strategy) -> u64 {
    let squares_per_tour = squares_visited(board, strategy, 20) as f64 / 20.0;
    (SQUARES_PER_RUN / squares_per_tour).ceil() as u64
}

pub fn squares_visited(board: Board, strategy: Strategy, tours: u64) -> u64 {
    let knight = Knight::new(board, strategy, None).expect("these knights walk on any board");
    let mut experiment = Experiment::new(knight, 1, tours);
    while black_box(experiment.advance()).is_some() {}
    ((experiment.average() + 1.0) * tours as f64).round() as u64
}
