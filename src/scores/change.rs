//! What can happen to the scores. A change is plain data, so that it can be applied again to
//! whatever another arcade has written in the meantime.

use std::sync::Arc;

use arcade::Seat;
use arcade::knight::Board;
use arcade::tictactoe;
use jiff::Timestamp;
use serde::Deserialize;
use thiserror::Error;

use super::book::{Member, Profile, Scores};
use super::duels::{DuelResult, Ending};
use super::identity::{Game, GameId, Person, Side};
use super::kept::{KeptDuel, SavedTournament};
use super::knight::KnightChange;
use super::recent::{Played, Recent};
use super::stored;
use super::tactics::{CountedGame, TacticsChange};
use crate::settings::{KnightName, Name};

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Change {
    Duel(DuelResult),
    /// A person's replies in a game against Classic's master.
    Replies(Person, #[serde(with = "stored")] Vec<(tictactoe::Board, tictactoe::Square)>),
    Walk {
        #[serde(with = "stored")]
        knight: KnightName,
        #[serde(with = "stored")]
        board: Board,
        moves: u64,
        #[serde(rename = "complete")]
        is_complete: bool,
    },
    Knight(Person, KnightChange),
    #[serde(skip)]
    Tactics(Person, TacticsChange),
    Title(Title),
    KeepDuel(KeptDuel),
    KeepTournament(SavedTournament),
    /// Ends a kept game or tournament without a result.
    Abandon(GameId),
    /// The same for one that cannot be played again, of which the store keeps a copy.
    Discard(GameId),
    Rename(Person, #[serde(with = "stored")] Name),
    Reset,
}

/// The end of a tournament.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Title {
    pub id: GameId,
    pub people: Vec<Person>,
    /// `None` if a computer won.
    pub champion: Option<Person>,
    #[serde(rename = "practice")]
    pub is_practice: bool,
}

/// Why a change was not made.
#[derive(Debug, Clone, PartialEq, Error)]
pub enum Rejection {
    #[error("That game had already ended in another arcade, so it counts only there.")]
    EndedElsewhere,
    #[error("{0} is another player, so nobody was renamed.")]
    NameTaken(Name),
}

impl Change {
    /// Those whose records it touches.
    pub fn people(&self) -> Vec<&Person> {
        match self {
            Self::Duel(DuelResult { played: kept, .. }) | Self::KeepDuel(kept) => {
                kept.sides.iter().filter_map(Side::person).collect()
            }
            Self::KeepTournament(saved) => saved.entrants.iter().filter_map(Side::person).collect(),
            Self::Title(title) => title.people.iter().collect(),
            Self::Replies(person, _) | Self::Knight(person, _) | Self::Rename(person, _) => vec![person],
            Self::Tactics(person, _) => vec![person],
            Self::Walk { .. } | Self::Abandon(_) | Self::Discard(_) | Self::Reset => Vec::new(),
        }
    }

    /// Whether it keeps an unfinished game as it now stands.
    pub fn is_move(&self) -> bool {
        use KnightChange::{KeepPuzzle, KeepTour};
        matches!(self, Self::KeepDuel(_) | Self::KeepTournament(_) | Self::Knight(_, KeepTour(_) | KeepPuzzle(_)))
    }

    /// Whether it touches nothing but what is unfinished.
    pub fn is_progress(&self) -> bool {
        use KnightChange::{TimePuzzle, TimeTour};
        self.is_move() || matches!(self, Self::Knight(_, TimeTour { .. } | TimePuzzle { .. }))
    }

    pub fn is_result(&self) -> bool {
        use KnightChange::{Solve, SolvePuzzle};
        matches!(self, Self::Duel(_) | Self::Title(_) | Self::Knight(_, Solve { .. } | SolvePuzzle(_)))
            || matches!(self, Self::Tactics(_, TacticsChange::Tried { .. } | TacticsChange::Retried { .. }))
    }
}

impl Scores {
    /// The records of its [people](Change::people) have to be loaded. After an error nothing has changed.
    pub fn apply(&mut self, change: &Change, at: Timestamp) -> Result<(), Rejection> {
        match change {
            Change::Duel(result) => self.add_duel(result, at)?,
            Change::Replies(person, replies) => {
                let habits = &mut self.enrol(person).habits;
                for &(board, reply) in replies {
                    habits.remember(board, reply);
                }
            }
            Change::Walk { knight, board, moves, is_complete } => {
                self.walks.entry((*knight, *board)).or_default().add(*moves, *is_complete);
            }
            Change::Knight(person, change) => self.change_knight(person, change, at)?,
            Change::Tactics(person, change) => {
                let profile = self.enrol(person);
                profile.tactics.apply(change, at);
                profile.has_played |= profile.tactics.tried > 0;
            }
            Change::Title(title) => self.add_title(title, at),
            Change::KeepDuel(kept) => self.keep_duel(kept),
            Change::KeepTournament(saved) => self.keep_tournament(saved),
            Change::Abandon(id) | Change::Discard(id) => self.end(*id),
            Change::Rename(person, name) => self.rename(person, name)?,
            Change::Reset => *self = Self::default(),
        }
        for person in change.people() {
            let member = Member::of(self.enrol(person));
            if let Some(known) = self.members.iter_mut().find(|known| known.person.id == member.person.id) {
                *known = member;
            }
        }
        Ok(())
    }

    pub(super) fn enrol(&mut self, person: &Person) -> &mut Profile {
        if self.member(person).is_none() {
            self.add_profile(Profile::new(person.clone()));
        }
        let person = self.current(person);
        let known = self.profiles.iter().position(|profile| profile.person.id == person.id);
        let place = known.unwrap_or(self.profiles.len());
        if known.is_none() {
            self.profiles.push(Arc::new(Profile::new(person)));
        }
        Arc::make_mut(&mut self.profiles[place])
    }

    fn enrol_side(&mut self, side: &Side) -> Side {
        match side {
            Side::Person(person) => Side::Person(self.enrol(person).person.clone()),
            Side::Computer(_) | Side::Rival(_) => side.clone(),
        }
    }

    fn add_duel(&mut self, result: &DuelResult, at: Timestamp) -> Result<(), Rejection> {
        let played = &result.played;
        if self.recent.iter().filter_map(|earlier| earlier.duel.as_ref()).any(|earlier| earlier.played.id == played.id)
        {
            return Err(Rejection::EndedElsewhere);
        }
        self.end(played.id);
        if played.game == Game::Classic && !played.is_practice {
            match Ending::of(played.starter, result.winner) {
                Ending::Win => self.marks.x_wins += 1,
                Ending::Loss => self.marks.o_wins += 1,
                Ending::Draw => self.marks.cat_games += 1,
            }
        }
        let sides = played.sides.each_ref().map(|side| self.enrol_side(side));
        let result = DuelResult { played: KeptDuel { sides, ..played.clone() }, ..result.clone() };
        for seat in Seat::BOTH {
            let Side::Person(person) = &result.played.sides[seat.index()] else { continue };
            let profile = self.enrol(person);
            profile.has_played = true;
            profile.duels.entry(played.game).or_default().add(&result, seat);
            if played.game == Game::Ultimate && !played.is_practice {
                let moves = played.moves.clone();
                profile.tactics.add_game(CountedGame { id: played.id, at, is_as_x: played.starter == seat, moves });
            }
        }
        self.recent.extend(Recent::of_duel(at, &result));
        Ok(())
    }

    fn change_knight(&mut self, person: &Person, change: &KnightChange, at: Timestamp) -> Result<(), Rejection> {
        let profile = self.enrol(person);
        if let KnightChange::SolvePuzzle(solved) = change
            && profile.knight.puzzles.is_outdated(solved)
        {
            return Err(Rejection::EndedElsewhere);
        }
        profile.knight.apply(change);
        if let Some(recent) = Recent::of_knight(at, profile.person.id.clone(), change) {
            profile.has_played = true;
            self.recent.push(recent);
        }
        Ok(())
    }

    fn add_title(&mut self, title: &Title, at: Timestamp) {
        self.end(title.id);
        let count = u64::from(!title.is_practice);
        for person in &title.people {
            let profile = self.enrol(person);
            profile.has_played = true;
            profile.tournaments += count;
        }
        if let Some(champion) = &title.champion {
            let profile = self.enrol(champion);
            profile.titles += count;
            let player = profile.person.id.clone();
            self.recent.push(Recent { at, player, played: Played::Title, is_practice: title.is_practice, duel: None });
        }
    }

    fn keep_duel(&mut self, kept: &KeptDuel) {
        let sides = kept.sides.each_ref().map(|side| self.enrol_side(side));
        let kept = KeptDuel { sides, ..kept.clone() };
        match self.kept_duels.iter_mut().find(|earlier| earlier.id == kept.id) {
            Some(earlier) => *earlier = kept,
            None => self.kept_duels.push(kept),
        }
    }

    fn keep_tournament(&mut self, saved: &SavedTournament) {
        let entrants = saved.entrants.iter().map(|side| self.enrol_side(side)).collect();
        self.tournaments.retain(|earlier| earlier.id != saved.id);
        self.tournaments.insert(0, SavedTournament { entrants, ..saved.clone() });
    }

    fn end(&mut self, id: GameId) {
        self.kept_duels.retain(|kept| kept.id != id);
        self.tournaments.retain(|saved| saved.id != id);
    }

    fn rename(&mut self, person: &Person, name: &Name) -> Result<(), Rejection> {
        let id = self.current(person).id;
        if self.named(name).is_some_and(|other| other.person.id != id) {
            return Err(Rejection::NameTaken(name.clone()));
        }
        self.enrol(person).person.name = name.clone();
        Ok(())
    }
}
