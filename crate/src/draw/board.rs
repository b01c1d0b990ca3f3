//! The squares, the holes, and the lines between regions.

use super::{Extra, Ink, Role, Scene, Shot, far};
use crate::model::board::Board;
use crate::model::geometry::{Rect, Square, at};

/// Below this many pixels a square, the chequering would only be noise.
const CHEQUERED: f32 = 7.0;

pub fn draw(board: &Board, shot: &Shot, scene: &mut Scene) {
    super::seams::draw(board, scene);
    if shot.camera.is_far() {
        return far::paint_ground(scene, shot, board);
    }
    if shot.shows(Extra::NoSquares) {
        return;
    }
    let window = scene.window();
    let mask = board.mask(window);
    let on_board = |square: Square| window.contains(square) && mask[window.index(square)];
    let light = scene.layer(Role::Square, Ink::LightSquare);
    for row in window.top..window.bottom {
        for (left, right) in runs(window.left, window.right, |column| on_board(at(row, column))) {
            light.cover(Rect { top: row, left, bottom: row + 1, right });
        }
    }
    if scene.scale() >= CHEQUERED {
        let dark = scene.layer(Role::Shade, Ink::DarkSquare);
        let is_dark = |square: &Square| board.is_dark(*square) && on_board(*square);
        window.squares().filter(is_dark).for_each(|square| dark.cover(Rect::of(square)));
        if shot.shows(Extra::Holes) {
            let holes = scene.faded(Role::Hole, Ink::Edge, 0.7);
            window
                .squares()
                .filter(|&square| !on_board(square))
                .for_each(|square| holes.dot(square));
        }
    }
    borders(scene, Role::Outline, 0.6, window, |one, other| on_board(one) != on_board(other));
}

/// A small cross on each square that a route does not visit. With no squares drawn, it is left blank.
pub fn left_out(squares: &[Square], shot: &Shot, scene: &mut Scene) {
    if shot.camera.is_far() || shot.shows(Extra::NoSquares) {
        return;
    }
    let (window, arm) = (scene.window(), 0.2 * scene.scale());
    for &square in squares.iter().filter(|&&square| window.contains(square)) {
        let [x, y] = scene.camera.centre(square);
        scene.faded(Role::Region, Ink::Bad, 0.12).cover(Rect::of(square));
        for slant in [arm, -arm] {
            scene
                .layer(Role::MarkOutline, Ink::Bad)
                .line([[x - arm, y - slant], [x + arm, y + slant]]);
        }
    }
}

/// Draws a line between each two squares side by side that `differ`.
pub fn borders(
    scene: &mut Scene,
    role: Role,
    opacity: f32,
    window: Rect,
    differ: impl Fn(Square, Square) -> bool,
) {
    let camera = scene.camera;
    let layer = scene.faded(role, Ink::Edge, opacity);
    for row in window.top..=window.bottom {
        for (left, right) in
            runs(window.left, window.right, |column| differ(at(row - 1, column), at(row, column)))
        {
            layer.line([camera.corner(at(row, left)), camera.corner(at(row, right))]);
        }
    }
    for column in window.left..=window.right {
        for (top, bottom) in
            runs(window.top, window.bottom, |row| differ(at(row, column - 1), at(row, column)))
        {
            layer.line([camera.corner(at(top, column)), camera.corner(at(bottom, column))]);
        }
    }
}

/// The longest stretches between `next` and `end` on which a test holds.
fn runs(mut next: i32, end: i32, holds: impl Fn(i32) -> bool) -> impl Iterator<Item = (i32, i32)> {
    std::iter::from_fn(move || {
        let start = (next..end).find(|&line| holds(line))?;
        next = (start..end).find(|&line| !holds(line)).unwrap_or(end);
        Some((start, next))
    })
}
