use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use arcade::tictactoe::{Board, Square, Verdict};

use super::*;
use crate::play::{Bot, Failure, Question};
use crate::settings::{Opponent, Variant};
use crate::ui::screens::Message;
use crate::ui::screens::series::SeriesMessage;

pub const SCENES: &[Scene] = &[
    Scene::new("tictactoe_why", "15~w").with_squares(9),
    Scene::new("tictactoe_won", "1oo14253$").with_squares(9),
    Scene::new("tictactoe_review", "11~2~4~$rn").with_squares(9),
    Scene::new("tictactoe_line", "1oo12w↓v→").with_squares(9),
    Scene::new("tictactoe_trap", "1of~w").with_squares(9),
    Scene::new("tictactoe_help", "1?"),
];

/// Another arcade, which opens on Classic with `message`.
fn opened_with(rig: &Rig, message: SeriesMessage) -> Rig {
    let message = Message::for_tictactoe(Variant::Classic, message);
    rig.another_with(|launch| {
        launch.page = message.page();
        launch.message = Some(message);
    })
}

#[test]
fn a_series_is_tallied_recorded_and_summed_up_on_quitting() {
    let mut rig = Rig::new();
    rig.keys("1oo14").keys("4").shows("Square 4 is taken.").keys("253").shows("X wins.");
    rig.keys("n123546879").shows("Cat's game.").shows("1 W  0 L  1 D").keys("q");
    assert_eq!(rig.effects.last(), Some(&Effect::Quit));
    assert_eq!(rig.model.farewell().last().unwrap(), "Wins: 1, losses: 0, draws: 1");
    assert_eq!(rig.duels(Game::Classic).total(), Record { wins: 1, losses: 0, draws: 1 });
}

#[test]
fn the_computers_delayed_move_stays_out_of_a_restarted_game() {
    let mut rig = Rig::with(Scores::default(), &[(Key::TicTacToeFirst, "computer")]);
    let stale = rig.keys("1").timers[&Timer::Screen];
    rig.keys("n").send(Msg::Timer(stale)).shows("The computer is thinking");
    rig.keys("~").shows("Your move");
}

#[test]
fn escape_keeps_the_game_and_stops_its_clock() {
    let mut rig = Rig::new();
    let before = rig.keys("15").text();
    assert!(rig.keys("⎋").timers.is_empty());
    assert_eq!(rig.keys("1").text(), before);
    rig.keys("~").shows("Your move");
}

#[test]
fn help_makes_practice_and_undo_never_doubles_a_result() {
    for help in ["w", "i", "5u"] {
        let mut rig = Rig::new();
        rig.keys("1oo").keys(help).keys("14253");
        let duels = rig.duels(Game::Classic);
        assert_eq!((duels.practice.wins, duels.total().games(), duels.streak.best), (1, 0, 0), "{help}");
    }
    let mut rig = Rig::new();
    rig.keys("1oo14253u3").shows("X wins.").keys("rn").shows("O on 4 threw away the draw.").shows("5 would have held");
    rig.keys("c").shows("Playing on").keys("4253").shows("X wins.");
    assert_eq!((rig.results().len(), rig.scores().marks.x_wins), (1, 1));
}

#[test]
fn a_second_try_hides_the_answer_refutes_a_wrong_move_and_changes_no_record() {
    for (entry, mistake) in [("1oo14253", "O on 4"), ("1⇥ooo14253", "O on 4")] {
        let mut rig = Rig::new();
        let scores = rig.keys(entry).scores();
        rig.keys("r~t").shows(&format!("{mistake} was a mistake")).lacks("holds").keys("1").shows("is taken");
        rig.keys("2").shows("No: 2 lets X").keys("v").shows("Forced line").keys("⎋t5").shows("Right!");
        assert_eq!(rig.keys("⎋⎋").shows("X wins.").scores(), scores);
    }
}

#[test]
fn a_past_game_is_reviewed_after_a_restart_and_the_present_one_waits() {
    let mut rig = Rig::new();
    rig.keys("11~2~4~$n5~");
    let lost = rig.scores().recent.remove(0);
    let past = crate::scores::PastGame { at: lost.at, result: lost.duel.unwrap() };
    let mut again = opened_with(&rig, SeriesMessage::Review(Box::new(past)));
    again.shows("Lost to hard, as X").keys("n").shows("X on 2").lacks("continue from here");
    again.keys("⎋").shows("Scores").keys("⎋1").shows("X on 5").shows("Your move");
    assert!(again.recorded().is_empty());
}

#[test]
fn a_challenge_seats_its_opponent_and_a_kept_game_against_another_waits() {
    let mut rig = Rig::new();
    rig.keys("15~");
    opened_with(&rig, SeriesMessage::Challenge(Opponent::Medium)).shows("Opponent  medium").lacks("X on 5");
    opened_with(&rig, SeriesMessage::Challenge(Opponent::Hard)).shows("X on 5");
}

#[derive(Debug)]
struct SilentBot;

impl Bot for SilentBot {
    fn name(&self) -> &str {
        "silent"
    }

    fn answer(&self, _: Question, _: &AtomicBool) -> Result<u16, Failure> {
        Err(Failure { cause: "timed out".into(), details: Vec::new() })
    }
}

#[test]
fn a_dialog_gets_its_answer_though_the_bot_fails_while_it_is_open() {
    let mut rig = opened_with(&Rig::new(), SeriesMessage::SeatBot(Arc::new(SilentBot)));
    rig.keys("5").fire(Timer::Screen).keys("pAnn").work().shows("Timed out").keys("⏎");
    assert_eq!(rig.model.shared.player().name.as_str(), "Ann");
}

