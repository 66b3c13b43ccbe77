use super::*;

pub const SCENES: &[Scene] = &[
    Scene::new("tournament_entry", "3⇥+Wolfgang Amadeus Moz⏎+山田山田山田山田山田山田山田山田山田山田⏎+hard⏎+master⏎"),
    Scene::new("tournament_lobby", "3").with_scores(),
    Scene::new("tournament_match", "3⏎").with_scores(),
    Scene::new("tournament_champion", "3⇥-⏎$"),
];

#[test]
fn a_tournament_resumes_where_it_was_left_and_ends_with_a_title() {
    let mut rig = Rig::new();
    rig.keys("3⇥↓---+Bo⏎m1⏎⏎⏎1⏎");
    let before = rig.text();
    let mut rig = rig.another();
    assert_eq!(rig.shows("Tournament of 2").keys("3⏎").text(), before);
    while rig.scores().tournament().is_some() {
        rig.keys("⏎");
    }
    rig.keys("⏎").shows("is the champion!");
    let counts: Vec<_> = rig.scores().profiles.iter().map(|profile| (profile.tournaments, profile.titles)).collect();
    assert!(counts == [(1, 1), (1, 0)] || counts == [(1, 0), (1, 1)], "{counts:?}");
}

#[test]
fn two_computers_can_be_watched_to_the_end_of_their_match() {
    Rig::new().keys("3⇥--c⏎⏎").shows("is thinking").keys("$").shows("is the champion!");
}

#[test]
fn a_tournament_is_abandoned_only_after_a_yes_and_its_entrants_stay() {
    let mut rig = Rig::with(fixture(), &[]);
    rig.keys("3x⏎x⎋xn⏎").shows("Standings");
    assert!(rig.scores().tournament().is_some());
    rig.keys("xy⏎").shows("enter start").shows("Zoë");
    assert!(rig.scores().tournament().is_none());
}

#[test]
fn a_tournament_is_summed_up_on_quitting_only_if_it_was_played() {
    let mut rig = Rig::with(fixture(), &[]);
    assert!(rig.keys("3⏎").model.farewell().is_empty());
    assert_eq!(rig.keys("⏎v").shows("Standings").model.farewell()[0], "Tournament so far:");
}

#[test]
fn starting_a_tournament_asks_before_it_drops_another() {
    let mut rig = Rig::with(fixture(), &[]);
    rig.keys("3n⏎").shows("Drop the unfinished tournament?").keys("n⏎");
    assert_eq!(rig.scores().tournaments, fixture().tournaments);
    rig.keys("⏎y⏎").shows("Match 1 of 6");
    assert_ne!(rig.scores().tournaments, fixture().tournaments);
}
