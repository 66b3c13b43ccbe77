use std::fs;
use std::path::Path;
use std::time::Duration;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use tempfile::{TempDir, tempdir};
use toml::Value;

use super::format::{Found, decode, encode};
use super::ledger::{Ledger, SCORES, Saving};
use super::lock::Folder;
use super::waiting;
use crate::scores::tests::{name, person, result, win};
use crate::scores::{Change, Effort, Game, GameId, KeptDuel, KnightChange, PuzzleKey, PuzzleTry, Scores};

mod version_3;

const VERSION_1: &str = include_str!("../../tests/fixtures/scores-v1.toml");
const VERSION_2: &str = include_str!("../../tests/fixtures/scores-v2.toml");
const SAVING: Saving = Saving::On { patience: Duration::from_millis(20) };

fn scores_in(text: &str) -> Scores {
    match decode(text).unwrap() {
        Found::Whole(contents) => contents.scores,
        found => panic!("{:?}", found.damage()),
    }
}

pub fn version_1_scores() -> Scores {
    scores_in(VERSION_1)
}

pub fn version_2_scores() -> Scores {
    scores_in(VERSION_2)
}

fn home_with(text: impl AsRef<[u8]>) -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join(SCORES), text).unwrap();
    home
}

fn x_wins_on_disk(folder: &Path) -> u64 {
    scores_in(&fs::read_to_string(folder.join(SCORES)).unwrap()).marks.x_wins
}

#[test]
fn version_1_is_migrated_at_the_first_save_and_a_copy_is_kept() {
    let home = home_with(VERSION_1);
    let mut ledger = Ledger::open(home.path(), SAVING);
    assert_eq!((ledger.take_news(), ledger.trouble()), (None, None));
    assert_eq!(fs::read_to_string(home.path().join(SCORES)).unwrap(), VERSION_1);
    ledger.record([Change::Rename(person("Ann"), name("Ann"))]);
    let written = fs::read_to_string(home.path().join(SCORES)).unwrap();
    assert!(written.starts_with("version = 3"));
    assert_eq!(Ledger::open(home.path(), SAVING).scores(), &version_1_scores());
    assert_eq!(fs::read_to_string(home.path().join("scores.before-upgrade-1.toml")).unwrap(), VERSION_1);
}

/// Everything in `old` is in `new`, which may have more keys, and has a day as a list.
fn assert_holds(new: &Value, old: &Value) {
    match (new, old) {
        (Value::Table(new), Value::Table(old)) => {
            for (key, old) in old {
                assert_holds(&new[key], old);
            }
        }
        (Value::Array(new), Value::Array(old)) => {
            assert_eq!(new.len(), old.len());
            for (new, old) in new.iter().zip(old) {
                assert_holds(new, old);
            }
        }
        (Value::Array(day), Value::Table(old)) => {
            assert!(day.iter().eq(["millis", "hints", "opened_on_time"].iter().filter_map(|&key| old.get(key))));
        }
        _ => assert_eq!(new, old),
    }
}

#[test]
fn version_2_opens_whole() {
    let scores = version_2_scores();
    let ann = scores.named(&name("Ann")).unwrap();
    assert_eq!(Game::DUELS.map(|game| ann.duels(game).total().games()), [24, 3, 2, 20]);
    assert_eq!((ann.knight.puzzles.best_streak(), scores.kept_duels.len()), (5, 4));
    let table = |text: &str| text.parse::<toml::Table>().unwrap();
    assert_holds(&table(&encode(&scores, &[]).unwrap())["scores"], &table(VERSION_2)["scores"]);
}

#[test]
fn a_waiting_file_of_version_2_is_added() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("scores.waiting-1.toml"), include_str!("../../tests/fixtures/waiting-v2.toml")).unwrap();
    Ledger::open(home.path(), SAVING);
    assert!(waiting::read_all(home.path()).is_empty());
    let scores = Ledger::open(home.path(), SAVING).scores().clone();
    let ann = scores.named(&name("Ann")).unwrap();
    assert_eq!((ann.duels(Game::NotMyNumber).total().games(), ann.knight.puzzles.solved()), (1, 1));
    assert_eq!((scores.kept_duels.len(), scores.walks.len(), ann.knight.kept_tours.len()), (1, 1, 1));
}

fn keep(owner: &str, id: u64, moves: &[u16]) -> Change {
    Change::KeepDuel(KeptDuel { id: GameId(id), moves: moves.to_vec(), ..result(owner, "Guest").played })
}

