use arcade_games::not_my_number::{Interval, Level, Round, Series, Tournament};
use arcade_games::{Rng, Seat, Starter};

#[test]
fn a_round_can_be_saved_and_laid_out_again() {
    let field = Interval::new(1, 100).unwrap();
    let saved = Series::new(field, Starter::Always(Seat::Two), &mut Rng::new(1)).round().clone();
    let mut series = Series::new(field, Starter::Alternate, &mut Rng::new(2));
    series.replace_round(Round::new(saved.field(), saved.hidden_mine(), saved.starter()).unwrap());
    assert_eq!(series.round(), &saved);
    assert_eq!(series.pick(saved.hidden_mine()), Ok(Some(Seat::One)));
}

#[test]
fn a_tournament_accepts_just_the_picks_that_can_be_made() {
    let start = Tournament::new(3, 3, Interval::new(1, 20).unwrap(), 5).unwrap();
    let (mut played, mut picks, mut rng) = (start.clone(), Vec::new(), Rng::new(5));
    loop {
        for number in 0..=21 {
            assert_eq!(start.accepts(&[&picks[..], &[number]].concat()), played.clone().pick(number).is_ok());
        }
        let Some(number) = played.series().computer_pick(Level::Medium, &mut rng) else { break };
        played.pick(number).unwrap();
        played.next_round();
        picks.push(number);
    }
    assert!(played.champion().is_some());
}
