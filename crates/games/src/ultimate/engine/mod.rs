//! The rules on bit sets, the evaluator and the search tree.
//!
//! The trainer in `examples/train_ultimate` compiles this folder too, so that the shape of the
//! network need not be public. Nothing here may use the rest of the crate.

pub mod evaluator;
pub mod features;
pub mod grid;
pub mod network;
pub mod node;
pub mod position;
pub mod row;
pub mod tree;
