//! `arcade tactics`: its flags, and printing tactics in place of playing them.

use std::io::{self, Write};
use std::thread;

use arcade::ultimate::Tactic;
use clap::{Args, ValueHint};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::named::named;
use super::start::all_cores;
use crate::play::tactics::ROUND_LENGTH;
use crate::settings::Choice;

const MOST_PRINTED: i64 = 1000;

/// The printed tactics take these lengths in turn.
const LENGTHS: [u8; 3] = [3, 5, 7];

const EXAMPLES: &str = "\
Examples:
  arcade tactics                                      A round of five
  arcade tactics --count 30 --format json --seed 1    Positions to test a program on";

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Format {
    Json,
}

impl Choice for Format {}

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct TacticsArgs {
    /// Play in plain text, line by line
    #[arg(long)]
    pub plain: bool,
    /// Print tactics from the seed instead of playing, and leave the scores alone
    #[arg(long, value_parser = named::<Format>())]
    format: Option<Format>,
    /// How many to print, 1 to 1000 [default: 5]
    #[arg(long, value_name = "N", value_hint = ValueHint::Other, requires = "format", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MOST_PRINTED))]
    count: Option<u16>,
}

impl TacticsArgs {
    pub fn is_printed(&self) -> bool {
        self.format.is_some()
    }
}

#[derive(Serialize)]
struct Printed {
    position: String,
    answer: String,
    win_in: u8,
}

fn printed(seed: u64, index: usize) -> Printed {
    let Tactic { position, answer, win_in, .. } = Tactic::new(seed, index as u64, LENGTHS[index % LENGTHS.len()]);
    Printed { position: position.to_string(), answer: answer.to_string(), win_in }
}

pub fn print(args: &TacticsArgs, seed: u64) -> anyhow::Result<()> {
    let indices: Vec<usize> = (0..args.count.map_or(ROUND_LENGTH, usize::from)).collect();
    let shares = indices.chunks(indices.len().div_ceil(all_cores().get()));
    let tactics: Vec<Printed> = thread::scope(|scope| {
        let find = move |share: &[usize]| -> Vec<Printed> { share.iter().map(|&index| printed(seed, index)).collect() };
        let workers: Vec<_> = shares.map(|share| scope.spawn(move || find(share))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a search does not panic")).collect()
    });
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&tactics)?)?)
}
