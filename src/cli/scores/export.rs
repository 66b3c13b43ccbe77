use serde_json::{Value, json};

use crate::cli::csv_table;
use crate::scores::records::Scores;

/// The score file's own shape, with each knight's average added.
fn document(scores: &Scores) -> serde_json::Result<Value> {
    let mut document = serde_json::to_value(scores)?;
    for (knight, board, walks) in scores.walks() {
        document["knights"][knight][board]["average"] = json!(walks.average());
    }
    Ok(document)
}

pub fn json(scores: &Scores) -> serde_json::Result<String> {
    Ok(serde_json::to_string_pretty(&document(scores)?)? + "\n")
}

/// The same document, one row for each value.
pub fn csv(scores: &Scores) -> anyhow::Result<String> {
    let document = document(scores)?;
    let mut rows = Vec::new();
    let mut add = |player: &str, section: &str, value: &Value| {
        flatten(value, &mut Vec::new(), &mut |path, value| {
            let (measure, within) = path.split_last().map_or(("", path), |(last, rest)| (last, rest));
            let part = |index: usize| within.get(index).map_or("", String::as_str);
            rows.push([player, section, part(0), part(1), measure, value].map(String::from).to_vec());
        });
    };
    for (player, record) in scores.players.iter().zip(document["players"].as_array().into_iter().flatten()) {
        let name = player.name.as_str();
        add(name, "tournaments", &json!({ "played": player.tournaments, "titles": player.titles }));
        ["tictactoe", "not_my_number", "ladder", "free_play"]
            .into_iter()
            .for_each(|section| add(name, section, &record[section]));
    }
    ["tictactoe", "knights", "recent", "tournament"]
        .into_iter()
        .for_each(|section| add("", section, &document[section]));

    csv_table::render(&["player", "section", "group", "item", "measure", "value"], rows)
}

fn flatten(value: &Value, path: &mut Vec<String>, emit: &mut dyn FnMut(&[String], &str)) {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) => (1..).map(|place: u32| place.to_string()).zip(items).collect(),
        Value::Null => return,
        Value::String(text) => return emit(path, text),
        other => return emit(path, &other.to_string()),
    };
    for (key, child) in children {
        path.push(key);
        flatten(child, path, emit);
        path.pop();
    }
}
