//! The built `arcade`, through pipes and through a real pty.

mod bot;
mod check_tours;
mod config;
mod home;
mod line_mode;
mod not_my_number;
#[cfg(target_os = "linux")]
mod odd_disk;
mod puzzle;
mod reports;
mod review;
#[cfg(target_os = "linux")]
mod saving;
mod scores;
mod tictactoe_kinds;

#[cfg(unix)]
mod check_failures;
#[cfg(unix)]
mod check_programs;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod play_bot;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod puzzle_screen;
#[cfg(unix)]
mod screens;
#[cfg(unix)]
mod tactics;
#[cfg(unix)]
mod terminal;
