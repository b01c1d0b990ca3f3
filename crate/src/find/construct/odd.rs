//! Rectangles with both sides odd and at least 7: an open tour from a start, or a closed one
//! round a hole.
//!
//! One odd block holds that square and is searched for. The rest of the board has even lengths
//! on every side of it, so it is cut into structured blocks and merged as usual.

use super::Built;
use super::builder::Builder;
use super::strip::{special_square, tour_around};
use super::structured::{horizontal_merge, vertical_merge};
use crate::model::geometry::{Move, Transform, at};
use crate::model::task::Task;
use crate::work::Work;
use std::ops::Range;

/// The library's structured blocks, which flank the odd one, are no taller than this.
const TALLEST: i32 = 11;
const WIDEST: i32 = 19;

pub async fn build(builder: &mut Builder, task: &Task, work: &Work) -> Option<Built> {
    for place in [Transform::IDENTITY, Transform::TRANSPOSE] {
        let (size, special) = (place.rect(task.board.frame()), place.square(special_square(task)));
        for columns in windows(size.columns(), special.column, WIDEST) {
            for rows in windows(size.rows(), special.row, TALLEST) {
                let (height, width) = (rows.len() as i32, columns.len() as i32);
                // A board that is all one block is left to the search, whose merges can be watched.
                if (height, width) == (size.rows(), size.columns()) {
                    return None;
                }
                let (below, right) = (size.rows() - rows.end, size.columns() - columns.end);
                let first_in_band = columns.start == 0;
                let wanted = [
                    (columns.start > 0, horizontal_merge().removed[1]),
                    (
                        right > 0,
                        Transform::shift(at(0, width)).of_move(horizontal_merge().removed[0]),
                    ),
                    (first_in_band && rows.start > 0, vertical_merge().removed[1]),
                    (
                        first_in_band && below > 0,
                        Transform::shift(at(height, 0)).of_move(vertical_merge().removed[0]),
                    ),
                ];
                let cuts: Vec<Move> =
                    wanted.into_iter().filter_map(|(needed, cut)| needed.then_some(cut)).collect();
                let inside = special - at(rows.start, columns.start);
                let Some(links) =
                    tour_around(task.closed, at(height, width), inside, cuts.clone(), work).await
                else {
                    continue;
                };
                let odd_block = vec![(builder.piece(links, cuts), width, 1)];
                let blocks = [
                    builder.blocks(height, columns.start),
                    odd_block,
                    builder.blocks(height, right),
                ];
                let odd_band = vec![(builder.band(blocks.concat()), height, 1)];
                let bands = [
                    builder.bands(rows.start, size.columns()),
                    odd_band,
                    builder.bands(below, size.columns()),
                ];
                let root = builder.merge_vertically(bands.concat());
                let role =
                    if task.closed { "goes round the hole" } else { "is a path from the start" };
                let outline =
                    format!("One odd block {role}. Cut the rest into even blocks, and tour each.");
                return Some(Built::new(
                    builder.placed(root, place),
                    "An odd block among structured ones",
                    format!(
                        "One {height}×{width} block takes the odd square. The lengths round it are even, and Lemma 1 cuts them."
                    ),
                    &outline,
                ));
            }
        }
    }
    None
}

/// Odd stretches of a side that hold `special` and leave nothing, or an even length of 6 or more,
/// at each end. The shortest come first.
fn windows(side: i32, special: i32, longest: i32) -> impl Iterator<Item = Range<i32>> {
    let can_be_cut = |length: i32| length == 0 || (length >= 6 && length % 2 == 0);
    let all = (7..=longest).step_by(2).flat_map(move |length| {
        (special - length + 1..=special).map(move |start| start..start + length)
    });
    all.filter(move |window| can_be_cut(window.start) && can_be_cut(side - window.end))
}
