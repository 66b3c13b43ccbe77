use arcade_games::Rng;
use arcade_games::knight::{Board, HandTour, NoTour, Outlook};

/// Tries every route, with none of the library's pruning.
fn can_finish(tour: &mut HandTour) -> bool {
    if tour.is_complete() || tour.path().is_empty() {
        return true;
    }
    let moves: Vec<_> = tour.legal_moves().collect();
    moves.into_iter().any(|square| {
        tour.play(square).unwrap();
        let finishes = can_finish(tour);
        tour.undo();
        finishes
    })
}

#[test]
fn a_rewind_ends_on_the_last_position_that_can_be_finished() {
    let mut rng = Rng::new(1);
    let mut rewound = 0;
    for _ in 0..200 {
        let mut tour = HandTour::level(1 + rng.below(8) as u8).unwrap();
        let Outlook::Yes(solution) = tour.outlook() else { panic!("a fresh board has a tour") };
        for &square in solution.iter().take(rng.below(12) as usize) {
            tour.play(square).unwrap();
        }
        for _ in 0..rng.below(12) {
            let moves: Vec<_> = tour.legal_moves().collect();
            if let Some(&square) = moves.get(rng.below(moves.len() as u32) as usize) {
                tour.play(square).unwrap();
            }
        }

        let rewind = tour.last_good_move();
        assert!(rewind.is_shortest());
        for _ in 0..rewind.undos() {
            assert!(!can_finish(&mut tour), "{tour:?}");
            assert!(tour.undo());
        }
        assert!(can_finish(&mut tour), "{tour:?}");
        rewound += u32::from(rewind.undos() > 0);
    }
    assert!((40..160).contains(&rewound), "{rewound}");
}

#[test]
fn a_start_with_no_tour_says_why_and_is_rewound() {
    for size in ["5x5", "5x6", "7x9"] {
        let board: Board = size.parse().unwrap();
        for start in board.squares() {
            let mut tour = HandTour::free(board).unwrap();
            assert_eq!((tour.why_start_fails(), tour.last_good_move().undos()), (None, 0));
            tour.play(start).unwrap();
            let expected =
                if tour.outlook() == Outlook::No { (Some(NoTour::WrongColour(board)), 1) } else { (None, 0) };
            assert_eq!((tour.why_start_fails(), tour.last_good_move().undos()), expected);
        }
    }
    for level in 1..=HandTour::LEVELS {
        assert_eq!(HandTour::level(level).unwrap().why_start_fails(), None);
    }
}
