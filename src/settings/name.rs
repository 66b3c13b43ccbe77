use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::choice::Choice;
use super::options::Opponent;

pub const MAX_CHARACTERS: usize = 20;

/// Room for 20 characters of any script, but not for one letter under a thousand accents.
pub const MAX_BYTES: usize = 400;

/// A person's name, safe to print.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// The name of somebody who has not given one.
    pub fn numbered(number: u8) -> Self {
        Self(format!("Player {number}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether both name the same person, whatever the letter case.
    pub fn is(&self, other: &Self) -> bool {
        self == other || caseless::compatibility_caseless_match_str(&self.0, &other.0)
    }
}

/// Characters that command a terminal, reorder the text around them or hide in it.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name: String = text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        if name.contains(is_unprintable) {
            Err("a name cannot hold control characters".into())
        } else if name.width() == 0 || name.len() > MAX_BYTES || name.graphemes(true).count() > MAX_CHARACTERS {
            Err(format!("a name has 1 to {MAX_CHARACTERS} characters"))
        } else if Opponent::parse(&name).is_ok() || name.eq_ignore_ascii_case("computer") {
            Err(format!("\"{name}\" is a kind of opponent, so it cannot be a name"))
        } else {
            Ok(Self(name))
        }
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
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
        for (a, b) in
            [("Ann Lee", "  ann   LEE "), ("Zoë", "ZOE\u{308}"), ("Straße", "STRASSE"), ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ")]
        {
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
        for text in ["", "  ", "\u{301}", "a\x1b[2J", "a\u{9b}b", "a\u{202e}b", "Hard", "computer"] {
            assert!(text.parse::<Name>().is_err(), "{text:?}");
        }
    }
}
