//! The progress bar. It is drawn on standard error, and only if that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::referee::Progress;

/// A check that is over sooner shows no bar.
const LONG_CHECK: Duration = Duration::from_millis(300);

pub struct Bar(ProgressBar);

impl Bar {
    /// `unit` is what it counts, such as "positions".
    pub fn new(unit: &str) -> Self {
        let template = format!("[{{bar:20}}] {{human_pos}} of {{human_len}} {unit}  {{wide_msg}}");
        let style = ProgressStyle::with_template(&template).expect("the template is valid").progress_chars("=> ");
        Self(ProgressBar::with_draw_target(Some(0), ProgressDrawTarget::hidden()).with_style(style))
    }

    pub fn restart(&self, label: String) {
        self.0.set_position(0);
        self.0.set_length(0);
        self.0.set_message(label);
    }
}

impl Progress for Bar {
    fn add_work(&self, amount: usize) {
        self.0.inc_length(amount as u64);
    }

    fn one_done(&self) {
        if self.0.is_hidden() && self.0.elapsed() > LONG_CHECK {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.0.inc(1);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
