//! The library, through its public API only.

mod knight_perfect;
mod knight_puzzle;
mod knight_walks;
mod not_my_number;
mod tictactoe;
mod tournament;

use arcade::Rng;

#[test]
fn a_seed_always_gives_the_same_numbers() {
    let mut rng = Rng::new(2026);
    assert_eq!([0; 6].map(|_| rng.below(1000)), [533, 52, 62, 54, 790, 372]);
}
