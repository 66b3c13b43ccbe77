//! The scores, and finding things in them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use arcade::knight::Board;
use arcade::tictactoe::Memory;
use serde::Deserialize;

use super::duels::{Duels, Record};
use super::identity::{Game, Person, PlayerId, Side, SideId};
use super::kept::{KeptDuel, SavedTournament};
use super::knight::{KnightRecords, TourTotals};
use super::recent::Recent;
use super::tactics::Tactics;
use crate::settings::{KnightName, Name};

/// As much of the scores as is loaded: everybody's name, and the records of those who are in view.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scores {
    /// Whether nothing could be loaded, so that who has which identity is unknown.
    pub is_unread: bool,
    pub marks: MarkTally,
    pub walks: BTreeMap<(KnightName, Board), TourTotals>,
    /// Everybody, in the order in which they first played.
    pub members: Vec<Member>,
    /// Shared, so that a result copies for the screen only the records that it changes.
    pub profiles: Vec<Arc<Profile>>,
    /// Oldest first. The earlier ones are loaded only for Scores and the exports.
    pub recent: Vec<Recent>,
    /// Oldest first.
    pub kept_duels: Vec<KeptDuel>,
    /// The unfinished ones, with the latest played first. Only two arcades at once make several.
    pub tournaments: Vec<SavedTournament>,
}

/// What is known of a player without their [`Profile`].
#[derive(Debug, Clone, PartialEq)]
pub struct Member {
    pub person: Person,
    pub has_played: bool,
    pub games: u64,
    pub wins: u64,
    pub titles: u64,
}

impl Member {
    pub fn of(profile: &Profile) -> Self {
        let total: Record = profile.duels.values().map(Duels::total).sum();
        let Profile { has_played, titles, .. } = *profile;
        Self { person: profile.person.clone(), has_played, games: total.games(), wins: total.wins, titles }
    }
}

/// Everybody's games of Classic tic-tac-toe.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MarkTally {
    pub x_wins: u64,
    pub o_wins: u64,
    pub cat_games: u64,
}

/// One player's records.
#[derive(Debug, Clone, PartialEq)]
pub struct Profile {
    pub person: Person,
    /// Until then they are known only for a rename or an unfinished game, and are not listed.
    pub has_played: bool,
    pub tournaments: u64,
    pub titles: u64,
    pub duels: BTreeMap<Game, Duels>,
    pub knight: KnightRecords,
    pub tactics: Tactics,
    /// What Classic's master has learned about them.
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
            knight: KnightRecords::default(),
            tactics: Tactics::default(),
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

    pub fn add_profile(&mut self, profile: Profile) {
        self.members.push(Member::of(&profile));
        self.profiles.push(Arc::new(profile));
    }

    /// Those who have a result.
    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.has_played)
    }

    /// An old file may hold two spellings that now count as one name, so the exact one comes first.
    pub fn named(&self, name: &Name) -> Option<&Member> {
        let exact = self.members.iter().find(|member| member.person.name == *name);
        exact.or_else(|| self.members.iter().find(|member| member.person.name.is(name)))
    }

    fn with_id(&self, id: &PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.person.id == *id)
    }

    pub(super) fn member(&self, person: &Person) -> Option<&Member> {
        self.with_id(&person.id).or_else(|| self.named(&person.name))
    }

    pub(super) fn profile_with_id(&self, id: &PlayerId) -> Option<&Profile> {
        self.profiles.iter().map(Arc::as_ref).find(|profile| profile.person.id == *id)
    }

    /// `None` if they have no records, or those are not loaded.
    pub fn profile(&self, person: &Person) -> Option<&Profile> {
        self.profile_with_id(&self.member(person)?.person.id)
    }

    /// Their records, which are empty until they have any.
    pub fn profile_or_new(&self, person: &Person) -> Cow<'_, Profile> {
        self.profile(person).map_or_else(|| Cow::Owned(Profile::new(person.clone())), Cow::Borrowed)
    }

    /// The player called `name`, or the one who would be enrolled under it.
    pub fn person(&self, name: &Name) -> Person {
        match self.named(name) {
            Some(member) => member.person.clone(),
            // An identity that nobody has lets the name decide, once the scores can be read.
            None if self.is_unread => Person { id: PlayerId(format!("?{}", name.folded())), name: name.clone() },
            None => Person { id: PlayerId::unused(name, |id| self.with_id(id).is_some()), name: name.clone() },
        }
    }

    /// `person` as they are now, after any rename.
    pub fn current(&self, person: &Person) -> Person {
        self.member(person).map_or(person, |member| &member.person).clone()
    }

    pub fn current_side(&self, side: &Side) -> Side {
        match side {
            Side::Person(person) => Side::Person(self.current(person)),
            Side::Computer(_) | Side::Rival(_) => side.clone(),
        }
    }

    pub fn name_of(&self, id: &PlayerId) -> &str {
        self.with_id(id).map_or("?", |member| member.person.name.as_str())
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
}
