//! Counting tours by halves, after McKay (1997). `docs/counting.md` explains the method.
//!
//! The board is cut in two. Each half's moves are chosen square by square, and all that the rest of
//! the board needs to know of them is their *frontier*: how many moves each square along the cut
//! has, and which loose ends belong to one path. Equal frontiers are counted together. At the end
//! the two halves' frontiers are joined in every way that makes one loop.

mod changes;
mod counter;
mod cut;
mod degrees;
mod forecast;
mod half;
mod join;
mod network;
mod outlook;
mod pairing;
mod pick;
mod step;
mod supply;
mod table;
mod terms;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use counter::Counter;
pub use degrees::Degrees;
pub use network::{Edge, Network, image_of};

/// Why a count that was begun could not be finished.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overrun {
    /// Its tables passed the memory that they were allowed.
    Allowance,
    /// The device had no more memory to give.
    Device,
    /// A frontier had more loose ends than a pairing can have.
    Frontier,
}

impl From<std::collections::TryReserveError> for Overrun {
    fn from(_: std::collections::TryReserveError) -> Self {
        Self::Device
    }
}
