use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::board::{self, heat_of};
use super::hint::HintStep;
use super::pen::Aim;
use super::sheet::Sheet;
use super::{days, lesson};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::geometry::{Edges, Geometry};
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage::{Stage, has_side};
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::knight::attempts::shown_time;
use crate::ui::screens::knight::tiles;
use crate::words::puzzle as words;
use crate::words::{counted, either};

pub fn draw(sheet: &Sheet, canvas: &mut Canvas<'_>, area: Rect) {
    let shared = canvas.shared;
    let theme = canvas.theme();
    let size = sheet.grid().puzzle().board();
    let height = area.height.saturating_sub(rows_under_status(sheet, shared)).max(size.rows());
    let stage = Stage::new(canvas, Rect { height, ..area });
    let fit = |text_width| Geometry::fit(stage.room(), size.rows(), size.cols(), text_width, Edges::of(theme));
    let Some(narrow) = fit(4) else { return };
    // A wider square has room for a mark inside the cursor, but it is not worth a line of height.
    let wide = fit(5).filter(|wide| wide.size().height >= narrow.size().height);
    let geometry = wide.unwrap_or(narrow);
    let geometry = geometry.at(stage.place(canvas, geometry.size(), || panels(sheet, shared)));

    let has_notes = geometry.inside(0, 0).height > 1;
    let tiles = board::tiles(sheet, has_notes, theme);
    tiles::draw(geometry, canvas, &tiles, (!sheet.attempt.is_solved()).then_some(sheet.pen.cursor));
}

/// With no panels, a long reason grows upward from the status lines. It must not hide the board that it speaks of.
fn rows_under_status(sheet: &Sheet, shared: &Shared) -> u16 {
    const STATUS_ROWS: usize = 2;
    let lines = textwrap::wrap(&status(sheet, shared).text, usize::from(shared.size.width - 2)).len();
    lines.saturating_sub(STATUS_ROWS) as u16
}

/// What a hint or the lesson has to say, under its title.
fn guidance(sheet: &Sheet) -> Option<(String, String)> {
    match sheet.hint() {
        Some(hint) => Some((format!("Hint, step {} of 3", hint.step as u8), hint.text())),
        None if sheet.attempt.is_lesson() => Some(("How to play".into(), lesson::text(sheet).into())),
        None => None,
    }
}

fn panels(sheet: &Sheet, shared: &Shared) -> Vec<Panel> {
    let mut panels = vec![progress(sheet, shared)];
    if let Some((title, text)) = guidance(sheet) {
        panels.push(Panel::new(title).text(text, Style::new()).focused());
    }
    if sheet.attempt.is_lesson() {
        panels.push(lesson::jumps_panel(&shared.theme));
    } else if !sheet.attempt.is_solved() {
        panels.push(tour_so_far(sheet, &shared.theme));
    } else if sheet.attempt.key().date.is_some() {
        panels.push(days::week_panel(&shared.profile_or_new().knight.puzzles, shared));
    }
    panels
}

fn title(sheet: &Sheet, shared: &Shared) -> String {
    let key = sheet.attempt.key();
    match key.date {
        _ if sheet.attempt.is_lesson() => "A first puzzle".into(),
        Some(date) if date == shared.local_time().date => format!("Today, {}", date.strftime("%a %-d %B")),
        Some(date) => date.strftime("%a %-d %B %Y").to_string(),
        None => words::title(key),
    }
}

fn progress(sheet: &Sheet, shared: &Shared) -> Panel {
    let (theme, so_far) = (&shared.theme, sheet.attempt.so_far());
    let kind = Span::styled(words::kind_on_screen(so_far.key.id.board(), so_far.key.id.grade()), theme.dim);
    let panel = Panel::new(title(sheet, shared));
    let to_go = format!("{} to go", sheet.grid().missing().count()).bold();
    match (sheet.attempt.is_lesson(), sheet.attempt.is_solved()) {
        (true, false) => panel.pair(to_go, Span::styled("not timed", theme.dim)),
        (true, true) => panel.banner("SOLVED", theme.good),
        (false, false) => {
            let hints = if so_far.effort.hints > 0 { words::hints(so_far.effort.hints) } else { String::new() };
            panel.pair(to_go, kind).pair(shown_time(&sheet.attempt, shared).unwrap_or_default(), hints)
        }
        (false, true) => {
            let picture = Span::styled(words::picture(&sheet.attempt, theme.is_ascii), theme.tone(Tone::Good));
            panel.banner("SOLVED", theme.good).blank().pair(picture, kind)
        }
    }
}

