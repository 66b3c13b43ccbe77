//! The analyses that a tab has asked for. They are made on a worker, so that any key can outrun them.

use crate::play::tictactoe::Analysis;
use crate::ui::screens::context::{Ctx, JobKind};
use crate::ui::screens::tictactoe::Job;
use crate::ui::screens::tictactoe::kind::Kind;

struct Study<P: Kind> {
    position: P,
    analysis: Analysis<P>,
}

pub struct Studies<P: Kind> {
    done: Vec<Study<P>>,
    /// What the worker has yet to answer.
    pending: Vec<P>,
}

impl<P: Kind> Studies<P> {
    pub fn new() -> Self {
        Self { done: Vec::new(), pending: Vec::new() }
    }

    pub fn of(&self, position: &P) -> Option<&Analysis<P>> {
        Some(&self.done.iter().find(|study| study.position == *position)?.analysis)
    }

    pub fn is_busy(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Has these positions analysed, and forgets any others.
    pub fn want(&mut self, mut positions: Vec<P>, ctx: &mut Ctx<'_>) {
        self.done.retain(|study| positions.contains(&study.position));
        positions.retain(|position| position.result().is_none() && self.of(position).is_none());
        if P::IS_INSTANT {
            for position in positions {
                self.done.push(Study { analysis: position.analyse_now(), position });
            }
        } else if positions != self.pending {
            self.pending = positions.clone();
            if positions.is_empty() {
                ctx.cancel_job(JobKind::Study);
            } else {
                ctx.start_job(JobKind::Study, P::JOB(Job::Analyse(positions)));
            }
        }
    }

    pub fn add(&mut self, position: P, analysis: Analysis<P>) {
        self.pending.retain(|pending| *pending != position);
        self.done.push(Study { position, analysis });
    }
}
