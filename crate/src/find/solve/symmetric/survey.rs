//! Which centres and axes might have a symmetric tour, or the proof that none has.
//!
//! A wrapped board has about as many centres as squares, so most are never looked at closely. Those
//! that a shift of the board makes alike are decided together. Of those that do not suit the holes,
//! nearly all fail at a square at which an earlier one failed.

use crate::model::board::Board;
use crate::model::geometry::{Alternation, Move, Rect, Square, Transform, at};
use crate::model::proof::{Obstacle, SymmetryProof, Turnabouts};
use crate::model::symmetry::{Fold, Symmetry};
use crate::model::task::Task;

/// Folds that shifts of the board take to one another.
pub struct Alike {
    central: Fold,
    periods: Rect,
    /// What is added to the central fold to give each. There is at least one.
    offsets: Vec<Square>,
}

impl Alike {
    pub fn count(&self) -> usize {
        self.offsets.len()
    }

    pub fn fold(&self, index: usize) -> Fold {
        self.central.shifted(self.offsets[index], self.periods)
    }

    pub fn folds(&self) -> impl Iterator<Item = Fold> {
        (0..self.count()).map(|index| self.fold(index))
    }

    /// The first one stands for the rest, unless the task has ends or moves that a shift would move.
    pub fn without_copies(mut self, task: &Task) -> Self {
        if task.ends.is_empty() && task.moves.is_empty() {
            self.offsets = vec![self.offsets[0]];
        }
        self
    }
}

/// The folds that no obstacle rules out, if there are any.
pub fn survey(task: &Task, symmetry: Symmetry) -> Result<Vec<Alike>, SymmetryProof> {
    let board = &task.board;
    let periods = board.periods();
    let is_wrapped = !board.rules().is_flat();
    let mut pattern = Pattern::of(board);
    let shifts = pattern.shortest_shifts();
    let mut proof = SymmetryProof::default();
    let mut open = Vec::new();
    for central in symmetry.central_folds(board) {
        // Shifting a fold's centre adds this to its offset.
        let step = |&shift: &Square| shift - central.transform.offset(shift);
        let steps: Vec<_> = shifts.iter().map(step).collect();
        let mut is_met = vec![false; periods.area() as usize];
        for offset in central.offsets(board) {
            let fold = central.shifted(offset, periods);
            if is_met[periods.index(offset)] || is_wrapped && !pattern.is_kept_by(fold.transform) {
                continue;
            }
            let mut offsets = spread(offset, &steps, periods, &mut is_met);
            if let Some(obstacle) = obstacle(task, fold, &pattern) {
                proof.cases.push((fold.transform, obstacle));
                continue;
            }
            offsets.retain(|&offset| suits_ends(task, central.shifted(offset, periods)));
            if offsets.is_empty() {
                proof.uses_ends = true;
            } else {
                open.push(Alike { central, periods, offsets });
            }
        }
    }
    if !open.is_empty() {
        return Ok(open);
    }
    Err(SymmetryProof { shifts, landmarks: pattern.landmarks, ..proof })
}

/// All that the steps lead to from an offset, which comes first.
fn spread(first: Square, steps: &[Square], periods: Rect, is_met: &mut [bool]) -> Vec<Square> {
    is_met[periods.index(first)] = true;
    let mut offsets = vec![first];
    let mut next = 0;
    while let Some(&offset) = offsets.get(next) {
        for &step in steps {
            let Square { row, column } = offset + step;
            let reached = at(row.rem_euclid(periods.rows()), column.rem_euclid(periods.columns()));
            if !std::mem::replace(&mut is_met[periods.index(reached)], true) {
                offsets.push(reached);
            }
        }
        next += 1;
    }
    offsets
}

/// Which squares of the frame are holes.
struct Pattern<'a> {
    board: &'a Board,
    mask: Vec<bool>,
    /// Where the transforms that were tried so far have failed.
    landmarks: Vec<Square>,
}

