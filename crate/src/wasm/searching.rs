//! What a backtracking search gives.

use super::timeline::TimelineHandle;
use super::{Bytes, from_js, to_js};
use crate::api;
use crate::error::Result;
use crate::find::backtrack::{Outcome, RunStatus};
use crate::timelines::searching::Searching;
use js_sys::Uint32Array;
use serde::Serialize;
use std::sync::Arc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct RunRecord {
    status: RunStatus,
    entered: u64,
    /// As the job `solve` would give it.
    answer: Option<Bytes>,
    /// Each square's row and then its column, from 1.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    path: Uint32Array,
    /// The path as text, if a notation was asked for.
    text: Option<String>,
    /// What to give as `after`, for the next tour.
    next: Option<Bytes>,
}

impl RunRecord {
    /// `wants_next` is whether there will be a search for the next tour.
    pub fn of(outcome: Outcome, text: Option<String>, wants_next: bool) -> Result<Self> {
        let Outcome { status, entered, claim, path, onward } = outcome;
        let lines: Vec<_> = path.into_iter().map(api::outer).flat_map(<[u32; 2]>::from).collect();
        Ok(Self {
            status,
            entered,
            answer: claim.as_ref().map(Bytes::packed).transpose()?,
            path: lines[..].into(),
            text,
            next: onward.filter(|_| wants_next).as_ref().map(Bytes::packed).transpose()?,
        })
    }
}

#[derive(Serialize, Tsify)]
pub struct SearchSummary {
    status: RunStatus,
    entered: u64,
}

/// A search that can be replayed.
#[wasm_bindgen(js_name = Search)]
pub struct SearchHandle(Arc<Searching>);

#[wasm_bindgen(js_class = Search)]
impl SearchHandle {
    /// Takes what the job `record` gave.
    #[wasm_bindgen(constructor)]
    pub fn new(recording: &Ts<Bytes>) -> Result<Self> {
        Ok(Self(Arc::new(Searching::new(from_js(recording)?.unpacked()?)?)))
    }

    pub fn timeline(&self) -> TimelineHandle {
        TimelineHandle::shared(&self.0.strategy().board, self.0.clone())
    }

    pub fn summary(&self) -> Ts<SearchSummary> {
        to_js(&SearchSummary { status: self.0.status, entered: self.0.entered() })
    }
}
