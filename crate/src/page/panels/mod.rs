//! The parts of the side panel that several views have.

pub mod appearance;
pub mod rules;
pub mod shapes;
pub mod verdict;
