//! The library, through its public API only.

mod knight_boards;
mod knight_hand_tour;
mod knight_logic;
mod knight_logic_play;
mod knight_perfect;
mod knight_rewind;
mod knight_walks;
mod not_my_number;
mod parsing;
mod resuming;
mod three_marks;
mod tictactoe;
mod tictactoe_master;
mod tournament;
mod ultimate;
mod ultimate_search;
mod ultimate_tactics;

use arcade_games::Rng;

#[test]
fn a_seed_always_gives_the_same_numbers() {
    let mut rng = Rng::new(2026);
    assert_eq!([0; 6].map(|_| rng.below(1000)), [533, 52, 62, 54, 790, 372]);
}
