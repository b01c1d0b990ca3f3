//! The page's state, which the shell gives its inputs to.

use super::answer::AnswerHandle;
use super::timeline::TimelineHandle;
use super::{Bytes, from_js, to_js};
use crate::api::{self, Square};
use crate::error::Result;
use crate::find::backtrack::RunStatus;
use crate::page::Page;
use crate::page::fields::{Fields, Medium};
use crate::page::presentation::Subject;
use crate::page::screen::{Failure, Input, Pairs, Update};
use crate::timelines::Notice;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Deserialize, Tsify)]
pub struct PairList(#[tsify(type = "[string, string][]")] pub Pairs);

/// What the browser has kept, by its keys.
#[derive(Deserialize, Tsify)]
pub struct Kept(#[tsify(type = "[string, [string, string][]][]")] Vec<(String, Pairs)>);

/// The bytes are as the job of the same name in the API would give them.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum SubjectRecord {
    Solve { bytes: Bytes },
    Read { bytes: Bytes, index: usize },
    Census { bytes: Bytes },
    Run { status: RunStatus, entered: u64 },
    Puzzle { numbers: Vec<(u64, Square)> },
}

#[wasm_bindgen(js_name = Page)]
pub struct PageHandle(Page);

#[wasm_bindgen(js_class = Page)]
impl PageHandle {
    pub fn figure(fields: &Ts<PairList>) -> Result<Self> {
        Ok(Self(Page::figure(Fields::of(from_js(fields)?.0))))
    }

    pub fn explorer(kept: &Ts<Kept>) -> Result<Self> {
        Ok(Self(Page::explorer(from_js(kept)?.0)))
    }

    pub fn update(&mut self, input: &Ts<Input>) -> Result<Ts<Update>> {
        Ok(to_js(&self.0.update(from_js(input)?)))
    }

    pub fn answered(&mut self, id: u32, claim: Vec<u8>) -> Ts<Update> {
        to_js(&self.0.answered(id, Ok(claim)))
    }

    pub fn failed(&mut self, id: u32, failure: &Ts<Failure>) -> Result<Ts<Update>> {
        Ok(to_js(&self.0.answered(id, Err(from_js(failure)?.into()))))
    }

    /// The picture, or until there is one the bare board, if that can be read.
    pub fn timeline(&self) -> Option<TimelineHandle> {
        let Some(ready) = self.0.stage.ready() else {
            return Some(TimelineHandle::new(self.0.stage.bare_board()?, Notice(String::new())));
        };
        Some(TimelineHandle {
            board: ready.presentation.board.clone(),
            timeline: self.0.timeline_to_point_at(&ready.presentation),
            notes: ready.notes.iter().cloned().chain(self.0.first_tap()).collect(),
            place: ready.place,
            starts: ready.starts.clone().unwrap_or_default(),
        })
    }

    pub fn thumbnail(&self, index: usize) -> Result<TimelineHandle> {
        let thumbnail = self.0.thumbnail(index)?;
        Ok(TimelineHandle::shared(&thumbnail.board, thumbnail.timeline))
    }

    pub fn subject(&self) -> Option<Ts<SubjectRecord>> {
        Some(to_js(&match self.0.subject()? {
            Subject::Answer(solved) => SubjectRecord::Solve { bytes: solved.bytes[..].into() },
            Subject::Reports(bytes, index) => {
                SubjectRecord::Read { bytes: bytes[..].into(), index: *index }
            }
            Subject::Patterns(bytes) => SubjectRecord::Census { bytes: bytes[..].into() },
            &Subject::Run(status, entered) => SubjectRecord::Run { status, entered },
            Subject::Clues(clues) => SubjectRecord::Puzzle {
                numbers: clues.iter().map(|clue| (clue.0, api::outer(clue.1))).collect(),
            },
        }))
    }

    /// The subject, if it is an answer. It has been verified already.
    pub fn answer(&self) -> Option<AnswerHandle> {
        let Subject::Answer(solved) = self.0.subject()? else { return None };
        Some(AnswerHandle { task: solved.task.clone(), answer: solved.answer.clone() })
    }

    /// The fields that open the present picture again.
    pub fn written(&self, medium: &Ts<Medium>) -> Result<Ts<PairList>> {
        Ok(to_js(&PairList(self.0.written(from_js(medium)?).pairs())))
    }
}
