//! The screens as an Elm-style loop: a model, a pure `update` and a pure `view`.

mod app;
mod kit;
mod screens;

pub use app::model::{Environment, Launch, Model};
pub use app::msg::{Effect, JobSlot, Msg, Report, Timer, Token};
pub use app::update::update;
pub use app::view::view;
pub use kit::theme::Abilities;
pub use screens::page::Page;
pub use screens::series::SeriesMessage;
pub use screens::{Job, Message, knight, not_my_number};

#[cfg(test)]
mod tests;
