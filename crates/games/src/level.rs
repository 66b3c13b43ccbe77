use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A computer player of any game for two, weakest first. Each game says what its levels do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
// It is written and read as its name.
#[derive(Display, EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// A beginner can beat it.
    Easy,
    /// It looks a little way ahead.
    Medium,
    /// It plays perfectly, if the game is solved.
    Hard,
    /// It also plays on the other side's weaknesses, or searches much further.
    Master,
}

impl Level {
    /// Such as "easy".
    pub fn name(self) -> &'static str {
        self.into()
    }
}
