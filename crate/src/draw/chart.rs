//! Points and words on a sheet that has a chart, placed by x and y in squares from its corner.

use super::{Ink, Point, Role, Scene};

pub fn point(scene: &Scene, x: f64, y: f64) -> Point {
    scene.camera.point_at([x - 0.5, y - 0.5])
}

pub fn write(scene: &mut Scene, role: Role, ink: Ink, [x, y]: [f64; 2], text: String) {
    let (centre, scale) = (point(scene, x, y), scene.scale());
    let layer = scene.layer(role, ink);
    layer.size = (0.75 * scale).min(16.0);
    layer.text(centre, text);
}
