//! An arcade that has nothing to do costs nothing.

use std::time::Duration;
use std::{fs, thread};

use crate::home::Home;
use crate::pty::Pty;

/// Longer than any step of an animation.
const SETTLING: Duration = Duration::from_secs(1);
const WATCH: Duration = Duration::from_secs(6);

/// For each thread, whether it is asleep and how often the kernel has switched away from it.
fn threads(pty: &Pty) -> Vec<String> {
    let mut lines = Vec::new();
    for thread in fs::read_dir(format!("/proc/{}/task", pty.pid())).unwrap() {
        // A worker may end while the list is being read.
        let status = fs::read_to_string(thread.unwrap().path().join("status")).unwrap_or_default();
        for line in status.lines() {
            if line.starts_with("State:") || line.contains("ctxt_switches:") {
                lines.push(line.to_owned());
            }
        }
    }
    lines
}

fn has_settled(pty: &mut Pty) -> bool {
    let before = threads(pty);
    let is_asleep = before.iter().all(|line| !line.starts_with("State:") || line.contains("sleeping"));
    is_asleep && !pty.listen(SETTLING) && threads(pty) == before
}

fn stays_asleep(keys: &str, phrase: &str) {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, "--seed 8");
    pty.sees("q quit").keys(keys).sees(phrase).until("the end of any animation", has_settled);
    // This is watched only once, so a slow tick cannot pass on a second try.
    let before = threads(&pty);
    assert!(!pty.listen(WATCH), "something was written after {keys:?}");
    assert_eq!(threads(&pty), before, "a thread woke after {keys:?}");
}

#[test]
fn an_idle_arcade_writes_nothing_and_does_not_wake() {
    let screens =
        [("", "q quit"), ("1w1", "O on 5"), ("2>", "Complete"), ("2\t", "by each knight"), ("3", "from 1 to 100")];
    thread::scope(|scope| {
        for (keys, phrase) in screens {
            scope.spawn(|| stays_asleep(keys, phrase));
        }
    });
}
