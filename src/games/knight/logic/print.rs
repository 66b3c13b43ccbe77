//! A puzzle as text, as JSON and as a worksheet. Nothing that a user typed goes into them, so
//! nothing needs escaping.

use std::fmt;

use super::{Grid, NumberPuzzle};
use crate::knight::{Board, Square};

/// The worksheet in millimetres. It fits both A4 and US Letter inside a printer's margins.
const PAGE_WIDTH: u16 = 180;
const PAGE_HEIGHT: u16 = 230;
const BOARD_TOP: u16 = 50;
const SQUARE_SIDE: u16 = 20;

impl NumberPuzzle {
    /// A heading, the rule and the board, and then the filled board if `with_solution`.
    pub fn to_text(&self, with_solution: bool) -> String {
        let mut text = format!("{}\n{}\n\n", self.heading(), self.rule().join("\n"));
        text += &board_text(self.board(), |square| self.clues.number_at(square));
        if with_solution {
            text += "\nSolution\n\n";
            text += &board_text(self.board(), |square| self.answer_at(square));
        }
        text
    }

    /// One line of JSON with `id`, `rows`, `cols`, `grade` and `clues`, a list of `[number, row,
    /// column]`. `with_solution` adds `solution`, a list of `[row, column]`. Rows and columns count
    /// from 1 at the top left.
    pub fn to_json(&self, with_solution: bool) -> String {
        let place = |square: Square| format!("{},{}", square.row + 1, square.col + 1);
        let clues: Vec<String> = self.clues().map(|(number, square)| format!("[{number},{}]", place(square))).collect();
        let mut fields = vec![
            format!(r#""id":"{}""#, self.id()),
            format!(r#""rows":{}"#, self.board().rows),
            format!(r#""cols":{}"#, self.board().cols),
            format!(r#""grade":"{}""#, self.grade()),
            format!(r#""clues":[{}]"#, clues.join(",")),
        ];
        if with_solution {
            let squares: Vec<String> = self.solution().iter().map(|&square| format!("[{}]", place(square))).collect();
            fields.push(format!(r#""solution":[{}]"#, squares.join(",")));
        }
        format!("{{{}}}\n", fields.join(","))
    }

    /// An SVG worksheet for one page, in black and white. `with_solution` makes it the answer sheet.
    pub fn to_svg(&self, with_solution: bool) -> String {
        let board = self.board();
        let middle = PAGE_WIDTH / 2;
        let left = middle - board.cols * SQUARE_SIDE / 2;
        let bottom = BOARD_TOP + board.rows * SQUARE_SIDE;
        let title = if with_solution { "Knight's puzzle: solution" } else { "Knight's puzzle" };
        let [first_rule, second_rule] = self.rule();
        let mut lines = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{PAGE_WIDTH}mm" height="{PAGE_HEIGHT}mm" viewBox="0 0 {PAGE_WIDTH} {PAGE_HEIGHT}" font-family="sans-serif" text-anchor="middle" stroke="none">"#
            ),
            format!("<title>{}</title>", self.heading()),
            r#"<rect width="100%" height="100%" fill="white"/>"#.to_owned(),
            svg_text(middle, 14, Lettering::Bold, title),
            svg_text(middle, 23, Lettering::Small, format!("{board}, {}, ID {}", self.grade(), self.id())),
            svg_text(middle, 35, Lettering::Small, first_rule),
            svg_text(middle, 41, Lettering::Small, second_rule),
        ];
        for square in board.squares() {
            let x = left + square.col * SQUARE_SIDE;
            let y = BOARD_TOP + square.row * SQUARE_SIDE;
            // The squares are tinted, because a knight changes colour at every jump.
            let fill = if square.is_dark() { "#e8e8e8" } else { "white" };
            lines.push(format!(
                r#"<rect x="{x}" y="{y}" width="{SQUARE_SIDE}" height="{SQUARE_SIDE}" fill="{fill}" stroke="black" stroke-width="0.3"/>"#
            ));
            let (centre, baseline) = (x + SQUARE_SIDE / 2, y + SQUARE_SIDE / 2 + 3);
            match (self.clues.number_at(square), self.answer_at(square)) {
                (Some(clue), _) => lines.push(svg_text(centre, baseline, Lettering::Bold, clue)),
                (None, Some(answer)) if with_solution => {
                    lines.push(svg_text(centre, baseline, Lettering::Answer, answer))
                }
                _ => {}
            }
        }
        for row in 0..board.rows {
            let baseline = BOARD_TOP + row * SQUARE_SIDE + SQUARE_SIDE / 2 + 1;
            lines.push(svg_text(left - 4, baseline, Lettering::Small, board.rows - row));
        }
        for col in 0..board.cols {
            let centre = left + col * SQUARE_SIDE + SQUARE_SIDE / 2;
            lines.push(svg_text(centre, bottom + 6, Lettering::Small, column_letter(col)));
        }
        lines.push("</svg>\n".to_owned());
        lines.join("\n")
    }

    fn heading(&self) -> String {
        format!("Knight's puzzle {}: {}, {}", self.id(), self.board(), self.grade())
    }

    fn rule(&self) -> [String; 2] {
        [
            format!("Fill in 1 to {}, so that each number is a knight's jump from the one before.", self.last_number()),
            "A knight jumps two squares one way and one to the side. There is one answer.".to_owned(),
        ]
    }

    fn answer_at(&self, square: Square) -> Option<u8> {
        let place = self.solution().iter().position(|&visited| visited == square)?;
        Some(place as u8 + 1)
    }
}

/// The board as text, with the clues and the player's numbers, and a dot on each empty square.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&board_text(self.puzzle().board(), |square| self.number_at(square)))
    }
}

fn board_text(board: Board, number_at: impl Fn(Square) -> Option<u8>) -> String {
    let mut text = String::new();
    for row in 0..board.rows {
        text += &format!("{} |", board.rows - row);
        for col in 0..board.cols {
            match number_at(Square::new(row, col)) {
                Some(number) => text += &format!("{number:>4}"),
                None => text += "   .",
            }
        }
        text += "\n";
    }
    text += "   ";
    for col in 0..board.cols {
        text += &format!("{:>4}", column_letter(col));
    }
    text + "\n"
}

fn column_letter(col: u16) -> char {
    char::from(b'a' + col as u8)
}

/// The styles of lettering on the worksheet.
enum Lettering {
    /// The title and the clues.
    Bold,
    Answer,
    Small,
}

fn svg_text(centre: u16, baseline: u16, style: Lettering, content: impl fmt::Display) -> String {
    let attributes = match style {
        Lettering::Bold => r#"font-size="9" font-weight="bold""#,
        Lettering::Answer => r##"font-size="8" font-style="italic" fill="#555""##,
        Lettering::Small => r#"font-size="4""#,
    };
    format!(r#"<text x="{centre}" y="{baseline}" {attributes}>{content}</text>"#)
}
