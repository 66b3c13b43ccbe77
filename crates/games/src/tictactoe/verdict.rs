use std::fmt;

/// What a move leads to for whoever plays it. It displays as "win in 3", "draw" or "62%".
///
/// A proved verdict counts both sides' moves, this one included. In a solved game the winner hurries and the loser
/// holds out. In Ultimate the count is that of the proof that was found, and a shorter one may exist.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Proved: the mover wins against any defence.
    Win(u8),
    /// Proved: the best play by both sides draws. Only in Classic is it known how soon.
    Draw(Option<u8>),
    /// Proved: the other side can force a win.
    Loss(u8),
    /// Not proved: the mover's chances in percent, from 1 to 99, with a draw as half a win.
    Estimate(u8),
}

impl Verdict {
    /// The chances in percent: 100 for a proved win, 50 for a draw and 0 for a loss.
    pub fn percent(self) -> u8 {
        match self {
            Self::Win(_) => 100,
            Self::Draw(_) => 50,
            Self::Loss(_) => 0,
            Self::Estimate(percent) => percent,
        }
    }

    /// The same, as the other side sees it.
    pub fn other(self) -> Self {
        match self {
            Self::Win(moves) => Self::Loss(moves),
            Self::Draw(moves) => Self::Draw(moves),
            Self::Loss(moves) => Self::Win(moves),
            Self::Estimate(percent) => Self::Estimate(100_u8.saturating_sub(percent)),
        }
    }

    /// Whether this is certain.
    pub fn is_proved(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }

    /// How many moves the game has left, if that is known.
    pub fn moves_to_end(self) -> Option<u8> {
        match self {
            Self::Win(moves) | Self::Loss(moves) => Some(moves),
            Self::Draw(moves) => moves,
            Self::Estimate(_) => None,
        }
    }

    /// "win", "draw", "loss" or such as "62%".
    pub fn word(self) -> String {
        match self {
            Self::Win(_) => "win".into(),
            Self::Draw(_) => "draw".into(),
            Self::Loss(_) => "loss".into(),
            Self::Estimate(percent) => format!("{percent}%"),
        }
    }

    /// Higher is better for the mover: better chances, then a sooner win or a later loss.
    pub(super) fn merit(self) -> (u8, i16) {
        match self {
            Self::Win(moves) => (self.percent(), -i16::from(moves)),
            Self::Loss(moves) => (self.percent(), i16::from(moves)),
            Self::Draw(_) | Self::Estimate(_) => (self.percent(), 0),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.moves_to_end() {
            Some(moves) => write!(f, "{} in {moves}", self.word()),
            None => f.write_str(&self.word()),
        }
    }
}
