use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

fn key(code: KeyCode) -> Event {
    Event::Key(code.into())
}

fn letter(letter: char) -> Event {
    key(KeyCode::Char(letter))
}

fn ctrl_c() -> Event {
    Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL))
}

fn click(column: u16, row: u16) -> Event {
    let kind = MouseEventKind::Down(MouseButton::Left);
    Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
}

/// The events of some bursts of bytes, with a short silence after each.
fn decoded(bursts: &[&[u8]]) -> Vec<Event> {
    let mut decoder = Decoder::default();
    for burst in bursts {
        decoder.feed(burst);
        if decoder.is_in_doubt() {
            decoder.after_short_silence();
        }
    }
    decoder.events.into()
}

/// What terminals send for keys, the mouse and a paste.
fn sequences() -> Vec<(&'static [u8], Vec<Event>)> {
    vec![
        (b"\x1b[A", vec![key(KeyCode::Up)]),
        (b"\x1bOB", vec![key(KeyCode::Down)]),
        (b"\x1b[6~", vec![key(KeyCode::PageDown)]),
        (b"\x1b[1;5C", vec![Event::Key(KeyEvent::new(KeyCode::Right, KeyModifiers::CONTROL))]),
        (b"\x1b[[A", vec![key(KeyCode::F(1))]),
        (b"\x1bOp", vec![letter('0')]),
        (b"\x1bOy", vec![letter('9')]),
        (b"\x1bOk", vec![letter('+')]),
        (b"\x1bOM", vec![key(KeyCode::Enter)]),
        (b"\x1b[<0;12;5M", vec![click(11, 4)]),
        (b"\x1b[M \xe9q", vec![click(200, 80)]),
        (b"\x1b[200~q\r\x03\x1b[A\x1b[201~", vec![Event::Paste("q\r\x03\x1b[A".into())]),
        (b"\x1b[<0;12;5m", vec![]),
        (b"\x1b[<35;12;5M", vec![]),
        (b"\x1b[I", vec![]),
        (b"\x1b[E", vec![]),
        (b"\x1bO2P", vec![]),
        (b"\x1b[=5h", vec![]),
        (b"\x1b[7$", vec![]),
        (b"\x1b[0;0R", vec![]),
        (b"\x1b[?1;2$y", vec![]),
    ]
}

#[test]
fn a_sequence_is_one_event_and_leaves_the_next_key_alone() {
    for (bytes, mut events) in sequences() {
        events.push(letter('q'));
        assert_eq!(decoded(&[&[bytes, b"q"].concat()]), events, "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_pause_anywhere_after_the_second_byte_changes_nothing() {
    for (bytes, events) in sequences() {
        for cut in (2..bytes.len()).filter(|&cut| bytes[cut - 1] != CTRL_C) {
            assert_eq!(decoded(&[&bytes[..cut], &bytes[cut..]]), events, "{} at {cut}", bytes.escape_ascii());
        }
    }
    assert_eq!(decoded(&[b"\xe2", b"\x99", b"\x9e"]), [letter('♞')]);
}

#[test]
fn the_rest_of_a_sequence_is_not_typed_even_if_its_esc_has_acted() {
    for (bytes, mut events) in sequences() {
        events.insert(0, key(KeyCode::Esc));
        assert_eq!(decoded(&[&bytes[..1], &bytes[1..]]), events, "{}", bytes.escape_ascii());
    }
}

#[test]
fn an_answer_meant_for_another_program_is_dropped() {
    for answer in ["\x1b]11;rgb:1/2/3\x07", "\x1b]11;rgb:1/2/3\x1b\\", "\x1bP>|quiet 1.0\x1b\\", "\x1b_Gi=1;OK\x1b\\"] {
        assert_eq!(decoded(&[format!("{answer}q").as_bytes()]), [letter('q')], "{answer:?}");
    }
}

#[test]
fn esc_acts_before_the_key_that_follows_it() {
    for byte in 0..=0x7f {
        let expected = [decoded(&[&[ESC]]), decoded(&[&[byte]])].concat();
        assert_eq!(expected.len(), 2);
        assert_eq!(decoded(&[&[ESC], &[byte]]), expected, "{byte:#x} after a pause");
        if !b"[O\\".contains(&byte) {
            assert_eq!(decoded(&[&[ESC, byte]]), expected, "{byte:#x} at once");
        }
    }
    assert_eq!(decoded(&[b"\x1b\x1b[A"]), [key(KeyCode::Esc), key(KeyCode::Up)]);
}

#[test]
fn a_long_silence_ends_only_what_a_person_could_have_typed() {
    let cases: [(&[u8], &[u8], Event); 4] = [
        (b"\x1b[", b"q", letter('q')),
        (b"\x1b]11", b"q", letter('q')),
        (b"\x1b[<0;1", b"2;5M", click(11, 4)),
        (b"\x1b[200~1", b"q\x1b[201~", Event::Paste("1q".into())),
    ];
    for (before, after, event) in cases {
        let mut decoder = Decoder::default();
        decoder.feed(before);
        decoder.after_long_silence();
        decoder.feed(after);
        assert_eq!(decoder.events, [event]);
    }
}

#[test]
fn a_huge_paste_is_cut_short_and_still_ends() {
    let text = "q".repeat(10 * MAX_BYTES);
    let kept = text[..MAX_BYTES - PASTE_START.len() - PASTE_END.len()].to_owned();
    assert_eq!(decoded(&[PASTE_START, text.as_bytes(), PASTE_END, b"n"]), [Event::Paste(kept), letter('n')]);
}

#[test]
fn ctrl_c_gets_through_after_any_noise() {
    let starts: [&[u8]; 8] = [b"", b"\x1b", b"\x1b[", b"\x1b[<", b"\x1b[M", b"\x1b[1;", b"\x1bO", PASTE_START];
    let alphabet = b"\x1b[00112599;;;:<?>$ ~~uuMmRAOP]\x07\xc5\x81\xff";
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..50_000 {
        let mut noise = starts[rng.random_range(0..starts.len())].to_vec();
        for _ in 0..rng.random_range(0..10) {
            noise.push(alphabet[rng.random_range(0..alphabet.len())]);
        }
        noise.push(CTRL_C);
        assert_eq!(decoded(&[&noise]).last(), Some(&ctrl_c()), "{}", noise.escape_ascii());
    }
}
