//! The piece that tours a board.

use super::{Direction, Square, Transform, at};
use crate::error::{Error, Result};
use crate::words::{quoted, with_article};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

const LONGEST_LEAP: u8 = 12;
const WITH_MORE_MOVES: [&str; 4] = ["queen", "rook", "bishop", "nightrider"];

/// A piece with at most eight moves. It is parsed from a name, from the two lengths of its leap, or
/// from two leaps that have four moves each, and displays as them.
///
/// ```
/// use knightweave::Leaper;
///
/// let zebra: Leaper = "3,2".parse()?;
/// assert_eq!(zebra, "Zebra".parse()?);
/// assert_eq!("1,1+0,1".parse::<Leaper>()?.to_string(), "king");
/// # Ok::<(), knightweave::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaper {
    /// How far directions 0 and 1 go up and to the right. The other six are their quarter-turns.
    /// A piece with only four moves has the same twice, and does not use its odd directions.
    firsts: [[u8; 2]; 2],
}

impl Leaper {
    /// One square one way, and two the other.
    pub const KNIGHT: Self = Self::of([1, 2]);
    pub(crate) const KING: Self = Self::of_two([0, 1], [1, 1]);

    pub(crate) const NAMED: [(&'static str, Self); 7] = [
        ("knight", Self::KNIGHT),
        ("camel", Self::of([1, 3])),
        ("giraffe", Self::of([1, 4])),
        ("zebra", Self::of([2, 3])),
        ("antelope", Self::of([3, 4])),
        ("wazir", Self::of([0, 1])),
        ("king", Self::KING),
    ];

    /// The shorter length comes first.
    const fn of([short, long]: [u8; 2]) -> Self {
        Self { firsts: [[long, short], if short == 0 { [long, 0] } else { [short, long] }] }
    }

    /// Each leap is straight or diagonal, and the lesser comes first.
    pub(crate) const fn of_two(one: [u8; 2], other: [u8; 2]) -> Self {
        Self { firsts: [[one[1], one[0]], [other[1], other[0]]] }
    }

    /// The two lengths of each kind of leap that it has, the shorter first.
    pub(crate) fn leaps(self) -> impl Iterator<Item = [i32; 2]> {
        let [one, other] = self.firsts.map(|[up, right]| [up.min(right), up.max(right)]);
        let all = std::iter::once(one).chain((other != one).then_some(other));
        all.map(|lengths| lengths.map(i32::from))
    }

    /// Whether its moves are neither straight nor diagonal, like the knight's.
    #[inline]
    pub(crate) fn is_oblique(self) -> bool {
        let [up, right] = self.firsts[0];
        right != 0 && right != up
    }

    /// A bit for each direction that it has.
    #[inline]
    pub(crate) fn directions(self) -> u8 {
        if self.firsts[0] == self.firsts[1] { 0b0101_0101 } else { u8::MAX }
    }

    /// The most rows or columns that a move passes.
    pub(crate) fn reach(self) -> i32 {
        self.firsts[0][0].max(self.firsts[1][0]).into()
    }

    #[inline]
    pub(crate) fn offset(self, direction: Direction) -> Square {
        let [[up, right], [next_up, next_right]] = self.firsts.map(|own| own.map(i32::from));
        // A table, since a tour's directions would defeat the prediction of a branch.
        let rows = [-up, -next_up, right, next_right, up, next_up, -right, -next_right];
        // A quarter-turn, which is two directions, makes rows into columns.
        at(rows[direction.index()], rows[(direction.index() + 2) % 8])
    }

    pub(crate) fn offsets(self) -> impl Iterator<Item = Square> {
        Direction::among(self.directions()).map(move |direction| self.offset(direction))
    }

    pub(crate) fn direction(self, offset: Square) -> Option<Direction> {
        if !self.is_oblique() {
            return Direction::all().find(|&direction| self.offset(direction) == offset);
        }
        let [long, short] = self.firsts[0].map(u32::from);
        let lengths = (offset.row.unsigned_abs(), offset.column.unsigned_abs());
        let is_move = lengths == (short, long) || lengths == (long, short);
        is_move.then(|| Direction::towards(offset))
    }

    /// The image of a set of its directions.
    pub(crate) fn image(self, transform: Transform, bits: u8) -> u8 {
        if self.is_oblique() {
            return transform.bits(bits);
        }
        let images = Direction::among(bits)
            .filter_map(|own| self.direction(transform.offset(self.offset(own))));
        images.fold(0, |bits, image| bits | image.bit())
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
        let word = |length: i32| WORDS[length as usize - 1];
        let in_words = |[short, long]: [i32; 2]| {
            let squares = format!("{} square{}", word(long), if long == 1 { "" } else { "s" });
            match short {
                0 => format!("{squares} along a rank or a file"),
                _ if short == long => format!("{squares} diagonally"),
                _ => format!("{squares} one way and {} the other", word(short)),
            }
        };
        let leaps: Vec<_> = self.leaps().map(in_words).collect();
        format!("A{} goes {}.", &self.one()[1..], leaps.join(", or "))
    }
}

impl fmt::Display for Leaper {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let leaps: Vec<_> = self.leaps().map(|[short, long]| format!("{short},{long}")).collect();
        out.write_str(self.own_name().unwrap_or(&leaps.join("+")))
    }
}

/// Each leap once, in order. A link reads `+` as a space, so all marks between numbers are alike.
fn leaps_in(text: &str) -> Option<Vec<[u64; 2]>> {
    let words = text.trim_end_matches("-leaper").split(|mark| ", x×+()[]".contains(mark));
    let lengths: Option<Vec<u64>> =
        words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect();
    let lengths = lengths.filter(|all| !all.is_empty() && all.len() % 2 == 0)?;
    let mut leaps: Vec<_> =
        lengths.chunks(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]).collect();
    leaps.sort_unstable();
    leaps.dedup();
    Some(leaps)
}

impl FromStr for Leaper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const TOO_MANY: &str = "has more than eight moves, and such pieces are not supported";
        let word = text.trim().to_ascii_lowercase();
        if let Some(&(_, leaper)) = Self::NAMED.iter().find(|(name, _)| *name == word) {
            return Ok(leaper);
        }
        let narrowed = |leap: [u64; 2]| leap.map(|length| length as u8);
        let has_four_moves = |[short, long]: [u64; 2]| short == 0 || short == long;
        let cause = match leaps_in(&word).as_deref() {
            None if WITH_MORE_MOVES.contains(&&*word) => TOO_MANY,
            None => "is not a leaper",
            Some([[0, 0], ..]) => "has a leap that goes nowhere",
            Some(all) if all.iter().any(|leap| leap[1] > LONGEST_LEAP.into()) => "leaps too far",
            Some(&[leap]) => return Ok(Self::of(narrowed(leap))),
            Some(&[one, other]) if has_four_moves(one) && has_four_moves(other) => {
                return Ok(Self::of_two(narrowed(one), narrowed(other)));
            }
            Some(_) => TOO_MANY,
        };
        let remedy = format!(
            "Give two numbers up to {LONGEST_LEAP}, like 2,3; two straight or diagonal leaps, like \
             0,3+2,2; or knight, camel, giraffe, zebra, antelope, wazir or king."
        );
        Err(Error::bad_option("leaper", format!("{} {cause}. {remedy}", quoted(text))))
    }
}
