//! Timelines and scenes, for the element.

use super::answer::{Answer, EXHAUSTED, UNDECIDED};
use super::{options, to_js};
use crate::error::Result;
use crate::geometry::{Rect, Square};
use crate::scene::{
    self, Camera, Caption, Extra, Ink, Layer, Notice, Pixels, Shape, Shot, Timeline,
};
use crate::solve::{Start, Verdict};
use js_sys::Float32Array;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Tour,
    Merges,
    Walk,
}

#[derive(Deserialize, Tsify)]
pub struct ShotRecord {
    view: View,
    step: u64,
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

impl Answer {
    /// Without a tour, every view shows the proof or the bare board.
    fn with_timeline<T>(&self, view: View, ask: impl FnOnce(&dyn Timeline) -> T) -> T {
        match (&self.inner.verdict, &self.story, view) {
            (Verdict::Found(tour, _), _, View::Tour) => ask(&scene::finished(tour)),
            (Verdict::Found(tour, method), _, View::Merges) => ask(&scene::merges(tour, method)),
            (Verdict::Found(tour, _), _, View::Walk) => ask(&scene::walk(tour)),
            (_, Some(story), _) => ask(story),
            (Verdict::Exhausted, ..) => ask(&Notice(EXHAUSTED)),
            _ => ask(&Notice(UNDECIDED)),
        }
    }
}

fn view(value: &JsValue) -> Result<View> {
    options::read(value, "view", "“tour”, “merges” or “walk”")
}

#[wasm_bindgen]
impl Answer {
    #[wasm_bindgen(js_name = lastStep)]
    pub fn last_step(
        &self,
        #[wasm_bindgen(unchecked_param_type = "View")] name: &JsValue,
    ) -> Result<f64> {
        Ok(self.with_timeline(view(name)?, |timeline| timeline.last_step()) as f64)
    }

    #[wasm_bindgen(unchecked_return_type = "MomentRecord")]
    pub fn moment(
        &self,
        #[wasm_bindgen(unchecked_param_type = "View")] name: &JsValue,
        step: f64,
    ) -> Result<JsValue> {
        let moment = self.with_timeline(view(name)?, |timeline| {
            timeline.moment((step as u64).min(timeline.last_step()))
        });
        let chapter = moment.chapter.map(|chapter| ChapterRecord {
            title: chapter.title,
            first: chapter.steps.start + 1,
            last: chapter.steps.end,
        });
        Ok(to_js(&MomentRecord { caption: moment.caption, focus: moment.focus, chapter }))
    }

    #[wasm_bindgen(unchecked_return_type = "SceneRecord")]
    pub fn scene(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ShotRecord")] shot: &JsValue,
    ) -> Result<JsValue> {
        let ShotRecord { view, step, phase, camera, dark, extras, cursor, starts } =
            options::read(shot, "shot", "a shot")?;
        let cursor = cursor.map(|(row, column)| Square::counted(row, column));
        let scene = self.with_timeline(view, |timeline| {
            let step = step.min(timeline.last_step());
            scene::draw(
                &self.inner.task,
                timeline,
                &Shot { step, phase, camera, dark, extras: &extras, cursor, starts: &starts },
            )
        });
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
