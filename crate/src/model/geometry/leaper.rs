//! The piece that tours a board.

use super::{Direction, Square, at};
use crate::error::{Error, Result};
use crate::words::{quoted, with_article};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

const LONGEST_LEAP: u8 = 12;

/// A piece that moves some squares one way and more the other. It is parsed from a name or from
/// two numbers, and displays as them.
///
/// ```
/// let zebra: knightweave::Leaper = "3,2".parse()?;
/// assert_eq!(zebra, "Zebra".parse()?);
/// assert_eq!(zebra.to_string(), "zebra");
/// # Ok::<(), knightweave::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaper {
    short: u8,
    long: u8,
}

impl Leaper {
    /// One square one way, and two the other.
    pub const KNIGHT: Self = Self { short: 1, long: 2 };

    pub(crate) const NAMED: [(&'static str, Self); 5] = [
        ("knight", Self::KNIGHT),
        ("camel", Self { short: 1, long: 3 }),
        ("giraffe", Self { short: 1, long: 4 }),
        ("zebra", Self { short: 2, long: 3 }),
        ("antelope", Self { short: 3, long: 4 }),
    ];

    /// The two lengths of a move, the shorter first.
    pub(crate) fn lengths(self) -> [i32; 2] {
        [self.short.into(), self.long.into()]
    }

    /// The two lengths of each kind of move that it has.
    pub(crate) fn leaps(self) -> impl Iterator<Item = [i32; 2]> {
        std::iter::once(self.lengths())
    }

    /// The most rows or columns that a move passes.
    pub(crate) fn reach(self) -> i32 {
        self.long.into()
    }

    #[inline]
    pub(crate) fn offset(self, direction: Direction) -> Square {
        let [short, long] = self.lengths();
        // A table, since a tour's directions would defeat the prediction of a branch.
        let rows = [-long, -short, short, long, long, short, -short, -long];
        // A quarter-turn, which is two directions, makes rows into columns.
        at(rows[direction.index()], rows[(direction.index() + 2) % 8])
    }

    pub(crate) fn direction(self, offset: Square) -> Option<Direction> {
        let short = u32::from(self.short);
        let long = u32::from(self.long);
        let lengths = (offset.row.unsigned_abs(), offset.column.unsigned_abs());
        let is_move = lengths == (short, long) || lengths == (long, short);
        is_move.then(|| Direction::towards(offset))
    }

    fn own_name(self) -> Option<&'static str> {
        Self::NAMED.iter().find(|(_, leaper)| *leaper == self).map(|(name, _)| *name)
    }

    /// `zebra`, or `(2,5)-leaper`.
    pub(crate) fn name(self) -> String {
        self.own_name().map_or_else(|| format!("({self})-leaper"), String::from)
    }

    /// `a knight`, or `an antelope`.
    pub(crate) fn one(self) -> String {
        with_article(&self.name())
    }

    /// `A knight goes two squares one way and one the other.`
    pub(crate) fn rule(self) -> String {
        const WORDS: [&str; LONGEST_LEAP as usize] = [
            "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
            "eleven", "twelve",
        ];
        let [short, long] = [self.short, self.long].map(|length| WORDS[usize::from(length) - 1]);
        format!("A{} goes {long} squares one way and {short} the other.", &self.one()[1..])
    }
}

impl fmt::Display for Leaper {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.own_name() {
            Some(name) => out.write_str(name),
            None => write!(out, "{},{}", self.short, self.long),
        }
    }
}

impl FromStr for Leaper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let word = text.trim().to_ascii_lowercase();
        if let Some(&(_, leaper)) = Self::NAMED.iter().find(|(name, _)| *name == word) {
            return Ok(leaper);
        }
        let numbers = word.trim_end_matches("-leaper").trim_matches(['(', ')', '[', ']']);
        let length = |digits: &str| digits.trim().parse::<u64>().ok();
        let pair = numbers.split_once([',', ' ', 'x', '×']);
        let cause = match pair.and_then(|(one, other)| length(one).zip(length(other))) {
            None => "is not a leaper",
            Some((one, other)) if one == other => "has two equal lengths",
            Some((0, _) | (_, 0)) => "has a length of 0",
            Some((one, other)) if one.max(other) > LONGEST_LEAP.into() => "leaps too far",
            Some((one, other)) => {
                return Ok(Self { short: one.min(other) as u8, long: one.max(other) as u8 });
            }
        };
        Err(Error::bad_option(
            "leaper",
            format!(
                "{} {cause}. Give two different numbers from 1 to {LONGEST_LEAP}, like 2,3, or \
                 knight, camel, giraffe, zebra or antelope.",
                quoted(text)
            ),
        ))
    }
}
