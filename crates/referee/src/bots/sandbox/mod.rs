//! Every compile and every run starts here, confined to a scratch folder where the system allows.

mod access;
#[cfg_attr(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))), path = "no_kernel.rs")]
mod kernel;
mod limits;
mod stand_in;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod system_calls;
mod toolchain;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::group::{self, Group, Scratch};
use access::Readable;
pub use limits::Limit;
use limits::{Meter, Usage};

/// What a process is started for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A compiler runs none of the program's code, and has to make a file executable.
    Compile,
    Run,
    /// Each sleep returns at once.
    RunWithoutSleep,
}

/// The surroundings of one program, from its compile to its last run.
#[derive(Debug)]
pub struct Sandbox {
    scratch: Scratch,
    is_confined: bool,
    readable: Readable,
    meter: Meter,
}

impl Sandbox {
    /// Whether this system can confine a program.
    pub fn is_available() -> bool {
        kernel::can_confine()
    }

    pub(crate) fn new(confine: bool) -> io::Result<Self> {
        let is_confined = confine && Self::is_available();
        Ok(Self { scratch: Scratch::new()?, is_confined, readable: Readable::new(), meter: Meter::default() })
    }

    pub(crate) fn is_confined(&self) -> bool {
        self.is_confined
    }

    /// The only folder in which the program writes.
    pub(crate) fn home(&self) -> &Path {
        self.scratch.path()
    }

    /// Keeps `path` from the program, even inside a folder that is shared after this.
    pub(crate) fn hide(&mut self, path: &Path) {
        self.readable.hide(path);
    }

    /// Lets the program read a folder.
    pub(crate) fn share(&mut self, folder: &Path) {
        self.readable.share(folder);
    }

    /// Shares the present folder and what lies beside each of `words`, and gives the folder to run them in.
    pub(super) fn admit(&mut self, words: &[OsString]) -> io::Result<PathBuf> {
        if !self.is_confined {
            return Ok(".".into());
        }
        self.share(Path::new("."));
        let named: Vec<PathBuf> = words.iter().filter_map(|word| Path::new(word).canonicalize().ok()).collect();
        for path in named.iter().filter(|path| !path.starts_with(self.scratch.path())) {
            self.readable.share_named(path);
        }
        let folder = self.home().join("present-folder");
        stand_in::make(&folder, &self.readable, &named)?;
        Ok(folder)
    }

    /// Works out once how to start `words`, of which there is at least one.
    pub(super) fn plan(&self, words: &[OsString], folder: &Path) -> Plan {
        let mut words = toolchain::adapted(words, self.home());
        let mut readable = self.readable.clone();
        if self.is_confined {
            readable.add_system(toolchain::folders(&words[0]), kernel::is_root());
            // The folder that it runs in has other neighbours than the present one.
            for word in words.iter_mut().filter(|word| Path::new(word).starts_with("..")) {
                *word = std::path::absolute(&word).map_or(word.clone(), OsString::from);
            }
        }
        Plan { words, folder: folder.into(), readable }
    }

    /// With no `terminal`, its three streams are pipes.
    pub(super) fn start(&self, plan: &Plan, purpose: Purpose, terminal: Option<&std::fs::File>) -> io::Result<Group> {
        let mut command = Command::new(&plan.words[0]);
        command.args(&plan.words[1..]).current_dir(&plan.folder);
        group::connect(&mut command, terminal)?;
        if self.is_confined {
            self.meter.begin(self.home(), purpose);
            command.env_clear().envs(toolchain::environment(self.home()));
            kernel::confine(&mut command, self.home(), &plan.readable, purpose, terminal)?;
        }
        command.env("TERM", if terminal.is_some() { "xterm" } else { "dumb" });
        Group::start(command)
    }

    /// The limit that the program has passed. It is cheap to ask often; `has_failed` makes it look now.
    pub(super) fn passed_limit(&self, group: &Group, has_failed: bool) -> Option<Limit> {
        if !self.is_confined {
            return None;
        }
        let usage = if group.is_due_for_look() { kernel::usage(group.leader.id()) } else { Usage::default() };
        self.meter.passed(self.home(), &usage, has_failed)
    }

    /// Takes the scratch folder's name, which means nothing to a reader, out of what a program printed.
    pub(super) fn without_home(&self, text: &str) -> String {
        let home = self.home().to_string_lossy();
        text.replace(&format!("{home}/present-folder/"), "").replace(&format!("{home}/files/"), "").replace(&*home, "~")
    }
}

/// How to start one command in a sandbox.
#[derive(Debug)]
pub struct Plan {
    words: Vec<OsString>,
    folder: PathBuf,
    readable: Readable,
}
