//! The table as a whole: the field, the panels beside it and the lines below.

use arcade::Seat;
use arcade::not_my_number::Interval;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::field::{self, Field};
use super::{Seating, Table, review, why};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage::{self, Stage};
use crate::ui::kit::theme::{Theme, Tone};
use crate::words::{not_my_number as words, percent};

/// With so few numbers left, the risk is shown as a danger.
const FEW_LEFT: u16 = 4;

fn risk(open: Interval) -> String {
    format!("1 in {} ({})", open.size(), percent(1.0 / f64::from(open.size())))
}

impl Table {
    pub fn draw(&self, seating: &Seating<'_>, canvas: &mut Canvas<'_>, mut area: Rect) {
        let shared = canvas.shared;
        if let Some((open, number)) = self.explained(seating.round())
            && !stage::has_side(canvas.buffer.area.as_size())
        {
            area.height -= why::LINES;
            let below = Rect { y: area.bottom(), height: why::LINES, ..area };
            canvas.paragraph(below, &why::advice(open, number), Style::new().bold());
        }
        let stage = Stage::new(canvas, area);
        let Some(geometry) = field::geometry(stage.room(), seating.round().field(), &shared.theme) else { return };
        let place = stage.place(canvas, geometry.size(), || self.panels(seating, stage.side_width, shared));
        Field::new(self, seating, geometry.at(place)).draw(canvas);
    }

    /// The most needed come first, since the last may find no room.
    fn panels(&self, seating: &Seating<'_>, width: u16, shared: &Shared) -> Vec<Panel> {
        let theme = &shared.theme;
        if let Some(index) = self.review {
            return review::panels(seating, index, shared);
        }
        let mut panels = Vec::new();
        if let Some((open, number)) = self.explained(seating.round()) {
            let title = if seating.duel.is_practice() { "Why (practice round)" } else { "Why" };
            panels.push(why::panel(title, open, number, theme));
            panels.extend(why::master_panel(seating));
        } else {
            panels.push(round_panel(seating, theme));
        }
        panels.push(picks_panel(seating, width, theme));
        panels
    }

    pub fn status(&self, seating: &Seating<'_>) -> Note {
        let round = seating.round();
        if let Some(index) = self.review {
            return review::status(seating, round.picks()[index]);
        }
        match round.turn() {
            Some(seat) => self.turn_status(seating, seat),
            None => outcome_status(seating),
        }
    }

    fn turn_status(&self, seating: &Seating<'_>, mover: Seat) -> Note {
        let name = &seating.names[mover.index()];
        let prompt = format!("{}{}_", words::prompt(seating.round().interval()), self.digits);
        if !seating.duel.is_persons_turn() {
            Tone::Dim.note(format!("{name} is thinking…"))
        } else if seating.duel.people().len() == 2 {
            Tone::Plain.note(format!("{name}: {prompt}"))
        } else {
            Tone::Plain.note(prompt)
        }
    }

    pub fn brief(&self, seating: &Seating<'_>, theme: &Theme) -> String {
        let round = seating.round();
        let is_last_reviewed = self.review.is_some_and(|index| index + 1 == round.picks().len());
        if let Some(account) = round.account(seating.viewer())
            && is_last_reviewed
        {
            return format!("skill {} · luck {}", words::points(account.skill()), words::points(account.luck()));
        }
        if let Some((open, number)) = self.explained(round) {
            return why::comparison(open, number);
        }
        match round.picks().last() {
            _ if round.turn().is_none() => seating.score_line(theme).to_string(),
            Some(last) => format!("last pick {} · risk {}", last.number(), risk(round.interval())),
            None => format!("risk {}", risk(round.interval())),
        }
    }
}

fn is_won_by_person(seating: &Seating<'_>) -> bool {
    seating.round().winner().is_some_and(|winner| seating.duel.player(winner).is_person())
}

fn outcome_status(seating: &Seating<'_>) -> Note {
    let outcome = words::outcome(seating.round(), &seating.names);
    if is_won_by_person(seating) { Tone::Event.note(outcome) } else { Tone::Bad.note(outcome) }
}

fn round_panel(seating: &Seating<'_>, theme: &Theme) -> Panel {
    let (round, open) = (seating.round(), seating.round().interval());
    let title = if seating.duel.is_practice() { "Practice round" } else { &seating.title };
    let panel = Panel::new(title).line(seating.score_line(theme));
    match round.winner() {
        Some(winner) if is_won_by_person(seating) => panel.banner("WINNER", seating.colour(winner, theme)),
        Some(_) => panel.banner("BOOM!", theme.bad),
        None => {
            let danger = if open.size() <= FEW_LEFT { Tone::Bad } else { Tone::Plain };
            panel
                .blank()
                .pair(Span::styled("Open", theme.dim), open.to_string().bold())
                .pair(Span::styled("Risk", theme.dim), Span::styled(risk(open), theme.tone(danger)))
        }
    }
}

/// Each pick, over a bar of what it left open, so that the bars close in on the mine.
fn picks_panel(seating: &Seating<'_>, width: u16, theme: &Theme) -> Panel {
    let round = seating.round();
    let mut lines = Vec::new();
    for (index, &pick) in round.picks().iter().enumerate() {
        let line = seating.pick_line(pick, theme);
        if round.mine() == Some(pick.number()) {
            lines.push((line, Span::styled("the mine", theme.tone(Tone::Bad)).into()));
            continue;
        }
        let left_open = round.picks().get(index + 1).map_or(round.interval(), |next| next.interval());
        let told = if pick.number() < left_open.low() { "↑ higher" } else { "↓ lower " };
        lines.push((line, Span::styled(told, theme.dim).into()));
        let colour = seating.colour(pick.seat(), theme);
        lines.push((bar(left_open, round.field(), width - 2 * Panel::EDGE_COLUMNS, colour, theme), Line::default()));
    }
    Panel::new("Picks").list(lines, "Who picks the mine loses. Each miss narrows the field.")
}

fn bar(part: Interval, field: Interval, width: u16, colour: Color, theme: &Theme) -> Line<'static> {
    let (width, size) = (usize::from(width), usize::from(field.size()));
    let start = usize::from(part.low() - 1) * width / size;
    let end = (usize::from(part.high()) * width).div_ceil(size);
    let closed = |cells: usize| Span::styled("·".repeat(cells), theme.frame);
    vec![closed(start), "▀".repeat(end - start).fg(colour), closed(width - end)].into()
}
