//! A real pseudo-terminal, with an emulator on the other end to say what a person would see.

use std::io::{self, Write};
use std::process::Child;
use std::thread;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty as Window};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{tcgetattr, tcgetpgrp};
use vt100::{MouseProtocolMode, Screen};

use crate::home::{ARCADE, Home};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const GLANCE: Duration = Duration::from_millis(10);

/// Stands for an end by a signal, which must not pass for an orderly exit with any code.
const KILLED: u32 = u32::MAX;

/// What would make a test depend on whoever runs it.
const PERSONAL_VARIABLES: [&str; 11] = [
    "COLORTERM",
    "ENV",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "NO_COLOR",
    "PROMPT_COMMAND",
    "STY",
    "TMUX",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
];

pub struct Pty {
    /// The end of the pty that a terminal emulator holds, or `None` once it has been closed.
    window: Option<Window>,
    child: Child,
    parser: vt100::Parser,
    modes_before: String,
    /// Every byte that the program has written.
    pub written: Vec<u8>,
}

fn modes(window: &Window) -> String {
    format!("{:?}", tcgetattr(window).unwrap())
}

/// Tests that run under `nohup` or in the background would pass their ignored signals on.
fn heed_signals() -> io::Result<()> {
    for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGTERM, libc::SIGTSTP] {
        // SAFETY: the default action runs none of our code.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
    Ok(())
}

impl Pty {
    pub fn arcade(home: &Home, line: &str) -> Self {
        Self::arcade_with(home, line, &[("COLORTERM", "truecolor")])
    }

    pub fn arcade_with(home: &Home, line: &str, env: &[(&str, &str)]) -> Self {
        let mut words = vec![ARCADE];
        words.extend(Home::args(line));
        Self::spawn(home, &words, env)
    }

    pub fn spawn(home: &Home, words: &[&str], env: &[(&str, &str)]) -> Self {
        let mut command = Command::new(words[0]).args(&words[1..]).current_dir(home.folder());
        for name in PERSONAL_VARIABLES {
            command = command.env_remove(name);
        }
        command = command.env("HOME", home.folder()).env("TERM", "xterm-256color").envs(env.iter().copied());
        // SAFETY: `signal` may be called between fork and exec.
        command = unsafe { command.pre_exec(heed_signals) };
        let (window, terminal) = pty_process::blocking::open().unwrap();
        window.resize(Size::new(24, 80)).unwrap();
        let modes_before = modes(&window);
        let child = command.spawn(terminal).unwrap();
        Self { window: Some(window), child, parser: vt100::Parser::default(), modes_before, written: Vec::new() }
    }

    fn window(&self) -> &Window {
        self.window.as_ref().expect("the terminal is open")
    }

    /// All that the program has written, escape sequences included.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.written).into_owned()
    }

    /// The process that leads the job in the foreground.
    pub fn foreground(&self) -> Pid {
        tcgetpgrp(self.window()).unwrap()
    }

    /// Shows `text` as if another program had written it.
    pub fn scribble(&mut self, text: &str) -> &mut Self {
        self.parser.process(text.as_bytes());
        self
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.window().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in what arrives within `wait`, and returns whether anything did.
    pub fn listen(&mut self, wait: Duration) -> bool {
        let Some(window) = &self.window else {
            thread::sleep(wait);
            return false;
        };
        let limit = Timespec::try_from(wait).unwrap();
        if poll(&mut [PollFd::new(window, PollFlags::IN)], Some(&limit)) != Ok(1) {
            return false;
        }
        let mut bytes = [0; 1 << 16];
        // Reading fails once the program has gone.
        let count = rustix::io::read(window, &mut bytes).unwrap_or(0);
        self.parser.process(&bytes[..count]);
        self.written.extend(&bytes[..count]);
        count > 0
    }

    #[track_caller]
    pub fn until(&mut self, wanted: &str, mut is_so: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let began = Instant::now();
        while !is_so(self) {
            assert!(began.elapsed() < PATIENCE, "waited in vain for {wanted:?}:\n{}", self.screen().contents());
            self.listen(GLANCE);
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, phrase: &str) -> &mut Self {
        self.until(phrase, |pty| pty.screen().contents().contains(phrase))
    }

    /// A move is saved just after it is drawn. This waits for an unfinished game that meets an SQL condition.
    #[track_caller]
    pub fn saves(&mut self, home: &Home, condition: &str) -> &mut Self {
        let query = format!("SELECT 1 FROM unfinished WHERE {condition}");
        self.until(condition, |_| {
            let flags = rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY;
            let database = rusqlite::Connection::open_with_flags(home.path("data/scores.db"), flags);
            database.and_then(|database| database.query_row(&query, [], |_| Ok(()))).is_ok()
        })
    }

    #[track_caller]
    pub fn goes_home(&mut self) -> &mut Self {
        self.keys("\x1b").sees("q quit")
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        // The emulator is not made for the tiniest sizes, so it only ever grows.
        self.parser.screen_mut().set_size(rows.max(24).try_into().unwrap(), cols.max(80).try_into().unwrap());
        self.window().resize(Size::new(rows, cols)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// Closes the terminal, as closing its window would.
    pub fn close(&mut self) -> &mut Self {
        self.window = None;
        self
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        self.until("the exit", Self::has_exited);
        while self.listen(GLANCE) {}
        self.child.wait().unwrap().code().map_or(KILLED, i32::cast_unsigned)
    }

    /// Whether the screen, the cursor and the mouse are as a shell expects them.
    pub fn is_screen_restored(&self) -> bool {
        let screen = self.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == MouseProtocolMode::None
            && screen.attributes_formatted() == "\x1b[m"
    }

    /// Whether the terminal is in every way as the program found it.
    pub fn is_restored(&self) -> bool {
        self.is_screen_restored() && !self.screen().bracketed_paste() && modes(self.window()) == self.modes_before
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
