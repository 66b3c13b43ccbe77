use arcade::tictactoe::{Board, Line, Mark, MoveError, Square};
use ratatui::layout::{Rect, Size};

use super::kind::{Epilogue, Kind, Picture, strong_level};
use super::noughts::{self, Marks};
use crate::play::Duel;
use crate::play::tictactoe::TicTacToe;
use crate::scores::{Game, SideId};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::shared::Shared;
use crate::ui::screens;
use crate::ui::screens::tictactoe::Job;
use crate::words::capitalised;
use crate::words::tictactoe::Wording;

/// After so many games against a perfect player, it is time to say that they are hopeless.
const GAMES_BEFORE_ADVICE: u64 = 3;

impl Marks for Board {
    fn mark_at(&self, square: Square) -> Option<Mark> {
        Board::mark_at(*self, square)
    }

    fn winning_line(&self) -> Option<Line> {
        Board::winning_line(*self)
    }
}

impl Kind for Board {
    const HELP: &'static [&'static str] = &[
        Self::RULES,
        "Easy takes a win that it sees. Medium also blocks, but falls for forks. Hard never loses. Master also sets traps, and remembers which you fall for.",
        "Why shows where each square leads, counting both sides' moves, and v then plays out the line. A game with why, a hint or undo is practice, and sets no record.",
    ];
    const GIST: &'static str =
        "Three in a line wins. Press w to see where each square leads; the game is then practice.";
    const JOB: fn(Job<Self>) -> screens::Job = screens::Job::Classic;
    const IS_INSTANT: bool = true;

    fn size(room: Size) -> Size {
        noughts::size(room)
    }

    fn draw(picture: &Picture<'_, Self>, canvas: &mut Canvas<'_>, area: Rect) {
        noughts::draw_picture(picture.position, picture, canvas, area);
    }

    fn typed(&self, _: Option<Square>, digit: Square) -> Result<Option<Square>, MoveError> {
        Ok(Some(digit))
    }

    fn epilogue(duel: &Duel<TicTacToe<Self>>, shared: &Shared) -> Option<Epilogue> {
        let level = strong_level(duel)?;
        let recorded = shared.profile_or_new().duels(Game::Classic).against(&SideId::Computer(level)).record.games();
        if recorded.max(duel.games_finished()) < GAMES_BEFORE_ADVICE {
            return None;
        }
        let name = capitalised(&level.to_string());
        Some(Epilogue::Advice(format!("{name} cannot be beaten. Tab leads to Three marks and Ultimate.")))
    }
}
