//! Reasons that no tour has a symmetry, as data. `verify::symmetry` confirms them.
//!
//! A symmetry of a loop either slides it along itself, and so fixes no square and no move, or
//! reverses it, and so fixes exactly two: its *turnabouts*. A quarter-turn can only slide it. A
//! symmetry of a path reverses it, swaps its ends, and has one turnabout, in the middle.

use crate::model::geometry::{Move, Square, Transform};
use serde::{Deserialize, Serialize};

/// It must rule out every centre or axis. A flat board has one or two, and each gets a case. A
/// wrapped board may have millions, which the other fields rule out in bulk.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SymmetryProof {
    pub cases: Vec<(Transform, Obstacle)>,
    /// Shifts that leave the board as it is, and so carry each case to other centres.
    pub shifts: Vec<Square>,
    /// Squares and holes. A centre is ruled out if it takes one of them to the other sort.
    pub landmarks: Vec<Square>,
    /// Whether centres are also ruled out because they do not swap the fixed ends.
    pub uses_ends: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Obstacle {
    /// The image of this square is not on the board.
    NoImage(Square),
    /// Every square is its own image, or under a quarter-turn the image of its image.
    Idle,
    /// The ends of an open tour, which a quarter-turn would make four of.
    FourEnds,
    /// The fixed ends are not each other's image.
    UnlikeEnds,
    /// More squares are their own image than a tour has turnabouts. Under a quarter-turn, those
    /// that are the image of their image count too.
    TooManyFixed(Vec<Square>),
    /// The tour must be reversed, and the board has only these places for its turnabouts.
    TooFewTurnabouts(Turnabouts),
    /// The tour must slide by this many moves, and those lead from `square` to the wrong parity.
    Colours { slide: u64, square: Square },
}

/// The squares and moves that are their own image, in reading order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turnabouts {
    pub squares: Vec<Square>,
    pub moves: Vec<Move>,
}

impl Turnabouts {
    pub fn count(&self) -> usize {
        self.squares.len() + self.moves.len()
    }
}
