use arcade::knight::{Board, Knight};

use super::*;
use crate::settings::KnightTab;
use crate::ui::knight::watch::{self, Fault, Printed};
use crate::ui::{Message, Page};

pub const SCENES: &[Scene] = &[
    Scene::new("watch_why", "2~~~~~~~~~w").with_squares(64),
    Scene::new("watch_path", "2v>$").with_squares(64),
    Scene::new("watch_moves", "2vv").with_squares(64),
    Scene::new("watch_pixels", "2ob200⏎$"),
    Scene::new("watch_strip", "2ob3x4096⏎$w←"),
    Scene::new("watch_impossible", "2ob4⏎"),
    Scene::new("lab_longest", "2⇥$"),
    Scene::new("lab_lengths", "2⇥$v↓"),
    Scene::new("lab_stuck", "2⇥$vvv→"),
    Scene::new("lab_running", "2⇥"),
];

const OPEN_WATCH: &str = "2";
const OPEN_LAB: &str = "2⇥";
const NEXT_KNIGHT: &str = "o";

impl Rig {
    /// Opens the dialog of `key`, and types `text` into it.
    pub fn set_option(&mut self, key: char, text: &str) -> &mut Self {
        self.keys(&format!("{key}{text}⏎"))
    }
}

#[test]
fn a_watched_tour_counts_once_and_a_replay_from_the_lab_not_at_all() {
    let mut rig = Rig::new();
    rig.keys("2$").shows("Complete in 63 moves!").keys("←→ $");
    assert_eq!(rig.results().len(), 1);
    rig.keys("⇥$⏎").shows("Random knight, replay").keys("$").shows("Stuck after");
    assert_eq!(rig.results().len(), 1);
}

#[test]
fn the_figure_beside_a_squares_name_is_the_one_on_it() {
    let mut rig = Rig::new();
    rig.keys(OPEN_WATCH).set_option('f', "a1").keys("→");
    let second = if rig.text().contains("Square 2 is b3") { "b3" } else { "c2" };
    let square = Board::CHESS.parse_square(second).unwrap();
    rig.shows(&format!("Square 2 is {second}")).shows("Square 2 of 64").keys("→");
    assert_eq!(super::puzzle::text_on(&rig, square), "2");
    let text = rig.text();
    let listed = text.split(&format!("a1 → {second}")).nth(1).unwrap();
    assert_eq!(listed.split_whitespace().next(), Some("2"));
}

#[test]
fn a_typed_start_and_board_are_used_and_bad_ones_refused() {
    let mut rig = Rig::new();
    rig.keys(OPEN_WATCH).shows("seed 8").set_option('f', "E4").shows("Square 1 is e4");
    rig.set_option('f', "j9").shows("not on the 8×8 board").keys("⎋");
    rig.set_option('b', "5000").shows("1 to 4096 squares a side").keys("⎋");
    rig.set_option('b', "5").set_option('f', "a2").keys(NEXT_KNIGHT).shows("5×5 has 13 dark squares");
    assert!(rig.effects.contains(&Effect::Remember(Key::Board.read("5x5").unwrap())));
}

#[test]
fn escape_cancels_the_lab_and_later_figures_are_dropped() {
    let mut rig = Rig::new();
    let (_, token, job) = rig.keys(OPEN_LAB).jobs.last().unwrap().clone();
    let mut replies = Rig::replies(token, &job);
    rig.send(replies.remove(0)).shows("Running: 33% done.").keys("⎋");
    assert!(rig.effects.iter().any(|effect| matches!(effect, Effect::CancelJob(_))));
    rig.send(replies.remove(0)).shows("Cancelled at 33%.");
}

#[test]
fn the_labs_tours_go_up_and_down_tenfold_within_its_limits() {
    let mut rig = Rig::new();
    rig.keys(OPEN_LAB).keys("+$").shows("1,000 tours by each knight");
    rig.keys("-----$").shows("1 tour by each knight");
    rig.keys("+++++++++⎋").shows("tours 10,000,000 ");
}

#[test]
fn a_replay_from_the_lab_names_its_own_knight() {
    Rig::new().keys(OPEN_LAB).keys("$⏎").shows("Random knight, replay").shows("Knight    random");
}

#[test]
fn space_on_a_tour_that_does_not_exist_leaves_the_arcade_idle() {
    let mut rig = Rig::new();
    rig.keys(OPEN_WATCH).keys(NEXT_KNIGHT).keys("$").set_option('b', "4");
    assert!(rig.keys(" ").shows("No such tour").timers.is_empty());
}

#[test]
fn the_panels_make_room_for_a_fault_that_takes_two_lines() {
    let tour = Knight::closed(Board::CHESS, None).unwrap().tour(0, 0);
    let explanation = format!("{}at last.", "This goes on and on, ".repeat(4));
    let fault = Some(Fault { is_illegal: true, squares: Vec::new(), explanation });
    let mut rig = Rig::new().another_with(|launch| {
        launch.page = Page::Knight(KnightTab::Watch);
        launch.message =
            Some(Message::Watch(watch::Message::Printed(Printed { tour, source: "From a file.".into(), fault })));
    });
    let text = rig.keys("$").shows("at last.").text();
    assert_eq!(text.matches('╭').count(), text.matches('╰').count(), "{text}");
}
