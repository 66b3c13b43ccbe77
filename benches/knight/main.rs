//! Times the knights beside a textbook version, and prints the ratios. Naming some of the parts
//! runs only those: `cargo bench --bench knight -- large puzzles`.

mod boards;
mod command;
mod puzzles;
mod textbook;
mod timing;

use std::hint::black_box;
use std::process::Command;

use arcade::knight::{Board, Knight, Strategy};
use textbook::Textbook;
use timing::{RUNS, fastest_in_turns, nanos_each};

const PARTS: [(&str, fn()); 6] = [
    ("chess", report_chess),
    ("small", boards::report_small),
    ("large", boards::report_large),
    ("perfect", report_perfect),
    ("threads", report_threads),
    ("puzzles", puzzles::report),
];

const THREAD_TOURS: u64 = 2_000_000;

/// Set for a child process, which builds one tour in memory that it has never touched before.
const FRESH_SIDE: &str = "ARCADE_BENCH_SIDE";

fn main() {
    if let Ok(side) = std::env::var(FRESH_SIDE) {
        return build_one_tour(&side);
    }
    let named: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!("The fastest of {RUNS} runs. Things that are compared take turns.");
    for (name, report) in PARTS {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            report();
        }
    }
}

fn report_chess() {
    println!("\n8×8, one thread, ns a tour:");
    compare_on_chess::<false>(Strategy::Random, 5);
    compare_on_chess::<true>(Strategy::Warnsdorff, 7);
}

fn compare_on_chess<const WARNSDORFF: bool>(strategy: Strategy, goal: u32) {
    let mut walker = Textbook::<8>::new();
    let mut time_textbook = || nanos_each(|| repeat(50_000, || walker.tour::<WARNSDORFF>()));
    let mut time_ours = || nanos_each(|| experiment(strategy, 500_000));
    let [textbook, ours] = fastest_in_turns([&mut time_textbook, &mut time_ours]);
    println!("  {strategy:?}: textbook {textbook:.0}, ours {ours:.0}: {:.1}× (goal {goal}×)", textbook / ours);
}

fn report_perfect() {
    println!("\nThe first perfect tour of a fresh process, ns a square visited:");
    let mut large = Textbook::<1000>::new();
    let [textbook, odd, even, huge] = fastest_in_turns([
        &mut || nanos_each(|| large.tour::<true>()),
        &mut || fresh_tour("999").0,
        &mut || fresh_tour("1000").0,
        &mut || fresh_tour("4096").0,
    ]);
    println!("  textbook Warnsdorff on 1000×1000: {textbook:.1}");
    println!("  999×999: {odd:.2}: {:.1}× (goal 10×)", textbook / odd);
    println!("  1000×1000: {even:.2}: {:.1}× (goal 10×)", textbook / even);
    println!("  4096×4096: {huge:.2}: {:.2}× the cost of 1000×1000 (goal at most 2×)", huge / even);
    println!("  4096×4096: peak memory {} (goal under 150 MB)", fresh_tour("4096").1);
}

/// Two threads can be at most twice as fast as one, so a figure above that shows only noise. One
/// thread is therefore measured twice over, to show how much noise there is.
fn report_threads() {
    println!("\n{} million Warnsdorff tours by the arcade command, seconds:", THREAD_TOURS / 1_000_000);
    let [one, threads, one_again, processes] = fastest_in_turns([
        &mut || seconds_for_tours(1, 1),
        &mut || seconds_for_tours(1, 2),
        &mut || seconds_for_tours(1, 1),
        &mut || seconds_for_tours(2, 1),
    ]);
    let noise = one.max(one_again) / one.min(one_again) - 1.0;
    let one = one.min(one_again);
    println!("  one thread {one:.2}; measured twice, it differs by {:.1}%", noise * 100.0);
    println!("  two threads {threads:.2}: {:.2}×", one / threads);
    println!("  two processes, half each {processes:.2}: {:.2}×", one / processes);
    if noise > 0.05 || one / threads.min(processes) > 2.0 {
        println!("  The machine was too unsteady for these figures. Run them again.");
    }
}

fn repeat(times: u64, mut work: impl FnMut() -> u64) -> u64 {
    black_box((0..times).map(|_| work()).sum::<u64>());
    times
}

fn experiment(strategy: Strategy, tours: u64) -> u64 {
    black_box(boards::squares_visited(Board::CHESS, strategy, tours));
    tours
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

fn seconds_for_tours(processes: u64, threads: u64) -> f64 {
    let tours = THREAD_TOURS / processes;
    let options = ["--strategy=warnsdorff".to_owned(), format!("--tours={tours}"), format!("--threads={threads}")];
    command::seconds_to_report(command::ARCADE, processes, &options)
}
