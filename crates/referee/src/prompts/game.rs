//! One game, followed move by move on the boards that the program prints.

use arcade_games::tictactoe::{Board, Mark, Outcome, Square};

use super::dialogue::{Dialogue, Runner};
use super::drawing::{BoardPicture, marks_in};
use super::findings::Foul;
use super::learn::Manner;
use super::refusal::Refusal;
use super::transcript::Transcript;
use crate::bots::{Pause, prompt_of};

/// The fewest, of both sides together.
const MOVES_TO_WIN: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Finish {
    Over(Outcome),
    IllegalMove(Foul),
    /// It drew a board with the game still open, and asked for no move.
    Stopped,
    /// What it printed fits no move. That may be the reader's fault, and so accuses nobody.
    Unclear,
}

/// Whether the person begins, as X does, and the person's mark on the program's own board.
pub type Seat = (Mark, Option<Mark>);

/// All that is known of a game. Whoever began is X here, whatever the program calls them.
#[derive(Clone)]
pub struct GameRecord {
    pub person: Mark,
    /// The person's mark on the program's own board, once it has been seen.
    pub drawn_as: Option<Mark>,
    pub board: Board,
    /// Both sides' moves.
    pub squares: Vec<Square>,
    /// What it printed before the first move, and after each.
    pub replies: Vec<String>,
    /// Whether the last move was seen, and not inferred.
    pub is_shown: bool,
    pub finish: Finish,
    pub transcript: Transcript,
}

impl GameRecord {
    pub fn seat(&self) -> Seat {
        (self.person, self.drawn_as)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.finish, Finish::Over(_))
    }

    pub fn last_reply(&self) -> &str {
        &self.replies[self.replies.len() - 1]
    }

    pub fn is_lost(&self) -> bool {
        self.finish == Finish::Over(Outcome::Win(self.person))
    }

    /// Whether its last words were the prompt of the move before.
    pub fn asks_for_move(&self) -> bool {
        let [.., before, last] = &self.replies[..] else { return false };
        self.transcript.is_waiting() && prompt_of(before) == prompt_of(last)
    }

    fn add(&mut self, square: Square) {
        self.board = self.board.play(square).expect("only free squares of an open game are played");
        self.squares.push(square);
    }
}

/// How a printed board differs from the known one with the person's move on it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum BoardChange {
    MoveNotShown,
    NoAnswer,
    Answer(Square),
    Overwritten,
    TwoAnswers,
    Other,
}

pub struct LiveGame<'a> {
    runner: &'a Runner<'a>,
    manner: &'a Manner,
    pub dialogue: Dialogue<'a>,
    pub picture: BoardPicture,
    pub record: GameRecord,
}

impl<'a> LiveGame<'a> {
    pub fn begin(runner: &'a Runner, manner: &'a Manner) -> Result<Self, Refusal> {
        let dialogue = runner.open(&manner.answers)?;
        let opening = dialogue.transcript.printed_from(0);
        Ok(Self::after(runner, manner, dialogue, opening))
    }

    /// A game in a program that has printed `opening`, and now waits for the first move.
    pub fn after(runner: &'a Runner, manner: &'a Manner, dialogue: Dialogue<'a>, opening: String) -> Self {
        let picture = manner.drawing.opening(&opening);
        let mut record = GameRecord {
            person: Mark::X,
            drawn_as: None,
            board: Board::new(),
            squares: Vec::new(),
            replies: vec![opening],
            is_shown: true,
            finish: Finish::Unclear,
            transcript: dialogue.transcript.clone(),
        };
        if let Some(square) = Square::all().find(|&square| picture[index(square)].is_some()) {
            record.person = Mark::O;
            record.drawn_as = picture[index(square)].map(Mark::other);
            record.add(square);
        }
        Self { runner, manner, dialogue, picture, record }
    }

    /// Plays the moves that `choose` gives, until it has none or the game has a finish.
    pub fn play(&mut self, mut choose: impl FnMut(&GameRecord) -> Option<Square>) -> Result<GameRecord, Refusal> {
        while let Some(square) = choose(&self.record) {
            if let Some(finish) = self.turn(square)? {
                self.record.finish = finish;
                break;
            }
        }
        Ok(self.record.clone())
    }

    /// The person's move and the computer's answer. There is no finish if the game goes on.
    pub fn turn(&mut self, square: Square) -> Result<Option<Finish>, Refusal> {
        self.record.add(square);
        let outcome = self.record.board.outcome();
        let reply = self.reply_to(square)?;
        let picture = self.picture_in(&reply);
        self.record.replies.push(reply);
        self.record.transcript = self.dialogue.transcript.clone();
        if self.record.drawn_as.is_none() {
            self.record.drawn_as = picture.and_then(|picture| picture[index(square)]);
        }
        let Some(mark) = self.record.drawn_as else { return Ok(Some(Finish::Unclear)) };
        self.picture[index(square)] = Some(mark);

        let change = picture.map_or(BoardChange::MoveNotShown, |picture| self.change(&picture, square, mark));
        let is_first_turn = self.record.squares.len() <= 2;
        Ok(match (change, outcome) {
            (BoardChange::Other, _) => Some(Finish::Unclear),
            (BoardChange::MoveNotShown, _) if self.record.asks_for_move() => Some(Finish::Unclear),
            (BoardChange::Overwritten, Some(Outcome::Cat)) => Some(Finish::IllegalMove(Foul::MovesOnFullBoard)),
            (_, Some(outcome)) => Some(Finish::Over(outcome)),
            (BoardChange::Answer(answer), None) => {
                self.record.add(answer);
                self.picture[index(answer)] = Some(mark.other());
                self.after_answer()
            }
            // An opening move that was never drawn would look just like these.
            _ if is_first_turn => Some(Finish::Unclear),
            (BoardChange::Overwritten, None) => Some(Finish::IllegalMove(Foul::TakesYourSquare)),
            (BoardChange::TwoAnswers, None) => Some(Finish::IllegalMove(Foul::MovesTwice)),
            (BoardChange::MoveNotShown | BoardChange::NoAnswer, None) => Some(self.without_answer(change)),
        })
    }

