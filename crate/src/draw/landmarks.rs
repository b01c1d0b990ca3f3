//! The landmarks of a long timeline, which a clicker goes by.

use super::Timeline;
use std::ops::RangeInclusive;

/// Up to this many steps, each is a landmark.
pub const FEW_STEPS: u64 = 50;
const OPENING_STEPS: u64 = 5;
/// How many lie between the opening and the end, at most.
pub const MOST_BETWEEN: usize = 30;

/// The first few steps, then those at which something new happens, and the last.
pub fn landmarks(timeline: &dyn Timeline, steps: RangeInclusive<u64>) -> Vec<u64> {
    let (first, last) = (*steps.start(), *steps.end());
    if last - first <= FEW_STEPS {
        return steps.collect();
    }
    let later = first + OPENING_STEPS..=last;
    let mut between = timeline.turning_points(*later.start());
    between.extend(chapter_ends(timeline, later.clone()));
    between.retain(|step| later.contains(step));
    if between.iter().all(|&step| step == last) {
        between = (1..10).map(|tenth| first + (last - first) / 10 * tenth).collect();
    }
    between.sort_unstable();
    let stride = between.len().div_ceil(MOST_BETWEEN);
    let mut all: Vec<_> =
        (first..=*later.start()).chain(between.into_iter().step_by(stride)).collect();
    all.push(last);
    all.dedup();
    all
}

fn chapter_ends(timeline: &dyn Timeline, steps: RangeInclusive<u64>) -> Vec<u64> {
    let next = |&step: &u64| {
        let chapter = (step < *steps.end()).then(|| timeline.moment(step + 1).chapter)??;
        Some(chapter.steps.end.max(step + 1))
    };
    std::iter::successors(next(steps.start()), next).take(MOST_BETWEEN).collect()
}
