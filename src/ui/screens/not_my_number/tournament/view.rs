use arcade::Seat;
use arcade::not_my_number::Match;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{TournamentTab, View, seating};
use crate::play::Contest;
use crate::play::not_my_number::Tournament;
use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Note;
use crate::ui::kit::sprites::{Sprite, TROPHY};
use crate::ui::kit::stage::{self, Stage};
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::driver::Driver;
use crate::words::not_my_number as words;

const WIDEST_TABLE: u16 = 64;

pub fn draw(tab: &TournamentTab, canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    let Some(driver) = tab.driver.as_ref().filter(|_| tab.view != View::Entry) else {
        return draw_hall(tab.form.entrants_panel(theme), vec![tab.form.format_panel(canvas.shared)], canvas, area);
    };
    let tournament = &driver.contest;
    match (tab.view, tournament.table().champion()) {
        (View::Match, _) => {
            let own = [match_panel(driver, theme), schedule_panel(tournament, theme)];
            tab.table.draw(&seating(driver), own, canvas, area);
        }
        (_, Some(champion)) => draw_champion(tournament, champion, canvas, area),
        (_, None) => {
            let panels = vec![match_panel(driver, theme), schedule_panel(tournament, theme)];
            draw_hall(standings_panel(tournament, theme), panels, canvas, area);
        }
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
    if let Some(trophy) = trophy {
        trophy.draw(canvas, above, |_| theme.warning);
    }
    table.draw(canvas, below);
}

fn standings_panel(tournament: &Tournament, theme: &Theme) -> Panel {
    let header = Panel::new("Standings").pair("", Span::styled("Won Lost Rounds", theme.dim));
    let table = (1..).zip(tournament.table().standings()).fold(header, |panel, (place, line)| {
        let name = vec![
            Span::styled(format!("{place} "), theme.dim),
            Span::styled(tournament.entrant_label(line.entrant), theme.player(line.entrant)),
        ];
        panel.pair(
            name,
            format!("{:>3} {:>4} {:>6}", line.wins, line.losses, format!("{}-{}", line.rounds_won, line.rounds_lost)),
        )
    });
    table.blank().text(words::TIE_BREAK, theme.dim)
}

fn match_panel(driver: &Driver<Tournament>, theme: &Theme) -> Panel {
    let (tournament, seating) = (&driver.contest, seating(driver));
    let mut panel = Panel::new(format!("{}, best of {}", words::match_number(tournament), tournament.saved().best_of));
    for seat in Seat::BOTH {
        let rounds = tournament.table().current_match().rounds_won(seat);
        panel = panel.pair(seating.name(seat, theme), rounds.to_string().bold());
    }
    panel
}

/// The latest results and the matches to come.
fn schedule_panel(tournament: &Tournament, theme: &Theme) -> Panel {
    const AHEAD: usize = 6;
    let (matches, current) = (tournament.table().matches(), tournament.table().current_match());
    let shown = matches.iter().take_while(|played| played.winner().is_some()).count() + AHEAD;
    let line = |&played: &Match| {
        let (marker, style) = match played == current {
            true => ("› ", theme.accent),
            false => ("  ", if played.winner().is_some() { Style::new() } else { theme.dim }),
        };
        (Line::styled(format!("{marker}{}", words::fixture(tournament, played)), style), Line::default())
    };
    Panel::new("Matches").list(matches.iter().take(shown).map(line), "")
}

fn draw_champion(tournament: &Tournament, champion: usize, canvas: &mut Canvas<'_>, area: Rect) {
    let (theme, table) = (canvas.theme(), standings_panel(tournament, canvas.theme()));
    let scale = if area.width >= 130 && area.height >= 30 { 2 } else { 1 };
    let (podium, standings) = if stage::has_side(canvas.buffer.area.as_size()) {
        let [podium, standings] = Layout::horizontal([36 * scale, 32 + 8 * scale]).flex(Flex::Center).areas(area);
        (podium, centred(standings, standings.width, table.height(standings.width)))
    } else {
        let rows = (tournament.saved().entrants.len() as u16 + 3).min(area.height - 5);
        let [podium, standings] = Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]).areas(area);
        (podium, centred(standings, WIDEST_TABLE, rows))
    };
    table.draw(canvas, standings);

    let trophy =
        Sprite::fitting(TROPHY, podium.width, (2 * podium.height.saturating_sub(3 * scale + 3)).min(14 * scale));
    let trophy_rows = trophy.as_ref().map_or(0, |trophy| trophy.height().div_ceil(2) + 1);
    let [top, banner, name] = Layout::vertical([trophy_rows, 3 * scale + 1, 1]).flex(Flex::Center).areas(podium);
    if let Some(trophy) = trophy {
        trophy.draw(canvas, top, |_| theme.warning);
    }
    match Sprite::word("CHAMPION").enlarged(banner.width, 5 * scale).filter(|_| !theme.is_ascii) {
        Some(word) => word.draw(canvas, banner, |along| theme.glow(along)),
        None => canvas.paragraph(banner, "** C H A M P I O N **", theme.accent),
    }
    canvas.centre(name, Span::styled(format!("★ {} ★", tournament.entrant_label(champion)), theme.player(champion)));
}

pub fn match_score(tournament: &Tournament) -> String {
    let ([one, two], current) = (tournament.labels(), tournament.table().current_match());
    format!("{one} {}-{} {two}", current.rounds_won(Seat::One), current.rounds_won(Seat::Two))
}

pub fn status(tab: &TournamentTab) -> Note {
    let Some(tournament) = tab.tournament().filter(|_| tab.view == View::Standings) else {
        return match tab.unfinished() {
            Some(_) => Tone::Warning.note("Starting drops the unfinished tournament."),
            None => Tone::Plain.note("Choose who plays, then press Enter."),
        };
    };
    match tournament.table().champion() {
        Some(champion) => Tone::Event.note(format!(
            "{} is the champion{}!",
            tournament.entrant_label(champion),
            if tournament.saved().is_practice { " (practice)" } else { "" }
        )),
        None => Tone::Plain.note(format!("Next: {}", words::fixture(tournament, tournament.table().current_match()))),
    }
}
