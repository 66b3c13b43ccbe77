//! The model, its messages and effects, `update` and `view`.

mod footer;
mod header;
pub mod model;
pub mod msg;
mod screens;
pub mod update;
pub mod view;
