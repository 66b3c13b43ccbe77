//! Where the player is on the board, and which number they would write.

use arcade::knight::Square;
use arcade::knight::logic::{Direction, Grid};

/// A written number, and the missing one that a jump from it would write.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GapEnd {
    pub from: u8,
    pub direction: Direction,
    pub next: u8,
}

/// From the lowest.
fn gap_ends(grid: &Grid) -> Vec<GapEnd> {
    let mut ends = Vec::new();
    for from in 1..=grid.puzzle().last_number() {
        for direction in [Direction::Back, Direction::Forward] {
            if let Some(next) = grid.next_number(from, direction) {
                ends.push(GapEnd { from, direction, next });
            }
        }
    }
    ends
}

#[derive(Debug, Clone, Copy)]
pub struct Pen {
    pub cursor: Square,
    pub end: GapEnd,
    /// A number that was typed or clicked, to be written anywhere.
    pub typed: Option<u8>,
}

impl Pen {
    /// It begins at the first gap.
    pub fn new(grid: &Grid) -> Self {
        let end = GapEnd { from: 1, direction: Direction::Forward, next: 2 };
        let mut pen = Self { cursor: Square::new(0, 0), end, typed: None };
        pen.go_on_from(1, grid);
        pen
    }

    /// The number that is about to be written.
    pub fn number(&self) -> u8 {
        self.typed.unwrap_or(self.end.next)
    }

    /// The squares to mark for that number.
    pub fn in_reach(&self, grid: &Grid) -> Vec<Square> {
        if self.typed.is_some() { Vec::new() } else { grid.in_reach(self.end.from, self.end.direction) }
    }

    /// A digit that cannot continue the number begins a new one.
    pub fn type_digit(&mut self, digit: u8, grid: &Grid) {
        let longer = self.typed.filter(|&first| first < 10).map(|first| first * 10 + digit);
        let number = longer.filter(|&number| number <= grid.puzzle().last_number()).unwrap_or(digit);
        self.typed = (number > 0).then_some(number);
    }

    /// Counts up from a written number, or turns round if it is the present one. Returns whether there is
    /// a number missing beside it.
    pub fn pick(&mut self, number: u8, grid: &Grid) -> bool {
        self.typed = None;
        let other_end = gap_ends(grid).into_iter().rfind(|&end| end.from == number && end != self.end);
        self.end = other_end.unwrap_or(self.end);
        self.end.from == number
    }

    /// Goes on from a number that has come, or back to one that has gone.
    pub fn follow_change(&mut self, before: &Grid, grid: &Grid) {
        let numbers = 1..=grid.puzzle().last_number();
        let changed: Vec<u8> = numbers.filter(|&number| before.square_of(number) != grid.square_of(number)).collect();
        match changed[..] {
            [] => {}
            [number] if grid.square_of(number).is_some() => self.go_on_from(number, grid),
            [number] => {
                self.go_on_from(self.end.from, grid);
                self.take_up(number, grid);
                self.typed = None;
            }
            _ => *self = Self::new(grid),
        }
    }

    /// Gets ready to write a missing number: by a jump if a neighbour is written, and else anywhere.
    pub fn take_up(&mut self, number: u8, grid: &Grid) {
        let ends = gap_ends(grid).into_iter().filter(|end| end.next == number);
        match ends.min_by_key(|end| end.direction != self.end.direction) {
            Some(end) => self.go_to(end, grid),
            None => self.typed = Some(number),
        }
    }

    /// Keeps its direction if it can. Where nothing is missing beside `number`, it moves on to the next gap.
    fn go_on_from(&mut self, number: u8, grid: &Grid) {
        let distance = |end: &GapEnd| (end.from < number, end.from, end.direction != self.end.direction);
        if let Some(end) = gap_ends(grid).into_iter().min_by_key(distance) {
            self.go_to(end, grid);
        }
    }

    /// Takes up the next number that a jump can write, or with -1 the one before.
    pub fn turn_to_gap(&mut self, steps: isize, grid: &Grid) {
        let mut ends = gap_ends(grid);
        ends.dedup_by_key(|end| end.next);
        let Some(place) = ends.iter().position(|end| end.next == self.end.next) else { return };
        let turned = (place as isize + steps).rem_euclid(ends.len() as isize);
        self.go_to(ends[turned as usize], grid);
    }

    fn go_to(&mut self, end: GapEnd, grid: &Grid) {
        self.end = end;
        self.typed = None;
        self.cursor = grid.square_of(end.from).expect("a gap ends at a written number");
    }
}
