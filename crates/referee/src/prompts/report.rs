//! What playing a program has shown, and what a pass would still need.

use std::time::Duration;

use arcade_games::tictactoe::{Mark, Square};

use super::closings::ending;
use super::dialogue::Runner;
use super::findings::{Ending, Fault, Flaw, GameFinding};
use super::refusal::Refusal;
use super::script::Script;
use super::second_game::SecondGame;
use super::survey::{Survey, shortness};

/// A time that is advised is so many times what the check seems to need, and at most the longest allowed.
const TIME_MARGIN: f64 = 2.0;
const MOST_SECONDS: u64 = 3600;

/// A run that learns the moves makes one, and a game has about so many.
const MOVES_IN_GAME: f64 = 4.0;

/// Something that a pass needs, and that was not done.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Missing {
    /// Time ran out before the first game.
    #[error("no game was played in time")]
    AnyGame,
    /// Time ran out before them.
    #[error("mistakes were not typed on every side")]
    Mistakes,
    /// So many were not played.
    #[error("{0} of the {1} fixed games were not played")]
    Games(usize, usize),
    /// A move took longer than it may.
    #[error("a move did not come in time")]
    Move,
    /// Time ran out before it.
    #[error("a second game was not tried")]
    SecondGame,
    /// It offers one, but no answer led to a game that could be read.
    #[error("its second game could not be followed")]
    SecondGameUnread,
    /// These answers may give another side, or the hardest level.
    #[error("the game after «{}» could not be followed", .0.join("» «"))]
    Side(Vec<String>),
}

/// The report on a program that was played through its prompts.
#[derive(Default)]
pub struct PromptsReport {
    /// How many different games were played.
    pub games: usize,
    /// How many of those it lost.
    pub losing_games: usize,
    /// Both sides' moves.
    pub shortest_loss: Option<Vec<Square>>,
    /// The person's marks, where X is whoever begins.
    pub marks_played: Vec<Mark>,
    /// What was typed before the first move, on each side that was judged.
    pub answers: Vec<Vec<String>>,
    /// Answers under which it lost, but that seem to choose an easier level.
    pub easier_levels: Vec<Vec<String>>,
    /// Whether it met the same moves in two ways.
    pub varies: bool,
    /// Whether every line was played to its end, and the program never varied.
    pub is_exact: bool,
    /// Whether a second game was played to its end.
    pub has_second_game: bool,
    /// Whether its words after every win left no doubt who had won.
    pub are_results_checked: bool,
    /// At most one of each flaw, in their order.
    pub findings: Vec<GameFinding>,
    /// With no finding but warnings, it passes only if this is empty.
    pub missing: Vec<Missing>,
    /// The time that should be enough, if more would help.
    pub time_needed: Option<Duration>,
}

impl PromptsReport {
    /// For a game that took too long to learn.
    pub(super) fn of_no_game(runner: &Runner) -> Self {
        let all_games = Script::all(Mark::X).len() + Script::all(Mark::O).len();
        Self { missing: vec![Missing::AnyGame], time_needed: Some(time_needed(runner, all_games)), ..Self::default() }
    }

