//! Verifying a list of squares.

use super::Fault;
use crate::model::board::Board;
use crate::model::geometry::{Leaper, Move, Rules, Square};

/// Faults past this many are not recorded.
const MAX_FAULTS: usize = 100;

/// Takes the squares of a supposed tour in order, in a byte for each square of the frame.
pub struct SequenceCheck<'a> {
    board: &'a Board,
    /// Whether each square is on the board and has not come yet.
    awaited: Vec<bool>,
    arrivals: u64,
    /// The first square and the latest.
    ends: Option<Move>,
    faults: Vec<Fault>,
}

impl<'a> SequenceCheck<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            awaited: board.mask(board.frame()),
            arrivals: 0,
            ends: None,
            faults: Vec::new(),
        }
    }

    pub fn visit(&mut self, mut squares: &[Square]) {
        while let [square, rest @ ..] = squares {
            self.visit_one(*square);
            squares = &rest[self.visit_while_plain(*square, rest)..];
        }
    }

    fn visit_one(&mut self, square: Square) {
        if arrive(&mut self.awaited, self.board.columns(), square) {
            self.arrivals += 1;
        } else if self.board.contains(square) {
            self.record(Fault::Repeated(square));
        } else {
            self.record(Fault::OffBoard(square));
        }
        if let Some(Move(_, latest)) = self.ends
            && !is_move(self.board.rules(), latest, square)
        {
            self.record(Fault::IllegalMove(Move(latest, square)));
        }
        self.ends = Some(Move(self.ends.map_or(square, |ends| ends.0), square));
    }

    /// Goes on up to the next fault or seam, and says how far that was. This loop calls nothing, so
    /// that in WebAssembly its variables stay in registers.
    fn visit_while_plain(&mut self, mut latest: Square, squares: &[Square]) -> usize {
        let leaper = self.board.leaper();
        let columns = self.board.columns();
        let awaited = &mut self.awaited[..];
        let mut count = 0;
        for &square in squares {
            if !is_leap(leaper, latest, square) || !arrive(awaited, columns, square) {
                break;
            }
            latest = square;
            count += 1;
        }
        self.arrivals += count as u64;
        self.ends = self.ends.map(|ends| Move(ends.0, latest));
        count
    }

    #[cold]
    fn record(&mut self, fault: Fault) {
        if self.faults.len() < MAX_FAULTS {
            self.faults.push(fault);
        }
    }

    /// Whether the tour is closed, or everything that keeps it from being a tour.
    pub fn finish(mut self) -> Result<bool, Vec<Fault>> {
        let count = self.board.size() - self.arrivals;
        if count > 0 {
            let index = self.awaited.iter().position(|&awaited| awaited).unwrap_or(0);
            self.faults.push(Fault::Missing { first: self.board.frame().square(index), count });
        }
        match self.ends {
            // Two squares would need the same move twice to close.
            Some(Move(first, last)) if self.faults.is_empty() => {
                Ok(is_move(self.board.rules(), first, last) && self.arrivals > 2)
            }
            _ => Err(self.faults),
        }
    }
}

/// Ticks a square off, if it is awaited in a frame of this width.
fn arrive(awaited: &mut [bool], columns: i32, square: Square) -> bool {
    // A negative row or column becomes a huge one, which is off the board too.
    let row = u64::from(square.row as u32);
    let column = u64::from(square.column as u32);
    let index = row * columns as u64 + column;
    column < columns as u64
        && index < awaited.len() as u64
        && std::mem::take(&mut awaited[index as usize])
}

fn is_move(rules: Rules, from: Square, to: Square) -> bool {
    is_leap(rules.leaper, from, to) || (!rules.is_flat() && rules.allows(Move(from, to)))
}

/// From the definition, so that away from the seams this does not rest on the table of directions.
fn is_leap(leaper: Leaper, from: Square, to: Square) -> bool {
    let squared = |length: i32| (i64::from(length) * i64::from(length)) as u64;
    let down = squared(to.row.wrapping_sub(from.row));
    let across = squared(to.column.wrapping_sub(from.column));
    // A sum and a product fix two numbers up to their order, with no branch on which is larger.
    leaper.leaps().any(|[short, long]| {
        down + across == squared(short) + squared(long)
            && down * across == squared(short) * squared(long)
    })
}
