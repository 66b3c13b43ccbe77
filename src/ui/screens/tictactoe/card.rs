//! Tic-tac-toe on home and in Scores.

use arcade::tictactoe::{Board, Square};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::noughts::{self, Noughts};
use crate::scores::{Game, Profile, SideId};
use crate::settings::{Choice, Level, Variant};
use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::Message;
use crate::ui::screens::page::{MenuEntry, Page};
use crate::ui::screens::records::{self, figure};
use crate::ui::screens::series::SeriesMessage;
use crate::ui::screens::summary::{Offer, Summary};
use crate::words::grouped;

/// From the easiest to the hardest. In Classic, hard cannot be beaten.
const GOALS: [(Level, Variant); 8] = [
    (Level::Medium, Variant::Classic),
    (Level::Medium, Variant::ThreeMarks),
    (Level::Easy, Variant::Ultimate),
    (Level::Medium, Variant::Ultimate),
    (Level::Hard, Variant::ThreeMarks),
    (Level::Master, Variant::ThreeMarks),
    (Level::Hard, Variant::Ultimate),
    (Level::Master, Variant::Ultimate),
];

pub struct Card;

impl Summary for Card {
    fn entry(&self) -> MenuEntry {
        MenuEntry::TicTacToe
    }

    fn pitch(&self) -> &'static str {
        "Classic, Three marks and Ultimate, against a computer that shows its working."
    }

    fn draw_picture(&self, canvas: &mut Canvas<'_>, area: Rect, _: usize) {
        let mut board = Board::new();
        for square in [5, 2, 1, 9, 7, 4].into_iter().filter_map(Square::new) {
            board = board.play(square).unwrap_or(board);
        }
        let size = noughts::size(area.as_size());
        let number = noughts::numbering(canvas.shared.settings());
        let style = noughts::number_style(canvas.theme());
        let picture = Noughts { board, last: None, cursor: None, stroke: 0.0 };
        picture.draw(canvas, centred(area, size.width, size.height), |square| {
            vec![Span::styled(number(square).to_string(), style)]
        });
    }

    fn record(&self, profile: &Profile) -> String {
        records::duel_record(&games(), profile)
    }

    fn goal(&self, profile: &Profile) -> String {
        match GOALS.into_iter().find(|&(level, variant)| !records::has_beaten(level, variant.game(), profile)) {
            Some((level, variant)) => format!("Beat {level} at {}", Page::TicTacToe(variant).tab_name()),
            None => {
                let best = profile.duels(Game::Ultimate).against(&SideId::Computer(Level::Master)).streak.best;
                format!("Beat master at Ultimate {} times in a row", best + 1)
            }
        }
    }

    fn unfinished(&self, profile: &Profile, shared: &Shared) -> Vec<Offer> {
        let kept = |variant: Variant| {
            let message = Message::for_tictactoe(variant, SeriesMessage::Continue);
            records::kept_duel(variant.game(), message, profile, shared)
        };
        Variant::all().filter_map(kept).collect()
    }

    fn score_panels(&self, profile: &Profile, shared: &Shared, width: u16) -> Vec<Panel> {
        let mut panels = Vec::new();
        for variant in Variant::all() {
            panels.extend(records::duel_panel(variant.game(), profile, shared, width));
        }
        if profile.duels(Game::Classic).total().games() > 0 {
            panels.push(by_mark(shared));
        }
        panels
    }
}

fn games() -> Vec<Game> {
    Variant::all().map(Variant::game).collect()
}

fn by_mark(shared: &Shared) -> Panel {
    let tally = shared.scores.marks;
    let mut panel = Panel::new("Everybody's Classic games");
    for (label, count) in [("X wins", tally.x_wins), ("O wins", tally.o_wins), ("Cat games", tally.cat_games)] {
        panel = figure(panel, &shared.theme, label, grouped(count));
    }
    panel
}
