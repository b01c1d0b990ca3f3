use super::{Direction, Move, Rect, Square, at};
use serde::{Deserialize, Serialize};

/// A symmetry of the square grid: a turn or reflection, then a shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Transform {
    down: Square,
    right: Square,
    origin: Square,
}

impl Transform {
    pub const IDENTITY: Self = Self::shift(at(0, 0));
    pub const TRANSPOSE: Self = Self { down: at(0, 1), right: at(1, 0), origin: at(0, 0) };

    pub const fn shift(origin: Square) -> Self {
        Self { down: at(1, 0), right: at(0, 1), origin }
    }

    /// Mirrors a frame with this many columns left to right.
    pub const fn mirror(columns: i32) -> Self {
        Self { down: at(1, 0), right: at(0, -1), origin: at(0, columns - 1) }
    }

    /// Flips a frame with this many rows top to bottom.
    pub const fn flip(rows: i32) -> Self {
        Self { down: at(-1, 0), right: at(0, 1), origin: at(rows - 1, 0) }
    }

    pub fn then(self, next: Self) -> Self {
        Self {
            down: next.offset(self.down),
            right: next.offset(self.right),
            origin: next.square(self.origin),
        }
    }

    pub fn shifted(self, offset: Square) -> Self {
        Self { origin: self.origin + offset, ..self }
    }

    /// The turn or reflection alone.
    pub fn unshifted(self) -> Self {
        Self { origin: at(0, 0), ..self }
    }

    pub fn inverse(self) -> Self {
        let turn = Self {
            down: at(self.down.row, self.right.row),
            right: at(self.down.column, self.right.column),
            origin: at(0, 0),
        };
        turn.shifted(turn.offset(self.origin) * -1)
    }

    pub fn swaps_axes(self) -> bool {
        self.down.row == 0
    }

    pub fn offset(self, offset: Square) -> Square {
        self.down * offset.row + self.right * offset.column
    }

    pub fn square(self, square: Square) -> Square {
        self.origin + self.offset(square)
    }

    pub fn of_move(self, Move(from, to): Move) -> Move {
        Move(self.square(from), self.square(to))
    }

    /// The image of a rectangle that is not empty.
    pub fn rect(self, rect: Rect) -> Rect {
        Rect::of(self.square(rect.corner())).union(Rect::of(self.square(rect.last())))
    }

    /// The image of a set of the directions of an oblique leaper, such as the knight.
    pub fn bits(self, bits: u8) -> u8 {
        // Directions go round clockwise, so a turn rotates their bits and a reflection reverses them.
        let turn = Direction::towards(self.offset(at(-2, 1))).index() as u32;
        match self.down.row * self.right.column - self.down.column * self.right.row {
            1 => bits.rotate_left(turn),
            _ => bits.reverse_bits().rotate_left(turn + 1),
        }
    }
}
