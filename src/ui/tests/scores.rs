use arcade::Seat;
use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::scores::Side;
use crate::scores::tests::result;
use crate::settings::Level;

pub const SCENES: &[Scene] = &[
    Scene::new("scores_empty", "4"),
    Scene::new("scores_overview", "4").with_all_kinds(),
    Scene::new("scores_year", "4").with(after_a_year),
    Scene::new("scores_tictactoe", "4⇥").with_all_kinds(),
    Scene::new("scores_knight", "4⇥⇥").with_all_kinds(),
    Scene::new("scores_number", "4⇥⇥⇥").with_all_kinds(),
    Scene::new("scores_reset", "4x").with_scores(),
];

const OPEN_SCORES: &str = "⎋4";
const X_WINS: &str = "14253";
const O_WINS: &str = "142596";

/// Ann has played so many games against `level`, and won them all.
pub fn after_wins(games: usize, game: Game, level: Level) -> Scores {
    let mut scores = Scores::default();
    for _ in 0..games {
        let mut won = result("Ann", "Bo");
        won.played.game = game;
        won.played.sides[1] = Side::Computer(level);
        scores.apply(&Change::Duel(won), Timestamp::UNIX_EPOCH).unwrap();
    }
    scores
}

/// Ann played up to four rated games a day for 360 days, until the rig's today, and won five in nine.
fn after_a_year() -> Scores {
    let mut scores = Scores::default();
    let today: Timestamp = "2027-01-04T09:00:00Z".parse().unwrap();
    for day in (0..360).rev() {
        for game in 0..(day + 1) % 5 {
            let mut played = result("Ann", "Bo");
            played.played.game = Game::Ultimate;
            played.played.sides[1] = Side::Rival(1200 - day as u16);
            played.winner = Some(if (day + game) % 9 < 5 { Seat::One } else { Seat::Two });
            scores.apply(&Change::Duel(played), today - SignedDuration::from_hours(24 * day)).unwrap();
        }
    }
    scores
}

#[test]
fn the_calendar_has_every_day_played_and_follows_the_list_into_the_past() {
    let mut rig = Rig::with(after_a_year(), &[(Key::Player, "Ann"), (Key::Theme, "no-colour")]);
    rig.keys(OPEN_SCORES).shows("Ann played on 288 days").shows("Nov").lacks("Mar");
    rig.keys(">").shows("Games, 720 of 720").shows("Mar").keys("<").shows("Games, 1 of 720").lacks("Mar");

    let text = rig.resize(120, 35).text();
    let weekdays: String = text.lines().skip(3).take(7).collect();
    let days_with = |shade| weekdays.matches(shade).count();
    assert_eq!([days_with('░'), days_with('▒'), days_with('▓')], [72, 144, 72]);
}

#[test]
fn on_an_unknown_background_a_day_without_play_is_no_dark_square() {
    let mut rig = Rig::with(after_wins(1, Game::Classic, Level::Easy), &[(Key::Player, "Ann")]);
    rig.keys(OPEN_SCORES).model.shared.theme.knows_background = false;
    let dark = rig.model.shared.theme.squares[0];
    for (width, height) in [(40, 16), (80, 24), (120, 35), (200, 60)] {
        let buffer = rig.resize(width, height).buffer();
        assert!(buffer.content.iter().all(|cell| cell.fg != dark && cell.bg != dark), "{}", rig.text());
    }
}

#[test]
fn the_curve_has_a_point_for_its_start_and_each_game_and_a_figure_at_both_ends() {
    let settings = [(Key::Player, "Ann"), (Key::Theme, "no-colour")];
    let mut rig = Rig::with(after_wins(7, Game::Ultimate, Level::Medium), &settings);
    assert_eq!(rig.keys(OPEN_SCORES).text().matches('•').count(), 1 + 7);
    let highest = rig.duels(Game::Ultimate).rating() / 100 * 100 + 100;
    rig.shows("   500 ").shows(&format!("  {highest} "));
}

#[test]
fn the_overview_reaches_every_edge_of_any_window_after_one_game() {
    let mut rig = Rig::with(after_wins(1, Game::Classic, Level::Easy), &[(Key::Player, "Ann")]);
    for (width, height, status_rows) in [(40, 16, 2), (60, 40, 2), (80, 24, 1), (120, 35, 1), (200, 60, 1)] {
        let text = rig.keys(OPEN_SCORES).resize(width, height).shows("Ann played on 1 day").text();
        for line in text.lines().skip(1).take(usize::from(height) - 2 - status_rows) {
            assert_eq!(line.chars().count(), usize::from(width) - 1, "{text}");
        }
    }
}

#[test]
fn with_no_history_enter_starts_a_game_that_can_be_won_and_its_result_is_then_listed() {
    let mut rig = Rig::new();
    rig.keys(OPEN_SCORES).shows("No scores yet").keys("⏎").shows("Opponent  medium");
    rig.keys("ooo").keys(X_WINS).keys(OPEN_SCORES).shows("Games, 1 of 1").shows("played on 1 day");
}

