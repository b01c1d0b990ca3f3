//! One way to read a stretch of text.

use crate::model::board::file_name;
use crate::model::geometry::{Move, Rect, Square};
use serde::{Deserialize, Serialize};

/// The largest frame that a tour is read on.
pub const MAX_FRAME: u64 = 16_000_000;

#[derive(Clone, Debug)]
pub struct Reading {
    /// The name by which a user can ask for this reading.
    pub id: String,
    pub description: String,
    pub assumptions: Vec<String>,
    pub frame: Rect,
    pub content: Content,
    pub bad_steps: Vec<BadStep>,
    pub naming: Naming,
}

/// What the squares are that a tour's text leaves blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Blanks {
    /// They are no part of the board.
    Holes,
    /// They are squares that the knight missed.
    Unvisited,
}

impl Blanks {
    pub(crate) const BOTH: [Self; 2] = [Self::Holes, Self::Unvisited];

    /// Added to the id of a reading, this settles its blanks.
    pub(crate) fn suffix(self) -> &'static str {
        match self {
            Self::Holes => "-with-holes",
            Self::Unvisited => "-with-unvisited",
        }
    }
}

/// How the text names a square, so that a message can name it the same way.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Naming {
    Algebraic,
    Pair {
        base: i32,
        swapped: bool,
    },
    Index {
        base: i32,
        width: i32,
    },
    /// By the labels round a grid. Columns have letters unless the first has a number.
    Labels {
        top: i32,
        step: i32,
        left: Option<i32>,
    },
}

impl Naming {
    pub fn name(self, Square { row, column }: Square, rows: i32) -> String {
        match self {
            Self::Pair { base, swapped: false } => format!("({},{})", row + base, column + base),
            Self::Pair { base, swapped: true } => format!("({},{})", column + base, row + base),
            Self::Index { base, width } => {
                format!("square {}", i64::from(row) * i64::from(width) + i64::from(column + base))
            }
            Self::Labels { top, step, left: Some(left) } => {
                format!("row {}, column {}", top + step * row, left + column)
            }
            _ if column < 0 => format!("row {}, column {}", row + 1, column + 1),
            Self::Labels { top, step, .. } => format!("{}{}", file_name(column), top + step * row),
            Self::Algebraic => format!("{}{}", file_name(column), rows - row),
        }
    }
}

/// A cell of a grid that holds something else in place of its number.
#[derive(Clone, Debug)]
pub struct BadCell {
    pub square: Square,
    pub text: String,
    /// The number that the grid lacks.
    pub number: i32,
}

/// A step of a list that holds something else in place of its square.
#[derive(Clone, Debug)]
pub struct BadStep {
    /// How many squares come before it.
    pub place: usize,
    pub text: String,
}

#[derive(Clone, Debug)]
pub enum Content {
    /// Numbered cells in order of their numbers, a bad one among them. The frame's other cells are
    /// blank, and with `zeros_are_blank` they were written as 0. It counts from `first`.
    Grid {
        cells: Vec<(i32, Square)>,
        first: i32,
        zeros_are_blank: bool,
        bad_cell: Option<BadCell>,
    },
    /// Squares in order, the number of the first, and whether the text came back to it.
    Path {
        squares: Vec<Square>,
        first: i32,
        returns: bool,
    },
    Moves(Vec<Move>),
}

impl Content {
    pub fn squares(&self) -> Box<dyn Iterator<Item = Square> + '_> {
        match self {
            Self::Grid { cells, .. } => Box::new(cells.iter().map(|cell| cell.1)),
            Self::Path { squares, .. } => Box::new(squares.iter().copied()),
            Self::Moves(moves) => Box::new(moves.iter().flat_map(|leap| leap.ends())),
        }
    }

    /// The number that the tour's first square has, or would have.
    pub fn first_number(&self) -> i32 {
        match self {
            Self::Grid { first, .. } | Self::Path { first, .. } => *first,
            Self::Moves(_) => 1,
        }
    }

    /// Whether it is written as something with no ends.
    pub fn is_loop(&self) -> bool {
        matches!(self, Self::Path { returns: true, .. } | Self::Moves(_))
    }

    pub fn transform(&mut self, image: impl Fn(Square) -> Square) {
        let change = |square: &mut Square| *square = image(*square);
        match self {
            Self::Grid { cells, bad_cell, .. } => {
                cells.iter_mut().for_each(|cell| change(&mut cell.1));
                bad_cell.iter_mut().for_each(|cell| change(&mut cell.square));
            }
            Self::Path { squares, .. } => squares.iter_mut().for_each(change),
            Self::Moves(moves) => {
                moves.iter_mut().flat_map(|Move(from, to)| [from, to]).for_each(change);
            }
        }
    }
}
