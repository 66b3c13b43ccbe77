//! What each command does to a duel, and what has to be saved then.

use arcade::Seat;

use super::Duel;
use crate::play::command::{Command, Event};
use crate::play::player::Player;
use crate::play::refusal::Refusal;
use crate::play::request::MoveReply;
use crate::play::rules::Rules;
use crate::scores::{Change, DuelResult, KeptDuel, Skill};
use crate::settings::Level;

type Events<R> = Vec<Event<R>>;

impl<R: Rules> Duel<R> {
    pub fn command(&mut self, command: Command<R>) -> Result<Events<R>, Refusal> {
        match command {
            Command::Move(chosen) => {
                self.check_turn()?;
                self.play(chosen, None)
            }
            Command::Answer(MoveReply::Level(chosen, reason, rng)) => {
                self.rng = rng;
                self.play(chosen, Some(reason))
            }
            Command::Answer(MoveReply::Bot(Ok(chosen))) => self.play(chosen, None),
            Command::Answer(MoveReply::Bot(Err(failure))) => {
                self.failure = Some(failure);
                Ok(Vec::new())
            }
            Command::Retry => {
                self.failure = None;
                Ok(Vec::new())
            }
            Command::Why => {
                let mut events = self.take_help();
                events.push(Event::Explained);
                Ok(events)
            }
            Command::Hint => {
                self.check_turn()?;
                let mut events = self.take_help();
                events.push(Event::Hinted);
                Ok(events)
            }
            Command::Undo => self.rewind(self.latest_by_person().ok_or(Refusal::NothingToUndo)?),
            Command::Rewind(moves) => self.rewind(moves),
            Command::Resign => Ok(self.resign()),
            Command::Leave => Ok(self.leave()),
            Command::Next => {
                let mut events = self.resign();
                self.start_next();
                events.push(Event::Began);
                Ok(events)
            }
        }
    }

    /// An error says why no person may move now.
    pub fn check_turn(&self) -> Result<(), Refusal> {
        match self.game.turn() {
            None => Err(Refusal::GameOver),
            Some(_) if !self.is_persons_turn() => Err(Refusal::ComputersTurn),
            Some(_) => Ok(()),
        }
    }

    fn play(&mut self, chosen: R::Move, reason: Option<R::Reason>) -> Result<Events<R>, Refusal> {
        self.game.play(chosen)?;
        let mut events = vec![Event::Moved(self.game.mover(self.reasons.len()), chosen)];
        self.reasons.push(reason);
        if self.game.turn().is_some() {
            events.extend(self.keep());
        } else {
            events.extend(self.count(self.game.winner()));
            events.push(Event::Finished);
        }
        Ok(events)
    }

    fn take_help(&mut self) -> Events<R> {
        // Watching two computers with the reasoning on is no help to anybody.
        if self.is_practice || !self.game.can_be_helped() || self.people().is_empty() {
            return Vec::new();
        }
        let mut events = self.forfeit_if_behind(self.person_at_the_keys());
        self.is_practice = true;
        events.extend(self.keep());
        events
    }

    /// Of two people, the one who has to move.
    fn person_at_the_keys(&self) -> Seat {
        self.game.turn().filter(|_| self.is_persons_turn()).unwrap_or(self.people()[0])
    }

    fn forfeit_if_behind(&mut self, seat: Seat) -> Events<R> {
        if self.is_at_stake() && self.game.is_behind(seat) { self.forfeit(seat) } else { Vec::new() }
    }

    /// Whatever is played after this is a game of its own, since an identity has one result.
    fn forfeit(&mut self, loser: Seat) -> Events<R> {
        let mut events = self.record(Some(loser.other()));
        events.push(Event::Forfeited(loser));
        self.is_kept = false;
        self.is_forfeited = true;
        self.take_next_id();
        events
    }

