//! Finds the boards in what a program printed.

use arcade_games::tictactoe::Mark;
use strum::VariantArray;

/// Only the end of a long reply is searched.
const SEARCHED_LINES: usize = 200;

const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];
const MARK_PAIRS: [[&str; 2]; 5] = [["X", "O"], ["X", "0"], ["❌", "⭕"], ["1", "2"], ["1", "-1"]];

/// A board as it was printed, row by row. It need not be a legal one.
pub type BoardPicture = [Option<Mark>; 9];

pub fn marks_in(picture: &BoardPicture) -> usize {
    picture.iter().flatten().count()
}

/// What parts the squares of a row.
#[derive(Clone, Copy, VariantArray)]
enum Divider {
    Bar,
    Comma,
    Bracket,
    Space,
    Nothing,
    /// One space, where a free square is a space too: `| X   O |`.
    Gap,
}

/// One way to draw a board.
#[derive(Clone, Copy)]
pub struct Drawing {
    divider: Divider,
    /// How many fields come before the squares: an indent, a label, a legend.
    skipped: usize,
    /// How many lines it is from one row to the next.
    row_height: usize,
    marks: [&'static str; 2],
}

impl Drawing {
    /// The likeliest come first.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for marks in MARK_PAIRS {
            for &divider in Divider::VARIANTS {
                for skipped in 0..4 {
                    all.extend((1..=4).map(|row_height| Self { divider, skipped, row_height, marks }));
                }
            }
        }
        all
    }

    /// The last board with a mark on it. A legend or a row of spacers has none.
    pub fn last_picture(&self, printed: &str) -> Option<BoardPicture> {
        let from_end: Vec<_> = printed.lines().rev().take(SEARCHED_LINES).map(|line| self.row(line)).collect();
        from_end.windows(2 * self.row_height + 1).find_map(|lines| {
            let rows = [lines[2 * self.row_height]?, lines[self.row_height]?, lines[0]?];
            BoardPicture::try_from(rows.concat()).ok().filter(|picture| marks_in(picture) > 0)
        })
    }

    /// The board before the first move of the person's: empty, unless the computer has begun.
    pub fn opening(&self, printed: &str) -> BoardPicture {
        self.last_picture(printed).filter(|picture| marks_in(picture) == 1).unwrap_or_default()
    }

    fn row(&self, line: &str) -> Option<[Option<Mark>; 3]> {
        let mut fields: Vec<&str> = match self.divider {
            Divider::Bar => line.split_inclusive(BARS).filter(|field| !field.starts_with(BARS)).collect(),
            Divider::Comma => line.split(',').collect(),
            Divider::Bracket => line.split('[').collect(),
            Divider::Space => line.split_whitespace().collect(),
            Divider::Nothing => line.trim().split_inclusive(|_| true).collect(),
            Divider::Gap => {
                let characters: Vec<&str> = line.split_inclusive(|_| true).skip(self.skipped).take(5).collect();
                let [left, " ", middle, " ", right] = characters[..] else { return None };
                return Some([self.square(left)?, self.square(middle)?, self.square(right)?]);
            }
        };
        if line.ends_with(BARS) {
            // A blank last square may have been trimmed away.
            fields.push("");
        }
        let &[left, middle, right, ref rest @ ..] = fields.get(self.skipped..)? else { return None };
        if matches!(self.divider, Divider::Nothing) && !rest.is_empty() {
            return None;
        }
        Some([self.square(left)?, self.square(middle)?, self.square(right)?])
    }

    /// Whatever is neither a mark nor a word stands for a free square.
    fn square(&self, field: &str) -> Option<Option<Mark>> {
        let mut mark = None;
        for part in field.split(|character| BARS.contains(&character) || " _[](){}'\",".contains(character)) {
            if part.eq_ignore_ascii_case(self.marks[0]) {
                mark = Some(Mark::X);
            } else if part.eq_ignore_ascii_case(self.marks[1]) {
                mark = Some(Mark::O);
            } else if part != "None" && part.matches(char::is_alphabetic).count() > 1 {
                return None;
            }
        }
        Some(mark)
    }
}
