//! What changes with every move, set apart from the records, which only grow.

use serde::{Deserialize, Serialize};

use super::book::{Profile, Scores};
use super::change::Change;
use super::identity::Person;
use super::kept::{KeptDuel, SavedTournament};
use super::knight::{KeptTour, KnightChange};
use super::puzzles::KeptPuzzle;

/// All that one player has left unfinished. The tournaments have no owner.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unfinished {
    pub owner: Option<Person>,
    duels: Vec<KeptDuel>,
    tours: Vec<KeptTour>,
    puzzles: Vec<KeptPuzzle>,
    tournaments: Vec<SavedTournament>,
}

impl Unfinished {
    pub fn nothing_of(owner: Option<Person>) -> Self {
        Self { owner, ..Self::default() }
    }

    fn is_empty(&self) -> bool {
        self.duels.is_empty() && self.tours.is_empty() && self.puzzles.is_empty() && self.tournaments.is_empty()
    }
}

impl Change {
    /// Whether it touches nothing but what is [`Unfinished`].
    pub fn is_progress(&self) -> bool {
        match self {
            Self::KeepDuel(_) | Self::KeepTournament(_) => true,
            Self::Knight(_, change) => matches!(
                change,
                KnightChange::KeepTour(_)
                    | KnightChange::TimeTour { .. }
                    | KnightChange::KeepPuzzle(_)
                    | KnightChange::TimePuzzle { .. }
            ),
            _ => false,
        }
    }
}

impl Scores {
    /// One for each owner who has any.
    pub fn unfinished(&self) -> Vec<Unfinished> {
        let mut all: Vec<_> = self.profiles.iter().map(|profile| self.unfinished_of(profile)).collect();
        all.push(Unfinished { tournaments: self.tournaments.clone(), ..Unfinished::default() });
        all.retain(|unfinished| !unfinished.is_empty());
        all
    }

    fn unfinished_of(&self, profile: &Profile) -> Unfinished {
        Unfinished {
            owner: Some(profile.person.clone()),
            duels: self.kept_by(&profile.person).cloned().collect(),
            tours: profile.knight.kept_tours.clone(),
            puzzles: profile.knight.puzzles.kept.clone(),
            tournaments: Vec::new(),
        }
    }

    /// Replaces what its owner had, leaving out any game that has ended since.
    pub fn set_unfinished(&mut self, unfinished: &Unfinished) {
        let Some(owner) = &unfinished.owner else {
            self.tournaments.clear();
            for saved in unfinished.tournaments.iter().rev() {
                self.keep_tournament(saved);
            }
            return;
        };
        if unfinished.is_empty() && self.profile(owner).is_none() {
            return;
        }
        let profile = self.enrol(owner);
        profile.knight.kept_tours = unfinished.tours.clone();
        profile.knight.puzzles.kept.clear();
        for kept in &unfinished.puzzles {
            profile.knight.puzzles.keep(kept);
        }
        let owner = profile.person.clone();
        self.kept_duels.retain(|kept| !kept.belongs_to(&owner));
        for kept in &unfinished.duels {
            self.keep_duel(kept);
        }
    }

    /// The records alone.
    pub fn without_unfinished(&self) -> Self {
        let mut records = self.clone();
        for unfinished in self.unfinished() {
            records.set_unfinished(&Unfinished::nothing_of(unfinished.owner));
        }
        records
    }
}
