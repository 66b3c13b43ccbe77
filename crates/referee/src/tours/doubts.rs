//! Decides what a doubtful walk is, in a text that has a clear tour too.

use super::repeats::drop_lists_of_grids;
use super::unreadable::Unreadable;
use super::walk::{CONVINCING_SQUARES, Form, Point, Walk};

/// Takes out the walks that are not meant as tours, and returns their lines.
pub fn settle(walks: &mut Vec<Walk>) -> Vec<usize> {
    let Some(clear) = walks.iter().find(|walk| !walk.is_doubtful) else {
        walks.retain(|walk| !walk.is_figures());
        return Vec::new();
    };
    let clear_form = clear.form.clone();
    let clear_wording = clear.wording;
    let mut passed_over = Vec::new();
    walks.retain_mut(|walk| {
        let is_path = !is_choice_of_moves(&walk.points) && walk.seldom_returns();
        if !walk.is_doubtful || (is_path && walk.form.is_like(&clear_form) && walk.wording == clear_wording) {
            return true;
        }
        if is_path && walk.points.len() >= CONVINCING_SQUARES {
            walk.form = Form::Unreadable(Unreadable::UnlikeTheOther);
            return true;
        }
        // Tables of lengths and the like are common, and worth a word only where they look like the tour.
        let both_are_lists = walk.form == Form::Pairs && !matches!(clear_form, Form::Grid { .. });
        if !walk.is_figures() || both_are_lists || walk.form.is_like(&clear_form) {
            passed_over.push(walk.line);
        }
        false
    });
    // What was taken out may have stood between two printings of one tour.
    drop_lists_of_grids(walks);
    passed_over
}

/// Such as the eight offsets of a knight, or the squares that it could go to, with or without its own.
fn is_choice_of_moves(points: &[Point]) -> bool {
    let Some(last) = points.last() else { return true };
    let near = |coordinate: i32| coordinate.saturating_sub(2)..=coordinate.saturating_add(2);
    let mut centres = near(last.row).flat_map(|row| near(last.col).map(move |col| Point { row, col }));
    centres.any(|centre| points.iter().all(|&point| point == centre || point.is_jump_from(centre)))
}
