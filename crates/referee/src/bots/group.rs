//! Ends a program together with all that it started.
//!
//! On Unix each run has a process group of its own, so that its children end with it. That also
//! hides it from the terminal's Ctrl-C, which is why the running groups are listed here.

use std::cell::Cell;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::time::{Duration, Instant};

use tempfile::TempDir;

static GROUPS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

static SCRATCH_FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Held while a program starts, so that none can slip past [`end_all`].
static MAY_START: RwLock<bool> = RwLock::new(true);

const BETWEEN_LOOKS: Duration = Duration::from_millis(10);

/// A program and all that it started. Dropping it ends them.
pub struct Group {
    pub leader: Child,
    last_look: Cell<Instant>,
}

impl Group {
    /// `command` has been through [`connect`].
    pub fn start(mut command: Command) -> io::Result<Self> {
        let may_start = MAY_START.read().unwrap_or_else(PoisonError::into_inner);
        if !*may_start {
            return Err(io::Error::other("arcade is closing"));
        }
        let leader = command.spawn()?;
        groups().push(leader.id());
        Ok(Self { leader, last_look: Cell::new(Instant::now()) })
    }

    /// Whether it is time to see again what it uses. Most runs are over before that.
    pub fn is_due_for_look(&self) -> bool {
        let is_due = self.last_look.get().elapsed() > BETWEEN_LOOKS;
        if is_due {
            self.last_look.set(Instant::now());
        }
        is_due
    }
}

/// Gives `command` a session of its own, on `terminal` or else on pipes.
pub fn connect(command: &mut Command, terminal: Option<&File>) -> io::Result<()> {
    let stream = || terminal.map_or(Ok(Stdio::piped()), |terminal| terminal.try_clone().map(Stdio::from));
    command.stdin(stream()?).stdout(stream()?).stderr(stream()?);
    #[cfg(unix)]
    {
        let has_terminal = terminal.is_some();
        let lead_session = move || {
            rustix::process::setsid()?;
            if has_terminal {
                rustix::process::ioctl_tiocsctty(rustix::stdio::stdin())?;
            }
            Ok(())
        };
        // SAFETY: it makes only system calls.
        unsafe { std::os::unix::process::CommandExt::pre_exec(command, lead_session) };
    }
    Ok(())
}

/// A process and all below it, each read only when it is reached.
#[cfg(target_os = "linux")]
pub fn family(leader: u32) -> impl Iterator<Item = u32> {
    let mut waiting = vec![leader];
    std::iter::from_fn(move || {
        let process = waiting.pop()?;
        for thread in std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
            let children = std::fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            waiting.extend(children.split_whitespace().filter_map(|child| child.parse::<u32>().ok()));
        }
        Some(process)
    })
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

/// A temporary folder, which is removed even when a signal ends arcade.
#[derive(Debug)]
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let folder = TempDir::with_prefix_in("arcade-", std::path::absolute(std::env::temp_dir())?)?;
        SCRATCH_FOLDERS.lock().unwrap_or_else(PoisonError::into_inner).push(folder.path().into());
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

fn groups() -> MutexGuard<'static, Vec<u32>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends every running program and lets no other start. Call it on the way out.
pub fn end_all() {
    drop(kill_all());
}

/// No program can start or be cleared away while the result is held.
fn kill_all() -> impl Sized {
    let mut may_start = MAY_START.write().unwrap_or_else(PoisonError::into_inner);
    *may_start = false;
    let groups = groups();
    for &id in groups.iter() {
        kill_group(id);
    }
    for folder in SCRATCH_FOLDERS.lock().unwrap_or_else(PoisonError::into_inner).iter() {
        // This fails when it has already been dropped.
        let _ = std::fs::remove_dir_all(folder);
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

    let heeded = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // While this is held no run can return, and so report its own killing as a crash.
            let _held = kill_all();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// Whether arcade was started with `signal` ignored, as by `nohup`.
#[cfg(unix)]
pub fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`.
    let mut present: libc::sigaction = unsafe { std::mem::zeroed() };
    // SAFETY: with no new action, this only reads the present one.
    unsafe { libc::sigaction(signal, std::ptr::null(), &mut present) };
    present.sa_sigaction == libc::SIG_IGN
}

/// A console's Ctrl-C reaches the programs by itself.
#[cfg(not(unix))]
pub fn end_all_on_signal() -> io::Result<()> {
    Ok(())
}
