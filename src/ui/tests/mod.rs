//! The whole model, driven by scripted keys with no terminal, clock or thread.

mod app;
mod home;
mod kept_games;
mod knight;
mod ladder;
mod looks;
mod not_my_number;
mod puzzle;
mod random;
mod rig;
mod scores;
mod tactics;
mod three_marks;
mod tictactoe;
mod tournament;
mod ultimate;

use crossterm::event::{Event, MouseEventKind};

use super::{Effect, Msg, Report, Timer};
use crate::scores::{Change, Game, Record, Scores};
use crate::settings::Key;
use crate::store::tests::{version_1_scores as fixture, version_2_scores};
use looks::Scene;
use rig::Rig;

// Keys of home.
const OPEN_ULTIMATE: &str = "u";
const OPEN_LADDER: &str = "a";
const OPEN_TOURNAMENT: &str = "o";