impl<'a> Pattern<'a> {
    fn of(board: &'a Board) -> Self {
        Self { board, mask: board.mask(board.frame()), landmarks: Vec::new() }
    }

    fn has(&self, square: Square) -> bool {
        let frame = self.board.frame();
        frame.contains(square) && self.mask[frame.index(square)]
    }

    fn is_kept_by(&mut self, transform: Transform) -> bool {
        let image = |square| self.board.rules().image(transform, square);
        let changes = |square: &Square| self.has(*square) != self.has(image(*square));
        if self.landmarks.iter().any(changes) {
            return false;
        }
        let Some(square) = self.board.frame().squares().find(changes) else { return true };
        // Either of the two may be the one that breaks a regular pattern.
        let pair = [square, image(square)];
        self.landmarks.extend(pair);
        false
    }

    /// The shortest shift straight across that keeps the pattern, and the first that goes down.
    /// Every other one is made of those.
    fn shortest_shifts(&mut self) -> Vec<Square> {
        let board = self.board;
        let mut keeps = |shift: &Square| self.is_kept_by(Transform::shift(*shift));
        let across = board.shifts().skip(1).take_while(|shift| shift.row == 0).find(&mut keeps);
        let down = board.shifts().skip_while(|shift| shift.row == 0).find(&mut keeps);
        self.landmarks.clear();
        across.into_iter().chain(down).collect()
    }
}

/// An open tour's ends must change places. A quarter-turn has an obstacle of its own.
fn suits_ends(task: &Task, fold: Fold) -> bool {
    match task.ends[..] {
        _ if task.board.size() == 1 || fold.order > 2 => true,
        [one, other] => fold.image(one) == other,
        [end] => fold.image(end) != end,
        _ => true,
    }
}

/// How many turnabouts a tour has if the fold reverses it.
pub fn turnabouts_needed(task: &Task, fold: Fold) -> usize {
    match (fold.order, task.closed) {
        (2, true) => 2,
        (2, false) => 1,
        _ => 0,
    }
}

/// The places where a tour could turn about.
pub fn turnabouts(board: &Board, fold: Fold) -> Turnabouts {
    let mut places = Turnabouts::default();
    for square in board.squares() {
        let image = fold.image(square);
        if fold.returns_early(square) {
            places.squares.push(square);
        } else if fold.order == 2 && square < image && board.allows(Move(square, image)) {
            places.moves.push(Move(square, image));
        }
    }
    places
}

fn obstacle(task: &Task, fold: Fold, pattern: &Pattern) -> Option<Obstacle> {
    let board = &task.board;
    if let Some(square) = board.squares().find(|&square| !pattern.has(fold.image(square))) {
        return Some(Obstacle::NoImage(square));
    }
    if board.size() == 1 {
        return None;
    }
    if fold.is_idle_on(board) {
        return Some(Obstacle::Idle);
    }
    if !task.closed && fold.order > 2 {
        return Some(Obstacle::FourEnds);
    }
    // On a wrapped board an obstacle must hold for the fold's shifted copies too.
    if board.rules().is_flat() && !suits_ends(task, fold) {
        return Some(Obstacle::UnlikeEnds);
    }
    let places = turnabouts(board, fold);
    let needed = turnabouts_needed(task, fold);
    if places.squares.len() > needed {
        return Some(Obstacle::TooManyFixed(places.squares));
    }
    if needed > 0 && places.count() >= needed {
        return None;
    }
    if !task.closed || !places.squares.is_empty() {
        return Some(Obstacle::TooFewTurnabouts(places));
    }
    let slide = board.size() / fold.order as u64;
    let alternation = Some(board.alternation()).filter(|&own| own != Alternation::Nothing)?;
    let change = |square| alternation.parity(square) ^ alternation.parity(fold.image(square));
    let square = board.squares().find(|&square| change(square) as u64 != slide % 2)?;
    Some(Obstacle::Colours { slide, square })
}
