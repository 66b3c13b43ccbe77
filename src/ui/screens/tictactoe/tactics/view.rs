//! A round on Ultimate's board, beside it and under it.

use arcade::ultimate::{Board, Mistake, Move};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::due;
use crate::play::tactics::{Exercise, Rounds, Standing, Task};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage::has_side;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::records::figure;
use crate::ui::screens::tictactoe::chooser::Chooser;
use crate::ui::screens::tictactoe::kind::{Kind, Picture};
use crate::ui::screens::tictactoe::noughts::numbering;
use crate::words::grouped;
use crate::words::tictactoe::tactics as words;

/// The rows inside the first panel, which keep the next from jumping.
const TASK_ROWS: u16 = 10;

/// `is_pointing` is whether the player put the cursor where it is. If not, a word on its square would read as a hint.
pub fn draw(rounds: &Rounds, chooser: &Chooser<Board>, is_pointing: bool, canvas: &mut Canvas<'_>, area: Rect) {
    let (shared, stage) = (canvas.shared, Board::stage(canvas, area));
    let panels = || vec![task_panel(rounds, is_pointing.then_some(chooser.cursor), shared), side_panel(rounds, shared)];
    let place = stage.place(canvas, Board::size(stage.room()), panels);
    Board::draw(&picture(rounds.exercise(), chooser), canvas, place);
}

fn picture(exercise: &Exercise, chooser: &Chooser<Board>) -> Picture<'static, Board> {
    let (position, last) = exercise.shown();
    let mut picture = Picture { last, better: Vec::from_iter(exercise.answer), ..Picture::of(&position) };
    if exercise.standing() == Standing::Open {
        picture.cursor = Some(chooser.cursor);
        picture.first_digit = chooser.first_digit;
    }
    if exercise.standing() == Standing::Refuted {
        picture.mistake = exercise.attempt.map(|attempt| attempt.chosen);
    }
    if let (Task::Mistake(mistake, analysis), Some(_)) = (&exercise.task, exercise.answer) {
        picture.mistake = Some(mistake.played);
        picture.cause = analysis.of(mistake.played).and_then(|made| Mistake::find(analysis, made));
    }
    picture
}

fn gist(exercise: &Exercise, shared: &Shared) -> Note {
    let tone = match exercise.standing() {
        Standing::Open => Tone::Plain,
        Standing::Refuted => Tone::Warning,
        Standing::Solved => Tone::Good,
    };
    tone.note(words::gist(exercise, numbering(shared.settings())))
}

pub fn status(rounds: &Rounds, chooser: &Chooser<Board>, shared: &Shared) -> Note {
    let exercise = rounds.exercise();
    let is_over = rounds.is_at_last() && rounds.result().is_some();
    if !has_side(shared.size) && chooser.first_digit.is_none() {
        let gist = gist(exercise, shared);
        let ends_here = is_over && !rounds.is_lesson() && exercise.standing() == Standing::Solved;
        return if ends_here { Tone::Good.note(format!("Right! {}", words::ending(rounds))) } else { gist };
    }
    let prompt = exercise.position.prompt(chooser.first_digit, numbering(shared.settings()));
    match exercise.standing() {
        _ if is_over && chooser.first_digit.is_none() => Tone::Event.note(words::ending(rounds)),
        Standing::Open => Tone::Plain.note(prompt.unwrap_or_default()),
        Standing::Refuted | Standing::Solved => Note::default(),
    }
}

/// A sign for each exercise of the round.
fn progress(rounds: &Rounds, theme: &Theme) -> Line<'static> {
    let sign = |place| match rounds.results().get(place) {
        Some(true) => Span::styled("★ ", theme.tone(Tone::Good)),
        Some(false) => Span::styled("× ", theme.tone(Tone::Bad)),
        None if place == rounds.place() => Span::styled("○ ", theme.accent),
        None => Span::styled("· ", theme.dim),
    };
    (0..rounds.length()).map(sign).collect()
}

fn task_panel(rounds: &Rounds, pointed_at: Option<Move>, shared: &Shared) -> Panel {
    let (theme, exercise) = (&shared.theme, rounds.exercise());
    let gist = gist(exercise, shared);
    let panel = Panel::new(words::place(rounds)).at_least(TASK_ROWS).line(progress(rounds, theme)).blank();
    let panel = panel.text(gist.text, theme.tone(gist.tone).bold()).blank();
    let preview = pointed_at.and_then(|place| exercise.position.preview(place, numbering(shared.settings())));
    let aside =
        words::fate(rounds).or(preview.filter(|_| exercise.standing() == Standing::Open && !rounds.is_lesson()));
    panel.text(aside.unwrap_or_default(), theme.dim)
}

fn side_panel(rounds: &Rounds, shared: &Shared) -> Panel {
    let (theme, profile) = (&shared.theme, shared.profile_or_new());
    let records = &profile.tactics;
    if rounds.is_lesson() {
        return Panel::new("Rules")
            .text(format!("{} With no line at the end, more boards win.", Board::GIST), Style::new());
    } else if records.tried == 0 && matches!(rounds.exercise().task, Task::Win(_)) {
        return Panel::new("Rules").text(words::RULES, Style::new());
    }
    let solved = format!("{} of {}", grouped(records.solved), grouped(records.tried));
    let panel = figure(Panel::new(profile.person.name.as_str()), theme, "Solved", solved);
    let due = due(&profile, shared).len();
    let panel = figure(panel, theme, "Own mistakes due", due);
    figure(panel, theme, "Coming back later", records.mistakes.len() - due)
}
