//! How many ways there are to each pairing, in numbers of any size.
//!
//! A count is written in base 2³², with a *term* for each digit that is not 0. Most counts need one
//! term, a long board's need several, and a sum that passes a digit carries into the next.

use super::pairing::{MOST_PATHS, PAIRINGS, Rank};
use num_bigint::BigUint;

const RANK_BITS: u32 = 26;
const _: () = assert!(PAIRINGS[MOST_PATHS] < 1 << RANK_BITS);
pub const DIGIT_BITS: u32 = u32::BITS;

/// One digit of the count of one pairing.
#[derive(Clone, Copy, Default)]
pub struct Term {
    /// The digit's place, from 0, above the bits of the rank.
    key: u32,
    pub digit: u32,
}

impl Term {
    /// There is one way to have made no move at all.
    pub const ONE: Self = Self { key: 0, digit: 1 };

    pub fn rank(self) -> Rank {
        self.key & ((1 << RANK_BITS) - 1)
    }

    pub fn place(self) -> u32 {
        self.key >> RANK_BITS
    }

    pub fn with_rank(self, rank: Rank) -> Self {
        Self { key: self.key - self.rank() + rank, ..self }
    }

    pub fn value(self) -> BigUint {
        BigUint::from(self.digit) << (DIGIT_BITS * self.place())
    }

    fn carry(self) -> Self {
        let key = self.key.checked_add(1 << RANK_BITS);
        Self { key: key.expect("no board that is counted has a count of 64 digits"), digit: 1 }
    }
}

/// Adds up terms, so that each pairing has one for each place.
#[derive(Default)]
pub struct Adder {
    /// A cell for each place and rank. All are 0 between sums.
    digits: Vec<u32>,
}

impl Adder {
    /// The terms are of pairings of so many paths.
    pub fn add_up(&mut self, terms: &mut Vec<Term>, paths: usize) {
        let ranks = PAIRINGS[paths] as usize;
        let cell_of = |term: Term| term.place() as usize * ranks + term.rank() as usize;
        // The first term for each cell is moved to the front.
        let mut different = 0;
        let mut next = 0;
        while let Some(&term) = terms.get(next) {
            next += 1;
            if cell_of(term) >= self.digits.len() {
                self.digits.resize((term.place() as usize + 1) * ranks, 0);
            }
            let cell = &mut self.digits[cell_of(term)];
            terms[different] = term;
            different += usize::from(*cell == 0);
            let carries;
            (*cell, carries) = cell.overflowing_add(term.digit);
            if carries {
                terms.push(term.carry());
            }
        }
        terms.truncate(different);
        terms.retain_mut(|term| {
            term.digit = std::mem::take(&mut self.digits[cell_of(*term)]);
            term.digit != 0
        });
    }
}
