//! Ultimate's tactics, held against the rules alone.

use std::collections::HashSet;

use arcade_games::tictactoe::{Mark, Outcome, Verdict};
use arcade_games::ultimate::{Board, Defence, Move, Tactic};

fn can_force_win(board: Board, mark: Mark, moves: u8) -> bool {
    if board.outcome().is_some() || moves == 0 {
        return board.outcome() == Some(Outcome::Win(mark));
    }
    let mut wins = board.legal_moves().map(|next| can_force_win(board.play(next).unwrap(), mark, moves - 1));
    if board.turn() == mark { wins.any(|wins| wins) } else { wins.all(|wins| wins) }
}

fn tactics(count: u64) -> impl Iterator<Item = Tactic> {
    (0..count).map(|index| Tactic::new(1, index, [3, 5, 7][index as usize % 3]))
}

/// Plays the strongest moves against the defence, and returns how many moves the win took.
fn play_out(mut board: Board, mut chosen: Move) -> u8 {
    let mut moves = 1;
    while let Defence::HoldsOut { reply, .. } = board.defend(chosen).unwrap() {
        board = board.play(chosen).unwrap().play(reply).unwrap();
        let Some(next) = board.strongest_move() else { return moves + 1 };
        chosen = next;
        moves += 2;
    }
    assert_eq!(board.defend(chosen), Ok(Defence::Beaten), "{board}");
    moves
}

fn check(tactic: Tactic) {
    let Tactic { position, answer, win_in, .. } = tactic;
    let mover = position.turn();
    assert_eq!(position.to_string().parse(), Ok(position));
    assert!(can_force_win(position.play(answer).unwrap(), mover, win_in - 1), "{position}");
    assert!(!can_force_win(position, mover, win_in - 1), "{position}");
    assert_eq!(play_out(position, answer), win_in, "{position}");
    for other in position.analysis(200_000).unwrap().moves.into_iter().filter(|other| other.chosen != answer) {
        let is_refuted = match position.defend(other.chosen).unwrap() {
            Defence::Wins(_) => matches!(other.verdict, Verdict::Loss(_)),
            Defence::Draws(_) | Defence::Needless => other.verdict.percent() <= 50,
            _ => false,
        };
        assert!(is_refuted, "{} in {position}", other.chosen);
    }
}

#[test]
fn one_move_wins_in_just_so_many_and_every_other_is_refuted() {
    for tactic in tactics(9) {
        check(tactic);
    }
}

#[test]
#[ignore = "it tries every line of 300 tactics, which takes minutes"]
fn hundreds_of_tactics_are_sound_and_differ() {
    let mut positions = HashSet::new();
    for tactic in tactics(300) {
        check(tactic);
        assert!(positions.insert(tactic.position));
    }
}

#[test]
fn a_seed_always_gives_the_same_tactics() {
    let answers: Vec<String> = tactics(6).map(|tactic| format!("{} in {}", tactic.answer, tactic.win_in)).collect();
    assert_eq!(answers.join(", "), "41 in 3, 11 in 5, 33 in 7, 81 in 3, 27 in 5, 94 in 7");
}

#[test]
fn a_slower_win_is_still_a_win() {
    let mut slower_wins = 0;
    for Tactic { position, answer, win_in, .. } in tactics(9) {
        let Ok(Defence::HoldsOut { reply, moves_left }) = position.defend(answer) else { panic!("{position}") };
        assert_eq!(moves_left, win_in - 2);
        let later = position.play(answer).unwrap().play(reply).unwrap();
        for chosen in later.legal_moves() {
            if matches!(later.defend(chosen), Ok(Defence::HoldsOut { .. })) {
                slower_wins += usize::from(play_out(later, chosen) > moves_left);
            }
        }
    }
    assert!(slower_wins > 0);
}
