use std::collections::{HashMap, VecDeque};
use std::sync::atomic::AtomicBool;

use arcade_games::Rng;
use arcade_games::tictactoe::three_marks::{Board, Game, Level, MoveError, Outcome, Reason};
use arcade_games::tictactoe::{Mark, Position, Square, Verdict};

use crate::tictactoe_master::squares_in;

fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

fn numbers(squares: impl Iterator<Item = Square>) -> Vec<u8> {
    squares.map(Square::number).collect()
}

fn game_after(numbers: &[u8]) -> Game {
    numbers.iter().fold(Game::new(), |game, &number| with_move(&game, square(number)))
}

fn with_move(game: &Game, square: Square) -> Game {
    let mut next = game.clone();
    next.play(square).unwrap();
    next
}

/// The shortest game that leads to each position. Nothing is repeated in it.
fn shortest_games() -> HashMap<Board, Game> {
    let mut games = HashMap::new();
    let mut frontier = VecDeque::from([Game::new()]);
    while let Some(game) = frontier.pop_front() {
        games.entry(game.board()).or_insert_with(|| {
            frontier.extend(game.legal_moves().map(|square| with_move(&game, square)));
            game
        });
    }
    games
}

/// The mover's best verdict: the soonest win, else a draw, else the latest loss.
fn best(verdicts: impl Iterator<Item = Verdict>) -> Option<Verdict> {
    verdicts.max_by_key(|&verdict| match verdict {
        Verdict::Win(moves) => (2, u8::MAX - moves),
        Verdict::Loss(moves) => (0, moves),
        _ => (1, 0),
    })
}

fn best_in_game(game: &Game) -> Option<Verdict> {
    best(Square::all().filter_map(|square| game.verdict(square)))
}

fn play_out(mut game: Game, x: Level, o: Level, rng: &mut Rng) -> Game {
    while game.outcome().is_none() {
        let level = if game.board().turn() == Mark::X { x } else { o };
        game.play(level.choose(&game, rng).unwrap().0).unwrap();
    }
    game
}

/// Every stage of some games between careless players.
fn sample_games(count: u64) -> Vec<Game> {
    let mut games = Vec::new();
    for seed in 0..count {
        let mut rng = Rng::new(seed);
        let mut game = Game::new();
        while let Some((square, _)) = Level::Medium.choose(&game, &mut rng) {
            games.push(game.clone());
            game.play(square).unwrap();
        }
        games.push(game);
    }
    games
}

