//! Boards: which squares there are, how they are joined, and the text that names them.

mod cutouts;
mod drawing;
mod moves;
mod names;
pub mod ring;
mod shape;
mod symmetry;

pub use drawing::{Drawing, MAX_DRAWN_FRAME};
pub use names::file_name;
pub use shape::{Shape, diamond_heights, lemma_one};
pub use symmetry::symmetry_name;

use crate::model::geometry::{Alternation, Leaper, Outline, Rect, Rules, Square, at};
use cutouts::Cutouts;
use serde::{Deserialize, Serialize};
use shape::Stair;
use std::collections::BTreeSet;
use std::ops::Range;

/// The longest side of any board.
pub const MAX_SIDE: i32 = 1_000_000;

/// A set of squares in a rectangular frame. Parse one from board text, such as `"ring:9x11:3"`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    shape: Shape,
    rules: Rules,
    cutouts: Cutouts,
    /// The parity of a colour that is taken out.
    lost_colour: Option<usize>,
    /// Single squares that are taken out too. None of them is in a cutout.
    removed: BTreeSet<Square>,
    colour_counts: [u64; 2],
    frame: Rect,
    /// The shape's squares from top to bottom, unless it is drawn.
    stairs: Vec<Stair>,
}

impl Board {
    pub(crate) fn new(shape: Shape) -> Self {
        Self::with_cutouts(shape, Vec::new())
    }

    /// The shape less some rectangles, which lie within its frame.
    pub(crate) fn with_cutouts(shape: Shape, cutouts: Vec<Rect>) -> Self {
        let stairs = shape.stairs();
        let mut colour_counts = [0, 0];
        if let Shape::Drawn(drawing) = &shape {
            colour_counts = drawing.colour_counts();
        }
        for counts in stairs.iter().map(Stair::colour_counts) {
            colour_counts = [0, 1].map(|parity| colour_counts[parity] + counts[parity]);
        }
        let frame = shape.frame();
        let cutouts = Cutouts::new(cutouts);
        let rules = Rules::new(Leaper::KNIGHT, shape.surface(), frame);
        let mut board = Self {
            shape,
            rules,
            cutouts,
            lost_colour: None,
            removed: BTreeSet::new(),
            colour_counts,
            frame,
            stairs,
        };
        board.for_each_cut_block(|block| {
            let counts = block.colour_counts();
            colour_counts = [0, 1].map(|parity| colour_counts[parity] - counts[parity]);
        });
        board.colour_counts = colour_counts;
        board
    }

    /// Gives the squares that the cutouts take from the shape, as blocks that do not overlap.
    fn for_each_cut_block(&self, mut visit: impl FnMut(Rect)) {
        for &block in self.cutouts.blocks() {
            if let Shape::Drawn(drawing) = &self.shape {
                block
                    .squares()
                    .filter(|&square| drawing.contains(square))
                    .map(Rect::of)
                    .for_each(&mut visit);
            }
            self.stairs.iter().flat_map(|stair| stair.within(block)).for_each(&mut visit);
        }
    }

    pub(crate) fn rectangle(rows: i32, columns: i32) -> Self {
        Self::new(Shape::Rectangle { rows, columns })
    }

    /// The board less one of its squares.
    pub(crate) fn without(mut self, square: Square) -> Self {
        debug_assert!(self.contains(square));
        self.removed.insert(square);
        self.colour_counts[Alternation::Colours.parity(square)] -= 1;
        self
    }

    /// Some of its squares, with the same frame and rules. On a wrapped board its text lacks the surface.
    pub(crate) fn with_only(&self, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut mask = vec![false; self.frame.area() as usize];
        squares.into_iter().for_each(|square| mask[self.frame.index(square)] = true);
        Self { rules: self.rules, ..Self::new(Shape::Drawn(Drawing::new(self.frame, mask))) }
    }

