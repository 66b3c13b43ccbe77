//! A tournament in progress. Each round is played as a duel, and each pick is passed on to the standings.

use arcade::not_my_number::{self as library, Interval, PickError, Series};
use arcade::{Rng, Seat};

use super::skill;
use crate::play::command::{Command, Event};
use crate::play::duel::Duel;
use crate::play::refusal::Refusal;
use crate::scores::{Change, GameId, SavedTournament, Scores, Side, Skill, Slot, Title};
use crate::settings::{First, Settings};

/// Who is to play, and by what rules.
pub struct Entry {
    pub entrants: Vec<Side>,
    pub best_of: u32,
    pub range: Interval,
}

impl Entry {
    pub fn new(entrants: Vec<Side>, settings: &Settings) -> Self {
        Self { entrants, best_of: settings.best_of.0, range: settings.range }
    }

    /// Whether `saved` has these entrants and rules.
    pub fn describes(&self, saved: &SavedTournament) -> bool {
        let has_same_entrants = self.entrants.iter().map(Side::id).eq(saved.entrants.iter().map(Side::id));
        has_same_entrants && self.best_of == saved.best_of && self.range.high() == saved.range
    }

    /// The tournament before its first pick.
    pub fn draw(&self, id: GameId, rng: &mut Rng) -> SavedTournament {
        SavedTournament {
            id,
            entrants: self.entrants.clone(),
            best_of: self.best_of,
            range: self.range.high(),
            seed: rng.below(u32::MAX),
            picks: Vec::new(),
            is_practice: false,
            is_practice_round: false,
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Tournament {
    saved: SavedTournament,
    table: library::Tournament,
    round: Duel<Series>,
    /// For each entrant, the skill shown in each finished round.
    skill: Vec<Vec<Skill>>,
}

fn unplayed(saved: &SavedTournament) -> Option<library::Tournament> {
    let field = Interval::new(1, saved.range)?;
    library::Tournament::new(saved.entrants.len(), saved.best_of, field, saved.seed.into()).ok()
}

/// A round has the same identity in every arcade that opens the tournament, so it counts once.
fn current_round(saved: &SavedTournament, table: &library::Tournament, rated: &[Vec<Skill>], rng: Rng) -> Duel<Series> {
    let players = Seat::BOTH.map(|seat| saved.entrants[table.current_match().entrant(seat)].clone().into());
    let rounds_played = rated.iter().map(Vec::len).sum::<usize>() / 2;
    let id = saved.id.later_by(1 + rounds_played as u64);
    Duel::new(players, First::Alternate, table.series().clone(), id, rng)
}

/// Makes a pick, and rates the round if that ends it.
fn pick_and_rate(table: &mut library::Tournament, rated: &mut [Vec<Skill>], number: u16) -> Result<(), PickError> {
    if table.pick(number)?.is_some() {
        for seat in Seat::BOTH {
            let entrant = table.current_match().entrant(seat);
            rated[entrant].push(skill::in_round(table.series().round(), seat));
        }
    }
    Ok(())
}

impl Tournament {
    /// Whether [`open`](Self::open) would succeed, without the time that it takes.
    pub fn can_open(saved: &SavedTournament) -> bool {
        unplayed(saved).is_some_and(|table| table.accepts(&saved.picks))
    }

    /// Plays the saved picks again. `None` if they are not those of a legal tournament.
    pub fn open(saved: &SavedTournament, scores: &Scores, rng: Rng) -> Option<Self> {
        let mut table = unplayed(saved)?;
        let mut skill = vec![Vec::new(); saved.entrants.len()];
        for &number in &saved.picks {
            pick_and_rate(&mut table, &mut skill, number).ok()?;
            table.next_round();
        }
        let mut round = current_round(saved, &table, &skill, rng);
        round.is_practice = saved.is_practice_round;
        let mut tournament = Self { saved: saved.clone(), table, round, skill };
        tournament.follow_renames(scores);
        Some(tournament)
    }

    pub fn follow_renames(&mut self, scores: &Scores) {
        for entrant in &mut self.saved.entrants {
            *entrant = scores.current_side(entrant);
        }
        self.round.follow_renames(scores);
        self.label_round();
    }

    pub fn saved(&self) -> &SavedTournament {
        &self.saved
    }

    pub fn slot(&self) -> Slot {
        Slot::Game(self.saved.id)
    }

    /// The matches and the standings.
    pub fn table(&self) -> &library::Tournament {
        &self.table
    }

    /// The skill that an entrant showed in each finished round, oldest first.
    pub fn skill_by_round(&self, entrant: usize) -> &[Skill] {
        &self.skill[entrant]
    }

    /// Whether two entrants have played all their matches and won as many.
    pub fn has_tie(&self) -> bool {
        let matches_each = self.saved.entrants.len() as u32 - 1;
        let mut finished = self.table.standings();
        finished.retain(|line| line.wins + line.losses == matches_each);
        finished.windows(2).any(|pair| pair[0].wins == pair[1].wins)
    }

    /// The place of the current match in the order of play, from 0.
    pub fn match_index(&self) -> usize {
        let current = self.table.current_match();
        self.table.matches().iter().take_while(|&&earlier| earlier != current).count()
    }

    pub fn is_over(&self) -> bool {
        self.table.champion().is_some()
    }

    pub fn is_match_decided(&self) -> bool {
        self.table.current_match().winner().is_some()
    }

    pub fn is_computer_match(&self) -> bool {
        self.round.people().is_empty()
    }

    /// Computers of the same level are numbered.
    pub fn entrant_label(&self, index: usize) -> String {
        let entrant = &self.saved.entrants[index];
        let twins = |entrants: &[Side]| entrants.iter().filter(|&other| other == entrant).count();
        match twins(&self.saved.entrants) {
            1 => entrant.name().to_owned(),
            _ => format!("{} #{}", entrant.name(), twins(&self.saved.entrants[..=index])),
        }
    }

    /// Plays out an undecided match between two computers.
    pub fn skip_match(&mut self) {
        while self.is_computer_match() && !self.is_match_decided() {
            match self.round.request() {
                Some(request) => {
                    self.pass_on(Command::Answer(request.answer_now())).expect("a level makes legal picks");
                }
                None => self.next_round(),
            }
        }
    }

    /// Plays on until a person's match is next, or the tournament is over.
    pub fn skip_computer_matches(&mut self) {
        while self.is_computer_match() && !self.is_over() {
            self.skip_match();
            self.next_round();
        }
    }

    /// The change that saves the tournament as it stands, or gives its title once it is over.
    pub fn progress(&self) -> Change {
        let Some(champion) = self.table.champion() else { return Change::KeepTournament(self.saved.clone()) };
        Change::Title(Title {
            id: self.saved.id,
            people: self.saved.entrants.iter().filter_map(Side::person).cloned().collect(),
            champion: self.saved.entrants[champion].person().cloned(),
            is_practice: self.saved.is_practice,
        })
    }

    /// It does nothing during a round or after the last.
    fn next_round(&mut self) {
        if self.table.series().round().turn().is_none() && !self.is_over() {
            self.table.next_round();
            self.round = current_round(&self.saved, &self.table, &self.skill, self.round.rng().clone());
            self.label_round();
        }
    }

    fn pass_on(&mut self, command: Command<Series>) -> Result<Vec<Event<Series>>, Refusal> {
        let events = self.round.command(command)?;
        for event in &events {
            if let Event::Moved(_, number) = *event {
                pick_and_rate(&mut self.table, &mut self.skill, number)?;
                self.saved.picks.push(number);
            }
        }
        self.saved.is_practice |= self.round.is_practice();
        self.saved.is_practice_round = self.round.is_practice() && self.table.series().round().turn().is_some();
        Ok(events)
    }

    /// The round that is being played.
    pub fn duel(&self) -> &Duel<Series> {
        &self.round
    }

    /// Resigning abandons the whole tournament.
    pub fn command(&mut self, command: Command<Series>) -> Result<Vec<Event<Series>>, Refusal> {
        if command == Command::Next {
            self.next_round();
            return Ok(vec![Event::Began]);
        }
        let is_abandoned = command == Command::Resign;
        let was_over = self.is_over();
        let mut events = self.pass_on(command)?;
        if !was_over {
            events.push(Event::Save(if is_abandoned { Change::Abandon(self.saved.id) } else { self.progress() }));
        }
        Ok(events)
    }

    fn label_round(&mut self) {
        let current = self.table.current_match();
        self.round.labels = Some(Seat::BOTH.map(|seat| self.entrant_label(current.entrant(seat))));
    }
}
