//! The built `arcade`, through pipes and through a real pty.

mod config;
mod home;
mod line_mode;
mod reports;
mod scores;

#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod screens;
#[cfg(unix)]
mod terminal;
