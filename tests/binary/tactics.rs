//! `arcade tactics`, printed and in plain text.

use arcade::ultimate::{Board, Defence, Tactic};

use crate::home::{Home, TWO_PEOPLE, has};

#[test]
fn json_comes_from_the_seed_and_leaves_the_scores_alone() {
    let home = Home::new();
    let printed = home.json("tactics --count 4 --seed 3");
    let tactics = printed.as_array().unwrap();
    assert!(tactics.iter().map(|tactic| &tactic["win_in"]).eq([3, 5, 7, 3]));
    for tactic in tactics {
        let position: Board = tactic["position"].as_str().unwrap().parse().unwrap();
        let answer = home.output("bot ultimate --level master", &format!("{position}\n"));
        assert_eq!(tactic["answer"], answer.trim());
    }
    assert_eq!(home.json("tactics --count 1 --seed 3")[0], tactics[0]);
    assert_ne!(home.json("tactics --count 1 --seed 4")[0], tactics[0]);
    assert!(!home.path("data").exists());
}

#[test]
fn a_count_outside_1_to_1000_is_refused() {
    let home = Home::new();
    for count in ["0", "1001", "-1", "2.5", "many", "99999999999999999999"] {
        home.refuses(&format!("tactics --format json --count {count}"), 2, "--count");
    }
    home.refuses("tactics --count 3", 2, "--format");
}

/// The lines that solve a tactic.
fn solution(tactic: Tactic) -> String {
    let (mut position, mut lines) = (tactic.position, String::new());
    while let Some(chosen) = position.strongest_move() {
        lines += &format!("{chosen}\n");
        let Ok(Defence::HoldsOut { reply, .. }) = position.defend(chosen) else { break };
        position = position.play(chosen).unwrap().play(reply).unwrap();
    }
    lines
}

#[test]
fn a_round_is_played_in_plain_text() {
    let solved = solution(Tactic::new(1, 0, 3)) + &solution(Tactic::new(1, 1, 5));
    let out = Home::new().output("tactics --plain --seed 1", &format!("0\n{solved}next\nNEXT\r\nanswer\nn\nn\n"));
    has(&out, &["Tactic 1 of 5", "to play and win in 3.", "such as 57.", "Now win the game.", "Right! ", "win in 5."]);
    has(
        &out,
        &["Tactic 3 of 5", "win in 7.", "The move is ", "win in 5.", "win in 3.", "You solved 2 of 5.\nPlay again?"],
    );
}

#[test]
fn plain_text_has_the_lesson_and_searches_the_latest_games() {
    let home = Home::new();
    has(
        &home.output("tactics", "1\n2\n3\n"),
        &["Lesson 1 of 3", "Square 1 of board 5 is taken", "Right!", "Lesson 3 of 3"],
    );
    has(&home.output("tactics", "skip\n"), &["Lesson 1 of 3", "Tactic 1 of 5"]);
    let game = "51 15 52 25 53 34 47 74 48 84 49 96 61 16 62 26 63 ".replace(' ', "\n");
    home.output(&format!("{TWO_PEOPLE} --variant ultimate"), &game);
    has(&home.output("tactics", ""), &["Looking for your mistakes in 1 game.", "Tactic 1 of 5"]);
    assert!(!home.output("tactics", "").contains("Looking"));
}
