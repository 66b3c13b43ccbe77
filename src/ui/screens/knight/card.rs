//! The knight on home and in Scores.

use std::sync::LazyLock;

use arcade::knight::{Board, Knight, Square};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::chart::Chart;
use super::ladder;
use super::puzzle;
use crate::play::knight::HandTour;
use crate::scores::{Course, DayState, Profile, PuzzleKey};
use crate::settings::KnightTab;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::geometry::{Edges, Face, Geometry};
use crate::ui::kit::heatmap::shade;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::Theme;
use crate::ui::screens::Message;
use crate::ui::screens::page::{MenuEntry, Page};
use crate::ui::screens::summary::{Item, Link, Offer, Summary};
use crate::words::{self, counted, grouped, stopwatch};

/// How many squares behind the knight are still warm.
const TRAIL: usize = 16;

/// A closed tour, so that the knight can go round for ever.
static ROUND_TRIP: LazyLock<Chart> = LazyLock::new(|| {
    Chart::new(Knight::closed(Board::CHESS, Some(Square::new(3, 4))).expect("8×8 has a closed tour").tour(0, 0))
});

pub struct Card;

impl Summary for Card {
    fn entry(&self) -> MenuEntry {
        MenuEntry::Knight
    }

    fn draw_picture(&self, canvas: &mut Canvas<'_>, area: Rect, moves: usize) {
        let (theme, squares) = (canvas.theme(), Board::CHESS.area());
        let Some(geometry) = Geometry::fit(area.as_size(), 8, 8, 2, Edges::Flush) else { return };
        geometry.at(area).draw(canvas, |row, col| {
            let step = ROUND_TRIP.first_visit(row..row + 1, col..col + 1, squares)?;
            Some(match (moves + squares - step) % squares {
                0 => Face::knight(theme),
                age @ ..TRAIL => {
                    let heat = 1.0 - age as f64 / TRAIL as f64;
                    let shading = if theme.has_colour { "" } else { shade(heat) };
                    Face::new(theme.heat(heat), shading.repeat(geometry.cell().width.into()))
                }
                _ => Face::unvisited(theme, row, col),
            })
        });
    }

    fn items(&self, profile: &Profile, shared: &Shared) -> Vec<Item> {
        let tab = |name, key, pitch: &str, tab| Item::new(name, key, pitch, Link::To(Page::Knight(tab)));
        let solved = match profile.knight.puzzles.solved() {
            0 => String::new(),
            solved => format!("{} solved", grouped(solved)),
        };
        let climbed = match profile.knight.levels_solved() {
            0 => String::new(),
            levels => format!("{levels} of {}", HandTour::LEVELS),
        };
        vec![
            tab("Watch", None, "A knight sets out to visit every square once.", KnightTab::Watch),
            tab("Lab", Some('b'), "Three knights, up to millions of tours each. Which rule is best?", KnightTab::Lab),
            daily(shared).noting(solved),
            tab("Ladder", Some('a'), "Ride the knight yourself, over 30 boards.", KnightTab::Ladder).noting(climbed),
        ]
    }

    fn unfinished(&self, profile: &Profile, shared: &Shared) -> Vec<Offer> {
        let mut offers = Vec::new();
        if let Some(kept) = profile.knight.puzzles.last_touched() {
            let text = words::puzzle::title(kept.so_far.key);
            let today = shared.local_time().date;
            let note = match kept.so_far.key.date {
                Some(date) if date == today => "Daily".into(),
                Some(date) if today.yesterday().is_ok_and(|yesterday| yesterday == date) => "yesterday's Daily".into(),
                Some(date) => date.strftime("Daily of %b %-d").to_string(),
                None => "puzzle".into(),
            };
            offers.push(Offer { text, note, link: Link::With(Message::Puzzle(puzzle::Message::Continue)) });
        }
        if let Some(kept) = profile.knight.kept_tours.last() {
            let text = match kept.course {
                Course::Level(level) => format!("Knight's tour, level {level}"),
                Course::Free(board) => format!("Knight's tour, {board}"),
            };
            offers.push(Offer::new(text, Link::With(Message::Ladder(ladder::Message::Continue))));
        }
        offers
    }

    fn score_panels(&self, profile: &Profile, shared: &Shared, _: u16) -> Vec<Panel> {
        let mut panels = puzzle::score_panels(profile, shared);
        if !profile.knight.solves.is_empty() {
            panels.push(best_times(profile, &shared.theme));
        }
        if !shared.scores.walks.is_empty() {
            panels.push(watched(shared));
        }
        panels
    }
}

pub fn daily(shared: &Shared) -> Item {
    let pitch = "Today's logic puzzle: fill in the missing numbers of a tour.";
    let item = Item::new("Daily", Some('d'), pitch, Link::With(Message::Puzzle(puzzle::Message::OpenToday)));
    item.noting(daily_note(shared).unwrap_or_default())
}

/// `None` until the time zone is known. Nothing here has to make the puzzle.
fn daily_note(shared: &Shared) -> Option<String> {
    shared.zone.as_ref()?;
    let now = shared.local_time();
    let id = PuzzleKey::daily(now.date).ok()?.id;
    let records = &shared.profile_or_new().knight.puzzles;
    Some(match records.state_of(now.date, now.date) {
        DayState::NotBegun => words::puzzle::kind_on_screen(id.board(), id.grade()),
        DayState::Begun => "begun".into(),
        DayState::Solved(_) => format!("★ streak {}", records.streak(now)),
    })
}

/// The levels of the ladder that were solved, and the boards of free play.
fn best_times(profile: &Profile, theme: &Theme) -> Panel {
    let mut panel = Panel::new("Tours by hand: best times");
    for (course, solves) in &profile.knight.solves {
        let time = solves.best_ms.map_or("practice".into(), stopwatch);
        panel = panel.pair(Span::styled(words::ladder::title(*course), theme.dim), time.bold());
    }
    panel
}

fn watched(shared: &Shared) -> Panel {
    let dim = shared.theme.dim;
    let mut panel = Panel::new("Tours watched");
    for ((knight, board), walks) in &shared.scores.walks {
        panel = panel.pair(format!("{knight} on {board}").bold(), counted(walks.tours, "tour")).pair(
            Span::styled(format!("  average {:.1}", walks.average()), dim),
            Span::styled(format!("longest {}", walks.longest), dim),
        );
    }
    panel
}
