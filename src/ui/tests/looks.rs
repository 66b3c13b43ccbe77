//! How every scene is drawn: at each size, in each theme, and square by square.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::*;
use crate::ui::app::view;
use crate::ui::kit::input::Input;

/// A name, and the keys that lead there from home.
pub struct Scene {
    name: &'static str,
    keys: &'static str,
    scores: fn() -> Scores,
    then: fn(&mut Rig) -> &mut Rig,
    squares: Option<usize>,
}

impl Scene {
    pub const fn new(name: &'static str, keys: &'static str) -> Self {
        Self { name, keys, scores: Scores::default, then: |rig| rig, squares: None }
    }

    /// It starts from the scores of the version 1 fixture.
    pub const fn with_scores(self) -> Self {
        Self { scores: fixture, ..self }
    }

    /// It starts from scores with records and unfinished games of every kind.
    pub const fn with_all_kinds(self) -> Self {
        Self { scores: version_2_scores, ..self }
    }

    pub const fn with(self, scores: fn() -> Scores) -> Self {
        Self { scores, ..self }
    }

    /// What is done after the keys.
    pub const fn then(self, then: fn(&mut Rig) -> &mut Rig) -> Self {
        Self { then, ..self }
    }

    /// At every size, so many squares of a board can be seen and clicked.
    pub const fn with_squares(self, squares: usize) -> Self {
        Self { squares: Some(squares), ..self }
    }

    fn open(&self, settings: &[(Key, &str)]) -> Rig {
        let mut rig = Rig::with((self.scores)(), &[settings, &[(Key::Player, "Ann")]].concat());
        (self.then)(rig.keys(self.keys));
        rig
    }
}

/// `SCENE=duel cargo test looks` takes only those whose names begin so.
fn all() -> impl Iterator<Item = &'static Scene> {
    let wanted = std::env::var("SCENE").unwrap_or_default();
    let lists = [
        app::SCENES,
        home::SCENES,
        scores::SCENES,
        tictactoe::SCENES,
        three_marks::SCENES,
        ultimate::SCENES,
        tactics::SCENES,
        knight::SCENES,
        puzzle::SCENES,
        ladder::SCENES,
        not_my_number::SCENES,
        tournament::SCENES,
    ];
    lists.into_iter().flatten().filter(move |scene| scene.name.starts_with(&wanted))
}

fn scenes(settings: &[(Key, &str)]) -> impl Iterator<Item = (&'static str, Rig)> {
    all().map(move |scene| (scene.name, scene.open(settings)))
}

/// Without colour the whole picture is in the characters, so that is the theme to snapshot.
#[test]
fn every_scene_matches_its_snapshot() {
    for (name, mut rig) in scenes(&[(Key::Theme, "no-colour")]) {
        let pictures = [(80, 24), (40, 16)].map(|(width, height)| rig.resize(width, height).text());
        insta::assert_snapshot!(name, pictures.join(&format!("{}\n", "═".repeat(80))));
    }
}

#[test]
fn help_shows_the_whole_label_of_every_key() {
    for (name, mut rig) in scenes(&[]) {
        let bindings = rig.model.own_keys();
        let help = rig.resize(80, 60).press('?').text();
        for binding in bindings.iter().filter(|_| help.contains(" Help ")) {
            assert!(help.contains(&format!(" {}", binding.label)), "{name} cuts {:?}:\n{help}", binding.label);
        }
    }
}

/// The characters, then a letter for each cell's style, then what each letter stands for.
fn with_styles(rig: &Rig) -> String {
    let buffer = rig.buffer();
    let mut letters = BTreeMap::new();
    let mut picture = rig.text();
    let mut legend = String::new();
    for row in buffer.area.rows() {
        for cell in row.positions().map(|at| &buffer[at]) {
            let style = format!("{} on {} {:?}", cell.fg, cell.bg, cell.modifier);
            let fresh = ('!'..='~').chain('À'..).nth(letters.len()).unwrap();
            let letter = *letters.entry(style.clone()).or_insert(fresh);
            if letter == fresh {
                writeln!(legend, "{letter} {style}").unwrap();
            }
            picture.push(letter);
        }
        picture.push('\n');
    }
    picture + &legend
}

/// The first scene of each screen.
#[test]
fn the_default_colours_match_their_snapshots() {
    let mut screens = BTreeSet::new();
    for scene in all().filter(|scene| screens.insert(scene.name.split('_').next())) {
        insta::assert_snapshot!(format!("coloured_{}", scene.name), with_styles(&scene.open(&[])));
    }
}

/// Whether a square's number is parted from those beside it. Text needs a space on its left, and
/// large figures need bare paper on both sides. The knight's picture is no number.
fn has_room(buffer: &Buffer, square: Rect, knight: (Color, Color)) -> bool {
    let middle = square.y + (square.height - 1) / 2;
    let (left, right) = (&buffer[(square.x, middle)], &buffer[(square.right() - 1, middle)]);
    let is_knight = [left.bg, left.fg].iter().any(|&colour| colour == knight.0 || colour == knight.1);
    let is_block = |symbol: &str| ["▀", "▄", "█"].contains(&symbol);
    let is_bare = left.bg == right.bg && !is_block(left.symbol()) && !is_block(right.symbol());
    !left.symbol().starts_with(|first: char| first.is_ascii_digit()) && (is_bare || is_knight)
}

