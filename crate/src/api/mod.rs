//! The typed interface: all that Rust programs see, and what `wasm` hands on to JavaScript.
//!
//! It wraps the inner types, so that those stay free to change. Here squares count from 1.

mod answer;
mod backtrack;
mod board;
mod census;
mod counting;
mod figure;
mod longest;
mod patterns;
mod puzzle;
mod red_graph;
mod report;
mod request;
mod tour;

pub use answer::{Answer, Reason, solve};
pub use backtrack::{Backtracking, Run};
pub use board::{Board, Move, Square, Window};
pub use census::{Census, census};
pub use counting::{count, count_with, tours};
pub use figure::FigureOptions;
pub use longest::{Longest, longest};
pub use patterns::{Pattern, Patterns, crosspatch};
pub use puzzle::{Puzzle, puzzle};
pub use red_graph::{RedCycle, RedGraph, RedVertex, Vertex};
pub use report::{Report, VerifyOptions, verify, verify_with};
pub use request::Request;
pub use tour::{Best, Piece, Step, Tour};

use board::outer_move;
pub(crate) use board::{inner, inner_move, outer};
pub(crate) use report::claim;
pub(crate) use tour::STRIP;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
