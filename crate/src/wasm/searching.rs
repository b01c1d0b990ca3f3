//! What a backtracking search gives.

use super::timeline::TimelineHandle;
use super::{Bytes, from_js, to_js};
use crate::error::Result;
use crate::find::backtrack::{Outcome, RunStatus};
use crate::timelines::searching::Searching;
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
}

impl RunRecord {
    pub fn of(Outcome { status, entered, claim }: Outcome) -> Result<Self> {
        Ok(Self { status, entered, answer: claim.as_ref().map(Bytes::packed).transpose()? })
    }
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

    pub fn summary(&self) -> Ts<RunRecord> {
        to_js(&RunRecord { status: self.0.status, entered: self.0.entered(), answer: None })
    }
}
