//! What to draw: every picture is a [`Scene`], and every story a [`Timeline`] of them.
//!
//! A scene is a pure function of the answer, the step and the camera, so going back is exact and
//! an animation cannot differ from the answer. The canvas only paints what it is given.

mod board;
mod caption;
mod far;
mod layer;
mod merges;
mod moves;
mod overlays;
mod proof;
mod theme;
mod walk;

pub use caption::Caption;
pub use layer::{Camera, Layer, Pixels, Scene};
pub use proof::ProofStory;
pub use theme::{Ink, Shape};

use crate::construct::Method;
use crate::geometry::{Rect, Square};
use crate::plan::Chapter;
use crate::solve::Start;
use crate::task::Task;
use crate::tour::Tour;
use serde::Deserialize;
use tsify::Tsify;

/// One frame of a timeline.
pub struct Shot<'a> {
    pub step: u64,
    /// How far the latest step's animation has got, from 0 to 1.
    pub phase: f32,
    pub camera: Camera,
    pub dark: bool,
    pub extras: &'a [Extra],
    pub cursor: Option<Square>,
    /// For each square of the frame, whether an open tour starts there. May be empty.
    pub starts: &'a [Start],
}

/// The layers that can be switched on and off.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Extra {
    Blocks,
    Corners,
    Numbers,
    Crosses,
    Coordinates,
    Holes,
    Starts,
}

impl Shot<'_> {
    fn shows(&self, extra: Extra) -> bool {
        self.extras.contains(&extra)
    }

    /// How far the stretch of the animation from `start` to `end` has got, eased.
    fn beat(&self, start: f32, end: f32) -> f32 {
        let progress = ((self.phase - start) / (end - start)).clamp(0.0, 1.0);
        progress * progress * (3.0 - 2.0 * progress)
    }
}

/// What there is to say about one step.
#[derive(Default)]
pub struct Moment {
    pub caption: Caption,
    /// The squares that the camera should keep in view.
    pub focus: Option<Rect>,
    pub chapter: Option<Chapter>,
}

pub trait Timeline {
    /// Steps run from 0 to this.
    fn last_step(&self) -> u64;
    fn moment(&self, step: u64) -> Moment;
    /// Draws on top of the bare board.
    fn draw(&self, shot: &Shot, scene: &mut Scene);
}

pub fn draw(task: &Task, timeline: &dyn Timeline, shot: &Shot) -> Scene {
    let mut scene = Scene::new(shot.camera, task.board.frame());
    board::draw(&task.board, shot, &mut scene);
    timeline.draw(shot, &mut scene);
    overlays::draw(task, shot, &mut scene);
    scene.finish()
}

pub fn merges<'a>(tour: &'a Tour, method: &'a Method) -> impl Timeline + 'a {
    merges::Merges { tour, method }
}

pub fn walk(tour: &Tour) -> impl Timeline + '_ {
    walk::Walk { tour, with_knight: true }
}

/// The finished tour, as a timeline with no steps.
pub fn finished(tour: &Tour) -> impl Timeline + '_ {
    walk::Walk { tour, with_knight: false }
}

/// The bare board, with something to say about it.
pub struct Notice(pub &'static str);

impl Timeline for Notice {
    fn last_step(&self) -> u64 {
        0
    }

    fn moment(&self, _: u64) -> Moment {
        Moment { caption: Caption::plain(self.0), ..Moment::default() }
    }

    fn draw(&self, _: &Shot, _: &mut Scene) {}
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
