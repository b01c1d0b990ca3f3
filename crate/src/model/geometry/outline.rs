//! Exact comparison of regions that are far too large to list.
//!
//! A corner of weight `w` stands for `w` copies of every square below and to the right of it, so
//! a rectangle is four corners and a staircase is a few evenly spaced runs of them. Regions add
//! by pooling their corners, and a sum is empty exactly when all its corners cancel.

use super::{Rect, Square, Transform, at};
use std::collections::BTreeMap;

/// A multiset of squares, kept as its corners.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    runs: Vec<CornerRun>,
}

/// `count` corners of equal weight, `stride` apart.
#[derive(Clone, Copy, Debug)]
struct CornerRun {
    first: Square,
    stride: Square,
    count: i32,
    weight: i32,
}

/// Runs up to this long are compared corner by corner, so that runs on different lines can cancel.
const SHORT_RUN: i32 = 16;

impl Outline {
    pub fn of(rect: Rect) -> Self {
        let Rect { top, left, bottom, right } = rect;
        let corners = [(top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1)];
        Self::from_corners(corners.map(|(row, column, weight)| (at(row, column), weight)))
    }

    /// `count` rectangles, each directly below the one before, whose left and right edges move by
    /// `drift` columns each time.
    pub fn staircase(first: Rect, count: i32, drift: [i32; 2]) -> Self {
        let mut outline = Self::of(first);
        for run in &mut outline.runs {
            let side = usize::from(run.first.column == first.right);
            (run.stride, run.count) = (at(first.rows(), drift[side]), count);
        }
        outline
    }

    fn from_corners(corners: impl IntoIterator<Item = (Square, i32)>) -> Self {
        let single = |(first, weight)| CornerRun { first, stride: at(0, 1), count: 1, weight };
        Self { runs: corners.into_iter().map(single).collect() }
    }

    pub fn add(&mut self, other: Self) {
        self.runs.extend(other.runs);
    }

    pub fn subtract(&mut self, other: Self) {
        self.runs
            .extend(other.runs.into_iter().map(|run| CornerRun { weight: -run.weight, ..run }));
    }

    pub fn transformed(mut self, transform: Transform) -> Self {
        // A reflection makes a corner open the other way, which swaps inside and outside.
        let diagonal = transform.offset(at(1, 1));
        let correction = at(i32::from(diagonal.row < 0), i32::from(diagonal.column < 0));
        for run in &mut self.runs {
            run.first = transform.square(run.first) + correction;
            run.stride = transform.offset(run.stride);
            run.weight *= diagonal.row * diagonal.column;
        }
        self
    }

    /// `count` copies, `stride` apart. `None` if the outline still has long runs of its own.
    pub fn repeated(self, count: i32, stride: Square) -> Option<Self> {
        let mut outline = self.simplified();
        for run in &mut outline.runs {
            if run.count > 1 {
                return None;
            }
            (run.stride, run.count) = (stride, count);
        }
        Some(outline)
    }

    pub fn is_empty(&self) -> bool {
        self.clone().simplified().runs.is_empty()
    }

    /// The same region, after cancelling what overlaps along each line.
    pub fn simplified(self) -> Self {
        let mut corners = Vec::new();
        // For each line, given by its stride and a point on it, where the weight along it changes.
        let mut lines: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for run in self.runs.into_iter().map(CornerRun::forwards) {
            if run.count == 1 || run.stride == at(0, 0) {
                corners.push((run.first, run.weight * run.count));
                continue;
            }
            let changes = lines.entry((run.stride, run.anchor())).or_default();
            changes.push((run.first, run.weight));
            changes.push((run.corner(run.count), -run.weight));
        }
        let mut long_runs = Vec::new();
        for ((stride, _), changes) in lines {
            let mut weight = 0;
            for pair in summed(changes).windows(2) {
                let ((first, change), (end, _)) = (pair[0], pair[1]);
                weight += change;
                let run =
                    CornerRun { first, stride, count: strides_in(end - first, stride), weight };
                if run.count <= SHORT_RUN {
                    corners.extend((0..run.count).map(|index| (run.corner(index), weight)));
                } else if weight != 0 {
                    long_runs.push(run);
                }
            }
        }
        let mut outline = Self::from_corners(summed(corners));
        outline.runs.extend(long_runs);
        outline
    }
}

/// The total weight at each point where it is not 0, in order.
fn summed(mut weights: Vec<(Square, i32)>) -> Vec<(Square, i32)> {
    weights.sort_unstable_by_key(|weight| weight.0);
    weights.dedup_by(|next, kept| {
        kept.1 += if next.0 == kept.0 { next.1 } else { 0 };
        next.0 == kept.0
    });
    weights.retain(|weight| weight.1 != 0);
    weights
}

impl CornerRun {
    fn corner(self, index: i32) -> Square {
        self.first + self.stride * index
    }

    fn forwards(self) -> Self {
        if self.stride >= at(0, 0) {
            return self;
        }
        Self { first: self.corner(self.count - 1), stride: self.stride * -1, ..self }
    }

    /// A point that is the same for all runs whose corners fall in step on one line.
    fn anchor(self) -> [i64; 2] {
        let strides = i64::from(strides_in(self.first, self.stride));
        [
            i64::from(self.first.row) - strides * i64::from(self.stride.row),
            i64::from(self.first.column) - strides * i64::from(self.stride.column),
        ]
    }
}

fn strides_in(offset: Square, stride: Square) -> i32 {
    match stride.row {
        0 => offset.column.div_euclid(stride.column),
        rows => offset.row.div_euclid(rows),
    }
}
