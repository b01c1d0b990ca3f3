//! The full walk: visiting every square of a built tour in the order of its numbers.

use crate::error::{Error, Result};
use crate::verify::claim::{Claim, Conclusion};
use crate::verify::tour::{Fault, SequenceCheck, Tour};
use crate::words::grouped;
use crate::work::Work;
use std::sync::Arc;

pub const MAX_WALKED_FRAME: u64 = 100_000_000;

/// The tour of a claim, unless it is too large to walk.
pub fn tour_of(claim: Claim) -> Result<Arc<Tour>> {
    let Conclusion::Found(tour, _) = claim.check()?.conclusion else {
        return Err(Error::internal("there is no tour to walk"));
    };
    let area = tour.board().frame().area();
    if area > MAX_WALKED_FRAME {
        let message = format!(
            "A full walk is limited to {} squares and holes, and this board has {}. Its tour was \
             verified through its plan.",
            grouped(MAX_WALKED_FRAME),
            grouped(area)
        );
        return Err(Error::too_large("board", message));
    }
    Ok(tour)
}

/// Says whether the tour is closed, or what is wrong with it.
pub async fn walk(tour: &Tour, work: &Work) -> std::result::Result<bool, Vec<Fault>> {
    work.begin("Walking the tour");
    let mut check = SequenceCheck::new(tour.board());
    let mut walked = 0;
    for batch in tour.batches(1, tour.length()) {
        check.visit(&batch);
        walked += batch.len();
        work.report(walked, tour.length() as usize);
        work.spend(batch.len()).await;
    }
    check.finish()
}
