use std::collections::HashSet;

use arcade_games::Rng;
use arcade_games::tictactoe::{Board, Level, Mark, MoveError, Outcome, Reason, Square, Verdict};

fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

fn after(board: Board, square: Square) -> Board {
    board.play(square).unwrap()
}

fn positions() -> HashSet<Board> {
    let (mut seen, mut frontier) = (HashSet::new(), vec![Board::new()]);
    while let Some(board) = frontier.pop() {
        if seen.insert(board) {
            frontier.extend(board.legal_moves().map(|square| after(board, square)));
        }
    }
    seen
}

/// Plain minimax for the player who just moved: 10 - moves for a win, the negative for a loss.
fn minimax(board: Board, moves: i8) -> i8 {
    match board.outcome() {
        Some(Outcome::Win(_)) => 10 - moves,
        Some(Outcome::Cat) => 0,
        None => -board.legal_moves().map(|square| minimax(after(board, square), moves + 1)).max().unwrap(),
    }
}

fn winning_squares(board: Board) -> Vec<Square> {
    board.legal_moves().filter(|&square| after(board, square).winning_line().is_some()).collect()
}

/// The chances that `level`, playing `mark`, wins and loses against uniformly random moves.
fn chances(level: Level, mark: Mark, board: Board) -> (f64, f64) {
    let moves: Vec<Square> = match board.outcome() {
        Some(outcome) => {
            return (f64::from(outcome == Outcome::Win(mark)), f64::from(outcome == Outcome::Win(mark.other())));
        }
        None if board.turn() == mark => board.candidates(level).into_iter().map(|(square, _)| square).collect(),
        None => board.legal_moves().collect(),
    };
    let share = 1.0 / moves.len() as f64;
    moves
        .iter()
        .map(|&square| chances(level, mark, after(board, square)))
        .fold((0.0, 0.0), |sum, (win, loss)| (sum.0 + win * share, sum.1 + loss * share))
}

#[test]
fn the_rules_give_the_known_counts() {
    fn count(board: Board, games: &mut [u32; 3]) {
        match board.outcome() {
            Some(Outcome::Win(Mark::X)) => games[0] += 1,
            Some(Outcome::Win(Mark::O)) => games[1] += 1,
            Some(Outcome::Cat) => games[2] += 1,
            None => {
                for square in board.legal_moves() {
                    count(after(board, square), games);
                }
            }
        }
    }
    let mut games = [0; 3];
    count(Board::new(), &mut games);
    assert_eq!(games, [131_184, 77_904, 46_080]);
    assert_eq!(positions().len(), 5_478);
}

#[test]
fn illegal_moves_are_refused() {
    assert_eq!((Square::new(0), Square::new(10)), (None, None));
    assert_eq!(after(Board::new(), square(5)).play(square(5)), Err(MoveError::Taken(square(5))));
    let won = [1, 4, 2, 5, 3].map(square).into_iter().fold(Board::new(), after);
    assert_eq!(won.play(square(9)), Err(MoveError::GameOver));
    assert_eq!(won.winning_line().unwrap().to_string(), "top row");
}

#[test]
fn every_verdict_agrees_with_plain_minimax() {
    for board in positions() {
        let empty = board.legal_moves().count() as u8;
        for square in board.legal_moves() {
            let expected = match minimax(after(board, square), 1) {
                0 => Verdict::Draw(Some(empty)),
                score @ 1.. => Verdict::Win((10 - score) as u8),
                score => Verdict::Loss((10 + score) as u8),
            };
            assert_eq!(board.verdict(square), Some(expected));
        }
    }
}

#[test]
fn hard_never_loses_on_any_line_and_sets_the_most_traps() {
    for (mark, best_possible) in [(Mark::X, 191.0 / 192.0), (Mark::O, 866.0 / 945.0)] {
        // Random play tries every line, so a chance of exactly 0 means that none of them wins.
        let (wins, losses) = chances(Level::Hard, mark, Board::new());
        assert_eq!(losses, 0.0);
        assert!((wins - best_possible).abs() < 1e-9, "{mark}: {wins}");
    }
}

#[test]
fn hard_varies_its_play() {
    let openings: HashSet<_> =
        (0..50).map(|seed| Level::Hard.choose(Board::new(), &mut Rng::new(seed)).unwrap().0).collect();
    assert_eq!(openings, HashSet::from([1, 3, 7, 9].map(square)));
}

#[test]
fn every_level_takes_a_win_and_only_easy_fails_to_block() {
    for board in positions().into_iter().filter(|board| board.outcome().is_none()) {
        let moves = |level: Level| board.candidates(level).into_iter().map(|(square, _)| square).collect::<Vec<_>>();
        let wins = winning_squares(board);
        let safe: Vec<_> =
            board.legal_moves().filter(|&square| winning_squares(after(board, square)).is_empty()).collect();
        if wins.is_empty() {
            assert_eq!(moves(Level::Easy).len(), board.legal_moves().count());
            assert!(safe.is_empty() || moves(Level::Medium) == safe);
        } else {
            assert!([Level::Easy, Level::Medium, Level::Hard].iter().all(|&level| moves(level) == wins));
        }
    }
    assert!(chances(Level::Medium, Mark::O, Board::new()).1 > 0.0, "medium falls for forks");
}

#[test]
fn every_reason_is_true() {
    for (board, level) in
        positions().into_iter().flat_map(|board| [Level::Easy, Level::Medium, Level::Hard].map(|level| (board, level)))
    {
        for (square, reason) in board.candidates(level) {
            let (next, verdict) = (after(board, square), board.verdict(square).unwrap());
            let loses_in_4 = |square| board.verdict(square) == Some(Verdict::Loss(4));
            let is_true = match reason {
                Reason::Wins(line) => next.winning_line() == Some(line),
                Reason::Blocks(line) => {
                    line.squares().iter().all(|&at| at == square || board.mark_at(at) == Some(next.turn()))
                }
                Reason::Forks => verdict == Verdict::Win(3),
                Reason::StopsFork => matches!(verdict, Verdict::Draw(_)) && board.legal_moves().any(loses_in_4),
                Reason::ForcesWin => matches!(verdict, Verdict::Win(5..)),
                Reason::HoldsDraw => matches!(verdict, Verdict::Draw(_)),
                Reason::HoldsOut => board.legal_moves().all(|any| matches!(board.verdict(any), Some(Verdict::Loss(_)))),
                Reason::LastSquare => board.legal_moves().count() == 1,
                Reason::Random => board.candidates(level).len() == board.legal_moves().count(),
                _ => false,
            };
            assert!(is_true, "{level:?} on {board:?} plays {square:?}: {reason}");
        }
    }
}
