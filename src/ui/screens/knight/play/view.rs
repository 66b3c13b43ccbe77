use arcade::knight::{Outlook, Puzzle, Square};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::attempt::{Attempt, best_time};
use crate::scores::Course;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::grid::{Edges, Face, Grid};
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage::Stage;
use crate::ui::kit::theme::Tone;
use crate::words::{either, stopwatch};

pub fn draw(attempt: &Attempt, canvas: &mut Canvas<'_>, area: Rect) {
    let (shared, theme, stage) = (canvas.shared, canvas.theme(), Stage::new(canvas, area));
    let (puzzle, board) = (&attempt.puzzle, attempt.puzzle.board());
    let fit = |text_width| Grid::fit_labelled(stage.room(), board.rows(), board.cols(), text_width, Edges::of(theme));
    let Some(grid) = fit(4).or_else(|| fit(3)) else { return };
    let grid = grid.at(stage.place(canvas, grid.size(), || panels(attempt, shared)));

    let (moves, cut_off): (Vec<_>, _) = (puzzle.legal_moves().collect(), puzzle.cut_off());
    let face = |square: Square| {
        let visit = puzzle.path().iter().position(|&visited| visited == square);
        match (visit, moves.iter().position(|&legal| legal == square)) {
            (Some(step), _) if step + 1 == puzzle.path().len() => Face::knight(theme),
            (Some(step), _) => Face::new(theme.heat(step as f64 / puzzle.size() as f64), step + 1),
            (None, Some(index)) if attempt.shows_why => Face::new(
                (theme.lit_square, theme.cursor),
                format!("{}:{}", index + 1, puzzle.ways_out(square).count()),
            )
            .bold(),
            (None, Some(index)) => Face::new((theme.lit_square, theme.cursor), format!("({})", index + 1)).bold(),
            (None, None) if cut_off.contains(&square) && !moves.is_empty() => {
                Face::new((theme.bad, theme.dark_ink), "!").bold()
            }
            // The dot tells a square from a hole on any background.
            (None, None) => Face { text: "·".into(), ..Face::unvisited(theme, square.row(), square.col()) },
        }
    };
    grid.draw(canvas, |row, col| Some(Square::new(row, col)).filter(|&square| puzzle.contains(square)).map(face));
    if puzzle.path().last() != Some(&attempt.cursor) {
        let (row, col) = (attempt.cursor.row(), attempt.cursor.col());
        let look = face(attempt.cursor);
        let (width, ink) = match look.text.chars().count() as u16 {
            _ if moves.contains(&attempt.cursor) && !attempt.shows_why => (1, theme.ink),
            width if puzzle.path().contains(&attempt.cursor) => (width, look.ink),
            width if puzzle.contains(attempt.cursor) => (width, theme.cursor),
            _ => (1, theme.warning),
        };
        grid.draw_cursor(canvas, row, col, width, ink);
    }
}

fn title(attempt: &Attempt) -> String {
    let name = match attempt.course {
        Course::Level(level) => format!("Level {level}"),
        Course::Free(board) => board.to_string(),
    };
    if attempt.is_practice { format!("{name}, practice") } else { name }
}

fn outlook(attempt: &Attempt) -> Note {
    match attempt.outlook {
        Some(Outlook::Yes(_)) => Tone::Good.note("yes"),
        Some(Outlook::No) => Tone::Bad.note("no"),
        Some(Outlook::NotKnown) => Tone::Warning.note("not known"),
        None => Tone::Dim.note("searching"),
    }
}

