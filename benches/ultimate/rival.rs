//! Whether the rival's dial is true, and whether a rating finds a player's strength.

use arcade::Rng;
use arcade::tictactoe::Mark;
use arcade::ultimate::{Level, Rival};
use skillratings::Outcomes;

use crate::matches::{self, Player, play_game, points};
use crate::rating::{self, Doubt};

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

/// What X scores between two rivals of `rating`, from the empty board.
fn score_of_x(rating: u16, games: u64) -> f64 {
    let total: f64 = (0..games).map(|seed| points(play_game(rival(rating), rival(rating), 0, seed), Mark::X)).sum();
    total / games as f64
}

pub fn newcomers() {
    println!("\nThe edge of X between equal rivals:");
    let mut edges = Vec::new();
    for rating in [400, 600, 1000, 1400, 1800] {
        let score = score_of_x(rating, if rating < 1800 { 2000 } else { 600 });
        let edge = 400.0 * (score / (1.0 - score)).log10();
        let allowed = rating::edge_of_x(rating.into());
        println!("  {rating}: {:.1}%, or {edge:.0} points; the rating allows {allowed:.0}", 100.0 * score);
        edges.push((rating, edge));
    }
    println!("A newcomer's score against rival in the {SETTLING_GAMES} games after the first {SETTLING_GAMES}");
    println!("(goal 35% to 65%), and how far from that rating one ends who always plays X (goal within 50):");
    let players = [
        ("the beginner", Player::Beginner),
        ("medium", Player::Level(Level::Medium)),
        ("Monte Carlo, 1,000 games a move", Player::MonteCarlo(1000)),
        ("hard", Player::Level(Level::Hard)),
    ];
    for (name, player) in players {
        report(name, 25, |rating, mark, seed| match mark {
            Mark::X => points(play_game(player, rival(rating), 0, seed), mark),
            Mark::O => points(play_game(rival(rating), player, 0, seed), mark),
        });
    }
    println!("The same with games that are drawn by lot, by Elo's formula and the edge as measured:");
    for (strength, edge) in edges {
        report(&strength.to_string(), 2000, |rating, mark, seed| {
            let lead = f64::from(strength) - f64::from(rating) + if mark == Mark::X { edge } else { -edge };
            let chance = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
            if f64::from(Rng::new(seed).below(1000)) < 1000.0 * chance { 1.0 } else { 0.0 }
        });
    }
}

/// One newcomer's last rating, and their score once it has settled.
fn career(newcomer: u64, marks: [Mark; 2], play: &impl Fn(u16, Mark, u64) -> f64) -> (f64, f64) {
    let mut rating = rating::FIRST;
    let mut doubt = Doubt::default();
    let mut later_points = 0.0;
    for game in 0..2 * SETTLING_GAMES {
        let mark = marks[game as usize % 2];
        let opponent = Rival::near(rating).rating();
        let points = play(opponent, mark, newcomer * 2 * SETTLING_GAMES + game);
        let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][(2.0 * points) as usize];
        (rating, doubt) = rating::after_game(rating, doubt, opponent, mark, outcome);
        if game >= SETTLING_GAMES {
            later_points += points;
        }
    }
    (rating.into(), 100.0 * later_points / SETTLING_GAMES as f64)
}

/// `play` gives the newcomer's points from a rival's rating, their own mark and a seed.
fn report(name: &str, newcomers: u64, play: impl Fn(u16, Mark, u64) -> f64) {
    let (ratings, scores): (Vec<_>, Vec<_>) =
        (0..newcomers).map(|seed| career(seed, [Mark::X, Mark::O], &play)).unzip();
    let as_x: Vec<_> = (0..newcomers).map(|seed| career(seed, [Mark::X; 2], &play).0).collect();
    let (score, deviation) = matches::mean_and_deviation(&scores);
    let margin = matches::margin(deviation, scores.len());
    let within = scores.iter().filter(|score| (35.0..=65.0).contains(*score)).count();
    let (rating, spread) = matches::mean_and_deviation(&ratings);
    let gain = matches::mean_and_deviation(&as_x).0 - rating;
    println!(
        "  {name}: {score:.1}% ± {margin:.1}; {within} of {newcomers} within the goal; \
        rated {rating:.0}, with a deviation of {spread:.0}; always as X {gain:+.0}"
    );
}
