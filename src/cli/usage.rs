/// A wrong flag or setting, which exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

impl Usage {
    pub fn of(mistake: impl std::error::Error) -> Self {
        Self(mistake.to_string())
    }
}
