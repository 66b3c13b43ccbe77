//! A titled box of rows, which knows its height before it is drawn.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, LineGauge};

use super::canvas::{Canvas, centred, row_of};
use super::input::Input;
use super::keys::{Binding, ShownIn};
use super::sprites::Sprite;
use crate::words::capitalised;

/// A border and a space on each side.
const INSET: Margin = Margin::new(2, 1);

/// A list asks for this many rows, and takes any that are left over.
const LIST_ROWS: u16 = 2;

type Pair = (Line<'static>, Line<'static>);
type Paint = Box<dyn Fn(&mut Canvas<'_>, Rect)>;

enum Row {
    Text(String, Style),
    /// The left part gives way to the right.
    Pair(Pair),
    Entry {
        pair: Pair,
        is_chosen: bool,
        input: Input,
    },
    Option(Binding),
    Gauge(f64, Color),
    Banner(String, Color),
    Chips(Vec<(Span<'static>, Option<Input>)>),
    Drawing(u16, Paint),
    /// Shows its latest lines.
    List(Vec<Pair>, &'static str),
}

pub struct Panel {
    title: String,
    rows: Vec<Row>,
    least_rows: u16,
    is_focused: bool,
    is_chosen: bool,
    /// Whether it takes the rows that its column has to spare.
    pub is_stretchy: bool,
}

impl Panel {
    /// Its upper and lower edges together.
    pub const EDGE_ROWS: u16 = 2 * INSET.vertical;
    /// Its edge and margin on one side.
    pub const EDGE_COLUMNS: u16 = INSET.horizontal;

    pub fn new(title: impl ToString) -> Self {
        Self {
            title: title.to_string(),
            rows: Vec::new(),
            least_rows: 0,
            is_focused: false,
            is_chosen: false,
            is_stretchy: false,
        }
    }

    /// The options among a screen's keys, if it has any.
    pub fn options(bindings: &[Binding]) -> Option<Self> {
        let rows: Vec<_> = bindings
            .iter()
            .filter(|binding| matches!(binding.place, ShownIn::Option(_)))
            .cloned()
            .map(Row::Option)
            .collect();
        (!rows.is_empty()).then(|| Self { rows, ..Self::new("Options") })
    }

    pub fn focused(self) -> Self {
        Self { is_focused: true, ..self }
    }

    /// Lights only the title, so that moving between panels sends the terminal little.
    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen, ..self }
    }

    /// Keeps the panels below from jumping as this one's text changes.
    pub fn at_least(self, least_rows: u16) -> Self {
        Self { least_rows, ..self }
    }

    fn with(mut self, row: Row) -> Self {
        self.rows.push(row);
        self
    }

    /// A paragraph, wrapped to the panel.
    pub fn text(self, text: impl ToString, style: Style) -> Self {
        self.with(Row::Text(text.to_string(), style))
    }

    pub fn blank(self) -> Self {
        self.line("")
    }

    pub fn line(self, line: impl Into<Line<'static>>) -> Self {
        self.pair(line, "")
    }

    pub fn pair(self, left: impl Into<Line<'static>>, right: impl Into<Line<'static>>) -> Self {
        self.with(Row::Pair((left.into(), right.into())))
    }

    /// A line of a menu.
    pub fn entry(
        self,
        left: impl Into<Line<'static>>,
        right: impl Into<Line<'static>>,
        is_chosen: bool,
        input: Input,
    ) -> Self {
        self.with(Row::Entry { pair: (left.into(), right.into()), is_chosen, input })
    }

    pub fn gauge(self, share: f64, colour: Color) -> Self {
        self.with(Row::Gauge(share, colour))
    }

    /// A word in large letters.
    pub fn banner(self, word: impl ToString, colour: Color) -> Self {
        self.with(Row::Banner(word.to_string(), colour))
    }

    /// Labels of one width, as many to a line as fit.
    pub fn chips(self, chips: impl IntoIterator<Item = (Span<'static>, Option<Input>)>) -> Self {
        self.with(Row::Chips(chips.into_iter().collect()))
    }

    /// So many lines, which `paint` fills as it likes. Alone in a taller box, it has all of that.
    pub fn drawing(self, lines: u16, paint: impl Fn(&mut Canvas<'_>, Rect) + 'static) -> Self {
        self.with(Row::Drawing(lines, Box::new(paint)))
    }

    pub fn list(self, lines: impl IntoIterator<Item = Pair>, when_empty: &'static str) -> Self {
        self.stretchy().with(Row::List(lines.into_iter().collect(), when_empty))
    }

    pub fn stretchy(self) -> Self {
        Self { is_stretchy: true, ..self }
    }

    pub fn height(&self, width: u16) -> u16 {
        let inner = width.saturating_sub(2 * INSET.horizontal);
        self.rows.iter().map(|row| row.height(inner)).sum::<u16>().max(self.least_rows) + Self::EDGE_ROWS
    }

    /// Draws the box and as many rows as fit, and returns the room left below them.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let theme = canvas.theme();
        let border = if self.is_focused { theme.accent.not_bold() } else { theme.frame };
        canvas.widget(Block::bordered().border_type(BorderType::Rounded).border_style(border), area);
        if !self.title.is_empty() {
            let style = match (self.is_chosen, self.is_focused) {
                (true, _) => theme.accent.reversed(),
                (_, true) => theme.accent,
                _ => Style::new().fg(theme.base.fg.unwrap_or_default()).bold().not_dim(),
            };
            canvas.left(row_of(area, 0).inner(Margin::new(1, 0)), Span::styled(format!(" {} ", self.title), style));
        }
        let spare = area.height.saturating_sub(self.height(area.width));
        let mut rest = area.inner(INSET);
        for row in &self.rows {
            let takes_spare = matches!(row, Row::List(..)) || matches!(self.rows[..], [Row::Drawing(..)]);
            let extra = if takes_spare { spare } else { 0 };
            let height = (row.height(rest.width) + extra).min(rest.height);
            if height > 0 {
                row.draw(canvas, Rect { height, ..rest });
            }
            rest = Rect { y: rest.y + height, height: rest.height - height, ..rest };
        }
        rest
    }
}

fn chips_per_line(chips: &[(Span<'_>, Option<Input>)], width: u16) -> usize {
    let fitting = chips.first().map_or(1, |(chip, _)| usize::from(width) / chip.width().max(1)).max(1);
    // Even lines look better than a full one and a stub.
    chips.len().div_ceil(chips.len().div_ceil(fitting).max(1)).max(1)
}

impl Row {
    fn height(&self, width: u16) -> u16 {
        match self {
            Self::Text(text, _) => textwrap::wrap(text, usize::from(width)).len() as u16,
            Self::Banner(..) => Sprite::WORD_ROWS,
            Self::Chips(chips) => chips.len().div_ceil(chips_per_line(chips, width)) as u16,
            Self::Drawing(lines, _) => *lines,
            Self::List(..) => LIST_ROWS,
            _ => 1,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme();
        match self {
            Self::Text(text, style) => draw_text(canvas, area, text, *style),
            Self::Pair(pair) => draw_pair(canvas, area, pair),
            Self::Entry { pair, is_chosen, input } => {
                if *is_chosen {
                    canvas.restyle(area, theme.accent);
                    canvas.left(area, "›");
                }
                draw_pair(canvas, Rect { x: area.x + 2, width: area.width.saturating_sub(2), ..area }, pair);
                canvas.hot(area, *input);
            }
            Self::Option(binding) => draw_option(canvas, area, binding),
            Self::Gauge(share, colour) => draw_gauge(canvas, area, *share, *colour),
            Self::Banner(word, colour) => match Sprite::word(word) {
                sprite if sprite.width() <= area.width && !theme.is_ascii => sprite.draw(canvas, area, |_| *colour),
                _ => {
                    let spaced: String = word.chars().flat_map(|letter| [letter, ' ']).collect();
                    canvas.centre(
                        centred(area, area.width, 1),
                        Span::styled(format!("** {spaced}**"), Style::new().fg(*colour).bold()),
                    );
                }
            },
            Self::Chips(chips) => {
                for (row, chips) in area.rows().zip(chips.chunks(chips_per_line(chips, area.width))) {
                    let mut x = row.x;
                    for (chip, input) in chips {
                        let written = canvas.put(x, row.y, chip.clone());
                        if let Some(input) = *input {
                            canvas.hot(written, input);
                        }
                        x = written.right();
                    }
                }
            }
            Self::Drawing(_, paint) => paint(canvas, area),
            Self::List(lines, when_empty) if lines.is_empty() => draw_text(canvas, area, when_empty, theme.dim),
            Self::List(lines, _) => {
                let latest = &lines[lines.len().saturating_sub(area.height.into())..];
                for (row, pair) in area.rows().zip(latest) {
                    draw_pair(canvas, row, pair);
                }
            }
        }
    }
}

fn draw_text(canvas: &mut Canvas<'_>, area: Rect, text: &str, style: Style) {
    for (row, line) in area.rows().zip(textwrap::wrap(text, usize::from(area.width))) {
        canvas.left(row, Span::styled(line, style));
    }
}

fn draw_pair(canvas: &mut Canvas<'_>, row: Rect, (left, right): &Pair) {
    let taken = canvas.right(row, right.clone()).width;
    canvas.left(Rect { width: row.width.saturating_sub(taken + taken.min(1)), ..row }, left.clone());
}

fn draw_option(canvas: &mut Canvas<'_>, row: Rect, binding: &Binding) {
    let ShownIn::Option(value) = &binding.place else { return };
    let gap = " ".repeat(3_usize.saturating_sub(binding.key_name().chars().count()));
    let label = Line::styled(format!("{gap}{:<10}", capitalised(binding.label)), canvas.theme().dim);
    if let Some(input) = binding.input() {
        canvas.hot(row, input);
    }
    let x = canvas.binding(row.x, row.y, binding, label);
    canvas.left(Rect { x, width: row.right().saturating_sub(x), ..row }, value.as_str());
}

pub fn draw_gauge(canvas: &mut Canvas<'_>, row: Rect, share: f64, colour: Color) {
    let gauge = LineGauge::default().ratio(share.clamp(0.0, 1.0)).label("").filled_symbol("█").unfilled_symbol("░");
    let gauge = gauge.filled_style(Style::new().fg(colour)).unfilled_style(canvas.theme().frame);
    // The widget leaves a space after its label, even an empty one.
    canvas.widget(gauge, Rect { x: row.x.saturating_sub(1), width: row.width + 1, ..row });
}

/// The entries of a list that are in view: at most `room` of `count`, with `chosen` near the middle.
pub fn window(count: usize, chosen: usize, room: usize) -> Range<usize> {
    let shown = count.min(room);
    let first = chosen.saturating_sub(shown / 2).min(count - shown);
    first..first + shown
}