/// The whole tour in a row, with its gaps. A click on a missing number takes it up, as typing it does.
fn tour_so_far(sheet: &Sheet, theme: &Theme) -> Panel {
    let grid = sheet.grid();
    let chip = |number: u8| {
        if grid.square_of(number).is_some() {
            return (Span::styled("━━ ", Style::new().fg(heat_of(number, grid, theme).0)), None);
        }
        let style = if sheet.pen.aim.number == number { theme.accent.reversed() } else { theme.dim };
        (Span::styled(format!("{number:>2} "), style), Some(Input::Item(number.into())))
    };
    Panel::new("Missing").chips((1..=grid.puzzle().last_number()).map(chip))
}

pub fn status(sheet: &Sheet, shared: &Shared) -> Note {
    let mut note = next_step(sheet);
    // With no panel to hold it, the guidance comes first here.
    if let Some((_, text)) = guidance(sheet).filter(|_| !has_side(shared.size)) {
        note.text = if sheet.offers_rewind() { format!("{text} {}", note.text) } else { text };
    }
    note
}

fn next_step(sheet: &Sheet) -> Note {
    let (grid, pen) = (sheet.grid(), &sheet.pen);
    if sheet.attempt.is_solved() && sheet.attempt.is_lesson() {
        return Tone::Good.note("Well done. Enter opens today's puzzle.");
    } else if sheet.attempt.is_solved() {
        return Tone::Event.note(words::result(&sheet.attempt));
    }
    match sheet.hint().map(|hint| hint.step) {
        Some(_) if sheet.offers_rewind() => {
            let numbers = counted(sheet.attempt.numbers_astray() as u64, "number");
            return Tone::Bad.note(format!("Enter takes back {numbers}, to the last right board."));
        }
        Some(HintStep::Where) => return Tone::Plain.note("Write it if you see it, or press i for the reason."),
        Some(HintStep::Why) => return Tone::Plain.note("Write it if you see it, or press i for the answer."),
        Some(HintStep::Answer) => return Tone::Plain.note("The three steps count as one hint."),
        None => {}
    }
    if let Some(broken) = words::broken_link(grid).filter(|_| pen.typed.is_none()) {
        return Tone::Bad.note(format!("{broken} Press u to undo."));
    }
    let Aim { from, number } = pen.aim;
    let reach = pen.aim.in_reach(grid);
    if reach.is_empty() {
        return Tone::Bad.note(format!("No square is left for {number}, so a number is wrong."));
    }
    let deed = if sheet.is_pencil { "pencils" } else { "writes" };
    let jumps = if pen.aim.jumps() == 1 { "a jump".into() } else { format!("{} jumps", pen.aim.jumps()) };
    let mut sentences = Vec::new();
    let marks = sheet.attempt.marks_on(pen.cursor);
    if sheet.is_on_empty_square() && !marks.is_empty() {
        sentences.push(format!("Pencilled: {}.", either(marks)));
    }
    if let Some(typed) = pen.typed.filter(|&typed| typed != number && typed != from) {
        sentences.push(format!("{typed} is written."));
    }
    sentences.push(format!("{number} is {jumps} from {from}."));
    if reach.contains(&pen.cursor) {
        sentences.push(format!("Enter {deed} it here."));
    } else if pen.labels(grid).is_empty() {
        sentences.push("Go to its square, and press Enter.".into());
    } else {
        sentences.push(format!("A square's letter {deed} it."));
    }
    Tone::Plain.note(sentences.join(" "))
}

pub fn brief(sheet: &Sheet, shared: &Shared) -> String {
    let mut parts = vec![title(sheet, shared)];
    if sheet.attempt.is_running() && !sheet.attempt.is_lesson() {
        parts.extend(shown_time(&sheet.attempt, shared));
    }
    parts.join(" · ")
}
