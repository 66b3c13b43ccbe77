//! Naming and filling in a logic puzzle.

use std::collections::HashSet;
use std::fmt::Write;
use std::mem::discriminant;

use arcade_games::knight::logic::{Direction, Grade, Grid, NumberPuzzle, PuzzleError, PuzzleId, WriteError};
use arcade_games::knight::{Board, Square};
use serde_json::json;

const ID: &str = "66M-4K7-Q25";

fn sample() -> NumberPuzzle {
    NumberPuzzle::new(ID.parse().unwrap())
}

fn pinned_form(puzzle: &NumberPuzzle, has_solution: bool) -> String {
    let place = |square: Square| (square.row() + 1, square.col() + 1);
    let clues: Vec<_> = puzzle.clues().map(|(number, square)| (number, place(square).0, place(square).1)).collect();
    let mut form = format!(
        r#"{{"id":"{}","rows":{},"cols":{},"grade":"{}","clues":{}"#,
        puzzle.id(),
        puzzle.board().rows(),
        puzzle.board().cols(),
        puzzle.grade(),
        json!(clues)
    );
    if has_solution {
        let solution: Vec<_> = puzzle.solution().iter().copied().map(place).collect();
        write!(form, r#","solution":{}"#, json!(solution)).unwrap();
    }
    form + "}\n"
}

/// Players share IDs and store solved days. If this fails, mend the code and never the snapshot.
#[test]
fn ids_and_dates_always_give_the_same_puzzles() {
    let mut record = String::new();
    let mut dates: Vec<_> = (25..=31).map(|day| (2027, 1, day)).collect();
    dates.extend([(1, 1, 1), (2028, 2, 29), (9999, 12, 31)]);
    for (year, month, day) in dates {
        let puzzle = NumberPuzzle::new(PuzzleId::daily(year, month, day).unwrap());
        write!(record, "{year:04}-{month:02}-{day:02} {}", pinned_form(&puzzle, false)).unwrap();
    }
    for board in (5..=8).flat_map(|rows| (5..=8).map(move |cols| Board::new(rows, cols).unwrap())) {
        for &grade in Grade::ALL {
            let ids: Vec<_> = (0..10).map(|seed| PuzzleId::draw(board, grade, seed).unwrap()).collect();
            let json: String = ids.iter().map(|&id| pinned_form(&NumberPuzzle::new(id), true)).collect();
            let digest = json.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(1_000_003).wrapping_add(byte.into()));
            writeln!(record, "{} and nine more: {digest:016x}", ids[0]).unwrap();
        }
    }
    insta::assert_snapshot!(record);
}

#[test]
fn every_day_has_its_own_puzzle_and_the_week_grows() {
    let week = ["5×5 easy", "6×6 easy", "6×6 medium", "6×7 medium", "7×7 medium", "7×7 hard", "7×7 hard"];
    let mut ids = HashSet::new();
    // 1 January 2001 was a Monday, and the calendar repeats after 400 years of 146,097 days.
    for year in 2001..=2400 {
        for month in 0..=13 {
            for id in (0..=32).filter_map(|day| PuzzleId::daily(year, month, day).ok()) {
                assert_eq!(format!("{} {}", id.board(), id.grade()), week[ids.len() % 7]);
                assert!(ids.insert(id));
            }
        }
    }
    assert_eq!(ids.len(), 146_097);
    assert_eq!(PuzzleId::daily(2100, 2, 29), Err(PuzzleError::NoSuchDay));
    assert_eq!(PuzzleId::daily(2027, 4, 31), Err(PuzzleError::NoSuchDay));
    assert_eq!(PuzzleId::daily(0, 1, 1), Err(PuzzleError::Year));
    assert_eq!(PuzzleId::daily(10_000, 1, 1), Err(PuzzleError::Year));
}

#[test]
fn an_id_is_read_as_people_type_it() {
    for text in [ID, "66m4k7q25", " 66m 4k7 q25\r\n", "66M–4K7—Q25", "6-6-m-4k7q2s"] {
        assert_eq!(text.parse::<PuzzleId>().unwrap().to_string(), ID);
    }
    for seed in 0..500 {
        let id = PuzzleId::draw(Board::new(5, 8).unwrap(), Grade::ALL[seed as usize % 3], seed).unwrap();
        let look_alike = id.to_string().replace('0', "O").replace('1', "l").replace('V', "u");
        assert_eq!(look_alike.parse(), Ok(id));
    }
    assert_eq!(" Hard ".parse(), Ok(Grade::Hard));
}

#[test]
fn a_wrong_id_size_or_grade_is_refused_with_the_reason() {
    for (text, error) in [
        ("", PuzzleError::IdLength(0)),
        ("66M-4K7-Q255", PuzzleError::IdLength(10)),
        ("66M-4K7-Q2é", PuzzleError::IdCharacter('é')),
        ("69M-4K7-Q25", PuzzleError::IdSize),
        ("66X-4K7-Q25", PuzzleError::IdGrade),
        ("66M-4K7-Q26", PuzzleError::IdMistyped),
    ] {
        assert_eq!(text.parse::<PuzzleId>(), Err(error));
    }
    for size in ["4x8", "5x9", "4096"] {
        let board = size.parse().unwrap();
        assert_eq!(PuzzleId::draw(board, Grade::Easy, 1), Err(PuzzleError::Size(board)));
    }
    assert_eq!("master".parse::<Grade>(), Err(PuzzleError::NotAGrade));
}

