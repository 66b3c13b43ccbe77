//! Whatever happens, in whatever order: no panic, no illegal state, and each game recorded once.

use proptest::prelude::*;
use proptest::test_runner::{Config as RunnerConfig, RngSeed};

use super::*;
use crate::play::tournament::Cup;

#[derive(Debug, Clone)]
enum Happening {
    Keys(&'static str),
    Key(char),
    Click(u16, u16),
    Wheel,
    Paste(String),
    Resize(u16, u16),
    Fire(Timer),
    Work,
    /// Sends one of the timers or job replies that were sent, or dropped, before.
    Echo(usize),
}

fn happening() -> impl Strategy<Value = Happening> {
    let keys: Vec<char> = "1234567890nuywireofpgsvcmx+-? ⏎⏎⏎⎋⇥⌫←→↑↓⇟é".chars().collect();
    let phrases = vec![
        "⎋⎋1",
        "⎋⎋2",
        "⎋⎋3",
        "⎋⎋4",
        "1~5~3~7~9~2~",
        "⏎~⏎~⏎~⏎~",
        "1111",
        "b10⏎",
        "b3x7⏎",
        "b120⏎",
        "aa1⏎",
        "t7⏎",
        "+Bo⏎",
    ];
    prop_oneof![
        20 => prop::sample::select(keys).prop_map(Happening::Key),
        8 => prop::sample::select(phrases).prop_map(Happening::Keys),
        5 => (0..90_u16, 0..26_u16).prop_map(|(column, row)| Happening::Click(column, row)),
        1 => Just(Happening::Wheel),
        1 => prop::collection::vec(any::<char>(), 0..4).prop_map(|text| Happening::Paste(text.into_iter().collect())),
        1 => (30..160_u16, 12..50_u16).prop_map(|(width, height)| Happening::Resize(width, height)),
        6 => prop::sample::select(vec![Timer::Screen, Timer::Screen, Timer::Confetti]).prop_map(Happening::Fire),
        2 => Just(Happening::Work),
        2 => any::<usize>().prop_map(Happening::Echo),
    ]
}

/// What the games themselves have counted, against which the recorded results are checked.
fn finished_games(rig: &Rig) -> [u32; 3] {
    let screens = &rig.model.screens;
    [screens.tictactoe.games_finished(), screens.duel.rounds_finished(), screens.tournament.rounds_finished_by_people()]
}

fn duels_recorded(rig: &Rig) -> usize {
    rig.recorded().into_iter().filter(|change| matches!(change, Change::Duel(_))).count()
}

/// Does one thing, and checks that it recorded just the games that it finished.
fn step(rig: &mut Rig, act: impl FnOnce(&mut Rig) -> &mut Rig) {
    let before = finished_games(rig);
    rig.effects.clear();
    act(rig);
    // A count that falls belongs to a series that has just ended.
    let finished: u32 = finished_games(rig).iter().zip(before).map(|(now, before)| now.saturating_sub(before)).sum();
    assert_eq!(duels_recorded(rig), finished as usize);
}

proptest! {
    #![proptest_config(RunnerConfig { cases: 120, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..RunnerConfig::default() })]

    #[test]
    fn anything_can_happen(happenings in prop::collection::vec(happening(), 0..300), is_plain: bool) {
        let mut rig = Rig::with(Scores::default(), if is_plain { &[(Key::Theme, "no-colour"), (Key::ReducedMotion, "true")] } else { &[] });
        let mut past: Vec<(Token, Msg)> = Vec::new();
        for happening in happenings {
            past.extend(rig.timers.values().map(|&token| (token, Msg::Timer(token))));
            match happening {
                Happening::Keys(keys) => keys.chars().for_each(|key| step(&mut rig, |rig| rig.keys(&key.to_string()))),
                Happening::Key(key) => step(&mut rig, |rig| rig.keys(&key.to_string())),
                Happening::Click(column, row) => step(&mut rig, |rig| rig.mouse(MouseEventKind::Down(MouseButton::Left), column, row)),
                Happening::Wheel => step(&mut rig, |rig| rig.mouse(MouseEventKind::ScrollDown, 0, 0)),
                Happening::Paste(text) => step(&mut rig, |rig| rig.input(Event::Paste(text))),
                Happening::Resize(width, height) => step(&mut rig, |rig| rig.resize(width, height)),
                Happening::Fire(timer) => step(&mut rig, |rig| rig.fire(timer)),
                Happening::Work => {
                    for (_, token, job) in std::mem::take(&mut rig.jobs).into_iter().filter(|(.., job)| is_quick(job)) {
                        for reply in Rig::replies(token, job) {
                            past.push((token, reply.clone()));
                            step(&mut rig, |rig| rig.send(reply));
                        }
                    }
                }
                Happening::Echo(index) => {
                    let is_expected = |token| rig.timers.values().chain(rig.model.jobs.values()).any(|&live| live == token);
                    if let Some((_, stale)) = past.get(index % past.len().max(1)).filter(|&&(token, _)| !is_expected(token)) {
                        let before = rig.buffer();
                        rig.effects.clear();
                        prop_assert!(rig.send(stale.clone()).buffer() == before && rig.effects.is_empty());
                    }
                }
            }
            let settings = rig.model.shared.settings();
            prop_assert!(!settings.player.is(&settings.guest));
            prop_assert!(rig.scores.tournament.clone().is_none_or(|saved| Cup::open(saved).is_some()));
            prop_assert!(rig.buffer().content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
        }
    }
}

fn is_quick(job: &Job) -> bool {
    match job {
        Job::Tour { knight, .. } => knight.board().area() < 100_000,
        Job::Lab { tours, .. } => *tours <= 1000,
        Job::Outlook(_) => true,
    }
}
