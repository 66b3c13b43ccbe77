pub mod knight;
pub mod not_my_number;
pub mod rng;
pub mod seat;
pub mod tictactoe;
pub mod ultimate;
