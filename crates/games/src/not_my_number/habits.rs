//! What the master learns about an opponent, and how it turns that into a pick.
//!
//! Only `+`, `*` and `/` are used on floats: unlike `exp` and `ln`, they give the same bits on
//! every machine.

use std::sync::LazyLock;

use super::{Interval, Style};

const STYLES: usize = Style::ALL.len();

/// How often a player is taken to stray from a style, so that one odd pick rules nothing out.
const STRAYING: f64 = 0.15;

/// How likely a player is taken to change style at each pick, so that old evidence fades.
const CHANGING: f64 = 0.005;

/// For each style and size of interval, how many mine positions the master expects to win with
/// when an opponent of that style is to move.
static PROSPECTS: LazyLock<[Vec<f64>; STYLES]> = LazyLock::new(|| Style::ALL.map(prospects_against));

fn prospects_against(style: Style) -> Vec<f64> {
    let (mut master_to_move, mut opponent_to_move) = (vec![0.0], vec![0.0]);
    for high in 1..=Interval::MAX {
        let interval = Interval { low: 1, high };
        let picks = style.picks(interval);
        let safe: f64 = picks.iter().map(|&pick| both_sides(&master_to_move, interval, pick)).sum();
        let best = interval.best_picks().map(|pick| both_sides(&opponent_to_move, interval, pick)).fold(0.0, f64::max);
        // The 1 is the mine position that the opponent's own pick hits.
        opponent_to_move.push(1.0 + safe / picks.len() as f64);
        master_to_move.push(best);
    }
    opponent_to_move
}

fn both_sides(by_size: &[f64], interval: Interval, pick: u16) -> f64 {
    interval.sides(pick).iter().map(|&side| by_size[side]).sum()
}

/// How well each [`Style`] explains the picks that one player has made.
#[derive(Debug, Clone, PartialEq)]
pub struct Habits {
    weights: [f64; STYLES],
    picks_seen: u32,
}

impl Default for Habits {
    fn default() -> Self {
        Self { weights: [1.0 / STYLES as f64; STYLES], picks_seen: 0 }
    }
}

impl Habits {
    /// Weighs a pick that the player made from `interval`, by Bayes' rule.
    pub(super) fn observe(&mut self, interval: Interval, pick: u16) {
        for (weight, style) in self.weights.iter_mut().zip(Style::ALL) {
            let picks = style.picks(interval);
            let in_style = if picks.contains(&pick) { 1.0 / picks.len() as f64 } else { 0.0 };
            *weight *= (1.0 - STRAYING) * in_style + STRAYING / f64::from(interval.size());
        }
        let total: f64 = self.weights.iter().sum();
        self.weights = self.weights.map(|weight| (1.0 - CHANGING) * weight / total + CHANGING / STYLES as f64);
        self.picks_seen = self.picks_seen.saturating_add(1);
    }

    /// How many picks have been weighed.
    pub fn picks_seen(&self) -> u32 {
        self.picks_seen
    }

    /// The style that is more likely than all the others together, if one is, and how likely.
    pub fn noticed(&self) -> Option<(Style, f64)> {
        Style::ALL.into_iter().zip(self.weights).find(|&(_, weight)| weight > 0.5)
    }

    /// Those of the best picks that do most against these habits.
    pub(super) fn best_answers(&self, interval: Interval) -> Vec<u16> {
        let promise = |pick: u16| -> f64 {
            let styles = PROSPECTS.iter().zip(self.weights);
            styles.map(|(prospects, weight)| weight * both_sides(prospects, interval, pick)).sum()
        };
        let most = interval.best_picks().map(promise).fold(0.0, f64::max);
        interval.best_picks().filter(|&pick| promise(pick) >= most - 1e-9).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn habits_notice_a_style_and_a_change_of_style() {
        let mut habits = Habits::default();
        assert_eq!(habits.noticed(), None);
        for (high, pick, times, style) in [(100, 1, 20, Style::End), (95, 48, 4, Style::Halving)] {
            for _ in 0..times {
                habits.observe(Interval { low: 1, high }, pick);
            }
            assert_eq!(habits.noticed().unwrap().0, style);
        }
    }
}
