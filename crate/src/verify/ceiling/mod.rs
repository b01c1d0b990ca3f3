//! How long a loop or a path can be, on a board that has no tour.
//!
//! A route stays within one part of the board. Mark some squares of that part as *guards*, so that
//! the rest falls into islands with no move between them. The route passes a guard each time that it
//! changes island. So with k guards a loop enters at most k islands, and a path k + 1.

mod parts;

pub use parts::{SquareSet, parts_of};

use super::claim::Refutation;
use super::proof::confirmed_alternation;
use super::tour::Tour;
use crate::model::geometry::{Alternation, Square};
use crate::model::task::Task;
use crate::work::Work;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

/// What a search claims of the routes that are longer than its own.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ceiling {
    /// The square that the routes start on, if that is fixed.
    pub start: Option<Square>,
    /// Any squares give a true bound. The search only chooses them well.
    pub guards: Vec<Square>,
    /// A proof that no route has every square.
    pub no_tour: Option<Refutation>,
    /// Whether an exhaustive search found no longer route. Nothing checks this.
    pub is_exhausted: bool,
}

/// The argument by guards, in one part.
#[derive(Default)]
pub struct Limit {
    pub guards: Vec<Square>,
    /// The largest comes first.
    pub islands: Vec<Vec<Square>>,
    /// How many of them a route can enter.
    pub entered: usize,
}

/// How a verified route falls short of a tour of the whole board.
pub struct Shortfall {
    pub whole: Task,
    pub left_out: Vec<Square>,
    /// No route has more squares.
    pub bound: u64,
    /// Of the part that allows the most.
    pub limit: Limit,
    /// Present if it gives a lower bound than the guards do.
    pub no_tour: Option<Refutation>,
    pub is_exhausted: bool,
}

impl Limit {
    /// `scratch` is empty, before and after.
    pub async fn within(
        part: &[Square],
        is_guard: impl Fn(Square) -> bool,
        (closed, start): (bool, Option<Square>),
        scratch: &mut SquareSet,
        work: &Work,
    ) -> Self {
        let (guards, others): (Vec<_>, Vec<_>) = part.iter().partition(|&&own| is_guard(own));
        scratch.insert(&others);
        let islands = scratch.take_islands(&others, work).await;
        // A path that starts on a guard has no island before it.
        let has_extra_island = guards.is_empty() || (!closed && !start.is_some_and(is_guard));
        let entered = (guards.len() + usize::from(has_extra_island)).min(islands.len());
        Self { guards, islands, entered }
    }

    /// The squares of the islands that are entered, at most.
    pub fn in_islands(&self) -> u64 {
        self.islands[..self.entered].iter().map(|island| island.len() as u64).sum()
    }

    pub fn length(&self) -> u64 {
        self.guards.len() as u64 + self.in_islands()
    }
}

/// Where the moves alternate, a loop has an even number of squares.
pub fn rounded_down(length: u64, task: &Task) -> u64 {
    let is_even = task.closed && confirmed_alternation(&task.board) != Alternation::Nothing;
    if is_even { length / 2 * 2 } else { length }
}

impl Ceiling {
    /// `None` if the tour is no route of the task, or the proof does not hold.
    pub(super) async fn over(self, tour: &Tour, whole: Task, work: &Work) -> Option<Shortfall> {
        let Self { start, guards, no_tour, is_exhausted } = self;
        let (board, frame) = (&whole.board, whole.board.frame());
        let is_route = (tour.board().rules(), tour.board().frame()) == (board.rules(), frame)
            && tour.is_closed() == whole.closed
            && start.is_none_or(|start| tour.square(1) == Some(start))
            && whole.ends.iter().all(|&end| start == Some(end))
            && whole.moves.is_empty();
        if !is_route || no_tour.as_ref().is_some_and(|proof| !proof.holds_for(&whole)) {
            return None;
        }
        let is_visited = tour.board().mask(frame);
        let left_out: Vec<_> =
            board.squares().filter(|&own| !is_visited[frame.index(own)]).collect();
        if tour.length() + left_out.len() as u64 != board.size() {
            return None;
        }

        let guards = FxHashSet::from_iter(guards);
        let (mut limit, mut scratch) = (Limit::default(), SquareSet::empty(board));
        for part in parts_of(board, whole.closed, start, work).await {
            if part.len() as u64 > limit.length() {
                let is_guard = |square| guards.contains(&square);
                let own = Limit::within(&part, is_guard, (whole.closed, start), &mut scratch, work);
                limit = std::cmp::max_by_key(own.await, limit, Limit::length);
            }
        }
        let by_guards = rounded_down(limit.length(), &whole);
        let no_tour = no_tour.filter(|_| by_guards == board.size());
        let bound = rounded_down(by_guards - u64::from(no_tour.is_some()), &whole);
        (tour.length() <= bound).then_some(Shortfall {
            whole,
            left_out,
            bound,
            limit,
            no_tour,
            is_exhausted,
        })
    }
}

impl Shortfall {
    pub fn length(&self) -> u64 {
        self.whole.board.size() - self.left_out.len() as u64
    }

    pub fn is_optimal(&self) -> bool {
        self.length() == self.bound || self.is_exhausted
    }

    /// `loop` or `path`.
    pub fn noun(&self) -> &'static str {
        if self.whole.closed { "loop" } else { "path" }
    }
}
