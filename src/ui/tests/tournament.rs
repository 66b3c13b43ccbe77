use super::*;

pub const SCENES: &[Scene] = &[
    Scene::new("tournament_entry", "3⇥+Wolfgang Amadeus Moz⏎+山田山田山田山田山田山田山田山田山田山田⏎+hard⏎+master⏎"),
    Scene::new("tournament_lobby", OPEN_TOURNAMENT).with_scores(),
    Scene::new("tournament_match", "o⏎").with_scores().with_squares(100),
    Scene::new("tournament_watched", "3⇥--o⏎⏎~~w").with_squares(100),
    Scene::new("tournament_champion", "3⇥-⏎$"),
    Scene::new("tournament_of_eight", "3⇥-+hard⏎+master⏎+easy⏎+medium⏎+master⏎⏎$"),
];

const TIE_BREAK: &str = "Ties go to";

/// Presses only Enter, and sees that no computer is ever watched against another.
fn play_to_the_end(rig: &mut Rig) {
    for _ in 0..1000 {
        if rig.keys("$").text().contains("is the champion") {
            return;
        }
        rig.keys("⏎").lacks("skip match");
    }
    panic!("there is no champion:\n{}", rig.text());
}

#[test]
fn a_tournament_resumes_where_it_was_left_and_ends_with_a_title() {
    let mut rig = Rig::new();
    rig.keys(OPEN_TOURNAMENT).keys("↓---+Bo⏎m1⏎⏎⏎1⏎");
    let before = rig.text();
    let mut rig = rig.another();
    assert_eq!(rig.shows("Tournament of 2").keys(OPEN_TOURNAMENT).keys("⏎").text(), before);
    while rig.scores().tournament().is_some() {
        rig.keys("⏎");
    }
    rig.keys("⏎").shows("is the champion!");
    let counts: Vec<_> = rig.scores().profiles.iter().map(|profile| (profile.tournaments, profile.titles)).collect();
    assert!(counts == [(1, 1), (1, 0)] || counts == [(1, 0), (1, 1)], "{counts:?}");
}

#[test]
fn two_computers_can_be_watched_to_the_end_of_their_match() {
    Rig::new().keys(OPEN_TOURNAMENT).keys("--o⏎⏎").shows("is thinking").keys("$").shows("is the champion!");
}

#[test]
fn a_tournament_is_abandoned_only_after_a_yes_and_its_entrants_stay() {
    let mut rig = Rig::with(fixture(), &[]);
    rig.keys(OPEN_TOURNAMENT).keys("e⏎e⎋en⏎").shows("Standings");
    assert!(rig.scores().tournament().is_some());
    rig.keys("ey⏎").shows("enter start").shows("Zoë");
    assert!(rig.scores().tournament().is_none());
}

#[test]
fn a_tournament_is_summed_up_on_quitting_only_if_it_was_played() {
    let mut rig = Rig::with(fixture(), &[]);
    assert!(rig.keys(OPEN_TOURNAMENT).keys("⏎").model.farewell().is_empty());
    assert_eq!(rig.keys("⏎v").shows("Standings").model.farewell()[0], "Tournament so far:");
}

#[test]
fn starting_a_tournament_asks_before_it_drops_another() {
    let mut rig = Rig::with(fixture(), &[]);
    rig.keys(OPEN_TOURNAMENT).keys("n⏎").shows("Drop the unfinished tournament?").keys("n⏎");
    assert_eq!(rig.scores().tournaments, fixture().tournaments);
    rig.keys("⏎y⏎").shows("Match 1 of 6");
    assert_ne!(rig.scores().tournaments, fixture().tournaments);
}

#[test]
fn the_unfinished_tournament_of_release_1_resumes_and_can_be_finished() {
    let mut rig = Rig::with(fixture(), &[(Key::Player, "Ann")]);
    let titles = |scores: Scores| scores.profiles.iter().map(|profile| profile.titles).sum::<u64>();
    rig.keys(OPEN_TOURNAMENT).shows("easy beats Ann").shows("Next: Zoë v Ann").keys("⏎").shows("from 85 to 86");
    play_to_the_end(&mut rig);
    // Help was taken in it before it was saved.
    rig.shows("is the champion (practice)!");
    assert_eq!(rig.text().matches(" beats ").count(), 6);
    assert!(rig.scores().tournament().is_none());
    assert_eq!(titles(rig.scores()), titles(fixture()));
}

