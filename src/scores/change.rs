//! What can happen to the scores. A change is plain data, so that it can be applied again to
//! whatever another arcade has written in the meantime.

use arcade::knight::{Board, Strategy, Tour};
use arcade::tictactoe::{Mark, Outcome};
use arcade::{Seat, not_my_number, tictactoe};
use jiff::Timestamp;

use crate::play::tournament::SavedCup;
use crate::scores::records::{Ending, Game, Player, Recent, Scores};
use crate::settings::Name;
use crate::settings::{Choice, Opponent};
use crate::settings::{Settings, board_text};

const RECENT_GAMES: usize = 50;
const FORM_GAMES: usize = 20;

/// Who sits in a seat.
#[derive(Debug, Clone, PartialEq)]
pub enum Side {
    Person(Name),
    Computer(&'static str),
}

impl Side {
    pub fn pair(settings: &Settings, opponent: Opponent) -> [Self; 2] {
        Seat::BOTH.map(|seat| match opponent.level_in(seat) {
            Some(_) => Self::Computer(opponent.name()),
            None => Self::Person(settings.name_in(seat).clone()),
        })
    }

    /// The name or the level: what a record against this side goes by.
    pub fn rival(&self) -> String {
        if let Self::Computer(level) = self { level.to_string() } else { self.label() }
    }

    pub fn label(&self) -> String {
        match self {
            Self::Person(name) => name.to_string(),
            Self::Computer(_) => "Computer".into(),
        }
    }
}

/// A finished game between two sides.
#[derive(Debug, Clone, PartialEq)]
pub struct Duel {
    game: Game,
    sides: [Side; 2],
    winner: Option<Seat>,
    by_mark: Option<Outcome>,
    is_practice: bool,
    /// Each move that had an alternative: who made it, and whether it was among the best.
    moves: Vec<(Seat, bool)>,
}

/// Which puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Course {
    Level(u8),
    Free(Board),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Duel(Duel),
    Tour {
        strategy: Strategy,
        board: Board,
        moves: u64,
        is_complete: bool,
    },
    /// `millis` is `None` for practice.
    Puzzle {
        player: Name,
        course: Course,
        millis: Option<u64>,
    },
    Title {
        people: Vec<Name>,
        champion: Option<Name>,
        is_practice: bool,
    },
    Cup(Option<SavedCup>),
    Rename {
        from: Name,
        to: Name,
    },
    Reset,
}

impl Change {
    pub fn tictactoe(series: &tictactoe::Series, outcome: Outcome, sides: [Side; 2]) -> Self {
        let free_moves = series.moves().iter().filter(|played| played.before().legal_moves().count() > 1);
        Self::Duel(Duel {
            game: Game::TicTacToe,
            sides,
            winner: if let Outcome::Win(mark) = outcome { Some(series.seat_of(mark)) } else { None },
            by_mark: Some(outcome),
            is_practice: series.is_practice(),
            moves: free_moves
                .map(|played| (series.seat_of(played.before().turn()), played.threw_away().is_none()))
                .collect(),
        })
    }

    pub fn round(series: &not_my_number::Series, sides: [Side; 2]) -> Self {
        let free_picks = series.round().picks().iter().filter(|pick| pick.interval().size() > 1);
        Self::Duel(Duel {
            game: Game::NotMyNumber,
            sides,
            winner: series.round().winner(),
            by_mark: None,
            is_practice: series.is_practice(),
            moves: free_picks.map(|pick| (pick.seat(), pick.interval().is_best(pick.number()))).collect(),
        })
    }

    pub fn tour(strategy: Strategy, tour: &Tour) -> Self {
        Self::Tour { strategy, board: tour.board(), moves: tour.moves() as u64, is_complete: tour.is_complete() }
    }
}

impl Scores {
    pub fn apply(&mut self, change: &Change, at: Timestamp) {
        match change {
            Change::Duel(duel) => self.add_duel(duel, at),
            Change::Tour { strategy, board, moves, is_complete } => {
                let walks = self
                    .knights
                    .entry(crate::settings::KnightName::of(*strategy).name().into())
                    .or_default()
                    .entry(board_text(*board))
                    .or_default();
                walks.tours += 1;
                walks.moves += moves;
                walks.longest = walks.longest.max(*moves);
                walks.complete += u64::from(*is_complete);
            }
            Change::Puzzle { player, course, millis } => self.add_puzzle(player, *course, *millis, at),
            Change::Title { people, champion, is_practice } => {
                let counts = u64::from(!is_practice);
                people.iter().for_each(|name| self.enrol(name).tournaments += counts);
                if let Some(name) = champion {
                    self.enrol(name).titles += counts;
                    self.add_recent(at, Game::NotMyNumber, name, Ending::Champion, "tournament".into(), *is_practice);
                }
            }
            Change::Cup(cup) => self.tournament = cup.clone(),
            Change::Rename { from, to } => self.rename(from, to),
            Change::Reset => *self = Self::default(),
        }
    }

