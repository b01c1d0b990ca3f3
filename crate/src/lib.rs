//! Knightweave's core: it builds knight's tours, verifies them, and proves when there is none.
//!
//! ```
//! use knightweave::{Answer, Request, solve};
//!
//! let request = Request::closed(&"ring:9x11:3".parse()?);
//! let Answer::Found(tour) = solve(&request)? else { panic!("every ring of width 3 has a tour") };
//! assert_eq!(tour.length(), 84);
//!
//! let request = Request::closed(&"7x7".parse()?);
//! let Answer::Impossible(reason) = solve(&request)? else { panic!("49 is odd") };
//! assert_eq!(reason.kind(), "colours");
//! # Ok::<(), knightweave::Error>(())
//! ```
//!
//! [`solve`] gives a [`Tour`] with its steps, or a [`Reason`]. [`count`] counts tours, [`verify`]
//! checks those in a text, and [`crosspatch`] gives the patterns made of crosses alone. Each of
//! their results can be drawn, as [`FigureOptions`] says. The same request gives the same answer on
//! every platform.

// Only the page uses some parts, such as clicks and pixels. Clippy finds dead code on its target.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod api;
mod draw;
mod error;
mod find;
mod model;
#[cfg(any(test, target_arch = "wasm32"))]
mod page;
mod text;
mod timelines;
mod verify;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod words;
mod work;

pub use api::{
    Answer, Backtracking, Best, Board, Census, FigureOptions, Longest, Move, Pattern, Patterns,
    Piece, Puzzle, Reason, RedCycle, RedGraph, RedVertex, Report, Request, Run, Square, Step, Tour,
    VerifyOptions, Vertex, Window, census, count, count_with, crosspatch, longest, puzzle, solve,
    tours, verify, verify_with,
};
pub use draw::{Beat, Beats, Colouring, Extra, LineWidth, Look, Note, Palette, Theme};
pub use error::Error;
pub use find::backtrack::{Rule, RunStatus, Ties};
pub use find::puzzle::Difficulty;
pub use find::solve::Counting;
pub use model::aim::{Aim, Published};
pub use model::geometry::Leaper;
pub use model::statistics::Statistics;
pub use model::symmetry::Symmetry;
pub use num_bigint::BigUint;
pub use text::diagnosis::{Doubt, Features, Verdict};
pub use text::log::SearchCounts;
pub use text::notation::{Blanks, Notation, Unread};
pub use timelines::View;

/// The text of the file of base pieces, for `npm run pieces`. Not part of the public interface.
#[doc(hidden)]
#[cfg(not(target_arch = "wasm32"))]
pub use find::construct::catalogue::regenerate as regenerate_pieces;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod testing;
