use std::process::ExitCode;

use arcade::not_my_number::Interval;
use arcade_referee::Interview;
use arcade_referee::not_my_number::{CostlyPick, LEVELS, NumberReport, play_round_robin};

use super::args::NumberArgs;
use super::class::Class;
use super::layout::{Layout, Results};
use super::records::Record;
use crate::words::{counted, either, grouped, percent};

const COSTLY_PICKS_SHOWN: usize = 3;
const BEST_PICKS_SHOWN: usize = 4;

pub fn check(args: &NumberArgs) -> anyhow::Result<ExitCode> {
    let class = Class::new(&args.class, "positions")?;
    let layout = NumberLayout { range: args.range, has_round_robin: class.size() > 1 };
    let mut results = Results::new(&class, &args.class, layout)?;
    let hold = |index| class.examine(index, |candidate| Interview::hold(candidate, args.range));
    // Asking again waits for the clock's next second. If nothing is printed meanwhile, all wait together.
    let together = if results.prints_only_at_end() { class.size() } else { 1 };
    for first in (0..class.size()).step_by(together) {
        let interviews: Vec<_> = (first..first + together).map(hold).collect();
        for (index, held) in (first..).zip(interviews) {
            let interview = class.examine(index, |candidate| held?.ask_again(candidate));
            results.add(interview.map(|interview| NumberReport::new(interview, args.range)))?;
        }
    }
    play_round_robin(&mut results.reports_mut(), args.range);
    results.finish()
}

struct NumberLayout {
    range: Interval,
    has_round_robin: bool,
}

impl Layout for NumberLayout {
    type Report = NumberReport;

    fn compares_programs(&self) -> bool {
        self.has_round_robin
    }

    fn lines(&self, report: &NumberReport) -> Vec<String> {
        let against = LEVELS.iter().zip(report.against);
        let against: Vec<_> =
            against.map(|(level, chance)| format!("{} against {}", percent(chance), level.name())).collect();
        let positions = counted(report.positions as u64, "position");
        let mut lines = vec![format!("wins {}", against.join(", "))];
        lines.push(if report.is_sampled {
            format!("Sampled on {}: its answers vary, so another check may differ.", self.range)
        } else {
            format!("Exact on {}, averaged over who starts.", self.range)
        });
        if report.costliest.is_empty() {
            lines.push(format!("It made a best pick in all {positions}."));
        } else {
            let inexact = grouped(report.inexact_picks as u64);
            lines.push(format!("It missed a best pick in {inexact} of {positions}. The costliest, against best play:"));
            lines.extend(report.costliest.iter().take(COSTLY_PICKS_SHOWN).map(costly_pick));
        }
        lines
    }

    fn headings(&self) -> Vec<String> {
        ["Round robin", "Easy", "Medium", "Hard", "Result is"].map(String::from).to_vec()
    }

    fn cells(&self, report: &NumberReport) -> Vec<String> {
        let mut cells = vec![report.round_robin.map(percent).unwrap_or_default()];
        cells.extend(report.against.map(percent));
        let certainty = match (report.is_sampled, report.is_round_robin_sampled) {
            (true, _) => "sampled",
            (false, true) => "sampled in the round robin",
            (false, false) => "exact",
        };
        cells.push(certainty.into());
        cells
    }

    fn merit(&self, report: &NumberReport) -> f64 {
        report.round_robin.unwrap_or_default()
    }

    fn record(&self, record: Record, report: Option<&NumberReport>) -> Record {
        let mut against = Record::default();
        for (index, level) in LEVELS.into_iter().enumerate() {
            against = against.with(level.name(), report.map(|report| report.against[index]));
        }
        let mut record = record.with_group("against", against);
        if self.has_round_robin {
            record = record.with("round_robin", report.and_then(|report| report.round_robin));
        }
        record = record.with("sampled", report.map(|report| report.is_sampled));
        if self.has_round_robin {
            record = record.with("round_robin_sampled", report.map(|report| report.is_round_robin_sampled));
        }
        record
    }
}

fn costly_pick(costly: &CostlyPick) -> String {
    let CostlyPick { interval, pick, chance } = *costly;
    let best = either(interval.best_picks().take(BEST_PICKS_SHOWN));
    format!(
        "  From {interval} it picks {pick} and wins {}; {best} wins {}.",
        percent(chance),
        percent(interval.best_chance())
    )
}
