//! An answer on the calling thread, where its look-ups are synchronous.

use super::options::Unchecked;
use super::timeline::{TimelineHandle, ViewName};
use super::{Bytes, Crosses, Objection, OneSquare, Place, from_js, to_js};
use crate::api::{self, Answer, Best, Longest, Piece, RedGraph, STRIP, Step, Tour, Window};
use crate::error::{Error, Result};
use crate::model::statistics::Statistics;
use crate::model::task::Task;
use crate::page::fields::given::{Given, MAX_SAFE_INTEGER};
use crate::page::questions::UNDECIDED;
use crate::text::notation::{self, Notation};
use crate::timelines::{self, Notice, View};
use crate::verify::claim::{Claim, Decision};
use crate::words::grouped;
use crate::work::Job;
use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use std::sync::Arc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const MAX_SQUARES: u64 = 50_000_000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Found,
    Impossible,
    Undecided,
}

#[derive(Serialize, Tsify)]
pub struct Summary {
    status: Status,
    board: String,
    rows: i32,
    columns: i32,
    size: u64,
    closed: bool,
    method: Option<String>,
    walked: bool,
    pieces: u64,
    steps: u64,
    reason: Option<Objection>,
    best: Option<Best>,
}

#[wasm_bindgen(js_name = Answer)]
pub struct AnswerHandle {
    pub(super) task: Task,
    pub(super) answer: Answer,
}

