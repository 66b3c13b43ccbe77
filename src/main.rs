//! The `arcade` command. The rules of the games are in `crates/games`, and the referee in `crates/referee`.

mod cli;
mod play;
mod runtime;
mod scores;
mod settings;
mod store;
mod ui;
mod words;

fn main() -> std::process::ExitCode {
    cli::main()
}
