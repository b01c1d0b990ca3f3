//! Baskoro and Subanji, Theorem 2: a diamond is four step boards, merged three times at its centre.

use super::builder::{Builder, chain};
use super::rectangle::equation;
use super::structured::{horizontal_merge, vertical_merge};
use super::{BASKORO, Built};
use crate::model::board::diamond_heights;
use crate::model::geometry::{Transform, at};
use crate::model::plan::tiling::{NodeId, Part};
use crate::model::plan::{PALETTE, Step};

pub fn build(builder: &mut Builder, size: i32) -> Built {
    let quadrant = quadrant(builder, size);
    // Every quadrant turns its top-left corner, the one with the two extra moves, to the centre.
    let lower_right = Transform::shift(at(size / 2, size / 2));
    let (mirror, flip) = (Transform::mirror(size), Transform::flip(size));
    let lower_left = lower_right.then(mirror);
    let part = |name: &str, place, join: Option<Step>| Part {
        title: format!("{name} quadrant"),
        remarks: [
            format!("The {} quadrant is one loop.", name.to_ascii_lowercase()),
            "Two quadrants meet at the centre.".into(),
        ],
        joins: join.into_iter().collect(),
        ..Part::new(quadrant, place)
    };
    let parts = vec![
        part("Lower right", lower_right, None),
        part("Lower left", lower_left, Some(horizontal_merge().transformed(lower_right))),
        part(
            "Upper right",
            lower_right.then(flip),
            Some(vertical_merge().transformed(lower_right)),
        ),
        part("Upper left", lower_left.then(flip), Some(vertical_merge().transformed(lower_left))),
    ];
    let outline = "Cut the diamond into four mirrored step boards and those into blocks, and tour \
                   each block.";
    let division = format!(
        "The diamond is four mirrored step boards.\nLemma 1 on half its size, {}, gives the heights of \
         the steps, and cuts each step into blocks.",
        equation(size / 2)
    );
    // Quadrants that share a side have different palettes.
    let tints = [PALETTE, PALETTE + 2, 1];
    Built::new(builder.group(parts, "Joining the quadrants", &tints), BASKORO, division, outline)
}

fn quadrant(builder: &mut Builder, size: i32) -> NodeId {
    let mut length = size / 2;
    let mut bands = Vec::new();
    for (height, count) in diamond_heights(size) {
        // Once only sixes are left, each band is one 6×6 block shorter than the last.
        for copies in if height == 6 { vec![count] } else { vec![1; count as usize] } {
            let blocks = builder.blocks(height, length);
            bands.push((builder.band(blocks), height, copies));
            length -= height * copies;
        }
    }
    let mut parts = chain(bands, at(1, 0), &vertical_merge());
    parts.iter_mut().flat_map(|part| &mut part.run).for_each(|run| run.tapers = true);
    builder.stack(parts)
}
