//! The review and its second tries, in plain text. Each reason is held against the lines that are printed with it.

use arcade::Rng;
use arcade::tictactoe::{Mark, Square};
use arcade::ultimate::{Board, Move, Rival, SmallBoard};

use crate::home::{Home, TWO_PEOPLE, has};

const BOARD_NAMES: [&str; 9] =
    ["top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"];

/// X is ahead until move 17, leads in boards until move 26, and can be proved lost after move 29.
const LOST_GAME: &str =
    "54 47 77 71 14 44 42 26 63 36 62 29 98 81 16 65 56 61 15 55 58 83 35 57 72 23 31 53 39 99 97 79 95 82";

/// At move 29 X has a win that takes over twenty moves.
const MISSED_WIN: &str = "55 58 83 33 38 82 27 79 92 26 61 16 67 76 64 41 11 19 93 32 24 49 95 59 91 13 37 77 78 85 52 25 57 75 51 45 53 31 21 74";

/// `words` are typed one to a line.
fn two_people(home: &Home, variant: &str, words: &str) -> String {
    home.output(&format!("{TWO_PEOPLE} --variant {variant}"), &format!("{}\n", words.replace(' ', "\n")))
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    let (_, rest) = text.split_once(before).unwrap_or_else(|| panic!("{before:?} is missing from:\n{text}"));
    rest.split(after).next().unwrap()
}

#[test]
fn a_review_sums_up_contrasts_and_blames_a_proved_loss_once() {
    let out = two_people(&Home::new(), "ultimate", &format!("{LOST_GAME} review"));
    has(
        &out,
        &[
            "The chances are Player 1's, as X",
            "Accuracy 46%: 6 sound choices of 13",
            "Costly move 17",
            "Costly move 23",
        ],
    );
    has(&out, &["Costly move 25, by X (38% to 17%): 72 lets O take the top board next move; 78 keeps O from it."]);
    has(&out, &["X leads 1 to 0 in boards, but O is one mark from winning the top, left, centre, right and bottom"]);
    has(&out, &["26, by O (15%)", "29, by X (loss): 39 wins a board but lets O force a win", "30, by O (loss)"]);
    has(&out, &["31, by X (loss): 97 cannot save a game that is already lost.", "95 cannot save"]);
    has(&out, &["34, by O (loss): 82 wins with the"]);
    assert_eq!(out.matches("lets O force a win").count(), 1);
    assert!(!out.contains("sends O to the") && !out.contains("sends X to the"), "{out}");
}

#[test]
fn a_distant_win_that_was_missed_is_told_by_what_comes_first() {
    let out = two_people(&Home::new(), "ultimate", &format!("{MISSED_WIN} review"));
    has(&out, &["(win to 17%): 78 misses a sure win: it lets O take the top right board 3 moves later"]);
}

#[test]
fn why_and_the_review_give_each_move_the_same_figure() {
    let moves: Vec<_> = LOST_GAME.split(' ').collect();
    let typed: Vec<_> = moves.chunks(2).map(|round| format!("why {}", round.join(" "))).collect();
    let out = two_people(&Home::new(), "ultimate", &format!("{} review", typed.join(" ")));
    let whys: Vec<_> = out.split("best first").skip(1).collect();
    assert_eq!(whys.len(), 17);
    for (round, why) in whys.into_iter().enumerate() {
        let in_why = between(why, &format!("Square {}: ", moves[2 * round]), ",");
        let in_review = between(&out, &format!("\n{}, by X (", 2 * round + 1), ")");
        assert_eq!(in_why.rsplit(' ').next(), in_review.rsplit(' ').next(), "round {round}");
    }
}

#[test]
fn a_second_try_is_refuted_or_praised_and_changes_no_record() {
    let (tried, untried) = (Home::new(), Home::new());
    let out = two_people(&tried, "classic", "1 4 2 5 3 try 1 2 5");
    has(&out, &["O on 4 was a mistake.", "Square 1 is taken.", "No: 2 lets X force a win", "Forced line: O2 X"]);
    has(&out, &["Right! O on 5 kept the draw.\nPlay again?"]);
    two_people(&untried, "classic", "1 4 2 5 3");
    assert_eq!(tried.output("scores --format tidy", ""), untried.output("scores --format tidy", ""));

    let out = two_people(&Home::new(), "ultimate", &format!("{LOST_GAME} try 5 next 2 78"));
    has(&out, &["X on 56 was a mistake.", "Right! 55 is the best move", "37 keeps O from it."]);
    has(&out, &["No: 72 lets O take the top board next move; the best move keeps", "line: X72 O23", "Right! 78"]);
}

