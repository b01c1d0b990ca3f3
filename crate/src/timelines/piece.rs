//! The figure of the piece that moves.

use crate::draw::{Ink, Point, Role, Scene};
use crate::model::geometry::{Leaper, Move};

// Each outline faces left, in squares from its centre.
#[rustfmt::skip]
const KNIGHT: &[Point] = &[
    [-0.29, 0.42], [0.33, 0.42], [0.33, 0.31], [0.27, 0.29], [0.30, 0.14], [0.30, 0.0], [0.26, -0.14],
    [0.19, -0.25], [0.09, -0.33], [-0.02, -0.36], [-0.07, -0.47], [-0.14, -0.35], [-0.22, -0.27],
    [-0.28, -0.14], [-0.40, 0.01], [-0.40, 0.08], [-0.33, 0.13], [-0.28, 0.12], [-0.21, 0.05],
    [-0.11, 0.02], [-0.03, -0.04], [-0.06, 0.07], [-0.17, 0.19], [-0.21, 0.29], [-0.29, 0.31],
    [-0.29, 0.42],
];
#[rustfmt::skip]
const KING: &[Point] = &[
    [-0.29, 0.42], [0.29, 0.42], [0.29, 0.31], [0.19, 0.28], [0.32, -0.02], [0.30, -0.12], [0.20, -0.18],
    [0.04, -0.14], [0.04, -0.30], [0.13, -0.30], [0.13, -0.38], [0.04, -0.38], [0.04, -0.47],
    [-0.04, -0.47], [-0.04, -0.38], [-0.13, -0.38], [-0.13, -0.30], [-0.04, -0.30], [-0.04, -0.14],
    [-0.20, -0.18], [-0.30, -0.12], [-0.32, -0.02], [-0.19, 0.28], [-0.29, 0.31], [-0.29, 0.42],
];
/// For a piece that no chess set has, and that does not leap as a knight does.
#[rustfmt::skip]
const TOKEN: &[Point] = &[
    [-0.29, 0.42], [0.29, 0.42], [0.29, 0.31], [0.18, 0.28], [0.08, -0.04], [0.22, -0.22], [0.0, -0.47],
    [-0.22, -0.22], [-0.08, -0.04], [-0.18, 0.28], [-0.29, 0.31], [-0.29, 0.42],
];

fn outline_of(leaper: Leaper) -> &'static [Point] {
    match leaper {
        Leaper::KING => KING,
        _ if leaper.is_oblique() => KNIGHT,
        _ => TOKEN,
    }
}

/// The piece part of the way along a move, with the line that it has drawn so far.
pub fn draw_moving(scene: &mut Scene, leap: Move, progress: f32) {
    if progress < 1.0 && !scene.camera.is_far() {
        scene.layer(Role::Move, Ink::Path).start_of(leap, progress);
    }
    draw_piece(scene, leap, progress);
}

pub fn draw_piece(scene: &mut Scene, leap: Move, progress: f32) {
    let ([x, y], [from, to]) = scene.along(leap, progress);
    let size = (scene.scale() * 0.95).max(20.0);
    let facing = if to[0] > from[0] { -size } else { size };
    let outline =
        outline_of(scene.rules.leaper).iter().map(|[dx, dy]| [x + dx * facing, y + dy * size]);
    scene.layer(Role::KnightOutline, Ink::Paper).line(outline.clone());
    scene.layer(Role::Knight, Ink::Loop(1)).line(outline);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_piece_that_leaps_like_the_knight_has_its_figure() {
        let figures = ["knight", "camel", "king", "wazir", "0,3+2,2"]
            .map(|name| outline_of(name.parse().unwrap()));
        assert_eq!(figures, [KNIGHT, KNIGHT, KING, TOKEN, TOKEN]);
    }
}
