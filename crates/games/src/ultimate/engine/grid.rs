//! Sets of the nine squares of a 3×3 grid, one bit each. The big board is such a grid too.

pub const ALL: u16 = 0o777;

/// In octal each digit is a row, and the last digit is the top one.
pub const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set, the squares that are on a line with two others of the set.
static COMPLETING: [u16; 512] = {
    let mut table = [0; 512];
    let mut set = 0;
    while set < 512 {
        let mut index = 0;
        while index < LINES.len() {
            let missing = LINES[index] & !(set as u16);
            match missing.count_ones() {
                0 => table[set] |= LINES[index],
                1 => table[set] |= missing,
                _ => {}
            }
            index += 1;
        }
        set += 1;
    }
    table
};

/// The squares, taken or not, that would give `set` a line.
#[inline]
pub fn completing(set: u16) -> u16 {
    COMPLETING[usize::from(set & ALL)]
}

#[inline]
pub fn has_line(set: u16) -> bool {
    completing(set) & set != 0
}

#[inline]
pub fn contains(set: u16, square: usize) -> bool {
    set & (1 << square) != 0
}

/// The square of a set that has just one.
#[inline]
pub fn only_square(set: u16) -> Option<usize> {
    set.is_power_of_two().then_some(set.trailing_zeros() as usize)
}

/// The squares of `set`, in order and counted from 0.
#[inline]
pub fn squares(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let square = set.trailing_zeros() as usize;
        // This clears the lowest bit.
        set &= set - 1;
        Some(square)
    })
}
