use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Group, Home};
use crate::ui::kit::canvas::{Canvas, centred, row_of};
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::sprites::{LOGO, Sprite};
use crate::ui::kit::stage;
use crate::ui::kit::theme::Theme;
use crate::ui::screens::games::GAMES;
use crate::ui::screens::summary::Summary;

/// The most items that a card has.
const ITEM_ROWS: u16 = 4;

/// The widest that a card's items are, and the whole in a window too small for cards.
const ITEM_WIDTH: u16 = 32;
const LIST_WIDTH: u16 = 76;

/// An item, ready to draw.
struct Button {
    group: Group,
    key: Option<char>,
    name: &'static str,
    note: String,
    is_chosen: bool,
    input: Input,
}

/// How much a button says.
#[derive(Clone, Copy)]
enum Detail {
    KeyAndNote,
    /// Here and in `Name`, its key is only marked in its name.
    Note,
    Key,
    Name,
}

impl Button {
    /// With brackets if it is chosen, and otherwise a space on each side.
    fn label(&self, detail: Detail, theme: &Theme) -> Line<'static> {
        let (accent, dim) = if self.is_chosen { (Style::new(), Style::new()) } else { (theme.accent, theme.dim) };
        let mut label = Line::raw(if self.is_chosen { "[" } else { " " });
        if let Some(key) = self.key.filter(|_| matches!(detail, Detail::KeyAndNote | Detail::Key)) {
            label.push_span(Span::styled(format!("{key} "), accent));
        }
        match self.key.and_then(|key| self.name.to_lowercase().find(key)) {
            Some(place) => {
                label.push_span(&self.name[..place]);
                label.push_span(Span::styled(&self.name[place..=place], accent.underlined()));
                label.push_span(&self.name[place + 1..]);
            }
            None => label.push_span(self.name),
        }
        if matches!(detail, Detail::KeyAndNote | Detail::Note) && !self.note.is_empty() {
            label.push_span(Span::styled(format!(" {}", self.note), dim.not_bold()));
        }
        label.push_span(if self.is_chosen { "]" } else { " " });
        if self.is_chosen { label.style(theme.accent.reversed()) } else { label }
    }
}

fn buttons(home: &Home, shared: &Shared) -> Vec<Button> {
    let items = home.items(shared);
    let chosen = home.place(&items);
    let mut buttons = Vec::new();
    for (place, (group, item)) in items.into_iter().enumerate() {
        let page = item.link.page();
        let digit = page.entry().filter(|entry| entry.page(shared) == page).map(|entry| b'0' + entry.digit());
        let key = item.key.or(digit.map(char::from));
        let (name, note) = (item.name, item.note);
        buttons.push(Button { group, key, name, note, is_chosen: place == chosen, input: Input::Item(place) });
    }
    buttons
}

fn of_group(buttons: &[Button], group: Group) -> Vec<&Button> {
    buttons.iter().filter(|button| button.group == group).collect()
}

pub fn draw(home: &Home, canvas: &mut Canvas<'_>, area: Rect) {
    let buttons = buttons(home, canvas.shared);
    if stage::has_side(canvas.buffer.area.as_size()) {
        draw_cards(&buttons, home.ticks, canvas, area);
    } else {
        draw_list(&buttons, canvas, area);
    }
}

