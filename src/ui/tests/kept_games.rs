//! Nothing unfinished is lost, no loss can be dodged, and two arcades agree.

use super::*;
use crate::settings::{Opponent, Setting, Source};

/// From home: a game's entry, the keys up to a person's second turn, and what it is recorded as.
const GAMES: [(&str, &str, Game); 2] = [("1", "5~", Game::Classic), ("3", "50⏎~", Game::NotMyNumber)];

#[test]
fn a_game_is_there_again_after_a_kill() {
    for (entry, moves, _) in GAMES {
        let mut rig = Rig::new();
        let before = rig.keys(entry).keys(moves).text();
        assert_eq!(rig.another().keys(entry).text(), before);
    }
}

#[test]
fn a_game_that_is_finished_after_a_relaunch_counts_once() {
    let mut rig = Rig::new();
    rig.keys("1oo1425");
    let mut again = rig.another();
    again.keys("13").shows("X wins.");
    rig.keys("3").shows("ended in another arcade").lacks("X wins.");
    assert_eq!(rig.duels(Game::Classic).total().wins, 1);
    assert!(rig.scores().kept_duels.is_empty());
}

#[test]
fn two_arcades_that_finish_one_kept_game_go_on_to_games_of_their_own() {
    let mut first = Rig::new();
    first.keys("1oo1425");
    let mut second = first.another();
    second.keys("1").is_in_a_race = true;
    first.keys("3n14253");
    second.keys("3").shows("already ended").keys("n14253");
    assert_eq!(first.duels(Game::Classic).total().wins, 3);
}

#[test]
fn every_unfinished_game_in_the_version_2_fixture_opens() {
    let mut rig = Rig::with(version_2_scores(), &[(Key::Player, "Ann")]);
    rig.resize(140, 42).keys("1").shows("X on 5").keys("⇥").shows("X on 1").keys("⇥").shows("X on 55");
    rig.keys("⎋3").shows("[Duel]").lacks("from 1 to 100");
    rig.keys("⎋←c").shows("26 December 2026").shows("7:25").keys("⇥").shows("Level 3").shows("3 of");
}

#[test]
fn help_is_not_forgotten_by_a_relaunch() {
    Rig::new().keys("11~w").another().keys("1").shows("Practice game");
}

#[test]
fn a_seed_or_a_flag_for_something_else_starts_afresh_and_the_kept_game_waits() {
    let mut rig = Rig::new();
    let kept = rig.keys("15~").resize(80, 40).text();
    rig.another_with(|launch| launch.is_seeded = true).keys("1").resize(80, 40).lacks("X on 5");
    let against =
        |opponent| rig.another_with(|launch| launch.config.set(Setting::TicTacToeOpponent(opponent), Source::Flag));
    against(Opponent::Easy).keys("1").resize(80, 40).lacks("X on 5").keys("9~");
    assert_eq!(against(Opponent::Hard).keys("1").resize(80, 40).text(), kept);
    assert_eq!(rig.another().keys("1").resize(80, 40).text(), kept);
}

#[test]
fn each_player_has_an_unfinished_game_of_their_own() {
    let mut rig = Rig::new();
    rig.resize(80, 40)
        .keys("11~pAnn⏎")
        .lacks("X on 1")
        .keys("9~pPlayer 1⏎")
        .shows("X on 1")
        .keys("pAnn⏎")
        .shows("X on 9");
    assert!(rig.results().is_empty());
}

#[test]
fn dropping_a_game_takes_the_key_twice_and_is_a_loss() {
    for (entry, moves, game) in GAMES {
        for key in ["n", "o"] {
            let mut rig = Rig::new();
            rig.keys(entry).keys(moves).keys(key).shows(&format!("Press {key} again")).keys("←").keys(key);
            assert!(rig.results().is_empty());
            rig.keys(key);
            assert_eq!(rig.duels(game).total(), Record { wins: 0, losses: 1, draws: 0 }, "{key}");
            assert!(rig.scores().kept_duels.is_empty());
        }
    }
}

#[test]
fn a_game_with_no_move_or_with_help_is_dropped_at_once_and_counts_for_nothing() {
    for keys in ["1n", "1fo", "11~wn", "1oo152wn", "350⏎~in", "3o"] {
        let mut rig = Rig::new();
        rig.keys(keys).lacks("again");
        assert!(rig.results().is_empty() && rig.scores().kept_duels.is_empty(), "{keys}");
    }
}

