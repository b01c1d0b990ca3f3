//! Reports on tours that were read from text.

use super::marks::Marks;
use super::options::Unchecked;
use super::timeline::TimelineHandle;
use super::{Bytes, Place, from_js, to_js};
use crate::api;
use crate::error::Result;
use crate::model::geometry::Leaper;
use crate::page::fields::given::{Given, Options};
use crate::page::fields::query::KINDS;
use crate::text::diagnosis::{self, FaultKind, Features, Report, Requirements, Verdict};
use crate::text::log::SearchCounts;
use crate::text::marking;
use crate::text::notation::{Blanks, Unread};
use crate::timelines::report::Faults;
use crate::work::Job;
use serde::Serialize;
use std::sync::Arc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReportRecord {
    verdict: Verdict,
    line: usize,
    board: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaper: Option<String>,
    rows: i32,
    columns: i32,
    notation: String,
    reading: String,
    readings: Vec<ReadingRecord>,
    assumptions: Vec<String>,
    faults: Vec<FaultRecord>,
    mend: Option<String>,
    span: [usize; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    strips: Option<Vec<[usize; 2]>>,
    left_out: Vec<[usize; 2]>,
    unread: Vec<Unread>,
    blanks: Option<BlanksRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    numbers: Option<Vec<(u64, api::Square)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    search: Option<SearchCounts>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BlanksRecord {
    count: usize,
    read_as: Blanks,
    is_guess: bool,
    /// The ids of the readings that settle them.
    holes: String,
    unvisited: String,
}

#[derive(Serialize, Tsify)]
pub struct ReadingRecord {
    id: String,
    notation: String,
}

#[derive(Serialize, Tsify)]
pub struct FaultRecord {
    kind: FaultKind,
    message: String,
    squares: Vec<Place>,
}

/// Reads and examines every tour in a text.
pub fn start(input: &Unchecked) -> Result<Job<'static, Result<Vec<Report>>>> {
    let known = ["text", "board", "leaper", "reading", "kind", "from", "to"];
    let options = Options::read(Given::new("options", &input.0), "{ board: \"8x8\" }", &known)?;
    let text = options.get("text", Given::text)?.unwrap_or_default();
    let board = options.get("board", Given::board)?;
    let reading = options.get("reading", Given::text)?;
    let requirements = Requirements {
        closed: options.get("kind", |kind| kind.choice(&KINDS))?.unwrap_or(false),
        leaper: options.get("leaper", Given::leaper)?,
        from: options.get("from", Given::end)?,
        to: options.get("to", Given::end)?,
    };
    Ok(Job::new(async move |work| {
        diagnosis::mark(&text, board, reading.as_deref(), &requirements, work).await
    }))
}

/// Each `index` must be below the length.
#[wasm_bindgen(js_name = Reports)]
pub struct ReportsHandle(Vec<Arc<Report>>);

#[wasm_bindgen(js_class = Reports)]
impl ReportsHandle {
    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(reports: &Ts<Bytes>) -> Result<Self> {
        let reports: Vec<Report> = from_js(reports)?.unpacked()?;
        Ok(Self(reports.into_iter().map(Arc::new).collect()))
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.len()
    }

    pub fn summary(&self, index: usize) -> Ts<ReportRecord> {
        let report = &self.0[index];
        let faults = report.faults.iter().map(|fault| FaultRecord {
            kind: fault.kind,
            message: fault.message.clone(),
            squares: fault.squares.iter().copied().map(Place::from).collect(),
        });
        let leaper = report.board.leaper();
        let readings = report.readings.iter().cloned();
        to_js(&ReportRecord {
            verdict: report.verdict,
            line: report.line,
            board: report.board.to_string(),
            leaper: (leaper != Leaper::KNIGHT).then(|| leaper.to_string()),
            rows: report.board.rows(),
            columns: report.board.columns(),
            notation: report.notation.clone(),
            reading: report.reading.clone(),
            readings: readings.map(|(id, notation)| ReadingRecord { id, notation }).collect(),
            assumptions: report.assumptions.clone(),
            faults: faults.collect(),
            mend: report.mend.as_ref().map(|(change, _)| change.clone()),
            span: report.place.span,
            strips: Some(report.place.strips.clone()).filter(|strips| !strips.is_empty()),
            left_out: report.place.left_out.clone(),
            search: report.search.as_ref().map(|search| search.counts),
            unread: report.place.unread.clone(),
            numbers: report
                .clues()
                .map(|clues| clues.into_iter().map(|clue| (clue.0, api::outer(clue.1))).collect()),
            blanks: report.doubt.map(|doubt| BlanksRecord {
                count: doubt.count,
                read_as: doubt.read_as,
                is_guess: doubt.is_guess,
                holes: report.reading_with(Blanks::Holes),
                unvisited: report.reading_with(Blanks::Unvisited),
            }),
        })
    }

    pub fn fingerprint(&self, index: usize) -> Option<String> {
        self.0[index].fingerprint().map(|fingerprint| format!("{fingerprint:032x}"))
    }

    pub fn features(&self, index: usize) -> Option<Ts<Features>> {
        Some(to_js(&self.0[index].features()?))
    }

    pub fn marks(&self, file: Option<String>) -> Ts<Marks> {
        let reports: Vec<_> = self.0.iter().map(Arc::as_ref).collect();
        to_js(&Marks(marking::marks_of(file.as_deref(), &reports)))
    }

    /// A valid tour as the bytes of an answer.
    #[wasm_bindgen(js_name = answerBytes)]
    pub fn answer_bytes(&self, index: usize) -> Result<Option<Ts<Bytes>>> {
        let Some(claim) = api::claim(&self.0[index]) else { return Ok(None) };
        Ok(Some(to_js(&Bytes::packed(&claim)?)))
    }

    pub fn timeline(&self, index: usize) -> TimelineHandle {
        TimelineHandle::new(&self.0[index].board, Faults::new(Arc::clone(&self.0[index])))
    }
}
