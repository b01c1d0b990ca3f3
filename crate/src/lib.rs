//! Knightweave's core: it builds knight's tours, verifies them, and proves when there is none.

mod board;
mod construct;
mod crosspatch;
mod diagnosis;
mod error;
mod geometry;
mod notation;
mod plan;
mod proof;
mod scene;
mod search;
mod solve;
mod task;
mod tour;
mod wasm;
mod words;
mod work;

/// The text of the file of base pieces, for `npm run pieces`. Not part of the public interface.
#[doc(hidden)]
#[cfg(not(target_arch = "wasm32"))]
pub use construct::catalogue::regenerate as regenerate_pieces;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod testing;
