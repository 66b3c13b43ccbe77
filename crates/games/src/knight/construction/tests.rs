use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::*;

/// A design depends on a side only through the root's length, the start within it, and which
/// lengths lie before and after it, last or not. One side of each such kind stands for all.
fn sides_of_every_kind(family: Family, shortest: u16) -> Vec<(u16, u16)> {
    let mut kinds = BTreeMap::new();
    for length in (shortest..=120).chain(Board::MAX_SIDE - 24..=Board::MAX_SIDE) {
        for start in 0..length {
            let cuts = Cuts::new(family, length, start);
            let (offset, core) = cuts.piece(cuts.root());
            let others: BTreeSet<_> = (0..cuts.count())
                .map(|index| (index.cmp(&cuts.root()), cuts.piece(index).1, index == 0 || index + 1 == cuts.count()))
                .collect();
            kinds.entry((core, start - offset, others)).or_insert((length, start));
        }
    }
    let sides: Vec<_> = kinds.into_values().collect();
    assert!(sides.iter().all(|&(length, _)| length < 80), "long sides bring no new kind");
    sides
}

fn check(rows: (u16, u16), cols: (u16, u16)) {
    let (board, start) = (Board::new(rows.0, cols.0).unwrap(), Square::new(rows.1, cols.1));
    if board.check_open_tour(Some(start)).is_err() {
        return;
    }
    let squares = tour(board, start);
    let mut unvisited = vec![true; board.area()];
    assert!(
        squares.iter().all(|&square| board.contains(square) && std::mem::take(&mut unvisited[board.index(square)]))
    );
    assert!(squares.windows(2).all(|step| step[0].is_jump_from(step[1])), "{board} from {start:?}");
    assert_eq!((squares[0], squares.len()), (start, board.area()), "{board}");
    assert!(board.check_closed_tour().is_err() || squares[board.area() - 1].is_jump_from(start), "{board}");
}

#[test]
fn every_kind_of_block_on_wide_boards_is_solved_and_joined() {
    let sides = sides_of_every_kind(Family::Wide, 5);
    for &rows in &sides {
        for &cols in sides.iter() {
            check(rows, cols);
        }
    }
}

#[test]
fn every_kind_of_block_on_strips_is_solved_and_joined() {
    for (family, width) in [(Family::Three, 3), (Family::Four, 4)] {
        for long in sides_of_every_kind(family, width) {
            for across in 0..width {
                check((width, across), long);
                check(long, (width, across));
            }
        }
    }
}

#[test]
fn pieces_have_only_the_lengths_that_the_construction_needs() {
    let mut lengths = HashSet::new();
    for length in 5..=Board::MAX_SIDE {
        for start in [0, 5, 6, length / 2, length - 1].into_iter().filter(|&start| start < length) {
            let cuts = Cuts::new(Family::Wide, length, start);
            lengths.extend((0..cuts.count()).filter(|&index| index != cuts.root()).map(|index| cuts.piece(index).1));
        }
    }
    assert_eq!(lengths, HashSet::from([6, 8, 10]));
}
