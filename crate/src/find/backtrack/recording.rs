//! A finished search that can be replayed from any step, in bounded memory.
//!
//! It keeps the position at evenly spaced steps. When there are too many, every other one is
//! dropped and the spacing doubles. Any step is then a short run from the checkpoint before it.

use super::searcher::Position;
use super::strategy::USUAL_LIMIT;
use super::{Searcher, Strategy, go_on};
use crate::error::Result;
use crate::model::board::Board;
use crate::text::log::Script;
use crate::work::Work;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const LARGEST_FRAME: u64 = 250_000;
const MOST_BYTES: u64 = 16 << 20;
const MOST_CHECKPOINTS: u64 = 1_024;
const FIRST_SPACING: u64 = 1 << 12;
/// A replay holds up the page, so a board with room for few checkpoints gets a lower limit: this
/// many squares entered for each, unless more are asked for, and at most four times that.
const ENTRIES_PER_CHECKPOINT: u64 = 500_000;

#[derive(Serialize, Deserialize)]
pub struct Recording {
    pub strategy: Strategy,
    /// The steps of somebody else's search, which then stand in for the strategy's choices.
    pub script: Option<Arc<Script>>,
    /// In order. The first is the start, and the last is the end.
    checkpoints: Vec<Position>,
}

fn room_for(strategy: &Strategy) -> u64 {
    let bytes = Position::BYTES_PER_SQUARE * strategy.board.frame().area();
    (MOST_BYTES / bytes).min(MOST_CHECKPOINTS)
}

impl Recording {
    pub async fn make(strategy: Strategy, work: &Work) -> Result<Self> {
        Self::record(strategy, None, work).await
    }

    pub async fn of_script(
        board: Board,
        closed: bool,
        script: Script,
        work: &Work,
    ) -> Result<Self> {
        let from = script.steps[0].map(|start| board.frame().square(start as usize));
        Self::record(Strategy { closed, from, ..Strategy::new(board) }, Some(script.into()), work)
            .await
    }

    async fn record(
        mut strategy: Strategy,
        script: Option<Arc<Script>>,
        work: &Work,
    ) -> Result<Self> {
        strategy.check_frame(LARGEST_FRAME, "A search is shown")?;
        strategy.check_limit(Self::highest_limit(&strategy))?;
        strategy.check()?;
        let room = room_for(&strategy);
        let limit = *strategy.limit.get_or_insert(USUAL_LIMIT.min(room * ENTRIES_PER_CHECKPOINT));
        let mut searcher = Searcher::new(strategy.clone()).following(script.clone());
        let mut checkpoints = vec![searcher.position.clone()];
        let mut spacing = FIRST_SPACING;
        work.begin("Searching");
        while searcher.status().is_none() {
            if checkpoints.len() as u64 >= room {
                spacing *= 2;
                checkpoints.retain(|checkpoint| checkpoint.step() % spacing == 0);
            }
            let steps = spacing - searcher.step() % spacing;
            go_on(&mut searcher, steps, work).await;
            work.report(searcher.entered() as usize, limit as usize);
            checkpoints.push(searcher.position.clone());
        }
        Ok(Self { strategy, script, checkpoints })
    }

    pub fn highest_limit(strategy: &Strategy) -> u64 {
        4 * ENTRIES_PER_CHECKPOINT * room_for(strategy)
    }

    pub fn end(&self) -> &Position {
        &self.checkpoints[self.checkpoints.len() - 1]
    }

    /// A searcher at the start, to be moved about by the other methods.
    pub fn searcher(&self) -> Searcher {
        Searcher::new(self.strategy.clone()).following(self.script.clone())
    }

    /// Puts a searcher at a step.
    pub fn seek(&self, searcher: &mut Searcher, step: u64) {
        let nearest = self.last_checkpoint(&|position| position.step() <= step);
        if !(nearest.step()..=step).contains(&searcher.step()) {
            searcher.position.clone_from(nearest);
        }
        searcher.run_to(step);
    }

    /// Puts a searcher at the first step that passes a test, or at the end. Every later step must
    /// pass it too.
    pub fn seek_first(&self, searcher: &mut Searcher, passes: &dyn Fn(&Position) -> bool) {
        let mut failing = self.last_checkpoint(&|position| !passes(position)).clone();
        // Strides that shrink cost one replay, where single steps would cost several.
        for stride in [1 << 14, 1 << 7, 1] {
            searcher.position.clone_from(&failing);
            while !passes(&searcher.position) && searcher.status().is_none() {
                failing.clone_from(&searcher.position);
                searcher.run_to(searcher.step() + stride);
            }
        }
    }

    /// The last that passes a test, or else the start.
    fn last_checkpoint(&self, passes: &dyn Fn(&Position) -> bool) -> &Position {
        &self.checkpoints[self.checkpoints.partition_point(passes).saturating_sub(1)]
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn checkpoint_count(&self) -> usize {
        self.checkpoints.len()
    }
}
