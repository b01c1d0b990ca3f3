//! Boards given square by square.

use super::MAX_SIDE;
use crate::error::{Error, Result};
use crate::geometry::{Rect, Square};
use crate::words::{counted, grouped};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The most squares and holes in a drawing.
pub const MAX_DRAWN_FRAME: u64 = 16_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    frame: Rect,
    mask: Vec<bool>,
    colour_counts: [u64; 2],
}

impl Drawing {
    pub fn new(frame: Rect, mask: Vec<bool>) -> Self {
        let mut colour_counts = [0, 0];
        for (square, &on) in frame.squares().zip(&mask) {
            colour_counts[square.parity()] += u64::from(on);
        }
        Self { frame, mask, colour_counts }
    }

    pub fn frame(&self) -> Rect {
        self.frame
    }

    pub fn colour_counts(&self) -> [u64; 2] {
        self.colour_counts
    }

    pub fn contains(&self, square: Square) -> bool {
        self.frame.contains(square) && self.mask[self.frame.index(square)]
    }

    /// Reads rows of `#` (or `o`) and `.` that end with `/` or a line break.
    /// `hole` is the mark that the user typed for a hole, for messages.
    pub(super) fn parse(text: &str, hole: &str) -> Result<Self> {
        let mut mask = Vec::new();
        let (mut rows, mut columns) = (0, 0);
        for line in text.split(['/', '\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
            rows += 1;
            let before = mask.len();
            for mark in line.chars().filter(|mark| !mark.is_whitespace()) {
                mask.push(match mark {
                    '#' | 'o' | 'O' => true,
                    '.' => false,
                    _ => return Err(stray_mark(rows, mark)),
                });
            }
            let length = mask.len() - before;
            if rows > 1 && length != columns {
                return Err(Error::bad_board(format!(
                    "Row {rows} of the drawing has {}, but row 1 has {columns}. Fill short rows \
                     with “{hole}”.",
                    counted(length, "mark"),
                )));
            }
            columns = length;
            if mask.len() as u64 > MAX_DRAWN_FRAME || rows.max(columns) > MAX_SIDE as usize {
                return Err(Error::too_large(format!(
                    "A drawing can have at most {} marks, and {} along a side. Draw a smaller \
                     board.",
                    grouped(MAX_DRAWN_FRAME),
                    grouped(MAX_SIDE),
                )));
            }
        }
        Ok(Self::new(Rect::sized(rows as i32, columns as i32), mask))
    }
}

fn stray_mark(row: usize, mark: char) -> Error {
    Error::bad_board(format!(
        "Row {row} of the drawing has “{mark}”. Use “#” for a square and “.” for a hole."
    ))
}

impl fmt::Display for Drawing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let row = |row: &[bool]| row.iter().map(|&on| if on { '#' } else { '.' }).collect();
        let rows: Vec<String> =
            self.mask.chunks(self.frame.columns().max(1) as usize).map(row).collect();
        out.write_str(&rows.join("/"))
    }
}
