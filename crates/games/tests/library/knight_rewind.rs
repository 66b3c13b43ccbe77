use arcade_games::Rng;
use arcade_games::knight::{Board, NoTour, Outlook, Puzzle};

/// Tries every route, with none of the library's pruning.
fn can_finish(puzzle: &mut Puzzle) -> bool {
    if puzzle.is_complete() || puzzle.path().is_empty() {
        return true;
    }
    let moves: Vec<_> = puzzle.legal_moves().collect();
    moves.into_iter().any(|square| {
        puzzle.play(square).unwrap();
        let finishes = can_finish(puzzle);
        puzzle.undo();
        finishes
    })
}

#[test]
fn a_rewind_ends_on_the_last_position_that_can_be_finished() {
    let mut rng = Rng::new(1);
    let mut rewound = 0;
    for _ in 0..200 {
        let mut puzzle = Puzzle::level(1 + rng.below(8) as u8).unwrap();
        let Outlook::Yes(solution) = puzzle.outlook() else { panic!("a fresh puzzle has a tour") };
        for &square in solution.iter().take(rng.below(12) as usize) {
            puzzle.play(square).unwrap();
        }
        for _ in 0..rng.below(12) {
            let moves: Vec<_> = puzzle.legal_moves().collect();
            if let Some(&square) = moves.get(rng.below(moves.len() as u32) as usize) {
                puzzle.play(square).unwrap();
            }
        }

        let rewind = puzzle.last_good_move();
        assert!(rewind.is_shortest());
        for _ in 0..rewind.undos() {
            assert!(!can_finish(&mut puzzle), "{puzzle:?}");
            assert!(puzzle.undo());
        }
        assert!(can_finish(&mut puzzle), "{puzzle:?}");
        rewound += u32::from(rewind.undos() > 0);
    }
    assert!((40..160).contains(&rewound), "{rewound}");
}

#[test]
fn a_start_with_no_tour_says_why_and_is_rewound() {
    for size in ["5x5", "5x6", "7x9"] {
        let board: Board = size.parse().unwrap();
        for start in board.squares() {
            let mut puzzle = Puzzle::free(board).unwrap();
            assert_eq!((puzzle.why_start_fails(), puzzle.last_good_move().undos()), (None, 0));
            puzzle.play(start).unwrap();
            let expected =
                if puzzle.outlook() == Outlook::No { (Some(NoTour::WrongColour(board)), 1) } else { (None, 0) };
            assert_eq!((puzzle.why_start_fails(), puzzle.last_good_move().undos()), expected);
        }
    }
    for level in 1..=Puzzle::LEVELS {
        assert_eq!(Puzzle::level(level).unwrap().why_start_fails(), None);
    }
}
