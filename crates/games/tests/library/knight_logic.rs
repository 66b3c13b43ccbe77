//! What makes a logic puzzle fair, checked by slow code that shares nothing with the generator.

use std::collections::{BTreeMap, BTreeSet};

use arcade_games::Rng;
use arcade_games::knight::logic::{Direction, Grade, Grid, NumberPuzzle, PuzzleId, Reason};
use arcade_games::knight::{Board, Square};

type Numbers = BTreeMap<u8, Square>;

/// Some puzzles of every size and grade.
fn puzzles(each: u64) -> Vec<NumberPuzzle> {
    let mut puzzles = Vec::new();
    for board in (5..=8).flat_map(|rows| (5..=8).map(move |cols| Board::new(rows, cols).unwrap())) {
        for &grade in Grade::ALL {
            puzzles.extend((0..each).map(|seed| NumberPuzzle::new(PuzzleId::draw(board, grade, seed).unwrap())));
        }
    }
    puzzles
}

/// A jump covers at most two rows, two columns, and three of both together.
fn is_within(from: Square, to: Square, jumps: u8) -> bool {
    let (rows, cols) = (from.row().abs_diff(to.row()), from.col().abs_diff(to.col()));
    match u16::from(jumps) {
        1 => from.is_jump_from(to),
        jumps => rows.max(cols) <= 2 * jumps && rows + cols <= 3 * jumps,
    }
}

/// Counts the tours through `numbers` by trying every route. Short gaps go first, to fail early.
fn count_answers(board: Board, numbers: &mut Numbers) -> u32 {
    let gaps =
        numbers.iter().zip(numbers.iter().skip(1)).map(|((&low, &from), (&high, &to))| (high - low, low, from, to));
    let Some((jumps, low, from, to)) = gaps.filter(|gap| gap.0 > 1).min() else { return 1 };
    let mut count = 0;
    for square in board.jumps(from) {
        if is_within(square, to, jumps - 1) && !numbers.values().any(|&taken| taken == square) {
            numbers.insert(low + 1, square);
            count += count_answers(board, numbers);
            numbers.remove(&(low + 1));
        }
    }
    count
}

#[test]
fn the_count_of_answers_finds_the_known_tours_from_a_corner() {
    let (board, corner) = (Board::new(5, 5).unwrap(), Square::new(0, 0));
    let ends = board.squares().filter(|&end| end != corner && end.is_dark());
    let counts = ends.map(|end| count_answers(board, &mut Numbers::from([(1, corner), (25, end)])));
    assert_eq!(counts.sum::<u32>(), 304);
}

/// The empty squares on which a walk of `jumps` jumps over empty squares can end.
fn walk_ends(board: Board, empty: &BTreeSet<Square>, from: Square, jumps: u8) -> BTreeSet<Square> {
    let mut ends = BTreeSet::from([from]);
    for _ in 0..jumps {
        ends = ends.iter().flat_map(|&end| board.jumps(end)).filter(|square| empty.contains(square)).collect();
    }
    ends
}

/// Every number that the step which `grade` adds can place now, straight from its definition.
fn steps(board: Board, numbers: &Numbers, grade: Grade) -> Vec<(u8, Square)> {
    let empty: BTreeSet<Square> = board.squares().filter(|square| !numbers.values().any(|at| at == square)).collect();
    let mut options = Vec::new();
    for number in (1..=board.area() as u8).filter(|number| !numbers.contains_key(number)) {
        let mut squares = empty.clone();
        for (&end, &from) in [numbers.range(..number).next_back().unwrap(), numbers.range(number..).next().unwrap()] {
            if grade != Grade::Easy || end.abs_diff(number) == 1 {
                squares = &squares & &walk_ends(board, &empty, from, end.abs_diff(number));
            }
        }
        options.extend(squares.into_iter().map(|square| (number, square)));
    }
    let is_alone = |&(number, square): &(u8, Square)| match grade {
        Grade::Hard => options.iter().filter(|option| option.1 == square).count() == 1,
        _ => options.iter().filter(|option| option.0 == number).count() == 1,
    };
    options.iter().copied().filter(is_alone).collect()
}

#[test]
fn a_puzzle_shows_its_ends_and_has_exactly_one_answer() {
    for puzzle in puzzles(3) {
        let (board, solution) = (puzzle.board(), puzzle.solution());
        assert!(solution.iter().copied().collect::<BTreeSet<_>>().into_iter().eq(board.squares()));
        assert_eq!(solution.len(), board.area());
        assert!(solution.windows(2).all(|pair| pair[0].is_jump_from(pair[1])));
        assert!(puzzle.clues().all(|(number, square)| solution[usize::from(number) - 1] == square));
        assert!(puzzle.is_clue(1) && puzzle.is_clue(puzzle.last_number()));
        assert_eq!(count_answers(board, &mut puzzle.clues().collect()), 1, "{}", puzzle.id());
    }
}

