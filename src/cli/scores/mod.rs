//! `arcade scores`.

mod export;
mod text;

use std::io::{self, Write};

use anyhow::{Context, bail};

use super::Usage;
use super::args::{ScoreFormat, ScoresArgs};
use super::console::{Console, Stop, warn};
use crate::scores::change::Change;
use crate::settings::Name;
use crate::store::ledger::Ledger;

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
    ledger.take_news().into_iter().for_each(warn);
    let mut scores = ledger.scores().clone();
    if let Some(name) = player {
        let player = scores.player(name).with_context(|| format!("there are no scores for {name}"))?.clone();
        scores.recent.retain(|recent| recent.involves(&player.name));
        scores.players = vec![player];
    }
    let output = match args.format {
        ScoreFormat::Text => text::render(&scores),
        ScoreFormat::Json => export::json(&scores)?,
        ScoreFormat::Csv => export::csv(&scores)?,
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
