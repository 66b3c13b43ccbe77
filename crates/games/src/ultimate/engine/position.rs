//! The rules, unchecked. Sides are 0 for X and 1 for O; boards and squares count from 0.

use std::cmp::Ordering;

use super::grid;

/// One of the 81 squares: the board in the high four bits, and the square in the low four.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    #[inline]
    pub fn new(board: usize, square: usize) -> Self {
        Self((board * 16 + square) as u8)
    }

    #[inline]
    pub fn board(self) -> usize {
        usize::from(self.0 / 16)
    }

    #[inline]
    pub fn square(self) -> usize {
        usize::from(self.0 % 16)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// Each side's squares on each small board.
    pub marks: [[u16; 9]; 2],
    /// Each side's small boards.
    pub won: [u16; 2],
    /// The small boards that are neither won nor full.
    pub open: u16,
    /// The small boards that the mover may play in: none once the game is over.
    pub allowed: u16,
    /// The boards in which each side has two in a line and the third square empty.
    threatened: [u16; 2],
    o_to_move: bool,
}

impl Position {
    pub const START: Self = Self {
        marks: [[0; 9]; 2],
        won: [0; 2],
        open: grid::ALL,
        allowed: grid::ALL,
        threatened: [0; 2],
        o_to_move: false,
    };

    /// The position with these marks, in which `mover` has a free move.
    pub fn with_marks(marks: [[u16; 9]; 2], mover: usize) -> Self {
        let mut position = Self { marks, o_to_move: mover == 1, ..Self::START };
        for board in 0..9 {
            position.update_sets(board);
        }
        position.allowed = if position.has_winner() { 0 } else { position.open };
        position
    }

    #[inline]
    pub fn mover(&self) -> usize {
        usize::from(self.o_to_move)
    }

    /// The side that is not to move.
    #[inline]
    pub fn waiter(&self) -> usize {
        usize::from(!self.o_to_move)
    }

    #[inline]
    pub fn empty_squares(&self, board: usize) -> u16 {
        grid::ALL & !(self.marks[0][board] | self.marks[1][board])
    }

    pub fn moves_played(&self) -> u32 {
        self.marks.as_flattened().iter().map(|squares| squares.count_ones()).sum()
    }

    pub fn moves(self) -> impl Iterator<Item = Cell> {
        grid::squares(self.allowed)
            .flat_map(move |board| grid::squares(self.empty_squares(board)).map(move |square| Cell::new(board, square)))
    }

    #[inline(always)]
    pub fn play(&mut self, cell: Cell) {
        let mover = self.mover();
        self.marks[mover][cell.board()] |= 1 << cell.square();
        self.update_sets(cell.board());
        self.allowed = if self.has_winner() { 0 } else { self.boards_after(cell.square()) };
        self.o_to_move = !self.o_to_move;
    }

    #[inline]
    pub fn after(mut self, cell: Cell) -> Self {
        self.play(cell);
        self
    }

    /// The boards that a move on `square` allows the other side.
    #[inline]
    pub fn boards_after(&self, square: usize) -> u16 {
        if grid::contains(self.open, square) { 1 << square } else { self.open }
    }

    /// How the game ended for the side that moved last: `Greater` is a win.
    #[inline]
    pub fn result(&self) -> Option<Ordering> {
        if self.allowed != 0 {
            return None;
        }
        let last = self.won[self.waiter()];
        if grid::has_line(last) {
            return Some(Ordering::Greater);
        }
        Some(last.count_ones().cmp(&self.won[self.mover()].count_ones()))
    }

    /// The empty squares with which `side` would win `board`.
    #[inline]
    pub fn threats(&self, side: usize, board: usize) -> u16 {
        grid::completing(self.marks[side][board]) & self.empty_squares(board)
    }

    /// The small boards that the mover can win with this move.
    #[inline]
    pub fn winnable_boards(&self) -> u16 {
        self.threatened[self.mover()] & self.allowed
    }

    /// Whether the mover can make a line of boards with this move.
    #[inline]
    pub fn can_make_line(&self) -> bool {
        self.winnable_boards() & grid::completing(self.won[self.mover()]) != 0
    }

    #[inline]
    fn has_winner(&self) -> bool {
        grid::has_line(self.won[0]) | grid::has_line(self.won[1])
    }

    /// Brings the sets of boards up to date with the marks on `board`. It has no branch, since
    /// this is the search's innermost work and a processor could not predict one.
    #[inline(always)]
    fn update_sets(&mut self, board: usize) {
        let as_set = |is_member: bool| u16::from(is_member) << board;
        self.open &= !as_set(self.empty_squares(board) == 0);
        for side in 0..2 {
            self.won[side] |= as_set(grid::has_line(self.marks[side][board]));
            self.open &= !self.won[side];
            self.threatened[side] &= !as_set(true);
            self.threatened[side] |= as_set(self.threats(side, board) != 0);
        }
    }
}
