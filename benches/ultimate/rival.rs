//! Whether the rival's dial is true, and whether a rating finds a player's strength.

use arcade::Rng;
use arcade::tictactoe::Mark;
use arcade::ultimate::{Level, Rival};

use crate::matches::{self, Player, play_game, points};
use crate::rating;

const NOTCH: u16 = 200;

/// A newcomer plays so many games to find their rating, and as many again to be judged by.
const SETTLING_GAMES: u64 = 20;

fn rival(rating: u16) -> Player {
    Player::Rival(Rival::near(rating))
}

/// The strongest players take a thousand times as long over a game.
fn games_at(rating: u16) -> u64 {
    match rating {
        ..=1800 => 1000,
        1801..=2000 => 400,
        _ => 100,
    }
}

pub fn ladder() {
    println!("\nEach rival against the one {NOTCH} below (goal 60% to 90% up to 2000; Elo's formula says 76%):");
    for rating in (Level::Easy.rating() + NOTCH..=Level::Master.rating()).step_by(NOTCH.into()) {
        matches::report(&rating.to_string(), rival(rating), rival(rating - NOTCH), games_at(rating));
    }
    let master = Level::Master.rating();
    matches::report("master against 2000", Player::Level(Level::Master), rival(2000), games_at(master));
    println!("\nEach level against the rival of its rating:");
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let title = format!("{level:?}, {}", level.rating());
        matches::report(&title, Player::Level(level), rival(level.rating()), games_at(level.rating()));
    }
}

pub fn newcomers() {
    println!(
        "\nA newcomer's score against rival in the {SETTLING_GAMES} games after the first {SETTLING_GAMES} (goal 35% to 65%):"
    );
    let players = [
        ("the beginner", Player::Beginner),
        ("medium", Player::Level(Level::Medium)),
        ("Monte Carlo, 1,000 games a move", Player::MonteCarlo(1000)),
        ("hard", Player::Level(Level::Hard)),
    ];
    for (name, player) in players {
        report(name, 25, |rating, seed| match seed % 2 {
            0 => points(play_game(player, rival(rating), seed), Mark::X),
            _ => points(play_game(rival(rating), player, seed), Mark::O),
        });
    }
    println!("The same with games that are drawn by lot, by Elo's formula:");
    for strength in (Level::Easy.rating()..=Level::Master.rating()).step_by(NOTCH.into()) {
        report(&strength.to_string(), 2000, |rating, seed| {
            let chance = rating::expected_points(strength.into(), rating.into());
            if f64::from(Rng::new(seed).below(1000)) < 1000.0 * chance { 1.0 } else { 0.0 }
        });
    }
}

/// `play` gives the newcomer's points from a rival's rating and a seed.
fn report(name: &str, newcomers: u64, play: impl Fn(u16, u64) -> f64) {
    let mut scores = Vec::new();
    let mut ratings = Vec::new();
    for newcomer in 0..newcomers {
        let mut curve = Vec::new();
        let mut later_points = 0.0;
        for game in 0..2 * SETTLING_GAMES {
            let opponent = Rival::near(rating::current(&curve)).rating();
            let points = play(opponent, newcomer * 2 * SETTLING_GAMES + game);
            curve.push(rating::after_game(&curve, opponent, points));
            if game >= SETTLING_GAMES {
                later_points += points;
            }
        }
        scores.push(100.0 * later_points / SETTLING_GAMES as f64);
        ratings.push(f64::from(curve[SETTLING_GAMES as usize - 1]));
    }
    let (score, deviation) = matches::mean_and_deviation(&scores);
    let margin = matches::margin(deviation, scores.len());
    let within = scores.iter().filter(|score| (35.0..=65.0).contains(*score)).count();
    let (rating, spread) = matches::mean_and_deviation(&ratings);
    println!(
        "  {name}: {score:.1}% ± {margin:.1}; {within} of {newcomers} within the goal; \
        rated {rating:.0} after {SETTLING_GAMES} games, with a deviation of {spread:.0}"
    );
}
