use std::time::Duration;

use arcade::not_my_number::Series;
use arcade::{Rng, Seat};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::table::{Intent, Seating, Table};
use super::{RULES, range_dialog};
use crate::scores::change::{Change, Side};
use crate::settings::Choice;
use crate::settings::Setting;
use crate::settings::{Key, Settings};
use crate::ui::Page;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::Field;
use crate::ui::kit::keys::{Action, Binding, key, option};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::screen::{Ctx, News, Note, Request, Screen, Shared};
use crate::ui::screens::players;
use crate::words::not_my_number as words;

pub struct Duel {
    series: Series,
    table: Table,
    rng: Rng,
}

fn seating<'a>(series: &'a Series, settings: &Settings) -> Seating<'a> {
    let names = Side::pair(settings, settings.number_opponent).map(|side| side.label());
    Seating { series, names, levels: Seat::BOTH.map(|seat| settings.number_opponent.level_in(seat)), colours: [0, 1] }
}

impl Duel {
    pub fn new(settings: &Settings, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            series: Series::new(settings.range, settings.number_first.starter(), &mut rng),
            table: Table::default(),
            rng,
        }
    }

    fn new_series(&mut self, ctx: &mut Ctx<'_>) {
        self.series = Series::new(ctx.settings().range, ctx.settings().number_first.starter(), &mut self.rng);
        self.clear_table(ctx);
    }

    fn new_round(&mut self, ctx: &mut Ctx<'_>) {
        self.series.next_round(ctx.settings().number_first.starter());
        self.clear_table(ctx);
    }

    fn clear_table(&mut self, ctx: &mut Ctx<'_>) {
        self.table = Table::default();
        ctx.request(Request::RestartTimer);
    }

    fn pick(&mut self, number: u16, ctx: &mut Ctx<'_>) {
        match self.series.pick(number) {
            Ok(winner) => {
                self.table.after_pick(&seating(&self.series, ctx.settings()), ctx);
                if winner.is_some() {
                    ctx.record([Change::round(
                        &self.series,
                        Side::pair(ctx.settings(), ctx.settings().number_opponent),
                    )]);
                }
            }
            Err(refusal) => ctx.refuse(refusal),
        }
    }

    pub fn rounds_finished(&self) -> u32 {
        Seat::BOTH.iter().map(|&seat| self.series.wins(seat) + self.series.practice_wins(seat)).sum()
    }

    fn change_first(&mut self, ctx: &mut Ctx<'_>) {
        ctx.choose(Setting::NumberFirst(ctx.settings().number_first.turned(1)));
        let people = ctx.settings().number_opponent.people();
        if self.series.round().picks().iter().any(|pick| people.contains(&pick.seat())) {
            ctx.say("That applies from the next round.");
        } else {
            self.new_round(ctx);
        }
    }
}

impl Screen for Duel {
    fn keys(&self, shared: &Shared) -> Vec<Binding> {
        let settings = shared.settings();
        let mut keys = self.table.keys(&seating(&self.series, settings), "next round");
        keys.push(key(Action::New, "new"));
        if !self.table.is_in_review() {
            keys.extend(players::options(settings, settings.number_opponent, settings.number_first));
            keys.push(option(Action::Board, "range", self.series.round().field()));
        }
        keys
    }

    fn enter(&mut self, _: Page, ctx: &mut Ctx<'_>) {
        // The range may have been changed for a tournament; a series under way keeps its own.
        let is_untouched = self.rounds_finished() == 0 && self.series.round().picks().is_empty();
        if is_untouched && self.series.round().field() != ctx.settings().range {
            self.new_series(ctx);
        }
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::New => self.new_round(ctx),
            Action::First => self.change_first(ctx),
            Action::Board => ctx.request(Request::Ask(range_dialog())),
            Action::Opponent => {
                ctx.choose(Setting::NumberOpponent(ctx.settings().number_opponent.turned(1)));
                ctx.say(players::new_series(ctx.settings().number_opponent));
                self.new_series(ctx);
            }
            _ => match self.table.act(action, &seating(&self.series, ctx.settings()), ctx) {
                Some(Intent::Pick(number)) => self.pick(number, ctx),
                Some(Intent::Practise) => self.series.mark_practice(),
                Some(Intent::GoOn) => self.new_round(ctx),
                None => {}
            },
        }
    }

    fn answer(&mut self, _: Field, text: &str, ctx: &mut Ctx<'_>) -> Result<(), String> {
        ctx.choose_typed(Key::Range, text).map(|()| self.new_series(ctx))
    }

    fn paste(&mut self, text: &str, ctx: &mut Ctx<'_>) {
        self.table.paste(text, &seating(&self.series, ctx.settings()), ctx);
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        self.table.pace(&seating(&self.series, shared.settings()), shared)
    }

    fn tick(&mut self, ctx: &mut Ctx<'_>) {
        let level = seating(&self.series, ctx.settings()).computer_to_pick();
        self.table.tick();
        if let Some(number) = level.and_then(|level| self.series.computer_pick(level.into(), &mut self.rng)) {
            self.pick(number, ctx);
        }
    }

    fn notify(&mut self, news: &News, ctx: &mut Ctx<'_>) {
        if news.reseats(ctx.settings().number_opponent) {
            self.new_series(ctx);
        }
    }

    fn farewell(&self, shared: &Shared) -> Vec<String> {
        let table = words::series_table(&self.series, &seating(&self.series, shared.settings()).names);
        ["Not My Number:".into()].into_iter().chain(table).filter(|_| self.rounds_finished() > 0).collect()
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            RULES,
            "Easy picks near the ends, medium anywhere, and hard the best pick nearest the middle. Master also studies your habits. None can see the mine.",
            "Why shows the exact chance of winning after each pick. Why or a hint makes the round practice. There is no undo, since a pick tells where the mine is.",
        ]
    }

    fn status(&self, shared: &Shared) -> Note {
        self.table.status(&seating(&self.series, shared.settings()))
    }

    fn brief(&self, shared: &Shared) -> String {
        let score = format!("won {} · lost {}", self.series.wins(Seat::One), self.series.wins(Seat::Two));
        self.table.brief(&seating(&self.series, shared.settings()), score)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (theme, seating) = (canvas.theme(), seating(&self.series, canvas.shared.settings()));
        let [one, two] = Seat::BOTH.map(|seat| self.series.practice_wins(seat));
        let title = if one + two > 0 { format!("Series (practice {one}-{two})") } else { "Series".into() };
        let score = Seat::BOTH.into_iter().fold(Panel::new(title), |panel, seat| {
            panel.pair(
                seating.name(seat, theme),
                Span::raw(format!("{} W  {} L", self.series.wins(seat), self.series.wins(seat.other()))),
            )
        });
        self.table.draw(&seating, score, canvas, area);
    }
}
