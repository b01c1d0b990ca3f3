use crate::model::geometry::{Links, Move, Square, Transform};
use crate::words::grouped;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Any set of moves removed and added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub kind: StepKind,
    pub removed: Vec<Move>,
    pub added: Vec<Move>,
    /// By how many the separate loops and paths fall.
    pub gain: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepKind {
    /// Two moves are swapped for two others. Baskoro and Subanji's merges have an axis.
    Merge(Option<Axis>),
    /// Loops are rerouted so that a merge becomes possible.
    Reshape,
    /// The paths of a block are spliced into cut moves.
    Splice,
    /// Ends of paths are joined.
    Connect,
    /// A loop is cut to make a path.
    Open,
    /// One tour becomes a better one.
    Improve,
    /// An image of the part made so far is joined on. Nothing is cut.
    Image,
}

impl StepKind {
    pub(super) fn transformed(self, transform: Transform) -> Self {
        match (self, transform.swaps_axes()) {
            (Self::Merge(Some(Axis::Horizontal)), true) => Self::Merge(Some(Axis::Vertical)),
            (Self::Merge(Some(Axis::Vertical)), true) => Self::Merge(Some(Axis::Horizontal)),
            (kind, _) => kind,
        }
    }

    pub(super) fn without_axis(self) -> Self {
        if let Self::Merge(_) = self { Self::Merge(None) } else { self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Axis {
    Horizontal,
    Vertical,
}

/// Consecutive steps that belong together, such as those of one band.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub title: String,
    pub steps: Range<u64>,
}

impl Chapter {
    /// For a long timeline with no structure of its own: from 3 to 30 chapters of a round length.
    pub fn by_number(noun: &str, index: u64, all: u64) -> Option<Self> {
        const SHORT_TIMELINE: u64 = 64;
        (all > SHORT_TIMELINE).then(|| {
            let length = 10_u64.pow((all / 3).ilog10());
            let first = index / length * length;
            let steps = first..(first + length).min(all);
            Self {
                title: format!("{noun} {} to {}", grouped(first + 1), grouped(steps.end)),
                steps,
            }
        })
    }
}

impl Step {
    /// Cuts `a` and `b`, then links their first ends to each other, and their second ends.
    pub fn merge(axis: Option<Axis>, a: Move, b: Move) -> Self {
        let added = vec![Move(a.0, b.0), Move(a.1, b.1)];
        Self { kind: StepKind::Merge(axis), removed: vec![a, b], added, gain: 1 }
    }

    /// The step that cuts those of some moves that `links` has and adds the rest, and makes it there.
    /// It lists them in reading order, and gains nothing.
    pub fn toggling(kind: StepKind, moves: impl Iterator<Item = Move>, links: &mut Links) -> Self {
        let mut moves: Vec<_> = moves.map(Move::downwards).collect();
        moves.sort_unstable();
        let (removed, added) = moves.iter().partition(|&&leap| links.has(leap));
        moves.into_iter().for_each(|leap| links.toggle(leap));
        Self { kind, removed, added, gain: 0 }
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.removed.iter().chain(&self.added).copied()
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.moves().flat_map(Move::ends)
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        let kind = self.kind.transformed(transform);
        let moved = |moves: &[Move]| moves.iter().map(|&leap| transform.of_move(leap)).collect();
        Self { kind, removed: moved(&self.removed), added: moved(&self.added), gain: self.gain }
    }
}
