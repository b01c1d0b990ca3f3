//! Reasons that no tour exists, as data. `verify::proof` confirms them.
//!
//! A proof supposes a tour, deduces which moves it must use or avoid, and ends in a contradiction.
//! An open tour is treated as a loop that leaves the board at its two ends.

mod stretch;
mod symmetry;

pub use stretch::Stretch;
pub use symmetry::{Obstacle, SymmetryProof, Turnabouts};

use crate::model::geometry::{Alternation, Move, Square};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    pub deductions: Vec<Deduction>,
    pub ending: Ending,
}

/// Something that the tour must pass through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Spot {
    Square(Square),
    /// The way off the board from the ends that lie on squares of this parity.
    Ends(usize),
}

/// Something that the tour either uses or does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Passage {
    /// Always [`Move::downwards`].
    Move(Move),
    /// The tour ends on this square.
    End(Square),
}

/// A passage, and whether the tour uses it.
pub type Fact = (Passage, bool);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deduction {
    pub rule: Rule,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rule {
    /// The spot has no passage to spare, so it uses them all.
    Forced(Spot),
    /// The spot has all the passages it needs, so it uses no other.
    Full(Spot),
    /// The passage would close a loop that misses some squares.
    ShortLoop,
    /// These spots need every passage that their neighbours can give.
    Count(Vec<Spot>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    /// The piece never leaves its colour, and the board has both.
    OneColour,
    /// There are too many squares of one parity.
    Colours,
    /// The colours put the tour's ends elsewhere than on these squares.
    EndColour,
    /// The spot has too few passages left.
    Starved(Spot),
    /// The spot must use too many passages.
    Overloaded(Spot),
    /// The passages that must be used close a short loop through this square.
    ShortLoop(Square),
    /// These spots need more passages than their neighbours can give.
    Shortage(Vec<Spot>),
    /// Without these squares, the board falls into more parts than a tour could. With
    /// `through_ends`, the parts in which the tour might end count as one.
    Cut { squares: Vec<Square>, through_ends: bool },
    /// Only these moves join the parts of the board, and each that is used costs an end of the tour.
    Bridges(Vec<Move>),
    /// One proof for a tour that uses the passage, and one for a tour that does not.
    Cases(Passage, Box<[Proof; 2]>),
}

impl Spot {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Square(square) => Some(square),
            Self::Ends(_) => None,
        }
    }
}

impl Passage {
    pub fn along(leap: Move) -> Self {
        Self::Move(leap.downwards())
    }

    pub fn squares(self) -> Vec<Square> {
        match self {
            Self::Move(leap) => leap.ends().to_vec(),
            Self::End(square) => vec![square],
        }
    }

    pub fn spots(self, alternation: Alternation) -> [Spot; 2] {
        match self {
            Self::Move(leap) => leap.ends().map(Spot::Square),
            Self::End(square) => [Spot::Square(square), Spot::Ends(alternation.parity(square))],
        }
    }
}

impl Proof {
    pub fn immediate(ending: Ending) -> Self {
        Self { deductions: Vec::new(), ending }
    }

    /// How many contradictions the proof ends in.
    pub fn cases(&self) -> usize {
        match &self.ending {
            Ending::Cases(_, cases) => cases.iter().map(Self::cases).sum(),
            _ => 1,
        }
    }

    /// The same proof about other squares, which must have the same colours.
    pub fn relocated(&self, to: &impl Fn(Square) -> Square) -> Self {
        let spot = |spot: &Spot| spot.square().map_or(*spot, |square| Spot::Square(to(square)));
        let leap = |Move(one, other)| Move(to(one), to(other));
        let passage = |passage: Passage| match passage {
            Passage::Move(own) => Passage::Move(leap(own)),
            Passage::End(square) => Passage::End(to(square)),
        };
        let deduction = |Deduction { rule, facts }: &Deduction| Deduction {
            rule: match rule {
                Rule::Forced(at) => Rule::Forced(spot(at)),
                Rule::Full(at) => Rule::Full(spot(at)),
                Rule::ShortLoop => Rule::ShortLoop,
                Rule::Count(spots) => Rule::Count(spots.iter().map(spot).collect()),
            },
            facts: facts.iter().map(|&(fact, used)| (passage(fact), used)).collect(),
        };
        let ending = match &self.ending {
            Ending::OneColour | Ending::Colours | Ending::EndColour => self.ending.clone(),
            Ending::Starved(at) => Ending::Starved(spot(at)),
            Ending::Overloaded(at) => Ending::Overloaded(spot(at)),
            Ending::ShortLoop(square) => Ending::ShortLoop(to(*square)),
            Ending::Shortage(spots) => Ending::Shortage(spots.iter().map(spot).collect()),
            Ending::Cut { squares, through_ends } => Ending::Cut {
                squares: squares.iter().copied().map(to).collect(),
                through_ends: *through_ends,
            },
            Ending::Bridges(bridges) => {
                Ending::Bridges(bridges.iter().copied().map(leap).collect())
            }
            Ending::Cases(split, cases) => Ending::Cases(
                passage(*split),
                Box::new(cases.each_ref().map(|case| case.relocated(to))),
            ),
        };
        Self { deductions: self.deductions.iter().map(deduction).collect(), ending }
    }
}
