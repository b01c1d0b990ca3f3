//! A picture or a word as a board. The browser gives the pixels, and they are made into squares here.

mod joining;
mod lettering;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use joining::{join_parts, parts_apart};
pub use lettering::letters;

use crate::model::board::{Board, Drawing, Shape};
use crate::model::geometry::{Rect, Square, at};

/// Each is an ASCII character from `0` on.
const KEPT_SHADES: f32 = 75.0;

/// A picture in greys, from 0 at its darkest to 1 at its lightest.
#[derive(PartialEq)]
pub struct Greys {
    frame: Rect,
    values: Vec<f32>,
}

/// Which greys become squares.
#[derive(Clone, Copy, PartialEq)]
pub struct Inking {
    /// From 0 to 1.
    pub threshold: f32,
    pub is_dark: bool,
}

impl Inking {
    fn takes(self, grey: f32) -> bool {
        (grey < self.threshold) == self.is_dark
    }
}

impl Greys {
    /// Takes four bytes to a pixel: red, green, blue and opacity.
    pub fn of(width: usize, bytes: &[u8]) -> Self {
        let frame = Rect::sized((bytes.len() / 4 / width.max(1)) as i32, width as i32);
        let pixels = &bytes.as_chunks::<4>().0[..frame.area() as usize];
        let parts = |pixel: &[u8; 4]| {
            let [red, green, blue, opacity] = pixel.map(|byte| f32::from(byte) / 255.0);
            (0.299 * red + 0.587 * green + 0.114 * blue, opacity)
        };
        // A pale logo with no background is laid on black, and any other on white.
        let paleness: f32 =
            pixels.iter().map(parts).map(|(grey, opacity)| (grey - 0.75) * opacity).sum();
        let ground = f32::from(paleness <= 0.0);
        let mut values: Vec<_> = pixels
            .iter()
            .map(parts)
            .map(|(grey, opacity)| ground + (grey - ground) * opacity)
            .collect();
        let least = values.iter().copied().fold(1.0, f32::min);
        let range = values.iter().copied().fold(0.0, f32::max) - least;
        values.iter_mut().for_each(|own| *own = (*own - least) / range.max(f32::EPSILON));
        Self { frame, values }
    }

    /// As text for the browser to keep: the width, and then a character for each pixel.
    pub fn write(&self) -> String {
        let mark = |grey: &f32| char::from(b'0' + (grey * KEPT_SHADES).round() as u8);
        format!("{} {}", self.frame.columns(), String::from_iter(self.values.iter().map(mark)))
    }

    pub fn read(text: &str) -> Option<Self> {
        let (width, marks) = text.split_once(' ')?;
        let grey = |mark: u8| f32::from(mark.saturating_sub(b'0')) / KEPT_SHADES;
        let (width, values): (i32, Vec<_>) =
            (width.parse().ok()?, marks.bytes().map(grey).collect());
        let rows = (values.len() as i32).checked_div(width).filter(|&rows| rows > 0)?;
        Some(Self { frame: Rect::sized(rows, width), values })
    }

    fn at(&self, pixel: Square) -> f32 {
        self.values[self.frame.index(pixel)]
    }

    /// The ink is whatever the picture's edge mostly is not.
    pub fn usual_inking(&self) -> Inking {
        let inside = self.frame.grown(-1);
        let edge = self.frame.squares().filter(|&pixel| !inside.contains(pixel));
        Inking { threshold: 0.5, is_dark: edge.map(|own| self.at(own) - 0.5).sum::<f32>() >= 0.0 }
    }

    /// The part that is left when the empty margins are trimmed.
    fn bounds(&self, inking: Inking) -> Option<Rect> {
        Rect::around(self.frame.squares().filter(|&pixel| inking.takes(self.at(pixel))))
    }

    /// The squares that are mostly ink, when each stands for `side` by `side` pixels of a part.
    fn squares(&self, part: Rect, side: f32, inking: Inking) -> Vec<Square> {
        let count = |pixels: i32| ((pixels as f32 / side).round() as i32).max(1);
        let grid = Rect::sized(count(part.rows()), count(part.columns()));
        let corner = |Square { row, column }| {
            at(row * part.rows() / grid.rows(), column * part.columns() / grid.columns())
                + part.corner()
        };
        let is_ink = |&square: &Square| {
            let (first, end) = (corner(square), corner(square + at(1, 1)));
            let pixels =
                Rect::new(first, (end.row - first.row).max(1), (end.column - first.column).max(1));
            inking
                .takes(pixels.squares().map(|own| self.at(own)).sum::<f32>() / pixels.area() as f32)
        };
        grid.squares().filter(is_ink).collect()
    }
}

/// A picture whose longer side is `size` squares. `None` if nothing in it is ink.
pub fn picture(greys: &Greys, size: i32, inking: Inking) -> Option<Board> {
    let bounds = greys.bounds(inking)?;
    drawing_of(&greys.squares(
        bounds,
        bounds.rows().max(bounds.columns()) as f32 / size as f32,
        inking,
    ))
}

fn drawing_of(squares: &[Square]) -> Option<Board> {
    let bounds = Rect::around(squares.iter().copied())?;
    let mut mask = vec![false; bounds.area() as usize];
    squares.iter().for_each(|&square| mask[bounds.index(square)] = true);
    Some(Board::new(Shape::Drawn(Drawing::new(Rect::sized(bounds.rows(), bounds.columns()), mask))))
}
