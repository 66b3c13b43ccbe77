//! The screens: a folder for each game, the three that belong to none, and what they share.

mod bot_failure;
pub mod context;
mod driver;
mod games;
mod home;
pub mod job;
pub mod knight;
pub mod names;
pub mod not_my_number;
pub mod page;
mod records;
mod scores;
pub mod screen;
pub mod series;
mod settings;
mod summary;
mod tictactoe;

use crate::settings::{KnightTab, NumberTab};
use context::Ctx;
use page::Page;
use screen::Screen;

/// A screen is made when it is first opened.
pub fn create(page: Page, ctx: &mut Ctx<'_>) -> Box<dyn Screen> {
    match page {
        Page::Home => Box::new(home::Home::default()),
        Page::TicTacToe(variant) => tictactoe::create(variant, ctx),
        Page::Knight(KnightTab::Watch) => Box::new(knight::watch::Watch::new(ctx.shared)),
        Page::Knight(KnightTab::Puzzle) => Box::new(knight::puzzle::PuzzleTab::new(ctx.shared)),
        Page::Knight(KnightTab::Play) => Box::new(knight::play::Play::new(ctx.shared)),
        Page::Knight(KnightTab::Lab) => Box::new(knight::lab::Lab::new(ctx.shared)),
        Page::NotMyNumber(NumberTab::Duel) => Box::new(not_my_number::duel::DuelTab::new(ctx)),
        Page::NotMyNumber(NumberTab::Tournament) => Box::new(not_my_number::tournament::TournamentTab::new(ctx)),
        Page::Scores(_) => Box::new(scores::ScoreBoard::default()),
        Page::Settings => Box::new(settings::SettingsList::default()),
    }
}
