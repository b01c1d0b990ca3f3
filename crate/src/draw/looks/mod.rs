//! The looks of a finished tour or pattern: plain, woven, or a mosaic.

mod inside;
mod ribbon;
mod woven;

use super::{Ink, Ramp, Role, Scene, Shot, moves};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Links, Move, Rect};
use crate::model::symmetry::Images;
use crate::text::numbers::Numbers;
use inside::Inside;

/// Below this many pixels a square, a ribbon's edges would hide its colour.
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

/// How wide the line of a finished tour or pattern is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum LineWidth {
    /// About half the usual width.
    Thin,
    /// As wide as the moves in any other picture.
    #[default]
    Usual,
    /// About twice that.
    Thick,
}

impl LineWidth {
    pub(crate) const NAMED: [(&'static str, Self); 3] =
        [("thin", Self::Thin), ("usual", Self::Usual), ("thick", Self::Thick)];

    pub(crate) fn factor(self) -> f32 {
        [0.55, 1.0, 2.0][self as usize]
    }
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
    /// Present while a knight is still on its way.
    pub progress: Option<Progress<'a>>,
}

#[derive(Clone, Copy)]
pub struct Progress<'a> {
    pub is_made: &'a dyn Fn(Move) -> bool,
    /// Of all the moves.
    pub share: f32,
}

impl Finished<'_> {
    fn is_made(&self, leap: Move) -> bool {
        self.progress.as_ref().is_none_or(|own| (own.is_made)(leap))
    }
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

pub fn ink_of_image(images: &Images, leap: Move) -> Ink {
    Ink::Loop(images.number_of_move(leap))
}

pub fn draw(scene: &mut Scene, shot: &Shot, finished: &Finished) {
    let links = (finished.links)(scene.window());
    let ink = |leap| shot.palette.in_place_of((finished.ink)(leap));
    // A loop on a wrapped board need have no inside. `Look::check` refuses those looks.
    let look = if scene.rules.is_flat() { shot.look } else { Look::Plain };
    let is_ribbon = look == Look::Woven && scene.scale() >= WOVEN_FROM;
    let is_tiled =
        look == Look::Mosaic && links.moves().all(|leap| (finished.ink)(leap) == Ink::Path);
    let style = |leap| match finished.is_made(leap) {
        true => (if is_tiled { Ink::Path } else { ink(leap) }, f32::from(!is_ribbon)),
        false => (Ink::Path, 0.12),
    };
    moves::lines(scene, &links, &style);
    if is_ribbon {
        ribbon::draw(scene, shot, &links, &Finished { ink: &ink, ..*finished });
    } else if look == Look::Mosaic {
        // Coloured lines need a quiet ground. Plain ones are only the edges of the tiles.
        let (fill, opacity) = if is_tiled { (Ink::Loop(0), 1.0) } else { (Ink::Muted, 0.28) };
        let opacity = opacity * finished.progress.map_or(1.0, |own| own.share.powi(2));
        let (fill, camera) = (shot.palette.in_place_of(fill), scene.camera);
        for border in Inside::of(scene, finished).borders {
            let corners = border.into_iter().map(|spot| camera.point_at(spot));
            scene.faded(Role::Mosaic, fill, opacity).line(corners);
        }
    }
    if is_tiled {
        scene.thin_moves(Role::Option);
    }
    for layer in scene.layers.iter_mut().filter(|own| own.role == Role::Move && own.opacity == 1.0)
    {
        layer.size *= shot.line.factor();
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
