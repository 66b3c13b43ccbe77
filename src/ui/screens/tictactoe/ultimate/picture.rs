//! Ultimate's board. With enough colours each small board is a tile, and otherwise it is drawn in lines.

use arcade::tictactoe::{Line, Mark, Square};
use arcade::ultimate::{Board, Move, SmallBoard};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::symbols::border;
use ratatui::text::Span;
use ratatui::widgets::{Block, Borders};

use super::layout::Layout;
use crate::play::tictactoe::Outlook;
use crate::ui::kit::canvas::{Canvas, centred, row_of};
use crate::ui::kit::input::Input;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::tictactoe::kind::{Picture, Place};
use crate::ui::screens::tictactoe::noughts::{has_tiles, number_style, numbering};
use crate::ui::screens::tictactoe::stroke::Stroke;
use crate::words::tictactoe::{Numbering, outlook_word};

const DASHED: border::Set<'_> = border::Set {
    horizontal_top: "╌",
    horizontal_bottom: "╌",
    vertical_left: "╎",
    vertical_right: "╎",
    ..border::ROUNDED
};

struct Painter<'a> {
    picture: &'a Picture<'a, Board>,
    position: Board,
    /// After the move under the cursor, if that can be played.
    preview: Option<Board>,
    layout: Layout,
    theme: &'a Theme,
    number: Numbering,
    has_tiles: bool,
}

pub fn draw(picture: &Picture<'_, Board>, canvas: &mut Canvas<'_>, area: Rect) {
    let (position, theme) = (*picture.position, canvas.theme());
    let painter = Painter {
        picture,
        position,
        preview: picture.cursor.and_then(|cursor| position.play(cursor).ok()),
        layout: Layout::fitting(area),
        theme,
        number: numbering(canvas.shared.settings()),
        has_tiles: has_tiles(theme),
    };
    for board in Square::all() {
        painter.draw_board(canvas, board);
    }
    if let Some(line) = position.winning_line() {
        painter.strike(canvas, area, line);
    } else if let Some(last) = picture.last {
        painter.flank(canvas, last, ["›", "‹"]);
    }
    if let Some(cursor) = picture.cursor {
        painter.flank(canvas, cursor, ["[", "]"]);
    }
}

