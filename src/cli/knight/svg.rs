use std::io::{self, Write};

use arcade::knight::{Square, Tour};

use super::ExperimentReport;
use crate::words::{counted, tour_ending};

/// The board's longer side in the picture, and the room around it.
const SIDE: f64 = 720.0;
const MARGIN: f64 = 20.0;
const CAPTION: f64 = 56.0;
const CAPTION_WIDTH: f64 = 560.0;

/// The path changes colour at most this often, which keeps a huge tour to one point a move.
const COLOUR_BANDS: usize = 256;

/// Beyond this side the numbers would be too small to read.
const NUMBERED_SIDE: u16 = 24;

impl ExperimentReport {
    pub(super) fn svg(&mut self) -> io::Result<()> {
        self.run(|_, _, _| Ok(()))?;
        let Some(tour) = self.experiment.longest_tour() else { return Ok(()) };
        let title = self.title();
        let out = &mut self.out;
        let rows = tour.board().rows();
        let cols = tour.board().cols();
        let scale = SIDE / f64::from(rows.max(cols));
        let width = (f64::from(cols) * scale).max(CAPTION_WIDTH) + 2.0 * MARGIN;
        let bottom = f64::from(rows) * scale + MARGIN;
        let height = bottom + CAPTION + MARGIN;
        let first_line = bottom + 30.0;
        let second_line = bottom + 52.0;
        let longest = format!(
            "Longest: {}, {}. It runs from purple to green.",
            counted(tour.moves() as u64, "move"),
            tour_ending(&tour)
        );
        writeln!(
            out,
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" font-family="sans-serif">
<title>{title}</title>
<defs><pattern id="squares" width="2" height="2" patternUnits="userSpaceOnUse"><rect width="2" height="2" fill="#f6f4ee"/><path d="M0 0h1v2h1V1H0z" fill="#dedad0"/></pattern></defs>
<rect width="100%" height="100%" fill="#fff"/>
<text x="{MARGIN}" y="{first_line:.0}" font-size="16">{title}</text>
<text x="{MARGIN}" y="{second_line:.0}" font-size="14" fill="#555">{longest}</text>
<g transform="translate({MARGIN} {MARGIN}) scale({scale})">
<rect width="{cols}" height="{rows}" fill="url(#squares)"/>
<g transform="translate(.5 .5)" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle">"##
        )?;
        let is_numbered = rows.max(cols) <= NUMBERED_SIDE;
        write_path(out, &tour, if is_numbered { 0.07 } else { 0.35 })?;
        if is_numbered {
            write_numbers(out, &tour)?;
        }
        writeln!(out, "</g>\n</g>\n</svg>")
    }
}

/// The ramp's yellow end is left out, because it is too faint on paper.
fn colour(step: usize, tour: &Tour) -> String {
    format!("#{:x}", colorous::VIRIDIS.eval_continuous(0.72 * step as f64 / tour.moves().max(1) as f64))
}

fn write_path(out: &mut impl Write, tour: &Tour, thickness: f64) -> io::Result<()> {
    let mut line = |squares: &[Square], style: &str| {
        write!(out, r#"<polyline fill="none" stroke-width="{thickness}" {style} points=""#)?;
        for square in squares {
            write!(out, "{},{} ", square.col(), square.row())?;
        }
        writeln!(out, r#""/>"#)
    };
    let squares = tour.squares();
    let band = tour.moves().div_ceil(COLOUR_BANDS).max(1);
    for first in (0..tour.moves()).step_by(band) {
        line(&squares[first..=(first + band).min(tour.moves())], &format!(r#"stroke="{}""#, colour(first, tour)))?;
    }
    if tour.is_closed() {
        line(&[squares[tour.moves()], squares[0]], r##"stroke="#888" stroke-dasharray=".05 .15""##)?;
    }
    Ok(())
}

fn write_numbers(out: &mut impl Write, tour: &Tour) -> io::Result<()> {
    for (step, square) in tour.squares().iter().enumerate() {
        let x = square.col();
        let y = square.row();
        let number = step + 1;
        // Renderers round tiny font sizes, so the text is set large and scaled down.
        write!(out, r#"<g transform="translate({x} {y}) scale(.01)"><circle r="27" fill="{}"/>"#, colour(step, tour))?;
        writeln!(out, r##"<text y="9" font-size="25" font-weight="bold" fill="#fff">{number}</text></g>"##)?;
    }
    Ok(())
}
