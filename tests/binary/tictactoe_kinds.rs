//! Three marks and Ultimate, and what all kinds of tic-tac-toe have gained, in plain text.

use crate::home::{Home, TWO_PEOPLE, has};

/// X wins the top row of boards.
const ULTIMATE_GAME: &str = "55 51 11 19 99 93 33 32 22 21 17 77 79 91 14 47 76 68 88 86 66 62 28 84 49 98 85 52 25 59 \
    95 56 65 54 45 53 37 78 87 74 48 82 35 ";

fn two_people(home: &Home, variant: &str, input: &str) -> String {
    home.output(&format!("{TWO_PEOPLE} --variant {variant}"), input)
}

#[test]
fn every_kind_speaks_in_the_same_phrases() {
    for (variant, title, first) in [("three-marks", "Three marks", "2"), ("ultimate", "Ultimate tic-tac-toe", "55")] {
        let out = Home::new().output(&format!("tictactoe --variant {variant}"), &format!("me\n{first}\nundo\nhint\n"));
        has(&out, &[title, " against medium", "Who starts?", "Please enter your move: ", "O moves to square "]);
        has(&out, &["Try square ", "counts as practice", "Wins: 0, losses: 0, draws: 0"]);
    }
}

#[test]
fn three_marks_shows_what_goes_next_and_draws_by_repetition() {
    let moves: String = "1234658712346587123465".chars().flat_map(|digit| [digit, '\n']).collect();
    let out = two_people(&Home::new(), "three-marks", &format!("{moves}review\n"));
    has(&out, &["x | o | X\n--+---+--\nO | O | X", "The X on 1 goes next.", "Square 5 would draw by repetition."]);
    has(&out, &["came up three times.\nCat's game.\nPlay again? [y/n] ", "X on 1 threw away the win."]);
    has(&out, &["X wins: 0, O wins: 0, cat games: 1"]);
}

#[test]
fn ultimate_is_played_reviewed_and_recorded_apart() {
    let home = Home::new();
    let out = two_people(&home, "ultimate", &format!("{}review\n", ULTIMATE_GAME.replace(' ', "\n")));
    has(&out, &["Play in any open board.", "Play in board 5.", "|   X   |   X   |   X   |", "X wins.\nPlay again?"]);
    has(&out, &["The chances are Player 2's, as O", "Costly move ", "55 is the best move."]);
    has(&out, &["by X (loss): 35 wins with the top row.", "Wins: 1, losses: 0, draws: 0"]);
    assert_eq!(home.x_wins(), 0);
}

#[test]
fn an_ultimate_move_can_be_typed_in_three_ways() {
    let boards = |input: &str| -> Vec<String> {
        let out = two_people(&Home::new(), "ultimate", input);
        out.lines().filter(|line| line.starts_with('|')).map(Into::into).collect()
    };
    assert_eq!(boards("5 7\r\n 7\t3 \n1\n"), boards("57\n73\n31\n"));
    assert_ne!(boards("57\n73\n31\n"), boards("57\n73\n32\n"));
}

#[test]
fn a_wrong_ultimate_move_is_named_and_asked_for_again() {
    let out = two_people(&Home::new(), "ultimate", "5\n555\n55\n11\n55\n0\n51\n");
    has(
        &out,
        &["such as 57", "such as 57", "Play in board 5.", "board 5", "is taken", "such as 57", "Play in board 1."],
    );
}

#[test]
fn why_in_ultimate_gives_chances_and_reasons_and_follows_a_line() {
    let out = two_people(&Home::new(), "ultimate", "55\nwhy\nwhy 5 1\n");
    has(&out, &["For O, best first.", ": about ", "%, sends X to board "]);
    has(&out, &["O on 51 sends X to board 1 (about ", "1. O on 51. The search expects X on 1"]);
}

#[test]
fn why_and_a_square_plays_out_the_forced_line() {
    let out = two_people(&Home::new(), "classic", "1\n2\nwhy 1\nwhy 5\n");
    has(&out, &["Square 1 is taken.\nPlease", "X on 5 (win in 5).", "1. X on 5. Every move loses for O"]);
    has(&out, &["5. X on 7. X wins.", "X | O | 3\n--+---+--\nX | X | O", "counts as practice"]);
}

#[test]
fn master_names_its_trap() {
    has(&Home::new().output("tictactoe --opponent master --first computer", "why\n"), &["a new trap: ", "would lose"]);
}

#[test]
fn the_menu_leads_to_every_kind() {
    has(&Home::new().output("--plain", "5\n"), &["Three marks against medium"]);
    has(&Home::new().output("--plain", "6\n"), &["Ultimate tic-tac-toe against medium"]);
}

/// Tries each move in turn, since a line that is no legal move is asked for again. Then another game begins.
fn blind_game() -> String {
    let moves: String = (11..=99).map(|number| format!("{number}\n")).collect();
    format!("{}y\n", moves.repeat(20))
}

#[test]
fn rival_plays_at_the_rating_that_the_last_game_left() {
    let home = Home::new();
    let out = home.output("tictactoe --variant ultimate --opponent rival --first me --seed 1", &blind_game());
    has(
        &out,
        &["against rival.", "Rival plays at 600.", "X wins.\nYour rating is now 757 (+157).", "Rival plays at 757."],
    );
    has(&home.output("scores", ""), &["rival", "Rating: 757?"]);
    let out = home.output("tictactoe --variant ultimate --opponent hard --first me --seed 1", &blind_game());
    has(&out, &["Your rating is now 751 (-6)."]);
    let out = home.output("tictactoe --variant ultimate --first me --seed 1", &format!("hint\n{}", blind_game()));
    assert!(out.contains("Play again?") && !out.contains("rating"));
}

#[test]
fn rival_is_refused_by_every_other_game_with_the_reason() {
    let home = Home::new();
    for game in ["tictactoe", "tictactoe --variant three-marks", "not-my-number"] {
        home.refuses(&format!("{game} --opponent rival"), 2, "rival plays only Ultimate");
    }
    home.write("config.toml", "[tictactoe]\nopponent = 'rival'");
    home.refuses("tictactoe", 2, "rival plays only Ultimate");
}

#[test]
fn a_person_may_be_called_rival_and_keeps_records_apart() {
    let home = Home::new();
    let ultimate = "tictactoe --variant ultimate --first me --seed 1";
    home.output(&format!("{ultimate} --opponent human --guest Rival"), &ULTIMATE_GAME.replace(' ', "\n"));
    home.output(&format!("{ultimate} --opponent rival"), &blind_game());
    let table = home.output("scores --format tidy", "");
    has(&table, &["Player 1,ultimate,rival,computer,1,1,0", "Player 1,ultimate,Rival,person,1,1,0", "Rival,ultimate,"]);
}
