use jiff::civil::{Date, date};
use jiff::tz::{TimeZone, offset};

use super::*;

const HOUR: u64 = 3600;

/// From any puzzle, by way of the calendar.
const TODAY: &str = "od";

fn daily(date: Date) -> NumberPuzzle {
    NumberPuzzle::new(PuzzleKey::daily(date).unwrap().id)
}

/// Sets the wall clock, with no time passing.
fn set_clock<'a>(rig: &'a mut Rig, now: &str) -> &'a mut Rig {
    rig.send(Msg::Clock { now: now.parse().unwrap(), elapsed: Default::default() })
}

fn solve_today(rig: &mut Rig) -> &mut Rig {
    let today = daily(rig.model.shared.local_time().date);
    solve(rig.keys(TODAY), &today)
}

/// The days of January 2027, which begins on a Friday, that the calendar underlines.
fn days_on_time(rig: &Rig) -> Vec<u16> {
    let buffer = rig.buffer();
    let area = |day: u16| area_of(rig, Square::new((day + 3) / 7, (day + 3) % 7));
    (1..=31).filter(|&day| area(day).positions().any(|at| buffer[at].modifier.contains(Modifier::UNDERLINED))).collect()
}

fn streak(rig: &Rig) -> u32 {
    records(rig).streak(rig.model.shared.local_time())
}

fn best_streak(rig: &Rig) -> u32 {
    records(rig).best_streak(rig.model.shared.local_time())
}

#[test]
fn days_that_were_solved_with_the_clock_set_forward_make_no_streak() {
    let mut rig = opened();
    for _ in 0..5 {
        solve_today(&mut rig).wait(24 * HOUR);
    }
    set_clock(&mut rig, "2027-01-04T13:00:00Z");
    assert_eq!((streak(&rig), best_streak(&rig)), (1, 1));
}

#[test]
fn days_in_a_row_make_a_streak_and_a_past_day_does_not_mend_one() {
    let mut rig = opened();
    solve_today(&mut rig).shows("1 day").wait(24 * HOUR);
    assert_eq!(streak(solve_today(&mut rig).shows("2 days").wait(48 * HOUR)), 0);
    solve_today(&mut rig).keys("o←").shows("past, so not for the streak").keys("⏎");
    assert_eq!(streak(solve(&mut rig, &daily(date(2027, 1, 6)))), 1);
    assert_eq!(days_on_time(rig.keys(CALENDAR).shows("4★").shows("5★").shows("6★").shows("7★")), [4, 5, 7]);
    assert_eq!(best_streak(&rig), 2);
}

#[test]
fn the_calendar_opens_past_days_by_a_click_but_none_that_is_to_come() {
    let mut rig = opened();
    rig.keys("o→⏎").shows("has not come yet").keys("-").shows("December 2026");
    click(&mut rig, Square::new(3, 4)).shows("Fri 25 December 2026");
}

#[test]
fn midnight_in_mid_puzzle_loses_neither_the_puzzle_nor_the_streak() {
    let mut rig = opened();
    solve_today(&mut rig);
    let tuesday = answers(&daily(date(2027, 1, 5)));
    click(set_clock(&mut rig, "2027-01-05T23:59:00Z").keys(TODAY), tuesday[0].1);

    let mut next_day = rig.another();
    assert_eq!(
        streak(set_clock(&mut next_day, "2027-01-06T00:10:00Z").keys(OPEN_LADDER).keys("⇤").shows("Tue 5 January")),
        1
    );
    for &(_, square) in &tuesday[1..] {
        click(&mut next_day, square);
    }
    assert_eq!(streak(solve_today(next_day.shows("2 days"))), 3);
}

#[test]
fn a_daily_that_is_resumed_days_later_does_not_mend_a_streak() {
    let mut rig = opened();
    let mut answers = answers(&monday()).into_iter();
    click(&mut rig, answers.next().unwrap().1);

    let mut thursday = rig.another();
    open(set_clock(&mut thursday, "2027-01-07T12:00:00Z").keys("d"), "2027-01-04");
    for (_, square) in answers {
        click(&mut thursday, square);
    }
    assert_eq!(best_streak(thursday.keys(CALENDAR).shows("4★")), 0);
    assert_eq!(days_on_time(&thursday), [0; 0]);
}

#[test]
fn a_daily_that_was_solved_or_begun_ahead_counts_once_it_is_played_on_its_day() {
    let tuesday = daily(date(2027, 1, 5));
    let mut early = opened();
    solve(open(&mut early, "2027-01-05"), &tuesday).wait(24 * HOUR);
    assert_eq!(streak(&early), 0);
    assert_eq!(streak(solve_today(&mut early)), 1);
    assert_eq!(streak(solve_today(open(&mut opened(), "2027-01-05").keys("i").wait(24 * HOUR))), 1);
}

