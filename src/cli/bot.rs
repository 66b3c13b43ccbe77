//! `arcade bot`: the computer players behind the line protocol that `arcade check` speaks.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use arcade::not_my_number::{Habits, Interval};
use arcade::{Rng, tictactoe, ultimate};
use clap::{Args, ValueHint};

use crate::cli::named::named;
use crate::cli::usage::Usage;
use crate::settings::{Choice, Level};

/// The longest position, an empty Ultimate board with its 81 moves, takes 326.
const MAX_LINE_BYTES: usize = 4096;
const MAX_THINK_MILLIS: u64 = 60_000;

const AFTER_HELP: &str = "\
Lines and answers:
  tictactoe      X...O.... X   The squares in order, then the mark to move. Answer: 1 to 9
  ultimate       81 squares, board by board; the mark to move; every legal move. Answer: such as 57
  not-my-number  12 57         The lowest and the highest open number. Answer: the pick

Examples:
  echo 'X...O.... X' | arcade bot tictactoe
  echo '12 57' | arcade bot not-my-number --level easy --seed 1
  arcade check tictactoe 'arcade bot tictactoe --level medium'";

#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct BotArgs {
    /// The game whose positions come on standard input
    #[arg(value_parser = named::<BotGame>())]
    game: BotGame,
    /// How well it plays
    #[arg(long, value_parser = named::<Level>(), default_value = "hard")]
    level: Level,
    /// In Ultimate, play at this rating in place of a level: from easy's 400 to master's 2300
    #[arg(long, value_name = "N", value_hint = ValueHint::Other, value_parser = parse_rating)]
    #[arg(conflicts_with_all = ["level", "think"])]
    rating: Option<ultimate::Rival>,
    /// In Ultimate, search for this many milliseconds in place of the level's node count
    #[arg(long, value_name = "MS", value_hint = ValueHint::Other, value_parser = parse_think)]
    think: Option<Duration>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum BotGame {
    #[strum(to_string = "tictactoe", serialize = "tic-tac-toe")]
    Tictactoe,
    Ultimate,
    NotMyNumber,
}

impl Choice for BotGame {}

pub fn run(args: &BotArgs, seed: u64) -> anyhow::Result<ExitCode> {
    if args.think.is_some() && args.game != BotGame::Ultimate {
        return Err(Usage("--think is for ultimate: the other games are solved, and answered at once".into()).into());
    }
    if args.rating.is_some() && args.game != BotGame::Ultimate {
        return Err(Usage("--rating is for ultimate: the other games have only their levels".into()).into());
    }
    let mut bot =
        Answerer { level: args.level, rival: args.rating, think: args.think, rng: Rng::new(seed), search: None };
    let mut input = io::stdin().lock();
    let mut output = io::stdout().lock();
    let mut bytes = Vec::new();
    for number in 1_u64.. {
        bytes.clear();
        // The limit leaves out the line's ending, which may be two bytes.
        if input.by_ref().take(MAX_LINE_BYTES as u64 + 2).read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
        bytes.pop_if(|last| *last == b'\n');
        bytes.pop_if(|last| *last == b'\r');
        let text = arcade_referee::decode(&bytes);
        let line = text.trim();
        let answer = match args.game {
            _ if bytes.len() > MAX_LINE_BYTES => Err(BadLine::TooLong),
            _ if line.is_empty() => continue,
            BotGame::Tictactoe => bot.tictactoe(line),
            BotGame::Ultimate => bot.ultimate(line),
            BotGame::NotMyNumber => bot.not_my_number(line),
        };
        writeln!(output, "{}", answer.map_err(|reason| Usage(format!("line {number}: {reason}")))?)?;
        output.flush()?;
    }
    Ok(ExitCode::SUCCESS)
}

#[derive(Debug, thiserror::Error)]
enum BadLine {
    #[error("It is over the limit of {MAX_LINE_BYTES} bytes.")]
    TooLong,
    #[error(transparent)]
    Classic(#[from] tictactoe::ParseBoardError),
    #[error(transparent)]
    Ultimate(#[from] ultimate::ParseBoardError),
    #[error("The game is over, so there is no move to make.")]
    GameOver,
    #[error("A position is the lowest and the highest open number, as in \"12 57\".")]
    NotTwoNumbers,
    #[error("The lowest number comes first, but {low} is above {high}.")]
    Reversed { low: i64, high: i64 },
    #[error("The numbers run from 1 to {}.", Interval::MAX)]
    OutOfRange,
}

struct Answerer {
    level: Level,
    rival: Option<ultimate::Rival>,
    think: Option<Duration>,
    rng: Rng,
    /// Kept between lines, since the next position usually follows from the last.
    search: Option<ultimate::Search>,
}

impl Answerer {
    fn tictactoe(&mut self, line: &str) -> Result<String, BadLine> {
        let board = line.parse::<tictactoe::Board>()?;
        let (square, _) = self.level.choose(board, &mut self.rng).ok_or(BadLine::GameOver)?;
        Ok(square.number().to_string())
    }

    fn ultimate(&mut self, line: &str) -> Result<String, BadLine> {
        let asked_at = Instant::now();
        let board = line.parse::<ultimate::Board>()?;
        let choice = match (self.rival, self.think) {
            (Some(rival), _) => rival.choose(board, &mut self.rng),
            (None, None) => self.level.choose(board, &mut self.rng),
            (None, Some(time)) => {
                let search = self.search.get_or_insert_with(|| ultimate::Search::new(board));
                search.move_to(board);
                search_until(search, asked_at + time);
                self.level.pick(search, &mut self.rng)
            }
        };
        Ok(choice.ok_or(BadLine::GameOver)?.0.to_string())
    }

    fn not_my_number(&mut self, line: &str) -> Result<String, BadLine> {
        let numbers: Result<Vec<i64>, _> = line.split_whitespace().map(str::parse).collect();
        let Ok(&[low, high]) = numbers.as_deref() else {
            return Err(BadLine::NotTwoNumbers);
        };
        if low > high {
            return Err(BadLine::Reversed { low, high });
        }
        let limits = u16::try_from(low).ok().zip(u16::try_from(high).ok());
        let interval = limits.and_then(|(low, high)| Interval::new(low, high));
        let interval = interval.ok_or(BadLine::OutOfRange)?;
        // A line does not say whose picks led to it, so there are no habits to learn.
        let pick = interval.choose(self.level, &Habits::default(), &mut self.rng);
        Ok(pick.to_string())
    }
}

/// Stops while there is still time for two more steps like the last, so that the answer is not late.
fn search_until(search: &mut ultimate::Search, deadline: Instant) {
    let mut step_start = Instant::now();
    while search.advance(u64::MAX) {
        let now = Instant::now();
        if now + 2 * (now - step_start) >= deadline {
            break;
        }
        step_start = now;
    }
}

fn parse_rating(text: &str) -> Result<ultimate::Rival, Usage> {
    let allowed = Level::Easy.rating()..=Level::Master.rating();
    match text.trim().parse() {
        Ok(rating) if allowed.contains(&rating) => Ok(ultimate::Rival::near(rating)),
        _ => Err(Usage(format!("allowed: {} to {}", allowed.start(), allowed.end()))),
    }
}

fn parse_think(text: &str) -> Result<Duration, Usage> {
    let millis = text.trim().trim_end_matches("ms").parse().ok();
    let millis = millis.filter(|millis| (1..=MAX_THINK_MILLIS).contains(millis));
    millis.map(Duration::from_millis).ok_or_else(|| Usage(format!("allowed: 1 to {MAX_THINK_MILLIS} milliseconds")))
}
