//! The far view, where a square is smaller than its moves: colours sampled across the view.

use super::{Ink, Pixels, Scene};
use crate::geometry::{Square, at};
use crate::tour::Tour;

pub type Rgb = [u8; 3];

/// Pixels between samples, for cheap look-ups and for dear ones.
pub const FINE: f64 = 2.0;
pub const COARSE: f64 = 4.0;

/// Replaces the scene's pixels. A board thinner than a sample still shows, as a line.
pub fn paint(scene: &mut Scene, size: f64, colour: impl Fn(Square) -> Option<Rgb>) {
    let camera = scene.camera;
    let (width, height) =
        ((camera.width / size).ceil() as u32, (camera.height / size).ceil() as u32);
    let lines = |origin: f64, count: u32, length: i32| -> Vec<i32> {
        let edge = |index: u32| origin + f64::from(index) * size / camera.scale;
        let line = |index: u32| {
            let covers =
                |line: &i32| (edge(index)..edge(index + 1)).contains(&(f64::from(*line) + 0.5));
            [0, length - 1]
                .into_iter()
                .find(covers)
                .unwrap_or(((edge(index) + edge(index + 1)) / 2.0).floor() as i32)
        };
        (0..count).map(line).collect()
    };
    let columns = lines(camera.x, width, scene.frame.columns());
    let squares = lines(camera.y, height, scene.frame.rows())
        .into_iter()
        .flat_map(|row| columns.iter().map(move |&column| at(row, column)));
    let pixel = |square| {
        scene
            .frame
            .contains(square)
            .then(|| colour(square))
            .flatten()
            .map_or([0; 4], |[red, green, blue]| [red, green, blue, 255])
    };
    let rgba = squares.flat_map(pixel).collect();
    scene.pixels = Some(Pixels { width, size, rgba });
}

pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|channel| {
        (f32::from(from[channel]) * (1.0 - share) + f32::from(to[channel]) * share) as u8
    })
}

/// Colours each square by how far along the tour it is, up to the one numbered `reached`.
pub fn paint_progress(scene: &mut Scene, tour: &Tour, reached: u64, dark: bool) {
    let stops = [0, 2, 4, 1, 3, 5].map(|tint| Ink::Loop(tint).rgb(dark));
    let ground = Ink::DarkSquare.rgb(dark);
    paint(scene, COARSE, |square| {
        let number = tour.number(square)?;
        let along = (number - 1) as f32 / tour.length() as f32 * (stops.len() - 1) as f32;
        let stop = (along as usize).min(stops.len() - 2);
        let colour = mix(stops[stop], stops[stop + 1], along - stop as f32);
        Some(mix(ground, colour, if number <= reached { 0.8 } else { 0.0 }))
    });
}
