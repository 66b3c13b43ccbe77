use std::time::Instant;

pub const RUNS: usize = 7;

/// The lowest figure of each measure. They take turns, so that a busy spell of the machine falls on
/// all alike, and other work can only add to a time, so the lowest is the truest.
pub fn fastest_in_turns<const N: usize>(mut measures: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    let mut fastest = [f64::INFINITY; N];
    for _ in 0..RUNS {
        for (lowest, measure) in fastest.iter_mut().zip(&mut measures) {
            *lowest = lowest.min(measure());
        }
    }
    fastest
}

/// Times `work`, which returns how many things it did.
pub fn nanos_each(work: impl FnOnce() -> u64) -> f64 {
    let began = Instant::now();
    let count = work();
    began.elapsed().as_nanos() as f64 / count as f64
}
