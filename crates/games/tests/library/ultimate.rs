//! The rules of Ultimate tic-tac-toe, and its notation.

use arcade_games::Rng;
use arcade_games::tictactoe::{Mark, MoveError, Outcome, Square};
use arcade_games::ultimate::{Board, Destination, Move, SmallBoard};

pub fn at(text: &str) -> Move {
    text.parse().unwrap()
}

pub fn after(moves: &str) -> Board {
    moves.split_whitespace().fold(Board::new(), |board, text| board.play(at(text)).unwrap())
}

/// Every position of a game of random moves.
pub fn random_game(seed: u64) -> Vec<Board> {
    let mut rng = Rng::new(seed);
    let mut board = Board::new();
    let mut game = vec![board];
    while board.outcome().is_none() {
        let moves: Vec<Move> = board.legal_moves().collect();
        board = board.play(moves[rng.below(moves.len() as u32) as usize]).unwrap();
        game.push(board);
    }
    game
}

fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

fn every_place() -> impl Iterator<Item = Move> {
    Square::all().flat_map(|board| Square::all().map(move |square| Move::new(board, square)))
}

fn sequences(board: Board, length: u32) -> usize {
    if length == 1 {
        return board.legal_moves().count();
    }
    board.legal_moves().map(|chosen| sequences(board.play(chosen).unwrap(), length - 1)).sum()
}

/// O wins board 1 by its middle row, and sends X to board 6.
const BOARD_ONE_WON: &str = "11 14 41 15 51 16";

#[test]
fn the_numbers_of_move_sequences_are_the_known_ones() {
    let counts = [1, 2, 3, 4, 5, 6, 7].map(|length| sequences(Board::new(), length));
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544]);
}

#[test]
fn a_square_sends_the_other_side_to_its_board() {
    assert_eq!(Board::new().forced_board(), None);
    assert_eq!(Board::new().destination(at("57")), Some(Destination::Board(square(7))));
    let board = after("57");
    assert_eq!(board.turn(), Mark::O);
    assert_eq!(board.mark_at(at("57")), Some(Mark::X));
    assert_eq!(board.forced_board(), Some(square(7)));
    assert_eq!(board.destination(at("11")), None);
}

#[test]
fn a_won_board_is_closed_and_gives_a_free_move() {
    let board = after(BOARD_ONE_WON);
    let SmallBoard::Won(Mark::O, line) = board.small_board(square(1)) else { panic!("O has won board 1") };
    assert_eq!(line.to_string(), "middle row");
    assert_eq!([Mark::X, Mark::O].map(|mark| board.boards_won(mark)), [0, 1]);
    assert_eq!(board.destination(at("61")), Some(Destination::Anywhere));
    assert_eq!(board.play(at("61")).unwrap().legal_moves().count(), 8 * 9 - 3);
}

#[test]
fn a_refused_move_says_why() {
    let refusal = |board: Board, text| board.play(at(text)).unwrap_err().to_string();
    assert_eq!(refusal(after("57"), "11"), "The move must be in board 7.");
    assert_eq!(refusal(after("55"), "55"), "Square 5 of board 5 is taken.");
    assert_eq!(refusal(after(&format!("{BOARD_ONE_WON} 61")), "19"), "Board 1 is closed.");
    let finished = *random_game(1).last().unwrap();
    assert!(every_place().all(|place| finished.play(place) == Err(MoveError::GameOver)));
}

fn has_line(holds: impl Fn(Square) -> bool) -> bool {
    let lines = [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];
    lines.iter().any(|line| line.iter().all(|&number| holds(square(number))))
}

/// The outcome and the legal moves, worked out from the marks and the last move alone.
fn by_the_book(board: Board, last: Move) -> (Option<Outcome>, Vec<Move>) {
    let has_won = |mark, small| has_line(|square| board.mark_at(Move::new(small, square)) == Some(mark));
    let is_full = |small| Square::all().all(|square| board.mark_at(Move::new(small, square)).is_some());
    let is_open = |small| !has_won(Mark::X, small) && !has_won(Mark::O, small) && !is_full(small);
    for mark in [Mark::X, Mark::O] {
        if has_line(|small| has_won(mark, small)) {
            return (Some(Outcome::Win(mark)), Vec::new());
        }
    }
    let moves: Vec<Move> = every_place()
        .filter(|&place| board.mark_at(place).is_none() && is_open(place.board()))
        .filter(|place| place.board() == last.square() || !is_open(last.square()))
        .collect();
    let [x, o] = [Mark::X, Mark::O].map(|mark| Square::all().filter(|&small| has_won(mark, small)).count());
    let by_count = if x == o { Outcome::Cat } else { Outcome::Win(if x > o { Mark::X } else { Mark::O }) };
    (moves.is_empty().then_some(by_count), moves)
}

