//! Times the knights beside a textbook version, and prints the ratios.

mod textbook;

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Instant;

use arcade::knight::{Board, Experiment, Knight, Strategy};
use textbook::Textbook;

const RUNS: usize = 7;

/// Set for a child process, which builds one tour in memory that it has never touched before.
const FRESH_SIDE: &str = "ARCADE_BENCH_SIDE";

fn main() {
    if let Ok(side) = std::env::var(FRESH_SIDE) {
        return build_one_tour(&side);
    }
    println!("Medians of {RUNS} runs.\n\n8×8, one thread, ns a tour:");
    let mut small = Textbook::<8>::new();
    let random = median(|| nanos_each(|| repeat(200_000, || small.tour::<false>())));
    let warnsdorff = median(|| nanos_each(|| repeat(50_000, || small.tour::<true>())));
    for (strategy, textbook, goal) in [(Strategy::Random, random, 5), (Strategy::Warnsdorff, warnsdorff, 7)] {
        let ours = median(|| nanos_each(|| experiment(strategy, 1_000_000)));
        println!("  {strategy:?}: textbook {textbook:.0}, ours {ours:.0}: {:.1}× (goal {goal}×)", textbook / ours);
    }

    println!("\nThe first perfect tour of a fresh process, ns a square visited:");
    let mut large = Textbook::<1000>::new();
    let textbook = median(|| nanos_each(|| large.tour::<true>()));
    println!("  textbook Warnsdorff on 1000×1000: {textbook:.1}");
    let [odd, even, huge] = ["999", "1000", "4096"].map(|side| median(|| fresh_tour(side).0));
    println!("  999×999: {odd:.2}: {:.1}× (goal 10×)", textbook / odd);
    println!("  1000×1000: {even:.2}: {:.1}× (goal 10×)", textbook / even);
    println!("  4096×4096: {huge:.2}: {:.2}× the cost of 1000×1000 (goal at most 2×)", huge / even);
    println!("  4096×4096: peak memory {} (goal under 150 MB)", fresh_tour("4096").1);

    println!("\n10 million Warnsdorff tours by the arcade command, seconds:");
    let [one, threads, processes] =
        [(1, 1), (1, 2), (2, 1)].map(|(processes, threads)| median(|| seconds_to_report(processes, threads)));
    println!("  one thread {one:.2}");
    println!("  two threads {threads:.2}: {:.2}×", one / threads);
    println!("  two processes, half each {processes:.2}: {:.2}×", one / processes);
}

fn median(mut measure: impl FnMut() -> f64) -> f64 {
    let mut runs: Vec<f64> = (0..RUNS).map(|_| measure()).collect();
    runs.sort_by(f64::total_cmp);
    runs[RUNS / 2]
}

/// Times `work`, which returns how many things it did.
fn nanos_each(work: impl FnOnce() -> u64) -> f64 {
    let began = Instant::now();
    let count = work();
    began.elapsed().as_nanos() as f64 / count as f64
}

fn repeat(times: u64, mut work: impl FnMut() -> u64) -> u64 {
    black_box((0..times).map(|_| work()).sum::<u64>());
    times
}

fn experiment(strategy: Strategy, tours: u64) -> u64 {
    let knight = Knight::new(Board::CHESS, strategy, None).expect("any knight can walk 8×8");
    let mut experiment = Experiment::new(knight, 1, tours);
    while black_box(experiment.advance()).is_some() {}
    experiment.tours()
}

fn build_one_tour(side: &str) {
    let board: Board = side.parse().expect("a side");
    let cost = nanos_each(|| {
        let knight = Knight::new(board, Strategy::Perfect, None).expect("the board has a tour");
        black_box(knight.tour(1, 0)).squares().len() as u64
    });
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("{cost} {}", peak.unwrap_or("not measured on this system").trim());
}

/// The cost a square and the peak memory of a child that builds one tour.
fn fresh_tour(side: &str) -> (f64, String) {
    let child = Command::new(std::env::current_exe().expect("own path")).env(FRESH_SIDE, side).output();
    let output = String::from_utf8(child.expect("the child runs").stdout).expect("text");
    let (cost, peak) = output.trim().split_once(' ').expect("two figures");
    (cost.parse().expect("a number"), peak.to_owned())
}

fn seconds_to_report(processes: u64, threads: u64) -> f64 {
    let home = tempfile::tempdir().expect("a scratch folder");
    let config = home.path().join("config.toml");
    std::fs::write(&config, "").expect("an empty config");
    let spawn = |_| {
        Command::new(env!("CARGO_BIN_EXE_arcade"))
            .args(["knight", "--summary", "--strategy", "warnsdorff", "--config"])
            .arg(&config)
            .args([format!("--tours={}", 10_000_000 / processes), format!("--threads={threads}")])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .expect("arcade starts")
    };
    let began = Instant::now();
    for mut child in (0..processes).map(spawn).collect::<Vec<_>>() {
        assert!(child.wait().expect("arcade ends").success());
    }
    began.elapsed().as_secs_f64()
}