#[test]
fn only_what_was_played_is_listed_and_one_player_has_no_rank() {
    let mut rig = Rig::with(after_wins(1, Game::Classic, Level::Easy), &[(Key::Player, "Ann")]);
    rig.keys(OPEN_SCORES).shows("beat easy").lacks("Players").shows("No rated game yet");
    rig.keys("⇥").shows("easy").lacks("medium").lacks("Ultimate");
    rig.keys("⇥").shows("No scores yet in Knight").lacks("first game").keys("⇥").shows("No scores yet in Not My");
}

#[test]
fn each_of_two_people_sees_the_games_from_their_own_side() {
    let mut rig = Rig::new();
    rig.keys("1oo").keys(&[X_WINS, X_WINS, X_WINS, O_WINS].join("n"));
    rig.keys(OPEN_SCORES).shows("Players").shows("1 of 4").shows("lost to Player 2").keys("⇥").shows("0/3");
    rig.keys("⇤→").shows("Scores of Player 2").shows("beat Player 1");
}

#[test]
fn all_games_are_listed_under_the_curve_of_the_rating() {
    let mut rig = Rig::with(after_wins(55, Game::Ultimate, Level::Medium), &[(Key::Player, "Ann")]);
    let rating = rig.duels(Game::Ultimate).rating();
    rig.keys(OPEN_SCORES).shows(&format!("Ultimate rating: {rating}")).shows("1 of 55");
    rig.keys("⇟⇟⇟⇟⇟⇟").shows("55 of 55");
}

#[test]
fn enter_reviews_a_past_round_after_a_restart_and_escape_leads_back_to_it() {
    let mut rig = Rig::with(Scores::default(), &[(Key::NumberOpponent, "human")]);
    rig.keys("32⏎69⏎$⏎");
    while !rig.text().contains("The mine was") {
        rig.keys("⏎");
    }
    let mut rig = rig.another();
    rig.keys(OPEN_SCORES).keys("↓⏎").shows("Skill and luck").shows(" 2 Player 1").shows("69 Player 2");
    rig.keys("⎋").shows("Games, 2 of 2");
    assert!(rig.recorded().is_empty());
}

#[test]
fn enter_reviews_a_past_game_of_tictactoe_after_a_restart() {
    let mut rig = Rig::new();
    let mut rig = rig.keys("1oo").keys(O_WINS).another();
    rig.keys(OPEN_SCORES).keys("⏎").shows("[Classic]").shows("O on 6").keys("⎋").shows("Games, 1 of 1");
}

#[test]
fn a_result_of_release_2_has_no_review() {
    let mut rig = Rig::with(version_2_scores(), &[(Key::Player, "Ann")]);
    rig.keys(OPEN_SCORES).keys("⏎").shows("No moves were kept");
}

#[test]
fn every_board_is_written_with_a_times_sign() {
    let mut rig = Rig::with(version_2_scores(), &[(Key::Player, "Ann")]);
    rig.resize(140, 120).keys(OPEN_SCORES).shows("solved 5×5*").shows("* practice").lacks("5x5");
    rig.keys("⇥⇥").shows("6×7 medium").lacks("5x5");
}

#[test]
fn a_tab_with_room_to_spare_lists_the_games_of_its_own_kind() {
    let mut rig = Rig::with(version_2_scores(), &[(Key::Player, "Ann")]);
    rig.resize(200, 60).keys(OPEN_SCORES).shows("lost to hard").keys("⇥⇥").shows("solved 5×5").lacks("lost to");
    rig.keys("⇥").shows("Games, 1 of").lacks("solved").keys("↓").shows("Games, 2 of");
}

#[test]
fn a_game_with_only_practice_says_so_and_its_line_is_whole() {
    let (mut scores, mut won) = (Scores::default(), result("Ann", "Bo"));
    won.played.game = Game::NotMyNumber;
    won.played.sides[1] = Side::Computer(Level::Medium);
    won.played.is_practice = true;
    scores.apply(&Change::Duel(won), Timestamp::UNIX_EPOCH).unwrap();
    let mut rig = Rig::with(scores, &[(Key::Player, "Ann")]);
    rig.keys(OPEN_SCORES).shows("only practice").shows("beat medium*").shows("* practice");
    rig.keys("⇥⇥⇥?").shows("Best picks").lacks("streak").keys("⎋⇤⇤?").shows("streak").shows("accuracy");
}

#[test]
fn a_reset_asks_first() {
    let mut rig = Rig::with(fixture(), &[]);
    assert!(rig.keys("4x⏎xn⏎x⎋").recorded().is_empty());
    rig.lacks("reset").keys("?").shows("reset").keys("⎋");
    rig.keys("xy⏎").shows("No scores yet").keys("⎋3⇥").shows("Choose who plays");
}
