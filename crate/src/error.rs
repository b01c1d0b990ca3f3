//! The one error type, for requests that cannot be answered as they stand.

/// A refusal. Its message names the cause and a remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    code: &'static str,
    field: Option<String>,
    message: String,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// What kind of error this is. Unlike the message, it never changes between releases.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// The field or option at fault, by its name in the JavaScript API, such as `"from"`.
    pub fn field(&self) -> Option<&str> {
        self.field.as_deref()
    }

    fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, field: None, message: message.into() }
    }

    pub(crate) fn about(self, field: &str) -> Self {
        Self { field: Some(field.into()), ..self }
    }

    pub(crate) fn bad_board(message: impl Into<String>) -> Self {
        Self::new("bad-board", message).about("board")
    }

    pub(crate) fn bad_square(field: &str, message: impl Into<String>) -> Self {
        Self::new("bad-square", message).about(field)
    }

    pub(crate) fn bad_text(message: impl Into<String>) -> Self {
        Self::new("bad-text", message).about("text")
    }

    pub(crate) fn bad_option(field: &str, message: impl Into<String>) -> Self {
        Self::new("bad-option", message).about(field)
    }

    pub(crate) fn too_large(field: &str, message: impl Into<String>) -> Self {
        Self::new("too-large", message).about(field)
    }

    /// An error that has crossed from the worker, where it was one of these or the engine's own.
    pub(crate) fn relayed(code: &str, field: Option<String>, message: String) -> Self {
        let codes =
            ["bad-board", "bad-square", "bad-text", "bad-option", "too-large", "unavailable"];
        Self {
            code: codes.into_iter().find(|&own| own == code).unwrap_or("internal"),
            field,
            message,
        }
    }

    pub(crate) fn internal(cause: impl std::fmt::Display) -> Self {
        let message = format!("Knightweave failed its own check: {cause}. Please report this.");
        Self::new("internal", message)
    }
}
