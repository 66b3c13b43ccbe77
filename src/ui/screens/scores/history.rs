//! A player's latest results, and the way from each to its review.

use std::cmp::Reverse;

use arcade::Seat;
use ratatui::text::Span;

use crate::scores::{Course, Ending, PastGame, Played, Profile, Recent};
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

pub struct HistoryRow<'a> {
    result: Recent,
    /// `None` for a puzzle, a title, or a game whose moves are not kept.
    game: Option<&'a PastGame>,
}

impl<'a> HistoryRow<'a> {
    fn of_game(past: &'a PastGame, profile: &Profile) -> Self {
        let played = &past.result.played;
        let is_first = played.sides[0].person().is_some_and(|person| person.id == profile.person.id);
        let seat = if is_first { Seat::One } else { Seat::Two };
        let opponent = played.sides[seat.other().index()].id();
        let result = Recent {
            at: past.at,
            player: profile.person.id.clone(),
            played: Played::Duel { game: played.game, opponent, ending: Ending::of(seat, past.result.winner) },
            is_practice: played.is_practice,
        };
        Self { result, game: Some(past).filter(|_| !played.moves.is_empty()) }
    }

    /// What opens its review.
    pub fn review(&self) -> Option<Message> {
        let past = self.game?;
        let review = SeriesMessage::Review(Box::new(past.clone()));
        Some(match Variant::of(past.result.played.game) {
            Some(variant) => Message::for_tictactoe(variant, review),
            None => Message::for_duel(review),
        })
    }
}

/// Newest first.
pub fn entries<'a>(profile: &'a Profile, shared: &Shared) -> Vec<HistoryRow<'a>> {
    let mut entries: Vec<_> = profile.past_games.iter().map(|past| HistoryRow::of_game(past, profile)).collect();
    for result in shared.scores.recent.iter().filter(|result| result.player == profile.person.id) {
        let is_duel = matches!(result.played, Played::Duel { .. });
        let is_listed = is_duel && profile.past_games.iter().any(|past| past.at == result.at);
        if !is_listed {
            entries.push(HistoryRow { result: result.clone(), game: None });
        }
    }
    entries.sort_by_key(|entry| Reverse(entry.result.at));
    entries
}

/// As many entries as `rows`, around the chosen one. `None` if other players' results have crowded out all of theirs.
pub fn panel(profile: &Profile, chosen: usize, rows: u16, width: u16, shared: &Shared) -> Option<Panel> {
    let theme = &shared.theme;
    let entries = entries(profile, shared);
    let chosen = chosen.min(entries.len().checked_sub(1)?);
    let mut panel = Panel::new(format!("Recent games, {} of {}", chosen + 1, entries.len()));
    for index in window(entries.len(), chosen, rows.into()) {
        let HistoryRow { result, game } = &entries[index];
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
            if index == chosen && game.is_some() {
                offer = "review";
            }
        }
        panel = panel.entry(line, offer, index == chosen, Input::Item(index));
    }
    Some(panel)
}
