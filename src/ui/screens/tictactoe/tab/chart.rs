//! The chances over a whole game.

use arcade::tictactoe::Mark;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Tab;
use super::entries::mark_style;
use crate::ui::kit::canvas::{Canvas, row_of};
use crate::ui::kit::input::Input;
use crate::ui::kit::theme::Tone;
use crate::ui::screens::tictactoe::kind::Kind;

/// Under the graph lie a ruler and its legend.
pub const ROWS_BELOW: u16 = 2;

/// The columns that the labels on the left take.
const LABEL_WIDTH: u16 = 3;

#[derive(Clone, Copy)]
struct Point {
    /// X's.
    percent: u8,
    is_proved: bool,
}

pub struct Chances {
    /// After each move, once it has been analysed.
    points: Vec<Option<Point>>,
    /// The move under review.
    chosen: usize,
}

impl Chances {
    pub fn of<P: Kind>(tab: &Tab<P>, chosen: usize) -> Self {
        let point = |(before, played): (&P, P::Move)| {
            let outlook = tab.appraised((before, played))?.1.outlook;
            let percent = if before.mark_to_move() == Mark::X { outlook.percent() } else { 100 - outlook.percent() };
            Some(Point { percent, is_proved: outlook.is_proved() })
        };
        Self { points: tab.game().history().map(point).collect(), chosen }
    }

    /// The move that a column stands for. If there are more moves than columns, the one under review is never skipped.
    fn index_at(&self, column: u16, width: u16) -> usize {
        if column == self.chosen_column(width) {
            return self.chosen;
        }
        (usize::from(column + 1) * self.points.len() - 1) / usize::from(width)
    }

    fn chosen_column(&self, width: u16) -> u16 {
        ((2 * self.chosen + 1) * usize::from(width) / (2 * self.points.len())) as u16
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme();
        let rows = area.height.saturating_sub(ROWS_BELOW);
        let graph = Rect::new(area.x + LABEL_WIDTH, area.y, area.width - LABEL_WIDTH, rows);
        for (mark, row) in [(Mark::O, 0), (Mark::X, rows.saturating_sub(1))] {
            canvas.left(row_of(area, row), Span::styled(mark.to_string(), mark_style(theme, mark)));
        }
        canvas.left(row_of(area, rows / 2), Span::styled("50", theme.dim));
        self.draw_graph(canvas, graph);
        for column in 0..graph.width {
            let tick = match self.points[self.index_at(column, graph.width)] {
                _ if column == self.chosen_column(graph.width) => Span::styled("↑", theme.accent),
                Some(point) if point.is_proved => Span::styled("═", theme.dim),
                Some(_) => Span::styled("·", theme.dim),
                None => Span::raw(" "),
            };
            canvas.put(graph.x + column, graph.bottom(), tick);
        }
        canvas.right(row_of(area, rows + 1), Span::styled("· estimated  ═ proved", theme.dim));
    }

    /// For a terminal with no room for panels.
    pub fn draw_strip(&self, canvas: &mut Canvas<'_>, row: Rect) {
        let theme = canvas.theme();
        let start = canvas.put(row.x + 1, row.y, Span::styled("X ", mark_style(theme, Mark::X))).right();
        let graph = Rect { x: start, width: row.right() - 1 - start, ..row };
        self.draw_graph(canvas, graph);
        let marker = Span::styled("◆", theme.tone(Tone::Event));
        canvas.put(graph.x + self.chosen_column(graph.width), row.y, marker);
    }

    /// Each column is shared out: X's chances rise from the bottom, and O has the rest.
    fn draw_graph(&self, canvas: &mut Canvas<'_>, graph: Rect) {
        const BARS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        let theme = canvas.theme();
        let [x_colour, o_colour] = theme.marks;
        for column in 0..graph.width {
            let (x, index) = (graph.x + column, self.index_at(column, graph.width));
            canvas.hot(Rect { x, width: 1, ..graph }, Input::Item(index));
            let Some(point) = self.points[index] else { continue };
            let eighths = (u16::from(point.percent) * 8 * graph.height + 50) / 100;
            for row in 0..graph.height {
                let filled = eighths.saturating_sub(8 * row).min(8);
                // In some fonts a full block leaves a gap, which must not show O's colour.
                let paper = if filled == 8 { x_colour } else { o_colour };
                let style = Style::new().fg(x_colour);
                let style = if theme.has_half_blocks() { style.bg(paper) } else { style };
                canvas.put(x, graph.bottom() - 1 - row, Span::styled(BARS[usize::from(filled)], style));
            }
        }
    }
}
