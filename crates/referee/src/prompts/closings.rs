//! Finds wrong results: by plain words, and by comparing how the games close, which needs no English.

use std::collections::{BTreeSet, HashMap, HashSet};

use arcade_games::tictactoe::Outcome;

use super::claims::claims;
use super::drawing::Drawing;
use super::findings::{Ending, Fault, Misstep};
use super::game::{Finish, GameRecord, Seat};
use super::questions::has_any;
use crate::bots::{Pause, wording};

/// One game is too few to call its words usual.
const USUAL_GAMES: usize = 2;

const ENDINGS: [Ending; 3] = [Ending::Draw, Ending::PersonWins, Ending::ComputerWins];

/// The lines of a game's last reply that are never printed while a game goes on.
type Closing = BTreeSet<String>;

pub struct Closings {
    drawing: Drawing,
    ordinary_lines: HashSet<String>,
    ordinary_wordings: HashSet<String>,
    ordinary_characters: HashSet<char>,
    /// The words depend on who starts and with which mark, so only games alike in those are compared.
    counts: HashMap<(Seat, Ending), HashMap<Closing, usize>>,
}

impl Closings {
    pub fn of(games: &[GameRecord], drawing: Drawing) -> Self {
        let replies = games.iter().flat_map(|game| &game.replies[..game.replies.len() - 1]);
        let lines: HashSet<&str> = replies.flat_map(|reply| reply.lines()).map(str::trim).collect();
        let mut closings = Self {
            drawing,
            ordinary_lines: lines.iter().map(|&line| line.to_owned()).collect(),
            ordinary_wordings: lines.iter().map(|line| wording(line)).collect(),
            ordinary_characters: lines.iter().flat_map(|line| line.chars()).collect(),
            counts: HashMap::new(),
        };
        for game in games.iter().filter(|game| !game.transcript.has_crashed()) {
            if let Some(ending) = ending(game) {
                let closing = closings.closing(game);
                *closings.counts.entry((game.seat(), ending)).or_default().entry(closing).or_default() += 1;
            }
        }
        closings
    }

    /// What is wrong with how `game` closes.
    pub fn fault(&self, game: &GameRecord) -> Option<Fault> {
        if game.finish == Finish::Stopped {
            // A draw may rightly be called early, but a win never.
            let wins = [Ending::PersonWins, Ending::ComputerWins];
            return wins.into_iter().find(|&win| self.borrows(game, win)).map(Fault::ClaimsEarly);
        }
        let truth = ending(game)?;
        let misstep = match (self.stated(game), game.transcript.pause()) {
            _ if game.transcript.has_crashed() => Misstep::Crashes,
            (_, Pause::Flooding) => Misstep::Floods,
            (_, Pause::StillRunning) => Misstep::RunsOn,
            (Some(stated), _) if stated != truth => Misstep::Announces(stated),
            _ if !game.is_shown => return None,
            (_, Pause::Reading)
                if self.closing(game).is_empty() && game.asks_for_move() && self.announces_results() =>
            {
                Misstep::AsksForMove
            }
            // Words that are plainly right are not to blame for being used wrongly elsewhere.
            (Some(_), _) => return None,
            _ => Misstep::Borrows(ENDINGS.into_iter().find(|&other| other != truth && self.borrows(game, other))?),
        };
        Some(Fault::Closes(truth, misstep))
    }

    /// The one result that the closing words of `game` plainly state.
    pub fn stated(&self, game: &GameRecord) -> Option<Ending> {
        let person = game.drawn_as.filter(|_| self.drawing.has_letter_marks());
        let mut stated = self.closing(game).iter().flat_map(|line| claims(line, person)).collect::<Vec<_>>();
        stated.dedup();
        (stated.len() == 1).then(|| stated[0])
    }

    /// Whether games with different results all close alike, in words that state none.
    pub fn never_tell(&self, games: &[GameRecord]) -> bool {
        let mut endings_by_closing: HashMap<&Closing, HashSet<Ending>> = HashMap::new();
        for ((_, ending), closings) in &self.counts {
            for closing in closings.keys() {
                endings_by_closing.entry(closing).or_default().insert(*ending);
            }
        }
        let is_mute = |(closing, endings): (&&Closing, &HashSet<Ending>)| closing.is_empty() || endings.len() > 1;
        let is_plain = games.iter().any(|game| self.stated(game).is_some());
        !is_plain && !self.counts.is_empty() && endings_by_closing.iter().all(is_mute)
    }

    /// Whether `printed` has a line with which some games close and others do not.
    pub fn has_result(&self, printed: &str) -> bool {
        let closings = || self.counts.values().flat_map(HashMap::keys);
        let tells = |line: &str| closings().any(|one| one.contains(line)) && !closings().all(|one| one.contains(line));
        printed.lines().map(str::trim).any(tells)
    }

    fn announces_results(&self) -> bool {
        self.counts.values().flat_map(HashMap::keys).any(|closing| !closing.is_empty())
    }

    /// Whether the closing of `game` belongs to `other`, which was not its result.
    fn borrows(&self, game: &GameRecord, other: Ending) -> bool {
        let closing = self.closing(game);
        let (count, share) = self.frequency(game, Some(other), &closing);
        let (_, own_share) = self.frequency(game, ending(game), &closing);
        let is_borrowed = !closing.is_empty() && count >= USUAL_GAMES && share > 0.5 && own_share < share;
        is_borrowed || (other == Ending::Draw && closing.iter().any(|line| self.is_word_of_draw(game, line)))
    }

    /// A line that follows true draws and names one. "Wins: 1, draws: 0" is no such line.
    fn is_word_of_draw(&self, game: &GameRecord, line: &String) -> bool {
        let draws = self.counts.get(&(game.seat(), Ending::Draw));
        let is_score = line.contains(char::is_numeric) || has_any(line, "win wins won");
        let follows_draws = draws.is_some_and(|closings| closings.keys().all(|closing| closing.contains(line)));
        has_any(line, "draw tie tied") && !is_score && follows_draws
    }

    /// How many games like this one, but with that `ending`, closed so, and what share of them.
    fn frequency(&self, game: &GameRecord, ending: Option<Ending>, closing: &Closing) -> (usize, f64) {
        let Some(closings) = ending.and_then(|ending| self.counts.get(&(game.seat(), ending))) else { return (0, 0.0) };
        let count = closings.get(closing).copied().unwrap_or(0);
        (count, count as f64 / closings.values().sum::<usize>() as f64)
    }

    fn closing(&self, game: &GameRecord) -> Closing {
        let is_news = |line: &&str| {
            let wording = wording(line);
            let has_new_words = wording.chars().count() > 1 && !self.ordinary_wordings.contains(&wording);
            // A result may be a picture, or differ from a line of the score only by its mark.
            let has_new_signs =
                line.chars().any(|sign| !sign.is_alphanumeric() && !self.ordinary_characters.contains(&sign));
            let is_claim = !self.ordinary_lines.contains(*line) && !claims(line, game.drawn_as).is_empty();
            has_new_words || has_new_signs || is_claim
        };
        game.last_reply().lines().map(str::trim).filter(is_news).map(String::from).collect()
    }
}

pub fn ending(game: &GameRecord) -> Option<Ending> {
    match game.finish {
        Finish::Over(Outcome::Cat) => Some(Ending::Draw),
        Finish::Over(Outcome::Win(winner)) if winner == game.person => Some(Ending::PersonWins),
        Finish::Over(Outcome::Win(_)) => Some(Ending::ComputerWins),
        _ => None,
    }
}
