use super::engine::network::POINT;
use super::engine::node::Node;
use super::{Move, Reason, Search};
use crate::{Level, Rng};

/// For this many moves even the best level misjudges a little, so that its games differ.
const OPENING_MOVES: u32 = 4;
const OPENING_ERROR: u32 = 2;

/// In Ultimate the levels differ in how far they search and how well they judge. Easy and medium often misjudge,
/// and hard and master play the best move that they find.
impl Level {
    /// How many positions it values for a move of Ultimate. The step of the search that reaches this is finished,
    /// so even easy values each of its own moves.
    pub fn nodes(self) -> u64 {
        match self {
            Self::Easy => 1,
            Self::Medium => 100,
            Self::Hard => 1_000,
            Self::Master => 500_000,
        }
    }

    /// The move that this player makes of a search, however far that got, or `None` if the game is
    /// over. Of a new search advanced to [`Self::nodes`], it is the move of [`Self::choose`].
    pub fn pick(self, search: &Search, rng: &mut Rng) -> Option<(Move, Reason)> {
        misjudged_best(search, self.largest_error(), rng)
    }

    /// Its strength on the scale of [`Rival`](super::Rival).
    pub fn rating(self) -> u16 {
        match self {
            Self::Easy => 400,
            Self::Medium => 1000,
            Self::Hard => 1700,
            Self::Master => 2300,
        }
    }

    /// The most by which it overrates a move, in percentage points. Past 100, a move that looks lost
    /// can seem better than one that looks won.
    fn largest_error(self) -> u32 {
        match self {
            Self::Easy => 250,
            Self::Medium => 40,
            Self::Hard | Self::Master => 0,
        }
    }
}

/// The move that seems best when each is overrated at random by up to so many percentage points.
pub(super) fn misjudged_best(search: &Search, mut points: u32, rng: &mut Rng) -> Option<(Move, Reason)> {
    if search.board().0.moves_played() < OPENING_MOVES {
        points = points.max(OPENING_ERROR);
    }
    let error = points * POINT as u32;
    let seeming_merit = |node: &&Node| {
        // A proved win is overrated by the most, so that no player passes one by.
        let overrated_by = if node.is_won() { error } else { rng.below(error) };
        node.merit() + overrated_by as i32
    };
    let node = search.tree.moves().iter().max_by_key(seeming_merit)?;
    Some((Move(node.cell), Reason::of(&search.tree, node)))
}
