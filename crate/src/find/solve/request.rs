//! Checking a request, and reading from it the task that it sets.

use super::numbers::clues_of;
use crate::error::{Error, Result};
use crate::find::search::{MAX_FRAME, MAX_SQUARES};
use crate::model::board::Board;
use crate::model::geometry::{Links, Move, Square, Surface};
use crate::model::request::Request;
use crate::model::symmetry::Symmetry;
use crate::model::task::Task;
use crate::verify::tour::{Fault, Traversal};
use crate::words::grouped;

pub const MAX_EFFORT: f64 = 1e6;

pub fn check_effort(effort: f64) -> Result<()> {
    if effort > 0.0 && effort <= MAX_EFFORT {
        return Ok(());
    }
    let limit = grouped(MAX_EFFORT);
    Err(Error::bad_option(
        "effort",
        format!("“effort” must be a number above 0 and at most {limit}, not “{effort}”."),
    ))
}

pub fn task_of(request: &Request) -> Result<Task> {
    let Request { board, from, to, .. } = request;

    for (end, field) in [(from, "from"), (to, "to")] {
        if let Some(end) = *end {
            board.check_square(end, field)?;
        }
    }
    let closed = request.closed.unwrap_or(to.is_none());
    if closed && to.is_some() {
        return Err(Error::bad_option(
            "to",
            "A closed tour has no last square. Leave out “to”, or ask for an open tour.",
        ));
    }
    if from.is_some() && from == to && board.size() > 1 {
        return Err(Error::bad_option(
            "to",
            "An open tour cannot end where it starts. Choose another end, or ask for a closed \
             tour.",
        ));
    }
    let mut ends = Vec::new();
    if !closed {
        ends.extend(from.iter().chain(to));
        ends.dedup();
    }
    let moves = checked_moves(board, &request.moves, "moves")?;
    let surface = board.rules().surface;
    let symmetry = request.symmetry;
    if symmetry == Some(Symmetry::QuarterTurn) && !matches!(surface, Surface::Flat | Surface::Torus)
    {
        return Err(Error::bad_option(
            "symmetry",
            format!(
                "A quarter-turn would move the seam of a {}. Ask for a half-turn or a mirror.",
                surface.name()
            ),
        ));
    }
    Ok(Task { board: board.clone(), closed, ends, moves, numbers: clues_of(request)?, symmetry })
}

/// `why` says what made the search necessary, and what would avoid it.
pub fn check_searchable(board: &Board, why: &str) -> Result<()> {
    let (what, size, limit) = match (board.size(), board.frame().area()) {
        (squares, _) if squares > MAX_SQUARES => ("squares", squares, MAX_SQUARES),
        (_, frame) if frame > MAX_FRAME => ("squares and holes", frame, MAX_FRAME),
        _ => return Ok(()),
    };
    Err(Error::too_large(
        "board",
        format!(
            "The search is limited to {} {what}, and this board has {}. {why}",
            grouped(limit),
            grouped(size)
        ),
    ))
}

/// Each move once, from its upper end.
fn checked_moves(board: &Board, moves: &[Move], field: &str) -> Result<Vec<Move>> {
    let mut checked = Vec::new();
    for &leap in moves {
        board.check_square(leap.0, field)?;
        board.check_square(leap.1, field)?;
        if !board.allows(leap) {
            let fault = Fault::IllegalMove(leap).message(board);
            return Err(Error::bad_option(
                field,
                format!("{fault}. Give two squares {}’s move apart.", board.leaper().one()),
            ));
        }
        checked.push(leap.downwards());
    }
    checked.sort_unstable();
    checked.dedup();
    Ok(checked)
}

fn bad_cover(cause: &str) -> Error {
    let message =
        format!("The cover cannot be used: {cause}. Give every square exactly two moves.");
    Error::bad_option("cover", message)
}

fn ends_of(cover: &Links) -> Vec<Square> {
    cover.squares().filter(|&square| cover.get(square).count_ones() == 1).collect()
}

/// Loops that cover the board, with at most one path among them.
pub fn pseudotour_of(board: &Board, moves: &[Move]) -> Result<Links> {
    let moves = checked_moves(board, moves, "cover")?;
    check_searchable(board, "A cover is always merged by the search.")?;
    let cover = Links::from_moves(board.rules(), board.frame(), moves);
    match (Traversal::of(board, &cover), &ends_of(&cover)[..]) {
        (Err(fault), _) if !matches!(fault, Fault::Separate { .. }) => {
            Err(bad_cover(&fault.message(board)))
        }
        (_, &[end, _, _, ..]) => Err(lone_move(board, end)),
        _ => Ok(cover),
    }
}

fn lone_move(board: &Board, end: Square) -> Error {
    bad_cover(&format!("{} has only one move", board.square_name(end)))
}

/// The pseudotour that the search is to start from, if the request gives one.
pub fn cover_of(request: &Request, task: &Task) -> Result<Option<Links>> {
    if request.cover.is_empty() {
        return Ok(None);
    }
    let board = &task.board;
    let cover = pseudotour_of(board, &request.cover)?;
    let ends = ends_of(&cover);
    if task.closed && !ends.is_empty() {
        return Err(lone_move(board, ends[0]));
    }
    if !task.closed && (ends.is_empty() || !task.ends.iter().all(|end| ends.contains(end))) {
        return Err(bad_cover(
            "for an open tour it needs exactly one path, with the ends asked for",
        ));
    }
    if !task.moves.iter().all(|&leap| cover.has(leap)) {
        return Err(bad_cover("it lacks one of the moves asked for"));
    }
    if let Some(symmetry) = task.symmetry
        && (cover.strands().len() > 1 || symmetry.fold_of(board, &cover).is_none())
    {
        let message =
            "With “symmetry”, the cover must be one tour that has it. Leave one of them out.";
        return Err(Error::bad_option("cover", message));
    }
    Ok(Some(cover))
}
