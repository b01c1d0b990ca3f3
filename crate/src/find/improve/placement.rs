//! Where to put the windows: one after another, wherever there is something to gain.

use super::wiring::{Cell, Wiring};
use crate::find::search::Random;
use crate::model::aim::Aim;
use crate::model::board::Board;
use crate::model::geometry::{Move, Rect, Square, at};

/// Goes over the board once, in reading order. A good pattern along an edge then tends
/// to go on as it began, where windows at random would leave many patterns to be reconciled.
pub struct WindowPlacer<'a> {
    board: &'a Board,
    aim: Aim,
    /// About how many squares a window has.
    size: i32,
    next: Cell,
    /// The cells that have been well inside a window.
    is_done: Vec<bool>,
}

impl<'a> WindowPlacer<'a> {
    pub fn new(board: &'a Board, aim: Aim, size: i32) -> Self {
        Self { board, aim, size, next: 0, is_done: vec![false; board.frame().area() as usize] }
    }

    /// Straight lines neither turn nor cross, so only the most crosses are sought among them.
    fn is_promising(&self, wiring: &Wiring, cell: Cell) -> bool {
        if !wiring.has(cell) {
            return false;
        }
        let [one, other] = wiring.partners(cell);
        if self.aim == Aim::MostCrosses {
            return true;
        }
        if one + other == 2 * cell {
            return false;
        }
        let direction =
            |to| self.board.rules().direction(Move(wiring.square(cell)?, wiring.square(to)?));
        direction(one).is_none_or(|one| Some(one.reversed()) != direction(other))
    }

    /// The cells of the next window, if the pass is not over.
    pub fn next(&mut self, wiring: &Wiring, random: &mut Random) -> Option<Vec<Cell>> {
        let mut cells = self.next..wiring.gap();
        let cell =
            cells.find(|&cell| !self.is_done[cell as usize] && self.is_promising(wiring, cell))?;
        self.next = cell + 1;
        let frame = self.board.frame();
        let cells_of = |rect: Rect| {
            let squares = rect.squares().map(|square| self.board.wrap(square));
            squares.filter(|&square| frame.contains(square)).map(|square| wiring.cell(square))
        };
        let promise =
            |rect: &Rect| cells_of(*rect).filter(|&cell| self.is_promising(wiring, cell)).count();
        let shapes = self.shapes(frame.square(cell as usize), random);
        let rect = shapes.into_iter().max_by_key(promise)?;
        let core = match rect.rows() < rect.columns() {
            true => Rect { right: rect.right - rect.columns() / 3, ..rect },
            false => Rect { bottom: rect.bottom - rect.rows() / 3, ..rect },
        };
        let done: Vec<_> = cells_of(core).collect();
        let window = cells_of(rect).filter(|&cell| wiring.has(cell)).collect();
        done.into_iter().for_each(|cell| self.is_done[cell as usize] = true);
        Some(window)
    }

    /// Windows round a square: a wide one, a tall one and, last so that it wins a tie, a square one.
    fn shapes(&self, square: Square, random: &mut Random) -> [Rect; 3] {
        let depth = 2 * self.board.rules().reach() + 1;
        let side = self.size.isqrt();
        let [wraps_rows, wraps_columns] = self.board.wraps();
        let (rows, columns) = (self.board.rows(), self.board.columns());
        [(depth, self.size / depth), (self.size / depth, depth), (side, side)].map(
            |(height, width)| {
                // On a narrow board the window is longer instead.
                let height = height.max(self.size / columns).min(rows);
                let width = width.max(self.size / rows).min(columns);
                let mut first = |line: i32, length: i32, lines: i32, wraps: bool| {
                    let lead = if length <= depth {
                        length / 2
                    } else {
                        length / 6 + random.below(length as usize / 3) as i32
                    };
                    if wraps { line - lead } else { (line - lead).clamp(0, lines - length) }
                };
                let top = first(square.row, height, rows, wraps_rows);
                Rect::new(
                    at(top, first(square.column, width, columns, wraps_columns)),
                    height,
                    width,
                )
            },
        )
    }
}
