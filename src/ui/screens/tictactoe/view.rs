use arcade::Seat;
use arcade::tictactoe::{Board, Mark, Move, Outcome, Square, Tally, Verdict};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{STROKE_FRAMES, TicTacToe, sides};
use crate::scores::change::Side;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::keys::Action;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::screen::{Note, Shared};
use crate::ui::kit::stage::Stage;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::tictactoe::noughts::{self, Noughts, numbering};
use crate::words::tictactoe as words;

pub fn draw(game: &TicTacToe, canvas: &mut Canvas<'_>, area: Rect) {
    let (shared, stage) = (canvas.shared, Stage::new(canvas, area));
    let place = stage.place(canvas, noughts::size(stage.room()), || match game.review {
        Some(index) => review_panels(game, index, shared),
        None => vec![game_panel(game, shared), series_panel(game, shared), moves_panel(game, shared)],
    });
    let reviewed = game.review.map(|index| game.series.moves()[index]);
    let picture = match reviewed {
        // With why on, the verdicts are about the position in which the move was chosen.
        Some(played) if game.shows_why => {
            Noughts { board: played.before(), last: None, cursor: Some(played.square()), stroke: 1.0 }
        }
        Some(played) => Noughts { board: played.after(), last: Some(played.square()), cursor: None, stroke: 1.0 },
        None => Noughts {
            board: game.series.board(),
            last: game.series.moves().last().map(|played| played.square()),
            cursor: game.series.turn().map(|_| game.cursor),
            stroke: 1.0 - f64::from(game.stroke_frames_left) / f64::from(STROKE_FRAMES),
        },
    };
    // While the computer is to move, its verdicts would flash up as if they were the player's.
    let shows_verdicts = game.shows_why && game.computer_to_move(shared.settings()).is_none();
    picture.draw(canvas, place, |square| notes(shared, picture.board, square, shows_verdicts, reviewed));
}

fn notes(
    shared: &Shared,
    board: Board,
    square: Square,
    shows_verdict: bool,
    reviewed: Option<Move>,
) -> Vec<Span<'static>> {
    let (theme, faint) = (&shared.theme, noughts::number_style(&shared.theme));
    let mut notes = vec![Span::styled(numbering(shared.settings())(square).to_string(), faint)];
    if let Some(verdict) = board.verdict(square).filter(|_| shows_verdict) {
        let (word, moves, style) = match verdict {
            Verdict::Win(moves) => ("WIN", moves, theme.tone(Tone::Good)),
            Verdict::Draw(moves) => ("draw", moves, faint.bold()),
            Verdict::Loss(moves) => ("loss", moves, theme.tone(Tone::Bad)),
        };
        notes.extend([Span::styled(word, style), Span::styled(format!("in {moves}"), style.not_bold())]);
    } else if reviewed
        .is_some_and(|played| played.threw_away().is_some() && played.before().best_moves().any(|best| best == square))
    {
        notes.push(Span::styled("holds", theme.tone(Tone::Good)));
    }
    notes
}

fn mark_style(theme: &Theme, mark: Mark) -> Style {
    Style::new().fg(theme.marks[mark as usize]).bold()
}

fn reason_for(game: &TicTacToe, played: Move, shared: &Shared) -> Option<String> {
    let &(_, reason) = game.reasons.iter().rfind(|&&(known, _)| known == played)?;
    Some(words::reason(played, reason, numbering(shared.settings())))
}

fn latest_reason(game: &TicTacToe, shared: &Shared) -> Option<String> {
    reason_for(game, *game.series.moves().last().filter(|_| game.shows_why)?, shared)
}

fn game_panel(game: &TicTacToe, shared: &Shared) -> Panel {
    let (theme, series, sides) = (&shared.theme, &game.series, sides(shared.settings()));
    let mut panel = Panel::new(if series.is_practice() { "Practice game" } else { "Game" });
    for mark in [Mark::X, Mark::O] {
        let seat = series.seat_of(mark);
        let name = Span::styled(sides[seat.index()].label(), theme.player(seat.index()));
        let turn = Span::styled(if series.turn() == Some(seat) { "‹ to move" } else { "" }, theme.dim);
        panel = panel.pair(vec![Span::styled(format!("{mark}  "), mark_style(theme, mark)), name], turn);
    }
    panel = panel.blank();
    match series.board().outcome() {
        Some(Outcome::Win(mark)) => panel.banner(format!("{mark} WINS"), theme.marks[mark as usize]),
        Some(Outcome::Cat) => panel.banner("DRAW", theme.warning),
        None if let Some(reason) = latest_reason(game, shared) => panel.text(reason, Style::new()),
        None if game.shows_why => {
            panel.text("Each square shows where it leads, counting both sides' moves.", theme.dim)
        }
        None => panel.text("Press w to see where each square leads. The game is then practice.", theme.dim),
    }
    .at_least(6)
}

