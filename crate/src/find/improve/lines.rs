//! A good start for few turns or crossings: parallel straight lines everywhere but near the edges.

use crate::model::board::Board;
use crate::model::geometry::{Leaper, Move, Rect, Square, Transform, at};
use crate::model::task::Task;

/// How deep the rim is at each try, in the reach of a move. One square is added to that.
const RIMS: [i32; 3] = [2, 3, 5];
/// A board that is fewer moves across than this does better from any tour.
const LEAPS_ACROSS: u64 = 11;

pub fn has_room_for_lines(board: &Board) -> bool {
    board.size().isqrt() >= LEAPS_ACROSS * board.rules().reach() as u64
}

/// The task with the lines as required moves: first with a thin rim, and then with thicker ones, in
/// case that cannot be covered. The lines meet the longer sides head on, where they turn most neatly.
pub fn with_straight_lines(task: &Task) -> Vec<Task> {
    let board = &task.board;
    let longest = board.leaper().offsets().max().expect("a piece has moves");
    let bounds = board.bounds();
    let turn =
        if bounds.rows() > bounds.columns() { Transform::TRANSPOSE } else { Transform::IDENTITY };
    let along = turn.offset(longest);
    let mut tasks = Vec::new();
    for rim in RIMS.map(|leaps| leaps * board.rules().reach() + 1) {
        let wide = board.frame().grown(rim);
        let is_clear = clear_squares(task, wide);
        let is_deep = eroded(&eroded(&is_clear, wide, at(0, 1), rim), wide, at(1, 0), rim);
        let is_line =
            |&from: &Square| is_deep[wide.index(from)] || is_deep[wide.index(from + along)];
        let lines = board.squares().filter(is_line);
        let mut moves: Vec<_> = lines.map(|from| Move(from, board.wrap(from + along))).collect();
        if moves.is_empty() {
            break;
        }
        if tasks.is_empty() && board.leaper() == Leaper::KNIGHT {
            let place = turn.shifted(bounds.corner());
            let is_free = |square| wide.contains(square) && is_clear[wide.index(square)];
            moves.extend(neck(place, rim).filter(|leap| leap.ends().into_iter().all(is_free)));
        }
        moves.extend(&task.moves);
        tasks.push(task.clone().containing(moves));
    }
    tasks
}

/// The best pattern for a side, across the whole rim but only two squares wide.
///
/// Cut the rim anywhere, and count the moves that pass the cut from light to dark, less those from
/// dark to light. No window can change that number, and only one value lets the sides be neat all
/// round. Requiring a slice of a neat side chooses that value.
fn neck(place: Transform, rim: i32) -> impl Iterator<Item = Move> {
    let squares = Rect::new(at(0, rim + 2), rim, 2).squares();
    let moves = squares.flat_map(|square| {
        let back = match square.row {
            0 => at(1, 2),
            1 => at(-1, -2),
            _ => at(-2, -1),
        };
        [Move(square, square + at(2, 1)), Move(square, square + back)]
    });
    moves.map(move |leap| place.of_move(leap))
}

/// The squares of the board that the task leaves alone.
fn clear_squares(task: &Task, wide: Rect) -> Vec<bool> {
    let board = &task.board;
    let frame = board.frame();
    let mut is_clear = board.mask(wide);
    // A piece that keeps its colour has no use for the other, so that is not in the way.
    for square in frame.squares().filter(|&square| !board.has_colour_of(square)) {
        is_clear[wide.index(square)] = true;
    }
    for fixed in task.moves.iter().flat_map(|leap| leap.ends()).chain(task.ends.iter().copied()) {
        is_clear[wide.index(fixed)] = false;
    }
    // The lines run on over a side's seam, but need a rim somewhere, or each would close by itself.
    if !board.rules().is_flat() && !board.rules().surface.is_twisted() {
        for past in (Rect { top: 0, bottom: frame.bottom, ..wide }).squares() {
            is_clear[wide.index(past)] = is_clear[wide.index(board.wrap(past))];
        }
    }
    is_clear
}

/// The squares that have `depth` clear ones on either side, in one direction.
fn eroded(is_clear: &[bool], window: Rect, step: Square, depth: i32) -> Vec<bool> {
    let stride = window.index(window.corner() + step);
    let mut runs = vec![0_u8; is_clear.len()];
    let mut is_deep = vec![false; is_clear.len()];
    for index in stride..is_clear.len() {
        runs[index] = if is_clear[index] { runs[index - stride].saturating_add(1) } else { 0 };
        if i32::from(runs[index]) > 2 * depth {
            is_deep[index - depth as usize * stride] = true;
        }
    }
    is_deep
}
