//! Classic's master, forced lines and notation.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use arcade_games::Rng;
use arcade_games::tictactoe::{
    Appraisal, Board, Level, Mark, Memory, Outcome, ParseBoardError, Position, Reason, Square, Verdict,
};

fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

fn board_after(numbers: &[u8]) -> Board {
    numbers.iter().fold(Board::new(), |board, &number| board.play(square(number)).unwrap())
}

/// Every position, in a fixed order.
fn positions() -> Vec<Board> {
    let mut seen = HashSet::new();
    let mut positions = Vec::new();
    let mut frontier = vec![Board::new()];
    while let Some(board) = frontier.pop() {
        if seen.insert(board) {
            positions.push(board);
            frontier.extend(board.legal_moves().map(|square| board.play(square).unwrap()));
        }
    }
    positions
}

/// A full memory of random replies from random games.
fn random_memory(seed: u64) -> Memory {
    let mut rng = Rng::new(seed);
    let mut memory = Memory::new();
    for _ in 0..100 {
        let mut board = Board::new();
        while let Some((reply, _)) = Level::Easy.choose(board, &mut rng) {
            memory.remember(board, reply);
            board = board.play(reply).unwrap();
        }
    }
    memory
}

type Player = fn(Board, &mut Rng) -> Square;

/// Wins, else blocks, else takes the first free square of a fixed order.
fn student(board: Board, _: &mut Rng) -> Square {
    match board.candidates(Level::Medium)[0] {
        (urgent, Reason::Wins(_) | Reason::Blocks(_)) => urgent,
        _ => [5, 1, 3, 7, 9, 2, 4, 6, 8].map(square).into_iter().find(|&free| board.play(free).is_ok()).unwrap(),
    }
}

fn perfect(board: Board, _: &mut Rng) -> Square {
    board.best_moves().next().unwrap()
}

/// Plays one game, which master learns from, and returns its outcome and master's reasons.
fn play_game(memory: &mut Memory, master: Mark, player: Player, rng: &mut Rng) -> (Outcome, Vec<Reason>) {
    let mut board = Board::new();
    let mut reasons = Vec::new();
    while board.outcome().is_none() {
        if board.turn() == master {
            let (square, reason) = memory.choose(board, rng).unwrap();
            reasons.push(reason);
            board = board.play(square).unwrap();
        } else {
            let reply = player(board, rng);
            memory.remember(board, reply);
            board = board.play(reply).unwrap();
        }
    }
    (board.outcome().unwrap(), reasons)
}

/// The moves that lead up to a trap, such as "O5", and the replies that it says would lose.
pub fn squares_in(phrase: &str) -> (Vec<Square>, Vec<Square>) {
    let (mut lead_up, mut losing) = (Vec::new(), Vec::new());
    for word in phrase.split([' ', ',']) {
        match word.trim_start_matches(['X', 'O']).parse() {
            Ok(number) if word.len() == 2 => lead_up.push(square(number)),
            Ok(number) => losing.push(square(number)),
            Err(_) => {}
        }
    }
    (lead_up, losing)
}

#[test]
fn master_keeps_the_best_result_everywhere_and_tells_the_truth_whatever_it_remembers() {
    let positions = positions();
    for memory in [Memory::new(), random_memory(1), random_memory(2)] {
        for &board in &positions {
            let candidates = memory.candidates(board);
            assert_eq!(candidates.is_empty(), board.outcome().is_some());
            for (square, reason) in candidates {
                assert!(board.best_moves().any(|best| best == square), "{board}: {square:?}");
                let Reason::SetsTrap(trap) = reason else { continue };
                let phrase = trap.to_string();
                let (lead_up, losing) = squares_in(&phrase);
                let trapped = lead_up.iter().fold(board.play(square).unwrap(), |at, &next| at.play(next).unwrap());
                assert_ne!(trapped.turn(), board.turn());
                assert!(!losing.is_empty() && losing.len() < trapped.legal_moves().count());
                for reply in trapped.legal_moves() {
                    assert_eq!(matches!(trapped.verdict(reply), Some(Verdict::Loss(_))), losing.contains(&reply));
                }
                let met: Vec<_> = memory.replies().filter(|&(seen, _)| seen == trapped).collect();
                assert_eq!(phrase.contains("a new trap"), met.is_empty());
                assert_eq!(phrase.contains("has worked"), met.iter().any(|(_, reply)| losing.contains(reply)));
            }
        }
    }
}

#[test]
fn master_without_a_memory_beats_medium_as_often_as_a_safe_player_can() {
    fn chance_to_win(master: Mark, board: Board) -> f64 {
        if let Some(outcome) = board.outcome() {
            return f64::from(outcome == Outcome::Win(master));
        }
        let level = if board.turn() == master { Level::Master } else { Level::Medium };
        let moves = board.candidates(level);
        let total: f64 = moves.iter().map(|&(square, _)| chance_to_win(master, board.play(square).unwrap())).sum();
        total / moves.len() as f64
    }
    for (master, best_possible) in [(Mark::X, 89.0 / 96.0), (Mark::O, 82.0 / 315.0)] {
        let chance = chance_to_win(master, Board::new());
        assert!((chance - best_possible).abs() < 1e-9, "{master}: {chance}");
    }
}

