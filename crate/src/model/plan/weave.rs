//! Plans written out in full: a cover of the board by loops, and the steps that merge them.

use super::arcs::Chains;
use super::colouring::Foresight;
use super::patch::Belonging;
use super::{Arcs, Patch, Step, Whole};
use crate::model::geometry::{Links, Rect, Square, Strand};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Weave {
    cover: Links,
    cover_strands: u64,
    steps: Vec<Step>,
    foresight: Foresight,
    #[serde(skip)]
    pieces: OnceLock<Vec<Strand>>,
    #[serde(skip)]
    arcs: OnceLock<Box<Arcs>>,
    /// An animation shows the two sides of one step over and over.
    #[serde(skip)]
    recent: Arc<Mutex<Vec<Remembered>>>,
}

/// A number of steps, and the loops and paths after them.
type Remembered = (usize, Arc<Chains>);

impl Weave {
    /// `steps` must lead from `cover` to a single loop or path.
    pub fn new(cover: Links, steps: Vec<Step>) -> Self {
        let cover_strands = (1 + steps.iter().map(|step| i64::from(step.gain)).sum::<i64>()) as u64;
        Self {
            cover,
            cover_strands,
            steps,
            foresight: Foresight::Whole,
            pieces: OnceLock::new(),
            arcs: OnceLock::new(),
            recent: Arc::default(),
        }
    }

    /// For steps that are made one by one, with more to come. Those change no colour before them.
    pub fn so_far(cover: Links, steps: Vec<Step>) -> Self {
        let cover_strands = cover.strands().len() as u64;
        Self { foresight: Foresight::None, cover_strands, ..Self::new(cover, steps) }
    }

    pub fn cover(&self) -> &Links {
        &self.cover
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn strands_after(&self, applied: usize) -> u64 {
        let gain: i64 = self.steps[..applied].iter().map(|step| i64::from(step.gain)).sum();
        (self.cover_strands as i64 - gain) as u64
    }

    /// `None` on a board of one square, which has no moves.
    pub fn piece(&self, index: usize) -> Option<Strand> {
        self.pieces.get_or_init(|| self.cover.strands()).get(index).cloned()
    }

    pub fn links(&self, applied: usize, window: Rect) -> Links {
        let mut links = self.cover.cropped(window);

        let moves = self.steps[..applied].iter().flat_map(Step::moves);
        moves
            .filter(|leap| window.contains(leap.0) || window.contains(leap.1))
            .for_each(|leap| links.toggle(leap));
        links
    }

    pub fn patch(&self, applied: usize, window: Rect) -> Patch {
        let (arcs, chains) = (self.arcs(), self.chains(applied));
        let mut patch = Patch::of(self.links(applied, window));
        for square in window.squares() {
            if let Some(arc) = arcs.at(square) {
                let (strand, tint) = (chains.whole(arc).id, chains.tint(arc));
                patch.assign([square], Belonging { strand, tint, block: 0, region: 0 });
            }
        }
        patch
    }

    pub fn tint(&self, applied: usize, square: Square) -> Option<u8> {
        self.arcs().at(square).map(|arc| self.chains(applied).tint(arc))
    }

    pub fn whole(&self, applied: usize, square: Square) -> Option<Whole> {
        self.arcs().at(square).map(|arc| self.chains(applied).whole(arc))
    }

    /// For each kind of step, the index of the first.
    pub fn firsts_of_their_kinds(&self) -> Vec<u64> {
        let mut kinds = Vec::new();
        let mut firsts = Vec::new();
        for (index, step) in (0..).zip(&self.steps) {
            if !kinds.contains(&step.kind) {
                kinds.push(step.kind);
                firsts.push(index);
            }
        }
        firsts
    }

    pub fn arcs(&self) -> &Arcs {
        self.arcs.get_or_init(|| Box::new(Arcs::of(&self.cover, &self.steps, self.foresight)))
    }

    /// Takes this weave's arcs from another thread, since finding them is a pass over the board.
    pub fn adopt(&self, arcs: Arcs) {
        self.arcs.get_or_init(|| Box::new(arcs));
    }

    fn chains(&self, applied: usize) -> Arc<Chains> {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, known)) = recent.iter().find(|known| known.0 == applied) {
            return Arc::clone(known);
        }
        let chains = Arc::new(self.arcs().chains(applied as u32..=applied as u32));
        let nearest = recent.drain(..).min_by_key(|known| known.0.abs_diff(applied));
        recent.extend(nearest);
        recent.push((applied, Arc::clone(&chains)));
        chains
    }
}
