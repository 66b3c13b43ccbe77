//! `arcade scores`.

mod document;
mod export;
mod text;

use std::io::{self, Write};

use anyhow::{Context, bail};
use clap::Args;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::named::named;
use super::plain::console::{Console, Stop};
use super::usage::Usage;
use crate::runtime::warn;
use crate::scores::Change;
use crate::settings::{Choice, Name};
use crate::store::ledger::Ledger;

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum ScoreFormat {
    Text,
    Json,
    Csv,
    Tidy,
}

impl Choice for ScoreFormat {}

#[derive(Debug, Args)]
pub struct ScoresArgs {
    /// How to print them; tidy is CSV with a row for each player, game and opponent
    #[arg(long, value_parser = named::<ScoreFormat>(), default_value = "text")]
    format: ScoreFormat,
    /// Clear all scores, after asking; a backup is kept
    #[arg(long, conflicts_with_all = ["format", "no_save"])]
    reset: bool,
}

pub fn run(mut ledger: Ledger, args: &ScoresArgs, player: Option<&Name>) -> anyhow::Result<()> {
    if args.reset && player.is_some() {
        bail!(Usage("--reset clears every player's scores, so it does not go with --player".into()));
    }
    if let Some(trouble) = ledger.trouble().filter(|_| ledger.scores().is_empty()) {
        bail!("the scores cannot be read: {trouble}");
    }
    if args.reset {
        return reset(Console::new(ledger));
    }
    if let Some(news) = ledger.take_news() {
        warn(news);
    }
    let scores = ledger.scores();
    let mut only = None;
    if let Some(name) = player {
        let profile = scores.named(name).filter(|profile| profile.has_played);
        only = Some(profile.with_context(|| format!("there are no scores for {name}"))?);
    }
    let output = match args.format {
        ScoreFormat::Text => text::render(scores, only),
        ScoreFormat::Json => export::json(scores, only)?,
        ScoreFormat::Csv => export::csv(scores, only)?,
        ScoreFormat::Tidy => export::tidy(scores, only)?,
    };
    Ok(io::stdout().write_all(output.as_bytes())?)
}

fn reset(mut console: Console) -> anyhow::Result<()> {
    match console.confirm("Clear every player's scores? A backup is kept.") {
        Ok(true) => console.record([Change::Reset]),
        Ok(false) | Err(Stop::Quit) => console.say("Nothing was changed.")?,
        Err(Stop::Failed(error)) => bail!(error),
    }
    if console.ledger().has_unsaved() {
        bail!("the scores were not reset");
    }
    Ok(())
}
