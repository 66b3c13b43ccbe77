use std::fmt;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use super::PuzzleError;

/// The steps that a puzzle needs. It is finished by its own and not by those of the grade below.
/// It displays as, and parses from, its name in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Grade {
    /// Only one empty square is a jump from whichever of a number's two neighbours are written.
    Easy,
    /// Also: only one square for a number can be reached in time from both ends of its gap.
    Medium,
    /// Also: only one number can reach a square.
    Hard,
}

impl Grade {
    /// Every grade, from the easiest.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn below(self) -> Option<Self> {
        match self {
            Self::Easy => None,
            Self::Medium => Some(Self::Easy),
            Self::Hard => Some(Self::Medium),
        }
    }

    /// Its letter in an ID.
    pub(super) fn letter(self) -> char {
        match self {
            Self::Easy => 'E',
            Self::Medium => 'M',
            Self::Hard => 'H',
        }
    }
}

impl FromStr for Grade {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let named = Self::ALL.iter().find(|grade| grade.name().eq_ignore_ascii_case(text.trim()));
        named.copied().ok_or(PuzzleError::NotAGrade)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
