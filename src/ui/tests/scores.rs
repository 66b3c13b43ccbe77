use jiff::Timestamp;

use super::*;
use crate::scores::Side;
use crate::scores::tests::result;
use crate::settings::Level;

pub const SCENES: &[Scene] = &[
    Scene::new("scores_empty", "4"),
    Scene::new("scores_overview", "4").with_all_kinds(),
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

#[test]
fn only_what_was_played_is_listed_and_one_player_has_no_rank() {
    let mut rig = Rig::with(after_wins(1, Game::Classic, Level::Easy), &[(Key::Player, "Ann")]);
    rig.keys(OPEN_SCORES).shows("beat easy").lacks("Players").lacks("rating").lacks("Titles");
    rig.keys("⇥").shows("easy").lacks("medium").lacks("Ultimate");
    rig.keys("⇥").shows("No scores yet").keys("⇥").shows("No scores yet");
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
    rig.keys("⎋").shows("Recent games, 2 of 2");
    assert!(rig.recorded().is_empty());
}

#[test]
fn enter_reviews_a_past_game_of_tictactoe_after_a_restart() {
    let mut rig = Rig::new();
    let mut rig = rig.keys("1oo").keys(O_WINS).another();
    rig.keys(OPEN_SCORES).keys("⏎").shows("[Classic]").shows("O on 6").keys("⎋").shows("Recent games, 1 of 1");
}

#[test]
fn a_result_of_release_2_has_no_review() {
    let mut rig = Rig::with(version_2_scores(), &[(Key::Player, "Ann")]);
    rig.keys(OPEN_SCORES).keys("⏎").shows("No moves were kept");
}

#[test]
fn every_board_is_written_with_a_times_sign() {
    let mut rig = Rig::with(version_2_scores(), &[(Key::Player, "Ann")]);
    rig.resize(140, 120).keys(OPEN_SCORES).shows("solved 5×5 (practice)").lacks("5x5");
    rig.keys("⇥⇥").shows("6×7 medium").lacks("5x5");
}

#[test]
fn a_reset_asks_first() {
    let mut rig = Rig::with(fixture(), &[]);
    assert!(rig.keys("4x⏎xn⏎x⎋").recorded().is_empty());
    rig.keys("xy⏎").shows("No scores yet").keys("⎋3⇥").shows("Choose who plays");
}