impl Painter<'_> {
    fn colour(&self, mark: Mark) -> Color {
        self.theme.marks[mark as usize]
    }

    fn bright(&self) -> Color {
        if self.has_tiles { self.theme.cursor } else { self.theme.warning }
    }

    /// The board that the next digit plays in, if that is settled.
    fn focus(&self) -> Option<Square> {
        self.position.forced_board().or(self.picture.first_digit)
    }

    fn is_live(&self, board: Square) -> bool {
        self.position.can_play_in(board) && self.focus().is_none_or(|focus| focus == board)
    }

    /// Whether the move under the cursor would let the other side play there.
    fn is_destination(&self, board: Square) -> bool {
        self.preview.is_some_and(|after| after.can_play_in(board))
    }

    fn draw_board(&self, canvas: &mut Canvas<'_>, board: Square) {
        if self.has_tiles {
            self.draw_tile(canvas, board);
        } else {
            self.draw_frame(canvas, board);
        }
        self.draw_labels(canvas, board);
        for square in Square::all() {
            let place = Move::new(board, square);
            let (row, col) = place.row_and_col();
            let area = Rect::from((self.layout.square(place).as_position(), self.layout.square_pitch()));
            canvas.hot(area, Input::Square(row as u16, col as u16));
        }
        if let SmallBoard::Won(mark, _) = self.position.small_board(board) {
            let is_out_of_line = self.position.winning_line().is_some_and(|line| !line.squares().contains(&board));
            let colour = if is_out_of_line && self.has_tiles { self.theme.lit_square } else { self.colour(mark) };
            let inside = self.layout.inside(board);
            let width = if self.layout.is_compact() { 7 } else { inside.width - 2 };
            let height = if inside.height > 8 { inside.height - 2 } else { inside.height };
            return draw_sprite(canvas, centred(inside, width.min(2 * height + 1), height), mark, colour);
        }
        if !self.layout.is_compact() {
            self.draw_grid(canvas, board);
        }
        for square in Square::all() {
            self.draw_square(canvas, Move::new(board, square));
        }
    }

    /// The live board is lit and has a rim in the mover's colour. The destination has corners in the other's.
    fn draw_tile(&self, canvas: &mut Canvas<'_>, board: Square) {
        let (area, mover) = (self.layout.board(board), self.position.turn());
        let is_compact = self.layout.is_compact();
        let rim_row = u16::from(!is_compact);
        let corner = self.layout.square_pitch().width - 1;
        canvas.pixels(area, |x, y| {
            let from_side = x.min(area.width - 1 - x);
            let from_end = y.min(2 * area.height - 1 - y).checked_sub(rim_row)?;
            let is_rim = from_side == 0 || (from_end == 0 && !is_compact);
            if is_rim && self.is_destination(board) && !is_compact && from_side.max(from_end) < corner {
                Some(self.colour(mover.other()))
            } else if is_rim && self.focus() == Some(board) {
                Some(self.colour(mover))
            } else if is_rim && is_compact {
                None
            } else if self.is_live(board) {
                Some(self.theme.lit_square)
            } else {
                Some(self.theme.squares[0])
            }
        });
    }

    fn draw_frame(&self, canvas: &mut Canvas<'_>, board: Square) {
        let (area, mover) = (self.layout.board(board), self.position.turn());
        let (lines, style) = if self.is_live(board) {
            (border::DOUBLE, Style::new().fg(self.colour(mover)))
        } else if self.is_destination(board) {
            (DASHED, Style::new().fg(self.colour(mover.other())))
        } else if self.layout.is_compact() {
            (border::PLAIN, self.theme.frame)
        } else {
            return;
        };
        let sides = if self.layout.is_compact() { Borders::LEFT | Borders::RIGHT } else { Borders::ALL };
        canvas.widget(Block::new().borders(sides).border_set(lines).border_style(style), area);
    }

    /// The board's number while one has to be typed, and who would play there next.
    fn draw_labels(&self, canvas: &mut Canvas<'_>, board: Square) {
        let (area, mover) = (self.layout.board(board), self.position.turn());
        let label = |text: String, mark: Mark| {
            let style = Style::new().fg(self.colour(mark)).bold();
            Span::styled(text, if self.has_tiles { style.fg(self.theme.dark_ink).bg(self.colour(mark)) } else { style })
        };
        let is_compact = self.layout.is_compact();
        if self.is_live(board) && self.focus().is_none() {
            let number = (self.number)(board);
            if is_compact {
                canvas.put(area.x, area.y, label(number.to_string(), mover));
            } else {
                canvas.centre(row_of(area, 0), label(format!(" {number} "), mover));
            }
        }
        if self.is_destination(board) {
            if is_compact {
                let style = Style::new().fg(self.colour(mover.other())).bg(self.theme.base.bg.unwrap_or_default());
                canvas.put(area.x, area.y + 2, Span::styled("→", style.bold()));
                canvas.put(area.right() - 1, area.y + 2, Span::styled("←", style.bold()));
            } else {
                canvas.centre(row_of(area, area.height - 1), label(format!("{} next", mover.other()), mover.other()));
            }
        }
    }

    fn draw_grid(&self, canvas: &mut Canvas<'_>, board: Square) {
        let (inside, pitch) = (self.layout.inside(board), self.layout.square_pitch());
        let style = match (self.has_tiles, self.is_live(board)) {
            (true, true) => Style::new().fg(self.theme.faint_ink),
            (true, false) => Style::new().fg(self.theme.lit_square),
            (false, _) => self.theme.frame,
        };
        for at in inside.positions() {
            let is_upright = (at.x - inside.x + 1).is_multiple_of(pitch.width);
            let is_level = (at.y - inside.y + 1).is_multiple_of(pitch.height);
            let symbol = match (is_upright, is_level) {
                (true, true) => "┼",
                (true, false) => "│",
                (false, true) => "─",
                (false, false) => continue,
            };
            canvas.put(at.x, at.y, Span::styled(symbol, style));
        }
    }

    fn has_small_sprites(&self, square: Rect) -> bool {
        square.height >= 3 && !self.theme.is_ascii
    }

    fn draw_square(&self, canvas: &mut Canvas<'_>, place: Move) {
        let area = self.layout.square(place);
        let is_full = self.position.small_board(place.board()) == SmallBoard::Full;
        let lines = match self.position.mark_at(place) {
            Some(mark) => {
                let colour = if is_full && self.has_tiles { self.theme.faint_ink } else { self.colour(mark) };
                if self.has_small_sprites(area) {
                    return draw_sprite(canvas, centred(area, area.width - 2, area.height), mark, colour);
                }
                vec![Span::styled(mark.to_string(), Style::new().fg(colour).bold())]
            }
            None => self.notes(place, area.as_size()),
        };
        for (row, line) in centred(area, area.width, lines.len() as u16).rows().zip(lines) {
            canvas.centre(row, line);
        }
    }

    /// The lines to write in an empty square.
    fn notes(&self, place: Move, room: Size) -> Vec<Span<'static>> {
        let faint = number_style(self.theme);
        let ink = if self.has_tiles { Style::new().fg(self.theme.ink) } else { Style::new() };
        let mut notes = Vec::new();
        if self.focus() == Some(place.board()) {
            notes.push(Span::styled((self.number)(place.square()).to_string(), ink));
        }
        let analysis = self.picture.analysis;
        let appraisal = analysis.and_then(|analysis| analysis.of(place));
        if let Some(outlook) = appraisal.map(|appraisal| appraisal.outlook) {
            let word = outlook_word(outlook).to_uppercase();
            let is_best = analysis.is_some_and(|analysis| analysis.hints.contains(&place));
            let style = match outlook {
                Outlook::Win(_) => self.theme.tone(Tone::Good),
                Outlook::Loss(_) => self.theme.tone(Tone::Bad),
                _ if is_best => Style::new().fg(self.bright()).bold(),
                _ => ink,
            };
            let text = if outlook.is_proved() && room.width < 5 { word[..1].to_owned() } else { word };
            notes.push(Span::styled(text, if is_best { style.underlined() } else { style }));
        } else if self.picture.better.contains(&place) {
            notes.push(Span::styled("★", self.theme.tone(Tone::Good)));
        }
        if notes.is_empty() {
            notes.push(Span::styled("·", faint));
        }
        // With room for one line, it is the last that matters most.
        notes.split_off(notes.len().saturating_sub(room.height.into()))
    }

    /// Puts a sign on each side of a square: within it if a letter leaves room, and else on its lines.
    fn flank(&self, canvas: &mut Canvas<'_>, place: Move, [left, right]: [&str; 2]) {
        let mut area = self.layout.square(place);
        let is_won = matches!(self.position.small_board(place.board()), SmallBoard::Won(..));
        if is_won && self.picture.cursor != Some(place) {
            area = self.layout.board(place.board());
        } else if self.picture.analysis.is_some_and(|analysis| analysis.of(place).is_some()) && area.width < 5 {
            area = Rect { x: area.x - 1, width: area.width + 2, ..area };
        }
        let (style, y) = (Style::new().fg(self.bright()).bold(), area.y + (area.height - 1) / 2);
        canvas.put(area.x, y, Span::styled(left, style));
        canvas.put(area.right() - 1, y, Span::styled(right, style));
    }

    fn strike(&self, canvas: &mut Canvas<'_>, area: Rect, line: Line) {
        let middle = |board: Square| {
            let board = self.layout.board(board);
            [f64::from(board.x - area.x + board.width / 2), f64::from(2 * (board.y - area.y) + board.height) - 0.5]
        };
        let [first, _, last] = line.squares();
        let half_width = (f64::from(area.height) / 26.0).max(0.6);
        let stroke = Stroke { ends: [middle(first), middle(last)], drawn: self.picture.stroke, half_width };
        canvas.pixels(area, |x, y| stroke.covers(x, y).then_some(self.bright()));
    }
}

/// Fills `area` with a mark.
fn draw_sprite(canvas: &mut Canvas<'_>, area: Rect, mark: Mark, colour: Color) {
    if !canvas.theme().is_ascii {
        let size = Size::new(area.width, 2 * area.height);
        return canvas.pixels(area, |x, y| covers(mark, size, x, y).then_some(colour));
    }
    // ASCII has no half blocks, so the sprite is spelt in its own letter.
    for at in area.positions().filter(|at| covers(mark, area.as_size(), at.x - area.x, at.y - area.y)) {
        canvas.put(at.x, at.y, Span::styled(mark.to_string(), Style::new().fg(colour).bold()));
    }
}

/// Whether a mark that is stretched to `size` covers a pixel.
fn covers(mark: Mark, size: Size, x: u16, y: u16) -> bool {
    // From 0 in the middle to 1 at the edge.
    let offset = |at: u16, length: u16| (f64::from(2 * at + 1) / f64::from(length) - 1.0).abs();
    let (across, down) = (offset(x, size.width), offset(y, size.height));
    match mark {
        Mark::X => (across - down).abs() < 0.28,
        Mark::O => (0.6..1.03).contains(&across.hypot(down)),
    }
}
