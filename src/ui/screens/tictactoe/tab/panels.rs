//! The panels beside the board, most needed first. Those that do not fit are left out.

use arcade::Seat;
use arcade::tictactoe::{Mark, Outcome};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::entries::{mark_style, numbered_move};
use super::{Tab, review, why};
use crate::play::Rules;
use crate::scores::SideId;
use crate::settings::{Choice, Level};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::sprites::{Sprite, TROPHY};
use crate::ui::screens::tictactoe::kind::{Epilogue, Kind};
use crate::ui::screens::tictactoe::noughts::numbering;
use crate::words::scores::results;

/// `rows` is the height of their column.
pub fn all<P: Kind>(tab: &Tab<P>, rows: u16, shared: &Shared) -> Vec<Panel> {
    let mut panels = match (&tab.line, tab.review) {
        (Some(line), _) => why::line_panels(tab, line, rows, shared),
        (None, Some(review)) => review::panels(tab, review.index, rows, shared),
        (None, None) => playing_panels(tab, rows, shared),
    };
    if shared.profile_or_new().duels(P::VARIANT.game()).total().games() > 0 {
        panels.push(record_panel::<P>(shared));
    }
    panels.push(Panel::new("Rules").text(P::RULES, shared.theme.dim));
    panels
}

fn playing_panels<P: Kind>(tab: &Tab<P>, rows: u16, shared: &Shared) -> Vec<Panel> {
    let mut panels = vec![game_panel(tab, rows, shared)];
    if tab.game().turn().is_none() {
        if let Some(Epilogue::Feat(_)) = P::epilogue(tab.duel(), shared) {
            panels.push(trophy_panel());
        }
    } else if tab.shows_why {
        panels.push(why::move_panel(tab, shared));
        panels.push(why::ranking_panel(tab, tab.game().position(), shared));
    }
    panels.push(series_panel(tab, shared));
    panels.push(moves_panel(tab, shared));
    panels
}

fn game_panel<P: Kind>(tab: &Tab<P>, rows: u16, shared: &Shared) -> Panel {
    /// In a shorter column, any spacing here would push out the panel of why.
    const ROOMY_ROWS: u16 = 21;
    let theme = &shared.theme;
    let duel = tab.duel();
    let game = tab.game();
    let mut panel = Panel::new(if duel.is_practice() { "Practice game" } else { "Game" });
    for mark in [Mark::X, Mark::O] {
        let seat = game.seat_of(mark);
        let name = Span::styled(duel.label(seat), theme.player(seat.index()));
        let is_to_move = game.turn() == Some(seat);
        let standing = match game.position().gains(mark) {
            Some(gains) if is_to_move => format!("‹ {gains}"),
            Some(gains) => gains,
            None if is_to_move => "‹ to move".into(),
            None => String::new(),
        };
        let letter = Span::styled(format!("{mark}  "), mark_style(theme, mark));
        panel = panel.pair(vec![letter, name], Span::styled(standing, theme.dim));
    }
    if rows >= ROOMY_ROWS || !tab.shows_why {
        panel = panel.blank().at_least(6);
    }
    let preview = game.position().preview(tab.cursor, numbering(shared.settings())).filter(|_| duel.is_persons_turn());
    match (game.position().result(), tab.latest_reason(shared), preview) {
        (Some(Outcome::Win(mark)), ..) => panel.banner(format!("{mark} WINS"), theme.marks[mark as usize]),
        (Some(Outcome::Cat), ..) => panel.banner("DRAW", theme.warning),
        (None, Some(reason), _) => panel.text(reason, Style::new()),
        _ if tab.shows_why && P::IS_SOLVED => {
            panel.text("Where each square leads, counting both sides' moves.", theme.dim)
        }
        _ if tab.shows_why => panel.text("A percentage is an estimate. W, D and L are proved.", theme.dim),
        _ if game.moves().is_empty() => panel.text(P::GIST, Style::new()),
        (None, None, Some(preview)) => panel.text(preview, Style::new()).text("Press w for why (practice).", theme.dim),
        _ => panel.text("Press w to see where each square leads. The game is then practice.", theme.dim),
    }
}

fn trophy_panel() -> Panel {
    const ROWS: u16 = 6;
    Panel::new("A feat").drawing(ROWS, |canvas, area| {
        let gold = canvas.theme().warning;
        if let Some(trophy) = Sprite::fitting(TROPHY, area.width, 2 * area.height) {
            trophy.draw(canvas, area, |_| gold);
        }
    })
}

fn series_panel<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Panel {
    let theme = &shared.theme;
    let tally = tab.duel().tally();
    let practice = tab.duel().practice_tally();
    let wins = |mark| Span::styled(format!("{mark} wins"), mark_style(theme, mark).not_bold());
    let mut panel = Panel::new("Series")
        .pair(wins(Mark::X), tally.starters.wins.to_string())
        .pair(wins(Mark::O), tally.starters.losses.to_string())
        .pair("Cat games", tally.starters.draws.to_string())
        .pair(Span::styled(tab.duel().label(Seat::One), theme.player(0)), results(P::VARIANT.game(), tally.record));
    if practice.games() > 0 {
        let record = results(P::VARIANT.game(), practice.record);
        panel = panel.pair(Span::styled("Practice", theme.dim), Span::styled(record, theme.dim));
    }
    panel
}

fn moves_panel<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Panel {
    let count = tab.game().moves().len();
    let lines = tab.game().history().enumerate().map(|(index, played)| numbered_move(index, count, played, shared));
    Panel::new("Moves").list(lines.map(|line| (line, Line::default())), "None yet.")
}

fn record_panel<P: Kind>(shared: &Shared) -> Panel {
    let (game, profile) = (P::VARIANT.game(), shared.profile_or_new());
    let mut panel = Panel::new("All time");
    for level in Level::all() {
        let record = profile.duels(game).against(&SideId::Computer(level)).record;
        let style = if record.games() > 0 { Style::new() } else { shared.theme.dim };
        panel = panel.pair(Span::styled(level.name(), style), Span::styled(results(game, record), style));
    }
    panel
}
