//! Baskoro and Subanji, Theorem 1: if m, n ≥ 6 and mn is even, m×n has a structured closed tour.

use super::builder::Builder;
use super::{BASKORO, Built};
use crate::model::board::lemma_one;
use crate::model::geometry::Transform;
use crate::model::plan::tiling::NodeId;
use crate::words::grouped;

pub fn build(builder: &mut Builder, rows: i32, columns: i32) -> Option<Built> {
    if rows.min(columns) < 6 || (rows % 2 == 1 && columns % 2 == 1) {
        return None;
    }
    let (division, outline) = match rows.max(columns) {
        ..12 => (
            "Lemma 1 cuts only a side of 12 or more, so this board stays whole.".into(),
            "Both sides are under 12, so this is a single block.".into(),
        ),
        _ => (
            format!(
                "Lemma 1 cuts any length into parts from 6 to 11.
Here {} and {}.",
                equation(rows),
                equation(columns)
            ),
            format!("Cut the sides into {} and {}, and tour each block.", sum(rows), sum(columns)),
        ),
    };
    Some(Built::new(tour(builder, rows, columns), BASKORO, division, &outline))
}

/// Cuts the even side into bands, merges each band, and then the bands.
pub fn tour(builder: &mut Builder, rows: i32, columns: i32) -> NodeId {
    if rows % 2 == 1 {
        let lying = tour(builder, columns, rows);
        return builder.placed(lying, Transform::TRANSPOSE);
    }
    let bands = builder.bands(rows, columns);
    builder.merge_vertically(bands)
}

/// Such as `20 = 6 + 6 + 8`, or `7 stays whole`.
pub fn equation(length: i32) -> String {
    match length {
        ..12 => format!("{length} stays whole"),
        _ => format!("{} = {}", grouped(length), sum(length)),
    }
}

/// Lemma 1 written out, as `6 + 6 + 8` or `20 sixes + 7`.
fn sum(length: i32) -> String {
    let terms = lemma_one(length).into_iter().flat_map(|(part, count)| match count {
        ..=3 => vec![part.to_string(); count as usize],
        _ => vec![format!("{} sixes", grouped(count))],
    });
    terms.collect::<Vec<_>>().join(" + ")
}
