//! The full screen: opening it, drawing on it, and leaving it however the program ends.

mod abilities;
mod output;
mod ownership;
#[cfg_attr(unix, path = "terminal/unix.rs")]
#[cfg_attr(not(unix), path = "terminal/windows.rs")]
mod system;

use std::{io, panic, process};

use crossterm::clipboard::CopyToClipboard;
use crossterm::{execute, style};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;

use crate::ui::{self, Model};
pub use abilities::{colours, is_capable, is_unicode};
use output::FrameWriter;
#[cfg(unix)]
pub use ownership::while_ours;
pub use ownership::{ask_background, capture_mouse};
#[cfg(unix)]
pub use system::note_exit_signal;
pub use system::{is_in_foreground, reopen_keyboard};

/// What Rust exits with after a panic.
const PANICKED: i32 = 101;

/// What to stop until the shell's `fg`.
#[derive(Clone, Copy)]
pub enum Suspension {
    /// Only the arcade, when a signal was sent to it.
    Process,
    /// Everything that the shell started with it, as Ctrl-Z would outside raw mode. Otherwise a
    /// script that ran the arcade would keep the shell waiting.
    Job,
}

/// The full screen, for as long as this lives.
pub struct Display {
    screen: Terminal<CrosstermBackend<FrameWriter>>,
}

impl Display {
    pub fn open(has_mouse: bool) -> io::Result<Self> {
        // NO_COLOR is honoured by a theme. Left to crossterm, it would reset bold and reverse too.
        style::force_color_output(true);
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            ownership::hand_back();
            report(panic);
            // A panic on another thread must not leave the loop drawing on the ordinary screen.
            process::exit(PANICKED);
        }));
        let display = Self { screen: Terminal::new(CrosstermBackend::new(FrameWriter::default()))? };
        ownership::take_over(has_mouse)?;
        Ok(display)
    }

    pub fn size(&self) -> io::Result<Size> {
        self.screen.size()
    }

    pub fn draw(&mut self, model: &Model) -> io::Result<()> {
        self.screen.draw(|frame| ui::view(model, frame))?;
        Ok(())
    }

    /// Asks the terminal to put `text` on the clipboard (OSC 52). It does not say whether it did.
    pub fn copy(&mut self, text: &str) {
        let _ = execute!(self.screen.backend_mut(), CopyToClipboard::to_clipboard_from(text));
    }

    /// Hands the terminal back and stops. Once the program continues, it has to `repaint`.
    pub fn suspend(&mut self, stop: Suspension) {
        ownership::hand_back();
        system::stop(stop);
    }

    /// Sets the terminal up afresh, so that the next frame is drawn whole.
    pub fn repaint(&mut self, has_mouse: bool) -> io::Result<()> {
        ownership::take_over(has_mouse)?;
        // This forgets the last frame. `Terminal::clear` would also ask for the cursor's position,
        // and the thread that reads keys would take the answer.
        self.screen.swap_buffers();
        Ok(())
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        ownership::hand_back();
    }
}

#[cfg(all(test, unix))]
mod tests;
