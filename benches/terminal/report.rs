//! Repeats each measurement, with the builds taking turns, and prints them side by side.

use std::cell::RefCell;
use std::time::Duration;
use std::{env, fs};

use crate::home::ARCADE;
use crate::measures::{Running, millis_to_save, millis_until};

const LAUNCHES: usize = 101;
const PRESSES: usize = 41;
/// For what takes long, or differs from one process to the next.
const PROCESSES: usize = 7;
const GAMES_SAVED: usize = 100;
const WATCH: Duration = Duration::from_secs(3);

const SMALL: (u16, u16) = (80, 24);
const LARGE: (u16, u16) = (200, 60);

/// A screen, the keys that open it, and two keys that move there and back.
struct Scene {
    name: &'static str,
    opening: &'static str,
    moves: [&'static str; 2],
    /// Other builds may have other keys for the screens beyond home.
    is_at_home: bool,
}

const SCENES: [Scene; 11] = [
    Scene { name: "Home", opening: "hhh", moves: ["l", "h"], is_at_home: true },
    Scene { name: "Home, to and from the knight", opening: "", moves: ["l", "h"], is_at_home: true },
    Scene { name: "Tic-tac-toe", opening: "1", moves: ["l", "h"], is_at_home: false },
    Scene { name: "Ultimate", opening: "1\t\t", moves: ["l", "h"], is_at_home: false },
    Scene { name: "Knight: Puzzle", opening: "2", moves: ["l", "h"], is_at_home: false },
    Scene { name: "Knight: Watch, a step", opening: "2\t j", moves: ["l", "h"], is_at_home: false },
    Scene { name: "Knight: Play", opening: "2\t\tm", moves: ["l", "h"], is_at_home: false },
    Scene { name: "Knight: Lab", opening: "2\t\t\t", moves: ["l", "h"], is_at_home: false },
    Scene { name: "Not My Number", opening: "3\t", moves: ["j", "k"], is_at_home: false },
    Scene { name: "Not My Number, with why", opening: "3\tw", moves: ["j", "k"], is_at_home: false },
    Scene { name: "Settings", opening: "5", moves: ["j", "k"], is_at_home: false },
];

pub fn print_all() {
    let mut builds = vec![ARCADE.to_owned()];
    if let Some(baseline) = env::var_os("ARCADE_BASELINE") {
        let path = fs::canonicalize(baseline).expect("ARCADE_BASELINE names a program");
        builds.push(path.display().to_string());
    }
    println!("Each figure is a median, then the range of the middle half of the runs.");
    println!("The columns are this build, and with ARCADE_BASELINE that build and the ratio of the two.");
    print_launch(&builds);
    print_upkeep(&builds, "Idle at home (goal: 0)", "");
    print_upkeep(&builds, "At home, with the knight's card moving", "l");
    for scene in &SCENES {
        print_scene(if scene.is_at_home { &builds } else { &builds[..1] }, scene);
    }
    println!("\nSaving a game, the mean of {GAMES_SAVED}");
    let times = in_turns(&builds, PROCESSES, |build, _| millis_to_save(build, GAMES_SAVED));
    print_row("ms", &times, |&time| time);
}

fn print_launch(builds: &[String]) {
    println!("\nLaunch (goal: a first frame in under 10 ms, and 3× --version)");
    let times = in_turns(builds, LAUNCHES, |build, _| {
        (millis_until(build, "", "q quit"), millis_until(build, "--version", "arcade "))
    });
    print_row("ms to the first frame", &times, |&(frame, _)| frame);
    print_row("ms for --version", &times, |&(_, version)| version);
    print_row("the first over the second", &times, |&(frame, version)| frame / version);
}

fn print_upkeep(builds: &[String], title: &str, opening: &str) {
    println!("\n{title}, at 200×60");
    let runs = in_turns(builds, PROCESSES, |build, _| {
        let mut running = Running::open(build, LARGE, opening);
        (running.upkeep(WATCH), running.memory())
    });
    print_row("wake-ups a second", &runs, |(upkeep, _)| upkeep.wake_ups);
    print_row("bytes a second", &runs, |(upkeep, _)| upkeep.bytes);
    print_row("processor ms a second", &runs, |(upkeep, _)| upkeep.processor_millis);
    print_row("resident MB", &runs, |(_, memory)| memory.resident);
    print_row("of which data", &runs, |(_, memory)| memory.data);
}

fn print_scene(builds: &[String], scene: &Scene) {
    println!("\nA cursor move: {} (goals: under 2 ms, 400 bytes and 8 MB)", scene.name);
    let open_all = |size| -> Vec<_> {
        builds.iter().map(|build| RefCell::new(Running::open(build, size, scene.opening))).collect()
    };
    let press = |running: &RefCell<Running>, round: usize| running.borrow_mut().press(scene.moves[round % 2]);
    let large = open_all(LARGE);
    print_row("ms at 200×60", &in_turns(&large, PRESSES, press), |answer| answer.millis);
    let memory = in_turns(&large, 1, |running, _| running.borrow().memory());
    print_row("resident MB at 200×60", &memory, |memory| memory.resident);
    drop(large);
    print_row("bytes at 80×24", &in_turns(&open_all(SMALL), PRESSES, press), |answer| answer.bytes);
}

/// The results of each subject. Who goes first changes every two rounds, since the first warms the
/// caches and a move alternates with its way back.
fn in_turns<S, T>(subjects: &[S], rounds: usize, measure: impl Fn(&S, usize) -> T) -> Vec<Vec<T>> {
    let mut results: Vec<Vec<T>> = subjects.iter().map(|_| Vec::new()).collect();
    for round in 0..rounds {
        for turn in 0..subjects.len() {
            let index = (round / 2 + turn) % subjects.len();
            results[index].push(measure(&subjects[index], round));
        }
    }
    results
}

fn print_row<T>(label: &str, results: &[Vec<T>], figure: impl Fn(&T) -> f64) {
    print!("  {label:26}");
    let mut medians = Vec::new();
    for runs in results {
        let mut figures: Vec<f64> = runs.iter().map(&figure).collect();
        figures.sort_by(f64::total_cmp);
        let [low, median, high] = [1, 2, 3].map(|quarters| figures[figures.len() * quarters / 4]);
        print!("{median:>9.2} {:20}", format!("({low:.2} to {high:.2})"));
        medians.push(median);
    }
    match medians[..] {
        [ours, baseline] if baseline > 0.0 => println!("{:>6.2}×", ours / baseline),
        _ => println!(),
    }
}
