//! How well a round was played, apart from where its mine lay.

use arcade::Seat;
use arcade::not_my_number::{Account, Round};

use crate::scores::Skill;

pub(super) fn in_round(round: &Round, seat: Seat) -> Skill {
    let mut skill = picks_of(round, seat);
    if let Some(account) = round.account(seat) {
        rate(&mut skill, account, round.winner() == Some(seat));
    }
    skill
}

/// Giving up is taken as one more pick, and the worst there is, so it can improve no figure.
pub(super) fn in_round_given_up(round: &Round, seat: Seat, loser: Seat) -> Skill {
    let mut skill = picks_of(round, seat);
    let was_certain_to_lose = round.interval().size() == 1 && round.turn() == Some(loser);
    if seat == loser && !was_certain_to_lose {
        skill.add_move(false);
    }
    if let Some(account) = round.account_if_given_up(seat, loser) {
        rate(&mut skill, account, seat != loser);
    }
    skill
}

fn picks_of(round: &Round, seat: Seat) -> Skill {
    let mut skill = Skill::default();
    for pick in round.picks() {
        if pick.seat() == seat && pick.interval().size() > 1 {
            skill.add_move(pick.interval().is_best(pick.number()));
        }
    }
    skill
}

fn rate(skill: &mut Skill, account: Account, has_won: bool) {
    skill.rated_games = 1;
    skill.rated_wins = u64::from(has_won);
    skill.deserved_wins = account.start() + account.skill();
}
