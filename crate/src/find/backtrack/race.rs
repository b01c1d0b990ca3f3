//! Three methods on one board, with their work in one unit.
//!
//! A *visit* is going to a square and looking over its moves. Backtracking makes one for each
//! square that it enters. Warnsdorff's rule makes one more for each square whose onward moves it
//! counts. Merging is the general search, which uses no stored piece, and its meter says how many.

use super::{Recording, Rule, Strategy, Ties};
use crate::error::Result;
use crate::find::search::{self, Outcome};
use crate::model::plan::{Method, Plan};
use crate::verify::claim::{Claim, Finding, Refutation};
use crate::work::{Job, Work};
use serde::{Deserialize, Serialize};

const LARGEST_FRAME: u64 = 10_000;
const USUAL_LIMIT: u64 = 10_000_000;
const MERGING_BUDGET: u64 = 50_000_000;
/// The least that the general search charges its meter for a visit.
const UNITS_PER_VISIT: u64 = 3;
/// It does not charge for listing the moves, nor for telling the loops of its cover apart.
const UNMETERED_PASSES: u64 = 2;

#[derive(Serialize, Deserialize)]
pub struct Race {
    /// Plain backtracking, and then backtracking by Warnsdorff's rule or the strategy's score.
    pub searches: [Recording; 2],
    pub merging: Claim,
    /// The visits that merging had made when the board was covered with loops, and when it ended.
    pub merging_visits: [u64; 2],
}

impl Race {
    pub async fn run(strategy: Strategy, work: &Work) -> Result<Self> {
        strategy.check_frame(LARGEST_FRAME, "A race is run")?;
        let strategy = Strategy { limit: strategy.limit.or(Some(USUAL_LIMIT)), ..strategy };
        let plain =
            Strategy { rule: Rule::None, score: None, ties: Ties::Order, ..strategy.clone() };
        let rule = if strategy.score.is_some() { Rule::None } else { Rule::Warnsdorff };
        let by_rule = Strategy { rule, ..strategy.clone() };
        let searches = [Recording::make(plain, work).await?, Recording::make(by_rule, work).await?];
        let (merging, merging_visits) = merge(&strategy, work).await;
        Ok(Self { searches, merging, merging_visits })
    }
}

async fn merge(strategy: &Strategy, work: &Work) -> (Claim, [u64; 2]) {
    let start = strategy.start();
    let task = strategy.task();
    let mut job =
        Job::new(async |work| match search::cover_and_merge(&task, strategy.seed, work).await {
            Some(weave) => Outcome::Tour(weave),
            None => search::decide(&task, strategy.seed, None, work).await,
        });
    let mut covering = 0;
    let outcome = loop {
        let before = job.work().spent();
        let outcome = job.run_until(before + 1);
        if job.work().stage() == search::COVERING {
            covering = job.work().spent();
        }
        work.spend((job.work().spent() - before) as usize).await;
        if outcome.is_some() || job.work().spent() > MERGING_BUDGET {
            break outcome;
        }
    };
    let visits = [covering, job.work().spent()]
        .map(|units| units.div_ceil(UNITS_PER_VISIT) + UNMETERED_PASSES * task.board.size());
    drop(job);
    let method = Method::new("Cover and merge", "");
    let finding = match outcome {
        Some(Outcome::Tour(weave)) => {
            Finding::Tour { plan: Plan::Woven(weave), method, start: Some(start), finish: None }
        }
        Some(Outcome::Proof(proof)) => Finding::Proof(Refutation::direct(&task, proof)),
        Some(Outcome::Exhausted) => Finding::Exhausted,
        None => Finding::Undecided,
    };
    (Claim { task, finding }, visits)
}
