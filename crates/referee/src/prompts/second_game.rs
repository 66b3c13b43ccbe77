//! Takes up a program's offer of another game, and sees whether that one is as sound as the first.

use arcade_games::tictactoe::Square;

use super::closings::Closings;
use super::dialogue::Runner;
use super::drawing::{BoardPicture, marks_in};
use super::findings::{Fault, GameFinding, Misstep};
use super::game::{Finish, GameRecord, LiveGame};
use super::learn::Manner;
use super::questions::{Question, has_any};
use super::refusal::Refusal;
use super::script::{careless_move, safe_move};
use super::transcript::Transcript;
use crate::bots::{prompt_of, wording};

/// Tried after the answers that are offered.
const USUAL_ANSWERS: [&str; 3] = ["y", "yes", "1"];

const MAX_ANSWERS: usize = 7;

type Policy = fn(&GameRecord) -> Option<Square>;

pub enum SecondGame {
    NotOffered,
    Sound,
    Unfollowed,
    Faulty(GameFinding),
}

/// What came of one answer to the offer.
enum Sequel {
    Ended,
    Crashed(Transcript),
    /// It showed the old board or a result, and no game.
    NoGame(Fault, Transcript),
    Faulty(Fault, Transcript),
    Sound,
    Unfollowed,
}

pub struct Rematch<'a> {
    pub runner: &'a Runner<'a>,
    pub manner: &'a Manner,
    pub closings: &'a Closings,
}

