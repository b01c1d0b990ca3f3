//! What follows the shape in board text: `-d4` removes a square, `-c3:d4` a rectangle, and
//! `-light` or `-dark` a colour.

use crate::error::{Error, Result};
use crate::model::board::{Board, Shape};
use crate::model::geometry::{Rect, Square, at};
use crate::words::grouped;
use std::fmt;

pub const MAX_SQUARES: usize = 10_000;
pub const MAX_RECTANGLES: usize = 100;

/// The shape less all that is named. What is named twice is simply removed.
pub fn read<'a>(shape: Shape, names: impl Iterator<Item = &'a str>) -> Result<Board> {
    let whole = Board::new(shape);
    let mut squares = Vec::new();
    let mut rectangles = Vec::new();
    let mut lost_colour = None;
    for name in names {
        if let Some(dark) = colour(name) {
            if lost_colour.replace(dark) == Some(!dark) {
                return Err(Error::bad_board(
                    "Without both colours no square is left. Remove one, as in 8x8-light.",
                ));
            }
            continue;
        }
        let removed = match name.split_once(':') {
            Some((one, other)) => rectangle(&whole, one, other)?,
            None => Rect::of(square(&whole, name)?),
        };
        if removed.area() == 1 {
            squares.push(removed.corner());
        } else {
            rectangles.push(removed);
        }
        if rectangles.len() > MAX_RECTANGLES {
            return Err(too_many(MAX_RECTANGLES, "rectangles"));
        }
    }
    let mut board = whole;
    if !rectangles.is_empty() {
        board = Board::with_cutouts(board.shape().clone(), rectangles);
    }
    if let Some(dark) = lost_colour {
        board = board.without_colour(dark);
    }
    for square in squares {
        if board.contains(square) {
            board = board.without(square);
        }
        if board.removed_squares().len() > MAX_SQUARES {
            return Err(too_many(MAX_SQUARES, "squares"));
        }
    }
    Ok(board)
}

/// Whether a colour is the dark one, if the name is a colour's.
fn colour(name: &str) -> Option<bool> {
    match name.trim().to_ascii_lowercase().as_str() {
        "dark" | "black" => Some(true),
        "light" | "white" => Some(false),
        _ => None,
    }
}

fn too_many(limit: usize, what: &str) -> Error {
    let limit = grouped(limit);
    Error::too_large(
        "board",
        format!("At most {limit} {what} can be removed by name. Draw the board instead."),
    )
}

fn square(board: &Board, name: &str) -> Result<Square> {
    if name.trim().is_empty() {
        return Err(Error::bad_board("Name the square to remove after “-”, as in 7x7-d4."));
    }
    let refusal = |cause| Error::bad_board(format!("A square cannot be removed. {cause}"));
    board.parse_square(name, "board").map_err(refusal)
}

/// The corners may be any two opposite ones, and may lie in the shape's own holes.
fn rectangle(board: &Board, one: &str, other: &str) -> Result<Rect> {
    let frame = Board::rectangle(board.rows(), board.columns());
    let corner = |name: &str| {
        if name.trim().is_empty() || name.contains(':') {
            return Err(Error::bad_board(
                "Name two opposite corners of the rectangle to remove, as in 8x8-c3:d4.",
            ));
        }
        let refusal = |cause| Error::bad_board(format!("A rectangle cannot be removed. {cause}"));
        frame.parse_square(name, "board").map(Rect::of).map_err(refusal)
    };
    Ok(corner(one)?.union(corner(other)?))
}

/// A colour comes first, and then the rectangles, each from its bottom left to its top right.
pub fn write(board: &Board, out: &mut fmt::Formatter) -> fmt::Result {
    if let Some(colour) = board.lost_colour() {
        write!(out, "-{colour}")?;
    }
    for cutout in board.cutouts() {
        let bottom_left = board.square_name(at(cutout.bottom - 1, cutout.left));
        let top_right = board.square_name(at(cutout.top, cutout.right - 1));
        write!(out, "-{bottom_left}:{top_right}")?;
    }
    for &square in board.removed_squares() {
        write!(out, "-{}", board.square_name(square))?;
    }
    Ok(())
}
