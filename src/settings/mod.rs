//! Typed settings, and where each came from.

mod choice;
mod config;
mod error;
mod file;
pub mod name;
mod options;
mod table;
mod value;

pub use choice::Choice;
pub use config::{Config, Source};
pub use error::BadValue;
pub use file::{EXAMPLE, FileMistake, line_at};
pub use name::Name;
pub use options::*;
pub use table::{Key, Setting, Settings};
pub use value::{BestOf, Pause, SettingValue, board_text};
