//! `arcade bot`, through pipes.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use arcade::{Rng, ultimate};

use crate::home::{Home, has};

const LEVELS: [&str; 4] = ["easy", "medium", "hard", "master"];

#[test]
fn every_level_takes_a_win_in_tic_tac_toe() {
    let home = Home::new();
    for level in LEVELS {
        assert_eq!(home.output(&format!("bot tictactoe --level {level}"), "XX.OO.... X\nXX.OO.X.. O\n"), "3\n6\n");
    }
}

#[test]
fn hard_is_the_default_and_makes_best_picks() {
    let picks = Home::new().output("bot not-my-number", &"1 7\n".repeat(40));
    assert_eq!(picks.lines().collect::<HashSet<_>>(), HashSet::from(["2", "6"]));
}

#[test]
fn a_seed_repeats_the_answers() {
    let home = Home::new();
    let picks =
        |seed: u64| home.output(&format!("bot not-my-number --level medium --seed {seed}"), &"1 1000\n".repeat(9));
    assert_eq!(picks(1), picks(1));
    assert_ne!(picks(1), picks(2));

    let board = ultimate::Board::new();
    let (expected, _) = ultimate::Level::Medium.choose(board, &mut Rng::new(5)).unwrap();
    assert_eq!(home.output("bot ultimate --level medium --seed 5", &format!("{board}\n")), format!("{expected}\n"));
}

#[test]
fn ultimate_is_played_at_any_rating_from_easy_to_master() {
    let home = Home::new();
    let board = ultimate::Board::new();
    for rating in [400, 777, ultimate::Level::Master.rating()] {
        let (expected, _) = ultimate::Rival::near(rating).choose(board, &mut Rng::new(5)).unwrap();
        let answer = home.output(&format!("bot ultimate --rating {rating} --seed 5"), &format!("{board}\n"));
        assert_eq!(answer, format!("{expected}\n"));
    }
    for rating in ["399", "9000", "strong"] {
        home.refuses(&format!("bot ultimate --rating {rating}"), 2, "allowed: 400 to ");
    }
    home.refuses("bot tictactoe --rating 900", 2, "--rating is for ultimate");
    home.refuses("bot ultimate --rating 900 --level easy", 2, "cannot be used with");
}

#[test]
fn lines_are_read_as_people_save_them() {
    let home = Home::new();
    home.write("config.toml", "a config that is never read");
    assert_eq!(home.output("bot tictactoe", "\u{feff}xx.oo.... x\r\n\r\n  \n XX.OO.X..  O "), "3\n6\n");
    assert_eq!(home.output("bot not-my-number", "\u{feff} 7\t7 \r\n"), "7\n");
}

#[test]
fn a_line_may_fill_the_limit_whatever_its_ending() {
    let home = Home::new();
    for ending in ["", "\n", "\r\n"] {
        assert_eq!(home.output("bot tictactoe", &format!("{:4096}{ending}", "XX.OO.... X")), "3\n");
        has(&home.run("bot tictactoe", format!("{:4097}{ending}", "XX.OO.... X")).err, &["over the limit"]);
    }
}

#[test]
fn a_bad_line_is_explained_after_the_answers_before_it() {
    let home = Home::new();
    let cases = [
        ("tictactoe", "X...O.... O", "X's move"),
        ("tictactoe", "XXXOO.... O", "The game is over"),
        ("ultimate", "X...O.... X", "81 squares"),
        ("not-my-number", "12", "the lowest and the highest"),
        ("not-my-number", "57 12", "57 is above 12"),
        ("not-my-number", "0 5", "from 1 to 1000"),
        ("not-my-number", &"1".repeat(5000), "over the limit"),
    ];
    for (game, line, phrase) in cases {
        let ran = home.run(&format!("bot {game}"), format!("\n{line}\n"));
        assert_eq!((ran.code, &*ran.out), (2, ""), "{line}");
        has(&ran.err, &["line 2", phrase]);
    }
    assert_eq!(home.run("bot not-my-number", "7 7\nx\n8 8\n").out, "7\n");
    home.refuses("bot tictactoe --think 5", 2, "--think is for ultimate");
}

#[test]
fn each_answer_comes_before_the_next_line_and_a_closed_pipe_is_quiet() {
    let home = Home::new();
    let mut command = home.command("bot ultimate --level master --think 2");
    let mut bot = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut input = bot.stdin.take().unwrap();
    let mut answers = BufReader::new(bot.stdout.take().unwrap()).lines();
    let mut board = ultimate::Board::new();
    while board.outcome().is_none() {
        writeln!(input, "{board}").unwrap();
        board = board.play(answers.next().unwrap().unwrap().parse().unwrap()).unwrap();
    }
    drop(answers);
    writeln!(input, "{}", ultimate::Board::new()).unwrap();
    drop(input);
    let ended = bot.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &b""[..]));
}
