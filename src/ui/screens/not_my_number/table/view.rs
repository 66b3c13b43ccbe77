use arcade::Seat;
use arcade::not_my_number::{Interval, Pick};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Seating, Table, field};
use crate::play::Player;
use crate::settings::Level;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage::Stage;
use crate::ui::kit::theme::{Theme, Tone};
use crate::words::{not_my_number as words, percent};

const REVIEWED_PICKS: usize = 8;

impl Seating<'_> {
    pub fn name(&self, seat: Seat, theme: &Theme) -> Span<'static> {
        Span::styled(self.names[seat.index()].clone(), theme.player(self.colours[seat.index()]))
    }
}

fn risk(open: Interval) -> String {
    format!("1 in {} ({})", open.size(), percent(1.0 / f64::from(open.size())))
}

fn odds(open: Interval, number: u16) -> String {
    let chance = open.chance(number).map(percent).unwrap_or_default();
    let against =
        if open.is_best(number) { ", the best".into() } else { format!(", best {}", percent(open.best_chance())) };
    format!("{number} gives {chance}{against}")
}

impl Table {
    /// `score` is the owner's panel, with the standing of the series or the match.
    pub fn draw(&self, seating: &Seating<'_>, score: Panel, canvas: &mut Canvas<'_>, area: Rect) {
        let (shared, stage) = (canvas.shared, Stage::new(canvas, area));
        let Some(grid) = field::grid(stage.room(), seating.round().field(), canvas.theme()) else { return };
        let place = stage.place(canvas, grid.size(), || match self.review {
            Some(index) => review_panels(seating, index, shared),
            None if self.shows_why && seating.round().turn().is_some() => {
                vec![
                    self.why_panel(seating, shared),
                    self.round_panel(seating, shared),
                    picks_panel(seating, shared),
                    score,
                ]
            }
            None => vec![self.round_panel(seating, shared), score, picks_panel(seating, shared)],
        });
        field::draw(self, seating, canvas, grid.at(place));
    }

    fn round_panel(&self, seating: &Seating<'_>, shared: &Shared) -> Panel {
        let (theme, round, open) = (&shared.theme, seating.round(), seating.round().interval());
        let panel = Panel::new(if seating.duel.is_practice() { "Practice round" } else { "Round" });
        match round.winner() {
            Some(winner) if seating.duel.player(winner).is_person() => {
                panel.banner("WINNER", theme.players[seating.colours[winner.index()]])
            }
            Some(_) => panel.banner("BOOM!", theme.bad),
            None => panel
                .pair(Span::styled("Open", theme.dim), open.to_string().bold())
                .gauge(f64::from(open.size()) / f64::from(round.field().size()), theme.heat(0.45).0)
                .pair(
                    Span::styled("Risk", theme.dim),
                    Span::styled(risk(open), theme.tone(if open.size() <= 4 { Tone::Bad } else { Tone::Plain })),
                ),
        }
    }

    fn why_panel(&self, seating: &Seating<'_>, shared: &Shared) -> Panel {
        let (open, dim) = (seating.round().interval(), shared.theme.dim);
        let (worst, best) = field::chances(open);
        let panel = Panel::new("Why: chance to win").line(odds(open, self.cursor(open)).bold());
        let panel = match best > worst {
            true => panel.mild_legend(percent(worst), percent(best)).text("* marks the best picks", dim),
            false => panel.text("Here every pick is as good as any other.", dim),
        };
        let studied =
            Seat::BOTH.into_iter().find(|seat| *seating.duel.player(seat.other()) == Player::Computer(Level::Master));
        match studied {
            Some(seat) => {
                panel.text(words::noticed(seating.duel.game().habits(seat), &seating.names[seat.index()]), Style::new())
            }
            None => panel,
        }
    }

    pub fn status(&self, seating: &Seating<'_>) -> Note {
        let round = seating.round();
        if let Some(pick) = self.review.map(|index| round.picks()[index]) {
            let tone = if pick.cost() > 0.0 { Tone::Warning } else { Tone::Plain };
            return tone.note(format!(
                "{}: {}.",
                seating.names[pick.seat().index()],
                odds(pick.interval(), pick.number())
            ));
        }
        let outcome = words::outcome(round, &seating.names);
        match (round.turn(), round.winner()) {
            (Some(seat), _) if !seating.duel.is_persons_turn() => {
                Tone::Dim.note(format!("{} is thinking…", seating.names[seat.index()]))
            }
            (Some(seat), _) => {
                let who = if seating.duel.people().len() == 2 {
                    format!("{}: ", seating.names[seat.index()])
                } else {
                    String::new()
                };
                Tone::Plain.note(format!("{who}{}{}_", words::prompt(round.interval()), self.digits))
            }
            (_, Some(winner)) if seating.duel.player(winner).is_person() => {
                Tone::Event.note(seating.new_record.map_or(outcome.clone(), |record| format!("{outcome} {record}")))
            }
            _ => Tone::Bad.note(outcome),
        }
    }

    pub fn brief(&self, seating: &Seating<'_>, score: String) -> String {
        let (round, open) = (seating.round(), seating.round().interval());
        match (round.account(seating.viewer()), round.picks().last()) {
            (Some(account), _) if self.is_in_review() => {
                format!("skill {} · luck {}", words::points(account.skill()), words::points(account.luck()))
            }
            (Some(_), _) => score,
            (None, _) if self.shows_why => odds(open, self.cursor(open)),
            (None, Some(last)) => format!("last pick {} · risk {}", last.number(), risk(open)),
            (None, None) => format!("risk {}", risk(open)),
        }
    }
}

fn pick_line(seating: &Seating<'_>, pick: Pick, theme: &Theme) -> Line<'static> {
    vec![format!("{:>3} ", pick.number()).bold(), seating.name(pick.seat(), theme).not_bold()].into()
}

fn picks_panel(seating: &Seating<'_>, shared: &Shared) -> Panel {
    let (theme, round) = (&shared.theme, seating.round());
    let line = |&pick: &Pick| {
        let told = match pick.number() {
            number if round.mine() == Some(number) => Span::styled("the mine", theme.tone(Tone::Bad)),
            number if number < round.interval().low() => Span::styled("↑ higher", theme.dim),
            _ => Span::styled("↓ lower ", theme.dim),
        };
        (pick_line(seating, pick, theme), told.into())
    };
    Panel::new("Picks").list(round.picks().iter().map(line), "None yet.")
}

fn review_panels(seating: &Seating<'_>, chosen: usize, shared: &Shared) -> Vec<Panel> {
    let (theme, round, viewer) = (&shared.theme, seating.round(), seating.viewer());
    let mut picks = Panel::new("Review: cost in % points");
    for (index, &pick) in
        round.picks().iter().enumerate().skip((chosen + 1).saturating_sub(REVIEWED_PICKS)).take(REVIEWED_PICKS)
    {
        let cost = Span::styled(words::cost(pick), theme.tone(if pick.cost() > 0.0 { Tone::Bad } else { Tone::Dim }));
        picks = picks.entry(pick_line(seating, pick, theme), cost, index == chosen, Input::Item(index));
    }
    let account = round.account(viewer).map(|account| {
        let result = if round.winner() == Some(viewer) { "won: 100.0%" } else { "lost: 0.0%" };
        Panel::new("Skill and luck")
            .line(seating.name(viewer, theme))
            .pair("Chance at the start", percent(account.start()))
            .pair("Skill: all the picks", words::points(account.skill()))
            .pair("Luck: the mine", words::points(account.luck()))
            .pair("Result".bold(), result.bold())
    });
    [picks].into_iter().chain(account).collect()
}
