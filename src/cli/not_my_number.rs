//! Not My Number in line mode: a series of rounds, and the turns that a tournament shares.

use std::collections::BTreeMap;
use std::io;

use arcade::not_my_number::{Round, Series};
use arcade::{Rng, Seat, Starter};

use super::args::NumberArgs;
use super::console::{Console, Next, Stop, until_quit};
use crate::scores::change::{Change, Side};
use crate::settings::Settings;
use crate::settings::{Choice, First, Level, Opponent};
use crate::words::{not_my_number as words, percent, row, table};

pub const COMMANDS: &str = "Who picks the mine loses. Type a number, or why, hint or quit.";

pub fn play(mut console: Console, settings: &Settings, args: &NumberArgs, seed: u64) -> io::Result<()> {
    console.say(format!("Not My Number. {COMMANDS}"))?;
    if console.ledger().scores().tournament.is_some() {
        console.say("An unfinished tournament is waiting: add --resume to go on with it.")?;
    }
    until_quit(play_series(&mut console, settings, args, seed))
}

fn play_series(console: &mut Console, settings: &Settings, args: &NumberArgs, seed: u64) -> Result<(), Stop> {
    let opponent = args.opponent.map_or_else(
        || console.ask_choice("Opponent?", &Opponent::all().map(|each| (each, each.name())).collect::<Vec<_>>()),
        Ok,
    )?;
    let first: Starter =
        args.first.map(First::starter).map_or_else(|| console.ask_starter(opponent == Opponent::Human), Ok)?;
    let sides = Side::pair(settings, opponent);
    let turns =
        Turns { names: sides.each_ref().map(Side::label), levels: Seat::BOTH.map(|seat| opponent.level_in(seat)) };
    let mut rng = Rng::new(seed);
    let mut series = Series::new(settings.range, first, &mut rng);

    let mut play_rounds = || loop {
        console.say("")?;
        while let Some(seat) = series.round().turn() {
            match turns.take(console, &series, seat, &mut rng)? {
                Some(number) => series.pick(number).map(drop).expect("the pick was checked"),
                None => series.mark_practice(),
            }
        }
        console.record([Change::round(&series, sides.clone())]);
        console.say(words::outcome(series.round(), &turns.names))?;
        while let Next::Review = console.ask_next()? {
            turns.review(console, series.round())?;
        }
        series.next_round(first);
    };
    until_quit(play_rounds())?;
    console.say("")?;
    Ok(console.say_all(words::series_table(&series, &turns.names))?)
}

/// The two sides of a round, by seat.
pub struct Turns {
    pub names: [String; 2],
    pub levels: [Option<Level>; 2],
}

impl Turns {
    /// A legal pick for `seat`, or `None` if the player took help instead.
    pub fn take(&self, console: &Console, series: &Series, seat: Seat, rng: &mut Rng) -> Result<Option<u16>, Stop> {
        let (name, interval) = (&self.names[seat.index()], series.round().interval());
        if let Some(number) = self.levels[seat.index()].and_then(|level| series.computer_pick(level.into(), rng)) {
            console.say(format!("{name} picks {number}"))?;
            return Ok(Some(number));
        }
        if self.levels == [None; 2] {
            console.say(format!("{name} to pick."))?;
        }
        loop {
            match &*console.ask(&words::prompt(interval))? {
                "why" | "w" => return Ok(self.explain(console, series, seat).map(|()| None)?),
                "hint" => return Ok(console.say(words::hint(interval).1).map(|()| None)?),
                "help" | "?" => console.say(COMMANDS)?,
                answer => match words::parse_pick(answer).map(|number| series.round().clone().pick(number)) {
                    Ok(Ok(pick)) => return Ok(Some(pick.number())),
                    Ok(Err(refusal)) => console.say(refusal)?,
                    Err(refusal) => console.say(refusal)?,
                },
            }
        }
    }

    fn explain(&self, console: &Console, series: &Series, seat: Seat) -> io::Result<()> {
        let interval = series.round().interval();
        let mut by_chance: BTreeMap<u64, Vec<String>> = BTreeMap::new();
        for number in interval.numbers() {
            // The bits of floats that are not negative sort as the floats do.
            by_chance.entry(interval.chance(number).unwrap_or(0.0).to_bits()).or_default().push(number.to_string());
        }
        console.say("Your chance of winning after each pick, if both then play their best:")?;
        for (bits, numbers) in by_chance.iter().rev() {
            let line = format!("{}: {}", percent(f64::from_bits(*bits)), numbers.join(" "));
            console.say(textwrap::fill(&line, textwrap::Options::new(79).subsequent_indent("       ")))?;
        }
        if self.levels[seat.other().index()] == Some(Level::Master) {
            console.say(words::noticed(series.habits(seat), &self.names[seat.index()]))?;
        }
        console.say("This round now counts as practice.")
    }

    fn review(&self, console: &Console, round: &Round) -> io::Result<()> {
        let mut rows = vec![row!["Player", "From", "Pick", "Cost in % points"]];
        let picks = round.picks().iter();
        rows.extend(
            picks.map(|&pick| row![self.names[pick.seat().index()], pick.interval(), pick.number(), words::cost(pick)]),
        );
        console.say_all(table(2, &rows))?;
        console.say_all(round.account(Seat::One).map(|account| words::account(account, &self.names[0])))
    }
}
