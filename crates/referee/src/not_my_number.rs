//! A Not My Number program's exact chances, against the levels and against other programs.
//!
//! The mine is equally likely anywhere in the open interval, so a chance is a share of the mine's
//! places. A pick splits them: those below and those above go on as two smaller games.

use std::collections::{HashMap, HashSet};

use arcade_games::not_my_number::{Habits, Interval, Level};

use super::interview::{Interview, SmallPosition};

/// Master is left out: it learns as it plays, so no single chance holds against it.
pub const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

#[derive(Debug, Clone, Copy)]
pub struct CostlyPick {
    pub interval: Interval,
    pub pick: u16,
    /// Its chance after this pick, if both sides then play their best.
    pub chance: f64,
}

impl CostlyPick {
    fn cost(&self) -> f64 {
        self.interval.best_chance() - self.chance
    }
}

pub struct NumberReport {
    interview: Interview<Interval>,
    pub positions: usize,
    /// Its chance against each of the [`LEVELS`], averaged over who starts.
    pub against: [f64; LEVELS.len()],
    /// How many of its picks are not among the best.
    pub inexact_picks: usize,
    /// The worst pick for each size of interval, the costliest first.
    pub costliest: Vec<CostlyPick>,
    /// Its mean chance against the other programs, if there are any.
    pub round_robin: Option<f64>,
    /// Whether the answers of any program in the round robin vary.
    pub is_round_robin_sampled: bool,
    pub is_sampled: bool,
}

/// The intervals that a program's own picks let it meet are enough for any opponent, so a round
/// robin needs no more runs.
impl SmallPosition for Interval {
    fn after_any_move(self) -> Vec<Self> {
        self.numbers().flat_map(|pick| parts(self, pick)).collect()
    }

    fn after(self, pick: u16) -> Vec<Self> {
        parts(self, pick).collect()
    }

    fn is_mistake(self, pick: u16) -> bool {
        !self.is_best(pick)
    }
}

/// What can be open after `pick`: the numbers below it, or those above.
fn parts(interval: Interval, pick: u16) -> impl Iterator<Item = Interval> {
    [Interval::new(interval.low(), pick - 1), Interval::new(pick + 1, interval.high())].into_iter().flatten()
}

impl NumberReport {
    pub fn new(interview: Interview<Interval>, range: Interval) -> Self {
        let against = LEVELS.map(|level| AgainstLevel::new(&interview, level).chance(range));
        let mut costliest = Vec::new();
        for &interval in interview.positions() {
            let pick = interview.answer(interval);
            if let Some(chance) = interval.chance(pick).filter(|_| !interval.is_best(pick)) {
                costliest.push(CostlyPick { interval, pick, chance });
            }
        }
        let inexact_picks = costliest.len();
        costliest.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
        let mut sizes = HashSet::new();
        costliest.retain(|costly| sizes.insert(costly.interval.size()));

        Self {
            positions: interview.positions().len(),
            against,
            inexact_picks,
            costliest,
            round_robin: None,
            is_round_robin_sampled: false,
            is_sampled: interview.varies(),
            interview,
        }
    }
}

/// Gives each program its mean chance against the others, if there are any.
pub fn play_round_robin(reports: &mut [&mut NumberReport], range: Interval) {
    if reports.len() < 2 {
        return;
    }
    let is_sampled = reports.iter().any(|report| report.is_sampled);
    for index in 0..reports.len() {
        let rivals = reports[..index].iter().chain(&reports[index + 1..]);
        let total: f64 = rivals.map(|rival| head_to_head(&reports[index].interview, &rival.interview, range)).sum();
        reports[index].round_robin = Some(total / (reports.len() - 1) as f64);
        reports[index].is_round_robin_sampled = is_sampled;
    }
}

/// The chance that `one` beats `other`, averaged over who starts.
fn head_to_head(one: &Interview<Interval>, other: &Interview<Interval>, range: Interval) -> f64 {
    let wins = mines_won(one, other, range) + range.size() - mines_won(other, one, range);
    f64::from(wins) / f64::from(2 * range.size())
}

/// With how many places of the mine the `mover` wins.
fn mines_won(mover: &Interview<Interval>, other: &Interview<Interval>, interval: Interval) -> u16 {
    parts(interval, mover.answer(interval)).map(|part| part.size() - mines_won(other, mover, part)).sum()
}

/// A program against a level, which picks each of its candidates equally often.
struct AgainstLevel<'a> {
    program: &'a Interview<Interval>,
    level: Level,
    known: HashMap<Interval, f64>,
}

impl<'a> AgainstLevel<'a> {
    fn new(program: &'a Interview<Interval>, level: Level) -> Self {
        Self { program, level, known: HashMap::new() }
    }

    fn chance(mut self, range: Interval) -> f64 {
        (self.wins_on_move(range) + self.wins_waiting(range)) / f64::from(2 * range.size())
    }

    /// With how many places of the mine the program expects to win, when it is to pick.
    fn wins_on_move(&mut self, interval: Interval) -> f64 {
        parts(interval, self.program.answer(interval)).map(|part| self.wins_waiting(part)).sum()
    }

    /// The same, when the level is to pick.
    fn wins_waiting(&mut self, interval: Interval) -> f64 {
        if let Some(&wins) = self.known.get(&interval) {
            return wins;
        }
        let picks = interval.candidates(self.level, &Habits::default());
        let later: f64 = picks.iter().flat_map(|&pick| parts(interval, pick)).map(|part| self.wins_on_move(part)).sum();
        // The 1 is the place that the level's own pick hits.
        let wins = 1.0 + later / picks.len() as f64;
        self.known.insert(interval, wins);
        wins
    }
}
