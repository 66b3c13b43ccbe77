//! A Not My Number tournament together with its entrants, in a form that can be saved.

use std::str::FromStr;

use arcade::not_my_number::{Interval, PickError, Tournament, TournamentError};
use arcade::{Rng, Seat};
use serde::{Deserialize, Serialize};

use crate::scores::change::{Change, Side};
use crate::settings::Name;
use crate::settings::{Choice, Level};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Entrant {
    Person(Name),
    Computer(Level),
}

impl Entrant {
    pub fn person(&self) -> Option<&Name> {
        if let Self::Person(name) = self { Some(name) } else { None }
    }

    pub fn is(&self, other: &Self) -> bool {
        self == other || self.person().zip(other.person()).is_some_and(|(a, b)| a.is(b))
    }

    pub fn rename(&mut self, from: &Name, to: &Name) {
        if self.person().is_some_and(|name| name.is(from)) {
            *self = Self::Person(to.clone());
        }
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match Level::parse(text) {
            Ok(level) => Ok(Self::Computer(level)),
            _ => text.parse().map(Self::Person),
        }
    }
}

impl TryFrom<String> for Entrant {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Entrant> for String {
    fn from(entrant: Entrant) -> Self {
        match entrant {
            Entrant::Person(name) => name.to_string(),
            Entrant::Computer(level) => level.name().into(),
        }
    }
}

/// Refuses a list that is too short, too long, or has one person twice.
pub fn check_entrants(entrants: &[Entrant]) -> Result<(), String> {
    if !Tournament::ENTRANTS.contains(&entrants.len()) {
        return Err(TournamentError::Entrants.to_string());
    }
    let mut people =
        entrants.iter().enumerate().filter_map(|(place, entrant)| Some((place, entrant, entrant.person()?)));
    let twice = people.find(|&(place, entrant, _)| entrants[..place].iter().any(|earlier| earlier.is(entrant)));
    twice.map_or(Ok(()), |(.., name)| Err(format!("{name} is entered twice")))
}

/// All that is needed to play a tournament again up to where it was left.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCup {
    pub entrants: Vec<Entrant>,
    pub best_of: u32,
    pub range: u16,
    seed: u32,
    picks: Vec<u16>,
    /// Whether help was used at any time, which forfeits the title.
    practice: bool,
    practice_round: bool,
}

impl SavedCup {
    pub fn new(entrants: Vec<Entrant>, best_of: u32, range: Interval, rng: &mut Rng) -> Self {
        let seed = rng.below(u32::MAX);
        Self { entrants, best_of, range: range.high(), seed, picks: Vec::new(), practice: false, practice_round: false }
    }

