//! An image of the view, for what is too dense to draw as shapes.

use super::Camera;
use std::ops::Range;

/// Red in the lowest byte and alpha in the highest, as in an `ImageData`.
pub type Colour = u32;

pub const OPAQUE: Colour = 0xFF00_0000;

/// From `from` at a `share` of 0 to `to` at 256. Two channels are worked at a time.
pub fn mix(from: Colour, to: Colour, share: u32) -> Colour {
    const ALTERNATE: u32 = 0x00FF_00FF;
    let lanes = |shift: u32| {
        (from >> shift & ALTERNATE) * (256 - share) + (to >> shift & ALTERNATE) * share
    };
    (lanes(0) >> 8 & ALTERNATE) | (lanes(8) & !ALTERNATE)
}

pub struct Pixels {
    pub width: usize,
    pub height: usize,
    /// How many there are to a pixel of the view, each way.
    pub density: f64,
    pub colours: Vec<Colour>,
}

impl Pixels {
    pub fn new(camera: Camera, density: f64, background: Colour) -> Self {
        let [width, height] =
            [camera.width, camera.height].map(|side| ((side * density).round() as usize).max(1));
        Self { width, height, density, colours: vec![background; width * height] }
    }

    /// Changes the pixels in some columns of some rows, as far as the image goes.
    pub fn change(
        &mut self,
        columns: Range<i32>,
        rows: Range<i32>,
        change: impl Fn(Colour) -> Colour,
    ) {
        let within = |lines: Range<i32>, count: usize| {
            let end = (lines.end.max(0) as usize).min(count);
            (lines.start.max(0) as usize).min(end)..end
        };
        let columns = within(columns, self.width);
        for row in within(rows, self.height) {
            for pixel in &mut self.colours[row * self.width..][columns.clone()] {
                *pixel = change(*pixel);
            }
        }
    }
}
