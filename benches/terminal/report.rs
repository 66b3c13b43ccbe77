//! Repeats each measurement, with the builds taking turns, and prints them side by side.

use std::cell::RefCell;
use std::time::Duration;
use std::{env, fs};

use crate::home::ARCADE;
use crate::measures::{Running, millis_to_save, millis_until};
use crate::saving::{MOVES, Setting, open_game};

const LAUNCHES: usize = 101;
const PRESSES: usize = 41;
/// For what takes long, or differs from one process to the next.
const PROCESSES: usize = 7;
const GAMES_SAVED: usize = 100;
const WATCH: Duration = Duration::from_secs(3);

const LARGE: (u16, u16) = (200, 60);

/// A screen, the keys that open it, and two keys that move there and back.
struct Scene {
    name: &'static str,
    opening: &'static str,
    moves: [&'static str; 2],
}

const SCENES: [Scene; 8] = [
    Scene { name: "Home", opening: "", moves: ["l", "h"] },
    Scene { name: "Classic", opening: "1", moves: ["l", "h"] },
    Scene { name: "Ultimate", opening: "7", moves: ["l", "h"] },
    Scene { name: "Watch", opening: "2 j", moves: ["l", "h"] },
    Scene { name: "Lab", opening: "8", moves: ["l", "h"] },
    Scene { name: "Puzzle", opening: "dn", moves: ["l", "h"] },
    Scene { name: "Not My Number", opening: "3", moves: ["j", "k"] },
    Scene { name: "Settings", opening: "5", moves: ["j", "k"] },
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
    println!("\nA cursor move at 200×60, in ms");
    for scene in &SCENES {
        // Another build may have other keys for the screens beyond home and Classic.
        print_scene(if ["Home", "Classic"].contains(&scene.name) { &builds } else { &builds[..1] }, scene);
    }
    print_moves(&builds);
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
    let arcades: Vec<_> = builds.iter().map(|build| RefCell::new(Running::open(build, LARGE, scene.opening))).collect();
    let times = in_turns(&arcades, PRESSES, |running, round| running.borrow_mut().press(scene.moves[round % 2]));
    print_row(scene.name, &times, |&time| time);
}

fn print_moves(builds: &[String]) {
    println!("\nA move that is saved, at 80×24, in ms (goal: within twice that of a fresh install)");
    let settings = [Setting::FreshInstall, Setting::SlowDisk, Setting::TenYears];
    for build in builds {
        println!("  {build}");
        // Only this build is sure to read the format of the ten years.
        let settings = if build == ARCADE { &settings[..] } else { &settings[..2] };
        let arcades: Vec<_> = settings.iter().map(|&setting| RefCell::new(open_game(build, setting))).collect();
        let times = in_turns(&arcades, 4 * PRESSES, |running, round| running.borrow_mut().press(MOVES[round % 4]));
        for ((setting, running), times) in settings.iter().zip(&arcades).zip(times) {
            running.borrow().check_saving();
            print_row(&format!("{setting:?}"), &[times], |&time| time);
        }
    }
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
