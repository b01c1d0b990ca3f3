//! Verifying a tiling without laying it out, by tracing its strands through the joins.
//!
//! Every step is pushed down to the pieces it touches, as edits. An edited piece is a few strands
//! with loose ends, and neighbouring strands are stitched into longer ones. Equal things with
//! equal edits are traced once and runs are halved, so a trillion squares take a few hundred
//! *fragments*. Each knows its strands' lengths, so the same fragments number the tour.

mod fragment;
mod lookup;
mod stitch;
mod tail;
mod tracer;

use super::Fault;
use crate::model::geometry::Square;
use crate::model::plan::Tiling;
use fragment::{Child, Fragment};
use std::sync::OnceLock;

pub struct Trace {
    fragments: Vec<Fragment>,
    root: Child,
    /// For each fragment, its strands written out, once a long list has needed them.
    flat: Vec<OnceLock<Vec<Vec<Square>>>>,
}

impl Trace {
    /// The tiling must be known to cover no square twice.
    pub fn of(tiling: &Tiling) -> Result<Self, Fault> {
        let (fragments, root) = tracer::trace(tiling)?;
        let [strand] = &fragments[root.fragment].strands[..] else {
            return Err(Fault::NotOneStrand);
        };
        let tally = tiling.tally();
        if tally.strands - tally.gain != 1 {
            return Err(Fault::NotOneStrand);
        }
        let leaves_the_board = strand.ends.iter().flatten().any(|end| end.exit.is_some());
        if leaves_the_board {
            return Err(Fault::StrayStep);
        }
        let flat = vec![OnceLock::new(); fragments.len()];
        Ok(Self { fragments, root, flat })
    }

    pub fn is_closed(&self) -> bool {
        self.fragments[self.root.fragment].strands[0].ends.is_none()
    }
}
