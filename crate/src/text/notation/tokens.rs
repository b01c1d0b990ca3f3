//! The marks in a text that can matter, and the form of what lies between them.

use crate::model::geometry::Square;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Number(i32),
    /// The digits on each side of a point: `12.0` may be a number, and `1.2` a square. The second
    /// is negative if it can be neither.
    Decimal(i32, i32),
    /// An algebraic square. Its row is its rank, so it counts upwards.
    Square(Square),
    /// Where a FEN position has its knight.
    Start(Square),
    /// A lone letter, as a column.
    Letter(i32),
    /// A sign for an empty cell, by its first character.
    Blank(char),
    /// A number in square brackets that opens a line, as R's `[19]` does.
    Label(i32),
    /// By the hash of its letters.
    Word(u32),
}

/// The [`Mark::Blank`] of `null`, `NA` and their kin.
pub const NULL: char = 'n';

// What may lie between a token and the one before it.
pub const NEW_LINE: u8 = 1;
pub const EMPTY_LINE: u8 = 1 << 1;
pub const OPENING: u8 = 1 << 2;
pub const CLOSING: u8 = 1 << 3;
/// A closing bracket, a semicolon, a rule or the like.
pub const ROW_END: u8 = 1 << 4;
/// A colon or an equals sign, which ends a heading.
pub const COLON: u8 = 1 << 5;
/// A comma or an arrow, which says that a list goes on.
pub const COMMA: u8 = 1 << 6;

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub mark: Mark,
    /// In bytes.
    pub start: u32,
    pub length: u8,
    /// The flags above.
    pub breaks: u8,
    /// A hash of the punctuation before it, or 0 if there is none.
    pub punctuation: u16,
}

impl Token {
    /// A cell that the scanner could not see by itself.
    pub fn cell(mark: Mark, bytes: Range<usize>) -> Self {
        Self {
            mark,
            start: bytes.start as u32,
            length: bytes.len() as u8,
            breaks: 0,
            punctuation: 0,
        }
    }

    pub fn number(&self) -> Option<i32> {
        match self.mark {
            Mark::Number(number) | Mark::Decimal(number, 0) => Some(number),
            _ => None,
        }
    }

    pub fn end(&self) -> u32 {
        self.start + u32::from(self.length)
    }

    pub fn bytes(&self) -> Range<usize> {
        self.start as usize..self.end() as usize
    }

    pub fn follows(&self, breaks: u8) -> bool {
        self.breaks & breaks != 0
    }

    pub fn is_word(&self) -> bool {
        matches!(self.mark, Mark::Word(_))
    }

    /// Whether a grid could well hold it.
    pub fn is_cell(&self) -> bool {
        self.number().is_some() || matches!(self.mark, Mark::Blank(_))
    }
}

pub fn mixed(hash: u32, value: u32) -> u32 {
    (hash.rotate_left(5) ^ value).wrapping_mul(0x9e37_79b1)
}

/// A hash of how the text runs from one token to a later one: its words and punctuation, but not
/// its numbers, nor where its lines wrap. Like things in a list are parted by like gaps.
pub fn gap(tokens: &[Token], from: usize, to: usize) -> u32 {
    let lead =
        |token: &Token| u32::from(token.punctuation) << 1 | u32::from(token.follows(EMPTY_LINE));
    let mut hash = 0;
    for token in &tokens[from + 1..to] {
        let kind = match token.mark {
            Mark::Label(_) => return lead(token),
            Mark::Word(letters) => letters,
            Mark::Letter(_) => 1,
            _ => 2,
        };
        hash = mixed(mixed(hash, lead(token)), kind);
    }
    hash ^ lead(&tokens[to])
}

/// The tokens of the line that holds a token, as far as a label or a remark could reach.
pub fn line_round(tokens: &[Token], index: usize) -> Range<usize> {
    const REACH: usize = 64;
    let earliest = index.saturating_sub(REACH);
    let latest = tokens.len().min(index + REACH);
    let starts_line = |&index: &usize| tokens[index].follows(NEW_LINE);
    let start = (earliest..=index).rfind(starts_line).unwrap_or(earliest);
    start..(index + 1..latest).find(starts_line).unwrap_or(latest)
}
