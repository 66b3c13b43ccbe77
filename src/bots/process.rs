//! One run of a program, within limits, leaving nothing behind.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::group::Group;

pub const MAX_MEGABYTES: usize = 16;

/// How much of the end of each stream is kept.
const KEPT_BYTES: usize = 64 << 10;

/// How often a silent program is looked at.
const TICK: Duration = Duration::from_millis(10);

/// A longer pause between two looks means that arcade itself was stopped, as by Ctrl-Z.
const LONGEST_TICK: Duration = Duration::from_millis(250);

/// How long output may take to arrive once the program and its group have gone.
const DRAINING: Duration = Duration::from_millis(200);

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
    Cancelled,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Stream {
    Stdout,
    Stderr,
}

pub fn run(command: Command, input: &str, timeout: Duration, cancel: &AtomicBool) -> io::Result<Run> {
    let mut group = Group::start(command)?;
    let (sender, chunks) = mpsc::sync_channel(4);
    forward(group.leader.stdout.take(), Stream::Stdout, sender.clone())?;
    forward(group.leader.stderr.take(), Stream::Stderr, sender)?;
    if let Some(mut stdin) = group.leader.stdin.take() {
        // A program may well answer without reading. One line always fits in the pipe.
        let _ = stdin.write_all(input.as_bytes());
    }

    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let mut printed = 0;
    let mut time_left = timeout;
    let mut exit = None;
    let mut pause = Duration::from_micros(20);
    let ending = loop {
        let tick_start = Instant::now();
        let received = chunks.recv_timeout(TICK);
        if let Ok((stream, chunk)) = &received {
            printed += chunk.len();
            match stream {
                Stream::Stdout => keep_end(&mut stdout, chunk),
                Stream::Stderr => keep_end(&mut stderr, chunk),
            }
        }
        if exit.is_none() {
            exit = group.leader.try_wait()?;
            if exit.is_some() {
                // A child that it left behind would hold the pipes open.
                group.kill();
                time_left = DRAINING;
            }
        }
        if matches!(received, Err(RecvTimeoutError::Disconnected)) {
            if let Some(status) = exit {
                break Ending::Exited(status);
            }
            // The pipes close a moment before the exit can be seen.
            thread::sleep(pause);
            pause = TICK.min(pause * 2);
        }
        time_left = time_left.saturating_sub(tick_start.elapsed().min(LONGEST_TICK));
        if cancel.load(Ordering::Relaxed) {
            break Ending::Cancelled;
        } else if printed > MAX_MEGABYTES << 20 {
            break Ending::TooMuchOutput;
        } else if time_left.is_zero() && received.is_err() {
            break exit.map_or(Ending::TimedOut, Ending::Exited);
        } else if time_left.is_zero() && exit.is_none() {
            break Ending::TimedOut;
        }
    };
    Ok(Run { ending, stdout, stderr })
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: Stream,
    sender: SyncSender<(Stream, Vec<u8>)>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send((stream, buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    })?;
    Ok(())
}

fn keep_end(kept: &mut Vec<u8>, chunk: &[u8]) {
    kept.extend_from_slice(chunk);
    if kept.len() > 2 * KEPT_BYTES {
        kept.drain(..kept.len() - KEPT_BYTES);
    }
}
