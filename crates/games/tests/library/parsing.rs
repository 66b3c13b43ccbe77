//! Damaged positions and puzzle IDs are refused with a reason, or read as something sound.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use arcade_games::knight::logic::{Grade, PuzzleId};
use arcade_games::{Rng, knight, tictactoe, ultimate};

const SLIPS: [&str; 16] = ["", "", "X", "O", "x", ".", " ", "-", ",", "0", "1", "9", "M", "é", "\u{feff}", "65536"];

fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len() as u32) as usize]
}

/// `text` with up to three characters dropped, changed or swapped.
fn damaged(text: &str, rng: &mut Rng) -> String {
    let mut characters: Vec<String> = text.chars().map(String::from).collect();
    for _ in 0..rng.below(4) {
        let [one, other] = [0; 2].map(|_| rng.below(characters.len() as u32) as usize);
        if rng.below(2) == 0 {
            characters.swap(one, other);
        } else {
            characters[one] = pick(&SLIPS, rng).into();
        }
    }
    characters.concat()
}

/// Whatever is read from a damaged sample prints as text that reads the same, and passes `check`.
fn check_reading<T>(sample: impl Fn(&mut Rng) -> T, check: impl Fn(T))
where
    T: FromStr<Err: Display> + Display + Debug + PartialEq,
{
    let mut rng = Rng::new(1);
    let mut refused = 0;
    for _ in 0..2000 {
        let text = damaged(&sample(&mut rng).to_string(), &mut rng);
        match text.parse::<T>() {
            Ok(value) => {
                assert_eq!(value.to_string().parse::<T>().ok().as_ref(), Some(&value), "{text}");
                check(value);
            }
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control), "{text}");
                refused += 1;
            }
        }
    }
    assert!((200..1800).contains(&refused), "{refused} were refused");
}

#[test]
fn a_classic_position_that_is_read_is_one_that_the_solver_knows() {
    let sample = |rng: &mut Rng| {
        let mut board = tictactoe::Board::new();
        for _ in 0..rng.below(10) {
            if let Some((square, _)) = tictactoe::Level::Easy.choose(board, rng) {
                board = board.play(square).unwrap();
            }
        }
        board
    };
    check_reading(sample, |board| assert_eq!(board.best_moves().next().is_none(), board.outcome().is_some()));
}

#[test]
fn an_ultimate_position_that_is_read_is_over_or_can_be_played() {
    let sample = |rng: &mut Rng| {
        let mut board = ultimate::Board::new();
        for _ in 0..rng.below(70) {
            let moves: Vec<ultimate::Move> = board.legal_moves().collect();
            if !moves.is_empty() {
                board = board.play(pick(&moves, rng)).unwrap();
            }
        }
        board
    };
    check_reading(sample, |board| {
        assert_eq!(board.legal_moves().next().is_none(), board.outcome().is_some());
        assert!(board.legal_moves().all(|legal| board.play(legal).is_ok()));
    });
}

#[test]
fn a_puzzle_id_that_is_read_has_a_size_that_puzzles_have() {
    let sample = |rng: &mut Rng| {
        let board = knight::Board::new(5 + rng.below(4) as u16, 5 + rng.below(4) as u16).unwrap();
        PuzzleId::draw(board, pick(Grade::ALL, rng), rng.below(u32::MAX).into()).unwrap()
    };
    check_reading(sample, |id| assert!(PuzzleId::draw(id.board(), id.grade(), 0).is_ok()));
}

#[test]
fn a_square_that_is_read_is_on_its_board() {
    let sample = |rng: &mut Rng| knight::Board::new(1 + rng.below(40) as u16, 1 + rng.below(40) as u16).unwrap();
    check_reading(sample, |board| {
        let mut rng = Rng::new(board.area() as u64);
        let corner = knight::Square::new(board.rows() - 1, board.cols() - 1);
        assert_eq!(board.parse_square(&board.name(corner)), Ok(corner));
        let square = board.parse_square(&damaged(&board.name(corner), &mut rng));
        assert!(square.into_iter().all(|square| board.contains(square)));
    });
}
