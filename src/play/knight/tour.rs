//! A level of the ladder or a free board, as a player tours it.

use arcade::knight::Square;

use super::{Attempt, HandTour, Refusal, Task};
use crate::scores::{Course, KeptTour, KnightChange, KnightRecords, LocalTime, PlayerId, Profile, Slot};

pub type TourAttempt = Attempt<Touring>;

/// The lowest level that the player has not finished, even in practice.
pub fn next_level(profile: &Profile) -> Course {
    let mut levels = (1..=HandTour::LEVELS).map(Course::Level);
    levels.find(|level| !profile.knight.solves.contains_key(level)).unwrap_or(Course::Level(HandTour::LEVELS))
}

/// `None` if there is no such course.
pub fn start_of(course: Course) -> Option<HandTour> {
    match course {
        Course::Level(level) => HandTour::level(level),
        Course::Free(board) => HandTour::free(board),
    }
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
    /// Goes back to the start. The time and any help stay.
    Restart,
    /// A check, a hint, why or solve: the attempt becomes practice.
    TakeHelp,
}

pub struct Touring {
    course: Course,
    start: HandTour,
    tour: HandTour,
    /// What an undo at the start brings back.
    before_restart: Option<HandTour>,
    is_practice: bool,
}

impl TourAttempt {
    pub fn tour(&self) -> &HandTour {
        &self.task.tour
    }

    pub fn is_practice(&self) -> bool {
        self.task.is_practice
    }
}

impl Touring {
    /// `None` unless the path is that of a tour which is begun and not finished.
    fn replay(&self, path: &[Square]) -> Option<HandTour> {
        let mut tour = self.start.clone();
        for &square in path.strip_prefix(self.start.path())? {
            tour.play(square).ok()?;
        }
        (tour != self.start && !tour.is_complete()).then_some(tour)
    }

    fn is_at_start(&self) -> bool {
        self.tour.path() == self.start.path()
    }
}

impl Task for Touring {
    type Key = Course;
    type Command = TourCommand;

    fn new(course: Course, _: &KnightRecords, _: LocalTime) -> Self {
        let start = start_of(course).expect("only a course that exists is opened");
        Self { course, tour: start.clone(), start, before_restart: None, is_practice: false }
    }

    fn key(&self) -> Course {
        self.course
    }

    fn resume(&mut self, records: &KnightRecords, _: LocalTime) -> Option<u64> {
        let kept = records.kept_tour(self.course)?;
        self.is_practice = kept.is_practice;
        self.before_restart = self.replay(&kept.before_restart);
        self.tour = self.replay(&kept.path).unwrap_or_else(|| self.start.clone());
        Some(kept.millis)
    }

    fn forget_moves(&mut self) -> bool {
        let had_moves = self.before_restart.take().is_some() || !self.is_at_start();
        self.tour = self.start.clone();
        had_moves
    }

    fn obey(&mut self, command: TourCommand) -> Result<(), Refusal> {
        match command {
            TourCommand::Jump(square) => self.tour.play(square)?,
            TourCommand::JumpByNumber(_) if self.tour.path().is_empty() => return Err(Refusal::NoStart),
            TourCommand::JumpByNumber(_) if self.tour.legal_moves().next().is_none() => return Err(Refusal::Stuck),
            TourCommand::JumpByNumber(number) => {
                let square = number.checked_sub(1).and_then(|index| self.tour.legal_moves().nth(index));
                self.obey(TourCommand::Jump(square.ok_or(Refusal::NoSuchMove)?))?;
            }
            TourCommand::Undo => {
                if !self.tour.undo() {
                    self.tour = self.before_restart.take().ok_or(Refusal::NothingToUndo)?;
                }
            }
            TourCommand::Redo => {
                if !self.tour.redo() {
                    return Err(Refusal::NothingToRedo);
                }
            }
            TourCommand::Rewind(moves) => {
                for _ in 0..moves {
                    self.tour.undo();
                }
            }
            TourCommand::Restart if self.is_at_start() => return Err(Refusal::AtStart),
            TourCommand::Restart => self.before_restart = Some(std::mem::replace(&mut self.tour, self.start.clone())),
            TourCommand::TakeHelp => self.is_practice = true,
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.tour.is_complete()
    }

    fn is_unaided(&self) -> bool {
        !self.is_practice
    }

    fn best_ms(&self, records: &KnightRecords) -> Option<u64> {
        records.best_ms(self.course)
    }

    fn slot(&self, player: PlayerId) -> Slot {
        Slot::Tour(player, self.course)
    }

    fn progress(&self, millis: u64) -> KnightChange {
        if self.is_solved() {
            return KnightChange::Solve { course: self.course, millis: self.is_unaided().then_some(millis) };
        }
        KnightChange::KeepTour(KeptTour {
            course: self.course,
            path: self.tour.path().to_vec(),
            before_restart: self.before_restart.as_ref().map(|tour| tour.path().to_vec()).unwrap_or_default(),
            millis,
            is_practice: self.is_practice,
        })
    }

    fn time(&self, millis: u64) -> KnightChange {
        KnightChange::TimeTour { course: self.course, millis, is_practice: self.is_practice }
    }
}
