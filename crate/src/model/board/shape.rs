//! The named shapes, each defined as a few stairs of squares.

use super::Drawing;
use crate::model::geometry::{Alternation, Outline, Rect, Square, Surface, at};
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Rectangle {
        rows: i32,
        columns: i32,
    },
    Ring {
        rows: i32,
        columns: i32,
        width: i32,
    },
    /// The left columns and the bottom rows of a rectangle.
    Ell {
        rows: i32,
        columns: i32,
        width: i32,
    },
    /// The top rows and the right columns of a rectangle.
    Seven {
        rows: i32,
        columns: i32,
        width: i32,
    },
    /// Left-aligned rectangles from top to bottom, as `(rows, columns)`.
    Steps(Vec<(i32, i32)>),
    Diamond {
        size: i32,
    },
    Aztec {
        order: i32,
    },
    /// A rectangle with joined sides.
    Wrapped {
        rows: i32,
        columns: i32,
        surface: Surface,
    },
    Drawn(Drawing),
}

/// Baskoro and Subanji's Lemma 1: a length of 6 or more as `(part, how many)`, smallest part
/// first. An even length gets even parts.
pub fn lemma_one(length: i32) -> Vec<(i32, i32)> {
    if length < 12 {
        return vec![(length, 1)];
    }
    let others: &[(i32, i32)] = match length % 6 {
        0 => &[],
        1 => &[(7, 1)],
        2 => &[(8, 1)],
        3 => &[(9, 1)],
        4 => &[(8, 2)],
        _ => &[(8, 1), (9, 1)],
    };
    let sixes = (length - others.iter().map(|(part, count)| part * count).sum::<i32>()) / 6;
    [(6, sixes)].iter().chain(others).copied().filter(|&(_, count)| count > 0).collect()
}

/// The steps of a diamond's quadrant from the centre line outwards, as `(height, how many)`.
/// The paper leaves them open. Each step is as long as the heights from it outwards add up to.
pub fn diamond_heights(size: i32) -> impl Iterator<Item = (i32, i32)> {
    lemma_one(size / 2).into_iter().rev()
}

impl Shape {
    pub(super) fn surface(&self) -> Surface {
        if let Self::Wrapped { surface, .. } = *self { surface } else { Surface::Flat }
    }

    pub(crate) fn frame(&self) -> Rect {
        match *self {
            Self::Rectangle { rows, columns }
            | Self::Ring { rows, columns, .. }
            | Self::Ell { rows, columns, .. }
            | Self::Seven { rows, columns, .. }
            | Self::Wrapped { rows, columns, .. } => Rect::sized(rows, columns),
            Self::Steps(ref steps) => {
                let longest = steps.iter().map(|step| step.1).max().unwrap_or(0);
                Rect::sized(steps.iter().map(|step| step.0).sum(), longest)
            }
            Self::Diamond { size } => Rect::sized(size, size),
            Self::Aztec { order } => Rect::sized(2 * order, 2 * order),
            Self::Drawn(ref drawing) => drawing.frame(),
        }
    }

    /// From top to bottom. Stairs that share a row start and end on the same rows.
    pub(super) fn stairs(&self) -> Vec<Stair> {
        let block =
            |top, left, rows, columns| Stair::block(Rect::new(at(top, left), rows, columns));
        match *self {
            Self::Rectangle { rows, columns } | Self::Wrapped { rows, columns, .. } => {
                vec![block(0, 0, rows, columns)]
            }
            Self::Ring { rows, columns, width } => vec![
                block(0, 0, width, columns),
                block(width, 0, rows - 2 * width, width),
                block(width, columns - width, rows - 2 * width, width),
                block(rows - width, 0, width, columns),
            ],
            Self::Ell { rows, columns, width } => {
                vec![block(0, 0, rows - width, width), block(rows - width, 0, width, columns)]
            }
            Self::Seven { rows, columns, width } => {
                vec![
                    block(0, 0, width, columns),
                    block(width, columns - width, rows - width, width),
                ]
            }
            Self::Steps(ref steps) => {
                let below = |top: &mut i32, &(rows, columns): &(i32, i32)| {
                    *top += rows;
                    Some(block(*top - rows, 0, rows, columns))
                };
                steps.iter().scan(0, below).collect()
            }
            Self::Diamond { size } => diamond_stairs(size, diamond_heights(size)),
            Self::Aztec { order } => diamond_stairs(2 * order, [(1, order)]),
            Self::Drawn(_) => Vec::new(),
        }
    }
}

/// A diamond whose steps, from the centre line outwards, each lose their own height at both ends.
fn diamond_stairs(size: i32, heights: impl IntoIterator<Item = (i32, i32)>) -> Vec<Stair> {
    let mut stairs = Vec::new();
    let mut inset = 0;
    for (height, count) in heights {
        let band = |top, inset| Rect::new(at(top, inset), height, size - 2 * inset);
        let outermost = inset + height * (count - 1);
        let upper = band(size / 2 - outermost - height, outermost);
        stairs.insert(0, Stair { first: upper, count, widening: height });
        stairs.push(Stair { first: band(size / 2 + inset, inset), count, widening: -height });
        inset += height * count;
    }
    stairs
}

/// `count` rectangles, each below the one before and `widening` columns wider at both ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stair {
    first: Rect,
    count: i32,
    widening: i32,
}

impl Stair {
    fn block(first: Rect) -> Self {
        Self { first, count: 1, widening: 0 }
    }

    pub fn bottom(&self) -> i32 {
        self.first.top + self.count * self.first.rows()
    }

    pub fn span(&self, row: i32) -> Option<Range<i32>> {
        (self.first.top..self.bottom()).contains(&row).then(|| {
            let extra = (row - self.first.top) / self.first.rows() * self.widening;
            self.first.left - extra..self.first.right + extra
        })
    }

    /// Its squares in a window, as one rectangle for each step.
    pub fn within(&self, window: Rect) -> impl Iterator<Item = Rect> + '_ {
        let height = self.first.rows();
        let first = (window.top - self.first.top).div_euclid(height).max(0);
        let last = (window.bottom - 1 - self.first.top).div_euclid(height).min(self.count - 1);
        (first..=last)
            .map(move |index| {
                let Rect { left, right, .. } = self.first;
                let extra = index * self.widening;
                let step = Rect { left: left - extra, right: right + extra, ..self.first };
                step.shifted(at(index * height, 0)).intersection(window)
            })
            .filter(|part| part.area() > 0)
    }

    pub fn near(&self, point: Square) -> Square {
        let row = point.row.clamp(self.first.top, self.bottom() - 1);
        self.span(row).map_or(point, |span| at(row, point.column.clamp(span.start, span.end - 1)))
    }

    pub fn colour_counts(&self) -> [u64; 2] {
        let (count, rows) = (i64::from(self.count), i64::from(self.first.rows()));
        let extra = rows * i64::from(self.widening) * count * (count - 1);
        let size = (count * self.first.area() as i64 + extra) as u64;
        // Only a lone block can be odd: the diamonds' rows all have even lengths.
        let mut counts = [size / 2; 2];
        counts[Alternation::Colours.parity(self.first.corner())] += size % 2;
        counts
    }

    pub fn outline(&self) -> Outline {
        Outline::staircase(self.first, self.count, [-self.widening, self.widening])
    }
}
