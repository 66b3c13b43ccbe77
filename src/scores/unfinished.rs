//! Whatever can be continued: a game for two, a tournament, a tour or a puzzle.

use std::fmt;

use arcade::knight::logic::PuzzleId;

use super::book::Scores;
use super::change::Change;
use super::identity::{GameId, Person, PlayerId};
use super::kept::{KeptDuel, SavedTournament};
use super::knight::{Course, KeptTour, KnightChange};
use super::puzzles::KeptPuzzle;

/// Names one unfinished thing, in every arcade alike.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Slot {
    /// A game for two, or a tournament.
    Game(GameId),
    Tour(PlayerId, Course),
    Puzzle(PlayerId, PuzzleId),
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(id) => write!(f, "{}", id.0),
            Self::Tour(player, course) => write!(f, "{} {}", player.0, String::from(*course)),
            Self::Puzzle(player, id) => write!(f, "{} {id}", player.0),
        }
    }
}

pub enum Unfinished {
    Duel(KeptDuel),
    Tournament(SavedTournament),
    Tour(Person, KeptTour),
    Puzzle(Person, KeptPuzzle),
}

impl Unfinished {
    pub fn slot(&self) -> Slot {
        match self {
            Self::Duel(kept) => Slot::Game(kept.id),
            Self::Tournament(saved) => Slot::Game(saved.id),
            Self::Tour(owner, kept) => Slot::Tour(owner.id.clone(), kept.course),
            Self::Puzzle(owner, kept) => Slot::Puzzle(owner.id.clone(), kept.so_far.key.id),
        }
    }

    pub fn owner(&self) -> Option<&Person> {
        match self {
            Self::Duel(kept) => kept.sides[0].person(),
            Self::Tournament(_) => None,
            Self::Tour(owner, _) | Self::Puzzle(owner, _) => Some(owner),
        }
    }
}

/// The change that keeps it.
impl From<Unfinished> for Change {
    fn from(unfinished: Unfinished) -> Self {
        match unfinished {
            Unfinished::Duel(kept) => Self::KeepDuel(kept),
            Unfinished::Tournament(saved) => Self::KeepTournament(saved),
            Unfinished::Tour(owner, kept) => Self::Knight(owner, KnightChange::KeepTour(kept)),
            Unfinished::Puzzle(owner, kept) => Self::Knight(owner, KnightChange::KeepPuzzle(kept)),
        }
    }
}

impl Scores {
    /// What `change` keeps or ends.
    pub fn slot_of(&self, change: &Change) -> Option<Slot> {
        let (owner, change) = match change {
            Change::Duel(result) => return Some(Slot::Game(result.played.id)),
            Change::Title(title) => return Some(Slot::Game(title.id)),
            Change::KeepDuel(kept) => return Some(Slot::Game(kept.id)),
            Change::KeepTournament(saved) => return Some(Slot::Game(saved.id)),
            Change::Abandon(id) | Change::Discard(id) => return Some(Slot::Game(*id)),
            Change::Knight(owner, change) => (self.current(owner).id, change),
            _ => return None,
        };
        match change {
            KnightChange::Solve { course, .. } | KnightChange::TimeTour { course, .. } => {
                Some(Slot::Tour(owner, *course))
            }
            KnightChange::KeepTour(kept) => Some(Slot::Tour(owner, kept.course)),
            KnightChange::SolvePuzzle(solved) => Some(Slot::Puzzle(owner, solved.key.id)),
            KnightChange::KeepPuzzle(kept) => Some(Slot::Puzzle(owner, kept.so_far.key.id)),
            KnightChange::TimePuzzle { id, .. } => Some(Slot::Puzzle(owner, *id)),
            KnightChange::EndLesson => None,
        }
    }

    pub fn unfinished(&self, slot: &Slot) -> Option<Unfinished> {
        match slot {
            Slot::Game(id) => {
                let duel = self.kept_duels.iter().find(|kept| kept.id == *id).cloned().map(Unfinished::Duel);
                duel.or_else(|| {
                    self.tournaments.iter().find(|saved| saved.id == *id).cloned().map(Unfinished::Tournament)
                })
            }
            Slot::Tour(owner, course) => {
                let profile = self.profile_with_id(owner)?;
                Some(Unfinished::Tour(profile.person.clone(), profile.knight.kept_tour(*course)?.clone()))
            }
            Slot::Puzzle(owner, id) => {
                let profile = self.profile_with_id(owner)?;
                Some(Unfinished::Puzzle(profile.person.clone(), profile.knight.puzzles.kept(*id)?.clone()))
            }
        }
    }

    /// In the order in which [`add_unfinished`](Self::add_unfinished) takes them back.
    pub fn all_unfinished(&self) -> Vec<Unfinished> {
        let mut all: Vec<_> = self.kept_duels.iter().cloned().map(Unfinished::Duel).collect();
        all.extend(self.tournaments.iter().rev().cloned().map(Unfinished::Tournament));
        for profile in &self.profiles {
            for kept in &profile.knight.kept_tours {
                all.push(Unfinished::Tour(profile.person.clone(), kept.clone()));
            }
            for kept in &profile.knight.puzzles.kept {
                all.push(Unfinished::Puzzle(profile.person.clone(), kept.clone()));
            }
        }
        all
    }

    /// Adds one that was stored, as the latest of its kind.
    pub fn add_unfinished(&mut self, unfinished: Unfinished) {
        match unfinished {
            Unfinished::Duel(kept) => self.kept_duels.push(kept),
            Unfinished::Tournament(saved) => self.tournaments.insert(0, saved),
            Unfinished::Tour(owner, kept) => self.enrol(&owner).knight.kept_tours.push(kept),
            Unfinished::Puzzle(owner, kept) => self.enrol(&owner).knight.puzzles.kept.push(kept),
        }
    }
}
