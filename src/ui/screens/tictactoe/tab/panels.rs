//! The panels beside the board, most needed first. Those that do not fit are left out.

use std::ops::Range;

use arcade::Seat;
use arcade::tictactoe::{Judgement, Mark, Outcome};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::chart::{self, Chances};
use super::{ShownLine, Tab, status};
use crate::play::tictactoe::{Analysis, Outlook};
use crate::play::{Contest, Rules};
use crate::scores::Rival;
use crate::settings::{Choice, Level};
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::sprites::{Sprite, TROPHY};
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::tictactoe::kind::{Epilogue, Kind};
use crate::ui::screens::tictactoe::noughts::numbering;
use crate::words::capitalised;
use crate::words::scores::results;
use crate::words::tictactoe as words;

/// `rows` is the height of their column.
pub fn all<P: Kind>(tab: &Tab<P>, rows: u16, shared: &Shared) -> Vec<Panel> {
    if let Some(line) = &tab.line {
        return vec![line_panel(line, rows, shared), method_panel::<P>(&shared.theme)];
    }
    if let Some(review) = tab.review {
        return review_panels(tab, review.index, rows, shared);
    }
    let mut panels = vec![game_panel(tab, shared)];
    if tab.game().turn().is_none() {
        if let Some(Epilogue::Feat(_)) = P::epilogue(tab.duel(), shared) {
            panels.push(trophy_panel());
        }
    } else if tab.shows_why {
        panels.push(why_panel(tab, shared));
        if !P::IS_SOLVED {
            panels.push(ranking_panel(tab.studies.of(tab.game().position()), shared));
        }
    }
    panels.extend([series_panel(tab, shared), moves_panel(tab, shared), record_panel::<P>(shared)]);
    panels.push(Panel::new("Rules").text(P::RULES, shared.theme.dim));
    panels
}

fn mark_style(theme: &Theme, mark: Mark) -> Style {
    Style::new().fg(theme.marks[mark as usize]).bold()
}

/// Only what is proved is coloured.
fn outlook_style(theme: &Theme, outlook: Outlook) -> Style {
    match outlook {
        Outlook::Win(_) => theme.tone(Tone::Good),
        Outlook::Draw(_) => Style::new().bold(),
        Outlook::Loss(_) => theme.tone(Tone::Bad),
        Outlook::Estimate(_) => Style::new(),
    }
}

/// Such as "X on 5".
fn move_spans<P: Kind>((before, chosen): (&P, P::Move), shared: &Shared) -> Vec<Span<'static>> {
    let mark = before.mark_to_move();
    let name = words::name::<P>(chosen, numbering(shared.settings()));
    vec![Span::styled(mark.to_string(), mark_style(&shared.theme, mark)), Span::raw(format!(" on {name}"))]
}

/// Such as "3. X on 5", in a list of `count` moves.
fn numbered_move<P: Kind>(index: usize, count: usize, played: (&P, P::Move), shared: &Shared) -> Line<'static> {
    let number = Span::styled(format!("{:>1$}. ", index + 1, count.to_string().len()), shared.theme.dim);
    [number].into_iter().chain(move_spans(played, shared)).collect()
}

/// At most `room` of `count` entries, with `chosen` near the middle.
fn window(count: usize, chosen: usize, room: u16) -> Range<usize> {
    let shown = count.min(room.into());
    let first = chosen.saturating_sub(shown / 2).min(count - shown);
    first..first + shown
}

fn game_panel<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Panel {
    let (theme, duel, game) = (&shared.theme, tab.duel(), tab.game());
    let mut panel = Panel::new(if duel.is_practice() { "Practice game" } else { "Game" });
    for mark in [Mark::X, Mark::O] {
        let seat = game.seat_of(mark);
        let name = Span::styled(duel.label(seat), theme.player(seat.index()));
        let is_to_move = game.turn() == Some(seat);
        let standing = match game.position().gains(mark) {
            Some(gains) if is_to_move => format!("‹ {gains}"),
            Some(gains) => gains,
            None if is_to_move => "‹ to move".into(),
            None => String::new(),
        };
        let letter = Span::styled(format!("{mark}  "), mark_style(theme, mark));
        panel = panel.pair(vec![letter, name], Span::styled(standing, theme.dim));
    }
    // A trap can take four lines to tell.
    if tab.latest_reason(shared).is_none() || game.turn().is_none() {
        panel = panel.blank();
    }
    panel = panel.at_least(6);
    let preview = game.position().preview(tab.cursor, numbering(shared.settings())).filter(|_| duel.is_persons_turn());
    match (game.position().result(), tab.latest_reason(shared), preview) {
        (Some(Outcome::Win(mark)), ..) => panel.banner(format!("{mark} WINS"), theme.marks[mark as usize]),
        (Some(Outcome::Cat), ..) => panel.banner("DRAW", theme.warning),
        (None, Some(reason), _) => panel.text(reason, Style::new()),
        _ if tab.shows_why && P::IS_SOLVED => {
            panel.text("Each square shows where it leads, counting both sides' moves.", theme.dim)
        }
        _ if tab.shows_why => panel.text("A percentage is an estimate. W, D and L are proved.", theme.dim),
        (None, None, Some(preview)) => panel.text(preview, Style::new()),
        _ => panel.text("Press w to see where each square leads. The game is then practice.", theme.dim),
    }
}

