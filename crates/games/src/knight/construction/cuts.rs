use super::seam::Family;

/// One side of the board, cut into the sides of its blocks.
pub(super) struct Cuts {
    /// Where each piece begins, and then where the last one ends.
    edges: Vec<u16>,
    root: usize,
}

impl Cuts {
    /// Cuts a side of `length` so that one piece, the root, covers `start`.
    pub(super) fn new(family: Family, length: u16, start: u16) -> Self {
        let (offset, core) = root_piece(family, length, start);
        let mut edges = vec![0];
        cut_up_to(family, &mut edges, offset);
        let root = edges.len() - 1;
        edges.push(offset + core);
        cut_up_to(family, &mut edges, length);
        Self { edges, root }
    }

    pub(super) fn root(&self) -> usize {
        self.root
    }

    pub(super) fn count(&self) -> usize {
        self.edges.len() - 1
    }

    /// The offset and length of a piece.
    pub(super) fn piece(&self, index: usize) -> (u16, u16) {
        (self.edges[index], self.edges[index + 1] - self.edges[index])
    }
}

/// Adds pieces after the last of `edges` until they reach `end`.
fn cut_up_to(family: Family, edges: &mut Vec<u16>, end: u16) {
    let mut edge = edges[edges.len() - 1];
    while edge < end {
        edge += next_piece(family, end - edge);
        edges.push(edge);
    }
}

/// The offset and length of the piece that covers `start`, leaving rests that can be cut.
fn root_piece(family: Family, length: u16, start: u16) -> (u16, u16) {
    let (shortest, step) = match family {
        Family::Wide => (6, 2),
        Family::Three => (9, 4),
        Family::Four => (6, 3),
    };
    if length <= shortest {
        return (0, length);
    }
    // On a wide board the root takes the odd length, if there is one, at an even offset. So it
    // is the only block that can be odd by odd, and it has the colours of the whole board.
    let core = shortest + (length - shortest) % step;
    let offset = (start - start % step).min(length - core);
    if family != Family::Wide {
        return (offset, core);
    }
    let offset = if offset < shortest { 0 } else { offset };
    let rest = length - offset - core;
    (offset, if rest < shortest { core + rest } else { core })
}

fn next_piece(family: Family, rest: u16) -> u16 {
    match (family, rest) {
        (Family::Three, _) => 4,
        (Family::Four, _) => 3,
        (Family::Wide, 6 | 10) => rest,
        (Family::Wide, 12) => 6,
        (Family::Wide, _) => 8,
    }
}
