use crate::knight::{Board, Square};

/// The three shapes of board, each with its own blocks and its own way to join them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Family {
    /// Both sides are 5 or more. Each child is a closed tour, opened at a corner.
    Wide,
    /// Three wide. Each child is an open path over 3×4.
    Three,
    /// Four wide. Each child is one of the two rings of six squares that cover 4×3.
    Four,
}

impl Family {
    pub(super) fn of(board: Board) -> Self {
        match board.sides().0 {
            3 => Self::Three,
            4 => Self::Four,
            _ => Self::Wide,
        }
    }
}

/// Which way a child lies from its parent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Heading {
    Up,
    Down,
    Left,
    Right,
}

impl Heading {
    pub(super) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(super) fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// Where a child is joined to its parent: on which edge, and at which end of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Seam {
    pub heading: Heading,
    pub is_mirrored: bool,
}

impl Seam {
    pub(super) fn new(heading: Heading, is_mirrored: bool) -> Self {
        Self { heading, is_mirrored }
    }

    /// The move that the parent has to make. Each end is a jump from the same one of `child_ends`.
    pub(super) fn parent_link(self, family: Family, parent: Board) -> [Square; 2] {
        let link = match family {
            Family::Wide => [(1, 1), (3, 0)],
            Family::Three | Family::Four => [(0, 1), (2, 0)],
        };
        link.map(|spot| self.locate(parent, self.heading, spot))
    }

    /// Where the child's path has to begin and end.
    pub(super) fn child_ends(self, family: Family, child: Board) -> [Square; 2] {
        let ends = match family {
            Family::Wide => [(0, 0), (2, 1)],
            Family::Three => [(1, 0), (0, 0)],
            Family::Four => [(1, 0), (3, 1)],
        };
        ends.map(|spot| self.locate(child, self.heading.opposite(), spot))
    }

    /// The square that is `along` an edge of a block and `inward` from it.
    fn locate(self, block: Board, edge: Heading, (along, inward): (u16, u16)) -> Square {
        let edge_length = if edge.is_vertical() { block.cols } else { block.rows };
        let along = if self.is_mirrored { edge_length - 1 - along } else { along };
        match edge {
            Heading::Up => Square::new(inward, along),
            Heading::Down => Square::new(block.rows - 1 - inward, along),
            Heading::Left => Square::new(along, inward),
            Heading::Right => Square::new(along, block.cols - 1 - inward),
        }
    }
}
