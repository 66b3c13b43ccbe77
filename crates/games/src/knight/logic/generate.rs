//! Makes the puzzle behind an ID.
//!
//! IDs are shared and stored, so every draw from the generator here is fixed for good. That is why
//! this file finds its own first tour, and borrows none of the knights or searches.

use super::numbering::Numbering;
use super::steps::can_finish;
use super::{Grade, PuzzleId};
use crate::Rng;
use crate::knight::{Board, Square};

/// The hidden tour and its clues.
pub(super) fn generate(id: PuzzleId) -> (Vec<Square>, Numbering) {
    let board = id.board();
    let mut rng = Rng::new(id.as_number());
    let jumps: Vec<Vec<usize>> =
        board.squares().map(|square| board.jumps(square).map(|to| board.index(to)).collect()).collect();
    loop {
        let mut tour = first_tour(&jumps, &mut rng);
        mix(&mut tour, &jumps, &mut rng);
        let solution: Vec<Square> = tour.iter().map(|&index| board.square_at(index)).collect();
        let clues = fewest_clues(board, &solution, id.grade(), &mut rng);
        let is_too_easy = id.grade().below().is_some_and(|lower| can_finish(&clues, lower));
        if !is_too_easy && misleads_warnsdorff(board, &solution, &clues) {
            return (solution, clues);
        }
    }
}

/// Follows Warnsdorff's rule from random starts until it covers the board. Squares are indices.
fn first_tour(jumps: &[Vec<usize>], rng: &mut Rng) -> Vec<usize> {
    loop {
        let mut is_free = vec![true; jumps.len()];
        let mut tour = Vec::new();
        let mut choices: Vec<usize> = (0..jumps.len()).collect();
        while !choices.is_empty() {
            let at = pick(&choices, rng);
            is_free[at] = false;
            tour.push(at);

            let ways_out = |from: usize| jumps[from].iter().copied().filter(|&to| is_free[to]);
            let fewest = ways_out(at).map(|next| ways_out(next).count()).min();
            choices = ways_out(at).filter(|&next| Some(ways_out(next).count()) == fewest).collect();
        }
        if tour.len() == jumps.len() {
            return tour;
        }
    }
}

/// Again and again, links an end to a square a jump away and reverses the part that comes loose.
fn mix(tour: &mut [usize], jumps: &[Vec<usize>], rng: &mut Rng) {
    // From 1,250 on 5×5 to 8,192 on 8×8: enough to leave no trace of the rule that made the tour.
    let relinks = 2 * tour.len() * tour.len();
    for _ in 0..relinks {
        // Turning the tour round gives the other end its turn.
        if rng.below(2) == 0 {
            tour.reverse();
        }
        let end = tour[tour.len() - 1];
        let linked = pick(&jumps[end], rng);
        let place = tour.iter().position(|&square| square == linked).expect("a tour has every square");
        tour[place + 1..].reverse();
    }
}

/// Takes numbers away in random order, each only if the steps of `grade` can do without it.
fn fewest_clues(board: Board, solution: &[Square], grade: Grade, rng: &mut Rng) -> Numbering {
    let mut clues = Numbering::of_tour(board, solution);
    let mut untried: Vec<u8> = (2..clues.last()).collect();
    while !untried.is_empty() {
        let number = untried.swap_remove(rng.below(untried.len() as u32) as usize);
        let mut fewer = clues.clone();
        fewer.erase(number);
        if can_finish(&fewer, grade) {
            clues = fewer;
        }
    }
    clues
}

/// Whether a player who goes on from 1 to the square with the fewest ways out, minding the clues,
/// must go wrong. Mixing is not enough for this on small boards, where most tours obey that rule.
fn misleads_warnsdorff(board: Board, solution: &[Square], clues: &Numbering) -> bool {
    for (number, &right) in (1..).zip(solution) {
        if clues.square_of(number).is_some() {
            continue;
        }
        let visited = &solution[..usize::from(number) - 1];
        let ways_out = |from: Square| board.jumps(from).filter(|to| !visited.contains(to));
        let leads_to_next_clue = |square| clues.square_of(number + 1).is_none_or(|next| next.is_jump_from(square));
        for wrong in ways_out(visited[visited.len() - 1]) {
            let fits_clues = clues.number_at(wrong).is_none() && leads_to_next_clue(wrong);
            if fits_clues && ways_out(wrong).count() < ways_out(right).count() {
                return true;
            }
        }
    }
    false
}

fn pick(choices: &[usize], rng: &mut Rng) -> usize {
    choices[rng.below(choices.len() as u32) as usize]
}
