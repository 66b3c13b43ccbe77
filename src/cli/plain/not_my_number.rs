//! Not My Number in plain text.

use std::collections::BTreeMap;

use arcade::Seat;
use arcade::not_my_number::{Interval, Series};

use super::console::{Console, Stop, until_quit};
use super::turns::{PlainText, begin_series, play_series};
use crate::cli::start::Start;
use crate::play::{Duel, Player, Rules};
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
    Ok(console.say_all(words::series_summary(&duel))?)
}

fn ask_options(
    console: &Console,
    start: &Start,
    opponent: Option<Opponent>,
    first: Option<First>,
) -> Result<Duel<Series>, Stop> {
    let opponent = match opponent {
        Some(opponent) => opponent,
        None if start.bot.is_some() => start.config.settings.number_opponent,
        None => {
            let choices: Vec<_> = Opponent::all().map(|each| (each, each.name())).collect();
            console.ask_choice("Opponent?", &choices)?
        }
    };
    Ok(begin_series(console, start, opponent, console.ask_first(first, opponent)?))
}

/// A line for each chance that some pick gives, the best first.
fn picks_by_chance(open: Interval) -> Vec<String> {
    let mut by_winning_mines: BTreeMap<u16, Vec<String>> = BTreeMap::new();
    for number in open.numbers() {
        let [below, above] = open.winning_mines_by_side(number).unwrap_or_default();
        by_winning_mines.entry(below + above).or_default().push(number.to_string());
    }
    let mut lines = Vec::new();
    for (&mines, numbers) in by_winning_mines.iter().rev() {
        let (listed, rest) = numbers.split_at(numbers.len().min(LISTED_PICKS));
        let mut line = format!("{}: {}", percent(f64::from(mines) / f64::from(open.size())), listed.join(" "));
        if !rest.is_empty() {
            line += &format!(" and {}", counted(rest.len() as u64, "other"));
        }
        lines.push(line);
    }
    lines
}

fn worked_example(open: Interval, number: u16) -> String {
    let below = counted((number - open.low()).into(), "mine");
    let above = open.high() - number;
    format!("Say {number}: of {below} below and {above} above, you win {}.", words::sum(open, number))
}

impl PlainText for Series {
    const NOUN: &str = "round";
    const COMMANDS: &str = "Who picks the mine loses. Type a number, or why, hint or quit.";
    const RULES: &str = words::RULES;

    fn opening(_: &Duel<Self>) -> String {
        String::new()
    }

    fn before_turn(duel: &Duel<Self>, seat: Seat) -> Vec<String> {
        if duel.people().len() == 2 { vec![format!("{} to pick.", duel.label(seat))] } else { Vec::new() }
    }

    fn picture(&self) -> String {
        let picks: Vec<_> = self.round().picks().iter().map(|pick| pick.number().to_string()).collect();
        let picked = if picks.is_empty() { "nothing".into() } else { picks.join(", ") };
        format!("Open: {}. Picked so far: {picked}.", self.round().interval())
    }

    fn prompt(&self) -> String {
        words::prompt(self.round().interval())
    }

    fn announce(duel: &Duel<Self>, seat: Seat, number: u16) -> String {
        format!("{} picks {number}", duel.label(seat))
    }

    fn why(duel: &Duel<Self>, seat: Seat) -> Vec<String> {
        let series = duel.game();
        let open = series.round().interval();
        let mut lines = vec!["Your chance of winning after each pick, if both then play their best:".to_owned()];
        lines.extend(picks_by_chance(open));
        if open.size() > 1 {
            lines.push(worked_example(open, series.hints()[0]));
            lines.push(words::RULE_OF_THUMB.into());
        }
        if *duel.player(seat.other()) == Player::Computer(Level::Master) {
            lines.push(words::noticed(series.habits(seat), &duel.label(seat)));
        }
        lines
    }

    fn hint(&self, numbers: &[u16]) -> String {
        words::hint(self.round().interval(), numbers[0])
    }

    fn ending(duel: &Duel<Self>) -> Vec<String> {
        vec![words::outcome(duel.game().round(), &duel.labels())]
    }

    fn review(duel: &Duel<Self>) -> Vec<String> {
        let round = duel.game().round();
        let mut rows = vec![row!["Player", "From", "Pick", "Cost in % points"]];
        for &pick in round.picks() {
            rows.push(row![duel.label(pick.seat()), pick.interval(), pick.number(), words::cost(pick)]);
        }
        let mut lines = table(2, &rows);
        if let Some(account) = round.account(Seat::One) {
            lines.push(words::account(account, &duel.label(Seat::One)));
        }
        lines
    }
}
