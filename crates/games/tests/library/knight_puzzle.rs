use arcade_games::Rng;
use arcade_games::knight::{Board, MoveError, Outlook, Puzzle, Square};

fn free(side: u16) -> Puzzle {
    Puzzle::free(Board::new(side, side).unwrap()).unwrap()
}

fn completions(puzzle: &mut Puzzle) -> u32 {
    let mut count = u32::from(puzzle.is_complete());
    for square in puzzle.legal_moves().collect::<Vec<_>>() {
        puzzle.play(square).unwrap();
        count += completions(puzzle);
        puzzle.undo();
    }
    count
}

fn finishes(mut puzzle: Puzzle, rest: &[Square]) -> bool {
    rest.iter().all(|&square| puzzle.play(square).is_ok()) && puzzle.is_complete()
}

#[test]
fn the_rules_give_the_known_number_of_tours_from_a_corner() {
    let mut puzzle = free(5);
    puzzle.play(Square::new(0, 0)).unwrap();
    assert_eq!(completions(&mut puzzle), 304);
}

#[test]
fn the_outlook_is_never_wrong() {
    let (mut rng, mut answers) = (Rng::new(1), [0; 2]);
    for attempt in 0..400 {
        let mut puzzle = if attempt % 2 == 0 { free(5) } else { Puzzle::level(1 + rng.below(10) as u8).unwrap() };
        // Following a solution for a while, then straying, reaches positions on both sides of the line.
        let Outlook::Yes(solution) = puzzle.outlook() else { panic!("a fresh puzzle has a tour") };
        solution.iter().take(3 + rng.below(12) as usize).for_each(|&square| puzzle.play(square).unwrap());
        loop {
            let is_possible = completions(&mut puzzle.clone()) > 0;
            match puzzle.outlook() {
                Outlook::Yes(rest) => assert!(finishes(puzzle.clone(), &rest)),
                Outlook::No => assert!(!is_possible, "{puzzle:?}"),
                Outlook::NotKnown => panic!("small boards are always settled"),
            }
            assert!(puzzle.cut_off().is_empty() || !is_possible);
            answers[usize::from(is_possible)] += 1;
            let moves: Vec<_> = puzzle.legal_moves().collect();
            let Some(&next) = moves.get(rng.below(moves.len() as u32) as usize) else { break };
            puzzle.play(next).unwrap();
        }
    }
    assert!(answers.iter().all(|&count| count > 500), "{answers:?}");
}

#[test]
fn the_outlook_settles_every_start_of_every_free_board() {
    for board in (5..=12).flat_map(|rows| (rows..=12).map(move |cols| Board::new(rows, cols).unwrap())) {
        for start in board.squares() {
            let mut puzzle = Puzzle::free(board).unwrap();
            puzzle.play(start).unwrap();
            match puzzle.outlook() {
                Outlook::Yes(rest) => assert!(finishes(puzzle, &rest)),
                outlook => {
                    assert!(outlook == Outlook::No && board.area() % 2 == 1 && !start.is_dark(), "{board} {start:?}")
                }
            }
        }
    }
}

#[test]
fn moves_are_checked_undone_and_redone() {
    assert!(Puzzle::free(Board::new(4, 8).unwrap()).is_none() && Puzzle::free(Board::new(5, 13).unwrap()).is_none());
    let mut puzzle = free(5);
    for (row, col) in [(1, 2), (3, 3), (2, 1), (0, 2)] {
        puzzle.play(Square::new(row, col)).unwrap();
    }
    assert_eq!(puzzle.cut_off(), [Square::new(0, 0)]);
    assert_eq!(puzzle.play(Square::new(2, 1)), Err(MoveError::Visited));
    assert_eq!(puzzle.play(Square::new(0, 3)), Err(MoveError::NotAJump));
    assert_eq!(puzzle.play(Square::new(5, 0)), Err(MoveError::NotOnBoard));
    let before = puzzle.clone();
    assert!(puzzle.undo() && puzzle.cut_off().is_empty() && puzzle.redo() && !puzzle.redo());
    assert_eq!(puzzle, before);
    assert!(!Puzzle::level(1).unwrap().undo(), "the ladder's start is fixed");
}

#[test]
fn the_ladder_grows_has_tours_and_never_changes() {
    assert!(Puzzle::level(0).is_none() && Puzzle::level(31).is_none());
    let ladder: Vec<_> = (1..=Puzzle::LEVELS).map(|level| Puzzle::level(level).unwrap()).collect();
    assert!(ladder.is_sorted_by(|lower, higher| lower.size() < higher.size()));
    assert_eq!((ladder[0].size(), ladder[29].size()), (8, 64));
    let mut drawings = String::new();
    for puzzle in ladder {
        assert!(matches!(puzzle.outlook(), Outlook::Yes(rest) if finishes(puzzle.clone(), &rest)));
        for square in puzzle.board().squares() {
            drawings.push(if puzzle.path() == [square] {
                'N'
            } else if puzzle.contains(square) {
                '#'
            } else {
                '.'
            });
            drawings.extend((square.col() + 1 == puzzle.board().cols()).then_some('\n'));
        }
        drawings.push('\n');
    }
    insta::assert_snapshot!(drawings);
}
