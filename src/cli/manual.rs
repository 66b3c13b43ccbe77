//! What arcade says about itself: its settings, its completions and its man page.

use std::io::{self, ErrorKind, Write};

use anyhow::{Context, bail};
use clap::{Arg, CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;
use textwrap::{Options, WordSplitter};

use super::args::Cli;
use crate::settings::Config;
use crate::settings::Key;
use crate::store::SCORES;
use crate::store::config::{self, CHOICES_FILE, Paths};
use crate::words::{row, table};

/// When the man page last changed.
const MAN_DATE: &str = "2026-12-30";

/// mandoc warns of a longer line of text.
const ROFF_WIDTH: usize = 78;

pub fn print_config(paths: &Paths, config: &Config) -> io::Result<()> {
    let absent = if paths.config.exists() { "" } else { " (none; `arcade config --init` writes one)" };
    let mut lines = vec![
        format!("# Config file:  {}{absent}", paths.config.display()),
        format!("# Scores:       {}", paths.data.join(SCORES).display()),
        format!("# Last choices: {}\n", paths.data.join(CHOICES_FILE).display()),
    ];
    let setting = |&key: &Key| {
        row![format!("{} = {}", key.name(), config.settings.get(key).to_toml()), format!("# {}", config.source(key))]
    };
    lines.extend(table(2, &Key::ALL.iter().map(setting).collect::<Vec<_>>()));
    writeln!(io::stdout(), "{}", lines.join("\n"))
}

pub fn init_config(paths: &Paths) -> anyhow::Result<()> {
    let path = paths.config.display();
    match config::write_example(&paths.config) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists && paths.config.exists() => {
            bail!("{path} already exists, and was left as it is")
        }
        written => written.with_context(|| format!("cannot write {path}"))?,
    }
    Ok(writeln!(io::stdout(), "Wrote {path}")?)
}

pub fn print_completions(shell: Shell) -> io::Result<()> {
    let mut command = Cli::command();
    command.build();
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_hints(command), "arcade", &mut script);
    io::stdout().write_all(&script)
}

fn with_hints(command: clap::Command) -> clap::Command {
    command.mut_args(hinted).mut_subcommands(with_hints)
}

/// Without a hint, a shell offers file names for a number or a size.
fn hinted(arg: Arg) -> Arg {
    let is_free_text = arg.get_action().takes_values() && arg.get_possible_values().is_empty();
    if is_free_text && arg.get_value_hint() == ValueHint::Unknown { arg.value_hint(ValueHint::Other) } else { arg }
}

pub fn print_man_page() -> io::Result<()> {
    let mut page = Vec::new();
    write_man_page(&mut page)?;
    let mut out = io::stdout().lock();
    // clap_mangen puts needless breaks around its empty lines, and does not wrap.
    for line in String::from_utf8_lossy(&page).replace(".br\n\n.br\n", "\n").lines() {
        if line.starts_with(['.', ' ']) {
            writeln!(out, "{line}")?;
        } else {
            // After `\&`, a full stop that comes first on a line is not taken for a request.
            let options = Options::new(ROFF_WIDTH).subsequent_indent("\\&").break_words(false);
            writeln!(out, "{}", textwrap::fill(line, options.word_splitter(WordSplitter::NoHyphenation)))?;
        }
    }
    Ok(())
}

/// One page, with each command's own options in it.
fn write_man_page(out: &mut impl Write) -> io::Result<()> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let page = Man::new(command.clone()).title("ARCADE").date(MAN_DATE).manual("Games");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    out.write_all(include_bytes!("../../assets/man/description.roff"))?;
    page.render_options_section(out)?;
    write_subcommands(out, "arcade", &command)?;
    out.write_all(include_bytes!("../../assets/man/reference.roff"))?;
    page.render_extra_section(out)?;
    page.render_version_section(out)
}

fn write_subcommands(out: &mut impl Write, parent_name: &str, parent: &clap::Command) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let name = format!("{parent_name} {}", command.get_name());
        writeln!(out, ".SH \"{name}\"\n{}", command.get_about().unwrap_or_default())?;
        let own = command.clone().mut_args(|arg| {
            let is_shared = arg.is_global_set() || arg.get_id() == "help";
            arg.hide(is_shared)
        });
        let mut options = Vec::new();
        Man::new(own).render_options_section(&mut options)?;
        writeln!(out, "{}", String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "").trim_end())?;
        write_subcommands(out, &name, command)?;
    }
    Ok(())
}
