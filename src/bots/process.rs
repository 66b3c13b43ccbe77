//! One run of a program, within limits, leaving nothing behind.
//!
//! On Unix each run has a process group of its own, so that its children end with it. That also
//! hides it from the terminal's Ctrl-C, which is why the running groups are listed here.

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::thread;
use std::time::{Duration, Instant};

pub const MAX_MEGABYTES: usize = 16;

/// How much of the end of each stream is kept.
const KEPT_BYTES: usize = 64 << 10;

/// How often a silent program is looked at.
const TICK: Duration = Duration::from_millis(10);

/// A longer pause between two looks means that arcade itself was stopped, as by Ctrl-Z.
const LONGEST_TICK: Duration = Duration::from_millis(250);

/// How long output may take to arrive once the program and its group have gone.
const DRAINING: Duration = Duration::from_millis(200);

static GROUPS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// Held while a program starts, so that none can slip past [`end_all`].
static MAY_START: RwLock<bool> = RwLock::new(true);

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
                kill_group(group.leader.id());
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

/// A program and all that it started. Dropping it ends them.
struct Group {
    leader: Child,
}

impl Group {
    fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let may_start = MAY_START.read().unwrap_or_else(PoisonError::into_inner);
        if !*may_start {
            return Err(io::Error::other("arcade is closing"));
        }
        let leader = command.spawn()?;
        groups().push(leader.id());
        Ok(Self { leader })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        kill_group(self.leader.id());
        // These fail only if it has already gone.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
        groups().retain(|&id| id != self.leader.id());
    }
}

fn groups() -> MutexGuard<'static, Vec<u32>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every running program and lets no other start. Call it on the way out.
pub fn end_all() {
    drop(kill_all());
}

fn kill_all() -> impl Sized {
    let mut may_start = MAY_START.write().unwrap_or_else(PoisonError::into_inner);
    *may_start = false;
    let groups = groups();
    for &id in groups.iter() {
        kill_group(id);
    }
    (may_start, groups)
}

#[cfg(unix)]
fn kill_group(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};

    if let Some(leader) = Pid::from_raw(id as i32) {
        // This fails when the group is already empty.
        let _ = kill_process_group(leader, Signal::KILL);
    }
}

#[cfg(not(unix))]
fn kill_group(_id: u32) {}

/// For commands without the screen: Ctrl-C and its like end the programs, and then arcade.
#[cfg(unix)]
pub fn end_all_on_signal() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // While this is held no run can return, and so report its own killing as a crash.
            let _held = kill_all();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// A console's Ctrl-C reaches the programs by itself.
#[cfg(not(unix))]
pub fn end_all_on_signal() -> io::Result<()> {
    Ok(())
}
