//! How things are drawn: every picture is a [`Scene`], and a [`Timeline`] has one for each step.
//!
//! A scene is a pure function of the answer, the step and the camera, so going back is exact and
//! an animation cannot differ from the answer. The canvas only paints what it is given.

mod aside;
pub mod beats;
pub mod board;
mod caption;
pub mod chart;
pub mod crosses;
pub mod far;
pub mod figure;
mod flatten;
mod graph;
pub mod labels;
pub mod landmarks;
mod legs;
pub mod looks;
mod magnifier;
pub mod moves;
pub mod notes;
mod overlays;
mod pixels;
mod ramp;
mod rulers;
mod scene;
pub mod seams;
pub mod solid;
mod text;
mod theme;

pub use aside::{Area, Pointer};
pub use beats::{Beat, Beats, InBeats, Stop};
pub use caption::{Caption, Span};
pub use looks::{Colouring, LineWidth, Look};
pub use notes::Note;
pub use pixels::Pixels;
pub use ramp::{ColourKey, Ramp};
pub use rulers::Sums;
pub use scene::{Camera, Layer, Lens, Point, Scene, between, distance};
pub use theme::{Form, Ink, ORDER_INKS, Palette, Role, Theme};

use crate::model::board::Board;
use crate::model::geometry::{Links, Rect, Square};
use crate::model::plan::Chapter;
use crate::model::task::Start;
use serde::Serialize;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

/// One frame of a timeline.
#[derive(Clone, Copy)]
pub struct Shot<'a> {
    pub step: u64,
    /// How far the latest step's animation has got, from 0 to 1.
    pub phase: f32,
    pub camera: Camera,
    /// Pixels of the device to one of the view, or `None` for a picture made of shapes alone.
    pub density: Option<f64>,
    /// Each ink's colour as 0xRRGGBB, for what is painted as pixels.
    pub colours: &'a [u32],
    /// Those of every step.
    pub notes: &'a [notes::Placed],
    pub extras: &'a [Extra],
    pub look: Look,
    pub colouring: Colouring,
    pub palette: Palette,
    pub line: LineWidth,
    /// How far a solid is turned from its usual pose: in degrees round, and forwards.
    pub turn: [f32; 2],
    pub cursor: Option<Square>,
    pub pointer: Option<Pointer>,
    /// Where the diagram goes, if it is shown. The camera's view is what that leaves.
    pub aside: Option<Area>,
    /// For each square of the frame, whether an open tour starts there. May be empty.
    pub starts: &'a [Start],
}

/// A layer that can be switched on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Extra {
    /// The outlines of a construction's pieces.
    Blocks,
    /// The moves at the corners of each piece, which the merges rely on.
    Corners,
    /// Each square's place in the tour.
    Numbers,
    /// The pairs of moves that share a midpoint.
    Crosses,
    /// Ranks and files.
    Coordinates,
    /// A dot on each hole.
    Holes,
    /// A lens on the step, wherever that would be too small to read.
    Magnifier,
    /// Leaves out the squares, so that the moves stand alone.
    NoSquares,
    /// Every possible move, and each square's degree.
    Graph,
    /// Beside the board, the loops and paths that a step touches, as plain circles and arcs.
    Diagram,
    /// The crosses, and under each the side of a square that its midpoint lies on.
    RedGraph,
    /// The tour that a message is hidden along, which is otherwise not drawn.
    Key,
    /// How often a search has entered each square. Only the page and the command have this.
    #[doc(hidden)]
    Heat,
    /// The squares from which an open tour starts. Only the page has this.
    #[doc(hidden)]
    Starts,
    /// The onward moves from each square that a player can go to. Only the page has this.
    #[doc(hidden)]
    Counts,
}

