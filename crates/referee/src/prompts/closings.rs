//! Finds wrong results by comparing how the games close, which needs next to no English.

use std::collections::{BTreeSet, HashMap, HashSet};

use arcade_games::tictactoe::{Mark, Outcome};

use super::game::{Finish, GameRecord};
use super::questions::has_any;
use crate::bots::{Pause, wording};

/// One game is too few to call its words usual.
const USUAL_GAMES: usize = 2;

/// The lines of a game's last reply that are never printed while a game goes on.
type Closing = BTreeSet<String>;

/// The words depend on who starts and with which mark, so only games alike in those are compared.
type ClosingKind = (Mark, Option<Mark>, Finish);

pub struct Closings {
    ordinary_lines: HashSet<String>,
    counts: HashMap<ClosingKind, HashMap<Closing, usize>>,
    announces_results: bool,
}

impl Closings {
    pub fn of(games: &[&GameRecord]) -> Self {
        let replies = games.iter().flat_map(|game| &game.replies[..game.replies.len() - 1]);
        let replies: HashSet<&str> = replies.flat_map(|reply| reply.lines()).collect();
        let ordinary_lines = replies.into_iter().map(wording).collect();
        let mut closings = Self { ordinary_lines, counts: HashMap::new(), announces_results: false };
        for game in games {
            if matches!(game.finish, Finish::Over(_)) && !game.transcript.has_crashed() {
                let closing = closings.closing(game);
                closings.announces_results |= !closing.is_empty();
                *closings.counts.entry(kind(game, game.finish)).or_default().entry(closing).or_default() += 1;
            }
        }
        closings
    }

    /// What is wrong with how `game` closes, in words.
    pub fn fault(&self, game: &GameRecord) -> Option<String> {
        if game.finish == Finish::Stopped {
            // A draw may rightly be called early, but a win never.
            let closing = self.closing(game);
            let wins = [Outcome::Win(Mark::X), Outcome::Win(Mark::O)];
            let claimed = wins.into_iter().find(|&win| !closing.is_empty() && self.claims(game, &closing, win))?;
            return Some(format!("with no line on the board it says what it says after {}", described(claimed, game)));
        }
        let Finish::Over(outcome) = game.finish else { return None };
        if !game.is_shown || !self.announces_results {
            return None;
        }
        let truth = described(outcome, game);
        if game.transcript.has_crashed() {
            return Some(format!("after {truth} it crashes"));
        }
        if game.transcript.pause() == Pause::Flooding {
            return Some(format!("after {truth} it prints without end"));
        }
        let closing = self.closing(game);
        if closing.is_empty() {
            return match game.transcript.pause() {
                Pause::Reading if game.asks_for_move() => Some(format!("after {truth} it asks for another move")),
                Pause::StillRunning => Some(format!("after {truth} it runs on, with no result")),
                _ => None,
            };
        }
        let outcomes = [Outcome::Cat, Outcome::Win(Mark::X), Outcome::Win(Mark::O)];
        let claimed = outcomes.into_iter().find(|&other| other != outcome && self.claims(game, &closing, other))?;
        Some(format!("after {truth} it says what it says after {}", described(claimed, game)))
    }

    /// Whether `closing` belongs to `outcome`, which `game` did not have.
    fn claims(&self, game: &GameRecord, closing: &Closing, outcome: Outcome) -> bool {
        let (count, share) = self.frequency(kind(game, Finish::Over(outcome)), closing);
        let (_, own_share) = self.frequency(kind(game, game.finish), closing);
        let is_borrowed = count >= USUAL_GAMES && share > 0.5 && own_share < share;
        let names_draw = |line: &String| self.is_word_of_draw(game, line);
        is_borrowed || (outcome == Outcome::Cat && closing.iter().any(names_draw))
    }

    /// A line that follows true draws and names one. "Wins: 1, draws: 0" is no such line.
    fn is_word_of_draw(&self, game: &GameRecord, line: &String) -> bool {
        let draws = self.counts.get(&kind(game, Finish::Over(Outcome::Cat)));
        let is_score = line.contains(char::is_numeric) || has_any(line, "win wins won");
        let follows_draws = draws.is_some_and(|closings| closings.keys().all(|closing| closing.contains(line)));
        has_any(line, "draw tie tied") && !is_score && follows_draws
    }

    /// How many games of this kind closed so, and what share of them.
    fn frequency(&self, kind: ClosingKind, closing: &Closing) -> (usize, f64) {
        let Some(closings) = self.counts.get(&kind) else { return (0, 0.0) };
        let count = closings.get(closing).copied().unwrap_or(0);
        (count, count as f64 / closings.values().sum::<usize>() as f64)
    }

    fn closing(&self, game: &GameRecord) -> Closing {
        let is_news = |line: &&str| {
            let wording = wording(line);
            wording.chars().count() > 1 && !self.ordinary_lines.contains(&wording)
        };
        game.replies[game.replies.len() - 1].lines().filter(is_news).map(|line| line.trim().to_owned()).collect()
    }
}

fn kind(game: &GameRecord, finish: Finish) -> ClosingKind {
    (game.person, game.drawn_as, finish)
}

fn described(outcome: Outcome, game: &GameRecord) -> &'static str {
    match outcome {
        Outcome::Cat => "a draw",
        Outcome::Win(winner) if winner == game.person => "a win of yours",
        Outcome::Win(_) => "a win of its own",
    }
}
