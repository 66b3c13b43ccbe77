use arcade::Seat;
use arcade::tictactoe::{Board, Judgement, Mark, Outcome, Square, Verdict};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Classic, STROKE_FRAMES, is_slip};
use crate::play::tictactoe::{Effort, Position};
use crate::play::{Contest, Rules};
use crate::scores::Game;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage::Stage;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::tictactoe::noughts::{self, Noughts, numbering};
use crate::words::scores::results;
use crate::words::tictactoe as words;

impl Classic {
    /// A move, and the position that it was played in.
    fn played(&self, index: usize) -> (Board, Square) {
        (*self.game().position_after(index), self.game().moves()[index])
    }

    fn reason(&self, index: usize, shared: &Shared) -> Option<String> {
        let &reason = self.duel().reason(index)?;
        let (before, square) = self.played(index);
        Some(words::reason(&before, square, &reason, numbering(shared.settings())))
    }

    fn latest_reason(&self, shared: &Shared) -> Option<String> {
        self.reason(self.game().moves().len().checked_sub(1)?, shared).filter(|_| self.shows_why)
    }
}

pub fn draw(tab: &Classic, canvas: &mut Canvas<'_>, area: Rect) {
    let (shared, stage, game) = (canvas.shared, Stage::new(canvas, area), tab.game());
    let place = stage.place(canvas, noughts::size(stage.room()), || match tab.review {
        Some(index) => review_panels(tab, index, shared),
        None => vec![game_panel(tab, shared), series_panel(tab, shared), moves_panel(tab, shared)],
    });
    let reviewed = tab.review.map(|index| tab.played(index));
    let picture = match reviewed {
        // With why on, the verdicts are about the position in which the move was chosen.
        Some((board, square)) if tab.shows_why => Noughts { board, last: None, cursor: Some(square), stroke: 1.0 },
        Some((before, square)) => {
            Noughts { board: before.play(square).unwrap_or(before), last: Some(square), cursor: None, stroke: 1.0 }
        }
        None => Noughts {
            board: *game.position(),
            last: game.moves().last().copied(),
            cursor: game.turn().map(|_| tab.cursor),
            stroke: 1.0 - f64::from(tab.stroke_frames_left) / f64::from(STROKE_FRAMES),
        },
    };
    // While the computer is to move, its verdicts would flash up as if they were the player's.
    let shows_verdicts = tab.shows_why && (reviewed.is_some() || tab.duel().is_persons_turn());
    let slip = reviewed.filter(|&(before, square)| is_slip(before, square));
    picture.draw(canvas, place, |square| {
        let (theme, faint) = (&shared.theme, noughts::number_style(&shared.theme));
        let mut notes = vec![Span::styled(numbering(shared.settings())(square).to_string(), faint)];
        if let Some(verdict) = picture.board.verdict(square).filter(|_| shows_verdicts) {
            let (word, moves, style) = match verdict {
                Verdict::Win(moves) => ("WIN", moves, theme.tone(Tone::Good)),
                Verdict::Draw(moves) => ("draw", moves, faint.bold()),
                Verdict::Loss(moves) => ("loss", moves, theme.tone(Tone::Bad)),
            };
            notes.extend([Span::styled(word, style), Span::styled(format!("in {moves}"), style.not_bold())]);
        } else if slip.is_some_and(|(before, _)| before.best_moves().any(|best| best == square)) {
            notes.push(Span::styled("holds", theme.tone(Tone::Good)));
        }
        notes
    });
}

fn mark_style(theme: &Theme, mark: Mark) -> Style {
    Style::new().fg(theme.marks[mark as usize]).bold()
}

fn game_panel(tab: &Classic, shared: &Shared) -> Panel {
    let (theme, duel, game) = (&shared.theme, tab.duel(), tab.game());
    let mut panel = Panel::new(if duel.is_practice() { "Practice game" } else { "Game" });
    for mark in [Mark::X, Mark::O] {
        let seat = game.seat_of(mark);
        let name = Span::styled(duel.label(seat), theme.player(seat.index()));
        let turn = Span::styled(if game.turn() == Some(seat) { "‹ to move" } else { "" }, theme.dim);
        panel = panel.pair(vec![Span::styled(format!("{mark}  "), mark_style(theme, mark)), name], turn);
    }
    panel = panel.blank().at_least(6);
    match (game.position().outcome(), tab.latest_reason(shared)) {
        (Some(Outcome::Win(mark)), _) => panel.banner(format!("{mark} WINS"), theme.marks[mark as usize]),
        (Some(Outcome::Cat), _) => panel.banner("DRAW", theme.warning),
        (None, Some(reason)) => panel.text(reason, Style::new()),
        (None, None) if tab.shows_why => {
            panel.text("Each square shows where it leads, counting both sides' moves.", theme.dim)
        }
        (None, None) => panel.text("Press w to see where each square leads. The game is then practice.", theme.dim),
    }
}

