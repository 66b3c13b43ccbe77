mod rating;

use std::sync::atomic::{AtomicU64, Ordering};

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

/// Each is a game of its own.
pub fn result(winner: &str, loser: &str) -> DuelResult {
    static NEXT_ID: AtomicU64 = AtomicU64::new(1000);
    let played = KeptDuel {
        id: GameId(NEXT_ID.fetch_add(1, Ordering::Relaxed)),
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
    assert_eq!(scores.named(&name("Zoë")).unwrap().wins, 1);
    assert!(scores.named(&name("Ann")).is_none());
    assert_ne!(scores.person(&name("Ann")).id, scores.person(&name("Zoë")).id);
}

#[test]
fn a_rename_onto_a_name_that_is_taken_is_refused() {
    let game = win("Ann", "Bo");
    let (scores, refused) = after([game.clone(), Change::Rename(person("Bo"), name("ANN"))]);
    assert_eq!((refused, scores), (1, after([game]).0));
}

#[test]
fn a_title_ends_its_own_tournament() {
    let keep = |id| Change::KeepTournament(tournament(id));
    let (scores, _) = after([keep(1), keep(2), title(2)]);
    assert_eq!((scores.profiles[0].titles, scores.tournament()), (1, Some(&tournament(1))));
}

#[test]
fn a_kept_game_counts_once_and_lists_nobody_until_then() {
    let game = result("Ann", "Bo");
    let keep = Change::KeepDuel(game.played.clone());
    let (scores, _) = after([keep.clone()]);
    assert_eq!((scores.is_empty(), scores.kept_by(&person("Ann")).count()), (true, 1));
    let (scores, refused) = after([keep, Change::Duel(game.clone()), Change::Duel(game)]);
    assert_eq!((scores.marks.x_wins, refused, scores.kept_duels.len()), (1, 1, 0));
}

#[test]
fn each_opponent_has_a_streak() {
    let (scores, _) = after((0..55).map(|_| win("Ann", "Bo")).chain([win("Cy", "Ann")]));
    let duels = scores.profiles[0].duels(Game::Classic);
    assert_eq!(duels.streak, Streak { current: 0, best: 55 });
    assert_eq!(duels.against(&SideId::Person(person("Bo").id)).streak, Streak { current: 55, best: 55 });
}

#[test]
fn a_puzzle_sets_one_time_however_long_ago_it_was_solved_and_by_whichever_name() {
    let monday = PuzzleKey::daily(jiff::civil::date(2027, 1, 4)).unwrap();
    let later_monday = |weeks: i64| PuzzleKey::daily(monday.date.unwrap() + jiff::Span::new().weeks(weeks)).unwrap();
    let by_id = PuzzleKey::undated(later_monday(-1).id);
    let solve = |key, is_replay| {
        let solved = PuzzleTry { key, effort: Effort { millis: 9, hints: 0 }, opened_on_time: None, is_replay };
        Change::Knight(person("Ann"), KnightChange::SolvePuzzle(solved))
    };
    let mut changes = vec![solve(monday, false), solve(by_id, false)];
    changes.extend((1..=40).map(|weeks| solve(later_monday(weeks), false)));
    changes.extend([PuzzleKey::undated(monday.id), by_id, later_monday(-1)].map(|key| solve(key, true)));
    assert_eq!(after(changes).0.profiles[0].knight.puzzles.solved(), 42);
}
