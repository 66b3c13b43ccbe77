//! The state of play on one round: the cursor, the number being typed, the blast and the review.

mod blast;
mod field;
mod review;
mod view;
mod why;

use std::time::Duration;

use arcade::Seat;
use arcade::not_my_number::{Interval, Pick, Round, Series};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use crate::play::{Command, Duel, Event, Rules};
use crate::ui::kit::dialog::Dialog;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Keymap, Step};
use crate::ui::kit::shared::{FRAME_MILLIS, Shared};
use crate::ui::kit::theme::Theme;
use crate::ui::screens::context::Ctx;
use crate::words::not_my_number as words;

const MOST_DIGITS: usize = 4;

/// How many numbers of the field are in view at once.
const PAGE: u16 = 100;

pub fn range_dialog() -> Dialog {
    Dialog::new("Range", "The field runs from 1 to this number: 2 to 1000.").suggesting([3, 7, 10, 30, 100, 1000])
}

/// A round and who is playing it, by seat.
pub struct Seating<'a> {
    pub duel: &'a Duel<Series>,
    pub names: [String; 2],
    /// Each side's place among the theme's colours for players.
    pub colours: [usize; 2],
    /// What the round is a part of, and the rounds of that which each side has won.
    pub title: String,
    pub score: [u64; 2],
}

impl<'a> Seating<'a> {
    /// For a round of a series.
    pub fn new(duel: &'a Duel<Series>) -> Self {
        Self {
            duel,
            names: duel.labels(),
            colours: [0, 1],
            title: format!("Against {}", duel.player(Seat::Two).name()),
            score: Seat::BOTH.map(|seat| duel.tally().wins(seat)),
        }
    }

    fn round(&self) -> &Round {
        self.duel.game().round()
    }

    pub fn name(&self, seat: Seat, theme: &Theme) -> Span<'static> {
        Span::styled(self.names[seat.index()].clone(), theme.player(self.colours[seat.index()]))
    }

    fn colour(&self, seat: Seat, theme: &Theme) -> Color {
        theme.players[self.colours[seat.index()]]
    }

    /// Such as " 50 Ann".
    fn pick_line(&self, pick: Pick, theme: &Theme) -> Line<'static> {
        let width = self.round().field().high().to_string().len();
        vec![format!("{:>width$} ", pick.number()).bold(), self.name(pick.seat(), theme).not_bold()].into()
    }

    /// Such as "Ann 2-1 Computer".
    fn score_line(&self, theme: &Theme) -> Line<'static> {
        let [one, two] = self.score;
        vec![self.name(Seat::One, theme), format!(" {one}-{two} ").bold(), self.name(Seat::Two, theme)].into()
    }

    fn has_people(&self) -> bool {
        !self.duel.people().is_empty()
    }

    /// The seat whose point of view is taken: the first person's.
    fn viewer(&self) -> Seat {
        self.duel.people().first().copied().unwrap_or(Seat::One)
    }
}

#[derive(Clone, Copy)]
pub enum TableAction {
    Type(u8),
    Erase,
    MoveCursor(Step),
    TurnPage(isize),
    Pick,
    PickAt(u16, u16),
    ToggleWhy,
    Hint,
    /// Leaves a finished round.
    GoOn,
    OpenReview,
    StepReview(isize),
    ReviewPick(usize),
    CloseReview,
}

#[derive(Default)]
pub struct Table {
    /// `None` until it is moved: then it rests in the middle.
    cursor: Option<u16>,
    digits: String,
    shows_why: bool,
    blast_frames_left: u8,
    /// The pick being looked at.
    review: Option<usize>,
}

impl Table {
    pub fn in_review() -> Self {
        Self { review: Some(0), ..Self::default() }
    }

    pub fn is_in_review(&self) -> bool {
        self.review.is_some()
    }

    pub fn keys(&self, seating: &Seating<'_>, go_on: &'static str) -> Keymap<TableAction> {
        let mut keys = Keymap::new();
        if self.is_in_review() {
            keys.left_right("step", TableAction::StepReview);
            keys.key(Input::Confirm, go_on, TableAction::GoOn);
            keys.key(Input::Esc, "leave review", TableAction::CloseReview);
            keys.unlisted('r', TableAction::CloseReview);
            keys.up_down("step", TableAction::StepReview).only_in_help();
            keys.items(TableAction::ReviewPick);
        } else if seating.round().turn().is_none() {
            keys.key(Input::Confirm, go_on, TableAction::GoOn);
            keys.key('r', "review", TableAction::OpenReview);
            keys.squares(|_, _| TableAction::GoOn);
        } else if !seating.has_people() {
            keys.key('w', "why", TableAction::ToggleWhy);
        } else {
            keys.digits(0..=9, "type", TableAction::Type);
            keys.key(Input::Confirm, "pick", TableAction::Pick);
            keys.key('w', "why", TableAction::ToggleWhy);
            keys.key('i', "hint", TableAction::Hint);
            keys.arrows("move", TableAction::MoveCursor);
            if seating.round().field().size() > PAGE {
                keys.pages("hundreds", TableAction::TurnPage);
            }
            keys.key(Input::Erase, "erase a digit", TableAction::Erase).only_in_help();
            keys.squares(TableAction::PickAt);
        }
        keys
    }

