//! The grid of a board that is very small or very thin, as one with joined sides may be.
//!
//! It has too few moves to be known by them, or looks just like a list. So it is read only if it is
//! the whole text, and a tour of the board that is given.

use super::finds::{Axes, Find};
use super::numbering::{Cell, numbered};
use super::reading::Naming;
use super::square_set::SMALLEST_TOUR;
use super::tokens::Token;
use crate::model::board::Board;
use crate::model::geometry::at;

const THINNEST: i32 = 2;

pub fn grid(text: &str, tokens: &[Token], board: &Board) -> Option<Find> {
    let is_small =
        board.rows().min(board.columns()) <= THINNEST || board.size() < SMALLEST_TOUR as u64;
    if !is_small || !tokens.iter().all(Token::is_cell) {
        return None;
    }
    let mut cells = Vec::new();
    let (mut byte, mut square) = (0, at(0, 0));
    for (place, token) in tokens.iter().enumerate() {
        let before = &text[byte..token.start as usize];
        byte = token.end() as usize;
        let lead = before.rsplit('\n').next()?;
        let commas = lead.matches(',').count() as i32;
        square = match before.matches('\n').count() as i32 {
            0 if place > 0 => square + at(0, commas.max(1)),
            breaks => at(square.row + breaks, commas),
        };
        if board.contains(square) {
            cells.push(Cell::new(place, square));
        } else if token.number() > Some(0) {
            return None;
        }
    }
    let axes = Axes::Grid(board.frame(), Naming::Algebraic);
    let find = numbered(text, tokens, &cells, axes, Some(board), board.rules())?;
    let description = format!("{}, a line to a row", find.description);
    (find.legal as u64 + 1 == board.size()).then(|| Find {
        id: "grid".into(),
        description,
        has_form: true,
        ..find
    })
}
