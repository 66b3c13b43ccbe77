use arcade::knight::Puzzle;
use jiff::tz::TimeZone;

use crate::scores::records::{Duels, Game, Player, Scores};
use crate::settings::Choice;
use crate::settings::name::is_unprintable;
use crate::words::tictactoe::by_mark;
use crate::words::{counted, date, game_title, percent, recent_result, row, stopwatch, table};

const RECENT_SHOWN: usize = 10;

pub fn render(scores: &Scores) -> String {
    if scores.is_empty() {
        return "No games yet. Run `arcade` to play one.\n".into();
    }
    let mut sections: Vec<Vec<String>> = scores.players.iter().flat_map(player).collect();
    let tally = scores.tictactoe;
    if tally != Default::default() {
        let line = by_mark([tally.x_wins, tally.o_wins, tally.cat_games]);
        sections.push(section("All tic-tac-toe games", [line]));
    }
    if !scores.knights.is_empty() {
        let mut rows = vec![row!["Knight", "Board", "Tours", "Average", "Longest", "Complete"]];
        let average = |average: f64| format!("{average:.2}");
        rows.extend(
            scores
                .walks()
                .map(|(knight, board, w)| row![knight, board, w.tours, average(w.average()), w.longest, w.complete]),
        );
        sections.push(section("Tours watched", table(2, &rows)));
    }
    if !scores.recent.is_empty() {
        let zone = TimeZone::system();
        let games = scores.recent.iter().take(RECENT_SHOWN);
        let rows: Vec<_> = games
            .map(|game| row![date(game.at, &zone), game_title(game.game), game.player, recent_result(game)])
            .collect();
        sections.push(section("Recent games", table(4, &rows)));
    }
    sections.iter().map(|lines| lines.join("\n") + "\n").collect::<Vec<_>>().join("\n")
}

/// The file can be edited, so even its keys are kept from commanding the terminal.
fn section(title: &str, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    [title.to_owned()]
        .into_iter()
        .chain(lines.into_iter().map(|line| format!("  {}", line.replace(is_unprintable, "?"))))
        .collect()
}

fn player(player: &Player) -> Vec<Vec<String>> {
    let titles = (player.tournaments > 0)
        .then(|| format!("Titles: {} in {}", player.titles, counted(player.tournaments, "tournament")));
    let games = [
        (Game::TicTacToe, duels(&player.tictactoe, true)),
        (Game::Knight, puzzles(player)),
        (Game::NotMyNumber, duels(&player.not_my_number, false).into_iter().chain(titles).collect()),
    ];
    let played = games.into_iter().filter(|(_, lines)| !lines.is_empty());
    played.map(|(game, lines)| section(&format!("{}: {}", player.name, game_title(game)), lines)).collect()
}

fn duels(duels: &Duels, has_draws: bool) -> Vec<String> {
    // Not My Number's levels take in tic-tac-toe's, and run from the weakest up.
    let records =
        crate::settings::Level::all().map(Choice::name).filter_map(|level| Some((level, duels.levels.get(level)?)));
    let records = records.chain(duels.people.iter().map(|(name, record)| (name.as_str(), record)));
    let records = records.chain([("(practice)", &duels.practice)]).filter(|(_, record)| record.games() > 0);
    let mut rows = vec![row!["Against", "Wins", "Losses", "Draws"]];
    rows.extend(records.map(|(rival, record)| row![rival, record.wins, record.losses, record.draws]));
    rows.iter_mut().for_each(|row| row.truncate(3 + usize::from(has_draws)));
    if rows.len() == 1 {
        return Vec::new();
    }
    let (streak, best, form) = (duels.streak, duels.best_streak, &duels.form);
    let habits = duels
        .best_share()
        .map(|share| format!("Streak: {streak}, best streak: {best}, best moves: {}, form: {form}", percent(share)));
    table(1, &rows).into_iter().chain(habits).collect()
}

fn puzzles(player: &Player) -> Vec<String> {
    let levels = player.ladder.iter().map(|(level, solves)| (format!("level {level}"), solves));
    let mut rows = vec![row!["Puzzle", "Solved", "Practice", "Best time"]];
    for (puzzle, solves) in levels.chain(player.free_play.iter().map(|(board, solves)| (board.clone(), solves))) {
        rows.push(row![puzzle, solves.solved, solves.practice, solves.best_ms.map_or("-".into(), stopwatch)]);
    }
    if rows.len() == 1 {
        return Vec::new();
    }
    table(1, &rows)
        .into_iter()
        .chain([format!("Ladder: {} of {} levels", player.levels_solved(), Puzzle::LEVELS)])
        .collect()
}
