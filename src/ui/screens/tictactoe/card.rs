//! Tic-tac-toe on home and in Scores.

use arcade::tictactoe::{Board, Square};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::noughts::{self, Noughts};
use crate::scores::{Game, Profile};
use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::page::MenuEntry;
use crate::ui::screens::records::{self, FULL_BAR, bar};
use crate::ui::screens::summary::{PanelLines, Progress, Summary};
use crate::words::grouped;

pub struct Card;

impl Summary for Card {
    fn entry(&self) -> MenuEntry {
        MenuEntry::TicTacToe
    }

    fn pitch(&self) -> &'static str {
        "Three in a row, against a computer that shows its working."
    }

    fn draw_picture(&self, canvas: &mut Canvas<'_>, area: Rect, _: usize) {
        let mut board = Board::new();
        for square in [5, 2, 1, 9, 7, 4].into_iter().filter_map(Square::new) {
            board = board.play(square).unwrap_or(board);
        }
        let size = noughts::size(area.as_size());
        let (number, style) = (noughts::numbering(canvas.shared.settings()), noughts::number_style(canvas.theme()));
        let picture = Noughts { board, last: None, cursor: None, stroke: 0.0 };
        picture.draw(canvas, centred(area, size.width, size.height), |square| {
            vec![Span::styled(number(square).to_string(), style)]
        });
    }

    fn card(&self, profile: &Profile, _: &Shared) -> [String; 2] {
        records::duel_card(Game::Classic, profile)
    }

    fn progress(&self, profile: &Profile, _: &Shared) -> Vec<Progress> {
        vec![records::duel_progress(Game::Classic, profile)]
    }

    fn score_panels(&self, profile: &Profile, shared: &Shared, width: u16) -> PanelLines {
        let (game, theme) = (Game::Classic, &shared.theme);
        vec![
            vec![records::against_levels(game, profile, theme), records::own_figures(game, profile, theme)],
            vec![records::head_to_head(game, profile, shared), by_mark(shared)],
            vec![records::own_recent(&[game], profile, shared, width)],
        ]
    }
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
    Panel::new("Everybody's games").bars(bars, FULL_BAR)
}
