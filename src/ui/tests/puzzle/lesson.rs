use super::*;

fn on_a_sunday() -> Rig {
    let mut rig = Rig::new();
    rig.wait(6 * 24 * 3600).keys("d");
    rig
}

#[test]
fn a_newcomer_is_led_through_an_untimed_puzzle_and_then_to_the_daily() {
    let mut rig = on_a_sunday();
    assert!(rig.shows("Press a.").wait(90).lacks("1:30").timers.is_empty());
    rig.keys("a").shows("Two squares").keys("b").shows("not its square").keys("ua").shows("Type 13");
    rig.keys("13a").shows("Now 12").keys("a").shows("The arrows");
    walk_to(&mut rig, Square::new(3, 2)).keys("⏎").shows("Well done");
    assert_eq!((records(&rig).solved(), records(&rig).kept.len()), (0, 0));
    rig.another().keys("d").shows("Today");
    rig.keys("⏎").shows("7×7 hard").shows("Time 0:00");
}

#[test]
fn one_key_skips_it_for_good_and_leaving_does_not() {
    let mut rig = on_a_sunday();
    rig.keys("a⎋d").shows("4 to go").send(Msg::Leaving).another().keys("d").shows("A first puzzle");
    rig.keys("n").shows("7×7 hard").another().keys("d").lacks("A first puzzle").keys("pBo⏎").shows("A first puzzle");
}

#[test]
fn it_is_not_for_someone_who_has_solved_one_or_has_named_a_puzzle() {
    Rig::with(version_2_scores(), &[(Key::Player, "Ann")]).keys("d").lacks("A first puzzle");
    launched_with_id(&Rig::new(), "66M-4K7-Q25").shows("66M-4K7-Q25");
}