#[test]
fn an_untouched_or_solved_daily_gives_way_to_the_next() {
    solve_today(&mut opened()).keys("⎋").wait(24 * HOUR).keys(OPEN_LADDER).keys("⇤").shows("Today, Tue 5 January");
    opened().keys("⎋").wait(24 * HOUR).keys(OPEN_LADDER).keys("⇤").shows("Today, Tue 5 January");
}

#[test]
fn a_clock_set_back_loses_no_day_and_counts_none_twice() {
    let mut rig = opened();
    solve_today(solve_today(&mut rig).wait(24 * HOUR));
    set_clock(&mut rig, "2027-01-04T09:00:00Z").keys(TODAY).shows("Solved in");
    solve(rig.keys("t"), &monday()).shows("Solved again");
    assert_eq!((streak(set_clock(&mut rig, "2027-01-05T13:00:00Z")), records(&rig).solved()), (2, 2));
}

#[test]
fn a_flight_over_the_date_line_that_skips_a_date_keeps_the_streak() {
    let mut rig = Rig::new();
    set_clock(rig.send(Msg::Zone(TimeZone::fixed(offset(-11)))), "2027-01-05T10:00:00Z").keys(DAILY).shows("Mon 4");
    solve_today(&mut rig).send(Msg::Zone(TimeZone::fixed(offset(14)))).wait(HOUR);
    assert_eq!(streak(solve_today(&mut rig).shows("Wed 6")), 2);
}

#[test]
fn the_line_to_share_is_copied_on_a_key_and_printed_once_on_quitting() {
    let line = "Knight's puzzle 2027-01-04, 5x5 easy: 1:05, 1 hint ■■■■■■■■■□";
    let mut rig = opened();
    assert!(rig.model.farewell().is_empty());
    solve(rig.wait(65).keys(FOLLOW_HINT).keys("x"), &monday());
    assert_eq!(rig.model.farewell(), [line]);
    assert!(rig.keys("s").lacks("Copied").shows("Sent to the terminal").effects.contains(&Effect::Copy(line.into())));
    assert_eq!(rig.model.farewell(), [line]);
    assert!(rig.another().keys(OPEN_LADDER).keys("⇤s").effects.contains(&Effect::Copy(line.into())));
}

#[test]
fn times_are_kept_by_size_and_grade_with_a_trend() {
    let mut rig = opened();
    for (day, seconds) in [(4, 100), (11, 100), (18, 80), (25, 80)] {
        solve(open(&mut rig, &format!("2027-01-{day}")).wait(seconds), &daily(date(2027, 1, day)));
    }
    assert_eq!(records(&rig).times_like(monday().id()).unwrap().mean_ms(), 90_000);
    rig.keys("⎋4⇥⇥").shows("5×5 easy").shows("4  1:20 20% faster");
}

#[test]
fn a_day_in_the_future_holds_up_no_streak() {
    let mut rig = opened();
    assert_eq!(streak(solve_today(set_clock(&mut rig, "2030-01-07T12:00:00Z"))), 1);
    assert_eq!(streak(set_clock(&mut rig, "2027-01-04T12:00:00Z")), 0);
    assert_eq!(streak(solve_today(&mut rig)), 1);
    assert_eq!(streak(rig.wait(48 * HOUR)), 0);
}

#[test]
fn the_calendar_and_the_line_tell_no_hints_from_a_few_and_from_many() {
    let mut rig = opened();
    for (day, hints) in [(4, 0), (11, 3), (18, 25)] {
        let puzzle = daily(date(2027, 1, day));
        open(&mut rig, &format!("2027-01-{day}"));
        for _ in 0..hints {
            rig.keys(FOLLOW_HINT).keys("u");
        }
        rig.keys("x");
        for (number, square) in answers(&puzzle) {
            walk_to(&mut rig, square).keys(&format!("{number}⏎"));
        }
    }
    let pictures: Vec<_> =
        rig.model.farewell().iter().map(|line| line.rsplit(' ').next().unwrap().to_owned()).collect();
    assert_eq!(pictures, ["■■■■■■■■■■★", "■■■■■■■■□□", "□□□□□□□□□□"]);
    rig.keys(CALENDAR).shows("4★").shows("11+").shows("18○");
}

#[test]
fn home_says_which_days_daily_is_unfinished() {
    let mut rig = opened();
    follow_hints(&mut rig, 1).keys("⎋⎋").shows("Continue Daily").lacks("Daily of");
    rig.wait(24 * HOUR).shows("Continue yesterday's Daily").wait(24 * HOUR).shows("Continue Daily of Jan 4");
}
