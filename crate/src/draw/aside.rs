//! The strip beside or under the board that the diagram has to itself.

use super::Point;
use crate::model::geometry::Rect;

/// In pixels, from the top left of the view.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

/// A strip's share of the view, and its limits in pixels.
const WIDTH: (f32, f32, f32) = (0.25, 110.0, 400.0);
const HEIGHT: (f32, f32, f32) = (0.2, 68.0, 170.0);

impl Area {
    /// Takes a strip from a view, on whichever side leaves a board larger.
    pub fn taken_from([width, height]: Point, frame: Rect) -> Self {
        let sized = |(share, least, most): (f32, f32, f32), of: f32| {
            (share * of).clamp(least, most).min(of / 2.0).round()
        };
        let (across, down) = (sized(WIDTH, width), sized(HEIGHT, height));
        let scale = |width: f32, height: f32| {
            (width / frame.columns() as f32).min(height / frame.rows() as f32)
        };
        // Beside a wide view the diagram is larger, which is worth a slightly smaller board.
        let preference = if across > WIDTH.1 { 1.15 } else { 0.9 };
        if preference * scale(width - across, height) >= scale(width, height - down) {
            Self { left: width - across, top: 0.0, width: across, height }
        } else {
            Self { left: 0.0, top: height - down, width, height: down }
        }
    }

    /// Adds a strip to a view of a board. A flat view gets it underneath.
    pub fn added_to([width, height]: Point, across: f32) -> Self {
        if height >= across {
            Self { left: width, top: 0.0, width: across, height }
        } else {
            Self { left: 0.0, top: height, width, height: (0.6 * across).round() }
        }
    }

    pub fn contains(self, [x, y]: Point) -> bool {
        (self.left..self.left + self.width).contains(&x)
            && (self.top..self.top + self.height).contains(&y)
    }

    pub fn centre(self) -> Point {
        [self.left + self.width / 2.0, self.top + self.height / 2.0]
    }
}

/// What a reader is pointing at.
#[derive(Clone, Copy)]
pub enum Pointer {
    /// x and y in squares, from the frame's top-left corner.
    OnBoard([f64; 2]),
    /// In pixels.
    OnDiagram(Point),
}
