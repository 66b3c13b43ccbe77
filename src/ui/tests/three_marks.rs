use arcade::tictactoe::{Square, three_marks};

use super::*;

/// From home, two people at Three marks.
const TWO_PEOPLE: &str = "1⇥ooo";

pub const SCENES: &[Scene] = &[
    Scene::new("marks_going", TWO_PEOPLE).then(|rig| rig.keys("215846")).with_squares(9),
    Scene::new("marks_why", "1⇥w~").with_squares(9),
    Scene::new("marks_review", TWO_PEOPLE).then(|rig| rig.keys("215846721r~→→")).with_squares(9),
];

/// Plays the strongest move each time, until the game is over.
fn play_perfectly(rig: &mut Rig) {
    rig.keys("2~");
    while let Some(kept) = rig.scores().kept_duels.first() {
        let mut game = three_marks::Game::new();
        for &number in &kept.moves {
            game.play(Square::new(number as u8).unwrap()).unwrap();
        }
        rig.keys(&format!("{}~", game.candidates(arcade::Level::Hard)[0].0.number()));
    }
}

#[test]
fn the_mark_that_goes_next_is_named_without_colour_at_any_size() {
    let mut rig = Rig::with(Scores::default(), &[(Key::Theme, "no-colour")]);
    rig.keys(TWO_PEOPLE).keys("2158").lacks("goes").keys("46").shows("The X on 2 goes next.");
    for (width, height) in [(40, 16), (80, 24), (140, 42)] {
        let text = rig.resize(width, height).text();
        let labels = text.lines().find(|line| line.contains("soon")).unwrap();
        assert!(labels.find("soon") < labels.find("next"), "{text}");
    }
    rig.keys("2").lacks("The O on 1").keys("7").shows("The O on 1 goes next.");
}

#[test]
fn the_third_repetition_is_announced_and_then_draws() {
    let mut rig = Rig::new();
    rig.keys(TWO_PEOPLE).keys("12346587123465").shows("This position is a repeat: once more draws.");
    rig.keys("8712346").shows("Square 5 would draw by repetition.");
    rig.keys("5").shows("Cat's game. The same position came up three times.");
    assert_eq!(rig.duels(Game::ThreeMarks).total(), Record { wins: 0, losses: 0, draws: 1 });
}

#[test]
fn beating_hard_is_a_feat_unless_it_took_help() {
    let mut rig = Rig::new();
    play_perfectly(rig.keys("1⇥o"));
    rig.shows("Player 1 beat hard, and that takes perfect play!").shows("A feat");
    play_perfectly(rig.keys("ni"));
    rig.shows("X wins. Now beat hard without help.").lacks("A feat");
    assert_eq!(rig.duels(Game::ThreeMarks).total().wins, 1);
}

#[test]
fn undo_brings_back_the_mark_that_went() {
    let mut rig = Rig::new();
    rig.keys(TWO_PEOPLE).keys("2158467").shows("The O on 1 goes next.").keys("u").shows("The X on 2 goes next.");
}
