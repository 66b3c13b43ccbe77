use arcade::Starter;
use arcade::tictactoe::{Series, Square};
use tempfile::tempdir;

use super::*;
use crate::play::tournament::Cup;
use crate::scores::change::Side;
use crate::scores::records::Record;
use crate::settings::Name;

const FIXTURE: &str = include_str!("../../../tests/fixtures/scores-v1.toml");

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn win(winner: &str, loser: &str, is_practice: bool) -> Change {
    let mut series = Series::new(Starter::Alternate);
    if is_practice {
        series.mark_practice();
    }
    let outcome = [1, 4, 2, 5, 3].into_iter().find_map(|number| series.play(Square::new(number).unwrap()).unwrap());
    Change::tictactoe(&series, outcome.unwrap(), [winner, loser].map(|person| Side::Person(name(person))))
}

fn x_wins_on_disk(folder: &Path) -> u64 {
    Ledger::open(folder, Saving::Off).scores().tictactoe.x_wins
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let home = tempdir().unwrap();
    fs::write(home.path().join(FILE), FIXTURE).unwrap();
    let mut ledger = Ledger::open(home.path(), Saving::Patient);
    assert_eq!((ledger.take_news(), ledger.trouble()), (None, None));
    let written: toml::Table = toml::from_slice(&encode(ledger.scores()).unwrap()).unwrap();
    assert_eq!(written, FIXTURE.parse().unwrap());
    let cup = Cup::open(ledger.scores().tournament.clone().unwrap()).unwrap();
    insta::assert_debug_snapshot!((cup.tournament().standings(), cup.tournament().series().round()));
}

#[test]
fn a_file_cut_short_anywhere_is_damaged() {
    let home = tempdir().unwrap();
    let path = home.path().join(FILE);
    for length in 0..FIXTURE.trim_end().len() {
        fs::write(&path, &FIXTURE.as_bytes()[..length]).unwrap();
        assert!(matches!(read(&path), Ok(Found::Damaged(_))), "{length} bytes");
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_the_last_good_copy_loaded() {
    let home = tempdir().unwrap();
    Ledger::open(home.path(), Saving::Patient).record([win("Ann", "Bo", false)]);
    for (number, rubbish) in [(1, &b""[..]), (2, b"\xff\x00 not toml"), (3, b"version = 1")] {
        fs::write(home.path().join(FILE), rubbish).unwrap();
        let mut ledger = Ledger::open(home.path(), Saving::Patient);
        assert_eq!(ledger.scores().tictactoe.x_wins, 1);
        assert!(ledger.take_news().unwrap().contains("last good copy"));
        assert_eq!(fs::read(home.path().join(format!("scores.damaged-{number}.toml"))).unwrap(), rubbish);
        assert_eq!(Ledger::open(home.path(), Saving::Patient).take_news(), None);
    }
}

#[test]
fn a_newer_file_is_never_overwritten() {
    let home = tempdir().unwrap();
    let newer = "version = 2\nshape = \"new\"\n";
    fs::write(home.path().join(FILE), newer).unwrap();
    let mut ledger = Ledger::open(home.path(), Saving::Patient);
    ledger.record([win("Ann", "Bo", false), Change::Reset]);
    assert!(ledger.trouble().unwrap().contains("newer"));
    assert_eq!(fs::read_to_string(home.path().join(FILE)).unwrap(), newer);
}

#[test]
fn results_that_could_not_be_saved_are_written_once_saving_works() {
    let home = tempdir().unwrap();
    let mut ledger = Ledger::open(home.path(), Saving::Prompt);
    ledger.record([win("Ann", "Bo", false)]);

    fs::create_dir(home.path().join("writing.tmp")).unwrap();
    ledger.record([win("Ann", "Bo", false)]);
    fs::remove_dir(home.path().join("writing.tmp")).unwrap();
    let held = Folder::lock(home.path()).unwrap();
    ledger.record([win("Ann", "Bo", false)]);
    assert!(ledger.trouble().is_some());
    assert_eq!((ledger.scores().tictactoe.x_wins, x_wins_on_disk(home.path())), (3, 1));

    drop(held);
    Ledger::open(home.path(), Saving::Patient).record([win("Cy", "Bo", false)]);
    ledger.refresh();
    assert_eq!((ledger.trouble(), x_wins_on_disk(home.path())), (None, 4));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_keeps_the_old_file() {
    let home = tempdir().unwrap();
    let mut ledger = Ledger::open(home.path(), Saving::Patient);
    ledger.record([win("Ann", "Bo", false)]);
    std::os::unix::fs::symlink("/dev/full", home.path().join("writing.tmp")).unwrap();
    ledger.record([win("Ann", "Bo", false)]);
    assert!(ledger.trouble().unwrap().contains("No space left"));
    assert_eq!(x_wins_on_disk(home.path()), 1);
}

#[test]
fn a_rename_keeps_every_record_and_practice_sets_none() {
    let mut scores = Scores::default();
    let rename = |from, to| Change::Rename { from: name(from), to: name(to) };
    for change in [
        win("Ann", "Bo", false),
        win(" ANN ", "bo", false),
        win("Bo", "Ann", true),
        rename("ann", "Zoë"),
        rename("Bo", "zoë"),
    ] {
        scores.apply(&change, Timestamp::UNIX_EPOCH);
    }
    let [zoe, bo] = &scores.players[..] else { panic!("{scores:?}") };
    assert_eq!((zoe.name.as_str(), zoe.tictactoe.streak, &*zoe.tictactoe.form), ("Zoë", 2, "WW"));
    assert_eq!(bo.tictactoe.people[&zoe.name], Record { wins: 0, losses: 2, draws: 0 });
    assert_eq!((bo.tictactoe.practice.wins, bo.tictactoe.best_streak, scores.tictactoe.x_wins), (1, 0, 2));
    assert_eq!((&*scores.recent[0].against, &scores.recent[1].player), ("Zoë", &zoe.name));
}

#[test]
fn the_file_stays_small_after_100_000_games() {
    let (mut scores, game) = (Scores::default(), win("Ann", "Bo", false));
    (0..100_000).for_each(|_| scores.apply(&game, Timestamp::UNIX_EPOCH));
    assert_eq!(scores.players[0].tictactoe.total().wins, 100_000);
    assert!(encode(&scores).unwrap().len() < 10_000);
}
