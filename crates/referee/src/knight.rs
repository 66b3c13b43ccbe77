//! Runs a knight's program, answers it if it asks where to start, and judges the tours that it prints.

use std::time::{Duration, Instant};

use crate::bots::{self, Cause, Cues, Pause, ProgramError, Purpose, Terminal, start_of};
use crate::tours::{self, Hints, PrintedTour, TourFinding, Unreadable};
use crate::{Candidate, Checked};

/// Plain backtracking on 8×8 takes Python about half of this.
const DEFAULT_TIME: Duration = Duration::from_secs(60);

/// A guessed start may be one that backtracking never finishes from, so it gets only this part of the time.
const TRIES_IN_TIME: u32 = 6;

const MAX_PRINTED_BYTES: usize = 16 << 20;

/// Enough to step through a tour of 8×8 key by key.
const MAX_ANSWERS: usize = 70;

/// The board's side, and the start's row and column. A 1 is on the board however it counts, so it comes first.
const GUESSES: [(u8, u8); 4] = [(8, 1), (5, 1), (8, 0), (5, 0)];

/// Ways to type a number N, for a question that may want two.
const SPELLINGS: [&str; 4] = ["N", "N N", "N,N", "a1"];

const QUOTED_LINES: usize = 20;

pub struct KnightReport {
    pub typed: Vec<String>,
    /// There is at least one.
    pub tours: Vec<PrintedTour>,
    /// What it printed of the first tour with a fault.
    pub excerpt: Vec<String>,
}

impl KnightReport {
    /// With its place among the tours, counted from 1.
    pub fn first_fault(&self) -> Option<(usize, &PrintedTour)> {
        (1..).zip(&self.tours).find(|(_, tour)| !tour.passes())
    }

    /// In legal moves.
    pub fn longest(&self) -> usize {
        self.tours.iter().map(PrintedTour::moves).max().unwrap_or_default()
    }
}

/// If there are no `answers`, they are guessed.
pub fn check(candidate: &Candidate, answers: &[String], time: Option<Duration>, hints: Hints) -> Checked<KnightReport> {
    let time = time.unwrap_or(DEFAULT_TIME);
    let trial = Trial { candidate, hints, time, deadline: Instant::now() + time };
    if !answers.is_empty() {
        return trial.run(time, |run| answers.get(run.typed.len()).cloned())?.report(time);
    }
    let mut first_error = None;
    let mut knows_size_question = false;
    for (side, start) in GUESSES {
        if Instant::now() > trial.deadline {
            break;
        }
        // In words that arcade does not know, the first question may be the size. A 5 is harmless if it is not.
        let run = trial.guess(side, start, side == 5 && !knows_size_question)?;
        if run.typed.is_empty() {
            return run.report(time);
        }
        knows_size_question |= run.questions.iter().any(|question| is_about_size(question));
        match run.report(time / TRIES_IN_TIME) {
            Ok(report) if is_believable(&report, start) => return Ok(report),
            Ok(_) => first_error.get_or_insert(run.error(Cause::Unreadable(bots::Unreadable::Questions))),
            Err(error) => first_error.get_or_insert(error),
        };
    }
    Err(first_error.unwrap_or_else(|| ProgramError::of(Cause::TimedOut(time))))
}

/// A program is not blamed for what a wrong guess can cause, such as a start that is off its board.
fn is_believable(report: &KnightReport, start: u8) -> bool {
    report.first_fault().is_none_or(|(_, fault)| start == 1 && fault.moves() > 0)
}

fn is_about_size(question: &str) -> bool {
    let question = question.to_lowercase();
    let words: Vec<&str> = question.split(|character: char| !character.is_alphabetic()).collect();
    let has_any = |list: &str| list.split(' ').any(|word| words.contains(&word));
    has_any("size dimension dimensions width height rows columns n nxn") && !has_any("start starting initial position")
}

struct Trial<'a> {
    candidate: &'a Candidate<'a>,
    hints: Hints,
    time: Duration,
    deadline: Instant,
}

struct Run {
    printed: String,
    /// The last line of what it printed before each read.
    questions: Vec<String>,
    typed: Vec<String>,
    pause: Pause,
    findings: Vec<TourFinding>,
}

impl Trial<'_> {
    /// When an answer ends the program or brings the question back, it is spelled the next way.
    fn guess(&self, side: u8, start: u8, size_is_first: bool) -> Checked<Run> {
        let mut spellings = [0; MAX_ANSWERS];
        let mut first_run = None;
        loop {
            let run = self.run(self.time / TRIES_IN_TIME, |run| {
                let index = run.typed.len();
                if index == MAX_ANSWERS || run.has_ended_a_tour() || run.was_refused() {
                    return None;
                }
                // A read with no prompt of its own takes the second number of the last.
                let question = run.questions.iter().rfind(|question| !question.is_empty());
                let is_size = (size_is_first && index == 0) || question.is_some_and(|question| is_about_size(question));
                Some(SPELLINGS[spellings[index]].replace('N', &if is_size { side } else { start }.to_string()))
            })?;
            let Some(last) = run.typed.len().checked_sub(1).filter(|_| run.was_refused()) else { return Ok(run) };
            let first = first_run.take().unwrap_or(run);
            spellings[last] += 1;
            if spellings[last] == SPELLINGS.len() {
                return Ok(first);
            }
            first_run = Some(first);
        }
    }

    /// Runs it until it ends, or reads when there is no `answer`. `patience` is its time after each one.
    fn run(&self, patience: Duration, answer: impl Fn(&Run) -> Option<String>) -> Checked<Run> {
        let failed = |error: std::io::Error| ProgramError::of(error.into());
        let mut terminal = Terminal::start(self.candidate.program, Purpose::RunWithoutSleep)?;
        let cues = Cues::default();
        let mut limit = self.deadline;
        let (printed, questions, typed, findings) = Default::default();
        let mut run = Run { printed, questions, typed, pause: Pause::Flooding, findings };
        let mut answered_at = 0;
        loop {
            let (text, pause) = terminal.wait(limit, &cues).map_err(failed)?;
            run.printed += &text;
            run.pause = pause;
            if pause == Pause::Flooding && run.printed.len() <= MAX_PRINTED_BYTES {
                continue;
            }
            run.findings = tours::read(&run.printed, self.hints);
            if !run.is_waiting() {
                return Ok(run);
            }
            let question = run.printed[answered_at..].lines().rfind(|line| line.contains(char::is_alphabetic));
            run.questions.push(question.unwrap_or_default().to_owned());
            let Some(line) = answer(&run) else { return Ok(run) };
            terminal.type_line(&line).map_err(failed)?;
            run.typed.push(line);
            run.printed.push('\n');
            answered_at = run.printed.len();
            limit = self.deadline.min(Instant::now() + patience);
        }
    }
}

