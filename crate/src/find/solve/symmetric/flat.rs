//! The search on a flat board, whose one centre or two axes take turns.

use super::part::Part;
use super::survey::turnabouts;
use super::{Search, Searched, exact_turn};
use crate::find::search::Random;
use crate::model::symmetry::Fold;
use crate::verify::claim::Finding;

/// By this round a tour is unlikely enough for the prover to be asked whether there is any at all.
const ROUND_FOR_PROOF: u32 = 3;

impl Search<'_> {
    pub(super) async fn on_flat_board(&self, folds: impl Iterator<Item = Fold>) -> Searched {
        let Self { task, seed, work, .. } = *self;
        let mut random = Random::new(seed);
        let start = |fold| (fold, turnabouts(&task.board, fold), self.exact_search(fold, seed));
        let mut undecided: Vec<_> = folds.map(start).collect();
        let mut round = 0;
        while let Some((fold, places, mut thorough)) = undecided.pop() {
            work.begin("Touring one part");
            let part = Part::cut(task, fold, &places, round, &mut random);
            work.spend(task.board.frame().area() as usize).await;
            if let Some(part) = part
                && let Some(links) = self.tour_from(part, fold, random.next()).await
            {
                return Ok((links, fold));
            }
            // One search goes on to the end. A new one each round escapes from a poor beginning.
            let mut is_exhausted = false;
            for job in thorough.iter_mut().chain(&mut self.exact_search(fold, random.next())) {
                match job.take_turn(exact_turn(round), work).await {
                    Some(Some(links)) => return Ok((links, fold)),
                    Some(None) => is_exhausted = true,
                    None => {}
                }
            }
            if !is_exhausted {
                undecided.insert(0, (fold, places, thorough));
            }
            if (round == ROUND_FOR_PROOF || undecided.is_empty())
                && let Some(finding) = self.lack_of_any_tour().await
            {
                return Err(finding.into());
            }
            round += 1;
        }
        Err(Finding::Exhausted.into())
    }
}
