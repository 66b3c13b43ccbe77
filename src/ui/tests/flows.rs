use std::time::Duration;

use crossterm::event::{KeyEvent, KeyEventKind};

use super::*;
use crate::scores::change::Course;
use crate::scores::records::Record;

#[test]
fn a_series_is_tallied_recorded_and_summed_up_on_quitting() {
    let mut rig = Rig::new();
    rig.keys("1oo14").keys("4").shows("Square 4 is taken.").keys("253").shows("X wins.");
    rig.keys("n123546879").shows("Cat's game.").keys("e").shows("Series over. Wins: 1, losses: 0, draws: 1").keys("q");
    assert_eq!(rig.effects.last(), Some(&Effect::Quit));
    assert_eq!(rig.model.farewell().last().unwrap(), "Wins: 1, losses: 0, draws: 1");
    assert_eq!(rig.scores.players[0].tictactoe.total(), Record { wins: 1, losses: 0, draws: 1 });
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
fn nothing_wakes_an_idle_arcade_except_the_knight_on_the_home_screen() {
    for keys in ["", "1", "3", "4", "5", "2 ", "2?", "→→"] {
        assert!(Rig::new().keys(keys).timers.is_empty(), "{keys:?}");
    }
    let mut rig = Rig::new();
    assert!(rig.keys("→").buffer() != rig.keys("~").buffer());
    for keys in ["→", "2", "1oo14253"] {
        assert!(Rig::with(Scores::default(), &[(Key::ReducedMotion, "true")]).keys(keys).timers.is_empty(), "{keys:?}");
    }
}

#[test]
fn help_makes_practice_and_undo_never_doubles_a_result() {
    for help in ["w", "i", "5u"] {
        let mut rig = Rig::new();
        rig.keys("1oo").keys(help).keys("14253");
        let duels = &rig.scores.players[0].tictactoe;
        assert_eq!((duels.practice.wins, duels.total().games(), duels.best_streak), (1, 0, 0), "{help}");
    }
    let mut rig = Rig::new();
    rig.keys("1oo14253u3").shows("X wins.").keys("r").shows("O on 4 threw away the draw. 5 would have held it.");
    rig.keys("⏎").shows("Playing on").keys("4253").shows("X wins.");
    assert_eq!((rig.recorded().len(), rig.scores.tictactoe.x_wins), (1, 1));
}

#[test]
fn a_longer_streak_than_ever_is_announced() {
    Rig::new().keys("1oo14253n14253").shows("New record: 2 wins in a row!");
}

#[test]
fn the_keypad_layout_turns_the_digits_over() {
    let mut rig = Rig::new();
    let plain = rig.keys("1oo14253").recorded()[0].clone();
    assert_eq!(Rig::with(Scores::default(), &[(Key::Keypad, "true")]).keys("1oo74859").recorded(), [&plain]);
}

#[test]
fn a_watched_tour_counts_once_and_a_replay_from_the_lab_not_at_all() {
    let mut rig = Rig::new();
    rig.keys("2$").shows("Complete in 63 moves!").keys("←→ $");
    assert_eq!(rig.recorded().len(), 1);
    rig.keys("⇥⇥$⏎").shows("Random knight, replay").keys("$").shows("Stuck after");
    assert_eq!(rig.recorded().len(), 1);
}

#[test]
fn a_typed_seed_start_and_board_are_used_and_bad_ones_refused() {
    let mut rig = Rig::new();
    rig.keys("2d42⏎aE4⏎").shows("Move 0: on e4").keys("aj9⏎").shows("not on the 8×8 board").keys("⎋");
    rig.keys("b5000⏎").shows("1 to 4096 squares a side").keys("⎋b5⏎aa2⏎s").shows("5×5 has 13 dark squares");
    assert!(rig.effects.contains(&Effect::Remember(Key::Board.read("5x5").unwrap())));
}

#[test]
fn a_puzzle_is_timed_from_its_first_move_and_a_faster_time_is_a_record() {
    let mut rig = Rig::new();
    for (began, ended, said) in [(10, 19, "Solved in 0:09.0!"), (30, 34, "Solved in 0:04.0: a new record!")] {
        rig.keys(if began == 10 { "2⇥" } else { "n" }).send(Msg::Clock(Duration::from_secs(began))).keys("1");
        rig.send(Msg::Clock(Duration::from_secs(ended))).keys("111111").shows(said);
    }
    assert_eq!(rig.scores.players[0].solves(Course::Level(1)).unwrap().best_ms, Some(4000));
}

#[test]
fn the_puzzle_warns_hints_and_finishes() {
    let mut rig = Rig::new();
    rig.keys("2⇥mb5⏎→→↓⏎↓↓→⏎←←↑⏎↑↑→⏎").shows("a5 is cut off.").shows("searching").work().shows("no │");
    rig.keys("e")
        .shows("No tour is left")
        .keys("uuuu")
        .keys("i$")
        .shows("Try a5")
        .keys("⏎e$")
        .shows("Solved, as practice.");
    assert!(matches!(rig.recorded()[..], [Change::Puzzle { millis: None, .. }]));
}

#[test]
fn an_outlook_for_an_earlier_position_is_dropped() {
    let mut rig = Rig::new();
    let (_, token, job) = rig.keys("2⇥mb5⏎").jobs.pop().unwrap();
    rig.keys("→⏎").send(Rig::replies(token, job).remove(0)).shows("searching").work().shows("no │");
}

#[test]
fn escape_cancels_the_lab_and_later_figures_are_dropped() {
    let mut rig = Rig::new();
    let (_, token, job) = rig.keys("2⇥⇥").jobs.last().unwrap().clone();
    let mut replies = Rig::replies(token, job);
    rig.send(replies.remove(0)).shows("Running: 33% done.").keys("⎋");
    assert!(rig.effects.contains(&Effect::CancelJob(Page::Lab)));
    rig.send(replies.remove(0)).shows("Cancelled at 33%.").keys("t10000001⏎").shows("1 to 10,000,000 tours");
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
fn releases_are_ignored_and_control_codes_are_enter_and_backspace() {
    let control = |letter| Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL));
    let mut rig = Rig::new();
    rig.keys("35").input(Event::Key(KeyEvent::new_with_kind(
        KeyCode::Char('5'),
        KeyModifiers::NONE,
        KeyEventKind::Release,
    )));
    rig.keys("09").input(control('h')).input(control('j')).shows("50 Player 1");
    assert_eq!(rig.keys("pq").input(control('c')).effects.iter().filter(|&effect| *effect == Effect::Quit).count(), 1);
}

