//! Writing a tour out.

use crate::error::{Error, Result};
use crate::geometry::{Square, at};
use crate::tour::Tour;
use crate::words::grouped;
use serde::Deserialize;

const MAX_FRAME: u64 = 4_000_000;
pub const JSON_VERSION: u32 = 1;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    Grid,
    Algebraic,
    Pairs,
    Csv,
    Json,
}

pub fn write(tour: &Tour, notation: Notation) -> Result<String> {
    let board = tour.board();
    let size = if matches!(notation, Notation::Grid | Notation::Csv) {
        board.frame().area()
    } else {
        tour.length()
    };
    if size > MAX_FRAME {
        return Err(Error::too_large(format!(
            "A tour is written out up to {} squares, and this one takes {}. Read it in stretches \
             with squares(first, count).",
            grouped(MAX_FRAME),
            grouped(size)
        )));
    }
    let list = |separator: &str, name: &dyn Fn(Square) -> String| {
        let mut text = String::new();
        for square in tour.batches(1, tour.length()).flatten() {
            text += if text.is_empty() { "" } else { separator };
            text += &name(square);
        }
        text
    };
    let text = match notation {
        Notation::Grid => grid(tour, " ", ".", tour.length().to_string().len()),
        Notation::Csv => grid(tour, ",", "", 0),
        Notation::Algebraic => list(" ", &|square| board.square_name(square)),
        Notation::Pairs => {
            list(" ", &|square| format!("({},{})", square.row + 1, square.column + 1))
        }
        // Canonical board text has nothing that JSON would need escaped.
        Notation::Json => format!(
            r#"{{"format":"knightweave-tour","version":{JSON_VERSION},"board":"{board}","closed":{},"squares":[{}]}}"#,
            tour.is_closed(),
            list(",", &|square| format!("[{},{}]", square.row + 1, square.column + 1)),
        ),
    };
    Ok(text + "\n")
}

fn grid(tour: &Tour, separator: &str, hole: &str, width: usize) -> String {
    let frame = tour.board().frame();
    let mut numbers = vec![0_u32; frame.area() as usize];
    (1..)
        .zip(tour.batches(1, tour.length()).flatten())
        .for_each(|(number, square)| numbers[frame.index(square)] = number);
    let cell = |square: Square| match numbers[frame.index(square)] {
        0 => format!("{hole:>width$}"),
        number => format!("{number:>width$}"),
    };
    let row = |row| {
        (0..frame.columns()).map(|column| cell(at(row, column))).collect::<Vec<_>>().join(separator)
    };
    (0..frame.rows()).map(row).collect::<Vec<_>>().join("\n")
}