fn panels(attempt: &Attempt, shared: &Shared) -> Vec<Panel> {
    let (theme, puzzle, outlook) = (&shared.theme, &attempt.puzzle, outlook(attempt));
    let share = puzzle.path().len() as f64 / puzzle.size() as f64;
    let best = best_time(attempt.course, shared).map_or(String::new(), |millis| format!("best {}", stopwatch(millis)));
    let main = Panel::new(title(attempt));
    let main = match puzzle.is_complete() {
        true => main.banner("SOLVED", theme.good).blank(),
        false => main
            .line(format!("{} of {} squares", puzzle.path().len(), puzzle.size()).bold())
            .gauge(share, theme.heat(0.3 + 0.7 * share).0)
            .blank()
            .pair("Can be finished", Span::styled(outlook.text, theme.tone(outlook.tone))),
    };
    // A ticking clock would wake the program while the player thinks.
    let clock = if puzzle.is_complete() { "Time" } else { "Last move" };
    let main =
        main.pair(format!("{clock} {}", stopwatch(attempt.elapsed.as_millis() as u64)), Span::styled(best, theme.dim));

    let Course::Level(current) = attempt.course else {
        let name = |square: &Square| puzzle.board().name(*square);
        let steps = (1..)
            .zip(puzzle.path())
            .map(|(number, square)| (name(square).into(), Span::styled(format!("{number}"), theme.dim).into()));
        return vec![main, Panel::new("Squares").list(steps, "None yet.")];
    };
    let rung = |level: u8| {
        let solves = shared.profile().and_then(|profile| profile.knight.solves.get(&Course::Level(level)));
        let (mark, style) = match solves.map(|solves| solves.solved > 0) {
            Some(true) => ('★', theme.tone(Tone::Good)),
            Some(false) => ('○', Style::new()),
            None => (' ', theme.dim),
        };
        let chip = if level == current {
            Span::styled(format!("[{level:>2}]"), theme.accent)
        } else {
            Span::styled(format!(" {level:>2}{mark}"), style)
        };
        (chip, Some(Input::Item(level.into())))
    };
    let ladder = Panel::new("Ladder")
        .chips((1..=Puzzle::LEVELS).map(rung))
        .blank()
        .text("★ solved  ○ in practice", theme.dim)
        .stretchy();
    let advice = "Go first where there are fewest ways out, and keep the open middle for last.";
    vec![main, ladder, Panel::new("A good rule").text(advice, theme.dim)]
}

pub fn status(attempt: &Attempt) -> Note {
    let (puzzle, cut_off) = (&attempt.puzzle, attempt.puzzle.cut_off());
    let time = stopwatch(attempt.elapsed.as_millis() as u64);
    match cut_off[..] {
        _ if attempt.is_record => Tone::Event.note(format!("Solved in {time}: a new record!")),
        _ if puzzle.is_complete() && attempt.is_practice => Tone::Good.note("Solved, as practice."),
        _ if puzzle.is_complete() => Tone::Event.note(format!("Solved in {time}!")),
        _ if puzzle.path().is_empty() => Tone::Plain.note("Choose a start: arrows, then Enter."),
        _ if puzzle.legal_moves().next().is_none() => Tone::Bad.note("Stuck. Undo with u, or start again with n."),
        [square] => Tone::Bad.note(format!("{} is cut off.", puzzle.board().name(square))),
        [_, _, ..] => Tone::Bad.note(format!("{} squares are cut off.", cut_off.len())),
        [] if attempt.shows_why => {
            let fewest = puzzle.legal_moves().map(|square| puzzle.ways_out(square).count()).min();
            let keys =
                (1..).zip(puzzle.legal_moves()).filter(|&(_, square)| Some(puzzle.ways_out(square).count()) == fewest);
            Tone::Plain
                .note(format!("Ways out follow each colon. Key {} has fewest.", either(keys.map(|(key, _)| key))))
        }
        [] => Tone::Plain.note("Press a square's digit to jump there."),
    }
}

pub fn brief(attempt: &Attempt) -> String {
    let progress = format!("{} · {}/{}", title(attempt), attempt.puzzle.path().len(), attempt.puzzle.size());
    if attempt.puzzle.is_complete() { progress } else { format!("{progress} · possible: {}", outlook(attempt).text) }
}
