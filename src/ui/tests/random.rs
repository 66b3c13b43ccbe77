//! Whatever happens, in whatever order: no panic, no illegal state, and each game recorded once.

use crossterm::event::MouseButton;
use proptest::prelude::*;
use proptest::test_runner::{Config as RunnerConfig, RngSeed, TestRunner};

use super::*;
use crate::play::not_my_number::Tournament;
use crate::scores::GameId;
use crate::ui::{Job, Token};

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
    Wait(u64),
    /// As after a kill.
    Relaunch,
    /// Sends one of the timers or job replies that were sent, or dropped, before.
    Echo(usize),
}

fn happening() -> impl Strategy<Value = Happening> {
    let keys: Vec<char> = "1234567890abcdefgimnoprstuvwxyz<>+-? ⏎⏎⏎⎋⇥⌫←→↑↓⇟é".chars().collect();
    let phrases = vec![
        "⎋⎋1",
        "⎋⎋m",
        "⎋⎋u",
        "⎋⎋d",
        "⎋⎋a",
        "⎋⎋ts",
        "⎋⎋o",
        "⎋⎋2",
        "⎋⎋3",
        "⎋⎋4",
        "1~5~3~7~9~2~",
        "⏎~⏎~⏎~⏎~",
        "1111",
        "nn",
        "pBo⏎",
        "pCy⇥",
        "b10⏎",
        "b3x7⏎",
        "b120⏎",
        "fa1⏎",
        "iii⏎",
        "+Bo⏎",
    ];
    prop_oneof![
        20 => prop::sample::select(keys).prop_map(Happening::Key),
        8 => prop::sample::select(phrases).prop_map(Happening::Keys),
        5 => (0..90_u16, 0..26_u16).prop_map(|(column, row)| Happening::Click(column, row)),
        1 => Just(Happening::Wheel),
        1 => prop::collection::vec(any::<char>(), 0..4).prop_map(|text| Happening::Paste(text.into_iter().collect())),
        1 => (30..160_u16, 12..50_u16).prop_map(|(width, height)| Happening::Resize(width, height)),
        6 => prop::sample::select(vec![Timer::Screen, Timer::Screen, Timer::Confetti, Timer::HoldResult]).prop_map(Happening::Fire),
        4 => Just(Happening::Work),
        1 => prop::sample::select(vec![1, 60, 50_000]).prop_map(Happening::Wait),
        1 => Just(Happening::Relaunch),
        2 => any::<usize>().prop_map(Happening::Echo),
    ]
}

fn finished(rig: &Rig) -> Vec<GameId> {
    let id = |change: &Change| match change {
        Change::Duel(result) => Some(result.played.id),
        Change::Title(title) => Some(title.id),
        _ => None,
    };
    rig.recorded().into_iter().filter_map(id).collect()
}

/// Does one thing, and checks what has to hold after anything.
fn step(rig: &mut Rig, seen: &mut Vec<GameId>, act: impl FnOnce(&mut Rig) -> &mut Rig) {
    let before = rig.scores();
    rig.effects.clear();
    act(rig);
    let (after, finished) = (rig.scores(), finished(rig));
    for id in &finished {
        assert!(!seen.contains(id), "a game was recorded twice");
        seen.push(*id);
    }
    let was_reset = rig.recorded().contains(&&Change::Reset);
    for kept in before.kept_duels.iter().filter(|_| !was_reset) {
        let is_still_kept = after.kept_duels.iter().any(|still| still.id == kept.id);
        assert!(is_still_kept || kept.is_practice || finished.contains(&kept.id), "a counted game vanished");
    }
    let counted = rig
        .results()
        .iter()
        .filter(|change| matches!(change, Change::Duel(result) if !result.played.is_practice))
        .count();
    assert!(was_reset || (counted..=2 * counted).contains(&((games(&after) - games(&before)) as usize)));
    assert!(after.tournaments.len() <= 1 && after.tournaments.iter().all(Tournament::can_open));
    let shown = &rig.model.shared.scores;
    assert_eq!((&shown.members, &shown.tournaments), (&after.members, &after.tournaments));
    let loaded = shown.profiles.iter().map(|profile| &profile.person);
    for person in loaded.chain([rig.model.shared.player()]) {
        assert_eq!(shown.profile(person), after.profile(person));
        assert!(shown.kept_by(person).eq(after.kept_by(person)));
    }

    let [player, guest] = &rig.model.shared.people;
    assert!(player.id != guest.id && !player.name.is(&guest.name));
}

