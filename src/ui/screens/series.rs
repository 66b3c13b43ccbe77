//! What the screens of all games for two share: the options, continuing a kept game, and giving one up.

use std::sync::Arc;

use arcade::{Rng, Seat};

use super::context::{Ctx, News};
use super::turns::Turns;
use super::{Job, names, records};
use crate::play::{Bot, Command, Duel, Event, MoveRequest, Player, Rules};
use crate::scores::{Change, KeptDuel, PastGame, Unfinished};
use crate::settings::{Choice, First, Key, Opponent};
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::Shared;

#[derive(Debug, Clone)]
pub enum SeriesMessage {
    /// Shows the player's unfinished game, whatever the flags say.
    Continue,
    /// Makes a program the opponent. A kept game waits meanwhile.
    SeatBot(Arc<dyn Bot>),
    /// Gives a game that counts against this opponent. Any other kept game waits meanwhile.
    Challenge(Opponent),
    /// Opens the review of a past game. That is up to the screen, and leaves the series as it is.
    Review(Box<PastGame>),
}

#[derive(Debug, Clone, Copy)]
pub enum SeriesAction {
    NextGame,
    ChangeOpponent,
    ChangeFirst,
    ChangeName(Seat),
    Retry,
}

pub struct SeriesState<R: Rules> {
    duel: Duel<R>,
    pub turns: Turns<R>,
    /// The series of this run that have a result and have ended.
    earlier: Vec<Duel<R>>,
    bot: Option<Arc<dyn Bot>>,
    /// What was said of a rated game that was lost before its end. The new rating is added once it is saved.
    early_loss: Option<String>,
}

fn seated(opponent: Opponent, shared: &Shared) -> Player {
    Player::opposite(opponent, &shared.people[1])
}

fn begin<R: Rules>(opposite: Player, rng: Rng, shared: &mut Shared) -> Duel<R> {
    let id = shared.next_id.take();
    let first = R::options(shared.settings()).first;
    let mut duel = Duel::begin(shared.player().clone(), opposite, first, shared.settings(), id, rng);
    if !shared.is_seeded {
        duel.alternate_since_last_rated(&shared.profile_or_new());
    }
    duel.keeping_games().meeting(&shared.scores, shared.is_seeded)
}

/// Whether `kept` is a game that the command line could have asked for.
fn fits_flags<R: Rules>(kept: &KeptDuel, shared: &Shared) -> bool {
    let options = R::options(shared.settings());
    let opponent = Player::from(kept.sides[1].clone());
    let is_same_opponent = opponent.as_opponent() == Some(options.opponent);
    let is_same_first = options.first == First::Alternate || options.first.seat_after(0) == kept.starter;
    let is_same_guest = opponent.person().is_none_or(|guest| guest.id == shared.people[1].id);
    let is_same_range = kept.minefield.is_none_or(|field| field.range == shared.settings().range.high());
    let checks = [
        (options.opponent_key, is_same_opponent),
        (options.first_key, is_same_first),
        (Key::Guest, is_same_guest),
        (Key::Range, is_same_range),
    ];
    !shared.is_seeded && checks.into_iter().all(|(key, is_same)| is_same || !shared.is_flagged(key))
}

impl<R: Rules> SeriesState<R> {
    pub fn new(job: fn(MoveRequest<R>) -> Job, ctx: &mut Ctx<'_>) -> Self {
        let opposite = seated(R::options(ctx.settings()).opponent, ctx.shared);
        let duel = begin(opposite, Rng::new(ctx.shared.seed), ctx.shared);
        let mut series = Self { duel, turns: Turns::new(job), earlier: Vec::new(), bot: None, early_loss: None };
        series.turns.fetch_move(&series.duel, ctx);
        series.resume(fits_flags::<R>, ctx);
        series
    }

    pub fn duel(&self) -> &Duel<R> {
        &self.duel
    }

    /// Every series of this run that has a result.
    pub fn played(&self) -> impl Iterator<Item = &Duel<R>> {
        self.earlier.iter().chain([&self.duel]).filter(|duel| duel.games_finished() > 0)
    }

    pub fn send(&mut self, command: Command<R>, ctx: &mut Ctx<'_>) {
        let was_rated = self.duel.is_rated();
        let outcome = self.duel.command(command);
        for event in outcome.iter().flatten() {
            let sentence = match *event {
                Event::Resigned(seat) => format!("{} gave up, which is a loss.", self.duel.player(seat).name()),
                Event::Forfeited(seat) => format!("{} was behind, so that is a loss.", self.duel.player(seat).name()),
                _ => continue,
            };
            ctx.warn(&sentence);
            self.early_loss = was_rated.then_some(sentence);
        }
        self.duel.follow_rating(&ctx.shared.scores);
        self.turns.follow(outcome, &self.duel, ctx);
    }

