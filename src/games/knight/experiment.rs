use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use super::walk::Walker;
use super::{Board, Knight, Square, Strategy, Tour, bitboard, construction};

/// About how many moves a thread takes on at a time: few enough to share the work evenly.
const MOVES_PER_BATCH: usize = 1 << 16;

/// About how many moves each thread makes in one call of `advance`: enough to dwarf the cost of
/// starting it, few enough to show progress and to stop promptly.
const MOVES_PER_ADVANCE: usize = 1 << 23;

/// Roughly how far a random knight gets on an endless board before it traps itself.
const RANDOM_REACH: usize = 4096;

/// How long the tours of an experiment were, and where they went.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Census {
    board: Board,
    by_length: Vec<u64>,
    visits: Vec<u64>,
    stuck: Vec<u64>,
}

impl Census {
    fn new(board: Board) -> Self {
        let zeros = vec![0; board.area()];
        Self { board, by_length: zeros.clone(), visits: zeros.clone(), stuck: zeros }
    }

    /// How many tours had each length, from 0 moves to a full tour.
    pub fn by_length(&self) -> &[u64] {
        &self.by_length
    }

    /// For each square, row by row, how many tours visited it.
    pub fn visits(&self) -> &[u64] {
        &self.visits
    }

    /// For each square, row by row, how many incomplete tours ended on it.
    pub fn stuck(&self) -> &[u64] {
        &self.stuck
    }

    fn count(&mut self, moves: usize, end: Square, visited: impl Iterator<Item = Square>) {
        self.by_length[moves] += 1;
        self.stuck[self.board.index(end)] += u64::from(moves + 1 < self.board.area());
        visited.for_each(|square| self.visits[self.board.index(square)] += 1);
    }

    fn add(&mut self, other: &Self) {
        let pairs = [
            (&mut self.by_length, &other.by_length),
            (&mut self.visits, &other.visits),
            (&mut self.stuck, &other.stuck),
        ];
        for (totals, more) in pairs {
            totals.iter_mut().zip(more).for_each(|(total, more)| *total += more);
        }
    }
}

/// One thread's tools.
struct Worker {
    walker: Option<Walker>,
    census: Option<Census>,
}

impl Worker {
    fn measure(&mut self, knight: Knight, seed: u64, first: u64, lengths: &mut [u32]) {
        let (board, strategy) = (knight.board(), knight.strategy());
        if board == Board::CHESS && strategy != Strategy::Perfect {
            for (first, lengths) in (first..).step_by(bitboard::LANES).zip(lengths.chunks_mut(bitboard::LANES)) {
                for (lane, length) in bitboard::walk(knight, seed, first).iter().zip(lengths) {
                    *length = lane.moves();
                    if let Some(census) = &mut self.census {
                        census.count(*length as usize, lane.end(), lane.visited());
                    }
                }
            }
            return;
        }
        for (index, length) in (first..).zip(lengths) {
            let (start, dice) = knight.set_out(seed, index);
            let squares = match strategy {
                Strategy::Perfect => &construction::tour(board, start),
                _ => self.walker.get_or_insert_with(|| Walker::new(board, strategy)).walk(start, dice),
            };
            let moves = squares.len() - 1;
            *length = moves as u32;
            if let Some(census) = &mut self.census {
                census.count(moves, squares[moves], squares.iter().copied());
            }
        }
    }
}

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

    /// Shares the work among up to `threads` threads.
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
        let board = self.knight.board();
        let reach =
            if self.knight.strategy() == Strategy::Random { board.area().min(RANDOM_REACH) } else { board.area() };
        let slice = (MOVES_PER_ADVANCE / reach.max(Board::CHESS.area())).max(1).saturating_mul(self.threads);
        let count = (self.planned - self.tours).min(slice as u64) as usize;
        if count == 0 {
            // Each worker holds a whole board, which the caller may now need room for.
            self.workers.iter_mut().for_each(|worker| worker.walker = None);
            return None;
        }
        self.lengths.resize(count, 0);
        self.measure_slice((MOVES_PER_BATCH / reach).max(1));

        self.total_moves += self.lengths.iter().map(|&moves| u64::from(moves)).sum::<u64>();
        let full = board.area() as u32 - 1;
        self.complete += self.lengths.iter().filter(|&&moves| moves == full).count() as u64;
        let longest = self.lengths.iter().copied().fold(0, u32::max);
        if longest > self.longest {
            let place = self.lengths.iter().take_while(|&&moves| moves < longest).count();
            (self.longest, self.longest_index) = (longest, self.tours + place as u64);
        }
        self.tours += count as u64;
        Some(&self.lengths)
    }

    fn measure_slice(&mut self, batch: usize) {
        let (knight, seed) = (self.knight, self.seed);
        let threads = self.threads.min(self.lengths.len().div_ceil(batch));
        while self.workers.len() < threads {
            self.workers.push(Worker { walker: None, census: self.keeps_census.then(|| Census::new(knight.board())) });
        }
        let batches = Mutex::new((self.tours..).step_by(batch).zip(self.lengths.chunks_mut(batch)));
        let next_batch = || batches.lock().ok()?.next();
        let work = |worker: &mut Worker| {
            while let Some((first, lengths)) = next_batch() {
                worker.measure(knight, seed, first, lengths);
            }
        };
        let (own, others) = self.workers[..threads].split_at_mut(1);
        thread::scope(|scope| {
            for worker in others {
                scope.spawn(|| work(worker));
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
        parts.for_each(|part| total.add(part));
        Some(total)
    }
}