#[test]
fn the_first_move_parts_the_unfinished_games_of_version_2_from_the_scores() {
    let home = home_with(VERSION_2);
    let kept = version_2_scores().kept_duels.remove(0);
    Ledger::open(home.path(), SAVING).record([Change::KeepDuel(kept)]);
    let written = scores_in(&fs::read_to_string(home.path().join(SCORES)).unwrap());
    assert_eq!(written, version_2_scores().without_unfinished());
    assert!(written.unfinished().is_empty());
    assert_eq!(Ledger::open(home.path(), SAVING).scores(), &version_2_scores());
    assert_eq!(fs::read_to_string(home.path().join("scores.before-upgrade-1.toml")).unwrap(), VERSION_2);
}

#[test]
fn two_arcades_keep_each_others_unfinished_games_and_notice_their_end() {
    let home = tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Ledger::open(home.path(), SAVING));
    first.record([keep("Ann", 1, &[5])]);
    second.record([keep("Ann", 2, &[1]), keep("Bo", 3, &[2])]);
    first.record([keep("Ann", 1, &[5, 6])]);
    assert_eq!((second.catch_up(), second.catch_up()), (true, false));
    let moves: Vec<_> = second.scores().kept_by(&person("Ann")).map(|kept| kept.moves.clone()).collect();
    assert_eq!(moves, [vec![5, 6], vec![1]]);

    second.record([Change::Abandon(GameId(3))]);
    assert!(first.catch_up() && first.scores().kept_duels.len() == 2);
    second.record([Change::Reset]);
    assert!(first.catch_up() && first.scores().kept_duels.is_empty());
    fs::copy(home.path().join("scores.before-reset-1.toml"), home.path().join(SCORES)).unwrap();
    assert!(first.catch_up() && first.scores().kept_duels.len() == 2);
}

#[test]
fn a_damaged_file_of_unfinished_games_is_set_aside_and_a_newer_one_left_alone() {
    let home = tempdir().unwrap();
    let path = home.path().join("scores.unfinished-1.toml");
    Ledger::open(home.path(), SAVING).record([win("Ann", "Bo"), keep("Ann", 1, &[5])]);
    fs::write(&path, "").unwrap();
    let mut ledger = Ledger::open(home.path(), SAVING);
    assert!(ledger.take_news().unwrap().contains("scores.damaged-1.toml") && !path.exists());
    assert_eq!(x_wins_on_disk(home.path()), 1);

    fs::write(&path, "version = 4").unwrap();
    ledger.record([keep("Ann", 1, &[5])]);
    assert!(ledger.trouble().unwrap().contains("newer"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "version = 4");
}

#[cfg(unix)]
#[test]
fn copies_are_no_more_open_than_the_score_file() {
    use std::os::unix::fs::PermissionsExt;
    let home = home_with(VERSION_2);
    Ledger::open(home.path(), SAVING).record([win("Ann", "Bo")]);
    fs::set_permissions(home.path().join(SCORES), fs::Permissions::from_mode(0o600)).unwrap();
    Ledger::open(home.path(), SAVING).record([win("Ann", "Bo")]);
    for kind in ["last-good", "before-upgrade-1", "unfinished-1"] {
        let mode = fs::metadata(home.path().join(format!("scores.{kind}.toml"))).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "{kind}");
    }
}

#[test]
fn stored_names_open_whatever_the_rules_for_new_names() {
    let scores = scores_in(&VERSION_1.replace("Zoë", "Ann\u{200e}").replace("=1+1", "\u{2800}"));
    assert_eq!(scores.players().count(), version_1_scores().players().count());
    assert_eq!(scores.named(&name("Ann")).unwrap().duels(Game::Classic).total().wins, 6);
    assert_eq!(scores_in(&encode(&scores, &[]).unwrap()), scores);
}

#[test]
fn a_file_cut_short_is_damaged() {
    cut_at_every(17);
}

#[test]
#[ignore = "slow"]
fn a_file_cut_short_anywhere_is_damaged() {
    cut_at_every(1);
}

fn cut_at_every(characters: usize) {
    let mut scores = Scores::default();
    scores.apply(&win("Ann", "Bo"), Timestamp::UNIX_EPOCH).unwrap();
    for text in [VERSION_1, &encode(&scores, &[]).unwrap()] {
        for (length, _) in text.trim_end().char_indices().rev().step_by(characters) {
            assert!(matches!(decode(&text[..length]), Ok(Found::Damaged(_))), "{length} bytes");
        }
    }
}

