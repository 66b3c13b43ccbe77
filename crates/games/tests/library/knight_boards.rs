//! Experiments take a faster path on each kind of board, and all have to give the released tours.

use std::fmt::Write;

use arcade_games::knight::{Board, Experiment, Knight, Square, Strategy};

const WALKERS: [Strategy; 3] = [Strategy::Random, Strategy::Smart, Strategy::Warnsdorff];

fn lengths(experiment: &mut Experiment) -> Vec<u32> {
    let mut lengths = Vec::new();
    while let Some(slice) = experiment.advance() {
        lengths.extend_from_slice(slice);
    }
    lengths
}

fn check_against_single_tours(knight: Knight) {
    const TOURS: u64 = 61;
    let board = knight.board();
    let mut expected = Vec::new();
    let mut visits = vec![0; board.area()];
    let mut stuck = vec![0; board.area()];
    for index in 0..TOURS {
        let tour = knight.tour(4, index);
        expected.push(tour.moves() as u32);
        for &square in tour.squares() {
            visits[board.index(square)] += 1;
        }
        if !tour.is_complete() {
            stuck[board.index(tour.squares()[tour.moves()])] += 1;
        }
    }
    assert_eq!(lengths(&mut Experiment::new(knight, 4, TOURS)), expected, "{knight:?}");
    let mut experiment = Experiment::new(knight, 4, TOURS).with_census();
    assert_eq!(lengths(&mut experiment), expected, "{knight:?}");
    let census = experiment.census().unwrap();
    assert_eq!([census.visits(), census.stuck()], [&visits, &stuck], "{knight:?}");
}

#[test]
fn an_experiment_makes_the_single_tours_on_every_small_board_and_on_larger_ones() {
    let small = (1..=64).flat_map(|rows| (1..=64 / rows).map(move |cols| (rows, cols)));
    for (rows, cols) in small.chain([(5, 13), (2, 33), (1, 65), (3, 4096), (90, 90)]) {
        for strategy in WALKERS {
            check_against_single_tours(Knight::new(Board::new(rows, cols).unwrap(), strategy, None).unwrap());
        }
    }
}

#[test]
fn an_experiment_keeps_to_a_given_start() {
    for size in ["3x4", "3x21", "7x9", "9x7", "10"] {
        for strategy in WALKERS {
            check_against_single_tours(Knight::new(size.parse().unwrap(), strategy, Some(Square::new(1, 2))).unwrap());
        }
    }
}

/// The snapshot holds the figures of release 1.
#[test]
fn a_seed_always_gives_the_same_figures() {
    let mut record = String::new();
    for size in ["2x9", "4", "5", "6", "3x21", "21x3", "4x16", "7x9", "9", "10", "3x100", "30"] {
        for strategy in WALKERS {
            let knight = Knight::new(size.parse().unwrap(), strategy, None).unwrap();
            let mut experiment = Experiment::new(knight, 7, 1000);
            let moves: u32 = lengths(&mut experiment).iter().sum();
            writeln!(record, "{size} {strategy:?}: {moves} moves, {} complete", experiment.complete()).unwrap();
        }
    }
    insta::assert_snapshot!(record);
}
