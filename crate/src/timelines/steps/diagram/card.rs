//! The card that a diagram is drawn on, with a few words under it or beside it.

use crate::draw::{Area, Form, Ink, Point, Scene};

/// The most pixels to a unit of the drawing, as a share of the strip's shorter side.
const LARGEST_UNIT: f32 = 0.3;
const CORNER: f32 = 10.0;
/// In ems.
const LETTER_WIDTH: f32 = 0.54;

pub struct Card {
    outline: Area,
    /// Where the drawing's origin is, and the pixels to its unit.
    origin: Point,
    pub unit: f32,
    words_at: Point,
    words_size: f32,
    words_room: f32,
}

impl Card {
    /// For a drawing round some points, that reaches this far past them.
    pub fn round(points: impl Iterator<Item = Point>, reach: f32, strip: Area) -> Self {
        let (mut least, mut most) = ([f32::MAX; 2], [f32::MIN; 2]);
        for point in points {
            least = [0, 1].map(|axis| least[axis].min(point[axis] - reach));
            most = [0, 1].map(|axis| most[axis].max(point[axis] + reach));
        }
        let [across, down] = [0, 1].map(|axis| most[axis] - least[axis]);
        let [x, y] = strip.centre();
        let shorter = strip.width.min(strip.height);
        let is_flat = strip.width > 1.6 * strip.height;
        let words_size = if is_flat { 0.17 * shorter } else { 0.065 * shorter }.clamp(12.0, 24.0);
        let (outline, unit, middle, words_at, words_room);
        if is_flat {
            let (width, height) = ((strip.width - 8.0).min(5.2 * strip.height), strip.height - 6.0);
            outline = Area { left: x - width / 2.0, top: y - height / 2.0, width, height };
            unit = (0.55 * width / across).min((height - 4.0) / down);
            middle = [x - 0.21 * width, y];
            (words_at, words_room) = ([x + 0.28 * width, y], 0.42 * width);
        } else {
            let (width, foot) = (strip.width - 12.0, 2.2 * words_size);
            let tallest = (strip.height - 8.0 - foot).min(1.1 * width);
            unit = ((width - 10.0) / across).min(tallest / down).min(LARGEST_UNIT * shorter);
            // The card keeps its size from step to step, unless a drawing needs more.
            let room = (down * unit + 10.0).max((0.62 * width).min(tallest));
            let top = y - (room + foot) / 2.0;
            outline = Area { left: x - width / 2.0, top, width, height: room + foot };
            middle = [x, top + room / 2.0 + 3.0];
            (words_at, words_room) = ([x, top + room + 0.4 * foot], width - 8.0);
        }
        let origin = [0, 1].map(|axis| middle[axis] - unit * (least[axis] + most[axis]) / 2.0);
        Self { outline, origin, unit, words_at, words_size, words_room }
    }

    pub fn pixel(&self, point: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + self.unit * point[axis])
    }

    /// The width of a loop's line.
    pub fn line(&self) -> f32 {
        (0.085 * self.unit).clamp(1.6, 6.0)
    }

    pub fn draw(&self, words: &str, opacity: f32, scene: &mut Scene) {
        let outline = self.outline.rounded(CORNER);
        scene.diagram_layer((Form::Line, 1.0), Ink::Edge, 0.5 * opacity).line(outline);
        let fitting = self.words_room / (LETTER_WIDTH * words.chars().count() as f32);
        let style = (Form::Text, self.words_size.min(fitting));
        scene.diagram_layer(style, Ink::Muted, opacity).text(self.words_at, words.into());
    }

    /// A curve of the drawing, from one share of its way to another.
    pub fn curve(&self, at: impl Fn(f32) -> Point, [from, to]: [f32; 2]) -> Vec<Point> {
        let pieces = ((to - from).abs() * 48.0).ceil().max(1.0) as u8;
        let share = |piece| from + (to - from) * f32::from(piece) / f32::from(pieces);
        (0..=pieces).map(|piece| self.pixel(at(share(piece)))).collect()
    }

    /// A loose end.
    pub fn ring(&self, point: Point, size: f32, ink: Ink, opacity: f32, scene: &mut Scene) {
        for (diameter, ink) in [(size, ink), (0.55 * size, Ink::Paper)] {
            scene
                .diagram_layer((Form::Disc, diameter), ink, opacity)
                .points
                .extend(self.pixel(point));
        }
    }
}