impl Extra {
    pub(crate) const NAMED: [(&'static str, Self); 15] = [
        ("blocks", Self::Blocks),
        ("corners", Self::Corners),
        ("numbers", Self::Numbers),
        ("crosses", Self::Crosses),
        ("coordinates", Self::Coordinates),
        ("holes", Self::Holes),
        ("magnifier", Self::Magnifier),
        ("no-squares", Self::NoSquares),
        ("starts", Self::Starts),
        ("counts", Self::Counts),
        ("graph", Self::Graph),
        ("heat", Self::Heat),
        ("diagram", Self::Diagram),
        ("red-graph", Self::RedGraph),
        ("key", Self::Key),
    ];
}

impl Shot<'_> {
    /// A step at rest, as shapes alone, with nothing added.
    pub fn still(step: u64, camera: Camera) -> Self {
        Self {
            step,
            phase: 1.0,
            camera,
            density: None,
            colours: &[],
            notes: &[],
            extras: &[],
            look: Look::Plain,
            colouring: Colouring::Plain,
            palette: Palette::Rainbow,
            line: LineWidth::Usual,
            turn: [0.0; 2],
            cursor: None,
            pointer: None,
            aside: None,
            starts: &[],
        }
    }

    fn colour(&self, ink: Ink) -> pixels::Colour {
        let rgb = self.colours.get(self.palette.applied_to(ink).index()).copied().unwrap_or(0);
        rgb.swap_bytes() >> 8 | pixels::OPAQUE
    }

    pub fn shows(&self, extra: Extra) -> bool {
        self.extras.contains(&extra)
    }

    /// How far the stretch of the animation from `start` to `end` has got, eased.
    pub fn progress(&self, start: f32, end: f32) -> f32 {
        let progress = (self.phase.clamp(start, end) - start) / (end - start);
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
    /// Whether playing should pass over this step quickly, as one of many alike.
    pub brisk: bool,
}

/// What a click on a picture asks to see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Step(u64),
    /// A corner of the grid.
    Vertex(Square),
    Ends([Square; 2]),
}

/// A statement of one of the papers.
#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Source {
    pub label: String,
    /// Its address among the lessons.
    pub guide: String,
}

pub trait Timeline: Send + Sync + RefUnwindSafe {
    /// Steps run from 0 to this.
    fn last_step(&self) -> u64;
    fn moment(&self, step: u64) -> Moment;
    /// Draws on top of the bare board.
    fn draw(&self, shot: &Shot, scene: &mut Scene);

    /// Present if the steps have beats, and a diagram.
    fn in_beats(&self) -> Option<&dyn InBeats> {
        None
    }

    /// The moves that are drawn in a window, part of the way through a step, if crosses can be among them.
    fn moves(&self, _step: u64, _phase: f32, _window: Rect) -> Option<Links> {
        None
    }

    /// The squares that a magnifier should show.
    fn detail(&self, step: u64) -> Option<Rect> {
        self.moment(step).focus
    }

    /// What there is so far, such as `4 loops`, while the picture is not yet the finished tour.
    fn so_far(&self, _step: u64) -> Option<String> {
        None
    }

    /// Whether every step shows a whole, valid tour.
    fn shows_finished_tour(&self) -> bool {
        false
    }

    /// Whether the picture is of a solid, which is turned and not panned.
    fn is_solid(&self) -> bool {
        false
    }

    /// The same picture on the flat board, where squares can be pointed at, if this is of a solid.
    fn flattened(&self) -> Option<Arc<dyn Timeline>> {
        None
    }

    /// The step that shows the outcome as a whole.
    fn result_step(&self) -> u64 {
        self.last_step()
    }

    /// The last of the steps that only repeat what this one shows, so that one press can pass them.
    fn end_of_run(&self, step: u64) -> u64 {
        step
    }

    /// The few steps that tell the whole when they are printed side by side, in order.
    fn key_steps(&self) -> Vec<u64> {
        let mut steps = vec![0, self.last_step()];
        steps.dedup();
        steps
    }

    /// Some later steps at which something new happens, for a timeline that is too long to click through.
    fn turning_points(&self, _after: u64) -> Vec<u64> {
        self.key_steps()
    }

    /// The number that a square has in the tour being shown.
    fn number(&self, _square: Square) -> Option<u64> {
        None
    }

    fn square(&self, _number: u64) -> Option<Square> {
        None
    }

