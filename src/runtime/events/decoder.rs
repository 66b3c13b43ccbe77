//! Finds where each key, mouse report and paste ends, however the bytes were split on their way.
//!
//! The Esc key sends the same byte that begins every escape sequence, and only silence tells them
//! apart. The parsers of crossterm and termina type the rest of a sequence that they give up on,
//! so they are shown whole ones only.

use std::collections::VecDeque;
use std::mem;

use crossterm::event::Event;

use super::meaning::{ESC, background, meaning};

const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// Only the start and the end of a longer paste or sequence are kept. No field holds this much.
const MAX_BYTES: usize = 16 * 1024;

#[derive(Default)]
pub struct Decoder {
    /// The bytes so far of a character, a sequence or a paste.
    pending: Vec<u8>,
    /// Whether the Esc that begins `pending` has been taken for a key already.
    has_esc_acted: bool,
    events: VecDeque<Event>,
    background: Option<[u8; 3]>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if !self.is_continued_by(byte) {
                self.give_up();
            }
            if self.pending.len() == MAX_BYTES {
                self.pending.remove(MAX_BYTES - PASTE_END.len());
            }
            self.pending.push(byte);
            if self.is_complete() {
                self.finish();
            }
        }
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    pub fn take_background(&mut self) -> Option<[u8; 3]> {
        self.background.take()
    }

    /// Whether the pending bytes are keys if nothing follows them soon.
    pub fn is_in_doubt(&self) -> bool {
        match self.pending[..] {
            [ESC] => !self.has_esc_acted,
            [ESC, b'[' | b'O'] => self.has_esc_acted,
            [ESC, b']' | b'P' | b'_'] => true,
            // Ctrl-C has to get out of a paste whose end was lost.
            [ESC, b'[', .., CTRL_C] => true,
            _ => false,
        }
    }

    pub fn after_short_silence(&mut self) {
        let is_lone_esc = self.pending == [ESC];
        self.give_up();
        if is_lone_esc {
            // If the rest of a sequence comes after all, it must not be typed.
            self.pending.push(ESC);
            self.has_esc_acted = true;
        }
    }

    pub fn after_long_silence(&mut self) {
        // Nobody types the parameters of a sequence, so one that has got that far waits for its end.
        let is_surely_a_sequence = matches!(self.pending[..], [ESC, b'[', _, ..]);
        if !is_surely_a_sequence {
            self.give_up();
        }
    }

    fn is_continued_by(&self, byte: u8) -> bool {
        match self.pending[..] {
            [] => true,
            _ if self.pending.starts_with(PASTE_START) => true,
            [ESC] if self.has_esc_acted => b"[O".contains(&byte),
            [ESC] => b"[O]P_\\".contains(&byte),
            // The old form of mouse report has three bytes of any value above the controls.
            [ESC, b'[', b'M', ..] => byte >= b' ',
            // A terminal's answer to a question is text, ended by a bell or by Esc and a backslash.
            [ESC, b']' | b'P' | b'_', ..] => byte >= b' ' || byte == BELL,
            [ESC, ..] => matches!(byte, b' '..=b'~'),
            // The later bytes of a UTF-8 character.
            _ => matches!(byte, 0x80..=0xbf),
        }
    }

    fn is_complete(&self) -> bool {
        match self.pending[..] {
            _ if self.pending.starts_with(PASTE_START) => self.pending.ends_with(PASTE_END),
            [ESC, b'\\'] => true,
            [ESC] | [ESC, _] => false,
            [ESC, b'[', b'M', ..] => self.pending.len() == 6,
            // The Linux console's function keys have a second bracket, and some of rxvt's keys end in $.
            [ESC, b'[', b'['] => false,
            [ESC, b'[', b'0'..=b'9', .., b'$'] => true,
            [ESC, b'[' | b'O', .., last] => last >= b'@',
            [ESC, .., last] => last == BELL,
            _ => str::from_utf8(&self.pending).is_ok(),
        }
    }

    fn finish(&mut self) {
        let bytes = mem::take(&mut self.pending);
        self.has_esc_acted = false;
        if bytes.starts_with(PASTE_START) {
            let text = &bytes[PASTE_START.len()..bytes.len() - PASTE_END.len()];
            self.events.push_back(Event::Paste(String::from_utf8_lossy(text).into_owned()));
        } else {
            self.events.extend(meaning(&bytes));
            self.background = background(&bytes).or(self.background);
        }
    }

    /// Takes the pending bytes for keys if they can be, and drops them if not.
    fn give_up(&mut self) {
        if self.is_in_doubt() {
            let keys = match self.pending[..] {
                [ESC, key] if !self.has_esc_acted => vec![ESC, key],
                [.., key] => vec![key],
                [] => vec![],
            };
            for key in keys {
                self.events.extend(meaning(&[key]));
            }
        }
        // An answer that ends in Esc and a backslash is given up on at that Esc.
        self.background = background(&self.pending).or(self.background);
        self.pending.clear();
        self.has_esc_acted = false;
    }
}

#[cfg(test)]
mod tests;
