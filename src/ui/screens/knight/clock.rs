use std::time::Duration;

/// How long until a clock that shows whole seconds has to be drawn again.
pub fn until_next_second(millis: u64) -> Duration {
    Duration::from_millis(1000 - millis % 1000)
}
