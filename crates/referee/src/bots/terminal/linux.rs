//! Linux shows which system call each thread is blocked in. Unlike silence, that holds under any load.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::Path;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::Activity;
use crate::bots::group::family;

/// The calls that wait on a set of numbered files, on a list of files, and on files that do not show.
#[cfg(target_arch = "x86_64")]
const WAITS: [[i64; 2]; 3] = [
    [libc::SYS_pselect6, libc::SYS_select],
    [libc::SYS_ppoll, libc::SYS_poll],
    [libc::SYS_epoll_pwait, libc::SYS_epoll_wait],
];
#[cfg(not(target_arch = "x86_64"))]
const WAITS: [[i64; 1]; 3] = [[libc::SYS_pselect6 as _], [libc::SYS_ppoll as _], [libc::SYS_epoll_pwait as _]];

pub(super) fn activity(leader: u32, terminal: &File) -> Activity {
    // Until it has taken the last line, a program is still in the read that came before.
    let has_unread_line = poll(&mut [PollFd::new(terminal, PollFlags::IN)], Some(&Timespec::default())) == Ok(1);
    let mut activity = None;
    for process in family(leader) {
        for thread in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
            match of_thread(&thread.path()) {
                Activity::Reading if has_unread_line => return Activity::Working,
                Activity::Reading => return Activity::Reading,
                other => activity = activity.max(Some(other)),
            }
        }
    }
    activity.unwrap_or(Activity::Unknown)
}

fn of_thread(thread: &Path) -> Activity {
    let Ok(call) = fs::read_to_string(thread.join("syscall")) else {
        let is_running = fs::read_to_string(thread.join("stat")).is_ok_and(|stat| stat.contains(") R "));
        return if is_running { Activity::Working } else { Activity::Unknown };
    };
    let mut words = call.split(' ');
    let Some(Ok(number)) = words.next().map(str::parse::<i64>) else { return Activity::Working };
    let first_argument = words.next().and_then(|word| u64::from_str_radix(word.trim_start_matches("0x"), 16).ok());
    let first_argument = first_argument.unwrap_or_default();
    let [selects, polls, epolls] = WAITS.map(|calls| calls.contains(&number));
    let file = if [libc::SYS_read, libc::SYS_readv].contains(&(number as _)) {
        Some(first_argument)
    } else if selects {
        // It is told one more than the highest file.
        first_argument.checked_sub(1)
    } else if polls {
        number_at(thread, first_argument)
    } else {
        None
    };
    let path = file.and_then(|file| fs::read_link(thread.join(format!("fd/{file}"))).ok());
    match path {
        Some(path) if path.starts_with("/dev/pts") || path == Path::new("/dev/tty") => Activity::Reading,
        _ if epolls => Activity::Unknown,
        _ => Activity::Asleep,
    }
}

fn number_at(thread: &Path, address: u64) -> Option<u64> {
    let mut bytes = [0; 4];
    File::open(thread.join("mem")).ok()?.read_exact_at(&mut bytes, address).ok()?;
    Some(u32::from_ne_bytes(bytes).into())
}
