//! One thread for each slot that has work, so that a run of keys cannot pile up heavy jobs.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::events::Wake;
use crate::ui::{Job, JobSlot, Msg, Token};

struct Order {
    token: Token,
    job: Job,
    cancel: Arc<AtomicBool>,
}

pub struct Workers {
    replies: Sender<Wake>,
    threads: HashMap<JobSlot, Sender<Order>>,
    /// The flag of each slot's latest job.
    cancels: HashMap<JobSlot, Arc<AtomicBool>>,
}

impl Workers {
    pub fn new(replies: Sender<Wake>) -> Self {
        Self { replies, threads: HashMap::new(), cancels: HashMap::new() }
    }

    pub fn start(&mut self, slot: JobSlot, token: Token, job: Job) {
        self.cancel(slot);
        let cancel = Arc::new(AtomicBool::new(false));
        self.cancels.insert(slot, Arc::clone(&cancel));
        let orders = self.threads.entry(slot).or_insert_with(|| {
            let (orders, inbox) = mpsc::channel();
            let replies = self.replies.clone();
            // If there is no thread to be had, the inbox closes and the job is run here.
            let _ = thread::Builder::new().spawn(move || work(inbox, &replies));
            orders
        });
        if let Err(mpsc::SendError(order)) = orders.send(Order { token, job, cancel }) {
            order.carry_out(&self.replies);
        }
    }

    pub fn cancel(&mut self, slot: JobSlot) {
        if let Some(cancel) = self.cancels.remove(&slot) {
            cancel.store(true, Ordering::Relaxed);
        }
    }
}

fn work(inbox: Receiver<Order>, replies: &Sender<Wake>) {
    for order in inbox {
        order.carry_out(replies);
    }
}

impl Order {
    fn carry_out(self, replies: &Sender<Wake>) {
        let mut send = |reply| {
            // The loop may have ended, and then nobody misses the reply.
            let _ = replies.send(Wake::Msg(Msg::Job(self.token, reply)));
        };
        if !self.cancel.load(Ordering::Relaxed) {
            self.job.run(&self.cancel, &mut send);
        }
    }
}
