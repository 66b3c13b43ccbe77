//! What every game starts from, on screen or in plain text.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::thread;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::play::Bot;
use crate::scores::{GameId, LocalTime};
use crate::settings::{Choice, Config, Opponent};
use crate::words::SEEDS;

pub struct Start {
    pub config: Config,
    pub seed: u64,
    /// Whether the seed was given by a flag.
    pub is_seeded: bool,
    pub first_id: GameId,
    /// It takes the place of the opponent in the settings.
    pub bot: Option<Arc<dyn Bot>>,
}

impl Start {
    pub fn new(config: Config, given_seed: Option<u64>, bot: Option<Arc<dyn Bot>>) -> Self {
        // The identity does not come from the seed, since two arcades may share that.
        let first_id = GameId(unseeded().random());
        Self { config, seed: seed_or_fresh(given_seed), is_seeded: given_seed.is_some(), first_id, bot }
    }

    /// As in "against hard".
    pub fn opponent_name(&self, opponent: Opponent) -> &str {
        match &self.bot {
            Some(bot) => bot.name(),
            None if opponent == Opponent::Human => self.config.settings.guest.as_str(),
            None => opponent.name(),
        }
    }
}

pub fn seed_or_fresh(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| unseeded().random_range(0..SEEDS).into())
}

pub fn local_time() -> LocalTime {
    LocalTime::new(Timestamp::now(), TimeZone::system())
}

pub fn all_cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

fn unseeded() -> Xoshiro256PlusPlus {
    rand::make_rng()
}
