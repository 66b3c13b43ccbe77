//! What one whole character or escape sequence stands for.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use termina::event as parsed;
use termina::style::RgbColor;

pub const ESC: u8 = 0x1b;

/// `None` for whatever the arcade has no use for.
pub fn meaning(bytes: &[u8]) -> Option<Event> {
    if let Some(code) = keypad_key(bytes) {
        return Some(Event::Key(code.into()));
    }
    if !is_key_or_mouse(bytes) {
        return None;
    }
    let mut parser = termina::Parser::default();
    parser.parse(bytes, false);
    match parser.pop()? {
        termina::Event::Key(key) => key_event(key).map(Event::Key),
        termina::Event::Mouse(mouse) => mouse_event(mouse).map(Event::Mouse),
        _ => None,
    }
}

/// The colour in an answer to the question about the background, with or without its ending.
pub fn background(bytes: &[u8]) -> Option<[u8; 3]> {
    let text = str::from_utf8(bytes.strip_prefix(b"\x1b]11;")?).ok().filter(|text| text.is_ascii())?;
    let colour: RgbColor = text.trim_end_matches('\x07').parse().ok()?;
    Some([colour.red, colour.green, colour.blue])
}

/// What the keypad sends if an earlier program left it in application mode.
fn keypad_key(bytes: &[u8]) -> Option<KeyCode> {
    match *bytes.strip_prefix(b"\x1bO")? {
        [b'M'] => Some(KeyCode::Enter),
        // From `*` to `9`, each key sends the letter that is 64 places later in ASCII.
        [letter @ b'j'..=b'y'] => Some(KeyCode::Char(char::from(letter - 64))),
        _ => None,
    }
}

/// termina types the end of some other sequences as keys, and panics on a few garbled ones.
fn is_key_or_mouse(bytes: &[u8]) -> bool {
    match *bytes {
        [ESC, b'[' | b'O', _] | [ESC, b'[', b'[', _] => true,
        [ESC, b'[', b'<' | b'M', ..] => true,
        // These two endings are reports that the arcade never asks for.
        [ESC, b'[', b'0'..=b'9', .., last] => last != b'M' && last != b'R',
        [ESC, _, ..] => false,
        _ => true,
    }
}

fn key_event(key: parsed::KeyEvent) -> Option<KeyEvent> {
    if key.kind == parsed::KeyEventKind::Release {
        return None;
    }
    let code = match key.code {
        parsed::KeyCode::Char(character) => KeyCode::Char(character),
        parsed::KeyCode::Function(number) => KeyCode::F(number),
        parsed::KeyCode::Enter => KeyCode::Enter,
        parsed::KeyCode::Escape => KeyCode::Esc,
        parsed::KeyCode::Tab => KeyCode::Tab,
        parsed::KeyCode::BackTab => KeyCode::BackTab,
        parsed::KeyCode::Backspace => KeyCode::Backspace,
        parsed::KeyCode::Delete => KeyCode::Delete,
        parsed::KeyCode::Up => KeyCode::Up,
        parsed::KeyCode::Down => KeyCode::Down,
        parsed::KeyCode::Left => KeyCode::Left,
        parsed::KeyCode::Right => KeyCode::Right,
        parsed::KeyCode::Home => KeyCode::Home,
        parsed::KeyCode::End => KeyCode::End,
        parsed::KeyCode::PageUp => KeyCode::PageUp,
        parsed::KeyCode::PageDown => KeyCode::PageDown,
        _ => return None,
    };
    Some(KeyEvent::new(code, modifiers(key.modifiers)))
}

fn mouse_event(mouse: parsed::MouseEvent) -> Option<MouseEvent> {
    let kind = match mouse.kind {
        parsed::MouseEventKind::Down(parsed::MouseButton::Left) => MouseEventKind::Down(MouseButton::Left),
        parsed::MouseEventKind::ScrollUp => MouseEventKind::ScrollUp,
        parsed::MouseEventKind::ScrollDown => MouseEventKind::ScrollDown,
        _ => return None,
    };
    Some(MouseEvent { kind, column: mouse.column, row: mouse.row, modifiers: modifiers(mouse.modifiers) })
}

fn modifiers(held: parsed::Modifiers) -> KeyModifiers {
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::SHIFT, held.contains(parsed::Modifiers::SHIFT));
    modifiers.set(KeyModifiers::CONTROL, held.contains(parsed::Modifiers::CONTROL));
    modifiers.set(KeyModifiers::ALT, held.contains(parsed::Modifiers::ALT));
    modifiers
}
