/// Why a hint's number belongs on its square, or does not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A mistake: the number is not a jump from its neighbour.
    BrokenLink {
        /// The number above or below.
        neighbour: u8,
    },
    /// A mistake: the one answer has the number elsewhere.
    Misplaced,
    /// An easy step: only one empty square is a jump from the numbers on both sides.
    JumpFromBoth,
    /// An easy step: only one empty square is a jump from the one written neighbour.
    OnlyJump {
        /// The number above or below.
        from: u8,
    },
    /// The medium step: no other square can be reached in time from both ends of the gap.
    OnlySquare {
        /// The written number that opens the gap.
        before: u8,
        /// The written number that closes it.
        after: u8,
    },
    /// The hard step: no other number can reach the square in time.
    OnlyNumber {
        /// The written number that opens this number's gap.
        before: u8,
        /// The written number that closes it.
        after: u8,
    },
}
