//! How a move is written in a panel.

use arcade::tictactoe::{Mark, Verdict};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::tictactoe::kind::Kind;
use crate::ui::screens::tictactoe::noughts::numbering;
use crate::words::tictactoe as words;

pub fn mark_style(theme: &Theme, mark: Mark) -> Style {
    Style::new().fg(theme.marks[mark as usize]).bold()
}

/// Only what is proved is coloured.
pub fn verdict_span<P: Kind>(verdict: Verdict, theme: &Theme) -> Span<'static> {
    let style = match verdict {
        Verdict::Win(_) => theme.tone(Tone::Good),
        Verdict::Draw(_) => Style::new().bold(),
        Verdict::Loss(_) => theme.tone(Tone::Bad),
        Verdict::Estimate(_) => Style::new(),
    };
    Span::styled(words::verdict::<P>(verdict), style)
}

/// Such as "X on 5".
pub fn move_spans<P: Kind>((before, chosen): (&P, P::Move), shared: &Shared) -> Vec<Span<'static>> {
    let mark = before.turn();
    let name = words::name(chosen, numbering(shared.settings()));
    vec![Span::styled(mark.to_string(), mark_style(&shared.theme, mark)), Span::raw(format!(" on {name}"))]
}

/// Such as "3. X on 5", in a list of `count` moves.
pub fn numbered_move<P: Kind>(index: usize, count: usize, played: (&P, P::Move), shared: &Shared) -> Line<'static> {
    let number = Span::styled(format!("{:>1$}. ", index + 1, count.to_string().len()), shared.theme.dim);
    [number].into_iter().chain(move_spans(played, shared)).collect()
}
