//! Parts of the view, such as the strip beside or under the board that the diagram has to itself.

use super::Point;
use crate::model::geometry::Rect;
use std::f32::consts::FRAC_PI_2;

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

    pub fn round([x, y]: Point, [width, height]: Point) -> Self {
        Self { left: x - width / 2.0, top: y - height / 2.0, width, height }
    }

    /// It is kept a little clear of the other's edges.
    pub fn moved_into(self, other: Self) -> Self {
        let along = |start: f32, length: f32, least: f32, room: f32| {
            start.min(least + room - length - 2.0).max(least + 2.0)
        };
        let left = along(self.left, self.width, other.left, other.width);
        Self { left, top: along(self.top, self.height, other.top, other.height), ..self }
    }

    /// In square pixels.
    pub fn overlap(self, other: Self) -> f32 {
        let across =
            (self.left + self.width).min(other.left + other.width) - self.left.max(other.left);
        let down = (self.top + self.height).min(other.top + other.height) - self.top.max(other.top);
        across.max(0.0) * down.max(0.0)
    }

    /// Its outline, with corners of this radius.
    pub fn rounded(self, radius: f32) -> Vec<Point> {
        let [left, top] = [self.left + radius, self.top + radius];
        let [right, bottom] = [self.left + self.width - radius, self.top + self.height - radius];
        let corners = [[right, bottom], [left, bottom], [left, top], [right, top]];
        let arcs = (0_u8..).zip(corners).flat_map(|(quarter, [x, y])| {
            (0..=4_u8).map(move |part| {
                let (sine, cosine) =
                    (FRAC_PI_2 * (f32::from(quarter) + f32::from(part) / 4.0)).sin_cos();
                [x + radius * cosine, y + radius * sine]
            })
        });
        arcs.chain([[right + radius, bottom]]).collect()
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
