//! What was typed and what was printed in one run of a program.

use std::collections::HashSet;

use super::drawing::Drawing;
use crate::bots::{Pause, start_of, wording};

/// So much of a flood is quoted.
const FLOOD_LINES: usize = 5;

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

    pub fn add_more(&mut self, printed: &str, pause: Pause) {
        let last = self.0.last_mut().expect("a run begins by listening");
        last.printed += printed;
        last.pause = pause;
    }

    pub fn exchanges(&self) -> usize {
        self.0.len()
    }

    fn last(&self) -> &Exchange {
        self.0.last().expect("a run begins by listening")
    }

    pub fn printed_in(&self, exchange: usize) -> &str {
        &self.0[exchange].printed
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

    /// Whether the wait for it was given up.
    pub fn is_busy(&self) -> bool {
        matches!(self.pause(), Pause::StillRunning | Pause::Asleep)
    }

    /// A failing exit code is not enough, since `void main` leaves any.
    pub fn has_crashed(&self) -> bool {
        let Pause::Exited(status) = self.pause() else { return false };
        let has_trace = ["Traceback (", "Exception in thread"].iter().any(|sign| self.last_printed().contains(sign));
        status.code().is_none() || (has_trace && !status.success())
    }

    pub fn has_ended_calmly(&self) -> bool {
        matches!(self.pause(), Pause::Exited(_)) && !self.has_crashed()
    }

    /// Keeps of each reply its last board, its prompt, and the words that are new. No banner is left.
    pub fn tidied(mut self, drawing: Drawing) -> Self {
        let mut said = HashSet::new();
        let last = self.0.len().saturating_sub(1);
        let banner: HashSet<String> =
            self.0.iter().take(1).flat_map(|first| first.printed.lines()).map(Into::into).collect();
        for (number, exchange) in self.0.iter_mut().enumerate().filter(|(_, reply)| reply.pause != Pause::Flooding) {
            let board = drawing.pictures(&exchange.printed).first().map(|&(_, lines)| lines);
            let lines: Vec<&str> = exchange.printed.trim_end_matches('\n').split('\n').collect();
            let mut kept = Vec::new();
            for (place, &line) in lines.iter().enumerate() {
                let has_words = wording(line).len() > 1 && !drawing.is_row(line);
                // The last reply shows the fault, even in words that an earlier game had.
                let is_new = !banner.contains(line) && (said.insert(line.to_owned()) || number == last);
                let is_prompt = place + 1 == lines.len() && (has_words || !exchange.printed.ends_with('\n'));
                if board.is_some_and(|rows| rows.contains(&place)) || is_prompt || (has_words && is_new) {
                    kept.push(line);
                }
            }
            let ends_line = !exchange.printed.ends_with(kept.last().unwrap_or(&"\n"));
            exchange.printed = kept.join("\n") + if ends_line { "\n" } else { "" };
        }
        self
    }

    /// As a terminal would show it, with «these marks» around what was typed. If that takes more than
    /// `room` lines, its start is cut to what was typed there.
    pub fn lines(&self, room: usize) -> Vec<String> {
        let last = self.0.len().saturating_sub(1);
        let mut lines = (0..=last).map(|start| self.lines_from(start)).find(|lines| lines.len() <= room);
        let lines = lines.get_or_insert_with(|| {
            let mut lines = self.lines_from(last);
            lines.splice(1..lines.len() + 2 - room.max(3).min(lines.len()), ["[...]".to_owned()]);
            lines
        });
        lines.iter().map(|line| format!("  {line}")).collect()
    }

    fn lines_from(&self, start: usize) -> Vec<String> {
        let marked = |exchange: &Exchange| exchange.typed.as_ref().map(|typed| format!("«{typed}»"));
        let mut lines: Vec<String> = Vec::new();
        if start > 0 {
            lines.push(format!("[after {}]", self.0[..=start].iter().filter_map(marked).collect::<Vec<_>>().join(" ")));
        }
        for (number, exchange) in self.0.iter().enumerate().skip(start) {
            if let (Some(typed), Some(prompt)) = (marked(exchange).filter(|_| number > start), lines.last_mut()) {
                *prompt += &typed;
            }
            let quoted = if exchange.pause == Pause::Flooding { FLOOD_LINES } else { usize::MAX };
            lines.extend(exchange.printed.split('\n').take(quoted).map(start_of));
        }
        match self.0.last().map(|exchange| exchange.pause) {
            Some(Pause::Flooding) => lines.push("[and so on, without end]".into()),
            Some(Pause::StillRunning | Pause::Asleep) => lines.push("[still running]".into()),
            Some(Pause::Exited(status)) if self.has_crashed() => lines.push(format!("[{status}]")),
            _ => {}
        }
        // The calls inside Java's own library say nothing to a student.
        lines.retain(|line| !line.is_empty() && !line.trim_start().starts_with("at java."));
        lines
    }
}
