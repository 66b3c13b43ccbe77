//! Why a pick has the chance that it has: the sum behind the figure, and the rule that follows.

use arcade::Seat;
use arcade::not_my_number::Interval;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Span;

use super::{PAGE, Seating};
use crate::play::Player;
use crate::settings::Level;
use crate::ui::kit::canvas::{Canvas, row_of};
use crate::ui::kit::heatmap::mild;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::theme::{Theme, Tone};
use crate::words::{not_my_number as words, percent};

/// The colours stand for the same chances on every field, so a small edge looks small. No pick
/// that has an alternative falls outside these two.
const LOWEST_CHANCE: f64 = 0.25;
const HIGHEST_CHANCE: f64 = 0.75;

/// The lines that [`draw_without_panels`] takes.
pub const LINES: u16 = 2;

pub fn colours(chance: f64, theme: &Theme) -> (Color, Color) {
    let heat = (chance - LOWEST_CHANCE) / (HIGHEST_CHANCE - LOWEST_CHANCE);
    theme.heat(mild(heat.clamp(0.0, 1.0)))
}

/// Whether any pick is worse than another.
pub fn matters(open: Interval) -> bool {
    open.numbers().any(|number| !open.is_best(number))
}

/// The numbers on one side of a pick.
struct Part {
    side: &'static str,
    size: u16,
    winning_mines: u16,
}

impl Part {
    fn both(open: Interval, number: u16) -> [Self; 2] {
        let [below, above] = open.winning_mines_by_side(number).unwrap_or_default();
        [
            Self { side: "below", size: number - open.low(), winning_mines: below },
            Self { side: "above", size: open.high() - number, winning_mines: above },
        ]
    }

    /// Whether more than half of its mines win for whoever leaves it.
    fn verdict(&self, theme: &Theme) -> Span<'static> {
        match 2 * self.winning_mines {
            _ if self.size == 0 => Span::styled("none", theme.dim),
            twice if twice > self.size => Span::styled("good", theme.tone(Tone::Good)),
            twice if twice < self.size => Span::styled("bad", theme.tone(Tone::Bad)),
            _ => Span::styled("neutral", theme.dim),
        }
    }
}

/// Such as "best" or "-1.0".
fn shortfall(open: Interval, number: u16) -> String {
    match open.chance(number) {
        Some(chance) if !open.is_best(number) => words::points(chance - open.best_chance()),
        _ => "best".into(),
    }
}

/// The sum for one pick.
pub fn sum_panel(title: &str, open: Interval, number: u16, theme: &Theme) -> Panel {
    let leaves = vec![number.to_string().bold(), Span::styled(" leaves", theme.dim)];
    let mut panel = Panel::new(title).pair(leaves, Span::styled("Winning mines", theme.dim));
    let parts = Part::both(open, number);
    let width = parts[0].size.max(parts[1].size).to_string().len();
    for part in parts {
        let size = Span::raw(format!("{:>width$} {}  ", part.size, part.side));
        panel = panel.pair(vec![size, part.verdict(theme)], part.winning_mines.to_string());
    }
    panel.line(words::sum(open, number).bold())
}

/// The panels for the pick under the cursor, the most needed first.
pub fn panels(seating: &Seating<'_>, open: Interval, number: u16, theme: &Theme) -> Vec<Panel> {
    let title = if seating.duel.is_practice() { "Why (practice round)" } else { "Why" };
    let sum = sum_panel(title, open, number, theme);
    let mut panels = match master_panel(seating) {
        // What master has noticed needs every line that can be spared.
        Some(master) => vec![with_rule(sum, theme), master],
        None => vec![sum, with_rule(Panel::new("Rule of thumb"), theme)],
    };
    panels.extend([key_panel(open, number, theme), reason_panel(theme)]);
    panels
}

pub fn with_rule(panel: Panel, theme: &Theme) -> Panel {
    panel
        .pair("Leave parts of 1, 5, 9…", Span::styled("good", theme.tone(Tone::Good)))
        .pair("Avoid 3, 7, 11…", Span::styled("bad", theme.tone(Tone::Bad)))
        .pair("Even parts", Span::styled("neutral", theme.dim))
}

/// What the colours and the marks mean, on the page that holds `number`.
pub fn key_panel(open: Interval, number: u16, theme: &Theme) -> Panel {
    let stars = match open.size() {
        1 => "Only the mine is left.".into(),
        _ if !matters(open) => "All picks are equal here.".into(),
        _ if number > PAGE => format!("Underlined is best: {}", percent(open.best_chance())),
        _ => format!("* marks the best: {}", percent(open.best_chance())),
    };
    let whole_percent = |chance: f64| format!("{:.0}%", chance * 100.0);
    Panel::new("Chance of winning")
        .mild_legend(whole_percent(LOWEST_CHANCE), whole_percent(HIGHEST_CHANCE))
        .line(Span::styled(stars, theme.dim))
}

/// What master has noticed, if it is playing.
fn master_panel(seating: &Seating<'_>) -> Option<Panel> {
    let faces_master = |seat: &Seat| *seating.duel.player(seat.other()) == Player::Computer(Level::Master);
    let studied = Seat::BOTH.into_iter().find(faces_master)?;
    let noticed = words::noticed(seating.duel.game().habits(studied), &seating.names[studied.index()]);
    Some(Panel::new("Habits").text(noticed, Style::new()))
}

pub fn reason_panel(theme: &Theme) -> Panel {
    let reason = "After a miss your opponent has to pick in the part that holds the mine. Of an even part \
        you then win half the mines; of a good part half a mine more, and of a bad one half a mine less.";
    Panel::new("Why the rule holds").text(reason, theme.dim)
}

/// The rule and the two parts, for a terminal that is too small for panels. [`brief`] has their sum.
pub fn draw_without_panels(open: Interval, number: u16, canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    let mut parts = Vec::new();
    for part in Part::both(open, number) {
        if !parts.is_empty() {
            parts.push(Span::styled(" · ", theme.dim));
        }
        parts.push(Span::raw(format!("{} {}: ", part.size, part.side)));
        parts.push(part.verdict(theme));
    }
    canvas.centre(row_of(area, 0), Span::styled("Leave parts of 1, 5, 9… not 3, 7, 11…", theme.dim));
    canvas.centre(row_of(area, 1), parts);
}

pub fn brief(open: Interval, number: u16) -> String {
    format!("{number}: {}, {}", words::sum(open, number), shortfall(open, number))
}
