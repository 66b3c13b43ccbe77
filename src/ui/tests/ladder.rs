//! The Ladder tab: the ladder and free play.

use ratatui::style::Color;

use super::*;
use crate::scores::{Course, KnightChange, Solves};
use crate::settings::KnightTab;
use crate::ui::knight::ladder;
use crate::ui::{Message, Page};

const LADDER: &str = "2⇤";
const LEVEL_1: &str = "1111111";

const START_HERE: &str = "⏎";
const SOLVE: &str = ">$";

pub const SCENES: &[Scene] = &[
    Scene::new("ladder_level", LADDER).then(|rig| open_level(rig, 8).keys("11")).with_scores(),
    Scene::new("ladder_first", LADDER).with_squares(8),
    Scene::new("ladder_free", LADDER).then(|rig| open_board(rig, 12).keys(START_HERE).keys("111w")).with_squares(144),
    Scene::new("ladder_rewind", LADDER).then(|rig| cut_off_a_corner(rig).keys("i~")).with_squares(25),
    Scene::new("ladder_solved", LADDER).then(|rig| rig.keys(LEVEL_1).keys("$")).with_squares(8),
    Scene::new("ladder_full", LADDER).then(|rig| open_board(rig, 12).keys(SOLVE)).with_squares(144),
    Scene::new("ladder_ending", LADDER).then(|rig| open_level(rig, 30).keys(SOLVE)),
];

fn open_level(rig: &mut Rig, level: u8) -> &mut Rig {
    rig.keys(&format!("b{level}⏎"))
}

fn open_board(rig: &mut Rig, side: u8) -> &mut Rig {
    rig.keys(&format!("mb{side}⏎"))
}

/// From c5 by b3, d2, c4 and e5, which leaves a5 with no way in.
fn cut_off_a_corner(rig: &mut Rig) -> &mut Rig {
    open_board(rig, 5).keys("→→⏎↓↓←⏎↓→→⏎↑↑←⏎↑→→⏎")
}

fn ladder() -> Rig {
    let mut rig = Rig::new();
    rig.keys(LADDER);
    rig
}

fn solves(rig: &Rig, level: u8) -> Solves {
    rig.scores().profiles[0].knight.solves[&Course::Level(level)]
}

#[test]
fn level_1_states_the_goal_and_the_selected_level_shows_its_star() {
    let mut rig = ladder();
    rig.shows("Visit every square once").lacks("› 1★").keys(LEVEL_1).shows("› 1★");
    rig.keys("⏎").shows("Level 2").lacks("Visit every square once");
}

#[test]
fn nothing_is_searched_or_given_away_until_a_hint_is_asked_for() {
    let mut rig = ladder();
    assert!(rig.keys("+++1").lacks("finished").lacks("practice").jobs.is_empty());
    rig.keys("ui").shows("Searching").work().shows("It can still be finished.").shows("Level 4, practice");
}

#[test]
fn a_hint_makes_the_try_practice_and_undo_does_not() {
    let mut rig = ladder();
    rig.keys("11").wait(5).keys("uy11111").shows("Solved in 0:05.0!");
    rig.keys("ti~").keys(LEVEL_1).shows("Solved, as practice.");
    assert_eq!(solves(&rig, 1), Solves { solved: 1, practice: 1, best_ms: Some(5000) });
}

#[test]
fn a_hint_offers_to_rewind_to_the_last_good_move() {
    let mut rig = ladder();
    cut_off_a_corner(&mut rig).keys("i~").shows("No tour is left. Enter rewinds").shows("to the last good one");
    rig.keys("⏎i~").shows("It can still be finished.");
    rig.keys("yi~").shows("Enter rewinds 1 move,");
}

#[test]
fn a_free_board_warns_hints_and_is_finished() {
    let mut rig = ladder();
    cut_off_a_corner(&mut rig)
        .shows("a5 is cut off.")
        .keys("uuuuui~")
        .shows("Start under the cursor")
        .keys(START_HERE)
        .keys(SOLVE)
        .shows("Solved, as practice.");
    assert!(matches!(rig.results()[..], [Change::Knight(_, KnightChange::Solve { millis: None, .. })]));
}

#[test]
fn a_start_with_no_tour_says_why() {
    let mut rig = ladder();
    open_board(&mut rig, 5).keys("→").keys(START_HERE).shows("No tour starts on b5.").shows("dark");
}

#[test]
fn advice_on_an_earlier_position_is_dropped() {
    let mut rig = ladder();
    let (_, token, job) = rig.keys("i").jobs.pop().unwrap();
    rig.keys("1").send(Rig::replies(token, &job).remove(0)).lacks("can still be finished");
}

