//! Not My Number and its tournaments in plain text.

use crate::home::{Home, every_number, has};

const FIXTURE: &str = include_str!("../fixtures/scores-v1.toml");
const AGAINST_HARD: &str = "not-my-number --opponent hard --first me --seed 8";

#[test]
fn why_on_a_thousand_numbers_takes_a_few_lines_and_gives_the_sum_and_the_rule() {
    let out = Home::new().output(&format!("{AGAINST_HARD} --range 1000"), "why\n");
    has(&out, &["50.0%: 2 3 6 7", "and 488 others", "(249 + 251) / 1000 = 50.0%", "Leave parts of 1, 5, 9"]);
    assert!(out.split_whitespace().count() < 150, "{out}");
}

#[test]
fn help_gives_the_rules_board_the_position_and_a_hint_says_that_it_is_practice() {
    let out = Home::new().output(AGAINST_HARD, "help\n50\nboard\nhint\n");
    has(&out, &["A mine is hidden", "Open: 51 to 74. Picked so far: 50, 75.", "Try ", "now counts as practice"]);
}

#[test]
fn the_range_goes_down_to_2() {
    let out = Home::new().output(&format!("{AGAINST_HARD} --range 2"), &every_number(2));
    has(&out, &["Pick a number from 1 to 2: 1", "The mine was", "deserved 0.5 of 1 round"]);
    Home::new().refuses("not-my-number --range 1", 2, "2 to 1000");
}

#[test]
fn watching_the_computers_shows_their_picks_and_changes_no_result() {
    let line = "not-my-number --players easy,hard,master --seed 3";
    let (skipped, watched) = (Home::new().output(line, ""), Home::new().output(&format!("{line} --watch"), ""));
    assert!(!skipped.contains("hard picks") && watched.contains("hard picks"));
    has(&watched, &skipped.lines().collect::<Vec<_>>());

    let home = Home::new();
    home.write("config.toml", "[not_my_number]\nwatch = true");
    assert_eq!(home.output(line, ""), watched);
}

#[test]
fn the_unfinished_tournament_of_release_1_can_be_finished() {
    let home = Home::with_fixture();
    let ran = home.run("not-my-number --resume --seed 1", every_number(100).repeat(60));
    has(&ran.out, &["Resuming", "Match 3 of 6: Zoë v Ann", "from 85 to 86", "Match 6 of 6", "is the champion."]);
    assert!(home.json("scores")["tournament"].is_null());
}

#[test]
fn a_tournament_with_an_impossible_pick_is_reported_once_and_the_scores_are_kept() {
    let (home, whole) = (Home::new(), Home::with_fixture());
    home.write("data/scores.toml", FIXTURE.replace("95, 93, 87]", "95, 93, 99]"));
    has(&home.run("scores", "").err, &["The unfinished tournament cannot be played again"]);
    whole.run("scores", "");

    let scores = home.json("scores");
    assert!(scores["tournament"].is_null());
    assert_eq!(scores["players"], whole.json("scores")["players"]);
    home.refuses("not-my-number --resume", 1, "no unfinished tournament");
}
