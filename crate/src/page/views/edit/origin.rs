//! The view that an editor was opened from, to go back to if nothing comes of the editing.

use crate::error::Result;
use crate::model::geometry::Links;
use crate::page::fields::Fields;
use crate::page::style::read_step;
use crate::page::view::{Aside, Turn, View};
use std::hash::{DefaultHasher, Hash, Hasher};

/// The view's fields, with its step. No link has them.
#[derive(Clone, PartialEq)]
pub struct Origin(Fields);

/// It ties what is set aside to the moves that are being edited, since a link may bring others.
fn mark_of(cover: &Links) -> String {
    let mut hasher = DefaultHasher::new();
    cover.bits().hash(&mut hasher);
    format!("origin of {}", hasher.finish())
}

impl Origin {
    pub fn of(view: &impl View, step: u64) -> Self {
        Self(view.write().with("step", Some(step.to_string())))
    }

    pub fn go_back(&self, turn: &mut Turn) -> Result<()> {
        turn.outcome.opens = Some(crate::page::views::read(&self.0)?);
        turn.outcome.step = read_step(&self.0)?;
        Ok(())
    }

    pub fn aside(&self, cover: &Links) -> Aside {
        [vec![(mark_of(cover), "".into())], self.0.pairs()].concat()
    }

    pub fn from_aside(aside: &Aside, cover: &Links) -> Option<Self> {
        let ((mark, _), pairs) = aside.split_first()?;
        (*mark == mark_of(cover)).then(|| Self(Fields::of(pairs.iter().cloned())))
    }
}
