//! `arcade --plain`: a menu of the games.

use super::console::{Console, Stop};

/// Each entry, and the arguments that it stands for.
const ENTRIES: &[(&str, &str)] = &[
    ("Tic-tac-toe", "tictactoe --plain"),
    ("The knight's tour: a report on 100 tours", "knight --plain"),
    ("Not My Number", "not-my-number --plain"),
    ("Scores", "scores"),
    ("Three marks", "tictactoe --plain --variant three-marks"),
    ("Ultimate tic-tac-toe", "tictactoe --plain --variant ultimate"),
    ("The knight's puzzle of the day", "puzzle --plain"),
    ("The knight's ladder", "puzzle --level 1 --plain"),
    ("Ultimate's tactics", "tactics --plain"),
];

/// The arguments of the entry that was chosen.
pub fn ask(console: &Console) -> Result<&'static str, Stop> {
    for (number, (title, arguments)) in (1..).zip(ENTRIES) {
        console.say(format!("{number}. {title} (arcade {arguments})"))?;
    }
    loop {
        let answer = console.ask(&format!("Choose 1 to {}, or quit: ", ENTRIES.len()))?;
        let place = answer.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        match place.and_then(|place| ENTRIES.get(place)) {
            Some((_, arguments)) => return Ok(arguments),
            None => console.say("Please answer with an entry's number.")?,
        }
    }
}
