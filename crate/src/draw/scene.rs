//! The drawing vocabulary. Units are pixels from the top left of the view, with y downwards.

use super::ColourKey;
use super::legs::{is_bowed, legs};
use super::pixels::Pixels;
use super::solid::Pose;
use super::{Form, Ink, Role};
use crate::model::board::Board;
use crate::model::geometry::{Move, Rect, Rules, Square};

#[derive(Clone, Copy, Debug)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Camera {
    /// Where the view's top-left corner is, in squares from the frame's.
    pub x: f64,
    pub y: f64,
    /// Pixels to a square.
    pub scale: f64,
    pub width: f64,
    pub height: f64,
}

pub type Point = [f32; 2];

impl Camera {
    pub fn window(self) -> Rect {
        // Far beyond any board, but safe to do arithmetic on.
        let line = |squares: f64| (squares as i32).clamp(-10_000_000, 10_000_000);
        Rect {
            top: line(self.y.floor()),
            left: line(self.x.floor()),
            bottom: line((self.y + self.height / self.scale).ceil()),
            right: line((self.x + self.width / self.scale).ceil()),
        }
    }

    /// The squares that are wholly in view, or all but a hair.
    pub fn whole_squares(self) -> Rect {
        let hair = 0.1;
        let (width, height) =
            (self.width + 2.0 * hair * self.scale, self.height + 2.0 * hair * self.scale);
        Self { x: self.x - hair, y: self.y - hair, width, height, ..self }.window().grown(-1)
    }

    /// x and y in squares, counted from the centre of the frame's first.
    pub fn point_at(self, [x, y]: [f64; 2]) -> Point {
        [((x + 0.5 - self.x) * self.scale) as f32, ((y + 0.5 - self.y) * self.scale) as f32]
    }

    pub fn centre(self, square: Square) -> Point {
        self.point_at([square.column, square.row].map(f64::from))
    }

    pub fn corner(self, square: Square) -> Point {
        self.point_at([square.column, square.row].map(|line| f64::from(line) - 0.5))
    }

    /// Whether squares are too small for their moves to be drawn.
    pub fn is_far(self) -> bool {
        const MOST_SQUARES_IN_VIEW: f64 = 110_000.0;
        self.scale < 4.0
            || self.width * self.height > MOST_SQUARES_IN_VIEW * self.scale * self.scale
    }
}