/// A game between two people is in the records of both.
fn games(scores: &Scores) -> u64 {
    scores.profiles.iter().flat_map(|profile| profile.duels.values()).map(|duels| duels.total().games()).sum()
}

fn play_through(happenings: Vec<Happening>, settings: &[(Key, &str)]) {
    let mut rig = Rig::with(Scores::default(), settings);
    let mut past: Vec<(Token, Msg)> = Vec::new();
    let seen = &mut Vec::new();
    for happening in happenings {
        past.extend(rig.timers.values().map(|&token| (token, Msg::Timer(token))));
        match happening {
            Happening::Keys(keys) => {
                for key in keys.chars() {
                    rig.jobs.retain(|(.., job)| is_quick(job));
                    step(&mut rig, seen, |rig| rig.keys(&key.to_string()));
                }
            }
            Happening::Key(key) => step(&mut rig, seen, |rig| rig.press(key)),
            Happening::Click(column, row) => {
                step(&mut rig, seen, |rig| rig.mouse(MouseEventKind::Down(MouseButton::Left), column, row));
            }
            Happening::Wheel => step(&mut rig, seen, |rig| rig.mouse(MouseEventKind::ScrollDown, 0, 0)),
            Happening::Paste(text) => step(&mut rig, seen, |rig| rig.input(Event::Paste(text))),
            Happening::Resize(width, height) => step(&mut rig, seen, |rig| rig.resize(width, height)),
            Happening::Fire(timer) => step(&mut rig, seen, |rig| rig.fire(timer)),
            Happening::Wait(seconds) => step(&mut rig, seen, |rig| rig.wait(seconds)),
            Happening::Relaunch => {
                rig = rig.another();
                past.clear();
            }
            Happening::Work => {
                for (_, token, job) in std::mem::take(&mut rig.jobs).into_iter().filter(|(.., job)| is_quick(job)) {
                    for reply in Rig::replies(token, &job) {
                        past.push((token, reply.clone()));
                        step(&mut rig, seen, |rig| rig.send(reply));
                    }
                }
            }
            Happening::Echo(index) => {
                let stale = past.get(index % past.len().max(1)).filter(|&&(token, _)| !rig.model.expects(token));
                if let Some((_, msg)) = stale {
                    let before = rig.buffer();
                    rig.effects.clear();
                    assert!(rig.send(msg.clone()).buffer() == before && rig.effects.is_empty());
                }
            }
        }
        assert!(rig.buffer().content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
    }
}

#[test]
fn anything_can_happen() {
    play_at_random(4);
}

#[test]
#[ignore = "slow"]
fn anything_can_happen_for_longer() {
    play_at_random(30);
}

fn play_at_random(cases: u32) {
    let plain = [(Key::Theme, "no-colour"), (Key::ReducedMotion, "true"), (Key::ThinkingPause, "0")];
    for seed in 1..=6 {
        let rng_seed = RngSeed::Fixed(seed);
        let config = RunnerConfig { cases, rng_seed, failure_persistence: None, ..RunnerConfig::default() };
        let outcome = TestRunner::new(config).run(&prop::collection::vec(happening(), 0..300), |happenings| {
            play_through(happenings, if seed % 2 == 0 { &plain } else { &[] });
            Ok(())
        });
        outcome.unwrap();
    }
}

/// Typed digits can ask for a huge board or millions of tours.
fn is_quick(job: &Job) -> bool {
    let text = format!("{job:?}");
    let figure = |name: &str| -> u64 {
        let after = text.split_once(name).map_or("", |(_, after)| after);
        after.split(|letter: char| !letter.is_ascii_digit()).next().and_then(|digits| digits.parse().ok()).unwrap_or(0)
    };
    figure("tours: ") <= 1000 && figure("rows: ") * figure("cols: ") < 100_000
}
