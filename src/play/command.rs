//! What can be asked of a game in progress, and what it answers.

use arcade::Seat;

use super::request::MoveReply;
use super::rules::Rules;
use crate::scores::Change;

#[derive(Debug, Clone, PartialEq)]
pub enum Command<R: Rules> {
    /// A person's move.
    Move(R::Move),
    /// Anybody else's, in answer to [`Duel::request`](super::Duel::request).
    Answer(MoveReply<R>),
    /// Has the bot asked again, after a [`Duel::failure`](super::Duel::failure).
    Retry,
    /// This, a hint and undo are help, which makes the game practice. One who is behind loses it first.
    Why,
    Hint,
    /// Takes back the latest move by a person, and any reply.
    Undo,
    /// Keeps only so many moves.
    Rewind(usize),
    /// Gives up an unfinished game, which is a loss if the game [is at stake](super::Duel::is_at_stake).
    Resign,
    /// The player goes, and the game is not kept for them. It is a loss if it is rated and they are behind.
    Leave,
    /// Resigns if need be, and starts the next game.
    Next,
}

#[derive(Debug, Clone, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a command gives only a few events")]
pub enum Event<R: Rules> {
    Moved(Seat, R::Move),
    /// Another game is on the board.
    Began,
    Rewound,
    /// The reasoning may now be shown.
    Explained,
    /// So may the [best moves](Rules::hints), which the screen has a worker find.
    Hinted,
    /// The last move was made. It comes again if the game is undone and finished anew.
    Finished,
    /// This seat has lost by giving up.
    Resigned(Seat),
    /// This seat was behind, and has lost by taking help or by leaving. The tallies leave that out.
    Forfeited(Seat),
    /// Save it before showing anything, so that what was seen is on disk.
    Save(Change),
}

impl<R: Rules> Event<R> {
    /// What `events` ask to have saved.
    pub fn changes(events: &[Self]) -> Vec<Change> {
        let mut changes = Vec::new();
        for event in events {
            if let Self::Save(change) = event {
                changes.push(change.clone());
            }
        }
        changes
    }
}
