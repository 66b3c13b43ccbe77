//! `arcade scores`.

mod document;
mod export;
mod text;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::{Args, ValueHint};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::named::named;
use super::plain::console::{Console, Stop};
use super::usage::Usage;
use crate::runtime::warn;
use crate::settings::{Choice, Name};
use crate::store::ledger::Ledger;
use crate::words::counted;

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
    /// Bring back a backup of any version, after asking; what it replaces is kept
    #[arg(long, value_name = "FILE", value_hint = ValueHint::AnyPath, conflicts_with_all = ["format", "no_save", "reset"])]
    restore: Option<PathBuf>,
}

pub fn run(ledger: &mut Ledger, args: &ScoresArgs, player: Option<&Name>) -> anyhow::Result<()> {
    if (args.reset || args.restore.is_some()) && player.is_some() {
        bail!(Usage("--reset and --restore replace every player's scores, so they do not go with --player".into()));
    }
    if let Some(trouble) = ledger.trouble().filter(|_| !ledger.is_loaded()) {
        bail!("the scores cannot be read: {trouble}");
    }
    if args.reset {
        return reset(ledger);
    }
    if let Some(backup) = &args.restore {
        return restore(ledger, backup);
    }
    if let Some(news) = ledger.take_news_of_reading() {
        warn(news);
    }
    let scores = ledger.scores();
    let mut only = None;
    if let Some(name) = player {
        let member = scores.named(name).filter(|member| member.has_played);
        let profile = member.and_then(|member| scores.profile(&member.person));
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

fn reset(ledger: &mut Ledger) -> anyhow::Result<()> {
    if is_confirmed(ledger, "Clear every player's scores? A backup is kept.")? {
        ledger.reset().context("the scores were not reset")?;
    }
    Ok(())
}

fn restore(ledger: &mut Ledger, path: &Path) -> anyhow::Result<()> {
    let backup = ledger.read_backup(path).with_context(|| format!("{} cannot be restored", path.display()))?;
    let players = counted(backup.players().count() as u64, "player");
    let question = format!("Replace all scores with this backup, of {players}? What it replaces is kept.");
    if is_confirmed(ledger, &question)? {
        ledger.restore(&backup).context("the scores were not restored")?;
    }
    Ok(())
}

fn is_confirmed(ledger: &mut Ledger, question: &str) -> io::Result<bool> {
    let console = Console::new(ledger);
    match console.confirm(question) {
        Ok(true) => return Ok(true),
        Ok(false) | Err(Stop::Quit) => console.say("Nothing was changed.")?,
        Err(Stop::Failed(error)) => return Err(error),
    }
    Ok(false)
}
