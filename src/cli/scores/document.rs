//! The scores as the exports show them. Released keys stay for good, whatever becomes of the model or the file.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::cli::start::local_time;
use crate::scores::{
    Course, Duels, Game, Profile, PuzzleRecords, Recent, Record, SavedTournament, Scores, Side, SideId,
};
use crate::settings::{Choice, board_text};
use crate::words::scores::against;

/// The exports list so many results of each game.
const RECENT_GAMES: usize = 50;
const RECENT_RATINGS: usize = 200;

/// Those who have a result.
pub fn profiles<'a>(scores: &'a Scores, only: Option<&'a Profile>) -> Vec<&'a Profile> {
    match only {
        Some(profile) => vec![profile],
        None => scores.profiles.iter().map(AsRef::as_ref).filter(|profile: &&Profile| profile.has_played).collect(),
    }
}

/// Newest first.
pub fn latest_results<'a>(scores: &'a Scores, only: Option<&Profile>) -> Vec<&'a Recent> {
    let mut counts: BTreeMap<Game, usize> = BTreeMap::new();
    let mut latest = Vec::new();
    for result in scores.recent.iter().rev() {
        let count = counts.entry(result.played.game()).or_default();
        *count += 1;
        if *count <= RECENT_GAMES && only.is_none_or(|only| result.involves(&only.person.id)) {
            latest.push(result);
        }
    }
    latest
}

/// With `only`, all that names other players is left out, but for that player's own opponents.
pub fn document(scores: &Scores, only: Option<&Profile>) -> Value {
    let mut knights: BTreeMap<&str, Map<String, Value>> = BTreeMap::new();
    for (&(knight, board), walks) in &scores.walks {
        let figures = json!({
            "tours": walks.tours,
            "moves": walks.moves,
            "longest": walks.longest,
            "complete": walks.complete,
            "average": walks.average(),
        });
        knights.entry(knight.name()).or_default().insert(board_text(board), figures);
    }
    let marks = scores.marks;
    let has_entered = |saved: &SavedTournament, profile: &Profile| {
        saved.entrants.iter().any(|entrant| entrant.id() == SideId::Person(profile.person.id.clone()))
    };
    let unfinished = scores.tournaments.iter().find(|saved| only.is_none_or(|only| has_entered(saved, only)));
    json!({
        "tictactoe": { "x_wins": marks.x_wins, "o_wins": marks.o_wins, "cat_games": marks.cat_games },
        "knights": knights,
        "players": profiles(scores, only).into_iter().map(|profile| player(profile, scores)).collect::<Value>(),
        "recent": latest_results(scores, only).into_iter().map(|entry| recent(entry, scores)).collect::<Value>(),
        "tournament": unfinished.map(|saved| tournament(saved, scores)),
    })
}

fn player(profile: &Profile, scores: &Scores) -> Value {
    let mut player = json!({
        "name": profile.person.name.as_str(),
        "tournaments": profile.tournaments,
        "titles": profile.titles,
        "ladder": {},
        "free_play": {},
    });
    for game in Game::DUELS {
        player[game.to_string()] = duels(profile.duels(game), scores);
    }
    for (course, solves) in &profile.knight.solves {
        let figures = json!({ "solved": solves.solved, "practice": solves.practice, "best_ms": solves.best_ms });
        match *course {
            Course::Level(level) => player["ladder"][level.to_string()] = figures,
            Course::Free(board) => player["free_play"][board_text(board)] = figures,
        }
    }
    add_puzzles(&mut player, &profile.knight.puzzles);
    player
}

fn add_puzzles(player: &mut Value, records: &PuzzleRecords) {
    player["puzzles"] = json!({});
    for (&(board, grade), times) in &records.times {
        player["puzzles"][board_text(board)][grade.name()] = json!({
            "solved": times.solved,
            "hints": times.hints,
            "best_ms": times.best_ms,
            "mean_ms": times.mean_ms(),
            "trend": times.trend(),
        });
    }
    player["daily"] = json!({ "days": {} });
    if !records.days.is_empty() {
        player["daily"]["streak"] = records.streak(local_time()).into();
        player["daily"]["best_streak"] = records.best_streak(local_time()).into();
    }
    for (date, day) in &records.days {
        player["daily"]["days"][date.to_string()] =
            json!({ "ms": day.millis, "hints": day.hints, "on_time": day.opened_on_time.is_some() });
    }
}

fn record(record: Record) -> Value {
    json!({ "wins": record.wins, "losses": record.losses, "draws": record.draws })
}

fn duels(duels: &Duels, scores: &Scores) -> Value {
    let mut exported = json!({
        "streak": duels.streak.current,
        "best_streak": duels.streak.best,
        "form": duels.form_letters(),
        "moves": duels.skill.moves,
        "best_moves": duels.skill.best_moves,
        "practice": record(duels.practice),
        "levels": {},
        "people": {},
        "level_streaks": {},
        "people_streaks": {},
    });
    if duels.skill.rated_games > 0 {
        exported["rated_games"] = duels.skill.rated_games.into();
        exported["rated_wins"] = duels.skill.rated_wins.into();
        exported["deserved_wins"] = duels.skill.deserved_wins.into();
    }
    if !duels.ratings.is_empty() {
        exported["rating"] = duels.rating().into();
        exported["ratings"] = duels.ratings[duels.ratings.len().saturating_sub(RECENT_RATINGS)..].into();
    }
    for (opponent, games) in duels.opponents() {
        let [records, streaks] = match opponent {
            SideId::Computer(_) | SideId::Rival => ["levels", "level_streaks"],
            SideId::Person(_) => ["people", "people_streaks"],
        };
        let name = scores.side_name(&opponent);
        exported[records][name] = record(games.record);
        exported[streaks][name] = json!({ "streak": games.streak.current, "best_streak": games.streak.best });
    }
    exported
}

fn recent(recent: &Recent, scores: &Scores) -> Value {
    json!({
        "at": recent.at,
        "game": recent.played.game().to_string(),
        "player": scores.name_of(&recent.player),
        "result": recent.played.result(),
        "against": against(&recent.played, scores),
        "practice": recent.is_practice,
    })
}

fn tournament(saved: &SavedTournament, scores: &Scores) -> Value {
    let entrants: Vec<Side> = saved.entrants.iter().map(|entrant| scores.current_side(entrant)).collect();
    json!({
        "entrants": entrants.iter().map(Side::name).collect::<Value>(),
        "best_of": saved.best_of,
        "range": saved.range,
        "seed": saved.seed,
        "picks": saved.picks,
        "practice": saved.is_practice,
        "practice_round": saved.is_practice_round,
    })
}
