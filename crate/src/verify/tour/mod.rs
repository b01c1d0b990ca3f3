//! The verifier, and the [`Tour`] that only it can make.

mod fault;
mod replay;
mod sequence;
mod tiles;
mod trace;
mod traversal;

pub use fault::Fault;
pub use sequence::SequenceCheck;
pub use trace::Trace;
pub use traversal::Traversal;

use super::ceiling::Shortfall;
use crate::model::board::Board;
use crate::model::geometry::{Links, Move, Rect, Square};
use crate::model::plan::Plan;
use crate::model::symmetry::{Fold, Symmetry};
use crate::work::Work;
use replay::replay;

/// A construction is walked square by square too, when its frame is no larger than this.
const WALKED_FRAME: u64 = 512 * 512;
/// About what a pass over a tiling costs for each of its nodes.
const WORK_FOR_A_NODE: usize = 500;

/// A tour that has been verified, with the plan that builds it.
pub struct Tour {
    board: Board,
    plan: Plan,
    route: Route,
    length: u64,
    closed: bool,
    walked: bool,
    /// Where the square numbered 1 comes in the route, and whether the numbers run against it.
    origin: u64,
    backwards: bool,
    fixed_start: Option<Square>,
    fixed_end: Option<Square>,
    fold: Option<Fold>,
    shortfall: Option<Box<Shortfall>>,
}

/// The squares in the order in which the verifier met them.
enum Route {
    Traced(Trace),
    Walked(Traversal),
}

impl Route {
    fn is_closed(&self) -> bool {
        match self {
            Self::Traced(trace) => trace.is_closed(),
            Self::Walked(traversal) => traversal.is_closed(),
        }
    }

    fn position(&self, square: Square) -> Option<u64> {
        match self {
            Self::Traced(trace) => trace.position(square),
            Self::Walked(traversal) => traversal.position(square),
        }
    }

    fn fill(&self, first: u64, squares: &mut [Square]) {
        match self {
            Self::Traced(trace) => trace.fill(first, squares),
            Self::Walked(traversal) => traversal.fill(first, squares),
        }
    }
}

impl Tour {
    /// Checks that a plan builds one loop or path through every square, and numbers it from
    /// `start` to `finish`, which on a path must be its ends.
    pub(crate) async fn verify(
        board: Board,
        plan: Plan,
        start: Option<Square>,
        finish: Option<Square>,
        work: &Work,
    ) -> Result<Self, Fault> {
        let mut walked = true;
        let route = match &plan {
            Plan::Tiled(_) if !board.is_flat_knight() || board.lost_colour().is_some() => {
                return Err(Fault::OtherRules);
            }
            Plan::Tiled(tiling) => {
                tiles::check(&board, tiling)?;
                work.spend(WORK_FOR_A_NODE * tiling.root()).await;
                let trace = Trace::of(tiling)?;
                work.spend(WORK_FOR_A_NODE * tiling.root()).await;
                walked = board.frame().area() <= WALKED_FRAME;
                if walked {
                    let links = plan.links(plan.step_count(), board.frame());
                    Traversal::walk(&board, &links, work).await?;
                }
                Route::Traced(trace)
            }
            Plan::Woven(weave) => {
                Route::Walked(Traversal::walk(&board, &replay(&board, weave)?, work).await?)
            }
        };
        let mut tour = Self {
            length: board.size(),
            closed: route.is_closed(),
            board,
            plan,
            route,
            walked,
            origin: 0,
            backwards: false,
            fixed_start: start,
            fixed_end: None,
            fold: None,
            shortfall: None,
        };
        tour.number_from(start, finish)?;
        Ok(tour)
    }

    /// Whether the moves have a symmetry. If so, it is the tour's `fold` from then on.
    pub(super) fn confirm_symmetry(&mut self, symmetry: Symmetry) -> bool {
        self.fold = symmetry.fold_of(&self.board, &self.links(self.board.frame()));
        self.fold.is_some()
    }

    /// A claim may name any last square, so only a task's ends say whether it was asked for.
    pub(super) fn note_fixed_ends(&mut self, ends: &[Square]) {
        self.fixed_end = self.last_square().filter(|last| !self.closed && ends.contains(last));
    }

    pub(super) fn note_shortfall(&mut self, shortfall: Shortfall) {
        self.shortfall = Some(Box::new(shortfall));
    }

    /// Present if this is the longest route that was found on a larger board.
    pub(crate) fn shortfall(&self) -> Option<&Shortfall> {
        self.shortfall.as_deref()
    }

    pub(crate) fn left_out(&self) -> &[Square] {
        self.shortfall().map_or(&[], |own| &own.left_out)
    }