    /// Makes the computer's move if it is due, and returns all that has happened since the last call.
    pub fn settle(&mut self, ctx: &mut Ctx<'_>) -> Vec<Event<R>> {
        if let Some(command) = self.turns.take_move() {
            self.send(command, ctx);
        }
        std::mem::take(&mut self.turns.events)
    }

    pub fn receive(&mut self, message: SeriesMessage, ctx: &mut Ctx<'_>) {
        match message {
            SeriesMessage::Continue if self.duel.is_kept() => {}
            SeriesMessage::Continue => self.resume(|_, _| true, ctx),
            SeriesMessage::Challenge(opponent) => self.challenge(opponent, ctx),
            SeriesMessage::Review(_) => {}
            SeriesMessage::SeatBot(bot) => {
                self.bot = Some(Arc::clone(&bot));
                self.series_against(Player::Bot(bot), ctx);
            }
        }
    }

    fn challenge(&mut self, opponent: Opponent, ctx: &mut Ctx<'_>) {
        ctx.choose((R::options(ctx.settings()).with_opponent)(opponent));
        if self.opponent() != Some(opponent) || self.duel.is_practice() {
            self.series_against(seated(opponent, ctx.shared), ctx);
            let is_against = |kept: &KeptDuel| Player::from(kept.sides[1].clone()).as_opponent() == Some(opponent);
            self.resume(|kept, _| is_against(kept) && !kept.is_practice, ctx);
        } else if self.duel.game().turn().is_none() {
            self.send(Command::Next, ctx);
        }
    }

    /// They always work, but leave the side column to a game that is under way.
    pub fn option_keys(&self) -> Keymap<SeriesAction> {
        let guest = self.duel.player(Seat::Two);
        let mut keys = Keymap::new();
        keys.key('o', "opponent", SeriesAction::ChangeOpponent).as_option(self.opponent_name());
        let first = self.duel.first;
        let first = self.opponent().map_or(first.name(), |opponent| first.name_against(opponent));
        keys.key('f', "first", SeriesAction::ChangeFirst).as_option(first);
        keys.key('p', "player", SeriesAction::ChangeName(Seat::One)).only_in_help();
        if guest.is_person() {
            keys.key('g', "guest", SeriesAction::ChangeName(Seat::Two)).as_option(guest.name());
        }
        if self.duel.is_under_way() {
            for option in &mut keys.bindings {
                option.only_in_help();
            }
        }
        keys
    }

    /// The keys that stand in for all others while a bot's failure is shown.
    pub fn failure_keys(&self) -> Option<Keymap<SeriesAction>> {
        self.duel.failure()?;
        let mut keys = Keymap::new();
        keys.key(Input::Confirm, "run it again", SeriesAction::Retry);
        keys.key('n', "new", SeriesAction::NextGame);
        keys.key('o', "opponent", SeriesAction::ChangeOpponent);
        Some(keys)
    }

    pub fn act(&mut self, action: SeriesAction, ctx: &mut Ctx<'_>) {
        match action {
            SeriesAction::ChangeName(seat) => names::ask(seat, ctx),
            SeriesAction::ChangeFirst => self.change_first(ctx),
            SeriesAction::Retry => self.send(Command::Retry, ctx),
            SeriesAction::ChangeOpponent => self.change_opponent(ctx),
            SeriesAction::NextGame => self.next_game(ctx),
        }
    }

    fn next_game(&mut self, ctx: &mut Ctx<'_>) {
        if self.may_drop_game(ctx) {
            self.send(Command::Next, ctx);
        }
    }

    pub fn answer(&mut self, action: SeriesAction, answer: &Answer, ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
        match action {
            SeriesAction::ChangeName(seat) => names::answer(seat, answer, ctx),
            _ => Ok(()),
        }
    }

    pub fn on_news(&mut self, news: News, ctx: &mut Ctx<'_>) {
        let opponent = self.opponent();
        match news {
            // The game of whoever has left is kept, and waits for them.
            News::PlayerSwitched => {
                self.next_series(ctx);
                if opponent.is_some() {
                    self.resume(fits_flags::<R>, ctx);
                }
            }
            News::GuestSwitched if opponent == Some(Opponent::Human) => self.next_series(ctx),
            News::GuestSwitched => {}
            News::ScoresChanged => {
                self.duel.follow_renames(&ctx.shared.scores);
                self.duel.follow_rating(&ctx.shared.scores);
                if let Some(sentence) = self.early_loss.take() {
                    ctx.warn(format!("{sentence} {}", records::rating_change(R::GAME, ctx.shared)));
                }
            }
            News::ChangedElsewhere(slot) if self.duel.slot().as_ref() == Some(&slot) => {
                ctx.catch_up(&slot);
                match ctx.shared.scores.unfinished(&slot) {
                    Some(Unfinished::Duel(kept)) => self.take_up(&kept, ctx),
                    _ => self.next_series(ctx),
                }
            }
            News::ChangedElsewhere(_) => {}
        }
    }

