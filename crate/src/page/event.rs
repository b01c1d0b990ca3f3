//! What a user can do. A control, a tap or a key gives one of these.

use super::explorer::Noting;
use super::fields::Text;
use super::screen::Effect;
use super::style::Restyle;
use super::talk::{Editing, Outlet};
use crate::model::geometry::Leaper;
use serde::Deserialize;
use std::any::Any;
use std::rc::Rc;

#[derive(Clone)]
pub enum Event {
    /// One of the present view's own events.
    Own(Rc<dyn Any>),
    /// Another board, as text, which may be wrong.
    Board(Text, Refit),
    Piece(Leaper),
    Restyle(Restyle),
    Note(Noting),
    Talk(Editing),
    /// With no outlet, the talk is saved as a file.
    GiveTalk(Option<Outlet>),
    Step(u64),
    Undo,
    Redo,
    /// Opens or folds the part of the panel with this title.
    Fold {
        title: &'static str,
        is_open: bool,
    },
    OpenTab(&'static str),
    /// Opens a tab as a first visit does. Undo there brings back what it had.
    OpenAfresh(&'static str),
    /// Asks again for what the engine failed to give.
    Retry,
    /// What was asked for cannot be done, for this reason.
    Refuse(String),
    /// Something for the shell to do, which changes no state.
    Do(Effect),
    Several(Vec<Event>),
    Nothing,
}

/// What becomes of the things on a board when it gives way to another.
#[derive(Clone, Copy, PartialEq)]
pub enum Refit {
    /// It is a different board, so they go.
    Afresh,
    /// It is the same board, adjusted. They keep their squares' names, as far as they still fit.
    ByName,
}

/// Marks the type of a view's own events.
pub trait OwnEvent: Any + Clone {}

impl<E: OwnEvent> From<E> for Event {
    fn from(event: E) -> Self {
        Self::Own(Rc::new(event))
    }
}

/// A file that was opened or dropped.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct File {
    pub name: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub text: Text,
    /// Why it could not be read as text at all.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub refusal: Option<String>,
}
