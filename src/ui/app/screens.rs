//! Every screen's state. A game's screen is made when it is first needed.

use arcade::tictactoe::three_marks;

use crate::settings::{KnightTab, NumberTab, Variant};
use crate::ui::screens::Message;
use crate::ui::screens::context::Ctx;
use crate::ui::screens::home::Home;
use crate::ui::screens::knight::lab::Lab;
use crate::ui::screens::knight::ladder::Ladder;
use crate::ui::screens::knight::puzzle::PuzzleTab;
use crate::ui::screens::knight::watch::Watch;
use crate::ui::screens::not_my_number::duel::DuelTab;
use crate::ui::screens::not_my_number::tournament::TournamentTab;
use crate::ui::screens::page::Page;
use crate::ui::screens::scores::ScoreBoard;
use crate::ui::screens::screen::{Controls, Dispatch, Opened};
use crate::ui::screens::settings::SettingsList;
use crate::ui::screens::tictactoe::Tab;
use crate::ui::screens::tictactoe::tactics::TacticsTab;

#[derive(Default)]
pub struct Screens {
    home: Option<Opened<Home>>,
    classic: Option<Opened<Tab<arcade::tictactoe::Board>>>,
    three_marks: Option<Opened<Tab<three_marks::Game>>>,
    ultimate: Option<Opened<Tab<arcade::ultimate::Board>>>,
    tactics: Option<Opened<TacticsTab>>,
    watch: Option<Opened<Watch>>,
    lab: Option<Opened<Lab>>,
    puzzle: Option<Opened<PuzzleTab>>,
    ladder: Option<Opened<Ladder>>,
    duel: Option<Opened<DuelTab>>,
    tournament: Option<Opened<TournamentTab>>,
    scores: Option<Opened<ScoreBoard>>,
    settings: Option<Opened<SettingsList>>,
}

fn made<'a, S: Controls>(place: &'a mut Option<Opened<S>>, ctx: &mut Ctx<'_>) -> &'a mut Opened<S> {
    place.get_or_insert_with(|| Opened { screen: S::new(ctx), latest_action: None })
}

impl Screens {
    pub fn get(&self, page: Page) -> Option<&dyn Dispatch> {
        Some(match page {
            Page::Home => self.home.as_ref()?,
            Page::TicTacToe(Variant::Classic) => self.classic.as_ref()?,
            Page::TicTacToe(Variant::ThreeMarks) => self.three_marks.as_ref()?,
            Page::TicTacToe(Variant::Ultimate) => self.ultimate.as_ref()?,
            Page::Tactics => self.tactics.as_ref()?,
            Page::Knight(KnightTab::Watch) => self.watch.as_ref()?,
            Page::Knight(KnightTab::Lab) => self.lab.as_ref()?,
            Page::Knight(KnightTab::Puzzle) => self.puzzle.as_ref()?,
            Page::Knight(KnightTab::Ladder) => self.ladder.as_ref()?,
            Page::NotMyNumber(NumberTab::Duel) => self.duel.as_ref()?,
            Page::NotMyNumber(NumberTab::Tournament) => self.tournament.as_ref()?,
            Page::Scores(_) => self.scores.as_ref()?,
            Page::Settings => self.settings.as_ref()?,
        })
    }

    pub fn get_or_make(&mut self, page: Page, ctx: &mut Ctx<'_>) -> &mut dyn Dispatch {
        match page {
            Page::Home => made(&mut self.home, ctx),
            Page::TicTacToe(Variant::Classic) => made(&mut self.classic, ctx),
            Page::TicTacToe(Variant::ThreeMarks) => made(&mut self.three_marks, ctx),
            Page::TicTacToe(Variant::Ultimate) => made(&mut self.ultimate, ctx),
            Page::Tactics => made(&mut self.tactics, ctx),
            Page::Knight(KnightTab::Watch) => made(&mut self.watch, ctx),
            Page::Knight(KnightTab::Lab) => made(&mut self.lab, ctx),
            Page::Knight(KnightTab::Puzzle) => made(&mut self.puzzle, ctx),
            Page::Knight(KnightTab::Ladder) => made(&mut self.ladder, ctx),
            Page::NotMyNumber(NumberTab::Duel) => made(&mut self.duel, ctx),
            Page::NotMyNumber(NumberTab::Tournament) => made(&mut self.tournament, ctx),
            Page::Scores(_) => made(&mut self.scores, ctx),
            Page::Settings => made(&mut self.settings, ctx),
        }
    }

    pub fn deliver(&mut self, message: Message, ctx: &mut Ctx<'_>) {
        match message {
            Message::Classic(message) => made(&mut self.classic, ctx).screen.receive(message, ctx),
            Message::ThreeMarks(message) => made(&mut self.three_marks, ctx).screen.receive(message, ctx),
            Message::Ultimate(message) => made(&mut self.ultimate, ctx).screen.receive(message, ctx),
            Message::Tactics(message) => made(&mut self.tactics, ctx).screen.receive(*message, ctx),
            Message::Watch(message) => made(&mut self.watch, ctx).screen.receive(message, ctx),
            Message::Lab(message) => made(&mut self.lab, ctx).screen.receive(message, ctx),
            Message::Puzzle(message) => made(&mut self.puzzle, ctx).screen.receive(message, ctx),
            Message::Ladder(message) => made(&mut self.ladder, ctx).screen.receive(message, ctx),
            Message::Duel(message) => made(&mut self.duel, ctx).screen.receive(message, ctx),
            Message::Tournament(message) => made(&mut self.tournament, ctx).screen.receive(message, ctx),
        }
    }
}
