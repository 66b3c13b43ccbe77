use arcade::Seat;
use arcade::not_my_number::Match;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Room, Tournament, seating};
use crate::play::tournament::{Cup, Entrant};
use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::keys::Action;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::screen::Note;
use crate::ui::kit::sprites::{Sprite, TROPHY};
use crate::ui::kit::stage::{self, Stage};
use crate::ui::kit::theme::{Theme, Tone};
use crate::words::{counted, not_my_number as words};

const WIDEST_TABLE: u16 = 64;

pub fn draw(screen: &Tournament, canvas: &mut Canvas<'_>, area: Rect) {
    match (&screen.cup, screen.room) {
        (Some(cup), Room::Match) => screen.table.draw(&seating(cup), match_panel(cup, canvas.theme()), canvas, area),
        (Some(cup), Room::Lobby) => match cup.tournament().champion() {
            Some(champion) => draw_champion(cup, champion, canvas, area),
            None => {
                let theme = canvas.theme();
                let panels = vec![match_panel(cup, theme), schedule_panel(cup, theme)];
                draw_hall(standings_panel(cup, theme), panels, canvas, area);
            }
        },
        _ => draw_hall(entry_panel(screen, canvas.theme()), vec![format_panel(screen, canvas)], canvas, area),
    }
}

/// A table in the board's place, under the trophy if there is room for that.
fn draw_hall(table: Panel, panels: Vec<Panel>, canvas: &mut Canvas<'_>, area: Rect) {
    let (theme, stage) = (canvas.theme(), Stage::new(canvas, area));
    let (room, width) = (stage.room(), stage.room().width.min(WIDEST_TABLE));
    let rows = table.height(width).min(room.height);
    let trophy = Sprite::fitting(TROPHY, width, 2 * (room.height - rows).saturating_sub(1).min(14));
    let trophy_rows = trophy.as_ref().map_or(0, |trophy| trophy.height().div_ceil(2) + 1);
    let place = stage.place(canvas, Size::new(width, trophy_rows + rows), || panels);
    let [above, below] = Layout::vertical([trophy_rows, rows]).areas(place);
    trophy.into_iter().for_each(|trophy| trophy.draw(canvas, above, |_| theme.warning));
    table.draw(canvas, below);
}

fn entry_panel(screen: &Tournament, theme: &Theme) -> Panel {
    let entries = screen.entrants.iter().enumerate().fold(Panel::new("Entrants"), |panel, (index, entrant)| {
        let kind = Span::styled(if matches!(entrant, Entrant::Person(_)) { "person" } else { "computer" }, theme.dim);
        panel.entry(
            Span::styled(String::from(entrant.clone()), theme.player(index)),
            kind,
            index == screen.chosen,
            Action::Item(index),
        )
    });
    entries.entry(Span::styled("+ add a person or computer", theme.dim), "", false, Action::More)
}

fn format_panel(screen: &Tournament, canvas: &Canvas<'_>) -> Panel {
    let (entrants, best_of) = (screen.entrants.len() as u64, canvas.shared.settings().best_of.0);
    let matches = entrants * entrants.saturating_sub(1) / 2;
    let format = format!(
        "Everybody meets everybody once. A match goes to the first to win {}.",
        counted((best_of / 2 + 1).into(), "round")
    );
    let figures = Panel::new("Round robin")
        .pair("Entrants", entrants.to_string().bold())
        .pair("Matches", matches.to_string().bold());
    figures.blank().text(format, Style::new()).blank().text(words::TIE_BREAK, canvas.theme().dim)
}

fn standings_panel(cup: &Cup, theme: &Theme) -> Panel {
    let header = Panel::new("Standings").pair("", Span::styled("Won Lost Rounds", theme.dim));
    let table = (1..).zip(cup.tournament().standings()).fold(header, |panel, (place, line)| {
        let name = vec![
            Span::styled(format!("{place} "), theme.dim),
            Span::styled(cup.label(line.entrant), theme.player(line.entrant)),
        ];
        panel.pair(
            name,
            format!("{:>3} {:>4} {:>6}", line.wins, line.losses, format!("{}-{}", line.rounds_won, line.rounds_lost)),
        )
    });
    table.blank().text(words::TIE_BREAK, theme.dim)
}