#[test]
fn one_slip_in_an_id_never_opens_another_puzzle() {
    for seed in 0..30 {
        let id = PuzzleId::draw(Board::new(6, 7).unwrap(), Grade::Hard, seed).unwrap();
        let right: Vec<char> = id.to_string().replace('-', "").chars().collect();
        let is_other = |typed: &[char]| String::from_iter(typed).parse().is_ok_and(|read: PuzzleId| read != id);
        for place in 0..right.len() {
            for slip in ('0'..='9').chain('A'..='Z') {
                let mut typed = right.clone();
                typed[place] = slip;
                assert!(!is_other(&typed), "{typed:?}");
            }
            for other in 0..place {
                let mut typed = right.clone();
                typed.swap(place, other);
                assert!(!is_other(&typed), "{typed:?}");
            }
        }
    }
}

#[test]
fn jumps_alone_solve_a_puzzle_from_either_end() {
    let puzzle = sample();
    let forward: Vec<_> = (2..=36).map(|number| (number - 1, Direction::Forward, number)).collect();
    let back: Vec<_> = (1..=35).rev().map(|number| (number + 1, Direction::Back, number)).collect();
    for jumps in [forward, back] {
        let mut grid = Grid::new(puzzle.clone());
        for (from, direction, number) in jumps {
            if puzzle.is_clue(number) {
                assert_eq!((grid.next_number(from, direction), grid.in_reach(from, direction)), (None, vec![]));
            } else {
                assert!(!grid.is_solved());
                assert_eq!(grid.next_number(from, direction), Some(number));
                let (square, in_reach) = (puzzle.solution()[usize::from(number) - 1], grid.in_reach(from, direction));
                let is_reachable =
                    |near: &Square| near.is_jump_from(grid.square_of(from).unwrap()) && grid.number_at(*near).is_none();
                assert!(in_reach.contains(&square) && in_reach.iter().all(is_reachable));
                grid.write(number, square).unwrap();
            }
        }
        assert!(grid.is_solved() && grid.missing().next().is_none());
    }
}

#[test]
fn writing_and_erasing_are_checked() {
    let puzzle = sample();
    let mut grid = Grid::new(puzzle.clone());
    let first = puzzle.solution()[0];
    let number = grid.missing().next().unwrap();
    let before = grid.square_of(number - 1).unwrap();
    let is_far = |&square: &Square| grid.number_at(square).is_none() && !square.is_jump_from(before);
    let far: Vec<Square> = puzzle.board().squares().filter(is_far).collect();

    for wrong in [0, 37, 255] {
        assert_eq!(grid.write(wrong, far[0]), Err(WriteError::NoSuchNumber { last: 36 }));
        assert_eq!(grid.in_reach(wrong, Direction::Forward), []);
    }
    assert_eq!(grid.write(number, Square::new(0, 6)), Err(WriteError::NotOnBoard));
    assert_eq!(grid.write(number, first), Err(WriteError::Taken(1)));
    assert_eq!(grid.write(1, far[0]), Err(WriteError::Clue(1)));
    assert_eq!(grid.erase(first), Err(WriteError::Clue(1)));
    assert_eq!(grid.erase(far[0]), Err(WriteError::Empty));
    assert_eq!(grid.erase(Square::new(900, 0)), Err(WriteError::NotOnBoard));

    grid.write(number, far[0]).unwrap();
    assert_eq!(grid.write(number, far[1]), Err(WriteError::AlreadyWritten(number)));
    assert!(grid.broken_links().contains(&(number - 1, number)));
    assert_eq!(grid.hint().unwrap().evidence(), [before]);
    assert_eq!(grid.erase(far[0]), Ok(number));
    assert_eq!(grid, Grid::new(puzzle));
}

#[test]
fn each_kind_of_hint_reads_as_a_sentence() {
    let puzzle = NumberPuzzle::new(PuzzleId::daily(2027, 1, 31).unwrap());
    let mut grid = Grid::new(puzzle.clone());
    let mut hints = Vec::new();
    let number = grid.missing().next().unwrap();
    for square in puzzle.board().squares() {
        hints.extend(Grid::restore(puzzle.clone(), [(number, square)]).ok().and_then(|tried| tried.hint()));
    }
    let mut record = String::new();
    while let Some(hint) = grid.hint() {
        grid.write(hint.number(), hint.square()).unwrap();
        hints.push(hint);
    }
    let mut kinds = HashSet::new();
    for hint in hints.iter().filter(|hint| kinds.insert(discriminant(&hint.reason()))) {
        let marked: Vec<_> = hint.evidence().iter().map(|&square| puzzle.board().name(square)).collect();
        writeln!(record, "{hint} {marked:?}").unwrap();
    }
    insta::assert_snapshot!(record);
}