#[test]
fn a_longer_streak_than_ever_is_announced() {
    Rig::new().keys("1oo14253n14253").shows("New record: 2 wins in a row!");
}

#[test]
fn the_keypad_layout_turns_the_digits_over() {
    let mut rig = Rig::new();
    let plain = rig.keys("1oo14253").results()[0].clone();
    assert_eq!(Rig::with(Scores::default(), &[(Key::Keypad, "true")]).keys("1oo74859").results(), [&plain]);
}

#[test]
fn a_move_in_a_lost_position_is_not_called_best() {
    let mut rig = Rig::new();
    rig.keys("1oo258139r").shows("already lost");
    assert!(!rig.text().lines().any(|line| line.contains("X on 3") && line.contains("best")));
}

#[test]
fn a_result_is_not_wiped_by_a_key_that_was_already_on_its_way() {
    let mut rig = Rig::new();
    rig.keys("1oo1425↑→⏎").press('⏎').click("╭").shows("X wins.");
    rig.mouse(MouseEventKind::Down(crossterm::event::MouseButton::Left), 20, 12).shows("X wins.");
    rig.keys("⏎").shows("to move");
}

#[test]
fn a_click_on_help_never_reaches_the_game() {
    for (column, row) in (0..80).step_by(3).flat_map(|column| (1..10).map(move |row| (column, row))) {
        let mut rig = Rig::new();
        rig.keys("1?").mouse(MouseEventKind::Down(crossterm::event::MouseButton::Left), column, row);
        assert!(rig.recorded().is_empty(), "{column}, {row}");
    }
}

#[test]
fn each_tab_remembers_its_opponent() {
    let mut rig = Rig::new();
    rig.keys("1").shows("Opponent  hard").keys("o⇥").shows("Opponent  medium").keys("o⇥").shows("Opponent  rival");
    let mut again = rig.another();
    again.keys(OPEN_ULTIMATE).shows("[Ultimate]").shows("Opponent  rival");
    again.keys("⇥⇥").shows("Opponent  master").keys("⇥").shows("Opponent  hard");
}

#[test]
fn each_tab_keeps_its_own_game_and_its_own_records() {
    let mut rig = Rig::new();
    let games = [("15~", Game::Classic), ("⇥2~", Game::ThreeMarks), ("⇥55~", Game::Ultimate)];
    let pictures = games.map(|(keys, _)| rig.keys(keys).text());
    let mut again = rig.another();
    again.keys(OPEN_ULTIMATE).keys("⇥");
    for (picture, (_, game)) in pictures.iter().zip(games) {
        // The cursor is not kept, and it is what the panels speak of.
        let marks = |text: &str| text.lines().skip(1).flat_map(|line| line.chars().take(44)).collect::<String>();
        let board = |text: &str| marks(text).replace(['┏', '┓', '┗', '┛'], " ");
        assert_eq!(board(&again.keys("⇥").text()), board(picture));
        assert_eq!(again.duels(game).total().losses, 0);
        assert_eq!(again.keys("nn").duels(game).total().losses, 1);
    }
}

#[test]
fn after_three_games_against_hard_it_says_that_hard_cannot_be_beaten() {
    let lose = "1~2~4~$";
    let mut rig = Rig::new();
    rig.keys("1").keys(lose).shows("O wins.").keys("n").keys(lose).shows("O wins.").lacks("cannot be beaten");
    rig.another().keys("1").keys(lose).shows("Hard cannot be beaten. Tab leads to Three marks and Ultimate.");
}

#[test]
fn master_names_its_trap_by_the_numbers_on_screen() {
    for keypad in ["false", "true"] {
        let mut rig = Rig::with(Scores::default(), &[(Key::Keypad, keypad)]);
        let text = rig.resize(77, 24).keys("1of~w").text();
        let (_, trap) = text.split_once("sets a new trap: ").unwrap();
        let (named, _) = trap.split_once("would lose").unwrap();
        let (_, played) = text.split_once("X on ").unwrap();
        for digit in ('1'..='9').filter(|&digit| !played.starts_with(digit)) {
            let mut rig = Rig::with(Scores::default(), &[(Key::Keypad, keypad)]);
            rig.keys("1of~").press(digit);
            let moves = rig.scores().kept_duels[0].moves.clone();
            let [first, reply] = [0, 1].map(|index| Square::new(moves[index] as u8).unwrap());
            let loses = matches!(Board::new().play(first).unwrap().verdict(reply), Some(Verdict::Loss(_)));
            assert_eq!(named.contains(digit), loses, "{digit} in {named}");
        }
    }
}

#[test]
fn the_forced_line_is_played_out_and_leaves_the_game_as_it_was() {
    let mut rig = Rig::new();
    let before = rig.keys("1oo12w↓").shows("win in 5").text();
    rig.keys("v").shows("X on 5. Every move loses for O, and 9 holds out longest.");
    rig.keys("→").shows("O on 9. X wins soonest with 4.").keys("→→→→").shows("X on 7. X wins.");
    rig.click("X on 4").shows("X on 4. Every move loses");
    assert_eq!(rig.keys("⎋").text(), before);
    assert!(rig.results().is_empty());
}

#[test]
fn why_speaks_of_the_best_move_while_the_cursor_is_on_a_taken_square() {
    Rig::new().keys("1oo1w").shows("O on 5").keys("v").shows("O on 5. X cannot force a win");
}
