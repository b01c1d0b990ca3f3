//! Pictures of counting: how it is done, and what a sample of the tours is like.

mod halving;
mod sample;

pub use halving::Halving;
pub use sample::{Measure, Sample};
