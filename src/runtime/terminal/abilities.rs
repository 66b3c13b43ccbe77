//! What this terminal can show.

use std::env;
use std::io::{self, IsTerminal};

use termini::{NumberCapability, TermInfo};
use termprofile::{DetectorSettings, EnvVarSource, TermProfile, TermVars};

use crate::settings::Colours;

/// Whether a full screen can be shown, or why not.
pub fn is_capable() -> Result<(), &'static str> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        Err("input or output is not a terminal")
    } else if env::var_os("TERM").is_some_and(|term| term == "dumb") {
        Err("this terminal is TERM=dumb")
    } else {
        Ok(())
    }
}

/// `None` for a terminal with no colour. No one crate knows every case: crossterm reads `COLORTERM`
/// and asks Windows, termprofile knows terminals by name, and only terminfo says which have none.
pub fn colours() -> Option<Colours> {
    let claimed = crossterm::style::available_color_count();
    let settings = DetectorSettings::new().enable_tmux_info(false);
    match TermProfile::detect_with_vars(TermVars::from_source(&TerminalName, &io::stdout(), settings)) {
        TermProfile::TrueColor => Some(Colours::True),
        _ if claimed > 256 => Some(Colours::True),
        TermProfile::Ansi256 => Some(Colours::Indexed),
        _ if claimed == 256 => Some(Colours::Indexed),
        _ => colours_in_terminfo(),
    }
}

fn colours_in_terminfo() -> Option<Colours> {
    let Ok(entry) = TermInfo::from_env() else { return Some(Colours::Basic) };
    match entry.number_cap(NumberCapability::MaxColors)? {
        ..8 => None,
        8..256 => Some(Colours::Basic),
        256.. => Some(Colours::Indexed),
    }
}

/// The variables that name the terminal. Shown the others, termprofile would take `COLORTERM=yes`
/// for true colour and `CI=1` for 16, and would decide on `NO_COLOR`, which is a setting here.
struct TerminalName;

impl EnvVarSource for TerminalName {
    fn var(&self, name: &str) -> Option<String> {
        if name.starts_with("TERM") { env::var(name).ok() } else { None }
    }
}

/// False only if the locale names an encoding other than UTF-8. Containers and ssh often leave
/// the locale unset or `C` on a terminal that shows Unicode well.
pub fn is_unicode() -> bool {
    let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
    let locale = locales.find(|locale| !locale.is_empty()).unwrap_or_default();
    match locale.split_once('.') {
        Some((_, encoding)) => encoding.to_lowercase().replace('-', "").starts_with("utf8"),
        None => true,
    }
}
