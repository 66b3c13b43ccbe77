//! Keys, clicks and pastes: to the overlay if there is one, and otherwise to the open screen.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Size};

use super::Updater;
use crate::ui::app::model::Overlay;
use crate::ui::app::msg::Effect;
use crate::ui::app::view;
use crate::ui::kit::dialog::{Dialog, Outcome};
use crate::ui::kit::help;
use crate::ui::kit::input::Input;
use crate::ui::kit::theme::Tone;
use crate::ui::screens::page::Page;

impl Updater<'_> {
    pub(super) fn take_event(&mut self, event: Event) {
        match event {
            Event::Resize(width, height) => self.model.shared.size = Size::new(width, height),
            Event::Key(key) => self.press(key),
            _ if self.model.is_too_small() => {}
            Event::Mouse(mouse) => self.point(mouse),
            Event::Paste(text) => match &mut self.model.overlay {
                Some(Overlay::Dialog(dialog)) => dialog.paste(&text),
                Some(Overlay::Help { .. }) => {}
                None => {
                    self.on(self.model.page, |screen, ctx| screen.paste(&text, ctx));
                }
            },
            Event::FocusGained | Event::FocusLost => {}
        }
    }

    fn press(&mut self, key: KeyEvent) {
        let input = Input::of(key);
        match (key.code, key.modifiers) {
            (KeyCode::Char('c'), KeyModifiers::CONTROL) => self.effects.push(Effect::Quit),
            (KeyCode::Char('z'), KeyModifiers::CONTROL) => self.effects.push(Effect::Suspend),
            _ if self.model.is_too_small() => {
                if input == Input::QUIT {
                    self.effects.push(Effect::Quit);
                }
            }
            _ if matches!(self.model.overlay, Some(Overlay::Dialog(_))) => self.in_dialog(|dialog| dialog.press(key)),
            _ => {
                if !self.take(input) {
                    self.model.shared.notice = Some(Tone::Dim.note("That key does nothing here. Press ? for help."));
                }
            }
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let input = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                view::survey(self.model).input_at(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::ScrollUp => Some(Input::Up),
            MouseEventKind::ScrollDown => Some(Input::Down),
            _ => None,
        };
        if let Some(input) = input {
            self.take(input);
        }
    }

    /// Returns false if the player has to be told that `input` means nothing here.
    fn take(&mut self, input: Input) -> bool {
        match self.model.overlay {
            Some(Overlay::Dialog(_)) => self.in_dialog(|dialog| dialog.take(input)),
            Some(Overlay::Help { scroll }) => return self.in_help(scroll, input),
            None => return self.on_screen(input),
        }
        true
    }

    fn in_dialog(&mut self, edit: impl FnOnce(&mut Dialog) -> Outcome) {
        let Some(Overlay::Dialog(mut dialog)) = self.model.overlay.take() else { return };
        match edit(&mut dialog) {
            Outcome::Cancel => return,
            Outcome::Stay => {}
            Outcome::Accept(answer) => {
                let page = self.model.page;
                match self.update_screen(page, |screens, ctx| screens.get_or_make(page, ctx).take_answer(&answer, ctx))
                {
                    Err(error) => dialog.error = Some(error.to_string()),
                    Ok(()) => return,
                }
            }
        }
        self.model.overlay = Some(Overlay::Dialog(dialog));
    }

    fn in_help(&mut self, scroll: u16, input: Input) -> bool {
        if let Some(lines) = help::scrolling().action(input) {
            let limit = view::survey(self.model).scroll_limit;
            let scroll = scroll.min(limit).saturating_add_signed(lines as i16).min(limit);
            self.model.overlay = Some(Overlay::Help { scroll });
            return true;
        }
        self.model.overlay = None;
        // Help lists the keys, so pressing or clicking one there does what it says.
        matches!(input, Input::HELP | Input::Esc | Input::Confirm) || self.on_screen(input)
    }

    fn on_screen(&mut self, input: Input) -> bool {
        let is_leaving = matches!(input, Input::QUIT | Input::Esc | Input::Tab | Input::BackTab);
        if std::mem::take(&mut self.model.has_caught_up) && !is_leaving {
            return true;
        }
        let is_holding = self.model.is_holding_result;
        if is_holding && matches!(input, Input::Confirm | Input::Square(..) | Input::Digit(_)) {
            return true;
        }
        self.model.shared.notice = None;
        self.model.confetti = None;
        self.model.is_holding_result = false;
        self.input = Some(input);
        self.is_repeat = self.model.awaited_repeat.take() == Some(input);
        let page = self.model.page;
        if self.update_screen(page, |screens, ctx| screens.get_or_make(page, ctx).take_input(input, ctx)) {
            return true;
        }
        match input {
            Input::Tab if !page.tabs().is_empty() => self.open(page.tab_after(1)),
            Input::BackTab if !page.tabs().is_empty() => self.open(page.tab_after(-1)),
            Input::OpenTab(place) => self.open(page.tabs()[place]),
            Input::Esc | Input::OpenHome => self.open(Page::Home),
            Input::HELP => self.model.overlay = Some(Overlay::Help { scroll: 0 }),
            Input::QUIT => self.effects.push(Effect::Quit),
            _ => return is_holding,
        }
        true
    }
}
