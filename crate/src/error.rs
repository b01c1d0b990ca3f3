//! The one error type, for requests that cannot be answered as they stand.

/// A refusal. Its message names the cause and a remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    code: &'static str,
    message: String,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// What kind of error this is. Unlike the message, it never changes between releases.
    pub fn code(&self) -> &'static str {
        self.code
    }

    pub(crate) fn bad_board(message: impl Into<String>) -> Self {
        Self { code: "bad-board", message: message.into() }
    }

    pub(crate) fn bad_square(message: impl Into<String>) -> Self {
        Self { code: "bad-square", message: message.into() }
    }

    pub(crate) fn bad_text(message: impl Into<String>) -> Self {
        Self { code: "bad-text", message: message.into() }
    }

    pub(crate) fn bad_option(message: impl Into<String>) -> Self {
        Self { code: "bad-option", message: message.into() }
    }

    pub(crate) fn too_large(message: impl Into<String>) -> Self {
        Self { code: "too-large", message: message.into() }
    }

    pub(crate) fn internal(cause: impl std::fmt::Display) -> Self {
        let message = format!("Knightweave failed its own check: {cause}. Please report this.");
        Self { code: "internal", message }
    }
}
