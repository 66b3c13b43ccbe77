use arcade::not_my_number::{Interval, Series};
use arcade::{Rng, Seat};

use super::{Entry, Tournament};
use crate::play::{Command, Duel, Player};
use crate::scores::{GameId, Scores, Side, Skill};
use crate::settings::{First, Level, Settings};
use crate::store::tests::version_1_scores;

const ROUNDS: u64 = 4000;

/// A long series by a person who does as `habit` says, against hard.
fn against_hard(habit: fn(&Series) -> Command<Series>) -> Duel<Series> {
    let ann = Scores::default().person(&"Ann".parse().unwrap());
    let hard = Player::Computer(Level::Hard);
    let mut duel = Duel::<Series>::begin(ann, hard, First::Alternate, &Settings::default(), GameId(1), Rng::new(1));
    while duel.tally().games() < ROUNDS {
        let command = match duel.request() {
            Some(request) => Command::Answer(request.answer_now()),
            None if duel.is_persons_turn() => habit(duel.game()),
            None => Command::Next,
        };
        duel.command(command).unwrap();
    }
    duel
}

fn only_enter(series: &Series) -> Command<Series> {
    let open = series.round().interval();
    Command::Move(open.low().midpoint(open.high()))
}

fn best_pick(series: &Series) -> Command<Series> {
    Command::Move(series.round().interval().best_picks().next().unwrap())
}

/// The shares of best picks, of rounds deserved and of rounds won.
fn shares(name: &str, duel: Duel<Series>) -> [f64; 3] {
    let [own, other] = Seat::BOTH.map(|seat| Skill::total(duel.skill_by_game(seat)));
    assert_eq!((own.rated_games, own.rated_wins), (ROUNDS, duel.tally().record.wins));
    assert!((own.deserved_wins + other.deserved_wins - ROUNDS as f64).abs() < 1e-6);
    let shares = [own.best_share().unwrap(), own.deserved_wins / ROUNDS as f64, own.rated_wins as f64 / ROUNDS as f64];
    println!("{name}: best picks, deserved, won: {shares:.3?}");
    shares
}

#[test]
fn best_picks_deserve_half_against_hard_and_pressing_enter_deserves_less() {
    let [best, deserved, _] = shares("best picks", against_hard(best_pick));
    assert_eq!((best, deserved), (1.0, 0.5));
    let [best, deserved, won] = shares("only Enter", against_hard(only_enter));
    assert!(best < 0.85 && (0.455..0.465).contains(&deserved) && (won - deserved).abs() < 0.025);
}

#[test]
fn giving_up_polishes_no_figure() {
    let [honest_best, honest_deserved, _] = shares("only Enter", against_hard(only_enter));
    let after_a_slip: fn(&Series) -> Command<Series> = |series| {
        let has_slipped = series.round().picks().iter().any(|pick| pick.cost() > 0.0);
        if has_slipped { Command::Next } else { only_enter(series) }
    };
    let after_one_pick: fn(&Series) -> Command<Series> =
        |series| if series.round().picks().len() > 1 { Command::Next } else { only_enter(series) };
    for (name, habit) in [("gives up after a slip", after_a_slip), ("gives up after one pick", after_one_pick)] {
        let [best, deserved, won] = shares(name, against_hard(habit));
        assert!(best < honest_best && deserved < honest_deserved && (won - deserved).abs() < 0.025);
    }
}

#[test]
fn giving_up_a_certain_loss_is_the_same_as_picking_the_mine() {
    let gives_up = against_hard(|series| match series.round().interval().size() {
        1 => Command::Next,
        _ => only_enter(series),
    });
    assert_eq!(gives_up.skill_by_game(Seat::One), against_hard(only_enter).skill_by_game(Seat::One));
}

/// The expected values are those that release 1 gave.
#[test]
fn the_tournament_of_release_1_opens_with_the_same_standings_and_round() {
    let scores = version_1_scores();
    let tournament = Tournament::open(scores.tournament().unwrap(), &scores, Rng::new(1)).unwrap();
    let standings = tournament.table().standings();
    let lines: Vec<_> = standings
        .iter()
        .map(|line| (line.entrant, line.wins, line.losses, line.rounds_won, line.rounds_lost))
        .collect();
    assert_eq!(lines, [(3, 1, 0, 2, 0), (2, 1, 0, 2, 2), (0, 0, 1, 1, 2), (1, 0, 1, 1, 2)]);

    let round = tournament.duel().game().round();
    let picks: Vec<_> = round.picks().iter().map(|pick| pick.number()).collect();
    assert_eq!((round.hidden_mine(), round.starter(), picks), (86, Seat::Two, vec![63, 84, 95, 93, 87]));
    assert_eq!(round.interval().to_string(), "85 to 86");
    assert!(tournament.duel().is_practice());
}

#[test]
fn each_entrant_has_the_same_skill_after_a_resume() {
    let entrants = [Level::Easy, Level::Medium, Level::Hard].map(Side::Computer).to_vec();
    let saved = Entry { entrants, best_of: 9, range: Interval::new(1, 100).unwrap() }.draw(GameId(1), &mut Rng::new(1));
    let mut played = Tournament::open(&saved, &Scores::default(), Rng::new(1)).unwrap();
    played.skip_computer_matches();
    let resumed = Tournament::open(played.saved(), &Scores::default(), Rng::new(2)).unwrap();
    for line in played.table().standings() {
        assert_eq!(resumed.skill_by_round(line.entrant), played.skill_by_round(line.entrant));
        let skill = Skill::total(played.skill_by_round(line.entrant));
        assert_eq!(skill.rated_wins, u64::from(line.rounds_won));
        assert_eq!(skill.rated_games, u64::from(line.rounds_won + line.rounds_lost));
        assert_eq!(skill.best_share() == Some(1.0), line.entrant == 2);
    }
}
