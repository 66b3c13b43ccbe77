use std::str::FromStr;

use strum::VariantArray;

use super::error::BadValue;

/// An option that is picked from a short list. strum derives the names that people type for it.
pub trait Choice: Copy + PartialEq + VariantArray + FromStr + Into<&'static str> {
    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    fn name(self) -> &'static str {
        self.into()
    }

    /// The choice `steps` further on, going round.
    fn turned(self, steps: isize) -> Self {
        let place = Self::all().position(|choice| choice == self).unwrap_or(0);
        let turned = (place as isize + steps).rem_euclid(Self::VARIANTS.len() as isize);
        Self::VARIANTS[turned as usize]
    }

    /// Reads a name as people type it.
    fn parse(text: &str) -> Result<Self, BadValue> {
        let typed = text.trim().to_lowercase().replace([' ', '_'], "-").replace("color", "colour");
        typed.parse().map_err(|_| BadValue::NotAmong(Self::all().map(Self::name).collect()))
    }
}
