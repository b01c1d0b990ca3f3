//! Turning a scene's crowded layers into pixels.
//!
//! Without a GPU, a canvas strokes about 2,000 segments in a frame. But a board's segments come in a
//! few shapes, so here each shape is worked out once, as a sprite, and blended wherever it occurs.

use super::pixels::{Colour, OPAQUE, Pixels, mix};
use super::{Form, Ink, Layer, Role, Scene, Shot};
use rustc_hash::FxHashMap;

/// A layer above the moves with more numbers than this is flattened too.
const CROWDED: usize = 1_500;

pub fn flatten(scene: &mut Scene, shot: &Shot) {
    let Some(density) =
        scene.density.filter(|_| scene.will_be_flattened() && scene.pixels.is_none())
    else {
        return;
    };
    let mut pixels = Pixels::new(scene.camera, density, shot.colour(Ink::Paper) & !OPAQUE);
    scene.layers.retain(|layer| {
        // A cut may be an illegal move of any length, which is no sprite.
        let is_wanted =
            layer.role <= Role::Cross || (layer.points.len() > CROWDED && layer.role != Role::Cut);
        !(is_wanted && Brush::new(layer, shot.colour(layer.ink), &mut pixels).paint())
    });
    scene.pixels = Some(pixels);
}

/// The pixels that a segment from the origin covers: x, y and how much, out of 256.
type Sprite = Vec<(i16, i16, u16)>;

struct Brush<'a> {
    layer: &'a Layer,
    pixels: &'a mut Pixels,
    colour: Colour,
    /// In the image's pixels.
    size: f32,
    sprites: FxHashMap<[i32; 2], Sprite>,
}

impl<'a> Brush<'a> {
    fn new(layer: &'a Layer, colour: Colour, pixels: &'a mut Pixels) -> Self {
        let size = layer.size * pixels.density as f32;
        Self { layer, pixels, colour, size, sprites: FxHashMap::default() }
    }

    /// False if the layer's shape is left to the canvas.
    fn paint(mut self) -> bool {
        let (points, density) = (&self.layer.points[..], self.pixels.density as f32);
        let pixel = |along: f32| (along * density).floor() as i32;
        let edge = |along: f32| (along * density + 0.5).floor() as i32;
        match self.layer.form {
            Form::Box => {
                for &[x, y, width, height] in points.as_chunks().0 {
                    self.fill([edge(x), edge(y)], [edge(x + width), edge(y + height)]);
                }
            }
            Form::Disc => {
                for &[x, y] in points.as_chunks().0 {
                    self.stamp([pixel(x), pixel(y)], [0, 0]);
                }
            }
            Form::Line | Form::Dashes => {
                for pair in points.as_chunks::<2>().0.windows(2) {
                    let [[x, y], [to_x, to_y]] = [pair[0], pair[1]];
                    if !(x + to_x).is_nan() {
                        self.segment([pixel(x), pixel(y)], [pixel(to_x), pixel(to_y)]);
                    }
                }
            }
            Form::Regions => self.fill_regions(),
            Form::Area | Form::Text | Form::Bold => return false,
        }
        true
    }

    /// Marks where each line passes the middle of each row of pixels, and fills between the marks.
    fn fill_regions(&mut self) {
        let Pixels { width, height, density, .. } = *self.pixels;
        let mut is_edge = vec![false; (width + 1) * height];
        for pair in self.layer.lines().flat_map(|line| line.windows(2)) {
            let [[x, y], [to_x, to_y]] =
                [pair[0], pair[1]].map(|point| point.map(|along| along * density as f32));
            let [first, end] = [y.min(to_y), y.max(to_y)].map(|y| (y.round() as usize).min(height));
            for row in first..end {
                let passing = x + (row as f32 + 0.5 - y) * (to_x - x) / (to_y - y);
                is_edge[row * (width + 1) + (passing.round() as usize).min(width)] ^= true;
            }
        }
        let share = (self.layer.opacity * 256.0) as u32;
        for (pixels, edges) in self.pixels.colours.chunks_mut(width).zip(is_edge.chunks(width + 1))
        {
            let mut is_inside = false;
            for (pixel, &is_edge) in pixels.iter_mut().zip(edges) {
                is_inside ^= is_edge;
                if is_inside {
                    *pixel = mix(*pixel, self.colour, share);
                }
            }
        }
    }

    fn fill(&mut self, [left, top]: [i32; 2], [right, bottom]: [i32; 2]) {
        let colour = self.colour;
        match (self.layer.opacity * 256.0) as u32 {
            256.. => self.pixels.change(left..right, top..bottom, |_| colour),
            share => self.pixels.change(left..right, top..bottom, |old| mix(old, colour, share)),
        }
    }

    fn segment(&mut self, [x, y]: [i32; 2], [to_x, to_y]: [i32; 2]) {
        if x != to_x && y != to_y {
            return self.stamp([x, y], [to_x - x, to_y - y]);
        }
        let width = ((self.size + 0.5) as i32).max(1);
        let [before, after] = [width / 2, width - width / 2];
        self.fill(
            [x.min(to_x) - before, y.min(to_y) - before],
            [x.max(to_x) + after, y.max(to_y) + after],
        );
    }

    fn stamp(&mut self, [x, y]: [i32; 2], reach: [i32; 2]) {
        let (layer, size) = (self.layer, self.size);
        let sprite = self.sprites.entry(reach).or_insert_with(|| sprite(layer, size, reach));
        let Pixels { width, height, .. } = *self.pixels;
        let colour = self.colour;
        let colours = &mut self.pixels.colours[..];
        for &(right, down, share) in &*sprite {
            let (column, row) = ((x + i32::from(right)) as usize, (y + i32::from(down)) as usize);
            if column < width && row < height {
                let pixel = &mut colours[row * width + column];
                *pixel = mix(*pixel, colour, share.into());
            }
        }
    }
}

fn sprite(layer: &Layer, size: f32, [right, down]: [i32; 2]) -> Sprite {
    let margin = (size / 2.0) as i32 + 1;
    let (dx, dy) = (right as f32, down as f32);
    let length = (dx * dx + dy * dy).sqrt().max(1.0);
    let mut sprite = Sprite::new();
    for row in down.min(0) - margin..=down.max(0) + margin {
        let mut first = right.min(0) - margin;
        let mut last = right.max(0) + margin;
        // A slanting segment covers only a short stretch of each row.
        if down != 0 {
            let middle = row as f32 * dx / dy;
            let spread = (margin + 1) as f32 * length / dy.abs();
            first = first.max((middle - spread).floor() as i32);
            last = last.min((middle + spread).ceil() as i32);
        }
        for column in first..last + 1 {
            let (x, y) = (column as f32, row as f32);
            let along = ((x * dx + y * dy) / length).clamp(0.0, length);
            let (off_x, off_y) = (x - dx * along / length, y - dy * along / length);
            let cover =
                (size / 2.0 + 0.5 - (off_x * off_x + off_y * off_y).sqrt()).min(size).min(1.0);
            let is_gap = layer.form == Form::Dashes && (along / (1.6 * size + 1.3)) as u32 % 2 == 1;
            let share = (cover * layer.opacity * 256.0) as u16;
            if share > 2 && !is_gap {
                sprite.push((column as i16, row as i16, share));
            }
        }
    }
    sprite
}
