//! What there is to do today, most pressing first.

use crate::scores::Profile;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::games::GAMES;
use crate::ui::screens::page::Page;
use crate::ui::screens::summary::{Item, Offer};
use crate::ui::screens::tictactoe::tactics;
use crate::ui::screens::{knight, tictactoe};

pub const CONTINUE: &str = "Continue";

/// Of all that is unfinished, what is on the `latest` page is offered, or else another of the same game.
pub fn items(latest: Page, profile: &Profile, shared: &Shared) -> Vec<Item> {
    let mut unfinished: Vec<Offer> = GAMES.iter().flat_map(|game| game.unfinished(profile, shared)).collect();
    unfinished.sort_by_key(|offer| (offer.link.page().entry() != latest.entry(), offer.link.page() != latest));

    let mut items = vec![to_continue(unfinished).unwrap_or_else(|| tictactoe::next_goal(profile))];
    items.push(knight::daily(shared));
    if !tactics::due(profile, shared).is_empty() {
        items.push(tactics::item(profile, shared));
    }
    items.push(tictactoe::rated_game(profile));
    items
}

fn to_continue(unfinished: Vec<Offer>) -> Option<Item> {
    let others = unfinished.len().checked_sub(1)?;
    let Offer { text, note, link } = unfinished.into_iter().next()?;
    let pitch = if others == 0 { format!("{text}.") } else { format!("{text}, and {others} more unfinished.") };
    Some(Item::new(CONTINUE, Some('c'), pitch, link).noting(note))
}
