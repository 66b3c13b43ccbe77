use arcade::tictactoe::three_marks::Game;
use arcade::tictactoe::{Line, Mark, MoveError, Square};
use ratatui::layout::{Rect, Size};

use super::kind::{Epilogue, Kind, Picture, feat};
use super::noughts::{self, Marks};
use crate::play::Duel;
use crate::play::tictactoe::TicTacToe;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::shared::Shared;
use crate::ui::screens;
use crate::ui::screens::tictactoe::Job;
use crate::words::tictactoe::Wording;

impl Marks for &Game {
    fn mark_at(&self, square: Square) -> Option<Mark> {
        self.board().mark_at(square)
    }

    fn winning_line(&self) -> Option<Line> {
        self.board().winning_line()
    }

    fn going(&self, square: Square) -> Option<&'static str> {
        let (position, mark) = (self.board(), self.mark_at(square)?);
        if self.outcome().is_some() || position.next_to_vanish(mark) != Some(square) {
            return None;
        }
        Some(if mark == position.turn() { "next" } else { "soon" })
    }
}

impl Kind for Game {
    const HELP: &'static [&'static str] = &[
        Self::RULES,
        "A mark shrinks when it is its side's oldest. Its square is free only after it has gone. X can force a win, if it finds the right start.",
        "Easy takes a win that it sees. Medium also blocks. Hard plays perfectly, and master also sets traps.",
        "Why shows where each square leads, counting both sides' moves, and v then plays out the line. A game with why, a hint or undo is practice, and sets no record.",
    ];
    const GIST: &'static str = "Three in a line wins, but your fourth mark removes your oldest.";
    const JOB: fn(Job<Self>) -> screens::Job = screens::Job::ThreeMarks;

    fn size(room: Size) -> Size {
        noughts::size(room)
    }

    fn draw(picture: &Picture<'_, Self>, canvas: &mut Canvas<'_>, area: Rect) {
        noughts::draw_picture(&picture.position, picture, canvas, area);
    }

    fn typed(&self, _: Option<Square>, digit: Square) -> Result<Option<Square>, MoveError> {
        Ok(Some(digit))
    }

    fn epilogue(duel: &Duel<TicTacToe<Self>>, _: &Shared) -> Option<Epilogue> {
        feat(duel, "and that takes perfect play")
    }
}
