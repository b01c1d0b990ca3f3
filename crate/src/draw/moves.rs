//! Drawing a set of moves, and the layers that go with any tour.

use super::{Extra, Ink, Role, Scene, Shot, board};
use crate::model::geometry::{Links, Move};
use crate::model::plan::Patch;
use crate::text::numbers::Numbers;
use crate::verify::tour::Tour;

/// Draws moves as polylines, each in the ink and opacity that `style` gives it.
pub fn lines(scene: &mut Scene, links: &Links, style: &dyn Fn(Move) -> (Ink, f32)) {
    // Pixels gain nothing from joined lines, and finding the strands would take half the frame.
    // Strands also lack the moves that leave the window, and over a seam those are in view.
    let leaves_by_seam = !scene.rules.is_flat() && links.window() != scene.frame;
    if scene.will_be_flattened() || leaves_by_seam {
        // Unlike `for`, this compiles the nested iterators to nested loops, which saves a fifth of a frame.
        return links.moves().for_each(|leap| {
            let (ink, opacity) = style(leap);
            scene.faded(Role::Move, ink, opacity).leap(leap);
        });
    }
    for strand in links.strands() {
        let styled: Vec<_> = strand.moves().map(|leap| (leap, style(leap))).collect();
        for run in styled.chunk_by(|one, other| one.1 == other.1) {
            let (Move(first, _), (ink, opacity)) = run[0];
            scene
                .faded(Role::Move, ink, opacity)
                .path([first].into_iter().chain(run.iter().map(|styled| styled.0.1)));
        }
    }
}

/// Blocks and their corner moves.
pub fn extras(scene: &mut Scene, shot: &Shot, patch: &Patch) {
    let window = patch.links.window();
    if shot.shows(Extra::Blocks) {
        let differ = |one, other| {
            patch.block(one).zip(patch.block(other)).is_some_and(|(one, other)| one != other)
        };
        let apart = |one, other| {
            patch.region(one) != patch.region(other) || patch.strand(one) != patch.strand(other)
        };
        board::borders(scene, Role::Seam, 1.0, window, |one, other| {
            differ(one, other) && apart(one, other)
        });
        board::borders(scene, Role::Outline, 0.35, window, |one, other| {
            differ(one, other) && !apart(one, other)
        });
    }
    if shot.shows(Extra::Corners) {
        let present = patch.corner_moves.iter().filter(|&&leap| patch.links.has(leap));
        present.for_each(|&leap| scene.layer(Role::CornerMove, Ink::Path).leap(leap));
    }
}

/// The borders of a construction's first cut, such as that into the L and the 7 of a ring.
pub fn regions(scene: &mut Scene, patch: &Patch, opacity: f32) {
    let differ = |one, other| {
        patch.region(one).zip(patch.region(other)).is_some_and(|(one, other)| one != other)
    };
    board::borders(scene, Role::Border, opacity, patch.links.window(), differ);
}

/// The finished tour's numbers, if that layer is on.
pub fn numbers_if_shown(scene: &mut Scene, shot: &Shot, tour: &Tour) {
    if shot.shows(Extra::Numbers) {
        numbers(scene, &Numbers::of(tour, &tour.links(scene.window())), u64::MAX);
    }
}

/// Writes the numbers up to `last`, if they can be read at this size. Each stands in the corner of
/// its square, so that the line, which is thinned to make room, stays whole.
pub fn numbers(scene: &mut Scene, numbers: &Numbers, last: u64) {
    const SMALLEST_TEXT: f32 = 6.5;
    const DIGIT_WIDTH: f32 = 0.62;
    /// Longer numbers wrap at their millions, into the upper half of the square.
    const LONGEST_LINE: usize = 7;
    const PADDING: f32 = 0.06;
    let scale = scene.scale();
    let digits = numbers.highest().map_or(1, |highest| highest.to_string().len());
    let fitting = scale * (1.0 - 2.0 * PADDING) / (DIGIT_WIDTH * digits.min(LONGEST_LINE) as f32);
    let size = Role::Number.style(scale).1.min(fitting);
    if size < SMALLEST_TEXT {
        return;
    }
    scene.thin_moves(Role::Thread);
    // Black digits need a paler line behind them.
    for layer in &mut scene.layers {
        if matches!(layer.role, Role::Move | Role::Thread) && layer.ink == Ink::Path {
            layer.opacity = layer.opacity.min(0.5);
        }
    }
    let camera = scene.camera;
    let layer = scene.layer(Role::Number, Ink::Path);
    layer.size = size;
    for square in numbers.window().squares() {
        let Some(number) = numbers.get(square).filter(|&number| number <= last) else { continue };
        let text = number.to_string();
        let (millions, rest) =
            text.split_at(if text.len() > LONGEST_LINE { text.len() - 6 } else { 0 });
        let [left, top] = camera.corner(square).map(|along| along + PADDING * scale);
        for (row, line) in
            (0_u8..).zip([millions, rest].into_iter().filter(|line| !line.is_empty()))
        {
            let x = left + line.len() as f32 * DIGIT_WIDTH * size / 2.0;
            layer.text([x, top + (f32::from(row) + 0.5) * size], line.into());
        }
    }
}
