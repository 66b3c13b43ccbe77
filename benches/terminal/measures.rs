//! One measurement of one build.

use std::fs;
use std::time::{Duration, Instant};

use crate::home::Home;
use crate::pty::Pty;

/// A frame has arrived whole once nothing follows it for this long.
const QUIET: Duration = Duration::from_millis(25);

/// Time for a screen to open and for its work to end.
const SETTLING: Duration = Duration::from_millis(500);

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn launch(program: &str, home: &Home, line: &str, env: &[(&str, &str)]) -> Pty {
    let mut words = vec![program];
    words.extend(Home::args(line));
    Pty::spawn(home, &words, &[env, &[("COLORTERM", "truecolor")]].concat())
}

pub fn millis_until(program: &str, home: &Home, line: &str, phrase: &str) -> f64 {
    let began = Instant::now();
    let mut pty = launch(program, home, line, &[]);
    pty.sees(phrase);
    millis(began.elapsed())
}

/// What a screen costs each second while no key is pressed.
pub struct Upkeep {
    pub wake_ups: f64,
    pub bytes: f64,
    pub processor_millis: f64,
}

/// In megabytes.
pub struct Memory {
    pub resident: f64,
    /// The part that is not pages of the program's file or its libraries.
    pub data: f64,
}

/// A running arcade.
pub struct Running {
    pty: Pty,
    home: Home,
}

impl Running {
    pub fn open(program: &str, (columns, rows): (u16, u16), keys: &str) -> Self {
        let mut running = Self::start(program, Home::with_fixture(), "--seed 8", &[]);
        running.pty.resize(columns, rows).keys(keys);
        running.listen_for(SETTLING);
        running
    }

    pub fn start(program: &str, home: Home, line: &str, env: &[(&str, &str)]) -> Self {
        let mut pty = launch(program, &home, line, env);
        pty.sees("? help");
        Self { pty, home }
    }

    /// So that a move which is quick only because it is not saved cannot pass.
    pub fn check_saving(&self) {
        let screen = self.pty.screen().contents();
        assert!(!screen.contains("not saved") && !screen.contains("damaged"), "{screen}");
        assert!(self.home.path("data/scores.db").exists());
    }

    fn listen_for(&mut self, time: Duration) {
        let began = Instant::now();
        while began.elapsed() < time {
            self.pty.listen(time.saturating_sub(began.elapsed()));
        }
    }

    /// The milliseconds until the frame that answers `key`.
    pub fn press(&mut self, key: &str) -> f64 {
        // An animation's earlier frames are no part of the answer.
        while self.pty.listen(Duration::ZERO) {}
        self.pty.written.clear();
        let began = Instant::now();
        self.pty.keys(key).until("an answer", |pty| !pty.written.is_empty());
        let mut took = began.elapsed();
        while self.pty.listen(QUIET) {
            took = began.elapsed();
        }
        millis(took)
    }

    pub fn memory(&self) -> Memory {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pty.pid())).expect("the process is alive");
        let megabytes = |label| figure_after(label, &status) * 1024.0 / 1e6;
        Memory { resident: megabytes("VmRSS:"), data: megabytes("RssAnon:") }
    }

    pub fn upkeep(&mut self, time: Duration) -> Upkeep {
        let wake_ups = |running: &Self| running.sum_over_threads("status", "voluntary_ctxt_switches:");
        let nanos = |running: &Self| running.sum_over_threads("schedstat", "");
        let wake_ups_before = wake_ups(self);
        let nanos_before = nanos(self);
        self.pty.written.clear();
        self.listen_for(time);
        let seconds = time.as_secs_f64();
        Upkeep {
            wake_ups: (wake_ups(self) - wake_ups_before) / seconds,
            bytes: self.pty.written.len() as f64 / seconds,
            processor_millis: (nanos(self) - nanos_before) / 1e6 / seconds,
        }
    }

    fn sum_over_threads(&self, file: &str, label: &str) -> f64 {
        let mut sum = 0.0;
        for thread in fs::read_dir(format!("/proc/{}/task", self.pty.pid())).expect("the process is alive") {
            let path = thread.expect("the thread is alive").path().join(file);
            sum += figure_after(label, &fs::read_to_string(path).expect("the kernel keeps this file"));
        }
        sum
    }
}

/// The first number on the first line that starts with `label`.
fn figure_after(label: &str, text: &str) -> f64 {
    let rest = text.lines().find_map(|line| line.strip_prefix(label)).expect("a line with the label");
    let word = rest.split_whitespace().next().expect("a figure");
    word.parse().expect("a number")
}
