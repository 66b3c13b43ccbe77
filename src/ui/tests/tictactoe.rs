use super::*;

pub const SCENES: &[Scene] = &[
    Scene::new("tictactoe_why", "15~w").with_squares(9),
    Scene::new("tictactoe_won", "1oo14253$").with_squares(9),
    Scene::new("tictactoe_review", "11~2~4~$r").with_squares(9),
    Scene::new("tictactoe_help", "1?"),
];

#[test]
fn a_series_is_tallied_recorded_and_summed_up_on_quitting() {
    let mut rig = Rig::new();
    rig.keys("1oo14").keys("4").shows("Square 4 is taken.").keys("253").shows("X wins.");
    rig.keys("n123546879").shows("Cat's game.").keys("e").shows("Series over: 1 W  0 L  1 D").keys("q");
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
    rig.keys("1oo14253u3").shows("X wins.").keys("r").shows("O on 4 threw away the draw. 5 would have held it.");
    rig.keys("⏎").shows("Playing on").keys("4253").shows("X wins.");
    assert_eq!((rig.results().len(), rig.scores().marks.x_wins), (1, 1));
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
