use std::hint::black_box;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use super::walk::Walker;
use super::worker::Worker;
use super::{Board, Census, Knight, Square, Strategy, Tour, construction};

/// About how many moves a thread takes on at a time: few enough to share the work evenly.
const MOVES_PER_BATCH: usize = 1 << 16;

/// About how many moves each thread makes in one call of `advance`: enough to dwarf the cost of
/// starting it, few enough to show progress and to stop promptly.
const MOVES_PER_ADVANCE: usize = 1 << 23;

/// Roughly how far a random knight gets on an endless board before it traps itself.
const RANDOM_REACH: usize = 4096;

/// The smart knight clears the rim and soon traps itself, so its reach grows with the sides.
const SMART_REACH_PER_SIDE: usize = 8;

/// The address space that a thread may take before it does any work: its stack, and the 64 MB that
/// glibc sets aside for its heap.
const BYTES_PER_THREAD: usize = 72 << 20;

/// Many tours by one knight, made a slice at a time in memory that does not grow with their
/// number. The figures depend only on the knight and the seed, never on the threads.
pub struct Experiment {
    knight: Knight,
    seed: u64,
    planned: u64,
    threads: usize,
    keeps_census: bool,
    workers: Vec<Worker>,
    lengths: Vec<u32>,
    tours: u64,
    total_moves: u64,
    complete: u64,
    longest: u32,
    longest_index: u64,
}

impl Knight {
    /// Tour number `index` of `seed`: the one that an [`Experiment`] with that
    /// seed makes in that place, counting from 0.
    pub fn tour(self, seed: u64, index: u64) -> Tour {
        let squares = if self.strategy() == Strategy::Perfect {
            construction::tour(self.board(), self.perfect_start(seed, index))
        } else {
            let (start, dice) = self.set_out(seed, index);
            Walker::new(self.board(), self.strategy()).walk(start, dice).to_vec()
        };
        Tour { board: self.board(), squares }
    }
}

impl Experiment {
    /// An experiment of `tours` tours, on one thread, not yet begun.
    pub fn new(knight: Knight, seed: u64, tours: u64) -> Self {
        Self {
            knight,
            seed,
            planned: tours,
            threads: 1,
            keeps_census: false,
            workers: Vec::new(),
            lengths: Vec::new(),
            tours: 0,
            total_moves: 0,
            complete: 0,
            longest: 0,
            longest_index: 0,
        }
    }

    /// Shares the work among up to `threads` threads: as many as the system has room for.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: threads.get(), ..self }
    }

    /// Starts afresh and also keeps a [`Census`], which costs 24 bytes a square on each thread.
    #[must_use]
    pub fn with_census(self) -> Self {
        Self { threads: self.threads, keeps_census: true, ..Self::new(self.knight, self.seed, self.planned) }
    }

    /// Makes the next slice of tours and returns their lengths, or `None` when all are made.
    pub fn advance(&mut self) -> Option<&[u32]> {
        if self.tours == 0 {
            self.threads = self.threads_with_room();
        }
        let tours_per_thread = (MOVES_PER_ADVANCE / self.reach().max(Board::CHESS.area())).max(1);
        let slice = tours_per_thread.saturating_mul(self.threads);
        let count = (self.planned - self.tours).min(slice as u64) as usize;
        if count == 0 {
            // Each worker holds a whole board, which the caller may now need room for.
            for worker in &mut self.workers {
                worker.rest();
            }
            return None;
        }
        self.lengths.resize(count, 0);
        self.measure_slice();
        self.add_up_slice();
        Some(&self.lengths)
    }

    /// Roughly how many squares a tour visits.
    fn reach(&self) -> usize {
        let board = self.knight.board();
        match self.knight.strategy() {
            Strategy::Random => board.area().min(RANDOM_REACH),
            Strategy::Smart => board.area().min(SMART_REACH_PER_SIDE * usize::from(board.rows() + board.cols())),
            _ => board.area(),
        }
    }

    /// How many tours a thread takes on at a time.
    fn batch(&self) -> usize {
        (MOVES_PER_BATCH / self.reach()).max(1)
    }

    /// How many of the threads fit in memory. A thread that starts and then finds none would abort
    /// the program, so each one's share is first reserved, untouched, and given back.
    fn threads_with_room(&self) -> usize {
        let batches = self.planned.div_ceil(self.batch() as u64);
        let wanted = batches.min(self.threads as u64) as usize;
        if wanted <= 1 {
            return 1;
        }
        let bytes_per_square = if self.keeps_census { 26 } else { 2 };
        let path_bytes = 2 * self.reach() * size_of::<Square>();
        let bytes = BYTES_PER_THREAD + self.knight.board().area() * bytes_per_square + path_bytes;
        let mut shares = Vec::new();
        while shares.len() < wanted {
            let mut share: Vec<u8> = Vec::new();
            if share.try_reserve_exact(bytes).is_err() {
                break;
            }
            // Without this the compiler may leave out memory that is never used.
            shares.push(black_box(share));
        }
        shares.len().max(1)
    }

    fn add_up_slice(&mut self) {
        self.total_moves += self.lengths.iter().map(|&moves| u64::from(moves)).sum::<u64>();
        let full = self.knight.board().area() as u32 - 1;
        self.complete += self.lengths.iter().filter(|&&moves| moves == full).count() as u64;
        let longest = self.lengths.iter().copied().fold(0, u32::max);
        if longest > self.longest {
            let place = self.lengths.iter().take_while(|&&moves| moves < longest).count();
            self.longest = longest;
            self.longest_index = self.tours + place as u64;
        }
        self.tours += self.lengths.len() as u64;
    }

    fn measure_slice(&mut self) {
        let batch = self.batch();
        let threads = self.threads.min(self.lengths.len().div_ceil(batch));
        while self.workers.len() < threads {
            self.workers.push(Worker::new(self.knight, self.seed, self.keeps_census));
        }
        let batches = Mutex::new((self.tours..).step_by(batch).zip(self.lengths.chunks_mut(batch)));
        let next_batch = || batches.lock().ok()?.next();
        let work = |worker: &mut Worker| {
            while let Some((first, lengths)) = next_batch() {
                worker.measure(first, lengths);
            }
        };
        let (own, others) = self.workers[..threads].split_at_mut(1);
        thread::scope(|scope| {
            for worker in others {
                // If the system refuses a thread, those that are running take its batches.
                if thread::Builder::new().spawn_scoped(scope, || work(worker)).is_err() {
                    break;
                }
            }
            work(&mut own[0]);
        });
    }

    /// How many tours have been made so far. The other figures are about these.
    pub fn tours(&self) -> u64 {
        self.tours
    }

    /// Their mean length, or 0 before the first.
    pub fn average(&self) -> f64 {
        self.total_moves as f64 / self.tours.max(1) as f64
    }

    /// The greatest length.
    pub fn longest(&self) -> u32 {
        self.longest
    }

    /// How many visited every square.
    pub fn complete(&self) -> u64 {
        self.complete
    }

    /// The first tour of the greatest length, walked again, or `None` before the first tour.
    pub fn longest_tour(&self) -> Option<Tour> {
        (self.tours > 0).then(|| self.knight.tour(self.seed, self.longest_index))
    }

    /// The census, if one was asked for and a tour has been made.
    pub fn census(&self) -> Option<Census> {
        let mut parts = self.workers.iter().filter_map(|worker| worker.census.as_ref());
        let mut total = parts.next()?.clone();
        for part in parts {
            total.add(part);
        }
        Some(total)
    }
}
