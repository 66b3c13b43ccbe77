use arcade::Seat;
use jiff::Timestamp;

use super::*;
use crate::settings::{Level, Name};

pub fn name(text: &str) -> Name {
    text.parse().unwrap()
}

/// The player as an arcade with no scores would know them.
pub fn person(text: &str) -> Person {
    Scores::default().person(&name(text))
}

pub fn result(winner: &str, loser: &str) -> DuelResult {
    let played = KeptDuel {
        id: GameId(0),
        game: Game::Classic,
        sides: [winner, loser].map(|text| Side::Person(person(text))),
        starter: Seat::One,
        moves: vec![1, 4, 2, 5, 3],
        is_practice: false,
        minefield: None,
    };
    DuelResult { played, winner: Some(Seat::One), skill: [Skill { moves: 3, best_moves: 2, ..Skill::default() }; 2] }
}

pub fn win(winner: &str, loser: &str) -> Change {
    Change::Duel(result(winner, loser))
}

fn tournament(id: u64) -> SavedTournament {
    SavedTournament {
        id: GameId(id),
        entrants: vec![Side::Person(person("Ann")), Side::Computer(Level::Hard)],
        best_of: 1,
        range: 100,
        seed: 1,
        picks: Vec::new(),
        is_practice: false,
        is_practice_round: false,
    }
}

fn title(id: u64) -> Change {
    let champion = Some(person("Ann"));
    Change::Title(Title { id: GameId(id), people: vec![person("Ann")], champion, is_practice: false })
}

/// The scores after `changes`, and how many of those were refused.
fn after(changes: impl IntoIterator<Item = Change>) -> (Scores, usize) {
    let mut scores = Scores::default();
    let refused = changes.into_iter().filter(|change| scores.apply(change, Timestamp::UNIX_EPOCH).is_err()).count();
    (scores, refused)
}

#[test]
fn a_rename_keeps_every_record_and_practice_sets_none() {
    let mut practice = result("Bo", "Ann");
    practice.played.is_practice = true;
    let (scores, _) = after([
        win("Ann", "Bo"),
        win(" ANN ", "bo"),
        Change::Duel(practice),
        Change::Rename(person("ann"), name("Zoë")),
    ]);
    let [zoe, bo] = &scores.profiles[..] else { panic!("{scores:?}") };
    let (zoes, bos) = (zoe.duels(Game::Classic), bo.duels(Game::Classic));
    assert_eq!((zoe.person.name.as_str(), zoes.streak.current, &*zoes.form_letters()), ("Zoë", 2, "WW"));
    assert_eq!(bos.against(&SideId::Person(zoe.person.id.clone())).record, Record { wins: 0, losses: 2, draws: 0 });
    assert_eq!((bos.practice.wins, bos.streak.best, scores.marks.x_wins), (1, 0, 2));
    assert_eq!(scores.name_of(&scores.recent[1].player), "Zoë");
}

#[test]
fn an_arcade_that_missed_a_rename_does_not_bring_the_old_name_back() {
    let (scores, _) = after([Change::Rename(person("Ann"), name("Zoë")), win("Ann", "Bo")]);
    assert_eq!(scores.named(&name("Zoë")).unwrap().duels(Game::Classic).total().wins, 1);
    assert!(scores.named(&name("Ann")).is_none());
    assert_ne!(scores.person(&name("Ann")).id, scores.person(&name("Zoë")).id);
}

#[test]
fn a_rename_onto_a_name_that_is_taken_is_refused() {
    let (scores, refused) = after([win("Ann", "Bo"), Change::Rename(person("Bo"), name("ANN"))]);
    assert_eq!((refused, scores), (1, after([win("Ann", "Bo")]).0));
}

#[test]
fn a_tournament_gives_one_title_and_stays_ended() {
    let keep = |id| Change::KeepTournament(tournament(id));
    let (scores, refused) = after([keep(1), title(1), keep(1), title(1)]);
    assert_eq!((scores.profiles[0].titles, refused, scores.tournament()), (1, 1, None));
    let (scores, refused) = after([keep(1), Change::Reset, keep(1), title(1)]);
    assert_eq!((scores.is_empty(), refused, scores.tournament()), (true, 1, None));
    let (scores, _) = after([keep(1), keep(2), title(2)]);
    assert_eq!(scores.tournament(), Some(&tournament(1)));
}

#[test]
fn a_kept_game_counts_once_and_lists_nobody_until_then() {
    let keep = Change::KeepDuel(result("Ann", "Bo").played);
    let (scores, _) = after([keep.clone()]);
    assert_eq!((scores.is_empty(), scores.kept_by(&person("Ann")).count()), (true, 1));
    let (scores, refused) = after([keep.clone(), win("Ann", "Bo"), keep, win("Ann", "Bo")]);
    assert_eq!((scores.marks.x_wins, refused, scores.kept_duels.len()), (1, 1, 0));
}

#[test]
fn each_game_keeps_its_own_recent_results_and_each_rival_a_streak() {
    let solve = Change::Knight(person("Ann"), KnightChange::Solve { course: Course::Level(1), millis: Some(9) });
    let (scores, _) = after([vec![solve], vec![win("Ann", "Bo"); 55], vec![win("Cy", "Ann")]].concat());
    assert_eq!((scores.recent.len(), scores.recent[50].played.game()), (51, Game::Knight));
    let duels = scores.profiles[0].duels(Game::Classic);
    assert_eq!(duels.streak, Streak { current: 0, best: 55 });
    assert_eq!(duels.against(&SideId::Person(person("Bo").id)).streak, Streak { current: 55, best: 55 });
}

#[test]
fn each_player_has_the_moves_of_their_last_50_games() {
    let (scores, _) = after([vec![win("Ann", "Bo"); 55], vec![win("Cy", "Ann")]].concat());
    let past: Vec<_> = scores.profiles.iter().map(|profile| &profile.past_games).collect();
    assert_eq!([past[0].len(), past[1].len(), past[2].len()], [50, 50, 1]);
    assert_eq!(past[0][0].result, result("Cy", "Ann"));
}
