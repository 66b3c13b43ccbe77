//! The screens as an Elm-style loop: a model, a pure `update` and a pure `view`.

mod app;
mod kit;
mod screens;

pub use app::model::{Environment, Launch, Model};
pub use app::msg::{Effect, Msg, Timer, Token};
pub use app::update::update;
pub use app::view::view;
pub use screens::knight::jobs::Job;
pub use screens::knight::{SEEDS, lab::check_lab_run};
pub use screens::page::Page;

#[cfg(test)]
mod tests;