impl Run {
    fn is_waiting(&self) -> bool {
        matches!(self.pause, Pause::Reading | Pause::Silent)
    }

    /// The tour that it printed last cannot go on, so it is not waiting to make the next move.
    fn has_ended_a_tour(&self) -> bool {
        let last = self.findings.last().and_then(|finding| finding.tour.as_ref().ok());
        last.is_some_and(|tour| tour.passes() || tour.bad_move().is_some())
    }

    fn was_refused(&self) -> bool {
        let asks_again = matches!(&self.questions[..], [.., before, now] if before == now && !now.is_empty());
        let has_moved = self.findings.iter().any(|finding| finding.tour.as_ref().is_ok_and(|tour| tour.moves() > 0));
        !has_moved && (matches!(self.pause, Pause::Exited(_)) || (self.is_waiting() && asks_again))
    }

    fn report(&self, patience: Duration) -> Checked<KnightReport> {
        let has_trace = ["Traceback (", "Exception in thread"].iter().any(|sign| self.printed.contains(sign));
        match self.pause {
            // A failing exit code is not enough, since `void main` leaves any.
            Pause::Exited(status) if status.code().is_none() || (has_trace && !status.success()) => {
                return Err(self.error(Cause::Crashed(status)));
            }
            Pause::Flooding => return Err(self.error(Cause::TooMuchOutput)),
            Pause::OverLimit(limit) => return Err(self.error(Cause::OverLimit(limit))),
            Pause::StillRunning | Pause::Asleep => return Err(self.error(Cause::TimedOut(patience))),
            _ if self.is_waiting() && !self.has_ended_a_tour() => {
                return Err(self.error(Cause::Unreadable(bots::Unreadable::NoTourFinished)));
            }
            _ => {}
        }
        let faulty = self.findings.iter().position(|finding| finding.tour.as_ref().is_ok_and(|tour| !tour.passes()));
        let unreadable = self.findings.iter().find_map(|finding| finding.tour.as_ref().err());
        if let (None, Some(reason)) = (faulty, unreadable) {
            let why = match reason {
                Unreadable::Empty => bots::Unreadable::Empty,
                _ => bots::Unreadable::Tour(reason.to_string()),
            };
            let mut error = self.error(Cause::Unreadable(why));
            error.advice.extend(reason.advice().map(|advice| format!("{advice}.")));
            return Err(error);
        }
        let tours = self.findings.iter().filter_map(|finding| finding.tour.clone().ok()).collect();
        let excerpt = faulty.map(|index| self.excerpt(index)).unwrap_or_default();
        Ok(KnightReport { typed: self.typed.clone(), tours, excerpt })
    }

    /// The lines from the start of one finding to that of the next.
    fn excerpt(&self, index: usize) -> Vec<String> {
        let line_of = |index: usize| self.findings.get(index).and_then(|finding| finding.line).map(|line| line - 1);
        let lines =
            self.printed.lines().take(line_of(index + 1).unwrap_or(usize::MAX)).skip(line_of(index).unwrap_or(0));
        quoted(lines.filter(|line| !line.trim().is_empty()).take(QUOTED_LINES))
    }

    fn error(&self, cause: Cause) -> Box<ProgramError> {
        let is_slow = matches!(cause, Cause::TimedOut(_));
        let mut error = ProgramError::of(cause);
        if !self.typed.is_empty() {
            error.details.push(format!("Its questions got {}.", typed_lines(&self.typed)));
        }
        let lines: Vec<&str> = self.printed.lines().filter(|line| !line.trim().is_empty()).collect();
        if !lines.is_empty() {
            error.details.push("The end of what it printed:".into());
            error.details.extend(quoted(lines[lines.len().saturating_sub(QUOTED_LINES / 2)..].iter().copied()));
        }
        if !self.questions.is_empty() {
            error.advice.push("Give the answer to each of its questions, as in --type 8 --type '0 0'.".into());
        }
        if is_slow {
            error.advice.push("If it is only slow, give it longer, as in --seconds 300.".into());
        }
        error
    }
}

fn quoted<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    lines.map(|line| format!("  {}", start_of(line))).collect()
}

/// The first few, each «marked».
pub fn typed_lines(typed: &[String]) -> String {
    const SHOWN: usize = 8;
    let more = if typed.len() > SHOWN { " and so on" } else { "" };
    format!("«{}»{more}", typed[..typed.len().min(SHOWN)].join("» «"))
}
