//! Colouring the loops of a weave at any step, without walking the board again.
//!
//! An *arc* is a stretch of the cover that no step cuts. Every loop at every step is some arcs
//! joined end to end, so after one pass over the board a step costs only as much as there are arcs.

use super::{Step, TINTS};
use crate::model::geometry::{Links, Move, Rect, Square, at};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const NO_ARC: u32 = u32::MAX;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arcs {
    frame: Rect,
    /// For each square of the frame, its arc. Arcs are numbered by their first squares.
    arc_of: Vec<u32>,
    sizes: Vec<u32>,
    /// For each arc, those that lie beside it, and along how many sides of squares.
    contacts: Vec<Vec<(u32, u32)>>,
    joints: Vec<Joint>,
    /// For each arc, the size and the colour of the piece that it starts in.
    origins: Vec<(u32, u8)>,
}

/// A move between two arcs, which is there from one step until another.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Joint {
    arcs: [u32; 2],
    /// In numbers of steps made.
    lifetime: std::ops::Range<u32>,
}

/// The arcs of one loop or path.
#[derive(Default)]
struct Chain {
    arcs: Vec<u32>,
    size: u32,
}

impl Arcs {
    pub fn of(cover: &Links, steps: &[Step]) -> Self {
        let frame = cover.window();
        let mut uncut = cover.clone();
        for leap in steps.iter().flat_map(Step::moves) {
            if uncut.has(leap) {
                uncut.toggle(leap);
            }
        }
        let (arc_of, sizes) = number_arcs(cover, &uncut);
        let mut arcs = Self {
            frame,
            contacts: contacts(frame, &arc_of, sizes.len()),
            joints: joints(steps, |square| arc_of[frame.index(square)]),
            origins: vec![(0, 0); sizes.len()],
            arc_of,
            sizes,
        };
        let pieces = arcs.chains(0);
        let tints = arcs.colour(&pieces, |rank, _| (rank % usize::from(TINTS)) as u8);
        for piece in &pieces {
            for &arc in &piece.arcs {
                arcs.origins[arc as usize] = (piece.size, tints[arc as usize]);
            }
        }
        arcs
    }

    pub fn at(&self, square: Square) -> Option<usize> {
        if !self.frame.contains(square) {
            return None;
        }
        let arc = self.arc_of[self.frame.index(square)];
        (arc != NO_ARC).then_some(arc as usize)
    }

    /// The colour of each arc after some steps.
    pub fn tints(&self, applied: usize) -> Vec<u8> {
        if applied == 0 {
            return self.origins.iter().map(|&(_, tint)| tint).collect();
        }
        // A loop keeps the colour of the largest piece in it; among equals, the lowest colour.
        self.colour(&self.chains(applied), |_, chain| {
            let pieces = chain.arcs.iter().map(|&arc| self.origins[arc as usize]);
            pieces.max_by_key(|&(size, tint)| (size, Reverse(tint))).map_or(0, |(_, tint)| tint)
        })
    }

    /// The loops and paths after some steps, the longest first.
    fn chains(&self, applied: usize) -> Vec<Chain> {
        // An arc has two ends, so it is joined to at most two others.
        let mut joined = vec![[NO_ARC; 2]; self.sizes.len()];
        for joint in self.joints.iter().filter(|joint| joint.lifetime.contains(&(applied as u32))) {
            let [one, other] = joint.arcs;
            joined[one as usize] = [other, joined[one as usize][0]];
            joined[other as usize] = [one, joined[other as usize][0]];
        }
        let mut is_taken = vec![false; self.sizes.len()];
        let mut chains = Vec::new();
        let mut pending = Vec::new();
        for first in 0..self.sizes.len() as u32 {
            let mut chain = Chain::default();
            pending.push(first);
            while let Some(arc) = pending.pop() {
                if arc != NO_ARC && !std::mem::replace(&mut is_taken[arc as usize], true) {
                    chain.arcs.push(arc);
                    chain.size += self.sizes[arc as usize];
                    pending.extend(joined[arc as usize]);
                }
            }
            if chain.size > 0 {
                chains.push(chain);
            }
        }
        chains.sort_by_key(|chain| Reverse(chain.size));
        chains
    }

    /// Each chain in turn gets the colour that it would like, unless another colour touches it
    /// less. Loops interleave, so six colours do not always keep all of them apart.
    fn colour(&self, chains: &[Chain], liked: impl Fn(usize, &Chain) -> u8) -> Vec<u8> {
        const UNCOLOURED: u8 = TINTS;
        let mut tints = vec![UNCOLOURED; self.sizes.len()];
        for (rank, chain) in chains.iter().enumerate() {
            let mut touching = [0; UNCOLOURED as usize + 1];
            for &(beside, sides) in chain.arcs.iter().flat_map(|&arc| &self.contacts[arc as usize])
            {
                touching[usize::from(tints[beside as usize])] += sides;
            }
            let first_choice = liked(rank, chain);
            let choices = (0..TINTS).map(|turn| (first_choice + turn) % TINTS);
            let tint =
                choices.min_by_key(|&tint| touching[usize::from(tint)]).unwrap_or(first_choice);
            for &arc in &chain.arcs {
                tints[arc as usize] = tint;
            }
        }
        tints
    }
}

/// The arc of each square, and the size of each arc.
fn number_arcs(cover: &Links, uncut: &Links) -> (Vec<u32>, Vec<u32>) {
    let frame = cover.window();
    let mut arc_of = vec![NO_ARC; frame.area() as usize];
    let mut sizes = Vec::new();
    let mut pending = Vec::new();
    for first in cover.squares() {
        let mut size = 0;
        pending.push(first);
        while let Some(square) = pending.pop() {
            if arc_of[frame.index(square)] == NO_ARC {
                arc_of[frame.index(square)] = sizes.len() as u32;
                size += 1;
                pending.extend(uncut.neighbours(square));
            }
        }
        if size > 0 {
            sizes.push(size);
        }
    }
    (arc_of, sizes)
}

fn contacts(frame: Rect, arc_of: &[u32], arc_count: usize) -> Vec<Vec<(u32, u32)>> {
    let mut shared_sides: FxHashMap<(u32, u32), u32> = FxHashMap::default();
    for (square, &arc) in frame.squares().zip(arc_of) {
        for beside in [square + at(0, 1), square + at(1, 0)] {
            let other = if frame.contains(beside) { arc_of[frame.index(beside)] } else { NO_ARC };
            if arc != other && arc != NO_ARC && other != NO_ARC {
                *shared_sides.entry((arc.min(other), arc.max(other))).or_default() += 1;
            }
        }
    }
    let mut contacts = vec![Vec::new(); arc_count];
    for ((one, other), sides) in shared_sides {
        contacts[one as usize].push((other, sides));
        contacts[other as usize].push((one, sides));
    }
    contacts
}

fn joints(steps: &[Step], arc_of: impl Fn(Square) -> u32) -> Vec<Joint> {
    let mut joints = Vec::new();
    let mut added_by: FxHashMap<Move, u32> = FxHashMap::default();
    for (made, step) in (1..).zip(steps) {
        for leap in &step.removed {
            let since = added_by.remove(&leap.downwards()).unwrap_or(0);
            joints.push(Joint { arcs: leap.ends().map(&arc_of), lifetime: since..made });
        }
        added_by.extend(step.added.iter().map(|leap| (leap.downwards(), made)));
    }
    for (leap, since) in added_by {
        joints.push(Joint { arcs: leap.ends().map(&arc_of), lifetime: since..u32::MAX });
    }
    joints
}
