//! Finding the loops of a weave at any step, without walking the board again.
//!
//! An *arc* is a stretch of the cover that no step cuts. Every loop at every step is some arcs
//! joined end to end, so after one pass over the board a step costs only as much as there are arcs.

use super::colouring::{self, Foresight, Recolouring};
use super::{Step, Whole};
use crate::model::geometry::{Links, Move, Rect, Square};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::ops::{Range, RangeInclusive};

pub(super) const NO_ARC: u32 = u32::MAX;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arcs {
    frame: Rect,
    /// For each square of the frame, its arc. Arcs are numbered by their first squares.
    arc_of: Vec<u32>,
    /// For each arc, its squares and its moves. They are as many if it is a whole loop.
    sizes: Vec<[u32; 2]>,
    joints: Vec<Joint>,
    /// In the order of their steps.
    recolourings: Vec<Recolouring>,
}

/// A move between two arcs, which is there from one step until another.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Joint {
    arcs: [u32; 2],
    /// In numbers of steps made.
    lifetime: Range<u32>,
}

/// For each arc, the arcs that its two ends are joined to.
pub(super) struct Joined(Vec<[u32; 2]>);

impl Joined {
    pub fn join(&mut self, [one, other]: [u32; 2]) {
        for (own, to) in [(one, other), (other, one)] {
            let ends = &mut self.0[own as usize];
            ends[usize::from(ends[0] != NO_ARC)] = to;
        }
    }

    pub fn part(&mut self, [one, other]: [u32; 2]) {
        for (own, from) in [(one, other), (other, one)] {
            let ends = &mut self.0[own as usize];
            ends[usize::from(ends[0] != from)] = NO_ARC;
        }
    }

    /// The arcs of each loop or path that has any of these.
    pub fn chains(&self, arcs: impl IntoIterator<Item = u32>) -> Vec<Vec<u32>> {
        let mut is_taken = vec![false; self.0.len()];
        let mut chains = Vec::new();
        let mut pending = Vec::new();
        for first in arcs {
            let mut chain = Vec::new();
            pending.push(first);
            while let Some(arc) = pending.pop() {
                if arc != NO_ARC && !std::mem::replace(&mut is_taken[arc as usize], true) {
                    chain.push(arc);
                    pending.extend(self.0[arc as usize]);
                }
            }
            chains.extend((!chain.is_empty()).then_some(chain));
        }
        chains
    }
}

/// The loops and paths at one moment.
#[derive(Debug)]
pub struct Chains {
    /// For each arc, the place of its loop or path in the other lists.
    of_arc: Vec<u32>,
    wholes: Vec<Whole>,
    tints: Vec<u8>,
}

impl Chains {
    pub fn whole(&self, arc: usize) -> Whole {
        self.wholes[self.of_arc[arc] as usize]
    }

    pub fn tint(&self, arc: usize) -> u8 {
        self.tints[self.of_arc[arc] as usize]
    }
}

impl Arcs {
    pub(super) fn of(cover: &Links, steps: &[Step], foresight: Foresight) -> Self {
        let frame = cover.window();
        let mut uncut = cover.clone();
        for leap in steps.iter().flat_map(Step::moves) {
            if uncut.has(leap) {
                uncut.toggle(leap);
            }
        }
        let (arc_of, sizes) = number_arcs(cover, &uncut);
        let joints = joints(steps, |square| arc_of[frame.index(square)]);
        let arcs = Self { frame, arc_of, sizes, joints, recolourings: Vec::new() };
        Self { recolourings: colouring::colour(&arcs, steps, foresight), ..arcs }
    }

    pub(super) fn frame(&self) -> Rect {
        self.frame
    }

    pub(super) fn count(&self) -> usize {
        self.sizes.len()
    }

    pub(super) fn length(&self, arc: u32) -> u64 {
        self.sizes[arc as usize][0].into()
    }

    pub fn at(&self, square: Square) -> Option<usize> {
        let arc = self.frame.contains(square).then(|| self.arc_of[self.frame.index(square)])?;
        (arc != NO_ARC).then_some(arc as usize)
    }

    /// By the moves that are there after each of some numbers of steps.
    pub(super) fn joined(&self, applied: RangeInclusive<u32>) -> Joined {
        let mut joined = Joined(vec![[NO_ARC; 2]; self.count()]);
        let lasts = |joint: &&Joint| {
            joint.lifetime.contains(applied.start()) && joint.lifetime.contains(applied.end())
        };
        self.joints.iter().filter(lasts).for_each(|joint| joined.join(joint.arcs));
        joined
    }

    /// What is made of the moves that are there after each of some numbers of steps.
    pub fn chains(&self, applied: RangeInclusive<u32>) -> Chains {
        let joined = self.joined(applied.clone());
        let mut of_arc = vec![0; self.count()];
        let mut wholes = Vec::new();
        for (id, chain) in (0..).zip(joined.chains(0..self.count() as u32)) {
            chain.iter().for_each(|&arc| of_arc[arc as usize] = id);
            let has_no_end = |&arc: &u32| {
                let [squares, moves] = self.sizes[arc as usize];
                squares == moves || !joined.0[arc as usize].contains(&NO_ARC)
            };
            let length = chain.iter().map(|&arc| self.length(arc)).sum();
            wholes.push(Whole { id: id.into(), length, is_loop: chain.iter().all(has_no_end) });
        }
        let mut tints = vec![0; wholes.len()];
        for own in self.recolourings.iter().take_while(|own| own.applied <= *applied.start()) {
            tints[of_arc[own.arc as usize] as usize] = own.tint;
        }
        Chains { of_arc, wholes, tints }
    }
}

/// The arc of each square, and the squares and moves of each arc.
fn number_arcs(cover: &Links, uncut: &Links) -> (Vec<u32>, Vec<[u32; 2]>) {
    let frame = cover.window();
    let mut arc_of = vec![NO_ARC; frame.area() as usize];
    let mut sizes = Vec::new();
    let mut pending = Vec::new();
    for first in cover.squares() {
        let (mut squares, mut ends_of_moves) = (0, 0);
        pending.push(first);
        while let Some(square) = pending.pop() {
            if arc_of[frame.index(square)] == NO_ARC {
                arc_of[frame.index(square)] = sizes.len() as u32;
                squares += 1;
                ends_of_moves += uncut.get(square).count_ones();
                pending.extend(uncut.neighbours(square));
            }
        }
        if squares > 0 {
            sizes.push([squares, ends_of_moves / 2]);
        }
    }
    (arc_of, sizes)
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
