//! The homes in which a move is timed.

use std::fmt::Write;

use jiff::ToSpan;

use crate::home::{Home, TWO_PEOPLE};
use crate::measures::Running;
use crate::odd_disk;

const PLAYERS: usize = 30;
const DAYS: usize = 3653;

/// Two moves and their undoing, so that a game never ends.
pub const MOVES: [&str; 4] = ["5", "1", "u", "u"];

#[derive(Debug, Clone, Copy)]
pub enum Setting {
    FreshInstall,
    /// Each sync takes 30 ms.
    SlowDisk,
    /// Thirty players have solved every daily, and one of them is playing.
    TenYears,
}

pub fn open_game(program: &str, setting: Setting) -> Running {
    let home = Home::new();
    let library = odd_disk::build(&home);
    let mut oddity = "";
    match setting {
        Setting::FreshInstall => {}
        Setting::SlowDisk => oddity = "slow",
        Setting::TenYears => home.write("data/scores.toml", ten_years()),
    }
    Running::start(program, home, TWO_PEOPLE, &[("LD_PRELOAD", &library), ("ODD_DISK", oddity)])
}

fn ten_years() -> String {
    let mut days = String::new();
    for date in jiff::civil::date(2017, 1, 1).series(1.day()).take(DAYS) {
        writeln!(days, "{date} = [123456, 1, \"{date}T12:00:00Z\"]").expect("a string takes any text");
    }
    let mut text = "version = 3\n".to_owned();
    for number in 1..=PLAYERS {
        text += &format!("[[scores.players]]\nid = \"player {number}\"\nname = \"Player {number}\"\n");
        text += "has_played = true\ntournaments = 0\ntitles = 0\nreplies = []\nduels = {}\n";
        text += &format!("[scores.players.knight.puzzles.days]\n{days}");
    }
    text + "[end]\nwhole = true\n"
}