#[test]
fn a_misspelt_key_is_named_with_its_path_and_line() {
    let home = home_with(VERSION_1.replace("cat_games", "cat_gmaes"));
    let news = Ledger::open(home.path(), SAVING).take_news().unwrap();
    assert!(news.contains(&format!("{}, line 6: unknown field `cat_gmaes`", home.path().join(SCORES).display())));
}

#[test]
fn a_file_past_the_limit_is_set_aside_unread() {
    let home = home_with("");
    fs::File::create(home.path().join(SCORES)).unwrap().set_len(100_000_000).unwrap();
    assert!(Ledger::open(home.path(), SAVING).take_news().unwrap().contains("8 MB at most"));
    assert_eq!(fs::metadata(home.path().join("scores.damaged-1.toml")).unwrap().len(), 100_000_000);
    assert_eq!(Ledger::open(home.path(), SAVING).take_news(), None);
}

#[cfg(unix)]
#[test]
fn a_link_and_a_private_mode_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (home, elsewhere) = (tempdir().unwrap(), home_with(VERSION_1));
    let target = elsewhere.path().join(SCORES);
    fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&target, home.path().join(SCORES)).unwrap();
    Ledger::open(home.path(), SAVING).record([win("Ann", "Bo")]);
    assert_eq!(fs::read_link(home.path().join(SCORES)).unwrap(), target);
    assert_eq!(x_wins_on_disk(elsewhere.path()), 8);
    for name in [SCORES, "scores.last-good.toml", "scores.before-upgrade-1.toml"] {
        assert_eq!(fs::metadata(home.path().join(name)).unwrap().permissions().mode() & 0o777, 0o600, "{name}");
    }
}

#[test]
fn a_lock_that_cannot_be_opened_is_named() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("lock")).unwrap();
    let mut ledger = Ledger::open(home.path(), SAVING);
    ledger.record([win("Ann", "Bo")]);
    assert!(ledger.trouble().unwrap().starts_with(home.path().join("lock").to_str().unwrap()));
}

#[test]
fn results_wait_in_files_while_the_lock_is_held_and_are_added_once() {
    let home = tempdir().unwrap();
    let held = Folder::lock(home.path(), Duration::ZERO).unwrap();
    let mut ledger = Ledger::open(home.path(), SAVING);
    ledger.record([win("Ann", "Bo")]);
    ledger.record([win("Ann", "Bo")]);
    assert!(ledger.trouble().unwrap().contains("holds the lock") && ledger.is_behind() && !ledger.has_unsaved());
    let (first, _) = waiting::read_all(home.path()).remove(0);
    let bytes = fs::read(home.path().join(&first)).unwrap();
    assert_eq!(Ledger::open(home.path(), SAVING).scores().marks.x_wins, 2);

    drop(held);
    Ledger::open(home.path(), SAVING);
    assert_eq!((x_wins_on_disk(home.path()), waiting::read_all(home.path()).len()), (2, 0));
    // As if that arcade had been killed before it removed the file.
    fs::write(home.path().join(first), bytes).unwrap();
    ledger.refresh();
    assert_eq!((ledger.trouble(), ledger.scores().marks.x_wins, x_wins_on_disk(home.path())), (None, 2, 2));
}

