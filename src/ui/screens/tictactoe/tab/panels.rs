//! The panels beside a game, most needed first. Those that do not fit are left out.

use arcade::Seat;
use arcade::tictactoe::{Mark, Outcome};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::entries::{mark_style, move_spans, numbered_move};
use super::{Tab, why};
use crate::play::{Player, Rules};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::sprites::draw_trophy;
use crate::ui::screens::tictactoe::kind::{Epilogue, Kind};
use crate::ui::screens::tictactoe::noughts::numbering;
use crate::words::capitalised;
use crate::words::scores::{rating, results};

pub fn all<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Vec<Panel> {
    let (theme, players) = (&shared.theme, players_panel(tab, shared));
    let mut panels = match tab.game().position().outcome() {
        None => playing_panels(tab, players, shared),
        Some(_) if matches!(P::epilogue(tab.duel(), shared), Some(Epilogue::Feat(_))) => vec![players, trophy_panel()],
        Some(Outcome::Win(mark)) => vec![players.blank().banner(format!("{mark} WINS"), theme.marks[mark as usize])],
        Some(Outcome::Cat) => vec![players.blank().banner("DRAW", theme.warning)],
    };
    panels.push(moves_panel(tab, shared));
    panels
}

/// The last reason goes under the players, and so does what the cursor's move would do.
fn playing_panels<P: Kind>(tab: &Tab<P>, players: Panel, shared: &Shared) -> Vec<Panel> {
    let mut game = if tab.shows_why { players.at_least(4) } else { players.blank().at_least(7) };
    if let Some(reason) = tab.last_reason(shared) {
        game = game.text(reason, Style::new());
    }
    if let Some((analysis, appraisal)) = tab.explained() {
        return vec![game, why::move_panel(analysis, appraisal, shared), why::ranking_panel(analysis, shared)];
    }
    let (cursor, number) = (tab.chooser.cursor, numbering(shared.settings()));
    let is_first_game = tab.is_first_game(shared);
    if tab.duel().is_persons_turn() && !tab.shows_why {
        let name = P::explain_name(cursor, number).filter(|_| is_first_game);
        for text in [name, tab.game().position().preview(cursor, number)].into_iter().flatten() {
            game = game.text(text, shared.theme.dim);
        }
    }
    if is_first_game || !tab.duel().has_person_moved() {
        return vec![game, Panel::new("Rules").text(P::GIST, Style::new())];
    }
    vec![game]
}

fn players_panel<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Panel {
    let (theme, duel, game) = (&shared.theme, tab.duel(), tab.game());
    let mut panel = Panel::new(if duel.is_practice() { "Practice game" } else { "Game" });
    for mark in [Mark::X, Mark::O] {
        let seat = game.seat_of(mark);
        let is_to_move = game.turn() == Some(seat);
        let standing = match game.position().gains(mark) {
            Some(gains) if is_to_move => format!("‹ {gains}"),
            Some(gains) => gains,
            None if is_to_move => "‹ to move".into(),
            None => String::new(),
        };
        let mut name = vec![Span::styled(format!("{mark} "), mark_style(theme, mark))];
        name.extend(player_spans(tab, seat, shared));
        panel = panel.pair(name, Span::styled(standing, theme.dim));
    }
    if duel.tally().games() > 0 {
        panel = panel.pair(Span::styled("Series", theme.dim), results(P::VARIANT.game(), duel.tally().record));
    }
    panel
}

/// With their rating, in a game between a person and the computer that has ratings.
fn player_spans<P: Kind>(tab: &Tab<P>, seat: Seat, shared: &Shared) -> Vec<Span<'static>> {
    let (duel, game) = (tab.duel(), P::VARIANT.game());
    let computers_rating = duel.player(Seat::Two).side().and_then(|side| side.rating()).filter(|_| game.is_rated());
    let (name, rating) = match duel.player(seat) {
        Player::Computer(_) | Player::Rival(_) => {
            (capitalised(duel.player(seat).name()), computers_rating.map(|rating| rating.to_string()))
        }
        player => (player.name().into(), computers_rating.map(|_| rating(shared.profile_or_new().duels(game)))),
    };
    let mut spans = vec![Span::styled(name, shared.theme.player(seat.index()))];
    if let Some(rating) = rating {
        spans.push(Span::raw(format!(" {rating}")));
    }
    spans
}

fn trophy_panel() -> Panel {
    const ROWS: u16 = 6;
    Panel::new("A feat").drawing(ROWS, draw_trophy)
}

/// A move and its reply share a line.
fn moves_panel<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Panel {
    let history: Vec<_> = tab.game().history().collect();
    let mut lines = Vec::new();
    for (round, moves) in history.chunks(2).enumerate() {
        let mut line = numbered_move(2 * round, history.len(), moves[0], shared);
        if let Some(&reply) = moves.get(1) {
            line.push_span("    ");
            line.extend(move_spans(reply, shared));
        }
        lines.push((line, Line::default()));
    }
    Panel::new("Moves").list(lines, "None yet.")
}
