//! The files that have been opened, such as a class's work. Each is read by itself.

use super::submission::Read;
use crate::error::{Error, Result};
use crate::page::event::File;
use crate::page::fields::Text;
use crate::page::questions::plain_question;
use crate::page::view::Aside;
use crate::text::marking::{Mark, marks_of};
use serde::{Deserialize, Serialize};

const MOST_FILES: usize = 500;

#[derive(Clone, PartialEq)]
pub struct HandIn {
    /// No other has its name.
    pub file: File,
    /// The one that the user chose for it.
    pub reading: Option<String>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Files(pub Vec<HandIn>);

impl Files {
    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|own| own.file.name == name)
    }

    /// Gives the place of the first.
    pub fn add(&mut self, files: Vec<File>) -> Result<Option<usize>> {
        let places: Vec<_> =
            files.into_iter().take(2 * MOST_FILES).map(|file| self.join(file)).collect();
        if self.0.len() > MOST_FILES {
            let message = format!(
                "The page takes up to {MOST_FILES} files at once. The knightweave command takes any number."
            );
            return Err(Error::too_large("text", message));
        }
        Ok(places.first().copied())
    }

    /// A file that is opened again is not listed twice. Another of the same name gets a number.
    fn join(&mut self, file: File) -> usize {
        let (mut name, mut copies) = (file.name.clone(), 1);
        while let Some(place) = self.place_of(&name) {
            if self.0[place].file.text == file.text {
                return place;
            }
            copies += 1;
            name = format!("{} ({copies})", file.name);
        }
        self.0.push(HandIn { file: File { name, ..file }, reading: None });
        self.0.len() - 1
    }

    /// Gives the new one's place, which is the old one's unless it was listed already.
    pub fn replace(&mut self, place: usize, file: File) -> usize {
        self.0.remove(place);
        let listed = self.0.len();
        let joined = self.join(file);
        if joined < listed {
            return joined;
        }
        self.0[place..].rotate_right(1);
        place
    }

    /// Each file is its name, and then whatever else it has.
    pub fn aside(&self) -> Aside {
        let pairs = |HandIn { file, reading }: &HandIn| {
            let texts = [
                ("name", Some(file.name.as_str().into())),
                ("text", Some(file.text.clone())),
                ("refusal", file.refusal.as_deref().map(Text::from)),
                ("reading", reading.as_deref().map(Text::from)),
            ];
            texts.into_iter().filter_map(|(key, text)| Some((key.into(), text?)))
        };
        self.0.iter().flat_map(pairs).collect()
    }

    pub fn from_aside(aside: &Aside) -> Self {
        let hand_in = |pairs: &[(String, Text)]| {
            let text =
                |key: &str| pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1.clone());
            let words = |key| text(key).map(|text| text.to_string());
            let file =
                File { name: words("name")?, text: text("text")?, refusal: words("refusal") };
            Some(HandIn { file, reading: words("reading") })
        };
        Self(aside.chunk_by(|_, next| next.0 != "name").filter_map(hand_in).collect())
    }
}

/// The marks of the file with this name.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MarksOf(pub String, pub Read);

plain_question!(MarksOf => Vec<Mark>, |MarksOf(name, read), work| {
    match read.reports(work).await {
        Ok(reports) => Ok(marks_of(Some(&name), &reports.iter().collect::<Vec<_>>())),
        // It would be the same for every file.
        Err(error) if matches!(error.field(), Some("board" | "leaper" | "from" | "to")) => Err(error),
        Err(error) => Ok(vec![Mark::refused(&name, &error.to_string())]),
    }
});
