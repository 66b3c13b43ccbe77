use super::scores::after_wins;
use super::*;
use crate::settings::Level;

pub const SCENES: &[Scene] = &[
    Scene::new("home", "").with_all_kinds(),
    Scene::new("home_first", ""),
    Scene::new("home_player_dialog", "p↓").with_scores(),
];

/// The key of each item, its name, and the tab that it opens.
const ITEMS: [(&str, &str, &str); 10] = [
    ("1", "Classic", "[Classic]"),
    ("m", "Three marks", "[Three marks]"),
    ("u", "Ultimate", "[Ultimate]"),
    ("t", "Tactics", "[Tactics]"),
    ("2", "Watch", "[Watch]"),
    ("b", "Lab", "[Lab]"),
    ("d", "Daily", "[Daily]"),
    ("a", "Ladder", "[Ladder]"),
    ("3", "Duel", "[Duel]"),
    ("o", "Tournament", "[Tournament]"),
];

fn as_ann(scores: Scores) -> Rig {
    Rig::with(scores, &[(Key::Player, "Ann")])
}

#[test]
fn every_item_is_one_key_or_one_click_from_home_and_the_arrows_reach_it() {
    for (width, height, next_item) in [(80, 24, "↓"), (40, 16, "→")] {
        for (place, (key, name, tab)) in ITEMS.into_iter().enumerate() {
            let label = format!("{key} {name}");
            Rig::new().resize(width, height).keys(key).shows(tab).keys("⎋⎋").shows(&format!("[{label}]"));
            Rig::new().resize(width, height).click(&label).shows(tab);
            Rig::new().resize(width, height).keys(&next_item.repeat(place)).keys("⏎").shows(tab);
        }
    }
}

#[test]
fn on_a_fresh_install_2_opens_watch_running_whatever_short_cut_came_before() {
    let mut rig = Rig::new();
    rig.keys("d⎋a⎋2").shows("[Watch]").keys("~~").shows("Square 3 of 64");
    rig.keys("⎋d").another().keys("2").shows("[Watch]");
}

#[test]
fn turning_to_a_tab_changes_no_key_of_home() {
    let mut rig = Rig::new();
    rig.keys("2⇤⎋d⎋3⇥⎋").shows("2 Watch").keys("2").shows("[Watch]");
    rig.keys("⇥").another().keys("2").shows("[Watch]").keys("⎋3").shows("[Duel]");
}

#[test]
fn home_continues_what_was_left_with_the_latest_or_the_chosen_game_first() {
    let mut rig = Rig::new();
    rig.lacks("Continue").keys("c").shows("Press ? for help");
    let round = rig.keys("350⏎~").text();
    let game = rig.keys("⎋15~").text();
    assert_eq!(rig.another().shows("Classic against hard +1 more").keys("c").text(), game);
    assert_eq!(rig.another().keys("→→").click("Not My Number against hard").text(), round);
    rig.keys("⎋u55~").another().shows("Ultimate against rival +2 more").keys("c").shows("[Ultimate]");
}

#[test]
fn after_midnight_home_shows_the_new_days_puzzle_with_no_key_pressed() {
    let mut rig = as_ann(version_2_scores());
    let solved = *rig.scores().profiles[0].knight.puzzles.days.keys().last().unwrap();
    let noon = format!("{solved}T12:00:00Z").parse().unwrap();
    rig.send(Msg::Clock { now: noon, elapsed: Default::default() }).shows("★ streak 5");
    let until_midnight = rig.model.shared.until_midnight().as_secs();
    assert_eq!(until_midnight, 12 * 3600);
    // The scores hold an unfinished go at the next day's.
    rig.wait(until_midnight - 1).shows("★ streak 5").wait(1).lacks("★").shows("begun");
}

#[test]
fn a_goal_opens_the_very_game_that_it_names_and_gives_way_once_it_is_reached() {
    let mut rig = Rig::new();
    rig.shows("Next: Beat medium at Classic").keys("n").shows("[Classic]").shows("Opponent  medium");
    rig.keys("⎋→").shows("Next: Solve today's puzzle").keys("n").shows("[Daily]");
    rig.keys("⎋→").shows("Next: Win a round").keys("n").shows("[Duel]");

    let mut rig = as_ann(after_wins(1, Game::Classic, Level::Medium));
    rig.click("Beat medium at Three marks").shows("[Three marks]").shows("Opponent  medium");
    as_ann(version_2_scores()).keys("←").click("Solve a hard puzzle").shows("[Daily]").shows("7×7 hard");
}

#[test]
fn a_tournament_is_the_goal_of_not_my_number_once_a_round_is_won() {
    let mut rig = Rig::with(Scores::default(), &[(Key::NumberOpponent, "human")]);
    // The second player picks the mine.
    rig.keys("32⏎69⏎$⏎⎋").shows("Next: Win a tournament").keys("n").shows("[Tournament]");
}

#[test]
fn the_cards_of_home_grow_to_fill_a_middling_window() {
    let text = Rig::new().resize(120, 35).text();
    let lower_edge = text.lines().find(|line| line.contains('╰')).unwrap();
    assert_eq!(lower_edge.trim().chars().count(), 120);
}
