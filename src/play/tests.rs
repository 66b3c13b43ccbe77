use arcade::not_my_number::{Interval, Series};
use arcade::tictactoe::Board;
use arcade::{Rng, Seat};
use jiff::Timestamp;

use super::not_my_number::{Entry, Tournament};
use super::tictactoe::TicTacToe;
use super::*;
use crate::scores::tests::person;
use crate::scores::{Game, GameId, Record, Scores, Side};
use crate::settings::{First, Level, Opponent, Settings};

fn begin<R: Rules>(opponent: Opponent, seed: u64) -> Duel<R> {
    let opposite = Player::opposite(opponent, &person("Bo"));
    Duel::begin(person("Ann"), opposite, First::Me, &Settings::default(), GameId(1), Rng::new(seed)).keeping_games()
}

fn classic(opponent: Opponent) -> Duel<TicTacToe<Board>> {
    begin(opponent, 1)
}

fn numbers(opponent: Opponent) -> Duel<Series> {
    begin(opponent, 8)
}

fn save<R: Rules>(events: &[Event<R>], scores: &mut Scores) {
    for change in Event::changes(events) {
        scores.apply(&change, Timestamp::UNIX_EPOCH).unwrap();
    }
}

/// Sends one command for each word, lets the computer answer, and saves what is to be saved.
fn run<R: Rules>(duel: &mut Duel<R>, scores: &mut Scores, script: &str) {
    for word in script.split(' ') {
        let mut next = Some(match word {
            "why" => Command::Why,
            "undo" => Command::Undo,
            "next" => Command::Next,
            "resign" => Command::Resign,
            number => Command::Move(duel.game().read_move(number).unwrap()),
        });
        while let Some(command) = next {
            save(&duel.command(command).unwrap(), scores);
            next = duel.request().map(|request| Command::Answer(request.answer_now()));
        }
    }
}

fn anns_record(scores: &Scores, game: Game) -> Record {
    scores.profile(&person("Ann")).map(|profile| profile.duels(game).total()).unwrap_or_default()
}

#[test]
fn dropping_a_game_is_a_loss_only_if_it_counts_and_a_person_has_moved() {
    for (script, losses) in [("next", 0), ("5 next", 1), ("5 resign next", 1), ("why 5 next", 0), ("5 undo next", 0)] {
        let mut scores = Scores::default();
        run(&mut classic(Opponent::Hard), &mut scores, script);
        assert_eq!(anns_record(&scores, Game::Classic), Record { losses, ..Record::default() }, "{script}");
        assert!(scores.kept_duels.is_empty(), "{script}");
    }
    let mut scores = Scores::default();
    run(&mut classic(Opponent::Human), &mut scores, "5 next");
    assert_eq!(anns_record(&scores, Game::Classic).wins, 1);
}

#[test]
fn asking_why_does_not_undo_a_certain_loss() {
    let mut scores = Scores::default();
    run(&mut numbers(Opponent::Human), &mut scores, "68 70 why 69");
    assert_eq!(anns_record(&scores, Game::NotMyNumber).losses, 1);
}

#[test]
fn a_kept_game_resumes_with_its_moves_players_mine_and_help() {
    let (mut duel, mut scores) = (numbers(Opponent::Human), Scores::default());
    run(&mut duel, &mut scores, "next 1 why 100");
    let resumed = numbers(Opponent::Easy).resumed(&scores.kept_duels[0], &scores).unwrap();
    assert_eq!((resumed.game().round(), resumed.player(Seat::Two)), (duel.game().round(), duel.player(Seat::Two)));
    assert!(resumed.is_practice());

    scores.kept_duels[0].moves.push(1);
    assert_eq!(numbers(Opponent::Easy).resumed(&scores.kept_duels[0], &scores), None);
}

#[test]
fn master_remembers_a_player_between_series() {
    let (mut duel, mut scores) = (classic(Opponent::Master), Scores::default());
    while let Some(square) = duel.game().position().legal_moves().next() {
        run(&mut duel, &mut scores, &square.number().to_string());
    }
    run(&mut duel, &mut scores, "next");
    let mut later = classic(Opponent::Master);
    assert_ne!(later.game(), duel.game());
    later.recall(&scores.profiles[0]);
    assert_eq!(later.game(), duel.game());
}

#[test]
fn abandoning_a_tournament_loses_the_round_that_was_begun() {
    let entrants = vec![Side::Person(person("Ann")), Side::Computer(Level::Easy)];
    let entry = Entry { entrants, best_of: 3, range: Interval::new(1, 1000).unwrap() };
    let mut scores = Scores::default();
    let mut tournament = Tournament::open(&entry.draw(GameId(1), &mut Rng::new(1)), &scores, Rng::new(1)).unwrap();
    save(&tournament.command(Command::Move(500)).unwrap(), &mut scores);
    assert!(entry.describes(scores.tournament().unwrap()));
    save(&tournament.command(Command::Resign).unwrap(), &mut scores);
    assert_eq!((anns_record(&scores, Game::NotMyNumber).losses, scores.tournament()), (1, None));
}

#[test]
fn a_seat_is_behind_once_its_game_is_as_good_as_lost() {
    fn behind<R: Rules>(script: &str) -> [bool; 2] {
        let mut duel = begin::<R>(Opponent::Human, 8);
        run(&mut duel, &mut Scores::default(), script);
        Seat::BOTH.map(|seat| duel.game().is_behind(seat))
    }
    assert_eq!(behind::<TicTacToe<Board>>("1 5"), [false, false]);
    assert_eq!(behind::<TicTacToe<Board>>("1 2"), [false, true]);
    assert_eq!(behind::<TicTacToe<Board>>("1 2 5"), [false, true]);
    assert_eq!(behind::<TicTacToe<arcade::ultimate::Board>>("55 53"), [false, false]);
    assert_eq!(behind::<TicTacToe<arcade::ultimate::Board>>("51 15 59 95 55 23 32 29 91 12"), [false, true]);
    assert_eq!(behind::<Series>("68 70"), [false, false]);
}

#[test]
fn leaving_loses_a_round_with_only_the_mine_left_and_no_game_that_is_not_rated() {
    for (script, losses) in [("68 70", 1), ("68", 0)] {
        let (mut duel, mut scores) = (numbers(Opponent::Human), Scores::default());
        run(&mut duel, &mut scores, script);
        save(&duel.command(Command::Leave).unwrap(), &mut scores);
        assert_eq!((anns_record(&scores, Game::NotMyNumber).losses, duel.games_finished()), (losses, 0), "{script}");
    }
    let mut lost = classic(Opponent::Human);
    run(&mut lost, &mut Scores::default(), "1 2 5");
    assert_eq!(lost.command(Command::Leave).unwrap(), []);
}

#[test]
fn the_start_alternates_after_a_game_that_was_forfeited() {
    for script in ["1 2 5 why next", "1 2 5 why 3 9 next"] {
        let mut duel = classic(Opponent::Human);
        duel.first = First::Alternate;
        run(&mut duel, &mut Scores::default(), script);
        assert_eq!(duel.game().starter(), Seat::Two, "{script}");
    }
}
