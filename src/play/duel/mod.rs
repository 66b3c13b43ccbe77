//! A series of games between two seats. Each game counts once, however often it is undone.

mod commands;

use arcade::ultimate::Rival;
use arcade::{Rng, Seat};

use super::bot::Failure;
use super::player::Player;
use super::request::MoveRequest;
use super::rules::Rules;
use super::tally::Tally;
use crate::scores::{GameId, KeptDuel, PastGame, Person, Profile, Scores, Side, Skill, Slot};
use crate::settings::{First, Settings};

#[derive(Debug, Clone, PartialEq)]
pub struct Duel<R: Rules> {
    players: [Player; 2],
    /// A tournament has names of its own for its computers.
    pub(super) labels: Option<[String; 2]>,
    /// It applies from the next game.
    pub first: First,
    /// Those that an alternating start goes on from.
    games_before: u64,
    game: R,
    id: GameId,
    /// It does not follow from that of a kept game, which another arcade may be continuing too.
    next_id: GameId,
    /// For each move, the reason of the level that made it.
    reasons: Vec<Option<R::Reason>>,
    failure: Option<Failure>,
    pub(super) is_practice: bool,
    is_counted: bool,
    is_forfeited: bool,
    keeps_games: bool,
    is_kept: bool,
    tally: Tally,
    practice_tally: Tally,
    /// By seat, the skill shown in each game of `tally`.
    skill_by_game: [Vec<Skill>; 2],
    rng: Rng,
}

impl<R: Rules> Duel<R> {
    /// A series at the start of its first game.
    pub fn begin(
        player: Person,
        opposite: Player,
        first: First,
        settings: &Settings,
        id: GameId,
        mut rng: Rng,
    ) -> Self {
        let game = R::begin(first.seat_after(0), settings, &mut rng);
        Self::new([Player::Person(player), opposite], first, game, id, rng)
    }

    pub(super) fn new(players: [Player; 2], first: First, game: R, id: GameId, rng: Rng) -> Self {
        Self {
            players,
            labels: None,
            first,
            games_before: 0,
            reasons: vec![None; game.moves().len()],
            game,
            id,
            next_id: id.next(),
            failure: None,
            is_practice: false,
            is_counted: false,
            is_forfeited: false,
            keeps_games: false,
            is_kept: false,
            tally: Tally::default(),
            practice_tally: Tally::default(),
            skill_by_game: Default::default(),
            rng,
        }
    }

    /// Has it save an unfinished game after every change.
    pub fn keeping_games(self) -> Self {
        Self { keeps_games: true, ..self }
    }

    /// This series with `kept` as its current game. `None` if its moves cannot be played again.
    pub fn resumed(&self, kept: &KeptDuel, scores: &Scores) -> Option<Self> {
        let duel = self.replayed(kept, scores)?;
        duel.game.turn()?;
        let games_before = kept.starter.index() as u64;
        Some(Self { is_kept: true, next_id: self.next_id, games_before, ..duel.keeping_games() })
    }

    /// A game that has been counted, to look at. It is unfinished if it was given up.
    pub fn of_past(&self, past: &PastGame, scores: &Scores) -> Option<Self> {
        Some(Self { is_counted: true, ..self.replayed(&past.result.played, scores)? })
    }

    fn replayed(&self, kept: &KeptDuel, scores: &Scores) -> Option<Self> {
        let game = self.game.replayed(kept)?;
        let players = kept.sides.each_ref().map(|side| scores.current_side(side).into());
        let duel = Self::new(players, self.first, game, kept.id, self.rng.clone());
        Some(Self { is_practice: kept.is_practice, ..duel })
    }

    /// Lets master use what it learned about the first player in earlier series.
    pub fn recall(&mut self, profile: &Profile) {
        self.game.recall(profile);
    }

    /// Readies a series that has just begun. A seed has to give the same games whatever master has learned.
    pub fn meeting(mut self, scores: &Scores, is_seeded: bool) -> Self {
        if let Some(profile) = self.players[0].person().and_then(|person| scores.profile(person))
            && !is_seeded
        {
            self.recall(profile);
        }
        self.follow_rating(scores);
        self
    }

    /// Has the sides alternate from the player's last rated game, or one game a day would always be as X.
    pub fn alternate_since_last_rated(&mut self, profile: &Profile) {
        if self.is_rated() {
            self.games_before = profile.duels(R::GAME).ratings.len() as u64;
            self.game.restart(self.first.seat_after(self.games_before));
        }
    }