#[test]
fn a_puzzle_is_finished_by_the_steps_of_its_grade_and_no_lower() {
    for puzzle in puzzles(3) {
        let board = puzzle.board();
        let mut numbers: Numbers = puzzle.clues().collect();
        let mut hardest = Grade::Easy;
        while numbers.len() < board.area() {
            let mut by_grade = Grade::ALL.iter().map(|&grade| (grade, steps(board, &numbers, grade)));
            let (grade, found) = by_grade.find(|(_, found)| !found.is_empty()).expect("no guess is needed");
            hardest = hardest.max(grade);
            numbers.extend(found);
        }
        assert_eq!(hardest, puzzle.grade(), "{}", puzzle.id());
        assert!(numbers.values().eq(puzzle.solution()));
    }
}

#[test]
fn hints_give_the_simplest_step_from_any_right_numbers_to_the_end() {
    let mut rng = Rng::new(1);
    for puzzle in puzzles(2) {
        let board = puzzle.board();
        let percent_known = rng.below(4) * rng.below(15);
        let answers = (1..).zip(puzzle.solution().iter().copied());
        let known = answers.filter(|&(number, _)| !puzzle.is_clue(number) && rng.below(100) < percent_known);
        let mut grid = Grid::restore(puzzle.clone(), known).unwrap();
        while let Some(hint) = grid.hint() {
            let grade = match hint.reason() {
                Reason::JumpFromBoth | Reason::OnlyJump { .. } => Grade::Easy,
                Reason::OnlySquare { .. } => Grade::Medium,
                Reason::OnlyNumber { .. } => Grade::Hard,
                mistake => panic!("{mistake:?} among right numbers"),
            };
            assert!(grade <= puzzle.grade());
            let numbers: Numbers = puzzle.clues().chain(grid.entries()).collect();
            assert!(steps(board, &numbers, grade).contains(&(hint.number(), hint.square())), "{hint}");
            for &simpler in Grade::ALL.iter().filter(|&&other| other < grade) {
                assert_eq!(steps(board, &numbers, simpler), []);
            }
            grid.write(hint.number(), hint.square()).unwrap();
        }
        assert!(grid.is_solved());
    }
}

#[test]
fn hints_clear_every_mistake_first_and_then_solve() {
    let mut rng = Rng::new(2);
    for puzzle in puzzles(5) {
        let mut grid = Grid::new(puzzle.clone());
        let squares: Vec<Square> = puzzle.board().squares().collect();
        for _ in 0..rng.below(200) {
            let square = squares[rng.below(squares.len() as u32) as usize];
            let before = grid.clone();
            if grid.write(rng.below(66) as u8, square).is_err() {
                assert_eq!(grid, before);
            }
        }
        assert_eq!(Grid::restore(puzzle.clone(), grid.entries()).as_ref(), Ok(&grid));

        let is_wrong = |(number, square): (u8, Square)| puzzle.solution()[usize::from(number) - 1] != square;
        while let Some(hint) = grid.hint() {
            assert!(!grid.is_solved());
            assert_eq!(hint.is_mistake(), grid.entries().any(is_wrong));
            assert_eq!(hint.is_mistake(), is_wrong((hint.number(), hint.square())));
            if hint.is_mistake() {
                assert_eq!(grid.erase(hint.square()), Ok(hint.number()));
            } else {
                grid.write(hint.number(), hint.square()).unwrap();
            }
        }
        assert!(grid.is_solved());
    }
}

/// Goes on from 1 to the square with the fewest ways out among those that fit the clues.
fn warnsdorff_solves(puzzle: &NumberPuzzle, counts_clues: bool, rng: &mut Rng) -> bool {
    let mut grid = Grid::new(puzzle.clone());
    for number in (2..puzzle.last_number()).filter(|&number| !puzzle.is_clue(number)) {
        let is_way_out = |&square: &Square| grid.number_at(square).is_none_or(|clue| counts_clues && clue > number);
        let mut choices = grid.in_reach(number - 1, Direction::Forward);
        choices.retain(|&square| grid.square_of(number + 1).is_none_or(|next| next.is_jump_from(square)));
        let ways_out = |square| puzzle.board().jumps(square).filter(is_way_out).count();
        let Some(square) = choices.into_iter().min_by_key(|&square| (ways_out(square), rng.below(1000))) else {
            return false;
        };
        grid.write(number, square).unwrap();
    }
    grid.is_solved()
}

