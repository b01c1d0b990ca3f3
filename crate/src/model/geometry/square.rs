use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, Sub};

/// A square, or the offset from one square to another.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Square {
    pub row: i32,
    pub column: i32,
}

pub const fn at(row: i32, column: i32) -> Square {
    Square { row, column }
}

impl Square {
    /// The square that people write as `(row, column)`, counting from 1.
    pub const fn counted(row: i32, column: i32) -> Self {
        at(row - 1, column - 1)
    }
}

impl Add for Square {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        at(self.row + other.row, self.column + other.column)
    }
}

impl Sub for Square {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        at(self.row - other.row, self.column - other.column)
    }
}

impl Mul<i32> for Square {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        at(self.row * factor, self.column * factor)
    }
}

/// One of a leaper's moves. The knight's go clockwise from the steep one up and to the right. Only a board's
/// [`Rules`](super::Rules) say where it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Direction(u8);

impl Direction {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// The directions whose bits are set.
    pub fn among(mut bits: u8) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = Self::lowest(bits)?;
            bits &= bits - 1;
            Some(lowest)
        })
    }

    pub fn lowest(bits: u8) -> Option<Self> {
        (bits != 0).then(|| Self(bits.trailing_zeros() as u8))
    }

    /// The eighth of the compass in which an offset lies. It must not be straight or diagonal.
    pub(super) fn towards(Square { row, column }: Square) -> Self {
        let is_steep = row.unsigned_abs() > column.unsigned_abs();
        Self(match (column > 0, row > 0) {
            (true, false) => u8::from(!is_steep),
            (true, true) => 2 + u8::from(is_steep),
            (false, true) => 4 + u8::from(!is_steep),
            (false, false) => 6 + u8::from(is_steep),
        })
    }

    pub fn index(self) -> usize {
        usize::from(self.0 & 7)
    }

    pub fn bit(self) -> u8 {
        1 << self.0
    }

    /// The opposite direction. Over a twisted seam that is not the way back.
    pub fn reversed(self) -> Self {
        Self(self.0 ^ 4)
    }
}

/// Two squares that are meant to be a move apart. Only the verifier insists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Move(pub Square, pub Square);

impl Move {
    /// The move that the papers write as `(row, column)–(row, column)`, counting from 1.
    pub const fn counted(from: (i32, i32), to: (i32, i32)) -> Self {
        Self(Square::counted(from.0, from.1), Square::counted(to.0, to.1))
    }

    pub fn reversed(self) -> Self {
        Self(self.1, self.0)
    }

    /// The same move from its upper end, so that equal moves compare equal.
    pub fn downwards(self) -> Self {
        self.min(self.reversed())
    }

    pub fn ends(self) -> [Square; 2] {
        [self.0, self.1]
    }
}
