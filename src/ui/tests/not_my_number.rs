use arcade::not_my_number::Interval;
use ratatui::style::Modifier;

use super::*;

pub const SCENES: &[Scene] = &[
    Scene::new("duel_why", "330⏎~w").with_squares(100),
    Scene::new("duel_blast", "3oo30⏎51⏎~~~").with_squares(100),
    Scene::new("duel_ten", "3b10⏎↓").with_squares(10),
    Scene::new("duel_review", "3oo1⏎90⏎30⏎51⏎$r→").with_squares(100),
    Scene::new("duel_thousand", "3b1000⏎←w").with_squares(100),
    Scene::new("duel_two", "3b2⏎w").with_squares(2),
    Scene::new("duel_three", "3b3⏎w").with_squares(3),
    Scene::new("duel_five", "3b5⏎←w").with_squares(5),
    Scene::new("duel_master", "3o30⏎~w").with_squares(100),
];

const OPEN_DUEL: &str = "3";
const WHY: &str = "w";

/// Their first mine is 69.
fn two_people() -> Rig {
    Rig::with(Scores::default(), &[(Key::NumberOpponent, "human")])
}

/// Presses only Enter.
fn finish_round(rig: &mut Rig) {
    while !rig.keys("$").text().contains("The mine was") {
        rig.keys("⏎");
    }
}

/// The words of the first line that has `phrase`, from there on.
fn words_from(rig: &Rig, phrase: &str) -> String {
    let text = rig.text();
    let line = text[text.find(phrase).expect(&text)..].split(['│', '\n']).next().unwrap();
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn why_keeps_long_numbers_apart_and_underlines_the_best() {
    let mut rig = Rig::new();
    rig.keys("3b1000⏎w").shows("401 402 403 404").shows("498, 499 or 502 wins");
    let buffer = rig.buffer();
    let underlined = buffer.content.iter().filter(|cell| cell.modifier.contains(Modifier::UNDERLINED));
    assert_eq!(underlined.map(|cell| cell.symbol()).collect::<String>(), "498499");
}

#[test]
fn a_refused_pick_costs_no_turn_and_a_paste_is_only_ever_text() {
    let mut rig = Rig::new();
    rig.keys("3101⏎").shows("out of range: pick from 1 to 100").keys("7⌫").shows("from 1 to 100: _");
    rig.input(Event::Paste("twelve".into()))
        .shows("not a number")
        .input(Event::Paste(" 12\r\nq".into()))
        .shows("100: 12_");
    rig.keys("⎋")
        .input(Event::Paste("1q".into()))
        .keys("p")
        .input(Event::Paste("A\x1b[2Jn\nq".into()))
        .keys("⏎")
        .shows("A[2Jn");
    assert!(!rig.effects.contains(&Effect::Quit));
}

#[test]
fn a_hint_moves_the_cursor_to_a_best_pick_and_makes_the_round_practice() {
    let mut rig = Rig::new();
    rig.keys("3←←i").shows("Try 50: it wins 50.0% of the time.").shows("[50]").shows("Practice round");
}

#[test]
fn why_names_the_best_few_picks_and_compares_the_cursor_at_every_size() {
    for (width, height) in [(40, 16), (76, 24), (80, 24), (140, 42)] {
        for opponent in ["hard", "master"] {
            let mut rig = Rig::with(Scores::default(), &[(Key::NumberOpponent, opponent)]);
            rig.resize(width, height).keys(OPEN_DUEL).keys(WHY).shows("47, 50 or 51 wins 50.0%");
            rig.keys("→→").shows("50, 51 or 54 wins 50.0%").shows("52 leaves 51 and 48").shows("49.0%");
            assert_eq!(rig.shows("50*").shows("51*").shows("54*").text().matches('*').count(), 3);
        }
    }
}

#[test]
fn why_singles_out_no_pick_where_all_are_equal() {
    Rig::new().keys(OPEN_DUEL).set_option('b', "5").keys(WHY).shows("Every pick here wins 40.0%").lacks("*");
}

#[test]
fn the_rule_that_why_gives_tells_the_best_picks_from_all_others() {
    for high in 2..=1000 {
        let open = Interval::new(1, high).unwrap();
        let by_rule: Vec<u16> = open.numbers().filter(|pick| (pick - 1) % 4 == 1 || (high - pick) % 4 == 1).collect();
        let best: Vec<u16> = open.best_picks().collect();
        assert!(best == by_rule || best.len() == usize::from(high), "{open}");
    }
}

#[test]
fn the_smallest_ranges_can_be_played_out_and_reviewed() {
    for high in 2..=5 {
        let mut rig = Rig::new();
        rig.keys(&format!("3b{high}⏎")).shows(&format!("from 1 to {high}:"));
        finish_round(&mut rig);
        rig.keys("$r→→→→").shows("Skill and luck");
        assert_eq!(rig.duels(Game::NotMyNumber).skill.rated_games, 1);
    }
    Rig::new().keys("3b1⏎").shows("2 to 1000");
}

#[test]
fn best_picks_and_skill_wait_for_the_review() {
    let mut rig = two_people();
    rig.keys(OPEN_DUEL).lacks("Best").lacks("Skill");
    // 2 is a best pick. 69 leaves a bad part of 31, which costs one point.
    rig.keys("2⏎69⏎$").shows("Player 1 1-0 Player 2").keys("r");
    assert_eq!(words_from(&rig, "Best picks"), "Best picks 1 of 1");
    assert_eq!(words_from(&rig, "Skill:"), "Skill: all the picks +1.0");
}

#[test]
fn a_new_range_drops_a_counted_round_only_at_the_second_press_and_as_a_loss() {
    let mut rig = Rig::new();
    rig.keys("350⏎~b").shows("Press b again").keys("b⎋");
    assert!(rig.results().is_empty());
    rig.keys("bb7⏎").shows("which is a loss").shows("1 in 7");
    assert_eq!(rig.duels(Game::NotMyNumber).total(), Record { wins: 0, losses: 1, draws: 0 });
}

#[test]
fn a_certain_loss_cannot_be_dodged_by_a_new_round_or_by_help() {
    for dodge in ["nn", "wnn", "inn"] {
        let mut rig = two_people();
        rig.keys("368⏎70⏎").shows("from 69 to 69").keys(dodge);
        assert_eq!(rig.duels(Game::NotMyNumber).total(), Record { wins: 0, losses: 1, draws: 0 }, "{dodge}");
    }
}

#[test]
fn an_enter_that_was_already_on_its_way_leaves_the_result_up() {
    let mut rig = Rig::new();
    rig.keys("369⏎").press('⏎').shows("The mine was 69").keys("⏎").lacks("The mine was");
}

#[test]
fn the_cursor_hides_no_digit_of_any_number() {
    for (width, height) in [(40, 16), (80, 24), (140, 42), (180, 52), (240, 70)] {
        let mut rig = Rig::with(Scores::default(), &[(Key::Range, "1000")]);
        rig.resize(width, height).keys(OPEN_DUEL);
        for cursor in [491, 495, 499, 500] {
            let text = rig.keys("⌫⌫⌫").keys(&cursor.to_string()).text();
            assert!(text.contains(&format!("[{cursor}]")) || text.contains(&format!("›{cursor}")), "{text}");
            let numbers: Vec<&str> = text.split(|letter: char| !letter.is_ascii_digit()).collect();
            assert!((401..=500).all(|number| numbers.contains(&number.to_string().as_str())), "{text}");
        }
    }
}
