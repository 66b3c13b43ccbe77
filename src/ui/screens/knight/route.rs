use arcade::knight::{Board, Square};
use ratatui::text::Span;

use crate::ui::kit::panel::Panel;
use crate::ui::kit::theme::Theme;

/// The squares of `path` by name, and a dot for each that is to come in a tour of `size` squares.
pub fn route(board: Board, path: &[Square], size: usize, theme: &Theme) -> Panel {
    let width = if board.rows() > 9 { 4 } else { 3 };
    let chip = |step: usize| match path.get(step) {
        Some(&square) => (Span::raw(format!("{:<width$}", board.name(square))), None),
        None => (Span::styled(format!("{:<width$}", "·"), theme.dim), None),
    };
    Panel::new("Route").chips((0..size).map(chip))
}
