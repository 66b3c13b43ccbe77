use std::fmt;
use std::str::FromStr;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::choice::Choice;
use super::error::BadValue;
pub use super::error::MAX_CHARACTERS;
use super::options::Opponent;

/// Room for 20 characters of any script, but not for one letter under a thousand accents.
pub const MAX_BYTES: usize = 400;

/// A person's name, safe to print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name {
    text: String,
    folded: String,
}

impl Name {
    /// The name of somebody who has not given one.
    pub fn numbered(number: u8) -> Self {
        Self::stored(&format!("Player {number}"))
    }

    /// A name for somebody else, who has not given one.
    pub fn spare(&self) -> Self {
        Self::numbered(if self.is(&Self::numbered(2)) { 1 } else { 2 })
    }

    /// A name from the score file. Today's rules for new names must not lock an old record away.
    pub fn stored(text: &str) -> Self {
        let text = text.replace(is_unprintable, "?");
        let visible: String = text.chars().filter(|&character| !is_invisible(character)).collect();
        let spaced = single_spaced(&visible);
        // Unicode's compatibility caseless match folds twice.
        let folded = spaced.nfd().default_case_fold().nfkd().default_case_fold().nfkd().collect();
        Self { text, folded }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// What is left without letter case and invisible characters.
    pub fn folded(&self) -> &str {
        &self.folded
    }

    /// Whether both name the same person.
    pub fn is(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

/// Characters that command a terminal, reorder the text around them or hide in it.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Direction marks, joiners, variation selectors and blank fillers, which pasting brings along.
fn is_invisible(character: char) -> bool {
    let is_filler = matches!(character, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    let is_selector = matches!(character, '\u{34f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}');
    let is_format = character.width() == Some(0) && !is_combining_mark(character) && !character.is_alphabetic();
    is_filler || is_selector || is_format
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl FromStr for Name {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        // Inside a name a joiner may be part of the spelling, and a selector is so anywhere.
        let is_padding =
            |character: char| character.is_whitespace() || (is_invisible(character) && !is_combining_mark(character));
        let text: String = single_spaced(text.trim_matches(is_padding)).nfc().collect();
        if text.contains(is_unprintable) {
            return Err(BadValue::ControlInName);
        }
        if text.width() == 0 || text.len() > MAX_BYTES || text.graphemes(true).count() > MAX_CHARACTERS {
            return Err(BadValue::NameLength);
        }
        // People were called Rival before there was such an opponent.
        let is_opponent = Opponent::parse(&text).is_ok_and(|opponent| opponent != Opponent::Rival);
        if is_opponent || text.eq_ignore_ascii_case("computer") {
            return Err(BadValue::NameOfOpponent(text));
        }
        Ok(Self::stored(&text))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str) -> Name {
        text.parse().unwrap()
    }

    #[test]
    fn case_spaces_and_accent_encoding_do_not_make_a_second_player() {
        for (a, b) in [
            ("Ann Lee", "  ann   LEE "),
            ("Zoë", "ZOE\u{308}"),
            ("Straße", "STRASSE"),
            ("Ann", "Ann\u{200e}"),
            ("Ann", "\u{feff}A\u{ad}nn"),
            ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
        ] {
            assert!(name(a).is(&name(b)), "{a} and {b}");
        }
        assert!(!name("Zoë").is(&name("Zoe")));
    }

    #[test]
    fn twenty_characters_of_any_script_fit() {
        for character in ["a", "漢", "कि"] {
            assert!(character.repeat(20).parse::<Name>().is_ok());
            assert!(character.repeat(21).parse::<Name>().is_err());
        }
    }

    #[test]
    fn names_that_would_mislead_or_command_the_terminal_are_refused() {
        for text in [
            "",
            "  ",
            "\u{301}",
            "\u{2800}",
            "\u{3164} \u{200e}",
            "a\x1b[2J",
            "a\u{9b}b",
            "a\u{202e}b",
            "Hard",
            "computer",
        ] {
            assert!(text.parse::<Name>().is_err(), "{text:?}");
        }
    }
}
