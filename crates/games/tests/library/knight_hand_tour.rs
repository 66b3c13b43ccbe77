use arcade_games::Rng;
use arcade_games::knight::{Board, HandTour, MoveError, Outlook, Square};

fn free(side: u16) -> HandTour {
    HandTour::free(Board::new(side, side).unwrap()).unwrap()
}

fn completions(tour: &mut HandTour) -> u32 {
    let mut count = u32::from(tour.is_complete());
    for square in tour.legal_moves().collect::<Vec<_>>() {
        tour.play(square).unwrap();
        count += completions(tour);
        tour.undo();
    }
    count
}

fn finishes(mut tour: HandTour, rest: &[Square]) -> bool {
    rest.iter().all(|&square| tour.play(square).is_ok()) && tour.is_complete()
}

#[test]
fn the_rules_give_the_known_number_of_tours_from_a_corner() {
    let mut tour = free(5);
    tour.play(Square::new(0, 0)).unwrap();
    assert_eq!(completions(&mut tour), 304);
}

#[test]
fn the_outlook_is_never_wrong() {
    let (mut rng, mut answers) = (Rng::new(1), [0; 2]);
    for attempt in 0..400 {
        let mut tour = if attempt % 2 == 0 { free(5) } else { HandTour::level(1 + rng.below(10) as u8).unwrap() };
        // Following a solution for a while, then straying, reaches positions on both sides of the line.
        let Outlook::Yes(solution) = tour.outlook() else { panic!("a fresh board has a tour") };
        for &square in solution.iter().take(3 + rng.below(12) as usize) {
            tour.play(square).unwrap();
        }
        loop {
            let is_possible = completions(&mut tour.clone()) > 0;
            match tour.outlook() {
                Outlook::Yes(rest) => assert!(finishes(tour.clone(), &rest)),
                Outlook::No => assert!(!is_possible, "{tour:?}"),
                Outlook::NotKnown => panic!("small boards are always settled"),
            }
            assert!(tour.cut_off().is_empty() || !is_possible);
            answers[usize::from(is_possible)] += 1;
            let moves: Vec<_> = tour.legal_moves().collect();
            let Some(&next) = moves.get(rng.below(moves.len() as u32) as usize) else { break };
            tour.play(next).unwrap();
        }
    }
    assert!(answers.iter().all(|&count| count > 500), "{answers:?}");
}

#[test]
fn the_outlook_settles_every_start_of_every_free_board() {
    for board in (5..=12).flat_map(|rows| (rows..=12).map(move |cols| Board::new(rows, cols).unwrap())) {
        for start in board.squares() {
            let mut tour = HandTour::free(board).unwrap();
            tour.play(start).unwrap();
            match tour.outlook() {
                Outlook::Yes(rest) => assert!(finishes(tour, &rest)),
                outlook => {
                    assert!(outlook == Outlook::No && board.area() % 2 == 1 && !start.is_dark(), "{board} {start:?}")
                }
            }
        }
    }
}

#[test]
fn moves_are_checked_undone_and_redone() {
    assert!(
        HandTour::free(Board::new(4, 8).unwrap()).is_none() && HandTour::free(Board::new(5, 13).unwrap()).is_none()
    );
    let mut tour = free(5);
    for (row, col) in [(1, 2), (3, 3), (2, 1), (0, 2)] {
        tour.play(Square::new(row, col)).unwrap();
    }
    assert_eq!(tour.cut_off(), [Square::new(0, 0)]);
    assert_eq!(tour.play(Square::new(2, 1)), Err(MoveError::Visited));
    assert_eq!(tour.play(Square::new(0, 3)), Err(MoveError::NotAJump));
    assert_eq!(tour.play(Square::new(5, 0)), Err(MoveError::NotOnBoard));
    let before = tour.clone();
    assert!(tour.undo() && tour.cut_off().is_empty() && tour.redo() && !tour.redo());
    assert_eq!(tour, before);
    assert!(!HandTour::level(1).unwrap().undo(), "the ladder's start is fixed");
}

#[test]
fn the_ladder_grows_has_tours_and_never_changes() {
    assert!(HandTour::level(0).is_none() && HandTour::level(31).is_none());
    let ladder: Vec<_> = (1..=HandTour::LEVELS).map(|level| HandTour::level(level).unwrap()).collect();
    assert!(ladder.is_sorted_by(|lower, higher| lower.size() < higher.size()));
    assert_eq!((ladder[0].size(), ladder[29].size()), (8, 64));
    let mut drawings = String::new();
    for tour in ladder {
        assert!(matches!(tour.outlook(), Outlook::Yes(rest) if finishes(tour.clone(), &rest)));
        for square in tour.board().squares() {
            drawings.push(if tour.path() == [square] {
                'N'
            } else if tour.contains(square) {
                '#'
            } else {
                '.'
            });
            if square.col() + 1 == tour.board().cols() {
                drawings.push('\n');
            }
        }
        drawings.push('\n');
    }
    insta::assert_snapshot!(drawings);
}
