//! Ultimate's computer players and their analysis.

use std::collections::HashSet;

use arcade_games::Rng;
use arcade_games::tictactoe::{Mark, Outcome, Square, Verdict};
use arcade_games::ultimate::{Board, Level, Move, Reason, Rival, Search, SmallBoard};

use crate::ultimate::{after, at, random_game};

/// The mover's result in percent with the best play, by trying every line.
fn brute_force(board: Board) -> u8 {
    match board.outcome() {
        Some(Outcome::Cat) => 50,
        Some(Outcome::Win(winner)) => 100 * u8::from(winner == board.turn()),
        None => board.legal_moves().map(|chosen| 100 - brute_force(board.play(chosen).unwrap())).max().unwrap(),
    }
}

fn empty_squares_in_open_boards(board: Board) -> usize {
    let open = Square::all().filter(|&small| board.small_board(small) == SmallBoard::Open);
    let places = open.flat_map(|small| Square::all().map(move |square| Move::new(small, square)));
    places.filter(|&place| board.mark_at(place).is_none()).count()
}

/// Unfinished positions with few enough squares left to try every line.
fn late_positions() -> Vec<Board> {
    let is_late = |&board: &Board| board.outcome().is_none() && empty_squares_in_open_boards(board) <= 9;
    (0..300).filter_map(|seed| random_game(seed).into_iter().find(is_late)).collect()
}

/// The moves of a game between two levels, and how it ended.
fn play(x: Level, o: Level, seed: u64) -> (String, Outcome) {
    let mut rng = Rng::new(seed);
    let mut board = Board::new();
    let mut moves = Vec::new();
    while board.outcome().is_none() {
        let level = if board.turn() == Mark::X { x } else { o };
        let (chosen, _) = level.choose(board, &mut rng).unwrap();
        moves.push(chosen.to_string());
        board = board.play(chosen).unwrap();
    }
    (moves.join(" "), board.outcome().unwrap())
}

#[test]
fn a_seed_always_gives_the_same_game() {
    assert_eq!(
        play(Level::Easy, Level::Medium, 1).0,
        "95 51 16 69 93 39 94 48 89 97 74 42 28 82 27 72 26 67 71 18 88 81 13 33 36 66 68 83 35 57 75 59 96 \
         63 32 22 29 37 77 11 17 45 53 31 15 58"
    );
    assert_eq!(
        play(Level::Hard, Level::Master, 2).0,
        "55 53 33 36 66 62 22 26 64 42 24 48 84 44 49 97 77 76 65 52 21 14 41 11 19 92 23 34 43 35 51 17 79 \
         94 45 57 78 88 89 98 87 58 86 59 99 95"
    );
}

#[test]
fn an_analysis_is_always_the_same() {
    let analysis = after("55 51").analysis(20_000).unwrap();
    let found = analysis.moves.iter().map(|found| format!("{} {}", found.chosen, found.verdict));
    assert_eq!(
        found.collect::<Vec<_>>().join(", "),
        "11 71%, 19 66%, 18 66%, 17 66%, 16 66%, 13 66%, 12 65%, 14 64%, 15 60%"
    );
}

#[test]
fn medium_and_hard_beat_the_level_below_even_when_it_starts() {
    for (weaker, stronger) in [(Level::Easy, Level::Medium), (Level::Medium, Level::Hard)] {
        let wins = (0..50).filter(|&seed| play(weaker, stronger, seed).1 == Outcome::Win(Mark::O)).count();
        assert!(wins >= 40, "{stronger:?} won {wins} of 50");
    }
}

fn play_rivals(x: u16, o: u16, seed: u64) -> Outcome {
    let mut rng = Rng::new(seed);
    let mut board = Board::new();
    while board.outcome().is_none() {
        let rating = if board.turn() == Mark::X { x } else { o };
        board = board.play(Rival::near(rating).choose(board, &mut rng).unwrap().0).unwrap();
    }
    board.outcome().unwrap()
}

#[test]
fn a_rival_beats_a_much_weaker_one_even_when_that_starts() {
    for weaker in [400, 900, 1400] {
        let wins = (0..12).filter(|&seed| play_rivals(weaker, weaker + 600, seed) == Outcome::Win(Mark::O)).count();
        assert!(wins >= 9, "{weaker} lost {wins} of 12");
    }
}

#[test]
fn the_dial_searches_more_at_each_rating_and_ends_at_master() {
    let nodes: Vec<u64> = (0..=3000).map(|rating| Rival::near(rating).nodes()).collect();
    assert!(nodes.is_sorted());
    assert_eq!(Rival::near(u16::MAX).rating(), Level::Master.rating());
    assert_eq!(Rival::near(u16::MAX).nodes(), Level::Master.nodes());
}

#[test]
fn a_rival_that_judges_well_still_varies_its_games() {
    let opening = |seed| {
        let (mut board, mut rng) = (Board::new(), Rng::new(seed));
        for _ in 0..20 {
            board = board.play(Rival::near(1700).choose(board, &mut rng).unwrap().0).unwrap();
        }
        board
    };
    assert!((0..100).map(opening).collect::<HashSet<_>>().len() >= 95);
}

#[test]
fn even_easy_and_the_weakest_rivals_take_a_win_in_one() {
    let mut chances = 0;
    for seed in 0..200 {
        for board in random_game(seed) {
            let wins = |chosen| board.play(chosen).unwrap().outcome() == Some(Outcome::Win(board.turn()));
            if board.legal_moves().any(wins) {
                chances += 1;
                assert!(wins(Level::Easy.choose(board, &mut Rng::new(seed)).unwrap().0), "{board}");
                let rival = Rival::near(400 + 3 * seed as u16);
                assert!(wins(rival.choose(board, &mut Rng::new(seed)).unwrap().0), "{board}");
            }
        }
    }
    assert!(chances > 100);
}