#[test]
fn a_tournament_resumes_where_it_was_left_and_ends_with_a_title() {
    let mut rig = Rig::new();
    rig.keys("3⇥↓---+Bo⏎m1⏎⏎⏎1⏎");
    let before = rig.text();
    let mut rig = Rig::with(rig.scores, &[]);
    assert_eq!(rig.shows("Tournament on").keys("3⏎").text(), before);
    while rig.scores.tournament.is_some() {
        rig.keys("⏎");
    }
    rig.keys("⏎").shows("is the champion!");
    assert_eq!(
        rig.scores
            .players
            .iter()
            .map(|player| (player.tournaments, player.titles))
            .fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1)),
        (2, 1)
    );
}

#[test]
fn two_computers_can_be_watched_to_the_end_of_their_match() {
    Rig::new().keys("3⇥--⏎⏎").shows("is thinking").keys("$").shows("is the champion!");
}

#[test]
fn renaming_keeps_the_record_and_switching_finds_it_again() {
    let mut rig = Rig::new();
    rig.keys("1oo14253pAnn⇥⎋")
        .shows("1 W  0 L")
        .keys("pBo⏎")
        .shows("No games yet")
        .keys("pann⇥")
        .shows("is another player");
    rig.keys("⏎").shows("p Ann").shows("1 W  0 L");
    assert_eq!(rig.scores.players.len(), 2);
}