fn draw_cards(buttons: &[Button], ticks: usize, canvas: &mut Canvas<'_>, area: Rect) {
    // The knight's board needs 8 lines for each step of size, and the logo 4. The logo may be a step behind.
    let scale = ((area.height - 6) / 12).min((area.width / 3 - 4) / 16).max(1);
    let card_rows = 8 * scale + ITEM_ROWS + Panel::EDGE_ROWS;
    let mut free_rows = area.height - card_rows - 1;
    let today_rows = if free_rows >= 8 { 3 } else { 1 };
    free_rows -= today_rows;
    let logo_rows = (4 * scale.min((free_rows - 1) / 4)).max(Sprite::WORD_ROWS);
    free_rows -= logo_rows;
    let below_logo = free_rows.min(1);
    let below_today = (free_rows - below_logo).min(1);
    let padding = (free_rows - below_logo - below_today).min(scale);
    let gap = 2 * (scale - 1).min((area.width / 3).saturating_sub(16 * scale + 8) / 2);
    let width = (16 * scale + 10).min((area.width - 2 * gap) / 3);

    // Ratatui's layout solver would take a tenth of the time to the first frame.
    let height = logo_rows + below_logo + today_rows + below_today + card_rows + padding + 1;
    let whole = centred(area, 3 * width + 2 * gap, height);
    let logo = Rect { height: logo_rows, ..whole };
    let today = Rect { y: logo.bottom() + below_logo, height: today_rows, ..whole };
    let cards = Rect { y: today.bottom() + below_today, height: card_rows + padding, ..whole };
    draw_logo(canvas, logo);
    draw_today(&of_group(buttons, Group::Today), gap.max(1), canvas, today);
    for (place, game) in (0..).zip(GAMES) {
        let bay = Rect { x: cards.x + place * (width + gap), width, ..cards };
        draw_card(game, &of_group(buttons, Group::Card(game.entry())), ticks, canvas, bay);
    }
    draw_others(buttons, canvas, row_of(whole, height - 1));
}

fn draw_card(game: &dyn Summary, buttons: &[&Button], ticks: usize, canvas: &mut Canvas<'_>, bay: Rect) {
    let (entry, theme) = (game.entry(), canvas.theme());
    let card = Panel::new(format!("{} {}", entry.digit(), entry.title()));
    let card = if buttons.iter().any(|button| button.is_chosen) { card.focused() } else { card };
    card.draw(canvas, bay);

    let inside = bay.inner(Margin::new(1, 1));
    let picture = Rect { height: inside.height - buttons.len() as u16, ..inside };
    let list = Rect { y: picture.bottom(), height: buttons.len() as u16, ..inside };
    game.draw_picture(canvas, picture, ticks);
    // After the picture, whose squares would take the click.
    canvas.hot(bay, Input::Digit(entry.digit()));
    for (row, button) in centred(list, ITEM_WIDTH, list.height).rows().zip(buttons) {
        let label = canvas.left(row, button.label(Detail::Key, theme));
        let rest = Rect { x: label.right(), width: row.right() - label.right() - 1, ..row };
        let note = Span::styled(&button.note, theme.dim);
        if note.width() <= rest.width.into() {
            canvas.right(rest, note);
        }
        canvas.hot(row, button.input);
    }
}

/// The labels in the first of `details` that fits `width`, or else the last, and their width together.
fn fitted(buttons: &[&Button], details: &[Detail], width: u16, theme: &Theme) -> (Vec<Line<'static>>, u16) {
    let (mut labels, mut used) = (Vec::new(), 0);
    for &detail in details {
        labels = buttons.iter().map(|button| button.label(detail, theme)).collect();
        used = labels.iter().map(|label| label.width() as u16).sum();
        if used <= width {
            break;
        }
    }
    (labels, used)
}

/// Tiles that together span `area`, all of one width if their labels allow it.
fn draw_today(buttons: &[&Button], gap: u16, canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    let details = [Detail::KeyAndNote, Detail::Note, Detail::Key, Detail::Name];
    let (labels, used) = fitted(buttons, &details, area.width, theme);
    let count = buttons.len() as u16;
    let gap = gap.min((area.width - used) / (count - 1));
    let mut widths: Vec<u16> = labels.iter().map(|label| label.width() as u16).collect();
    for _ in 0..area.width - used - gap * (count - 1) {
        *widths.iter_mut().min().expect("there is always something to do") += 1;
    }
    let mut x = area.x;
    for ((button, label), width) in buttons.iter().zip(labels).zip(widths) {
        let tile = Rect { x, width, ..area };
        if theme.has_shades {
            let paper = Style::new().fg(theme.ink).bg(theme.squares[0]);
            canvas.restyle(tile, if button.is_chosen { theme.accent.reversed() } else { paper });
        }
        canvas.centre(centred(tile, tile.width, 1), label.bold());
        canvas.hot(tile, button.input);
        x = tile.right() + gap;
    }
}

