//! Colours for the loops of a weave. A loop keeps its colour until a step changes it, and loops that
//! touch, even at a corner, differ.
//!
//! The steps are played once. A *family* is a loop together with what it grows into, and has one
//! colour. Families that ever touch are noted, and that graph is coloured greedily.

use super::arcs::{Arcs, Joined, NO_ARC};
use super::{PALETTE, Step, TINTS};
use crate::model::geometry::{Move, at};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// Whether the steps that are listed are all that there will be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Foresight {
    /// A loop's colour is chosen for all that it will touch as it grows.
    Whole,
    /// A further step must change no colour before it. So whatever a step makes is a new family.
    None,
}

/// After this many steps, the loop or path that has this arc takes this colour.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recolouring {
    pub applied: u32,
    pub arc: u32,
    pub tint: u8,
}

#[derive(Default)]
struct Family {
    arcs: Vec<u32>,
    length: u64,
    /// The family whose colour it keeps if it can.
    parent: Option<usize>,
    /// Other families, each with how much of it is touched.
    touches: FxHashMap<usize, u32>,
}

struct Playing<'a> {
    arcs: &'a Arcs,
    /// For each arc, those beside it, and at how many pairs of squares.
    contacts: Vec<Vec<(u32, u32)>>,
    joined: Joined,
    families: Vec<Family>,
    family_of: Vec<usize>,
    /// The number of steps made, an arc, and the family that the arc's loop has from then on.
    changes: Vec<(u32, u32, usize)>,
}

pub fn colour(arcs: &Arcs, steps: &[Step], foresight: Foresight) -> Vec<Recolouring> {
    let mut playing = Playing {
        arcs,
        contacts: contacts(arcs),
        joined: arcs.joined(0..=0),
        families: Vec::new(),
        family_of: vec![usize::MAX; arcs.count()],
        changes: Vec::new(),
    };
    for chain in playing.chains((0..arcs.count() as u32).collect()) {
        let family = playing.found(None);
        playing.give(chain, family, 0);
    }
    (1..).zip(steps).for_each(|(applied, step)| playing.make(step, applied, foresight));
    let tints = choose_tints(&playing.families, foresight);
    let recolouring = |(applied, arc, family)| Recolouring { applied, arc, tint: tints[family] };
    playing.changes.into_iter().map(recolouring).collect()
}