#[test]
fn one_tournament_finished_in_two_arcades_gives_one_title() {
    const BEGIN: &str = "3⇥↓---+Bo⏎m1⏎⏎⏎";
    let (mut first, mut one_pick_ahead) = (Rig::new(), Rig::new());
    first.keys(BEGIN);
    one_pick_ahead.keys(BEGIN);
    while !one_pick_ahead.keys("⏎").text().contains("The mine was") {
        first.keys("⏎");
    }
    let mut second = first.another();
    second.keys(OPEN_TOURNAMENT).keys("⏎").is_in_a_race = true;
    // The second makes the last pick too, before it hears of the end.
    first.keys("⏎");
    second.keys("⏎");
    second.shows("already ended");
    assert_eq!(first.scores().profiles.iter().map(|profile| profile.titles).sum::<u64>(), 1);
    assert_eq!(first.duels(Game::NotMyNumber).total().games(), 1);
}

#[test]
fn a_rename_or_a_reset_in_one_arcade_holds_in_the_other() {
    let mut first = Rig::with(fixture(), &[(Key::Player, "Ann")]);
    let mut second = first.another();
    second.keys("3⏎");
    first.keys("pCy⇥");
    second.keys("⎋1oo14253").shows("Well played, Cy!");
    assert!(second.scores().named(&"Ann".parse().unwrap()).is_none());
    first.keys("4xy⏎");
    second.keys("⎋3⏎⎋");
    assert!(second.scores().tournaments.iter().all(|saved| saved.id != fixture().tournaments[0].id));
}

#[test]
fn an_arcade_left_open_takes_up_the_moves_and_the_help_of_another_before_it_plays() {
    let mut first = Rig::new();
    first.keys("1oo1");
    first.another().keys("152w");
    first.keys("9").shows("went on in another arcade").keys("3");
    let [kept] = &first.scores().kept_duels[..] else { panic!("one game is kept") };
    assert_eq!((&kept.moves[..], kept.is_practice), (&[1, 5, 2, 3][..], true));
}

#[test]
fn dealing_again_earns_nothing_by_any_key_or_by_relaunching() {
    for way in ["nn", "ff", "oo", "relaunch"] {
        let mut rig = Rig::with(Scores::default(), &[(Key::Range, "2"), (Key::NumberFirst, "computer")]);
        while rig.keys("⎋3$").text().contains("The mine was") {
            rig.keys("n");
        }
        let wins = rig.duels(Game::NotMyNumber).total().wins;
        let open_round = rig.scores().kept_duels;
        match way {
            "relaunch" => rig = rig.another(),
            keys => drop(rig.keys(keys)),
        }
        let is_lost = rig.duels(Game::NotMyNumber).total() == Record { wins, losses: 1, draws: 0 };
        let is_still_open = rig.keys("⎋3").scores().kept_duels == open_round && open_round.len() == 1;
        assert!(if matches!(way, "nn" | "oo") { is_lost } else { is_still_open }, "{way}");
    }
}

#[test]
fn help_asks_first_and_a_slip_of_the_finger_costs_nothing() {
    for (opening, key) in [("15~", 'w'), ("15~", 'i'), ("15~", 'u'), ("350⏎~", 'w'), ("350⏎~", 'i')] {
        let mut rig = Rig::new();
        rig.keys(opening).press(key).shows(&format!("Press {key} again to take help")).keys("←").press(key);
        assert!(!rig.scores().kept_duels[0].is_practice);
        assert!(rig.press(key).scores().kept_duels[0].is_practice && rig.results().is_empty());
    }
}

#[test]
fn help_in_a_lost_game_records_the_loss_and_the_game_goes_on_as_practice() {
    for key in ["w", "i", "u"] {
        let mut rig = Rig::new();
        // O has answered a corner with an edge, which loses by force.
        rig.keys("1oo12").keys(if key == "u" { "" } else { "5" }).keys(key);
        let loser = rig.scores().profile(&rig.model.shared.people[1]).unwrap().duels(Game::Classic).clone();
        assert_eq!(loser.total(), Record { wins: 0, losses: 1, draws: 0 }, "{key}");
        rig.another().keys("1").shows("Practice game").keys("n");
        assert_eq!((rig.scores().recent.len(), rig.scores().kept_duels.len()), (1, 0));
    }
}

#[test]
fn sides_alternate_in_ultimate_even_from_one_launch_to_the_next_and_giving_up_shows_the_rating() {
    const ULTIMATE: &str = "1⇥⇥";
    let mut rig = Rig::new();
    rig.keys(ULTIMATE).shows("you are X").keys("55~nn").shows("Your rating is now 4").shows("? (-");
    rig.keys("~←").shows("you are O");
    rig.another().keys(ULTIMATE).keys("~").shows("you are O");
}
