//! Tic-tac-toe on home and in Scores.

use arcade::tictactoe::{Board, Square};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::noughts::{self, Noughts};
use super::tactics;
use crate::scores::{Game, Profile, SideId};
use crate::settings::{Choice, Level, Opponent, Variant};
use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::Message;
use crate::ui::screens::curve;
use crate::ui::screens::page::{MenuEntry, Page};
use crate::ui::screens::records::{self, figure};
use crate::ui::screens::series::SeriesMessage;
use crate::ui::screens::summary::{Item, Link, Offer, Summary};
use crate::words::grouped;
use crate::words::scores::{kind_title, rating};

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

const CURVE_LINES: u16 = 7;

pub struct Card;

impl Summary for Card {
    fn entry(&self) -> MenuEntry {
        MenuEntry::TicTacToe
    }

    fn draw_picture(&self, canvas: &mut Canvas<'_>, area: Rect, _: usize) {
        let mut board = Board::new();
        for square in [5, 2, 1, 9, 7, 4].into_iter().filter_map(Square::new) {
            board = board.play(square).unwrap_or(board);
        }
        let size = noughts::size(area.as_size());
        if size.height > area.height {
            return noughts::draw_small(board, canvas, area);
        }
        let number = noughts::numbering(canvas.shared.settings());
        let style = noughts::number_style(canvas.theme());
        let picture = Noughts { board, last: None, cursor: None, stroke: 0.0 };
        picture.draw(canvas, centred(area, size.width, size.height), |square| {
            vec![Span::styled(number(square).to_string(), style)]
        });
    }

    fn items(&self, profile: &Profile, shared: &Shared) -> Vec<Item> {
        let item = |variant: Variant, key, pitch: &str| {
            let game = variant.game();
            let note = records::wins_note(game, profile);
            Item::new(kind_title(game), key, pitch, Link::To(Page::TicTacToe(variant))).noting(note)
        };
        vec![
            item(Variant::Classic, None, "Three in a row, against a computer that shows its working."),
            item(Variant::ThreeMarks, Some('m'), "You keep only three marks: your fourth takes away your oldest."),
            item(Variant::Ultimate, Some('u'), "Nine boards in one. Your square chooses your opponent's board."),
            tactics::item(profile, shared),
        ]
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
        if !profile.duels(Game::Ultimate).ratings.is_empty() {
            panels.push(curve::panel(profile.duels(Game::Ultimate), CURVE_LINES));
        }
        panels.extend(tactics::score_panel(profile, shared));
        if profile.duels(Game::Classic).total().games() > 0 {
            panels.push(by_mark(shared));
        }
        panels
    }
}

/// A game against the weakest level that the player has yet to beat.
pub fn next_goal(profile: &Profile) -> Item {
    let [.., hardest] = GOALS;
    let unbeaten = GOALS.into_iter().find(|&(level, variant)| !has_beaten(level, variant.game(), profile));
    let (level, variant) = unbeaten.unwrap_or(hardest);
    let kind = kind_title(variant.game());
    let pitch = format!("Your next goal: beat {level} at {kind} tic-tac-toe.");
    Item::new("New game", Some('n'), pitch, challenge(level.into(), variant)).noting(kind.into())
}

pub fn rated_game(profile: &Profile) -> Item {
    let duels = profile.duels(Game::Ultimate);
    let pitch = "Ultimate against rival, a computer that plays at your own rating.";
    let item = Item::new("Rated game", Some('r'), pitch, challenge(Opponent::Rival, Variant::Ultimate));
    if duels.ratings.is_empty() { item } else { item.noting(rating(duels)) }
}

fn challenge(opponent: Opponent, variant: Variant) -> Link {
    Link::With(Message::for_tictactoe(variant, SeriesMessage::Challenge(opponent)))
}

/// Whether the player has beaten `level`, or a stronger one, or is rated above it.
fn has_beaten(level: Level, game: Game, profile: &Profile) -> bool {
    let duels = profile.duels(game);
    if duels.doubt.is_settled() && duels.rating() > level.rating() {
        return true;
    }
    let mut stronger = Level::all().filter(|&other| other >= level);
    stronger.any(|other| duels.against(&SideId::Computer(other)).record.wins > 0)
}

fn by_mark(shared: &Shared) -> Panel {
    let tally = shared.scores.marks;
    let mut panel = Panel::new("Everybody's Classic games");
    for (label, count) in [("X wins", tally.x_wins), ("O wins", tally.o_wins), ("Cat games", tally.cat_games)] {
        panel = figure(panel, &shared.theme, label, grouped(count));
    }
    panel
}
