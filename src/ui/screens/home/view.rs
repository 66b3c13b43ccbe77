use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Home, items};
use crate::ui::kit::canvas::{Canvas, centred, row_of};
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::sprites::{LOGO, Sprite};
use crate::ui::kit::stage;
use crate::ui::screens::games::GAMES;
use crate::ui::screens::page::MenuEntry;
use crate::ui::screens::summary::Summary;

/// The most items that a card has.
const ITEM_ROWS: u16 = 4;

/// An item, ready to draw.
struct Button {
    label: Line<'static>,
    note: String,
    /// Its place among the items.
    index: usize,
}

/// The items of these entries, each after the key that opens it.
fn buttons(home: &Home, entries: &[MenuEntry], shared: &Shared) -> Vec<Button> {
    let mut buttons = Vec::new();
    for (index, item) in items(shared).into_iter().enumerate() {
        let page = item.link.page();
        let Some(entry) = page.entry().filter(|entry| entries.contains(entry)) else { continue };
        let key = match item.key {
            Some(key) => key.to_string(),
            None if entry.page(shared) == page => entry.digit().to_string(),
            None => " ".into(),
        };
        let label = if index == home.chosen {
            Line::styled(format!("[{key} {}]", item.name), shared.theme.accent.reversed())
        } else {
            vec![Span::styled(format!(" {key} "), shared.theme.accent), format!("{} ", item.name).into()].into()
        };
        buttons.push(Button { label, note: item.note, index });
    }
    buttons
}

pub fn draw(home: &Home, canvas: &mut Canvas<'_>, area: Rect) {
    if stage::has_side(canvas.buffer.area.as_size()) {
        draw_cards(home, canvas, area);
    } else {
        draw_list(home, canvas, area);
    }
}

fn draw_cards(home: &Home, canvas: &mut Canvas<'_>, area: Rect) {
    // The knight's board needs 8 lines for each step of size, and the logo 4. The logo may be a step behind.
    let scale = ((area.height - 5) / 12).min((area.width / 3 - 4) / 16).max(1);
    let card_rows = 8 * scale + ITEM_ROWS + 2;
    let below_logo = u16::from(area.height >= 21);
    let free_rows = area.height.saturating_sub(card_rows + below_logo + 2);
    let logo_rows = (4 * scale.min(free_rows / 4)).max(Sprite::WORD_ROWS);
    // There are four gaps: above the cards, below them, and over and under their pictures.
    let gap = (scale - 1).min(free_rows.saturating_sub(logo_rows) / 4);
    let width = (16 * scale + 10).min((area.width - 4 * gap) / 3);
    // Ratatui's layout solver would take a tenth of the time to the first frame.
    let whole = centred(area, area.width, logo_rows + below_logo + card_rows + 4 * gap + 2);
    let logo = Rect { height: logo_rows, ..whole };
    let cards = Rect { y: logo.bottom() + below_logo + gap, height: card_rows + 2 * gap, ..whole };
    let below = Rect { y: cards.bottom() + gap, height: 2, ..whole };
    draw_logo(canvas, logo);

    let cards = centred(cards, 3 * width + 4 * gap, cards.height);
    let bays = [0, 1, 2].map(|place| Rect { x: cards.x + place * (width + 2 * gap), width, ..cards });
    for (game, bay) in GAMES.into_iter().zip(bays) {
        draw_card(home, game, canvas, bay);
    }
    let under = |bay: Rect| Rect { y: below.y, height: below.height, ..bay };
    draw_offers(home, canvas, under(bays[0].union(bays[1])).inner(Margin::new(2, 0)));
    let menu = draw_in_a_row(home, &[MenuEntry::Scores, MenuEntry::Settings], canvas, under(bays[2]));
    let player = Span::styled(canvas.shared.player().name.as_str(), canvas.theme().player(0));
    let below_menu = Rect { x: menu.x, width: bays[2].right() - menu.x, ..row_of(under(bays[2]), 1) };
    let written = canvas.left(below_menu, vec![Span::styled(" p ", canvas.theme().accent), player]);
    canvas.hot(written, 'p'.into());
}

