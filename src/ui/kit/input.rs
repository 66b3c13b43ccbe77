use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// A key or a click, before a screen gives it a meaning.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    /// The arrows, or `hjkl`.
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    /// Enter or Space.
    Confirm,
    /// Backspace or Delete.
    Erase,
    Tab,
    BackTab,
    Esc,
    Digit(u8),
    /// Any other character, in lower case.
    Letter(char),
    /// A click on a square, by row and column.
    Square(u16, u16),
    /// A click on an entry of a list.
    Item(usize),
    /// A click on a tab.
    OpenTab(usize),
    /// A click on the arcade's name.
    OpenHome,
    /// A key that means nothing anywhere.
    Other,
}

impl Input {
    pub const HELP: Self = Self::Letter('?');
    pub const QUIT: Self = Self::Letter('q');
    pub const TO_START: Self = Self::Letter('<');
    pub const TO_END: Self = Self::Letter('>');

    pub fn of(key: KeyEvent) -> Self {
        match key.code {
            KeyCode::Char(_) if key.modifiers.contains(KeyModifiers::CONTROL) => Self::Other,
            KeyCode::Char(character) => character.into(),
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::Home => Self::TO_START,
            KeyCode::End => Self::TO_END,
            KeyCode::Enter => Self::Confirm,
            KeyCode::Backspace | KeyCode::Delete => Self::Erase,
            KeyCode::Tab => Self::Tab,
            KeyCode::BackTab => Self::BackTab,
            KeyCode::Esc => Self::Esc,
            _ => Self::Other,
        }
    }

    /// As the footer shows it.
    pub fn name(self) -> String {
        let name = match self {
            Self::Letter(letter) => return letter.into(),
            Self::Digit(digit) => return digit.to_string(),
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
            Self::PageUp => "pgup/",
            Self::PageDown => "dn",
            Self::Confirm => "enter",
            Self::Erase => "backspace",
            Self::Tab => "tab",
            Self::Esc => "esc",
            _ => "",
        };
        name.into()
    }
}

impl From<char> for Input {
    fn from(character: char) -> Self {
        match character.to_ascii_lowercase() {
            'h' => Self::Left,
            'j' => Self::Down,
            'k' => Self::Up,
            'l' => Self::Right,
            ' ' => Self::Confirm,
            // These three save holding Shift.
            '=' => Self::Letter('+'),
            ',' => Self::TO_START,
            '.' => Self::TO_END,
            digit @ '0'..='9' => Self::Digit(digit as u8 - b'0'),
            letter => Self::Letter(letter),
        }
    }
}
