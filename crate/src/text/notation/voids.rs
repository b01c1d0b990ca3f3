//! The steps of a list that hold something else in place of a square, such as `null`.

use super::finds::is_legal;
use super::reading::Content;
use super::streams::Item;
use super::tokens::{Mark, NULL, Token};
use crate::model::geometry::Rules;
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Void {
    /// How many squares come before it.
    pub place: usize,
    pub bytes: Range<usize>,
}

fn null_among(tokens: &[Token]) -> Option<&Token> {
    tokens.iter().find(|token| token.mark == Mark::Blank(NULL))
}

/// The nulls at which a path breaks. Any other may be a field of a record, and is no fault.
/// `before` gives the tokens between a square and the one before it.
pub fn at_breaks<'a>(
    content: &Content,
    before: impl Fn(usize) -> &'a [Token],
    rules: Rules,
) -> Vec<Void> {
    let Content::Path { squares, .. } = content else { return Vec::new() };
    let void = |place: usize| {
        let bytes = null_among(before(place))?.bytes();
        (!is_legal(rules, squares[place - 1], squares[place])).then_some(Void { place, bytes })
    };
    (1..squares.len()).filter_map(void).collect()
}

/// Whatever is no square, in an array that should hold nothing else.
pub fn all(items: &[Item], tokens: &[Token]) -> Vec<Void> {
    let starts = [0].into_iter().chain(items.iter().map(|item| item.last() + 1));
    let ends = items.iter().map(|item| item.first()).chain([tokens.len()]);
    let void = |(place, (start, end)): (usize, (usize, usize))| {
        let between = &tokens[start..end];
        Some(Void { place, bytes: null_among(between).or(between.first())?.bytes() })
    };
    starts.zip(ends).enumerate().filter_map(void).collect()
}
