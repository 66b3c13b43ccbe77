//! All the scores, and finding things in them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use arcade::knight::Board;
use arcade::tictactoe::Memory;
use serde::{Deserialize, Serialize};

use super::duels::{Duels, PastGame};
use super::identity::{Game, GameId, Person, PlayerId, Side, SideId};
use super::kept::{KeptDuel, SavedTournament};
use super::knight::{KnightRecords, TourTotals};
use super::recent::Recent;
use super::stored;
use crate::settings::{KnightName, Name};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scores {
    #[serde(rename = "tictactoe")]
    pub marks: MarkTally,
    #[serde(rename = "knights", with = "stored")]
    pub walks: BTreeMap<(KnightName, Board), TourTotals>,
    /// Shared, so that a move copies one player's records for the screen and not a whole class's.
    #[serde(rename = "players")]
    pub profiles: Vec<Arc<Profile>>,
    /// Newest first.
    pub recent: Vec<Recent>,
    /// Oldest first.
    #[serde(rename = "kept")]
    pub kept_duels: Vec<KeptDuel>,
    /// The unfinished ones, with the latest played first. Only two arcades at once make several.
    pub tournaments: Vec<SavedTournament>,
    /// Kept games and tournaments that are over, so that another arcade cannot bring one back.
    pub ended: Vec<GameId>,
}

/// Everybody's games of Classic tic-tac-toe.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MarkTally {
    pub x_wins: u64,
    pub o_wins: u64,
    pub cat_games: u64,
}

/// One player's records.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    #[serde(flatten)]
    pub person: Person,
    /// Until then they are known only for a rename or an unfinished game, and are not listed.
    pub has_played: bool,
    pub tournaments: u64,
    pub titles: u64,
    pub duels: BTreeMap<Game, Duels>,
    /// Newest first.
    #[serde(default)]
    pub past_games: Vec<PastGame>,
    pub knight: KnightRecords,
    /// What Classic's master has learned about them.
    #[serde(rename = "replies", with = "stored")]
    pub habits: Memory,
}

impl Profile {
    pub fn new(person: Person) -> Self {
        Self {
            person,
            has_played: false,
            tournaments: 0,
            titles: 0,
            duels: BTreeMap::new(),
            past_games: Vec::new(),
            knight: KnightRecords::default(),
            habits: Memory::new(),
        }
    }

    pub fn duels(&self, game: Game) -> &Duels {
        static UNPLAYED: LazyLock<Duels> = LazyLock::new(Duels::default);
        self.duels.get(&game).unwrap_or(&UNPLAYED)
    }
}

impl Scores {
    pub fn is_empty(&self) -> bool {
        self.players().next().is_none() && self.walks.is_empty()
    }

    fn everybody(&self) -> impl Iterator<Item = &Profile> {
        self.profiles.iter().map(Arc::as_ref)
    }

    /// Those who have a result.
    pub fn players(&self) -> impl Iterator<Item = &Profile> {
        self.everybody().filter(|profile| profile.has_played)
    }

    /// An old file may hold two spellings that now count as one name, so the exact one comes first.
    pub fn named(&self, name: &Name) -> Option<&Profile> {
        let exact = self.everybody().find(|profile| profile.person.name == *name);
        exact.or_else(|| self.everybody().find(|profile| profile.person.name.is(name)))
    }

    fn with_id(&self, id: &PlayerId) -> Option<&Profile> {
        self.everybody().find(|profile| profile.person.id == *id)
    }

    pub fn profile(&self, person: &Person) -> Option<&Profile> {
        self.with_id(&person.id).or_else(|| self.named(&person.name))
    }

    /// Their records, which are empty until they have any.
    pub fn profile_or_new(&self, person: &Person) -> Cow<'_, Profile> {
        self.profile(person).map_or_else(|| Cow::Owned(Profile::new(person.clone())), Cow::Borrowed)
    }

    /// The player called `name`, or the one who would be enrolled under it.
    pub fn person(&self, name: &Name) -> Person {
        match self.named(name) {
            Some(profile) => profile.person.clone(),
            None => Person { id: PlayerId::unused(name, |id| self.with_id(id).is_some()), name: name.clone() },
        }
    }

    /// `person` as they are now, after any rename.
    pub fn current(&self, person: &Person) -> Person {
        self.profile(person).map_or(person, |profile| &profile.person).clone()
    }

    pub fn current_side(&self, side: &Side) -> Side {
        match side {
            Side::Person(person) => Side::Person(self.current(person)),
            Side::Computer(_) | Side::Rival(_) => side.clone(),
        }
    }

    pub fn name_of(&self, id: &PlayerId) -> &str {
        self.with_id(id).map_or("?", |profile| profile.person.name.as_str())
    }

    pub fn side_name(&self, opponent: &SideId) -> &str {
        match opponent {
            SideId::Computer(level) => level.name(),
            SideId::Rival => "rival",
            SideId::Person(id) => self.name_of(id),
        }
    }

    /// The unfinished games of `owner`, oldest first.
    pub fn kept_by<'a>(&'a self, owner: &'a Person) -> impl Iterator<Item = &'a KeptDuel> {
        self.kept_duels.iter().filter(|kept| kept.belongs_to(owner))
    }

    /// The unfinished tournament.
    pub fn tournament(&self) -> Option<&SavedTournament> {
        self.tournaments.first()
    }

    pub fn has_ended(&self, id: GameId) -> bool {
        self.ended.contains(&id)
    }
}
