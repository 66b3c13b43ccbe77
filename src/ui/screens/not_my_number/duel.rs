//! A series of rounds against one opponent.

use std::time::Duration;

use arcade::not_my_number::Series;
use ratatui::layout::Rect;

use super::table::{Seating, Table, TableAction, range_dialog};
use crate::play::{Duel, MoveReply};
use crate::settings::Key;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::screens::context::{Ctx, News, Request};
use crate::ui::screens::page::Page;
use crate::ui::screens::screen::{Controls, Screen};
use crate::ui::screens::series::{SeriesAction, SeriesMessage, SeriesState};
use crate::ui::screens::turns::may_take_help;
use crate::ui::screens::{Job, bot_failure};
use crate::words::not_my_number as words;

#[derive(Debug, Clone)]
pub enum Message {
    Series(SeriesMessage),
    Moved(MoveReply<Series>),
}

#[derive(Clone, Copy)]
pub enum Action {
    Table(TableAction),
    Past(TableAction),
    Series(SeriesAction),
    ChangeRange,
}

pub struct DuelTab {
    series: SeriesState<Series>,
    table: Table,
    /// A round from Scores. Its review hides the series, which waits.
    past: Option<(Duel<Series>, Table)>,
}

impl DuelTab {
    pub fn receive(&mut self, message: Message, ctx: &mut Ctx<'_>) {
        match message {
            Message::Series(SeriesMessage::Review(past)) => {
                let duel = self.series.duel().of_past(&past, &ctx.shared.scores);
                match duel.filter(|duel| !duel.game().round().picks().is_empty()) {
                    Some(duel) => self.past = Some((duel, Table::in_review())),
                    None => ctx.refuse("That round cannot be played again."),
                }
            }
            Message::Series(message) => self.series.receive(message, ctx),
            Message::Moved(reply) => self.series.turns.reply = Some(reply),
        }
    }

    /// The table that is on show, and who sits at it.
    fn shown(&self) -> (&Table, Seating<'_>) {
        if let Some((duel, table)) = &self.past {
            return (table, Seating::new(duel));
        }
        (&self.table, Seating::new(self.series.duel()))
    }
}

impl Controls for DuelTab {
    type Action = Action;

    fn keys(&self, _: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        let (table, seating) = self.shown();
        if self.past.is_some() {
            keys.include(table.keys(&seating, "scores"), Action::Past);
            return keys;
        }
        if let Some(failure_keys) = self.series.failure_keys() {
            keys.include(failure_keys, Action::Series);
            return keys;
        }
        keys.include(table.keys(&seating, "next round"), Action::Table);
        keys.key('n', "new", Action::Series(SeriesAction::NextGame));
        if !self.table.is_in_review() {
            keys.include(self.series.option_keys(), Action::Series);
            let range = keys.key('b', "range", Action::ChangeRange);
            if seating.duel.is_under_way() {
                range.only_in_help();
            } else {
                range.as_option(seating.duel.game().round().field());
            }
        }
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::Table(TableAction::ToggleWhy | TableAction::Hint) if !may_take_help(self.series.duel(), ctx) => {}
            Action::Table(action) => {
                if let Some(command) = self.table.act(action, self.series.duel()) {
                    self.series.send(command, ctx);
                }
            }
            Action::Past(TableAction::GoOn | TableAction::CloseReview) => {
                ctx.request(Request::Open(Page::Scores(None)))
            }
            Action::Past(action) => {
                if let Some((duel, table)) = &mut self.past {
                    table.act(action, duel);
                }
            }
            Action::Series(action) => self.series.act(action, ctx),
            Action::ChangeRange if self.series.may_drop_game(ctx) => ctx.ask(range_dialog()),
            Action::ChangeRange => {}
        }
    }

    fn answer(&mut self, action: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
        if let Action::Series(action) = action {
            return self.series.answer(action, answer, ctx);
        }
        ctx.choose_typed(Key::Range, &answer.text)?;
        self.series.restart(ctx);
        Ok(())
    }
}

impl Screen for DuelTab {
    fn new(ctx: &mut Ctx<'_>) -> Self {
        Self { series: SeriesState::new(Job::Duel, ctx), table: Table::default(), past: None }
    }

    fn enter(&mut self, _: Page, ctx: &mut Ctx<'_>) {
        // The range may have been changed for a tournament; a series under way keeps its own.
        let duel = self.series.duel();
        let is_untouched = duel.games_finished() == 0 && !duel.has_begun();
        if is_untouched && duel.game().round().field() != ctx.settings().range {
            self.series.restart(ctx);
        }
    }

    fn leave(&mut self, _: &mut Ctx<'_>) {
        self.past = None;
    }

    fn paste(&mut self, text: &str, ctx: &mut Ctx<'_>) {
        if self.past.is_none() {
            self.table.paste(text, self.series.duel(), ctx);
        }
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        self.table.pace(shared).or(self.series.turns.pace(shared)).filter(|_| self.past.is_none())
    }

    fn tick(&mut self, _: &mut Ctx<'_>) {
        if !self.table.tick() {
            self.series.turns.is_pausing = false;
        }
    }

    fn settle(&mut self, ctx: &mut Ctx<'_>) {
        let events = self.series.settle(ctx);
        self.table.follow(&events, self.series.duel(), ctx);
    }

    fn on_news(&mut self, news: News, ctx: &mut Ctx<'_>) {
        self.series.on_news(news, ctx);
    }

    fn farewell(&self, _: &Shared) -> Vec<String> {
        let mut lines = Vec::new();
        for duel in self.series.played() {
            lines.push("Not My Number:".into());
            lines.extend(words::series_table(duel));
        }
        lines
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            words::RULES,
            "Easy picks near the ends, medium anywhere, and hard the best pick nearest the middle. Master also studies your habits. None can see the mine.",
            "Why marks the best picks near the cursor. Its chances are exact if both sides then play their best. Why or a hint makes the round practice. There is no undo, since a pick tells where the mine is.",
            words::SKILL,
        ]
    }

    fn status(&self, _: &Shared) -> Note {
        let (table, seating) = self.shown();
        bot_failure::status(seating.duel).unwrap_or_else(|| table.status(&seating))
    }

    fn brief(&self, shared: &Shared) -> String {
        let (table, seating) = self.shown();
        table.brief(&seating, &shared.theme)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (table, seating) = self.shown();
        table.draw(&seating, canvas, area);
        bot_failure::draw(seating.duel, canvas, area);
    }
}
