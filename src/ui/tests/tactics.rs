use super::ultimate::{QUICK_WIN, TWO_PEOPLE};
use super::*;
use crate::scores::Tactics;

const OPEN: &str = "t";
const SKIP_LESSON: &str = "s";
const OPEN_SCORES: &str = "⎋4⇥";
const GIVE_UP: &str = "an";
const DAY: u64 = 24 * 3600;

pub const SCENES: &[Scene] = &[
    Scene::new("tactics_win", "ts"),
    Scene::new("tactics_lesson", "t").with_squares(81),
    Scene::new("tactics_refuted", "ts⏎"),
    Scene::new("tactics_own_mistake", "").then(|rig| lose_a_game(rig).wait(DAY).keys(OPEN).keys(SKIP_LESSON).keys("a")),
];

/// The player is O, does not look at the review, and goes home.
fn lose_a_game(rig: &mut Rig) -> &mut Rig {
    rig.keys(TWO_PEOPLE);
    while !rig.text().contains("First     guest") {
        rig.keys("f");
    }
    rig.keys(QUICK_WIN).keys("⎋~")
}

fn records(rig: &Rig) -> Tactics {
    rig.scores().profile_or_new(rig.model.shared.player()).tactics.clone()
}

/// Asks for each answer and plays it, which does not count as a solve.
fn play_the_answers(rig: &mut Rig) -> &mut Rig {
    while rig.text().contains("a answer") {
        rig.keys("a⏎");
    }
    rig.shows("Right!")
}

#[test]
fn the_lesson_teaches_sending_taking_and_the_free_move_once() {
    let mut rig = Rig::new();
    rig.keys(OPEN)
        .shows("more boards win")
        .shows("Lesson 1 of 3")
        .keys("7")
        .shows("sends O to board 7")
        .keys("2")
        .shows("Right!");
    rig.keys("⏎").shows("Three in a row").keys("3").shows("Board 5 is yours");
    rig.another().keys(OPEN).shows("Lesson 1 of 3");
    rig.keys("⏎")
        .shows("closed")
        .keys("97")
        .shows("the whole lesson")
        .lacks("skip")
        .keys("⏎")
        .shows("to play and win in 3.");
    rig.another().keys(OPEN).shows("Tactic 1 of 5");
    assert_eq!(records(&rig).tried, 0);
}

#[test]
fn one_key_skips_the_lesson_for_good() {
    Rig::new().keys(OPEN).keys(SKIP_LESSON).shows("Tactic 1 of 5").another().keys(OPEN).shows("Tactic 1 of 5");
}

#[test]
fn the_lesson_follows_the_keypad_layout() {
    let mut rig = Rig::with(Scores::default(), &[(Key::Keypad, "true")]);
    rig.resize(140, 42).keys(OPEN).shows("Play 8").keys("8⏎9⏎").shows("anywhere: 31").keys("31").shows("Right!");
}

#[test]
fn a_win_that_is_found_counts_and_the_next_is_longer() {
    let mut rig = Rig::new();
    let tactic = arcade::ultimate::Tactic::new(rig.model.shared.seed, 0, 3);
    let mut position = tactic.position;
    rig.keys(OPEN).keys(SKIP_LESSON);
    while let Some(chosen) = position.strongest_move() {
        rig.keys(&chosen.to_string()[usize::from(position.forced_board().is_some())..]).shows("Right");
        let Ok(arcade::ultimate::Defence::HoldsOut { reply, .. }) = position.defend(chosen) else { break };
        position = position.play(chosen).unwrap().play(reply).unwrap();
    }
    rig.keys("⏎").shows("Tactic 2 of 5").shows("win in 5.").another().keys(OPEN).shows("win in 5.");
    rig.keys(OPEN_SCORES).shows("Are you improving?").shows("100%");
}

#[test]
fn the_cursors_square_is_described_only_once_it_has_moved_and_the_rules_fit_any_length() {
    let mut rig = Rig::new();
    rig.keys(OPEN).keys(SKIP_LESSON).shows("more boards").shows("counts.").lacks("in 5").lacks("Square ");
    rig.keys("↑↓←→").shows("Square ");
}

#[test]
fn the_answer_to_an_own_mistake_names_the_move() {
    let mut rig = Rig::new();
    lose_a_game(&mut rig).wait(DAY).keys(OPEN).keys(SKIP_LESSON);
    for mistake in records(&rig).mistakes {
        let fault = rig.keys("a").shows("The move is").shows(&format!("not {}.", mistake.played)).text();
        assert!(fault.contains("Square"), "{fault}");
        rig.keys("n");
    }
}

#[test]
fn a_wrong_move_is_refuted_and_counts_at_once() {
    let mut rig = Rig::new();
    rig.keys(OPEN).keys(SKIP_LESSON).keys("⏎").shows("No: ").shows("answers");
    assert_eq!(records(&rig).latest, [false]);
    play_the_answers(rig.keys("⏎").shows("win in 3."));
    rig.keys("⏎").lacks("n next").keys(&GIVE_UP.repeat(3));
    play_the_answers(rig.shows("Tactic 5 of 5")).shows("You solved 0 of 5.").keys("⏎").shows("Tactic 1 of 5");
    assert_eq!(records(&rig).latest, [false; 5]);
}

#[test]
fn a_worker_makes_each_position_and_judges_each_move() {
    let mut rig = Rig::new();
    rig.press('t').shows("is thinking").lacks("Lesson").work().shows("Lesson 1 of 3");
    rig.press('s').shows("is thinking").lacks("Tactic 1").work().shows("Tactic 1 of 5");
    rig.press('⏎').shows("is thinking").lacks("No: ");
    let effects = rig.effects.len();
    rig.press('⏎').press('a');
    assert_eq!((rig.effects.len(), records(&rig).tried), (effects, 0));
    rig.press('⎋').work().keys(OPEN).shows("No: ");
    assert_eq!(records(&rig).latest, [false]);
}

#[test]
fn a_position_that_was_being_made_for_another_player_is_dropped() {
    let mut rig = Rig::new();
    rig.keys(OPEN).press('s');
    for key in "⎋pAnn⏎".chars() {
        rig.press(key);
    }
    rig.work().keys(OPEN).shows("Lesson 1 of 3");
}

#[test]
fn the_mistakes_of_a_game_that_was_not_reviewed_are_due_the_next_day() {
    let mut rig = Rig::new();
    lose_a_game(&mut rig).lacks("due").wait(DAY).shows("Tactics 2 due");
    rig.resize(40, 16).shows("Tactics  Rated game").resize(80, 24);
    rig.keys(OPEN)
        .keys(SKIP_LESSON)
        .shows("O on 84 was a")
        .keys("4")
        .shows("No: Square 4 sends X")
        .shows("comes back in 3");
    rig.keys("⎋").shows("1 due").keys(OPEN_SCORES).shows("Gave away a board");
}

#[test]
fn a_game_that_ended_just_before_quitting_is_searched_at_the_next_launch() {
    let mut rig = Rig::new();
    rig.keys(TWO_PEOPLE).keys(QUICK_WIN);
    assert_eq!(records(&rig).unsearched.len(), 1);
    assert_eq!(records(rig.another().work()).causes.len(), 1);
}