    pub(super) fn of(
        runner: &Runner,
        mut survey: Survey,
        unfollowed: Option<Vec<String>>,
        lacks_hardest: bool,
    ) -> Result<Self, Refusal> {
        let mut findings = survey.findings();
        findings.retain(|finding| !lacks_hardest || finding.flaw() != Flaw::Loses);
        let (judged, closings, mut games) = (survey.judged(), survey.closings(), survey.games());
        games.sort_by_key(shortness);
        let mut report = Self { games: games.len(), is_exact: survey.has_checked_clock, ..Self::default() };
        report.losing_games = games.iter().filter(|game| game.is_lost()).count();
        report.shortest_loss = games.iter().find(|game| game.is_lost()).map(|game| game.squares.clone());
        report.marks_played =
            [Mark::X, Mark::O].into_iter().filter(|&mark| games.iter().any(|game| game.person == mark)).collect();
        let mut wins = games.iter().filter(|game| ending(game).is_some_and(|ending| ending != Ending::Draw)).peekable();
        report.are_results_checked = wins.peek().is_some() && wins.all(|game| closings.stated(game).is_some());

        if judged.iter().any(|&side| survey.of_mistakes[side].is_none()) {
            report.missing.push(Missing::Mistakes);
        }
        findings.extend(judged.iter().flat_map(|&side| survey.of_mistakes[side].take()).flatten());
        let (mut owed, mut fixed) = (0, 0);
        for (number, side) in survey.sides.iter().enumerate() {
            let coverage = side.coverage();
            if judged.contains(&number) {
                report.answers.push(side.manner.answers.clone());
                report.varies |= coverage.tree.varies;
                report.is_exact &= coverage.is_done() && !coverage.tree.varies;
                owed += coverage.owed_games();
                fixed += coverage.fixed_games();
            } else if coverage.is_lost() && report.losing_games == 0 {
                report.easier_levels.push(side.manner.answers.clone());
            }
        }
        if owed > 0 {
            report.missing.push(Missing::Games(owed, fixed));
        }
        if games.iter().any(|game| !game.is_over() && game.transcript.is_busy()) {
            report.missing.push(Missing::Move);
        }
        if judged.iter().any(|&side| survey.second_games[side].is_none()) {
            report.missing.push(Missing::SecondGame);
        }
        if !report.missing.is_empty() {
            report.time_needed = Some(time_needed(runner, owed));
        }
        for side in judged {
            report.add_second_game(survey.second_games[side].take(), &mut findings);
        }
        report.missing.extend(unfollowed.map(Missing::Side));

        let has_wrong_result = findings.iter().any(|finding| finding.flaw() == Flaw::WrongResult);
        if !has_wrong_result
            && closings.never_tell(&games)
            && let Some(game) = games.iter().find(|game| game.is_over())
        {
            let transcript = game.transcript.clone().tidied(survey.sides[0].manner.drawing);
            findings.push(GameFinding { fault: Fault::NoResult, transcript, is_repeated: true });
        }
        findings.sort_by_key(GameFinding::flaw);
        findings.dedup_by_key(|finding| finding.flaw());
        report.findings = findings;
        report.is_exact &= games.iter().all(|game| game.is_over());

        // With no game followed to its end, even a finding may be a misreading.
        let is_understood = games.iter().any(|game| game.is_over());
        match games.iter().find(|game| !game.is_over() && !game.transcript.is_busy()) {
            Some(game) if !report.is_flawed() || !is_understood => Err(Refusal::UnclearGame(game.transcript.clone())),
            _ => Ok(report),
        }
    }

    /// Whether it has a finding that is more than a warning.
    pub fn is_flawed(&self) -> bool {
        self.findings.iter().any(|finding| !finding.flaw().is_warning())
    }

    fn add_second_game(&mut self, second_game: Option<SecondGame>, findings: &mut Vec<GameFinding>) {
        match second_game {
            Some(SecondGame::Faulty(finding)) => {
                self.has_second_game = true;
                // A fault that first games have too is no fault of the second.
                let is_known = |fault: &Fault| findings.iter().any(|known| known.flaw() == fault.flaw());
                if !matches!(&finding.fault, Fault::InSecondGame(fault) if is_known(fault)) {
                    findings.push(finding);
                }
            }
            Some(SecondGame::Sound) => self.has_second_game = true,
            Some(SecondGame::Unfollowed) if !self.missing.contains(&Missing::SecondGameUnread) => {
                self.missing.push(Missing::SecondGameUnread);
            }
            _ => {}
        }
    }
}

fn time_needed(runner: &Runner, owed_games: usize) -> Duration {
    let effort = *runner.effort();
    let game = MOVES_IN_GAME * effort.time.as_secs_f64() / f64::from(effort.runs.max(1));
    let rest = game * owed_games as f64 / runner.lanes() as f64;
    let spent = runner.began.elapsed().max(2 * runner.patience).as_secs_f64();
    let seconds = (TIME_MARGIN * (spent + rest)).ceil() as u64;
    Duration::from_secs(seconds.next_multiple_of(10).min(MOST_SECONDS))
}
