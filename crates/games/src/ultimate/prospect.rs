use std::cmp::Ordering;
use std::fmt;

use super::engine::network::{POINT, SURE};
use super::engine::node::Node;

/// What one side can expect. It displays as "win", "draw", "loss" or "62%".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Prospect {
    /// Proved: it wins against any defence.
    Win,
    /// Proved: the best play by both sides draws.
    Draw,
    /// Proved: it loses against the best play.
    Loss,
    /// Not proved: its chances in percent, from 1 to 99, with a draw counted as half a win.
    Estimate(u8),
}

impl Prospect {
    /// The chances in percent: 100 for a proved win, 50 for a draw and 0 for a loss.
    pub fn percent(self) -> u8 {
        match self {
            Self::Win => 100,
            Self::Draw => 50,
            Self::Loss => 0,
            Self::Estimate(percent) => percent,
        }
    }

    /// Whether this is certain.
    pub fn is_proved(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }

    /// The same, as the other side sees it.
    pub fn other(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
            Self::Estimate(percent) => Self::Estimate(100_u8.saturating_sub(percent)),
        }
    }

    pub(super) fn of(node: &Node) -> Self {
        if !node.is_proved() {
            let above_lost = node.value + SURE;
            let percent = (above_lost + POINT / 2) / POINT;
            return Self::Estimate(percent.clamp(1, 99) as u8);
        }
        match node.value.cmp(&0) {
            Ordering::Greater => Self::Win,
            Ordering::Equal => Self::Draw,
            Ordering::Less => Self::Loss,
        }
    }
}

impl fmt::Display for Prospect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win => f.pad("win"),
            Self::Draw => f.pad("draw"),
            Self::Loss => f.pad("loss"),
            Self::Estimate(percent) => f.pad(&format!("{percent}%")),
        }
    }
}
