//! A player's latest results, and the way from each to its review.

use std::cmp::Reverse;

use ratatui::text::Span;

use crate::scores::{Course, PastGame, Played, Profile, Recent};
use crate::settings::{Variant, board_text};
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::{Panel, window};
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::Tone;
use crate::ui::screens::Message;
use crate::ui::screens::records::tone_of;
use crate::ui::screens::series::SeriesMessage;
use crate::words::date;
use crate::words::scores::{kind_title, recent_result};

/// A narrower list leaves out the dates.
const WIDE_ENOUGH_FOR_DATES: u16 = 76;

/// A narrower one leaves out the game's name before a puzzle's.
const WIDE_ENOUGH_FOR_PUZZLES: u16 = 50;

/// What opens its review. `None` for a puzzle, a title, or a game whose moves are not kept.
pub fn review(entry: &Recent) -> Option<Message> {
    let result = entry.duel.clone().filter(|result| !result.played.moves.is_empty())?;
    let game = result.played.game;
    let review = SeriesMessage::Review(Box::new(PastGame { at: entry.at, result }));
    Some(match Variant::of(game) {
        Some(variant) => Message::for_tictactoe(variant, review),
        None => Message::for_duel(review),
    })
}

/// Newest first.
pub fn entries(profile: &Profile, shared: &Shared) -> Vec<Recent> {
    let results = shared.scores.recent.iter().rev();
    let mut entries: Vec<_> = results.filter_map(|result| result.as_seen_by(&profile.person.id)).collect();
    entries.sort_by_key(|entry| Reverse(entry.at));
    entries
}

/// As many entries as `rows`, around the chosen one. `None` if there are none.
pub fn panel(profile: &Profile, chosen: usize, rows: u16, width: u16, shared: &Shared) -> Option<Panel> {
    let theme = &shared.theme;
    let entries = entries(profile, shared);
    let chosen = chosen.min(entries.len().checked_sub(1)?);
    let mut panel = Panel::new(format!("Recent games, {} of {}", chosen + 1, entries.len()));
    for index in window(entries.len(), chosen, rows.into()) {
        let result = &entries[index];
        let tone = match result.played {
            _ if result.is_practice => Tone::Dim,
            Played::Duel { ending, .. } => tone_of(ending),
            _ => Tone::Good,
        };
        let outcome = match result.played {
            // Plain text keeps to ASCII, and has an x.
            Played::Tour(Course::Free(board)) => {
                recent_result(result, &shared.scores).replace(&board_text(board), &board.to_string())
            }
            _ => recent_result(result, &shared.scores),
        };
        let mut line = vec![
            Span::raw(format!("{:<14}", kind_title(result.played.game()))),
            Span::styled(outcome, theme.tone(tone).not_bold()),
        ];
        if matches!(result.played, Played::Puzzle(_)) && width < WIDE_ENOUGH_FOR_PUZZLES {
            line.remove(0);
        }
        let mut offer = "";
        if let Some(zone) = shared.zone.as_ref().filter(|_| width >= WIDE_ENOUGH_FOR_DATES) {
            line.insert(0, Span::styled(format!("{}  ", date(result.at, zone)), theme.dim));
            if index == chosen && review(result).is_some() {
                offer = "review";
            }
        }
        panel = panel.entry(line, offer, index == chosen, Input::Item(index));
    }
    Some(panel)
}