#[test]
fn master_beats_the_usual_students_player_40_times_in_100() {
    for seed in 0..5 {
        let mut rng = Rng::new(seed);
        let mut memory = Memory::new();
        let mut wins = 0;
        for master in [Mark::X, Mark::O].repeat(50) {
            let (outcome, _) = play_game(&mut memory, master, student, &mut rng);
            assert_ne!(outcome, Outcome::Win(master.other()));
            if outcome == Outcome::Win(master) {
                wins += 1;
            }
        }
        assert!(wins >= 40, "seed {seed}: {wins}");
    }
}

#[test]
fn master_tries_new_traps_while_none_works() {
    let mut rng = Rng::new(3);
    let mut memory = Memory::new();
    for _ in 0..12 {
        let (outcome, reasons) = play_game(&mut memory, Mark::X, perfect, &mut rng);
        assert_eq!(outcome, Outcome::Cat);
        assert!(reasons[0].to_string().contains("a new trap"), "{reasons:?}");
    }
}

#[test]
fn master_comes_back_to_a_trap_until_the_player_learns_it() {
    let mut memory = Memory::new();
    for corner in [1, 3, 7, 9] {
        memory.remember(board_after(&[corner]), square(5));
    }
    memory.remember(board_after(&[1, 5, 9]), square(3));
    let [(opening, reason @ Reason::SetsTrap(trap)), _] = memory.candidates(Board::new())[..] else {
        panic!("either of two corners leads to the trap");
    };
    assert_eq!(opening, square(1));
    assert_eq!(reason.to_string(), "aims for a trap that has worked before: after O5 X9, 3 or 7 would lose");
    let keypad = |square: Square| (2 - square.row()) * 3 + square.col() + 1;
    assert_eq!(trap.describe(keypad), "aims for a trap that has worked before: after O5 X3, 1 or 9 would lose");

    for _ in 0..4 {
        memory.remember(board_after(&[1, 5, 9]), square(2));
    }
    assert!(memory.candidates(board_after(&[1, 5])).iter().all(|&(next, _)| next != square(9)));
}

#[test]
fn a_memory_is_bounded_and_can_be_rebuilt_from_its_list() {
    let memory = random_memory(4);
    assert_eq!(memory.replies().count(), 200);
    let mut rebuilt = Memory::new();
    for (board, reply) in memory.replies() {
        rebuilt.remember(board.to_string().parse().unwrap(), reply);
    }
    assert_eq!(rebuilt, memory);
    rebuilt.remember(board_after(&[5]), square(5));
    assert_eq!(rebuilt, memory, "an illegal reply is left out");
}

#[test]
fn every_forced_line_bears_out_its_verdict_at_every_move() {
    for start in positions() {
        let moves = start.analyse(&AtomicBool::new(false)).map(|analysis| analysis.moves).unwrap_or_default();
        assert!(moves.iter().map(|appraisal| appraisal.line[0]).eq(start.legal_moves()));
        for Appraisal { line, verdict: mut expected, .. } in moves {
            let mut board = start;
            for square in line {
                assert_eq!(board.verdict(square), Some(expected));
                board = board.play(square).unwrap();
                expected = match expected {
                    Verdict::Win(moves) => Verdict::Loss(moves - 1),
                    Verdict::Loss(moves) => Verdict::Win(moves - 1),
                    draw => Verdict::Draw(draw.moves_to_end().map(|moves| moves - 1)),
                };
            }
            assert!(board.outcome().is_some());
        }
    }
}

#[test]
fn exactly_the_reachable_positions_can_be_read() {
    let mut read = HashSet::new();
    for code in 0..3_usize.pow(9) {
        let squares: String = (0..9).map(|place| ['.', 'X', 'O'][code / 3_usize.pow(place) % 3]).collect();
        for text in [format!("{squares} X"), format!("{squares} O")] {
            if let Ok(board) = text.parse::<Board>() {
                assert_eq!(board.to_string(), text);
                read.insert(board);
            }
        }
    }
    assert_eq!(read, positions().into_iter().collect());
}

#[test]
fn a_position_is_read_as_people_type_it() {
    for text in ["X...O.... X", "x...o.... x", "\u{feff} X.. .O. ...\tX\r\n", "X...O....X"] {
        assert_eq!(text.parse(), Ok(board_after(&[1, 5])), "{text:?}");
    }
}

#[test]
fn a_bad_position_says_what_is_wrong() {
    for (text, message) in [
        ("X...0.... X", "'0' is not X, O or a dot."),
        ("\u{1b}", "'\\u{1b}' is not X, O or a dot."),
        ("X...O....", "A position is 9 squares and the mark to move, as in \"X...O.... X\": 10 characters, not 9."),
        ("X...O.... .", "A position ends with the mark to move, X or O."),
        ("XX....... O", "X has 2 and O has 0, but X starts, so it has as many marks as O or one more."),
        ("X...O.... O", "It is X's move in this position, not O's."),
        ("XXXOO.O.. X", "No game reaches this position: play went on after X won with the top row."),
    ] {
        let error: ParseBoardError = text.parse::<Board>().unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}
