//! What a kind of tic-tac-toe has to supply to have a tab.

use arcade::Seat;
use arcade::tictactoe::{Analysis, Mark, MoveError, Square};
use arcade::ultimate::Mistake;
use ratatui::layout::{Rect, Size};

use super::Job;
use crate::play::tictactoe::{Playable, TicTacToe};
use crate::play::{Duel, Player, Rules};
use crate::settings::Level;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::stage::Stage;
use crate::ui::screens;
use crate::words::tictactoe::{Numbering, Wording};

/// A move as a place on the screen, by row and column.
pub trait Place: Sized {
    const CENTRE: (i16, i16);

    fn at(row: i16, col: i16) -> Option<Self>;
    fn row_and_col(self) -> (i16, i16);
}

impl Place for Square {
    const CENTRE: (i16, i16) = (1, 1);

    fn at(row: i16, col: i16) -> Option<Self> {
        Self::all().find(|square| square.row_and_col() == (row, col))
    }

    fn row_and_col(self) -> (i16, i16) {
        (self.row().into(), self.col().into())
    }
}

/// A position, and all that is drawn over it.
pub struct Picture<'a, P: Playable> {
    pub position: P,
    pub last: Option<P::Move>,
    pub cursor: Option<P::Move>,
    /// The first digit of a move that takes two.
    pub first_digit: Option<Square>,
    /// How much of the winning line is drawn, from 0 to 1.
    pub stroke: f64,
    /// To be shown in the squares.
    pub analysis: Option<&'a Analysis<P>>,
    /// A move that was made here, and those that would have been better.
    pub mistake: Option<P::Move>,
    pub better: Vec<P::Move>,
    /// What is wrong with that move, or else with the one under the cursor.
    pub cause: Option<Mistake>,
    /// Whether it is drawn for somebody's first game.
    pub is_lesson: bool,
}

impl<P: Playable> Picture<'_, P> {
    pub fn of(position: &P) -> Self {
        Self {
            position: position.clone(),
            last: None,
            cursor: None,
            first_digit: None,
            stroke: 1.0,
            analysis: None,
            mistake: None,
            better: Vec::new(),
            cause: None,
            is_lesson: false,
        }
    }
}

/// What to add to a result.
pub enum Epilogue {
    Advice(String),
    Feat(String),
}

pub trait Kind: Wording<Move: Place> {
    /// The paragraphs of its help.
    const HELP: &'static [&'static str];
    /// The rule that sets it apart, in two lines of the smallest terminal.
    const GIST: &'static str;
    /// Whether to analyse on the spot, which spares the screen a frame without the answer.
    const IS_INSTANT: bool = false;
    /// Nests its jobs among those of every screen.
    const JOB: fn(Job<Self>) -> screens::Job;

    fn size(room: Size) -> Size;
    fn draw(picture: &Picture<'_, Self>, canvas: &mut Canvas<'_>, area: Rect);

    /// The move that a digit completes. `None` if it is the first of two, and an error if it cannot be that.
    fn typed(&self, first_digit: Option<Square>, digit: Square) -> Result<Option<Self::Move>, MoveError>;

    /// For a game that has just ended.
    fn epilogue(duel: &Duel<TicTacToe<Self>>, shared: &Shared) -> Option<Epilogue>;

    fn stage(canvas: &Canvas<'_>, area: Rect) -> Stage {
        Stage::new(canvas, area)
    }

    /// Whether the arrows may take the cursor there.
    fn can_point_at(&self, _place: Self::Move) -> bool {
        true
    }

    /// Where the cursor goes when a turn begins, or a first digit is typed.
    fn starting_cursor(&self, cursor: Self::Move, _first_digit: Option<Square>) -> Self::Move {
        cursor
    }

    /// What the mover has to know before choosing.
    fn prompt(&self, _first_digit: Option<Square>, number: Numbering) -> Option<String> {
        self.remark(number)
    }

    /// The same for a first game, with how that follows from the last move.
    fn lesson(&self, _last: Option<Self::Move>, _number: Numbering) -> Option<String> {
        None
    }

    /// What a move's name means, if that is not plain.
    fn explain_name(_chosen: Self::Move, _number: Numbering) -> Option<String> {
        None
    }

    /// What a move would do that the board alone does not say.
    fn preview(&self, _chosen: Self::Move, _number: Numbering) -> Option<String> {
        None
    }

    /// What a side has won so far within the game.
    fn gains(&self, _mark: Mark) -> Option<String> {
        None
    }
}

/// The level that the player sits opposite, if it is hard or master.
pub fn strong_level<P: Playable>(duel: &Duel<TicTacToe<P>>) -> Option<Level> {
    [Level::Hard, Level::Master].into_iter().find(|&level| *duel.player(Seat::Two) == Player::Computer(level))
}

/// For a win over hard or master. `praise` ends the sentence.
pub fn feat<P: Playable>(duel: &Duel<TicTacToe<P>>, praise: &str) -> Option<Epilogue> {
    let level = strong_level(duel).filter(|_| duel.game().winner() == Some(Seat::One))?;
    Some(if duel.is_recorded() {
        Epilogue::Feat(format!("{} beat {level}, {praise}!", duel.label(Seat::One)))
    } else {
        Epilogue::Advice(format!("Now beat {level} without help."))
    })
}
