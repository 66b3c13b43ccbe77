//! Every released version opens whole.

use std::collections::BTreeSet;

use super::*;
use crate::scores::Side;
use crate::store::read;

const UNFINISHED: &str = include_str!("../../../tests/fixtures/unfinished-v3.toml");
const WAITING_2: &str = include_str!("../../../tests/fixtures/waiting-v2.toml");
const WAITING_3: &str = include_str!("../../../tests/fixtures/waiting-v3.toml");

fn home_with(files: &[(&str, &str)]) -> TempDir {
    let home = tempdir().unwrap();
    for (name, text) in files {
        fs::write(home.path().join(format!("scores.{name}")), text).unwrap();
    }
    home
}

/// The scores after the first launch, which has nothing to say.
fn upgraded(home: &TempDir) -> Scores {
    let unsaved = saved(home.path());
    assert!(!home.path().join(SCORES).exists());
    assert_eq!(open(home.path()).take_news(), None);
    assert_eq!(saved(home.path()), unsaved);
    unsaved
}

#[test]
fn each_version_goes_into_the_database_whole_and_its_file_is_kept() {
    for text in [VERSION_1, VERSION_2, VERSION_3] {
        let home = home_with(&[("toml", text)]);
        assert_eq!(upgraded(&home), in_order(old::scores_of(text).unwrap()));
        let read = |name| fs::read_to_string(home.path().join(name)).unwrap();
        assert_eq!(read("scores.before-upgrade-1/scores.toml"), text);
        assert!(read("scores.toml").starts_with("version = 4\n"));
    }
}

#[test]
fn version_2_opens_whole() {
    let scores = upgraded(&home_with(&[("toml", VERSION_2)]));
    let ann = scores.profile(&person("Ann")).unwrap();
    assert_eq!(Game::DUELS.map(|game| ann.duels(game).total().games()), [24, 3, 2, 20]);
    assert_eq!(
        (ann.knight.puzzles.days.len(), scores.kept_duels.len()),
        (VERSION_2.matches(".puzzles.days.").count(), 4)
    );
}

#[test]
fn version_3_opens_with_its_moves_and_its_unfinished_games() {
    let home = home_with(&[("toml", VERSION_3), ("unfinished-1.toml", UNFINISHED)]);
    let scores = upgraded(&home);
    let cy = scores.profile(&person("Cy")).unwrap();
    assert_eq!(cy.duels(Game::Ultimate).rating(), 350);
    assert_eq!(scores.recent.iter().filter(|result| result.duel.is_some()).count(), 1);
    assert_eq!(scores.recent.len(), VERSION_3.matches("[[scores.recent]]").count());
    assert_eq!(scores.kept_by(&cy.person).next().unwrap().sides[1], Side::Rival(400));
    assert_eq!((cy.knight.kept_tours.len(), cy.knight.puzzles.kept[0].marks.len()), (1, 2));

    let backup = open(home.path()).read_backup(&home.path().join("scores.before-upgrade-1")).unwrap();
    assert_eq!(in_order(backup), scores);
}

#[test]
fn two_unfinished_files_of_one_owner_are_both_taken_in() {
    let other_game = UNFINISHED.replace("16301699375400311932", "7").replace("course = \"2\"", "course = \"3\"");
    let behind = UNFINISHED.replace("[55, 57]", "[55]");
    let files =
        [("unfinished-1 (copy).toml", &*other_game), ("unfinished-1.toml", UNFINISHED), ("unfinished-2.toml", &behind)];
    let scores = upgraded(&home_with(&files));
    assert_eq!(Vec::from_iter(scores.kept_duels.iter().map(|kept| kept.moves.len())), [2, 2]);
    assert_eq!(scores.profile(&person("Cy")).unwrap().knight.kept_tours.len(), 2);
}

