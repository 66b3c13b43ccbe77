//! The first puzzle: five numbers to write, each of which teaches one thing.

use ratatui::text::Span;

use super::sheet::Sheet;
use crate::play::knight::PuzzleAttempt;
use crate::scores::PuzzleKey;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::Theme;

const ID: &str = "55E-ZEF-X70";

/// The missing numbers, in the order in which they are taught.
const STEPS: [(u8, &str); 5] = [
    (3, "Each number is a knight's jump from the last. From 2, only the square marked a is free. Press a."),
    (6, "Two squares are a jump from 5. But 6 has to be a jump from 7 too. Press the letter on the one that is."),
    (13, "12 could go on two squares, so leave it for now. Type 13 to take up that number, and press its letter."),
    (12, "Now 12 has only one square. Numbers that join up take colour, and point to the next."),
    (22, "The arrows work too, and so does a click. Go to the last square, and press Enter."),
];

const ASTRAY: &str = "That is not its square. Press u to undo, which is always free.";
const ERASED: &str = "Fill in the rest. Press i whenever you want a hint.";
const DONE: &str = "That is all there is to it. In a real puzzle, i gives a hint and m takes up the pencil.";

/// Someone with a puzzle under way has no need of it, and a seed has to give the same game to everyone.
pub fn is_due(shared: &Shared) -> bool {
    let profile = shared.profile_or_new();
    let records = &profile.knight.puzzles;
    !shared.is_seeded && !records.has_had_lesson && records.solved() == 0 && records.last_touched().is_none()
}

pub fn open(shared: &Shared) -> Sheet {
    let key = PuzzleKey::undated(ID.parse().expect("the lesson's ID is sound"));
    let missing = STEPS.map(|(number, _)| number);
    Sheet::new(PuzzleAttempt::lesson(key, &missing, &shared.profile_or_new(), shared.local_time()))
}

pub fn jumps_panel(theme: &Theme) -> Panel {
    let mut panel = Panel::new("A knight's jump");
    for line in [
        "· ○ · ○ ·",
        "○ · · · ○   Two squares one",
        "· · ♞ · ·   way, and one to",
        "○ · · · ○   the side.",
        "· ○ · ○ ·",
    ] {
        panel = panel.line(Span::styled(line, theme.dim));
    }
    panel
}

pub fn text(sheet: &Sheet) -> &'static str {
    if sheet.attempt.is_solved() {
        return DONE;
    } else if sheet.attempt.numbers_astray() > 0 {
        return ASTRAY;
    }
    let step = STEPS.iter().find(|(number, _)| sheet.grid().square_of(*number).is_none());
    step.map_or(ERASED, |(_, text)| text)
}