#[test]
fn warnsdorffs_rule_is_no_short_cut() {
    let mut rng = Rng::new(3);
    let puzzles = puzzles(10);
    assert!(!puzzles.iter().any(|puzzle| warnsdorff_solves(puzzle, true, &mut rng)));
    let solved = puzzles.iter().filter(|puzzle| warnsdorff_solves(puzzle, false, &mut rng)).count();
    assert!(solved * 50 < puzzles.len(), "{solved} of {}", puzzles.len());
}

/// A search by widening rings, which shares nothing with the library's.
fn fewest_jumps(grid: &Grid, from: Square, to: Square) -> Option<u8> {
    let board = grid.puzzle().board();
    let mut seen = BTreeSet::from([from]);
    let mut ring = vec![from];
    for jumps in 1.. {
        ring = ring.iter().flat_map(|&square| board.jumps(square)).filter(|&square| seen.insert(square)).collect();
        if ring.contains(&to) {
            return Some(jumps);
        }
        ring.retain(|&square| grid.number_at(square).is_none());
        if ring.is_empty() {
            break;
        }
    }
    None
}

#[test]
fn jumps_are_counted_over_empty_squares() {
    for puzzle in puzzles(1).into_iter().step_by(5) {
        let (board, grid) = (puzzle.board(), Grid::new(puzzle));
        for from in board.squares() {
            for to in board.squares() {
                assert_eq!(grid.jumps_between(from, to), fewest_jumps(&grid, from, to));
            }
            assert_eq!(grid.jumps_between(from, Square::new(900, 0)), None);
        }
    }
}

/// What the screen shows of a reason has to be enough to leave one answer.
#[test]
fn every_reason_can_be_checked_by_the_squares_ruled_out_and_by_counting_jumps() {
    for puzzle in puzzles(3) {
        let (board, mut grid) = (puzzle.board(), Grid::new(puzzle));
        while let Some(hint) = grid.hint() {
            let (number, answer) = (hint.number(), hint.square());
            let at = |number| grid.square_of(number).unwrap();
            let empty: BTreeSet<Square> = board.squares().filter(|&square| grid.number_at(square).is_none()).collect();
            let is_walled_in = |square| board.jumps(square).all(|next| !empty.contains(&next));
            let ruled_out: BTreeSet<Square> = hint.ruled_out().iter().copied().collect();
            let left_of = |tempting: BTreeSet<Square>| Vec::from_iter(&tempting - &ruled_out);
            match hint.reason() {
                Reason::OnlyJump { from } => {
                    assert!(ruled_out.is_disjoint(&empty));
                    assert_eq!(left_of(board.jumps(at(from)).collect()), [answer]);
                }
                Reason::JumpFromBoth => {
                    let [below, above] = [number - 1, number + 1].map(|end| walk_ends(board, &empty, at(end), 1));
                    assert_eq!(ruled_out, &below ^ &above);
                    assert_eq!(left_of(&below | &above), [answer]);
                }
                Reason::OnlySquare { before, after } => {
                    let (near, far) = if number - before <= after - number { (before, after) } else { (after, before) };
                    assert_eq!(left_of(walk_ends(board, &empty, at(near), near.abs_diff(number))), [answer]);
                    for &square in &ruled_out {
                        let is_too_far = grid.jumps_between(at(far), square).is_none_or(|n| n > far.abs_diff(number));
                        assert!(is_too_far || is_walled_in(square), "{hint}");
                    }
                }
                Reason::OnlyNumber { .. } if is_walled_in(answer) => {}
                Reason::OnlyNumber { before, .. } => {
                    let written: Vec<u8> = (1..=64).filter(|&number| grid.square_of(number).is_some()).collect();
                    for gap in written.windows(2).filter(|gap| gap[1] - gap[0] > 1) {
                        let [back, on] = [gap[0], gap[1]].map(|end| grid.jumps_between(answer, at(end)));
                        if gap[0] == before {
                            assert_eq!((back, on), (Some(number - gap[0]), Some(gap[1] - number)), "{hint}");
                        } else {
                            assert!(back.zip(on).is_none_or(|(back, on)| back + on > gap[1] - gap[0]), "{hint}");
                        }
                    }
                }
                mistake => panic!("{mistake:?} among right numbers"),
            }
            grid.write(number, answer).unwrap();
        }
    }
}
