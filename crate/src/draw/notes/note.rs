//! A note as it is written down, and finding its squares on a board.

use super::{Placed, Target};
use crate::draw::Beat;
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Move, Rect};
use crate::words::{grouped, quoted};
use serde::{Deserialize, Deserializer, Serialize};

pub const MOST_NOTES: usize = 200;
/// In characters.
const LONGEST_LABEL: usize = 120;
const LONGEST_CAPTION: usize = 600;
/// No list within the limits above takes more bytes, even with every character escaped.
const LONGEST_LIST: usize = MOST_NOTES * (12 * LONGEST_CAPTION + 200);

/// A mark with an optional label, or a caption, in your own words.
///
/// ```
/// use knightweave::{Answer, FigureOptions, Note, Request, solve};
///
/// let Answer::Found(tour) = solve(&Request::closed(&"6x6".parse()?))? else { panic!() };
/// let notes = [Note::at("a1").text("Anfang"), Note::caption("Eine Rundreise.")];
/// assert!(tour.figure(&FigureOptions::svg().notes(notes))?.contains("Anfang"));
/// # Ok::<(), knightweave::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a note")]
pub struct Note {
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "place")]
    pub(crate) at: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "place")]
    pub(crate) to: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) along: bool,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) step: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) beat: Option<Beat>,
}

/// A square may also be given as `[row, column]`, as everywhere in the API.
fn place<'a, D: Deserializer<'a>>(given: D) -> std::result::Result<Option<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "a place should be text such as \"e4\", or [row, column]")]
    enum Place {
        Name(String),
        Position(u32, u32),
    }
    Ok(Option::deserialize(given)?.map(|place| match place {
        Place::Name(name) => name,
        Place::Position(row, column) => format!("{row},{column}"),
    }))
}

impl Note {
    /// Marks a square such as `e4`, a move such as `a1-b3`, or a rectangle such as `c3:d4`.
    pub fn at(place: impl Into<String>) -> Self {
        Self { at: Some(place.into()), ..Self::default() }
    }

    /// Draws an arrow from one square to another.
    pub fn arrow(from: impl Into<String>, to: impl Into<String>) -> Self {
        Self { to: Some(to.into()), ..Self::at(from) }
    }

    /// Replaces the caption.
    pub fn caption(text: impl Into<String>) -> Self {
        Self::default().text(text)
    }

    /// Hides a message along a finished tour, a letter to a square. [`Extra::Key`](crate::Extra::Key) shows the tour too.
    pub fn along(text: impl Into<String>) -> Self {
        Self { along: true, ..Self::caption(text) }
    }

    /// Gives a mark its label.
    pub fn text(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }

    /// Shows it only at this step.
    pub fn step(self, step: u64) -> Self {
        Self { step: Some(step), ..self }
    }

    /// Shows it only at this beat.
    pub fn beat(self, beat: Beat) -> Self {
        Self { beat: Some(beat), ..self }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn read_list(json: &str) -> Result<Vec<Self>> {
        if json.len() > LONGEST_LIST {
            return Err(too_many("notes"));
        }
        let notes: Vec<Self> = serde_json::from_str(json).map_err(|error| {
            let example = r#"[{"at": "e4", "text": "Start"}]"#;
            let cause: String = error.to_string().chars().take(200).collect();
            let message =
                format!("“notes” must be a list such as {example}. This is not: {cause}.");
            Error::bad_option("notes", message)
        })?;
        Self::check_limits(&notes, "notes").map(|()| notes)
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn write_list(notes: &[Self]) -> String {
        serde_json::to_string(notes).expect("a note is plain data")
    }

    pub(crate) fn check_limits(notes: &[Self], field: &str) -> Result<()> {
        if notes.len() > MOST_NOTES {
            return Err(too_many(field));
        }
        for note in notes {
            let (noun, longest) = match note.at {
                Some(_) => ("label", LONGEST_LABEL),
                None if note.along => ("message", LONGEST_CAPTION),
                None => ("caption", LONGEST_CAPTION),
            };
            let length = note.text.chars().count();
            if length > longest {
                let (text, length) = (quoted(&note.text), grouped(length));
                let message = format!(
                    "A {noun} has at most {longest} characters, and {text} has {length}. Shorten it."
                );
                return Err(Error::too_large(field, message));
            }
        }
        Ok(())
    }

    /// `field` is where it was given.
    pub(crate) fn placed(&self, board: &Board, field: &str) -> Result<Placed> {
        let square = |name: &str| board.parse_square(name, field);
        let target = match (&self.at, &self.to) {
            (None, None) => self.along.then_some(Target::Along),
            _ if self.along => {
                let message = "A message runs along the whole tour, so it takes no “at” or “to”.";
                return Err(Error::bad_option(field, message));
            }
            (None, Some(_)) => {
                let message = "An arrow needs “at”, the square that it starts from, beside “to”.";
                return Err(Error::bad_option(field, message));
            }
            (Some(from), Some(to)) => {
                Some(between(Move(square(from)?, square(to)?), Target::Arrow))
            }
            (Some(at), None) => Some(match (at.split_once(':'), at.split_once(['-', '–'])) {
                (Some((one, other)), _) => {
                    Target::Rectangle(Rect::of(square(one)?).union(Rect::of(square(other)?)))
                }
                (_, Some((from, to))) => between(Move(square(from)?, square(to)?), Target::Move),
                _ => Target::Square(square(at)?),
            }),
        };
        Ok(Placed { target, text: self.text.clone(), step: self.step, beat: self.beat })
    }
}

/// A line that ends where it starts is just its square.
fn between(leap: Move, line: fn(Move) -> Target) -> Target {
    if leap.0 == leap.1 { Target::Square(leap.0) } else { line(leap) }
}

fn too_many(field: &str) -> Error {
    Error::too_large(field, format!("At most {MOST_NOTES} {field} are drawn. Leave some out."))
}
