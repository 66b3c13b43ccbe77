//! A box that asks one question: for text, with suggestions for the arrows and the mouse, or for yes or no.

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use ratatui::widgets::Paragraph;
use tui_input::InputRequest;
use tui_input::backend::crossterm::to_input_request;

use super::canvas::Canvas;
use super::input::Input;
use super::keys::Binding;
use super::panel::{Panel, window};
use super::theme::Tone;
use crate::settings::name::{MAX_BYTES, is_unprintable};
use crate::words::sentence;

const WIDTH: u16 = 46;
const MOST_SUGGESTIONS: usize = 6;
const NO: &str = "no";
const YES: &str = "yes";

/// A screen hears the answer to a yes-or-no question only if it is yes.
pub struct Answer {
    pub text: String,
    /// Whether it was given by Tab, in place of Enter.
    pub is_by_tab: bool,
}

pub enum Outcome {
    Stay,
    Cancel,
    Accept(Answer),
}

pub struct Dialog {
    pub error: Option<String>,
    title: &'static str,
    prompt: String,
    field: tui_input::Input,
    suggestions: Vec<String>,
    is_yes_or_no: bool,
    enter_label: &'static str,
    tab_label: Option<&'static str>,
}

impl Dialog {
    pub fn new(title: &'static str, prompt: impl ToString) -> Self {
        Self {
            error: None,
            title,
            prompt: prompt.to_string(),
            field: tui_input::Input::default(),
            suggestions: Vec::new(),
            is_yes_or_no: false,
            enter_label: "accept",
            tab_label: None,
        }
    }

    /// For the few things that cannot be taken back.
    pub fn yes_or_no(title: &'static str, question: &str) -> Self {
        Self { is_yes_or_no: true, field: NO.into(), ..Self::new(title, question).suggesting([NO, YES]) }
    }

    pub fn suggesting(self, suggestions: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { suggestions: suggestions.into_iter().map(|suggestion| suggestion.to_string()).collect(), ..self }
    }

    /// Lets Tab accept the text too, with another meaning.
    pub fn with_two_uses(self, enter_label: &'static str, tab_label: &'static str) -> Self {
        Self { enter_label, tab_label: Some(tab_label), ..self }
    }

    pub fn keys(&self) -> Vec<Binding> {
        let mut keys = vec![Binding::new(&[Input::Confirm], self.enter_label)];
        if let Some(label) = self.tab_label {
            keys.push(Binding::new(&[Input::Tab], label));
        }
        keys.push(Binding::new(&[Input::Esc], "cancel"));
        if !self.suggestions.is_empty() {
            keys.push(Binding::new(&[Input::Up, Input::Down], "choose"));
        }
        keys
    }

    pub fn press(&mut self, key: KeyEvent) -> Outcome {
        let is_own_key = matches!(key.code, KeyCode::Enter | KeyCode::Esc | KeyCode::Up | KeyCode::Down | KeyCode::Tab);
        if is_own_key || self.is_yes_or_no {
            return self.take(Input::of(key));
        }
        if let Some(request) = to_input_request(&Event::Key(key)) {
            self.edit(request);
        }
        Outcome::Stay
    }

    /// Takes the first line that has text.
    pub fn paste(&mut self, text: &str) {
        let line = text.trim().lines().next().unwrap_or_default();
        for character in line.chars().take(MAX_BYTES) {
            self.edit(InputRequest::InsertChar(character));
        }
    }

    fn edit(&mut self, request: InputRequest) {
        let is_full = self.field.value().len() >= MAX_BYTES;
        let is_refused = matches!(request, InputRequest::InsertChar(character) if is_full || is_unprintable(character));
        if !is_refused && !self.is_yes_or_no {
            self.field.handle(request);
            self.error = None;
        }
    }

    fn chosen(&self) -> Option<usize> {
        self.suggestions.iter().position(|suggestion| suggestion == self.field.value())
    }

    pub fn take(&mut self, input: Input) -> Outcome {
        match input {
            Input::Esc => return Outcome::Cancel,
            Input::Confirm => return self.accept(self.field.value(), false),
            Input::Tab if self.tab_label.is_some() => return self.accept(self.field.value(), true),
            Input::Item(index) => return self.accept(&self.suggestions[index], false),
            Input::Up => self.suggest(self.chosen().map_or(0, |chosen| chosen.saturating_sub(1))),
            Input::Down => self.suggest(self.chosen().map_or(0, |chosen| chosen + 1)),
            Input::Letter('n') => self.field = NO.into(),
            Input::Letter('y') => self.field = YES.into(),
            _ => {}
        }
        Outcome::Stay
    }

    fn suggest(&mut self, index: usize) {
        if let Some(suggestion) = self.suggestions.get(index) {
            self.field = suggestion.as_str().into();
        }
    }

    fn accept(&self, text: &str, is_by_tab: bool) -> Outcome {
        let text = text.trim().to_owned();
        let is_declined = if self.is_yes_or_no { text == NO } else { text.is_empty() && !is_by_tab };
        if is_declined { Outcome::Cancel } else { Outcome::Accept(Answer { text, is_by_tab }) }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme();
        let width = WIDTH.min(area.width);
        let mut panel = match &self.error {
            Some(error) => Panel::new(self.title).text(sentence(error), theme.tone(Tone::Bad)),
            None if self.is_yes_or_no => Panel::new(self.title).text(&self.prompt, Style::new()),
            None => Panel::new(self.title).text(&self.prompt, theme.dim),
        };
        panel = panel.focused().blank();
        let field_row = panel.height(width) - 1;
        if !self.is_yes_or_no {
            panel = panel.blank().blank();
        }

        let room = usize::from(area.height.saturating_sub(panel.height(width))).min(MOST_SUGGESTIONS);
        for index in window(self.suggestions.len(), self.chosen().unwrap_or(0), room) {
            panel = panel.entry(self.suggestions[index].clone(), "", self.chosen() == Some(index), Input::Item(index));
        }
        let frame = canvas.popup(area, width, panel.height(width));
        panel.draw(canvas, frame);
        if !self.is_yes_or_no {
            self.draw_field(canvas, Rect::new(frame.x + 4, frame.y + field_row, width - 6, 1));
        }
    }

    fn draw_field(&self, canvas: &mut Canvas<'_>, place: Rect) {
        let accent = canvas.theme().accent;
        let scroll = self.field.visual_scroll(usize::from(place.width) - 1);
        canvas.put(place.x - 2, place.y, Span::styled("›", accent));
        canvas.widget(Paragraph::new(self.field.value()).bold().scroll((0, scroll as u16)), place);
        let caret = place.x + self.field.visual_cursor().saturating_sub(scroll) as u16;
        canvas.restyle(Rect::new(caret, place.y, 1, 1), accent.reversed());
    }
}
