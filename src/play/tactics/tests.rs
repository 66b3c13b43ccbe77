use std::sync::atomic::AtomicBool;

use jiff::tz::{Offset, TimeZone};
use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::scores::tests::{person, result};
use crate::scores::{Change, Game, GameId, Scores};

/// X takes the middle row of boards, and O makes mistakes that have a cause.
const QUICK_WIN: [u16; 17] = [51, 15, 52, 25, 53, 34, 47, 74, 48, 84, 49, 96, 61, 16, 62, 26, 63];

/// The loser of a game that ended at noon, with the clock at that time.
struct Loser {
    scores: Scores,
    now: Timestamp,
}

impl Loser {
    fn of(is_practice: bool) -> Self {
        let mut game = result("Ann", "Bo");
        game.played.game = Game::Ultimate;
        game.played.moves = QUICK_WIN.into();
        game.played.is_practice = is_practice;
        let mut loser = Self { scores: Scores::default(), now: "2027-01-04T12:00:00Z".parse().unwrap() };
        loser.scores.apply(&Change::Duel(game), loser.now).unwrap();
        for game in loser.records().unsearched {
            loser.save(find_mistakes(&game, &AtomicBool::new(false)));
        }
        loser
    }

    fn records(&self) -> Tactics {
        self.scores.profile_or_new(&person("Bo")).tactics.clone()
    }

    fn save(&mut self, change: Option<TacticsChange>) {
        if let Some(change) = change {
            self.scores.apply(&Change::Tactics(person("Bo"), change), self.now).unwrap();
        }
    }

    fn due(&self) -> Vec<OwnMistake> {
        self.records().due(self.now, &TimeZone::UTC)
    }

    fn round(&self) -> Rounds {
        Rounds::begin(&self.records(), &self.due(), 1, true)
    }

    fn solve(&mut self, rounds: &mut Rounds) {
        while rounds.exercise().standing() != Standing::Solved {
            let best = match &rounds.exercise().task {
                Task::Mistake(_, analysis) => analysis.best().chosen,
                _ => rounds.exercise().position.strongest_move().unwrap(),
            };
            self.save(rounds.play(best).unwrap());
        }
    }

    /// The days on which the first mistake comes up, if it is found on just the tries that are `true`.
    fn days_due(mut self, tries: &[bool]) -> Vec<u32> {
        let first = self.records().mistakes[0].position;
        let mut days = Vec::new();
        for day in 0..40 {
            if let Some(&mistake) = self.due().iter().find(|mistake| mistake.position == first) {
                self.save(Some(TacticsChange::Retried { mistake, is_solved: tries[days.len()] }));
                days.push(day);
            }
            self.now += SignedDuration::from_hours(24);
        }
        days
    }
}

#[test]
fn a_mistake_comes_back_after_1_3_and_7_days_until_it_is_found_twice_running() {
    let loser = Loser::of(false);
    let days_due = |tries| Loser { scores: loser.scores.clone(), ..loser }.days_due(tries);
    assert_eq!(days_due(&[true, true]), [1, 4]);
    assert_eq!(days_due(&[false, true, true]), [1, 4, 11]);
    assert_eq!(days_due(&[true, false, true, false, true, true]), [1, 4, 11, 18, 25, 32]);
}

#[test]
fn the_next_day_begins_at_the_players_own_midnight() {
    let loser = Loser::of(false);
    let is_due = |hours, offset| {
        let now = loser.now + SignedDuration::from_hours(hours);
        !loser.records().due(now, &TimeZone::fixed(Offset::constant(offset))).is_empty()
    };
    assert_eq!([is_due(11, 0), is_due(12, 0), is_due(3, 9), is_due(12, -5)], [false, true, true, false]);
}

#[test]
fn practice_leaves_no_mistakes_and_nothing_counts_twice() {
    assert_eq!(Loser::of(true).records(), Tactics::default());

    let mut loser = Loser::of(false);
    let before = loser.records();
    loser.save(Some(TacticsChange::Searched(GameId(1), before.mistakes.clone())));
    assert_eq!(loser.records(), before);
    for _ in 0..2 {
        loser.save(Some(TacticsChange::Retried { mistake: before.mistakes[0], is_solved: true }));
    }
    assert_eq!((loser.records().tried, loser.records().mistakes.len()), (1, before.mistakes.len()));
}

#[test]
fn a_round_has_the_mistakes_that_are_due_and_then_wins_that_follow_the_players_form() {
    let mut loser = Loser::of(false);
    loser.now += SignedDuration::from_hours(24);
    let mut rounds = loser.round();
    let mut tasks = Vec::new();
    for is_solved in [true, false, true, true, true, false, false, false] {
        tasks.push(match rounds.exercise().task {
            Task::Win(win_in) => win_in,
            _ => 0,
        });
        if is_solved {
            loser.solve(&mut rounds);
        } else {
            loser.save(rounds.show_answer());
        }
        rounds.next(&loser.due());
    }
    assert_eq!(tasks, [0, 0, 3, 5, 7, 7, 5, 3]);
    assert_eq!((loser.records().solved, loser.records().tried, loser.due().len()), (4, 8, 0));
}

#[test]
fn only_the_first_try_counts() {
    let mut loser = Loser::of(true);
    let mut rounds = loser.round();
    let position = rounds.exercise().position;
    let wrong = position.legal_moves().find(|&chosen| Some(chosen) != position.strongest_move()).unwrap();
    loser.save(rounds.play(wrong).unwrap());
    assert_eq!(rounds.exercise().standing(), Standing::Refuted);
    rounds.try_again();
    loser.solve(&mut rounds);
    assert_eq!((rounds.results(), loser.records().latest), (&[false][..], vec![false]));
}
