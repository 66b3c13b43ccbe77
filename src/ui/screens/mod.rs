pub mod home;
pub mod knight;
pub mod not_my_number;
pub mod scores;
pub mod settings;
pub mod tictactoe;