    /// The pick whose odds are on show, if any is: the interval, and the number.
    fn explained(&self, round: &Round) -> Option<(Interval, u16)> {
        if let Some(index) = self.review {
            let pick = round.picks()[index];
            return Some((pick.interval(), pick.number()));
        }
        let open = round.interval();
        (self.shows_why && round.turn().is_some()).then(|| (open, self.cursor(open)))
    }

    fn typed(&self) -> Option<u16> {
        self.digits.parse().ok()
    }

    /// The number that Enter would pick, if it is open; otherwise the cursor's own place.
    fn cursor(&self, open: Interval) -> u16 {
        let typed = self.typed().filter(|number| open.numbers().contains(number));
        match typed.or(self.cursor) {
            Some(number) => number.clamp(open.low(), open.high()),
            None => open.low().midpoint(open.high()),
        }
    }

    fn put_cursor(&mut self, number: u16) {
        self.cursor = Some(number);
        self.digits.clear();
    }

    /// Takes a pasted number, and nothing else.
    pub fn paste(&mut self, text: &str, duel: &Duel<Series>, ctx: &mut Ctx<'_>) {
        let line = text.trim().lines().next().unwrap_or_default().trim();
        if duel.game().round().turn().is_none() || duel.people().is_empty() {
            return;
        }
        if line.len() > MOST_DIGITS || line.is_empty() || !line.bytes().all(|byte| byte.is_ascii_digit()) {
            return ctx.refuse("That is not a number on the field.");
        }
        ctx.shared.notice = None;
        self.digits = line.into();
    }

    /// Returns what the action asks of the game, if anything.
    pub fn act(&mut self, action: TableAction, duel: &Duel<Series>) -> Option<Command<Series>> {
        let round = duel.game().round();
        let cursor = self.cursor(round.interval());
        self.blast_frames_left = 0;
        match action {
            TableAction::Type(digit) if self.digits.len() < MOST_DIGITS => self.digits += &digit.to_string(),
            TableAction::Type(_) => {}
            TableAction::Erase => {
                self.digits.pop();
            }
            TableAction::MoveCursor(step) => {
                let columns = field::columns(round.field()) as i16;
                self.put_cursor(cursor.saturating_add_signed(step.down * columns + step.right));
            }
            TableAction::TurnPage(pages) => {
                self.put_cursor(cursor.saturating_add_signed(pages as i16 * PAGE as i16));
            }
            TableAction::Pick => return Some(self.pick(self.typed().unwrap_or(cursor), duel)),
            TableAction::PickAt(row, col) => {
                return Some(self.pick(field::number_at(round.field(), cursor, row, col), duel));
            }
            TableAction::ToggleWhy => {
                self.shows_why = !self.shows_why;
                return Some(Command::Why);
            }
            TableAction::Hint => return Some(Command::Hint),
            TableAction::GoOn => return Some(Command::Next),
            TableAction::OpenReview => self.review = Some(0),
            TableAction::StepReview(steps) => {
                let last = round.picks().len() - 1;
                self.review = self.review.map(|index| index.saturating_add_signed(steps).min(last));
            }
            TableAction::ReviewPick(index) => self.review = Some(index),
            TableAction::CloseReview => self.review = None,
        }
        None
    }

    /// What is typed while the computer thinks stays for the next turn.
    fn pick(&mut self, number: u16, duel: &Duel<Series>) -> Command<Series> {
        if duel.is_persons_turn() {
            self.digits.clear();
        }
        Command::Move(number)
    }

    pub fn follow(&mut self, events: &[Event<Series>], duel: &Duel<Series>, ctx: &mut Ctx<'_>) {
        for event in events {
            match event {
                Event::Finished if ctx.shared.has_motion() => self.blast_frames_left = blast::FRAMES,
                Event::Began => *self = Self::default(),
                Event::Hinted => {
                    let best = duel.game().hints()[0];
                    self.put_cursor(best);
                    ctx.say(words::hint(duel.game().round().interval(), best));
                }
                _ => {}
            }
        }
    }

    pub fn pace(&self, shared: &Shared) -> Option<Duration> {
        (self.blast_frames_left > 0).then(|| shared.animated(FRAME_MILLIS))
    }

    /// Returns whether the tick was the blast's.
    pub fn tick(&mut self) -> bool {
        let was_blasting = self.blast_frames_left > 0;
        self.blast_frames_left = self.blast_frames_left.saturating_sub(1);
        was_blasting
    }
}