fn series_panel(tab: &Classic, shared: &Shared) -> Panel {
    let (theme, tally, practice) = (&shared.theme, tab.duel().tally(), tab.duel().practice_tally());
    let wins = |mark| Span::styled(format!("{mark} wins"), mark_style(theme, mark).not_bold());
    let mut panel = Panel::new("Series")
        .pair(wins(Mark::X), tally.starters.wins.to_string())
        .pair(wins(Mark::O), tally.starters.losses.to_string())
        .pair("Cat games", tally.starters.draws.to_string())
        .pair(Span::styled(tab.duel().label(Seat::One), theme.player(0)), results(Game::Classic, tally.record));
    if practice.games() > 0 {
        let record = results(Game::Classic, practice.record);
        panel = panel.pair(Span::styled("Practice", theme.dim), Span::styled(record, theme.dim));
    }
    panel
}

fn move_line(tab: &Classic, index: usize, shared: &Shared) -> Line<'static> {
    let (before, square) = tab.played(index);
    Line::from(vec![
        Span::styled(format!("{}. ", index + 1), shared.theme.dim),
        Span::styled(before.turn().to_string(), mark_style(&shared.theme, before.turn())),
        Span::raw(format!(" on {}", numbering(shared.settings())(square))),
    ])
}

fn moves_panel(tab: &Classic, shared: &Shared) -> Panel {
    let lines = (0..tab.game().moves().len()).map(|index| (move_line(tab, index, shared), Line::default()));
    Panel::new("Moves").list(lines, "None yet.")
}

fn review_panels(tab: &Classic, chosen: usize, shared: &Shared) -> Vec<Panel> {
    let theme = &shared.theme;
    let mut panel = Panel::new("Review");
    for (index, (before, square)) in tab.game().history().enumerate() {
        let verdict = match before.judge(square) {
            Some(Judgement::ThrewAwayWin) => Span::styled("lost the win", theme.tone(Tone::Bad)),
            Some(Judgement::ThrewAwayDraw) => Span::styled("lost the draw", theme.tone(Tone::Bad)),
            Some(Judgement::AlreadyLost) => Span::styled("already lost", theme.dim),
            _ => Span::styled("best", theme.dim),
        };
        panel = panel.entry(move_line(tab, index, shared), verdict, index == chosen, Input::Item(index));
    }
    let (before, square) = tab.played(chosen);
    let mut panels = vec![panel.blank().text(
        words::judgement(&before, &before.analyse_now(Effort::Brief), square, numbering(shared.settings())),
        Style::new(),
    )];
    if let Some(reason) = tab.reason(chosen, shared) {
        panels.push(Panel::new("The computer's reason").text(reason, Style::new()));
    }
    panels
}

pub fn status(tab: &Classic, shared: &Shared) -> Note {
    if let Some((before, square)) = tab.review.map(|index| tab.played(index)) {
        let tone = if is_slip(before, square) { Tone::Bad } else { Tone::Plain };
        return tone.note(words::judgement(
            &before,
            &before.analyse_now(Effort::Brief),
            square,
            numbering(shared.settings()),
        ));
    }
    let (duel, board) = (tab.duel(), tab.game().position());
    let Some(outcome) = board.outcome().map(words::outcome) else {
        let mover = duel.player(tab.game().seat_of(board.turn()));
        return match duel.people().len() {
            _ if !mover.is_person() => Tone::Dim.note("The computer is thinking…"),
            1 => Tone::Plain.note(format!("Your move: you are {}.", board.turn())),
            _ => Tone::Plain.note(format!("{} to move, as {}.", mover.name(), board.turn())),
        };
    };
    match (tab.game().winner().map(|seat| duel.player(seat)), tab.series.new_record()) {
        (None, _) => Tone::Plain.note(outcome),
        (Some(_), Some(record)) => Tone::Event.note(format!("{outcome} {record}")),
        (Some(winner), None) if winner.is_person() => {
            Tone::Event.note(format!("{outcome} Well played, {}!", winner.name()))
        }
        (Some(_), None) => Tone::Bad.note(format!("{outcome} Press r to see where it went wrong.")),
    }
}

pub fn brief(tab: &Classic, shared: &Shared) -> String {
    let as_x = tab.duel().tally().starters;
    let practice = if tab.duel().is_practice() { " · practice" } else { "" };
    let score = format!("X {} · O {} · cat {}{practice}", as_x.wins, as_x.losses, as_x.draws);
    match tab.review {
        Some(index) => format!("Move {} of {}", index + 1, tab.game().moves().len()),
        None => tab.latest_reason(shared).unwrap_or(score),
    }
}
