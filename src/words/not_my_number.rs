//! What Not My Number says, on screen and in plain text.

use arcade::Seat;
use arcade::not_my_number::{Account, Habits, Interval, Match, Pick, Round, Series};

use super::{counted, percent, row, table};
use crate::play::Duel;
use crate::play::not_my_number::Tournament;
use crate::scores::Skill;

pub const RULES: &str = "A mine is hidden in the field. Take turns to pick a number. A miss closes that number, and all on the side away from the mine. Who picks the mine loses.";

pub const TIE_BREAK: &str = "Ties go to matches won among those tied, then round difference, then lot.";

pub const RULE_OF_THUMB: &str = "Leave parts of 1, 5, 9... numbers and avoid 3, 7, 11... Even parts are neutral.";

pub const SKILL: &str =
    "A pick is best if no other gives a better chance. The review of a round tells skill from luck.";

pub fn prompt(interval: Interval) -> String {
    format!("Pick a number from {interval}: ")
}

pub fn hint(interval: Interval, number: u16) -> String {
    format!("Try {number}: it wins {} of the time.", percent(interval.best_chance()))
}

/// Empty until the round is over.
pub fn outcome(round: &Round, names: &[String; 2]) -> String {
    match (round.mine(), round.winner()) {
        (Some(mine), Some(winner)) => format!("The mine was {mine}. {} wins.", names[winner.index()]),
        _ => String::new(),
    }
}

/// Such as "(25 + 25) / 100 = 50.0%": the mines that win below the pick and above it, out of all.
pub fn sum(open: Interval, number: u16) -> String {
    let [below, above] = open.winning_mines_by_side(number).unwrap_or_default();
    format!("({below} + {above}) / {} = {}", open.size(), percent(open.chance(number).unwrap_or_default()))
}

pub fn noticed(habits: &Habits, name: &str) -> String {
    let seen = counted(habits.picks_seen().into(), "pick");
    match habits.noticed() {
        Some((style, belief)) => format!("Master is {:.0}% sure, after {seen}, that {name} {style}.", belief * 100.0),
        None => format!("Master sees no habit yet in {seen} by {name}."),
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
    let start = percent(account.start());
    let skill = points(account.skill());
    let luck = points(account.luck());
    format!("{name} began with a {start} chance. Skill moved it by {skill} points and luck by {luck}.")
}

/// Such as "61%". It is rounded down, so that only faultless play shows 100%.
pub fn best_share(skill: Skill) -> String {
    match skill.moves {
        0 => "-".into(),
        moves => format!("{}%", 100 * u128::from(skill.best_moves) / u128::from(moves)),
    }
}

/// Such as "2.4". Over very few rounds the sum can stray beyond none or all of them.
pub fn deserved(skill: Skill) -> String {
    match skill.rated_games {
        0 => "-".into(),
        rounds => format!("{:.1}", skill.deserved_wins.clamp(0.0, rounds as f64) + 0.0),
    }
}

fn skill_line(name: &str, rounds: &[Skill]) -> Option<String> {
    let skill = Skill::total(rounds);
    if skill.rated_games == 0 {
        return None;
    }
    let mut line = format!("Skill of {name}: ");
    if skill.moves > 0 {
        line += &format!("{} best picks, ", best_share(skill));
    }
    Some(line + &format!("deserved {} of {}", deserved(skill), counted(skill.rated_games, "round")))
}

/// A line for each side, then the table. Scripts read that table from the end, so nothing is added to it.
pub fn series_summary(duel: &Duel<Series>) -> Vec<String> {
    let mut lines = Vec::new();
    for seat in Seat::BOTH {
        lines.extend(skill_line(&duel.label(seat), duel.skill_by_game(seat)));
    }
    lines.extend(series_table(duel));
    lines
}

pub fn series_table(duel: &Duel<Series>) -> Vec<String> {
    let names = duel.labels();
    let tally = duel.tally();
    let practice = duel.practice_tally();
    let mut rows = vec![row!["Player", "Wins", "Losses"]];
    for seat in Seat::BOTH {
        rows.push(row![names[seat.index()], tally.wins(seat), tally.wins(seat.other())]);
    }
    let mut lines = table(1, &rows);
    if practice.games() > 0 {
        let [one, two] = Seat::BOTH.map(|seat| practice.wins(seat));
        lines.push(format!("Practice rounds, counted apart: {} {one}, {} {two}", names[0], names[1]));
    }
    lines
}

/// Each entrant's skill and any tie-break come first, for the same reason.
pub fn standings(tournament: &Tournament) -> Vec<String> {
    let mut lines = Vec::new();
    for line in tournament.table().standings() {
        lines.extend(skill_line(&tournament.entrant_label(line.entrant), tournament.skill_by_round(line.entrant)));
    }
    lines.extend(standings_table(tournament));
    lines
}

pub fn standings_table(tournament: &Tournament) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rows = vec![row!["#", "Player", "Wins", "Losses", "Rounds"]];
    for (place, line) in (1..).zip(tournament.table().standings()) {
        let name = tournament.entrant_label(line.entrant);
        rows.push(row![place, name, line.wins, line.losses, format!("{}-{}", line.rounds_won, line.rounds_lost)]);
    }
    if tournament.has_tie() {
        lines.push(TIE_BREAK.into());
    }
    lines.extend(table(2, &rows));
    lines
}

/// Such as "Ann beats hard 2-1", or "Ann v hard" until it is decided.
pub fn fixture(tournament: &Tournament, played: Match) -> String {
    let label = |seat| tournament.entrant_label(played.entrant(seat));
    let Some(winner) = played.winner() else { return format!("{} v {}", label(Seat::One), label(Seat::Two)) };
    let loser = winner.other();
    format!("{} beats {} {}-{}", label(winner), label(loser), played.rounds_won(winner), played.rounds_won(loser))
}

/// Such as "Match 2 of 6".
pub fn match_number(tournament: &Tournament) -> String {
    format!("Match {} of {}", tournament.match_index() + 1, tournament.table().matches().len())
}
