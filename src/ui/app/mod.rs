//! The model, its messages and effects, `update` and `view`.

pub mod model;
pub mod msg;
pub mod update;
pub mod view;