#[test]
fn whole_games_follow_the_rules_as_they_are_written() {
    for seed in 0..200 {
        for pair in random_game(seed).windows(2) {
            let (before, board) = (pair[0], pair[1]);
            let last = every_place().find(|&place| before.mark_at(place) != board.mark_at(place)).unwrap();
            let (outcome, moves) = by_the_book(board, last);
            assert_eq!(board.outcome(), outcome, "{board}");
            assert_eq!(board.legal_moves().collect::<Vec<_>>(), moves, "{board}");
            assert!(every_place().all(|place| board.play(place).is_ok() == moves.contains(&place)), "{board}");
            assert_eq!(before.destination(last) == Some(Destination::GameOver), outcome.is_some());
        }
    }
}

#[test]
fn random_games_end_in_the_known_proportions() {
    const GAMES: u64 = 10_000;
    let (mut moves, mut x_lines, mut o_lines) = (0, 0, 0);
    let mut by_count = Vec::new();
    for seed in 0..GAMES {
        let game = random_game(seed);
        let end = *game.last().unwrap();
        moves += game.len() - 1;
        match (end.winning_line(), end.outcome().unwrap()) {
            (Some(line), Outcome::Win(winner)) => {
                let is_won = |small| matches!(end.small_board(small), SmallBoard::Won(mark, _) if mark == winner);
                assert!(line.squares().into_iter().all(is_won));
                x_lines += usize::from(winner == Mark::X);
                o_lines += usize::from(winner == Mark::O);
            }
            (_, outcome) => {
                assert!(Square::all().all(|small| end.small_board(small) != SmallBoard::Open));
                by_count.push(outcome);
            }
        }
    }
    let mean = |total: usize| total as f64 / GAMES as f64;
    assert!((mean(moves) - 58.9).abs() < 0.3);
    for (total, known) in [(x_lines, 0.412), (o_lines, 0.366), (by_count.len(), 0.222)] {
        assert!((mean(total) - known).abs() < 0.015, "{total} against {known}");
    }
    for outcome in [Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Cat] {
        assert!(by_count.contains(&outcome));
    }
}

#[test]
fn a_move_is_read_with_or_without_spaces() {
    for text in ["57", "5 7", " 5\t 7\r\n"] {
        assert_eq!(at(text), Move::new(square(5), square(7)));
    }
    assert_eq!(at("5 7").to_string(), "57");
    for text in ["", "5", "50", "07", "577", "5x", "-57", "５７"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn a_position_is_one_line() {
    let squares = format!("{}X{}", ".".repeat(42), ".".repeat(38));
    assert_eq!(after("57").to_string(), format!("{squares} O 71 72 73 74 75 76 77 78 79"));
    let untidy = format!("\u{feff} {}  o\t79 78 77 76 75 74 73 72 71 \r\n", squares.to_lowercase());
    assert_eq!(untidy.parse(), Ok(after("57")));
}

#[test]
fn every_position_is_read_back_from_its_line() {
    for board in (0..200).flat_map(random_game) {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
}

#[test]
fn a_bad_line_says_what_is_wrong() {
    let board_two = "21 22 23 24 25 26 27 28 29";
    let cases = [
        ("", "", "The squares must be followed by the mark to move, X or O."),
        ("0", "X", "A square is X, O or a dot, not '0'."),
        ("\u{1b}", "X", "A square is X, O or a dot, not '\\u{1b}'."),
        (".X", "X 21", "It cannot be X's move with 1 X and 0 O on the board."),
        ("XXXOOO", "X 21", "Board 1 has a line of both X and O."),
        ("XXX......XXX......XXX......OO.OO....OO.OO....O", "X", "It cannot be X's move, because X has already won."),
        (".X", "O", "The mark to move must be followed by every legal move."),
        (".X", "O 21 2", "A move is a board and a square, each from 1 to 9, such as 57, not \"2\"."),
        (".X", "O 12", "12 is listed but is not legal. Square 2 of board 1 is taken."),
        (".X", "O 21 22", "The legal move 23 is not listed."),
        ("..X", &format!("O {board_two}"), "No move by X could have sent O to the moves that are listed."),
        ("", &format!("X {board_two}"), "No move by O could have sent X to the moves that are listed."),
    ];
    for (squares, rest, message) in cases {
        assert_eq!(format!("{squares:.<81} {rest}").parse::<Board>().unwrap_err().to_string(), message);
    }
    assert_eq!("X.. O".parse::<Board>().unwrap_err().to_string(), "The line must start with 81 squares, not 3.");
}
