//! Attempts that are left, reopened, or open in two arcades at once.

use super::*;

#[test]
fn each_player_keeps_every_unfinished_puzzle_with_its_time_and_hints() {
    let mut rig = opened();
    let to_go = format!("{} to go", answers(&monday()).len() - 1);
    open(rig.keys(FOLLOW_HINT).wait(7), "easy").lacks("1 hint");
    rig.keys("pBo⏎").shows("A first puzzle").keys("n").lacks(&to_go).keys("pPlayer 1⏎").shows(&to_go);
    rig.another().keys(OPEN_LADDER).keys("⇤").shows(&to_go).shows("Time 0:07").shows("1 hint");
}

#[test]
fn a_restart_can_be_undone_after_a_kill() {
    let mut rig = opened();
    let before = entries(follow_hints(&mut rig, 2));
    assert!(entries(rig.keys("x")).is_empty());
    assert_eq!(entries(rig.another().keys(OPEN_LADDER).keys("⇤u")), before);
}

#[test]
fn a_seed_or_another_puzzle_starts_fresh_and_the_kept_one_waits() {
    let mut rig = opened();
    let before = entries(follow_hints(&mut rig, 2));
    let fresh = format!("{} to go", answers(&monday()).len());
    rig.another_with(|launch| launch.is_seeded = true)
        .keys(OPEN_LADDER)
        .keys("⇤")
        .shows(&fresh)
        .keys(FOLLOW_HINT)
        .send(Msg::Leaving);
    launched_with_id(&rig, "66M-4K7-Q25").shows("66M-4K7-Q25");
    assert_eq!(entries(rig.another().keys(OPEN_LADDER).keys("⇤").lacks(&fresh)), before);
}

#[test]
fn an_arcade_that_was_left_open_does_not_undo_the_moves_of_another() {
    let mut rig = opened();
    rig.keys(FOLLOW_HINT).another().keys("d").keys(&FOLLOW_HINT.repeat(2));
    assert_eq!(entries(rig.send(Msg::Leaving)).len(), 3);
}

#[test]
fn a_window_takes_up_newer_progress_before_it_plays_and_says_so() {
    let mut rig = opened();
    rig.keys(FOLLOW_HINT).another().keys("d").keys(&FOLLOW_HINT.repeat(10));
    rig.keys("a").shows("went on in another arcade").shows("7 to go").shows("11 hints");
    assert_eq!(entries(rig.keys(FOLLOW_HINT)).len(), 12);

    follow_every_hint(rig.another().keys("d"));
    rig.keys("a").shows("ended in another arcade").keys("s").lacks("to go");
    assert_eq!((records(&rig).solved(), records(&rig).kept.len()), (1, 0));
}

#[test]
fn an_attempt_begins_at_first_sight() {
    let mut rig = opened();
    rig.wait(6).send(Msg::Leaving);
    rig.another().keys("d").shows("Time 0:06");
}

#[test]
fn no_unfinished_puzzle_is_ever_pushed_out() {
    let mut rig = opened();
    open(rig.keys("a"), "easy").keys(&"n".repeat(45));
    assert_eq!(records(&rig).kept.len(), 47);
    rig.another().keys(OPEN_LADDER).keys("⇤").shows("Today").shows("17 to go");
}

#[test]
fn undo_takes_numbers_back_in_their_order_after_reopening() {
    let mut rig = opened();
    let written = entries(follow_hints(&mut rig, 5));
    assert!(!written.is_sorted());
    let mut reopened = rig.another();
    reopened.keys("d");
    for left in (0..5).rev() {
        assert_eq!(entries(reopened.keys("u")), written[..left]);
    }
    reopened.keys("u").shows("nothing to undo").keys("yyyyy");

    walk_to(&mut reopened, written[1].1).keys("⌫");
    assert_eq!(entries(reopened.another().keys("du")), written);
}

#[test]
fn hints_that_were_taken_under_a_seed_count_when_it_is_solved_without() {
    let mut rig = opened();
    rig.keys(FOLLOW_HINT)
        .another_with(|launch| launch.is_seeded = true)
        .keys(OPEN_LADDER)
        .keys("⇤")
        .keys(&FOLLOW_HINT.repeat(10));
    assert_eq!(entries(rig.another().keys("d").shows("11 hints")).len(), 1);
}
