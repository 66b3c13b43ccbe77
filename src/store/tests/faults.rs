//! Files that are damaged, newer, locked or private.

use super::*;

/// Ann has won a game, and quit.
fn used_home() -> TempDir {
    let home = tempdir().unwrap();
    let mut ledger = open(home.path());
    ledger.record([win("Ann", "Bo")]);
    ledger.close().unwrap();
    home
}

#[test]
fn a_damaged_file_is_set_aside_and_the_backup_opened() {
    let home = used_home();
    let path = home.path().join(SCORES);
    let whole = fs::read(&path).unwrap();
    let scribbled = [&whole[..4096], &vec![0xff; whole.len() - 4096]].concat();
    for (number, rubbish) in [(1, &b"not a database at all"[..]), (2, &whole[..whole.len() / 2]), (3, &scribbled)] {
        fs::write(&path, rubbish).unwrap();
        assert_eq!(saved(home.path()).marks.x_wins, 1);
        assert_eq!(fs::read(&path).unwrap(), rubbish);

        let mut ledger = open(home.path());
        let news = ledger.take_news().unwrap();
        assert!(
            news.contains(&format!("scores.damaged-{number}.db")) && news.contains("db. The backup of 20"),
            "{news}"
        );
        assert_eq!(ledger.scores().marks.x_wins, 1);
        assert_eq!(fs::read(home.path().join(format!("scores.damaged-{number}.db"))).unwrap(), rubbish);
        assert_eq!(open(home.path()).take_news(), None);
    }
}

#[test]
fn an_empty_or_missing_file_is_not_taken_for_a_fresh_start() {
    for spoil in [|path| fs::write(path, ""), fs::remove_file] {
        let home = used_home();
        spoil(home.path().join(SCORES)).unwrap();
        assert!(open(home.path()).take_news().unwrap().contains("missing or empty. The backup of"));
        assert_eq!(saved(home.path()).marks.x_wins, 1);
    }
}

#[test]
fn a_file_that_cannot_be_read_whole_never_becomes_the_backup() {
    let home = used_home();
    connect(home.path()).run("UPDATE duels SET trend = 'rubbish' WHERE player = 'bo'").unwrap();
    let mut ledger = open(home.path());
    ledger.record([win("Ann", "Cy")]);
    ledger.close().unwrap();
    assert!(ledger.take_news().unwrap().contains("was damaged"));
    assert_eq!(ledger.read_backup(&home.path().join("scores.last-good.db")).unwrap().marks.x_wins, 1);
}

#[test]
fn a_newer_file_is_left_alone() {
    let home = used_home();
    connect(home.path()).run("PRAGMA user_version = 5").unwrap();
    let before = fs::read(home.path().join(SCORES)).unwrap();
    let mut ledger = open(home.path());
    ledger.record([win("Ann", "Bo"), Change::Reset]);
    assert!(ledger.close().unwrap_err().to_string().contains("newer version of arcade): Ann beat Bo"));
    assert_eq!(fs::read(home.path().join(SCORES)).unwrap(), before);
}

#[test]
fn results_wait_while_the_lock_is_held_and_are_saved_once() {
    let home = used_home();
    let holder = connect(home.path());
    holder.run("BEGIN EXCLUSIVE").unwrap();
    let mut ledger = open(home.path());
    ledger.record([win("Ann", "Bo")]);
    ledger.record([win("Ann", "Bo")]);
    assert!(ledger.take_news().unwrap().contains("holds the lock") && ledger.is_behind());
    drop(holder);
    open(home.path()).record([win("Cy", "Bo")]);
    ledger.sync();
    assert_eq!(ledger.take_news().unwrap(), "Scores are being saved again.");
    assert_eq!((ledger.scores().marks.x_wins, saved(home.path()).marks.x_wins), (4, 4));
}

#[test]
fn with_saving_off_a_reset_lasts_for_the_run_and_touches_no_file() {
    let home = used_home();
    let files = fs::read_dir(home.path()).unwrap().count();
    let mut ledger = Ledger::open(home.path(), Saving::Off, Scope::Of { people: Vec::new(), history: None });
    ledger.record([Change::Reset]);
    ledger.load_records(&person("Ann"));
    assert!(ledger.scores().is_empty() && ledger.close().is_ok());
    assert_eq!((fs::read_dir(home.path()).unwrap().count(), saved(home.path()).marks.x_wins), (files, 1));
}

#[cfg(unix)]
#[test]
fn no_copy_is_more_open_than_the_scores() {
    use std::os::unix::fs::PermissionsExt;
    let home = tempdir().unwrap();
    let set_mode = |name, mode| fs::set_permissions(home.path().join(name), fs::Permissions::from_mode(mode)).unwrap();
    let assert_modes = |mode| {
        for name in [SCORES, "scores.last-good.db", "scores.before-reset-1.db", "scores.before-upgrade-1/scores.toml"] {
            assert_eq!(fs::metadata(home.path().join(name)).unwrap().permissions().mode() & 0o777, mode, "{name}");
        }
    };
    fs::write(home.path().join(old::SCORES), VERSION_2).unwrap();
    set_mode(old::SCORES, 0o640);
    let mut ledger = open(home.path());
    ledger.record([Change::Reset]);
    ledger.close().unwrap();
    assert_modes(0o640);

    set_mode(SCORES, 0o600);
    fs::write(home.path().join(SCORES), "not a database at all").unwrap();
    open(home.path());
    assert_modes(0o600);
}

#[cfg(unix)]
#[test]
fn a_folder_that_all_may_write_gets_a_database_that_its_readers_may_write() {
    use std::os::unix::fs::PermissionsExt;
    for (folder, old, new) in
        [(0o777, 0o644, 0o666), (0o775, 0o644, 0o664), (0o777, 0o600, 0o600), (0o1777, 0o644, 0o644)]
    {
        let home = tempdir().unwrap();
        fs::write(home.path().join(old::SCORES), VERSION_1).unwrap();
        fs::set_permissions(home.path().join(old::SCORES), fs::Permissions::from_mode(old)).unwrap();
        fs::set_permissions(home.path(), fs::Permissions::from_mode(folder)).unwrap();
        open(home.path());
        assert_eq!(fs::metadata(home.path().join(SCORES)).unwrap().permissions().mode() & 0o777, new);
    }
}
