use arcade::Seat;
use arcade::not_my_number::{Account, Habits, Interval, Match, Pick, Round, Series};

use super::{counted, percent, row, table};
use crate::play::not_my_number::Tournament;
use crate::play::{Contest, Duel};

pub const RULES: &str = "A mine is hidden in the field. Take turns to pick a number. A miss closes that number, and all on the side away from the mine. Who picks the mine loses.";

pub const TIE_BREAK: &str = "Ties go to matches won among those tied, then round difference, then lot.";

pub fn prompt(interval: Interval) -> String {
    format!("Pick a number from {interval}: ")
}

pub fn hint(interval: Interval, number: u16) -> String {
    format!("Try {number}: it wins {} of the time.", percent(interval.best_chance()))
}

/// Empty until the round is over.
pub fn outcome(round: &Round, names: &[String; 2]) -> String {
    let ending = round.mine().zip(round.winner());
    ending.map(|(mine, winner)| format!("The mine was {mine}. {} wins.", names[winner.index()])).unwrap_or_default()
}

pub fn noticed(habits: &Habits, name: &str) -> String {
    let seen = counted(habits.picks_seen().into(), "pick");
    match habits.noticed() {
        Some((style, belief)) => format!("Master is {:.0}% sure, after {seen}, that {name} {style}.", belief * 100.0),
        None => format!("Master sees no habit of {name}'s yet, after {seen}."),
    }
}

/// A difference between two chances, in percentage points.
pub fn points(change: f64) -> String {
    // Adding zero turns a negative zero into a plain one.
    format!("{:+.1}", (change * 1000.0).round() / 10.0 + 0.0)
}

pub fn cost(pick: Pick) -> String {
    match pick.interval() {
        interval if interval.size() == 1 => "forced".into(),
        interval if interval.is_best(pick.number()) => "best".into(),
        _ => format!("-{:.1}", pick.cost() * 100.0),
    }
}

pub fn account(account: Account, name: &str) -> String {
    let (start, skill, luck) = (percent(account.start()), points(account.skill()), points(account.luck()));
    format!("{name} began with a {start} chance. Skill moved it by {skill} points and luck by {luck}.")
}

pub fn series_table(duel: &Duel<Series>) -> Vec<String> {
    let (names, tally, practice) = (duel.labels(), duel.tally(), duel.practice_tally());
    let mut rows = vec![row!["Player", "Wins", "Losses"]];
    rows.extend(Seat::BOTH.map(|seat| row![names[seat.index()], tally.wins(seat), tally.wins(seat.other())]));
    let mut lines = table(1, &rows);
    if practice.games() > 0 {
        let [one, two] = Seat::BOTH.map(|seat| practice.wins(seat));
        lines.push(format!("Practice rounds, counted apart: {} {one}, {} {two}", names[0], names[1]));
    }
    lines
}

pub fn standings(tournament: &Tournament) -> Vec<String> {
    let mut rows = vec![row!["#", "Player", "Wins", "Losses", "Rounds"]];
    for (place, line) in (1..).zip(tournament.table().standings()) {
        rows.push(row![
            place,
            tournament.entrant_label(line.entrant),
            line.wins,
            line.losses,
            format!("{}-{}", line.rounds_won, line.rounds_lost)
        ]);
    }
    table(2, &rows)
}

/// Such as "Ann beats hard 2-1", or "Ann v hard" until it is decided.
pub fn fixture(tournament: &Tournament, played: Match) -> String {
    let label = |seat| tournament.entrant_label(played.entrant(seat));
    match played.winner() {
        Some(seat) => format!(
            "{} beats {} {}-{}",
            label(seat),
            label(seat.other()),
            played.rounds_won(seat),
            played.rounds_won(seat.other())
        ),
        None => format!("{} v {}", label(Seat::One), label(Seat::Two)),
    }
}

/// Such as "Match 2 of 6".
pub fn match_number(tournament: &Tournament) -> String {
    let (matches, current) = (tournament.table().matches(), tournament.table().current_match());
    format!("Match {} of {}", matches.iter().take_while(|&&earlier| earlier != current).count() + 1, matches.len())
}
