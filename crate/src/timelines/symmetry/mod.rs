//! Symmetric tours: one part and its images, or why there can be none.

mod asymmetry;
mod unfolding;

pub use asymmetry::Asymmetry;
pub use unfolding::Unfolding;

use crate::draw::{Caption, Ink, Point, Role, Scene, between};
use crate::model::board::Board;
use crate::model::geometry::{Move, Rect, Square, at};
use crate::model::symmetry::{Fold, Images, Symmetry};
use crate::verify::tour::Tour;
use std::sync::OnceLock;

/// A larger tour has images only if they were asked for, since finding them is a pass over it.
const LARGEST_EXAMINED: u64 = 1_000_000;

/// A tour's images, worked out when they are first drawn.
#[derive(Default)]
pub struct LazyImages(OnceLock<Option<Images>>);

impl LazyImages {
    pub fn of(&self, tour: &Tour) -> Option<&Images> {
        let frame = tour.board().frame();
        let find = || match tour.fold() {
            Some(fold) => Images::under(fold, &tour.links(frame)),
            None if frame.area() > LARGEST_EXAMINED => None,
            None => Images::found_in(tour.board(), &tour.links(frame)),
        };
        self.0.get_or_init(find).as_ref()
    }
}

/// `the half-turn`, or `the mirror from left to right`. On a wrapped board, also where it is.
fn name_of(fold: Fold, board: &Board) -> String {
    let name = match (fold.symmetry, fold.reverses_columns()) {
        (Symmetry::Mirror, true) => "mirror from left to right",
        (Symmetry::Mirror, false) => "mirror from top to bottom",
        (turn, _) => turn.name(),
    };
    if board.rules().is_flat() {
        return format!("the {name}");
    }
    let doubled = fold.doubled_centre(at(0, 0));
    let before = at(doubled.row.div_euclid(2), doubled.column.div_euclid(2));
    let after = doubled - before;
    let [one, other] = [before, after].map(|square| board.square_label(board.wrap(square)));
    match (fold.symmetry == Symmetry::Mirror, before == after) {
        (true, true) => format!("the {name} through {one}"),
        (true, false) => format!("the {name} between {one} and {other}"),
        (false, true) => format!("the {name} about {one}"),
        (false, false) => format!("the {name} about the point between {one} and {other}"),
    }
}

/// What the finished tour's caption adds.
pub fn remark(fold: Fold, board: &Board) -> Caption {
    Caption::plain("It is symmetric: ").bold(name_of(fold, board)).say(" leaves it as it is.")
}

/// The centre of the turn, or a point on the mirror's line.
fn centre_of(fold: Fold, scene: &Scene) -> Point {
    let square = at(scene.frame.rows() / 2, scene.frame.columns() / 2);
    let opposite = fold.doubled_centre(square) - square;
    between(scene.camera.centre(square), scene.camera.centre(opposite), 0.5)
}

/// Where a move has got to, after a share of its way to its image. On a wrapped board it swings
/// about whichever of the fold's centres takes it there, and `None` means that none does.
fn on_the_way(mut fold: Fold, scene: &Scene, leap: Move, share: f32) -> Option<[Point; 2]> {
    let images = leap.ends().map(|end| fold.image(end));
    fold.transform = fold.transform.shifted(images[0] - fold.transform.square(leap.0));
    let swing = |square: Square| {
        let from = scene.camera.centre(square);
        if fold.symmetry == Symmetry::Mirror {
            return between(from, scene.camera.centre(fold.transform.square(square)), share);
        }
        let [x, y] = centre_of(fold, scene);
        let (sin, cos) = (share * std::f32::consts::TAU / fold.order as f32).sin_cos();
        let [right, down] = [from[0] - x, from[1] - y];
        [x + right * cos - down * sin, y + right * sin + down * cos]
    };
    (fold.transform.square(leap.1) == images[1]).then(|| leap.ends().map(swing))
}

/// The mirror's line, or a pin in the centre of the turn. On a wrapped board there are others, half
/// a lap away.
fn draw_axes(fold: Fold, board: &Board, scene: &mut Scene) {
    let periods = board.periods();
    let [wraps_rows, wraps_columns] = board.wraps();
    let is_mirror = fold.symmetry == Symmetry::Mirror;
    for laps in Rect::of(at(0, 0)).grown(1).squares() {
        let shift = at(laps.row * periods.rows(), laps.column * periods.columns());
        let is_lap = (wraps_rows || laps.row == 0) && (wraps_columns || laps.column == 0);
        let is_along_mirror = is_mirror && fold.transform.offset(shift) != shift * -1;
        let mut other = fold;
        other.transform = fold.transform.shifted(shift);
        let doubled_frame = Rect::new(at(-1, -1), 2 * board.rows() + 1, 2 * board.columns() + 1);
        if is_lap && !is_along_mirror && doubled_frame.contains(other.doubled_centre(at(0, 0))) {
            draw_axis(other, scene);
        }
    }
}

fn draw_axis(fold: Fold, scene: &mut Scene) {
    let [x, y] = centre_of(fold, scene);
    if fold.symmetry != Symmetry::Mirror {
        scene.layer(Role::Pin, Ink::Path).points.extend([x, y]);
        scene.layer(Role::PinCentre, Ink::Paper).points.extend([x, y]);
        return;
    }
    let Rect { bottom, right, .. } = scene.frame;
    let [[left, top], [right, bottom]] =
        [at(0, 0), at(bottom, right)].map(|corner| scene.camera.corner(corner));
    let ends =
        if fold.reverses_columns() { [[x, top], [x, bottom]] } else { [[left, y], [right, y]] };
    scene.layer(Role::RuledOut, Ink::Muted).line(ends);
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