#[test]
fn a_reset_asks_first() {
    let mut rig = Rig::with(fixture(), &[]);
    assert!(rig.keys("4x⏎xno⏎x⎋").recorded().is_empty());
    rig.keys("xYes⏎").shows("No scores yet").keys("3").shows("Choose who plays");
}

#[test]
fn a_failed_save_is_shown_and_tried_again() {
    let status = |trouble: Option<&str>| Msg::Scores {
        scores: Box::default(),
        trouble: trouble.map(Into::into),
        has_unsaved: trouble.is_some(),
        news: None,
    };
    let mut rig = Rig::new();
    rig.send(status(Some("disk full")))
        .shows("Scores are not being saved: disk full")
        .keys("1")
        .shows("scores not saved");
    assert!(rig.fire(Timer::SaveAgain).effects.contains(&Effect::SyncScores));
    assert!(rig.send(status(None)).shows("being saved again").timers.is_empty());
}

#[test]
fn the_mouse_works_on_entries_squares_options_tabs_and_lists() {
    let mut rig = Rig::with(fixture(), &[(Key::Player, "Ann")]);
    rig.click("Tic-Tac-Toe")
        .click("Opponent")
        .click("Opponent")
        .shows("human")
        .click("   5   ")
        .shows("Player 2 to move");
    rig.click("? help").click("undo").shows("Ann to move").click("esc home");
    rig.click("Knight's Tour").click("Board").click("12").shows("12×12").click("Play").click("(1)").shows("2 of");
    rig.click(" 30 ")
        .shows("Level 30")
        .click("ARCADE")
        .click("Not My Number")
        .click("Duel")
        .click(" 42 ")
        .shows("42 Ann");
    rig.keys("⎋").click("Settings").click("Mouse").click("Theme").shows("neon");
    assert!(rig.effects.contains(&Effect::CaptureMouse(false)));
    let top = rig.keys("⎋").click("Scores").text();
    assert_ne!(rig.mouse(MouseEventKind::ScrollDown, 9, 9).text(), top);
    assert_eq!(rig.mouse(MouseEventKind::ScrollUp, 9, 9).text(), top);
}

#[test]
fn a_tournament_is_abandoned_only_after_a_yes_and_its_entrants_stay() {
    let mut rig = Rig::with(fixture(), &[]);
    rig.keys("3xmaybe⏎").shows("Type yes or no.").keys("⎋xno⏎").shows("Standings");
    assert!(rig.scores.tournament.is_some());
    rig.keys("xYes⏎").shows("enter start").shows("Zoë");
    assert!(rig.scores.tournament.is_none());
}

#[test]
fn a_tournament_is_summed_up_on_quitting_only_if_it_was_played() {
    let mut rig = Rig::with(fixture(), &[]);
    assert!(rig.keys("3⏎").model.farewell().is_empty());
    assert_eq!(rig.keys("⏎v").shows("Standings").model.farewell()[0], "Tournament so far:");
}

#[test]
fn a_hint_moves_the_cursor_to_a_best_pick_and_makes_the_round_practice() {
    let mut rig = Rig::new();
    rig.keys("3←←i").shows("Try 50: it wins 50.0% of the time.").shows("[50]").shows("Practice round");
}

#[test]
fn a_replay_from_the_lab_names_its_own_knight() {
    Rig::new().keys("2⇥⇥$⏎").shows("Random knight, replay").shows("Knight    random");
}

#[test]
fn starting_a_tournament_asks_before_it_drops_another() {
    let mut rig = Rig::with(fixture(), &[]);
    rig.keys("3n⏎").shows("Drop the unfinished tournament?").keys("n⏎");
    assert_eq!(rig.scores.tournament, fixture().tournament);
    rig.keys("⏎y⏎").shows("Match 1 of 6");
    assert_ne!(rig.scores.tournament, fixture().tournament);
}
