//! Ultimate's board. With enough colours, on a known background, each small board is a tile, and otherwise it is drawn in lines.

use arcade::tictactoe::{Line, Mark, Square};
use arcade::ultimate::{Board, Mistake, Move, SmallBoard};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::layout::Layout;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::input::Input;
use crate::ui::kit::theme::Theme;
use crate::ui::screens::tictactoe::kind::{Picture, Place};
use crate::ui::screens::tictactoe::noughts::numbering;
use crate::ui::screens::tictactoe::shape;
use crate::ui::screens::tictactoe::stroke::Stroke;
use crate::words::tictactoe::Numbering;

pub struct Painter<'a> {
    pub picture: &'a Picture<'a, Board>,
    pub position: Board,
    /// After the move under the cursor, if that can be played, or after a mistake that sends play astray.
    pub preview: Option<Board>,
    pub threat: Option<Threat>,
    pub layout: Layout,
    pub theme: &'a Theme,
    pub number: Numbering,
    /// Whether a square or a label can be filled with a colour.
    pub has_blocks: bool,
    /// Whether whole boards are. Tiles made for a dark terminal would be black slabs on a light one.
    pub has_tiles: bool,
}

/// The move that shows what is wrong with a mistake.
pub struct Threat {
    pub place: Move,
    pub mark: Mark,
    /// The line with which it takes its board, if it does.
    line: Option<Line>,
}

impl Threat {
    fn new(before: Board, place: Move) -> Self {
        let line = match before.play(place).map(|after| after.small_board(place.board())) {
            Ok(SmallBoard::Won(_, line)) => Some(line),
            _ => None,
        };
        Self { place, mark: before.turn(), line }
    }

    pub fn completes(&self, place: Move) -> bool {
        place.board() == self.place.board() && self.line.is_some_and(|line| line.squares().contains(&place.square()))
    }
}

pub fn draw(picture: &Picture<'_, Board>, canvas: &mut Canvas<'_>, area: Rect) {
    let (position, theme) = (picture.position, canvas.theme());
    let sends_astray = picture.cause.is_some_and(Mistake::is_in_the_reply);
    let previewed = picture.mistake.filter(|_| sends_astray).or(picture.cursor);
    let preview = previewed.and_then(|chosen| position.play(chosen).ok());
    let threatened = if sends_astray { preview } else { Some(position) };
    let painter = Painter {
        picture,
        position,
        preview,
        threat: threatened
            .zip(picture.cause.and_then(Mistake::threat))
            .map(|(before, place)| Threat::new(before, place)),
        layout: Layout::fitting(area),
        theme,
        number: numbering(canvas.shared.settings()),
        has_blocks: theme.has_fine_pixels(),
        has_tiles: theme.has_fine_pixels() && theme.knows_background,
    };
    for board in Square::all() {
        painter.draw_board(canvas, board);
    }
    if let Some(line) = position.winning_line() {
        painter.strike(canvas, area, line);
    } else if let Some(last) = picture.last {
        painter.mark_last(canvas, last);
    }
    if let Some(cursor) = picture.cursor {
        painter.mark_cursor(canvas, cursor);
    }
}

fn click_on(place: Move) -> Input {
    let (row, col) = place.row_and_col();
    Input::Square(row as u16, col as u16)
}

impl Painter<'_> {
    pub fn colour(&self, mark: Mark) -> Color {
        self.theme.marks[mark as usize]
    }

    pub fn bright(&self) -> Color {
        if self.has_tiles { self.theme.cursor } else { self.theme.warning }
    }

    /// The board that the next digit plays in, if that is settled.
    pub fn focus(&self) -> Option<Square> {
        self.position.forced_board().or(self.picture.first_digit)
    }

    pub fn is_live(&self, board: Square) -> bool {
        self.position.can_play_in(board) && self.focus().is_none_or(|focus| focus == board)
    }

    fn draw_board(&self, canvas: &mut Canvas<'_>, board: Square) {
        self.draw_backing(canvas, board);
        if let SmallBoard::Won(mark, _) = self.position.small_board(board) {
            // It has no squares left, but a click on it still deserves an answer.
            canvas.hot(self.layout.inside(board), click_on(Move::new(board, board)));
            return self.draw_winner(canvas, board, mark);
        }
        if !self.layout.is_compact() {
            self.draw_grid(canvas, board);
        }
        for square in Square::all() {
            let place = Move::new(board, square);
            let with_lines = Rect::from((self.layout.square(place).as_position(), self.layout.square_pitch()));
            canvas.hot(with_lines, click_on(place));
            self.draw_square(canvas, place);
        }
    }

    fn draw_winner(&self, canvas: &mut Canvas<'_>, board: Square, mark: Mark) {
        let is_out_of_line = self.position.winning_line().is_some_and(|line| !line.squares().contains(&board));
        let colour = if is_out_of_line && self.has_tiles { self.theme.lit_square } else { self.colour(mark) };
        let inside = self.layout.inside(board);
        let margin = inside.height / 8;
        let area = Rect { y: inside.y + margin, height: inside.height - 2 * margin, ..inside };
        self.draw_sprite(canvas, area, mark, colour, 0);
    }

    /// A sprite has an odd number of pixels, so it leaves one row of `area` free. `drop` is 1 to leave the top one.
    pub fn draw_sprite(&self, canvas: &mut Canvas<'_>, area: Rect, mark: Mark, colour: Color, drop: u16) {
        let (reach, middle) = (area.height - 1, area.width / 2);
        if !self.theme.is_ascii {
            let covers = |x: u16, y: u16| shape::covers(mark, reach, x.abs_diff(middle), y.abs_diff(reach + drop));
            return canvas.pixels(area, |x, y| covers(x, y).then_some(colour));
        }
        // ASCII has no half blocks, so the sprite is spelt in its own letter.
        for at in area.positions() {
            if shape::covers(mark, reach, (at.x - area.x).abs_diff(middle), (2 * (at.y - area.y)).abs_diff(reach)) {
                canvas.put(at.x, at.y, Span::styled(mark.to_string(), Style::new().fg(colour).bold()));
            }
        }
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
