use arcade::knight::Square;
use arcade::knight::logic::{Direction, Grade, Hint};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::days;
use super::scores::times_of_kind;
use super::sheet::Sheet;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::grid::{Edges, Face, Geometry};
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage::Stage;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::knight::route::route;
use crate::ui::screens::knight::tiles::{self, Tile};
use crate::words::counted;
use crate::words::puzzle::{self as words, clock};

/// A shorter terminal shows the week alone.
const ROWS_FOR_MONTH: u16 = 36;

pub fn draw(sheet: &Sheet, canvas: &mut Canvas<'_>, area: Rect) {
    let shared = canvas.shared;
    let theme = canvas.theme();
    let stage = Stage::new(canvas, area);
    let (puzzle, board) = (sheet.grid().puzzle(), sheet.grid().puzzle().board());
    let fit =
        |text_width| Geometry::fit_labelled(stage.room(), board.rows(), board.cols(), text_width, Edges::of(theme));
    let Some(narrow) = fit(4) else { return };
    // A wider square has room for a mark inside the cursor, but it is not worth a line of height.
    let wide = fit(5).filter(|wide| wide.size().height >= narrow.size().height);
    let grid = wide.unwrap_or(narrow);
    let grid = grid.at(stage.place(canvas, grid.size(), || panels(sheet, shared)));

    let tiles: Vec<_> = board.squares().map(|square| (square, tile(sheet, square, theme))).collect();
    tiles::draw(grid, canvas, &tiles, (!sheet.attempt.is_solved()).then_some(sheet.pen.cursor));
    if !theme.has_colour {
        for (_, square) in puzzle.clues() {
            let line = grid.text_line(square.row(), square.col());
            canvas.restyle(Rect { x: line.x + 1, width: line.width - 1, ..line }, Style::new().reversed());
        }
    }
}

fn shown_hint(sheet: &Sheet) -> Option<&Hint> {
    sheet.attempt.hint().filter(|_| sheet.shows_hint)
}

fn tile(sheet: &Sheet, square: Square, theme: &Theme) -> Tile {
    let grid = sheet.grid();
    let pen = &sheet.pen;
    let hint = shown_hint(sheet);
    let wrong = (theme.bad, theme.dark_ink);
    let hinted = (theme.highlight, theme.dark_ink);
    if let Some(hint) = hint.filter(|hint| hint.square() == square) {
        let (colours, mark) = if hint.is_mistake() { (wrong, "!") } else { (hinted, "?") };
        return Tile::numbered(colours, hint.number(), mark).bold();
    }
    let Some(number) = grid.number_at(square) else { return empty_tile(sheet, square, theme) };

    let heat = theme.heat(f64::from(number - 1) / f64::from(grid.puzzle().last_number() - 1));
    let is_clue = grid.puzzle().is_clue(number);
    let is_broken = grid.broken_links().iter().any(|&(lower, higher)| number == lower || number == higher);
    let is_origin = number == pen.from && pen.typed.is_none() && hint.is_none() && pen.next_number(grid).is_some();
    let tile = if hint.is_some_and(|hint| hint.evidence().contains(&square)) {
        Tile::numbered(theme.knight, number, "•")
    } else if is_broken {
        Tile::numbered(if is_clue { heat } else { wrong }, number, "!")
    } else if is_origin {
        Tile::numbered(theme.knight, number, if pen.direction == Direction::Forward { "↑" } else { "↓" })
    } else if is_clue || sheet.attempt.is_solved() {
        Tile::numbered(heat, number, "")
    } else {
        let pencil = if theme.has_colour { "" } else { "'" };
        Tile::numbered((theme.square(square.row(), square.col()), theme.ink), number, pencil)
    };
    if is_clue { tile.bold() } else { tile }
}

fn empty_tile(sheet: &Sheet, square: Square, theme: &Theme) -> Tile {
    match sheet.pen.typed {
        Some(typed) if square == sheet.pen.cursor => Tile::numbered((theme.lit_square, theme.cursor), typed, "?"),
        _ if shown_hint(sheet).is_none() && sheet.pen.in_reach(sheet.grid()).contains(&square) => {
            Face::new((theme.lit_square, theme.cursor), "○").bold().into()
        }
        _ => Face::unvisited(theme, square.row(), square.col()).into(),
    }
}

fn is_first_puzzle(shared: &Shared) -> bool {
    shared.profile().is_none_or(|profile| profile.knight.puzzles.solved() == 0)
}

