//! The chances over a whole game.

use arcade::tictactoe::Mark;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Tab;
use crate::ui::kit::canvas::{Canvas, row_of};
use crate::ui::kit::input::Input;
use crate::ui::screens::tictactoe::kind::Kind;

/// Under the graph lie a ruler and its legend.
pub const ROWS_BELOW: u16 = 2;

/// The columns that the letters X and O take.
const LABEL_WIDTH: u16 = 2;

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

    /// A lead for X rises from the middle, and a lead for O hangs from it.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme();
        let rows = area.height.saturating_sub(ROWS_BELOW);
        let graph = Rect::new(area.x + LABEL_WIDTH, area.y, area.width - LABEL_WIDTH, rows);
        for (mark, row) in [(Mark::X, 0), (Mark::O, rows.saturating_sub(1))] {
            let style = Style::new().fg(theme.marks[mark as usize]).bold();
            canvas.left(row_of(area, row), Span::styled(mark.to_string(), style));
        }
        canvas.left(row_of(graph, rows / 2), Span::styled("─".repeat(graph.width.into()), theme.frame));
        canvas.pixels(graph, |x, y| {
            let percent = self.points[self.index_at(x, graph.width)]?.percent;
            // There are twice as many pixels as rows, so the middle is `rows` pixels down.
            let tip = (u16::from(100 - percent) * 2 * rows + 50) / 100;
            match y {
                _ if (tip..rows).contains(&y) => Some(theme.marks[Mark::X as usize]),
                _ if (rows..tip).contains(&y) => Some(theme.marks[Mark::O as usize]),
                _ => None,
            }
        });
        for column in 0..graph.width {
            let index = self.index_at(column, graph.width);
            let tick = match self.points[index] {
                _ if column == self.chosen_column(graph.width) => Span::styled("↑", theme.accent),
                Some(point) if point.is_proved => Span::styled("═", theme.dim),
                Some(_) => Span::styled("·", theme.dim),
                None => Span::raw(" "),
            };
            canvas.put(graph.x + column, graph.bottom(), tick);
            canvas.hot(Rect::new(graph.x + column, graph.y, 1, rows + 1), Input::Item(index));
        }
        canvas.right(row_of(area, rows + 1), Span::styled("· estimated  ═ proved", theme.dim));
    }

    /// X's chances on one line, for a terminal with no room for panels.
    pub fn draw_strip(&self, canvas: &mut Canvas<'_>, row: Rect) {
        const BARS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        let theme = canvas.theme();
        let start = canvas.put(row.x + 1, row.y, Span::styled("X ", theme.dim)).right();
        let width = row.right() - 1 - start;
        for column in 0..width {
            let index = self.index_at(column, width);
            let bar = match self.points[index] {
                _ if column == self.chosen_column(width) => Span::styled("◆", theme.accent),
                Some(point) => {
                    let leader = if point.percent >= 50 { Mark::X } else { Mark::O };
                    let bar = BARS[usize::from(point.percent) * BARS.len() / 101];
                    Span::styled(bar, Style::new().fg(theme.marks[leader as usize]))
                }
                None => Span::raw(" "),
            };
            let written = canvas.put(start + column, row.y, bar);
            canvas.hot(written, Input::Item(index));
        }
    }
}
