//! Picking out the squares that are spelt in one way, whatever lies between them.

use super::tokens::{CLOSING, COLON, Mark, NEW_LINE, OPENING, Token};
use crate::model::geometry::{Square, at};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// `b3`
    Named,
    /// `(2, 1)`
    Bracketed,
    /// `2,1` or `2/1`
    Tight,
    /// `2.1`
    Dotted,
    /// `('b', 3)`
    Lettered,
    /// `3b`
    RankFirst,
    /// Two bare numbers: at the end of a line, or in columns that only their moves can pick out.
    Loose,
}

/// A square as written, and its first and last tokens.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    pub square: Square,
    first: u32,
    last: u32,
}

impl Item {
    pub fn new(square: Square, first: usize, last: usize) -> Self {
        Self { square, first: first as u32, last: last as u32 }
    }

    pub fn first(self) -> usize {
        self.first as usize
    }

    pub fn last(self) -> usize {
        self.last as usize
    }
}

impl Spelling {
    pub fn items(self, tokens: &[Token]) -> Vec<Item> {
        let mut items = Vec::new();
        let mut next = 0;
        while next < tokens.len() {
            if let Some(item) = self.item_at(tokens, next) {
                items.push(item);
                next = item.last();
            }
            next += 1;
        }
        // A word such as "int32", or a time such as 0.418, looks like a square out of any knight's reach.
        if matches!(self, Self::Named | Self::Dotted) {
            let reach = 26 + 2 * items.len() as i32;
            items.retain(|item| item.square.column < reach);
        }
        items
    }

    fn item_at(self, tokens: &[Token], first: usize) -> Option<Item> {
        let token = &tokens[first];
        let pair = |last: usize| {
            Some(Item::new(at(token.number()?, tokens.get(last)?.number()?), first, last))
        };
        match (self, token.mark) {
            (Self::Named, Mark::Square(square) | Mark::Start(square)) => {
                Some(Item::new(square, first, first))
            }
            (Self::Bracketed, _) if token.follows(OPENING) => {
                let has_dot = tokens.get(first + 1)?.mark == Mark::Blank('.');
                let item = pair(first + 1 + usize::from(has_dot))?;
                let is_closed =
                    tokens.get(item.last() + 1).is_none_or(|next| next.follows(CLOSING));
                (is_closed && !tokens[item.last()].follows(OPENING | CLOSING)).then_some(item)
            }
            (Self::Dotted, Mark::Decimal(row, column @ 0..)) => {
                Some(Item::new(at(row, column), first, first))
            }
            (Self::Tight, Mark::Number(_)) => {
                let is_tight = |index: usize| {
                    let Some([one, next]) = tokens.get(index..index + 2) else { return false };
                    next.start == one.end() + 1
                        && next.punctuation != 0
                        && one.number().is_some()
                        && next.number().is_some()
                };
                let is_alone = |index: usize| {
                    is_tight(index) && !is_tight(index + 1) && (index == 0 || !is_tight(index - 1))
                };
                let is_bare = |index: usize| Self::Bracketed.item_at(tokens, index).is_none();
                // One pair among bare ones may be set off by brackets.
                let is_set_off = || {
                    let mut beside = first.checked_sub(2).into_iter().chain([first + 2]);
                    beside.any(|other| {
                        is_alone(other)
                            && is_bare(other)
                            && !tokens[other.max(first)].follows(NEW_LINE)
                    })
                };
                pair(first + 1).filter(|_| is_alone(first) && (is_bare(first) || is_set_off()))
            }
            (Self::Lettered, Mark::Letter(column)) => {
                let rank = tokens.get(first + 1).filter(|next| !next.follows(NEW_LINE))?;
                let is_equation = rank.follows(COLON) && rank.start > token.end() + 1;
                let square = at(rank.number()? - 1, column);
                (!is_equation).then(|| Item::new(square, first, first + 1))
            }
            (Self::RankFirst, Mark::Number(rank)) => {
                let file = tokens.get(first + 1).filter(|next| !next.follows(NEW_LINE))?;
                let Mark::Letter(column) = file.mark else { return None };
                Some(Item::new(at(rank - 1, column), first, first + 1))
            }
            (Self::Loose, Mark::Number(_)) => {
                let ends_line = tokens.get(first + 2).is_none_or(|next| next.follows(NEW_LINE));
                let item = pair(first + 1).filter(|_| ends_line)?;
                (!tokens[first + 1].follows(NEW_LINE)).then_some(item)
            }
            _ => None,
        }
    }
}
