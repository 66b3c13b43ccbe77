//! Collects a program's two output streams, without ever blocking on them for long.

use std::io::{self, Read};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

pub const MAX_MEGABYTES: usize = 16;

/// How much of the end of standard error is kept.
const KEPT_BYTES: usize = 64 << 10;

/// The longest that one call of `listen` waits.
const TICK: Duration = Duration::from_millis(10);

/// How long output may take to arrive once the program and its group have gone.
const SILENT_TICKS: u32 = 30;

#[derive(Clone, Copy)]
enum Stream {
    Stdout,
    Stderr,
}

enum Heard {
    Output,
    Silence,
    BothClosed,
}

pub struct Capture {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    chunks: Receiver<(Stream, Vec<u8>)>,
    printed_bytes: usize,
    /// The pipes close a moment before the exit can be seen, so the first wait after that is short.
    wait_when_closed: Duration,
}

impl Capture {
    pub fn start(program: &mut Child) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(4);
        forward(program.stdout.take().expect("it is piped"), Stream::Stdout, sender.clone())?;
        forward(program.stderr.take().expect("it is piped"), Stream::Stderr, sender)?;
        let wait_when_closed = Duration::from_micros(20);
        Ok(Self { stdout: Vec::new(), stderr: Vec::new(), chunks, printed_bytes: 0, wait_when_closed })
    }

    pub fn is_too_much(&self) -> bool {
        self.printed_bytes > MAX_MEGABYTES << 20
    }

    /// Waits a little for more output.
    pub fn listen(&mut self) {
        if let Heard::BothClosed = self.receive() {
            thread::sleep(self.wait_when_closed);
            self.wait_when_closed = TICK.min(self.wait_when_closed * 2);
        }
    }

    /// Takes what is still on its way. A child that left the group may never close the pipes.
    pub fn take_rest(&mut self) {
        let mut silent_ticks = 0;
        while silent_ticks < SILENT_TICKS && !self.is_too_much() {
            match self.receive() {
                Heard::Output => {}
                Heard::Silence => silent_ticks += 1,
                Heard::BothClosed => return,
            }
        }
    }

    fn receive(&mut self) -> Heard {
        let (stream, chunk) = match self.chunks.recv_timeout(TICK) {
            Ok(received) => received,
            Err(RecvTimeoutError::Timeout) => return Heard::Silence,
            Err(RecvTimeoutError::Disconnected) => return Heard::BothClosed,
        };
        self.printed_bytes += chunk.len();
        match stream {
            Stream::Stdout => self.stdout.extend(chunk),
            Stream::Stderr => self.stderr.extend(chunk),
        }
        if self.stderr.len() > 2 * KEPT_BYTES {
            self.stderr.drain(..self.stderr.len() - KEPT_BYTES);
        }
        Heard::Output
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    stream: Stream,
    sender: SyncSender<(Stream, Vec<u8>)>,
) -> io::Result<()> {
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
