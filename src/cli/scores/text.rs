use jiff::tz::TimeZone;
use strum::VariantArray;

use super::document::{latest_results, profiles};
use crate::cli::start::local_time;
use crate::play::knight::HandTour;
use crate::scores::{Game, MarkTally, Profile, PuzzleRecords, Record, Scores, Skill};
use crate::settings::{Choice, board_text};
use crate::words::puzzle::trend;
use crate::words::scores::{course, game_title, rating, recent_result};
use crate::words::tictactoe::by_mark;
use crate::words::{counted, date, not_my_number, percent, row, stopwatch, table};

const RECENT_SHOWN: usize = 10;

/// With `only`, the other players and their recent games are left out.
pub fn render(scores: &Scores, only: Option<&Profile>) -> String {
    if scores.is_empty() {
        return "No games yet. Run `arcade` to play one.\n".into();
    }
    let mut sections = Vec::new();
    for profile in profiles(scores, only) {
        for &game in Game::VARIANTS {
            sections.push((format!("{}: {}", profile.person.name, game_title(game)), records(game, profile, scores)));
        }
    }
    if scores.marks != MarkTally::default() {
        let MarkTally { x_wins, o_wins, cat_games } = scores.marks;
        sections.push(("All tic-tac-toe games".into(), vec![by_mark(x_wins, o_wins, cat_games)]));
    }
    sections.push(("Tours watched".into(), walks(scores)));
    sections.push(("Recent games".into(), recent(scores, only)));

    sections.retain(|(_, lines)| !lines.is_empty());
    let texts: Vec<_> = sections.iter().map(|(title, lines)| format!("{title}\n  {}\n", lines.join("\n  "))).collect();
    texts.join("\n")
}

/// Nothing at all if there is only the header.
fn table_if_any(text_columns: usize, rows: &[Vec<String>]) -> Vec<String> {
    if rows.len() > 1 { table(text_columns, rows) } else { Vec::new() }
}

fn records(game: Game, profile: &Profile, scores: &Scores) -> Vec<String> {
    if game == Game::Knight {
        return [tours(profile), puzzles(&profile.knight.puzzles)].concat();
    }
    let mut lines = duels(game, profile, scores);
    if game == Game::NotMyNumber && profile.tournaments > 0 {
        lines.push(format!("Titles: {} in {}", profile.titles, counted(profile.tournaments, "tournament")));
    }
    lines
}

fn duels(game: Game, profile: &Profile, scores: &Scores) -> Vec<String> {
    let duels = profile.duels(game);
    let mut records: Vec<_> =
        duels.opponents().map(|(opponent, each)| (scores.side_name(&opponent), each.record)).collect();
    records.push(("(practice)", duels.practice));
    records.retain(|(_, record)| record.games() > 0);
    let mut rows = vec![row!["Against", "Wins", "Losses", "Draws"]];
    for (opponent, Record { wins, losses, draws }) in records {
        rows.push(row![opponent, wins, losses, draws]);
    }
    if !game.has_draws() {
        for row in &mut rows {
            row.pop();
        }
    }
    let mut lines = table_if_any(1, &rows);
    if duels.total().games() > 0 {
        let share =
            duels.skill.best_share().map(|share| format!(", best moves: {}", percent(share))).unwrap_or_default();
        let streak = duels.streak;
        lines.push(format!(
            "Streak: {}, best streak: {}{share}, form: {}",
            streak.current,
            streak.best,
            duels.form_letters()
        ));
    }
    if !duels.ratings.is_empty() {
        lines.push(format!("Rating: {}", rating(duels)));
    }
    if duels.skill.rated_games > 0 {
        let Skill { rated_wins, rated_games, .. } = duels.skill;
        let deserved = not_my_number::deserved(duels.skill);
        lines.push(format!("Deserved wins: {deserved} of {rated_games}, actual wins: {rated_wins}"));
    }
    lines
}

fn puzzles(records: &PuzzleRecords) -> Vec<String> {
    let mut rows = vec![row!["Logic puzzle", "Solved", "Hints", "Best time", "Mean", "Trend"]];
    for (&(board, grade), times) in &records.times {
        let kind = format!("{} {grade}", board_text(board));
        let best = times.best_ms.map_or("-".into(), stopwatch);
        rows.push(row![kind, times.solved, times.hints, best, stopwatch(times.mean_ms()), trend(times)]);
    }
    let mut lines = table_if_any(1, &rows);
    if !records.days.is_empty() {
        let days = records.days.len();
        let streak = records.streak(local_time());
        let best = records.best_streak(local_time());
        lines.push(format!("Dailies: {days}, streak: {streak}, best streak: {best}"));
    }
    lines
}

fn tours(profile: &Profile) -> Vec<String> {
    let mut rows = vec![row!["Puzzle", "Solved", "Practice", "Best time"]];
    for (&solved, solves) in &profile.knight.solves {
        rows.push(row![course(solved), solves.solved, solves.practice, solves.best_ms.map_or("-".into(), stopwatch)]);
    }
    let mut lines = table_if_any(1, &rows);
    if !lines.is_empty() {
        lines.push(format!("Ladder: {} of {} levels", profile.knight.levels_solved(), HandTour::LEVELS));
    }
    lines
}

fn walks(scores: &Scores) -> Vec<String> {
    let mut rows = Vec::new();
    for (&(knight, board), walks) in &scores.walks {
        let average = format!("{:.2}", walks.average());
        rows.push(row![knight.name(), board_text(board), walks.tours, average, walks.longest, walks.complete]);
    }
    rows.sort();
    rows.insert(0, row!["Knight", "Board", "Tours", "Average", "Longest", "Complete"]);
    table_if_any(2, &rows)
}

fn recent(scores: &Scores, only: Option<&Profile>) -> Vec<String> {
    let zone = TimeZone::system();
    let mut rows = Vec::new();
    for recent in latest_results(scores, only).into_iter().take(RECENT_SHOWN) {
        let game = game_title(recent.played.game());
        let player = scores.name_of(&recent.player);
        rows.push(row![date(recent.at, &zone), game, player, recent_result(recent, scores)]);
    }
    table(4, &rows)
}