/// The most needed come first.
fn panels(sheet: &Sheet, shared: &Shared) -> Vec<Panel> {
    let (theme, so_far) = (&shared.theme, sheet.attempt.so_far());
    let profile = shared.profile_or_new();
    let records = &profile.knight.puzzles;
    let mut panels = vec![progress(sheet, shared)];
    if sheet.attempt.is_solved() {
        panels.push(Panel::new("To share").text(words::share_line(&so_far), Style::new()));
    } else {
        if is_first_puzzle(shared) {
            let how = "Tiles are clues. Pick a number, then a square marked ○ for the next.";
            let mut lesson =
                Panel::new("How to play").text(words::goal(sheet.grid()), Style::new()).text(how, theme.dim);
            if so_far.key.id.grade() == Grade::Hard {
                lesson = lesson.text("Press a, then n, for an easy one.", Style::new());
            }
            panels.push(lesson);
        }
        panels.push(missing_numbers(sheet, theme));
    }
    let is_tall = shared.size.height >= ROWS_FOR_MONTH;
    panels.push(if is_tall { days::month_panel(records, shared) } else { days::week_panel(records, shared) });
    if let Some(times) = records.times_like(so_far.key.id) {
        panels.push(times_of_kind(so_far.key.id.board(), so_far.key.id.grade(), times, theme));
    }
    if sheet.attempt.is_solved() {
        let board = sheet.grid().puzzle().board();
        let tour = sheet.grid().puzzle().solution();
        panels.push(route(board, tour, tour.len(), theme));
    } else {
        let needed = Grade::ALL.iter().rev().filter(|&&grade| grade <= so_far.key.id.grade());
        panels.extend(needed.map(|&grade| Panel::new(format!("The {grade} step")).text(words::step(grade), theme.dim)));
    }
    panels
}

fn progress(sheet: &Sheet, shared: &Shared) -> Panel {
    let theme = &shared.theme;
    let so_far = sheet.attempt.so_far();
    let grid = sheet.grid();
    let (key, effort) = (so_far.key, so_far.effort);
    let title = match key.date {
        Some(date) if date == shared.local_time().date => format!("Today, {}", date.strftime("%a %-d %B")),
        Some(date) => date.strftime("%a %-d %B %Y").to_string(),
        None => "Puzzle".into(),
    };
    let mut panel = Panel::new(title);
    if sheet.attempt.is_solved() {
        panel = panel.banner("SOLVED", theme.good);
    } else {
        let (written, missing) = (grid.entries().count(), grid.missing().count());
        let share = written as f64 / (written + missing) as f64;
        panel = panel.pair(format!("{missing} to go").bold(), Span::styled(key.id.to_string(), theme.dim));
        panel = panel.gauge(share, theme.heat(0.3 + 0.7 * share).0);
    }
    let replay = if so_far.is_replay { ", replay" } else { "" };
    let time = format!("Time {}{replay}", clock(effort.millis));
    let streak = shared.profile_or_new().knight.puzzles.streak(shared.local_time());
    panel
        .pair(time, Span::styled(words::hints(effort.hints), theme.dim))
        .pair(Span::styled("Daily streak", theme.dim), counted(streak.into(), "day"))
}

/// A click on a missing number takes it up, as typing it does.
fn missing_numbers(sheet: &Sheet, theme: &Theme) -> Panel {
    let grid = sheet.grid();
    let next = sheet.pen.typed.or(sheet.pen.next_number(grid));
    let chip = |number: u8| {
        if grid.square_of(number).is_some() {
            return (Span::styled(" · ", theme.dim), None);
        }
        let style = if next == Some(number) { theme.accent.reversed() } else { Style::new() };
        (Span::styled(format!("{number:>2} "), style), Some(Input::Item(number.into())))
    };
    Panel::new("Missing").chips((1..=grid.puzzle().last_number()).map(chip))
}

pub fn status(sheet: &Sheet, shared: &Shared) -> Note {
    let (grid, pen) = (sheet.grid(), &sheet.pen);
    if sheet.attempt.is_solved() {
        return Tone::Event.note(words::result(&sheet.attempt));
    }
    if let Some(hint) = shown_hint(sheet) {
        return if hint.is_mistake() {
            Tone::Bad.note(format!("{hint}. Backspace erases it."))
        } else {
            Tone::Good.note(format!("{hint}."))
        };
    }
    if let Some(typed) = pen.typed {
        return match grid.square_of(typed) {
            Some(square) => {
                Tone::Plain.note(format!("{typed} is on {}: Enter picks it.", grid.puzzle().board().name(square)))
            }
            None => Tone::Plain.note(format!("Put {typed} on any empty square.")),
        };
    }
    if let Some(broken) = words::broken_link(grid) {
        return Tone::Bad.note(broken);
    }
    let (from, next) = (pen.from, pen.next_number(grid).unwrap_or_default());
    if pen.in_reach(grid).is_empty() {
        Tone::Bad.note(format!("No square is left for {next}, so a number is wrong."))
    } else if is_first_puzzle(shared) && !sheet.attempt.is_touched() {
        Tone::Plain.note(format!("Each number is a knight's jump from the last. Put {next} on a ○: arrows, Enter."))
    } else {
        Tone::Plain.note(format!("{next} is a jump from {from}: choose a ○, or pick another number."))
    }
}

pub fn brief(sheet: &Sheet) -> String {
    let so_far = sheet.attempt.so_far();
    let name = so_far.key.date.map_or(so_far.key.id.to_string(), |date| date.to_string());
    format!("{name} · {} · {}", so_far.key.id.grade(), words::effort(so_far.effort))
}
