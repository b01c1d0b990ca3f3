//! Constructions, searches and counts. What they give is a claim, which `verify` has yet to check.

pub mod backtrack;
pub mod construct;
pub mod crosspatch;
pub mod halves;
pub mod improve;
pub mod puzzle;
pub mod search;
pub mod solve;
pub mod swaps;
