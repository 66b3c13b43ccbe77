//! What belongs to no one game: Settings, names, the mouse and saving.

use super::*;

pub const SCENES: &[Scene] = &[Scene::new("settings", "5↓")];

#[test]
fn nothing_wakes_an_idle_arcade_except_the_knight_on_the_home_screen() {
    for keys in ["", "1", "3", "4", "5", "dno", "2⇤", "2 ", "2?", "↓→→"] {
        assert!(Rig::new().keys(keys).timers.is_empty(), "{keys:?}");
    }
    let mut rig = Rig::new();
    assert!(rig.keys("↓→").buffer() != rig.keys("~").buffer());
    for keys in ["↓→", "2", "1oo14253"] {
        assert!(
            Rig::with(Scores::default(), &[(Key::ReducedMotion, "true")])
                .keys(keys)
                .fire(Timer::HoldResult)
                .timers
                .is_empty(),
            "{keys:?}"
        );
    }
}

#[test]
fn renaming_keeps_the_record_and_switching_finds_it_again() {
    let mut rig = Rig::new();
    rig.keys("1oo14253pAnn⇥⎋").shows("1 win").keys("pBo⏎").lacks("1 win").keys("pann⇥").shows("is another player");
    rig.keys("⏎").shows("p Ann").shows("1 win");
    assert_eq!(rig.scores().players().count(), 2);
}

#[test]
fn a_failed_save_is_shown_and_tried_again() {
    let report = Report { has_trouble: true, is_behind: true, ..Report::default() };
    let mut rig = Rig::new();
    rig.send(Msg::Scores(Box::new(report)))
        .send(Msg::News("Scores are not being saved: disk full".into()))
        .shows("not being saved: disk full")
        .keys("1")
        .shows("scores not saved");
    assert!(rig.fire(Timer::SaveAgain).lacks("not saved").timers.is_empty());
    assert!(rig.effects.contains(&Effect::SyncScores));
}

#[test]
fn the_mouse_works_on_entries_squares_options_tabs_and_lists() {
    let mut rig = Rig::with(fixture(), &[(Key::Player, "Ann")]);
    rig.click("Tic-Tac-Toe")
        .click("Opponent")
        .click("Opponent")
        .shows("human")
        .click("   5   ")
        .shows("Player 2 to move");
    rig.click("? help").click("u         undo").keys("u").shows("Ann to move").click("esc home");
    rig.click("Knight's Tour").click("Watch").click("Board").click("12").shows("12×12").click("Ladder");
    rig.click("29  30")
        .shows("Level 30")
        .click("(1)")
        .shows("2 of")
        .click("ARCADE")
        .click("Not My Number")
        .click("Duel")
        .click(" 42 ")
        .shows("42 Ann");
    rig.keys("⎋").click("Settings").click("Mouse").click("Theme").shows("neon");
    assert!(rig.effects.contains(&Effect::CaptureMouse(false)));
    let top = rig.keys("⎋").click("Scores").text();
    assert_ne!(rig.mouse(MouseEventKind::ScrollDown, 9, 9).text(), top);
    assert_eq!(rig.mouse(MouseEventKind::ScrollUp, 9, 9).text(), top);
}

#[test]
fn a_key_with_no_meaning_points_to_help() {
    for page in ["", "1", "2", "3", "4", "5"] {
        Rig::new().keys(page).keys("й").shows("Press ? for help");
    }
}

#[test]
fn the_other_tabs_are_in_sight_in_the_smallest_window_and_their_key_in_the_usual_one() {
    for (page, last_tab) in [("1", "Ultimate"), ("2", "Ladder"), ("3", "Tournament"), ("4", "Number")] {
        let mut rig = Rig::new();
        rig.keys(page).shows("tab next tab").resize(40, 16).click(last_tab).shows(&format!("[{last_tab}]"));
    }
}