fn threatens(position: Board, mark: Mark, board: Square) -> bool {
    let lines = ["123", "456", "789", "147", "258", "369", "159", "357"];
    let mark_at = |digit| position.mark_at(format!("{}{digit}", board.number()).parse().unwrap());
    let is_threat = |line: &&str| line.chars().filter_map(mark_at).eq([mark, mark]);
    position.small_board(board) == SmallBoard::Open && lines.iter().any(is_threat)
}

/// Something that a side does in a line.
#[derive(PartialEq)]
struct Deed {
    mark: Mark,
    verb: &'static str,
    object: String,
}

/// All that is done in a line such as "X55 O51", each with the words for when.
fn deeds(mut before: Board, line: &str) -> Vec<(usize, String, Deed)> {
    let mut deeds = Vec::new();
    for (step, word) in line.split(' ').enumerate() {
        let chosen: Move = word[1..].parse().unwrap();
        let after = before.play(chosen).expect("a line can be played out");
        let (mark, other, board) = (before.turn(), after.turn(), chosen.board());
        let name = format!("the {} board", BOARD_NAMES[usize::from(board.number() - 1)]);
        let is_threat = threatens(after, mark, board) && !threatens(before, mark, board);
        let is_block = threatens(before, other, board) && !threatens(after, other, board);
        let possible = [
            (after.boards_won(mark) > before.boards_won(mark), "take", name.clone()),
            (is_threat, "make", format!("two in a row in {name}")),
            (is_block, "block", format!("{other}'s threat in {name}")),
            (&word[1..] == "55", "take", "the middle of the centre board".into()),
            (step > 0 && before.forced_board().is_none(), "get", "a free move".into()),
        ];
        let when = ["at once", "next move"].get(step).map_or(format!("{step} moves later"), |when| when.to_string());
        for (_, verb, object) in possible.into_iter().filter(|&(is_done, ..)| is_done) {
            deeds.push((step, when.clone(), Deed { mark, verb, object }));
        }
        before = after;
    }
    deeds
}

/// Whether one line does what the reason says, when it says, and the other does that only later or never.
fn is_borne_out(reason: &str, start: Board, played: &str, better: &str) -> bool {
    let (played, better) = (deeds(start, played), deeds(start, better));
    let first =
        |deeds: &[(usize, String, Deed)], deed: &Deed| deeds.iter().find(|each| each.2 == *deed).map(|each| each.0);
    let is_conceded = played.iter().any(|(step, when, deed)| {
        let is_kept_off = match first(&better, deed) {
            Some(later) => later > *step && !reason.contains("from it") && !reason.contains("does not"),
            None => true,
        };
        reason.contains(&format!("lets {} {} {} {when}", deed.mark, deed.verb, deed.object)) && is_kept_off
    });
    let is_missed = better.iter().any(|(step, when, deed)| {
        let is_named = reason.contains(&deed.object) && deed.mark == start.turn();
        let is_timed = reason.contains(&format!("{}s it {when}", deed.verb)) || reason.contains("In the long run");
        is_named && is_timed && first(&played, deed).is_none_or(|later| later > *step && reason.contains("is slow"))
    });
    is_conceded || is_missed
}

/// Returns how many reasons it checked.
fn check_reasons(seed: u64) -> usize {
    let mut rng = Rng::new(seed);
    let mut positions = vec![Board::new()];
    let mut moves = Vec::new();
    while let Some((chosen, _)) = Rival::near(700).choose(positions[moves.len()], &mut rng) {
        positions.push(positions[moves.len()].play(chosen).unwrap());
        moves.push(chosen.to_string());
    }
    let out = two_people(&Home::new(), "ultimate", &format!("{} review", moves.join(" ")));
    let mut checked = 0;
    for lesson in out.split("Costly move ").skip(1) {
        let number: usize = between(lesson, "", ",").parse().unwrap();
        let [reason, played, better] = ["): ", "Played: ", "Better: "].map(|title| between(lesson, title, "\n"));
        let is_proof = ["force", "sure"].iter().any(|word| reason.contains(word)) && !reason.contains("win: it");
        if !is_proof && !reason.ends_with("no short reason.") {
            assert!(is_borne_out(reason, positions[number - 1], played, better), "{reason}\n{played}\n{better}");
            checked += 1;
        }
    }
    checked
}

#[test]
fn reasons_are_borne_out_by_their_lines() {
    assert!((0..2).map(check_reasons).sum::<usize>() >= 3);
}

#[test]
#[ignore = "takes a minute"]
fn reasons_are_borne_out_by_their_lines_in_many_games() {
    let checked: usize = (0..50).map(check_reasons).sum();
    println!("{checked} reasons were checked");
    assert!(checked >= 75);
}
