//! The present version: its fixtures open whole, and its names do not change.

use std::collections::BTreeSet;

use arcade::knight::logic::Grade;
use serde::de::DeserializeOwned;

use super::*;
use crate::scores::{Ending, Played, Side, SideId};
use crate::settings::{Choice, KnightName, Level};
use crate::store::format::VERSION;

const SCORES_FILE: &str = include_str!("../../../tests/fixtures/scores-v3.toml");
const UNFINISHED_FILE: &str = include_str!("../../../tests/fixtures/unfinished-v3.toml");
const WAITING_FILE: &str = include_str!("../../../tests/fixtures/waiting-v3.toml");

fn scores_with_unfinished() -> Scores {
    let home = home_with(SCORES_FILE);
    fs::write(home.path().join("scores.unfinished-1.toml"), UNFINISHED_FILE).unwrap();
    Ledger::open(home.path(), SAVING).scores().clone()
}

#[test]
fn it_opens_whole() {
    let scores = scores_with_unfinished();
    let cy = scores.named(&name("Cy")).unwrap();
    assert_eq!((cy.duels(Game::Ultimate).rating(), cy.past_games.len()), (350, 1));
    assert_eq!(scores.kept_duels[0].sides[1], Side::Rival(400));
    assert_eq!((cy.knight.kept_tours.len(), cy.knight.puzzles.kept[0].marks.len()), (1, 2));
    assert_eq!(encode(&scores.without_unfinished(), &[]).unwrap(), SCORES_FILE);
}

#[test]
fn its_waiting_file_is_added() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("scores.waiting-1.toml"), WAITING_FILE).unwrap();
    let ledger = Ledger::open(home.path(), SAVING);
    let cy = ledger.scores().named(&name("Cy")).unwrap();
    assert_eq!((cy.duels(Game::Ultimate).rating(), cy.knight.puzzles.kept[0].so_far.effort.millis), (350, 1224));
    assert!(cy.knight.puzzles.has_had_lesson);
}

/// Adds a line for each table in `value`, with its keys. JSON has even those that TOML leaves out when empty.
fn list_keys(value: &serde_json::Value, lines: &mut BTreeSet<String>) {
    if let Some(table) = value.as_object() {
        lines.insert(format!("keys {:?}", Vec::from_iter(table.keys())));
        for inner in table.values() {
            list_keys(inner, lines);
        }
    }
    for inner in value.as_array().into_iter().flatten() {
        list_keys(inner, lines);
    }
}

/// The refusal of an unknown variant lists all the known ones.
fn variants<T: DeserializeOwned>() -> String {
    Value::from("?").try_into::<T>().err().unwrap().message().replace("unknown variant `?`, expected ", "")
}

/// An older arcade would call a file with any other name in it damaged, and start afresh.
#[test]
fn no_stored_name_changes_without_a_new_version() {
    let mut lines = BTreeSet::from([
        variants::<Change>(),
        variants::<Ending>(),
        variants::<Game>(),
        variants::<KnightChange>(),
        variants::<Level>(),
        variants::<Played>(),
        variants::<Side>(),
        variants::<SideId>(),
        format!("one of {:?}", Vec::from_iter(Grade::ALL.iter().map(Grade::to_string))),
        format!("one of {:?}", Vec::from_iter(KnightName::all().map(|knight| knight.to_string()))),
    ]);
    for scores in [version_2_scores(), scores_with_unfinished()] {
        list_keys(&serde_json::to_value(scores.unfinished()).unwrap(), &mut lines);
        list_keys(&serde_json::to_value(scores).unwrap(), &mut lines);
    }
    let path = format!("{}/tests/fixtures/names-v{VERSION}.txt", env!("CARGO_MANIFEST_DIR"));
    let names = Vec::from_iter(lines).join("\n") + "\n";
    assert!(fs::read_to_string(&path).is_ok_and(|released| released == names), "{path} is not:\n{names}");
}
