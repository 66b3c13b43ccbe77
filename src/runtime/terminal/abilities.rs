//! What this terminal can show.

use std::env;
use std::io::{self, IsTerminal};

use termini::{NumberCapability, TermInfo};

use crate::settings::Colours;

/// How `TERM` ends on terminals with true colour. Over ssh it is all that tells, as `COLORTERM` is not passed on.
const TRUE_COLOUR_NAMES: [&str; 9] =
    ["alacritty", "contour", "direct", "foot", "ghostty", "kitty", "rio", "st", "wezterm"];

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

/// `None` for a terminal with no colour.
pub fn colours() -> Option<Colours> {
    let term = env::var("TERM").unwrap_or_default();
    let is_in_tmux = env::var_os("TMUX").is_some();
    // GNU screen inherits `COLORTERM` but garbles true colour. tmux, which may go by its name, does not.
    if env::var_os("STY").is_some() || (term.starts_with("screen") && !is_in_tmux) {
        return Some(Colours::Indexed);
    }
    let claims_true_colour = env::var("COLORTERM").is_ok_and(|claim| claim == "truecolor" || claim == "24bit");
    let has_known_name = term.rsplit('-').next().is_some_and(|name| TRUE_COLOUR_NAMES.contains(&name));
    if claims_true_colour || has_known_name || cfg!(windows) {
        return Some(Colours::True);
    }
    if is_in_tmux || term.contains("256") {
        return Some(Colours::Indexed);
    }
    let Ok(entry) = TermInfo::from_env() else { return Some(Colours::Basic) };
    match entry.number_cap(NumberCapability::MaxColors)? {
        ..8 => None,
        8..256 => Some(Colours::Basic),
        256.. => Some(Colours::Indexed),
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