#[test]
fn the_fourth_mark_removes_the_oldest_before_a_line_is_looked_for() {
    let mut game = game_after(&[1, 4, 2, 5, 9, 7]);
    let position = game.board();
    assert_eq!([Mark::X, Mark::O].map(|mark| position.next_to_vanish(mark)), [Some(square(1)), Some(square(4))]);
    assert_eq!(game.play(square(1)), Err(MoveError::NotYetFree(square(1))));
    assert_eq!(game.play(square(4)), Err(MoveError::Taken(square(4))));

    game.play(square(3)).unwrap();
    assert_eq!(game.board().mark_at(square(1)), None);
    assert_eq!(game.outcome(), None, "the top row lost its first square");

    let mut won = game_after(&[1, 4, 2, 5, 3]);
    assert_eq!(won.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(won.board().winning_line().unwrap().to_string(), "top row");
    assert_eq!(won.play(square(9)), Err(MoveError::GameOver));
}

#[test]
fn the_third_repetition_is_a_draw() {
    let mut game = Game::new();
    let mut occurrences = Vec::new();
    for number in [1, 2, 3, 4, 6, 5, 8, 7].repeat(3).into_iter().take(22) {
        game.play(square(number)).unwrap();
        occurrences.push(game.occurrences());
    }
    assert_eq!(occurrences, [[1].repeat(13), [2].repeat(8), vec![3]].concat());
    assert_eq!(game.outcome(), Some(Outcome::Cat));
    assert_eq!(game.play(square(8)), Err(MoveError::GameOver));
    assert_eq!((game.legal_moves().count(), game.verdict(square(8))), (0, None));
}

#[test]
fn the_rules_give_the_known_move_counts() {
    fn count(game: &Game, played: usize, sequences: &mut [u32; 11]) {
        sequences[played] += 1;
        if played < 10 {
            for square in game.legal_moves() {
                count(&with_move(game, square), played + 1, sequences);
            }
        }
    }
    let mut sequences = [0; 11];
    count(&Game::new(), 0, &mut sequences);
    assert_eq!(sequences[7..], [148_176, 396_576, 1_059_984, 2_830_752]);
}

#[test]
fn the_solution_has_the_known_counts_and_every_verdict_follows_from_the_next() {
    let games = shortest_games();
    let bests: HashMap<_, _> = games.iter().map(|(position, game)| (position, best_in_game(game))).collect();
    let (mut over, mut wins, mut losses, mut draws, mut longest_win) = (0, 0, 0, 0, 0);
    for (position, game) in &games {
        match bests[position] {
            None => over += 1,
            Some(Verdict::Loss(_)) => losses += 1,
            Some(Verdict::Estimate(_)) => panic!("the game is solved"),
            Some(Verdict::Draw(_)) => draws += 1,
            Some(Verdict::Win(moves)) => {
                wins += 1;
                longest_win = longest_win.max(moves);
            }
        }
        for square in game.legal_moves() {
            let expected = match bests[&with_move(game, square).board()] {
                None => Verdict::Win(1),
                Some(Verdict::Win(moves)) => Verdict::Loss(moves + 1),
                Some(Verdict::Loss(moves)) => Verdict::Win(moves + 1),
                Some(_) => Verdict::Draw(None),
            };
            assert_eq!(game.verdict(square), Some(expected));
        }
    }
    assert_eq!((games.len(), over, wins, losses, draws), (128_170, 12_096, 78_613, 24_268, 13_193));
    assert_eq!(longest_win, 17);
}

#[test]
fn only_an_edge_wins() {
    for opening in Square::all() {
        let expected = if opening.number() % 2 == 0 { Verdict::Win(13) } else { Verdict::Draw(None) };
        assert_eq!(Game::new().verdict(opening), Some(expected));
    }
    assert_eq!(numbers(game_after(&[1]).best_moves()), [5]);
    assert_eq!(numbers(game_after(&[5]).best_moves()), [1, 3, 7, 9]);
}

/// Checks every verdict in `game` against its line, played under the real rules.
fn check_lines(game: &Game) {
    let mover = game.board().turn();
    let analysis = game.analyse(&AtomicBool::new(false));
    for first in Square::all() {
        let line = analysis.as_ref().and_then(|found| found.of(first)).map_or(Vec::new(), |found| found.line.clone());
        let end = line.iter().fold(game.clone(), |game, &square| with_move(&game, square));
        let seen = (line.len(), end.outcome());
        match game.verdict(first) {
            Some(Verdict::Win(moves)) => assert_eq!(seen, (moves.into(), Some(Outcome::Win(mover)))),
            Some(Verdict::Loss(moves)) => assert_eq!(seen, (moves.into(), Some(Outcome::Win(mover.other())))),
            Some(_) => assert!(matches!(seen, (6, None) | (1..=6, Some(Outcome::Cat)))),
            None => assert_eq!(line, []),
        }
    }
}

#[test]
fn forced_lines_bear_out_their_verdicts() {
    for game in sample_games(30) {
        check_lines(&game);
    }
}

/// Plain minimax under the real rules: whether `mark` can force a win within `moves`.
fn can_force_win(game: &Game, mark: Mark, moves: u8) -> bool {
    if game.outcome().is_some() || moves == 0 {
        return game.outcome() == Some(Outcome::Win(mark));
    }
    let mut results = game.legal_moves().map(|square| can_force_win(&with_move(game, square), mark, moves - 1));
    if game.board().turn() == mark { results.any(|wins| wins) } else { results.all(|wins| wins) }
}

#[test]
fn verdicts_allow_for_repetition() {
    const DEPTH: u8 = 9;
    let mut changed = 0;
    let mut first_visits = HashMap::new();
    let mut game = Game::new();
    for number in [1, 2, 3, 4, 6, 5, 8, 7].repeat(3).into_iter().take(21) {
        game.play(square(number)).unwrap();
        check_lines(&game);
        first_visits.entry(game.board()).or_insert(game.clone());
        let mover = game.board().turn();
        for square in game.legal_moves() {
            let next = with_move(&game, square);
            let soonest_win = |mark| (1..=DEPTH).find(|moves| can_force_win(&next, mark, moves - 1));
            let expected = match game.verdict(square).unwrap() {
                Verdict::Win(moves @ ..=DEPTH) => (Some(moves), None),
                Verdict::Loss(moves @ ..=DEPTH) => (None, Some(moves)),
                _ => (None, None),
            };
            assert_eq!((soonest_win(mover), soonest_win(mover.other())), expected);
            if game.verdict(square) != first_visits[&game.board()].verdict(square) {
                changed += 1;
            }
        }
    }
    assert!(changed > 1, "repetition should change more than the verdict on the last move");
}

#[test]
fn hard_and_master_play_perfectly_and_every_reason_is_true() {
    for game in sample_games(30) {
        let position = game.board();
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Master] {
            let candidates = game.candidates(level);
            assert_eq!(candidates.is_empty(), game.outcome().is_some());
            for &(square, reason) in &candidates {
                let verdict = game.verdict(square).unwrap();
                let next = with_move(&game, square);
                if level == Level::Hard || best_in_game(&game) == Some(Verdict::Win(1)) {
                    assert_eq!(Some(verdict), best_in_game(&game));
                }
                if level == Level::Master {
                    assert!(game.best_moves().any(|best| best == square));
                }
                let enemy = position.turn().other();
                let is_staying_enemy =
                    |at| position.mark_at(at) == Some(enemy) && position.next_to_vanish(enemy) != Some(at);
                let throws_away = |&reply: &Square| next.best_moves().all(|best| best != reply);
                let is_true = match reason {
                    Reason::Wins(line) => next.board().winning_line() == Some(line),
                    Reason::Blocks(line) => line.squares().into_iter().all(|at| at == square || is_staying_enemy(at)),
                    Reason::ForcesWin(moves) => verdict == Verdict::Win(moves),
                    Reason::HoldsDraw => verdict == Verdict::Draw(None),
                    Reason::Repeats => next.outcome() == Some(Outcome::Cat),
                    Reason::HoldsOut => matches!(best_in_game(&game), Some(Verdict::Loss(_))),
                    Reason::SetsTrap(trap) => {
                        next.legal_moves().filter(throws_away).eq(squares_in(&trap.to_string()).1)
                    }
                    Reason::Random => candidates.len() == game.legal_moves().count(),
                    _ => false,
                };
                assert!(is_true, "{level:?} after {:?} plays {square:?}: {reason}", numbers(game.moves()));
            }
        }
    }
}

