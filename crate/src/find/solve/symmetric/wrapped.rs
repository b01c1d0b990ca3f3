//! The search on a wrapped board, which has many centres or axes to choose from.
//!
//! Here the exact search often makes a wrong choice at one seam that shows only at the far end of
//! its sweep. Undoing that would take too long, so half of its time goes to short, fresh starts.

use super::survey::Alike;
use super::{Search, Searched, exact_turn, unrolled};
use crate::find::search::{Random, exact};
use crate::model::geometry::Links;
use crate::model::symmetry::Fold;
use crate::verify::claim::Finding;
use crate::work::{Job, Work};

/// How many parts are cut in a round. They are cheap, and many are unlucky.
const PARTS_PER_ROUND: usize = 8;
/// What the shortest fresh start may spend for each square, apart from reading its frontiers.
const START_COST_PER_SQUARE: u64 = 100;

impl Search<'_> {
    pub(super) async fn on_wrapped_board(&self, open: &[Alike]) -> Searched {
        let Self { task, seed, work, .. } = *self;
        let mut random = Random::new(seed);
        let mut folds = in_turn(open, Random::new(random.next()));
        let mut thorough = Job::new(async |work| self.through_every_fold(open, work).await);
        let size = task.board.size();
        let shortest_start = size * (START_COST_PER_SQUARE + size / 2);
        let mut starts = 0;
        for round in 0.. {
            for fold in folds.by_ref().take(PARTS_PER_ROUND) {
                work.begin("Touring one part");
                let part = unrolled::cut(task, fold, &mut random);
                work.spend(task.board.frame().area() as usize).await;
                if let Some(part) = part
                    && let Some(links) = self.tour_from(part, fold, random.next()).await
                {
                    return Ok((links, fold));
                }
            }
            if self.state.is_some() {
                match thorough.take_turn(exact_turn(round), work).await {
                    Some(Some(found)) => return Ok(found),
                    Some(None) => break,
                    None => {}
                }
            }
            let mut allowed = exact_turn(round);
            while allowed > 0
                && let Some(fold) = folds.next()
                && let Some(mut fresh) = self.exact_search(fold, random.next())
            {
                starts += 1;
                let turn = (shortest_start * luby(starts)).min(allowed);
                if let Some(Some(links)) = fresh.take_turn(turn, work).await {
                    return Ok((links, fold));
                }
                allowed -= turn;
            }
            if round == 0
                && let Some(finding) = self.lack_of_any_tour().await
            {
                return Err(finding.into());
            }
        }
        Err(self.lack_of_any_tour().await.unwrap_or(Finding::Exhausted).into())
    }

    /// The exact search of each fold to its end.
    async fn through_every_fold(&self, open: &[Alike], work: &Work) -> Option<(Links, Fold)> {
        let state = self.state.as_ref()?;
        for fold in open.iter().flat_map(Alike::folds) {
            work.spend(self.task.board.frame().area() as usize).await;
            if let Some(links) =
                exact::find(state.clone(), &[fold.transform], self.seed, work).await
            {
                return Some((links, fold));
            }
        }
        None
    }
}

/// Each sort of fold in turn, without end: first the one that stands for it, and then any.
fn in_turn(open: &[Alike], mut random: Random) -> impl Iterator<Item = Fold> {
    let later = open.iter().cycle().map(move |alike| alike.fold(random.below(alike.count())));
    open.iter().map(|alike| alike.fold(0)).chain(later)
}

/// Luby, Sinclair and Zuckerman's lengths for restarts, from index 1: 1, 1, 2, 1, 1, 2, 4, 1, …
fn luby(index: u64) -> u64 {
    let power = 1 << index.ilog2();
    if index + 1 == 2 * power { power } else { luby(index + 1 - power) }
}
