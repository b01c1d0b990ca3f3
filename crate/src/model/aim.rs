//! What makes one tour better than another.

use super::statistics::Statistics;
use serde::{Deserialize, Serialize};

/// A measure that the search is to make as good as it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Aim {
    /// As few changes of direction as can be found.
    FewestTurns,
    /// As few pairs of moves that intersect.
    FewestCrossings,
    /// As many pairs of moves with the same midpoint.
    MostCrosses,
}

/// How a tour got better, step by step.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Score {
    pub aim: Aim,
    /// Before the first step, and after each.
    pub measures: Vec<u64>,
    /// How many tours there are, if all were compared.
    pub among: Option<u64>,
    pub published: Option<Published>,
}

/// The best result that someone else has published for the same request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Published {
    /// Its turns, crossings or crosses.
    pub measure: u64,
    /// Whether its source shows that no tour is better.
    pub optimal: bool,
    /// Whether the measure is only an upper bound from a formula, with no published tour behind it.
    pub bound: bool,
    /// Who published it, and where.
    pub source: String,
}

impl Score {
    pub fn measure(&self) -> u64 {
        self.measures.last().copied().unwrap_or(0)
    }

    pub fn is_optimal(&self) -> bool {
        self.among.is_some() || (self.aim != Aim::MostCrosses && self.measure() == 0)
    }
}

impl Aim {
    pub(crate) const NAMED: [(&'static str, Self); 3] = [
        ("fewest-turns", Self::FewestTurns),
        ("fewest-crossings", Self::FewestCrossings),
        ("most-crosses", Self::MostCrosses),
    ];

    pub(crate) fn measure(self, statistics: Statistics) -> u64 {
        match self {
            Self::FewestTurns => statistics.turns,
            Self::FewestCrossings => statistics.crossings,
            Self::MostCrosses => statistics.crosses,
        }
    }

    pub(crate) fn is_better(self, measure: u64, than: u64) -> bool {
        if self == Self::MostCrosses { measure > than } else { measure < than }
    }

    /// `1 turn`, `30 crosses`.
    pub(crate) fn counted(self, measure: u64) -> String {
        let [one, many] = self.nouns();
        format!("{} {}", crate::words::grouped(measure), if measure == 1 { one } else { many })
    }

    pub(crate) fn nouns(self) -> [&'static str; 2] {
        match self {
            Self::FewestTurns => ["turn", "turns"],
            Self::FewestCrossings => ["crossing", "crossings"],
            Self::MostCrosses => ["cross", "crosses"],
        }
    }
}
