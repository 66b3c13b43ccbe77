use std::collections::HashSet;
use std::num::NonZeroUsize;

use arcade_games::knight::{Board, BoardError, Experiment, Knight, Square, Strategy};

const WALKERS: [Strategy; 3] = [Strategy::Random, Strategy::Smart, Strategy::Warnsdorff];

fn knight(size: &str, strategy: Strategy) -> Knight {
    Knight::new(size.parse().unwrap(), strategy, None).unwrap()
}

fn lengths(experiment: &mut Experiment) -> Vec<u32> {
    std::iter::from_fn(|| experiment.advance().map(<[u32]>::to_vec)).flatten().collect()
}

#[test]
fn the_knights_have_the_known_distributions() {
    let known = [(33.57, 10.03, 0.0), (58.63, 3.02, 0.0756), (62.90, 0.81, 0.9792)];
    for (strategy, (mean, deviation, full)) in WALKERS.into_iter().zip(known) {
        let mut experiment = Experiment::new(knight("8", strategy), 1, 1_000_000);
        let lengths = lengths(&mut experiment);
        let spread =
            (lengths.iter().map(|&moves| (f64::from(moves) - experiment.average()).powi(2)).sum::<f64>() / 1e6).sqrt();
        assert!(
            (experiment.average() - mean).abs() < 0.005 + deviation / 250.0,
            "{strategy:?}: {}",
            experiment.average()
        );
        assert!((spread - deviation).abs() < 0.04, "{strategy:?}: {spread}");
        assert!((experiment.complete() as f64 / 1e6 - full).abs() < 0.001, "{strategy:?}: {}", experiment.complete());
    }
}

#[test]
fn each_move_takes_a_lowest_count_and_a_tour_ends_only_when_stuck() {
    for (size, strategy) in
        ["8", "5x9", "3x30", "1", "2x2"].into_iter().flat_map(|size| WALKERS.map(|strategy| (size, strategy)))
    {
        for index in 0..200 {
            let tour = knight(size, strategy).tour(3, index);
            let mut visited = HashSet::new();
            for (step, &square) in tour.squares().iter().enumerate() {
                assert!(visited.insert(square));
                let candidates = strategy.candidates(tour.board(), square, |next| !visited.contains(&next));
                match candidates.iter().map(|&(_, count)| count).min() {
                    Some(lowest) => assert!(candidates.contains(&(tour.squares()[step + 1], lowest))),
                    None => assert_eq!(step, tour.moves()),
                }
            }
        }
    }
}

#[test]
fn an_experiment_is_the_sum_of_its_single_tours_on_the_fast_path_too() {
    for (size, strategy) in ["8", "6x7"].into_iter().flat_map(|size| WALKERS.map(|strategy| (size, strategy))) {
        let knight = knight(size, strategy);
        let (board, tours) = (knight.board(), (0..5_003).map(|index| knight.tour(9, index)).collect::<Vec<_>>());
        let mut experiment =
            Experiment::new(knight, 9, 5_003).with_threads(NonZeroUsize::new(3).unwrap()).with_census();
        assert!(lengths(&mut experiment).into_iter().eq(tours.iter().map(|tour| tour.moves() as u32)));
        assert_eq!(experiment.longest_tour().as_ref(), tours.iter().rev().max_by_key(|tour| tour.moves()));

        let [mut by_length, mut visits, mut stuck] = [0; 3].map(|_| vec![0; board.area()]);
        for tour in &tours {
            by_length[tour.moves()] += 1;
            for &square in tour.squares().iter() {
                visits[board.index(square)] += 1;
            }
            stuck[board.index(tour.squares()[tour.moves()])] += u64::from(!tour.is_complete());
        }
        let census = experiment.census().unwrap();
        assert_eq!([census.by_length(), census.visits(), census.stuck()], [&by_length, &visits, &stuck]);
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let run = |threads| {
        let mut experiment = Experiment::new(knight("8", Strategy::Random), 5, 700_001)
            .with_threads(NonZeroUsize::new(threads).unwrap());
        (lengths(&mut experiment), experiment.longest_tour(), experiment.average())
    };
    assert!(run(1) == run(2) && run(1) == run(7));
}

#[test]
fn a_seed_always_gives_the_same_tours() {
    let strategies = [Strategy::Random, Strategy::Smart, Strategy::Warnsdorff, Strategy::Perfect];
    let names = |knight: Knight| {
        knight.tour(7, 0).squares().iter().map(|&square| knight.board().name(square) + " ").collect::<String>()
    };
    let mut tours = strategies.map(|strategy| names(knight("8", strategy))).to_vec();
    tours.extend(["3x15", "4x11", "13x7"].map(|size| names(knight(size, Strategy::Perfect))));
    insta::assert_snapshot!(tours.iter().map(|tour| tour.trim()).collect::<Vec<_>>().join("\n"));
}

#[test]
fn boards_and_squares_are_read_as_people_type_them() {
    for text in ["8", "8x8", "8X8", "8×8", " 8 x 8 "] {
        assert_eq!(text.parse(), Ok(Board::CHESS));
    }
    for text in ["0", "4097", "8x0", "99999999999999999999"] {
        assert_eq!(text.parse::<Board>(), Err(BoardError::Side));
    }
    for text in ["", "x", "8x", "-8", "8x8x8", "eight"] {
        assert_eq!(text.parse::<Board>(), Err(BoardError::NotABoard));
    }
    for text in ["e4", " E4 ", "5,5", "5 , 5"] {
        assert_eq!(Board::CHESS.parse_square(text), Ok(Square::new(4, 4)));
    }
    for text in ["i1", "a9", "a0", "0,1", "9,1"] {
        assert_eq!(Board::CHESS.parse_square(text), Err(BoardError::Outside(Board::CHESS)));
    }
    for text in ["", "e", "4", "é4", "1,2,3"] {
        assert_eq!(Board::CHESS.parse_square(text), Err(BoardError::NotASquare));
    }
    for board in [Board::new(30, 26).unwrap(), Board::new(3, 27).unwrap()] {
        assert!(board.squares().all(|square| board.parse_square(&board.name(square)) == Ok(square)));
    }
}
