//! Tells a second printing of a tour from a second tour.

use super::walk::{Form, Walk, sort_by_line};

/// A tour counts once, though it was printed after every move, or both as a list and as a grid.
pub fn without_repeats(walks: Vec<Walk>) -> Vec<Walk> {
    let has_clear_tour = walks.iter().any(|walk| !walk.is_doubtful);
    let (mut all, walks): (Vec<Walk>, Vec<Walk>) = walks.into_iter().partition(Walk::is_figures);
    // Lists and grids can alternate, so each kind grows on its own.
    let (mut grids, mut lists): (Vec<Walk>, Vec<Walk>) = (Vec::new(), Vec::new());
    for mut walk in walks {
        let kept = if matches!(walk.form, Form::Grid { .. }) { &mut grids } else { &mut lists };
        if let Some(earlier) = kept.pop_if(|earlier| walk.is_later_state_of(earlier)) {
            walk.printings += earlier.printings;
            walk.is_doubtful &= earlier.is_doubtful;
        }
        // A doubtful walk must not come between two states of a tour.
        all.extend(kept.pop_if(|last| last.is_doubtful && has_clear_tour));
        kept.push(walk);
    }
    all.append(&mut grids);
    all.append(&mut lists);
    sort_by_line(&mut all);
    drop_lists_of_grids(&mut all);
    all
}

/// A tour may be printed both as a list and, next to it, as a grid.
pub fn drop_lists_of_grids(walks: &mut Vec<Walk>) {
    walks.dedup_by(|later, earlier| {
        let is_same = later.is_list_of(earlier) || earlier.is_list_of(later);
        // The grid is the one to keep, because it shows its board.
        if is_same && matches!(later.form, Form::Grid { .. }) {
            std::mem::swap(later, earlier);
        }
        is_same
    });
}

impl Walk {
    /// Whether it is `earlier` gone further, or taken back some way and then gone one move further.
    fn is_later_state_of(&self, earlier: &Self) -> bool {
        let shared = self.points.iter().zip(&earlier.points).take_while(|(now, before)| now == before).count();
        if !self.form.is_like(&earlier.form) || shared == 0 {
            return false;
        }
        // A grid with a fault holds more than its legal part, so another that begins alike is not it gone further.
        let is_spoilt = earlier.printings == 1 && matches!(earlier.form, Form::Grid { fault: Some(_), .. });
        let has_grown = !is_spoilt && shared == earlier.points.len() && shared < self.points.len();
        // Only a tour that has been seen to grow can be seen to backtrack.
        let has_backtracked = earlier.printings > 1 && shared + 1 >= self.points.len();
        let is_second_solution = earlier.is_full() && self.is_full() && self.points != earlier.points;
        has_grown || (has_backtracked && !is_second_solution)
    }

    fn is_full(&self) -> bool {
        matches!(self.form, Form::Grid { board, .. } if board.area() == self.points.len())
    }

    /// Whether it lists the moves of `grid`, whichever corner it counts from.
    fn is_list_of(&self, grid: &Self) -> bool {
        let is_pair = matches!((&self.form, &grid.form), (Form::Names | Form::Pairs, Form::Grid { fault: None, .. }));
        // A list of moves may leave out the start.
        let matches_from = |skipped: usize| {
            let steps = || grid.steps().skip(skipped);
            self.steps().eq(steps()) || self.steps().map(|(rows, cols)| (cols, rows)).eq(steps())
        };
        is_pair && (matches_from(0) || matches_from(1))
    }
}
