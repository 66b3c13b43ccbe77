//! The state of play on one round: the cursor, the number being typed, the blast and the review.

mod field;
mod view;

use std::time::Duration;

use crate::settings::Level;
use arcade::Seat;
use arcade::not_my_number::{Interval, Round, Series};
use tui_input::{Input, InputRequest};

use crate::scores::records::Game;
use crate::settings::Name;
use crate::ui::kit::keys::{Action, Binding, Keys, extra, key};
use crate::ui::kit::screen::{Ctx, FRAME_MILLIS, Request, Shared};
use crate::ui::kit::theme::Tone;
use crate::words::not_my_number as words;

const BLAST_FRAMES: u8 = 14;
const MOST_DIGITS: usize = 4;

/// A round and who is playing it, by seat.
pub struct Seating<'a> {
    pub series: &'a Series,
    pub names: [String; 2],
    pub levels: [Option<Level>; 2],
    /// Each side's place among the theme's colours for players.
    pub colours: [usize; 2],
}

impl Seating<'_> {
    fn round(&self) -> &Round {
        self.series.round()
    }

    pub fn computer_to_pick(&self) -> Option<Level> {
        self.levels[self.round().turn()?.index()]
    }

    /// The seat whose point of view is taken: the first person's.
    fn viewer(&self) -> Seat {
        Seat::BOTH.into_iter().find(|seat| self.levels[seat.index()].is_none()).unwrap_or(Seat::One)
    }
}

/// What a key means for the game that the table belongs to.
pub enum Intent {
    Pick(u16),
    Practise,
    GoOn,
}

#[derive(Default)]
pub struct Table {
    /// `None` until it is moved: then it rests in the middle.
    cursor: Option<u16>,
    input: Input,
    shows_why: bool,
    blast_frames_left: u8,
    record: Option<String>,
    /// The pick being looked at.
    review: Option<usize>,
}

impl Table {
    pub fn is_in_review(&self) -> bool {
        self.review.is_some()
    }

    pub fn keys(&self, seating: &Seating<'_>, go_on: &'static str) -> Vec<Binding> {
        if self.is_in_review() {
            let leave = "leave review";
            return vec![
                key(Keys::LeftRight, "step"),
                key(Action::Confirm, go_on),
                key(Action::Back, leave),
                extra(Action::Review, leave),
                extra(Keys::UpDown, "step"),
            ];
        }
        if seating.round().turn().is_none() {
            return vec![key(Action::Confirm, go_on), key(Action::Review, "review"), extra(Action::Why, "review")];
        }
        if !seating.levels.contains(&None) {
            return vec![key(Action::Why, "why")];
        }
        let mut keys = vec![
            key(Keys::Digits(0, 9), "type"),
            key(Action::Confirm, "pick"),
            key(Action::Why, "why"),
            key(Action::Hint, "hint"),
            key(Keys::Arrows, "move"),
        ];
        keys.extend((seating.round().field().size() > field::PAGE).then(|| key(Keys::Pages, "hundreds")));
        keys.push(extra(Action::Erase, "erase a digit"));
        keys
    }

    fn typed(&self) -> Option<u16> {
        self.input.value().parse().ok()
    }

    /// The number that Enter would pick, if it is open; otherwise the cursor's own place.
    fn cursor(&self, open: Interval) -> u16 {
        let typed = self.typed().filter(|number| open.numbers().contains(number));
        typed.or(self.cursor).map_or(open.low().midpoint(open.high()), |number| number.clamp(open.low(), open.high()))
    }

    /// Takes a pasted number, and nothing else.
    pub fn paste(&mut self, text: &str, seating: &Seating<'_>, ctx: &mut Ctx<'_>) {
        let line = text.trim().lines().next().unwrap_or_default().trim();
        if seating.round().turn().is_none() || !seating.levels.contains(&None) {
            return;
        }
        if line.len() > MOST_DIGITS || line.is_empty() || !line.bytes().all(|byte| byte.is_ascii_digit()) {
            return ctx.refuse("That is not a number on the field.");
        }
        ctx.shared.notice = None;
        self.input = Input::new(line.into());
    }

