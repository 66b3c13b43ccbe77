use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::seam::{Family, Seam};
use crate::knight::search::Route;
use crate::knight::{Board, Square};

/// All that a block's path has to satisfy. Only finitely many designs arise, whatever the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Design {
    pub family: Family,
    pub board: Board,
    pub from: Square,
    pub to: Option<Square>,
    pub exits: [Option<Seam>; 4],
}

static SOLVED: LazyLock<Mutex<HashMap<Design, Option<Arc<Block>>>>> = LazyLock::new(Mutex::default);

impl Design {
    pub(super) fn solve(self) -> Option<Arc<Block>> {
        let mut solved = SOLVED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = solved.get(&self) {
            return known.clone();
        }
        let block = self.search().map(|path| Arc::new(Block::new(path, &self)));
        solved.insert(self, block.clone());
        block
    }

    fn links(&self) -> impl Iterator<Item = [Square; 2]> {
        self.exits.iter().flatten().map(|seam| seam.parent_link(self.family, self.board))
    }

    fn search(&self) -> Option<Vec<Square>> {
        let links: Vec<_> = self.links().collect();
        let path_over = |from: Square, to: Option<Square>, belongs: &dyn Fn(Square) -> bool| {
            let squares: Vec<_> = self.board.squares().filter(|&square| square != from && belongs(square)).collect();
            let rest = Route { board: self.board, squares: &squares, from, to, links: &links }.solve()?;
            Some([vec![from], rest].concat())
        };
        if self.family != Family::Four {
            return path_over(self.from, self.to, &|_| true);
        }

        // Four wide, the dark outer and light inner squares form one half of the board and the
        // rest the other. A tour crosses between the halves once, by a move along the inside.
        let half = |square: Square| self.board.is_outer(square) == square.is_dark();
        let in_first_half = |square| half(square) == half(self.from);
        if self.to.is_some() {
            return path_over(self.from, self.to, &in_first_half);
        }
        let crossings = self.board.squares().filter(|&square| in_first_half(square) && !self.board.is_outer(square));
        for crossing in crossings {
            let Some(first) = path_over(self.from, Some(crossing), &in_first_half) else { continue };
            for landing in self.board.jumps(crossing).filter(|&square| !in_first_half(square)) {
                if let Some(second) = path_over(landing, None, &|square| !in_first_half(square)) {
                    return Some([first, second].concat());
                }
            }
        }
        None
    }
}

/// A child, run through between two squares of its parent's path.
pub(super) struct Splice {
    /// How many of the parent's squares come before it.
    pub at: usize,
    pub seam: Seam,
    /// Whether the child is entered at its last square.
    pub backwards: bool,
}

/// A block's path in one direction, with its splices in order.
pub(super) struct Course {
    pub path: Vec<Square>,
    pub splices: Vec<Splice>,
}

impl Course {
    fn new(path: Vec<Square>, design: &Design) -> Self {
        let mut splices = Vec::new();
        for (at, step) in (1..).zip(path.windows(2)) {
            for &seam in design.exits.iter().flatten() {
                let [a, b] = seam.parent_link(design.family, design.board);
                if step == [a, b] || step == [b, a] {
                    splices.push(Splice { at, seam, backwards: step[0] == b });
                }
            }
        }
        Self { path, splices }
    }
}

/// A solved design, ready to be copied in either direction.
pub(super) struct Block {
    forwards: Course,
    backwards: Course,
}

impl Block {
    fn new(path: Vec<Square>, design: &Design) -> Self {
        let reversed = path.iter().rev().copied().collect();
        Self { forwards: Course::new(path, design), backwards: Course::new(reversed, design) }
    }

    pub(super) fn course(&self, backwards: bool) -> &Course {
        if backwards { &self.backwards } else { &self.forwards }
    }

    /// The same round trip begun at `start`. An open path has to begin there already.
    pub(super) fn starting_at(&self, start: Square, design: &Design) -> Self {
        let mut path = self.forwards.path.clone();
        let before = path.iter().take_while(|&&square| square != start).count();
        path.rotate_left(before);
        // The move back to the start is never made, so a seam there has to come first instead.
        let last = path[path.len() - 1];
        if design.links().any(|link| link == [start, last] || link == [last, start]) {
            path[1..].reverse();
        }
        Self::new(path, design)
    }
}