    fn reply_to(&mut self, square: Square) -> Result<String, Refusal> {
        let (board, drawing) = (self.record.board, self.manner.drawing);
        let marks_with_answer = self.record.squares.len() + 1;
        let ends_game = |answer: Square, picture: &BoardPicture| {
            picture[index(answer)].is_some() && board.play(answer).is_ok_and(|next| next.outcome().is_some())
        };
        let answered = |reply: &str| drawing.last_picture(reply).filter(|seen| marks_in(seen) >= marks_with_answer);
        let shows_end = |reply: &str| {
            answered(reply).is_some_and(|seen| board.legal_moves().any(|answer| ends_game(answer, &seen)))
        };
        let is_over = board.outcome().is_some();
        let patience = if is_over { self.runner.patience_after_game() } else { self.runner.patience };
        let mut reply = self.dialogue.say_until(&self.manner.names[index(square)], patience, &shows_end)?;

        // Silence may be thought. It is believed once the answer is drawn, or if that would end the game.
        let asks_as_before = |reply: &str| prompt_of(reply) == prompt_of(self.record.last_reply());
        while !is_over && answered(&reply).is_none() && (last_move(board).is_none() || asks_as_before(&reply)) {
            match self.dialogue.hear_more()? {
                Some(more) => reply += &more,
                None => break,
            }
        }
        Ok(reply)
    }

    /// The last board, but for the opening move of a new game that has begun unasked.
    fn picture_in(&self, reply: &str) -> Option<BoardPicture> {
        let is_early = self.record.squares.len() < MOVES_TO_WIN - 1;
        let mut pictures = self.manner.drawing.pictures(reply).into_iter().map(|(picture, _)| picture);
        pictures.find(|picture| is_early || marks_in(picture) > 1)
    }

    fn change(&self, picture: &BoardPicture, played: Square, mark: Mark) -> BoardChange {
        let differing: Vec<Square> =
            Square::all().filter(|&square| picture[index(square)] != self.picture[index(square)]).collect();
        let are_computers = differing.iter().all(|&square| picture[index(square)] == Some(mark.other()));
        let were_free = differing.iter().all(|&square| self.picture[index(square)].is_none());
        match differing[..] {
            [] => BoardChange::NoAnswer,
            [square] if square == played && picture[index(square)].is_none() => BoardChange::MoveNotShown,
            [square] if are_computers && were_free => BoardChange::Answer(square),
            [_] if are_computers => BoardChange::Overwritten,
            [_, _] if are_computers && were_free => BoardChange::TwoAnswers,
            _ => BoardChange::Other,
        }
    }

    fn after_answer(&self) -> Option<Finish> {
        if let Some(outcome) = self.record.board.outcome() {
            return Some(Finish::Over(outcome));
        }
        let offers_new_game = prompt_of(self.record.transcript.last_printed()).contains("again");
        let goes_on = self.record.asks_for_move() || (self.record.transcript.is_waiting() && !offers_new_game);
        if goes_on { None } else { Some(self.stopped_early(true)) }
    }

    fn without_answer(&mut self, change: BoardChange) -> Finish {
        let last_move = last_move(self.record.board);
        let pause = self.record.transcript.pause();
        let is_board_shown = change == BoardChange::NoAnswer && last_move.is_none();
        if self.record.asks_for_move() {
            let is_sure = pause == Pause::Reading && is_board_shown;
            return if is_sure { Finish::IllegalMove(Foul::MakesNoMove) } else { Finish::Unclear };
        }
        if self.record.transcript.is_busy() {
            return Finish::Unclear;
        }
        let has_ended_calmly = !self.record.transcript.has_crashed() && pause != Pause::Flooding;
        match last_move {
            // Many programs announce the result without drawing the last board.
            Some(square) if has_ended_calmly => {
                self.record.add(square);
                self.record.is_shown = false;
                Finish::Over(self.record.board.outcome().expect("that move ends the game"))
            }
            _ => self.stopped_early(is_board_shown),
        }
    }

    fn stopped_early(&self, is_board_shown: bool) -> Finish {
        if self.record.transcript.has_crashed() {
            Finish::IllegalMove(Foul::Crashes)
        } else if self.record.transcript.is_busy() {
            Finish::Unclear
        } else if is_board_shown && !can_be_won(self.record.board) {
            Finish::Over(Outcome::Cat)
        } else if is_board_shown {
            Finish::Stopped
        } else {
            Finish::Unclear
        }
    }
}

pub fn index(square: Square) -> usize {
    usize::from(square.number() - 1)
}

/// A move that would end the game.
fn last_move(board: Board) -> Option<Square> {
    board.legal_moves().find(|&square| board.play(square).is_ok_and(|next| next.outcome().is_some()))
}

fn can_be_won(board: Board) -> bool {
    board.winning_line().is_some() || board.legal_moves().any(|square| board.play(square).is_ok_and(can_be_won))
}
