//! `arcade scores`.

mod export;
mod text;

use std::io::{self, Write};

use anyhow::bail;

use super::args::{ScoreFormat, ScoresArgs};
use super::console::{Console, Stop, warn};
use crate::store::change::Change;
use crate::store::ledger::Ledger;

pub fn run(mut ledger: Ledger, args: &ScoresArgs) -> anyhow::Result<()> {
    if let Some(trouble) = ledger.trouble().filter(|_| ledger.scores().is_empty()) {
        bail!("the scores cannot be read: {trouble}");
    }
    if args.reset {
        return reset(Console::new(ledger));
    }
    ledger.take_news().into_iter().for_each(warn);
    let output = match args.format {
        ScoreFormat::Text => text::render(ledger.scores()),
        ScoreFormat::Json => export::json(ledger.scores())?,
        ScoreFormat::Csv => export::csv(ledger.scores())?,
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