    pub fn follow_renames(&mut self, scores: &Scores) {
        for player in &mut self.players {
            player.follow_rename(scores);
        }
    }

    /// Brings a rival to the player's rating. It keeps that from the player's first move to the end of the game.
    pub fn follow_rating(&mut self, scores: &Scores) {
        if !self.has_person_moved()
            && let [Player::Person(person), Player::Rival(rival)] = &mut self.players
        {
            *rival = Rival::near(scores.profile_or_new(person).duels(R::GAME).rating());
        }
    }

    /// Whether the current game moves the first player's rating.
    pub fn is_rated(&self) -> bool {
        R::GAME.is_rated() && self.is_recorded() && !self.players[1].is_person()
    }

    pub fn game(&self) -> &R {
        &self.game
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// What to call the player in `seat`.
    pub fn label(&self, seat: Seat) -> String {
        match &self.labels {
            Some(labels) => labels[seat.index()].clone(),
            None => self.player(seat).label().to_owned(),
        }
    }

    pub fn labels(&self) -> [String; 2] {
        Seat::BOTH.map(|seat| self.label(seat))
    }

    /// The seats in which people sit.
    pub fn people(&self) -> Vec<Seat> {
        Seat::BOTH.into_iter().filter(|&seat| self.player(seat).is_person()).collect()
    }

    pub fn is_persons_turn(&self) -> bool {
        self.game.turn().is_some_and(|seat| self.player(seat).is_person())
    }

    /// The move that has to be fetched, if it is not a person's.
    pub fn request(&self) -> Option<MoveRequest<R>> {
        let mover = self.player(self.game.turn()?);
        if mover.is_person() || self.failure.is_some() {
            return None;
        }
        Some(MoveRequest { game: self.game.clone(), mover: mover.clone(), rng: self.rng.clone() })
    }

    /// Why the bot whose turn it is gave no move. It is not asked again until [`Command::Retry`](super::Command::Retry).
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// The players as they are saved. With a bot among them, nothing is.
    fn sides(&self) -> Option<[Side; 2]> {
        Some([self.players[0].side()?, self.players[1].side()?])
    }

    /// Why the move with this index was made, if a level made it since the launch.
    pub fn reason(&self, index: usize) -> Option<&R::Reason> {
        self.reasons.get(index)?.as_ref()
    }

    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    /// The games played without help.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The skill that `seat` showed in each game of the [`tally`](Self::tally), oldest first.
    pub fn skill_by_game(&self, seat: Seat) -> &[Skill] {
        &self.skill_by_game[seat.index()]
    }

    pub fn practice_tally(&self) -> Tally {
        self.practice_tally
    }

    pub fn games_finished(&self) -> u64 {
        self.tally.games() + self.practice_tally.games()
    }

    pub fn rng(&self) -> &Rng {
        &self.rng
    }

    /// The index of the latest move by a person.
    fn latest_by_person(&self) -> Option<usize> {
        (0..self.reasons.len()).rfind(|&index| self.player(self.game.mover(index)).is_person())
    }

    pub fn has_person_moved(&self) -> bool {
        self.latest_by_person().is_some()
    }

    /// From a person's first move to the result.
    pub fn is_under_way(&self) -> bool {
        self.has_person_moved() && self.game.turn().is_some()
    }

    /// Whether the current game has yet to be counted, and is saved so that it can be continued.
    pub fn is_kept(&self) -> bool {
        self.is_kept
    }

    /// Where it is kept, if it is.
    pub fn slot(&self) -> Option<Slot> {
        self.is_kept.then_some(Slot::Game(self.id))
    }

    /// Whether the current game's result goes into the records.
    pub fn is_recorded(&self) -> bool {
        !self.is_practice && self.sides().is_some()
    }

    /// From a person's first move on. In a game of chance the computer's first pick is enough, or else a
    /// player could deal again until the computer was unlucky.
    pub fn has_begun(&self) -> bool {
        let is_dealt = self.game.minefield().is_some() && !self.reasons.is_empty() && !self.people().is_empty();
        is_dealt || self.has_person_moved()
    }

    /// Whether resigning now would be a loss.
    pub fn is_at_stake(&self) -> bool {
        self.has_begun() && !self.is_counted && self.is_recorded()
    }

    /// Whether help would take a game out of the records.
    pub fn has_price_for_help(&self) -> bool {
        !self.is_counted && self.is_recorded() && self.game.can_be_helped() && !self.people().is_empty()
    }
}
