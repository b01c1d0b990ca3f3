//! Verifying a list of squares.

use super::Fault;
use crate::board::Board;
use crate::geometry::{Move, Rect, Square};

/// Faults past this many are not recorded.
const MAX_FAULTS: usize = 100;

/// Takes the squares of a supposed tour one at a time, in a byte for each square of the frame.
pub struct SequenceCheck {
    frame: Rect,
    visits: Vec<Visit>,
    /// The first square and the latest.
    ends: Option<Move>,
    faults: Vec<Fault>,
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Hole,
    Awaited,
    Made,
}

impl SequenceCheck {
    pub fn new(board: &Board) -> Self {
        let mask = board.mask(board.frame()).into_iter();
        let visits = mask.map(|on| if on { Visit::Awaited } else { Visit::Hole }).collect();
        Self { frame: board.frame(), visits, ends: None, faults: Vec::new() }
    }

    pub fn visit(&mut self, square: Square) {
        let index = self.frame.contains(square).then(|| self.frame.index(square));
        match index.map(|index| &mut self.visits[index]) {
            Some(visit @ Visit::Awaited) => *visit = Visit::Made,
            Some(Visit::Made) => self.record(Fault::Repeated(square)),
            _ => self.record(Fault::OffBoard(square)),
        }
        if let Some(Move(_, latest)) = self.ends
            && !is_knights_move(latest, square)
        {
            self.record(Fault::NoKnightsMove(Move(latest, square)));
        }
        self.ends = Some(Move(self.ends.map_or(square, |ends| ends.0), square));
    }

    fn record(&mut self, fault: Fault) {
        if self.faults.len() < MAX_FAULTS {
            self.faults.push(fault);
        }
    }

    /// Whether the tour is closed, or everything that keeps it from being a tour.
    pub fn finish(mut self) -> Result<bool, Vec<Fault>> {
        if let Some(index) = self.visits.iter().position(|&visit| visit == Visit::Awaited) {
            let count = self.visits.iter().filter(|&&visit| visit == Visit::Awaited).count() as u64;
            self.faults.push(Fault::Missing { first: self.frame.square(index), count });
        }
        match self.ends {
            // Two squares would need the same move twice to close.
            Some(Move(first, last)) if self.faults.is_empty() => Ok(is_knights_move(first, last)
                && self.visits.iter().filter(|&&visit| visit == Visit::Made).nth(2).is_some()),
            _ => Err(self.faults),
        }
    }
}

/// From the definition, so that this check does not rest on the table of directions.
fn is_knights_move(from: Square, to: Square) -> bool {
    u64::from(from.row.abs_diff(to.row)) * u64::from(from.column.abs_diff(to.column)) == 2
}
