use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::{Interval, PickError, Series};
use crate::{Rng, Seat, Starter};

const MAX_BEST_OF: u32 = 99;

/// Why a tournament cannot be held.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TournamentError {
    /// Too few or too many entrants.
    #[error("a tournament takes {} to {} entrants", Tournament::ENTRANTS.start(), Tournament::ENTRANTS.end())]
    Entrants,
    /// A match length that is even or too long.
    #[error("a match is the best of an odd number of rounds, from 1 to {MAX_BEST_OF}")]
    BestOf,
}

/// A meeting of two entrants. [`Seat::One`] starts its first round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Match {
    entrants: [usize; 2],
    rounds_won: [u32; 2],
    winner: Option<Seat>,
}

impl Match {
    /// The entrant in `seat`, counted from 0 in order of entry.
    pub fn entrant(self, seat: Seat) -> usize {
        self.entrants[seat.index()]
    }

    /// The rounds that `seat` has won so far.
    pub fn rounds_won(self, seat: Seat) -> u32 {
        self.rounds_won[seat.index()]
    }

    /// Who won the match, once it is decided.
    pub fn winner(self) -> Option<Seat> {
        self.winner
    }
}

/// One entrant's line in the standings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The entrant, counted from 0 in order of entry.
    pub entrant: usize,
    /// Matches won.
    pub wins: u32,
    /// Matches lost.
    pub losses: u32,
    /// Rounds won.
    pub rounds_won: u32,
    /// Rounds lost.
    pub rounds_lost: u32,
}

/// A round robin of best-of-N matches, with the start alternating from round to round.
///
/// The same arguments and the same picks always give the same tournament, so it can be stored as
/// those and played again.
#[derive(Debug, Clone, PartialEq)]
pub struct Tournament {
    best_of: u32,
    matches: Vec<Match>,
    current: usize,
    series: Series,
    lots: Vec<u64>,
    rng: Rng,
}

impl Tournament {
    /// How many entrants a tournament takes.
    pub const ENTRANTS: RangeInclusive<usize> = 2..=8;

    /// Checks a match length, which has to be odd and at most 99.
    pub fn check_best_of(rounds: u32) -> Result<(), TournamentError> {
        if rounds % 2 == 1 && rounds <= MAX_BEST_OF { Ok(()) } else { Err(TournamentError::BestOf) }
    }

    /// A tournament at the start of its first round.
    pub fn new(entrants: usize, best_of: u32, field: Interval, seed: u64) -> Result<Self, TournamentError> {
        if !Self::ENTRANTS.contains(&entrants) {
            return Err(TournamentError::Entrants);
        }
        Self::check_best_of(best_of)?;
        // Stream 0 is `Rng::new(seed)`, which the caller may give to the computer players.
        let mut rng = Rng::stream(seed, 1);
        Ok(Self {
            best_of,
            matches: round_robin(entrants),
            current: 0,
            series: Series::new(field, Starter::Alternate, &mut rng),
            lots: (0..entrants).map(|_| rng.word()).collect(),
            rng,
        })
    }

    /// Every match, in order of play.
    pub fn matches(&self) -> &[Match] {
        &self.matches
    }

    /// The match being played, or just decided.
    pub fn current_match(&self) -> Match {
        self.matches[self.current]
    }

    /// The rounds of the current match.
    pub fn series(&self) -> &Series {
        &self.series
    }

    /// Picks for the player whose turn it is. Returns the round's winner if that ends it.
    pub fn pick(&mut self, number: u16) -> Result<Option<Seat>, PickError> {
        let winner = self.series.pick(number)?;
        self.count_round();
        Ok(winner)
    }

    /// Whether all of `picks` can be made in order from here, with each finished round followed by
    /// the next. This is much faster than making them.
    pub fn accepts(&self, picks: &[u16]) -> bool {
        let mut trial = self.clone();
        for &number in picks {
            if trial.series.pick_unobserved(number).is_err() {
                return false;
            }
            trial.count_round();
            trial.next_round();
        }
        true
    }

    fn count_round(&mut self) {
        let Some(seat) = self.series.round().winner() else { return };
        let current = &mut self.matches[self.current];
        current.rounds_won[seat.index()] += 1;
        if current.rounds_won(seat) > self.best_of / 2 {
            current.winner = Some(seat);
        }
    }

    /// Goes from a finished round to the next, which may open the next match. It does nothing
    /// during a round or after the last.
    pub fn next_round(&mut self) {
        if self.series.round().turn().is_some() {
            return;
        }
        if self.current_match().winner.is_none() {
            self.series.next_round(Starter::Alternate);
        } else if self.current + 1 < self.matches.len() {
            self.current += 1;
            self.series = Series::new(self.series.round().field(), Starter::Alternate, &mut self.rng);
        }
    }

    /// The entrants, best first: by matches won, then matches won among those tied, then rounds
    /// won less rounds lost, then by lot.
    pub fn standings(&self) -> Vec<Standing> {
        let mut table: Vec<_> =
            (0..self.lots.len()).map(|entrant| Standing { entrant, ..Standing::default() }).collect();
        let mut decided = Vec::new();
        for played in &self.matches {
            for seat in Seat::BOTH {
                let line = &mut table[played.entrant(seat)];
                line.rounds_won += played.rounds_won(seat);
                line.rounds_lost += played.rounds_won(seat.other());
                line.wins += u32::from(played.winner == Some(seat));
                line.losses += u32::from(played.winner == Some(seat.other()));
            }
            decided.extend(played.winner.map(|seat| (played.entrant(seat), played.entrant(seat.other()))));
        }
        let wins: Vec<u32> = table.iter().map(|line| line.wins).collect();
        table.sort_by_key(|line| {
            let among_tied =
                decided.iter().filter(|&&(winner, loser)| winner == line.entrant && wins[loser] == line.wins);
            let margin = i64::from(line.rounds_won) - i64::from(line.rounds_lost);
            Reverse((line.wins, among_tied.count(), margin, self.lots[line.entrant]))
        });
        table
    }

    /// The entrant who tops the standings, once every match is decided.
    pub fn champion(&self) -> Option<usize> {
        self.matches.last()?.winner.map(|_| self.standings()[0].entrant)
    }
}

/// The circle method, which has everybody play once before anybody plays twice.
fn round_robin(entrants: usize) -> Vec<Match> {
    let places = entrants.next_multiple_of(2);
    let mut circle: Vec<usize> = (0..places).collect();
    let mut matches = Vec::new();
    for _ in 1..places {
        for table in 0..places / 2 {
            let (a, b) = (circle[table], circle[places - 1 - table]);
            // Going by parity gives everybody the first start in about half of their matches.
            let pair = if (a < b) == (a % 2 != b % 2) { [a, b] } else { [b, a] };
            if a.max(b) < entrants {
                matches.push(Match { entrants: pair, rounds_won: [0; 2], winner: None });
            }
        }
        circle[1..].rotate_right(1);
    }
    matches
}