    fn leave(&mut self) -> Events<R> {
        if !self.is_at_stake() {
            return Vec::new();
        }
        let seat = self.person_at_the_keys();
        let has_only_the_mine = self.is_persons_turn() && !self.game.can_be_helped();
        if has_only_the_mine {
            return self.forfeit(seat);
        }
        if self.is_rated() { self.forfeit_if_behind(seat) } else { Vec::new() }
    }

    fn rewind(&mut self, moves: usize) -> Result<Events<R>, Refusal> {
        let mut earlier = self.game.clone();
        earlier.rewind(moves)?;
        let mut events = self.forfeit_if_behind(self.game.mover(moves));
        self.game = earlier;
        self.reasons.truncate(moves);
        self.failure = None;
        self.is_practice = true;
        events.extend(self.keep());
        events.push(Event::Rewound);
        Ok(events)
    }

    fn keep(&mut self) -> Events<R> {
        let has_begun = self.is_kept || self.has_begun();
        if !self.keeps_games || self.is_counted || !has_begun {
            return Vec::new();
        }
        let Some(kept) = self.as_kept() else { return Vec::new() };
        self.is_kept = true;
        vec![Event::Save(Change::KeepDuel(kept))]
    }

    /// The current game as it is saved. With a bot in it, it is not.
    fn as_kept(&self) -> Option<KeptDuel> {
        Some(KeptDuel {
            id: self.id,
            game: R::GAME,
            sides: self.sides()?,
            starter: self.game.starter(),
            moves: self.game.moves().into_iter().map(R::number).collect(),
            is_practice: self.is_practice,
            minefield: self.game.minefield(),
        })
    }

    fn count(&mut self, winner: Option<Seat>) -> Events<R> {
        if self.is_counted {
            return Vec::new();
        }
        self.is_counted = true;
        self.is_kept = false;
        let starter = self.game.starter();
        if self.is_practice {
            self.practice_tally.add(starter, winner);
        } else {
            self.tally.add(starter, winner);
            for seat in Seat::BOTH {
                let skill = self.skill(seat, winner);
                self.skill_by_game[seat.index()].push(skill);
            }
        }
        self.record(winner)
    }

    fn skill(&self, seat: Seat, winner: Option<Seat>) -> Skill {
        match (self.game.turn(), winner) {
            (Some(_), Some(winner)) => self.game.skill_if_given_up(seat, winner.other()),
            _ => self.game.skill(seat),
        }
    }

    fn record(&mut self, winner: Option<Seat>) -> Events<R> {
        if self.people().is_empty() {
            return Vec::new();
        }
        let Some(played) = self.as_kept() else { return Vec::new() };
        let skill = Seat::BOTH.map(|seat| self.skill(seat, winner));
        let mut changes = vec![Change::Duel(DuelResult { played, winner, skill })];
        if let [Player::Person(person), Player::Computer(Level::Master)] = &self.players {
            changes.extend(self.game.learn(person));
        }
        changes.into_iter().map(Event::Save).collect()
    }

    fn resign(&mut self) -> Events<R> {
        if self.is_at_stake() {
            return self.give_up();
        }
        if !self.is_kept {
            return Vec::new();
        }
        self.is_kept = false;
        vec![Event::Save(Change::Abandon(self.id))]
    }

    fn give_up(&mut self) -> Events<R> {
        let loser = self.person_at_the_keys();
        let mut events = self.count(Some(loser.other()));
        events.push(Event::Resigned(loser));
        events
    }

    fn take_next_id(&mut self) {
        self.id = self.next_id;
        self.next_id = self.id.next();
    }

    fn start_next(&mut self) {
        if std::mem::take(&mut self.is_forfeited) && !self.is_counted {
            self.games_before += 1;
        }
        self.game.restart(self.first.seat_after(self.games_before + self.games_finished()));
        self.take_next_id();
        self.reasons.clear();
        self.failure = None;
        self.is_practice = false;
        self.is_counted = false;
    }
}
