//! Linux shows which system call each thread is blocked in. Unlike silence, that holds under any load.

use std::fs::{self, File};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::Activity;

pub(super) fn activity(process: u32, terminal: &File) -> Activity {
    // Until it has taken the last line, a program is still in the read that came before.
    let has_unread_line = poll(&mut [PollFd::new(terminal, PollFlags::IN)], Some(&Timespec::default())) == Ok(1);
    let calls = system_calls(&process.to_string());
    let read_of_input = format!("{} 0x0 ", libc::SYS_read);
    if calls.is_empty() {
        Activity::Unknown
    } else if !has_unread_line && calls.iter().any(|call| call.starts_with(&read_of_input)) {
        Activity::Reading
    } else if calls.iter().any(|call| call.starts_with("running")) {
        Activity::Working
    } else {
        Activity::Asleep
    }
}

/// A line for each thread of the process and of all that it started. One that reads a pipe is at work.
fn system_calls(process: &str) -> Vec<String> {
    let reads_terminal = fs::read_link(format!("/proc/{process}/fd/0")).is_ok_and(|file| file.starts_with("/dev/pts"));
    let mut calls = Vec::new();
    for thread in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
        if let Ok(call) = fs::read_to_string(thread.path().join("syscall")) {
            calls.push(if reads_terminal { call } else { "running".into() });
        }
        for child in fs::read_to_string(thread.path().join("children")).unwrap_or_default().split_whitespace() {
            calls.extend(system_calls(child));
        }
    }
    calls
}