    /// The moves that a step shows, over the whole board, if they are a tour or a pseudotour that
    /// could be edited. The board must be small enough for that.
    fn pseudotour(&self, _step: u64) -> Option<Links> {
        None
    }

    /// The lemma or theorem that a step uses.
    fn source(&self, _step: u64) -> Option<Source> {
        None
    }

    /// Whether the frame is a sheet with pictures of the timeline's own on it, and not a board.
    fn is_sheet(&self) -> bool {
        false
    }

    /// What a sheet has in a square of its frame, for a reader who points at it.
    fn label(&self, _square: Square) -> String {
        String::new()
    }

    /// What a click does. The point is x and y, in squares from the frame's top-left corner.
    fn pick(&self, _step: u64, _point: [f64; 2]) -> Option<Pick> {
        None
    }

    /// What a reader may click. It stands apart from the caption, since paper cannot be clicked.
    fn invitation(&self, _step: u64) -> Option<&'static str> {
        None
    }

    /// Stands in for the step's caption while a layer that needs explaining is shown.
    fn caption_of_layers(&self, _shot: &Shot) -> Option<Caption> {
        None
    }

    /// Why a click on a square does nothing, where a reader would expect it to.
    fn objection(&self, _step: u64, _square: Square) -> Option<String> {
        None
    }
}

pub fn draw(board: &Board, timeline: &dyn Timeline, shot: &Shot) -> Scene {
    let mut scene = Scene::new(shot.camera, board, shot.density);
    if !timeline.is_sheet() {
        board::draw(board, shot, &mut scene);
    }
    if shot.shows(Extra::Graph) && !timeline.is_sheet() && !timeline.is_solid() {
        graph::draw(board, &mut scene);
    }
    if !notes::message::is_puzzle(timeline, shot) {
        timeline.draw(shot, &mut scene);
        crosses::draw(board, timeline, shot, &mut scene);
    }
    if !scene.is_inset {
        overlays::draw(shot, &mut scene);
        notes::message::draw(timeline, shot, &mut scene);
        notes::draw_marks(timeline, shot, &mut scene);
    }
    if !scene.is_inset && !timeline.is_sheet() {
        if shot.shows(Extra::Coordinates) {
            rulers::coordinates(board, &mut scene);
            Sums::of(board, timeline).draw(&mut scene);
        }
        if shot.shows(Extra::Magnifier) {
            magnifier::draw(board, timeline, shot, &mut scene);
        }
    }
    if !scene.is_inset || scene.pose.is_some() {
        notes::draw_labels(timeline, shot, &mut scene);
    }
    let lens = scene.lens.iter_mut().flat_map(|lens| &mut lens.layers);
    for layer in scene.layers.iter_mut().chain(lens) {
        layer.ink = shot.palette.applied_to(layer.ink);
    }
    let mut scene = scene.finish();
    flatten::flatten(&mut scene, shot);
    if let Some((area, timeline)) = shot.aside.zip(timeline.in_beats()) {
        // What the board draws past the camera's view is covered up.
        let Area { left, top, width, height } = area;
        scene
            .diagram_layer((Form::Box, 0.0), Ink::Paper, 1.0)
            .points
            .extend([left, top, width, height]);
        timeline.draw_diagram(shot, area, &mut scene);
    }
    if notes::own_caption(timeline, shot).is_some() {
        notes::remove_english(&mut scene);
    }
    scene.finish()
}

/// What is said under a frame: of its step or its beat, and then of its crosses if they are shown.
pub fn caption(board: &Board, timeline: &dyn Timeline, shot: &Shot) -> Caption {
    if let Some(own) = notes::own_caption(timeline, shot) {
        return Caption::plain(own);
    }
    if let Some(of_message) = notes::message::caption(timeline, shot) {
        return of_message;
    }
    let caption = match timeline.in_beats().zip(beats::beat_at(timeline, shot.step, shot.phase)) {
        Some((timeline, beat)) => timeline.caption(shot.step, beat),
        None => {
            timeline.caption_of_layers(shot).unwrap_or_else(|| timeline.moment(shot.step).caption)
        }
    };
    caption.then(&crosses::caption(board, timeline, shot).unwrap_or_default())
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
