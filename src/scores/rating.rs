//! A player's rating at Ultimate, by Glicko-2. Each game is a rating period of its own.
//!
//! `benches/ultimate` compiles this file too, so it may use nothing else of the program.

use arcade::tictactoe::Mark;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// Before any game.
pub const FIRST: u16 = 600;

const LOWEST: f64 = 100.0;
const HIGHEST: f64 = 3000.0;

/// A rating is settled once its deviation is under this, which takes about ten even games.
const SETTLED: f64 = 110.0;

/// The edge is not measured beyond this rating, since such games take long.
const STRONGEST_MEASURED: f64 = 1800.0;

/// How far a rating may be from the truth.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Doubt {
    pub deviation: f64,
    pub volatility: f64,
}

impl Default for Doubt {
    fn default() -> Self {
        let Glicko2Rating { deviation, volatility, .. } = Glicko2Rating::new();
        Self { deviation, volatility }
    }
}

impl Doubt {
    /// For a rating from an older version, which kept only the curve.
    pub fn after_even_games(games: usize) -> Self {
        let mut doubt = Self::default();
        for _ in 0..games {
            doubt = after_game(FIRST, doubt, FIRST, Mark::X, Outcomes::DRAW).1;
        }
        doubt
    }

    pub fn is_settled(self) -> bool {
        self.deviation < SETTLED
    }
}

/// What moving first is worth between players of this rating, in points. It is fitted to games between equal rivals.
pub fn edge_of_x(rating: f64) -> f64 {
    12.0 + 0.7 * (rating.min(STRONGEST_MEASURED) / 100.0).powi(2)
}

/// The rating after a game as `mark` against a computer, whose own rating is not in doubt.
pub fn after_game(rating: u16, doubt: Doubt, opponent: u16, mark: Mark, outcome: Outcomes) -> (u16, Doubt) {
    let edge = edge_of_x(f64::midpoint(rating.into(), opponent.into()));
    let strength = if mark == Mark::X { f64::from(opponent) - edge } else { f64::from(opponent) + edge };
    let computer = Glicko2Rating { rating: strength, deviation: 0.0, ..Glicko2Rating::new() };
    let before = Glicko2Rating { rating: rating.into(), deviation: doubt.deviation, volatility: doubt.volatility };
    let (after, _) = glicko2(&before, &computer, &outcome, &Glicko2Config::new());
    let rating = after.rating.round().clamp(LOWEST, HIGHEST) as u16;
    // Wins alone put no upper bound on a player's strength. Narrowing now would hold a strong newcomer down.
    if doubt == Doubt::default() && outcome == Outcomes::WIN {
        return (rating, doubt);
    }
    (rating, Doubt { deviation: after.deviation, volatility: after.volatility })
}
