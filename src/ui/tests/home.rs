use ratatui::style::Modifier;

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
            Rig::new().resize(width, height).keys(key).shows(tab).keys("⎋⎋⏎").shows(tab);
            // Today's row names Classic too.
            let label = if name == "Classic" && width == 80 { "1 Classic" } else { name };
            Rig::new().resize(width, height).click(label).shows(tab);
            Rig::new().resize(width, height).keys("↓").keys(&next_item.repeat(place)).keys("⏎").shows(tab);
        }
    }
}

#[test]
fn every_letter_is_marked_in_its_own_name_even_without_colour() {
    let mut rig = Rig::with(Scores::default(), &[(Key::Theme, "no-colour")]);
    for (width, height) in [(80, 24), (40, 16)] {
        let buffer = rig.resize(width, height).buffer();
        let marked = buffer.content.iter().filter(|cell| cell.modifier.contains(Modifier::UNDERLINED));
        let mut letters: Vec<_> = marked.map(|cell| cell.symbol().to_lowercase()).collect();
        letters.sort();
        assert_eq!(letters.concat(), "abddmnortu");
    }
}

#[test]
fn enter_on_a_fresh_install_starts_a_game_that_can_be_won() {
    Rig::new().keys("⏎").shows("[Classic]").shows("Opponent  medium");
}

#[test]
fn a_rated_game_is_against_rival_whoever_was_played_last() {
    let mut rig = Rig::with(Scores::default(), &[(Key::UltimateOpponent, "human")]);
    rig.keys("r").shows("[Ultimate]").shows("Opponent  rival");
    let mut rig = as_ann(after_wins(1, Game::Ultimate, Level::Medium));
    let rating = rig.duels(Game::Ultimate).rating();
    rig.shows(&format!("Rated game {rating}?"));
}

#[test]
fn a_rated_game_is_never_one_of_practice_which_waits_meanwhile() {
    let mut rig = Rig::new();
    rig.keys("r55~i~").shows("ractice");
    rig.another().keys("r").lacks("ractice").lacks("X on 55");
    let rated = rig.keys("⎋r").lacks("ractice").keys("11~").text();
    let kept: Vec<_> = rig.scores().kept_duels.iter().map(|kept| kept.is_practice).collect();
    assert_eq!(kept, [true, false]);
    assert_eq!(rig.keys("⎋r").text(), rated);
    rig.another().keys("r").shows("X on 11").lacks("ractice");
}

#[test]
fn the_tab_named_daily_is_the_puzzle_of_the_config_file() {
    assert_eq!(Key::KnightTab.read("puzzle").unwrap(), Key::KnightTab.read("daily").unwrap());
    assert_eq!(Key::KnightTab.read("daily").unwrap().to_toml().as_str(), Some("puzzle"));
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
    assert_eq!(rig.another().shows("Classic against hard, and 1 more").keys("c").text(), game);
    assert_eq!(rig.another().keys("↓→→").click("Continue Duel").text(), round);
    rig.keys("⎋u55~").another().shows("Ultimate against rival, and 2 more").keys("c").shows("[Ultimate]");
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
    let mut rig = as_ann(after_wins(1, Game::Classic, Level::Medium));
    rig.shows("beat medium at Three marks").keys("n").shows("[Three marks]").shows("Opponent  medium");
}

#[test]
fn the_cards_of_home_grow_to_fill_a_middling_window() {
    let text = Rig::new().resize(120, 35).text();
    let lower_edge = text.lines().find(|line| line.contains('╰')).unwrap();
    assert_eq!(lower_edge.trim().chars().count(), 120);
}

#[test]
fn names_that_are_crowded_in_the_smallest_window_are_parted_by_lines() {
    let mut rig = Rig::new();
    rig.resize(40, 16).shows("Classic│Three marks│Ultimate│Tactics");
    rig.keys("↓→").shows("Classic[Three marks]Ultimate│Tactics");
}