/// Returns where they end. If they are too many, a line or a bracket is all that parts each from the next.
fn draw_in_a_row(buttons: &[&Button], canvas: &mut Canvas<'_>, row: Rect) -> u16 {
    let (labels, used) = fitted(buttons, &[Detail::Key, Detail::Name], row.width, canvas.theme());
    let overlap = u16::from(used > row.width);
    let start = centred(row, used - overlap * (buttons.len() as u16 - 1), 1).x;
    let mut x = start;
    let mut placed = Vec::new();
    for (button, label) in buttons.iter().zip(labels) {
        let place = Rect { x, width: label.width() as u16, ..row };
        x = place.right() - overlap;
        placed.push((button, label, place));
    }
    placed.sort_by_key(|(button, ..)| button.is_chosen);
    for (button, label, place) in placed {
        canvas.clear(place);
        canvas.left(place, label);
        if overlap > 0 && place.x > start && !button.is_chosen {
            canvas.put(place.x, place.y, Span::styled("│", canvas.theme().dim));
        }
        canvas.hot(place, button.input);
    }
    x
}

/// Scores, Settings and the player.
fn draw_others(buttons: &[Button], canvas: &mut Canvas<'_>, row: Rect) {
    let (theme, name) = (canvas.theme(), canvas.shared.player().name.as_str());
    let player = Line::from(vec![Span::styled(" p ", theme.accent), Span::styled(name, theme.player(0)), " ".into()]);
    let others = Rect { width: row.width - (player.width() as u16).min(row.width / 3), ..row };
    let x = draw_in_a_row(&of_group(buttons, Group::Others), canvas, others);
    let written = canvas.left(Rect { x, width: row.right() - x, ..row }, player);
    canvas.hot(written, 'p'.into());
}

fn draw_list(buttons: &[Button], canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    let logo_rows = if area.height > 12 { 4 } else { Sprite::WORD_ROWS };
    let gap = u16::from(area.height >= 17);
    let rows = Layout::vertical([logo_rows, 2 - gap, 2, 2, 2, 1]).flex(Flex::Center).spacing(gap);
    let [logo, today, games @ .., others]: [Rect; 6] = rows.areas(centred(area, LIST_WIDTH, area.height));
    draw_logo(canvas, logo);
    draw_today(&of_group(buttons, Group::Today), 1, canvas, row_of(today, 0));
    for (place, (game, bay)) in GAMES.into_iter().zip(games).enumerate() {
        let entry = game.entry();
        let colour = Style::new().fg(theme.glow(place as f64 / 2.0));
        draw_rule(canvas, bay, colour);
        canvas.centre(bay, Span::styled(format!(" {} {} ", entry.digit(), entry.title()), colour.bold()));
        canvas.hot(row_of(bay, 0), Input::Digit(entry.digit()));
        draw_in_a_row(&of_group(buttons, Group::Card(entry)), canvas, row_of(bay, 1));
    }
    draw_rule(canvas, others, theme.frame);
    draw_others(buttons, canvas, others);
}

fn draw_rule(canvas: &mut Canvas<'_>, area: Rect, style: Style) {
    canvas.left(area, Span::styled("─".repeat(area.width.into()), style));
}

fn draw_logo(canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    let logo = Sprite::fitting(LOGO, area.width, 2 * area.height).unwrap_or_else(|| Sprite::word("ARCADE"));
    logo.draw(canvas, area, |along| theme.glow(along));
}
