//! Quick tests of the degrees after a step. They only save work: what fails one has no tour.

use super::degrees::{Degrees, OUTSIDE, Slot, Slots};
use super::half::Progress;
use std::ops::RangeInclusive;

#[derive(PartialEq)]
pub struct Outlook {
    /// For each slot, the degrees that it could have, to judge by its own edges alone.
    pub ranges: Vec<RangeInclusive<u8>>,
    /// The slots that may have one move at most, and those that may have none.
    limited: [Slots; 2],
    /// The squares ahead that could be left with too few open neighbours.
    ahead: Vec<Dependant>,
    /// The finished squares that must have had moves to the frontier.
    behind: Vec<Dependant>,
    ends: Option<Ends>,
}

/// A square that relies on its neighbours in the frontier.
#[derive(PartialEq)]
struct Dependant {
    slot: Option<Slot>,
    /// The moves that it needs, less one for each other neighbour.
    need: i32,
    neighbours: Slots,
}

/// What there is to know of an open tour's ends.
#[derive(PartialEq)]
struct Ends {
    /// Two, less the fixed ones that are still to come.
    free: i32,
    /// The slots of each sign.
    signed: [Slots; 2],
    /// The sum of the signs of all that the squares ahead would need, if they had no move yet.
    imbalance: i32,
}

impl Outlook {
    pub fn at(progress: &Progress) -> Self {
        let range = |slot| progress.vertex(slot).map_or(0..=0, |own| range_of(own, progress));
        let ranges: Vec<_> = (0..=OUTSIDE).map(range).collect();
        let with_at_most = |most| (0..=OUTSIDE).filter(|&own| *ranges[own].end() <= most).collect();
        let ahead = (progress.finished..progress.outside()).take(2 * OUTSIDE);
        let behind = (0..progress.finished).rev().take(OUTSIDE);
        Self {
            limited: [1, 0].map(with_at_most),
            ranges,
            ahead: ahead.filter_map(|square| Dependant::ahead(square, progress)).collect(),
            behind: behind.filter_map(|square| Dependant::behind(square, progress)).collect(),
            ends: progress.is_open.then(|| Ends::at(progress)),
        }
    }

    fn is_within_limits(&self, degrees: Degrees) -> bool {
        degrees.full(self.limited[0]).is_empty() && degrees.touched(self.limited[1]).is_empty()
    }

    /// False if no tour goes on from these degrees.
    #[inline]
    pub fn is_hopeful(&self, degrees: Degrees) -> bool {
        // Each end makes up for one move that a square lacks, and for one of imbalance.
        let spare = self.ends.as_ref().map_or(0, |ends| ends.free - i32::from(degrees.at(OUTSIDE)));
        let shortage = |square: &Dependant| {
            let has = square.slot.map_or(0, |slot| degrees.at(slot));
            (square.need - i32::from(has) - degrees.open(square.neighbours).up_to_two()).max(0)
        };
        self.is_within_limits(degrees)
            && self.ahead.iter().map(shortage).sum::<i32>() <= spare
            && self.ends.as_ref().is_none_or(|ends| ends.imbalance(degrees).abs() <= spare)
    }

    /// False if the steps so far cannot have led to these degrees.
    #[inline]
    pub fn is_attainable(&self, degrees: Degrees) -> bool {
        let is_served = |own: &Dependant| degrees.touched(own.neighbours).up_to_two() >= own.need;
        self.is_within_limits(degrees) && self.behind.iter().all(is_served)
    }
}

fn range_of(vertex: usize, progress: &Progress) -> RangeInclusive<u8> {
    let undecided = &progress.undecided[vertex];
    let required = undecided.iter().filter(|edge| edge.1).count();
    let most = progress.decided[vertex].len().min(2_usize.saturating_sub(required));
    2_usize.saturating_sub(undecided.len()) as u8..=most as u8
}

impl Dependant {
    fn ahead(square: usize, progress: &Progress) -> Option<Self> {
        let mut need = 2;
        let mut neighbours = Vec::new();
        for &(other, is_required) in &progress.undecided[square] {
            match progress.slot(other) {
                Some(OUTSIDE) => need -= i32::from(is_required),
                Some(slot) if progress.decided[other].len() >= 2 => neighbours.push(slot),
                _ => need -= 1,
            }
        }
        let neighbours = neighbours.into_iter().collect();
        (need > 0).then(|| Self { slot: progress.slot(square), need, neighbours })
    }

    fn behind(square: usize, progress: &Progress) -> Option<Self> {
        let all = &progress.decided[square];
        let slots = || all.iter().filter_map(|&other| progress.slot(other));
        let need = 2 - (all.len() - slots().count()) as i32;
        (need > 0).then(|| Self { slot: None, need, neighbours: slots().collect() })
    }
}

impl Ends {
    fn at(progress: &Progress) -> Self {
        let sign = |vertex: &usize| progress.signs[*vertex];
        let to_come = &progress.undecided[progress.outside()];
        let fixed: Vec<_> = to_come.iter().filter(|edge| edge.1).map(|edge| edge.0).collect();
        let with_sign = |wanted| {
            let has_it =
                |&slot: &Slot| progress.vertex(slot).is_some_and(|own| sign(&own) == wanted);
            (0..OUTSIDE).filter(has_it).collect()
        };
        let of_all: i32 = progress.signs[progress.finished..].iter().sum();
        Self {
            free: 2 - fixed.len() as i32,
            signed: [1, -1].map(with_sign),
            imbalance: 2 * of_all - fixed.iter().map(sign).sum::<i32>(),
        }
    }

    /// A move has an end of each sign, so only the tour's ends can make up a difference.
    fn imbalance(&self, degrees: Degrees) -> i32 {
        self.imbalance - degrees.sum(self.signed[0]) + degrees.sum(self.signed[1])
    }
}
