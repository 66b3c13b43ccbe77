//! The progress bar. It is drawn on standard error, and only if that is a terminal.

use std::time::Duration;

use arcade_referee::Progress;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::words::{counted, grouped};

/// A check that is over sooner shows no bar.
const LONG_CHECK: Duration = Duration::from_millis(300);

pub struct Bar {
    bar: ProgressBar,
    /// What it counts, such as "positions".
    unit: &'static str,
}

impl Bar {
    pub fn new(unit: &'static str) -> Self {
        let style = ProgressStyle::with_template("[{bar:20}] {prefix}  {wide_msg}").expect("the template is valid");
        let bar = ProgressBar::with_draw_target(Some(0), ProgressDrawTarget::hidden());
        Self { bar: bar.with_style(style.progress_chars("=> ")), unit }
    }

    pub fn restart(&self, label: String) {
        if self.bar.is_finished() {
            self.bar.reset();
        }
        self.bar.set_position(0);
        self.bar.set_length(0);
        self.bar.set_message(label);
    }

    /// Makes way for a result, until there is progress again.
    pub fn hide(&self) {
        self.bar.finish_and_clear();
        self.bar.set_draw_target(ProgressDrawTarget::hidden());
    }

    fn show(&self, count: String) {
        if self.bar.is_hidden() && self.bar.elapsed() > LONG_CHECK {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_prefix(count);
    }
}

impl Progress for Bar {
    fn add_work(&self, amount: usize) {
        self.bar.inc_length(amount as u64);
    }

    fn one_done(&self) {
        self.bar.inc(1);
        let total = self.bar.length().unwrap_or_default();
        self.show(format!("{} of {} {}", grouped(self.bar.position()), grouped(total), self.unit));
    }

    fn games_played(&self, games: usize, share: f64) {
        self.bar.set_length(100);
        self.bar.set_position((share * 100.0) as u64);
        self.show(counted(games as u64, "game"));
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.hide();
    }
}
