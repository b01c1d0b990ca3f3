use super::{Answer, Request, Square, Tour, outer, solve};
use crate::error::Result;
use crate::model::board::Board;
use crate::model::request;

/// Gives the longest loop or path that can be found, which may leave out some squares.
///
/// ```
/// use knightweave::{Request, longest};
///
/// let route = longest(&Request::open(&"4x4".parse()?))?;
/// assert_eq!((route.left_out.len(), route.bound, route.optimal), (1, 15, true));
/// assert_eq!(route.tour.unwrap().length(), 15);
/// # Ok::<(), knightweave::Error>(())
/// ```
///
/// # Errors
///
/// If the board is too large to search, or the request has more than a piece, a start, a seed and
/// an effort.
pub fn longest(request: &Request) -> Result<Longest> {
    let answer = solve(&Request(request::Request { longest: true, ..request.0.clone() }))?;
    Ok(Longest::of(&answer, &request.0.board))
}

/// A loop or a path, and how much longer one could be.
#[derive(Clone, Debug)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct Longest {
    /// A verified tour of the squares that it visits. It is absent if there is no loop at all.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub tour: Option<Tour>,
    /// The other squares, in reading order.
    pub left_out: Vec<Square>,
    /// No route has more squares, by an argument that has been checked.
    pub bound: u64,
    /// Whether the tour meets the bound, or an exhaustive search found no longer one.
    pub optimal: bool,
}

impl Longest {
    pub(crate) fn of(answer: &Answer, board: &Board) -> Self {
        if let Answer::Found(tour) = answer
            && let Some(shortfall) = tour.tour.shortfall()
        {
            let left_out = shortfall.left_out.iter().copied().map(outer).collect();
            let (bound, optimal) = (shortfall.bound, shortfall.is_optimal());
            return Self { tour: Some(tour.clone()), left_out, bound, optimal };
        }
        Self { tour: None, left_out: board.squares().map(outer).collect(), bound: 0, optimal: true }
    }
}
