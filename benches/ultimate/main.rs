//! Measures the speed, memory and strength of Ultimate's computer players.
//!
//! With `-- speed`, `-- levels`, `-- ladder`, `-- variety` or `-- newcomers` it runs only that part.

mod matches;
mod monte_carlo;
#[allow(dead_code, reason = "the arcade uses the rest")]
#[path = "../../src/scores/rating.rs"]
mod rating;
mod rival;

use std::collections::HashSet;
use std::time::Instant;

use arcade::Rng;
use arcade::ultimate::{Board, Level, Rival, Search, Tactic};

use matches::Player;

const TIMED_GAMES: u64 = 10;
const TIMED_TACTICS: u64 = 300;

/// Enough nodes to fill the tree many times over.
const LONG_SEARCH: u64 = 20_000_000;

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let parts: [(&str, fn()); 5] = [
        ("speed", speed),
        ("levels", levels),
        ("ladder", rival::ladder),
        ("variety", variety),
        ("newcomers", rival::newcomers),
    ];
    for (name, run) in parts {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            run();
        }
    }
}

fn speed() {
    time_master();
    search_long();
    time_tactics();
}

fn levels() {
    println!("\nScores, with a draw as half a win and a 95% margin:");
    let [easy, medium, hard, master] = [Level::Easy, Level::Medium, Level::Hard, Level::Master].map(Player::Level);
    matches::report("a beginner against easy", Player::Beginner, easy, 1000);
    matches::report("medium against easy (goal 80%)", medium, easy, 1000);
    matches::report("hard against medium (goal 80%)", hard, medium, 1000);
    matches::report("master against hard (goal 80%)", master, hard, 100);
    matches::report("master against Monte Carlo, 20 ms a move each", Player::TimedMaster, Player::TimedMonteCarlo, 100);
}

/// Games that differ within their first moves differ, so this is a lower bound.
fn variety() {
    const MOVES: usize = 16;
    println!("\nOf 100 games between two rivals of one rating, those that differ within {MOVES} moves (goal 95):");
    for rating in (400..=2300).step_by(100) {
        let mut openings = HashSet::new();
        for seed in 0..100 {
            let (mut board, mut rng, mut moves) = (Board::new(), Rng::new(seed), Vec::new());
            while moves.len() < MOVES {
                let (chosen, _) = Rival::near(rating).choose(board, &mut rng).expect("no game is so short");
                board = board.play(chosen).expect("a legal move");
                moves.push(chosen);
            }
            openings.insert(moves);
        }
        println!("  {rating}: {}", openings.len());
    }
}

fn time_master() {
    let mut seconds = Vec::new();
    let mut nodes = 0;
    for seed in 0..TIMED_GAMES {
        let mut rng = Rng::new(seed);
        let mut board = Board::new();
        while board.outcome().is_none() {
            let began = Instant::now();
            let mut search = Search::new(board);
            while search.advance(Level::Master.nodes()) {}
            let (chosen, _) = Level::Master.pick(&search, &mut rng).expect("the game goes on");
            seconds.push(began.elapsed().as_secs_f64());
            nodes += search.nodes();
            board = board.play(chosen).expect("a legal move");
        }
    }
    seconds.sort_by(f64::total_cmp);
    let total: f64 = seconds.iter().sum();
    let median = seconds[seconds.len() / 2];
    let slowest = seconds[seconds.len() - 1];
    println!("Master, over the {} moves of {TIMED_GAMES} games against itself:", seconds.len());
    println!("  {:.1} million nodes a second", nodes as f64 / 1e6 / total);
    println!("  median {median:.3} s, slowest {slowest:.3} s (goal 0.5 s)");
    println!("  peak memory: {} (goal under 64 MB)", peak_memory());
}

fn search_long() {
    let mut search = Search::new(Board::new());
    while search.advance(LONG_SEARCH) {}
    println!("  peak memory after a search of {LONG_SEARCH} nodes: {} (goal under 64 MB)", peak_memory());
}

fn time_tactics() {
    println!("Finding a tactic, {TIMED_TACTICS} of each length (goal 0.5 s):");
    for win_in in [3, 5, 7] {
        let mut seconds = Vec::new();
        for index in 0..TIMED_TACTICS {
            let began = Instant::now();
            std::hint::black_box(Tactic::new(1, index, win_in));
            seconds.push(began.elapsed().as_secs_f64());
        }
        seconds.sort_by(f64::total_cmp);
        println!(
            "  win in {win_in}: median {:.3} s, slowest {:.3} s",
            seconds[seconds.len() / 2],
            seconds[seconds.len() - 1]
        );
    }
}

fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.unwrap_or("not measured on this system").trim().to_owned()
}
