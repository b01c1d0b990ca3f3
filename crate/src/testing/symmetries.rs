//! A small board's symmetries, by trying every rigid motion of the plane. This uses none of the
//! crate's transforms, and no table of what each surface allows.

use super::{brute_force, moves_along};
use crate::model::board::Board;
use crate::model::geometry::{Move, Rect, Square, Surface, at};
use crate::model::symmetry::Symmetry;
use crate::model::task::Task;
use std::collections::{BTreeMap, BTreeSet};

/// A way of taking a board to itself.
pub struct BoardMap {
    images: BTreeMap<Square, Square>,
    /// What it counts as, if it is one of those that a tour can be asked to have.
    pub symmetry: Option<Symmetry>,
}

impl BoardMap {
    pub fn image(&self, square: Square) -> Square {
        self.images[&square]
    }

    pub fn move_image(&self, leap: Move) -> Move {
        Move(self.image(leap.0), self.image(leap.1))
    }

    /// Each move must be given from its upper end.
    pub fn keeps(&self, moves: &[Move]) -> bool {
        moves.iter().all(|&leap| moves.contains(&self.move_image(leap).downwards()))
    }
}

/// Goes back over the seams, one lap at a time.
fn brought_back(board: &Board, Square { mut row, mut column }: Square) -> Square {
    let surface = board.rules().surface;
    while surface != Surface::Flat && !(0..board.columns()).contains(&column) {
        column -= column.signum() * board.columns();
        if matches!(surface, Surface::Moebius | Surface::Klein) {
            row = board.rows() - 1 - row;
        }
    }
    if matches!(surface, Surface::Torus | Surface::Klein) {
        row = row.rem_euclid(board.rows());
    }
    at(row, column)
}

/// On a small board one map may come twice, as two kinds of symmetry.
pub fn maps_of(board: &Board) -> Vec<BoardMap> {
    let squares: Vec<_> = board.squares().collect();
    let plane = board.frame().grown(board.rows().max(board.columns()));
    let origins = Rect::of(at(0, 0)).grown(2 * board.rows().max(board.columns()));
    let mut maps = Vec::new();
    for swaps in [false, true] {
        for (down, across) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            for origin in origins.squares() {
                let image = |Square { row, column }| {
                    let (row, column) = if swaps { (column, row) } else { (row, column) };
                    brought_back(board, origin + at(down * row, across * column))
                };
                let is_whole = |own: Square| image(own) == image(brought_back(board, own));
                if !squares.iter().all(|&own| squares.contains(&image(own)))
                    || !plane.squares().all(is_whole)
                {
                    continue;
                }
                let symmetry = match (swaps, down, across) {
                    (false, -1, -1) => Some(Symmetry::HalfTurn),
                    (false, 1, -1) if origin.row == 0 => Some(Symmetry::Mirror),
                    (false, -1, 1) if origin.column == 0 => Some(Symmetry::Mirror),
                    (true, 1, -1) | (true, -1, 1) => Some(Symmetry::QuarterTurn),
                    _ => None,
                };
                let halfway = |own| if swaps { image(image(own)) } else { image(own) };
                let counts = squares.len() == 1 || squares.iter().any(|&own| halfway(own) != own);
                let map = BoardMap {
                    images: squares.iter().map(|&own| (own, image(own))).collect(),
                    symmetry: symmetry.filter(|_| counts),
                };
                maps.push(map);
            }
        }
    }
    let mut seen = BTreeSet::new();
    maps.retain(|map| seen.insert((map.images.clone(), map.symmetry.map(Symmetry::name))));
    maps
}

/// As [`brute_force`] gives them, but only those that have the task's symmetry, if it has one.
pub fn symmetric_tours(task: &Task) -> Vec<Vec<Square>> {
    let mut tours = brute_force(task, usize::MAX);
    if task.symmetry.is_some() && !tours.is_empty() {
        let mut maps = maps_of(&task.board);
        maps.retain(|map| map.symmetry == task.symmetry);
        tours.retain(|tour| {
            let moves = moves_along(tour, task.closed);
            maps.iter().any(|map| map.keeps(&moves))
        });
    }
    tours
}
