//! The tail of a band, verified once for every length.
//!
//! A band is a row of blocks, and its *tail* is all of them but the first: some middle blocks, which
//! are alike, and then a last block.
//!
//! ```text
//!               middle     middle      last
//!  end 0 ───── ────────── ────────── ────────┐
//!  end 1 ───── ────────── ────────── ────────┘
//! ```
//!
//! **Claim.** With any number of middle blocks, the tail is one strand through all its squares,
//! and has the same two loose ends.
//!
//! **Base.** With no middle block, the tail is the last block. [`last_block`] checks that it is one
//! strand with two loose ends.
//!
//! **Step.** Put one more middle block in front of a tail. [`lanes_of`] checks that the block is
//! exactly two strands, its *lanes*; that they begin at the same two ends; and that their far ends
//! meet the two ends of the tail, one each. So one lane leads into the tail, the tail leads back to
//! the other, and no strand is left over. The longer tail is one strand with those ends.

mod numbering;

use super::fragment::{Child, End, Fragment, Linear, Makeup, Traced};
use crate::model::geometry::{Square, Transform};
use crate::verify::tour::Fault;

pub struct Tail {
    middle: Child,
    last: Child,
    /// From one block to the next.
    stride: Square,
    middles: Linear,
    /// The lane that begins at each of the two ends.
    lanes: [Lane; 2],
    last_length: i64,
}

/// One of the two strands of a middle block.
#[derive(Clone, Copy)]
struct Lane {
    /// Its index among the block's strands.
    strand: usize,
    /// Whether the strand is stored from its far end.
    is_reversed: bool,
    length: i64,
    /// Which end of the next block it meets: 0 or 1.
    leads_to: usize,
}

/// A strand with two ends, in the coordinates of the tail.
struct Path {
    ends: [End; 2],
    length: i64,
}

/// All the strands of a block, unless one of them is a loop.
fn paths_of(fragments: &[Fragment], block: Child) -> Option<Vec<Path>> {
    let placed = |strand: &Traced| {
        let ends = strand.ends?.map(|end| end.placed(block.place));
        Some(Path { ends, length: strand.length.of(block.taper).constant })
    };
    fragments[block.fragment].strands.iter().map(placed).collect()
}

/// The base of the induction.
fn last_block(paths: Vec<Path>) -> Option<Path> {
    let [only] = paths.try_into().ok()?;
    Some(only)
}

/// The step of the induction. `ends` are those of a tail that starts with this block.
fn lanes_of(paths: Vec<Path>, ends: [End; 2], stride: Square) -> Option<[Lane; 2]> {
    let paths: [Path; 2] = paths.try_into().ok()?;
    let ends_of_the_rest = ends.map(|end| end.placed(Transform::shift(stride)));
    let lane_from = |near: End| {
        let strand = paths.iter().position(|path| path.ends.contains(&near))?;
        let Path { ends: [first, last], length } = paths[strand];
        let is_reversed = near == last;
        let far = if is_reversed { first } else { last };
        let leads_to = ends_of_the_rest.iter().position(|&end| Some(end) == far.partner())?;
        Some(Lane { strand, is_reversed, length, leads_to })
    };
    let [one, other] = [lane_from(ends[0])?, lane_from(ends[1])?];
    (one.strand != other.strand && one.leads_to != other.leads_to).then_some([one, other])
}

impl Tail {
    /// `middles` copies of `middle`, `stride` apart, and then `last`. Each of the two blocks is
    /// given as if it were the tail's first.
    pub fn fragment(
        fragments: &[Fragment],
        [middle, last]: [Child; 2],
        stride: Square,
        middles: Linear,
    ) -> Result<Fragment, Fault> {
        let Path { ends, length: last_length } =
            paths_of(fragments, last).and_then(last_block).ok_or(Fault::Irregular)?;
        let lanes = paths_of(fragments, middle)
            .and_then(|paths| lanes_of(paths, ends, stride))
            .ok_or(Fault::Irregular)?;

        let middle_length = lanes[0].length + lanes[1].length;
        let length = Linear { constant: last_length, slope: middle_length }.of(middles);
        let first_block = middle.place.rect(fragments[middle.fragment].bounds);
        Ok(Fragment {
            bounds: first_block.union(first_block.shifted(stride * middles.constant as i32)),
            strands: vec![Traced { ends: Some(ends), length }],
            makeup: Makeup::Tail(Self { middle, last, stride, middles, lanes, last_length }),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::geometry::{Move, Rules, at};

    const STRIDE: Square = at(0, 6);

    /// An end in the first column, or in the fifth, whose move leads two columns out of the block.
    fn end(row: i32, column: i32) -> End {
        let (down, right) = if column == 0 { (1, -2) } else { (-1, 2) };
        let square = at(row, column);
        End { square, exit: Rules::KNIGHT.direction(Move(square, square + at(down, right))) }
    }

    fn lanes(strands: &[[End; 2]]) -> Option<[usize; 2]> {
        let paths = strands.iter().map(|&ends| Path { ends, length: 1 }).collect();
        Some(lanes_of(paths, [end(0, 0), end(2, 0)], STRIDE)?.map(|lane| lane.leads_to))
    }

    #[test]
    fn a_middle_block_passes_only_if_it_carries_both_ends_on_and_holds_nothing_else() {
        let [near, far] = [[end(0, 0), end(2, 0)], [end(1, 4), end(3, 4)]];
        assert_eq!(lanes(&[[near[0], far[0]], [far[1], near[1]]]), Some([0, 1]));
        assert_eq!(lanes(&[[near[0], far[1]], [near[1], far[0]]]), Some([1, 0]));
        assert_eq!(lanes(&[near, far]), None, "the strands turn back");
        assert_eq!(lanes(&[[near[0], far[0]], [near[1], end(4, 4)]]), None, "one meets nothing");
        assert_eq!(lanes(&[[near[0], far[0]], [near[1], far[0]]]), None, "both meet one end");
        let stray = [end(5, 0), end(5, 4)];
        assert_eq!(lanes(&[[near[0], far[0]], [near[1], far[1]], stray]), None);
    }
}
