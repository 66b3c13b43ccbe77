use std::cmp::Ordering;

use super::engine::network::{POINT, SURE};
use super::engine::node::Node;
use crate::tictactoe::Verdict;

pub(super) fn verdict_on(node: &Node) -> Verdict {
    if !node.is_proved() {
        let above_lost = node.value + SURE;
        let percent = (above_lost + POINT / 2) / POINT;
        return Verdict::Estimate(percent.clamp(1, 99) as u8);
    }
    match node.value.cmp(&0) {
        Ordering::Greater => Verdict::Win(node.moves_to_end()),
        Ordering::Equal => Verdict::Draw(None),
        Ordering::Less => Verdict::Loss(node.moves_to_end()),
    }
}