#[test]
fn waiting_files_are_added_unless_they_are_merged_already() {
    let scores = upgraded(&home_with(&[("waiting-1.toml", WAITING_2), ("waiting-2.toml", WAITING_3)]));
    let [ann, cy] = ["Ann", "Cy"].map(|name| scores.profile(&person(name)).unwrap());
    assert_eq!((ann.duels(Game::NotMyNumber).total().games(), ann.knight.puzzles.solved()), (1, 1));
    assert_eq!((scores.kept_duels.len(), scores.walks.len(), ann.knight.kept_tours.len()), (1, 1, 1));
    assert_eq!((cy.duels(Game::Ultimate).total().losses, cy.knight.puzzles.kept[0].so_far.effort.millis), (1, 1224));

    let merged = VERSION_3.replacen("version = 3\n", "version = 3\nmerged = [\"scores.waiting-1.toml\"]\n", 1);
    let scores = upgraded(&home_with(&[("toml", &merged), ("waiting-1.toml", WAITING_2)]));
    assert_eq!(scores, in_order(old::scores_of(VERSION_3).unwrap()));
}

#[test]
fn a_damaged_file_is_named_with_its_line_and_its_last_good_copy_is_upgraded() {
    let home = home_with(&[("toml", &VERSION_1.replace("cat_games", "cat_gmaes")), ("last-good.toml", VERSION_1)]);
    let news = open(home.path()).take_news().unwrap();
    assert!(news.contains("line 6: unknown field `cat_gmaes`") && news.contains("last good copy"), "{news}");
    assert_eq!(saved(home.path()), version_1_scores());
}

#[test]
fn a_file_cut_short_is_damaged() {
    for text in [VERSION_1, VERSION_3] {
        for (length, _) in text.trim_end().char_indices().rev().step_by(211) {
            assert!(old::scores_of(&text[..length]).is_err(), "{length} bytes");
        }
    }
}

#[test]
fn stored_names_open_whatever_the_rules_for_new_names() {
    let scores =
        upgraded(&home_with(&[("toml", &VERSION_1.replace("Zoë", "Ann\u{200e}").replace("=1+1", "\u{2800}"))]));
    assert_eq!(scores.players().count(), version_1_scores().players().count());
    assert_eq!(scores.profile(&person("Ann")).unwrap().duels(Game::Classic).total().wins, 6);
}

#[test]
fn an_old_file_that_is_copied_back_is_pointed_out_and_left_alone() {
    let home = tempdir().unwrap();
    open(home.path()).record([win("Ann", "Bo")]);
    fs::write(home.path().join(old::SCORES), VERSION_1).unwrap();
    assert!(open(home.path()).take_news().unwrap().contains("--restore"));
    assert_eq!(fs::read_to_string(home.path().join(old::SCORES)).unwrap(), VERSION_1);
}

/// Every value in every table, but for the two that only order unfinished games.
fn contents(database: &Database) -> BTreeSet<String> {
    let mut queries = Vec::new();
    let list_tables = "SELECT name FROM sqlite_schema WHERE type = 'table'";
    database.for_each(list_tables, [], |row| row.get(0).map(|table: String| queries.push(table))).unwrap();
    let mut rows = BTreeSet::new();
    for table in queries {
        let columns = if table == "unfinished" { "slot, player, kind, state" } else { "*" };
        let add = |row: &rusqlite::Row<'_>| {
            rows.insert(format!("{table} {row:?}"));
            Ok(())
        };
        database.for_each(&format!("SELECT {columns} FROM {table}"), [], add).unwrap();
    }
    rows
}

/// An older arcade would call a file with any other table, column or key damaged. Such a change needs a new version.
#[test]
fn version_4_opens_whole_and_is_written_as_it_was() {
    let [released, rewritten] = [(); 2].map(|()| Database::in_memory().unwrap());
    released.run(include_str!("../../../tests/fixtures/scores-v4.sql")).unwrap();
    assert!(released.is_filled().unwrap());
    write::everything(&rewritten, &read::everything(&released).unwrap()).unwrap();
    assert!(contents(&released).len() > 100);
    assert_eq!(contents(&rewritten), contents(&released));
}
