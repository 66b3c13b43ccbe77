use ratatui::style::Color;

use super::*;

/// A name, whether it starts from the fixture's scores, and the keys that lead there from home.
const SCENES: &[(&str, bool, &str)] = &[
    ("home", true, ""),
    ("home_player_dialog", true, "p↓"),
    ("tictactoe_why", false, "15~w"),
    ("tictactoe_won", false, "1oo14253$"),
    ("tictactoe_review", false, "11~2~4~$r"),
    ("tictactoe_help", false, "1?"),
    ("watch_why", false, "2~~~~~~~~~w"),
    ("watch_path", false, "2ve$"),
    ("watch_moves", false, "2vv"),
    ("watch_pixels", false, "2sb200⏎$"),
    ("watch_strip", false, "2sb3x4096⏎$w←"),
    ("watch_impossible", false, "2sb4⏎"),
    ("play_ladder", true, "2⇥+++++++11$"),
    ("play_free", false, "2⇥mb12⏎⏎111w$"),
    ("play_solved", false, "2⇥1111111$"),
    ("lab_longest", false, "2⇥⇥$"),
    ("lab_lengths", false, "2⇥⇥$↓↓"),
    ("lab_stuck", false, "2⇥⇥$vvv→"),
    ("lab_running", false, "2⇥⇥"),
    ("duel_why", false, "3o30⏎~w"),
    ("duel_blast", false, "3oo30⏎51⏎~~~"),
    ("duel_ten", false, "3b10⏎↓"),
    ("duel_review", false, "3oo1⏎90⏎30⏎51⏎$r→"),
    ("duel_thousand", false, "3b1000⏎←w"),
    ("tournament_entry", false, "3⇥+Wolfgang Amadeus Moz⏎+山田山田山田山田山田山田山田山田山田山田⏎+hard⏎+master⏎"),
    ("tournament_lobby", true, "3"),
    ("tournament_match", true, "3⏎"),
    ("tournament_champion", false, "3⇥-⏎eee$"),
    ("scores_empty", false, "4"),
    ("scores_overview", true, "4"),
    ("scores_tictactoe", true, "4⇥"),
    ("scores_knight", true, "4⇥⇥"),
    ("scores_number", true, "4⇥⇥⇥"),
    ("settings", false, "5↓"),
];

fn scenes(settings: &[(Key, &str)]) -> impl Iterator<Item = (&'static str, Rig)> {
    SCENES.iter().map(move |&(name, has_scores, keys)| {
        let scores = if has_scores { fixture() } else { Scores::default() };
        let mut rig = Rig::with(scores, &[settings, &[(Key::Player, "Ann")]].concat());
        rig.keys(keys);
        (name, rig)
    })
}

/// Without colour the whole picture is in the characters, so that is the theme to snapshot.
#[test]
fn every_scene_matches_its_snapshot() {
    for (name, mut rig) in scenes(&[(Key::Theme, "no-colour")]) {
        let pictures = [(80, 24), (40, 16)].map(|(width, height)| rig.resize(width, height).text());
        insta::assert_snapshot!(name, pictures.join(&format!("{}\n", "═".repeat(80))));
    }
}

fn draw_at_sizes(settings: &[(Key, &str)], sizes: &[(u16, u16)]) {
    for (name, mut rig) in scenes(settings) {
        for &(width, height) in sizes {
            let buffer = rig.resize(width, height).buffer();
            if width >= 40 && height >= 16 {
                let footer: String =
                    buffer.content[buffer.index_of(0, height - 1)..].iter().map(|cell| cell.symbol()).collect();
                assert!(footer.contains("? help") || footer.contains("esc c"), "{name} at {width}×{height}: {footer}");
            }
        }
    }
}

/// Each width and each height, beside the other's extremes and the sizes at which layouts change.
#[test]
fn every_scene_draws_at_every_width_and_every_height() {
    let across = (0..=300).flat_map(|width| [0, 16, 22].map(|height| (width, height)));
    let down = (0..=100).flat_map(|height| [1, 40, 76].map(|width| (width, height)));
    let diagonal = (0..=100).step_by(4).map(|height| (3 * height, height));
    draw_at_sizes(&[], &across.chain(down).chain(diagonal).collect::<Vec<_>>());
}

#[test]
#[ignore = "takes minutes"]
fn every_scene_draws_at_every_size() {
    draw_at_sizes(&[], &(0..=300).flat_map(|width| (0..=100).map(move |height| (width, height))).collect::<Vec<_>>());
}

#[test]
fn every_scene_draws_without_colour_and_in_ascii_at_odd_sizes() {
    let sizes: Vec<_> =
        (40..=300).step_by(23).flat_map(|width| [16, 17, 21, 23, 31, 54].map(|height| (width, height))).collect();
    draw_at_sizes(&[(Key::Theme, "no-colour")], &sizes);
    draw_at_sizes(&[(Key::Ascii, "true")], &sizes);
}

#[test]
fn a_small_terminal_names_the_size_it_needs_and_keeps_the_game() {
    let mut rig = Rig::new();
    let before = rig.keys("15~").text();
    rig.resize(39, 24).shows("Needs 40×16").keys("n9").resize(20, 5).shows("Needs 40×16");
    assert_eq!(rig.resize(80, 24).text(), before);
}

#[test]
fn ascii_mode_draws_only_ascii_and_has_a_stand_in_for_every_symbol() {
    for theme in ["default", "no-colour"] {
        let plain = scenes(&[(Key::Theme, theme)]).collect::<Vec<_>>();
        for ((name, mut rig), (_, mut original)) in scenes(&[(Key::Ascii, "true"), (Key::Theme, theme)]).zip(plain) {
            for (width, height) in [(40, 16), (80, 24), (140, 42)] {
                let (text, original) = (rig.resize(width, height).text(), original.resize(width, height).text());
                let unspellable = original
                    .chars()
                    .filter(|&letter| letter == '?' || (letter.is_alphabetic() && !letter.is_ascii()))
                    .count();
                assert!(text.is_ascii() && text.matches('?').count() <= unspellable, "{name}:\n{text}");
            }
        }
    }
}

#[test]
fn each_depth_uses_only_the_colours_that_it_has() {
    type IsAllowed = fn(Color) -> bool;
    let depths: [(&[(Key, &str)], IsAllowed); 3] = [
        (&[(Key::Theme, "no-colour")], |colour| colour == Color::Reset),
        (&[(Key::Theme, "neon"), (Key::Colours, "16")], |colour| !matches!(colour, Color::Rgb(..) | Color::Indexed(_))),
        (&[(Key::Theme, "amber"), (Key::Colours, "256")], |colour| !matches!(colour, Color::Rgb(..))),
    ];
    for (settings, is_allowed) in depths {
        for (name, rig) in scenes(settings) {
            assert!(rig.buffer().content.iter().all(|cell| is_allowed(cell.fg) && is_allowed(cell.bg)), "{name}");
        }
    }
}
