//! One player's attempt at a level of the ladder or a free board: moves, help, time and result.

use std::time::Duration;

use arcade::knight::Square;

use super::{HandTour, Opening, Phase};
use crate::scores::{Change, Course, KeptTour, KnightChange, Person, Profile};

/// The lowest level that the player has not finished, even in practice.
pub fn next_level(profile: &Profile) -> Course {
    let mut levels = (1..=HandTour::LEVELS).map(Course::Level);
    levels.find(|level| !profile.knight.solves.contains_key(level)).unwrap_or(Course::Level(HandTour::LEVELS))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TourCommand {
    Jump(Square),
    /// The legal move with this number, from 1.
    JumpByNumber(usize),
    Undo,
    Redo,
    /// Takes back so many moves.
    Rewind(usize),
    /// Goes back to the start. The time and any help stay, unless the tour has been finished.
    Restart,
    /// A check, a hint, why or solve: the attempt becomes practice.
    TakeHelp,
}

pub struct TourAttempt {
    player: Person,
    course: Course,
    start: HandTour,
    tour: HandTour,
    /// What an undo at the start brings back.
    before_restart: Option<HandTour>,
    elapsed: Duration,
    is_practice: bool,
    /// The best time as it was before this attempt.
    time_to_beat: Option<u64>,
    phase: Phase,
    is_kept: bool,
}

impl TourAttempt {
    /// `None` if there is no such course.
    pub fn open(course: Course, profile: &Profile, opening: Opening) -> Option<Self> {
        let start = match course {
            Course::Level(level) => HandTour::level(level),
            Course::Free(board) => HandTour::free(board),
        }?;
        let mut attempt = Self {
            player: profile.person.clone(),
            course,
            tour: start.clone(),
            start,
            before_restart: None,
            elapsed: Duration::ZERO,
            is_practice: false,
            time_to_beat: profile.knight.best_ms(course),
            phase: Phase::NotBegun,
            is_kept: true,
        };
        if let Some(kept) = profile.knight.kept_tour(course) {
            attempt.take_over(kept, opening);
        }
        Some(attempt)
    }

    fn take_over(&mut self, kept: &KeptTour, opening: Opening) {
        self.elapsed = Duration::from_millis(kept.millis);
        self.is_practice = kept.is_practice;
        if opening == Opening::Fresh {
            self.is_kept = false;
            return;
        }
        self.phase = Phase::Begun;
        self.before_restart = self.replay(&kept.before_restart);
        if let Some(tour) = self.replay(&kept.path) {
            self.tour = tour;
        }
    }

    /// `None` unless the path is that of a tour which is begun and not finished.
    fn replay(&self, path: &[Square]) -> Option<HandTour> {
        let mut tour = self.start.clone();
        for &square in path.strip_prefix(self.start.path())? {
            tour.play(square).ok()?;
        }
        (tour != self.start && !tour.is_complete()).then_some(tour)
    }

    pub fn course(&self) -> Course {
        self.course
    }

    pub fn tour(&self) -> &HandTour {
        &self.tour
    }

    pub fn millis(&self) -> u64 {
        self.elapsed.as_millis() as u64
    }

    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    pub fn is_running(&self) -> bool {
        self.phase == Phase::Begun
    }

    pub fn is_counted(&self) -> bool {
        self.phase == Phase::Counted
    }

    pub fn is_record(&self) -> bool {
        self.is_counted() && !self.is_practice && self.time_to_beat.is_some_and(|best| self.millis() < best)
    }

    pub fn is_at_start(&self) -> bool {
        self.tour.path() == self.start.path()
    }

    pub fn add_time(&mut self, time: Duration) {
        if self.is_running() {
            self.elapsed += time;
        }
    }

    /// Returns what to record. An error is a sentence for the player, and nothing has changed then.
    pub fn command(&mut self, command: TourCommand) -> Result<Option<Change>, String> {
        match command {
            TourCommand::Jump(square) => self.tour.play(square).map_err(|refusal| refusal.to_string())?,
            TourCommand::JumpByNumber(_) if self.tour.path().is_empty() => return Err("First choose a start.".into()),
            TourCommand::JumpByNumber(number) => {
                let square = number.checked_sub(1).and_then(|index| self.tour.legal_moves().nth(index));
                return self.command(TourCommand::Jump(square.ok_or("No move has that number.")?));
            }
            TourCommand::Undo => {
                if !self.tour.undo() {
                    self.tour = self.before_restart.take().ok_or("There is no move to undo.")?;
                }
            }
            TourCommand::Redo => {
                if !self.tour.redo() {
                    return Err("There is no move to redo.".into());
                }
            }
            TourCommand::Rewind(moves) => {
                for _ in 0..moves {
                    self.tour.undo();
                }
            }
            TourCommand::Restart if self.is_counted() => {
                self.begin_again();
                return Ok(None);
            }
            TourCommand::Restart if self.is_at_start() => return Err("The tour is at its start already.".into()),
            TourCommand::Restart => self.before_restart = Some(std::mem::replace(&mut self.tour, self.start.clone())),
            TourCommand::TakeHelp if self.is_counted() => {}
            TourCommand::TakeHelp => self.is_practice = true,
        }
        Ok(self.note_progress())
    }

    fn begin_again(&mut self) {
        if !self.is_practice && self.time_to_beat.is_none_or(|best| self.millis() < best) {
            self.time_to_beat = Some(self.millis());
        }
        self.tour = self.start.clone();
        self.before_restart = None;
        self.elapsed = Duration::ZERO;
        self.is_practice = false;
        self.phase = Phase::NotBegun;
        self.is_kept = true;
    }

    fn note_progress(&mut self) -> Option<Change> {
        if self.is_counted() {
            return None;
        }
        if self.tour.is_complete() {
            self.phase = Phase::Counted;
            let millis = if self.is_practice { None } else { Some(self.millis()) };
            return Some(self.change(KnightChange::Solve { course: self.course, millis }));
        }
        self.phase = Phase::Begun;
        let kept = KeptTour {
            course: self.course,
            path: self.tour.path().to_vec(),
            before_restart: self.before_restart.as_ref().map(|tour| tour.path().to_vec()).unwrap_or_default(),
            millis: self.millis(),
            is_practice: self.is_practice,
        };
        self.is_kept.then(|| self.change(KnightChange::KeepTour(kept)))
    }

    /// What to record when the player looks away: the time since their last move.
    pub fn pause(&self) -> Option<Change> {
        let time = KnightChange::TimeTour { course: self.course, millis: self.millis() };
        (self.is_running() && self.is_kept).then(|| self.change(time))
    }

    fn change(&self, change: KnightChange) -> Change {
        Change::Knight(self.player.clone(), change)
    }
}
