//! Tours as text: writing them in a few notations, and reading them in any.
//!
//! The knight's moves decide what is data, in four stages:
//!
//! 1. `scanner` turns the text into `tokens`.
//! 2. `search` has `lists`, `abreast`, `blocks` and `arrays` look for stretches that hang together as
//!    a tour. A stretch ends only where the writing changes its form, so a fault is never trimmed away.
//! 3. `choose` keeps the stretches that explain most. The rest of the text is surroundings, and
//!    `unread` owns up to any of it that may be an answer all the same.
//! 4. `placing` puts each on a board.
//!
//! A puzzle has too few moves for that, so `gaps` reads it by its form.

mod abreast;
mod arrays;
mod blocks;
mod choose;
mod ends;
mod files;
mod finds;
mod gaps;
mod grids;
mod indices;
mod lists;
mod logs;
mod numbering;
mod overrule;
mod placing;
mod progress;
mod read;
mod reading;
mod routes;
mod rows;
mod runs;
mod saved;
mod scanner;
mod search;
mod small;
mod spans;
mod square_set;
mod streams;
mod surroundings;
mod titles;
mod tokens;
mod unread;
mod voids;
mod weights;
mod write;

pub use files::cleaned;
pub use gaps::has_gaps;
pub use read::{Choice, read};
pub use reading::{BadCell, BadStep, Blanks, Content, MAX_FRAME, Naming, Reading};
pub use surroundings::Place;
pub use unread::Unread;
pub use write::{Notation, part_count, write, write_part, write_path};

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
