//! What a screen has to provide.

use std::time::Duration;

use ratatui::layout::Rect;

use super::context::{Ctx, News};
use super::page::Page;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Binding, Keymap};
use crate::ui::kit::shared::{Note, Shared};

/// The part of a screen that answers keys and clicks, in terms of its own actions.
pub trait Controls: Screen {
    type Action: Copy + 'static;

    /// The keys that work now.
    fn keys(&self, shared: &Shared) -> Keymap<Self::Action>;
    fn act(&mut self, action: Self::Action, ctx: &mut Ctx<'_>);

    /// Takes the answer to the dialog that `action` opened. An error keeps the dialog open.
    fn answer(&mut self, _action: Self::Action, _answer: &Answer, _ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
        Ok(())
    }
}

pub trait Screen {
    fn new(ctx: &mut Ctx<'_>) -> Self
    where
        Self: Sized;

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

    /// Comes after anything else that reaches the screen, to bring what it shows into line with its game.
    fn settle(&mut self, _ctx: &mut Ctx<'_>) {}

    fn on_news(&mut self, _news: News, _ctx: &mut Ctx<'_>) {}

    /// Takes pasted text, if it has a field for it.
    fn paste(&mut self, _text: &str, _ctx: &mut Ctx<'_>) {}

    /// What to print in the ordinary terminal on quitting.
    fn farewell(&self, _shared: &Shared) -> Vec<String> {
        Vec::new()
    }
}

/// A screen, with the action that any open dialog belongs to. The keys may have changed since it opened.
pub struct Opened<S: Controls> {
    pub screen: S,
    pub latest_action: Option<S::Action>,
}

/// [`Opened`] without the type of its actions, so that `update` and `view` treat every screen alike.
pub trait Dispatch {
    fn screen(&self) -> &dyn Screen;
    fn screen_mut(&mut self) -> &mut dyn Screen;
    fn bindings(&self, shared: &Shared) -> Vec<Binding>;
    /// Returns whether `input` means anything here.
    fn take_input(&mut self, input: Input, ctx: &mut Ctx<'_>) -> bool;
    fn take_answer(&mut self, answer: &Answer, ctx: &mut Ctx<'_>) -> anyhow::Result<()>;
}

impl<S: Controls> Dispatch for Opened<S> {
    fn screen(&self) -> &dyn Screen {
        &self.screen
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        &mut self.screen
    }

    fn bindings(&self, shared: &Shared) -> Vec<Binding> {
        self.screen.keys(shared).bindings
    }

    fn take_input(&mut self, input: Input, ctx: &mut Ctx<'_>) -> bool {
        let Some(action) = self.screen.keys(ctx.shared).action(input) else { return false };
        self.latest_action = Some(action);
        self.screen.act(action, ctx);
        true
    }

    fn take_answer(&mut self, answer: &Answer, ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
        match self.latest_action {
            Some(action) => self.screen.answer(action, answer, ctx),
            None => Ok(()),
        }
    }
}