impl Rematch<'_> {
    /// Plays one after a lost game and one after a drawn game, since each may leave something else behind.
    pub fn play(&self) -> Result<SecondGame, Refusal> {
        let policies: [Policy; 2] = [careless_move, safe_move];
        let mut outcome = SecondGame::NotOffered;
        for second in self.runner.together(&policies, |&policy| self.confirmed(policy))? {
            match (&outcome, &second) {
                (SecondGame::Faulty(_), _) | (SecondGame::Unfollowed, SecondGame::Sound) => {}
                (_, SecondGame::NotOffered) => {}
                _ => outcome = second,
            }
        }
        Ok(outcome)
    }

    /// A fault has to show twice, but a loss speaks for itself.
    fn confirmed(&self, first: Policy) -> Result<SecondGame, Refusal> {
        let mut finding = match self.after(first)? {
            SecondGame::Faulty(finding) => finding,
            other => return Ok(other),
        };
        let again = self.after(first)?;
        finding.is_repeated = matches!(again, SecondGame::Faulty(_));
        let is_loss = finding.fault == Fault::InSecondGame(Box::new(Fault::Beaten));
        Ok(if finding.is_repeated || is_loss { SecondGame::Faulty(finding) } else { again })
    }

    fn after(&self, policy: Policy) -> Result<SecondGame, Refusal> {
        let faulty = |fault, transcript: Transcript| {
            let transcript = transcript.tidied(self.manner.drawing);
            SecondGame::Faulty(GameFinding { fault, transcript, is_repeated: false })
        };
        let mut sequels = Vec::new();
        let mut has_menu = false;
        for attempt in 0..MAX_ANSWERS {
            let mut game = LiveGame::begin(self.runner, self.manner)?;
            let first = game.play(policy)?;
            if first.transcript.is_busy() && !first.is_over() {
                return Err(Refusal::OutOfTime);
            }
            if !first.is_over() || !first.transcript.is_waiting() || self.closings.fault(&first).is_some() {
                return Ok(SecondGame::NotOffered);
            }
            let offer = Question::of(&self.manner.drawing.text_after(first.last_reply()));
            has_menu = offer.has_menu;
            let mut answers = offer.offered.concat();
            let unlisted: Vec<_> =
                USUAL_ANSWERS.map(String::from).into_iter().filter(|usual| !answers.contains(usual)).collect();
            answers.extend(unlisted);
            let Some(answer) = answers.get(attempt) else { break };
            match self.follow(game, answer)? {
                Sequel::Sound => return Ok(SecondGame::Sound),
                Sequel::Faulty(fault, transcript) => {
                    return Ok(faulty(Fault::InSecondGame(Box::new(fault)), transcript));
                }
                other => sequels.push(other),
            }
        }
        // An answer that is not understood may bring the old board back too, but then none ends the program.
        let can_end = sequels.iter().any(|sequel| matches!(sequel, Sequel::Ended));
        let only_ends = sequels.iter().all(|sequel| matches!(sequel, Sequel::Ended | Sequel::Crashed(_)));
        for (attempt, sequel) in sequels.into_iter().enumerate() {
            match sequel {
                Sequel::NoGame(fault, seen) if can_end => {
                    return Ok(faulty(Fault::InSecondGame(Box::new(fault)), seen));
                }
                Sequel::Crashed(seen) if attempt == 0 && has_menu && can_end => {
                    return Ok(faulty(Fault::CrashesOnRestart, seen));
                }
                _ => {}
            }
        }
        Ok(if only_ends || !has_menu { SecondGame::NotOffered } else { SecondGame::Unfollowed })
    }

    /// Gives `answer` to the offer, and the first game's answers to the questions that come again.
    fn follow(&self, game: LiveGame, answer: &str) -> Result<Sequel, Refusal> {
        let LiveGame { mut dialogue, picture: old, record: first, .. } = game;
        let mut unused_answers: Vec<usize> = (0..self.manner.answers.len()).collect();
        let mut has_answered = false;
        let mut reply = first.last_reply().to_owned();
        loop {
            let transcript = &dialogue.transcript;
            if transcript.has_crashed() {
                return Ok(Sequel::Crashed(transcript.clone()));
            } else if transcript.has_ended_calmly() {
                return Ok(Sequel::Ended);
            } else if !transcript.is_waiting() {
                return Ok(Sequel::Unfollowed);
            }
            // One prompt, such as ">", may serve for everything.
            let may_be_offer = !has_answered && prompt_of(&reply).is_empty();
            if self.asks_for_move(&first, &reply) && !may_be_offer {
                break;
            }
            let line = if let Some(number) = asked_again(&first, &unused_answers, &reply, has_answered) {
                unused_answers.retain(|&unused| unused != number);
                self.manner.answers[number].clone()
            } else if !has_answered {
                has_answered = true;
                answer.to_owned()
            } else if self.shows(&old, &reply) {
                return Ok(Sequel::NoGame(Fault::KeepsOldBoard, transcript.clone()));
            } else if self.closings.has_result(&reply) {
                return Ok(Sequel::NoGame(Fault::StopsEarly, transcript.clone()));
            } else {
                return Ok(Sequel::Unfollowed);
            };
            reply = dialogue.say(&[line], self.runner.patience)?;
        }

        let opens_on_old_board = has_answered && self.shows(&old, &reply);
        let second = LiveGame::after(self.runner, self.manner, dialogue, reply).play(safe_move)?;
        let is_plain_answer = answer.is_empty() || has_any(answer, "y yes n no");
        let may_have_chosen_level = has_answered && !is_plain_answer && !self.manner.answers.is_empty();
        if second.is_lost() && may_have_chosen_level {
            return Ok(Sequel::Sound);
        }
        Ok(self.judge(second, &old, opens_on_old_board))
    }

    fn judge(&self, second: GameRecord, old: &BoardPicture, opens_on_old_board: bool) -> Sequel {
        let reply = second.last_reply();
        let shows_no_board = self.manner.drawing.last_picture(reply).is_none();
        let fault = match second.finish {
            _ if second.is_lost() => Fault::Beaten,
            Finish::IllegalMove(foul) => Fault::Fouls(foul),
            Finish::Stopped => Fault::StopsEarly,
            Finish::Over(_) => match self.closings.fault(&second) {
                // The words after a second game may be about the whole match, and its last loop may sleep.
                None | Some(Fault::Closes(_, Misstep::Announces(_) | Misstep::RunsOn | Misstep::Floods)) => {
                    return Sequel::Sound;
                }
                Some(fault) => fault,
            },
            Finish::Unclear if second.squares.len() > 2 => return Sequel::Unfollowed,
            Finish::Unclear if self.shows(old, reply) || (opens_on_old_board && shows_no_board) => Fault::KeepsOldBoard,
            Finish::Unclear if self.closings.has_result(reply) => Fault::StopsEarly,
            Finish::Unclear => return Sequel::Unfollowed,
        };
        Sequel::Faulty(fault, second.transcript)
    }

    fn asks_for_move(&self, first: &GameRecord, reply: &str) -> bool {
        let before_moves = &first.replies[..first.replies.len() - 1];
        let is_prompt_of_move = before_moves.iter().any(|earlier| prompt_of(earlier) == prompt_of(reply));
        is_prompt_of_move && Question::of(&self.manner.drawing.text_after(reply)).may_be_move
    }

    /// Whether the last board of `reply` has the marks of `old`, but for one that a move may have replaced.
    fn shows(&self, old: &BoardPicture, reply: &str) -> bool {
        let Some(seen) = self.manner.drawing.last_picture(reply) else { return false };
        let kept = (0..9).filter(|&place| old[place].is_some() && seen[place] == old[place]).count();
        kept + 1 >= marks_in(old)
    }
}

/// Which of the opening questions numbered `unused` is at the end of `reply`.
fn asked_again(first: &GameRecord, unused: &[usize], reply: &str, has_answered: bool) -> Option<usize> {
    // Under a menu, "Your choice" alone does not tell the offer from an opening question.
    let prompt = reply.trim_end().lines().last().unwrap_or_default();
    let is_under_menu = Question::of(reply).has_menu && !Question::of(prompt).has_menu;
    let lines_needed = if is_under_menu && !has_answered { 2 } else { 1 };
    let likeness = |&number: &usize| lines_in_common(first.transcript.printed_in(number), reply);
    unused.iter().copied().rev().max_by_key(likeness).filter(|number| likeness(number) >= lines_needed)
}

/// How many of their last lines with words are worded alike.
fn lines_in_common(one: &str, other: &str) -> usize {
    let from_end = |text: &str| text.lines().rev().map(wording).filter(|line| !line.is_empty()).collect::<Vec<_>>();
    from_end(one).into_iter().zip(from_end(other)).take_while(|(one, other)| one == other).count()
}