#[test]
fn hard_and_master_win_as_x_against_every_defence() {
    fn always_wins(game: &Game, level: Level) -> bool {
        if game.outcome().is_some() {
            return game.outcome() == Some(Outcome::Win(Mark::X)) && game.moves().count() <= 13;
        }
        if game.board().turn() == Mark::X {
            game.candidates(level).iter().all(|&(square, _)| always_wins(&with_move(game, square), level))
        } else {
            game.legal_moves().all(|square| always_wins(&with_move(game, square), level))
        }
    }
    assert!(always_wins(&Game::new(), Level::Hard));
    assert!(always_wins(&Game::new(), Level::Master));
}

#[test]
fn a_player_who_wins_and_blocks_can_beat_easy_and_medium() {
    let mut rng = Rng::new(1);
    let mut wins_against = |level| {
        let games = (0..200).map(|_| play_out(Game::new(), Level::Medium, level, &mut rng));
        games.filter(|game| game.outcome() == Some(Outcome::Win(Mark::X))).count()
    };
    assert!(wins_against(Level::Easy) >= 150);
    assert!(wins_against(Level::Medium) >= 80);
}

#[test]
fn master_beats_medium_more_often_and_sooner_than_hard_does_from_drawn_positions() {
    let mut starts = sample_games(300);
    starts.retain(|game| game.moves().count() <= 10 && best_in_game(game) == Some(Verdict::Draw(None)));
    let wins_and_moves = |level| {
        let mut rng = Rng::new(1);
        let mut wins = 0;
        let mut moves = 0;
        for start in starts.iter().cycle().take(2000) {
            let mark = start.board().turn();
            let (x, o) = if mark == Mark::X { (level, Level::Medium) } else { (Level::Medium, level) };
            let end = play_out(start.clone(), x, o, &mut rng);
            if end.outcome() == Some(Outcome::Win(mark)) {
                wins += 1;
            }
            moves += end.moves().count() - start.moves().count();
        }
        (wins, moves)
    };
    let (hard_wins, hard_moves) = wins_and_moves(Level::Hard);
    let (master_wins, master_moves) = wins_and_moves(Level::Master);
    assert!(master_wins > hard_wins, "master won {master_wins} and hard {hard_wins}");
    assert!(master_moves < hard_moves * 95 / 100, "master took {master_moves} moves and hard {hard_moves}");
}
