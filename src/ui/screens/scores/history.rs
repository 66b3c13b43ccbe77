//! All of one player's results, the list of them, and the way from each to its review.

use std::collections::BTreeMap;

use jiff::civil::Date;
use ratatui::layout::Size;
use ratatui::text::Span;

use crate::scores::{Course, Game, PastGame, Played, PlayerId, Profile, Recent};
use crate::settings::Variant;
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::{Panel, window};
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::Tone;
use crate::ui::screens::Message;
use crate::ui::screens::page::MenuEntry;
use crate::ui::screens::records::tone_of;
use crate::ui::screens::series::SeriesMessage;
use crate::words::grouped;
use crate::words::scores::{against, kind_title, result_against};

/// A narrower list leaves out the dates, and the game's name before a puzzle's.
const WIDE_ENOUGH_FOR_DATES: u16 = 56;

/// How many results each date has.
pub type Days = BTreeMap<Date, u32>;

/// It is made once and not for each frame, since years of play are thousands of results.
pub struct History {
    player: PlayerId,
    /// Places in the scores' `recent`, newest first.
    places: Vec<usize>,
    pub days: Days,
    pub has_practice: bool,
}

impl History {
    /// Those of one game, or with `None` of all.
    pub fn new(profile: &Profile, game: Option<MenuEntry>, shared: &Shared) -> Self {
        let is_wanted = |entry: MenuEntry| game.is_none_or(|game| game == entry);
        let player = profile.person.id.clone();
        let recent = &shared.scores.recent;
        let mut places = Vec::new();
        for (place, result) in recent.iter().enumerate() {
            if result.involves(&player) && is_wanted(entry_of(result.played.game())) {
                places.push(place);
            }
        }
        places.sort_by_key(|&place: &usize| recent[place].at);
        places.reverse();

        let mut days = Days::new();
        for &place in &places {
            *days.entry(shared.date_of(recent[place].at)).or_default() += 1;
        }
        // Older versions forgot their results, but not on which days the daily was solved.
        for (&date, day) in &profile.knight.puzzles.days {
            if day.opened_on_time.is_some() && is_wanted(MenuEntry::Knight) {
                days.entry(date).or_insert(1);
            }
        }
        let has_practice = places.iter().any(|&place| recent[place].is_practice);
        Self { player, places, days, has_practice }
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// Number 0 is the newest.
    pub fn result(&self, number: usize, shared: &Shared) -> Option<Recent> {
        shared.scores.recent.get(*self.places.get(number)?)?.as_seen_by(&self.player)
    }

    /// As many results as fit `size`, around the chosen one.
    pub fn panel(&self, chosen: usize, size: Size, shared: &Shared) -> Panel {
        if self.places.is_empty() {
            return Panel::new("Games").text("Your next game will be here to review.", shared.theme.dim);
        }
        let mut panel = Panel::new(format!("Games, {} of {}", grouped(chosen as u64 + 1), grouped(self.len() as u64)));
        for number in window(self.len(), chosen, usize::from(size.height - Panel::EDGE_ROWS)) {
            let Some(result) = self.result(number, shared) else { continue };
            panel = panel.entry(line(&result, size.width, shared), "", number == chosen, Input::Item(number));
        }
        panel
    }
}

fn entry_of(game: Game) -> MenuEntry {
    match game {
        Game::Classic | Game::ThreeMarks | Game::Ultimate => MenuEntry::TicTacToe,
        Game::Knight => MenuEntry::Knight,
        Game::NotMyNumber => MenuEntry::NotMyNumber,
    }
}

fn line(result: &Recent, width: u16, shared: &Shared) -> Vec<Span<'static>> {
    let theme = &shared.theme;
    let is_wide = width >= WIDE_ENOUGH_FOR_DATES;
    let tone = match result.played {
        _ if result.is_practice => Tone::Dim,
        Played::Duel { ending, .. } => tone_of(ending),
        _ => Tone::Good,
    };
    let outcome = match result.played {
        // The screen has a times sign, where plain text has an x.
        Played::Tour(Course::Free(board)) => result_against(result, board),
        _ => result_against(result, against(&result.played, &shared.scores)),
    };
    let mut line = Vec::new();
    if is_wide {
        line.push(Span::styled(format!("{}  ", shared.date_of(result.at)), theme.dim));
    }
    if is_wide || !matches!(result.played, Played::Puzzle(_)) {
        line.push(Span::raw(format!("{:<14}", kind_title(result.played.game()))));
    }
    let star = if result.is_practice { "*" } else { "" };
    line.push(Span::styled(outcome + star, theme.tone(tone).not_bold()));
    line
}

/// What opens its review. `None` for a puzzle, a title, or a game whose moves are not kept.
pub fn review(entry: Recent) -> Option<Message> {
    let result = entry.duel.filter(|result| !result.played.moves.is_empty())?;
    let game = result.played.game;
    let review = SeriesMessage::Review(Box::new(PastGame { at: entry.at, result }));
    Some(match Variant::of(game) {
        Some(variant) => Message::for_tictactoe(variant, review),
        None => Message::for_duel(review),
    })
}
