//! A player's tactics: how they fare, and their own mistakes that are to come back.

use arcade::ultimate::{Board, Cause, Move, Tactic};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::duels::push_bounded;
use super::identity::GameId;
use super::stored;

/// The days that a mistake waits: after its game, after its first try, and after any later one.
const WAITS: [i32; 3] = [1, 3, 7];

/// No list grows past this. Nobody would work through more mistakes, or compare themselves with older games.
const MOST_KEPT: usize = 100;

/// No game can be won sooner. One that was given up before then would pass for one without mistakes.
const SHORTEST_GAME: usize = 17;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tactics {
    #[serde(rename = "had_lesson")]
    pub has_had_lesson: bool,
    /// The length of the next win to find. It is `None` before the first.
    win_in: Option<u8>,
    pub solved: u64,
    pub tried: u64,
    /// Whether each of the latest was solved, oldest first.
    pub latest: Vec<bool>,
    pub mistakes: Vec<OwnMistake>,
    /// The counted games of Ultimate in which nobody has looked for mistakes yet.
    pub unsearched: Vec<CountedGame>,
    /// For each of the latest that were searched, the causes of its mistakes.
    pub causes: Vec<Vec<Cause>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CountedGame {
    pub id: GameId,
    pub at: Timestamp,
    #[serde(rename = "as_x")]
    pub is_as_x: bool,
    pub moves: Vec<u16>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnMistake {
    #[serde(with = "stored")]
    pub position: Board,
    /// The other side's move, which led there.
    #[serde(with = "stored")]
    pub last: Option<Move>,
    #[serde(with = "stored")]
    pub played: Move,
    pub cause: Cause,
    /// When it was made, or last tried.
    pub since: Timestamp,
    pub tries: u8,
    /// Whether the better move was found at the last try.
    #[serde(rename = "found")]
    pub was_found: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum TacticsChange {
    EndLesson,
    Searched(GameId, Vec<OwnMistake>),
    Tried { win_in: u8, is_solved: bool },
    Retried { mistake: OwnMistake, is_solved: bool },
}

impl OwnMistake {
    /// The days until it comes back, or `None` if a try with this result is its last.
    pub fn wait_after(&self, is_solved: bool) -> Option<i32> {
        let is_learned = is_solved && self.was_found;
        if is_learned { None } else { Some(wait(self.tries.saturating_add(1))) }
    }

    fn is_due(&self, now: Timestamp, zone: &TimeZone) -> bool {
        let [then, today] = [self.since, now].map(|at| at.to_zoned_datetime(zone.clone()).date());
        today.duration_since(then).as_hours() >= 24 * i64::from(wait(self.tries))
    }
}

fn wait(tries: u8) -> i32 {
    WAITS[usize::from(tries).min(WAITS.len() - 1)]
}

/// A win that was found leads to a longer one, and one that was missed to a shorter.
pub fn length_after(win_in: u8, is_solved: bool) -> u8 {
    let next = if is_solved { win_in.saturating_add(2) } else { win_in.saturating_sub(2) };
    next.clamp(Tactic::SHORTEST, Tactic::LONGEST)
}

impl Tactics {
    pub fn win_in(&self) -> u8 {
        self.win_in.unwrap_or(Tactic::SHORTEST)
    }

    /// Those that have been tried before come first, so that a backlog does not stretch their waits.
    pub fn due(&self, now: Timestamp, zone: &TimeZone) -> Vec<OwnMistake> {
        let mut due: Vec<_> = self.mistakes.iter().copied().filter(|mistake| mistake.is_due(now, zone)).collect();
        due.sort_by_key(|mistake| mistake.tries == 0);
        due
    }

    pub(super) fn add_game(&mut self, game: CountedGame) {
        push_bounded(&mut self.unsearched, game, MOST_KEPT);
    }

    pub(super) fn apply(&mut self, change: &TacticsChange, at: Timestamp) {
        match *change {
            TacticsChange::EndLesson => self.has_had_lesson = true,
            TacticsChange::Searched(id, ref found) => self.add_mistakes(id, found),
            TacticsChange::Tried { win_in, is_solved } => {
                self.win_in = Some(length_after(win_in, is_solved));
                self.count(is_solved);
            }
            TacticsChange::Retried { mistake, is_solved } => {
                // If it is not there as it was, another arcade has counted this try.
                let Some(place) = self.mistakes.iter().position(|kept| *kept == mistake) else { return };
                self.mistakes.remove(place);
                if mistake.wait_after(is_solved).is_some() {
                    let tries = mistake.tries.saturating_add(1);
                    self.mistakes.push(OwnMistake { since: at, tries, was_found: is_solved, ..mistake });
                }
                self.count(is_solved);
            }
        }
    }

    fn add_mistakes(&mut self, id: GameId, found: &[OwnMistake]) {
        // Another arcade may have searched it first.
        let Some(place) = self.unsearched.iter().position(|game| game.id == id) else { return };
        if self.unsearched.remove(place).moves.len() >= SHORTEST_GAME {
            push_bounded(&mut self.causes, found.iter().map(|mistake| mistake.cause).collect(), MOST_KEPT);
        }
        for &mistake in found {
            self.mistakes.retain(|earlier| earlier.position != mistake.position);
            push_bounded(&mut self.mistakes, mistake, MOST_KEPT);
        }
    }

    fn count(&mut self, is_solved: bool) {
        self.tried += 1;
        self.solved += u64::from(is_solved);
        push_bounded(&mut self.latest, is_solved, MOST_KEPT);
    }
}