    fn enrol(&mut self, name: &Name) -> &mut Player {
        let place = self.players.iter().position(|player| player.name.is(name)).unwrap_or_else(|| {
            self.players.push(Player::new(name.clone()));
            self.players.len() - 1
        });
        &mut self.players[place]
    }

    fn add_duel(&mut self, duel: &Duel, at: Timestamp) {
        match duel.by_mark.filter(|_| !duel.is_practice) {
            Some(Outcome::Win(Mark::X)) => self.tictactoe.x_wins += 1,
            Some(Outcome::Win(Mark::O)) => self.tictactoe.o_wins += 1,
            Some(Outcome::Cat) => self.tictactoe.cat_games += 1,
            None => {}
        }
        // Records go under the spelling that a player first used.
        let sides = duel.sides.clone().map(|side| match side {
            Side::Person(name) => Side::Person(self.enrol(&name).name.clone()),
            computer => computer,
        });
        let mut is_listed = false;
        for seat in Seat::BOTH {
            let Side::Person(name) = &sides[seat.index()] else { continue };
            let rival = &sides[seat.other().index()];
            let ending = self.add_result(name, rival, duel, seat);
            if !std::mem::replace(&mut is_listed, true) {
                self.add_recent(at, duel.game, name, ending, rival.rival(), duel.is_practice);
            }
        }
    }

    fn add_result(&mut self, name: &Name, rival: &Side, duel: &Duel, seat: Seat) -> Ending {
        let player = self.enrol(name);
        let duels = if duel.game == Game::TicTacToe { &mut player.tictactoe } else { &mut player.not_my_number };
        let record = match rival {
            _ if duel.is_practice => &mut duels.practice,
            Side::Computer(level) => duels.levels.entry(level.to_string()).or_default(),
            Side::Person(person) => duels.people.entry(person.clone()).or_default(),
        };
        let (count, ending, letter) = match duel.winner {
            Some(winner) if winner == seat => (&mut record.wins, Ending::Win, 'W'),
            Some(_) => (&mut record.losses, Ending::Loss, 'L'),
            None => (&mut record.draws, Ending::Draw, 'D'),
        };
        *count += 1;
        if !duel.is_practice {
            duels.streak = if ending == Ending::Win { duels.streak + 1 } else { 0 };
            duels.best_streak = duels.best_streak.max(duels.streak);
            duels.form.push(letter);
            duels.form = duels.form.chars().skip(duels.form.chars().count().saturating_sub(FORM_GAMES)).collect();
            for &(_, is_best) in duel.moves.iter().filter(|&&(mover, _)| mover == seat) {
                duels.moves += 1;
                duels.best_moves += u64::from(is_best);
            }
        }
        ending
    }

    fn add_puzzle(&mut self, name: &Name, course: Course, millis: Option<u64>, at: Timestamp) {
        let player = self.enrol(name);
        let (solves, against) = match course {
            Course::Level(level) => (player.ladder.entry(level).or_default(), format!("level {level}")),
            Course::Free(board) => (player.free_play.entry(board_text(board)).or_default(), board_text(board)),
        };
        *if millis.is_some() { &mut solves.solved } else { &mut solves.practice } += 1;
        solves.best_ms = solves.best_ms.into_iter().chain(millis).min();
        self.add_recent(at, Game::Knight, name, Ending::Solved, against, millis.is_none());
    }

    fn add_recent(&mut self, at: Timestamp, game: Game, name: &Name, result: Ending, against: String, practice: bool) {
        let player = self.enrol(name).name.clone();
        self.recent.insert(0, Recent { at, game, player, result, against, practice });
        self.recent.truncate(RECENT_GAMES);
    }

    fn rename(&mut self, from: &Name, to: &Name) {
        // Another arcade may have taken the name since it was checked; both records must survive.
        if !from.is(to) && self.knows(to) {
            return;
        }
        let from = self.player(from).map_or(from, |player| &player.name).clone();
        for player in &mut self.players {
            if player.name == from {
                player.name = to.clone();
            }
            for people in [&mut player.tictactoe.people, &mut player.not_my_number.people] {
                if let Some(record) = people.remove(&from) {
                    people.insert(to.clone(), record);
                }
            }
        }
        for recent in &mut self.recent {
            if recent.player == from {
                recent.player = to.clone();
            }
            if recent.against == from.as_str() && matches!(recent.result, Ending::Win | Ending::Loss | Ending::Draw) {
                recent.against = to.to_string();
            }
        }
        self.tournament.iter_mut().for_each(|cup| cup.rename(&from, to));
    }
}
