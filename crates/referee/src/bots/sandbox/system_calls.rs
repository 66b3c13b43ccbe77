//! The system calls that reach past Landlock. Some are refused; some only seem to succeed, so that
//! an honest program goes on.

use std::collections::BTreeMap;
use std::io;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

use super::Purpose;

/// From this number on, calls seem not to exist, as before Linux 5.1, and libraries use older ones.
/// So neither `io_uring` nor a call that is yet to be invented can get around the lists.
const FIRST_UNKNOWN: u32 = 424;

#[rustfmt::skip]
const REFUSED: &[c_long] = &[
    SYS_socket, SYS_connect, SYS_bind,
    SYS_shmget, SYS_shmat, SYS_shmctl, SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_semget, SYS_semop,
    SYS_semtimedop, SYS_semctl, SYS_mq_open, SYS_mq_unlink, SYS_memfd_create, SYS_fallocate,
    SYS_add_key, SYS_request_key, SYS_keyctl, SYS_bpf, SYS_perf_event_open, SYS_userfaultfd, SYS_syslog,
    SYS_unshare, SYS_setns, SYS_ptrace, SYS_inotify_add_watch, SYS_fanotify_mark, SYS_ioprio_set,
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
];

/// The first two would let a process outlive its group.
#[rustfmt::skip]
const IGNORED: &[c_long] = &[
    SYS_setsid, SYS_setpgid, SYS_setpriority, SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam,
    SYS_sched_setattr, SYS_fchown, SYS_fchownat, SYS_utimensat,
];
const MODE_CHANGES: &[c_long] = &[SYS_fchmod, SYS_fchmodat];

