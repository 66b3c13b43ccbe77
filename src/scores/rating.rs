//! A player's rating at Ultimate. All of it follows from their curve: the rating after each game, oldest first.
//!
//! `benches/ultimate` compiles this file too, so it may use nothing else of the program.

/// Before any game.
pub const FIRST: u16 = 600;

const LOWEST: f64 = 100.0;
const HIGHEST: f64 = 3000.0;

/// The most that one game can move a rating, at first and in the end.
const FIRST_STEP: f64 = 500.0;
const LAST_STEP: f64 = 32.0;

/// What is left of the step each time that the curve turns.
const AFTER_A_TURN: f64 = 0.8;

pub fn current(curve: &[u16]) -> u16 {
    curve.last().copied().unwrap_or(FIRST)
}

/// The rating after one more game, by Elo's formula. `points` is 1 for a win, a half for a draw and 0 for a loss.
pub fn after_game(curve: &[u16], opponent: u16, points: f64) -> u16 {
    let rating = f64::from(current(curve));
    let change = step(curve) * (points - expected_points(rating, opponent.into()));
    (rating + change).round().clamp(LOWEST, HIGHEST) as u16
}

pub fn expected_points(rating: f64, opponent: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf((opponent - rating) / 400.0))
}

/// A curve that only climbs or only falls has yet to find the player's strength, so its step stays long.
fn step(curve: &[u16]) -> f64 {
    let mut ratings = vec![FIRST];
    ratings.extend(curve);
    ratings.dedup();
    let turns = ratings.windows(3).filter(|three| (three[0] < three[1]) != (three[1] < three[2])).count();
    (FIRST_STEP * AFTER_A_TURN.powi(turns as i32)).max(LAST_STEP)
}
