//! The report on a full walk of a built tour.

use super::{Objection, Place};
use crate::error::Result;
use crate::page::questions::walk::{tour_of, walk};
use crate::text::diagnosis::Verdict;
use crate::verify::claim::Claim;
use crate::verify::tour::Tour;
use crate::work::{Job, Work};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct WalkReport {
    verdict: Verdict,
    board: String,
    rows: i32,
    columns: i32,
    faults: Vec<Objection>,
}

pub fn start(claim: Claim) -> Result<Job<'static, WalkReport>> {
    let tour = tour_of(claim)?;
    Ok(Job::new(async move |work| report(&tour, work).await))
}

async fn report(tour: &Tour, work: &Work) -> WalkReport {
    let board = tour.board();
    let (verdict, faults) = match walk(tour, work).await {
        Ok(true) => (Verdict::Closed, Vec::new()),
        Ok(false) => (Verdict::Open, Vec::new()),
        Err(faults) => (Verdict::Invalid, faults),
    };
    let faults = faults.iter().map(|fault| Objection {
        kind: fault.kind().into(),
        message: fault.message(board),
        squares: fault.squares().into_iter().map(Place::from).collect(),
    });
    WalkReport {
        verdict,
        board: board.to_string(),
        rows: board.rows(),
        columns: board.columns(),
        faults: faults.collect(),
    }
}
