mod view;

use arcade::Rng;
use arcade::knight::Board;
use ratatui::layout::Rect;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{SEEDS, seed_dialog};
use crate::settings::Choice;
use crate::settings::Settings;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::{Dialog, Field};
use crate::ui::kit::keys::{Action, Binding, Keys, extra, key, option};
use crate::ui::kit::screen::{Ctx, Note, Request, Screen, Shared};
use crate::ui::kit::theme::Tone;
use crate::ui::screens::knight::jobs::{Findings, Job, LAB_KNIGHTS, Reply};
use crate::ui::{Launch, Page};
use crate::words::{counted, grouped, parse_count, parse_seed};

const FIRST_TOURS: u64 = 100;
const MOST_TOURS: u64 = 10_000_000;
const LONGEST_SIDE: u16 = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Detail {
    Longest,
    Lengths,
    Visits,
    Stuck,
}

impl Choice for Detail {}

/// Refuses a run that is too large for the screen.
pub fn check_lab_run(board: Board, tours: u64) -> Result<(), String> {
    if !(1..=MOST_TOURS).contains(&tours) {
        Err(format!("the Lab runs 1 to {} tours", grouped(MOST_TOURS)))
    } else if board.rows().max(board.cols()) > LONGEST_SIDE {
        Err(format!("the Lab takes boards of up to {LONGEST_SIDE} a side"))
    } else {
        Ok(())
    }
}

pub struct Lab {
    board: Board,
    tours: u64,
    seed: u64,
    findings: [Option<Box<Findings>>; 3],
    has_run: bool,
    is_running: bool,
    chosen: usize,
    detail: Detail,
    /// The first line shown of the lists of lengths.
    scroll: usize,
    seeds: Rng,
}

impl Lab {
    pub fn new(settings: &Settings, launch: &Launch) -> Self {
        let (board, tours) = launch.lab_run.unwrap_or((Board::CHESS, FIRST_TOURS));
        Self {
            board,
            tours,
            seed: launch.seed,
            findings: Default::default(),
            has_run: false,
            is_running: false,
            chosen: LAB_KNIGHTS
                .iter()
                .position(|&knight| launch.lab_run.is_some() && knight == settings.knight.strategy())
                .unwrap_or(0),
            detail: Detail::Longest,
            scroll: 0,
            seeds: Rng::new(launch.seed),
        }
    }

    fn run(&mut self, ctx: &mut Ctx<'_>) {
        (self.findings, self.has_run, self.is_running, self.scroll) = (Default::default(), true, true, 0);
        let job = Job::Lab { board: self.board, tours: self.tours, seed: self.seed, threads: ctx.shared.threads };
        ctx.request(Request::Work(Some(job)));
    }

    /// The share of the run that is done.
    fn progress(&self) -> f64 {
        self.findings.iter().flatten().map(|findings| findings.tours).sum::<u64>() as f64 / (3 * self.tours) as f64
    }
}

impl Screen for Lab {
    fn keys(&self, _: &Shared) -> Vec<Binding> {
        let mut keys = vec![
            key(Keys::LeftRight, "knight"),
            key(Action::Confirm, "replay"),
            key(Action::New, "new"),
            key(Keys::UpDown, "lengths"),
            extra(Action::Knight, "next knight"),
            option(Action::Tours, "tours", grouped(self.tours)),
            option(Action::View, "view", self.detail.name()),
            option(Action::Board, "board", self.board),
            option(Action::Seed, "seed", self.seed),
        ];
        keys.extend(self.is_running.then(|| key(Action::Back, "cancel")));
        keys
    }

    fn enter(&mut self, _: Page, ctx: &mut Ctx<'_>) {
        if !self.has_run {
            self.run(ctx);
        }
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::Left => self.chosen = (self.chosen + 2) % 3,
            Action::Right | Action::Knight => self.chosen = (self.chosen + 1) % 3,
            Action::Item(index) if index != self.chosen => self.chosen = index,
            Action::Confirm | Action::Item(_) => {
                let longest = self.findings[self.chosen].as_ref().map(|findings| findings.longest.clone());
                ctx.requests.extend(longest.map(|tour| Request::Replay(LAB_KNIGHTS[self.chosen], tour)));
            }
            Action::Up | Action::Down | Action::PageUp | Action::PageDown if self.detail != Detail::Lengths => {
                self.detail = Detail::Lengths
            }
            Action::Up | Action::Down | Action::PageUp | Action::PageDown => {
                let limit = view::scroll_limit(self, ctx.shared.size);
                self.scroll = self.scroll.min(limit).saturating_add_signed(action.lines()).min(limit);
            }
            Action::View => self.detail = self.detail.turned(1),
            Action::New => {
                self.seed = self.seeds.below(SEEDS).into();
                self.run(ctx);
            }
            Action::Back => {
                self.is_running = false;
                ctx.request(Request::Work(None));
            }
            Action::Tours => {
                let dialog = Dialog::new(
                    Field::Tours,
                    "Tours",
                    format!("How many for each knight, up to {}.", grouped(MOST_TOURS)),
                );
                ctx.request(Request::Ask(dialog.suggesting((2..=7).map(|power| grouped(10_u64.pow(power))))));
            }
            Action::Board => {
                let dialog = Dialog::new(
                    Field::Board,
                    "Board",
                    format!("ROWSxCOLS or one number, up to {LONGEST_SIDE} a side."),
                );
                ctx.request(Request::Ask(dialog.suggesting([5, 6, 8, 12, 20, 50])));
            }
            Action::Seed => ctx.request(Request::Ask(seed_dialog())),
            _ => {}
        }
    }

    fn answer(&mut self, field: Field, text: &str, ctx: &mut Ctx<'_>) -> Result<(), String> {
        let (mut board, mut tours) = (self.board, self.tours);
        match field {
            Field::Seed => self.seed = parse_seed(text)?,
            Field::Board => board = text.parse::<Board>().map_err(|error| error.to_string())?,
            _ => tours = parse_count(text).unwrap_or(0),
        }
        check_lab_run(board, tours)?;
        (self.board, self.tours) = (board, tours);
        self.run(ctx);
        Ok(())
    }

    fn hear(&mut self, reply: Reply, _: &mut Ctx<'_>) {
        if let Reply::Lab(index, findings) = reply {
            self.findings[index] = Some(findings);
            self.is_running = self.progress() < 1.0;
        }
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "Each knight makes the same number of tours, from random starts. The bars show how many tours had each length.",
            "Below them: the longest tour, each tour's length, how often each square is visited, or where tours get stuck. Lab tours do not count in the scores.",
        ]
    }

    fn status(&self, _: &Shared) -> Note {
        let percent = (self.progress() * 100.0).floor();
        match self.is_running {
            true => Tone::Plain.note(format!("Running: {percent}% done.")),
            false if percent < 100.0 => Tone::Warning.note(format!("Cancelled at {percent}%.")),
            false => Tone::Dim.note(format!("{} by each knight.", counted(self.tours, "tour"))),
        }
    }

    fn brief(&self, _: &Shared) -> String {
        format!("{} · {} · seed {}", self.detail.name(), self.board, self.seed)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }
}
