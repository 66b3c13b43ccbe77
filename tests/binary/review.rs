//! The review and its second tries, in plain text.

use crate::home::{Home, TWO_PEOPLE, has};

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
fn a_review_sums_up_and_blames_a_proved_loss_once() {
    let out = two_people(&Home::new(), "ultimate", &format!("{LOST_GAME} review"));
    has(&out, &["The chances are Player 1's, as X", "Accuracy 46%: 6 sound choices of 13"]);
    // 72 lets O take a board, but so does 78.
    has(&out, &["Costly move 17", "Costly move 23", "Costly move 25, by X (38% to 17%): 72 is worse than 78."]);
    has(&out, &["26, by O (15%)", "29, by X (loss): 39 is worse than", "30, by O (loss)"]);
    has(&out, &["31, by X (loss): 97 cannot save a game that is already lost.", "95 cannot save"]);
    has(&out, &["34, by O (loss): 82 wins with the"]);
    assert!(!out.contains("It sends"), "{out}");
}

#[test]
fn a_review_leads_with_the_mistakes_that_have_a_cause() {
    let out = two_people(&Home::new(), "ultimate", &format!("{MISSED_WIN} review"));
    let with_cause = "Costly move 23, by X (73% to 50%): 95 passes up a board. 91 takes board 9.";
    has(&out, &[with_cause, "Costly move 21", "Costly move 29, by X (win to 17%): 78 is worse than 75."]);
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
    has(&out, &["X on 56 was a mistake.", "Right! 55 is the best move", "35 is worse than 37."]);
    has(&out, &["No: 72 (about 17%) is worse than the best move (about 38%).", "Right! 78"]);
}
