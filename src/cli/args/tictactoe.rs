use clap::Args;

use super::bot_flags::BotFlags;
use crate::cli::named::named;
use crate::play::tictactoe;
use crate::settings::{Config, First, Key, Opponent, Setting, Source, Variant};

const EXAMPLES: &str = "\
Examples:
  arcade tictactoe --first alternate
  arcade tictactoe --variant ultimate --opponent easy
  arcade tictactoe --bot ./my-player
  arcade tictactoe --plain --opponent human --player Ann --guest Bo";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct TicTacToeArgs {
    /// Play in plain text, line by line
    #[arg(long)]
    pub plain: bool,
    /// Which kind of tic-tac-toe
    #[arg(long, value_parser = named::<Variant>())]
    variant: Option<Variant>,
    /// Who to play against; in Ultimate also "rival", which plays at your rating
    #[arg(long, value_parser = named::<Opponent>())]
    pub opponent: Option<Opponent>,
    /// Who plays X; "guest" also means the opponent
    #[arg(long, value_parser = named::<First>())]
    pub first: Option<First>,
    #[command(flatten)]
    pub bot: BotFlags,
}

impl TicTacToeArgs {
    pub fn settings(&self) -> Vec<Setting> {
        Vec::from_iter(self.variant.map(Setting::Variant))
    }

    /// `--opponent` and `--first` are for the kind that opens, which the config file may decide.
    pub fn apply_to(&self, config: &mut Config) {
        let has_options = self.opponent.is_some() || self.first.is_some() || self.bot.is_given();
        // A command that names an opponent gives the same game whichever tab was last used.
        if has_options && config.source(Key::Variant) == Source::LastChoice {
            config.set(Setting::Variant(Variant::Classic), Source::Flag);
        }
        let options = tictactoe::options(config.settings.variant, &config.settings);
        if let Some(opponent) = self.opponent {
            config.set((options.with_opponent)(opponent), Source::Flag);
        }
        if let Some(first) = self.first {
            config.set((options.with_first)(first), Source::Flag);
        }
    }
}
