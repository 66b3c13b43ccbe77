//! Which key means what. A key has one meaning in the whole arcade, and each screen lists the
//! meanings that it answers to. Dispatch, the footer, the options panel and help all read that list.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::ui::Page;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Digit(u8),
    Confirm,
    Erase,
    New,
    Undo,
    Redo,
    Why,
    Hint,
    Review,
    Rewind,
    End,
    More,
    Less,
    Opponent,
    First,
    Player,
    Guest,
    Knight,
    Board,
    View,
    Closed,
    Start,
    Seed,
    Tours,
    Mode,
    Remove,
    NextTab,
    PreviousTab,
    Help,
    Back,
    Quit,
    /// A click on a square, by row and column.
    Point(u16, u16),
    /// A click on an entry of a list.
    Item(usize),
    /// A click on a tab.
    Open(Page),
}

/// The first key of each action is the one that is shown.
const KEYS: &[(KeyCode, Action)] = &[
    (KeyCode::Up, Action::Up),
    (KeyCode::Down, Action::Down),
    (KeyCode::Left, Action::Left),
    (KeyCode::Right, Action::Right),
    (KeyCode::Char('k'), Action::Up),
    (KeyCode::Char('j'), Action::Down),
    (KeyCode::Char('h'), Action::Left),
    (KeyCode::Char('l'), Action::Right),
    (KeyCode::PageUp, Action::PageUp),
    (KeyCode::PageDown, Action::PageDown),
    (KeyCode::Enter, Action::Confirm),
    (KeyCode::Char(' '), Action::Confirm),
    (KeyCode::Backspace, Action::Erase),
    (KeyCode::Char('n'), Action::New),
    (KeyCode::Char('u'), Action::Undo),
    (KeyCode::Char('y'), Action::Redo),
    (KeyCode::Char('w'), Action::Why),
    (KeyCode::Char('i'), Action::Hint),
    (KeyCode::Char('r'), Action::Review),
    (KeyCode::Home, Action::Rewind),
    (KeyCode::Char('e'), Action::End),
    (KeyCode::End, Action::End),
    (KeyCode::Char('+'), Action::More),
    (KeyCode::Char('='), Action::More),
    (KeyCode::Char('-'), Action::Less),
    (KeyCode::Char('o'), Action::Opponent),
    (KeyCode::Char('f'), Action::First),
    (KeyCode::Char('p'), Action::Player),
    (KeyCode::Char('g'), Action::Guest),
    (KeyCode::Char('s'), Action::Knight),
    (KeyCode::Char('b'), Action::Board),
    (KeyCode::Char('v'), Action::View),
    (KeyCode::Char('c'), Action::Closed),
    (KeyCode::Char('a'), Action::Start),
    (KeyCode::Char('d'), Action::Seed),
    (KeyCode::Char('t'), Action::Tours),
    (KeyCode::Char('m'), Action::Mode),
    (KeyCode::Char('x'), Action::Remove),
    (KeyCode::Tab, Action::NextTab),
    (KeyCode::BackTab, Action::PreviousTab),
    (KeyCode::Char('?'), Action::Help),
    (KeyCode::Esc, Action::Back),
    (KeyCode::Char('q'), Action::Quit),
];

/// A line feed and a 0x08 reach a raw terminal as Ctrl-J and Ctrl-H.
pub fn normalised(key: KeyEvent) -> KeyEvent {
    match (key.code, key.modifiers) {
        (KeyCode::Char('j'), KeyModifiers::CONTROL) => KeyCode::Enter.into(),
        (KeyCode::Char('h'), KeyModifiers::CONTROL) => KeyCode::Backspace.into(),
        _ => key,
    }
}

impl Action {
    pub fn of(key: KeyEvent) -> Option<Self> {
        let code = match key.code {
            KeyCode::Char(_) if key.modifiers.contains(KeyModifiers::CONTROL) => return None,
            KeyCode::Char(digit @ '0'..='9') => return Some(Self::Digit(digit as u8 - b'0')),
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            code => code,
        };
        KEYS.iter().find(|&&(known, _)| known == code).map(|&(_, action)| action)
    }