    /// The symmetry that the request asked for.
    pub(crate) fn fold(&self) -> Option<Fold> {
        self.fold
    }

    /// The numbering depends on the moves alone, not on the order in which they were checked.
    fn number_from(&mut self, start: Option<Square>, finish: Option<Square>) -> Result<(), Fault> {
        let start = start.or_else(|| self.usual_start(finish)).ok_or(Fault::NoSquares)?;
        self.origin = self.route.position(start).ok_or(Fault::OffBoard(start))?;
        if self.closed {
            // A loop sets off in the lower of its two directions, unless it must finish that way.
            let second = self.links(Rect::of(start)).neighbours(start).next();
            self.backwards = second != self.square(2);
            if finish.is_some() && finish != self.last_square() {
                self.backwards = !self.backwards;
            }
        } else if self.origin == self.length - 1 {
            self.backwards = true;
        } else if self.origin != 0 {
            return Err(Fault::NotAnEnd(start));
        }
        match finish {
            Some(finish) if self.last_square() != Some(finish) => Err(Fault::NotAnEnd(finish)),
            _ => Ok(()),
        }
    }

    /// The first square in reading order that can start the tour, and is not to finish it.
    fn usual_start(&self, finish: Option<Square>) -> Option<Square> {
        if self.closed {
            return self.board.first_square();
        }
        let one_end = self.square(1)?;
        let other_end = self.last_square()?;
        let first = one_end.min(other_end);
        let second = one_end.max(other_end);
        Some(if finish == Some(first) { second } else { first })
    }

    pub(crate) fn last_square(&self) -> Option<Square> {
        self.square(self.length)
    }

    /// How many squares the tour visits.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// Whether a last move leads back to the first square.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The board that the tour covers.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether every square was visited to verify the tour, rather than its plan alone checked.
    pub(crate) fn was_walked(&self) -> bool {
        self.walked
    }

    /// The first square, if the request chose it.
    pub(crate) fn fixed_start(&self) -> Option<Square> {
        self.fixed_start
    }

    /// The last square, if the request chose it.
    pub(crate) fn fixed_end(&self) -> Option<Square> {
        self.fixed_end
    }

    /// The first square and the last, unless the tour is closed.
    pub(crate) fn loose_ends(&self) -> Option<Move> {
        if self.is_closed() {
            return None;
        }
        Some(Move(self.square(1)?, self.square(self.length())?))
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.plan
    }

    pub(crate) fn move_count(&self) -> u64 {
        self.length - u64::from(!self.closed)
    }

    pub(crate) fn links(&self, window: Rect) -> Links {
        self.plan.links(self.plan.step_count(), window)
    }

    /// The square with a number. Numbers start at 1.
    pub(crate) fn square(&self, number: u64) -> Option<Square> {
        if !(1..=self.length).contains(&number) {
            return None;
        }
        let mut square = [Square::default()];
        self.fill(number, &mut square);
        Some(square[0])
    }

    pub(crate) fn number(&self, square: Square) -> Option<u64> {
        let position = self.route.position(square)?;
        let moves_from_start = if self.backwards {
            self.length + self.origin - position
        } else {
            self.length + position - self.origin
        };
        Some(moves_from_start % self.length + 1)
    }

    /// Where the square with a number comes in the route.
    fn position_of(&self, number: u64) -> u64 {
        let moves_from_start = number - 1;
        let position = if self.backwards {
            self.length + self.origin - moves_from_start
        } else {
            self.origin + moves_from_start
        };
        position % self.length
    }

    /// Writes the squares numbered from `first` on. They must all be in the tour.
    pub(crate) fn fill(&self, first: u64, squares: &mut [Square]) {
        if squares.is_empty() {
            return;
        }
        // The route is read forwards, and round from its end to its start if need be.
        let count = squares.len() as u64;
        let last = first + count - 1;
        let lowest = self.position_of(if self.backwards { last } else { first });
        let (before_wrap, after_wrap) =
            squares.split_at_mut(count.min(self.length - lowest) as usize);
        self.route.fill(lowest, before_wrap);
        self.route.fill(0, after_wrap);
        if self.backwards {
            squares.reverse();
        }
    }

    /// The squares numbered from `first` on, a batch at a time.
    pub(crate) fn batches(&self, first: u64, count: u64) -> impl Iterator<Item = Vec<Square>> + '_ {
        const BATCH: u64 = 1 << 14;
        (0..count.div_ceil(BATCH)).map(move |batch| {
            let mut squares = vec![Square::default(); BATCH.min(count - batch * BATCH) as usize];
            self.fill(first + batch * BATCH, &mut squares);
            squares
        })
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
