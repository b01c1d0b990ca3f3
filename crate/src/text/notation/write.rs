//! Writing a tour out.

use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Leaper, Rect, Square};
use crate::text::numbers::Numbers;
use crate::verify::tour::Tour;
use crate::words::grouped;

const MAX_FRAME: u64 = 4_000_000;
pub const JSON_VERSION: u32 = 1;
/// About how many squares a part holds.
const PART: u64 = 1 << 15;

/// A way to write a tour as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Each square's number, in rows and columns.
    Grid,
    /// The squares in order, as `a8 b6 …`.
    Algebraic,
    /// The squares in order, as `(1,1) (3,2) …`.
    Pairs,
    /// The grid, with commas.
    Csv,
    /// The stored format `knightweave-tour`.
    Json,
}

impl Notation {
    pub(crate) const NAMED: [(&str, Self); 5] = [
        ("grid", Self::Grid),
        ("algebraic", Self::Algebraic),
        ("pairs", Self::Pairs),
        ("csv", Self::Csv),
        ("json", Self::Json),
    ];

    fn is_table(self) -> bool {
        matches!(self, Self::Grid | Self::Csv)
    }
}

pub fn write(tour: &Tour, notation: Notation) -> Result<String> {
    let size = if notation.is_table() { tour.board().frame().area() } else { tour.length() };
    if size > MAX_FRAME {
        return Err(Error::too_large(
            "notation",
            format!(
                "A tour is written out up to {} squares, and this one takes {}. Read it in stretches \
             with squares(first, count), or let the knightweave command stream it.",
                grouped(MAX_FRAME),
                grouped(size)
            ),
        ));
    }
    Ok((0..part_count(tour, notation)).map(|index| write_part(tour, notation, index)).collect())
}

fn rows_in_a_part(tour: &Tour) -> u64 {
    PART.div_ceil(tour.board().columns() as u64)
}

/// A text of any length can be written a part at a time.
pub fn part_count(tour: &Tour, notation: Notation) -> u64 {
    match notation.is_table() {
        true => (tour.board().rows() as u64).div_ceil(rows_in_a_part(tour)),
        false => tour.length().div_ceil(PART),
    }
}

pub fn write_part(tour: &Tour, notation: Notation, index: u64) -> String {
    if notation.is_table() {
        table_part(tour, notation, index)
    } else {
        list_part(tour, notation, index)
    }
}

fn list_part(tour: &Tour, notation: Notation, index: u64) -> String {
    let (board, is_json) = (tour.board(), notation == Notation::Json);
    let mut text = String::new();
    if is_json && index == 0 {
        let piece = match board.leaper() {
            Leaper::KNIGHT => String::new(),
            leaper => format!(r#""leaper":"{leaper}","#),
        };
        // Canonical board text has nothing that JSON would need escaped.
        text = format!(
            r#"{{"format":"knightweave-tour","version":{JSON_VERSION},"board":"{board}",{piece}"closed":{},"squares":["#,
            tour.is_closed(),
        );
    }
    let mut squares = vec![Square::default(); PART.min(tour.length() - index * PART) as usize];
    tour.fill(index * PART + 1, &mut squares);
    for (number, square) in (index * PART + 1..).zip(squares) {
        let (row, column) = (square.row + 1, square.column + 1);
        text += &match notation {
            Notation::Algebraic => board.square_name(square),
            Notation::Json => format!("[{row},{column}]"),
            _ => format!("({row},{column})"),
        };
        text += match (is_json, number == tour.length()) {
            (true, true) => "]}\n",
            (true, false) => ",",
            (false, true) => "\n",
            (false, false) => " ",
        };
    }
    text
}

fn table_part(tour: &Tour, notation: Notation, index: u64) -> String {
    let (frame, rows) = (tour.board().frame(), rows_in_a_part(tour) as i32);
    let top = index as i32 * rows;
    let strip = Rect { top, bottom: frame.bottom.min(top + rows), ..frame };
    let numbers = Numbers::of(tour, &tour.links(strip));
    table(strip, notation, tour.length(), |square| numbers.get(square))
}

/// Some whole rows. A cell has room for the number `largest`.
fn table(
    strip: Rect,
    notation: Notation,
    largest: u64,
    number: impl Fn(Square) -> Option<u64>,
) -> String {
    let (separator, hole, width) = match notation {
        Notation::Csv => (',', "", 0),
        _ => (' ', ".", largest.to_string().len()),
    };
    let mut text = String::new();
    for square in strip.squares() {
        text += &match number(square) {
            Some(number) => format!("{number:>width$}"),
            None => format!("{hole:>width$}"),
        };
        text.push(if square.column + 1 == strip.right { '\n' } else { separator });
    }
    text
}

/// A path that is no whole tour. The squares that it has not reached are written as holes are.
pub fn write_path(board: &Board, path: &[Square], notation: Notation) -> String {
    let frame = board.frame();
    if !notation.is_table() {
        let name = |&square: &Square| match notation {
            Notation::Algebraic => board.square_name(square),
            _ => format!("({},{})", square.row + 1, square.column + 1),
        };
        return path.iter().map(name).collect::<Vec<_>>().join(" ") + "\n";
    }
    let mut numbers = vec![None; frame.area() as usize];
    (1..).zip(path).for_each(|(number, &square)| numbers[frame.index(square)] = Some(number));
    table(frame, notation, board.size(), |square| numbers[frame.index(square)])
}
