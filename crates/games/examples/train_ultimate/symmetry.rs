//! The eight ways to turn and mirror a position, none of which changes its value.

use std::sync::LazyLock;

use crate::engine::grid;
use crate::engine::position::Position;

pub const COUNT: usize = 8;

/// What each symmetry makes of each set of squares.
static TURNED_SETS: LazyLock<[[u16; 512]; COUNT]> = LazyLock::new(|| {
    std::array::from_fn(|symmetry| {
        std::array::from_fn(|set| grid::squares(set as u16).map(|square| 1 << turn_square(square, symmetry)).sum())
    })
});

pub fn turn(position: &Position, symmetry: usize) -> Position {
    let turn_set = |set: u16| TURNED_SETS[symmetry][usize::from(set)];
    let marks = position.marks.map(|boards| {
        let mut turned = [0; 9];
        for (board, squares) in boards.into_iter().enumerate() {
            turned[turn_square(board, symmetry)] = turn_set(squares);
        }
        turned
    });
    let mut turned = Position::with_marks(marks, position.mover());
    turned.allowed = turn_set(position.allowed);
    turned
}

/// The three bits of a symmetry say whether to mirror the rows, mirror the columns, and swap the two.
fn turn_square(square: usize, symmetry: usize) -> usize {
    let row = if symmetry & 1 == 0 { square / 3 } else { 2 - square / 3 };
    let col = if symmetry & 2 == 0 { square % 3 } else { 2 - square % 3 };
    if symmetry & 4 == 0 { 3 * row + col } else { 3 * col + row }
}
