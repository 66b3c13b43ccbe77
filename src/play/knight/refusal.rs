use arcade::knight::MoveError;
use arcade::knight::logic::WriteError;

/// Why a puzzle or a tour refused a command. Nothing has changed then.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("It is solved already.")]
    Solved,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("It is at its start already.")]
    AtStart,
    #[error("First choose a start.")]
    NoStart,
    #[error("No move has that number.")]
    NoSuchMove,
    #[error("The knight is stuck. Undo is free.")]
    Stuck,
}
