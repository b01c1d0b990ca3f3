//! One frame: what to draw comes in, and a scene goes out.

use super::timeline::TimelineHandle;
use super::{from_js, to_js};
use crate::api::{self, Square};
use crate::draw::{Area, ColourKey, Colouring, Lens, LineWidth, Look, Palette, Point, Pointer};
use crate::draw::{Camera, Extra, Form, Ink, Layer, Pixels, Role, Scene, Shot, Theme};
use crate::error::Result;
use js_sys::{Float32Array, Uint8ClampedArray, Uint32Array};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[derive(Deserialize, Tsify)]
pub struct ShotRecord {
    step: f64,
    phase: f32,
    camera: Camera,
    extras: Vec<Extra>,
    #[tsify(optional)]
    look: Option<Look>,
    #[tsify(optional)]
    colouring: Option<Colouring>,
    #[tsify(optional)]
    palette: Option<Palette>,
    #[tsify(optional)]
    line: Option<LineWidth>,
    #[tsify(optional)]
    turn: Option<(f32, f32)>,
    /// With this and `colours`, dense parts of the scene come as an image.
    #[tsify(optional)]
    density: Option<f64>,
    #[tsify(optional, type = "Uint32Array")]
    colours: Option<Vec<u32>>,
    #[tsify(optional)]
    cursor: Option<Square>,
    /// In pixels.
    #[tsify(optional)]
    pointer: Option<(f32, f32)>,
    #[tsify(optional)]
    aside: Option<Area>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SceneRecord {
    /// It must be painted before the next scene is asked for, which reuses its memory.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "ImageData | undefined")]
    image: JsValue,
    is_far: bool,
    layers: Vec<LayerRecord>,
    lens: Option<LensRecord>,
    key: Option<ColourKey>,
    pointed: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct LensRecord {
    #[tsify(type = "[x: number, y: number]")]
    centre: Point,
    radius: f32,
    layers: Vec<LayerRecord>,
}

#[derive(Serialize, Tsify)]
pub struct LayerRecord {
    role: Role,
    #[tsify(type = "string")]
    ink: Ink,
    opacity: f32,
    form: Form,
    size: f32,
    /// The lengths of a dash and a gap, or none.
    dashes: Vec<f32>,
    weight: u32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Float32Array")]
    points: Float32Array,
    texts: Vec<String>,
}

impl From<Layer> for LayerRecord {
    fn from(layer: Layer) -> Self {
        Self {
            role: layer.role,
            ink: layer.ink,
            opacity: layer.opacity,
            form: layer.form,
            size: layer.size,
            dashes: layer.dashes().map(Vec::from).unwrap_or_default(),
            weight: layer.form.font_weight(),
            points: Float32Array::from(&layer.points[..]),
            texts: layer.texts,
        }
    }
}

fn records(layers: Vec<Layer>) -> Vec<LayerRecord> {
    layers.into_iter().map(LayerRecord::from).collect()
}

impl From<Scene> for SceneRecord {
    fn from(scene: Scene) -> Self {
        Self {
            image: scene.pixels.as_ref().and_then(image).into(),
            is_far: scene.camera.is_far(),
            layers: records(scene.layers),
            lens: scene.lens.map(|Lens { centre, radius, layers }| LensRecord {
                centre,
                radius,
                layers: records(layers),
            }),
            key: scene.key,
            pointed: scene.pointed,
        }
    }
}

impl ShotRecord {
    pub fn shot<'a>(&'a self, of: &'a TimelineHandle) -> Shot<'a> {
        let Camera { x, y, scale, .. } = self.camera;
        let pointer = |(across, down): (f32, f32)| match self.aside {
            Some(area) if area.contains([across, down]) => Pointer::OnDiagram([across, down]),
            _ => Pointer::OnBoard([x + f64::from(across) / scale, y + f64::from(down) / scale]),
        };
        Shot {
            step: (self.step as u64).min(of.timeline.last_step()),
            phase: self.phase,
            camera: self.camera,
            density: self.density,
            colours: self.colours.as_deref().unwrap_or_default(),
            notes: &of.notes,
            extras: &self.extras,
            look: self.look.unwrap_or_default(),
            colouring: self.colouring.unwrap_or_default(),
            palette: self.palette.unwrap_or_default(),
            line: self.line.unwrap_or_default(),
            turn: self.turn.unwrap_or_default().into(),
            cursor: self.cursor.map(api::inner),
            pointer: self.pointer.map(pointer),
            aside: self.aside,
            starts: &of.starts,
        }
    }
}

fn image(pixels: &Pixels) -> Option<ImageData> {
    thread_local! {
        /// Fresh megabytes for every frame would cost more than painting them.
        static BUFFER: RefCell<Uint32Array> = RefCell::new(Uint32Array::new_with_length(0));
    }
    let count = pixels.colours.len() as u32;
    let bytes = BUFFER.with_borrow_mut(|buffer| {
        if buffer.length() < count {
            *buffer = Uint32Array::new_with_length(count);
        }
        buffer.subarray(0, count).copy_from(&pixels.colours);
        Uint8ClampedArray::new_with_byte_offset_and_length(&buffer.buffer(), 0, 4 * count)
    });
    ImageData::new_with_js_u8_clamped_array(&bytes, pixels.width as u32).ok()
}

/// Each ink's name, and its colour as 0xRRGGBB.
#[derive(Serialize, Tsify)]
pub struct InkColours(Vec<(String, u32)>);

#[wasm_bindgen(js_name = inkColours)]
pub fn ink_colours(theme: &Ts<Theme>) -> Result<Ts<InkColours>> {
    let theme = from_js(theme)?;
    Ok(to_js(&InkColours(Ink::all().map(|ink| (ink.name(), ink.rgb(theme))).collect())))
}
