//! Making a position, judging a move and finding mistakes all take a search, so a worker does them.

use std::sync::atomic::AtomicBool;

use arcade::ultimate::Move;

use crate::play::tactics::{Rounds, find_mistakes};
use crate::scores::{Change, CountedGame, OwnMistake, Person, Tactics};

#[derive(Debug, Clone, PartialEq)]
pub enum Job {
    Search(Person, Vec<CountedGame>),
    Begin { records: Tactics, due: Vec<OwnMistake>, seed: u64, is_seeded: bool },
    Step { player: Person, rounds: Rounds, due: Vec<OwnMistake>, step: Step },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Step {
    Play(Move),
    ShowAnswer,
    Next,
    SkipLesson,
}

#[derive(Debug, Clone)]
pub struct Message {
    /// As they now stand, unless the job was a search.
    pub rounds: Option<Rounds>,
    pub change: Option<Change>,
}

impl Job {
    pub fn run(self, cancel: &AtomicBool, mut reply: impl FnMut(Message)) {
        match self {
            Self::Search(player, games) => {
                for found in games.iter().map_while(|game| find_mistakes(game, cancel)) {
                    reply(Message { rounds: None, change: Some(Change::Tactics(player.clone(), found)) });
                }
            }
            Self::Begin { records, due, seed, is_seeded } => {
                reply(Message { rounds: Some(Rounds::begin(&records, &due, seed, is_seeded)), change: None });
            }
            Self::Step { player, mut rounds, due, step } => {
                let change = match step {
                    Step::Play(chosen) => rounds.play(chosen).expect("only a legal move is chosen"),
                    Step::ShowAnswer => rounds.show_answer(),
                    Step::SkipLesson => Some(rounds.skip_lesson(&due)),
                    Step::Next => {
                        rounds.next(&due);
                        None
                    }
                };
                reply(Message { rounds: Some(rounds), change: change.map(|change| Change::Tactics(player, change)) });
            }
        }
    }
}
