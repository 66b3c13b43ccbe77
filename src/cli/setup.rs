//! The settings and the scores, read as the flags for every command say.

use std::path::Path;
use std::time::Duration;

use super::args::{CliCommand, Common};
use super::start::Start;
use super::usage::Usage;
use crate::play::not_my_number::Tournament;
use crate::scores::Change;
use crate::settings::{Key, Opponent, Setting, Source, Variant};
use crate::store::News;
use crate::store::config::{self, Paths};
use crate::store::ledger::{Ledger, Saving, Scope};

/// How a game is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Screen,
    Text,
}

pub struct Setup<'a> {
    pub common: &'a Common,
    pub paths: Paths,
}

impl<'a> Setup<'a> {
    pub fn new(common: &'a Common) -> Result<Self, Usage> {
        let paths = Paths::new(common.config.clone(), common.data_dir.clone()).map_err(Usage::of)?;
        Ok(Self { common, paths })
    }

    pub fn start(&self, command: Option<&CliCommand>, medium: Medium) -> Result<Start, Usage> {
        let mut flags = self.common.settings();
        if let Some(command) = command {
            flags.extend(command.settings());
        }
        let mut config = config::load(&self.paths, flags, medium == Medium::Text).map_err(Usage::of)?;
        let bot = match command {
            Some(CliCommand::Tictactoe(args)) => {
                args.apply_to(&mut config);
                if args.bot.is_given() && config.settings.variant == Variant::ThreeMarks {
                    return Err(Usage("--bot plays classic or ultimate: three-marks has no position line".into()));
                }
                args.bot.bot()?
            }
            Some(CliCommand::NotMyNumber(args)) => args.bot.bot()?,
            _ => None,
        };
        for &key in Key::ALL {
            config.settings.get(key).check().map_err(Usage::of)?;
        }
        // A seed has to give the games that it gave before there was a rival.
        if medium == Medium::Text && config.source(Key::UltimateOpponent) == Source::Default {
            config.set(Setting::UltimateOpponent(Opponent::Medium), Source::Default);
        }
        Ok(Start::new(config, self.common.seed, bot))
    }

    pub fn open_scores(&self, medium: Medium, scope: Scope) -> Ledger {
        // On screen a longer wait for another arcade's lock would be felt.
        let patience = Duration::from_millis(if medium == Medium::Screen { 200 } else { 1000 });
        let saving = if self.common.no_save { Saving::Off } else { Saving::On { patience } };
        let mut ledger = Ledger::open(&self.paths.data, saving, scope);
        for saved in ledger.scores().tournaments.clone() {
            if !Tournament::can_open(&saved) {
                ledger.tell(News::TournamentDropped);
                ledger.record([Change::Discard(saved.id)]);
            }
        }
        ledger
    }

    /// Where to remember what is chosen on screen, if anywhere.
    pub fn choices_folder(&self) -> Option<&Path> {
        if self.common.no_save { None } else { Some(&self.paths.data) }
    }
}