    /// If the game is at stake, this takes a second press of the key.
    pub fn may_drop_game(&self, ctx: &mut Ctx<'_>) -> bool {
        !self.duel.is_at_stake() || self.confirms_giving_up(ctx)
    }

    fn confirms_giving_up(&self, ctx: &mut Ctx<'_>) -> bool {
        if self.duel.is_rated() {
            ctx.is_confirmed("give up. It is a loss, and lowers your rating.")
        } else {
            ctx.is_confirmed("give up. It counts as a loss.")
        }
    }

    /// Gives up the game and begins a series by the settings as they now are.
    pub fn restart(&mut self, ctx: &mut Ctx<'_>) {
        self.send(Command::Resign, ctx);
        self.next_series(ctx);
    }

    fn change_first(&mut self, ctx: &mut Ctx<'_>) {
        let first = self.duel.first.turned(1);
        self.duel.first = first;
        ctx.choose((R::options(ctx.settings()).with_first)(first));
        if self.duel.has_begun() {
            ctx.say("That applies from the next game.");
        } else {
            self.send(Command::Next, ctx);
        }
    }

    /// `None` is the bot.
    fn opponent(&self) -> Option<Opponent> {
        self.duel.player(Seat::Two).as_opponent()
    }

    /// The levels come first, then a person, then rival and the bot where there are such.
    fn change_opponent(&mut self, ctx: &mut Ctx<'_>) {
        if !self.may_drop_game(ctx) {
            return;
        }
        let rival = Some(Opponent::Rival).filter(|_| R::GAME.is_rated());
        let mut round: Vec<_> = Opponent::all().chain(rival).map(|opponent| seated(opponent, ctx.shared)).collect();
        round.extend(self.bot.clone().map(Player::Bot));
        let place = round.iter().position(|player| player.as_opponent() == self.opponent()).unwrap_or(0);
        let next = round[(place + 1) % round.len()].clone();
        self.send(Command::Resign, ctx);
        if let Some(opponent) = next.as_opponent() {
            ctx.choose((R::options(ctx.settings()).with_opponent)(opponent));
        }
        self.series_against(next, ctx);
        ctx.say(format!("New series. Opponent: {}.", self.opponent_name()));
    }

    fn opponent_name(&self) -> &str {
        self.opponent().map_or(self.duel.player(Seat::Two).name(), |opponent| opponent.name())
    }

    /// Against the same opponent, or the present guest.
    fn next_series(&mut self, ctx: &mut Ctx<'_>) {
        let opposite = match self.duel.player(Seat::Two) {
            Player::Person(_) => seated(Opponent::Human, ctx.shared),
            other => other.clone(),
        };
        self.series_against(opposite, ctx);
    }

    fn series_against(&mut self, opposite: Player, ctx: &mut Ctx<'_>) {
        let duel = begin(opposite, self.duel.rng().clone(), ctx.shared);
        self.replace(duel, ctx);
    }

    fn replace(&mut self, duel: Duel<R>, ctx: &mut Ctx<'_>) {
        let ended = std::mem::replace(&mut self.duel, duel);
        if ended.games_finished() > 0 {
            self.earlier.push(ended);
        }
        self.turns.follow(Ok(vec![Event::Began]), &self.duel, ctx);
    }

    /// Takes up the player's oldest kept game that `fits`, if there is one.
    fn resume(&mut self, fits: impl Fn(&KeptDuel, &Shared) -> bool, ctx: &mut Ctx<'_>) {
        let shared = &*ctx.shared;
        let is_wanted = |kept: &&KeptDuel| kept.game == R::GAME && fits(kept, shared);
        let Some(kept) = shared.scores.kept_by(shared.player()).find(is_wanted).cloned() else { return };
        self.take_up(&kept, ctx);
    }

    fn take_up(&mut self, kept: &KeptDuel, ctx: &mut Ctx<'_>) {
        let Some(duel) = self.duel.resumed(kept, &ctx.shared.scores) else {
            ctx.warn("An unfinished game could not be played again, and was dropped.");
            return ctx.record([Change::Discard(kept.id)]);
        };
        if let Some(guest) = duel.player(Seat::Two).person() {
            names::seat_guest(guest.clone(), ctx);
        }
        self.replace(duel.meeting(&ctx.shared.scores, ctx.shared.is_seeded), ctx);
    }
}