fn trophy_panel() -> Panel {
    const ROWS: u16 = 6;
    Panel::new("A feat").drawing(ROWS, |canvas, area| {
        let gold = canvas.theme().warning;
        if let Some(trophy) = Sprite::fitting(TROPHY, area.width, 2 * area.height) {
            trophy.draw(canvas, area, |_| gold);
        }
    })
}

/// About the move under the cursor or under review.
fn why_panel<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Panel {
    /// What two lines of the narrowest panel hold.
    const LINE_LETTERS: usize = 48;
    let (theme, number) = (&shared.theme, numbering(shared.settings()));
    let (before, chosen) = tab.move_in_view();
    let mut panel = Panel::new("Why").at_least(if P::IS_SOLVED { 4 } else { 5 });
    let Some((_, appraisal)) = tab.appraised((before, chosen)) else {
        let is_analysed = tab.studies.of(before).is_some();
        let text = if is_analysed { "Put the cursor on an empty square to see its line." } else { "Thinking…" };
        return panel.text(text, theme.dim);
    };
    let outlook = Span::styled(words::outlook::<P>(appraisal.outlook), outlook_style(theme, appraisal.outlook));
    panel = panel.pair(move_spans((before, chosen), shared), outlook);
    if let Some(reason) = &appraisal.reason {
        panel = panel.text(format!("{}.", capitalised(&P::phrase(reason, number))), Style::new());
    }
    let replies = words::line::<P>(before.mark_to_move().other(), &appraisal.line[1..], number);
    if let Some(replies) = textwrap::wrap(&replies, LINE_LETTERS).first().filter(|replies| !replies.is_empty()) {
        panel = panel.text(format!("Then {replies}"), theme.dim);
    }
    if P::IS_SOLVED { panel.text("Press v to play it out.", theme.dim) } else { panel }
}

fn ranking_panel<P: Kind>(analysis: Option<&Analysis<P>>, shared: &Shared) -> Panel {
    const SHOWN: u16 = 9;
    let (theme, number) = (&shared.theme, numbering(shared.settings()));
    let mut panel = Panel::new("Best moves").at_least(SHOWN);
    for appraisal in analysis.iter().flat_map(|analysis| &analysis.moves).take(SHOWN.into()) {
        let outlook = format!("{:>4} ", words::outlook_word(appraisal.outlook));
        let reason = appraisal.reason.as_ref().map(|reason| P::phrase(reason, number)).unwrap_or_default();
        panel = panel.line(vec![
            Span::raw(words::name::<P>(appraisal.chosen, number)),
            Span::styled(outlook, outlook_style(theme, appraisal.outlook)),
            Span::styled(reason, theme.dim),
        ]);
    }
    panel
}

fn series_panel<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Panel {
    let (theme, tally, practice) = (&shared.theme, tab.duel().tally(), tab.duel().practice_tally());
    let wins = |mark| Span::styled(format!("{mark} wins"), mark_style(theme, mark).not_bold());
    let mut panel = Panel::new("Series")
        .pair(wins(Mark::X), tally.starters.wins.to_string())
        .pair(wins(Mark::O), tally.starters.losses.to_string())
        .pair("Cat games", tally.starters.draws.to_string())
        .pair(Span::styled(tab.duel().label(Seat::One), theme.player(0)), results(P::VARIANT.game(), tally.record));
    if practice.games() > 0 {
        let record = results(P::VARIANT.game(), practice.record);
        panel = panel.pair(Span::styled("Practice", theme.dim), Span::styled(record, theme.dim));
    }
    panel
}

