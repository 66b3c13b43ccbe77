//! The table as a whole: the field, the panels beside it and the lines below.

use arcade::Seat;
use arcade::not_my_number::{Interval, Pick};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;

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
    /// `own_panels` are the tab's: the score, and any more for a tall terminal.
    pub fn draw(&self, seating: &Seating<'_>, own_panels: Vec<Panel>, canvas: &mut Canvas<'_>, mut area: Rect) {
        let shared = canvas.shared;
        if let Some((open, number)) = self.explained(seating.round())
            && !stage::has_side(canvas.buffer.area.as_size())
        {
            let [above, below] = Layout::vertical([Constraint::Fill(1), Constraint::Length(why::LINES)]).areas(area);
            why::draw_without_panels(open, number, canvas, below);
            area = above;
        }
        let stage = Stage::new(canvas, area);
        let Some(grid) = field::grid(stage.room(), seating.round().field(), &shared.theme) else { return };
        let place = stage.place(canvas, grid.size(), || self.panels(seating, own_panels, shared));
        Field::new(self, seating, grid.at(place)).draw(canvas);
    }

    /// The most needed come first, since the last may find no room.
    fn panels(&self, seating: &Seating<'_>, own_panels: Vec<Panel>, shared: &Shared) -> Vec<Panel> {
        let theme = &shared.theme;
        if let Some(index) = self.review {
            return review::panels(seating, index, shared);
        }
        let Some((open, number)) = self.explained(seating.round()) else {
            let mut own_panels = own_panels.into_iter();
            let mut panels = vec![round_panel(seating, theme)];
            panels.extend(own_panels.next());
            panels.push(picks_panel(seating, theme));
            panels.extend(own_panels);
            return panels;
        };
        let mut panels = why::panels(seating, open, number, theme);
        panels.push(picks_panel(seating, theme));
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

    /// `score` is shown between rounds.
    pub fn brief(&self, seating: &Seating<'_>, score: String) -> String {
        let round = seating.round();
        let is_last_reviewed = self.review.is_some_and(|index| index + 1 == round.picks().len());
        if let Some(account) = round.account(seating.viewer())
            && is_last_reviewed
        {
            return format!("skill {} · luck {}", words::points(account.skill()), words::points(account.luck()));
        }
        if let Some((open, number)) = self.explained(round) {
            return why::brief(open, number);
        }
        match round.picks().last() {
            _ if round.turn().is_none() => score,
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
    match seating.new_record {
        _ if !is_won_by_person(seating) => Tone::Bad.note(outcome),
        Some(record) => Tone::Event.note(format!("{outcome} {record}")),
        None => Tone::Event.note(outcome),
    }
}

fn round_panel(seating: &Seating<'_>, theme: &Theme) -> Panel {
    let (round, open) = (seating.round(), seating.round().interval());
    let panel = Panel::new(if seating.duel.is_practice() { "Practice round" } else { "Round" });
    match round.winner() {
        Some(winner) if is_won_by_person(seating) => panel.banner("WINNER", seating.colour(winner, theme)),
        Some(_) => panel.banner("BOOM!", theme.bad),
        None => {
            let share_open = f64::from(open.size()) / f64::from(round.field().size());
            let danger = if open.size() <= FEW_LEFT { Tone::Bad } else { Tone::Plain };
            panel
                .pair(Span::styled("Open", theme.dim), open.to_string().bold())
                .gauge(share_open, theme.heat(0.45).0)
                .pair(Span::styled("Risk", theme.dim), Span::styled(risk(open), theme.tone(danger)))
        }
    }
}

fn picks_panel(seating: &Seating<'_>, theme: &Theme) -> Panel {
    let round = seating.round();
    let line = |&pick: &Pick| {
        let told = match pick.number() {
            number if round.mine() == Some(number) => Span::styled("the mine", theme.tone(Tone::Bad)),
            number if number < round.interval().low() => Span::styled("↑ higher", theme.dim),
            _ => Span::styled("↓ lower ", theme.dim),
        };
        (seating.pick_line(pick, theme), told.into())
    };
    Panel::new("Picks").list(round.picks().iter().map(line), "Who picks the mine loses. Each miss narrows the field.")
}
