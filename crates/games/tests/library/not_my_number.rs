use arcade_games::not_my_number::{Habits, Interval, Level, PickError, Round, Series, Style};
use arcade_games::{Rng, Seat, Starter};

fn up_to(high: u16) -> Interval {
    Interval::new(1, high).unwrap()
}

fn picks(level: Level, interval: Interval) -> Vec<u16> {
    interval.candidates(level, &Habits::default())
}

/// The exact share of rounds on 1 to 100 that `a` wins against `b`, averaged over who starts.
fn win_rate(a: Level, b: Level) -> f64 {
    let mut mover_wins = [vec![0.0], vec![0.0]];
    for n in 1..=100 {
        for (mover, level) in [a, b].into_iter().enumerate() {
            let side = |size: u16| f64::from(size) * (1.0 - mover_wins[1 - mover][usize::from(size)]);
            let picks = picks(level, up_to(n));
            let total: f64 = picks.iter().map(|&k| (side(k - 1) + side(n - k)) / f64::from(n)).sum();
            mover_wins[mover].push(total / picks.len() as f64);
        }
    }
    (mover_wins[0][100] + 1.0 - mover_wins[1][100]) / 2.0
}

#[test]
fn picks_move_the_limits_until_the_mine_is_hit() {
    let mut round = Round::new(up_to(100), 41, Seat::One).unwrap();
    round.pick(11).unwrap();
    round.pick(58).unwrap();
    let open = Interval::new(12, 57).unwrap();
    assert_eq!(round.pick(11), Err(PickError::OutOfRange(open)));
    assert_eq!((round.interval(), round.turn(), round.mine()), (open, Some(Seat::One), None));
    for number in [40, 42, 41] {
        round.pick(number).unwrap();
    }
    assert_eq!((round.winner(), round.mine()), (Some(Seat::Two), Some(41)));
    assert_eq!(round.pick(41), Err(PickError::RoundOver));
    assert_eq!([Interval::new(0, 5), Interval::new(6, 5), Interval::new(1, 1001)], [None; 3]);
}

#[test]
fn the_mine_is_uniform() {
    let mut series = Series::new(up_to(10), Starter::Alternate, &mut Rng::new(1));
    let mut found = [0; 10];
    for _ in 0..10_000 {
        while series.pick(series.round().interval().low()).unwrap().is_none() {}
        found[usize::from(series.round().mine().unwrap()) - 1] += 1;
        series.next_round(Starter::Alternate);
    }
    assert!(found.iter().all(|count| (900..1100).contains(count)), "{found:?}");
}

#[test]
fn the_odds_match_the_closed_form() {
    for n in 1..=Interval::MAX {
        let size = f64::from(n);
        let expected = match n % 4 {
            1 => (size - 1.0) / (2.0 * size),
            3 => (size + 1.0) / (2.0 * size),
            _ => 0.5,
        };
        assert_eq!(up_to(n).best_chance(), expected);
        assert!(n < 2 || (up_to(n).is_best(2) && up_to(n).is_best(n - 1)));
    }
    assert!(up_to(100).best_picks().eq((1..=100).filter(|number| number % 4 >= 2)));
    assert_eq!(up_to(100).chance(101), None);
}

#[test]
fn each_level_beats_the_one_below_and_shrinks_the_interval_more() {
    let (medium, hard) = (win_rate(Level::Medium, Level::Easy), win_rate(Level::Hard, Level::Medium));
    assert!(medium >= 0.54 && hard >= 0.54);
    assert_eq!(format!("{medium:.3} {hard:.3} {:.3}", win_rate(Level::Hard, Level::Easy)), "0.549 0.547 0.573");

    let mean_shrink = |level| {
        let picks = picks(level, up_to(100));
        let left = |k: &u16| f64::from((k - 1).pow(2) + (100 - k).pow(2)) / 100.0;
        (100.0 - picks.iter().map(left).sum::<f64>() / picks.len() as f64).round()
    };
    assert_eq!([Level::Easy, Level::Medium, Level::Hard].map(mean_shrink), [10.0, 34.0, 51.0]);
}

#[test]
fn the_master_learns_each_style_and_keeps_to_the_best_picks() {
    for (style, goal) in [(Style::Halving, 0.63), (Style::End, 0.63), (Style::Anywhere, 0.58)] {
        let (mut rng, mut wins) = (Rng::new(4), 0);
        // Each series begins knowing nothing.
        for _ in 0..400 {
            let mut series = Series::new(up_to(100), Starter::Alternate, &mut rng);
            for _ in 0..50 {
                while let Some(seat) = series.round().turn() {
                    let interval = series.round().interval();
                    let number = if seat == Seat::One {
                        let picks = style.picks(interval);
                        picks[rng.below(picks.len() as u32) as usize]
                    } else {
                        interval.choose(Level::Master, series.habits(Seat::One), &mut rng)
                    };
                    assert!(seat == Seat::One || interval.is_best(number));
                    series.pick(number).unwrap();
                }
                wins += u32::from(series.round().winner() == Some(Seat::Two));
                series.next_round(Starter::Alternate);
            }
        }
        let rate = f64::from(wins) / 20_000.0;
        println!("master against a player who {style}: {rate:.3}");
        assert!(rate >= goal, "{style}: {rate}");
    }
}

#[test]
fn luck_averages_nothing_over_all_mines_and_best_picks_cost_nothing() {
    let mut total_luck = 0.0;
    for mine in 1..=100 {
        let mut round = Round::new(up_to(100), mine, Seat::One).unwrap();
        while let Some(seat) = round.turn() {
            assert_eq!(round.account(seat), None);
            let interval = round.interval();
            let number = if seat == Seat::One { interval.low() } else { picks(Level::Hard, interval)[0] };
            let cost = round.pick(number).unwrap().cost();
            assert!((cost - (interval.best_chance() - interval.chance(number).unwrap())).abs() < 1e-12);
            assert!(seat == Seat::One || cost == 0.0);
        }
        let account = round.account(Seat::One).unwrap();
        assert!(account.skill() <= 0.0 && account.start() == 0.5);
        total_luck += account.luck();
    }
    assert!(total_luck.abs() < 1e-9, "{total_luck}");
}
