//! Squares as people type them: `e4`, or `5,3`.

use super::Board;
use crate::error::{Error, Result};
use crate::model::geometry::{Move, Square, at};
use crate::words::{grouped, quoted};

/// The letters of a column: a to z, then aa, ab and so on.
pub fn file_name(column: i32) -> String {
    let letter = char::from(b'a' + (column % 26) as u8);
    if column < 26 { letter.to_string() } else { format!("{}{letter}", file_name(column / 26 - 1)) }
}

impl Board {
    pub(crate) fn square_name(&self, square: Square) -> String {
        format!("{}{}", file_name(square.column), self.rows() - square.row)
    }

    /// Whether its columns would need more than two letters, which no reader can tell apart.
    pub(crate) fn goes_by_numbers(&self) -> bool {
        self.columns() > 26 + 26 * 26
    }

    /// What a caption calls a square: its name, or on a very wide board its row and column.
    pub(crate) fn square_label(&self, square: Square) -> String {
        if self.goes_by_numbers() {
            return format!("({}, {})", square.row + 1, square.column + 1);
        }
        self.square_name(square)
    }

    pub(crate) fn move_name(&self, Move(from, to): Move) -> String {
        format!("{}–{}", self.square_label(from), self.square_label(to))
    }

    /// Reads the name of a square of this board, which was given as `field`.
    pub(crate) fn parse_square(&self, text: &str, field: &str) -> Result<Square> {
        let text = text.trim();
        let Some(square) = self.read_square(text) else {
            let remedy = "Write it like e4, or as row and column like 5,3.";
            return Err(Error::bad_square(
                field,
                format!("{} is not a square. {remedy}", quoted(text)),
            ));
        };
        match self.objection_to(square) {
            Some(objection) => {
                Err(Error::bad_square(field, format!("{} {objection}", quoted(text))))
            }
            None => Ok(square),
        }
    }

    /// Refuses a square that is not on this board.
    pub(crate) fn check_square(&self, square: Square, field: &str) -> Result<()> {
        let Some(objection) = self.objection_to(square) else { return Ok(()) };
        Err(Error::bad_square(
            field,
            format!("“{},{}” {objection}", square.row + 1, square.column + 1),
        ))
    }

    fn objection_to(&self, square: Square) -> Option<String> {
        if self.contains(square) {
            return None;
        }
        if self.frame.contains(square) {
            return Some("is a hole. Choose a square of the board.".into());
        }
        let (rows, columns) = (grouped(self.rows()), grouped(self.columns()));
        if self.goes_by_numbers() {
            return Some(format!("is off the board, which has {rows} rows and {columns} columns."));
        }
        let last = self.square_name(at(0, self.columns() - 1));
        Some(format!(
            "is off the board, which runs from a1 to {last}: {rows} rows and {columns} columns."
        ))
    }

    fn read_square(&self, text: &str) -> Option<Square> {
        // Anything this large is off every board, and arithmetic on it cannot overflow.
        const FAR: u64 = 1 << 24;
        let number = |digits: &str| Some(digits.trim().parse::<u64>().ok()?.min(FAR) as i32);
        if let Some((row, column)) = text.trim_matches(['(', ')']).split_once(',') {
            return Some(Square::counted(number(row)?, number(column)?));
        }
        let (letters, rank) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
        let file = letters.bytes().fold(0, |file, letter| {
            (file * 26 + u64::from(letter.to_ascii_lowercase() - b'a') + 1).min(FAR)
        });
        (file > 0).then_some(at(self.rows() - number(rank)?, file as i32 - 1))
    }
}
