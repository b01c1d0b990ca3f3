//! The checker of proofs that no tour has a symmetry. It works from the board and the definitions,
//! and lists the centres and axes for itself, so it shares nothing with the search for the proof.

mod centres;
mod obstacles;

use crate::model::board::Board;
use crate::model::geometry::{Square, Transform};
use crate::model::proof::{Obstacle, SymmetryProof};
use crate::model::symmetry::Symmetry;
use crate::model::task::Task;
use centres::{Centres, respects_seams};

/// Whether the proof shows that no tour of the task has its symmetry, about any centre or axis.
pub fn check(task: &Task, proof: &SymmetryProof) -> bool {
    let Some(symmetry) = task.symmetry else { return false };
    let checker = Checker::new(task, symmetry);
    let frame = task.board.frame();
    proof.shifts.iter().all(|&shift| checker.is_kept_by(shift))
        && proof.landmarks.iter().all(|&landmark| frame.contains(landmark))
        && proof.cases.iter().all(|(turn, obstacle)| checker.confirms(*turn, obstacle))
        && Centres::of(&task.board, symmetry).iter().all(|centres| checker.covers(proof, centres))
}

struct Checker<'a> {
    task: &'a Task,
    board: &'a Board,
    is_quarter_turn: bool,
    /// For each square of the frame, whether it is on the board.
    mask: Vec<bool>,
}

impl<'a> Checker<'a> {
    fn new(task: &'a Task, symmetry: Symmetry) -> Self {
        let board = &task.board;
        let is_quarter_turn = symmetry == Symmetry::QuarterTurn;
        Self { task, board, is_quarter_turn, mask: board.mask(board.frame()) }
    }

    fn has(&self, square: Square) -> bool {
        let frame = self.board.frame();
        frame.contains(square) && self.mask[frame.index(square)]
    }

    fn image(&self, turn: Transform, square: Square) -> Square {
        self.board.wrap(turn.square(square))
    }

    fn is_kept_by(&self, shift: Square) -> bool {
        let shift = Transform::shift(shift);
        respects_seams(self.board, shift)
            && self.board.squares().all(|square| self.has(self.image(shift, square)))
    }

    fn covers(&self, proof: &SymmetryProof, centres: &Centres) -> bool {
        let is_case = Self::cases_among(proof, centres);
        centres.all().all(|(index, turn)| {
            let changes_sort = |&own: &Square| self.has(own) != self.has(self.image(turn, own));
            is_case[index]
                || proof.landmarks.iter().any(changes_sort)
                || (proof.uses_ends && self.confirms(turn, &Obstacle::UnlikeEnds))
        })
    }

    /// Shifting a tour shifts its centre. So if no tour of the board has one centre, none has a
    /// shifted one. That does not hold of an obstacle that rests on where the ends are.
    fn cases_among(proof: &SymmetryProof, centres: &Centres) -> Vec<bool> {
        let mut is_case = vec![false; centres.index_limit()];
        let mut mark = |turn| {
            centres.index(turn).is_some_and(|index| !std::mem::replace(&mut is_case[index], true))
        };
        let (by_ends, by_board): (Vec<_>, Vec<_>) =
            proof.cases.iter().partition(|(_, obstacle)| *obstacle == Obstacle::UnlikeEnds);
        let mut pending: Vec<_> = by_board.iter().map(|&&(turn, _)| turn).collect();
        while let Some(turn) = pending.pop() {
            if mark(turn) {
                let moved =
                    |&shift: &Square| Transform::shift(shift * -1).then(turn).shifted(shift);
                pending.extend(proof.shifts.iter().map(moved).map(|own| centres.reduced(own)));
            }
        }
        for &(turn, _) in by_ends {
            mark(turn);
        }
        is_case
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
