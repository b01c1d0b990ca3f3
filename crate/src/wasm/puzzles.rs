//! Making a puzzle, and drawing its clues.

use super::Bytes;
use super::options::Unchecked;
use super::orders::{JobResult, Running};
use super::timeline::TimelineHandle;
use crate::api::{self, Square};
use crate::error::Result;
use crate::find::puzzle::{self, Difficulty};
use crate::page::fields::{Call, Query};
use crate::timelines::puzzle::grid::Grid;
use crate::work::Job;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct PuzzleRecord {
    numbers: Vec<(u64, Square)>,
    difficulty: Difficulty,
    /// As the job `solve` would give it.
    answer: Bytes,
}

pub fn make(Query { request, difficulty, .. }: Query) -> Running {
    Job::new(async move |work| {
        let difficulty = difficulty.unwrap_or(Difficulty::Easy);
        let made = puzzle::generate(&request.board, difficulty, request.seed, work).await?;
        Ok(JobResult::Puzzle(PuzzleRecord {
            numbers: made.clues.iter().map(|clue| (clue.0, api::outer(clue.1))).collect(),
            difficulty: made.difficulty,
            answer: Bytes::packed(&made.claim(&request.board))?,
        }))
    })
}

#[wasm_bindgen(js_class = Timeline)]
impl TimelineHandle {
    /// The `numbers` of a request, with nothing that invites playing.
    pub fn clues(request: &Ts<Unchecked>) -> Result<Self> {
        let request = Unchecked(request.js_value()).query(Call::Solve)?.request;
        Ok(Self::new(&request.board, Grid { clues: request.numbers, ..Grid::default() }))
    }
}
