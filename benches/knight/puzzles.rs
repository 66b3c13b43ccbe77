//! How long a logic puzzle takes to make.

use std::hint::black_box;
use std::time::Instant;

use arcade::knight::Board;
use arcade::knight::logic::{Grade, NumberPuzzle, PuzzleId};

use crate::timing::fastest_in_turns;

const SEEDS: u64 = 200;

pub fn report() {
    println!("\nMaking a logic puzzle, {SEEDS} of each size and grade, ms (goal under 50):");
    let sides = NumberPuzzle::MIN_SIDE..=NumberPuzzle::MAX_SIDE;
    for &grade in Grade::ALL {
        let mut times = Vec::new();
        for rows in sides.clone() {
            for cols in sides.clone() {
                let board = Board::new(rows, cols).expect("a small board");
                for seed in 0..SEEDS {
                    let id = PuzzleId::draw(board, grade, seed).expect("a puzzle's size");
                    times.push((millis_to_make(id), id));
                }
            }
        }
        times.sort_by(|a, b| b.0.total_cmp(&a.0));
        let median = times[times.len() / 2].0;
        // One timing may have been interrupted, so each that could be the worst is taken again.
        let (mut worst, mut worst_id) = times[times.len() - 1];
        for (first_time, id) in times {
            if first_time <= worst {
                break;
            }
            let [time] = fastest_in_turns([&mut || millis_to_make(id)]);
            if time > worst {
                worst = time;
                worst_id = id;
            }
        }
        println!("  {grade}: median {median:.2}, worst {worst:.2} ({worst_id})");
    }
}

fn millis_to_make(id: PuzzleId) -> f64 {
    let began = Instant::now();
    black_box(NumberPuzzle::new(id));
    began.elapsed().as_secs_f64() * 1e3
}
