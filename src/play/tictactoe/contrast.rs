//! What sets two moves of Ultimate apart. It is read off their lines, so it can always be played out.

use arcade::tictactoe::{Mark, Square};
use arcade::ultimate::{Board, Move, SmallBoard};

const LINES: [[u8; 3]; 8] = [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

/// Anything less than a board explains a move only if it comes within so many.
const SMALL_PRIZE_MOVES: usize = 4;

/// A reason is short if it shows within so many moves, both sides' counted.
pub const SHORT_MOVES: usize = 8;

/// What both lines bring sets them apart only if one is this many moves ahead.
const HEAD_START: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prize {
    Board(Square),
    /// The first two in a row in this board, with the third square empty.
    Threat(Square),
    /// The end of the other side's threats in this board.
    Block(Square),
    /// The centre square of the centre board.
    VeryCentre,
    FreeMove,
}

/// Something that a side gets in the course of a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gain {
    pub mark: Mark,
    pub prize: Prize,
    /// The index in the line of the move that brings it.
    pub step: usize,
    pub after: Board,
}

impl Gain {
    /// Whether it is a board that lies in a line with another of its winner's, and with one that is open.
    pub fn makes_pair(&self) -> bool {
        let Prize::Board(board) = self.prize else { return false };
        ways_to_win(self.after, self.mark).iter().any(|(line, missing)| line.contains(&board) && missing.len() == 1)
    }

    pub fn is_soon(&self) -> bool {
        self.step < SHORT_MOVES
    }

    /// The step at which another line first gives the same side as much.
    pub fn step_among(&self, others: &[Self]) -> Option<usize> {
        let is_as_good = |other: &&Self| match (self.prize, other.prize) {
            (Prize::Threat(board) | Prize::Block(board), Prize::Board(won)) => board == won,
            (prize, other_prize) => prize == other_prize,
        };
        others.iter().filter(|other| other.mark == self.mark).find(is_as_good).map(|other| other.step)
    }

    fn is_ahead_of(&self, others: &[Self]) -> bool {
        self.step_among(others).is_none_or(|step| step >= self.step + HEAD_START)
    }

    /// Roughly, and only to tell which gain is worth a mention.
    fn worth(&self) -> i32 {
        match self.prize {
            Prize::Board(board) => 4 * use_of(self.after, self.mark, board),
            Prize::Threat(board) => use_of(self.after, self.mark, board),
            Prize::Block(board) => use_of(self.after, self.mark.other(), board),
            Prize::VeryCentre | Prize::FreeMove => 5,
        }
    }
}

/// The weightiest thing that the other side gets sooner in the `played` line, or the mover in the `better` one.
pub fn contrast(start: Board, played: &[Move], better: &[Move]) -> Option<Gain> {
    // A line can say nothing of what comes after its end.
    let shortest = played.len().min(better.len());
    let (in_played, in_better) = (gains(start, played), gains(start, better));
    let mut sights = [SHORT_MOVES, SMALL_PRIZE_MOVES, 2, 1, shortest].into_iter();
    sights.find_map(|sight| within(sight.min(shortest), start.turn(), &in_played, &in_better))
}

/// `None` also if all that happens within `sight` moves, taken together, does not speak for the better line.
fn within(sight: usize, mover: Mark, in_played: &[Gain], in_better: &[Gain]) -> Option<Gain> {
    let is_in_sight = |gain: &&Gain| match gain.prize {
        Prize::Board(_) => gain.step < sight,
        _ => gain.step < sight.min(SMALL_PRIZE_MOVES),
    };
    let balance = |gains: &[Gain]| -> i32 {
        let for_mover = |gain: &Gain| if gain.mark == mover { gain.worth() } else { -gain.worth() };
        gains.iter().filter(is_in_sight).map(for_mover).sum()
    };
    if balance(in_better) <= balance(in_played) {
        return None;
    }
    let conceded = in_played.iter().filter(|gain| gain.mark != mover && gain.is_ahead_of(in_better));
    let missed = in_better.iter().filter(|gain| gain.mark == mover && gain.is_ahead_of(in_played));
    conceded.chain(missed).filter(is_in_sight).min_by_key(|gain| (-gain.worth(), gain.step)).copied()
}

pub fn gains(start: Board, line: &[Move]) -> Vec<Gain> {
    let mut gains = Vec::new();
    let mut before = start;
    for (step, &chosen) in line.iter().enumerate() {
        let after = before.play(chosen).expect("a line has only legal moves");
        let (mark, board) = (before.turn(), chosen.board());
        let mut gain = |mark, prize| gains.push(Gain { mark, prize, step, after });
        if after.boards_won(mark) > before.boards_won(mark) {
            gain(mark, Prize::Board(board));
        } else if threatens(before, mark.other(), board) && !threatens(after, mark.other(), board) {
            gain(mark, Prize::Block(board));
        }
        if threatens(after, mark, board) && !threatens(before, mark, board) {
            gain(mark, Prize::Threat(board));
        }
        if (board.number(), chosen.square().number()) == (5, 5) {
            gain(mark, Prize::VeryCentre);
        }
        if step > 0 && before.forced_board().is_none() {
            gain(mark, Prize::FreeMove);
        }
        before = after;
    }
    gains
}

fn lines() -> [[Square; 3]; 8] {
    LINES.map(|line| line.map(|number| Square::new(number).expect("a number from 1 to 9")))
}

/// Whether one more mark would win `board`.
pub fn threatens(position: Board, mark: Mark, board: Square) -> bool {
    let is_threat = |line: [Square; 3]| {
        let marks: Vec<_> = line.into_iter().filter_map(|square| position.mark_at(Move::new(board, square))).collect();
        marks == [mark, mark]
    };
    position.small_board(board) == SmallBoard::Open && lines().into_iter().any(is_threat)
}

/// For each line of boards that `mark` can still make, the boards that it has yet to win.
pub fn ways_to_win(position: Board, mark: Mark) -> Vec<([Square; 3], Vec<Square>)> {
    let is_open = |&board: &Square| position.small_board(board) == SmallBoard::Open;
    let is_own = |board: Square| matches!(position.small_board(board), SmallBoard::Won(owner, _) if owner == mark);
    let possible = lines().into_iter().filter(|line| line.iter().all(|board| is_open(board) || is_own(*board)));
    possible.map(|line| (line, line.into_iter().filter(is_open).collect())).collect()
}

/// A board always counts at the end, and counts more for each line through it that is possible or begun.
fn use_of(position: Board, mark: Mark, board: Square) -> i32 {
    let mut worth = 1;
    for (line, missing) in ways_to_win(position, mark) {
        if line.contains(&board) {
            let others_won = line.iter().filter(|other| **other != board && !missing.contains(other)).count();
            worth += 1 + 2 * others_won as i32;
        }
    }
    worth
}
