use arcade::not_my_number::Interval;
use clap::Args;

use super::bot_flags::BotFlags;
use crate::cli::named::named;
use crate::cli::usage::Usage;
use crate::play::not_my_number::{check_entrants, read_entrant};
use crate::scores::{Scores, Side};
use crate::settings::{BestOf, First, Opponent, Setting, SettingValue};

const EXAMPLES: &str = "\
Examples:
  arcade not-my-number --opponent master --range 1000
  arcade not-my-number --players Ann,Bo,hard,master --best-of 5";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("bot", |bot| bot.conflicts_with_all(["tournament", "best_of"])))]
pub struct NumberArgs {
    /// Play in plain text, line by line
    #[arg(long)]
    pub plain: bool,
    /// Who to play against
    #[arg(long, value_parser = named::<Opponent>(), conflicts_with = "tournament")]
    pub opponent: Option<Opponent>,
    /// Who starts; "guest" also means the opponent
    #[arg(long, value_parser = named::<First>(), conflicts_with = "tournament")]
    pub first: Option<First>,
    /// Play from 1 to this number, 2 to 1000
    #[arg(long, value_name = "N", value_parser = Interval::read, conflicts_with = "resume")]
    range: Option<Interval>,
    /// Hold a tournament of 2 to 8 names and levels, such as Ann,Bo,hard
    #[arg(long, value_name = "LIST", value_delimiter = ',', group = "tournament")]
    players: Vec<String>,
    /// The most rounds in a tournament match, an odd number to 99
    #[arg(long, value_name = "N", value_parser = BestOf::read, conflicts_with_all = ["resume", "opponent", "first"])]
    best_of: Option<BestOf>,
    /// Go on with the unfinished tournament
    #[arg(long, group = "tournament")]
    pub resume: bool,
    /// Show every pick of the matches between two computers
    #[arg(long, requires = "tournament")]
    watch: bool,
    #[command(flatten)]
    pub bot: BotFlags,
}

impl NumberArgs {
    pub fn settings(&self) -> Vec<Setting> {
        let flags = [
            self.opponent.map(Setting::NumberOpponent),
            self.first.map(Setting::NumberFirst),
            self.range.map(Setting::Range),
            self.best_of.map(Setting::BestOf),
            self.watch.then_some(Setting::WatchComputers(true)),
        ];
        flags.into_iter().flatten().collect()
    }

    pub fn is_tournament(&self) -> bool {
        self.resume || !self.players.is_empty()
    }

    /// None, unless `--players` was given.
    pub fn entrants(&self, scores: &Scores) -> Result<Vec<Side>, Usage> {
        let refuse = |mistake| Usage(format!("--players: {mistake}"));
        let mut entrants = Vec::new();
        for text in &self.players {
            entrants.push(read_entrant(text, scores).map_err(refuse)?);
        }
        if !entrants.is_empty() {
            check_entrants(&entrants).map_err(refuse)?;
        }
        Ok(entrants)
    }
}
