//! Srichote, Boonklurb and Singhun's special open tour, from (m,1) to (2,n−1). For m ≤ n it exists
//! when m = 3 and n ≥ 7, or m ≥ 5 and m, n are not both even.
//!
//! A base in the top-right corner has such a tour. Paths through further blocks carry its start
//! along the top band and down the left side, and the rest is merged in. The pieces are ours.

use super::builder::{Builder, chain, connection, run};
use super::{Built, SRICHOTE, library};
use crate::model::board::lemma_one;
use crate::model::geometry::{Move, Transform, at};
use crate::model::plan::tiling::{NodeId, Part};
use crate::model::task::Task;

pub const BASES: &str = "special";
/// Blocks 4 wide, with a path from the bottom-left corner to a move from the next such corner.
pub const ACROSS: &str = "across";
/// Blocks 6 high, with a path from the bottom-left corner to a move from the one above.
pub const UP: &str = "up";

pub fn ends(rows: i32, columns: i32) -> Move {
    Move::counted((rows, 1), (2, columns - 1))
}

/// Any turn or reflection of the special tour.
pub fn build(builder: &mut Builder, task: &Task) -> Option<Built> {
    let (rows, columns) = (task.board.rows(), task.board.columns());
    let (mirror, flip) = (Transform::mirror(columns), Transform::flip(rows));
    let (short, long) = (rows.min(columns), rows.max(columns));
    let turns = [(rows <= columns, Transform::IDENTITY), (rows >= columns, Transform::TRANSPOSE)];
    let places = turns.into_iter().filter(|turn| turn.0).flat_map(|(_, turn)| {
        [Transform::IDENTITY, mirror, flip, mirror.then(flip)]
            .map(|reflection| turn.then(reflection))
    });
    let asked = Move(task.ends[0], task.ends[1]).downwards();
    let place =
        places.into_iter().find(|place| place.of_move(ends(short, long)).downwards() == asked)?;
    let root = tour(builder, short, long)?;
    let outline = "The special open tour: a base holds one end, and a chain of paths carries the \
                   other to the far corner.";
    let division =
        "A base takes the corner where the tour is to finish. The rest is cut into blocks.";
    Some(Built::new(builder.placed(root, place), SRICHOTE, division, outline))
}

/// For `rows` ≤ `columns`.
pub fn tour(builder: &mut Builder, rows: i32, columns: i32) -> Option<NodeId> {
    let lower_bands = (rows - 5).max(0) / 6;
    let height = rows - 6 * lower_bands;
    let fits = |&(rows, width): &(i32, i32)| {
        rows == height && width <= columns && (columns - width) % 4 == 0
    };
    let (_, base_width) = builder.library.family(BASES).find(fits)?;
    let left = columns - base_width;
    let base = Part::new(
        builder.stock(&library::name(BASES, height, base_width)),
        Transform::shift(at(0, left)),
    );
    let across = builder.stock(&library::name(ACROSS, height, 4));
    let onwards = connection(&[Move::counted((height - 2, 4), (height, 5))], 1);
    let leftwards = run(across, at(0, left - 4), at(0, -4), left / 4, &onwards);
    let top_band =
        builder.group([Some(base), leftwards].into_iter().flatten().collect(), "", &[2, 4]);
    if lower_bands == 0 {
        return Some(top_band);
    }
    let mut blocks = builder.blocks(6, columns);
    let first_width = lemma_one(columns)[0].0;
    blocks[0].2 -= 1;
    blocks.insert(0, (builder.stock(&library::name(UP, 6, first_width)), first_width, 1));
    let bands = [(top_band, height, 1), (builder.band(blocks), 6, lower_bands)];
    Some(builder.stack(chain(bands, at(1, 0), &connection(&[Move::counted((0, 1), (2, 2))], 1))))
}