fn series_panel(game: &TicTacToe, shared: &Shared) -> Panel {
    let (theme, tally, practice) = (&shared.theme, game.series.tally(), game.series.practice_tally());
    let wins = |mark| Span::styled(format!("{mark} wins"), mark_style(theme, mark).not_bold());
    let record =
        |tally: Tally| format!("{} W  {} L  {} D", tally.won_by(Seat::One), tally.won_by(Seat::Two), tally.cat_games());
    let mut panel = Panel::new("Series")
        .pair(wins(Mark::X), tally.won_as(Mark::X).to_string())
        .pair(wins(Mark::O), tally.won_as(Mark::O).to_string())
        .pair("Cat games", tally.cat_games().to_string())
        .pair(Span::styled(shared.settings().player.to_string(), theme.player(0)), record(tally));
    if practice.games() > 0 {
        panel = panel.pair(Span::styled("Practice", theme.dim), Span::styled(record(practice), theme.dim));
    }
    panel
}

fn move_line(number: usize, played: Move, shared: &Shared) -> Line<'static> {
    let mark = played.before().turn();
    let square = format!(" on {}", numbering(shared.settings())(played.square()));
    vec![
        Span::styled(format!("{number}. "), shared.theme.dim),
        Span::styled(mark.to_string(), mark_style(&shared.theme, mark)),
        square.into(),
    ]
    .into()
}

fn moves_panel(game: &TicTacToe, shared: &Shared) -> Panel {
    let moves = (1..).zip(game.series.moves());
    Panel::new("Moves")
        .list(moves.map(|(number, &played)| (move_line(number, played, shared), Line::default())), "None yet.")
}

fn review_panels(game: &TicTacToe, chosen: usize, shared: &Shared) -> Vec<Panel> {
    let (theme, moves) = (&shared.theme, game.series.moves());
    let mut panel = Panel::new("Review");
    for (index, &played) in moves.iter().enumerate() {
        let verdict = match played.threw_away() {
            Some(Verdict::Win(_)) => Span::styled("lost the win", theme.tone(Tone::Bad)),
            Some(_) => Span::styled("lost the draw", theme.tone(Tone::Bad)),
            None => Span::styled("best", theme.dim),
        };
        panel = panel.entry(move_line(index + 1, played, shared), verdict, index == chosen, Action::Item(index));
    }
    panel = panel.blank().text(words::judgement(moves[chosen], numbering(shared.settings())), Style::new());
    let reason = reason_for(game, moves[chosen], shared)
        .map(|reason| Panel::new("The computer's reason").text(reason, Style::new()));
    [panel].into_iter().chain(reason).collect()
}

pub fn status(game: &TicTacToe, shared: &Shared) -> Note {
    let (board, sides) = (game.series.board(), sides(shared.settings()));
    if let Some(played) = game.review.map(|index| game.series.moves()[index]) {
        let tone = if played.threw_away().is_some() { Tone::Bad } else { Tone::Plain };
        return tone.note(words::judgement(played, numbering(shared.settings())));
    }
    let side_of = |mark| &sides[game.series.seat_of(mark).index()];
    match (board.outcome(), side_of(board.turn()), side_of(board.turn().other())) {
        (Some(Outcome::Cat), ..) => Tone::Plain.note(words::outcome(Outcome::Cat)),
        (Some(won), _, Side::Computer(_)) => {
            Tone::Bad.note(format!("{} Press r to see where it went wrong.", words::outcome(won)))
        }
        (Some(won), _, Side::Person(name)) => Tone::Event.note(format!(
            "{} {}",
            words::outcome(won),
            game.record.clone().unwrap_or_else(|| format!("Well played, {name}!"))
        )),
        (None, Side::Computer(_), _) => Tone::Dim.note("The computer is thinking…"),
        (None, _, Side::Computer(_)) => Tone::Plain.note(format!("Your move: you are {}.", board.turn())),
        (None, Side::Person(name), _) => Tone::Plain.note(format!("{name} to move, as {}.", board.turn())),
    }
}

pub fn brief(game: &TicTacToe, shared: &Shared) -> String {
    let tally = game.series.tally();
    let practice = if game.series.is_practice() { " · practice" } else { "" };
    let score =
        format!("X {} · O {} · cat {}{practice}", tally.won_as(Mark::X), tally.won_as(Mark::O), tally.cat_games());
    match game.review {
        Some(index) => format!("Move {} of {}", index + 1, game.series.moves().len()),
        None => latest_reason(game, shared).unwrap_or(score),
    }
}
