//! Random tasks.

use super::{drawn, maps_of};
use crate::find::search::Random;
use crate::model::board::Board;
use crate::model::geometry::{Leaper, Move, Rect, Surface};
use crate::model::request::Request;
use crate::model::symmetry::Symmetry;
use crate::model::task::Task;

const WITH_STRAIGHT_MOVES: [&str; 8] =
    ["wazir", "king", "1,1", "0,2", "0,1+0,2", "0,1+0,3", "0,3+2,2", "1,1+2,2"];

/// A task on a board with random holes, unless the colours of what was drawn allow no tour.
pub fn random_task(random: &mut Random, frame: Rect, holes_in_100: usize) -> Option<Task> {
    let board = drawn(frame, |_| random.below(100) >= holes_in_100);
    random_task_on(random, board)
}

/// A task with random ends and moves, unless its colours allow no tour.
pub fn random_task_on(random: &mut Random, board: Board) -> Option<Task> {
    let squares: Vec<_> = board.squares().collect();
    let from = random.pick(squares.iter().copied())?;
    let to = random.pick(squares.iter().copied())?;
    let on_move = random.pick(squares.iter().copied())?;
    let mut task = match random.below(6) {
        0..=2 => Task::closed(board),
        3 => Task::open(board, []),
        4 => Task::open(board, [from]),
        _ => Task::open(board, [from, to]),
    };
    task.ends.dedup();
    if random.below(5) == 0 {
        for other in task.board.rules().neighbours(on_move) {
            if task.board.contains(other) && random.below(3) == 0 {
                task.moves.push(Move(on_move, other));
            }
        }
    }
    task.colours_fit().then_some(task)
}

pub fn request_for(task: &Task) -> Request {
    Request {
        closed: Some(task.closed),
        moves: task.moves.clone(),
        symmetry: task.symmetry,
        ..Request::open(task.board.clone(), task.ends.first().copied(), task.ends.get(1).copied())
    }
}

/// A board of up to `most` squares, on any surface and for any leaper, with some holes.
pub fn random_board(random: &mut Random, most: u64) -> Board {
    loop {
        let surface = ["", "cylinder:", "torus:", "moebius:", "klein:"][random.below(5)];
        let colour = ["", "", "", "-light", "-dark"][random.below(5)];
        let text = format!("{surface}{}x{}{colour}", 1 + random.below(6), 1 + random.below(6));
        let long = 2 + [random.below(2), random.below(11)][random.below(2)];
        let leaper = match random.below(4) {
            0 => WITH_STRAIGHT_MOVES[random.below(WITH_STRAIGHT_MOVES.len())].into(),
            _ => format!("{},{long}", 1 + random.below(long - 1)),
        };
        let Ok(mut board) = text.parse::<Board>() else { continue };
        for square in board.squares() {
            if random.below(8) == 0 && board.size() > 1 {
                board = board.without(square);
            }
        }
        if board.size() <= most {
            return board.with_leaper(leaper.parse().unwrap());
        }
    }
}

/// Whether brute force gets through every path of a board quickly.
fn is_sparse(board: &Board) -> bool {
    let moves: u32 = board.squares().map(|square| board.moves_from(square).count_ones()).sum();
    board.size() <= 20 && u64::from(moves) <= 2 * board.size() + 22
}

/// Such a board, on any surface and for any leaper.
pub fn random_sparse_board(random: &mut Random) -> Board {
    std::iter::repeat_with(|| random_board(random, 20)).find(is_sparse).unwrap()
}

/// On a sparse board, whose holes mostly have the symmetry about some centre or axis.
pub fn random_symmetric_task(random: &mut Random) -> Task {
    loop {
        let symmetry = Symmetry::NAMED[random.below(3)].1;
        let surface = Surface::WRAPPED.get(random.below(5)).map(|(word, _)| format!("{word}:"));
        let rows = 1 + random.below(5);
        let is_square = symmetry == Symmetry::QuarterTurn && random.below(8) > 0;
        let columns = if is_square { rows } else { 1 + random.below(6) };
        let text = format!("{}{rows}x{columns}", surface.unwrap_or_default());
        let leaper = Leaper::NAMED[[0, random.below(Leaper::NAMED.len())][random.below(2)]].1;
        let mut board = text.parse::<Board>().unwrap().with_leaper(leaper);
        let may_turn = matches!(board.rules().surface, Surface::Flat | Surface::Torus);
        if symmetry == Symmetry::QuarterTurn && !may_turn {
            continue;
        }
        let maps = maps_of(&board).into_iter().filter(|map| map.symmetry == Some(symmetry));
        let map = random.pick(maps).filter(|_| random.below(8) > 0);
        while board.size() > 4 && (!is_sparse(&board) || random.below(3) == 0) {
            let mut hole = random.pick(board.squares()).unwrap();
            while board.contains(hole) {
                board = board.without(hole);
                hole = map.as_ref().map_or(hole, |map| map.image(hole));
            }
        }
        if let Some(task) = random_task_on(random, board) {
            return Task { symmetry: Some(symmetry), ..task };
        }
    }
}
