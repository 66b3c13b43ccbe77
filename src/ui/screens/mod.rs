//! The screens: a folder for each game, the three that belong to none, and what they share.
//!
//! Each screen has its own messages and jobs, which are nested here in one type each.

mod bot_failure;
pub mod context;
mod curve;
mod games;
pub mod home;
pub mod knight;
pub mod names;
pub mod not_my_number;
pub mod page;
mod records;
pub mod scores;
pub mod screen;
pub mod series;
pub mod settings;
mod summary;
pub mod tictactoe;
mod turns;

use std::sync::atomic::AtomicBool;

use arcade::not_my_number::Series;
use arcade::tictactoe::three_marks;
use arcade::ultimate;

use crate::play::MoveRequest;
use crate::play::knight::{Advice, HandTour};
use crate::settings::{KnightTab, NumberTab, Variant};
use knight::{lab, ladder, puzzle, watch};
use not_my_number::{duel, tournament};
use page::Page;
use series::SeriesMessage;

/// For one screen: what it is to show, or a reply from its job.
#[derive(Debug, Clone)]
pub enum Message {
    Classic(tictactoe::Message<arcade::tictactoe::Board>),
    ThreeMarks(tictactoe::Message<three_marks::Game>),
    Ultimate(tictactoe::Message<ultimate::Board>),
    Tactics(Box<tictactoe::tactics::Message>),
    Watch(watch::Message),
    Lab(lab::Message),
    Puzzle(puzzle::Message),
    Ladder(ladder::Message),
    Duel(duel::Message),
    Tournament(tournament::Message),
}

impl Message {
    pub fn for_tictactoe(variant: Variant, message: SeriesMessage) -> Self {
        match variant {
            Variant::Classic => Self::Classic(tictactoe::Message::Series(message)),
            Variant::ThreeMarks => Self::ThreeMarks(tictactoe::Message::Series(message)),
            Variant::Ultimate => Self::Ultimate(tictactoe::Message::Series(message)),
        }
    }

    pub fn for_duel(message: SeriesMessage) -> Self {
        Self::Duel(duel::Message::Series(message))
    }

    pub fn page(&self) -> Page {
        match self {
            Self::Classic(_) => Page::TicTacToe(Variant::Classic),
            Self::ThreeMarks(_) => Page::TicTacToe(Variant::ThreeMarks),
            Self::Ultimate(_) => Page::TicTacToe(Variant::Ultimate),
            Self::Tactics(_) => Page::Tactics,
            Self::Watch(_) => Page::Knight(KnightTab::Watch),
            Self::Lab(_) => Page::Knight(KnightTab::Lab),
            Self::Puzzle(_) => Page::Knight(KnightTab::Puzzle),
            Self::Ladder(_) => Page::Knight(KnightTab::Ladder),
            Self::Duel(_) => Page::NotMyNumber(NumberTab::Duel),
            Self::Tournament(_) => Page::NotMyNumber(NumberTab::Tournament),
        }
    }
}

/// Work that is too slow for `update`, as plain data. The runtime runs it on another thread.
#[derive(Debug, Clone, PartialEq)]
pub enum Job {
    Classic(tictactoe::Job<arcade::tictactoe::Board>),
    ThreeMarks(tictactoe::Job<three_marks::Game>),
    Ultimate(tictactoe::Job<ultimate::Board>),
    Tactics(Box<tictactoe::tactics::Job>),
    Watch(watch::MakeTour),
    Lab(lab::CompareKnights),
    Ladder(HandTour),
    Duel(MoveRequest<Series>),
    Tournament(MoveRequest<Series>),
}

impl Job {
    /// Another thread sets `cancel` once the replies are no longer wanted.
    pub fn run(self, cancel: &AtomicBool, reply: &mut dyn FnMut(Message)) {
        match self {
            Self::Classic(job) => job.run(cancel, |message| reply(Message::Classic(message))),
            Self::ThreeMarks(job) => job.run(cancel, |message| reply(Message::ThreeMarks(message))),
            Self::Ultimate(job) => job.run(cancel, |message| reply(Message::Ultimate(message))),
            Self::Tactics(job) => job.run(cancel, |message| reply(Message::Tactics(message.into()))),
            Self::Watch(job) => reply(Message::Watch(watch::Message::Made(job.chart()))),
            Self::Lab(job) => job.run(cancel, |findings| reply(Message::Lab(lab::Message::Found(findings)))),
            Self::Ladder(tour) => reply(Message::Ladder(ladder::Message::Advised(Advice::search(&tour)))),
            Self::Duel(request) => {
                if let Some(answer) = request.answer(cancel) {
                    reply(Message::Duel(duel::Message::Moved(answer)));
                }
            }
            Self::Tournament(request) => {
                if let Some(answer) = request.answer(cancel) {
                    reply(Message::Tournament(tournament::Message::Moved(answer)));
                }
            }
        }
    }
}
