//! Tic-tac-toe on screen: one [`Tab`] for every kind, and what each [`Kind`](kind::Kind) has of its own.

mod card;
mod chooser;
mod classic;
mod kind;
mod noughts;
mod shape;
mod stroke;
mod tab;
pub mod tactics;
mod three_marks;
mod ultimate;

pub use card::{Card, next_goal, rated_game};
pub use tab::Tab;

use std::sync::atomic::{AtomicBool, Ordering};

use arcade::tictactoe::Analysis;

use super::series::SeriesMessage;
use crate::play::tictactoe::{Playable, TicTacToe};
use crate::play::{MoveReply, MoveRequest};

#[derive(Debug, Clone)]
pub enum Message<P: Playable> {
    Series(SeriesMessage),
    Moved(MoveReply<TicTacToe<P>>),
    Analysed(Analysis<P>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Job<P: Playable> {
    Move(MoveRequest<TicTacToe<P>>),
    Analyse(Vec<P>),
}

impl<P: Playable> Job<P> {
    pub fn run(self, cancel: &AtomicBool, mut reply: impl FnMut(Message<P>)) {
        match self {
            Self::Move(request) => {
                if let Some(answer) = request.answer(cancel) {
                    reply(Message::Moved(answer));
                }
            }
            Self::Analyse(positions) => {
                for position in positions {
                    match position.analyse(cancel) {
                        Some(analysis) if !cancel.load(Ordering::Relaxed) => reply(Message::Analysed(analysis)),
                        _ => return,
                    }
                }
            }
        }
    }
}
