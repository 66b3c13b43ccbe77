//! One side's chances over a whole game.

use arcade::tictactoe::Mark;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::play::tictactoe::{Playable, Review};
use crate::ui::kit::canvas::{Canvas, row_of};
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::theme::Tone;

/// The columns that the label on the left takes.
const LABEL_WIDTH: u16 = 4;

pub struct Chances {
    mark: Mark,
    /// After each move, once it has been analysed.
    percents: Vec<Option<u8>>,
    lessons: Vec<usize>,
    /// The move under review.
    chosen: Option<usize>,
}

impl Chances {
    pub fn of<P: Playable>(review: &Review<P>, chosen: Option<usize>) -> Self {
        let percent = |index| review.chances(index).map(|[_, left]| left.percent());
        let percents = (0..review.moves()).map(percent).collect();
        Self { mark: review.mark(), percents, lessons: review.lessons(), chosen }
    }

    /// Under the graph's `rows`, one more points at the costliest moves and at the chosen one.
    pub fn panel(self, rows: u16) -> Panel {
        Panel::new(format!("Your chances, as {}", self.mark)).drawing(rows + 1, move |canvas, area| {
            let graph = Rect::new(area.x + LABEL_WIDTH, area.y, area.width - LABEL_WIDTH, area.height - 1);
            canvas.left(row_of(area, graph.height / 2), Span::styled("50%", canvas.theme().dim));
            self.draw_graph(canvas, graph);
            for &index in &self.lessons {
                let sign = Span::styled("?", canvas.theme().tone(Tone::Bad));
                canvas.put(graph.x + self.column_of(index, graph.width), graph.bottom(), sign);
            }
            self.point(canvas, row_of(Rect { height: area.height, ..graph }, graph.height), "↑");
        })
    }

    pub fn draw_strip(&self, canvas: &mut Canvas<'_>, row: Rect) {
        let graph = row.inner(Margin::new(1, 0));
        self.draw_graph(canvas, graph);
        self.point(canvas, graph, "◆");
    }

    fn point(&self, canvas: &mut Canvas<'_>, row: Rect, sign: &str) {
        if let Some(index) = self.chosen {
            let sign = Span::styled(sign, canvas.theme().tone(Tone::Event));
            canvas.put(row.x + self.column_of(index, row.width), row.y, sign);
        }
    }

    fn column_of(&self, index: usize, width: u16) -> u16 {
        ((2 * index + 1) * usize::from(width) / (2 * self.percents.len())) as u16
    }

    /// The move that a column stands for. If there are more moves than columns, the one under review is never skipped.
    fn index_at(&self, column: u16, width: u16) -> usize {
        let last_in_column = (usize::from(column + 1) * self.percents.len()).saturating_sub(1) / usize::from(width);
        self.chosen.filter(|&chosen| self.column_of(chosen, width) == column).unwrap_or(last_in_column)
    }

    fn draw_graph(&self, canvas: &mut Canvas<'_>, graph: Rect) {
        const BARS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        let theme = canvas.theme();
        let colour = theme.marks[self.mark as usize];
        for column in 0..graph.width {
            let (x, index) = (graph.x + column, self.index_at(column, graph.width));
            let Some(&Some(percent)) = self.percents.get(index) else { continue };
            canvas.hot(Rect { x, width: 1, ..graph }, Input::Item(index));
            let eighths = (u16::from(percent) * 8 * graph.height + 50) / 100;
            for row in 0..graph.height {
                let filled = eighths.saturating_sub(8 * row).min(8);
                // In some fonts a full block leaves a gap, which must not show the paper.
                let paper = if filled == 8 { colour } else { theme.squares[0] };
                let style = Style::new().fg(colour);
                let style = if theme.has_fine_pixels() { style.bg(paper) } else { style };
                canvas.put(x, graph.bottom() - 1 - row, Span::styled(BARS[usize::from(filled)], style));
            }
        }
    }
}
