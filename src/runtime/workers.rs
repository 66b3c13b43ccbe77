//! One thread for each page that has work, so that a run of keys cannot pile up heavy jobs.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Sender, TryRecvError};
use std::thread;

use super::events::Wake;
use crate::ui::{Job, Msg, Page, Token};

/// A job, or `None` to stop the one that is running.
type Order = Option<(Token, Job)>;

pub struct Workers {
    replies: Sender<Wake>,
    orders: HashMap<Page, Sender<Order>>,
}

impl Workers {
    pub fn new(replies: Sender<Wake>) -> Self {
        Self { replies, orders: HashMap::new() }
    }

    pub fn start(&mut self, page: Page, token: Token, job: Job) {
        self.order(page, Some((token, job)));
    }

    pub fn cancel(&mut self, page: Page) {
        self.order(page, None);
    }

    fn order(&mut self, page: Page, order: Order) {
        let orders = self.orders.entry(page).or_insert_with(|| {
            let ((orders, inbox), replies) = (mpsc::channel(), self.replies.clone());
            thread::spawn(move || work(&inbox, &replies));
            orders
        });
        orders.send(order).expect("a worker lives as long as its sender");
    }
}

fn work(inbox: &mpsc::Receiver<Order>, replies: &Sender<Wake>) {
    let mut waiting = None;
    while let Some(order) = waiting.take().or_else(|| inbox.recv().ok()) {
        // Only the newest order is still wanted.
        let Some((token, job)) = inbox.try_iter().last().unwrap_or(order) else { continue };
        let _ = job.run(&mut |reply| match inbox.try_recv() {
            Err(TryRecvError::Empty) if replies.send(Wake::Msg(Msg::Job(token, reply))).is_ok() => {
                ControlFlow::Continue(())
            }
            newer => {
                waiting = newer.ok();
                ControlFlow::Break(())
            }
        });
    }
}
