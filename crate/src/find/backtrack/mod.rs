//! Search as it is taught: depth-first backtracking, with Warnsdorff's rule or without.

pub mod race;
mod recording;
pub mod route;
mod score;
mod searcher;
mod strategy;
pub mod survey;

pub use recording::Recording;
pub use searcher::{Position, RunStatus, Searcher};
pub use strategy::{Rule, Strategy, Ties};

use crate::error::Result;
use crate::model::geometry::Square;
use crate::verify::claim::Claim;
use crate::work::{Job, Work};

/// The steps between two reports to the meter.
const SLICE: u64 = 1 << 14;

/// How a search ended.
pub struct Outcome {
    pub status: RunStatus,
    pub entered: u64,
    pub claim: Option<Claim>,
    pub path: Vec<Square>,
    /// Where the search for the next tour would go on from, if there could be one.
    pub onward: Option<Position>,
}

/// With `after`, which an earlier outcome of the same strategy gave, it looks for the next tour.
pub fn backtrack(strategy: Strategy, after: Option<Position>) -> Result<Job<'static, Outcome>> {
    strategy.check()?;
    Ok(Job::new(async move |work| {
        let mut searcher = Searcher::new(strategy);
        if let Some(position) = after {
            searcher.position = position;
        }
        work.begin("Searching");
        let status = loop {
            if let Some(status) = searcher.status() {
                break status;
            }
            go_on(&mut searcher, SLICE, work).await;
            work.report(searcher.entered() as usize, searcher.strategy().limit() as usize);
        };
        let (entered, claim, path) = (searcher.entered(), searcher.claim(), searcher.path());
        let goes_on = status == RunStatus::Found && searcher.strategy().undo && path.len() > 1;
        let onward = goes_on.then(|| {
            searcher.undo();
            searcher.position
        });
        Outcome { status, entered, claim, path, onward }
    }))
}

/// Makes this many more steps, unless the search ends first.
async fn go_on(searcher: &mut Searcher, steps: u64, work: &Work) {
    let goal = searcher.step() + steps;
    while searcher.step() < goal && searcher.status().is_none() {
        let before = searcher.visits();
        searcher.run_to(goal.min(searcher.step() + SLICE));
        work.spend((searcher.visits() - before) as usize).await;
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
