use arcade::not_my_number::PickError;
use arcade::tictactoe::MoveError;

/// Why a game for two refused a command. Nothing has changed then.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error(transparent)]
    Pick(#[from] PickError),
    #[error("That is not a whole number.")]
    NotANumber,
    #[error("The game is over.")]
    GameOver,
    #[error("Wait for the computer's move.")]
    ComputersTurn,
    #[error("There is no move to undo.")]
    NothingToUndo,
    #[error("There is no undo, since a pick tells where the mine is.")]
    UndoTellsMine,
    #[error("Type why on its own.")]
    NoLineToFollow,
}
