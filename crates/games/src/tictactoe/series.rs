use super::{Board, Mark, Move, MoveError, Outcome, Square};
use crate::{Seat, Starter};

/// Finished games, counted by mark and by seat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    by_mark: [u32; 2],
    by_seat: [u32; 2],
    cat_games: u32,
}

impl Tally {
    /// Games won by whoever played `mark`.
    pub fn won_as(self, mark: Mark) -> u32 {
        self.by_mark[mark as usize]
    }

    /// Games won by `seat`.
    pub fn won_by(self, seat: Seat) -> u32 {
        self.by_seat[seat.index()]
    }

    /// Drawn games.
    pub fn cat_games(self) -> u32 {
        self.cat_games
    }

    /// All games.
    pub fn games(self) -> u32 {
        self.by_seat[0] + self.by_seat[1] + self.cat_games
    }

    fn add(&mut self, outcome: Outcome, x_seat: Seat) {
        match outcome {
            Outcome::Win(mark) => {
                let seat = if mark == Mark::X { x_seat } else { x_seat.other() };
                self.by_mark[mark as usize] += 1;
                self.by_seat[seat.index()] += 1;
            }
            Outcome::Cat => self.cat_games += 1,
        }
    }
}

/// Any number of games between two seats. Each game counts once, however often it is undone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Series {
    x_seat: Seat,
    moves: Vec<Move>,
    is_practice: bool,
    is_counted: bool,
    tally: Tally,
    practice: Tally,
}

impl Series {
    /// A series at the start of its first game.
    pub fn new(starter: Starter) -> Self {
        Self {
            x_seat: starter.seat_after(0),
            moves: Vec::new(),
            is_practice: false,
            is_counted: false,
            tally: Tally::default(),
            practice: Tally::default(),
        }
    }

    /// Starts another game, begun by `starter`'s rule. An unfinished game is dropped uncounted.
    pub fn next_game(&mut self, starter: Starter) {
        let x_seat = starter.seat_after(self.tally.games() + self.practice.games());
        self.x_seat = x_seat;
        self.moves.clear();
        self.is_practice = false;
        self.is_counted = false;
    }

    /// The current position.
    pub fn board(&self) -> Board {
        self.moves.last().map_or_else(Board::new, |last| last.after())
    }

    /// The moves of the current game.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Who plays `mark` in the current game.
    pub fn seat_of(&self, mark: Mark) -> Seat {
        if mark == Mark::X { self.x_seat } else { self.x_seat.other() }
    }

    /// Whose move it is, or `None` once the game is over.
    pub fn turn(&self) -> Option<Seat> {
        let board = self.board();
        board.outcome().is_none().then(|| self.seat_of(board.turn()))
    }

    /// Plays a move. Returns the outcome only when this move makes the game count, which is the
    /// first time that it ends.
    pub fn play(&mut self, square: Square) -> Result<Option<Outcome>, MoveError> {
        let before = self.board();
        let after = before.play(square)?;
        self.moves.push(Move { before, square });
        if self.is_counted {
            return Ok(None);
        }
        if let Some(outcome) = after.outcome() {
            self.count(outcome);
        }
        Ok(after.outcome())
    }

    /// Keeps only the first `moves` moves, which makes the game practice.
    pub fn rewind(&mut self, moves: usize) {
        if moves < self.moves.len() {
            self.moves.truncate(moves);
            self.is_practice = true;
        }
    }

    /// Takes back the latest move by one of `seats`, and any reply. Returns whether there was one.
    pub fn undo(&mut self, seats: &[Seat]) -> bool {
        let latest = self.moves.iter().rposition(|played| seats.contains(&self.seat_of(played.before.turn())));
        let Some(index) = latest else {
            return false;
        };
        self.rewind(index);
        true
    }

    /// Notes that a player had help. It changes nothing once the game is over.
    pub fn mark_practice(&mut self) {
        if self.turn().is_some() {
            self.is_practice = true;
        }
    }

    /// Whether the current game is practice.
    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    /// The games played without help.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The practice games.
    pub fn practice_tally(&self) -> Tally {
        self.practice
    }

    fn count(&mut self, outcome: Outcome) {
        self.is_counted = true;
        if self.is_practice {
            self.practice.add(outcome, self.x_seat);
        } else {
            self.tally.add(outcome, self.x_seat);
        }
    }
}