pub fn between(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

pub fn distance(one: Point, other: Point) -> f32 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

pub struct Scene {
    pub camera: Camera,
    /// The board's frame.
    pub frame: Rect,
    pub rules: Rules,
    /// Pixels of the device to one of the view, or `None` if the scene must be shapes alone.
    pub density: Option<f64>,
    /// Painted first, stretched over the view.
    pub pixels: Option<Pixels>,
    pub layers: Vec<Layer>,
    /// Painted last.
    pub lens: Option<Lens>,
    /// Present if anything is coloured by order.
    pub key: Option<ColourKey>,
    /// Whether the scene shows a picture of its own instead of the board.
    pub is_inset: bool,
    /// Present if that picture is a solid.
    pub pose: Option<Pose>,
    /// What the pointer is on, in a few words, if that is more than a square.
    pub pointed: Option<String>,
}

/// Layers that show only within a circle.
pub struct Lens {
    pub centre: Point,
    pub radius: f32,
    pub layers: Vec<Layer>,
}

pub struct Layer {
    pub role: Role,
    pub ink: Ink,
    pub opacity: f32,
    pub form: Form,
    pub size: f32,
    pub points: Vec<f32>,
    pub texts: Vec<String>,
    camera: Camera,
    rules: Rules,
}

impl Scene {
    pub fn new(camera: Camera, board: &Board, density: Option<f64>) -> Self {
        Self {
            camera,
            frame: board.frame(),
            rules: board.rules(),
            density,
            pixels: None,
            layers: Vec::new(),
            lens: None,
            key: None,
            is_inset: false,
            pose: None,
            pointed: None,
        }
    }

    /// Starts again with another board, fitted to the view.
    pub fn start_inset(&mut self, board: &Board) {
        let frame = board.frame();
        let Camera { width, height, .. } = self.camera;
        let (rows, columns) = (f64::from(frame.rows()), f64::from(frame.columns()));
        let scale = (width / columns).min(height / rows) * 0.96;
        let camera = Camera {
            x: (columns - width / scale) / 2.0,
            y: (rows - height / scale) / 2.0,
            scale,
            width,
            height,
        };
        *self = Self { is_inset: true, ..Self::new(camera, board, self.density) };
    }

    pub fn scale(&self) -> f32 {
        self.camera.scale as f32
    }

    /// The squares in view, and those whose moves may reach into it.
    pub fn window(&self) -> Rect {
        self.camera.window().grown(self.rules.reach()).intersection(self.frame)
    }

    /// Whether there is too much in view for a canvas to draw as shapes within a frame.
    pub fn will_be_flattened(&self) -> bool {
        const MOST_SQUARES_AS_SHAPES: u64 = 900;
        self.density.is_some() && self.window().area() > MOST_SQUARES_AS_SHAPES
    }

    pub fn layer(&mut self, role: Role, ink: Ink) -> &mut Layer {
        self.faded(role, ink, 1.0)
    }

    pub fn faded(&mut self, role: Role, ink: Ink, opacity: f32) -> &mut Layer {
        let known = self
            .layers
            .iter()
            .rposition(|layer| (layer.role, layer.ink, layer.opacity) == (role, ink, opacity));
        let index =
            known.unwrap_or_else(|| self.add_layer(role, role.style(self.scale()), ink, opacity));
        &mut self.layers[index]
    }

    /// A layer among those from the place `first` on, which lie over the earlier ones of their role.
    pub fn layer_from(
        &mut self,
        first: usize,
        role: Role,
        style: (Form, f32),
        ink: Ink,
        opacity: f32,
    ) -> &mut Layer {
        let is_alike = |layer: &Layer| ((layer.form, layer.size), layer.ink) == (style, ink);
        let known = self.layers[first..].iter().position(is_alike).map(|place| first + place);
        let index = known.unwrap_or_else(|| self.add_layer(role, style, ink, opacity));
        &mut self.layers[index]
    }

    /// A new layer of the diagram, over all that is drawn so far.
    pub fn diagram_layer(&mut self, style: (Form, f32), ink: Ink, opacity: f32) -> &mut Layer {
        self.ordered_layer(Role::Diagram, style, ink, opacity)
    }

    /// A new layer, over the others of its role.
    pub fn ordered_layer(
        &mut self,
        role: Role,
        style: (Form, f32),
        ink: Ink,
        opacity: f32,
    ) -> &mut Layer {
        let index = self.add_layer(role, style, ink, opacity);
        &mut self.layers[index]
    }

    fn add_layer(
        &mut self,
        role: Role,
        (form, size): (Form, f32),
        ink: Ink,
        opacity: f32,
    ) -> usize {
        let Self { camera, rules, .. } = *self;
        self.layers.push(Layer {
            role,
            ink,
            opacity,
            form,
            size,
            points: Vec::new(),
            texts: Vec::new(),
            camera,
            rules,
        });
        self.layers.len() - 1
    }

    /// Where a move has got to after a share of its way, and the ends of the leg that it is on.
    pub fn along(&self, leap: Move, share: f32) -> (Point, [Point; 2]) {
        let legs = legs(self.rules, self.camera, leap);
        let leg = legs.iter().find(|leg| share <= leg.shares[1]).unwrap_or(&legs[legs.len() - 1]);
        (leg.at(share), leg.ends)
    }

    /// A short text on a disc.
    pub fn badge(&mut self, centre: Point, text: impl ToString, paper: Ink, ink: Ink) {
        self.layer(Role::Badge, paper).points.extend(centre);
        self.layer(Role::Label, ink).text(centre, text.to_string());
    }

    /// A hollow dot on a square.
    pub fn ring(&mut self, square: Square, ink: Ink, opacity: f32) {
        self.faded(Role::Marker, ink, opacity).dot(square);
        self.faded(Role::MarkerCentre, Ink::Paper, opacity).dot(square);
    }

    pub fn small_ring(&mut self, square: Square, ink: Ink, opacity: f32) {
        self.faded(Role::End, ink, opacity).dot(square);
        self.faded(Role::EndCentre, Ink::Paper, opacity).dot(square);
    }

    /// Makes the moves drawn so far no thicker than the lines of another role.
    pub fn thin_moves(&mut self, like: Role) {
        let size = like.style(self.scale()).1;
        for layer in self.layers.iter_mut().filter(|layer| layer.role == Role::Move) {
            layer.size = layer.size.min(size);
        }
    }

    pub(super) fn finish(mut self) -> Self {
        self.layers.retain(|layer| layer.opacity > 0.0 && !layer.points.is_empty());
        self.layers.sort_by_key(|layer| layer.role);
        self
    }
}

impl Layer {
    fn pairs(&self) -> &[Point] {
        self.points.as_chunks().0
    }

    /// The points of a layer of discs or texts.
    pub fn centres(&self) -> impl Iterator<Item = Point> {
        self.pairs().iter().copied()
    }

    /// The corner and the size of each box.
    pub fn boxes(&self) -> impl Iterator<Item = (Point, Point)> {
        self.pairs().chunks_exact(2).map(|pair| (pair[0], pair[1]))
    }

    /// The corners of each line or area.
    pub fn lines(&self) -> impl Iterator<Item = &[Point]> {
        self.pairs().split(|point| point[0].is_nan()).filter(|line| !line.is_empty())
    }

    /// The lengths of a dash and of a gap. Round caps lengthen the one and shorten the other.
    pub fn dashes(&self) -> Option<[f32; 2]> {
        (self.form == Form::Dashes).then_some([self.size * 1.1 + 1.5, self.size * 2.1 + 1.0])
    }

    pub fn shift(&mut self, by: Point) {
        // Every other pair of a box is its size.
        let stride = if self.form == Form::Box { 2 } else { 1 };
        for point in self.points.as_chunks_mut::<2>().0.iter_mut().step_by(stride) {
            *point = [point[0] + by[0], point[1] + by[1]];
        }
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>) {
        for point in points {
            self.points.extend_from_slice(&point);
        }
        self.points.extend_from_slice(&[f32::NAN; 2]);
    }

    pub fn path(&mut self, squares: impl IntoIterator<Item = Square>) {
        let mut latest = None;
        for square in squares {
            if let Some(leap) = latest.replace(square).map(|from| Move(from, square))
                && (self.rules.passes_seam(leap) || is_bowed(self.rules, leap))
            {
                self.go_along_legs(leap);
            }
            self.points.extend_from_slice(&self.camera.centre(square));
        }
        self.line([]);
    }

    /// Takes the line that is being drawn to the last leg of a move. At a seam it leaves, and comes
    /// in by the other side.
    fn go_along_legs(&mut self, leap: Move) {
        for pair in legs(self.rules, self.camera, leap).windows(2) {
            if pair[0].ends[1] != pair[1].ends[0] {
                self.line([pair[0].ends[1]]);
            }
            self.points.extend_from_slice(&pair[1].ends[0]);
        }
    }

    /// A move from its first end, as far as a share of its way.
    pub fn start_of(&mut self, leap: Move, share: f32) {
        for leg in legs(self.rules, self.camera, leap).iter().filter(|leg| leg.shares[0] <= share) {
            self.line([leg.ends[0], leg.at(share.min(leg.shares[1]))]);
        }
    }

    pub fn leap(&mut self, leap: Move) {
        self.path(leap.ends());
    }

    pub fn dot(&mut self, square: Square) {
        self.points.extend(self.camera.centre(square));
    }

    pub fn cover(&mut self, rect: Rect) {
        let [x, y] = self.camera.corner(rect.corner());
        let scale = self.camera.scale as f32;
        self.points.extend([x, y, rect.columns() as f32 * scale, rect.rows() as f32 * scale]);
    }

    /// A square outline round a square's centre, `share` of its width across.
    pub fn frame(&mut self, square: Square, share: f32) {
        let ([x, y], half) = (self.camera.centre(square), share * self.camera.scale as f32 / 2.0);
        self.line(
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)]
                .map(|(dx, dy)| [x + dx * half, y + dy * half]),
        );
    }

    pub fn text(&mut self, at: Point, text: String) {
        self.points.extend(at);
        self.texts.push(text);
    }
}
