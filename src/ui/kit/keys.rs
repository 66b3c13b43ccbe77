//! A screen's table of key, label and action. Dispatch, the footer, the options panel and help all
//! read it, so they cannot disagree.

use std::ops::RangeInclusive;

use super::input::Input;

/// How many lines Page Up and Page Down move by.
const PAGE_LINES: isize = 10;

/// Where a binding is shown, besides in help.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ShownIn {
    Footer,
    /// In the options panel, with its present value.
    Option(String),
    HelpOnly,
}

/// One line of the table, as it is shown.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Binding {
    /// Each key's name, with what a click on that name stands for.
    pub keys: Vec<(String, Option<Input>)>,
    pub label: &'static str,
    pub place: ShownIn,
}

impl Binding {
    pub fn new(inputs: &[Input], label: &'static str) -> Self {
        let keys = inputs.iter().map(|&input| (input.name(), Some(input))).collect();
        Self { keys, label, place: ShownIn::Footer }
    }

    pub fn key_name(&self) -> String {
        self.keys.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// What a click on its label stands for.
    pub fn input(&self) -> Option<Input> {
        self.keys.last()?.1
    }

    pub fn only_in_help(&mut self) {
        self.place = ShownIn::HelpOnly;
    }

    pub fn as_option(&mut self, value: impl ToString) {
        self.place = ShownIn::Option(value.to_string());
    }

    /// Shows its one key by another name, such as "space".
    pub fn named(&mut self, name: &str) {
        self.keys[0].0 = name.into();
    }
}

/// The rows and columns that an arrow moves by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub down: i16,
    pub right: i16,
}

type Meaning<A> = Box<dyn Fn(Input) -> Option<A>>;

/// `A` is the screen's own type of action. Add the most useful keys first.
pub struct Keymap<A> {
    pub bindings: Vec<Binding>,
    meanings: Vec<Meaning<A>>,
}

impl<A: Copy + 'static> Keymap<A> {
    pub fn new() -> Self {
        Self { bindings: Vec::new(), meanings: Vec::new() }
    }

    pub fn action(&self, input: Input) -> Option<A> {
        self.meanings.iter().find_map(|meaning| meaning(input))
    }

    pub fn key(&mut self, input: impl Into<Input>, label: &'static str, action: A) -> &mut Binding {
        self.group(&[(input.into(), action)], label)
    }

    pub fn arrows(&mut self, label: &'static str, action: fn(Step) -> A) -> &mut Binding {
        let step = |down, right| action(Step { down, right });
        self.group(
            &[
                (Input::Left, step(0, -1)),
                (Input::Up, step(-1, 0)),
                (Input::Down, step(1, 0)),
                (Input::Right, step(0, 1)),
            ],
            label,
        )
    }

    /// Left is -1 and right is 1.
    pub fn left_right(&mut self, label: &'static str, action: fn(isize) -> A) -> &mut Binding {
        self.group(&[(Input::Left, action(-1)), (Input::Right, action(1))], label)
    }

    /// Up is -1 and down is 1. Page Up and Page Down go further.
    pub fn up_down(&mut self, label: &'static str, action: fn(isize) -> A) -> &mut Binding {
        self.unlisted(Input::PageUp, action(-PAGE_LINES));
        self.unlisted(Input::PageDown, action(PAGE_LINES));
        self.group(&[(Input::Up, action(-1)), (Input::Down, action(1))], label)
    }

    pub fn pages(&mut self, label: &'static str, action: fn(isize) -> A) -> &mut Binding {
        self.group(&[(Input::PageUp, action(-1)), (Input::PageDown, action(1))], label)
    }

    pub fn minus_plus(&mut self, label: &'static str, action: fn(isize) -> A) -> &mut Binding {
        self.group(&[('-'.into(), action(-1)), ('+'.into(), action(1))], label)
    }

    pub fn digits(&mut self, digits: RangeInclusive<u8>, label: &'static str, action: fn(u8) -> A) -> &mut Binding {
        let name = format!("{}-{}", digits.start(), digits.end());
        for digit in digits {
            self.unlisted(Input::Digit(digit), action(digit));
        }
        self.list(Binding { keys: vec![(name, None)], label, place: ShownIn::Footer })
    }

    /// A click on a square, by row and column.
    pub fn squares(&mut self, action: fn(u16, u16) -> A) {
        self.meanings.push(Box::new(move |input| match input {
            Input::Square(row, col) => Some(action(row, col)),
            _ => None,
        }));
    }

    /// A click on an entry of a list.
    pub fn items(&mut self, action: fn(usize) -> A) {
        self.meanings.push(Box::new(move |input| match input {
            Input::Item(index) => Some(action(index)),
            _ => None,
        }));
    }

    /// Adds the keys of a part of the screen that has actions of its own.
    pub fn include<B: Copy + 'static>(&mut self, mut part: Keymap<B>, wrap: fn(B) -> A) {
        self.bindings.append(&mut part.bindings);
        self.meanings.push(Box::new(move |input| part.action(input).map(wrap)));
    }

    fn group(&mut self, keys: &[(Input, A)], label: &'static str) -> &mut Binding {
        for &(input, action) in keys {
            self.unlisted(input, action);
        }
        let inputs: Vec<Input> = keys.iter().map(|&(input, _)| input).collect();
        self.list(Binding::new(&inputs, label))
    }

    /// A second key for an action that is listed already.
    pub fn unlisted(&mut self, key: impl Into<Input>, action: A) {
        let key = key.into();
        self.meanings.push(Box::new(move |input| (input == key).then_some(action)));
    }

    fn list(&mut self, binding: Binding) -> &mut Binding {
        self.bindings.push(binding);
        self.bindings.last_mut().expect("it was just added")
    }
}
