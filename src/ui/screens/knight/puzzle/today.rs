//! What home says of today's puzzle. Nothing here has to make the puzzle.

use arcade::knight::Board;
use arcade::knight::logic::Grade;

use crate::scores::{DayState, PuzzleKey};
use crate::ui::kit::shared::Shared;

pub struct Today {
    pub board: Board,
    pub grade: Grade,
    pub state: DayState,
    pub streak: u32,
}

impl Today {
    /// `None` until the time zone is known.
    pub fn of(shared: &Shared) -> Option<Self> {
        shared.zone.as_ref()?;
        let now = shared.local_time();
        let id = PuzzleKey::daily(now.date).ok()?.id;
        let profile = shared.profile_or_new();
        let records = &profile.knight.puzzles;
        Some(Self {
            board: id.board(),
            grade: id.grade(),
            state: records.state_of(now.date, now.date),
            streak: records.streak(now),
        })
    }
}