#[test]
fn with_saving_off_a_reset_lasts_for_the_run_and_touches_no_file() {
    let home = home_with(VERSION_1);
    let mut ledger = Ledger::open(home.path(), Saving::Off);
    ledger.record([Change::Reset]);
    ledger.refresh();
    assert!(ledger.scores().is_empty());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn a_rename_onto_a_name_just_taken_in_another_arcade_is_refused() {
    let home = tempdir().unwrap();
    let mut ledger = Ledger::open(home.path(), SAVING);
    ledger.record([win("Ann", "Bo")]);
    Ledger::open(home.path(), SAVING).record([win("Cy", "Bo")]);
    ledger.record([Change::Rename(person("Ann"), name("Cy"))]);
    assert!(ledger.take_news().unwrap().contains("Cy is another player"));
    assert_eq!(ledger.scores().current(&person("Ann")).name, name("Ann"));
}

#[test]
fn a_damaged_file_is_set_aside_and_the_last_good_copy_loaded() {
    let home = tempdir().unwrap();
    Ledger::open(home.path(), SAVING).record([win("Ann", "Bo")]);
    for (number, rubbish) in [(1, &b""[..]), (2, b"\xff\x00 not toml"), (3, b"version = 1")] {
        fs::write(home.path().join(SCORES), rubbish).unwrap();
        let mut ledger = Ledger::open(home.path(), SAVING);
        assert_eq!(ledger.scores().marks.x_wins, 1);
        assert!(ledger.take_news().unwrap().contains("last good copy"));
        assert_eq!(fs::read(home.path().join(format!("scores.damaged-{number}.toml"))).unwrap(), rubbish);
        assert_eq!(Ledger::open(home.path(), SAVING).take_news(), None);
    }
}

#[test]
fn a_newer_file_is_never_overwritten() {
    let home = tempdir().unwrap();
    let newer = "version = 4\nshape = \"new\"\n";
    fs::write(home.path().join(SCORES), newer).unwrap();
    let mut ledger = Ledger::open(home.path(), SAVING);
    ledger.record([win("Ann", "Bo"), Change::Reset]);
    assert!(ledger.trouble().unwrap().contains("newer"));
    assert_eq!(fs::read_to_string(home.path().join(SCORES)).unwrap(), newer);
}

#[test]
fn results_that_could_not_be_saved_are_written_once_saving_works() {
    let home = tempdir().unwrap();
    let mut ledger = Ledger::open(home.path(), SAVING);
    ledger.record([win("Ann", "Bo")]);

    fs::create_dir(home.path().join("writing.tmp")).unwrap();
    ledger.record([win("Ann", "Bo")]);
    fs::remove_dir(home.path().join("writing.tmp")).unwrap();
    let held = Folder::lock(home.path(), Duration::ZERO).unwrap();
    ledger.record([win("Ann", "Bo")]);
    assert!(ledger.trouble().is_some());
    assert_eq!((ledger.scores().marks.x_wins, x_wins_on_disk(home.path())), (3, 1));

    drop(held);
    Ledger::open(home.path(), SAVING).record([win("Cy", "Bo")]);
    ledger.refresh();
    assert_eq!((ledger.trouble(), x_wins_on_disk(home.path())), (None, 4));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_keeps_the_old_file() {
    let home = tempdir().unwrap();
    let mut ledger = Ledger::open(home.path(), SAVING);
    ledger.record([win("Ann", "Bo")]);
    std::os::unix::fs::symlink("/dev/full", home.path().join("writing.tmp")).unwrap();
    ledger.record([win("Ann", "Bo")]);
    assert!(ledger.trouble().unwrap().contains("No space left"));
    assert_eq!(x_wins_on_disk(home.path()), 1);
}

#[test]
fn thirty_players_with_ten_years_of_dailies_fit() {
    let (mut scores, ann) = (Scores::default(), person("Annabel Lee"));
    for date in jiff::civil::date(2027, 1, 1).series(1.day()).take(3653) {
        let opened = TimeZone::UTC.to_timestamp(date.at(12, 0, 0, 123_456_789)).unwrap();
        let effort = Effort { millis: 1_234_567, hints: 12 };
        let solved =
            PuzzleTry { key: PuzzleKey::daily(date).unwrap(), effort, opened_on_time: Some(opened), is_replay: false };
        scores.apply(&Change::Knight(ann.clone(), KnightChange::SolvePuzzle(solved)), opened).unwrap();
    }
    for game in Game::DUELS.repeat(60) {
        let mut long_game = result("Annabel Lee", "Bo");
        long_game.played.game = game;
        long_game.played.moves = vec![55; 60];
        scores.apply(&Change::Duel(long_game), Timestamp::UNIX_EPOCH).unwrap();
    }
    assert_eq!(scores.profiles[0].knight.puzzles.best_streak(), 3653);
    scores.profiles.truncate(1);
    let with_one = encode(&scores, &[]).unwrap().len();
    scores.profiles.clear();
    let with_none = encode(&scores, &[]).unwrap().len();
    assert!(with_none + 30 * (with_one - with_none) < 8_000_000, "{with_one} bytes");
}

#[test]
fn the_file_stays_small_after_100_000_games() {
    let (mut scores, game) = (Scores::default(), win("Ann", "Bo"));
    for _ in 0..100_000 {
        scores.apply(&game, Timestamp::UNIX_EPOCH).unwrap();
    }
    assert_eq!(scores.profiles[0].duels(Game::Classic).total().wins, 100_000);
    assert!(encode(&scores, &[]).unwrap().len() < 120_000);
}
