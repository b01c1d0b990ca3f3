//! What is known of a stretch of the plan once all its steps are made.

use super::tail::Tail;
use crate::model::geometry::{Direction, Links, Rect, Rules, Square, Transform};
use crate::verify::tour::Fault;
use std::ops::Add;

pub type FragmentId = usize;

pub struct Fragment {
    pub bounds: Rect,
    pub strands: Vec<Traced>,
    pub makeup: Makeup,
}

pub enum Makeup {
    /// An edited piece: the squares of each strand.
    Leaf(Vec<Vec<Square>>),
    /// Fragments stitched together: the legs of each strand, and for each strand of each child
    /// the strand and leg that it became.
    Stitched {
        children: Vec<Child>,
        legs: Vec<Vec<Leg>>,
        homes: Vec<Vec<(usize, usize)>>,
    },
    Tail(Tail),
}

#[derive(Clone, Copy)]
pub struct Traced {
    /// `None` for a loop.
    pub ends: Option<[End; 2]>,
    pub length: Linear,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct End {
    pub square: Square,
    /// The move that leads on, out of the fragment. `None` at an end of the whole tour.
    pub exit: Option<Direction>,
}

/// A fragment put in place inside another.
#[derive(Clone, Copy)]
pub struct Child {
    pub fragment: FragmentId,
    pub place: Transform,
    pub taper: Linear,
}

/// A child's strand as a stretch of a longer one.
#[derive(Clone, Copy)]
pub struct Leg {
    pub child: Child,
    pub strand: usize,
    pub reversed: bool,
    pub start: Linear,
}

/// `constant + slope × taper`. Each band of a triangle is a block shorter than the one before, and
/// its *taper* is how many blocks it has lost. So one fragment can stand for bands of every length.
#[derive(Clone, Copy, Default)]
pub struct Linear {
    pub constant: i64,
    pub slope: i64,
}

impl Linear {
    pub const TAPER: Self = Self { constant: 0, slope: 1 };

    pub fn fixed(constant: impl Into<i64>) -> Self {
        Self { constant: constant.into(), slope: 0 }
    }

    pub fn at(self, taper: i64) -> i64 {
        self.constant + self.slope * taper
    }

    /// The same number where the taper itself depends on an outer one.
    pub fn of(self, taper: Self) -> Self {
        Self { constant: self.at(taper.constant), slope: self.slope * taper.slope }
    }
}

impl Add for Linear {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { constant: self.constant + other.constant, slope: self.slope + other.slope }
    }
}

impl End {
    pub fn placed(self, place: Transform) -> Self {
        let turned = |exit: Direction| Direction::lowest(place.bits(exit.bit()));
        Self { square: place.square(self.square), exit: self.exit.and_then(turned) }
    }

    /// The end that this one must meet.
    pub fn partner(self) -> Option<Self> {
        self.exit.map(|exit| Self {
            square: Rules::KNIGHT.step(self.square, exit),
            exit: Some(exit.reversed()),
        })
    }
}

impl Child {
    pub fn within(self, place: Transform) -> Self {
        Self { place: self.place.then(place), ..self }
    }
}

/// Half of a step's move: what happens at one of its two squares.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Edit {
    pub end: End,
    pub add: bool,
    /// Made before the seams of the run that it falls on, rather than after them.
    pub early: bool,
}

impl Fragment {
    /// Traces a piece after making the edits, in order.
    pub fn leaf(piece: &Links, edits: &[Edit]) -> Result<Self, Fault> {
        let mutual =
            |from| piece.neighbours(from).all(|to| piece.neighbours(to).any(|back| back == from));
        if piece.rules() != Rules::KNIGHT {
            return Err(Fault::OtherRules);
        }
        if !piece.squares().all(|square| piece.get(square).count_ones() <= 2 && mutual(square)) {
            return Err(Fault::UnsoundPiece);
        }
        let mut links = piece.clone();
        for &Edit { end, add, .. } in edits {
            let bit = end.exit.map_or(0, Direction::bit);
            if piece.get(end.square) == 0 {
                return Err(Fault::StrayStep);
            }
            if (links.get(end.square) & bit != 0) == add {
                return Err(Fault::BadEdit { add });
            }
            links.flip(end.square, bit);
        }
        if piece.squares().any(|square| !(1..=2).contains(&links.get(square).count_ones())) {
            return Err(Fault::NotOneStrand);
        }
        let exits = |square: Square| {
            Direction::among(links.get(square))
                .filter(move |&exit| piece.get(Rules::KNIGHT.step(square, exit)) == 0)
        };
        let (mut strands, mut squares) = (Vec::new(), Vec::new());
        for strand in links.strands() {
            let (first, last) = (strand.squares[0], strand.squares[strand.squares.len() - 1]);
            let ends = [
                End { square: first, exit: exits(first).next() },
                End { square: last, exit: exits(last).nth(usize::from(first == last)) },
            ];
            let length = Linear::fixed(strand.squares.len() as i64);
            strands.push(Traced { ends: (!strand.closed).then_some(ends), length });
            squares.push(strand.squares);
        }
        Self { bounds: piece.window(), strands, makeup: Makeup::Leaf(squares) }.plausible()
    }

    /// Rejects what can never be part of one tour. This also keeps a bad plan's strands from
    /// doubling at every level.
    pub fn plausible(self) -> Result<Self, Fault> {
        let ends = self.strands.iter().flat_map(|strand| strand.ends).flatten();
        let has_loop = self.strands.iter().any(|strand| strand.ends.is_none());
        if ends.filter(|end| end.exit.is_none()).count() > 2 || (has_loop && self.strands.len() > 1)
        {
            return Err(Fault::NotOneStrand);
        }
        Ok(self)
    }
}
