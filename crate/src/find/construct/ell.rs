//! Srichote, Boonklurb and Singhun's lemmas on L-boards. A 7-board is an L-board transposed.
//!
//! - LB(m,n,4) has a closed tour for m, n ≥ 5.
//! - LB(m,n,3) has an open tour from (1,2) to (1,3) if m+n is odd and at least 11, or for 5×4.
//! - LB(m,n,3) has an open tour from (1,3) to (2,2) if m+n is even and at least 12, or for 6×4.
//!
//! Each grows from a base board, one block at a time on each arm. The bases and blocks are ours.

use super::builder::{Builder, connection, moved, run};
use super::library::{self, Library};
use super::splice::{Tip, block_length};
use super::{Built, SRICHOTE};
use crate::model::board::Shape;
use crate::model::geometry::{Links, Move, Transform, at};
use crate::model::plan::tiling::{NodeId, Part};
use crate::model::task::Task;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lemma {
    Closed,
    OddOpen,
    EvenOpen,
}

pub const LEMMAS: [Lemma; 3] = [Lemma::Closed, Lemma::OddOpen, Lemma::EvenOpen];

impl Lemma {
    pub fn width(self) -> i32 {
        if self == Self::Closed { 4 } else { 3 }
    }

    /// The name of its bases in the library.
    pub fn family(self) -> &'static str {
        match self {
            Self::Closed => "L4-closed",
            Self::OddOpen => "L3-odd",
            Self::EvenOpen => "L3-even",
        }
    }

    pub fn ends(self) -> Option<Move> {
        match self {
            Self::Closed => None,
            Self::OddOpen => Some(Move::counted((1, 2), (1, 3))),
            Self::EvenOpen => Some(Move::counted((1, 3), (2, 2))),
        }
    }

    /// The ends of an open tour are on the upright arm, so that arm grows by a 4×3 *cap* of two
    /// paths, which carry the ends up. These moves lead from the cap to the old ends below it.
    pub fn cap_links(self) -> [Move; 2] {
        match self {
            Self::EvenOpen => [Move::counted((4, 1), (5, 3)), Move::counted((4, 3), (6, 2))],
            _ => [Move::counted((3, 3), (5, 2)), Move::counted((4, 1), (5, 3))],
        }
    }

    /// The moves that a ring of width 4 cuts: one in its L, and the other, transposed, in its 7.
    pub fn ring_cuts(self) -> Vec<Move> {
        match self {
            Self::Closed => vec![Move::counted((1, 4), (3, 3)), Move::counted((2, 2), (1, 4))],
            _ => Vec::new(),
        }
    }

    pub fn cap_name(self) -> String {
        format!("{}-cap", self.family())
    }

    /// The tips of a base's upright arm, if it grows by splices, and of its foot.
    pub fn tips(self, rows: i32, columns: i32) -> [Option<Tip>; 2] {
        let width = self.width();
        [
            (self == Self::Closed).then(|| Tip::top(width)),
            Some(Tip::right(width, at(rows - width, columns))),
        ]
    }

    /// A base that can grow to this size.
    pub fn base(self, library: Library, rows: i32, columns: i32) -> Option<Links> {
        let period = block_length(self.width());
        library.family(self.family()).find_map(|(base_rows, base_columns)| {
            let growth = [rows - base_rows, columns - base_columns];
            if growth.iter().any(|by| *by < 0 || by % period != 0) {
                return None;
            }
            let base = library.get(&library::name(self.family(), base_rows, base_columns))?;
            let growing =
                self.tips(base_rows, base_columns).into_iter().zip(growth).filter(|tip| tip.1 > 0);
            let can_grow =
                growing.flat_map(|tip| tip.0).flat_map(Tip::cuts).all(|cut| base.has(cut));
            can_grow.then_some(base)
        })
    }

    pub fn tour(self, builder: &mut Builder, rows: i32, columns: i32) -> Option<NodeId> {
        let base = self.base(builder.library, rows, columns)?;
        let size = base.window();
        let (taller, longer) = (rows - size.rows(), columns - size.columns());
        let [top, foot] = self.tips(size.rows(), size.columns());
        let base = Part::new(builder.piece(base, Vec::new()), Transform::IDENTITY);
        let upwards = match top {
            Some(tip) => tip.lengthen(builder, taller),
            None => run(
                builder.stock(&self.cap_name()),
                at(-4, 0),
                at(-4, 0),
                taller / 4,
                &connection(&self.cap_links(), 2),
            ),
        };
        let rightwards = foot.and_then(|tip| tip.lengthen(builder, longer));
        let parts = [Some(base), upwards, rightwards].into_iter().flatten();
        let parts = parts.map(|part| moved(part, Transform::shift(at(taller, 0))));
        Some(builder.group(parts.collect(), "", &[2, 4]))
    }
}

pub fn build(builder: &mut Builder, task: &Task) -> Option<Built> {
    let (place, rows, columns, width, name) = match *task.board.shape() {
        Shape::Ell { rows, columns, width } => (Transform::IDENTITY, rows, columns, width, "L"),
        Shape::Seven { rows, columns, width } => (Transform::TRANSPOSE, columns, rows, width, "7"),
        _ => return None,
    };
    let asked = task
        .ends
        .first()
        .zip(task.ends.get(1))
        .map(|(&from, &to)| place.of_move(Move(from, to)).downwards());
    let lemma = LEMMAS.into_iter().find(|lemma| lemma.width() == width && lemma.ends() == asked)?;
    let root = lemma.tour(builder, rows, columns)?;
    let case = match lemma {
        Lemma::Closed => "Width 4",
        Lemma::OddOpen => "Width 3, rows + columns odd",
        Lemma::EvenOpen => "Width 3, rows + columns even",
    };
    let outline = format!(
        "{case}: tour a small {name} at the corner, and cut the rest of its arms into 3×4 blocks."
    );
    let division =
        format!("The {name} is a small {name} at its bend, and 3×4 blocks along its arms.");
    Some(Built::new(builder.placed(root, place), SRICHOTE, division, &outline))
}
