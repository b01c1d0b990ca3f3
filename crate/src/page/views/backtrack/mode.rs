//! The four ways to look at a search.

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Steps,
    Race,
    Starts,
    Sizes,
}

/// `why` is the steps with the doom of one of them on show.
pub const MODES: [(&str, Mode); 5] = [
    ("search", Mode::Steps),
    ("why", Mode::Steps),
    ("race", Mode::Race),
    ("starts", Mode::Starts),
    ("sizes", Mode::Sizes),
];

impl Mode {
    /// The fields that it settles for itself. In the last two, `limit` counts runs.
    pub fn settles(self) -> &'static [&'static str] {
        match self {
            Self::Steps => &[],
            Self::Race => &["rule"],
            Self::Starts => &["from", "undo", "limit"],
            Self::Sizes => &["from", "undo", "limit", "ties", "directions"],
        }
    }

    pub fn is_survey(self) -> bool {
        matches!(self, Self::Starts | Self::Sizes)
    }
}
