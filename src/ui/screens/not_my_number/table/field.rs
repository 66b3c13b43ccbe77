//! The field of numbers, a hundred at a time.

use arcade::not_my_number::{Interval, Pick};
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{BLAST_FRAMES, Seating, Table};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::grid::{Edges, Face, Grid};
use crate::ui::kit::heatmap::{mild, shade};
use crate::ui::kit::sprites::MINE;
use crate::ui::kit::theme::Theme;

pub const PAGE: u16 = 100;

/// A short field in rows of ten would be a thin strip.
pub fn columns(field: Interval) -> u16 {
    if field.high() <= 30 { 5 } else { 10 }
}

/// The number in a row and column of the page that holds `focus`.
pub fn number_at(field: Interval, focus: u16, row: u16, col: u16) -> u16 {
    (focus - 1) / PAGE * PAGE + row * columns(field) + col + 1
}

fn place_of(field: Interval, number: u16) -> (u16, u16) {
    ((number - 1) % PAGE / columns(field), (number - 1) % columns(field))
}

pub fn grid(room: Size, field: Interval, theme: &Theme) -> Option<Grid> {
    Grid::fit(room, field.high().min(PAGE).div_ceil(columns(field)), columns(field), 4, Edges::of(theme))
}

/// The lowest and the highest chance that a pick from `open` gives.
pub fn chances(open: Interval) -> (f64, f64) {
    (open.numbers().filter_map(|number| open.chance(number)).fold(1.0, f64::min), open.best_chance())
}

/// The field as it stood at one moment.
struct Moment<'a> {
    open: Interval,
    picks: &'a [Pick],
    focus: u16,
    has_cursor: bool,
    shows_odds: bool,
    mine: Option<u16>,
}

pub fn draw(table: &Table, seating: &Seating<'_>, canvas: &mut Canvas<'_>, grid: Grid) {
    let (theme, round, field) = (canvas.theme(), seating.round(), seating.round().field());
    let moment = match table.review.map(|index| (index, round.picks()[index])) {
        Some((index, pick)) => Moment {
            open: pick.interval(),
            picks: &round.picks()[..index],
            focus: pick.number(),
            has_cursor: true,
            shows_odds: true,
            mine: None,
        },
        None => Moment {
            open: round.interval(),
            picks: round.picks(),
            focus: round.mine().unwrap_or(table.cursor(round.interval())),
            has_cursor: round.turn().is_some() && seating.has_people(),
            shows_odds: table.shows_why && round.turn().is_some(),
            mine: round.mine(),
        },
    };
    let (worst, best) = chances(moment.open);
    let face = |number: u16, row: u16, col: u16| {
        let pick = moment.picks.iter().find(|pick| pick.number() == number);
        match (moment.open.chance(number), pick) {
            _ if moment.mine == Some(number) => {
                Face::new((theme.bad, theme.dark_ink), format!("*{number}")).with_sprite(MINE)
            }
            (_, Some(_)) if !theme.has_colour => Face::new(Default::default(), "×"),
            (_, Some(pick)) => {
                Face::new((theme.players[seating.colours[pick.seat().index()]], theme.dark_ink), number).bold()
            }
            (None, _) if theme.has_shades => Face::new((theme.squares[0], theme.lit_square), number),
            (None, _) => Face::new((theme.squares[0], theme.lit_square), "·"),
            (Some(chance), _) if moment.shows_odds => {
                let heat = if best > worst { (chance - worst) / (best - worst) } else { 0.5 };
                // Three digits leave only the column before them free.
                let text = match (best > worst && moment.open.is_best(number), number) {
                    (true, ..=PAGE) => format!("{number}*"),
                    (true, ..1000) => format!("*{number}"),
                    (false, ..10) => format!("{number} "),
                    _ => number.to_string(),
                };
                Face::new(theme.heat(mild(heat)), text)
            }
            (Some(_), _) if theme.has_shades => {
                Face::new(theme.heat(if row % 2 == col % 2 { 0.2 } else { 0.26 }), number)
            }
            (Some(_), _) => Face::new(theme.heat(0.0), number),
        }
    };
    // The cursor's own colour is too like the hottest odds.
    let cursor = if moment.shows_odds { theme.ink } else { theme.cursor };
    grid.draw(canvas, |row, col| {
        let number = Some(number_at(field, moment.focus, row, col)).filter(|&number| number <= field.high())?;
        let blast =
            moment.mine.and_then(|mine| blast_face(table, theme, place_of(field, mine), (row, col), grid.cell().width));
        let face = blast.unwrap_or_else(|| face(number, row, col));
        Some(if moment.has_cursor && number == moment.focus {
            Face::new((cursor, theme.dark_ink), number).bold()
        } else {
            face
        })
    });
    if moment.has_cursor {
        let ((row, col), label) = (place_of(field, moment.focus), format!("[{}]", moment.focus));
        let (line, width) = (grid.text_line(row, col), label.len() as u16);
        if width <= line.width {
            grid.draw_cursor(canvas, row, col, width - 2, theme.dark_ink);
        } else {
            // Too long for its square, it runs on into the space before the next number.
            let x = line.x.min(canvas.buffer.area.right() - width);
            canvas.put(x, line.y, Span::styled(label, Style::new().fg(theme.dark_ink).bg(cursor)));
        }
    }
}

/// A ring of fire that spreads from the mine and cools behind its front.
fn blast_face(
    table: &Table,
    theme: &Theme,
    (mine_row, mine_col): (u16, u16),
    (row, col): (u16, u16),
    width: u16,
) -> Option<Face> {
    const RING: f64 = 3.0;
    let distance = f64::from(row.abs_diff(mine_row)).hypot(col.abs_diff(mine_col).into());
    let behind = f64::from(BLAST_FRAMES - table.blast_frames_left) + 1.0 - distance;
    let heat = (table.blast_frames_left > 0 && distance > 0.0 && (0.0..RING).contains(&behind))
        .then(|| 1.0 - behind / RING)?;
    let fire = [theme.bad, theme.warning, theme.cursor][((heat * 3.0) as usize).min(2)];
    Some(Face::new(
        (fire, theme.dark_ink),
        if theme.has_colour { String::new() } else { shade(heat).repeat(width.into()) },
    ))
}
