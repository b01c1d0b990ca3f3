//! A game's record as text: `12:c3` writes a number, `0:c3` rubs one out, and `12:c3*` is a hint.

use crate::error::{Error, Result};
use crate::find::puzzle::Clue;
use crate::model::board::Board;
use crate::model::geometry::Square;
use crate::words::{grouped, quoted};

const MOST_ENTRIES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// `None` rubs the square's number out.
    pub number: Option<u64>,
    pub square: Square,
    pub is_hint: bool,
}

impl Entry {
    pub fn text(self, board: &Board) -> String {
        let mark = if self.is_hint { "*" } else { "" };
        format!("{}:{}{mark}", self.number.unwrap_or(0), board.square_name(self.square))
    }
}

pub fn read(board: &Board, clues: &[Clue], path: &str) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for word in path.split_whitespace() {
        let refuse = |cause: &str| Error::bad_option("path", format!("{} {cause}", quoted(word)));
        if entries.len() == MOST_ENTRIES {
            let limit = grouped(MOST_ENTRIES);
            return Err(refuse(&format!("comes after {limit} entries. Shorten the path.")));
        }
        let parts = word.trim_end_matches('*').split_once(':');
        let parts = parts.and_then(|(number, square)| Some((number.parse::<u64>().ok()?, square)));
        let (number, square) = parts.ok_or_else(|| refuse("is no entry. Write it like 12:c3."))?;
        let square = board.parse_square(square, "path")?;
        if number > board.size() || clues.iter().any(|clue| clue.0 == number || clue.1 == square) {
            return Err(refuse("does not fit this puzzle’s clues. Shorten the path."));
        }
        let number = (number > 0).then_some(number);
        entries.push(Entry { number, square, is_hint: word.ends_with('*') });
    }
    Ok(entries)
}
