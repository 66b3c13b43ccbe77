//! Taking turns in plain text, which is the same for every game for two.

use arcade::{Rng, Seat};

use super::console::{Console, Next, Stop};
use crate::cli::start::Start;
use crate::play::{Command, Duel, Event, Failure, Player, Refusal, Rules};
use crate::settings::{First, Opponent};
use crate::words::scores::new_rating;

/// How a game reads in plain text.
pub trait PlainText: Rules {
    /// What one game is called: "game" or "round".
    const NOUN: &str;
    /// What can be typed.
    const COMMANDS: &str;
    const RULES: &str;
    /// The last lines of the answer to `help`.
    const MORE_HELP: &[&str] = &[];

    /// The line before the first move.
    fn opening(duel: &Duel<Self>) -> String;
    /// The lines before a person's turn.
    fn before_turn(duel: &Duel<Self>, seat: Seat) -> Vec<String>;
    /// The answer to `board`.
    fn picture(&self) -> String;
    fn prompt(&self) -> String;
    /// Tells of a move that nobody typed.
    fn announce(duel: &Duel<Self>, seat: Seat, chosen: Self::Move) -> String;
    fn why(duel: &Duel<Self>, seat: Seat) -> Vec<String>;
    /// The answer to `why` and a move. `None` if there is nothing to say of that move.
    fn why_move(&self, _chosen: Self::Move) -> Option<Vec<String>> {
        None
    }
    fn hint(&self, moves: &[Self::Move]) -> String;
    fn ending(duel: &Duel<Self>) -> Vec<String>;
    fn review(duel: &Duel<Self>) -> Vec<String>;

    /// Has the player look for better moves than their costliest.
    fn try_again(console: &Console, _duel: &Duel<Self>) -> Result<(), Stop> {
        Ok(console.say(format!("This {} has no moves to try again.", Self::NOUN))?)
    }
}

/// What is played one game at a time: a series, or a tournament.
pub trait Contest<R: Rules> {
    fn duel(&self) -> &Duel<R>;
    fn command(&mut self, command: Command<R>) -> Result<Vec<Event<R>>, Refusal>;

    /// Takes up what another arcade has played meanwhile, and returns whether there was any.
    fn catch_up(&mut self, _console: &mut Console) -> Result<bool, Stop> {
        Ok(false)
    }
}

impl<R: Rules> Contest<R> for Duel<R> {
    fn duel(&self) -> &Self {
        self
    }

    fn command(&mut self, command: Command<R>) -> Result<Vec<Event<R>>, Refusal> {
        Duel::command(self, command)
    }
}

pub fn begin_series<R: Rules>(console: &Console, start: &Start, opponent: Opponent, first: First) -> Duel<R> {
    let settings = &start.config.settings;
    let scores = console.scores();
    let [player, guest] = Seat::BOTH.map(|seat| scores.person(settings.name_in(seat)));
    let opposite = start.bot.clone().map_or(Player::opposite(opponent, &guest), Player::Bot);
    let duel = Duel::begin(player, opposite, first, settings, start.first_id, Rng::new(start.seed));
    duel.meeting(scores, start.is_seeded)
}

/// Plays until the player leaves.
pub fn play_series<R: PlainText>(console: &mut Console, duel: &mut Duel<R>) -> Result<(), Stop> {
    loop {
        console.say(R::opening(duel))?;
        if let Err(stop) = play_game(console, duel) {
            let events = send(console, duel, Command::Leave).expect("leaving is never refused");
            tell_forfeit(console, duel, &events)?;
            return Err(stop);
        }
        if duel.is_rated() {
            tell_rating(console, duel)?;
        }
        loop {
            match console.ask_next()? {
                Next::Again => break,
                Next::Review => console.say_all(R::review(duel))?,
                Next::Try => R::try_again(console, duel)?,
            }
        }
        send(console, duel, Command::Next).expect("a series always has a next game");
        duel.follow_rating(console.scores());
    }
}

pub fn play_game<R: PlainText>(console: &mut Console, contest: &mut impl Contest<R>) -> Result<(), Stop> {
    while let Some(seat) = contest.duel().game().turn() {
        if let Some(failure) = contest.duel().failure() {
            ask_to_retry(console, &contest.duel().label(seat), failure)?;
            send(console, contest, Command::Retry).expect("a bot can always be asked again");
        }
        let Some(request) = contest.duel().request() else {
            take_turn(console, contest, seat)?;
            continue;
        };
        for event in send(console, contest, Command::Answer(request.answer_now())).expect("its move is legal") {
            if let Event::Moved(seat, chosen) = event {
                console.say(R::announce(contest.duel(), seat, chosen))?;
            }
        }
    }
    Ok(console.say_all(R::ending(contest.duel()))?)
}

