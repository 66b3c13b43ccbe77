use std::collections::HashSet;

use arcade_games::Seat;
use arcade_games::not_my_number::{Interval, Tournament, TournamentError};

fn field() -> Interval {
    Interval::new(1, 10).unwrap()
}

fn played_out(entrants: usize, best_of: u32, seed: u64) -> Tournament {
    let mut tournament = Tournament::new(entrants, best_of, field(), seed).unwrap();
    while tournament.champion().is_none() {
        let current = tournament.current_match();
        let rounds = current.rounds_won(Seat::One) + current.rounds_won(Seat::Two);
        assert_eq!(tournament.series().round().turn(), Some(Seat::BOTH[rounds as usize % 2]), "the start alternates");
        while tournament.pick(tournament.series().round().interval().low()).unwrap().is_none() {}
        tournament.next_round();
    }
    tournament
}

#[test]
fn everybody_meets_everybody_once_and_starts_about_half_their_matches() {
    for entrants in 2..=8 {
        let tournament = played_out(entrants, 5, 1);
        let pairs: Vec<_> =
            tournament.matches().iter().map(|played| Seat::BOTH.map(|seat| played.entrant(seat))).collect();
        let distinct: HashSet<_> = pairs.iter().map(|&[a, b]| (a.min(b), a.max(b))).collect();
        assert_eq!([pairs.len(), distinct.len()], [entrants * (entrants - 1) / 2; 2]);
        for entrant in 0..entrants {
            let starts = pairs.iter().filter(|pair| pair[0] == entrant).count();
            assert!((2 * starts).abs_diff(entrants - 1) <= 1);
        }
        assert!(tournament.matches().iter().all(|played| played.rounds_won(played.winner().unwrap()) == 3));
    }
}

#[test]
fn standings_follow_the_stated_tie_break() {
    let mut ties = 0;
    for seed in 0..200 {
        let tournament = played_out(5, 3, seed);
        let table = tournament.standings();
        let wins_of = |entrant| table.iter().find(|line| line.entrant == entrant).unwrap().wins;
        let keys: Vec<_> = table
            .iter()
            .map(|line| {
                let beat_an_equal = tournament.matches().iter().filter(|played| {
                    let winner = played.winner().unwrap();
                    played.entrant(winner) == line.entrant && wins_of(played.entrant(winner.other())) == line.wins
                });
                (line.wins, beat_an_equal.count(), line.rounds_won as i32 - line.rounds_lost as i32)
            })
            .collect();
        assert!(keys.is_sorted_by(|above, below| above >= below));
        assert!(table.iter().all(|line| line.wins + line.losses == 4));
        assert_eq!(tournament.champion(), Some(table[0].entrant));
        ties += usize::from(table[0].wins == table[1].wins);
    }
    assert!(ties > 20);
}

#[test]
fn impossible_tournaments_are_refused() {
    let error = |entrants, best_of| Tournament::new(entrants, best_of, field(), 0).unwrap_err();
    assert_eq!([error(1, 3), error(9, 3)], [TournamentError::Entrants; 2]);
    assert_eq!([error(2, 0), error(2, 4), error(2, 101)], [TournamentError::BestOf; 3]);
}
