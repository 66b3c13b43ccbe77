//! What can happen to the scores. A change is plain data, so that it can be applied again to
//! whatever another arcade has written in the meantime.

use std::sync::Arc;

use arcade::Seat;
use arcade::knight::Board;
use arcade::tictactoe;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::book::{Profile, Scores};
use super::duels::{DuelResult, Ending, PastGame, push_bounded};
use super::identity::{Game, GameId, Person, Side};
use super::kept::{KeptDuel, SavedTournament};
use super::knight::KnightChange;
use super::recent::{Played, Recent};
use super::stored;
use crate::settings::{KnightName, Name};

/// For each kind of game.
const RECENT_GAMES: usize = 50;
/// For each player.
const PAST_GAMES: usize = 50;
const ENDED_GAMES: usize = 100;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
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
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Title {
    pub id: GameId,
    pub people: Vec<Person>,
    /// `None` if a computer won.
    pub champion: Option<Person>,
    #[serde(rename = "practice")]
    pub is_practice: bool,
}

impl Scores {
    /// An error is a sentence for the player. Nothing has changed then.
    pub fn apply(&mut self, change: &Change, at: Timestamp) -> Result<(), String> {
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
            Change::Title(title) => self.add_title(title, at)?,
            Change::KeepDuel(kept) => self.keep_duel(kept),
            Change::KeepTournament(saved) => self.keep_tournament(saved),
            Change::Abandon(id) | Change::Discard(id) => self.end(*id),
            Change::Rename(person, name) => self.rename(person, name)?,
            Change::Reset => self.reset(),
        }
        Ok(())
    }

    pub(super) fn enrol(&mut self, person: &Person) -> &mut Profile {
        let id = self.current(person).id;
        let known = self.profiles.iter().position(|profile| profile.person.id == id);
        let place = known.unwrap_or(self.profiles.len());
        if known.is_none() {
            self.profiles.push(Arc::new(Profile::new(person.clone())));
        }
        Arc::make_mut(&mut self.profiles[place])
    }

    fn enrol_side(&mut self, side: &Side) -> Side {
        match side {
            Side::Person(person) => Side::Person(self.enrol(person).person.clone()),
            Side::Computer(_) | Side::Rival(_) => side.clone(),
        }
    }

    fn add_duel(&mut self, result: &DuelResult, at: Timestamp) -> Result<(), String> {
        let played = &result.played;
        if self.has_ended(played.id) {
            return Err("That game had already ended in another arcade, so it counts only there.".into());
        }
        // Only what was saved unfinished can be open in another arcade too.
        let was_kept = self.kept_duels.iter().any(|kept| kept.id == played.id);
        if was_kept || self.tournaments.iter().any(|saved| played.id.is_in_series_of(saved.id)) {
            self.end(played.id);
        }
        if played.game == Game::Classic && !played.is_practice {
            match Ending::of(played.starter, result.winner) {
                Ending::Win => self.marks.x_wins += 1,
                Ending::Loss => self.marks.o_wins += 1,
                Ending::Draw => self.marks.cat_games += 1,
            }
        }
        let sides = played.sides.each_ref().map(|side| self.enrol_side(side));
        let mut is_listed = false;
        for seat in Seat::BOTH {
            let Side::Person(person) = &sides[seat.index()] else { continue };
            let opponent = &sides[seat.other().index()];
            let ending = Ending::of(seat, result.winner);
            let profile = self.enrol(person);
            profile.has_played = true;
            profile.past_games.insert(0, PastGame { at, result: result.clone() });
            profile.past_games.truncate(PAST_GAMES);
            let duels = profile.duels.entry(played.game).or_default();
            if played.is_practice {
                duels.practice.add(ending);
            } else {
                duels.add(played.game, opponent, ending, result.skill[seat.index()]);
            }
            if !is_listed {
                let duel = Played::Duel { game: played.game, opponent: opponent.id(), ending };
                self.add_recent(Recent {
                    at,
                    player: person.id.clone(),
                    played: duel,
                    is_practice: played.is_practice,
                });
                is_listed = true;
            }
        }
        Ok(())
    }

    fn change_knight(&mut self, person: &Person, change: &KnightChange, at: Timestamp) -> Result<(), String> {
        let profile = self.enrol(person);
        if let KnightChange::SolvePuzzle(solved) = change
            && profile.knight.puzzles.is_outdated(solved)
        {
            return Err("That puzzle had already been solved in another arcade, so it counts only there.".into());
        }
        profile.knight.apply(change);
        if let Some(recent) = Recent::of_knight(at, profile.person.id.clone(), change) {
            profile.has_played = true;
            self.add_recent(recent);
        }
        Ok(())
    }

    fn add_title(&mut self, title: &Title, at: Timestamp) -> Result<(), String> {
        if self.has_ended(title.id) {
            return Err("That tournament had already ended in another arcade, so it gives no title here.".into());
        }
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
            self.add_recent(Recent { at, player, played: Played::Title, is_practice: title.is_practice });
        }
        Ok(())
    }

    fn add_recent(&mut self, recent: Recent) {
        let game = recent.played.game();
        self.recent.insert(0, recent);
        let mut count = 0;
        self.recent.retain(|recent| {
            if recent.played.game() != game {
                return true;
            }
            count += 1;
            count <= RECENT_GAMES
        });
    }

    pub(super) fn keep_duel(&mut self, kept: &KeptDuel) {
        if self.has_ended(kept.id) {
            return;
        }
        let sides = kept.sides.each_ref().map(|side| self.enrol_side(side));
        let kept = KeptDuel { sides, ..kept.clone() };
        match self.kept_duels.iter_mut().find(|earlier| earlier.id == kept.id) {
            Some(earlier) => *earlier = kept,
            None => self.kept_duels.push(kept),
        }
    }

    pub(super) fn keep_tournament(&mut self, saved: &SavedTournament) {
        if self.has_ended(saved.id) {
            return;
        }
        let entrants = saved.entrants.iter().map(|side| self.enrol_side(side)).collect();
        self.tournaments.retain(|earlier| earlier.id != saved.id);
        self.tournaments.insert(0, SavedTournament { entrants, ..saved.clone() });
    }

    fn end(&mut self, id: GameId) {
        self.kept_duels.retain(|kept| kept.id != id);
        self.tournaments.retain(|saved| saved.id != id);
        if !self.has_ended(id) {
            push_bounded(&mut self.ended, id, ENDED_GAMES);
        }
    }

    fn rename(&mut self, person: &Person, name: &Name) -> Result<(), String> {
        let id = self.current(person).id;
        if self.named(name).is_some_and(|other| other.person.id != id) {
            return Err(format!("{name} is another player, so nobody was renamed."));
        }
        self.enrol(person).person.name = name.clone();
        Ok(())
    }

    fn reset(&mut self) {
        while let Some(saved) = self.tournaments.pop() {
            self.end(saved.id);
        }
        let ended = std::mem::take(&mut self.ended);
        *self = Self { ended, ..Self::default() };
    }
}
