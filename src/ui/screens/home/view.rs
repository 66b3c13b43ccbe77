use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::{ENTRIES, Home, daily};
use crate::ui::kit::canvas::{Canvas, centred, row_of};
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::sprites::{LOGO, Sprite};
use crate::ui::kit::stage;
use crate::ui::screens::games::GAMES;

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
    let card_rows = (8 * scale + 6).min(area.height - 6);
    let below_logo = u16::from(area.height >= 21);
    let free_rows = area.height - card_rows - below_logo - 2;
    let logo_rows = 4 * scale.min(free_rows / 4);
    // There are four gaps: above the cards, below them, and at both ends within them.
    let gap = (scale - 1).min((free_rows - logo_rows) / 4);
    let width = (16 * scale + 10).min((area.width - 4 * gap) / 3);
    let heights = [logo_rows, below_logo + gap, card_rows + 2 * gap, gap, 2];
    let [logo, _, cards, _, below] = Layout::vertical(heights).flex(Flex::Center).areas(area);
    draw_logo(canvas, logo, Sprite::fitting(LOGO, logo.width, 2 * logo.height));

    let bays: [Rect; 3] = Layout::horizontal([width; 3]).flex(Flex::Center).spacing(2 * gap).areas(cards);
    for (index, bay) in bays.into_iter().enumerate() {
        draw_card(home, index, canvas, bay, gap);
    }
    let under = |bay: Rect| Rect { y: below.y, height: below.height, ..bay };
    draw_next(home, canvas, under(bays[0].union(bays[1])).inner(Margin::new(2, 0)));
    draw_buttons(home, canvas, under(bays[2]));
}

fn draw_card(home: &Home, index: usize, canvas: &mut Canvas<'_>, bay: Rect, gap: u16) {
    let game = GAMES[index];
    let theme = canvas.theme();
    let profile = canvas.shared.profile_or_new();
    Panel::new(label(home, index)).chosen(index == home.chosen).draw(canvas, bay);
    let rows = [Constraint::Length(gap), Constraint::Fill(1), Constraint::Length(1), Constraint::Length(2)];
    let [_, picture, record, goal] = Layout::vertical(rows).areas(bay.inner(Margin::new(1, 1)));
    game.draw_picture(canvas, picture, home.ticks);
    canvas.centre(record, game.record(&profile).bold());
    canvas.paragraph(goal, &format!("Next: {}", game.goal(&profile)), Style::new().fg(theme.good));
    canvas.hot(bay, Input::Digit(ENTRIES[index].digit()));
}

fn label(home: &Home, index: usize) -> String {
    let label = format!("{} {}", ENTRIES[index].digit(), ENTRIES[index].title());
    if index == home.chosen { format!("[{label}]") } else { label }
}

/// Today's puzzle, and under it the game to continue.
fn draw_next(home: &Home, canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    let is_wide = area.width >= 46;
    let mut lines = Vec::new();
    if let Some(offer) = daily(canvas.shared) {
        lines.push(('d', if is_wide { "Today's puzzle" } else { "Today" }, offer.text, String::new()));
    }
    if let [first, others @ ..] = &home.unfinished(canvas.shared)[..] {
        let more = if others.is_empty() { String::new() } else { format!(" +{}", others.len()) };
        lines.push(('c', "Continue", first.text.clone(), more));
    }
    let label_width = lines.iter().map(|(_, label, ..)| label.len()).max().unwrap_or(0);
    for (row, (key, label, text, more)) in area.rows().zip(lines) {
        let key_name = Span::styled(format!("{key} "), theme.accent);
        let label = format!("{label:<label_width$}  ").bold();
        let written = canvas.left(row, vec![key_name, label, text.into(), Span::styled(more, theme.dim)]);
        canvas.hot(written, key.into());
    }
}

/// Scores and Settings, and under them the player.
fn draw_buttons(home: &Home, canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    let places: [Rect; 2] = Layout::horizontal([12, 14]).flex(Flex::Center).areas(row_of(area, 0));
    for (index, place) in (GAMES.len()..).zip(places) {
        let style = if index == home.chosen { theme.accent.reversed() } else { Style::new().bold() };
        canvas.centre(place, Span::styled(format!(" {} ", label(home, index)), style));
        canvas.hot(place, Input::Digit(ENTRIES[index].digit()));
    }
    let player = Span::styled(canvas.shared.player().name.as_str(), theme.player(0));
    let written = canvas.centre(row_of(area, 1), vec![Span::styled("p ", theme.accent), player]);
    canvas.hot(written, 'p'.into());
}

fn draw_list(home: &Home, canvas: &mut Canvas<'_>, area: Rect) {
    let logo_rows = if area.height > 12 { 4 } else { Sprite::WORD_ROWS };
    let [logo, list, next] = Layout::vertical([logo_rows, 7, 2]).flex(Flex::Center).areas(area);
    draw_logo(canvas, logo, Sprite::fitting(LOGO, logo.width, 2 * logo_rows).or_else(|| Some(Sprite::word("ARCADE"))));
    let profile = canvas.shared.profile_or_new();
    let mut panel = Panel::new("");
    for (index, entry) in ENTRIES.iter().enumerate() {
        let title = format!("{} {}", entry.digit(), entry.title()).bold();
        let mut record = GAMES.get(index).map(|game| game.record(&profile)).unwrap_or_default();
        // The list has room for only the first of two figures.
        if let Some(end) = record.find(" · ") {
            record.truncate(end);
        }
        panel = panel.entry(
            title,
            Span::styled(record, canvas.theme().dim),
            index == home.chosen,
            Input::Digit(entry.digit()),
        );
    }
    panel.draw(canvas, centred(list, 50, list.height));
    draw_next(home, canvas, centred(next, 50, next.height).inner(Margin::new(1, 0)));
}

fn draw_logo(canvas: &mut Canvas<'_>, area: Rect, logo: Option<Sprite>) {
    let theme = canvas.theme();
    if let Some(logo) = logo {
        logo.draw(canvas, area, |along| theme.glow(along));
    }
}
