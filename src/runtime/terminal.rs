//! Taking the terminal over, and handing it back however the program ends.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic, process};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;

use super::output::FrameWriter;
use crate::settings::choice::Colours;
use crate::ui::{self, Model};

/// What Rust exits with after a panic.
const PANICKED: i32 = 101;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Whether a full screen can be shown, or why not.
pub fn is_capable() -> Result<(), &'static str> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        Err("input or output is not a terminal")
    } else if env::var_os("TERM").is_some_and(|term| term == "dumb") {
        Err("this terminal is TERM=dumb")
    } else {
        Ok(())
    }
}

pub fn colours() -> Colours {
    match style::available_color_count() {
        ..256 => Colours::Basic,
        256 => Colours::Indexed,
        _ => Colours::True,
    }
}

pub fn capture_mouse(is_on: bool) -> io::Result<()> {
    if is_on { execute!(io::stdout(), EnableMouseCapture) } else { execute!(io::stdout(), DisableMouseCapture) }
}

type Screen = Terminal<CrosstermBackend<FrameWriter>>;

fn take_over(has_mouse: bool) -> io::Result<Screen> {
    IS_TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), cursor::Hide)?;
    // The old Windows console has no bracketed paste, and plays well enough without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    if has_mouse {
        capture_mouse(true)?;
    }
    // A new `Terminal` draws everything. Clearing the old one would ask for the cursor's position,
    // and the thread that reads keys would take the answer.
    Terminal::new(CrosstermBackend::new(FrameWriter::default()))
}

/// Each step is tried whatever became of the one before, since the terminal may be gone.
fn hand_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = capture_mouse(false);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// The full screen, for as long as this lives.
pub struct Display {
    screen: Screen,
}

impl Display {
    pub fn open(has_mouse: bool) -> io::Result<Self> {
        // NO_COLOR is honoured by a theme. Left to crossterm, it would reset bold and reverse too.
        style::force_color_output(true);
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            hand_back();
            report(panic);
            // A panic on another thread must not leave the loop drawing on the ordinary screen.
            process::exit(PANICKED);
        }));
        take_over(has_mouse).inspect_err(|_| hand_back()).map(|screen| Self { screen })
    }

    pub fn size(&self) -> io::Result<Size> {
        self.screen.size()
    }

    pub fn draw(&mut self, model: &Model) -> io::Result<()> {
        self.screen.draw(|frame| ui::view(model, frame)).map(drop)
    }

    pub fn pause(&mut self, has_mouse: bool, wait: impl FnOnce()) -> io::Result<()> {
        hand_back();
        wait();
        take_over(has_mouse).map(|screen| self.screen = screen)
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        hand_back();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Runs itself again inside a pty, where it takes over the terminal and panics.
    #[test]
    fn a_panic_on_any_thread_hands_the_terminal_back() {
        if env::var_os("ARCADE_TEST_PANIC").is_some() {
            let _display = Display::open(true).unwrap();
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
            return;
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_on_any_thread", "--nocapture"]);
        command.env("ARCADE_TEST_PANIC", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);

        assert_eq!(child.wait().unwrap().exit_code(), PANICKED as u32);
        assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
        let mut parser = vt100::Parser::default();
        parser.process(&output);
        let screen = parser.screen();
        assert!(screen.contents().contains("on purpose"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(pty.master.get_termios(), before);
    }
}
