//! All that must be trusted: the checks on tours, plans and proofs, and the theorems relied on.
//!
//! This layer imports only `model`, so it knows nothing of how a claim was found. It relies on
//! `model` for which squares a board has, where its moves lead, and how a plan is laid out.
//!
//! Four kinds of answer are not checked here:
//!
//! - **Exhaustion.** When the exact search tries everything and finds no tour, it leaves nothing
//!   to check. That answer rests on the search, which the tests compare with brute force.
//! - **The best of all tours, or the longest route.** Its measure is counted again. That none is
//!   better rests on an exhaustive search, unless the route meets its [`ceiling`].
//! - **Counts.** The tests compare them with brute force and with published values.
//! - **Long boards carried over by a theorem.** The proof is checked on a short model of the
//!   board. That it holds at the full length rests on [`theorems`].

pub mod ceiling;
pub mod claim;
pub mod proof;
pub mod symmetry;
pub mod theorems;
pub mod tour;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