    pub fn act(&mut self, action: Action, seating: &Seating<'_>, ctx: &mut Ctx<'_>) -> Option<Intent> {
        let (round, open) = (seating.round(), seating.round().interval());
        if round.turn().is_none() {
            return self.act_after_round(action, round.picks().len() - 1);
        }
        let mut shift =
            |by: i16| (self.cursor, self.input) = (Some(self.cursor(open).saturating_add_signed(by)), Input::default());
        match action {
            Action::PageUp => shift(-(field::PAGE as i16)),
            Action::PageDown => shift(field::PAGE as i16),
            _ if let Some((down, right)) = action.step() => shift(down * field::columns(round.field()) as i16 + right),
            Action::Digit(digit) if self.input.value().len() < MOST_DIGITS => {
                self.input.handle(InputRequest::InsertChar(char::from(b'0' + digit)));
            }
            Action::Erase => {
                self.input.handle(InputRequest::DeletePrevChar);
            }
            Action::Why => {
                self.shows_why = !self.shows_why;
                return Some(Intent::Practise);
            }
            Action::Confirm | Action::Point(..) | Action::Hint if seating.computer_to_pick().is_some() => {
                ctx.refuse("Wait for the computer's pick.")
            }
            Action::Hint => {
                let (number, advice) = words::hint(open);
                (self.cursor, self.input) = (Some(number), Input::default());
                ctx.say(advice);
                return Some(Intent::Practise);
            }
            Action::Point(row, col) => {
                return Some(Intent::Pick(field::number_at(round.field(), self.cursor(open), row, col)));
            }
            Action::Confirm => {
                let number = self.typed().unwrap_or(self.cursor(open));
                self.input.reset();
                return Some(Intent::Pick(number));
            }
            _ => {}
        }
        None
    }

    fn act_after_round(&mut self, action: Action, last: usize) -> Option<Intent> {
        self.review = match (action, self.review) {
            (Action::Confirm, _) | (Action::Point(..), None) => return Some(Intent::GoOn),
            (Action::Review | Action::Why, None) => Some(0),
            (Action::Review | Action::Back, Some(_)) => None,
            (Action::Left | Action::Up, Some(index)) => Some(index.saturating_sub(1)),
            (Action::Right | Action::Down, Some(index)) => Some((index + 1).min(last)),
            (Action::Item(index), Some(_)) => Some(index),
            (_, review) => review,
        };
        self.blast_frames_left = 0;
        None
    }

    /// Follows up a pick that was accepted. Call it before the scores have taken in the result.
    pub fn after_pick(&mut self, seating: &Seating<'_>, ctx: &mut Ctx<'_>) {
        ctx.shared.notice.take_if(|notice| notice.tone == Tone::Bad);
        ctx.request(Request::RestartTimer);
        if seating.round().picks().last().is_some_and(|pick| seating.levels[pick.seat().index()].is_none()) {
            self.input.reset();
        }
        let Some(winner) = seating.round().winner() else { return };
        self.blast_frames_left = if ctx.shared.has_motion() { BLAST_FRAMES } else { 0 };
        if seating.levels[winner.index()].is_none() {
            let name = seating.names[winner.index()].parse::<Name>().ok().filter(|_| !seating.series.is_practice());
            self.record = name.and_then(|name| ctx.shared.streak_record(Game::NotMyNumber, &name));
            ctx.request(Request::Celebrate);
        }
    }

    pub fn pace(&self, seating: &Seating<'_>, shared: &Shared) -> Option<Duration> {
        let blast = (self.blast_frames_left > 0).then(|| shared.animated(FRAME_MILLIS));
        blast.or(seating.computer_to_pick().map(|_| shared.thinking_pause()))
    }

    /// Returns whether the tick was the blast's.
    pub fn tick(&mut self) -> bool {
        let was_blasting = self.blast_frames_left > 0;
        self.blast_frames_left -= u8::from(was_blasting);
        was_blasting
    }
}
