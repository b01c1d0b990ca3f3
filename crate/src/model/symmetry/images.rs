//! A symmetric tour as one stretch and its images.

use super::Fold;
use crate::model::board::Board;
use crate::model::geometry::{Links, Move, Rect, Square};

/// For each square, how often the symmetry must be applied to the first stretch to reach it.
pub struct Images {
    frame: Rect,
    numbers: Vec<u8>,
    /// The last square of each image.
    lasts: Vec<Square>,
}

impl Images {
    /// Where the tour starts, and which way it goes, is all one.
    fn of(frame: Rect, squares: &[Square], fold: Fold) -> Self {
        let count = squares.len();
        let place_of_image = |index: usize| {
            let image = fold.image(squares[index % count]);
            squares.iter().position(|&square| square == image).unwrap_or(0)
        };
        let opposite = place_of_image(0);
        let keeps_direction = count > 2 && place_of_image(1) == (opposite + 1) % count;
        let stretch = match keeps_direction {
            true => most_compact(squares, fold.order),
            false => between_turnabouts(squares, opposite),
        };
        let lasts = stretch.last().into_iter().flat_map(|&last| fold.orbit(last)).collect();
        let mut numbers = vec![0; frame.area() as usize];
        for square in stretch {
            // A square that is its own image belongs to the first stretch.
            let images = (0..).zip(fold.orbit(square)).filter(|&(_, image)| image != square);
            images.for_each(|(number, image)| numbers[frame.index(image)] = number);
        }
        Self { frame, numbers, lasts }
    }

    /// By the highest symmetry that a tour happens to have, if it has one.
    pub fn found_in(board: &Board, links: &Links) -> Option<Self> {
        Self::under(Fold::highest_of(board, links)?, links)
    }

    /// `links` is a tour that the fold keeps. A lone square has no images.
    pub fn under(fold: Fold, links: &Links) -> Option<Self> {
        Some(Self::of(links.window(), &links.strands().first()?.squares, fold))
    }

    /// A move that joins two images goes with the one that it leaves.
    pub fn number_of_move(&self, leap: Move) -> u8 {
        let [one, other] = leap.ends().map(|end| (!self.lasts.contains(&end), self.number(end)));
        one.min(other).1
    }

    pub fn number(&self, square: Square) -> u8 {
        if self.frame.contains(square) { self.numbers[self.frame.index(square)] } else { 0 }
    }
}

fn coordinates(square: Square) -> [i64; 2] {
    [square.row.into(), square.column.into()]
}

fn sum(squares: &[Square]) -> [i64; 2] {
    let all = squares.iter().copied().map(coordinates);
    all.fold([0; 2], |sum, own| [sum[0] + own[0], sum[1] + own[1]])
}

/// Any stretch of the right length would do. This one lies furthest to one side, up and to the left.
fn most_compact(squares: &[Square], order: usize) -> Vec<Square> {
    let length = squares.len() / order;
    let at = |index: usize| squares[index % squares.len()];
    let whole = sum(squares);
    let mut part = sum(&squares[..length]);
    let ranks = (0..squares.len()).map(|first| {
        let [down, right] = [0, 1].map(|axis| part[axis] * order as i64 - whole[axis]);
        let ends = [at(first), at(first + length - 1)];
        let [leaving, coming] = [at(first), at(first + length)].map(coordinates);
        part = [0, 1].map(|axis| part[axis] - leaving[axis] + coming[axis]);
        let distance = i128::from(down).pow(2) + i128::from(right).pow(2);
        ((-distance, down + right, down, ends[0].min(ends[1]), ends[0].max(ends[1])), first)
    });
    let first = ranks.min().map_or(0, |(_, first)| first);
    (first..first + length).map(at).collect()
}

/// The symmetry takes each place `i` to `opposite - i`, so the tour falls into two halves.
fn between_turnabouts(squares: &[Square], opposite: usize) -> Vec<Square> {
    let count = squares.len();
    let half = |doubled_start: usize| -> Vec<Square> {
        let places = doubled_start.div_ceil(2)..=(doubled_start + count) / 2;
        places.map(|index| squares[index % count]).collect()
    };
    let [one, other] = [half(opposite), half(opposite + count)];
    let rank = |half: &[Square]| {
        let mut sorted = half.to_vec();
        sorted.sort_unstable();
        sorted
    };
    if rank(&one) <= rank(&other) { one } else { other }
}
