//! The screens as an Elm-style loop: a model, a pure `update` and a pure `view`.

mod ascii;
mod canvas;
mod dialog;
mod jobs;
mod keys;
mod model;
mod msg;
mod page;
mod players;
mod screen;
mod screens;
mod theme;
mod update;
mod view;
mod widgets;

pub use jobs::Job;
pub use model::{Environment, Launch, Model};
pub use msg::{Effect, Msg, Timer, Token};
pub use page::Page;
pub use screens::knight::{SEEDS, lab::check_lab_run};
pub use update::update;
pub use view::view;

#[cfg(test)]
mod tests;
