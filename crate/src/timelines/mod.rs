//! What there is to watch. Each view is a [`Timeline`], with a caption and a scene for each step.

pub mod atlas;
pub mod ceiling;
mod chapters;
pub mod counting;
pub mod crosspatch;
pub mod editing;
pub mod gallery;
pub mod graph;
mod merges;
mod piece;
pub mod place;
pub mod plate;
pub mod play;
mod proof;
pub mod puzzle;
pub mod report;
pub mod searching;
mod sources;
mod steps;
mod surface;
pub mod symmetry;
mod untangling;
mod walk;
pub mod why;
pub mod worksheet;

pub use proof::{ProofTimeline, Summary};
pub use surface::OnSurface;
pub use untangling::verdict;

use crate::draw::{Caption, Moment, Scene, Shot, Timeline};
use crate::error::Result;
use crate::model::board::Board;
use crate::model::plan::Method;
use crate::verify::tour::Tour;
use std::sync::Arc;
use walk::Walk;

/// A way to show an answer. Without a tour, each of them shows the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// The pieces becoming one tour, a part and its images, or the improvements towards an aim.
    Merges,
    /// A knight travelling the tour.
    Walk,
    /// The finished tour.
    Tour,
    /// The finished tour of a board that wraps round, on the surface itself.
    Surface,
    /// The graph of all possible moves, in which the tour untangles into a circle.
    Circle,
    /// For a [longest](crate::longest) route, the reason that none has more squares than its bound.
    Bound,
}

impl View {
    /// What a tour is drawn on.
    pub(crate) fn ground(self, tour: &Tour) -> Board {
        match (self, tour.shortfall()) {
            (Self::Circle, _) => graph::Circle::sheet(tour.board()),
            (Self::Bound, Some(shortfall)) => shortfall.whole.board.clone(),
            _ => tour.board().clone(),
        }
    }
}

pub fn of_tour(tour: &Arc<Tour>, method: &Method, view: View) -> Result<Arc<dyn Timeline>> {
    Ok(match view {
        View::Merges => building(tour, method),
        View::Walk => Arc::new(walk(tour)),
        View::Tour => {
            let remark = method.score.as_ref().map(verdict);
            let of_symmetry = tour.fold().map(|fold| symmetry::remark(fold, tour.board()));
            let remark = remark
                .or(of_symmetry)
                .or(tour.shortfall().map(ceiling::verdict))
                .unwrap_or_default();
            Arc::new(Walk::finished(tour, remark))
        }
        View::Circle => Arc::new(graph::Circle::new(tour)?),
        View::Bound => ceiling::timeline(tour)?,
        View::Surface => Arc::new(OnSurface::new(tour)?),
    })
}

/// The steps of a tour's plan, told in the way that suits them.
pub fn building(tour: &Arc<Tour>, method: &Method) -> Arc<dyn Timeline> {
    match (&method.score, symmetry::Unfolding::of(tour)) {
        (Some(score), _) => Arc::new(untangling::Untangling::new(tour, score)),
        (None, Some(unfolding)) => Arc::new(unfolding),
        (None, None) => Arc::new(merges(tour, method)),
    }
}

pub fn merges(tour: &Arc<Tour>, method: &Method) -> impl Timeline + use<> {
    merges::Merges::new(tour, method)
}

pub fn walk(tour: &Arc<Tour>) -> impl Timeline + use<> {
    Walk::with_knight(tour)
}

/// The finished tour, as a timeline with no steps.
#[cfg(all(test, not(target_arch = "wasm32")))]
pub fn finished(tour: &Arc<Tour>) -> impl Timeline + use<> {
    Walk::finished(tour, Caption::default())
}

/// The bare board, with something to say about it.
pub struct Notice(pub String);

impl Timeline for Notice {
    fn last_step(&self) -> u64 {
        0
    }

    fn moment(&self, _: u64) -> Moment {
        Moment { caption: Caption::plain(&self.0), ..Moment::default() }
    }

    fn draw(&self, _: &Shot, _: &mut Scene) {}
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod snapshots;
