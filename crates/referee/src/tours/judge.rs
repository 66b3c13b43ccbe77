//! Judges a path that has been placed on a board.

use arcade_games::knight::{Board, Square, Tour};

use super::walk::{Fault, Point};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Closed,
    Complete,
    Stuck,
    /// It could have gone on to this square.
    Stopped(Square),
    Illegal(Fault),
}

/// How squares were written, so that the verdict can name them in the same way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Grid,
    /// For a grid that is drawn beside the verdict, with its files and ranks.
    LabelledGrid,
    Names,
    Numbers {
        first: i32,
    },
    Pairs {
        first: i32,
        is_column_first: bool,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PrintedTour {
    pub board: Board,
    /// The legal part, which has at least the start.
    pub squares: Vec<Square>,
    pub verdict: Verdict,
    /// How it was read, such as "a grid numbered from 1".
    pub reading: String,
    notation: Notation,
}

impl PrintedTour {
    /// `None` if the path does not start on the board.
    pub(super) fn judge(board: Board, points: &[Point], notation: Notation, reading: String) -> Option<Self> {
        let mut squares: Vec<Square> = Vec::with_capacity(points.len());
        let mut is_visited = vec![false; board.area()];
        let mut fault = None;
        for &point in points {
            let Some(square) = point.on(board) else {
                fault = Some(Fault::OffTheBoard(point));
                break;
            };
            if squares.last().is_some_and(|&last| !last.is_jump_from(square)) {
                fault = Some(Fault::NoKnightsMove(point));
                break;
            }
            if is_visited[board.index(square)] {
                let after = squares.iter().position(|&earlier| earlier == square)?;
                // A closed tour is often printed with its start again at the end.
                let is_homecoming = after == 0 && squares.len() == board.area() && points.len() == board.area() + 1;
                if !is_homecoming {
                    fault = Some(Fault::Visited { square: point, after });
                }
                break;
            }
            is_visited[board.index(square)] = true;
            squares.push(square);
        }
        let (&start, &end) = squares.first().zip(squares.last())?;
        let verdict = match (fault, board.jumps(end).find(|&square| !is_visited[board.index(square)])) {
            (Some(fault), _) => Verdict::Illegal(fault),
            (None, Some(square)) => Verdict::Stopped(square),
            (None, None) if squares.len() < board.area() => Verdict::Stuck,
            (None, None) if end.is_jump_from(start) => Verdict::Closed,
            (None, None) => Verdict::Complete,
        };
        Some(Self { board, squares, verdict, reading, notation })
    }

    pub fn legal_part(&self) -> Tour {
        Tour::through(self.board, self.squares.clone()).expect("these squares were judged legal")
    }

    /// The squares on the board that the first illegal move goes to.
    pub fn bad_squares(&self) -> Vec<Square> {
        let points = match self.verdict {
            Verdict::Illegal(Fault::NoKnightsMove(square) | Fault::Visited { square, .. }) => vec![square],
            Verdict::Illegal(Fault::NumberTwice { first, second, .. }) => vec![first, second],
            Verdict::Illegal(Fault::TwoStarts { second, .. }) => vec![second],
            _ => Vec::new(),
        };
        points.into_iter().filter_map(|point| point.on(self.board)).collect()
    }

    /// The legal moves.
    pub fn moves(&self) -> usize {
        self.squares.len() - 1
    }

    /// The first illegal move, counted from 1.
    pub fn bad_move(&self) -> Option<usize> {
        matches!(self.verdict, Verdict::Illegal(_)).then_some(self.squares.len())
    }

    pub fn passes(&self) -> bool {
        matches!(self.verdict, Verdict::Closed | Verdict::Complete | Verdict::Stuck)
    }

    /// The reason for the verdict, as a sentence.
    pub fn explanation(&self) -> String {
        let end = self.name(self.squares[self.moves()].into());
        let number = self.squares.len();
        let bad_move = |to: Point| format!("Move {number}, from {end} to {},", self.name(to));
        match self.verdict {
            Verdict::Closed => "It visits every square and ends a move from its start.".into(),
            Verdict::Complete => "It visits every square.".into(),
            Verdict::Stuck => format!("Every move is legal, and none is left from {end}."),
            Verdict::Stopped(free) => format!("It ends on {end}, but could go on to {}.", self.name(free.into())),
            Verdict::Illegal(Fault::OffTheBoard(to)) => format!("{} leaves the board.", bad_move(to)),
            Verdict::Illegal(Fault::NoKnightsMove(to)) => format!("{} is not a knight's move.", bad_move(to)),
            Verdict::Illegal(Fault::Visited { square, after: 0 }) => {
                format!("{} goes back to the start.", bad_move(square))
            }
            Verdict::Illegal(Fault::Visited { square, after }) => {
                format!("{} goes back to the square of move {after}.", bad_move(square))
            }
            Verdict::Illegal(Fault::NoStart(first)) => format!(
                "There is no first square: no square holds {first}, and the lowest number is on {end}. The start was not \
                 marked, or was written over by a second visit."
            ),
            Verdict::Illegal(Fault::TwoStarts { number, second }) => {
                format!("It has two starts: {number} stands on both {end} and {}.", self.name(second))
            }
            Verdict::Illegal(Fault::NumberMissing(missing)) => format!(
                "Move {number}, from {end}, leads nowhere: no square holds {missing}. It was skipped, or written \
                 over by a second visit."
            ),
            Verdict::Illegal(Fault::NumberTwice { number: twice, first, second }) => format!(
                "Move {number}, from {end}, leads two ways: {twice} stands on both {} and {}.",
                self.name(first),
                self.name(second)
            ),
        }
    }

    /// The same, to stand under a board that has its files and ranks.
    pub fn caption(&self) -> String {
        match self.notation {
            Notation::Grid => Self { notation: Notation::LabelledGrid, ..self.clone() }.explanation(),
            _ => self.explanation(),
        }
    }

    fn name(&self, point: Point) -> String {
        let Point { row, col } = point;
        match self.notation {
            Notation::Grid => match point.on(self.board).map(|square| self.board.name(square)) {
                Some(name) if !name.contains(',') => format!("{name} (row {}, column {})", row + 1, col + 1),
                _ => format!("row {}, column {}", row + 1, col + 1),
            },
            Notation::LabelledGrid => match point.on(self.board) {
                Some(square) => self.board.name(square),
                None => format!("row {}, column {}", row + 1, col + 1),
            },
            Notation::Names => format!("{}{}", char::from(b'a' + col as u8), i32::from(self.board.rows()) - row),
            Notation::Numbers { first } => {
                let number = i64::from(row) * i64::from(self.board.cols()) + i64::from(col + first);
                format!("square {number}")
            }
            Notation::Pairs { first, is_column_first: false } => format!("({}, {})", row + first, col + first),
            Notation::Pairs { first, is_column_first: true } => format!("({}, {})", col + first, row + first),
        }
    }
}