/// `Answer.fromBytes`, a few milliseconds at a time.
#[wasm_bindgen]
pub struct Checking(Job<'static, Result<Decision>>);

#[wasm_bindgen]
impl Checking {
    #[wasm_bindgen(constructor)]
    pub fn new(claim: &Ts<Bytes>) -> Result<Self> {
        Ok(Self(from_js(claim)?.unpacked::<Claim>()?.checking()))
    }

    /// Gives the answer, or nothing if there is more to do.
    pub fn run(&mut self) -> Result<Option<AnswerHandle>> {
        const SLICE: u64 = 300_000;
        let decision = self.0.run_until(self.0.work().spent() + SLICE);
        Ok(decision.transpose()?.map(AnswerHandle::of))
    }
}

impl AnswerHandle {
    fn of(decision: Decision) -> Self {
        Self { task: decision.task.clone(), answer: Answer::of(decision) }
    }

    fn tour(&self) -> Result<&Tour> {
        match &self.answer {
            Answer::Found(tour) => Ok(tour),
            _ => Err(Error::internal("this answer has no tour")),
        }
    }

    /// The whole frame, if it is left out.
    fn window(&self, window: &Ts<Unchecked>) -> Result<Window> {
        let window = Given::of("window", window).optional(Given::window)?;
        Ok(window.unwrap_or(Window::of(self.task.board.frame())))
    }
}

fn notation(name: &Ts<Unchecked>) -> Result<Notation> {
    Given::of("notation", name).choice(&Notation::NAMED)
}

#[wasm_bindgen(js_class = Answer)]
impl AnswerHandle {
    /// Verifies what a job found.
    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(claim: &Ts<Bytes>) -> Result<Self> {
        from_js(claim)?.unpacked::<Claim>()?.check().map(Self::of)
    }

    /// Without a tour, every view shows the proof or the bare board.
    pub fn timeline(&self, view: &Ts<ViewName>) -> Result<TimelineHandle> {
        let timeline = match &self.answer {
            Answer::Found(tour) => {
                let view = View::from(from_js(view)?);
                return Ok(TimelineHandle::shared(&view.ground(&tour.tour), tour.timeline(view)?));
            }
            Answer::Impossible(reason) => Arc::clone(&reason.timeline),
            Answer::Undecided => Arc::new(Notice(UNDECIDED.into())),
        };
        Ok(TimelineHandle::shared(&self.task.board, timeline))
    }

    pub fn summary(&self) -> Ts<Summary> {
        let (status, reason) = match &self.answer {
            Answer::Found(_) => (Status::Found, None),
            Answer::Impossible(reason) => (Status::Impossible, Some(reason)),
            Answer::Undecided => (Status::Undecided, None),
        };
        let board = &self.task.board;
        let tour = self.tour().ok();
        to_js(&Summary {
            status,
            board: board.to_string(),
            rows: board.rows(),
            columns: board.columns(),
            size: board.size(),
            closed: self.task.closed,
            method: tour.map(|tour| tour.method().into()),
            walked: tour.is_some_and(|tour| tour.tour.was_walked()),
            pieces: tour.map_or(0, Tour::piece_count),
            steps: tour.map_or(0, Tour::step_count),
            best: tour.and_then(Tour::best),
            reason: reason.map(|reason| Objection {
                kind: reason.kind().into(),
                message: reason.to_string(),
                squares: reason
                    .squares()
                    .iter()
                    .map(|&square| Place::from(api::inner(square)))
                    .collect(),
            }),
        })
    }

    #[wasm_bindgen(js_name = squareAt)]
    pub fn square_at(&self, number: &Ts<Unchecked>) -> Result<Ts<OneSquare>> {
        let tour = self.tour()?;
        let number = Given::of("number", number).whole(1, tour.length())?;
        let square =
            tour.square_at(number).ok_or_else(|| Error::internal("a number has no square"))?;
        Ok(to_js(&OneSquare(square)))
    }

    #[wasm_bindgen(js_name = numberAt)]
    pub fn number_at(&self, square: &Ts<Unchecked>) -> Result<f64> {
        let square = Given::of("square", square).square(&self.task.board)?;
        let number = self
            .tour()?
            .tour
            .number(square)
            .ok_or_else(|| Error::internal("a square has no number"))?;
        Ok(number as f64)
    }

    /// Filled a batch at a time, like `links`, so that wasm memory stays small.
    pub fn squares(&self, first: &Ts<Unchecked>, count: &Ts<Unchecked>) -> Result<Uint32Array> {
        let tour = &self.tour()?.tour;
        let first =
            Given::of("first", first).optional(|first| first.whole(1, tour.length()))?.unwrap_or(1);
        let left = tour.length() - first + 1;
        let count = Given::of("count", count).optional(|count| count.whole(0, MAX_SAFE_INTEGER))?;
        let count = count.unwrap_or(left).min(left);
        if count > MAX_SQUARES {
            let message = format!(
                "At most {} squares can be listed at a time, not {}. Give a first square and a count.",
                grouped(MAX_SQUARES),
                grouped(count)
            );
            return Err(Error::too_large("count", message));
        }
        let array = Uint32Array::new_with_length(2 * count as u32);
        let mut filled = 0;
        for batch in tour.batches(first, count) {
            let pairs: Vec<[u32; 2]> =
                batch.into_iter().map(|square| api::outer(square).into()).collect();
            let end = filled + 2 * pairs.len() as u32;
            array.subarray(filled, end).copy_from(pairs.as_flattened());
            filled = end;
        }
        Ok(array)
    }

    pub fn links(&self, window: &Ts<Unchecked>) -> Result<Uint8Array> {
        let tour = self.tour()?;
        let window = tour.links_window(self.window(window)?)?;
        let array = Uint8Array::new_with_length(window.area() as u32);
        for strip in window.strips(STRIP) {
            let start = window.index(strip.corner()) as u32;
            array
                .subarray(start, start + strip.area() as u32)
                .copy_from(tour.tour.links(strip).bits());
        }
        Ok(array)
    }

    pub fn crosses(&self, window: &Ts<Unchecked>) -> Result<Ts<Crosses>> {
        Ok(to_js(&Crosses(self.tour()?.crosses(self.window(window)?)?)))
    }

    pub fn statistics(&self, window: &Ts<Unchecked>) -> Result<Ts<Statistics>> {
        Ok(to_js(&self.tour()?.statistics(self.window(window)?)?))
    }

    #[wasm_bindgen(js_name = redGraph)]
    pub fn red_graph(&self) -> Result<Ts<RedGraph>> {
        Ok(to_js(&self.tour()?.red_graph()?))
    }

    pub fn piece(&self, index: f64) -> Result<Ts<Piece>> {
        let piece = self.tour()?.piece(index as u64);
        Ok(to_js(&piece.ok_or_else(|| Error::internal("there is no such piece"))?))
    }

    pub fn step(&self, index: f64) -> Result<Ts<Step>> {
        let step = self.tour()?.step(index as u64);
        Ok(to_js(&step.ok_or_else(|| Error::internal("there is no such step"))?))
    }

    pub fn format(&self, name: &Ts<Unchecked>) -> Result<String> {
        self.tour()?.format(notation(name)?)
    }

    #[wasm_bindgen(js_name = formatProof)]
    pub fn format_proof(&self, name: &Ts<Unchecked>) -> Result<String> {
        let Answer::Impossible(reason) = &self.answer else {
            return Err(Error::internal("this answer has no proof"));
        };
        let is_json = Given::of("format", name).choice(&[("json", true), ("text", false)])?;
        if is_json { reason.json() } else { reason.sentences() }
    }

    #[wasm_bindgen(js_name = partCount)]
    pub fn part_count(&self, name: &Ts<Unchecked>) -> Result<f64> {
        Ok(notation::part_count(&self.tour()?.tour, notation(name)?) as f64)
    }

    /// A part of the tour's text. `index` must be in range.
    pub fn part(&self, name: &Ts<Unchecked>, index: f64) -> Result<String> {
        Ok(notation::write_part(&self.tour()?.tour, notation(name)?, index as u64))
    }

    /// For the answer of the job `longest`.
    pub fn longest(&self) -> Ts<Longest> {
        to_js(&Longest::of(&self.answer, &self.task.board))
    }

    /// How good a tour with an aim is, or how long a longest route.
    pub fn verdict(&self) -> Option<String> {
        let Tour { tour, method } = self.tour().ok()?;
        let of_aim = method.score.as_ref().map(timelines::verdict);
        Some(of_aim.or(tour.shortfall().map(timelines::ceiling::verdict))?.text())
    }
}
