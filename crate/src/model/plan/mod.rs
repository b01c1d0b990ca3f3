//! A tour as pieces plus steps, and the state of the board between any two steps.
//!
//! Nothing here is checked: a plan is a claim, which `tour` confirms or rejects.

mod arcs;
mod colouring;
mod patch;
mod step;
pub mod tiling;
mod weave;

pub use arcs::Arcs;
pub use patch::{PALETTE, Patch, TINTS, Whole};
pub use step::{Axis, Chapter, Step, StepKind};
pub use tiling::Tiling;
pub use weave::Weave;

use crate::model::aim::Score;
use crate::model::geometry::{Links, Rect, Square, Strand};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Plan {
    /// From a construction: each distinct piece once, and how it repeats.
    Tiled(Tiling),
    /// From the search: a cover of the whole board, and every step written out.
    Woven(Weave),
}

/// How a tour was made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Method {
    /// Whose method it is.
    pub name: String,
    /// A sentence on how the board is cut up, shown before the first step.
    pub outline: String,
    /// The same at more length, for the beat that shows the parts with no moves. A search has none.
    pub division: String,
    /// Present if the tour was improved towards an aim.
    pub score: Option<Score>,
}

impl Method {
    pub fn new(name: &str, outline: &str) -> Self {
        Self { name: name.into(), outline: outline.into(), division: String::new(), score: None }
    }
}

impl Plan {
    pub fn step_count(&self) -> u64 {
        match self {
            Self::Tiled(tiling) => tiling.tally().steps as u64,
            Self::Woven(weave) => weave.steps().len() as u64,
        }
    }

    /// `index` counts from 0 and is below [`Self::step_count`].
    pub fn step(&self, index: u64) -> Step {
        match self {
            Self::Tiled(tiling) => tiling.find_step(index).step,
            Self::Woven(weave) => weave.steps()[index as usize].clone(),
        }
    }

    pub fn chapter(&self, index: u64) -> Option<Chapter> {
        match self {
            Self::Tiled(tiling) => tiling.find_step(index).chapter,
            Self::Woven(weave) => Chapter::by_number("Steps", index, weave.steps().len() as u64),
        }
    }

    /// A sentence on what a step means for the construction as a whole. Usually empty.
    pub fn remark(&self, index: u64) -> String {
        match self {
            Self::Tiled(tiling) => tiling.find_step(index).remark,
            Self::Woven(_) => String::new(),
        }
    }

    pub fn piece_count(&self) -> u64 {
        match self {
            Self::Tiled(tiling) => tiling.tally().pieces as u64,
            Self::Woven(weave) => weave.strands_after(0),
        }
    }

    /// The loops or paths of a starting piece. `index` is below [`Self::piece_count`].
    pub fn piece(&self, index: u64) -> Vec<Strand> {
        match self {
            Self::Tiled(tiling) => tiling.find_piece(index),
            Self::Woven(weave) => weave.piece(index as usize).into_iter().collect(),
        }
    }

    /// Whether any starting piece is a path rather than a loop.
    pub fn has_paths(&self) -> bool {
        let has_end = |links: &Links| links.bits().iter().any(|bits| bits.count_ones() == 1);
        match self {
            Self::Tiled(tiling) => tiling.pieces().any(|piece| has_end(&piece.links)),
            Self::Woven(weave) => has_end(weave.cover()),
        }
    }

    /// How many separate loops and paths there are after `applied` steps.
    pub fn strands_after(&self, applied: u64) -> u64 {
        match self {
            Self::Tiled(tiling) => tiling.strands_after(applied),
            Self::Woven(weave) => weave.strands_after(applied as usize),
        }
    }

    /// The moves in a window after `applied` steps.
    pub fn links(&self, applied: u64, window: Rect) -> Links {
        match self {
            Self::Tiled(tiling) => tiling.links(applied, window),
            Self::Woven(weave) => weave.links(applied as usize, window),
        }
    }

    /// The moves in a window after `applied` steps, with all that is needed to draw them.
    pub fn patch(&self, applied: u64, window: Rect) -> Patch {
        match self {
            Self::Tiled(tiling) => tiling.patch(applied, window),
            Self::Woven(weave) => weave.patch(applied as usize, window),
        }
    }

    /// The loop or path through a square after `applied` steps.
    pub fn whole(&self, applied: u64, square: Square) -> Option<Whole> {
        match self {
            Self::Tiled(tiling) => tiling.whole(applied, square),
            Self::Woven(weave) => weave.whole(applied as usize, square),
        }
    }

    /// For each kind of step, the index of the first.
    pub fn firsts_of_their_kinds(&self) -> Vec<u64> {
        match self {
            Self::Tiled(tiling) => tiling.firsts_of_their_kinds(),
            Self::Woven(weave) => weave.firsts_of_their_kinds(),
        }
    }

    /// The colour of the loop through a square after `applied` steps.
    pub fn tint(&self, applied: u64, square: Square) -> Option<u8> {
        match self {
            Self::Tiled(tiling) => tiling.tint(applied, square),
            Self::Woven(weave) => weave.tint(applied as usize, square),
        }
    }
}
