use super::*;

pub const SCENES: &[Scene] = &[
    Scene::new("duel_why", "3o30⏎~w").with_squares(100),
    Scene::new("duel_blast", "3oo30⏎51⏎~~~").with_squares(100),
    Scene::new("duel_ten", "3b10⏎↓").with_squares(10),
    Scene::new("duel_review", "3oo1⏎90⏎30⏎51⏎$r→").with_squares(100),
    Scene::new("duel_thousand", "3b1000⏎←w").with_squares(100),
];

#[test]
fn a_refused_pick_costs_no_turn_and_a_paste_is_only_ever_text() {
    let mut rig = Rig::new();
    rig.keys("3101⏎").shows("out of range: pick from 1 to 100").keys("7⌫").shows("from 1 to 100: _");
    rig.input(Event::Paste("twelve".into()))
        .shows("not a number")
        .input(Event::Paste(" 12\r\nq".into()))
        .shows("100: 12_");
    rig.keys("⎋")
        .input(Event::Paste("1q".into()))
        .keys("p")
        .input(Event::Paste("A\x1b[2Jn\nq".into()))
        .keys("⏎")
        .shows("A[2Jn");
    assert!(!rig.effects.contains(&Effect::Quit));
}

#[test]
fn a_hint_moves_the_cursor_to_a_best_pick_and_makes_the_round_practice() {
    let mut rig = Rig::new();
    rig.keys("3←←i").shows("Try 50: it wins 50.0% of the time.").shows("[50]").shows("Practice round");
}
