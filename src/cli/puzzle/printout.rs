//! A puzzle as text, as JSON and as a worksheet.

use std::fmt::Display;

use arcade::knight::logic::NumberPuzzle;
use arcade::knight::{Board, Square};
use serde::Serialize;

use crate::settings::board_text;

/// The worksheet in millimetres. It fits both A4 and US Letter inside a printer's margins.
const PAGE_WIDTH: u16 = 180;
const PAGE_HEIGHT: u16 = 230;
const BOARD_TOP: u16 = 50;
const SQUARE_SIDE: u16 = 20;

const JUMP_RULE: &str = "A knight jumps two squares one way and one to the side. There is one answer.";

pub struct Printout {
    pub puzzle: NumberPuzzle,
    pub has_solution: bool,
}

/// Rows and columns count from 1 at the top left.
#[derive(Serialize)]
struct Json {
    id: String,
    rows: u16,
    cols: u16,
    grade: &'static str,
    clues: Vec<(u8, u16, u16)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<(u16, u16)>>,
}

impl Printout {
    pub fn text(&self) -> String {
        let board = self.puzzle.board();
        let heading = format!("Knight's puzzle {}: {}, {}", self.puzzle.id(), board_text(board), self.puzzle.grade());
        let mut text = format!("{heading}\n{}\n{JUMP_RULE}\n\n", self.goal());
        let face = |number: Option<u8>| (number.map_or(".".into(), |number| number.to_string()), ' ');
        text += &lettered_board(board, 1, |square| face(self.clue_at(square)));
        if self.has_solution {
            text += "\nSolution\n\n";
            text += &lettered_board(board, 1, |square| face(self.answer_at(square)));
        }
        text
    }

    pub fn json(&self) -> serde_json::Result<String> {
        let puzzle = &self.puzzle;
        let mut json = Json {
            id: puzzle.id().to_string(),
            rows: puzzle.board().rows(),
            cols: puzzle.board().cols(),
            grade: puzzle.grade().name(),
            clues: puzzle.clues().map(|(number, square)| (number, square.row() + 1, square.col() + 1)).collect(),
            solution: None,
        };
        if self.has_solution {
            json.solution = Some(puzzle.solution().iter().map(|square| (square.row() + 1, square.col() + 1)).collect());
        }
        Ok(serde_json::to_string(&json)? + "\n")
    }

    /// One page in black and white. Nothing that a user typed goes into it, so nothing needs escaping.
    pub fn svg(&self) -> String {
        let id = self.puzzle.id();
        let board = id.board();
        let middle = PAGE_WIDTH / 2;
        let title = if self.has_solution { "Knight's puzzle: solution" } else { "Knight's puzzle" };
        let mut lines = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{PAGE_WIDTH}mm" height="{PAGE_HEIGHT}mm" viewBox="0 0 {PAGE_WIDTH} {PAGE_HEIGHT}" font-family="sans-serif" text-anchor="middle" stroke="none">"#
            ),
            format!("<title>Knight's puzzle {id}: {board}, {}</title>", id.grade()),
            r#"<rect width="100%" height="100%" fill="white"/>"#.to_owned(),
            svg_text(middle, 14, Lettering::Bold, title),
            svg_text(middle, 23, Lettering::Small, format!("{board}, {}, ID {id}", id.grade())),
            svg_text(middle, 35, Lettering::Small, self.goal()),
            svg_text(middle, 41, Lettering::Small, JUMP_RULE),
        ];
        let left = middle - board.cols() * SQUARE_SIDE / 2;
        for square in board.squares() {
            lines.extend(self.svg_square(square, left));
        }
        lines.extend(svg_labels(board, left));
        lines.push("</svg>\n".to_owned());
        lines.join("\n")
    }

    fn svg_square(&self, square: Square, left: u16) -> Vec<String> {
        let x = left + square.col() * SQUARE_SIDE;
        let y = BOARD_TOP + square.row() * SQUARE_SIDE;
        // The squares are tinted, because a knight changes colour at every jump.
        let fill = if square.is_dark() { "#e8e8e8" } else { "white" };
        let mut lines = vec![format!(
            r#"<rect x="{x}" y="{y}" width="{SQUARE_SIDE}" height="{SQUARE_SIDE}" fill="{fill}" stroke="black" stroke-width="0.3"/>"#
        )];
        let centre = x + SQUARE_SIDE / 2;
        let baseline = y + SQUARE_SIDE / 2 + 3;
        match (self.clue_at(square), self.answer_at(square)) {
            (Some(clue), _) => lines.push(svg_text(centre, baseline, Lettering::Bold, clue)),
            (None, Some(answer)) if self.has_solution => {
                lines.push(svg_text(centre, baseline, Lettering::Answer, answer))
            }
            _ => {}
        }
        lines
    }

    fn goal(&self) -> String {
        let last = self.puzzle.last_number();
        format!("Fill in 1 to {last}, so that each number is a knight's jump from the one before.")
    }

    fn answer_at(&self, square: Square) -> Option<u8> {
        let place = self.puzzle.solution().iter().position(|&visited| visited == square)?;
        Some(place as u8 + 1)
    }

    fn clue_at(&self, square: Square) -> Option<u8> {
        self.answer_at(square).filter(|&number| self.puzzle.is_clue(number))
    }
}

/// A board with its ranks and files. `face` gives a square's text and the mark after it.
pub fn lettered_board(board: Board, rank_width: usize, face: impl Fn(Square) -> (String, char)) -> String {
    let mut lines = Vec::new();
    for row in 0..board.rows() {
        let mut line = format!("{:<4}", format!("{:>rank_width$} |", board.rows() - row));
        for col in 0..board.cols() {
            let (text, mark) = face(Square::new(row, col));
            line += &format!("{text:>3}{mark}");
        }
        lines.push(line.trim_end().to_owned());
    }
    let files: Vec<_> = ('a'..).take(board.cols().into()).map(String::from).collect();
    format!("{}\n      {}\n", lines.join("\n"), files.join("   "))
}

/// The ranks down the left side, and the files along the bottom.
fn svg_labels(board: Board, left: u16) -> Vec<String> {
    let mut lines = Vec::new();
    for row in 0..board.rows() {
        let baseline = BOARD_TOP + row * SQUARE_SIDE + SQUARE_SIDE / 2 + 1;
        lines.push(svg_text(left - 4, baseline, Lettering::Small, board.rows() - row));
    }
    let bottom = BOARD_TOP + board.rows() * SQUARE_SIDE;
    for (col, letter) in (0..board.cols()).zip('a'..) {
        let centre = left + col * SQUARE_SIDE + SQUARE_SIDE / 2;
        lines.push(svg_text(centre, bottom + 6, Lettering::Small, letter));
    }
    lines
}

/// The styles of lettering on the worksheet.
enum Lettering {
    /// The title and the clues.
    Bold,
    Answer,
    Small,
}

fn svg_text(centre: u16, baseline: u16, style: Lettering, content: impl Display) -> String {
    let attributes = match style {
        Lettering::Bold => r#"font-size="9" font-weight="bold""#,
        Lettering::Answer => r##"font-size="8" font-style="italic" fill="#555""##,
        Lettering::Small => r#"font-size="4""#,
    };
    format!(r#"<text x="{centre}" y="{baseline}" {attributes}>{content}</text>"#)
}
