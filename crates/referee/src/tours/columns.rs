//! Searches for a grid whose squares show only by their columns: its numbers run together, or its
//! unvisited squares are left as spaces.

use std::iter;
use std::ops::RangeInclusive;

use super::cells::Cell;
use super::grid::PrintedGrid;
use super::walk::Walk;

/// The characters that a square can take up.
const WIDTHS: RangeInclusive<usize> = 2..=8;

pub fn find(text: &str) -> Vec<Walk> {
    mend(Vec::new(), text)
}

/// Reads each block of numbers. A longer tour than the `walks` have there takes the place of those.
pub fn mend(walks: Vec<Walk>, text: &str) -> Vec<Walk> {
    let mut walks = walks.into_iter().peekable();
    let mut mended = Vec::new();
    let lines: Vec<&str> = text.lines().collect();
    let mut line_number = 1;
    for block in lines.chunk_by(|above, below| could_be_row(above) && could_be_row(below)) {
        let next_block = line_number + block.len();
        let pieces: Vec<Walk> = iter::from_fn(|| walks.next_if(|walk| walk.line < next_block)).collect();
        match read_block(block, line_number) {
            Some(whole) if pieces.iter().all(|piece| piece.points.len() < whole.points.len()) => mended.push(whole),
            _ => mended.extend(pieces),
        }
        line_number = next_block;
    }
    mended.extend(walks);
    mended
}

fn could_be_row(line: &str) -> bool {
    !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit() || b" \t.-".contains(&byte))
}

fn read_block(lines: &[&str], line_number: usize) -> Option<Walk> {
    if lines.len() < 3 {
        return None;
    }
    if lines.iter().all(|line| line.contains('\t')) {
        let has_last_tabs = lines.iter().all(|line| line.ends_with('\t'));
        let end = |line: &str| line.len() - usize::from(has_last_tabs);
        return walk(lines.iter().map(|line| line[..end(line)].split('\t').map(cell).collect()), line_number);
    }
    WIDTHS.into_iter().find_map(|width| walk(lines.iter().map(|line| cut(line, width)), line_number))
}

fn cut(line: &str, width: usize) -> Option<Vec<Cell>> {
    let starts = (0..line.len()).step_by(width);
    starts.map(|start| cell(&line[start..line.len().min(start + width)])).collect()
}

fn cell(text: &str) -> Option<Cell> {
    if text.contains(|character: char| character.is_ascii_digit()) {
        text.trim().parse().ok().map(Cell::Number)
    } else {
        Some(Cell::Blank)
    }
}

fn walk(rows: impl Iterator<Item = Option<Vec<Cell>>>, line_number: usize) -> Option<Walk> {
    let mut rows: Vec<Vec<Cell>> = rows.collect::<Option<_>>()?;
    let width = rows.iter().map(Vec::len).max()?;
    // Once the spaces at the ends of its lines are lost, only a square board is sure of its width.
    if width != rows.len() && rows.iter().any(|row| row.len() != width) {
        return None;
    }
    for row in &mut rows {
        row.resize(width, Cell::Blank);
    }
    PrintedGrid::new(rows.iter().map(Vec::as_slice).collect()).walk(line_number).filter(Walk::is_convincing)
}
