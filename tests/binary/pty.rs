//! A real pseudo-terminal, with an emulator on the other end to say what a person would see.

use std::io::Write;
use std::os::fd::BorrowedFd;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use vt100::{MouseProtocolMode, Screen};

use crate::home::{ARCADE, Home};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const GLANCE: Duration = Duration::from_millis(10);

pub struct Pty {
    /// `None` once the terminal has been closed.
    master: Option<(Box<dyn MasterPty + Send>, Box<dyn Write + Send>)>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    modes_before: String,
    /// Every byte that the program has written.
    pub written: Vec<u8>,
}

impl Pty {
    pub fn arcade(home: &Home, line: &str) -> Self {
        Self::arcade_with(home, line, &[("COLORTERM", "truecolor")])
    }

    pub fn arcade_with(home: &Home, line: &str, env: &[(&str, &str)]) -> Self {
        Self::spawn(home, &[&[ARCADE], &Home::args(line)[..]].concat(), env)
    }

    pub fn spawn(home: &Home, words: &[&str], env: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.cwd(home.folder());
        command.env("HOME", home.folder());
        command.env("TERM", "xterm-256color");
        ["NO_COLOR", "COLORTERM", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "ENV"]
            .iter()
            .for_each(|name| command.env_remove(name));
        env.iter().for_each(|(name, value)| command.env(name, value));
        let (modes_before, writer) = (format!("{:?}", pair.master.get_termios()), pair.master.take_writer().unwrap());
        let child = pair.slave.spawn_command(command).unwrap();
        Self { master: Some((pair.master, writer)), child, parser: Default::default(), modes_before, written: vec![] }
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.master.as_mut().unwrap().1.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in what arrives within `wait`, and returns whether anything did.
    pub fn listen(&mut self, wait: Duration) -> bool {
        let Some((master, _)) = &self.master else {
            std::thread::sleep(wait);
            return false;
        };
        // SAFETY: `master` owns the descriptor and outlives this borrow.
        let terminal = unsafe { BorrowedFd::borrow_raw(master.as_raw_fd().unwrap()) };
        let is_ready = poll(&mut [PollFd::new(&terminal, PollFlags::IN)], Some(&Timespec::try_from(wait).unwrap()));
        let mut bytes = [0; 1 << 16];
        let count = if is_ready == Ok(1) { rustix::io::read(terminal, &mut bytes).unwrap_or(0) } else { 0 };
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

    /// Waits for the home screen, so that a lone Esc is not read together with the next key.
    #[track_caller]
    pub fn goes_home(&mut self) -> &mut Self {
        self.keys("\x1b").sees("q quit")
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        // The emulator is not made for the tiniest sizes, so it only ever grows.
        self.parser.screen_mut().set_size(rows.max(24).try_into().unwrap(), cols.max(80).try_into().unwrap());
        self.master.as_ref().unwrap().0.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    /// Closes the terminal, as closing its window would.
    pub fn close(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        self.until("the exit", Self::has_exited);
        while self.listen(GLANCE) {}
        self.child.wait().unwrap().exit_code()
    }

    /// Whether the terminal is in every way as the program found it.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == MouseProtocolMode::None
            && screen.attributes_formatted() == "\x1b[m"
            && format!("{:?}", self.master.as_ref().unwrap().0.get_termios()) == self.modes_before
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
