//! The JSON and SVG of `arcade knight`, which state their board. Its text is an ordinary grid.

use arcade_games::knight::Board;
use serde::Deserialize;

use super::walk::{Form, Point, Walk};

#[derive(Deserialize)]
struct JsonReport {
    rows: u16,
    cols: u16,
    longest_tour: Vec<(u16, u16)>,
}

pub fn read(text: &str) -> Option<Vec<Walk>> {
    json(text).or_else(|| svg(text))
}

pub fn is_text(text: &str) -> bool {
    text.contains("with its squares numbered from 1 at the start:")
}

fn json(text: &str) -> Option<Vec<Walk>> {
    let mut walks = Vec::new();
    for (index, report) in serde_json::Deserializer::from_str(text).into_iter::<JsonReport>().enumerate() {
        let report = report.ok()?;
        let point = |&(row, col): &(u16, u16)| Point { row: i32::from(row) - 1, col: i32::from(col) - 1 };
        let form = Form::Report(Board::new(report.rows, report.cols).ok()?);
        walks.push(Walk::new(index + 1, form, report.longest_tour.iter().map(point).collect()));
    }
    Some(walks)
}

fn svg(text: &str) -> Option<Vec<Walk>> {
    let squares = text.strip_prefix("<svg")?.lines().find(|line| line.contains("url(#squares)"))?;
    let board = Board::new(attribute(squares, "height")?.parse().ok()?, attribute(squares, "width")?.parse().ok()?);
    let mut points = Vec::new();
    // The dashed line is the step from the end of a closed tour back to its start.
    for path in text.lines().filter(|line| line.starts_with("<polyline") && !line.contains("dasharray")) {
        // Each stretch of colour starts where the last one ended.
        points.pop();
        for pair in attribute(path, "points")?.split_whitespace() {
            let (col, row) = pair.split_once(',')?;
            points.push(Point { row: row.parse().ok()?, col: col.parse().ok()? });
        }
    }
    if points.is_empty() {
        // With no move to draw there is only the start's numbered disc.
        let disc = text.lines().find(|line| line.contains("<circle"))?;
        let (col, row) =
            attribute(disc, "transform")?.strip_prefix("translate(")?.split_once(')')?.0.split_once(' ')?;
        points.push(Point { row: row.parse().ok()?, col: col.parse().ok()? });
    }
    Some(vec![Walk::new(1, Form::Report(board.ok()?), points)])
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}
