//! One position of a round, and the player's attempts at it.

use arcade::tictactoe::{Analysis, MoveError};
use arcade::ultimate::{Board, Defence, Move, Tactic};

use crate::play::tictactoe::Playable;
use crate::scores::OwnMistake;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lesson {
    Sending,
    TakingBoard,
    FreeMove,
}

impl Lesson {
    pub const ALL: [Self; 3] = [Self::Sending, Self::TakingBoard, Self::FreeMove];

    /// The three are moments of one game, and each has its next move for an answer.
    const GAME: [&str; 11] = ["51", "15", "52", "25", "53", "39", "91", "19", "94", "45", "97"];

    fn moves_before(self) -> usize {
        match self {
            Self::Sending => 2,
            Self::TakingBoard => 4,
            Self::FreeMove => 10,
        }
    }

    pub fn answer(self) -> Move {
        Self::move_at(self.moves_before())
    }

    fn move_at(index: usize) -> Move {
        Self::GAME[index].parse().expect("the lesson's moves are well written")
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Task {
    Lesson(Lesson),
    /// To win by force, which can be done in so many moves.
    Win(u8),
    /// To find a move that is no mistake.
    Mistake(OwnMistake, Box<Analysis<Board>>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// The player is to move.
    Open,
    Refuted,
    Solved,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attempt {
    pub chosen: Move,
    /// The other side's, if it has one to show.
    pub reply: Option<Move>,
    /// Only an attempt to win by force has one.
    pub defence: Option<Defence>,
    pub standing: Standing,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Exercise {
    pub task: Task,
    /// Where the player has to find a move. It moves on as they come nearer to a win.
    pub position: Board,
    /// The move that led there.
    pub last: Option<Move>,
    /// Whether it has moved on.
    pub has_begun: bool,
    pub attempt: Option<Attempt>,
    /// The move to play, once the player has asked for it.
    pub answer: Option<Move>,
}

impl Exercise {
    fn new(task: Task, position: Board, last: Option<Move>) -> Self {
        Self { task, position, last, has_begun: false, attempt: None, answer: None }
    }

    pub(super) fn of_lesson(lesson: Lesson) -> Self {
        let mut position = Board::new();
        for index in 0..lesson.moves_before() {
            position = position.play(Lesson::move_at(index)).expect("the lesson's moves are legal");
        }
        Self::new(Task::Lesson(lesson), position, Some(Lesson::move_at(lesson.moves_before() - 1)))
    }

    pub(super) fn of_tactic(tactic: Tactic) -> Self {
        Self::new(Task::Win(tactic.win_in), tactic.position, Some(tactic.last))
    }

    pub(super) fn of_mistake(mistake: OwnMistake) -> Self {
        Self::new(Task::Mistake(mistake, mistake.position.analyse_now().into()), mistake.position, mistake.last)
    }

    pub fn standing(&self) -> Standing {
        self.attempt.map_or(Standing::Open, |attempt| attempt.standing)
    }

    /// The board to show and its last move, with any attempt that settled the matter played out on it.
    pub fn shown(&self) -> (Board, Option<Move>) {
        match self.attempt {
            Some(attempt) if attempt.standing != Standing::Open => self.played_out(attempt),
            _ => (self.position, self.last),
        }
    }

    fn played_out(&self, attempt: Attempt) -> (Board, Option<Move>) {
        let after = self.position.play(attempt.chosen).expect("an attempt is legal");
        match attempt.reply {
            Some(reply) => (after.play(reply).expect("a reply is legal"), Some(reply)),
            None => (after, Some(attempt.chosen)),
        }
    }

    pub(super) fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        self.position.play(chosen)?;
        let judged = |is_right, reply| {
            let standing = if is_right { Standing::Solved } else { Standing::Refuted };
            Attempt { chosen, reply, defence: None, standing }
        };
        let attempt = match &self.task {
            Task::Lesson(lesson) => judged(chosen == lesson.answer(), None),
            Task::Mistake(_, analysis) => match analysis.of(chosen).expect("every legal move is appraised") {
                tried if analysis.is_mistake(tried) => judged(false, tried.line.get(1).copied()),
                _ => judged(true, None),
            },
            Task::Win(_) => against(chosen, self.position.defend(chosen)?),
        };
        if attempt.standing == Standing::Open && attempt.reply.is_some() {
            (self.position, self.last) = self.played_out(attempt);
            self.has_begun = true;
        }
        self.attempt = Some(attempt);
        self.answer = None;
        Ok(())
    }

    pub(super) fn show_answer(&mut self) {
        self.attempt = None;
        self.answer = match &self.task {
            Task::Lesson(lesson) => Some(lesson.answer()),
            Task::Mistake(_, analysis) => Some(analysis.best().chosen),
            Task::Win(_) => self.position.strongest_move(),
        };
    }
}

fn against(chosen: Move, defence: Defence) -> Attempt {
    let (standing, reply) = match defence {
        Defence::Beaten => (Standing::Solved, None),
        // The defender has to close the last board, and is behind on the count.
        Defence::HoldsOut { reply, moves_left: 0 } => (Standing::Solved, Some(reply)),
        Defence::HoldsOut { reply, .. } => (Standing::Open, Some(reply)),
        Defence::Unknown => (Standing::Open, None),
        Defence::Wins(reply) | Defence::Draws(reply) => (Standing::Refuted, Some(reply)),
        Defence::Needless => (Standing::Refuted, None),
    };
    Attempt { chosen, reply, defence: Some(defence), standing }
}
