//! A box to type one answer into, with suggestions for the arrows and the mouse.

use arcade::Seat;
use crossterm::event::{Event, KeyEvent};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;
use ratatui::widgets::Paragraph;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use super::canvas::Canvas;
use super::keys::{Action, Binding, Keys, key};
use super::panel::Panel;
use super::theme::Tone;
use crate::settings::name::{MAX_BYTES, is_unprintable};
use crate::words::sentence;

const WIDTH: u16 = 46;
const MOST_SUGGESTIONS: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Name(Seat),
    Entrant,
    Board,
    Start,
    Seed,
    Tours,
    Range,
    BestOf,
    /// A screen hears of this one only if the answer is yes.
    YesOrNo,
}

pub enum Verdict {
    Stay,
    Cancel,
    Accept(String),
    Rename(Seat, String),
}

pub struct Dialog {
    pub field: Field,
    pub error: Option<String>,
    title: &'static str,
    prompt: String,
    input: Input,
    suggestions: Vec<String>,
}

impl Dialog {
    pub fn new(field: Field, title: &'static str, prompt: impl ToString) -> Self {
        Self { field, error: None, title, prompt: prompt.to_string(), input: Input::default(), suggestions: Vec::new() }
    }

    /// For the few things that cannot be taken back.
    pub fn yes_or_no(title: &'static str, question: &str) -> Self {
        Self::new(Field::YesOrNo, title, question).suggesting(["no", "yes"])
    }

    pub fn suggesting(self, suggestions: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { suggestions: suggestions.into_iter().map(|suggestion| suggestion.to_string()).collect(), ..self }
    }

    /// The actions that are the dialog's own; every other key edits the text.
    pub fn answers_to(action: Action) -> bool {
        matches!(action, Action::Confirm | Action::Back | Action::Up | Action::Down | Action::NextTab)
    }

    pub fn keys(&self) -> Vec<Binding> {
        let mut keys = match self.field {
            Field::Name(_) => vec![key(Action::Confirm, "switch"), key(Action::NextTab, "rename")],
            _ => vec![key(Action::Confirm, "accept")],
        };
        keys.push(key(Action::Back, "cancel"));
        keys.extend((!self.suggestions.is_empty()).then(|| key(Keys::UpDown, "choose")));
        keys
    }

    pub fn edit(&mut self, key: KeyEvent) {
        to_input_request(&Event::Key(key)).into_iter().for_each(|request| self.request(request));
    }

    /// Takes the first line that has text.
    pub fn paste(&mut self, text: &str) {
        let line = text.trim().lines().next().unwrap_or_default();
        line.chars().take(MAX_BYTES).for_each(|character| self.request(InputRequest::InsertChar(character)));
    }

    fn request(&mut self, request: InputRequest) {
        let is_full = self.input.value().len() >= MAX_BYTES;
        if !matches!(request, InputRequest::InsertChar(character) if is_full || is_unprintable(character)) {
            self.input.handle(request);
            self.error = None;
        }
    }

    fn chosen(&self) -> Option<usize> {
        self.suggestions.iter().position(|suggestion| suggestion == self.input.value())
    }

    pub fn act(&mut self, action: Action) -> Verdict {
        let text = self.input.value().trim().to_owned();
        match (action, self.field) {
            (Action::Back, _) => Verdict::Cancel,
            (Action::Confirm, _) if text.is_empty() => Verdict::Cancel,
            (Action::Confirm, _) => Verdict::Accept(text),
            (Action::NextTab, Field::Name(seat)) => Verdict::Rename(seat, text),
            (Action::Item(index), _) => Verdict::Accept(self.suggestions[index].clone()),
            (Action::Up | Action::Down, _) => {
                let next = self.chosen().map_or(0, |chosen| chosen.saturating_add_signed(action.lines()));
                if let Some(suggestion) = self.suggestions.get(next) {
                    self.input = Input::new(suggestion.clone());
                }
                Verdict::Stay
            }
            _ => Verdict::Stay,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (theme, width) = (canvas.theme(), WIDTH.min(area.width));
        let mut panel = match &self.error {
            Some(error) => Panel::new(self.title).text(sentence(error), theme.tone(Tone::Bad)),
            None => Panel::new(self.title).text(&self.prompt, theme.dim),
        };
        panel = panel.focused().blank();
        let field_row = panel.height(width) - 1;
        panel = panel.blank().blank();

        let room = usize::from(area.height.saturating_sub(panel.height(width))).min(MOST_SUGGESTIONS);
        let first = self.chosen().map_or(0, |chosen| (chosen + 1).saturating_sub(room));
        for (index, suggestion) in self.suggestions.iter().enumerate().skip(first).take(room) {
            panel = panel.entry(suggestion.clone(), "", self.chosen() == Some(index), Action::Item(index));
        }
        let frame = canvas.popup(area, width, panel.height(width));
        panel.draw(canvas, frame);

        let field = Rect::new(frame.x + 4, frame.y + field_row, width - 6, 1);
        let scroll = self.input.visual_scroll(usize::from(field.width) - 1);
        canvas.put(frame.x + 2, field.y, Span::styled("›", theme.accent));
        canvas.widget(Paragraph::new(self.input.value()).bold().scroll((0, scroll as u16)), field);
        let caret = field.x + self.input.visual_cursor().saturating_sub(scroll) as u16;
        canvas.restyle(Rect::new(caret, field.y, 1, 1), theme.accent.reversed());
    }
}
