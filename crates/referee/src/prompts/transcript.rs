//! What was typed and what was printed in one run of a program.

use crate::bots::{Pause, start_of};

/// Of a longer reply, a transcript has half as many lines from each end.
const QUOTED_LINES: usize = 30;

#[derive(Clone)]
struct Exchange {
    typed: Option<String>,
    printed: String,
    pause: Pause,
}

/// It begins with what the program printed unasked.
#[derive(Clone, Default)]
pub struct Transcript(Vec<Exchange>);

impl Transcript {
    pub fn add(&mut self, typed: Option<String>, printed: String, pause: Pause) {
        self.0.push(Exchange { typed, printed, pause });
    }

    pub fn exchanges(&self) -> usize {
        self.0.len()
    }

    fn last(&self) -> &Exchange {
        self.0.last().expect("a run begins by listening")
    }

    pub fn printed_from(&self, exchange: usize) -> String {
        self.0[exchange..].iter().map(|exchange| exchange.printed.as_str()).collect::<Vec<_>>().join("\n")
    }

    pub fn last_printed(&self) -> &str {
        &self.last().printed
    }

    pub fn pause(&self) -> Pause {
        self.last().pause
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.pause(), Pause::Reading | Pause::Silent)
    }

    /// A failing exit code is not enough, since `void main` leaves any.
    pub fn has_crashed(&self) -> bool {
        let Pause::Exited(status) = self.pause() else { return false };
        let has_trace = ["Traceback (", "Exception in thread"].iter().any(|sign| self.last_printed().contains(sign));
        status.code().is_none() || (has_trace && !status.success())
    }

    /// As a terminal would show it, with «these marks» around what was typed.
    pub fn lines(&self) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for exchange in &self.0 {
            if let (Some(typed), Some(prompt)) = (&exchange.typed, lines.last_mut()) {
                *prompt += &format!("«{typed}»");
            }
            let mut printed: Vec<String> = exchange.printed.split('\n').map(start_of).collect();
            if exchange.pause == Pause::Flooding {
                printed.truncate(QUOTED_LINES / 3);
            } else if printed.len() > QUOTED_LINES {
                printed.splice(QUOTED_LINES / 2..printed.len() - QUOTED_LINES / 2, ["[...]".to_owned()]);
            }
            lines.extend(printed);
        }
        match self.0.last().map(|exchange| exchange.pause) {
            Some(Pause::Flooding) => lines.push("[and so on, without end]".into()),
            Some(Pause::StillRunning) => lines.push("[still running]".into()),
            Some(Pause::Exited(status)) if self.has_crashed() => lines.push(format!("[{status}]")),
            _ => {}
        }
        lines.dedup_by(|line, above| line.trim().is_empty() && above.trim().is_empty());
        lines.pop_if(|line| line.trim().is_empty());
        lines.iter().map(|line| format!("  {line}")).collect()
    }
}
