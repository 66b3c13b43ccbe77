//! What no key can bring about. Each test runs itself again inside a pty.

use std::io::Read;
use std::{env, thread};

use pty_process::Size;
use pty_process::blocking::Command;
use rustix::termios::tcgetattr;

use super::*;

const INSIDE_PTY: &str = "ARCADE_TEST_INSIDE_PTY";

/// Returns the exit code of `test` and what it wrote, and checks that it restored the terminal.
fn run_inside_pty(test: &str) -> (i32, String) {
    let (pty, terminal) = pty_process::blocking::open().unwrap();
    pty.resize(Size::new(24, 80)).unwrap();
    let modes = || format!("{:?}", tcgetattr(&pty).unwrap());
    let modes_before = modes();
    let command = Command::new(env::current_exe().unwrap()).args([test, "--nocapture"]);
    let mut child = command.env(INSIDE_PTY, "1").env("RUST_BACKTRACE", "0").spawn(terminal).unwrap();
    let mut output = Vec::new();
    let _ = (&pty).read_to_end(&mut output);
    let code = child.wait().unwrap().code().unwrap();

    let mut parser = vt100::Parser::default();
    parser.process(&output);
    let screen = parser.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!(modes(), modes_before);
    (code, String::from_utf8(output).unwrap())
}

#[test]
fn a_panic_on_any_thread_hands_the_terminal_back() {
    if env::var_os(INSIDE_PTY).is_some() {
        let _display = Display::open(true).unwrap();
        let _ = thread::spawn(|| panic!("on purpose")).join();
        return;
    }
    let (code, output) = run_inside_pty("a_panic_on_any_thread");
    assert_eq!(code, PANICKED);
    let (_, on_the_ordinary_screen) = output.rsplit_once("\x1b[?1049l").unwrap();
    assert!(on_the_ordinary_screen.contains("on purpose"));
}

#[test]
fn copied_text_reaches_the_terminal_as_base64() {
    if env::var_os(INSIDE_PTY).is_some() {
        Display::open(false).unwrap().copy("♞\x1b\n");
        return;
    }
    let (code, output) = run_inside_pty("copied_text_reaches");
    assert_eq!(code, 0);
    assert!(output.contains("\x1b]52;c;4pmeGwo=\x1b\\"), "{output:?}");
}
