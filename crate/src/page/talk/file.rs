//! The stored format `knightweave-talk`.

use super::{Slide, Talk};
use crate::error::{Error, Result};
use crate::page::fields::{Fields, Medium};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

const FORMAT: &str = "knightweave-talk";
const VERSION: u64 = 1;

/// Read first and alone, since a later version may have any other shape.
#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u64,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    format: String,
    version: u64,
    title: String,
    slides: Vec<StoredSlide>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, expecting = "a slide")]
struct StoredSlide {
    title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    words: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<Map<String, Value>>,
}

fn refusal(message: String) -> Error {
    Error::bad_option("talk", message)
}

/// Someone who edits the file may well write a step as a number, or the notes as a list.
fn text_of(value: Value) -> Option<String> {
    match value {
        Value::Null | Value::Bool(false) => None,
        Value::Bool(true) => Some(String::new()),
        Value::String(text) => Some(text),
        other => Some(other.to_string()),
    }
}

impl Talk {
    pub fn read(text: &str) -> Result<Self> {
        let damaged = |error| refusal(format!("This talk has been edited or cut short: {error}."));
        let Heading { format, version } = serde_json::from_str(text).map_err(damaged)?;
        if format != FORMAT {
            return Err(refusal("This is not a talk saved by Knightweave.".into()));
        }
        if version != VERSION {
            return Err(refusal(format!(
                "This talk has version {version}, but this Knightweave reads version {VERSION}. Open it in a newer one."
            )));
        }
        let Stored { title, slides, .. } = serde_json::from_str(text).map_err(damaged)?;
        let slide = |StoredSlide { title, words, view }| {
            let pairs = |view: Map<_, _>| {
                view.into_iter().filter_map(|(name, own)| Some((name, text_of(own)?)))
            };
            let view = view.map(|view| Fields::of(pairs(view)).written_for(Medium::Embed));
            Slide { title, words, view }
        };
        let talk = Self { title, slides: slides.into_iter().map(slide).collect() };
        talk.check_limits().map(|()| talk)
    }

    pub fn write(&self) -> String {
        let slide = |Slide { title, words, view }: &Slide| {
            let texts = |view: &Fields| {
                view.iter().map(|(own, text)| (own.name.into(), (**text).into())).collect()
            };
            StoredSlide {
                title: title.clone(),
                words: words.clone(),
                view: view.as_ref().map(texts),
            }
        };
        let slides = self.slides.iter().map(slide).collect();
        let stored =
            Stored { format: FORMAT.into(), version: VERSION, title: self.title.clone(), slides };
        serde_json::to_string_pretty(&stored).expect("a talk is plain data") + "\n"
    }
}
