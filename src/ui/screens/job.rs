//! Work that is too slow for `update`, and its replies. Each game has types of its own for both.

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A value for one screen, which asks for the types that it knows: a job's reply, or what to open.
#[derive(Debug, Clone)]
pub struct Message(Arc<dyn Any + Send + Sync>);

impl Message {
    pub fn new(value: impl Any + Send + Sync) -> Self {
        Self(Arc::new(value))
    }

    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.downcast_ref()
    }
}

/// What a running job reports to.
pub struct Worker<'a> {
    /// Set once the replies are no longer wanted.
    pub cancel: &'a AtomicBool,
    pub send: &'a mut dyn FnMut(Message),
}

impl Worker<'_> {
    pub fn reply(&mut self, value: impl Any + Send + Sync) {
        (self.send)(Message::new(value));
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.load(Ordering::Relaxed)
    }
}

/// Plain data that says what to work out. The runtime runs it on another thread.
pub trait Work: Any + Debug + Send + Sync {
    fn run(&self, worker: &mut Worker<'_>);
}

#[derive(Debug, Clone)]
pub struct Job(Arc<dyn Work>);

impl Job {
    pub fn new(work: impl Work) -> Self {
        Self(Arc::new(work))
    }

    /// A screen has one job of each kind at most.
    pub fn kind(&self) -> TypeId {
        let work: &dyn Any = &*self.0;
        work.type_id()
    }

    pub fn run(&self, worker: &mut Worker<'_>) {
        self.0.run(worker);
    }
}

/// Jobs are plain data, so two that print alike are alike. Only tests compare them.
impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        format!("{self:?}") == format!("{other:?}")
    }
}
