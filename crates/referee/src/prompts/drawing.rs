//! Finds the boards in what a program printed.

use arcade_games::tictactoe::Mark;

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
#[derive(Clone, Copy)]
enum Divider {
    Bar,
    Comma,
    Bracket,
    Space,
    Nothing,
    /// So many spaces, where a free square is a space too: `| X   O |`.
    Gap(usize),
}

impl Divider {
    const ALL: [Self; 8] =
        [Self::Bar, Self::Comma, Self::Bracket, Self::Space, Self::Nothing, Self::Gap(1), Self::Gap(2), Self::Gap(3)];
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
            for divider in Divider::ALL {
                for skipped in 0..4 {
                    all.extend((1..=4).map(|row_height| Self { divider, skipped, row_height, marks }));
                }
            }
        }
        all
    }

    /// The boards with a mark on them, the last first. A legend or a row of spacers has none.
    /// Each comes with the numbers of its three lines.
    pub fn pictures(&self, printed: &str) -> Vec<(BoardPicture, [usize; 3])> {
        let lines: Vec<&str> = printed.lines().collect();
        let first = lines.len().saturating_sub(SEARCHED_LINES);
        let rows: Vec<_> = lines[first..].iter().map(|line| self.row(line)).collect();
        let mut pictures = Vec::new();
        let mut bottoms = (2 * self.row_height..rows.len()).rev();
        while let Some(bottom) = bottoms.next() {
            let places = [bottom - 2 * self.row_height, bottom - self.row_height, bottom];
            let [Some(top), Some(middle), Some(low)] = places.map(|place| rows[place]) else { continue };
            let picture = BoardPicture::try_from([top, middle, low].concat()).expect("three rows have nine squares");
            if marks_in(&picture) > 0 {
                pictures.push((picture, places.map(|place| first + place)));
                bottoms.nth(2 * self.row_height - 1);
            }
        }
        pictures
    }

    pub fn last_picture(&self, printed: &str) -> Option<BoardPicture> {
        self.pictures(printed).first().map(|&(picture, _)| picture)
    }

    /// What follows the last board.
    pub fn text_after(&self, printed: &str) -> String {
        let skipped = self.pictures(printed).first().map_or(0, |(_, lines)| lines[2] + 1);
        printed.lines().skip(skipped).collect::<Vec<_>>().join("\n")
    }

    /// Whether its marks are those that the program's words call X and O.
    pub fn has_letter_marks(&self) -> bool {
        self.marks[0] != "1"
    }

    pub fn is_row(&self, line: &str) -> bool {
        self.row(line).is_some()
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
            Divider::Gap(spaces) => {
                let characters: Vec<&str> = line.split_inclusive(|_| true).skip(self.skipped).collect();
                let fields: Vec<&[&str]> = characters.get(..2 * spaces + 3)?.chunks(spaces + 1).collect();
                if fields.iter().flat_map(|field| &field[1..]).any(|&gap| gap != " ") {
                    return None;
                }
                return Some([self.square(fields[0][0])?, self.square(fields[1][0])?, self.square(fields[2][0])?]);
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
