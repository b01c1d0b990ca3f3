//! Rectangles of squares that are taken out of a board. They may overlap, and may be huge.

use crate::model::geometry::{Rect, Square};
use serde::{Deserialize, Serialize};
use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Cutouts {
    /// In reading order, and none within another.
    rects: Vec<Rect>,
    /// The same squares as blocks that do not overlap, in reading order. Blocks that share a row
    /// start and end on the same rows.
    blocks: Vec<Rect>,
}

impl Cutouts {
    pub fn new(mut rects: Vec<Rect>) -> Self {
        rects.sort_by_key(|rect| (rect.corner(), rect.last()));
        rects.dedup();
        let all = rects.clone();
        rects.retain(|&rect| !all.iter().any(|&other| other != rect && other.union(rect) == other));

        let mut lines: Vec<i32> = rects.iter().flat_map(|rect| [rect.top, rect.bottom]).collect();
        lines.sort_unstable();
        lines.dedup();
        let mut from_the_left = rects.clone();
        from_the_left.sort_by_key(|rect| rect.left);
        let mut blocks: Vec<Rect> = Vec::new();
        for pair in lines.windows(2) {
            let top = pair[0];
            let bottom = pair[1];
            for rect in from_the_left.iter().filter(|rect| rect.top <= top && bottom <= rect.bottom)
            {
                match blocks.last_mut() {
                    Some(last) if last.top == top && rect.left <= last.right => {
                        last.right = last.right.max(rect.right);
                    }
                    _ => blocks.push(Rect { top, bottom, ..*rect }),
                }
            }
        }
        Self { rects, blocks }
    }

    pub fn rects(&self) -> &[Rect] {
        &self.rects
    }

    pub fn blocks(&self) -> &[Rect] {
        &self.blocks
    }

    fn in_row(&self, row: i32) -> &[Rect] {
        let first = self.blocks.partition_point(|block| block.bottom <= row);
        let end = self.blocks.partition_point(|block| block.top <= row);
        &self.blocks[first..end]
    }

    pub fn contains(&self, square: Square) -> bool {
        self.in_row(square.row).iter().any(|block| block.contains(square))
    }

    /// What is left of some columns of a row.
    pub fn spare(&self, row: i32, columns: Range<i32>) -> impl Iterator<Item = Range<i32>> + '_ {
        let blocks = self.in_row(row);
        let starts = [columns.start].into_iter().chain(blocks.iter().map(|block| block.right));
        let ends = blocks.iter().map(|block| block.left).chain([columns.end]);
        let between = starts
            .zip(ends)
            .map(move |(start, end)| start.max(columns.start)..end.min(columns.end));
        between.filter(|span| !span.is_empty())
    }
}
