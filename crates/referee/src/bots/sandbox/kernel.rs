//! Asks Linux to confine a process: Landlock for files and signals, seccomp for the rest.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{self, Resource, Rlimit, Signal};

use super::Purpose;
use super::access::Readable;
use super::limits::{FILE_BYTES, MEMORY_BYTES, TASKS, Usage};
use super::system_calls::{Filters, Gaps};
use crate::bots::group::family;

/// The newest that this was tried with. An older kernel enforces what it can.
const LANDLOCK: ABI = ABI::V6;

/// Memory that is reserved and never touched costs little, so more of it is allowed.
const RESERVED_PER_USED: u64 = 3;

const OPEN_FILES: u64 = 256;

/// There are none without Landlock.
static FILTERS: LazyLock<Option<Filters>> = LazyLock::new(|| {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    strict().handle_access(AccessFs::ReadFile).ok()?;
    let truncation = strict().handle_access(AccessFs::Truncate).is_err();
    Filters::new(Gaps { truncation, signals: strict().scope(Scope::Signal).is_err() }).ok()
});

/// The kernel counts all of a user's threads, so its limit has to begin above those that exist.
static TASK_CEILING: LazyLock<u64> = LazyLock::new(|| {
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let existing = load.split(['/', ' ']).nth(4).and_then(|count| count.parse().ok());
    existing.map_or(u64::MAX, |existing: u64| existing + 16 * TASKS)
});

pub fn can_confine() -> bool {
    FILTERS.is_some()
}

pub fn is_root() -> bool {
    process::geteuid().is_root()
}

pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

pub fn confine(
    command: &mut Command,
    home: &Path,
    readable: &Readable,
    purpose: Purpose,
    terminal: Option<&File>,
) -> io::Result<()> {
    let filters = FILTERS.as_ref().ok_or(io::ErrorKind::Unsupported)?;
    let mut rules = Some(rules(home, readable, terminal).map_err(io::Error::other)?);
    let ceilings = [
        (Resource::Data, (RESERVED_PER_USED + 1) * MEMORY_BYTES),
        (Resource::Fsize, 2 * FILE_BYTES),
        (Resource::Nproc, *TASK_CEILING),
        (Resource::Nofile, OPEN_FILES),
        (Resource::Core, 0),
    ];
    let restrict = move || {
        for (resource, ceiling) in ceilings {
            let ceiling = Some(ceiling.min(process::getrlimit(resource).maximum.unwrap_or(u64::MAX)));
            process::setrlimit(resource, Rlimit { current: ceiling, maximum: ceiling })?;
        }
        // Its orphans stay below it, where they are counted.
        process::set_child_subreaper(Some(process::getpid()))?;
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        // SAFETY: this only marks what arcade inherited to be closed.
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
        drop_capabilities()?;
        rules.take().and_then(|rules| rules.restrict_self().ok()).ok_or_else(io::Error::last_os_error)?;
        filters.apply(purpose)
    };
    // SAFETY: between fork and exec it makes only system calls, and allocates nothing.
    unsafe { command.pre_exec(restrict) };
    Ok(())
}

fn rules(home: &Path, readable: &Readable, terminal: Option<&File>) -> Result<RulesetCreated, RulesetError> {
    let all = AccessFs::from_all(LANDLOCK);
    let of_device = AccessFs::from_file(LANDLOCK);
    let rules = Ruleset::default().handle_access(all)?.scope(Scope::from_all(LANDLOCK))?.create()?;
    rules
        .add_rules(path_beneath_rules([home], all))?
        // It leads a session, so `/dev/tty` is its own terminal or none.
        .add_rules(path_beneath_rules(["/dev/null", "/dev/tty"], of_device))?
        .add_rules(terminal.map(|terminal| Ok::<_, RulesetError>(PathBeneath::new(terminal, of_device))))?
        .add_rules(path_beneath_rules(&readable.whole, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules(&readable.listed, AccessFs::ReadDir))
}

/// Root keeps only the right to pass over file modes, which Landlock bounds.
fn drop_capabilities() -> io::Result<()> {
    const VERSION_3: u32 = 0x2008_0522;
    const DAC_OVERRIDE: u32 = 1 << 1;
    let mut header = [VERSION_3, 0];
    let mut sets = [0_u32; 6];
    // SAFETY: the header and the six words are what version 3 of both calls takes.
    let outcome = unsafe {
        libc::syscall(libc::SYS_capget, header.as_mut_ptr(), sets.as_mut_ptr());
        let kept = [sets[0] & DAC_OVERRIDE, sets[1] & DAC_OVERRIDE, 0, 0, 0, 0];
        libc::syscall(libc::SYS_capset, header.as_mut_ptr(), kept.as_ptr())
    };
    if outcome == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

pub fn usage(leader: u32) -> Usage {
    let mut usage = Usage::default();
    for process in family(leader) {
        let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
        let figure = |name: &str| {
            let value = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
            value.and_then(|value| value.parse::<u64>().ok()).unwrap_or(0)
        };
        let used = figure("RssAnon:") + figure("RssShmem:") + figure("VmSwap:") + figure("VmPTE:");
        usage.memory_bytes += used.max(figure("VmData:") / RESERVED_PER_USED) << 10;
        usage.tasks += figure("Threads:");
        if usage.tasks > TASKS {
            break;
        }
        let open = fs::read_dir(format!("/proc/{process}/fd")).into_iter().flatten().flatten();
        let files = open.filter_map(|file| file.path().metadata().ok());
        usage.file_bytes += files.filter(|file| file.nlink() == 0).map(|file| file.len()).sum::<u64>();
    }
    usage
}
