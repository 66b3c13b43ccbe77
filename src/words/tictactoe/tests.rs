//! Every sentence about a move of Ultimate is read as a person would read it, and held against the rules alone.

use std::collections::BTreeMap;

use arcade::Rng;
use arcade::tictactoe::{Mark, Outcome, Square};
use arcade::ultimate::{Board, Mistake, Move, Rival, SmallBoard};

use super::comparison;
use crate::play::tictactoe::Playable;

/// The words of a sentence with each number and mark as `#`, and then those.
fn read(sentence: &str) -> (String, Vec<&str>) {
    let is_filled_in = |word: &str| matches!(word, "X" | "O") || word.parse::<u8>().is_ok();
    let words: Vec<&str> = sentence.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let shape: Vec<&str> = words.iter().map(|&word| if is_filled_in(word) { "#" } else { word }).collect();
    (shape.join(" "), words.into_iter().filter(|word| is_filled_in(word)).collect())
}

fn after(board: Board, name: &str) -> Board {
    board.play(name.parse().unwrap()).unwrap()
}

fn can_force_win(board: Board, mark: Mark, moves: u8) -> bool {
    if board.outcome().is_some() || moves == 0 {
        return board.outcome() == Some(Outcome::Win(mark));
    }
    let mut wins = board.legal_moves().map(|next| can_force_win(board.play(next).unwrap(), mark, moves - 1));
    if board.turn() == mark { wins.any(|wins| wins) } else { wins.all(|wins| wins) }
}

/// The boards that the mover can take at once.
fn takeable(board: Board) -> Vec<String> {
    let takes = |&next: &Move| board.play(next).unwrap().boards_won(board.turn()) > board.boards_won(board.turn());
    board.legal_moves().filter(takes).map(|next| next.board().number().to_string()).collect()
}

/// The boards that the mover may play in.
fn allowed(board: Board) -> Vec<String> {
    Square::all().filter(|&small| board.can_play_in(small)).map(|small| small.number().to_string()).collect()
}

/// The empty squares with which `mark` would take a board.
fn threats(board: Board, mark: Mark, small: &str) -> Vec<String> {
    let mut threats = Vec::new();
    for line in ["123", "456", "789", "147", "258", "369", "159", "357"] {
        let names = line.chars().map(|square| format!("{small}{square}"));
        let mark_at = |name: &String| board.mark_at(name.parse().unwrap());
        if names.clone().filter_map(|name| mark_at(&name)).eq([mark, mark]) {
            threats.extend(names.filter(|name| mark_at(name).is_none()));
        }
    }
    threats
}

