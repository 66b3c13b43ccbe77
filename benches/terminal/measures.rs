use std::time::{Duration, Instant};

use crate::home::{Home, TWO_PEOPLE, X_WINS};
use crate::pty::Pty;

const RUNS: usize = 41;

/// A frame has arrived whole once nothing follows it for this long.
const QUIET: Duration = Duration::from_millis(25);

/// A screen, the keys that open it, and two keys that move there and back.
const MOVES: [(&str, &str, [&str; 2]); 8] = [
    ("home", "hhh", ["l", "h"]),
    ("tic-tac-toe", "1", ["l", "h"]),
    ("knight: Watch, a step", "2 j", ["l", "h"]),
    ("knight: Play", "2\tm", ["l", "h"]),
    ("knight: Lab", "2\t\t", ["l", "h"]),
    ("Not My Number", "3\t", ["j", "k"]),
    ("Not My Number, with why", "3\tw", ["j", "k"]),
    ("settings", "5", ["j", "k"]),
];

pub fn print_all() {
    println!("Medians of {RUNS} runs, with the scores of the test fixture.\n");
    let version = median(|| millis_until("--version", "arcade "));
    let frame = median(|| millis_until("", "q quit"));
    println!(
        "First frame: {frame:.1} ms (goal under 10), {:.1}× the {version:.1} ms of --version (goal 3×)",
        frame / version
    );

    println!("\n{:26}{:>14}{:>17}{:>15}", "A cursor move on", "ms at 200×60", "bytes at 80×24", "MB at 200×60");
    println!("{:26}{:>14}{:>17}{:>15}", "(goal: under)", 2, 400, 8);
    for (screen, opening, keys) in MOVES {
        let ([millis, _, memory], [_, bytes, _]) =
            (cursor_move(200, 60, opening, keys), cursor_move(80, 24, opening, keys));
        println!("{screen:26}{millis:>14.2}{bytes:>17}{memory:>15.1}");
    }

    let (wakes, bytes) = idle(Duration::from_secs(5));
    println!("\nIdle at home for 5 s: {wakes} wake-ups, {bytes} bytes");
    println!("Saving a game: {:.1} ms (the mean of 500)", millis_to_save(500));
}

fn median(mut measure: impl FnMut() -> f64) -> f64 {
    let mut runs: Vec<f64> = (0..RUNS).map(|_| measure()).collect();
    runs.sort_by(f64::total_cmp);
    runs[RUNS / 2]
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn millis_until(line: &str, phrase: &str) -> f64 {
    let (home, began) = (Home::with_fixture(), Instant::now());
    let mut pty = Pty::arcade(&home, line);
    pty.sees(phrase);
    millis(began.elapsed())
}

/// Types `keys`, and returns the time to the last byte of the answer and how many bytes it had.
fn answer(pty: &mut Pty, keys: &str) -> (f64, f64) {
    let (before, began) = (pty.written.len(), Instant::now());
    pty.keys(keys).until("an answer", |pty| pty.written.len() > before);
    let mut took = began.elapsed();
    while pty.listen(QUIET) {
        took = began.elapsed();
    }
    (millis(took), (pty.written.len() - before) as f64)
}

/// Milliseconds and bytes for one move, and the resident megabytes after them all.
fn cursor_move(cols: u16, rows: u16, opening: &str, keys: [&str; 2]) -> [f64; 3] {
    let home = Home::with_fixture();
    let mut pty = Pty::arcade(&home, "--seed 8");
    pty.sees("q quit").resize(cols, rows).keys(opening);
    while pty.listen(10 * QUIET) {}
    let mut keys = keys.into_iter().cycle();
    let mut next = || answer(&mut pty, keys.next().expect("a cycle has no end"));
    [median(|| next().0), median(|| next().1), status_figure(&format!("/proc/{}", pty.pid()), "VmRSS:") * 1024.0 / 1e6]
}

fn status_figure(folder: &str, label: &str) -> f64 {
    let status = std::fs::read_to_string(format!("{folder}/status")).expect("the process is alive");
    let line = status.lines().find_map(|line| line.strip_prefix(label));
    line.and_then(|line| line.split_whitespace().next()?.parse().ok()).expect("a figure")
}

fn idle(time: Duration) -> (f64, usize) {
    let home = Home::with_fixture();
    let mut pty = Pty::arcade(&home, "");
    while pty.sees("q quit").listen(10 * QUIET) {}
    let counts = |pty: &Pty| {
        let threads = std::fs::read_dir(format!("/proc/{}/task", pty.pid())).expect("the process is alive").flatten();
        let wakes = threads.map(|thread| status_figure(&thread.path().to_string_lossy(), "voluntary_ctxt_switches:"));
        (wakes.sum::<f64>(), pty.written.len())
    };
    let before = counts(&pty);
    std::thread::sleep(time);
    pty.listen(QUIET);
    let after = counts(&pty);
    (after.0 - before.0, after.1 - before.1)
}

fn millis_to_save(games: usize) -> f64 {
    let (home, input) = (Home::with_fixture(), format!("{X_WINS}y\n").repeat(games));
    let began = Instant::now();
    home.output(TWO_PEOPLE, &input);
    millis(began.elapsed()) / games as f64
}
