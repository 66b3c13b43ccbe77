//! Not My Number in plain text.

use std::collections::BTreeMap;

use arcade::Seat;
use arcade::not_my_number::Series;

use super::console::{Console, Stop, until_quit};
use super::turns::{PlainText, begin_series, play_series};
use crate::cli::start::Start;
use crate::play::{Contest, Duel, Player};
use crate::settings::{Choice, First, Level, Opponent};
use crate::words::{counted, not_my_number as words, percent, row, table};

/// Of the picks that share a chance, `why` lists this many.
const LISTED_PICKS: usize = 12;

pub fn play(
    mut console: Console,
    start: &Start,
    opponent: Option<Opponent>,
    first: Option<First>,
) -> anyhow::Result<()> {
    console.say(format!("Not My Number. {}", Series::COMMANDS))?;
    console.say(format!("Seed {}.", start.seed))?;
    if console.scores().tournament().is_some() {
        console.say("An unfinished tournament is waiting: add --resume to go on with it.")?;
    }
    let mut duel = match ask_options(&console, start, opponent, first) {
        Ok(duel) => duel,
        Err(stop) => return until_quit(Err(stop)),
    };
    until_quit(play_series(&mut console, &mut duel))?;
    console.say("")?;
    Ok(console.say_all(words::series_table(&duel))?)
}

fn ask_options(
    console: &Console,
    start: &Start,
    opponent: Option<Opponent>,
    first: Option<First>,
) -> Result<Duel<Series>, Stop> {
    let opponent = match opponent {
        Some(opponent) => opponent,
        None => {
            console.ask_choice("Opponent?", &Opponent::all().map(|each| (each, each.name())).collect::<Vec<_>>())?
        }
    };
    Ok(begin_series(console, start, opponent, console.ask_first(first, opponent)?))
}

impl PlainText for Series {
    const NOUN: &str = "round";
    const COMMANDS: &str = "Who picks the mine loses. Type a number, or why, hint or quit.";
    const RULES: &str = words::RULES;

    fn opening(_: &impl Contest<Rules = Self>) -> String {
        String::new()
    }

    fn before_turn(contest: &impl Contest<Rules = Self>, seat: Seat) -> Vec<String> {
        if contest.duel().people().len() == 2 { vec![format!("{} to pick.", contest.label(seat))] } else { Vec::new() }
    }

    fn picture(&self) -> String {
        let picks: Vec<_> = self.round().picks().iter().map(|pick| pick.number().to_string()).collect();
        let picked = if picks.is_empty() { "nothing".into() } else { picks.join(", ") };
        format!("Open: {}. Picked so far: {picked}.", self.round().interval())
    }

    fn prompt(&self) -> String {
        words::prompt(self.round().interval())
    }

    fn announce(contest: &impl Contest<Rules = Self>, seat: Seat, number: u16) -> String {
        format!("{} picks {number}", contest.label(seat))
    }

    fn why(contest: &impl Contest<Rules = Self>, seat: Seat) -> Vec<String> {
        let series = contest.duel().game();
        let interval = series.round().interval();
        let mut by_chance: BTreeMap<u64, Vec<String>> = BTreeMap::new();
        for number in interval.numbers() {
            // The bits of floats that are not negative sort as the floats do.
            by_chance.entry(interval.chance(number).unwrap_or(0.0).to_bits()).or_default().push(number.to_string());
        }
        let mut lines = vec!["Your chance of winning after each pick, if both then play their best:".to_owned()];
        for (bits, numbers) in by_chance.iter().rev() {
            let (listed, rest) = numbers.split_at(numbers.len().min(LISTED_PICKS));
            let mut line = format!("{}: {}", percent(f64::from_bits(*bits)), listed.join(" "));
            if !rest.is_empty() {
                line += &format!(" and {}", counted(rest.len() as u64, "other"));
            }
            lines.push(line);
        }
        if *contest.duel().player(seat.other()) == Player::Computer(Level::Master) {
            lines.push(words::noticed(series.habits(seat), &contest.label(seat)));
        }
        lines
    }

    fn hint(&self, numbers: &[u16]) -> String {
        words::hint(self.round().interval(), numbers[0])
    }

    fn ending(contest: &impl Contest<Rules = Self>) -> Vec<String> {
        vec![words::outcome(contest.duel().game().round(), &contest.labels())]
    }

    fn review(contest: &impl Contest<Rules = Self>) -> Vec<String> {
        let round = contest.duel().game().round();
        let mut rows = vec![row!["Player", "From", "Pick", "Cost in % points"]];
        for &pick in round.picks() {
            rows.push(row![contest.label(pick.seat()), pick.interval(), pick.number(), words::cost(pick)]);
        }
        let mut lines = table(2, &rows);
        if let Some(account) = round.account(Seat::One) {
            lines.push(words::account(account, &contest.label(Seat::One)));
        }
        lines
    }
}