    /// The same as a board that can be written: by the names of the other squares, if they are few.
    pub(crate) fn cut_down_to(&self, squares: &[Square]) -> Self {
        const MOST_NAMED: u64 = 8;
        let drawn = self.with_only(squares.iter().copied());
        let is_named =
            !matches!(self.shape, Shape::Drawn(_)) && self.size() - drawn.size() <= MOST_NAMED;
        if !is_named && self.rules.is_flat() {
            return drawn;
        }
        self.squares().filter(|&square| !drawn.contains(square)).fold(self.clone(), Self::without)
    }

    /// The board less all its dark squares, or all its light ones. It must have lost neither yet.
    pub(crate) fn without_colour(mut self, dark: bool) -> Self {
        let parity = self.dark_parity() ^ usize::from(!dark);
        self.lost_colour = Some(parity);
        self.colour_counts[parity] = 0;
        self.removed.retain(|&square| Alternation::Colours.parity(square) != parity);
        self
    }

    /// `dark` or `light`, if that colour is taken out.
    pub(crate) fn lost_colour(&self) -> Option<&'static str> {
        self.lost_colour.map(|parity| if parity == self.dark_parity() { "dark" } else { "light" })
    }

    /// False for a square whose whole colour is taken out.
    pub(crate) fn has_colour_of(&self, square: Square) -> bool {
        self.lost_colour != Some(Alternation::Colours.parity(square))
    }

    /// The height of the frame.
    pub fn rows(&self) -> i32 {
        self.frame.rows()
    }

    /// The width of the frame.
    pub fn columns(&self) -> i32 {
        self.frame.columns()
    }

    /// How many squares the board has.
    pub fn size(&self) -> u64 {
        self.colour_counts().iter().sum()
    }

    pub(crate) fn frame(&self) -> Rect {
        self.frame
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Whether nothing has been taken out of the shape.
    pub(crate) fn is_whole(&self) -> bool {
        self.removed.is_empty() && self.lacks_only_single_squares()
    }

    pub(crate) fn lacks_only_single_squares(&self) -> bool {
        self.cutouts().is_empty() && self.lost_colour.is_none()
    }

    pub(crate) fn cutouts(&self) -> &[Rect] {
        self.cutouts.rects()
    }

    /// The squares taken out one by one, apart from the cutouts.
    pub(crate) fn removed_squares(&self) -> &BTreeSet<Square> {
        &self.removed
    }

    /// How many squares have the colour of the frame's top-left square, and how many the other.
    pub(crate) fn colour_counts(&self) -> [u64; 2] {
        self.colour_counts
    }

    /// The parity of the dark squares: the bottom-left corner is dark, as in chess.
    fn dark_parity(&self) -> usize {
        Alternation::Colours.parity(at(self.rows() - 1, 0))
    }

    pub(crate) fn contains(&self, square: Square) -> bool {
        self.is_in_shape(square)
            && !self.cutouts.contains(square)
            && !self.removed.contains(&square)
            && self.has_colour_of(square)
    }

    /// Whether the shape has the square, even if it has been taken out.
    fn is_in_shape(&self, square: Square) -> bool {
        match &self.shape {
            Shape::Drawn(drawing) => drawing.contains(square),
            _ => self.shape_spans(square.row).any(|span| span.contains(&square.column)),
        }
    }

    /// The columns that a row of a named shape has.
    fn shape_spans(&self, row: i32) -> impl Iterator<Item = Range<i32>> + '_ {
        let first = self.stairs.partition_point(|stair| stair.bottom() <= row);
        self.stairs[first..].iter().map_while(move |stair| stair.span(row))
    }

    /// The same, less the cutouts.
    fn spans(&self, row: i32) -> impl Iterator<Item = Range<i32>> + '_ {
        self.shape_spans(row).flat_map(move |span| self.cutouts.spare(row, span))
    }

    /// For each square of a window, row by row, whether it is on the board.
    pub(crate) fn mask(&self, window: Rect) -> Vec<bool> {
        let mut mask = vec![false; window.area() as usize];
        if let Shape::Drawn(drawing) = &self.shape {
            let shared = window.intersection(drawing.frame());
            if shared.area() > 0 {
                for row in shared.top..shared.bottom {
                    let first = at(row, shared.left);
                    let marks = drawing.run(first, shared.columns() as usize);
                    mask[window.index(first)..][..marks.len()].copy_from_slice(marks);
                }
            }
            for block in self.cutouts.blocks() {
                block
                    .intersection(window)
                    .squares()
                    .for_each(|square| mask[window.index(square)] = false);
            }
        }
        for row in window.top..window.bottom {
            for span in self.spans(row) {
                let left = span.start.max(window.left);
                let right = span.end.min(window.right);
                if left < right {
                    mask[window.index(at(row, left))..][..(right - left) as usize].fill(true);
                }
            }
        }
        for &square in self.removed.iter().filter(|&&square| window.contains(square)) {
            mask[window.index(square)] = false;
        }
        if self.lost_colour.is_some() {
            for (on, square) in mask.iter_mut().zip(window.squares()) {
                *on &= self.has_colour_of(square);
            }
        }
        mask
    }

    /// Gives the runs of `columns`, which must be in order, whose squares in a row are on the
    /// board. Squares removed one by one are too small to matter to a sample.
    pub(crate) fn sample_row(&self, row: i32, columns: &[i32], run: &mut dyn FnMut(Range<usize>)) {
        let place = |line: i32| columns.partition_point(|&column| column < line);
        self.spans(row).for_each(|span| run(place(span.start)..place(span.end)));
        let Shape::Drawn(drawing) = &self.shape else { return };
        let mut start = 0;
        for (index, &column) in columns.iter().chain(&[-1]).enumerate() {
            let square = at(row, column);
            if !drawing.contains(square) || self.cutouts.contains(square) {
                if start < index {
                    run(start..index);
                }
                start = index + 1;
            }
        }
    }

    /// A square of a named shape that is near a point, or that point's own square on a drawing.
    pub(crate) fn near(&self, point: Square) -> Square {
        let distance =
            |square: &Square| square.row.abs_diff(point.row) + square.column.abs_diff(point.column);
        let near = self.stairs.iter().map(|stair| stair.near(point)).min_by_key(distance);
        let near = near.unwrap_or(point);
        let Some(cutout) = self.cutouts().iter().find(|cutout| cutout.contains(near)) else {
            return near;
        };
        let beside = [
            at(cutout.top - 1, near.column),
            at(cutout.bottom, near.column),
            at(near.row, cutout.left - 1),
            at(near.row, cutout.right),
        ];
        beside
            .into_iter()
            .filter(|&square| self.contains(square))
            .min_by_key(distance)
            .unwrap_or(near)
    }

    /// Row by row. This takes time in proportion to the frame.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let squares_with_mask = self.frame.squares().zip(self.mask(self.frame));
        squares_with_mask.filter_map(|(square, on)| on.then_some(square))
    }

    /// The first square in reading order.
    pub(crate) fn first_square(&self) -> Option<Square> {
        let first_in_row = |row| match &self.shape {
            Shape::Drawn(_) => (0..self.columns()).find(|&column| self.contains(at(row, column))),
            _ => self.spans(row).flatten().find(|&column| self.contains(at(row, column))),
        };
        (0..self.rows()).find_map(|row| Some(at(row, first_in_row(row)?)))
    }

    /// It shows no colour that is taken out.
    pub(crate) fn outline(&self) -> Outline {
        let mut outline = Outline::default();
        if let Shape::Drawn(drawing) = &self.shape {
            let squares = self.frame.squares().filter(|&square| drawing.contains(square));
            squares.for_each(|square| outline.add(Outline::of(Rect::of(square))));
        }
        self.stairs.iter().for_each(|stair| outline.add(stair.outline()));
        self.for_each_cut_block(|block| outline.subtract(Outline::of(block)));
        self.removed.iter().for_each(|&square| outline.subtract(Outline::of(Rect::of(square))));
        outline
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
