//! Many scenes side by side in one SVG, for a snapshot that can be looked at.
//!
//! Each different layer is written once, on a line of its own and under a name that comes from its
//! content. So a change to one layer changes few lines.

use crate::draw::figure::layer_markup;
use crate::draw::{Camera, Layer, Lens, Pixels, Scene, Theme};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::collections::BTreeMap;
use std::fmt::Write;

const COLUMNS: usize = 4;
/// A scene with pixels takes tens of kilobytes, so only so many are shown, and this many times smaller.
const MOST_IMAGES: usize = 6;
const SHRINKING: usize = 3;
/// Above each scene, for its label.
const LABEL_ROOM: f64 = 30.0;

/// FNV-1a, since the standard hashers may change between versions of Rust.
fn hash(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The scenes have labels, and all have a view of the same size. One that is not shown leaves a hash
/// of its content, so that a change to it is still caught.
pub fn contact_sheet(scenes: &[(String, Scene)]) -> String {
    let Camera { width, height, .. } = scenes[0].1.camera;
    let images = scenes.iter().filter(|(_, scene)| scene.pixels.is_some()).count();
    // An odd stride falls on both moving and resting scenes.
    let stride = images.div_ceil(MOST_IMAGES) | 1;
    let mut parts = Parts::default();
    let row_height = height + LABEL_ROOM;
    let mut cells = String::new();
    for (index, (label, scene)) in scenes.iter().enumerate() {
        if index % stride != 0 {
            let content = hash(Parts::default().of_scene(scene).bytes());
            writeln!(cells, "<!-- {label}: {content:08x} -->").unwrap();
            continue;
        }
        let place = index / stride;
        let x = (place % COLUMNS) as f64 * width;
        let y = (place / COLUMNS) as f64 * row_height + LABEL_ROOM;
        let [middle, baseline] = [x + width / 2.0, y - LABEL_ROOM / 4.0];
        writeln!(cells, r#"<text x="{middle}" y="{baseline}">{label}</text>"#).unwrap();
        let content = parts.of_scene(scene);
        let view = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
        writeln!(cells, "<svg {view}>{content}</svg>").unwrap();
    }
    let shown = scenes.len().div_ceil(stride);
    let width = width * shown.min(COLUMNS) as f64;
    let height = row_height * shown.div_ceil(COLUMNS) as f64;
    let definitions: String = parts
        .markup
        .iter()
        .map(|(name, markup)| format!("<g id=\"{name}\">{markup}</g>\n"))
        .collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"sans-serif\" font-size=\"20\" text-anchor=\"middle\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n\
         <defs>\n{definitions}</defs>\n{cells}</svg>\n"
    )
}

#[derive(Default)]
struct Parts {
    markup: BTreeMap<String, String>,
}

impl Parts {
    fn of_scene(&mut self, scene: &Scene) -> String {
        let mut content: String =
            scene.pixels.iter().map(|pixels| self.of_pixels(pixels)).collect();
        content += &self.of_layers(&scene.layers);
        if let Some(Lens { centre: [x, y], radius, layers }) = &scene.lens {
            let clip = format!("circle({radius:.1}px at {x:.1}px {y:.1}px) view-box");
            write!(content, r#"<g style="clip-path:{clip}">{}</g>"#, self.of_layers(layers))
                .unwrap();
        }
        content
    }

    fn of_layers(&mut self, layers: &[Layer]) -> String {
        let used = |layer: &Layer| {
            let markup = layer_markup(layer, Theme::Light);
            // Two inks may have one colour in this theme, and differ in another.
            let name = format!("{}-{:08x}", layer.ink.name(), hash(markup.bytes()));
            self.used(name, markup)
        };
        layers.iter().map(used).collect()
    }

    /// The name comes from every pixel, so that a change too fine for the small image still shows.
    fn of_pixels(&mut self, pixels: &Pixels) -> String {
        let bytes = pixels.colours.iter().flat_map(|colour| colour.to_le_bytes());
        let name = format!("pixels-{:08x}", hash(bytes));
        let png = BASE64_STANDARD.encode(shrunk_png(pixels));
        let size = format!(r#"width="{}" height="{}""#, pixels.width, pixels.height);
        self.used(name, format!(r#"<image {size} href="data:image/png;base64,{png}"/>"#))
    }

    fn used(&mut self, name: String, markup: String) -> String {
        let reference = format!(r##"<use href="#{name}"/>"##);
        self.markup.insert(name, markup);
        reference
    }
}

fn shrunk_png(pixels: &Pixels) -> Vec<u8> {
    let rows = pixels.colours.chunks(pixels.width).step_by(SHRINKING);
    let kept = rows.flat_map(|row| row.iter().step_by(SHRINKING));
    let bytes: Vec<u8> = kept.flat_map(|colour| colour.to_le_bytes()).collect();
    let [width, height] = [pixels.width, pixels.height].map(|side| side.div_ceil(SHRINKING) as u32);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&bytes).unwrap();
    file
}
