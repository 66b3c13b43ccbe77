//! An exact search for a path through a small set of squares. It serves the construction's
//! blocks, the existence rule's small boards and the puzzle's outlook.

use super::{Board, Square};
use crate::Rng;

/// The steps allowed to the first try. A bad early choice can cost a search dearly, so it is
/// cheaper to start again with other tie-breaks than to dig on.
const FIRST_TRY: u64 = 500;

/// A path to look for, through every one of some squares.
pub(super) struct Route<'a> {
    pub board: Board,
    /// The squares to visit after `from`.
    pub squares: &'a [Square],
    pub from: Square,
    /// Where the path has to end, if that matters.
    pub to: Option<Square>,
    /// Moves that the path has to make, in either direction.
    pub links: &'a [[Square; 2]],
}

pub(super) enum Finding {
    /// The squares after the first, in order.
    Path(Vec<Square>),
    Impossible,
    OutOfSteps,
}

impl<'a> Route<'a> {
    pub(super) fn open(board: Board, from: Square, squares: &'a [Square]) -> Self {
        Self { board, squares, from, to: None, links: &[] }
    }

    /// Searches for as long as it takes.
    pub(super) fn solve(&self) -> Option<Vec<Square>> {
        match self.search(u64::MAX) {
            Finding::Path(path) => Some(path),
            Finding::Impossible | Finding::OutOfSteps => None,
        }
    }

    pub(super) fn search(&self, mut steps: u64) -> Finding {
        let mut search = Search::new(self);
        let from = self.board.index(self.from);
        if !search.is_plausible(self) {
            return Finding::Impossible;
        }
        let Ok(end) = search.forced_end(self) else { return Finding::Impossible };
        let mut allowance = FIRST_TRY;
        while steps > 0 {
            search.steps = allowance.min(steps);
            steps -= search.steps;
            if search.extend(from, end) {
                return Finding::Path(search.path.iter().map(|&cell| self.board.square_at(cell)).collect());
            }
            if search.steps > 0 {
                return Finding::Impossible;
            }
            allowance += allowance / 4;
        }
        Finding::OutOfSteps
    }
}

/// A square's index on the board.
type Cell = usize;

/// Two squares would each have to come last, or one that cannot.
struct DeadEnd;

struct Search {
    neighbours: Vec<Vec<Cell>>,
    partners: Vec<Vec<Cell>>,
    is_free: Vec<bool>,
    free_neighbours: Vec<u8>,
    may_end: Vec<bool>,
    length: usize,
    path: Vec<Cell>,
    steps: u64,
    rng: Rng,
}

impl Search {
    fn new(route: &Route<'_>) -> Self {
        let board = route.board;
        let mut is_free = vec![false; board.area()];
        for &square in route.squares {
            is_free[board.index(square)] = true;
        }
        let free_jumps = |square| board.jumps(square).map(|to| board.index(to)).filter(|&cell| is_free[cell]).collect();
        let neighbours: Vec<Vec<Cell>> = board.squares().map(free_jumps).collect();
        let mut partners = vec![Vec::new(); board.area()];
        for link in route.links {
            let [a, b] = link.map(|square| board.index(square));
            partners[a].push(b);
            partners[b].push(a);
        }
        // A knight changes colour at every move, so the colour of the last square is known.
        let ends_dark = route.from.is_dark() == route.squares.len().is_multiple_of(2);
        Self {
            free_neighbours: neighbours.iter().map(|cells| cells.len() as u8).collect(),
            may_end: board.squares().map(|square| square.is_dark() == ends_dark).collect(),
            neighbours,
            partners,
            is_free,
            length: route.squares.len(),
            path: Vec::new(),
            steps: 0,
            rng: Rng::new(0),
        }
    }

    /// Whether the colours can alternate and every square can be reached at all.
    fn is_plausible(&self, route: &Route<'_>) -> bool {
        let same_colour = route.squares.iter().filter(|square| square.is_dark() == route.from.is_dark()).count();
        let mut unreached = self.is_free.clone();
        let mut frontier = vec![route.board.index(route.from)];
        while let Some(cell) = frontier.pop() {
            for &next in &self.neighbours[cell] {
                if unreached[next] {
                    unreached[next] = false;
                    frontier.push(next);
                }
            }
        }
        same_colour == self.length / 2 && !unreached.contains(&true)
    }

    /// The square that has to come last, if the route or a lone way in already settles it.
    fn forced_end(&self, route: &Route<'_>) -> Result<Option<Cell>, DeadEnd> {
        let mut end = None;
        for &square in route.squares {
            let cell = route.board.index(square);
            let has_one_way_in = !square.is_jump_from(route.from) && self.free_neighbours[cell] <= 1;
            if has_one_way_in {
                end = self.end_at(end, cell)?;
            }
        }
        if let Some(to) = route.to {
            end = self.end_at(end, route.board.index(to))?;
        }
        Ok(end)
    }

    /// The square that has to come last once the knight takes `next` among its `options`. A square
    /// passed over with one way in left can only be the last; with none, it is lost.
    fn end_after(&self, next: Cell, options: &[(u32, Cell)], mut end: Option<Cell>) -> Result<Option<Cell>, DeadEnd> {
        for &(_, cell) in options {
            if cell == next {
                continue;
            }
            match self.free_neighbours[cell] {
                0 => return Err(DeadEnd),
                1 => end = self.end_at(end, cell)?,
                _ => {}
            }
        }
        Ok(end)
    }

    /// Makes `cell` the last square, unless its colour is wrong or another square has to be.
    fn end_at(&self, end: Option<Cell>, cell: Cell) -> Result<Option<Cell>, DeadEnd> {
        if self.may_end[cell] && end.is_none_or(|end| end == cell) { Ok(Some(cell)) } else { Err(DeadEnd) }
    }

    /// Tries every way on from `at`, fewest ways out first. On failure it leaves all as it was.
    fn extend(&mut self, at: Cell, end: Option<Cell>) -> bool {
        if self.path.len() == self.length {
            return true;
        }
        let mut options = [(0, 0); 8];
        let mut count = 0;
        for &cell in self.neighbours[at].iter().filter(|&&cell| self.is_free[cell]) {
            let tie_break = self.rng.below(256);
            let order = u32::from(self.free_neighbours[cell]) * 256 + tie_break;
            options[count] = (order, cell);
            count += 1;
        }
        let options = &mut options[..count];
        options.sort_unstable();

        for &(_, next) in options.iter() {
            if self.steps == 0 {
                break;
            }
            let breaks_link = self.partners[at].iter().any(|&partner| self.is_free[partner] && partner != next);
            let ends_early = end == Some(next) && self.path.len() + 1 < self.length;
            if breaks_link || ends_early {
                continue;
            }
            let Ok(end) = self.end_after(next, options, end) else { continue };

            self.steps -= 1;
            self.set_free(next, false);
            self.path.push(next);
            if self.extend(next, end) {
                return true;
            }
            self.path.pop();
            self.set_free(next, true);
        }
        false
    }

    fn set_free(&mut self, cell: Cell, is_free: bool) {
        self.is_free[cell] = is_free;
        for &neighbour in &self.neighbours[cell] {
            if is_free {
                self.free_neighbours[neighbour] += 1;
            } else {
                self.free_neighbours[neighbour] -= 1;
            }
        }
    }
}
