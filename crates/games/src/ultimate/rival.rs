use super::engine::grid;
use super::engine::node::Node;
use super::opponents::misjudged_best;
use super::{Board, Level, Move, Reason, Search};
use crate::Rng;

// Even the strongest rival misjudges by a few points, or else one winning line could be learned by heart.
// That costs least early in the game, when many moves are about as good.
const EARLY_MOVES: u32 = 16;
const LEAST_EARLY_ERROR: u32 = 5;
const LEAST_ERROR: u32 = 1;

/// How a rival of one rating plays.
struct Notch {
    rating: u32,
    /// How many positions it values for a move.
    nodes: u32,
    /// The most by which it overrates a move, in percentage points.
    error: u32,
    /// How many moves in 100 it makes at a glance.
    glances: u32,
}

/// Set by the matches of `benches/ultimate`. A rating between two notches takes a share of each.
const DIAL: [Notch; 13] = [
    Notch { rating: 400, nodes: 1, error: 60, glances: 96 },
    Notch { rating: 600, nodes: 28, error: 47, glances: 54 },
    Notch { rating: 800, nodes: 54, error: 37, glances: 28 },
    Notch { rating: 1000, nodes: 90, error: 30, glances: 13 },
    Notch { rating: 1200, nodes: 150, error: 20, glances: 5 },
    Notch { rating: 1400, nodes: 250, error: 12, glances: 2 },
    Notch { rating: 1600, nodes: 600, error: 3, glances: 0 },
    Notch { rating: 1700, nodes: 1_000, error: 0, glances: 0 },
    Notch { rating: 1800, nodes: 2_300, error: 0, glances: 0 },
    Notch { rating: 2000, nodes: 11_000, error: 0, glances: 0 },
    Notch { rating: 2100, nodes: 40_000, error: 0, glances: 0 },
    Notch { rating: 2200, nodes: 130_000, error: 0, glances: 0 },
    Notch { rating: 2300, nodes: 500_000, error: 0, glances: 0 },
];

/// A computer player of any strength from [`Level::Easy`] to [`Level::Master`].
///
/// Its rating is in Elo, on a scale of this crate's own: 200 points more should score about three in
/// four. A weak rival searches little, and makes some moves at a glance, with no thought of where
/// they send the other side. None passes by a win that it can make at once.
///
/// ```
/// # use arcade_games as arcade;
/// use arcade::Rng;
/// use arcade::ultimate::{Board, Level, Rival};
///
/// assert!(Rival::near(900).choose(Board::new(), &mut Rng::new(7)).is_some());
/// assert_eq!(Rival::near(0).rating(), Level::Easy.rating());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rival {
    rating: u16,
}

impl Rival {
    /// The rival of this rating, or the weakest or the strongest if there is none.
    pub fn near(rating: u16) -> Self {
        Self { rating: rating.clamp(Level::Easy.rating(), Level::Master.rating()) }
    }

    /// Its strength.
    pub fn rating(self) -> u16 {
        self.rating
    }

    /// How many positions it values for a move.
    pub fn nodes(self) -> u64 {
        self.setting(|notch| notch.nodes).into()
    }

    /// This player's move and its reason, or `None` if the game is over.
    pub fn choose(self, board: Board, rng: &mut Rng) -> Option<(Move, Reason)> {
        let mut search = Search::new(board);
        while search.advance(self.nodes()) {}
        self.pick(&search, rng)
    }

    /// The move that this player makes of a search, as [`Level::pick`] does.
    pub fn pick(self, search: &Search, rng: &mut Rng) -> Option<(Move, Reason)> {
        if rng.below(100) < self.setting(|notch| notch.glances) {
            at_a_glance(search, rng)
        } else {
            let is_early = search.board().0.moves_played() < EARLY_MOVES;
            let least_error = if is_early { LEAST_EARLY_ERROR } else { LEAST_ERROR };
            misjudged_best(search, self.setting(|notch| notch.error).max(least_error), rng)
        }
    }

    fn setting(self, of: fn(&Notch) -> u32) -> u32 {
        let rating = u32::from(self.rating);
        let notches = DIAL.windows(2).find(|notches| rating <= notches[1].rating);
        let Some([below, above]) = notches else { unreachable!("the dial ends at master's rating") };
        let blend = of(below) * (above.rating - rating) + of(above) * (rating - below.rating);
        blend / (above.rating - below.rating)
    }
}

/// The move of somebody who sees only the board that they play in: a win, else a small board, else any square.
fn at_a_glance(search: &Search, rng: &mut Rng) -> Option<(Move, Reason)> {
    let position = search.tree.position();
    let appeal = |node: &&Node| {
        let wins_game = position.after(node.cell).result().is_some() && node.is_won();
        let wins_board = grid::contains(position.threats(position.mover(), node.cell.board()), node.cell.square());
        (wins_game, wins_board, rng.word())
    };
    let node = search.tree.moves().iter().max_by_key(appeal)?;
    Some((Move(node.cell), Reason::of(&search.tree, node)))
}