#[test]
fn matches_between_computers_are_skipped_and_the_champion_comes_with_all_results() {
    let mut rig = Rig::new();
    rig.keys(OPEN_TOURNAMENT).keys("⏎");
    play_to_the_end(&mut rig);
    assert_eq!(rig.shows("Results").text().matches(" beats ").count(), 6);
    assert_eq!(rig.resize(40, 16).keys("v").text().matches(" beats ").count(), 6);
    let rounds = rig.results().into_iter().filter(|change| matches!(change, Change::Duel(_))).count();
    assert!((6..=9).contains(&rounds), "only the person's three matches are recorded, not {rounds} rounds");
}

#[test]
fn the_choice_to_watch_is_remembered_and_a_watched_match_can_still_be_skipped() {
    let mut rig = Rig::new();
    rig.keys(OPEN_TOURNAMENT).keys("-o⏎").shows("enter watch");
    let mut rig = rig.another();
    rig.keys(OPEN_TOURNAMENT)
        .keys("⏎~>")
        .shows("Match 2 of 3")
        .keys("o")
        .shows("enter go on")
        .keys("⏎")
        .shows("is the champion!");
}

#[test]
fn the_rules_for_a_tie_appear_only_at_a_tie() {
    Rig::new()
        .resize(140, 42)
        .keys(OPEN_TOURNAMENT)
        .lacks(TIE_BREAK)
        .keys("⏎")
        .lacks(TIE_BREAK)
        .keys("?")
        .lacks(TIE_BREAK);
    let mut ties = 0;
    for seed in 0..12 {
        let mut rig = Rig::new().another_with(|launch| launch.seed = seed);
        // Of three entrants, either one wins both matches or each wins one.
        let is_tied = rig.keys(OPEN_TOURNAMENT).keys("-m5⏎⏎$").text().matches(" 1-1 ").count() == 3;
        assert_eq!(rig.text().contains(TIE_BREAK), is_tied, "{}", rig.text());
        assert_eq!(rig.keys("?").text().contains(TIE_BREAK), is_tied, "{}", rig.text());
        ties += usize::from(is_tied);
    }
    assert!((1..12).contains(&ties));
}

#[test]
fn every_result_of_a_large_tournament_can_be_scrolled_to() {
    let mut rig = Rig::new();
    rig.keys(OPEN_TOURNAMENT).keys("-+hard⏎+master⏎+easy⏎+medium⏎+master⏎⏎$").shows("28 of 28");
    rig.keys(&"↑".repeat(27)).shows("Results 1 to ");
}

#[test]
fn dropping_a_tournament_in_a_counted_round_says_so_and_is_a_loss() {
    for drop in ["e", "n⏎"] {
        let mut rig = Rig::new();
        rig.keys(OPEN_TOURNAMENT).keys("↓--⏎").keys(drop).lacks("a loss").keys("⎋");
        let mut rig = rig.another();
        rig.keys(OPEN_TOURNAMENT).keys("⏎$2⏎$v").keys(drop).shows("a loss");
        assert!(rig.results().is_empty());
        rig.keys("y⏎");
        assert_eq!(rig.duels(Game::NotMyNumber).total(), Record { wins: 0, losses: 1, draws: 0 }, "{drop}");
    }
}

#[test]
fn a_click_on_the_help_picks_nothing() {
    let mut rig = Rig::new();
    rig.keys(OPEN_TOURNAMENT).keys("↓---+Bo⏎⏎⏎?").click("A mine is hidden").shows("A mine is hidden");
    assert!(rig.scores().tournament().unwrap().picks.is_empty());
}

/// A replay would stop at this last pick. The launch, which the rig leaves out, drops such a tournament.
#[test]
fn home_offers_a_tournament_without_replaying_it() {
    let mut scores = fixture();
    scores.tournaments[0].picks.push(0);
    let offered = Rig::with(fixture(), &[]).shows("ournament").text();
    assert_eq!(Rig::with(scores, &[]).text(), offered);
}