/// Checks the words about one move, clause by clause, and returns the clauses' shapes.
fn check(text: &str, before: Board, own: &str, best: &str) -> Vec<String> {
    let (mover, other) = (before.turn(), before.turn().other());
    let (played, better) = (after(before, own), after(before, best));
    let (small, square, them) = (&own[..1], &own[1..], other.to_string());
    let takes = |then: Board| then.boards_won(mover) > before.boards_won(mover);
    let is_free = |then: Board| allowed(then).len() > 1;
    let mut win_in = 1;
    let mut shapes = Vec::new();
    let clauses = text.replace(", and ", ". ").replace(", although it", ". It").replace(" but ", ". It ");
    for clause in clauses.trim_end_matches('.').split(". ") {
        let clause = clause.strip_prefix("It ").map_or(clause.into(), |rest| format!("{own} {rest}"));
        let (shape, words) = read(&clause);
        let is_true = match (&*shape, &words[..]) {
            ("Square # sends # to board #", &[named, mark, to]) => {
                [named, mark] == [square, &them] && allowed(played) == [to]
            }
            ("Square # sends # to board # where # has two in a row and takes it", &[named, mark, to, _]) => {
                [named, mark] == [square, &them] && allowed(played) == [to] && takeable(played).contains(&to.into())
            }
            ("# leaves # only board #", &[_, _, to]) => allowed(played) == [to],
            ("# leaves # only board # where # has two in a row and takes it", &[_, _, to, _]) => {
                allowed(played) == [to] && takeable(played).contains(&to.into())
            }
            ("After # # can take no board", &[name, _]) => name == best && takeable(better).is_empty(),
            ("Square # gives # a free move since board # is closed", &[named, _, closed]) => {
                [named, closed] == [square; 2]
                    && is_free(played)
                    && played.small_board(closed.parse().unwrap()) != SmallBoard::Open
            }
            ("# takes board #", &[name, taken]) if name == them => {
                takeable(played).contains(&taken.into()) && takeable(better).is_empty()
            }
            ("# takes board #", &[name, taken]) => name.starts_with(taken) && takes(after(before, name)),
            ("After # # has no free move", &[name, _]) => name == best && !is_free(better),
            ("# gives a free move", _) => is_free(played),
            ("# passes up a board", _) => !takes(played) && takes(better),
            ("# wins the game", &[reply]) => can_force_win(after(played, reply), other, 0),
            ("# forces a win in #", &[reply, moves]) => {
                win_in = moves.parse().unwrap();
                can_force_win(after(played, reply), other, win_in - 1) && !can_force_win(played, other, win_in - 1)
            }
            ("Playing # stops that", &[name]) => name == best && !can_force_win(better, other, win_in),
            ("# misses a move that wins the game", _) => !can_force_win(played, mover, 0),
            ("# misses a forced win in #", &[_, moves]) => {
                win_in = moves.parse().unwrap();
                !can_force_win(played, mover, win_in - 1)
            }
            ("# is #" | "# starts with #", &[_, name]) => can_force_win(after(before, name), mover, win_in - 1),
            ("# sends # to board # which # can take", &[_, _, to, _]) => {
                allowed(played) == [to] && !takeable(played).is_empty()
            }
            ("# blocks # in board #", &[_, _, at]) => at == small && threats(before, other, at).contains(&own.into()),
            ("# makes two in a row in board #", &[_, at]) => {
                at == small && threats(played, mover, at).iter().any(|new| !threats(before, mover, at).contains(new))
            }
            ("# leaves # no safe square in board #", &[_, _, at]) => {
                let mut replies = played.legal_moves().map(|reply| played.play(reply).unwrap());
                allowed(played) == [at] && replies.all(|then| is_free(then) || !takeable(then).is_empty())
            }
            ("# is the only move", _) => before.legal_moves().count() == 1,
            ("# lets # win the game", _) => can_force_win(played, other, 1),
            ("# wins with more boards", _) => {
                played.outcome() == Some(Outcome::Win(mover)) && played.winning_line().is_none()
            }
            ("# draws with equal boards", _) => played.outcome() == Some(Outcome::Cat),
            ("# loses with fewer boards", _) => played.outcome() == Some(Outcome::Win(other)),
            _ if shape.starts_with("# wins with the") => shape.ends_with(&played.winning_line().unwrap().to_string()),
            ("# is worse than #" | "# is as good as #" | "# is nearly as good as #", &[name, than]) => {
                [name, than] == [own, best]
            }
            ("# is the best move", &[name]) => name == best,
            // These repeat a proof, and the library's tests hold the proofs against brute force.
            ("# forces a win" | "# holds a draw" | "# cannot save a game that is already lost", &[name]) => name == own,
            _ => panic!("nothing checks {shape:?}, in {text:?}"),
        };
        assert!(is_true, "{clause:?} in {text:?}, of {own} against {best} in {before}");
        shapes.push(shape);
    }
    shapes
}

/// How often each shape of clause came up.
fn check_games(games: u64, nodes: u64) -> BTreeMap<String, u32> {
    let mut counts = BTreeMap::new();
    for seed in 0..games {
        let (mut board, mut rng) = (Board::new(), Rng::new(seed));
        while let Some((chosen, _)) = Rival::near(600).choose(board, &mut rng) {
            let analysis = board.analysis(nodes).unwrap();
            let text = comparison(&analysis, analysis.of(chosen).unwrap(), Square::number);
            for shape in check(&text, board, &chosen.to_string(), &analysis.best().chosen.to_string()) {
                *counts.entry(shape).or_default() += 1;
            }
            board = board.play(chosen).unwrap();
        }
    }
    counts
}

#[test]
fn every_sentence_about_a_move_is_true_and_every_cause_comes_up() {
    let counts = check_games(40, 2_000);
    for remedy in [
        "After # # can take no board",
        "After # # has no free move",
        "# passes up a board",
        "Playing # stops that",
        "# starts with #",
    ] {
        assert!(counts.contains_key(remedy), "{remedy} is not among {counts:#?}");
    }
}

#[test]
#[ignore = "it reviews 300 games, which takes a minute"]
fn every_sentence_is_true_in_hundreds_of_reviews() {
    println!("{:#?}", check_games(300, 20_000));
}

#[test]
#[ignore = "it reviews 40 games in full"]
fn nearly_half_of_a_beginners_costliest_moves_have_a_cause() {
    let mut causes = Vec::new();
    for seed in 0..40 {
        let (mut board, mut rng, mut mistakes) = (Board::new(), Rng::new(seed), Vec::new());
        while let Some((chosen, _)) = Rival::near(600).choose(board, &mut rng) {
            if board.turn() == Mark::X {
                let analysis = board.analyse_now();
                let made = analysis.of(chosen).filter(|made| analysis.is_mistake(made));
                mistakes.extend(made.map(|made| (analysis.cost(made), Mistake::find(&analysis, made))));
            }
            board = board.play(chosen).unwrap();
        }
        mistakes.sort_by_key(|&(cost, _)| cost);
        causes.extend(mistakes.into_iter().rev().take(3).map(|(_, cause)| cause));
    }
    assert_eq!((causes.iter().flatten().count(), causes.len()), (56, 119));
}