    /// Whether both have the same entrants and rules.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.best_of, self.range, self.entrants.len()) == (other.best_of, other.range, other.entrants.len())
            && self.entrants.iter().zip(&other.entrants).all(|(a, b)| a.is(b))
    }

    /// Whether both are one tournament, perhaps at different stages.
    pub fn is_same(&self, other: &Self) -> bool {
        self.seed == other.seed && self.is_like(other)
    }

    pub fn rename(&mut self, from: &Name, to: &Name) {
        self.entrants.iter_mut().for_each(|entrant| entrant.rename(from, to));
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Cup {
    pub saved: SavedCup,
    tournament: Tournament,
}

impl Cup {
    /// Plays the saved picks again. `None` if they are not those of a legal tournament.
    pub fn open(saved: SavedCup) -> Option<Self> {
        let field = Interval::new(1, saved.range)?;
        let mut tournament = Tournament::new(saved.entrants.len(), saved.best_of, field, saved.seed.into()).ok()?;
        for &number in &saved.picks {
            tournament.pick(number).ok()?;
            tournament.next_round();
        }
        if saved.practice_round {
            tournament.mark_practice();
        }
        Some(Self { saved, tournament })
    }

    pub fn tournament(&self) -> &Tournament {
        &self.tournament
    }

    pub fn is_practice(&self) -> bool {
        self.saved.practice
    }

    pub fn has_people(&self) -> bool {
        self.saved.entrants.iter().any(|entrant| entrant.person().is_some())
    }

    /// An entrant's name; computers of the same level are numbered.
    pub fn label(&self, index: usize) -> String {
        let entrant = &self.saved.entrants[index];
        let twins = |entrants: &[Entrant]| entrants.iter().filter(|&other| other == entrant).count();
        let name = String::from(entrant.clone());
        match twins(&self.saved.entrants) {
            1 => name,
            _ => format!("{name} #{}", twins(&self.saved.entrants[..=index])),
        }
    }

    /// The names in the current match, by seat.
    pub fn labels(&self) -> [String; 2] {
        Seat::BOTH.map(|seat| self.label(self.tournament.current_match().entrant(seat)))
    }

    pub fn level_in(&self, seat: Seat) -> Option<Level> {
        if let Entrant::Computer(level) = self.seated(seat) { Some(*level) } else { None }
    }

    pub fn is_computer_match(&self) -> bool {
        Seat::BOTH.iter().all(|&seat| self.level_in(seat).is_some())
    }

    fn seated(&self, seat: Seat) -> &Entrant {
        &self.saved.entrants[self.tournament.current_match().entrant(seat)]
    }

    /// Makes a pick, and returns what there is to save.
    pub fn pick(&mut self, number: u16) -> Result<Vec<Change>, PickError> {
        let winner = self.tournament.pick(number)?;
        self.saved.picks.push(number);
        let mut changes = Vec::new();
        if winner.is_some() {
            self.saved.practice_round = false;
            let sides = Seat::BOTH.map(|seat| match self.seated(seat) {
                Entrant::Person(name) => Side::Person(name.clone()),
                Entrant::Computer(level) => Side::Computer(level.name()),
            });
            changes.extend((!self.is_computer_match()).then(|| Change::round(self.tournament.series(), sides)));
        }
        changes.extend(self.title());
        changes.push(self.progress());
        Ok(changes)
    }

    /// Plays out an undecided match between two computers.
    pub fn skip_match(&mut self, rng: &mut Rng) -> Vec<Change> {
        if !self.is_computer_match() || self.tournament.current_match().winner().is_some() {
            return Vec::new();
        }
        while self.tournament.current_match().winner().is_none() {
            self.next_round();
            let number = self.computer_pick(rng).expect("a computer is to pick");
            self.tournament.pick(number).expect("the computer makes legal picks");
            self.saved.picks.push(number);
        }
        self.title().into_iter().chain([self.progress()]).collect()
    }

    /// The next pick, if it is a computer's.
    pub fn computer_pick(&self, rng: &mut Rng) -> Option<u16> {
        let series = self.tournament.series();
        series.computer_pick(self.level_in(series.round().turn()?)?.into(), rng)
    }

    fn title(&self) -> Option<Change> {
        self.tournament.champion().map(|champion| Change::Title {
            people: self.saved.entrants.iter().filter_map(Entrant::person).cloned().collect(),
            champion: self.saved.entrants[champion].person().cloned(),
            is_practice: self.saved.practice,
        })
    }

    /// The change that saves the tournament as it stands, or clears it once it is over.
    pub fn progress(&self) -> Change {
        Change::Cup(self.tournament.champion().is_none().then(|| self.saved.clone()))
    }

    /// Notes that the odds were looked at. Watching two computers with them is no help to anybody.
    pub fn mark_practice(&mut self) -> Vec<Change> {
        if !self.is_computer_match() && self.tournament.series().round().turn().is_some() {
            self.tournament.mark_practice();
            (self.saved.practice, self.saved.practice_round) = (true, true);
        }
        vec![self.progress()]
    }

    pub fn next_round(&mut self) {
        self.tournament.next_round();
    }
}
