//! Two arcades with one database.

use super::*;
use crate::scores::{Course, DuelResult, KeptTour, KnightChange, Side, Slot};

fn finish(id: u64) -> Change {
    let game = result("Ann", "Guest");
    Change::Duel(DuelResult { played: KeptDuel { id: GameId(id), ..game.played }, ..game })
}

fn two_with(change: Change) -> (TempDir, Ledger, Ledger) {
    let home = tempdir().unwrap();
    let mut first = open(home.path());
    first.record([change]);
    first.take_changed();
    let second = open(home.path());
    (home, first, second)
}

#[test]
fn each_hears_of_what_the_other_has_changed_and_of_nothing_else() {
    let (home, mut first, mut second) = two_with(keep("Ann", 1, &[5]));
    second.record([keep("Ann", 2, &[1]), keep("Bo", 3, &[2])]);
    first.record([keep("Ann", 1, &[5, 6])]);
    assert_eq!(first.take_changed(), [Slot::Game(GameId(2))]);
    second.take_changed();
    second.sync();
    assert_eq!(second.take_changed(), [Slot::Game(GameId(1))]);
    second.sync();
    assert!(!second.has_report());
    assert_eq!(Vec::from_iter(saved(home.path()).kept_duels.iter().map(|kept| kept.moves.len())), [2, 1, 1]);
}

#[test]
fn a_game_that_ended_elsewhere_counts_once_however_long_ago() {
    let (home, mut first, mut stale) = two_with(keep("Ann", 1, &[5]));
    first.record([finish(1)]);
    first.record((0..150).map(|_| win("Ann", "Bo")));
    stale.record([keep("Ann", 1, &[5, 6]), finish(1)]);
    assert!(stale.take_news().unwrap().contains("already ended"));
    assert_eq!((saved(home.path()).marks.x_wins, saved(home.path()).kept_duels.len()), (151, 0));
}

#[test]
fn a_tour_that_is_solved_in_both_counts_once() {
    let course = Course::Level(1);
    let kept = KeptTour { course, path: Vec::new(), before_restart: Vec::new(), millis: 5, is_practice: false };
    let (home, mut first, mut second) = two_with(Change::Knight(person("Ann"), KnightChange::KeepTour(kept)));
    for ledger in [&mut first, &mut second] {
        ledger.record([Change::Knight(person("Ann"), KnightChange::Solve { course, millis: Some(9) })]);
    }
    assert_eq!(saved(home.path()).profiles[0].knight.solves[&course].solved, 1);
}

#[test]
fn the_moves_made_under_a_held_lock_outlast_that_of_a_stale_window() {
    for is_stale_first in [true, false] {
        let (home, mut playing, mut stale) = two_with(keep("Ann", 1, &[1]));
        let holder = connect(home.path());
        holder.run("BEGIN IMMEDIATE").unwrap();
        let moves = [1, 2, 3, 4, 5, 7, 6];
        for count in 2..=moves.len() {
            playing.record([keep("Ann", 1, &moves[..count])]);
        }
        stale.record([keep("Ann", 1, &[1, 9])]);
        assert!(playing.is_behind() && stale.is_behind());
        drop(holder);
        if is_stale_first {
            stale.sync();
        }
        playing.sync();
        stale.sync();
        assert_eq!(saved(home.path()).kept_duels[0].moves, moves);
        assert_eq!((playing.take_changed().len(), stale.take_changed().len()), (0, 1));
    }
}

#[test]
fn a_rename_onto_a_name_just_taken_in_the_other_is_refused() {
    let (_home, mut first, mut second) = two_with(win("Ann", "Bo"));
    second.record([win("Cy", "Bo")]);
    first.record([Change::Rename(person("Ann"), name("Cy"))]);
    assert!(first.take_news().unwrap().contains("Cy is another player"));
    assert_eq!(first.scores().current(&person("Ann")).name, name("Ann"));
}

#[test]
fn a_game_goes_on_after_the_other_has_recovered_from_damage() {
    let (home, mut first, mut second) = two_with(keep("Ann", 1, &[5]));
    fs::write(home.path().join(SCORES), "not a database at all ".repeat(100)).unwrap();
    second.record([keep("Ann", 2, &[1])]);
    first.record([keep("Ann", 1, &[5, 6])]);
    assert_eq!(saved(home.path()).kept_duels.len(), 2);
}

#[test]
fn a_win_under_a_held_lock_goes_to_whoever_has_the_name_now() {
    let (home, ..) = two_with(Change::Rename(person("Ann"), name("Zed")));
    let holder = connect(home.path());
    holder.run("BEGIN EXCLUSIVE").unwrap();
    let mut ledger = open(home.path());
    let mut game = result("Ann", "Bo");
    game.played.sides[0] = Side::Person(ledger.scores().person(&name("Ann")));
    ledger.record([Change::Duel(game)]);
    drop(holder);
    ledger.sync();
    assert_eq!(["Ann", "Zed"].map(|text| saved(home.path()).named(&name(text)).unwrap().wins), [1, 0]);
}
