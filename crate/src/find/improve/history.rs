//! The improvements so far, and their retelling in a few steps.

use crate::model::geometry::{Links, Move};
use crate::model::plan::{Step, StepKind, Weave};
use rustc_hash::FxHashSet;

/// More steps than this would be tedious to watch.
const MOST_STEPS: u64 = 24;

pub struct History {
    start: Links,
    /// The measure of the start, and after each improvement.
    measures: Vec<u64>,
    /// For each improvement, the moves that came or went.
    changes: Vec<Vec<Move>>,
    /// The moves in which the tour that is being worked on differs from the best.
    drift: FxHashSet<Move>,
    /// The measure of the tour that is being worked on. It is never worse than the start's.
    working: u64,
}

fn toggle_all(set: &mut FxHashSet<Move>, moves: &[Move]) {
    for leap in moves.iter().map(|leap| leap.downwards()) {
        if !set.remove(&leap) {
            set.insert(leap);
        }
    }
}

impl History {
    pub fn new(start: Links, measure: u64) -> Self {
        Self {
            start,
            measures: vec![measure],
            changes: Vec::new(),
            drift: FxHashSet::default(),
            working: measure,
        }
    }

    /// Of the best tour so far.
    pub fn measure(&self) -> u64 {
        self.measures[self.changes.len()]
    }

    pub fn working_measure(&self) -> u64 {
        self.working
    }

    /// Makes the start the tour that is being worked on again. The best is kept.
    pub fn restart(&mut self) {
        self.drift.clear();
        self.changes.iter().for_each(|change| toggle_all(&mut self.drift, change));
        self.working = self.measures[0];
    }

    /// Notes a change that leaves the tour being worked on at least as good as it was.
    pub fn note(&mut self, changed: &[Move], measure: u64) {
        toggle_all(&mut self.drift, changed);
        self.working = measure;
        let gain = |measure: u64| measure.abs_diff(self.measures[0]);
        if gain(measure) > gain(self.measure()) {
            self.changes.push(self.drift.drain().collect());
            self.measures.push(measure);
        }
    }

    /// Steps that gain about equally much, and the measure before the first and after each.
    pub fn replay(&self) -> (Weave, Vec<u64>) {
        let first = self.measures[0];
        let stage =
            |measure: u64| measure.abs_diff(first) * MOST_STEPS / self.measure().abs_diff(first);
        let mut links = self.start.clone();
        let mut measures = vec![first];
        let mut steps = Vec::new();
        let mut changed = FxHashSet::default();
        for (change, &measure) in self.changes.iter().zip(&self.measures[1..]) {
            toggle_all(&mut changed, change);
            if stage(measure) > stage(measures[steps.len()]) {
                steps.push(Step::toggling(StepKind::Improve, changed.drain(), &mut links));
                measures.push(measure);
            }
        }
        (Weave::new(self.start.clone(), steps), measures)
    }
}
