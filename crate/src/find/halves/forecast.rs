//! A quick estimate of what a count will take, so that one that is out of reach is never begun.
//!
//! A table has no more frontiers than there are ways to choose its moves, and no more than its slots
//! could show. The first is estimated by following a sample of choices, and the second is counted.

use super::cut::Cut;
use super::degrees::Degrees;
use super::pairing::{MOST_ENDS, MOST_PATHS, PAIRINGS};
use super::step::Step;
use super::supply::divide;
use super::terms::{DIGIT_BITS, Term};
use crate::find::search::Random;

const SAMPLE: usize = 96;
// These were fitted to the rectangles from 5×18 to 8×9, closed and open.
/// The share of the frontiers that the slots could show which a long board does reach.
const REACHED_SHARE: f64 = 0.3;
/// Half of that share is reached once there are this many ways for each frontier.
const WAYS_TO_REACH_HALF: f64 = 100.0;
/// The work of a step, and of joining, for each term of a table.
const STEP_COST: f64 = 2.5;
const JOIN_COST: f64 = 18.0;

pub struct Forecast {
    pub bytes: f64,
    /// The work of each step that is swept, in order.
    pub steps: Vec<f64>,
    pub joining: f64,
}

impl Forecast {
    /// `None` if it needs more bytes than `memory`, or more loose ends than a pairing can have.
    pub fn of(cut: &Cut, memory: u64) -> Option<Self> {
        let halves = [&cut.upper, &cut.lower];
        let mut forecast = Self { bytes: 0.0, steps: Vec::new(), joining: 0.0 };
        for half in &halves[..if cut.has_like_halves() { 1 } else { 2 }] {
            let swept = sizes(divide(half).0, memory as f64 - forecast.bytes)?;
            forecast.bytes += bytes(swept.iter().copied().fold(0.0, f64::max));
            forecast.steps.extend(swept.iter().map(|terms| STEP_COST * terms));
            forecast.joining += JOIN_COST * swept.last().unwrap_or(&0.0);
        }
        Some(forecast)
    }

    pub fn work(&self) -> f64 {
        self.steps.iter().sum::<f64>() + self.joining
    }
}

fn bytes(terms: f64) -> f64 {
    size_of::<Term>() as f64 * terms
}

/// How many terms there may be after each step.
fn sizes(steps: &[Step], memory: f64) -> Option<Vec<f64>> {
    let mut random = Random::new(0);
    let mut sample = vec![Degrees::default()];
    // The ways to have come so far, in bits, since their number may be too large for a float.
    let mut way_bits = 0.0_f64;
    let mut sizes = Vec::new();
    for step in steps {
        let reached = sample
            .iter()
            .flat_map(|&before| step.choices.iter().filter_map(move |choice| choice.after(before)));
        let mut next: Vec<_> = reached.filter(|&after| step.outlook.is_hopeful(after)).collect();
        if next.iter().any(|degrees| degrees.paths() > MOST_PATHS) {
            return None;
        }
        // If the whole sample has died out, few ways are left.
        way_bits += (next.len() as f64 / sample.len().max(1) as f64).log2();
        while next.len() > SAMPLE {
            next.swap_remove(random.below(next.len()));
        }
        sample = next;

        let frontiers = frontiers(way_bits.exp2(), showable(step)).max(1.0);
        let digits = 1.0 + ((way_bits - frontiers.log2()).max(0.0) / f64::from(DIGIT_BITS)).floor();
        sizes.push(frontiers * digits);
        if bytes(frontiers * digits) > memory {
            return None;
        }
    }
    Some(sizes)
}

/// Some frontiers are far likelier than others, so the share that is reached grows slowly.
fn frontiers(ways: f64, showable: f64) -> f64 {
    (REACHED_SHARE * showable / (1.0 + (WAYS_TO_REACH_HALF * showable / ways).sqrt())).min(ways)
}

/// The frontiers that the slots could show after a step: each degree that each admits, with each
/// pairing of the loose ends.
fn showable(step: &Step) -> f64 {
    let mut with_ends = [0.0; MOST_ENDS + 1];
    with_ends[0] = 1.0;
    for range in &step.outlook.ranges {
        let [empty, end, full] = [0, 1, 2].map(|degree| f64::from(range.contains(&degree)));
        for ends in (0..=MOST_ENDS).rev() {
            let with_one_fewer = ends.checked_sub(1).map_or(0.0, |fewer| with_ends[fewer]);
            with_ends[ends] = (empty + full) * with_ends[ends] + end * with_one_fewer;
        }
    }
    with_ends.iter().step_by(2).zip(PAIRINGS).map(|(ways, own)| ways * f64::from(own)).sum()
}
