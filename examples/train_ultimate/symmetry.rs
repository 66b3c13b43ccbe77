//! The eight ways to turn and mirror a position, none of which changes its value.

use std::sync::LazyLock;

use crate::engine::grid;
use crate::engine::position::Position;

/// What each symmetry makes of each set of squares.
static TURNED_SETS: LazyLock<[[u16; 512]; 8]> = LazyLock::new(|| {
    std::array::from_fn(|symmetry| {
        std::array::from_fn(|set| grid::squares(set as u16).map(|square| 1 << turn_square(square, symmetry)).sum())
    })
});

pub fn turn(position: &Position, symmetry: usize) -> Position {
    let turn_set = |set: u16| TURNED_SETS[symmetry][usize::from(set)];
    let mut turned = *position;
    for board in 0..9 {
        for side in 0..2 {
            turned.marks[side][turn_square(board, symmetry)] = turn_set(position.marks[side][board]);
        }
    }
    turned.won = position.won.map(turn_set);
    turned.open = turn_set(position.open);
    turned.allowed = turn_set(position.allowed);
    turned
}

fn turn_square(square: usize, symmetry: usize) -> usize {
    let row = if symmetry & 1 == 0 { square / 3 } else { 2 - square / 3 };
    let col = if symmetry & 2 == 0 { square % 3 } else { 2 - square % 3 };
    if symmetry & 4 == 0 { 3 * row + col } else { 3 * col + row }
}
