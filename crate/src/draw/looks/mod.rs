//! The looks of a finished tour or pattern: plain, woven, or a mosaic.

mod inside;
mod woven;

use super::{Ink, Ramp, Role, Scene, moves};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Links, Move, Rect};
use crate::model::symmetry::Images;
use crate::text::numbers::Numbers;
use inside::Inside;

/// Below this many pixels a square, the gaps of a weave would only thin the line.
const WOVEN_FROM: f32 = 9.0;

/// How the moves of a finished tour or pattern are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Look {
    /// As lines.
    #[default]
    Plain,
    /// With the crossings alternately over and under.
    Woven,
    /// With every other region between the lines filled.
    Mosaic,
}

/// How the moves of a finished tour or pattern are coloured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Colouring {
    /// One colour to a loop.
    #[default]
    Plain,
    /// Changing steadily from the first move to the last.
    Order,
    /// A colour for one part of a symmetric tour, and one for each of its images.
    Symmetry,
}

impl Look {
    /// The other looks rest on what is inside the loops, and round a seam a loop has no inside.
    pub(crate) fn check(self, board: &Board) -> Result<()> {
        if self == Self::Plain || board.rules().is_flat() {
            return Ok(());
        }
        let name = if self == Self::Woven { "woven" } else { "mosaic" };
        let surface = board.rules().surface.name();
        Err(Error::bad_option(
            "look",
            format!("The look “{name}” needs a flat board, not a {surface}."),
        ))
    }
}

/// Moves that give every square two, but for the ends of one path.
pub struct Finished<'a> {
    /// The moves in any window.
    pub links: &'a dyn Fn(Rect) -> Links,
    /// The first square and the last, if they are not joined.
    pub ends: Option<Move>,
    pub ink: &'a dyn Fn(Move) -> Ink,
}

/// The ink of each move of a tour of this length. Its numbers and its images are asked for only if
/// they are needed.
pub fn ink_of_tour<'a>(
    scene: &mut Scene,
    colouring: Colouring,
    length: u64,
    numbers: &dyn Fn() -> &'a Numbers,
    images: &dyn Fn() -> Option<&'a Images>,
) -> impl Fn(Move) -> Ink + use<'a> {
    let by_order = (colouring == Colouring::Order).then(|| {
        let numbers = numbers();
        let ramp = Ramp::for_tour(length, || numbers.within(scene.camera.window()));
        scene.key = ramp.key;
        (ramp, numbers)
    });
    let images = (colouring == Colouring::Symmetry).then(images).flatten();
    move |leap| match (&by_order, images) {
        (Some((ramp, numbers)), _) => ramp.ink(numbers.of_move(leap)),
        (_, Some(images)) => ink_of_image(images, leap),
        _ => Ink::Path,
    }
}

/// The moves that join two images have neither's colour.
pub fn ink_of_image(images: &Images, leap: Move) -> Ink {
    let [one, other] = leap.ends().map(|end| images.number(end));
    if one == other { Ink::Loop(one) } else { Ink::Path }
}

pub fn draw(scene: &mut Scene, look: Look, finished: &Finished) {
    let links = (finished.links)(scene.window());
    match look {
        // A loop on a wrapped board need have no inside. `Look::check` refuses those looks.
        _ if !scene.rules.is_flat() => {
            moves::lines(scene, &links, &|leap| ((finished.ink)(leap), 1.0))
        }
        Look::Woven if scene.scale() >= WOVEN_FROM => {
            let inside = Inside::of(scene, finished);
            woven::draw(scene, &links, &inside, finished.ink);
        }
        Look::Plain | Look::Woven => {
            moves::lines(scene, &links, &|leap| ((finished.ink)(leap), 1.0))
        }
        Look::Mosaic => mosaic(scene, &links, finished),
    }
}

fn mosaic(scene: &mut Scene, links: &Links, finished: &Finished) {
    let camera = scene.camera;
    let is_coloured = links.moves().any(|leap| (finished.ink)(leap) != Ink::Path);
    // Coloured lines need a quiet ground. Plain ones are only the edges of the tiles.
    let (fill, opacity) = if is_coloured { (Ink::Muted, 0.28) } else { (Ink::Loop(0), 1.0) };
    for border in Inside::of(scene, finished).borders {
        let corners = border.into_iter().map(|spot| camera.point_at(spot));
        scene.faded(Role::Mosaic, fill, opacity).line(corners);
    }
    moves::lines(scene, links, &|leap| ((finished.ink)(leap), 1.0));
    if !is_coloured {
        scene.thin_moves(Role::Option);
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
