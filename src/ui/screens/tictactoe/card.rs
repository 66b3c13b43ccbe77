//! Tic-tac-toe on home and in Scores.

use arcade::tictactoe::{Board, Square};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::noughts::{self, Noughts};
use crate::scores::{Game, Profile, SideId};
use crate::settings::{Choice, Level, Variant};
use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::Message;
use crate::ui::screens::page::{MenuEntry, Page};
use crate::ui::screens::records::{self, FULL_BAR, bar};
use crate::ui::screens::series::SeriesMessage;
use crate::ui::screens::summary::{Headline, Offer, PanelLines, Progress, Summary};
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

    fn progress(&self, profile: &Profile, _: &Shared) -> Vec<Progress> {
        games().into_iter().map(|game| records::duel_progress(game, profile)).collect()
    }

    fn headlines(&self, profile: &Profile, _: &Shared) -> Vec<Headline> {
        let total = records::total(&games(), profile);
        let best_streak = games().into_iter().map(|game| profile.duels(game).streak.best).max();
        vec![
            Headline { label: "Tic-tac-toe wins", figure: total.wins },
            Headline { label: "Draws", figure: total.draws },
            Headline { label: "Losses", figure: total.losses },
            Headline { label: "Most wins in a row", figure: best_streak.unwrap_or(0) },
        ]
    }

    fn score_panels(&self, profile: &Profile, shared: &Shared, width: u16) -> PanelLines {
        let mut panels: Vec<_> =
            games().into_iter().map(|game| records::duel_panel(game, profile, shared, width)).collect();
        panels.push(by_mark(shared));
        vec![panels, vec![records::own_recent(&games(), profile, shared, width)]]
    }
}

fn games() -> Vec<Game> {
    Variant::all().map(Variant::game).collect()
}

fn by_mark(shared: &Shared) -> Panel {
    let (theme, tally) = (&shared.theme, shared.scores.marks);
    let counts = [
        ("X", tally.x_wins, Style::new().fg(theme.marks[0])),
        ("O", tally.o_wins, Style::new().fg(theme.marks[1])),
        ("cat", tally.cat_games, theme.dim),
    ];
    let most = tally.x_wins.max(tally.o_wins).max(tally.cat_games);
    let width = grouped(most).len();
    let bars =
        counts.map(|(label, count, style)| bar(format!("{label:<3} {:>width$}", grouped(count)), count, most, style));
    Panel::new("Everybody's Classic games").bars(bars, FULL_BAR)
}
