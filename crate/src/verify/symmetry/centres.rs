//! Every turn or mirror of one direction that could take a board to itself.
//!
//! Each is a turn or reflection of the plane about the origin, and then a shift. Along a side that
//! does not wrap, it must take the outermost squares to the outermost, which leaves one shift.
//! Along one that wraps, every shift is tried, and those that would tear a seam are dropped.

use crate::model::board::Board;
use crate::model::geometry::{Rect, Square, Surface, Transform, at};
use crate::model::symmetry::Symmetry;

pub struct Centres<'a> {
    board: &'a Board,
    first: Transform,
    /// Whether a further shift down, and one across, gives another of the same direction.
    slides: [bool; 2],
    /// The further shifts that are all different.
    shifts: Rect,
}

impl<'a> Centres<'a> {
    pub fn of(board: &'a Board, symmetry: Symmetry) -> Vec<Self> {
        let Some(extent) = Rect::around(board.squares()) else { return Vec::new() };
        let surface = board.rules().surface;
        let laps = if surface.is_twisted() { 2 } else { 1 };
        let centres = |turn: Transform, [moves_rows, moves_columns]: [bool; 2]| {
            let slides =
                [moves_rows && surface.wraps_rows(), moves_columns && surface != Surface::Flat];
            let shifts = Rect::sized(
                if slides[0] { board.rows() } else { 1 },
                if slides[1] { laps * board.columns() } else { 1 },
            );
            // A twisted seam has its own middle row, whichever rows are empty.
            let around = if surface.is_twisted() { board.frame() } else { extent };
            let first = turn.shifted(around.corner() - turn.rect(around).corner());
            Self { board, first, slides, shifts }
        };
        let [mirror, flip] = [Transform::mirror(1), Transform::flip(1)];
        match symmetry {
            Symmetry::HalfTurn => vec![centres(mirror.then(flip), [true, true])],
            Symmetry::Mirror => vec![centres(mirror, [false, true]), centres(flip, [true, false])],
            Symmetry::QuarterTurn
                if surface == Surface::Flat && extent.rows() != extent.columns() =>
            {
                Vec::new()
            }
            Symmetry::QuarterTurn => vec![centres(Transform::TRANSPOSE.then(mirror), [true, true])],
        }
    }

    pub fn index_limit(&self) -> usize {
        self.shifts.area() as usize
    }

    /// Each with its index.
    pub fn all(&self) -> impl Iterator<Item = (usize, Transform)> {
        let turns = self.shifts.squares().map(|shift| self.first.shifted(shift));
        turns.enumerate().filter(|&(_, turn)| respects_seams(self.board, turn))
    }

    /// `None` for a transform of another direction, or one that is out of place.
    pub fn index(&self, turn: Transform) -> Option<usize> {
        let shift = self.shift_to(turn);
        let is_among = turn.unshifted() == self.first.unshifted() && self.shifts.contains(shift);
        is_among.then(|| self.shifts.index(shift))
    }

    /// A transform of this direction, less any whole laps of the board.
    pub fn reduced(&self, turn: Transform) -> Transform {
        self.first.shifted(self.shift_to(turn))
    }

    fn shift_to(&self, turn: Transform) -> Square {
        let Square { row, column } = turn.square(at(0, 0)) - self.first.square(at(0, 0));
        at(
            if self.slides[0] { row.rem_euclid(self.shifts.rows()) } else { row },
            if self.slides[1] { column.rem_euclid(self.shifts.columns()) } else { column },
        )
    }
}

/// Whether squares of the plane that stand for one square of the board still do after a transform.
/// Both it and the seams are rigid, so one square stands for all.
pub fn respects_seams(board: &Board, transform: Transform) -> bool {
    let laps = [at(board.rows(), 0), at(0, board.columns())];
    laps.into_iter().all(|past| {
        board.wrap(transform.square(past)) == board.wrap(transform.square(board.wrap(past)))
    })
}
