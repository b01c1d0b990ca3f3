//! What is drawn over any timeline: the start map and the cursor.

use super::{Extra, Ink, Role, Scene, Shot};
use crate::model::geometry::Rect;
use crate::model::task::Start;

pub fn draw(shot: &Shot, scene: &mut Scene) {
    if shot.shows(Extra::Starts) && !shot.starts.is_empty() && !shot.camera.is_far() {
        start_map(shot.starts, scene);
    }
    if let Some(cursor) = shot.cursor {
        let share = (8.0 / scene.scale()).max(0.94);
        scene.layer(Role::Cursor, Ink::Loop(0)).frame(cursor, share);
    }
}

/// A sign in the corner of each square repeats what its colour says.
fn start_map(starts: &[Start], scene: &mut Scene) {
    for square in scene.window().squares() {
        let (ink, opacity, sign) = match starts.get(scene.frame.index(square)) {
            Some(Start::Possible) => (Ink::Good, 0.28, "✓"),
            Some(Start::Undecided) => (Ink::Muted, 0.15, "?"),
            _ => continue,
        };
        scene.faded(Role::Region, ink, opacity).cover(Rect::of(square));
        let ([x, y], scale) = (scene.camera.corner(square), scene.scale());
        if scale >= 20.0 {
            scene
                .layer(Role::Coordinate, ink)
                .text([x + 0.2 * scale, y + 0.22 * scale], sign.into());
        }
    }
}
