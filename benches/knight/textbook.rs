//! The knight's tour as a textbook writes it: a 2-D array, eight offsets and bounds checks.

use arcade::Rng;

const OFFSETS: [(i32, i32); 8] = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

pub struct Textbook<const N: usize> {
    visited: Box<[[bool; N]]>,
    rng: Rng,
}

impl<const N: usize> Textbook<N> {
    pub fn new() -> Self {
        Self { visited: vec![[false; N]; N].into(), rng: Rng::new(1) }
    }

    fn is_free(&self, row: i32, col: i32) -> bool {
        row >= 0 && col >= 0 && row < N as i32 && col < N as i32 && !self.visited[row as usize][col as usize]
    }

    /// Walks one tour, at random or by Warnsdorff's rule, and returns the squares visited.
    pub fn tour<const WARNSDORFF: bool>(&mut self) -> u64 {
        self.visited.fill([false; N]);
        let (mut row, mut col) = (self.rng.below(N as u32) as i32, self.rng.below(N as u32) as i32);
        let mut squares = 0;
        loop {
            self.visited[row as usize][col as usize] = true;
            squares += 1;
            let (mut choices, mut count, mut fewest) = ([(0, 0); 8], 0, usize::MAX);
            for (down, right) in OFFSETS {
                let (r, c) = (row + down, col + right);
                if !self.is_free(r, c) {
                    continue;
                }
                let onward =
                    if WARNSDORFF { OFFSETS.iter().filter(|(dr, dc)| self.is_free(r + dr, c + dc)).count() } else { 0 };
                if onward < fewest {
                    (fewest, count) = (onward, 0);
                }
                if onward == fewest {
                    choices[count] = (r, c);
                    count += 1;
                }
            }
            if count == 0 {
                return squares;
            }
            (row, col) = choices[self.rng.below(count as u32) as usize];
        }
    }
}
