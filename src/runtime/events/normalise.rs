//! Gives each key one spelling, whichever system sent it.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};

/// How Windows reports the AltGr key.
const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

/// `None` for an event that should not even wake the loop.
pub fn normalised(event: Event) -> Option<Event> {
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Release => None,
        Event::Key(key) => Some(Event::Key(normalised_key(key))),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) | MouseEventKind::ScrollUp | MouseEventKind::ScrollDown => {
                Some(event)
            }
            _ => None,
        },
        Event::Paste(_) | Event::Resize(..) => Some(event),
        Event::FocusGained | Event::FocusLost => None,
    }
}

fn normalised_key(key: KeyEvent) -> KeyEvent {
    match key.code {
        // No layout needs AltGr for a to z, so with those it is really Ctrl and Alt.
        KeyCode::Char(character) if key.modifiers.contains(ALT_GR) && !character.is_ascii_alphabetic() => {
            KeyEvent::new(key.code, key.modifiers - ALT_GR)
        }
        KeyCode::Char(character) if key.modifiers.contains(KeyModifiers::CONTROL) => control_key(character),
        _ => KeyEvent::new(key.code, key.modifiers),
    }
}

fn control_key(character: char) -> KeyEvent {
    // With Caps Lock on, Windows sends Ctrl-C as a capital.
    match character.to_ascii_lowercase() {
        // A line feed, and the other byte that terminals send for Backspace.
        'j' => KeyCode::Enter.into(),
        'h' => KeyCode::Backspace.into(),
        letter => KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL),
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::MouseEvent;

    use super::*;

    fn key(character: char, modifiers: KeyModifiers) -> Event {
        Event::Key(KeyEvent::new(KeyCode::Char(character), modifiers))
    }

    #[test]
    fn ctrl_c_is_the_same_with_caps_lock_or_shift() {
        let ctrl_c = Some(key('c', KeyModifiers::CONTROL));
        assert_eq!(normalised(key('C', KeyModifiers::CONTROL)), ctrl_c);
        assert_eq!(normalised(key('C', KeyModifiers::CONTROL | KeyModifiers::SHIFT)), ctrl_c);
    }

    #[test]
    fn a_character_made_with_alt_gr_is_typed() {
        assert_eq!(normalised(key('Ł', ALT_GR | KeyModifiers::SHIFT)), Some(key('Ł', KeyModifiers::SHIFT)));
        assert_eq!(normalised(key('@', ALT_GR)), Some(key('@', KeyModifiers::NONE)));
        assert_eq!(normalised(key('q', ALT_GR)), Some(key('q', KeyModifiers::CONTROL)));
    }

    #[test]
    fn a_key_acts_when_pressed_or_held_and_not_when_released() {
        let enter = |kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind));
        assert_eq!(normalised(enter(KeyEventKind::Repeat)), Some(enter(KeyEventKind::Press)));
        assert_eq!(normalised(enter(KeyEventKind::Release)), None);
    }

    #[test]
    fn moving_the_mouse_wakes_nothing() {
        let moved = MouseEvent { kind: MouseEventKind::Moved, column: 1, row: 1, modifiers: KeyModifiers::NONE };
        assert_eq!(normalised(Event::Mouse(moved)), None);
    }
}
