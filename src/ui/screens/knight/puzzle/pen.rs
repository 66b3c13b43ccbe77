//! Where the player is on the board, and which number they would write.

use arcade::knight::Square;
use arcade::knight::logic::{Direction, Grid};

use crate::ui::kit::keys::Step;

#[derive(Debug, Clone, Copy)]
pub struct Pen {
    pub cursor: Square,
    /// The written number to jump from.
    pub from: u8,
    pub direction: Direction,
    /// A number that was typed or clicked, to be written anywhere.
    pub typed: Option<u8>,
}

fn opposite(direction: Direction) -> Direction {
    if direction == Direction::Forward { Direction::Back } else { Direction::Forward }
}

impl Pen {
    /// It begins at the first gap.
    pub fn new(grid: &Grid) -> Self {
        let mut pen = Self { cursor: Square::new(0, 0), from: 1, direction: Direction::Forward, typed: None };
        pen.settle(grid);
        pen.go_to_origin(grid);
        pen
    }

    /// The number that is about to be written.
    pub fn number(&self, grid: &Grid) -> Option<u8> {
        self.typed.or(grid.next_number(self.from, self.direction))
    }

    /// The squares to mark for the number that is about to be written.
    pub fn in_reach(&self, grid: &Grid) -> Vec<Square> {
        match self.typed {
            Some(_) => Vec::new(),
            None => grid.in_reach(self.from, self.direction),
        }
    }

    pub fn move_cursor(&mut self, step: Step, grid: &Grid) {
        let row = self.cursor.row().saturating_add_signed(step.down);
        let moved = Square::new(row, self.cursor.col().saturating_add_signed(step.right));
        if grid.puzzle().board().contains(moved) {
            self.cursor = moved;
        }
    }

    /// A digit that cannot continue the number begins a new one.
    pub fn type_digit(&mut self, digit: u8, grid: &Grid) {
        let longer = self.typed.filter(|&first| first < 10).map(|first| first * 10 + digit);
        let number = longer.filter(|&number| number <= grid.puzzle().last_number()).unwrap_or(digit);
        self.typed = (number > 0).then_some(number);
    }

    /// Takes up a written number, or turns round if it is the present one. Returns whether there is
    /// a number missing beside it.
    pub fn pick(&mut self, number: u8, grid: &Grid) -> bool {
        let wanted = if number == self.from { opposite(self.direction) } else { Direction::Forward };
        self.typed = None;
        self.face(number, wanted, grid)
    }

    fn face(&mut self, from: u8, wanted: Direction, grid: &Grid) -> bool {
        let open = [wanted, opposite(wanted)].into_iter().find(|&way| grid.next_number(from, way).is_some());
        if let Some(direction) = open {
            self.from = from;
            self.direction = direction;
        }
        open.is_some()
    }

    /// Goes on from a number that has come, or back to one that has gone.
    pub fn follow_change(&mut self, before: &Grid, grid: &Grid) {
        let numbers = 1..=grid.puzzle().last_number();
        let changed: Vec<u8> = numbers.filter(|&number| before.square_of(number) != grid.square_of(number)).collect();
        match changed[..] {
            [] => {}
            [number] if grid.square_of(number).is_none() => self.aim_at(number, grid),
            [number] => {
                self.from = number;
                self.settle(grid);
                self.go_to_origin(grid);
            }
            _ => *self = Self::new(grid),
        }
    }

    /// Gets ready to write a missing number: by a jump if a neighbour is written, and else anywhere.
    pub fn take_up(&mut self, number: u8, grid: &Grid) {
        self.aim_at(number, grid);
        if self.number(grid) == Some(number) {
            self.go_to_origin(grid);
        } else {
            self.typed = Some(number);
        }
    }

    /// Faces a missing number from a neighbour, if one is written.
    fn aim_at(&mut self, number: u8, grid: &Grid) {
        let mut ends = [(number - 1, Direction::Forward), (number + 1, Direction::Back)];
        if self.direction == Direction::Back {
            ends.reverse();
        }
        if let Some((from, direction)) = ends.into_iter().find(|&(from, _)| grid.square_of(from).is_some()) {
            self.from = from;
            self.direction = direction;
        }
        self.settle(grid);
    }

    /// Where there is nothing to write from the present number, moves on to the next gap.
    fn settle(&mut self, grid: &Grid) {
        self.typed = None;
        if self.face(self.from, self.direction, grid) {
            return;
        }
        let ends = gap_ends(grid);
        if let Some(&(from, direction)) = ends.iter().find(|&&(from, _)| from > self.from).or(ends.first()) {
            self.from = from;
            self.direction = direction;
        }
    }

    /// Takes up the next end of a gap, or with -1 the one before.
    pub fn turn_to_gap(&mut self, steps: isize, grid: &Grid) {
        let ends = gap_ends(grid);
        let Some(place) = ends.iter().position(|&end| end == (self.from, self.direction)) else { return };
        let turned = (place as isize + steps).rem_euclid(ends.len() as isize);
        let (from, direction) = ends[turned as usize];
        self.from = from;
        self.direction = direction;
        self.typed = None;
        self.go_to_origin(grid);
    }

    pub fn go_to_origin(&mut self, grid: &Grid) {
        self.cursor = grid.square_of(self.from).unwrap_or(self.cursor);
    }
}

/// Every number and direction from which there is a jump to make, from the lowest.
fn gap_ends(grid: &Grid) -> Vec<(u8, Direction)> {
    let numbers = 1..=grid.puzzle().last_number();
    let ends = numbers.flat_map(|number| [(number, Direction::Back), (number, Direction::Forward)]);
    ends.filter(|&(number, direction)| grid.next_number(number, direction).is_some()).collect()
}
