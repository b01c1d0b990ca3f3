//! Timelines and scenes, for the element.

use super::{options, to_js};
use crate::board::Board;
use crate::error::Result;
use crate::geometry::{Rect, Square};
use crate::plan::Chapter;
use crate::scene::{
    self, Camera, Caption, Extra, Ink, Layer, Moment, Notice, Pixels, Shape, Shot, Timeline,
};
use crate::solve::{Request, Start};
use js_sys::Float32Array;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[derive(Deserialize, Tsify)]
pub struct ShotRecord {
    step: f64,
    phase: f32,
    camera: Camera,
    dark: bool,
    extras: Vec<Extra>,
    cursor: Option<(i32, i32)>,
    starts: Vec<Start>,
}

#[derive(Serialize, Tsify)]
pub struct MomentRecord {
    caption: Caption,
    /// In squares from the frame's top-left corner.
    #[tsify(type = "{ top: number; left: number; bottom: number; right: number } | undefined")]
    focus: Option<Rect>,
    chapter: Option<ChapterRecord>,
    brisk: bool,
}

#[derive(Serialize, Tsify)]
pub struct ChapterRecord {
    title: String,
    /// The steps that show the chapter's first change and its last.
    first: u64,
    last: u64,
}

#[derive(Serialize, Tsify)]
pub struct SceneRecord {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "ImageData | undefined")]
    image: JsValue,
    /// How many pixels of the view each one of the image covers.
    grain: f64,
    layers: Vec<LayerRecord>,
}

#[derive(Serialize, Tsify)]
pub struct LayerRecord {
    ink: &'static str,
    opacity: f32,
    shape: Shape,
    size: f32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Float32Array")]
    points: Float32Array,
    texts: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct SquareRecord {
    name: String,
    /// False for a hole.
    exists: bool,
    number: Option<u64>,
}

/// A board and a timeline on it: all that the element needs in order to show anything.
#[wasm_bindgen]
pub struct Story {
    pub(super) board: Board,
    pub(super) timeline: Rc<dyn Timeline>,
}

impl Story {
    pub(super) fn new(board: &Board, timeline: impl Timeline + 'static) -> Self {
        Self { board: board.clone(), timeline: Rc::new(timeline) }
    }

    fn clamped(&self, step: f64) -> u64 {
        (step as u64).min(self.timeline.last_step())
    }
}

#[wasm_bindgen]
impl Story {
    /// A board with nothing on it but a caption.
    pub fn bare(board: &str, caption: String) -> Result<Self> {
        Ok(Self::new(&Board::parse_even_if_empty(board)?, Notice(caption)))
    }

    /// A tour being played by hand, with these squares so far.
    pub fn game(board: &str, path: &str) -> Result<Self> {
        let board = Request { board: board.into(), ..Request::default() }.read()?.task.board;
        Ok(Self::new(&board, scene::play::Game::new(board.clone(), path)?))
    }

    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> i32 {
        self.board.rows()
    }

    #[wasm_bindgen(getter)]
    pub fn columns(&self) -> i32 {
        self.board.columns()
    }

    #[wasm_bindgen(getter)]
    pub fn size(&self) -> f64 {
        self.board.size() as f64
    }

    #[wasm_bindgen(getter, js_name = lastStep)]
    pub fn last_step(&self) -> f64 {
        self.timeline.last_step() as f64
    }

    /// A square of the frame, by its row and column from 1.
    #[wasm_bindgen(unchecked_return_type = "SquareRecord")]
    pub fn describe(&self, row: i32, column: i32) -> JsValue {
        let (board, square) = (&self.board, Square::counted(row, column));
        to_js(&SquareRecord {
            name: board.square_name(square),
            exists: board.contains(square),
            number: self.timeline.number(square),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Change | undefined")]
    pub fn pick(&self, step: f64, x: f64, y: f64) -> JsValue {
        to_js(
            &self.timeline.pick(self.clamped(step), [x, y].map(|squares| squares.clamp(-1e7, 1e7))),
        )
    }

    #[wasm_bindgen(unchecked_return_type = "MomentRecord")]
    pub fn moment(&self, step: f64) -> JsValue {
        let Moment { caption, focus, chapter, brisk } = self.timeline.moment(self.clamped(step));
        let chapter = chapter.map(|Chapter { title, steps }| ChapterRecord {
            title,
            first: steps.start + 1,
            last: steps.end,
        });
        to_js(&MomentRecord { caption, focus, chapter, brisk })
    }

    #[wasm_bindgen(unchecked_return_type = "SceneRecord")]
    pub fn scene(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ShotRecord")] shot: &JsValue,
    ) -> Result<JsValue> {
        let ShotRecord { step, phase, camera, dark, extras, cursor, starts } =
            options::read(shot, "shot", "a shot")?;
        let (step, cursor) =
            (self.clamped(step), cursor.map(|(row, column)| Square::counted(row, column)));
        let shot = Shot { step, phase, camera, dark, extras: &extras, cursor, starts: &starts };
        let scene = scene::draw(&self.board, &*self.timeline, &shot);
        let image = |pixels: &Pixels| {
            ImageData::new_with_u8_clamped_array(Clamped(&pixels.rgba), pixels.width).ok()
        };
        let layer = |Layer { ink, opacity, shape, size, points, texts, .. }| LayerRecord {
            ink: ink.name(),
            opacity,
            shape,
            size,
            points: Float32Array::from(&points[..]),
            texts,
        };
        Ok(to_js(&SceneRecord {
            image: scene.pixels.as_ref().and_then(image).into(),
            grain: scene.pixels.map_or(0.0, |pixels| pixels.size),
            layers: scene.layers.into_iter().map(layer).collect(),
        }))
    }
}

/// Each ink's name and CSS colour.
#[wasm_bindgen(unchecked_return_type = "[string, string][]")]
pub fn palette(dark: bool) -> JsValue {
    let css = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
    to_js(&Ink::all().map(|ink| (ink.name(), css(ink.rgb(dark)))).collect::<Vec<_>>())
}
