use std::collections::HashSet;

use arcade_games::knight::{Board, Knight, Square, Strategy};

type Spot = (i32, i32);

fn is_jump(a: Spot, b: Spot) -> bool {
    ((a.0 - b.0) * (a.1 - b.1)).abs() == 2
}

fn spot(square: &Square) -> Spot {
    (square.row().into(), square.col().into())
}

/// Checks a tour with none of the library's own geometry.
fn validate(knight: Knight, start: Option<Square>, is_closed: bool) {
    let (rows, cols) = (i32::from(knight.board().rows()), i32::from(knight.board().cols()));
    let path: Vec<Spot> = knight.tour(1, 0).squares().iter().map(spot).collect();
    let mut seen = vec![false; (rows * cols) as usize];
    assert_eq!(path.len(), seen.len(), "{knight:?}");
    for &(row, col) in &path {
        assert!(
            row < rows && col < cols && !std::mem::replace(&mut seen[(row * cols + col) as usize], true),
            "{knight:?}"
        );
    }
    assert!(path.windows(2).all(|step| is_jump(step[0], step[1])), "{knight:?}");
    assert!(start.is_none_or(|start| spot(&start) == path[0]), "{knight:?}");
    assert!(!is_closed || is_jump(path[0], path[path.len() - 1]), "{knight:?}");
}

fn known_open(rows: u16, cols: u16, row: u16, col: u16) -> bool {
    if rows > cols {
        return known_open(cols, rows, col, row);
    }
    let is_even = (row + col).is_multiple_of(2);
    match (rows, cols) {
        (1, 1) => true,
        (1 | 2, _) | (3, 3 | 5 | 6) | (4, 4) => false,
        (3, 4) => col == 0 || col == 3,
        (3, 7) => is_even && (row, col) != (1, 3),
        (3, 8) => (row, col) != (1, 2) && (row, col) != (1, 5),
        (4, _) => row == 0 || row == 3,
        _ => is_even || rows.is_multiple_of(2) || cols.is_multiple_of(2),
    }
}

fn known_closed(rows: u16, cols: u16) -> bool {
    let sides = (rows.min(cols), rows.max(cols));
    (rows.is_multiple_of(2) || cols.is_multiple_of(2)) && !matches!(sides, (1 | 2 | 4, _) | (3, 4 | 6 | 8))
}

fn boards(longest: u16) -> impl Iterator<Item = Board> {
    (1..=longest).flat_map(move |rows| (1..=longest).map(move |cols| Board::new(rows, cols).unwrap()))
}

#[test]
fn every_start_of_every_board_to_16_has_a_valid_tour_or_a_known_reason() {
    for board in boards(16) {
        let (rows, cols) = (board.rows(), board.cols());
        for start in board.squares() {
            let (open, closed) =
                (Knight::new(board, Strategy::Perfect, Some(start)), Knight::closed(board, Some(start)));
            assert_eq!(open.is_ok(), known_open(rows, cols, start.row(), start.col()), "{board} {start:?}");
            assert_eq!(closed.is_ok(), known_closed(rows, cols), "{board}");
            if let Ok(knight) = open {
                validate(knight, Some(start), false);
            }
            if let Ok(knight) = closed {
                validate(knight, Some(start), true);
            }
        }
    }
}

/// The last squares of all full paths from `at`, by brute force over sets of visited squares.
fn ends(jumps: &[Vec<usize>], at: usize, visited: u32, seen: &mut HashSet<(usize, u32)>, found: &mut Vec<usize>) {
    if visited.count_ones() as usize == jumps.len() {
        found.push(at);
    } else if seen.insert((at, visited)) {
        for &next in jumps[at].iter().filter(|&&next| visited >> next & 1 == 0) {
            ends(jumps, next, visited | 1 << next, seen, found);
        }
    }
}

#[test]
fn the_existence_rule_agrees_with_exhaustive_search_on_small_boards() {
    compare_with_search(boards(10).filter(|board| board.area() <= 21));
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_existence_rule_agrees_with_exhaustive_search() {
    compare_with_search(boards(10).filter(|board| board.area() <= 25 || (board.rows() == 3 && board.area() <= 30)));
}

fn compare_with_search(boards: impl Iterator<Item = Board>) {
    for board in boards {
        let spots: Vec<Spot> = board.squares().map(|square| spot(&square)).collect();
        let jumps: Vec<Vec<usize>> =
            spots.iter().map(|&from| (0..spots.len()).filter(|&to| is_jump(from, spots[to])).collect()).collect();
        for (at, start) in board.squares().enumerate() {
            let mut found = Vec::new();
            ends(&jumps, at, 1 << at, &mut HashSet::new(), &mut found);
            assert_eq!(
                Knight::new(board, Strategy::Perfect, Some(start)).is_ok(),
                !found.is_empty(),
                "{board} {start:?}"
            );
            assert_eq!(
                Knight::closed(board, Some(start)).is_ok(),
                found.iter().any(|end| jumps[at].contains(end)),
                "{board}"
            );
        }
    }
}

#[test]
fn the_largest_boards_and_longest_strips_have_valid_tours() {
    for size in ["4096", "999", "3x4096", "4095x3", "4x4096", "4096x4", "5x4095", "1001x1000"] {
        let board: Board = size.parse().unwrap();
        validate(Knight::new(board, Strategy::Perfect, None).unwrap(), None, known_closed(board.rows(), board.cols()));
    }
}

#[test]
fn without_a_start_every_start_that_works_is_drawn() {
    let board = Board::new(3, 7).unwrap();
    let knight = Knight::new(board, Strategy::Perfect, None).unwrap();
    let drawn: HashSet<_> = (0..300).map(|index| knight.tour(1, index).squares()[0]).collect();
    assert_eq!(drawn, board.squares().filter(|start| known_open(3, 7, start.row(), start.col())).collect());
}

#[test]
fn every_refusal_gives_its_reason() {
    let open = [("1x5", "a1"), ("2x9", "a1"), ("3", "a1"), ("4", "a1"), ("5", "1,2"), ("3x8", "2,3"), ("9x4", "2,2")]
        .map(|(size, start)| {
            let board: Board = size.parse().unwrap();
            Knight::new(board, Strategy::Perfect, board.parse_square(start).ok())
        });
    let closed = ["5", "4x9", "3x8"].map(|size| Knight::closed(size.parse().unwrap(), None));
    let reasons: Vec<_> = open.into_iter().chain(closed).map(|refused| refused.unwrap_err().to_string()).collect();
    insta::assert_snapshot!(reasons.join("\n"));
}
