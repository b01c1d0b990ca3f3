//! The text at the edge of the page: attributes, links, files and flags. Each view reads its own
//! fields into a type, and writes them back.

pub mod given;
pub mod grammar;
pub mod query;
pub mod table;

pub use query::{Call, Query};
pub use table::{Change, FIELDS, Field, Medium};

use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Leaper, Square};
use crate::model::request::Request;
use crate::words::quoted;
use given::{Given, MAX_SAFE_INTEGER};
use grammar::Grammar;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;

/// Text that may be megabytes long, and so is shared between the states that have it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Text(Rc<str>);

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<T: Into<Rc<str>>> From<T> for Text {
    fn from(text: T) -> Self {
        Self(text.into())
    }
}

/// Some fields with their texts, by their media in the table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(BTreeMap<usize, Text>);

/// New texts for some fields. One with none is removed.
pub type Changes = Vec<(String, Option<Text>)>;

fn index_of(name: &str) -> Option<usize> {
    FIELDS.iter().position(|field| field.name == name)
}

impl Fields {
    /// Names that are no field's are passed over, since a later release may have written them.
    pub fn of<N: AsRef<str>, T: Into<Text>>(pairs: impl IntoIterator<Item = (N, T)>) -> Self {
        let known = |(name, text): (N, T)| Some((index_of(name.as_ref())?, text.into()));
        Self(pairs.into_iter().filter_map(known).collect())
    }

    /// A board and its piece.
    pub fn of_board(board: &Board) -> Self {
        Query::from(Request::new(board.clone())).write()
    }

    /// Even if it is empty.
    pub fn text(&self, name: &str) -> Option<&Text> {
        self.0.get(&index_of(name)?)
    }

    /// Empty text says nothing.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.text(name).map(Deref::deref).filter(|text| !text.is_empty())
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn set(&mut self, name: &str, text: Option<impl Into<Text>>) {
        let Some(index) = index_of(name) else { return };
        match text {
            Some(text) => self.0.insert(index, text.into()),
            None => self.0.remove(&index),
        };
    }

    pub fn with(mut self, name: &str, text: Option<impl Into<Text>>) -> Self {
        self.set(name, text);
        self
    }

    pub fn remove(&mut self, name: &str) {
        self.set(name, None::<Text>);
    }

    pub fn apply(&mut self, changes: Changes) {
        changes.into_iter().for_each(|(name, text)| self.set(&name, text));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Field, &Text)> {
        self.0.iter().map(|(&index, text)| (&FIELDS[index], text))
    }

    pub fn pairs(&self) -> Vec<(String, Text)> {
        self.iter().map(|(field, text)| (field.name.into(), text.clone())).collect()
    }

    pub fn only(&self, is_kept: impl Fn(&Field) -> bool) -> Self {
        let mut kept = self.clone();
        kept.0.retain(|&index, _| is_kept(&FIELDS[index]));
        kept
    }

    /// With the other's texts in place of its own.
    pub fn overlaid(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn differing<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'static Field> + 'a {
        let differs = |index: &usize| self.0.get(index) != other.0.get(index);
        (0..FIELDS.len()).filter(differs).map(|index| &FIELDS[index])
    }

    pub fn changes_to(&self, other: &Self) -> Changes {
        self.differing(other).map(|own| (own.name.into(), other.text(own.name).cloned())).collect()
    }

    /// Those that a medium has, less any that say only what is usual.
    pub fn written_for(&self, medium: Medium) -> Self {
        self.only(|field| {
            let text = self.text(field.name).map(Deref::deref);
            field.media.contains(&medium) && text != field.usual
        })
    }

    pub fn length(&self) -> usize {
        self.0.values().map(|text| text.len()).sum()
    }

    pub fn leaper(&self) -> Result<Leaper> {
        self.get("leaper").map_or(Ok(Leaper::KNIGHT), str::parse)
    }

    pub fn board(&self) -> Result<Board> {
        Ok(self.get("board").unwrap_or_default().parse::<Board>()?.with_leaper(self.leaper()?))
    }

    /// For a view in which a board with no squares can be seen, and drawn on.
    pub fn board_even_if_empty(&self) -> Result<Board> {
        let board = Board::parse_even_if_empty(self.get("board").unwrap_or_default())?;
        Ok(board.with_leaper(self.leaper()?))
    }

    /// The fields of a call that are given.
    pub fn query(&self, board: Board, call: Call) -> Result<Query> {
        Query::from_fields(board, self, |field| field.calls.contains(&call))
    }

    pub fn request(&self, board: Board, names: &[&str]) -> Result<Request> {
        Ok(Query::from_fields(board, self, |field| names.contains(&field.name))?.request)
    }

    pub fn whole(&self, name: &'static str, least: u64) -> Result<Option<u64>> {
        let given = self.get(name).map(|text| Given::new(name, &Grammar::Number.read(text)));
        given.map(|given| given.whole(least, MAX_SAFE_INTEGER)).transpose()
    }

    pub fn squares(&self, board: &Board, name: &str) -> Result<Vec<Square>> {
        let words = self.get(name).unwrap_or_default().split_whitespace();
        words.map(|word| board.parse_square(word, name)).collect()
    }

    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        self.get(name).map(|word| choose(name, name, word, choices)).transpose()
    }

    /// Refuses a field that would otherwise be ignored. `subject` opens the sentence.
    pub fn refuse(&self, names: &[&str], subject: &str) -> Result<()> {
        let is_switch = |name| {
            index_of(name).is_some_and(|own| FIELDS[own].property == table::Property::Switch)
        };
        match names
            .iter()
            .find(|name| self.has(name) || (is_switch(name) && self.text(name).is_some()))
        {
            Some(name) => {
                Err(Error::bad_option(name, format!("{subject} takes no “{name}”. Leave it out.")))
            }
            None => Ok(()),
        }
    }
}

/// What a word of a field stands for. `noun` is what such a word is called.
pub fn choose<T: Copy>(field: &str, noun: &str, word: &str, choices: &[(&str, T)]) -> Result<T> {
    choices.iter().find(|choice| choice.0 == word).map(|choice| choice.1).ok_or_else(|| {
        let words: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        let message =
            format!("There is no {noun} {}. Choose from {}.", quoted(word), words.join(", "));
        Error::bad_option(field, message)
    })
}

pub fn name_of<T: PartialEq>(choices: &[(&'static str, T)], chosen: T) -> &'static str {
    choices.iter().find(|choice| choice.1 == chosen).map_or("", |choice| choice.0)
}

/// The name of a choice, unless it is the first, which is the one that need not be written.
pub fn unless_first<T: PartialEq>(
    choices: &[(&'static str, T)],
    chosen: T,
) -> Option<&'static str> {
    (choices[0].1 != chosen).then(|| name_of(choices, chosen))
}
