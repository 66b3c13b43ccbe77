//! What is wrong with a move of Ultimate.

use arcade::ultimate::{Board, Cause, Destination, Mistake, Move};

use super::{Numbering, name};

pub fn fault(mistake: Mistake, before: Board, played: Move, number: Numbering) -> String {
    let (other, own, square) = (before.turn().other(), name(played, number), number(played.square()));
    let sending = match before.destination(played) {
        // The last open board is where the other side plays, whatever the square.
        Some(Destination::Board(board)) if board != played.square() => {
            format!("{own} leaves {other} only board {}", number(board))
        }
        Some(Destination::Board(_)) => format!("Square {square} sends {other} to board {square}"),
        _ => format!("Square {square} gives {other} a free move, since board {square} is closed"),
    };
    match mistake {
        Mistake::GivesBoard(_) => format!("{sending}, where {other} has two in a row and takes it."),
        Mistake::GivesFreeMove(None) => format!("{sending}."),
        Mistake::GivesFreeMove(Some(reply)) => format!("{sending}, and {other} takes board {}.", number(reply.board())),
        Mistake::PassesUpBoard(_) => format!("{own} passes up a board."),
        Mistake::AllowsWin(reply, 1) => format!("{sending}, and {} wins the game.", name(reply, number)),
        Mistake::AllowsWin(reply, moves) => format!("{sending}, and {} forces a win in {moves}.", name(reply, number)),
        Mistake::MissesWin(_, 1) => format!("{own} misses a move that wins the game."),
        Mistake::MissesWin(_, moves) => format!("{own} misses a forced win in {moves}."),
    }
}

pub fn remedy(mistake: Mistake, before: Board, better: &str, number: Numbering) -> String {
    let other = before.turn().other();
    match mistake {
        Mistake::GivesBoard(_) => format!("After {better}, {other} can take no board."),
        Mistake::GivesFreeMove(_) => format!("After {better}, {other} has no free move."),
        Mistake::PassesUpBoard(taking) => format!("{better} takes board {}.", number(taking.board())),
        Mistake::AllowsWin(..) => format!("Playing {better} stops that."),
        Mistake::MissesWin(_, 1) => format!("It is {better}."),
        Mistake::MissesWin(..) => format!("It starts with {better}."),
    }
}

/// A cause in a few words, as a list has it.
pub fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::GivesBoard => "gave away a board",
        Cause::GivesFreeMove => "gave a free move",
        Cause::PassesUpBoard => "passed up a board",
        Cause::AllowsWin => "allowed a forced win",
        Cause::MissesWin => "missed a forced win",
    }
}
