//! Versions 2 and 3 of the score file, and the files beside it. Version 3 only adds to version 2.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use arcade::knight::Board;
use arcade::tictactoe::Memory;
use jiff::Timestamp;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::scores::{
    self as model, Change, Doubt, Duels, Game, GameId, KeptDuel, KeptPuzzle, KeptTour, KnightRecords, MarkTally,
    PastGame, Person, Profile, Recent, SavedTournament, Slot, TourTotals, Unfinished, stored,
};
use crate::settings::KnightName;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    #[serde(default)]
    merged: Vec<String>,
    scores: Scores,
    #[serde(rename = "end")]
    _end: End,
}

/// A file cut short is often still valid TOML, so a whole one is known by its last table.
#[derive(Deserialize)]
pub struct End {
    #[serde(rename = "whole")]
    _whole: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Scores {
    tictactoe: MarkTally,
    #[serde(deserialize_with = "stored::nested")]
    knights: BTreeMap<(KnightName, Board), TourTotals>,
    players: Vec<Player>,
    /// Newest first, as the past games and the tournaments are.
    recent: Vec<Recent>,
    kept: Vec<KeptDuel>,
    tournaments: Vec<SavedTournament>,
    ended: Vec<GameId>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Player {
    #[serde(flatten)]
    person: Person,
    has_played: bool,
    tournaments: u64,
    titles: u64,
    duels: BTreeMap<Game, Duels>,
    #[serde(default)]
    past_games: Vec<PastGame>,
    knight: KnightRecords,
    #[serde(with = "stored")]
    replies: Memory,
}

#[derive(Deserialize)]
pub struct UnfinishedFile {
    unfinished: Owned,
}

#[derive(Deserialize)]
struct Owned {
    owner: Option<Person>,
    #[serde(default)]
    duels: Vec<KeptDuel>,
    #[serde(default)]
    tours: Vec<KeptTour>,
    #[serde(default)]
    puzzles: Vec<KeptPuzzle>,
    #[serde(default)]
    tournaments: Vec<SavedTournament>,
}

/// Changes that were made while another arcade held the lock.
#[derive(Deserialize)]
pub struct WaitingFile {
    changes: Vec<DatedChange>,
}

#[derive(Deserialize)]
struct DatedChange {
    at: Timestamp,
    change: Change,
}

#[derive(Default)]
pub struct Contents {
    pub scores: model::Scores,
    /// The waiting files whose changes are in these scores.
    pub merged: Vec<String>,
    /// Games that are over, though a file may still hold them.
    ended: Vec<GameId>,
}

impl From<model::Scores> for Contents {
    fn from(scores: model::Scores) -> Self {
        Self { scores, ..Self::default() }
    }
}

impl File {
    pub fn migrate(self) -> Contents {
        let Scores { tictactoe, knights, players, mut recent, kept, tournaments, ended } = self.scores;
        let mut scores = model::Scores { marks: tictactoe, walks: knights, tournaments, ..Default::default() };
        let mut past_games = Vec::new();
        for player in players {
            past_games.extend(player.past_games);
            let Player { person, has_played, tournaments, titles, mut duels, mut knight, replies: habits, .. } = player;
            knight.puzzles.note_latest_as_solved();
            for duels in duels.values_mut() {
                duels.doubt = Doubt::after_even_games(duels.ratings.len());
            }
            let profile = Profile { has_played, tournaments, titles, duels, knight, habits, ..Profile::new(person) };
            scores.add_profile(profile);
        }
        add_moves(&mut recent, past_games);
        recent.reverse();
        scores.recent = recent;
        let mut contents = Contents { scores, merged: self.merged, ended };
        for kept in kept {
            contents.keep_if_further(Unfinished::Duel(kept));
        }
        contents
    }
}

/// Gives each result its moves, and adds the games that are older than all results of their kind.
fn add_moves(results: &mut Vec<Recent>, past_games: Vec<PastGame>) {
    let listed = results.len();
    let mut seen = HashSet::new();
    for PastGame { at, result } in past_games {
        // A game between two people is in the lists of both.
        if !seen.insert(result.played.id) {
            continue;
        }
        let Some(entry) = Recent::of_duel(at, &result) else { continue };
        let without_moves = Recent { duel: None, ..entry.clone() };
        match results[..listed].iter_mut().find(|listed| **listed == without_moves) {
            Some(listed) => *listed = entry,
            None => results.push(entry),
        }
    }
    results[listed..].sort_by_key(|entry| Reverse(entry.at));
}

impl Contents {
    pub fn add_unfinished(&mut self, file: UnfinishedFile) {
        let Owned { owner, duels, tours, puzzles, tournaments } = file.unfinished;
        let mut all: Vec<_> = duels.into_iter().map(Unfinished::Duel).collect();
        all.extend(tournaments.into_iter().rev().map(Unfinished::Tournament));
        if let Some(owner) = owner.map(|owner| self.scores.current(&owner)) {
            all.extend(tours.into_iter().map(|kept| Unfinished::Tour(owner.clone(), kept)));
            all.extend(puzzles.into_iter().map(|kept| Unfinished::Puzzle(owner.clone(), kept)));
        }
        for unfinished in all {
            self.keep_if_further(unfinished);
        }
    }

    /// A syncing tool may have left two files with the same game.
    fn keep_if_further(&mut self, unfinished: Unfinished) {
        let slot = unfinished.slot();
        let is_behind = self.scores.unfinished(&slot).is_some_and(|kept| progress(&kept) > progress(&unfinished));
        if !is_behind && !self.has_ended(&slot) {
            // Only a result is ever refused.
            let _ = self.scores.apply(&unfinished.into(), Timestamp::UNIX_EPOCH);
        }
    }

    pub fn add_waiting(&mut self, file: WaitingFile) {
        for DatedChange { at, change } in file.changes {
            let slot = self.scores.slot_of(&change);
            if slot.as_ref().is_some_and(|slot| self.has_ended(slot)) {
                continue;
            }
            // What is refused has been counted already.
            let _ = self.scores.apply(&change, at);
            if let Some(Slot::Game(id)) = slot.filter(|_| !change.is_progress()) {
                self.ended.push(id);
            }
        }
    }

    fn has_ended(&self, slot: &Slot) -> bool {
        matches!(slot, Slot::Game(id) if self.ended.contains(id))
    }
}

/// The moves made, or for a puzzle the time spent.
fn progress(unfinished: &Unfinished) -> u64 {
    match unfinished {
        Unfinished::Duel(kept) => kept.moves.len() as u64,
        Unfinished::Tournament(saved) => saved.picks.len() as u64,
        Unfinished::Tour(_, kept) => kept.millis,
        Unfinished::Puzzle(_, kept) => kept.so_far.effort.millis,
    }
}
