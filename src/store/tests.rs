mod faults;
mod upgrade;
mod windows;

use std::fs;
use std::path::Path;
use std::time::Duration;

use tempfile::{TempDir, tempdir};

use super::database::{Access, Database};
use super::ledger::{Ledger, Saving, Scope};
use super::{SCORES, old, write};
use crate::scores::tests::{name, person, result, win};
use crate::scores::{Change, Game, GameId, KeptDuel, Scores};

const VERSION_1: &str = include_str!("../../tests/fixtures/scores-v1.toml");
const VERSION_2: &str = include_str!("../../tests/fixtures/scores-v2.toml");
const VERSION_3: &str = include_str!("../../tests/fixtures/scores-v3.toml");
pub const SAVING: Saving = Saving::On { patience: Duration::from_millis(20) };

pub fn version_1_scores() -> Scores {
    old::scores_of(VERSION_1).unwrap()
}

pub fn version_2_scores() -> Scores {
    old::scores_of(VERSION_2).unwrap()
}

/// A data folder that holds `scores`.
pub fn folder_with(scores: &Scores) -> TempDir {
    let home = tempdir().unwrap();
    if *scores != Scores::default() {
        fs::write(home.path().join(SCORES), "").unwrap();
        fs::write(home.path().join(old::SCORES), "version = 4").unwrap();
        connect(home.path()).transaction(Access::Write, |database| write::everything(database, scores)).unwrap();
    }
    home
}

/// All that the folder holds.
fn saved(folder: &Path) -> Scores {
    let ledger = Ledger::open(folder, Saving::Off, Scope::Everything);
    assert!(ledger.is_loaded(), "{:?}", ledger.trouble());
    ledger.scores().clone()
}

fn connect(folder: &Path) -> Database {
    Database::open(&folder.join(SCORES), Duration::ZERO).unwrap()
}

/// An arcade at which Ann is playing.
fn open(folder: &Path) -> Ledger {
    Ledger::open(folder, SAVING, Scope::Of { people: vec![person("Ann")], history: None })
}

fn keep(owner: &str, id: u64, moves: &[u16]) -> Change {
    Change::KeepDuel(KeptDuel { id: GameId(id), moves: moves.to_vec(), ..result(owner, "Guest").played })
}

/// Games for two are loaded player by player.
fn in_order(mut scores: Scores) -> Scores {
    scores.kept_duels.sort_by_key(|kept| kept.sides[0].id());
    scores
}

#[test]
fn only_the_records_that_are_wanted_are_loaded_and_the_rest_are_left_whole() {
    let home = folder_with(&version_2_scores());
    let mut ledger = Ledger::open(home.path(), SAVING, Scope::Of { people: vec![person("Cy")], history: None });
    assert_eq!(ledger.scores().members, version_2_scores().members);
    assert!(ledger.scores().profile(&person("Ann")).is_none() && ledger.scores().recent.is_empty());

    let game = win("Cy", "Ann");
    ledger.record([game.clone()]);
    let mut expected = version_2_scores();
    expected.apply(&game, ledger.scores().recent[0].at).unwrap();
    assert_eq!(in_order(saved(home.path())), in_order(expected));
}

#[test]
fn every_game_is_kept_with_its_moves_in_a_table_that_a_person_can_query() {
    let home = tempdir().unwrap();
    let mut ledger = open(home.path());
    ledger.record((0..120).map(|_| win("Ann", "Robert'); --")));
    let query = "SELECT count(*) FROM results WHERE player = 'ann' AND result = 'win' AND moves = '[1,4,2,5,3]'";
    assert_eq!(connect(home.path()).one::<u32>(query, []).unwrap(), 120);
    let mut later = open(home.path());
    later.load_history(&person("Robert'); --"));
    assert_eq!(later.scores().recent, ledger.scores().recent);
    assert_eq!(later.scores().named(&name("Ann")).unwrap().wins, 120);
}

#[test]
fn nothing_is_made_until_there_is_something_to_save() {
    let home = tempdir().unwrap();
    assert!(open(&home.path().join("data")).close().is_ok());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_restore_after_a_reset_and_more_play_brings_all_back() {
    let home = folder_with(&version_2_scores());
    let before = saved(home.path());
    let mut ledger = open(home.path());
    ledger.record([Change::Reset, keep("Ann", 1, &[5])]);
    assert!(ledger.take_news().unwrap().contains("scores.before-reset-1.db"));
    assert_eq!((saved(home.path()).is_empty(), saved(home.path()).kept_duels.len()), (true, 1));

    let backup = ledger.read_backup(&home.path().join("scores.before-reset-1.db")).unwrap();
    ledger.restore(&backup).unwrap();
    assert_eq!(saved(home.path()), before);
    let replaced = ledger.read_backup(&home.path().join("scores.before-restore-1.db")).unwrap();
    assert_eq!(replaced.kept_duels[0].moves, [5]);
}