#[test]
fn what_is_proved_agrees_with_brute_force() {
    let mut seen = HashSet::new();
    for board in late_positions() {
        let partial = board.analysis(60).unwrap();
        for appraisal in board.analysis(u64::MAX).unwrap().moves {
            let (chosen, truth) = (appraisal.chosen, appraisal.verdict);
            assert!(truth.is_proved());
            assert_eq!(truth.percent(), 100 - brute_force(board.play(chosen).unwrap()), "{chosen} in {board}");
            let early = partial.of(chosen).unwrap().verdict;
            assert!(early == truth || !early.is_proved(), "{chosen} in {board}");
            seen.insert(truth.percent());
        }
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn a_proved_line_ends_in_its_result_as_soon_as_it_says() {
    for board in late_positions() {
        for appraisal in board.analysis(u64::MAX).unwrap().moves {
            let moves = appraisal.line.len() as u8;
            let result = match appraisal.positions(&board).last().unwrap().outcome().unwrap() {
                Outcome::Win(winner) if winner == board.turn() => Verdict::Win(moves),
                Outcome::Win(_) => Verdict::Loss(moves),
                Outcome::Cat => Verdict::Draw(None),
            };
            assert_eq!(result, appraisal.verdict, "{board}");
        }
    }
}

#[test]
fn master_plays_late_positions_perfectly() {
    for board in late_positions() {
        let (chosen, _) = Level::Master.choose(board, &mut Rng::new(1)).unwrap();
        assert_eq!(100 - brute_force(board.play(chosen).unwrap()), brute_force(board), "{board}");
    }
}

#[test]
fn an_analysis_ranks_every_legal_move() {
    for board in random_game(3) {
        let Some(analysis) = board.analysis(2_000) else {
            assert!(board.outcome().is_some());
            continue;
        };
        assert!(analysis.moves.is_sorted_by_key(|appraisal| analysis.cost(appraisal)), "{board}");
        let mut moves: Vec<_> = analysis.moves.iter().map(|appraisal| appraisal.chosen).collect();
        moves.sort();
        assert_eq!(moves, board.legal_moves().collect::<Vec<_>>());
        for appraisal in &analysis.moves {
            assert!(appraisal.line.iter().try_fold(board, |board, &next| board.play(next)).is_ok());
        }
    }
    assert_eq!(after("57").analysis(1).unwrap().of(at("11")), None);
}

#[test]
fn the_start_is_an_estimate_that_favours_x() {
    let verdict = Board::new().analysis(5_000).unwrap().best().verdict;
    assert!(matches!(verdict, Verdict::Estimate(51..)), "{verdict}");
}

#[test]
fn a_reason_names_what_the_move_does() {
    let cases = [
        ("", "57", "sends O to board 7"),
        ("11 14 41", "15", "makes two in a row in board 1"),
        ("11 14 41 15", "51", "sends O to board 1, which O can take"),
        ("11 14 41 15 51", "16", "takes board 1"),
        ("11 14 41 15 51 16", "61", "gives a free move"),
        ("11 14 41 15 52 21", "16", "blocks O in board 1"),
        ("12 21 13 31", "11", "takes board 1 but gives a free move"),
    ];
    for (moves, chosen, reason) in cases {
        assert_eq!(after(moves).analysis(1).unwrap().of(at(chosen)).unwrap().reason.unwrap().to_string(), reason);
    }
}

#[test]
fn no_move_is_blamed_in_a_position_that_is_already_lost() {
    let mut seen = HashSet::new();
    for board in late_positions().into_iter().filter(|board| board.legal_moves().count() > 1) {
        let is_lost = brute_force(board) == 0;
        for appraisal in board.analysis(u64::MAX).unwrap().moves {
            match appraisal.reason.unwrap() {
                Reason::AlreadyLost => assert!(is_lost, "{board}"),
                Reason::LetsForceWin(_) | Reason::LetsWinGame(_) => assert!(!is_lost, "{board}"),
                _ => continue,
            }
            seen.insert(is_lost);
        }
    }
    assert_eq!(seen.len(), 2);
}

#[test]
fn a_search_in_steps_gives_the_move_of_its_level() {
    for (seed, board) in (0..).zip(random_game(5)) {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let mut search = Search::new(board);
            for limit in [level.nodes() / 3, level.nodes()] {
                while search.advance(limit) {}
            }
            let picked = level.pick(&search, &mut Rng::new(seed));
            assert_eq!(picked, level.choose(board, &mut Rng::new(seed)));
            assert_eq!(picked.is_none(), board.outcome().is_some());
        }
    }
}

#[test]
fn a_search_keeps_what_it_knows_two_moves_on_and_no_more() {
    let mut search = Search::new(after("55"));
    while search.advance(20_000) {}
    let line = search.analysis().unwrap().best().line.clone();
    let later = after("55").play(line[0]).unwrap().play(line[1]).unwrap();
    search.move_to(later);
    assert_eq!((search.analysis().unwrap().position, search.nodes()), (later, 0));
    assert!(line.len() > 3);
    assert_eq!(search.analysis().unwrap().best().line, &line[2..]);

    search.move_to(after("19"));
    assert_eq!(search.analysis(), Search::new(after("19")).analysis());
}
