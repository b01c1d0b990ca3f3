//! A set of a tour's numbers. Here they count from 0.

use std::array;
use std::ops::{BitAnd, BitOr, Not};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<const WORDS: usize>([u128; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn of(number: usize) -> Self {
        let mut set = Self::EMPTY;
        set.0[number / 128] = 1 << (number % 128);
        set
    }

    pub fn below(limit: usize) -> Self {
        (0..limit).fold(Self::EMPTY, |set, number| set | Self::of(number))
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn lowest(self) -> Option<usize> {
        let place = self.0.iter().position(|&word| word != 0)?;
        Some(128 * place + self.0[place].trailing_zeros() as usize)
    }

    pub fn members(mut self) -> Vec<usize> {
        let mut members = Vec::new();
        while let Some(number) = self.lowest() {
            members.push(number);
            self = self & !Self::of(number);
        }
        members
    }

    /// Each number plus one.
    pub fn raised(self) -> Self {
        let carry = |place: usize| if place > 0 { self.0[place - 1] >> 127 } else { 0 };
        Self(array::from_fn(|place| self.0[place] << 1 | carry(place)))
    }

    /// Each number less one.
    pub fn lowered(self) -> Self {
        let carry = |place: usize| if place + 1 < WORDS { self.0[place + 1] << 127 } else { 0 };
        Self(array::from_fn(|place| self.0[place] >> 1 | carry(place)))
    }
}

impl<const WORDS: usize> BitAnd for Set<WORDS> {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|place| self.0[place] & other.0[place]))
    }
}

impl<const WORDS: usize> BitOr for Set<WORDS> {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|place| self.0[place] | other.0[place]))
    }
}

impl<const WORDS: usize> Not for Set<WORDS> {
    type Output = Self;
    fn not(self) -> Self {
        Self(array::from_fn(|place| !self.0[place]))
    }
}