#[test]
fn the_clock_ticks_from_the_first_move_and_only_while_the_board_is_in_view() {
    let mut rig = ladder();
    assert!(rig.wait(10).timers.is_empty());
    assert!(rig.keys("1").wait(9).shows("Time 0:09").timers.contains_key(&Timer::Screen));
    rig.keys("111111").shows("Solved in 0:09.0!").keys("t1");
    assert!(!rig.keys("?").wait(3).timers.contains_key(&Timer::Screen));
    rig.keys("⎋p")
        .wait(3)
        .keys("⎋")
        .resize(30, 10)
        .wait(3)
        .resize(80, 24)
        .keys("⎋")
        .wait(3)
        .keys(OPEN_LADDER)
        .keys("+")
        .wait(3);
    rig.keys("-").wait(4).keys("111111").shows("Solved in 0:04.0: a new record!");
    assert_eq!(solves(&rig, 1).best_ms, Some(4000));
}

#[test]
fn each_level_and_player_keeps_an_attempt_with_its_time_and_help() {
    let mut rig = ladder();
    rig.keys("111").wait(7).keys("+w1").shows("Level 2, practice").keys("-").shows("4 of 8").shows("Time 0:07");
    rig.keys("pBo⏎").shows("1 of 8").keys("pPlayer 1⏎").shows("Level 2, practice");
    rig.another()
        .keys(OPEN_LADDER)
        .shows("Level 2, practice")
        .shows("2 of")
        .keys("-")
        .shows("4 of 8")
        .shows("Time 0:07");
}

#[test]
fn a_restart_can_be_undone_even_after_a_kill_and_does_not_reset_the_clock() {
    let mut rig = ladder();
    rig.keys("111").wait(7).keys("x").shows("1 of 8").shows("Time 0:07");
    rig.another().keys(OPEN_LADDER).shows("1 of 8").keys("u").shows("4 of 8");
}

#[test]
fn a_seed_or_another_level_starts_fresh_and_the_kept_attempt_waits() {
    let mut rig = ladder();
    rig.keys("111");
    rig.another_with(|launch| launch.is_seeded = true).keys(OPEN_LADDER).shows("1 of 8").keys("1").send(Msg::Leaving);
    let mut asked = rig.another_with(|launch| {
        launch.page = Page::Knight(KnightTab::Ladder);
        launch.message = Some(Message::Ladder(ladder::Message::OpenLevel(5)));
    });
    asked.shows("Level 5");
    rig.another().keys(OPEN_LADDER).shows("4 of 8");
}

#[test]
fn level_30_has_an_ending_that_leads_to_the_stars_still_to_win() {
    let mut rig = ladder();
    open_level(rig.keys(LEVEL_1), 30)
        .keys(SOLVE)
        .shows("top of the ladder")
        .shows("with 29")
        .keys("⏎")
        .shows("Level 2");
    open_level(&mut rig, 31).shows("levels 1 to 30");
}

#[test]
fn the_knight_is_unlike_a_hole_on_a_dark_or_a_light_background() {
    for theme in ["default", "light"] {
        let mut rig = Rig::with(Scores::default(), &[(Key::Theme, theme)]);
        let buffer = open_level(rig.keys(LADDER), 30).buffer();
        let knight = buffer.content.iter().find(|cell| cell.symbol() == "♞").unwrap();
        let Color::Rgb(red, green, blue) = knight.bg else { panic!("the knight has no paper of its own") };
        let is_far_from_grey = red.max(green).max(blue) - red.min(green).min(blue) > 100;
        assert!(is_far_from_grey, "{theme}");
    }
}

#[test]
fn a_result_outlasts_an_enter_that_was_already_on_its_way() {
    ladder().keys(LEVEL_1).press('⏎').shows("Solved in");
}

#[test]
fn a_hint_names_the_key_of_a_square_that_leads_to_a_finish() {
    let mut rig = ladder();
    open_level(&mut rig, 12);
    while !rig.text().contains("Solved") {
        let text = rig.keys("i").work().shows("It can still be finished. Try (").text();
        rig.keys(&text.split_once("Try (").unwrap().1[..1]);
    }
}

#[test]
fn a_window_takes_up_newer_moves_and_help_before_it_plays() {
    let mut rig = ladder();
    rig.keys("1").another().keys(OPEN_LADDER).keys("w111");
    rig.keys("1").shows("went on in another arcade").shows("5 of 8").shows("practice").keys("1").shows("6 of 8");
    rig.another().keys(OPEN_LADDER).keys("11").shows("Solved");
    rig.keys("1").shows("ended in another arcade").shows("1 of 8");
    assert_eq!(solves(&rig, 1), Solves { solved: 0, practice: 1, best_ms: None });
}

#[test]
fn undo_works_after_reopening_and_the_clock_can_be_hidden() {
    ladder()
        .keys("111")
        .wait(7)
        .keys("z")
        .lacks("0:07")
        .another()
        .keys(OPEN_LADDER)
        .keys("u")
        .shows("3 of 8")
        .lacks("Time");
}

#[test]
fn a_digit_tells_a_knight_with_no_move_that_it_is_stuck() {
    let mut rig = Rig::new();
    open_level(rig.keys(LADDER), 22).keys(&"1".repeat(49)).shows("The knight is stuck.").lacks("No move has");
}