fn moves_panel<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Panel {
    let count = tab.game().moves().len();
    let lines = tab.game().history().enumerate().map(|(index, played)| numbered_move(index, count, played, shared));
    Panel::new("Moves").list(lines.map(|line| (line, Line::default())), "None yet.")
}

fn record_panel<P: Kind>(shared: &Shared) -> Panel {
    let (game, profile) = (P::VARIANT.game(), shared.profile_or_new());
    let mut panel = Panel::new("All time");
    for level in Level::all() {
        let record = profile.duels(game).against(&Rival::Computer(level)).record;
        let style = if record.games() > 0 { Style::new() } else { shared.theme.dim };
        panel = panel.pair(Span::styled(level.name(), style), Span::styled(results(game, record), style));
    }
    panel
}

fn review_panels<P: Kind>(tab: &Tab<P>, chosen: usize, rows: u16, shared: &Shared) -> Vec<Panel> {
    /// What the list leaves to its own frame, its sentence and the panel below.
    const OTHER_ROWS: u16 = 12;
    let graph_rows = (rows / 4) | 1;
    let chances = Chances::of(tab, chosen);
    let chart =
        Panel::new("Chances").drawing(graph_rows + chart::ROWS_BELOW, move |canvas, area| chances.draw(canvas, area));

    let count = tab.game().moves().len();
    let room = rows.saturating_sub(OTHER_ROWS) / if P::IS_SOLVED { 1 } else { 2 };
    let mut list = Panel::new("Review").stretchy();
    for index in window(count, chosen, room.max(5)) {
        let line = numbered_move(index, count, tab.played(index), shared);
        list = list.entry(line, grade(tab, index, &shared.theme), index == chosen, Input::Item(index));
    }
    list = list.blank().text(status::judgement(tab, chosen, shared).text, Style::new());

    let reason =
        tab.reason(chosen, shared).map(|reason| Panel::new("The computer's reason").text(reason, Style::new()));
    let panels = if P::IS_SOLVED {
        [Some(list), reason, Some(why_panel(tab, shared)), Some(chart)]
    } else {
        [Some(list), Some(chart), Some(why_panel(tab, shared)), reason]
    };
    panels.into_iter().flatten().collect()
}

/// A move's worth in a word or two.
fn grade<P: Kind>(tab: &Tab<P>, index: usize, theme: &Theme) -> Span<'static> {
    let Some((analysis, made)) = tab.appraised(tab.played(index)) else { return Span::styled("…", theme.dim) };
    let outlook = words::outlook_word(made.outlook);
    let text = match made.judgement {
        Some(Judgement::ThrewAwayWin) => "lost the win".into(),
        Some(Judgement::ThrewAwayDraw) => "lost the draw".into(),
        Some(Judgement::AlreadyLost) => "already lost".into(),
        Some(_) => "best".into(),
        None if analysis.is_slip(made) => format!("{} → {outlook}", words::outlook_word(analysis.best().outlook)),
        None => outlook,
    };
    Span::styled(text, if analysis.is_slip(made) { theme.tone(Tone::Bad) } else { theme.dim })
}

fn line_panel<P: Kind>(line: &ShownLine<P>, rows: u16, shared: &Shared) -> Panel {
    /// What the list leaves to its own frame and heading, and to the panel below.
    const OTHER_ROWS: u16 = 12;
    let (appraisal, count) = (&line.appraisal, line.positions.len());
    let outlook = Span::styled(words::outlook::<P>(appraisal.outlook), outlook_style(&shared.theme, appraisal.outlook));
    let heading = move_spans((&line.start, appraisal.chosen), shared);
    let mut panel = Panel::new(words::line_title(appraisal)).pair(heading, outlook).blank();
    for step in window(count, line.step, rows.saturating_sub(OTHER_ROWS)) {
        let before = if step == 0 { &line.start } else { &line.positions[step - 1] };
        let entry = numbered_move(step, count, (before, appraisal.line[step]), shared);
        panel = panel.entry(entry, "", step == line.step, Input::Item(step));
    }
    panel
}

fn method_panel<P: Kind>(theme: &Theme) -> Panel {
    if P::IS_SOLVED {
        let text = "Each side takes the square with the best verdict for itself. \
            The winner hurries and the loser holds out, so no other play does better.";
        Panel::new("Minimax").text(text, theme.dim)
    } else {
        let text = "Each side makes the move that the search liked best. \
            The later a move comes, the less it was searched.";
        Panel::new("The search").text(text, theme.dim)
    }
}
