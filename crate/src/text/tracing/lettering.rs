//! Setting the letters of a word so that a knight can pass from each to the next.

use super::{Greys, drawing_of};
use crate::model::board::Board;
use crate::model::geometry::{Leaper, Rect, Square, at};
use rustc_hash::FxHashSet;

/// A loop must go to the next letter and come back, and needs some choice of where.
const FEWEST_PASSAGES: usize = 6;
/// A blank that is wider than this share of the height is a space between words, and is kept.
const WIDEST_GAP: f32 = 0.4;

/// A word that is `rows` squares high. `None` if it is blank.
pub fn letters(greys: &Greys, rows: i32) -> Option<Board> {
    let inking = greys.usual_inking();
    let bounds = greys.bounds(inking)?;
    let side = bounds.rows() as f32 / rows as f32;
    let has_ink =
        |column| (bounds.top..bounds.bottom).any(|row| inking.takes(greys.at(at(row, column))));
    let columns: Vec<_> = (bounds.left..bounds.right).filter(|&column| has_ink(column)).collect();

    let mut word = FxHashSet::default();
    let (mut next_column, mut last_pixel) = (0, bounds.left);
    for run in columns.chunk_by(|one, next| one + 1 == *next) {
        let pixels = Rect { left: run[0], right: run[run.len() - 1] + 1, ..bounds };
        let letter = close_up_rows(greys.squares(pixels, side, inking));
        let gap = (pixels.left - last_pixel) as f32;
        let column = match gap > WIDEST_GAP * bounds.rows() as f32 {
            true => next_column + (gap / side) as i32,
            false => place_beside(&word, &letter, next_column + 1),
        };
        for square in letter {
            word.insert(square + at(0, column));
            next_column = next_column.max(column + square.column + 1);
        }
        last_pixel = pixels.right;
    }
    drawing_of(&Vec::from_iter(word))
}

/// Lowers a dot or an accent until one blank row is left under it, which a knight can leap.
fn close_up_rows(mut letter: Vec<Square>) -> Vec<Square> {
    letter.sort_unstable_by_key(|square| std::cmp::Reverse(square.row));
    let mut row_below = letter.first().map_or(0, |square| square.row);
    let mut drop = 0;
    for square in &mut letter {
        drop += (row_below - square.row - 2).max(0);
        row_below = square.row;
        square.row += drop;
    }
    letter
}

/// Slides a letter to the left until enough moves reach the word, but never onto it.
fn place_beside(word: &FxHashSet<Square>, letter: &[Square], first: i32) -> i32 {
    let meetings = |column, offset: Square| {
        letter.iter().filter(|&&square| word.contains(&(square + offset + at(0, column)))).count()
    };
    let passages =
        |column| Leaper::KNIGHT.offsets().map(|own| meetings(column, own)).sum::<usize>();
    let free = (0..=first).rev().take_while(|&column| meetings(column, at(0, 0)) == 0);
    let fits = |&column: &i32| passages(column) >= FEWEST_PASSAGES;
    free.clone().find(fits).or(free.max_by_key(|&column| passages(column))).unwrap_or(first)
}
