//! A full tour of any board that has one, in time linear in its area.
//!
//! The board is cut into small blocks, each covered by a path found by search. The blocks form a
//! comb-shaped tree around the one that holds the start. A parent's path is forced to make a
//! certain move beside each child; the tour leaves that move out and runs through the child
//! instead.

mod block;
mod cuts;
mod seam;

use std::sync::Arc;

use super::{Board, Square};
use block::{Block, Design};
use cuts::Cuts;
use seam::{Family, Heading, Seam};

/// The tour from `start`, which the existence rule must allow. It is closed wherever it can be.
pub(super) fn tour(board: Board, start: Square) -> Vec<Square> {
    let family = Family::of(board);
    let mut builder = Builder {
        family,
        rows: Cuts::new(family, board.rows, start.row),
        cols: Cuts::new(family, board.cols, start.col),
        latest: None,
        squares: Vec::with_capacity(board.area()),
    };
    builder.add_root(start, board.check_closed_tour().is_ok());
    builder.squares
}

/// Whether a path covers a small board, settled by exhaustive search and remembered.
pub(super) fn has_path(board: Board, from: Square, to: Option<Square>) -> bool {
    Design { family: Family::Wide, board, from, to, exits: [None; 4] }.solve().is_some()
}

/// A block's place in the cuts: its row and column of blocks.
type Place = (usize, usize);

struct Builder {
    family: Family,
    rows: Cuts,
    cols: Cuts,
    /// Neighbours are mostly alike, so this spares nearly all look-ups in the shared cache.
    latest: Option<(Design, Arc<Block>)>,
    squares: Vec<Square>,
}

impl Builder {
    fn add_root(&mut self, start: Square, is_closed: bool) {
        let place = (self.rows.root(), self.cols.root());
        let (origin, board) = self.bounds(place);
        let start = Square::new(start.row - origin.row, start.col - origin.col);
        let exits = Heading::ALL.map(|heading| {
            self.beyond(place, heading)?;
            // A start has only one move, so forced moves keep clear of it where they can.
            let usual_link = Seam::new(heading, false).parent_link(self.family, board);
            let is_mirrored = usual_link.contains(&start);
            Some(Seam::new(heading, is_mirrored))
        });
        // A round trip is a path from the corner to one of its two moves: the one that is no seam's.
        let home = if board.cols == 3 { Square::new(2, 1) } else { Square::new(1, 2) };
        let (from, to) = if is_closed { (Square::new(0, 0), Some(home)) } else { (start, None) };
        let exits = if self.family == Family::Four { both_seams(exits) } else { exits };
        let design = Design { family: self.family, board, from, to, exits };
        let block = self.block(design).starting_at(start, &design);
        self.add_block(&block, place, false);
    }

    fn add_child(&mut self, place: Place, entry: Seam, backwards: bool) {
        let (_, board) = self.bounds(place);
        // Each half of a four-wide extension holds the link that the other half needs next.
        let is_mirrored = self.family == Family::Four && !entry.is_mirrored;
        let exits = Heading::ALL.map(|heading| {
            let is_onward = heading == entry.heading || (entry.heading.is_vertical() && !heading.is_vertical());
            let has_child = is_onward && self.beyond(place, heading).is_some();
            has_child.then(|| Seam::new(heading, is_mirrored))
        });
        let [from, to] = entry.child_ends(self.family, board);
        let block = self.block(Design { family: self.family, board, from, to: Some(to), exits });
        self.add_block(&block, place, backwards);
    }

    /// Copies a block's path into the tour, with each child spliced in on the way.
    fn add_block(&mut self, block: &Block, place: Place, backwards: bool) {
        let (origin, _) = self.bounds(place);
        let course = block.course(backwards);
        let mut copied = 0;
        for splice in &course.splices {
            self.copy(&course.path[copied..splice.at], origin);
            copied = splice.at;
            let child = self.beyond(place, splice.seam.heading).expect("a seam has a block beyond it");
            self.add_child(child, splice.seam, splice.backwards);
        }
        self.copy(&course.path[copied..], origin);
    }

    fn copy(&mut self, path: &[Square], origin: Square) {
        self.squares.extend(path.iter().map(|square| Square::new(origin.row + square.row, origin.col + square.col)));
    }

    fn block(&mut self, design: Design) -> Arc<Block> {
        if let Some((latest, block)) = &self.latest
            && *latest == design
        {
            return Arc::clone(block);
        }
        let block = design.solve().expect("the tests solve every design that can arise");
        self.latest = Some((design, Arc::clone(&block)));
        block
    }

    fn bounds(&self, (row, col): Place) -> (Square, Board) {
        let (top, rows) = self.rows.piece(row);
        let (left, cols) = self.cols.piece(col);
        (Square::new(top, left), Board { rows, cols })
    }

    fn beyond(&self, (row, col): Place, heading: Heading) -> Option<Place> {
        let place = match heading {
            Heading::Up => (row.checked_sub(1)?, col),
            Heading::Down => (row + 1, col),
            Heading::Left => (row, col.checked_sub(1)?),
            Heading::Right => (row, col + 1),
        };
        (place.0 < self.rows.count() && place.1 < self.cols.count()).then_some(place)
    }
}

/// A four-wide extension falls into two halves, so the core needs a seam for each.
fn both_seams(exits: [Option<Seam>; 4]) -> [Option<Seam>; 4] {
    let mut seams = [None; 4];
    for (index, exit) in exits.into_iter().flatten().enumerate() {
        seams[2 * index] = Some(Seam::new(exit.heading, false));
        seams[2 * index + 1] = Some(Seam::new(exit.heading, true));
    }
    seams
}

#[cfg(test)]
mod tests;