fn match_panel(cup: &Cup, theme: &Theme) -> Panel {
    let (current, seating) = (cup.tournament().current_match(), seating(cup));
    let panel = Panel::new(format!("{}, best of {}", words::match_number(cup), cup.saved.best_of));
    Seat::BOTH
        .into_iter()
        .fold(panel, |panel, seat| panel.pair(seating.name(seat, theme), current.rounds_won(seat).to_string().bold()))
}

/// The latest results and the matches to come.
fn schedule_panel(cup: &Cup, theme: &Theme) -> Panel {
    const AHEAD: usize = 6;
    let (matches, current) = (cup.tournament().matches(), cup.tournament().current_match());
    let shown = matches.iter().take_while(|played| played.winner().is_some()).count() + AHEAD;
    let line = |&played: &Match| {
        let (marker, style) = match played == current {
            true => ("› ", theme.accent),
            false => ("  ", if played.winner().is_some() { Style::new() } else { theme.dim }),
        };
        (Line::styled(format!("{marker}{}", words::fixture(cup, played)), style), Line::default())
    };
    Panel::new("Matches").list(matches.iter().take(shown).map(line), "")
}

fn draw_champion(cup: &Cup, champion: usize, canvas: &mut Canvas<'_>, area: Rect) {
    let (theme, table) = (canvas.theme(), standings_panel(cup, canvas.theme()));
    let scale = if area.width >= 130 && area.height >= 30 { 2 } else { 1 };
    let (podium, standings) = if stage::has_side(canvas.buffer.area.as_size()) {
        let [podium, standings] = Layout::horizontal([36 * scale, 32 + 8 * scale]).flex(Flex::Center).areas(area);
        (podium, centred(standings, standings.width, table.height(standings.width)))
    } else {
        let rows = (cup.saved.entrants.len() as u16 + 3).min(area.height - 5);
        let [podium, standings] = Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]).areas(area);
        (podium, centred(standings, WIDEST_TABLE, rows))
    };
    table.draw(canvas, standings);

    let trophy =
        Sprite::fitting(TROPHY, podium.width, (2 * podium.height.saturating_sub(3 * scale + 3)).min(14 * scale));
    let trophy_rows = trophy.as_ref().map_or(0, |trophy| trophy.height().div_ceil(2) + 1);
    let [top, banner, name] = Layout::vertical([trophy_rows, 3 * scale + 1, 1]).flex(Flex::Center).areas(podium);
    trophy.into_iter().for_each(|trophy| trophy.draw(canvas, top, |_| theme.warning));
    match Sprite::word("CHAMPION").enlarged(banner.width, 5 * scale).filter(|_| !theme.is_ascii) {
        Some(word) => word.draw(canvas, banner, |along| theme.glow(along)),
        None => canvas.paragraph(banner, "** C H A M P I O N **", theme.accent),
    }
    canvas.centre(name, Span::styled(format!("★ {} ★", cup.label(champion)), theme.player(champion)));
}

pub fn match_score(cup: &Cup) -> String {
    let ([one, two], current) = (cup.labels(), cup.tournament().current_match());
    format!("{one} {}-{} {two}", current.rounds_won(Seat::One), current.rounds_won(Seat::Two))
}

pub fn status(screen: &Tournament) -> Note {
    let Some(cup) = screen.cup.as_ref().filter(|_| screen.room == Room::Lobby) else {
        return match screen.unfinished() {
            Some(_) => Tone::Warning.note("Starting drops the unfinished tournament."),
            None => Tone::Plain.note("Choose who plays, then press Enter."),
        };
    };
    match cup.tournament().champion() {
        Some(champion) => Tone::Event.note(format!(
            "{} is the champion{}!",
            cup.label(champion),
            if cup.is_practice() { " (practice)" } else { "" }
        )),
        None => Tone::Plain.note(format!("Next: {}", words::fixture(cup, cup.tournament().current_match()))),
    }
}
