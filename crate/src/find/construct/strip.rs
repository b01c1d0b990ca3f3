//! Rectangles 3, 4 or 5 wide: a short base, lengthened at one end or both by splices.

use super::builder::{Builder, lying_down, moved};
use super::splice::{Tip, block_length};
use super::{Built, library};
use crate::find::search::some_tour;
use crate::model::board::Board;
use crate::model::geometry::{Links, Move, Square, Transform, at};
use crate::model::plan::tiling::Part;
use crate::model::task::Task;
use crate::words::{counted, grouped};
use crate::work::Work;

pub const FAMILY: &str = "strip";
const LONGEST_BASE: i32 = 20;
const BASE_BUDGET: u64 = 2_000_000;

/// The closed tours of Schwenk's theorem on 3×n and 5×n.
pub fn closed(builder: &mut Builder, rows: i32, columns: i32) -> Option<Built> {
    let (place, width, length) = lying_down(rows, columns);
    let fits = |&(rows, columns): &(i32, i32)| {
        rows == width && columns <= length && (length - columns) % 4 == 0
    };
    let (_, base_length) = builder.library.family(FAMILY).find(fits)?;
    let base = builder.library.expect(&library::name(FAMILY, width, base_length));
    Some(lengthened(builder, base, 0, length, place))
}

/// An open tour from a start, or a closed one round a hole. The base is searched for.
pub async fn around(builder: &mut Builder, task: &Task, work: &Work) -> Option<Built> {
    let (place, width, length) = lying_down(task.board.rows(), task.board.columns());
    let special = place.square(special_square(task));
    let period = block_length(width);
    for base_length in
        (4..length.min(LONGEST_BASE + 1)).filter(|base| (length - base) % period == 0)
    {
        let lefts =
            (special.column - base_length + 1).max(0)..=special.column.min(length - base_length);
        for left in lefts.filter(|left| left % period == 0) {
            let tips = [
                (Tip::left(width), left),
                (Tip::right(width, at(0, base_length)), length - left - base_length),
            ];
            let cuts = tips.into_iter().filter(|tip| tip.1 > 0).flat_map(|tip| tip.0.cuts());
            if let Some(base) = tour_around(
                task.closed,
                at(width, base_length),
                special - at(0, left),
                cuts.collect(),
                work,
            )
            .await
            {
                return Some(lengthened(builder, base, left, length, place));
            }
        }
    }
    None
}

/// The hole of a closed task, or the start of an open one.
pub fn special_square(task: &Task) -> Square {
    task.board.removed_squares().iter().chain(&task.ends).next().copied().unwrap_or_default()
}

/// A tour of a small rectangle with these moves: closed round `special`, or open from it.
pub async fn tour_around(
    closed: bool,
    size: Square,
    special: Square,
    moves: Vec<Move>,
    work: &Work,
) -> Option<Links> {
    let board = Board::rectangle(size.row, size.column);
    let task =
        if closed { Task::closed(board.without(special)) } else { Task::open(board, [special]) };
    if !moves.iter().flat_map(|leap| leap.ends()).all(|square| task.board.contains(square)) {
        return None;
    }
    some_tour(&task.containing(moves), BASE_BUDGET, work).await
}

fn lengthened(
    builder: &mut Builder,
    base: Links,
    left: i32,
    length: i32,
    place: Transform,
) -> Built {
    let (width, base_length) = (base.window().rows(), base.window().columns());
    let base = Part::new(builder.piece(base, Vec::new()), Transform::IDENTITY);
    let leftwards = Tip::left(width).lengthen(builder, left);
    let rightwards =
        Tip::right(width, at(0, base_length)).lengthen(builder, length - left - base_length);
    let place = Transform::shift(at(0, left)).then(place);
    let parts =
        [Some(base), leftwards, rightwards].into_iter().flatten().map(|part| moved(part, place));
    let outline = match length - base_length {
        0 => "This board is a base piece, found by search.".into(),
        _ => format!(
            "Tour a {width}×{base_length} base, and cut the rest into {width}×{} blocks.",
            block_length(width)
        ),
    };
    let division = match (length - base_length) / block_length(width) {
        0 => "This board is short enough to stay whole.".into(),
        blocks => format!(
            "The length of {} is a base of {base_length} and {} of {}.",
            grouped(length),
            counted(blocks, "block"),
            block_length(width)
        ),
    };
    Built::new(builder.group(parts.collect(), "", &[2, 4]), "Base and splices", division, &outline)
}