/// The older forms, which newer processors lack.
#[cfg(target_arch = "x86_64")]
const OLD_IGNORED: &[c_long] = &[SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const OLD_IGNORED: &[c_long] = &[];

/// What this kernel's Landlock does not guard.
#[derive(Clone, Copy)]
pub struct Gaps {
    pub truncation: bool,
    pub signals: bool,
}

pub struct Filters {
    refused: BpfProgram,
    /// For each purpose, in order.
    ignored: [BpfProgram; 3],
}

impl Filters {
    pub fn new(gaps: Gaps) -> Result<Self, BackendError> {
        let instruction = |code: u32, jf, k| sock_filter { code: code as u16, jt: 0, jf, k };
        let mut refused = vec![
            instruction(BPF_LD | BPF_W | BPF_ABS, 0, 0),
            instruction(BPF_JMP | BPF_JGE | BPF_K, 1, FIRST_UNKNOWN),
            instruction(BPF_RET | BPF_K, 0, SECCOMP_RET_ERRNO | ENOSYS as u32),
        ];
        refused.extend(refusals(gaps)?.answered_with(EPERM)?);
        let ignoring = |purpose| ignored(purpose)?.answered_with(0);
        let ignored = [ignoring(Purpose::Compile)?, ignoring(Purpose::Run)?, ignoring(Purpose::RunWithoutSleep)?];
        Ok(Self { refused, ignored })
    }

    pub fn apply(&self, purpose: Purpose) -> io::Result<()> {
        for filter in [&self.ignored[purpose as usize], &self.refused] {
            seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
        }
        Ok(())
    }
}

fn refusals(gaps: Gaps) -> Result<Calls, BackendError> {
    let mut calls = Calls::default();
    calls.add(REFUSED);
    // A pair of datagram sockets can still send to any address. Their two types share this bit.
    calls.add_with_flag(SYS_socketpair, 1, SOCK_DGRAM)?;
    calls.add_with_flag(SYS_clone, 0, CLONE_PARENT)?;
    calls.add_with_flag(SYS_clone, 0, CLONE_NEWUSER)?;
    calls.add_if(SYS_prctl, 0, Eq, PR_SET_CHILD_SUBREAPER)?;
    calls.add_if(SYS_prctl, 0, Eq, PR_SET_PDEATHSIG)?;
    calls.add_if(SYS_prlimit64, 0, Ne, 0)?;
    calls.add_if(SYS_fcntl, 1, Eq, F_SETLEASE)?;
    // The file systems' own requests change a file that is open only for reading.
    for family in [b'f', b'v', b'X', 0x94] {
        calls.add_if(SYS_ioctl, 1, MaskedEq(0xff00), c_int::from(family) << 8)?;
    }
    if gaps.truncation {
        calls.add(&[SYS_truncate]);
        // Opening a file to write it is guarded, but these two modes ask for no such right.
        for mode in [O_RDONLY, O_ACCMODE] {
            let mask = (O_ACCMODE | O_TRUNC) as u64;
            calls.add_if(SYS_openat, 2, MaskedEq(mask), mode | O_TRUNC)?;
            #[cfg(target_arch = "x86_64")]
            calls.add_if(SYS_open, 1, MaskedEq(mask), mode | O_TRUNC)?;
        }
    }
    if gaps.signals {
        const F_SETOWN_EX: c_int = 15;
        calls.add(&[SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo]);
        calls.add_if(SYS_kill, 0, Ne, 0)?;
        calls.add_if(SYS_fcntl, 1, Eq, F_SETOWN)?;
        calls.add_if(SYS_fcntl, 1, Eq, F_SETOWN_EX)?;
        // The requests that name a socket's owner.
        calls.add_if(SYS_ioctl, 1, MaskedEq(0xff00), 0x8900)?;
    }
    Ok(calls)
}

fn ignored(purpose: Purpose) -> Result<Calls, BackendError> {
    let mut calls = Calls::default();
    calls.add(IGNORED);
    calls.add(OLD_IGNORED);
    if purpose != Purpose::Compile {
        calls.add(MODE_CHANGES);
        #[cfg(target_arch = "x86_64")]
        calls.add(&[SYS_chmod]);
    }
    if purpose == Purpose::RunWithoutSleep {
        calls.add(&[SYS_nanosleep, SYS_clock_nanosleep]);
        // Before 3.11, Python sleeps by waiting for no file.
        calls.add_if(SYS_pselect6, 0, Eq, 0)?;
        #[cfg(target_arch = "x86_64")]
        calls.add_if(SYS_select, 0, Eq, 0)?;
    }
    Ok(calls)
}

/// A call with no rules is always meant.
#[derive(Default)]
struct Calls(BTreeMap<i64, Vec<SeccompRule>>);

impl Calls {
    fn add(&mut self, calls: &[c_long]) {
        self.0.extend(calls.iter().map(|&call| (call, Vec::new())));
    }

    fn add_if(&mut self, call: c_long, argument: u8, test: SeccompCmpOp, value: c_int) -> Result<(), BackendError> {
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64)?;
        self.0.entry(call).or_default().push(SeccompRule::new(vec![condition])?);
        Ok(())
    }

    fn add_with_flag(&mut self, call: c_long, argument: u8, flag: c_int) -> Result<(), BackendError> {
        self.add_if(call, argument, MaskedEq(flag as u64), flag)
    }

    fn answered_with(self, error: c_int) -> Result<BpfProgram, BackendError> {
        let answer = SeccompAction::Errno(error as u32);
        SeccompFilter::new(self.0, SeccompAction::Allow, answer, std::env::consts::ARCH.try_into()?)?.try_into()
    }
}

#[cfg(test)]
mod tests {
    use std::ffi::CString;
    use std::{fs, thread};

    use super::*;

    /// A filter binds only the thread that applies it.
    #[test]
    fn seccomp_fills_the_gaps_of_an_old_landlock() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "marks").unwrap();
        let path = CString::new(file.path().to_str().unwrap()).unwrap();
        let attempts = thread::spawn(move || {
            Filters::new(Gaps { truncation: true, signals: true }).unwrap().apply(Purpose::Run).unwrap();
            // SAFETY: the path ends in a NUL, and signal 0 only asks.
            unsafe { [truncate(path.as_ptr(), 0), open(path.as_ptr(), O_RDONLY | O_TRUNC), kill(getpid(), 0)] }
        });
        assert_eq!(attempts.join().unwrap(), [-1; 3]);
        assert_eq!(fs::read(&file).unwrap(), b"marks");
    }
}