/// The program is run anew for each move, so it can be mended while the question waits.
fn ask_to_retry(console: &Console, name: &str, failure: &Failure) -> Result<(), Stop> {
    console.say(format!("{name} gave no move, {}", failure.cause))?;
    console.say_all(failure.details.iter().map(|line| format!("  {line}")))?;
    if console.confirm("Run it again?")? { Ok(()) } else { Err(Stop::Quit) }
}

/// Asks until the position changes, by a move or by an undo.
fn take_turn<R: PlainText>(console: &mut Console, contest: &mut impl Contest<R>, seat: Seat) -> Result<(), Stop> {
    console.say_all(R::before_turn(contest.duel(), seat))?;
    loop {
        let answer = console.ask(&contest.duel().game().prompt())?;
        if contest.catch_up(console)? {
            return Ok(());
        }
        let command = match &*answer {
            "help" | "?" => {
                let more = format!(
                    "Type board to see the position again. After the {}, type review to go through it.",
                    R::NOUN
                );
                console.say_all([&*textwrap::fill(R::RULES, 79), R::COMMANDS, &more])?;
                console.say_all(R::MORE_HELP)?;
                continue;
            }
            "board" | "b" => {
                console.say(contest.duel().game().picture())?;
                continue;
            }
            "why" | "w" => Ok(Command::Why),
            answer if answer.starts_with("why ") => {
                explain_move(console, contest, answer["why ".len()..].trim())?;
                continue;
            }
            "hint" => Ok(Command::Hint),
            "undo" | "u" => Ok(Command::Undo),
            answer => contest.duel().game().read_move(answer).map(Command::Move),
        };
        let outcome = command.and_then(|command| send(console, contest, command));
        if let Ok(events) = &outcome {
            tell_forfeit(console, contest.duel(), events)?;
        }
        match outcome {
            Err(refusal) => {
                console.say(refusal)?;
                continue;
            }
            Ok(events) => match events.last() {
                Some(Event::Explained) => console.say_all(R::why(contest.duel(), seat))?,
                Some(Event::Hinted) => {
                    let game = contest.duel().game();
                    console.say(game.hint(&game.hints()))?;
                }
                _ => return Ok(()),
            },
        }
        if contest.duel().is_practice() {
            console.say(format!("This {} now counts as practice.", R::NOUN))?;
        }
    }
}

fn explain_move<R: PlainText>(console: &mut Console, contest: &mut impl Contest<R>, typed: &str) -> Result<(), Stop> {
    let explained = contest.duel().game().read_move(typed).and_then(|chosen| {
        contest.duel().game().clone().play(chosen)?;
        let lines = contest.duel().game().why_move(chosen).ok_or(Refusal::NoLineToFollow)?;
        Ok((send(console, contest, Command::Why)?, lines))
    });
    match explained {
        Ok((events, lines)) => {
            tell_forfeit(console, contest.duel(), &events)?;
            console.say_all(lines)?;
        }
        Err(refusal) => return Ok(console.say(refusal)?),
    }
    Ok(console.say(format!("This {} now counts as practice.", R::NOUN))?)
}

fn tell_forfeit<R: PlainText>(console: &Console, duel: &Duel<R>, events: &[Event<R>]) -> Result<(), Stop> {
    for event in events {
        let Event::Forfeited(seat) = *event else { continue };
        console.say(format!("{} was behind, so this {} is recorded as a loss.", duel.label(seat), R::NOUN))?;
        if R::GAME.is_rated() && duel.people().len() == 1 {
            tell_rating(console, duel)?;
        }
    }
    Ok(())
}

fn tell_rating<R: Rules>(console: &Console, duel: &Duel<R>) -> Result<(), Stop> {
    let Some(person) = duel.player(Seat::One).person() else { return Ok(()) };
    let profile = console.scores().profile_or_new(person);
    let duels = profile.duels(R::GAME);
    Ok(console.say(new_rating(duels, duels.rating()))?)
}

pub fn send<R: Rules>(
    console: &mut Console,
    contest: &mut impl Contest<R>,
    command: Command<R>,
) -> Result<Vec<Event<R>>, Refusal> {
    let mut events = contest.command(command)?;
    console.record(Event::changes(&events));
    events.retain(|event| !matches!(event, Event::Save(_)));
    Ok(events)
}
