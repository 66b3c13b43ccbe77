//! Positions in which one move wins by force, and the defence against it.

use super::position::ANALYSIS_NODES;
use super::{Board, Move, Rival, Search};
use crate::Rng;
use crate::tictactoe::{Appraisal, MoveError, Outcome, Verdict};

/// Players of this rating leave wins on the board, in positions like those that people reach.
const PLAYERS_RATING: u16 = 900;

/// A short win comes within so many moves of a game's end.
const LATE_MOVES: usize = 14;

/// With fewer moves to choose from, a guess would do.
const FEWEST_CHOICES: usize = 4;

/// A position is passed over unless so many nodes prove that each other move fails.
const PROOF_NODES: u64 = 10_000;

/// A position in which one move wins by force, and every other is proved to lose or draw.
///
/// ```
/// # use arcade_games as arcade;
/// use arcade::ultimate::{Defence, Tactic};
///
/// let tactic = Tactic::new(7, 0, 3);
/// assert!(matches!(tactic.position.defend(tactic.answer)?, Defence::HoldsOut { moves_left: 1, .. }));
/// # Ok::<(), arcade::tictactoe::MoveError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tactic {
    /// The winner is to move.
    pub position: Board,
    /// The move that led to it.
    pub last: Move,
    /// The move that wins.
    pub answer: Move,
    /// How long that takes against the best defence, with both sides' moves counted.
    pub win_in: u8,
}

/// What the other side makes of an attempt to win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Defence {
    /// Nothing: the move has won the game.
    Beaten,
    /// The move wins by force.
    HoldsOut {
        /// The reply that puts that off for longest.
        reply: Move,
        /// Within how many more moves the win comes.
        moves_left: u8,
    },
    /// This reply wins by force.
    Wins(Move),
    /// This reply makes sure of a draw.
    Draws(Move),
    /// The move itself ends the game, and does not win it.
    Needless,
    /// Nothing could be proved either way.
    Unknown,
}

impl Tactic {
    /// The shortest win that is asked for. Each step up is two moves longer.
    pub const SHORTEST: u8 = 3;

    /// The longest win that is asked for.
    pub const LONGEST: u8 = 7;

    /// The tactic with this `index` among those of `seed`. It is a win in 3, 5 or 7: whichever is nearest `win_in`.
    pub fn new(seed: u64, index: u64, win_in: u8) -> Self {
        let win_in = win_in.clamp(Self::SHORTEST, Self::LONGEST) / 2 * 2 + 1;
        let mut rng = Rng::stream(seed, index);
        // One search serves every game, since it remembers much of the network's arithmetic.
        let mut search = Search::new(Board::new());
        loop {
            for (last, position) in play_game(&mut search, &mut rng).into_iter().rev().take(LATE_MOVES) {
                if let Some(answer) = only_win(position, win_in, &mut search) {
                    return Self { position, last, answer, win_in };
                }
            }
        }
    }
}

/// Each move, with the position that it led to.
fn play_game(search: &mut Search, rng: &mut Rng) -> Vec<(Move, Board)> {
    let player = Rival::near(PLAYERS_RATING);
    let mut board = Board::new();
    let mut game = Vec::new();
    loop {
        search.tree.start_afresh(board.0);
        while search.advance(player.nodes()) {}
        let Some((chosen, _)) = player.pick(search, rng) else { return game };
        board = board.after_legal(chosen);
        game.push((chosen, board));
    }
}

fn only_win(position: Board, win_in: u8, search: &mut Search) -> Option<Move> {
    if position.legal_moves().count() < FEWEST_CHOICES {
        return None;
    }
    let (answer, _) = position.quickest_win(win_in).filter(|&(_, moves)| moves == win_in)?;
    let tree = &mut search.tree;
    tree.start_afresh(position.0);
    for index in 0..tree.moves().len() {
        if tree.moves()[index].cell == answer.0 {
            continue;
        }
        while !tree.moves()[index].is_proved() && tree.valued() < PROOF_NODES {
            tree.grow_move(index);
        }
        let node = tree.moves()[index];
        if !node.is_proved() || node.is_won() {
            return None;
        }
    }
    Some(answer)
}

impl Board {
    /// The other side's answer to `chosen`, which was meant to win by force.
    pub fn defend(self, chosen: Move) -> Result<Defence, MoveError> {
        let after = self.play(chosen)?;
        match after.outcome() {
            Some(outcome) if outcome == Outcome::Win(self.turn()) => return Ok(Defence::Beaten),
            Some(_) => return Ok(Defence::Needless),
            None => {}
        }
        if self.win_by(chosen, Tactic::LONGEST).is_some() {
            let moves_left =
                |reply| after.after_legal(reply).quickest_win(Tactic::LONGEST).map_or(0, |(_, moves)| moves);
            let reply = after.legal_moves().max_by_key(|&reply| moves_left(reply)).expect("the game goes on");
            return Ok(Defence::HoldsOut { reply, moves_left: moves_left(reply) });
        }
        let replies = after.analysis(ANALYSIS_NODES).expect("the game goes on").moves;
        let holds = |reply: &&Appraisal<Self>| matches!(reply.verdict, Verdict::Win(_) | Verdict::Draw(_));
        let best = replies.iter().find(holds).unwrap_or(&replies[0]);
        Ok(match best.verdict {
            Verdict::Win(_) => Defence::Wins(best.chosen),
            Verdict::Draw(_) => Defence::Draws(best.chosen),
            Verdict::Loss(moves) => Defence::HoldsOut { reply: best.chosen, moves_left: moves - 1 },
            Verdict::Estimate(_) => Defence::Unknown,
        })
    }

    /// The move that wins soonest, or else the best that a search finds. `None` if the game is over.
    pub fn strongest_move(self) -> Option<Move> {
        match self.quickest_win(Tactic::LONGEST) {
            Some((first, _)) => Some(first),
            None => Some(self.analysis(ANALYSIS_NODES)?.best().chosen),
        }
    }
}
