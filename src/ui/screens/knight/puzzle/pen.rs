//! Where the player is on the board, and which number they would write.

use arcade::knight::Square;
use arcade::knight::logic::Grid;

/// The keys of the squares in reach. The letters that are passed over have other work.
const LABELS: &str = "abcdefgrstvw";

/// A missing number, and the written one that it is counted from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Aim {
    pub from: u8,
    pub number: u8,
}

impl Aim {
    pub fn jumps(self) -> u8 {
        self.from.abs_diff(self.number)
    }

    /// The empty squares on which so many jumps can end.
    pub fn in_reach(self, grid: &Grid) -> Vec<Square> {
        let Some(origin) = grid.square_of(self.from) else { return Vec::new() };
        // Each jump changes colour, so a detour adds an even number of them.
        let fits = |fewest: u8| fewest <= self.jumps() && fewest % 2 == self.jumps() % 2;
        let empty = grid.puzzle().board().squares().filter(|&square| grid.number_at(square).is_none());
        empty.filter(|&square| grid.jumps_between(origin, square).is_some_and(fits)).collect()
    }
}

/// Each number that one jump can write, from the lowest.
fn gap_ends(grid: &Grid) -> Vec<Aim> {
    let mut ends = Vec::new();
    for number in grid.missing() {
        for from in [number - 1, number + 1] {
            if grid.square_of(from).is_some() {
                ends.push(Aim { from, number });
            }
        }
    }
    ends
}

#[derive(Debug, Clone, Copy)]
pub struct Pen {
    pub cursor: Square,
    pub aim: Aim,
    /// The number that the latest keys spell, if they were digits.
    pub typed: Option<u8>,
}

impl Pen {
    /// It begins at the first gap.
    pub fn new(grid: &Grid) -> Self {
        let mut pen = Self { cursor: Square::new(0, 0), aim: Aim { from: 1, number: 2 }, typed: None };
        pen.go_on_from(1, grid);
        pen
    }

    /// The squares in reach with their letters. Deep in a long gap there are too many, and then none has one.
    pub fn labels(&self, grid: &Grid) -> Vec<(char, Square)> {
        let squares = self.aim.in_reach(grid);
        if squares.len() > LABELS.len() { Vec::new() } else { LABELS.chars().zip(squares).collect() }
    }

    /// A digit that cannot continue what was `typed` begins a new number.
    pub fn type_digit(&mut self, typed: Option<u8>, digit: u8, grid: &Grid) {
        let longer = typed.filter(|&first| first < 10).map(|first| first * 10 + digit);
        let number = longer.filter(|&number| number <= grid.puzzle().last_number()).unwrap_or(digit);
        if number == 0 {
            return;
        }
        self.typed = Some(number);
        let cursor = self.cursor;
        self.take_up(number, grid);
        // Whoever went to an empty square first means to write there.
        if grid.number_at(cursor).is_none() {
            self.cursor = cursor;
        }
    }

    /// Counts up from a written number, or turns round if it is the present one. Returns whether there is
    /// a number missing beside it.
    pub fn pick(&mut self, number: u8, grid: &Grid) -> bool {
        let other_end = gap_ends(grid).into_iter().rfind(|&end| end.from == number && end != self.aim);
        self.aim = other_end.unwrap_or(self.aim);
        self.aim.from == number
    }

    /// Goes on from a number that has come, or back to one that has gone.
    pub fn follow_change(&mut self, before: &Grid, grid: &Grid) {
        let numbers = 1..=grid.puzzle().last_number();
        let changed: Vec<u8> = numbers.filter(|&number| before.square_of(number) != grid.square_of(number)).collect();
        match changed[..] {
            [] => {}
            [number] => self.take_up(number, grid),
            _ => *self = Self::new(grid),
        }
    }

    /// Gets ready to write a missing number, from the nearer end of its gap, or goes on from a written one.
    pub fn take_up(&mut self, number: u8, grid: &Grid) {
        if grid.square_of(number).is_some() {
            return self.go_on_from(number, grid);
        }
        let written = (1..=grid.puzzle().last_number()).filter(|&other| grid.square_of(other).is_some());
        let from = written.min_by_key(|other| other.abs_diff(number)).expect("every puzzle has clues");
        self.go_to(Aim { from, number }, grid);
    }

    /// Counts up if it can. Where nothing is missing beside `number`, it moves on to the next gap.
    fn go_on_from(&mut self, number: u8, grid: &Grid) {
        let distance = |end: &Aim| (end.from < number, end.from, end.number < end.from);
        if let Some(end) = gap_ends(grid).into_iter().min_by_key(distance) {
            self.go_to(end, grid);
        }
    }

    /// Takes up the next number that one jump can write, or with -1 the one before.
    pub fn turn_to_gap(&mut self, way: isize, grid: &Grid) {
        let (ends, number) = (gap_ends(grid), self.aim.number);
        let turned = if way > 0 {
            ends.iter().find(|end| end.number > number).or(ends.first())
        } else {
            ends.iter().rfind(|end| end.number < number).or(ends.last())
        };
        if let Some(&end) = turned {
            self.go_to(end, grid);
        }
    }

    fn go_to(&mut self, aim: Aim, grid: &Grid) {
        self.aim = aim;
        self.cursor = grid.square_of(aim.from).expect("a gap ends at a written number");
    }
}