fn draw_at_sizes(settings: &[(Key, &str)], sizes: &[(u16, u16)]) {
    for scene in all() {
        let mut rig = scene.open(settings);
        for &(width, height) in sizes {
            let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
            let survey = view::draw(&rig.resize(width, height).model, &mut buffer);
            if width < 40 || height < 16 {
                continue;
            }
            let place = format!("{} at {width}×{height}", scene.name);
            let footer: String =
                buffer.content[buffer.index_of(0, height - 1)..].iter().map(|cell| cell.symbol()).collect();
            assert!(footer.contains("? help") || footer.contains("esc c"), "{place}: {footer}");

            let Some(squares) = scene.squares else { continue };
            let is_drawn = |at| buffer[at].symbol() != " " || buffer[at].bg != Color::Reset;
            let mut found = BTreeSet::new();
            for (area, input) in survey.hotspots() {
                if let Some(Input::Square(row, col)) = *input
                    && area
                        .intersection(buffer.area)
                        .positions()
                        .any(|at| is_drawn(at) && survey.input_at(at) == *input)
                {
                    found.insert((row, col));
                }
            }
            assert_eq!(found.len(), squares, "{place}:\n{}", rig.text());
            if scene.name.starts_with("puzzle") || scene.name.starts_with("ladder") {
                let mut squares =
                    survey.hotspots().iter().filter(|(_, input)| matches!(input, Some(Input::Square(..))));
                let knight = rig.model.shared.theme.knight;
                assert!(squares.all(|&(area, _)| has_room(&buffer, area, knight)), "{place}:\n{}", rig.text());
            }
        }
    }
}

#[test]
fn every_scene_draws_at_the_sizes_where_layouts_change() {
    let too_small = [(0, 0), (39, 16), (40, 15)];
    let without_panels = [(40, 16), (40, 35), (77, 22), (78, 21), (120, 16)];
    let with_panels = [(78, 22), (80, 24), (109, 35), (110, 22), (120, 35), (200, 60)];
    draw_at_sizes(&[], &[&too_small[..], &without_panels, &with_panels].concat());
}

/// Each width and each height, beside the other's extremes and the sizes at which layouts change.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_scene_draws_at_every_width_and_every_height() {
    let across = (0..=300).flat_map(|width| [0, 16, 22].map(|height| (width, height)));
    let down = (0..=100).flat_map(|height| [1, 40, 77, 78].map(|width| (width, height)));
    let diagonal = (0..=100).step_by(4).map(|height| (3 * height, height));
    draw_at_sizes(&[], &across.chain(down).chain(diagonal).collect::<Vec<_>>());
}

#[test]
#[ignore = "takes minutes"]
fn every_scene_draws_at_every_size() {
    draw_at_sizes(&[], &(0..=300).flat_map(|width| (0..=100).map(move |height| (width, height))).collect::<Vec<_>>());
}

#[test]
fn every_scene_draws_without_colour_and_in_ascii() {
    draw_plainly(&[(40, 16), (63, 17), (86, 23), (109, 31)]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_scene_draws_without_colour_and_in_ascii_at_odd_sizes() {
    let sizes: Vec<_> =
        (40..=300).step_by(23).flat_map(|width| [16, 17, 21, 23, 31, 54].map(|height| (width, height))).collect();
    draw_plainly(&sizes);
}

fn draw_plainly(sizes: &[(u16, u16)]) {
    draw_at_sizes(&[(Key::Theme, "no-colour")], sizes);
    draw_at_sizes(&[(Key::Ascii, "true")], sizes);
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
fn the_light_theme_writes_in_white_on_its_dark_colours() {
    let mut letters = 0;
    for (name, rig) in scenes(&[(Key::Theme, "light")]) {
        let theme = &rig.model.shared.theme;
        let dark = [theme.good, theme.bad, theme.marks[0], theme.marks[1]];
        for cell in rig.buffer().content.iter().filter(|cell| dark.contains(&cell.bg)) {
            if cell.symbol().chars().all(char::is_alphanumeric) {
                assert_eq!(cell.fg, Color::Rgb(255, 255, 255), "{name}");
                letters += 1;
            }
        }
    }
    assert!(letters > 0);
}

/// In Solarized Dark, bright black is the background.
#[test]
fn in_sixteen_colours_no_line_or_letter_is_bright_black() {
    for (name, rig) in scenes(&[(Key::Colours, "16")]) {
        for cell in rig.buffer().content.iter().filter(|cell| cell.fg == Color::DarkGray) {
            assert!([" ", "▀", "▄", "·"].contains(&cell.symbol()), "{name}: {}", cell.symbol());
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