impl Playing<'_> {
    fn length(&self, chain: &[u32]) -> u64 {
        chain.iter().map(|&arc| self.arcs.length(arc)).sum()
    }

    /// The loops and paths of some arcs, the longest first.
    fn chains(&self, arcs: Vec<u32>) -> Vec<Vec<u32>> {
        let mut chains = self.joined.chains(arcs);
        chains.sort_by_cached_key(|chain| Reverse(self.length(chain)));
        chains
    }

    fn found(&mut self, parent: Option<usize>) -> usize {
        self.families.push(Family { parent, ..Family::default() });
        self.families.len() - 1
    }

    fn note_touch(&mut self, one: usize, other: usize, pairs: u32) {
        if one != other && other != usize::MAX {
            *self.families[one].touches.entry(other).or_default() += pairs;
            *self.families[other].touches.entry(one).or_default() += pairs;
        }
    }

    fn give(&mut self, arcs: Vec<u32>, family: usize, applied: u32) {
        self.changes.push((applied, arcs[0], family));
        self.families[family].length += self.length(&arcs);
        arcs.iter().for_each(|&arc| self.family_of[arc as usize] = family);
        for &arc in &arcs {
            for place in 0..self.contacts[arc as usize].len() {
                let (beside, pairs) = self.contacts[arc as usize][place];
                self.note_touch(family, self.family_of[beside as usize], pairs);
            }
        }
        self.families[family].arcs.extend(arcs);
    }

    fn make(&mut self, step: &Step, applied: u32, foresight: Foresight) {
        let all = self.arcs;
        let arcs_of =
            |leap: Move| leap.ends().map(|end| all.at(end).map_or(NO_ARC, |arc| arc as u32));
        step.removed.iter().for_each(|&leap| self.joined.part(arcs_of(leap)));
        step.added.iter().for_each(|&leap| self.joined.join(arcs_of(leap)));
        let mut touched: Vec<_> =
            step.moves().flat_map(arcs_of).map(|arc| self.family_of[arc as usize]).collect();
        touched.sort_by_key(|&family| (Reverse(self.families[family].length), family));
        touched.dedup();
        if foresight == Foresight::Whole {
            // The loops of a step are told apart by their colours, even if they do not touch.
            touched.iter().for_each(|&other| self.note_touch(touched[0], other, 1));
            // The longest loop of a merge is not gone over again, or a large board would take too long.
            if touched.len() as i32 == step.gain + 1 {
                for &other in &touched[1..] {
                    let arcs = std::mem::take(&mut self.families[other].arcs);
                    self.give(arcs, touched[0], applied);
                }
                return;
            }
        }
        self.regroup(touched, applied, foresight);
    }

    /// Each new loop takes after the longest old one in it that no other has taken after.
    fn regroup(&mut self, mut touched: Vec<usize>, applied: u32, foresight: Foresight) {
        let arcs = touched.iter().flat_map(|&own| std::mem::take(&mut self.families[own].arcs));
        let arcs = arcs.collect();
        let mut heirs = Vec::new();
        for chain in self.chains(arcs) {
            let is_in_it =
                |&old: &usize| chain.iter().any(|&arc| self.family_of[arc as usize] == old);
            let parent = touched.iter().position(is_in_it).map(|place| touched.remove(place));
            let family = match parent {
                Some(parent) if foresight == Foresight::Whole => parent,
                _ => self.found(parent),
            };
            chain.iter().for_each(|&arc| self.family_of[arc as usize] = usize::MAX);
            heirs.push((chain, family));
        }
        let first = heirs.first().map(|heir| heir.1);
        for (chain, family) in heirs {
            self.families[family].length = 0;
            self.give(chain, family, applied);
            first.into_iter().for_each(|first| self.note_touch(first, family, 1));
        }
    }
}

/// Each family in turn gets a colour that it does not touch, or failing that the one it touches least.
fn choose_tints(families: &[Family], foresight: Foresight) -> Vec<u8> {
    const UNCOLOURED: u8 = TINTS;
    let mut order: Vec<_> = (0..families.len()).collect();
    if foresight == Foresight::Whole {
        order.sort_by_key(|&family| Reverse(families[family].length));
    }
    let mut tints = vec![UNCOLOURED; families.len()];
    for (rank, index) in order.into_iter().enumerate() {
        let family = &families[index];
        let mut touching = [0; UNCOLOURED as usize + 1];
        for (&other, &pairs) in &family.touches {
            touching[usize::from(tints[other])] += pairs;
        }
        // While colours last, each loop has its own. Later ones leave the second palette for need.
        let is_early = rank < TINTS.into();
        let first_palette = (0..PALETTE).map(|turn| (rank + usize::from(turn)) as u8 % PALETTE);
        let wishes = (family.parent.map(|parent| tints[parent]).into_iter())
            .chain(is_early.then_some(rank as u8))
            .chain(first_palette)
            .chain(0..TINTS);
        tints[index] = wishes.min_by_key(|&tint| touching[usize::from(tint)]).unwrap_or(0);
    }
    tints
}

fn contacts(arcs: &Arcs) -> Vec<Vec<(u32, u32)>> {
    let mut pairs: FxHashMap<(u32, u32), u32> = FxHashMap::default();
    for square in arcs.frame().squares() {
        let Some(arc) = arcs.at(square) else { continue };
        for offset in [at(0, 1), at(1, -1), at(1, 0), at(1, 1)] {
            if let Some(other) = arcs.at(square + offset).filter(|&other| other != arc) {
                *pairs.entry((arc.min(other) as u32, arc.max(other) as u32)).or_default() += 1;
            }
        }
    }
    let mut contacts = vec![Vec::new(); arcs.count()];
    for ((one, other), count) in pairs {
        contacts[one as usize].push((other, count));
        contacts[other as usize].push((one, count));
    }
    contacts
}
