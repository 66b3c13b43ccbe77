//! The field of numbers, a hundred at a time.

use arcade::not_my_number::{Interval, Pick};
use ratatui::layout::Size;

use super::{BLAST_FRAMES, Seating, Table};
use crate::ui::canvas::Canvas;
use crate::ui::theme::Theme;
use crate::ui::widgets::grid::{Edges, Face, Grid};
use crate::ui::widgets::heatmap::shade;
use crate::ui::widgets::sprites::MINE;

pub const COLUMNS: u16 = 10;
pub const PAGE: u16 = 100;

/// The number in a row and column of the page that holds `focus`.
pub fn number_at(focus: u16, row: u16, col: u16) -> u16 {
    (focus - 1) / PAGE * PAGE + row * COLUMNS + col + 1
}

fn place_of(number: u16) -> (u16, u16) {
    ((number - 1) % PAGE / COLUMNS, (number - 1) % COLUMNS)
}

pub fn grid(room: Size, field: Interval, theme: &Theme) -> Option<Grid> {
    Grid::fit(room, field.high().min(PAGE).div_ceil(COLUMNS), COLUMNS, 4, Edges::of(theme))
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
    let (theme, round) = (canvas.theme(), seating.round());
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
            has_cursor: round.turn().is_some() && seating.levels.contains(&None),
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
                let mark = match (moment.open.is_best(number), number) {
                    (true, ..1000) => "*",
                    (false, ..10) => " ",
                    _ => "",
                };
                Face::new(theme.heat(heat), format!("{number}{mark}"))
            }
            (Some(_), _) if theme.has_shades => {
                Face::new(theme.heat(if row % 2 == col % 2 { 0.2 } else { 0.26 }), number)
            }
            (Some(_), _) => Face::new(theme.heat(0.0), number),
        }
    };
    grid.draw(canvas, |row, col| {
        let number = Some(number_at(moment.focus, row, col)).filter(|&number| number <= round.field().high())?;
        let blast = moment.mine.and_then(|mine| blast_face(table, theme, mine, (row, col), grid.cell().width));
        let face = blast.unwrap_or_else(|| face(number, row, col));
        Some(if moment.has_cursor && number == moment.focus {
            // The cursor's own colour is too like the hottest odds.
            Face::new((if moment.shows_odds { theme.ink } else { theme.cursor }, theme.dark_ink), number).bold()
        } else {
            face
        })
    });
    if moment.has_cursor {
        let (row, col) = place_of(moment.focus);
        grid.draw_cursor(canvas, row, col, moment.focus.to_string().len() as u16, theme.dark_ink);
    }
}

/// A ring of fire that spreads from the mine and cools behind its front.
fn blast_face(table: &Table, theme: &Theme, mine: u16, (row, col): (u16, u16), width: u16) -> Option<Face> {
    const RING: f64 = 3.0;
    let (mine_row, mine_col) = place_of(mine);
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
