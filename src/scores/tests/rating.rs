//! Simulated players, whose games are drawn by lot.

use arcade::Rng;
use arcade::tictactoe::Mark;
use arcade::ultimate::Rival;
use skillratings::Outcomes;

use crate::scores::rating::{Doubt, FIRST, after_game};

const PLAYERS: u64 = 300;

/// Ratings, and what X scores between two rivals of each.
const X_SCORES: [(f64, f64); 4] = [(600.0, 0.551), (1000.0, 0.592), (1400.0, 0.698), (1800.0, 0.77)];

/// The mean rating after 40 games against rival, and the mean score in the last 20 of them.
fn simulate(strength: f64, x_score: f64, marks: [Mark; 2]) -> (f64, f64) {
    let edge = 400.0 * (x_score / (1.0 - x_score)).log10();
    let (mut ratings, mut wins) = (0.0, 0.0);
    for seed in 0..PLAYERS {
        let (mut rng, mut rating, mut doubt) = (Rng::new(seed), FIRST, Doubt::default());
        for game in 0..40 {
            let (mark, rival) = (marks[game % 2], Rival::near(rating).rating());
            let lead = strength - f64::from(rival) + if mark == Mark::X { edge } else { -edge };
            let has_won = f64::from(rng.below(1000)) < 1000.0 / (1.0 + 10_f64.powf(-lead / 400.0));
            (rating, doubt) =
                after_game(rating, doubt, rival, mark, if has_won { Outcomes::WIN } else { Outcomes::LOSS });
            wins += f64::from(has_won && game >= 20);
        }
        assert!(doubt.is_settled());
        ratings += f64::from(rating);
    }
    (ratings / PLAYERS as f64, wins / 20.0 / PLAYERS as f64)
}

#[test]
fn a_rating_finds_a_players_strength_whichever_side_they_take() {
    for (strength, x_score) in X_SCORES {
        let (rating, score) = simulate(strength, x_score, [Mark::X, Mark::O]);
        let (as_x, _) = simulate(strength, x_score, [Mark::X; 2]);
        assert!((0.35..=0.65).contains(&score), "{strength} scores {score}");
        assert!((rating - strength).abs() < 50.0 && (as_x - rating).abs() < 50.0, "{strength}: {rating}, as X {as_x}");
    }
}

#[test]
fn a_settled_rating_from_an_older_version_stays_settled() {
    let (rating, doubt) = after_game(1200, Doubt::after_even_games(200), 1200, Mark::X, Outcomes::LOSS);
    assert!((1200 - 32..1200).contains(&rating) && doubt.is_settled(), "{rating}");
    assert!(!Doubt::after_even_games(3).is_settled());
}
