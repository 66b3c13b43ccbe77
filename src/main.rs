//! The `arcade` command. The rules of the games are in the library, under `games`.

mod bots;
mod cli;
mod play;
mod referee;
mod runtime;
mod scores;
mod settings;
mod store;
mod ui;
mod words;

fn main() -> std::process::ExitCode {
    cli::main()
}
