//! Tours by trying every path. This shares nothing with the search, not even the table of moves.

use crate::model::board::Board;
use crate::model::geometry::{Move, Square, Surface};
use crate::model::task::Task;

/// The first `most` tours of a small task, each in both directions unless an end is fixed.
pub fn brute_force(task: &Task, most: usize) -> Vec<Vec<Square>> {
    let squares: Vec<_> = task.board.squares().collect();
    let near = |&from: &Square| {
        (0..squares.len()).filter(|&to| is_move(&task.board, from, squares[to])).collect()
    };
    let neighbours = squares.iter().map(near).collect();
    let mut trial =
        Trial { task, squares: &squares, neighbours, path: Vec::new(), tours: Vec::new(), most };
    for (index, start) in squares.iter().enumerate() {
        let may_start =
            if task.closed { index == 0 } else { task.ends.first().is_none_or(|end| end == start) };
        if may_start {
            trial.enter(index, 0);
        }
    }
    trial.tours
}

/// The moves of a tour, each from its upper end.
pub fn moves_along(tour: &[Square], closed: bool) -> Vec<Move> {
    let next = tour.iter().cycle().skip(1);
    let moves = tour.iter().zip(next).map(|(&from, &to)| Move(from, to).downwards());
    moves.take(tour.len() - usize::from(!closed)).collect()
}

/// Walks each move a square at a time, across first.
pub fn is_move(board: &Board, from: Square, to: Square) -> bool {
    let surface = board.rules().surface;
    let walk = |mut down: i32, across: i32| {
        let Square { mut row, mut column } = from;
        for _ in 0..across.abs() {
            column += across.signum();
            if surface != Surface::Flat && !(0..board.columns()).contains(&column) {
                column -= across.signum() * board.columns();
                if matches!(surface, Surface::Moebius | Surface::Klein) {
                    (row, down) = (board.rows() - 1 - row, -down);
                }
            }
        }
        row += down;
        if matches!(surface, Surface::Torus | Surface::Klein) {
            row = row.rem_euclid(board.rows());
        }
        Square { row, column }
    };
    let turned =
        |[short, long]: [i32; 2]| [(short, long), (long, short), (-short, long), (-long, short)];
    let mut leaps = board.leaper().leaps().flat_map(turned);
    from != to && leaps.any(|(down, across)| walk(down, across) == to || walk(down, -across) == to)
}

struct Trial<'a> {
    task: &'a Task,
    squares: &'a [Square],
    neighbours: Vec<Vec<usize>>,
    path: Vec<Square>,
    tours: Vec<Vec<Square>>,
    most: usize,
}

impl Trial<'_> {
    /// `visited` has a bit for each square of the path.
    fn enter(&mut self, index: usize, visited: u64) {
        if visited & 1 << index != 0 || self.tours.len() == self.most {
            return;
        }
        self.path.push(self.squares[index]);
        if self.path.len() == self.squares.len() && self.is_wanted() {
            self.tours.push(self.path.clone());
        }
        for turn in 0..self.neighbours[index].len() {
            self.enter(self.neighbours[index][turn], visited | 1 << index);
        }
        self.path.pop();
    }

    fn is_wanted(&self) -> bool {
        let Self { task, path, .. } = self;
        let last = path[path.len() - 1];
        let closes = is_move(&task.board, last, path[0]) && path.len() > 2;
        let moves = moves_along(path, task.closed);
        (closes || !task.closed)
            && task.ends.get(1).is_none_or(|&end| end == last)
            && task.moves.iter().all(|leap| moves.contains(&leap.downwards()))
    }
}