    /// The rows and columns that an arrow moves by.
    pub fn step(self) -> Option<(i16, i16)> {
        match self {
            Self::Up => Some((-1, 0)),
            Self::Down => Some((1, 0)),
            Self::Left => Some((0, -1)),
            Self::Right => Some((0, 1)),
            _ => None,
        }
    }

    /// How many lines of a list it scrolls by.
    pub fn lines(self) -> isize {
        match self {
            Self::Up => -1,
            Self::Down => 1,
            Self::PageUp => -10,
            Self::PageDown => 10,
            _ => 0,
        }
    }

    pub fn is_click(self) -> bool {
        matches!(self, Self::Point(..) | Self::Item(_) | Self::Open(_))
    }

    fn key_name(self) -> String {
        match KEYS.iter().find(|&&(_, action)| action == self).map(|&(code, _)| code) {
            Some(KeyCode::Up) => "↑".into(),
            Some(KeyCode::Down) => "↓".into(),
            Some(KeyCode::Left) => "←".into(),
            Some(KeyCode::Right) => "→".into(),
            Some(KeyCode::Char(letter)) => letter.into(),
            // Not `Display`, which differs between systems.
            Some(code) => format!("{code:?}").to_lowercase(),
            None => String::new(),
        }
    }
}

/// The keys of one line of a screen's table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    One(Action),
    /// Confirm, where Space is the natural key for it.
    Space,
    Arrows,
    LeftRight,
    /// With Page Up, Page Down and the wheel.
    UpDown,
    Pages,
    MoreLess,
    Digits(u8, u8),
}

impl From<Action> for Keys {
    fn from(action: Action) -> Self {
        Self::One(action)
    }
}

impl Keys {
    /// Each key as it is shown, with what a click on it does.
    pub fn parts(self) -> Vec<(String, Option<Action>)> {
        let named = |actions: &[Action]| actions.iter().map(|&action| (action.key_name(), Some(action))).collect();
        match self {
            Self::One(action) => named(&[action]),
            Self::Space => vec![("space".into(), Some(Action::Confirm))],
            Self::Arrows => named(&[Action::Left, Action::Up, Action::Down, Action::Right]),
            Self::LeftRight => named(&[Action::Left, Action::Right]),
            Self::UpDown => named(&[Action::Up, Action::Down]),
            Self::Pages => vec![("pgup/".into(), Some(Action::PageUp)), ("dn".into(), Some(Action::PageDown))],
            Self::MoreLess => named(&[Action::Less, Action::More]),
            Self::Digits(first, last) => vec![(format!("{first}-{last}"), None)],
        }
    }

    pub fn name(self) -> String {
        self.parts().into_iter().map(|(name, _)| name).collect()
    }

    pub fn covers(self, action: Action) -> bool {
        match (self, action) {
            (Self::Digits(first, last), Action::Digit(digit)) => (first..=last).contains(&digit),
            (Self::UpDown, Action::PageUp | Action::PageDown) | (Self::One(Action::NextTab), Action::PreviousTab) => {
                true
            }
            _ => self.parts().iter().any(|&(_, part)| part == Some(action)),
        }
    }
}

/// Where a binding is shown, besides in help.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Place {
    Footer,
    /// In the options panel, with its present value.
    Option(String),
    HelpOnly,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Binding {
    pub keys: Keys,
    pub label: &'static str,
    pub place: Place,
}

pub fn key(keys: impl Into<Keys>, label: &'static str) -> Binding {
    Binding { keys: keys.into(), label, place: Place::Footer }
}

pub fn extra(keys: impl Into<Keys>, label: &'static str) -> Binding {
    Binding { keys: keys.into(), label, place: Place::HelpOnly }
}

pub fn option(keys: impl Into<Keys>, label: &'static str, value: impl ToString) -> Binding {
    Binding { keys: keys.into(), label, place: Place::Option(value.to_string()) }
}
