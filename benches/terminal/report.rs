//! Repeats each measurement, with the builds taking turns, and prints them side by side.

use std::cell::RefCell;
use std::ops::Range;
use std::time::Duration;
use std::{env, fs};

use crate::home::{ARCADE, Home};
use crate::measures::{Running, millis_until};
use crate::saving::{GAME, Setting, home_for, open_game};

const LAUNCHES: usize = 101;
const PRESSES: usize = 41;
/// For what takes long, or differs from one process to the next.
const PROCESSES: usize = 7;
const WATCH: Duration = Duration::from_secs(3);

const LARGE: (u16, u16) = (200, 60);

/// A screen, the keys that open it, and two keys that move there and back.
struct Scene {
    name: &'static str,
    opening: &'static str,
    moves: [&'static str; 2],
}

const SCENES: [Scene; 8] = [
    Scene { name: "Home", opening: "j", moves: ["l", "h"] },
    Scene { name: "Classic", opening: "1", moves: ["l", "h"] },
    Scene { name: "Ultimate", opening: "1\t\t", moves: ["l", "h"] },
    Scene { name: "Watch", opening: "2 j", moves: ["l", "h"] },
    Scene { name: "Lab", opening: "2\t", moves: ["l", "h"] },
    Scene { name: "Puzzle", opening: "dn", moves: ["l", "h"] },
    Scene { name: "Not My Number", opening: "3", moves: ["j", "k"] },
    Scene { name: "Settings", opening: "5", moves: ["j", "k"] },
];

pub fn print_all() {
    if env::args().any(|argument| argument == "saving") {
        return print_saving();
    }
    let mut builds = vec![ARCADE.to_owned()];
    if let Some(baseline) = env::var_os("ARCADE_BASELINE") {
        let path = fs::canonicalize(baseline).expect("ARCADE_BASELINE names a program");
        builds.push(path.display().to_string());
    }
    println!("Each figure is a median, then the range of the middle half of the runs.");
    println!("The columns are this build, and with ARCADE_BASELINE that build and the ratio of the two.");
    print_launch(&builds);
    print_upkeep(&builds, "Idle at home (goal: 0)", "");
    print_upkeep(&builds, "At home, with the knight's card moving", "jl");
    println!("\nA cursor move at 200×60, in ms");
    for scene in &SCENES {
        // Another build may have other keys for the screens beyond home and Classic.
        print_scene(if ["Home", "Classic"].contains(&scene.name) { &builds } else { &builds[..1] }, scene);
    }
    print_saving();
}

fn print_launch(builds: &[String]) {
    println!("\nLaunch (goal: a first frame in under 10 ms, and 3× --version)");
    let homes: Vec<_> = builds.iter().map(|build| (build, Home::with_fixture())).collect();
    let times = in_turns(&homes, LAUNCHES, |(build, home), _| {
        (millis_until(build, home, "", "q quit"), millis_until(build, home, "--version", "arcade "))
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

fn print_saving() {
    let settings = [Setting::FreshInstall, Setting::SlowDisk, Setting::TenYears, Setting::LargeClass];
    let print = |title: &str, times: Vec<Vec<f64>>| {
        println!("\n{title}, at 80×24, in ms (goal: within twice that of a fresh install)");
        for (setting, times) in settings.iter().zip(times) {
            print_row(&format!("{setting:?}"), &[times], |&time| time);
        }
    };
    let homes = settings.map(home_for);
    print("Launch", in_turns(&homes, LAUNCHES, |home, _| millis_until(ARCADE, home, "", "q quit")));

    let arcades = settings.map(|setting| RefCell::new(open_game(ARCADE, setting)));
    let games = in_turns(&arcades, PRESSES, |running, _| GAME.map(|key| running.borrow_mut().press(key)));
    for running in &arcades {
        running.borrow().check_saving();
    }
    let times_of = |keys: Range<usize>| -> Vec<Vec<f64>> {
        games.iter().map(|games| games.iter().flat_map(|game| game[keys.clone()].to_vec()).collect()).collect()
    };
    print("A move", times_of(0..4));
    print("A result, which waits for the disk", times_of(4..5));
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
