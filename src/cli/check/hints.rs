//! What a teacher can tell arcade about a program that it cannot work out.

use std::time::Duration;

use arcade_referee::prompts::Names;

#[derive(Debug, Clone, Default)]
pub struct Hints {
    /// The lines to type first. If there are none, they are guessed.
    pub answers: Vec<String>,
    pub squares: Option<Box<Names>>,
    pub seconds: Option<Duration>,
}

impl Hints {
    /// One student's hints, with the `flags` of the whole class for those not given.
    pub fn or(&self, flags: Self) -> Self {
        Self {
            answers: if self.answers.is_empty() { flags.answers } else { self.answers.clone() },
            squares: self.squares.clone().or(flags.squares),
            seconds: self.seconds.or(flags.seconds),
        }
    }
}
