//! The exports, in JSON and in two shapes of CSV.

use serde_json::{Map, Value, json};

use super::document::{document, profiles};
use crate::cli::csv_table;
use crate::scores::{Profile, Record, Scores, SideId};
use crate::words::row;

/// The keys of a player that the CSV gives other names.
const PLAYER_HEADINGS: [&str; 3] = ["name", "tournaments", "titles"];

pub fn json(scores: &Scores, only: Option<&Profile>) -> serde_json::Result<String> {
    Ok(serde_json::to_string_pretty(&document(scores, only))? + "\n")
}

/// The same document, one row for each value.
pub fn csv(scores: &Scores, only: Option<&Profile>) -> anyhow::Result<String> {
    const RELEASED_FIRST: [&str; 4] = ["tictactoe", "not_my_number", "ladder", "free_play"];
    let document = document(scores, only);
    let mut rows = Vec::new();
    for player in document["players"].as_array().into_iter().flatten() {
        let name = player["name"].as_str().unwrap_or_default();
        let tournaments = json!({ "played": player["tournaments"], "titles": player["titles"] });
        flatten(&tournaments, &mut vec![name.to_owned(), "tournaments".to_owned()], &mut rows);
        let keys = player.as_object().into_iter().flat_map(Map::keys).map(String::as_str);
        let others = keys.filter(|key| !PLAYER_HEADINGS.contains(key) && !RELEASED_FIRST.contains(key));
        for section in RELEASED_FIRST.into_iter().chain(others) {
            flatten(&player[section], &mut vec![name.to_owned(), section.to_owned()], &mut rows);
        }
    }
    for section in ["tictactoe", "knights", "recent", "tournament"] {
        flatten(&document[section], &mut vec![String::new(), section.to_owned()], &mut rows);
    }
    csv_table::render(&["player", "section", "group", "item", "measure", "value"], rows)
}

/// `path` begins with the player and the section. Its last step is the measure.
fn flatten(value: &Value, path: &mut Vec<String>, rows: &mut Vec<Vec<String>>) {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) => (1..).map(|place: u32| place.to_string()).zip(items).collect(),
        Value::Null => return,
        leaf => {
            let mut row = path[..path.len() - 1].to_vec();
            row.resize(4, String::new());
            row.push(path[path.len() - 1].clone());
            row.push(leaf.as_str().map_or_else(|| leaf.to_string(), str::to_owned));
            return rows.push(row);
        }
    };
    for (key, child) in children {
        path.push(key);
        flatten(child, path, rows);
        path.pop();
    }
}

/// One row for each player, game and opponent, with a number in every column of figures.
pub fn tidy(scores: &Scores, only: Option<&Profile>) -> anyhow::Result<String> {
    let mut rows = Vec::new();
    for profile in profiles(scores, only) {
        for (game, duels) in &profile.duels {
            for (opponent, games) in duels.opponents() {
                let kind = if matches!(opponent, SideId::Person(_)) { "person" } else { "computer" };
                let Record { wins, losses, draws } = games.record;
                let who = row![profile.person.name, game, scores.side_name(&opponent), kind];
                let figures = row![games.record.games(), wins, losses, draws, games.streak.current, games.streak.best];
                rows.push([who, figures].concat());
            }
        }
    }
    let header = ["player", "game", "opponent", "kind", "games", "wins", "losses", "draws", "streak", "best_streak"];
    csv_table::render(&header, rows)
}