fn draw_card(home: &Home, game: &dyn Summary, canvas: &mut Canvas<'_>, bay: Rect) {
    let entry = game.entry();
    let card = Panel::new(format!("{} {}", entry.digit(), entry.title()));
    let card = if entry == home.entry(canvas.shared) { card.focused() } else { card };
    card.draw(canvas, bay);

    let buttons = buttons(home, &[entry], canvas.shared);
    let inside = bay.inner(Margin::new(1, 1));
    let picture = Rect { height: inside.height - buttons.len() as u16, ..inside };
    let list = Rect { y: picture.bottom(), height: buttons.len() as u16, ..inside };
    game.draw_picture(canvas, picture, home.ticks);
    // After the picture, whose squares would take the click.
    canvas.hot(bay, Input::Digit(entry.digit()));
    for (row, button) in centred(list, 32, list.height).rows().zip(buttons) {
        let label = canvas.left(row, button.label);
        let rest = Rect { x: label.right(), width: row.right() - label.right() - 1, ..row };
        canvas.right(rest, Span::styled(button.note, canvas.theme().dim));
        canvas.hot(row, Input::Item(button.index));
    }
}

/// Returns the place of the first.
fn draw_in_a_row(home: &Home, entries: &[MenuEntry], canvas: &mut Canvas<'_>, area: Rect) -> Rect {
    let buttons = buttons(home, entries, canvas.shared);
    let widths = buttons.iter().map(|button| button.label.width() as u16);
    let places = Layout::horizontal(widths).flex(Flex::Center).split(row_of(area, 0));
    for (button, &place) in buttons.into_iter().zip(places.iter()) {
        canvas.clear(place);
        canvas.left(place, button.label);
        canvas.hot(place, Input::Item(button.index));
    }
    places[0]
}

/// The next goal, and under it the game to continue.
fn draw_offers(home: &Home, canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    let mut lines = vec![('n', "Next: ", home.goal(canvas.shared).text.fg(theme.good))];
    if let [first, others @ ..] = &home.unfinished(canvas.shared)[..] {
        let more = if others.is_empty() { String::new() } else { format!(" +{} more", others.len()) };
        lines.push(('c', "Continue: ", Span::raw(format!("{}{more}", first.text))));
    }
    for (row, (key, label, text)) in area.rows().zip(lines) {
        let mut line = Line::from(vec![Span::styled(format!("{key} "), theme.accent), label.bold(), text]);
        if line.width() > row.width.into() {
            line.spans.remove(1);
        }
        let written = canvas.left(row, line);
        canvas.hot(written, key.into());
    }
}

fn draw_list(home: &Home, canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    let logo_rows = if area.height > 12 { 4 } else { Sprite::WORD_ROWS };
    let gap = u16::from(area.height >= 18);
    let rows = Layout::vertical([logo_rows, 2, 2, 2, 1, 2]).flex(Flex::Center).spacing(gap);
    let [logo, games @ .., others, offers]: [Rect; 6] = rows.areas(area);
    draw_logo(canvas, logo);
    for (place, (game, bay)) in GAMES.into_iter().zip(games).enumerate() {
        let (entry, bay) = (game.entry(), centred(bay, 50, bay.height));
        let colour = Style::new().fg(theme.glow(place as f64 / 2.0));
        draw_rule(canvas, bay, colour);
        canvas.centre(bay, Span::styled(format!(" {} {} ", entry.digit(), entry.title()), colour.bold()));
        canvas.hot(row_of(bay, 0), Input::Digit(entry.digit()));
        draw_in_a_row(home, &[entry], canvas, row_of(bay, 1));
    }
    draw_rule(canvas, centred(others, 50, 1), theme.frame);
    draw_in_a_row(home, &[MenuEntry::Scores, MenuEntry::Settings], canvas, others);
    draw_offers(home, canvas, centred(offers, 50, offers.height).inner(Margin::new(1, 0)));
}

fn draw_rule(canvas: &mut Canvas<'_>, area: Rect, style: Style) {
    canvas.left(area, Span::styled("─".repeat(area.width.into()), style));
}

fn draw_logo(canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    let logo = Sprite::fitting(LOGO, area.width, 2 * area.height).unwrap_or_else(|| Sprite::word("ARCADE"));
    logo.draw(canvas, area, |along| theme.glow(along));
}
