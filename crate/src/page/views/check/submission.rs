//! A text that is to be checked, and what the worker reads in it.

use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::Leaper;
use crate::page::answers::{Answers, Asked, Question, packed, unpacked};
use crate::page::fields::query::KINDS;
use crate::page::fields::{Fields, Text};
use crate::page::presentation::{Presentation, Tempo};
use crate::text::diagnosis::{self, End, Report, Requirements};
use crate::timelines::report::Faults;
use crate::words::quoted;
use crate::work::Work;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use std::sync::Arc;

/// What is asked of every tour of a class.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub board: Option<Board>,
    /// If there is none, a saved tour may name its own.
    pub leaper: Option<Leaper>,
    pub closed: bool,
    /// As they were typed, since `a1` is in another row on each board.
    pub from: Option<String>,
    pub to: Option<String>,
}

/// The question of what a text holds.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Read {
    pub exercise: Exercise,
    /// The one that the user has chosen.
    pub reading: Option<String>,
    pub text: Text,
}

pub struct Reports {
    /// As they came from the worker.
    pub bytes: Rc<[u8]>,
    pub all: Vec<Arc<Report>>,
}

impl Read {
    pub async fn reports(&self, work: &Work) -> Result<Vec<Report>> {
        let Exercise { board, leaper, closed, from, to } = self.exercise.clone();
        let requirements =
            Requirements { closed, leaper, from: from.map(End::Named), to: to.map(End::Named) };
        diagnosis::mark(&self.text, board, self.reading.as_deref(), &requirements, work).await
    }
}

impl Question for Read {
    type Claim = Vec<u8>;
    type Answer = Reports;

    async fn find(self, work: &Work) -> Result<Vec<u8>> {
        packed(&self.reports(work).await?)
    }

    async fn check(bytes: Vec<u8>, _: &Work) -> Result<Reports> {
        let all = unpacked::<Vec<Report>>(&bytes)?.into_iter().map(Arc::new).collect();
        Ok(Reports { bytes: bytes.into(), all })
    }
}

/// One of a text's tours.
#[derive(Clone, Default, PartialEq)]
pub struct Submission {
    pub read: Read,
    /// From 0.
    pub index: usize,
}

#[derive(Clone)]
pub struct Examined {
    pub reports: Rc<Reports>,
    pub index: usize,
}

impl Submission {
    /// Only the view `check` holds a tour to requirements.
    pub fn read(fields: &Fields) -> Result<Self> {
        let mut exercise = Exercise {
            board: fields.has("board").then(|| fields.board()).transpose()?,
            leaper: fields.has("leaper").then(|| fields.leaper()).transpose()?,
            ..Exercise::default()
        };
        if fields.get("view") == Some("check") {
            exercise.closed = fields.choice("kind", &KINDS)?.unwrap_or(false);
            [exercise.from, exercise.to] =
                ["from", "to"].map(|end| fields.get(end).map(Into::into));
        }
        let text = fields.text("text").cloned().unwrap_or_default();
        Ok(Self {
            read: Read { exercise, reading: fields.get("reading").map(Into::into), text },
            index: fields
                .whole("index", 1)?
                .map_or(0, |own| usize::try_from(own - 1).unwrap_or(usize::MAX - 1)),
        })
    }

    pub fn write(&self) -> Fields {
        let Read { exercise, reading, text } = &self.read;
        (Fields::default().with("board", exercise.board.as_ref().map(Board::to_string)))
            .with("leaper", exercise.leaper.map(|leaper| leaper.to_string()))
            .with("kind", exercise.closed.then_some("closed"))
            .with("from", exercise.from.as_deref())
            .with("to", exercise.to.as_deref())
            .with("text", Some(text.clone()))
            .with("reading", reading.as_deref())
            .with("index", (self.index > 0).then(|| (self.index + 1).to_string()))
    }

    pub fn board(&self) -> Option<&Board> {
        self.read.exercise.board.as_ref()
    }

    pub fn find(&self, answers: &Answers) -> Asked<Examined> {
        let reports = answers.ask(self.read.clone())?;
        if self.index >= reports.all.len() {
            let (asked, held) = (quoted(&(self.index + 1).to_string()), reports.all.len());
            let message = format!("There is no tour {asked}: the text holds {held}.");
            return Err(Error::bad_option("index", message).into());
        }
        Ok(Examined { reports, index: self.index })
    }
}

impl Examined {
    pub fn report(&self) -> &Arc<Report> {
        &self.reports.all[self.index]
    }

    /// The tour as it was written, with a step for each fault.
    pub fn faults(&self) -> Presentation {
        let report = self.report();
        Presentation::of(&report.board, Faults::new(Arc::clone(report))).at_tempo(Tempo::PROOF)
    }
}
