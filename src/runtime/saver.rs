//! Commits moves on a thread of its own, so that a slow disk holds up no key.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use jiff::Timestamp;

use super::events::Wake;
use crate::scores::Change;
use crate::store::ledger::Ledger;

/// How often an arcade that stays open renews the backup.
const BACKUP_AGE: Duration = Duration::from_secs(3600);

#[derive(Clone)]
struct Desk {
    ledger: Arc<Mutex<Ledger>>,
    /// They wait here, because the ledger may be busy with the move before.
    moves: Arc<Mutex<Vec<Change>>>,
}

impl Desk {
    fn hand_over_moves<'a>(&self, mut ledger: MutexGuard<'a, Ledger>) -> MutexGuard<'a, Ledger> {
        ledger.note(std::mem::take(&mut *lock(&self.moves)), Timestamp::now());
        ledger
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.hand_over_moves(lock(&self.ledger))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("a panic ends the arcade")
}

pub struct Saver {
    desk: Desk,
    bell: Sender<()>,
    has_moves: bool,
}

impl Saver {
    pub fn new(ledger: Ledger, sender: Sender<Wake>) -> Self {
        let desk = Desk { ledger: Arc::new(Mutex::new(ledger)), moves: Arc::default() };
        let (bell, rings) = mpsc::channel();
        let own_desk = desk.clone();
        thread::spawn(move || {
            for () in rings {
                let mut ledger = own_desk.ledger();
                ledger.sync();
                ledger.back_up(BACKUP_AGE);
                if ledger.has_report() {
                    drop(ledger);
                    // The loop may have ended.
                    let _ = sender.send(Wake::Scores);
                }
            }
        });
        Self { desk, bell, has_moves: false }
    }

    pub fn add_moves(&mut self, moves: Vec<Change>) {
        lock(&self.desk.moves).extend(moves);
        self.has_moves = true;
    }

    /// Call it once they are drawn.
    pub fn commit_moves(&mut self) {
        if std::mem::take(&mut self.has_moves) {
            self.bell.send(()).expect("the thread runs until the bell is dropped");
        }
    }

    /// It waits for a commit that is under way, and has every move so far.
    pub fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.desk.ledger()
    }

    /// Takes in what other arcades have saved, and returns whether there is something to report.
    /// A commit that is under way or due finds that out for itself.
    pub fn catch_up(&self) -> bool {
        let Ok(mut ledger) = self.desk.ledger.try_lock() else { return false };
        if ledger.trouble().is_none() && lock(&self.desk.moves).is_empty() {
            ledger.sync();
        }
        ledger.has_report()
    }
}
