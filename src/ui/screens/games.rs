//! The three games, in the order of their cards on home.

use super::summary::Summary;
use super::{knight, not_my_number, tictactoe};

pub const GAMES: [&dyn Summary; 3] = [&tictactoe::Card, &knight::Card, &not_my_number::Card];
