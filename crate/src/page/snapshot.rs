//! A state together with the text that it was read from, which is what Undo goes back to.

use super::fields::{Change, Fields};
use super::view::State;
use super::views;
use crate::error::Error;

#[derive(Clone)]
pub struct Snapshot {
    /// As they were given, so that nothing that was typed is rewritten or lost.
    pub fields: Fields,
    /// If a field is wrong, this is the state without it, for the controls to go on from.
    pub state: State,
    pub mistake: Option<Error>,
    /// Whether the state's board only stands in for one that could not be read.
    pub is_board_unread: bool,
}

impl Snapshot {
    pub fn read(fields: Fields) -> Self {
        let mut readable = fields.clone();
        let mut mistake = None;
        let state = loop {
            let error = match views::read(&readable) {
                Ok(state) => break state,
                Err(error) => error,
            };
            let opening = Fields::of(views::tab_of(&readable).opens.iter().copied());
            // Each round puts one more field back to how its tab opens, so this ends.
            match error.field().filter(|&name| readable.text(name) != opening.text(name)) {
                Some(name) => readable.set(name, opening.text(name).cloned()),
                None => readable = opening,
            }
            mistake.get_or_insert(error);
        };
        let is_board_unread = mistake.as_ref().is_some_and(|own| own.field() == Some("board"));
        Self { fields, state, mistake, is_board_unread }
    }

    /// Only the fields whose meaning has changed are written anew.
    pub fn becoming(&self, state: State) -> Self {
        let is_same_view = state.about().names == self.state.about().names;
        let mut fields = self.fields.clone();
        if is_same_view && self.mistake.is_none() {
            fields.apply(self.state.write().changes_to(&state.write()));
        } else {
            fields = fields.only(|field| !field.is_for_view()).overlaid(state.write());
        }
        Self { fields, state, mistake: None, is_board_unread: false }
    }

    /// With whatever was half done put down.
    pub fn rested(self) -> Self {
        if self.mistake.is_some() { self } else { self.becoming(self.state.rested()) }
    }

    pub fn differs_by(&self, fields: &Fields, changes: &[Change]) -> bool {
        self.fields.differing(fields).any(|field| changes.contains(&field.change))
    }

    /// Whether something that the user has asked for or made is different in those fields.
    pub fn has_other_work_than(&self, fields: &Fields) -> bool {
        self.differs_by(fields, &[Change::Request, Change::Work])
    }
}
