//! What a screen has to provide.

use std::time::Duration;

use ratatui::layout::Rect;

use super::context::{Ctx, News};
use super::job::Message;
use super::page::Page;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Binding, Keymap};
use crate::ui::kit::shared::{Note, Shared};

/// The part of a screen that answers keys and clicks, in terms of its own actions.
pub trait Controls {
    type Action: Copy + 'static;

    /// The keys that work now.
    fn keys(&self, shared: &Shared) -> Keymap<Self::Action>;
    fn act(&mut self, action: Self::Action, ctx: &mut Ctx<'_>);

    /// Takes the answer to the dialog that `action` opened. An error keeps the dialog open.
    fn answer(&mut self, _action: Self::Action, _answer: &Answer, _ctx: &mut Ctx<'_>) -> Result<(), String> {
        Ok(())
    }
}

pub trait Screen: Dispatch {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect);
    /// The line above the footer.
    fn status(&self, shared: &Shared) -> Note;
    /// The paragraphs of its help.
    fn rules(&self) -> &'static [&'static str];

    /// The most important line of the side panels, for when there is no room for them.
    fn brief(&self, _shared: &Shared) -> String {
        String::new()
    }

    fn enter(&mut self, _page: Page, _ctx: &mut Ctx<'_>) {}

    /// Another page opens, or the arcade is about to exit.
    fn leave(&mut self, _ctx: &mut Ctx<'_>) {}

    /// How long until it needs a [`tick`](Self::tick). While this is `None`, the arcade sleeps.
    fn pace(&self, _shared: &Shared) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _ctx: &mut Ctx<'_>) {}

    /// It has been in view, with nothing over it, for this much longer.
    fn add_time_in_view(&mut self, _time: Duration) {}

    fn on_message(&mut self, _message: &Message, _ctx: &mut Ctx<'_>) {}

    fn on_news(&mut self, _news: News, _ctx: &mut Ctx<'_>) {}

    /// Takes pasted text, if it has a field for it.
    fn paste(&mut self, _text: &str, _ctx: &mut Ctx<'_>) {}

    /// What to print in the ordinary terminal on quitting.
    fn farewell(&self, _shared: &Shared) -> Vec<String> {
        Vec::new()
    }
}

/// [`Controls`] without the type of its actions, so that the model can hold any screen.
pub trait Dispatch {
    fn bindings(&self, shared: &Shared) -> Vec<Binding>;
    /// Returns whether `input` means anything here.
    fn take_input(&mut self, input: Input, ctx: &mut Ctx<'_>) -> bool;
    /// `input` is what opened the dialog.
    fn take_answer(&mut self, input: Input, answer: &Answer, ctx: &mut Ctx<'_>) -> Result<(), String>;
}

impl<C: Controls> Dispatch for C {
    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        self.keys(shared).bindings
    }

    fn take_input(&mut self, input: Input, ctx: &mut Ctx<'_>) -> bool {
        let Some(action) = self.keys(ctx.shared).action(input) else { return false };
        self.act(action, ctx);
        true
    }

    fn take_answer(&mut self, input: Input, answer: &Answer, ctx: &mut Ctx<'_>) -> Result<(), String> {
        match self.keys(ctx.shared).action(input) {
            Some(action) => self.answer(action, answer, ctx),
            None => Ok(()),
        }
    }
}
