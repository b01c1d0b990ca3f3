//! A wrapped board and its moves on the surface itself.
//!
//! The surface is cut into small flat facets, and the moves into short strokes. Those are sorted
//! into slabs by their depth, and painted from the back, so the scene needs only areas and lines.

mod shapes;

use super::theme::SHADE_INKS;
use super::{Form, Ink, Point, Role, Scene};
use crate::model::board::Board;
use crate::model::geometry::{Move, Square};
use shapes::{Position, Shape};

/// The least number of facets round a wrapped side. A side that does not bend needs fewer.
const FACETS_ROUND: i32 = 56;
const FACETS_ACROSS: i32 = 8;
const SLABS: usize = 36;
/// Lines are brought forwards by this many slabs, clear of the facets that they lie on.
const LIFT: usize = 2;
/// How far off the eye is, in radii.
const EYE: f32 = 5.0;
/// In pixels. Facets overlap, since the ground would show between two edges that only meet.
const OVERLAP: f32 = 0.6;
const LIGHT: Position = [-0.35, 0.55, 0.76];
/// How many steps of shade darker a dark square is.
const DARKER: u8 = 4;
/// What is out of sight shows through this faintly.
const THROUGH: f32 = 0.1;

/// A facet, a stroke or a dot, on the page.
struct Patch {
    /// How it is drawn: as an area if this is [`Role::Solid`].
    like: Role,
    ink: Ink,
    points: Vec<Point>,
}

/// How a surface lies on the page.
pub struct Pose {
    shape: Shape,
    /// The sine and cosine of the turn round the upright axis, and of the tilt.
    angles: [(f32, f32); 2],
    centre: Point,
    radius: f32,
}

pub struct Solid<'a> {
    board: &'a Board,
    pose: Pose,
    /// Facets to a square, across and down.
    fineness: [i32; 2],
    /// From the back to the front.
    slabs: Vec<Vec<Patch>>,
}

impl Pose {
    /// A point of the board, as the reader faces it.
    fn turned(&self, spot: Point) -> Position {
        let [x, y, z] = self.shape.at(spot);
        let [(round_sine, round_cosine), (tilt_sine, tilt_cosine)] = self.angles;
        let ahead = z * round_cosine - x * round_sine;
        [
            x * round_cosine + z * round_sine,
            y * tilt_cosine - ahead * tilt_sine,
            y * tilt_sine + ahead * tilt_cosine,
        ]
    }

    fn on_page(&self, [x, y, z]: Position) -> Point {
        let scale = self.radius * EYE / (EYE - z);
        [self.centre[0] + x * scale, self.centre[1] - y * scale]
    }

    /// Where a point of the board is seen, or would be if nothing hid it.
    pub fn place_of(&self, spot: Point) -> Point {
        self.on_page(self.turned(spot))
    }
}

impl<'a> Solid<'a> {
    /// The bare surface, fitted to the view, and turned by some degrees round and forwards.
    pub fn new(board: &'a Board, scene: &Scene, turn: [f32; 2]) -> Self {
        let shape = Shape::of(board.rules());
        let pose = shape.pose();
        let view = [scene.camera.width, scene.camera.height].map(|side| side as f32);
        let down = if board.rules().surface.wraps_rows() { FACETS_ROUND } else { FACETS_ACROSS };
        let mut solid = Self {
            board,
            pose: Pose {
                shape,
                angles: [0, 1].map(|axis| (pose[axis] + turn[axis]).to_radians().sin_cos()),
                centre: view.map(|side| side / 2.0),
                radius: 0.47 * view[0].min(view[1]),
            },
            fineness: [(FACETS_ROUND - 1) / board.columns() + 1, (down - 1) / board.rows() + 1],
            slabs: (0..SLABS + LIFT).map(|_| Vec::new()).collect(),
        };
        board.squares().for_each(|square| solid.add_square(square));
        solid.add_sides();
        solid
    }

    fn add(&mut self, like: Role, ink: Ink, corners: &[Position]) {
        let depth = corners.iter().map(|corner| corner[2]).sum::<f32>() / corners.len() as f32;
        let slab = (((depth + 1.0) / 2.0 * SLABS as f32) as usize).min(SLABS - 1);
        let mut points: Vec<_> = corners.iter().map(|&corner| self.pose.on_page(corner)).collect();
        let lift = if like == Role::Solid { 0 } else { LIFT };
        if like == Role::Solid {
            spread(&mut points);
        }
        self.slabs[slab + lift].push(Patch { like, ink, points });
    }

    fn add_square(&mut self, square: Square) {
        let [across, down] = self.fineness;
        for facet in 0..across * down {
            let corners = [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[right, below]| {
                self.pose.turned([
                    square.column as f32 + (facet % across + right) as f32 / across as f32,
                    square.row as f32 + (facet / across + below) as f32 / down as f32,
                ])
            });
            let shade = (1.0 - brightness(corners)) * f32::from(SHADE_INKS - DARKER - 1);
            let darker = if self.board.is_dark(square) { DARKER } else { 0 };
            self.add(Role::Solid, Ink::Shade(shade.round() as u8 + darker), &corners);
        }
    }

    /// The seams and the edges. A colour would make them look like moves.
    fn add_sides(&mut self) {
        let [columns, rows] = [self.board.columns(), self.board.rows()].map(|lines| lines as f32);
        self.add_line(Role::Seam, Ink::Edge, [0.0, 0.0], [0.0, rows]);
        for edge in [0.0, rows] {
            self.add_line(Role::Seam, Ink::Edge, [0.0, edge], [columns, 0.0]);
        }
    }

    fn add_line(&mut self, like: Role, ink: Ink, start: Point, offset: Point) {
        let facets = [0, 1].map(|axis| offset[axis].abs() * self.fineness[axis] as f32);
        let strokes = facets[0].max(facets[1]).ceil().max(1.0);
        let mut latest = self.pose.turned(start);
        for stroke in 1..=strokes as u32 {
            let share = stroke as f32 / strokes;
            let next = self.pose.turned([0, 1].map(|axis| start[axis] + share * offset[axis]));
            self.add(like, ink, &[latest, next]);
            latest = next;
        }
    }

    /// The second may lie past a seam. Two squares that are no move apart are joined straight.
    pub fn ends_of(&self, leap: Move) -> [Point; 2] {
        let direction = self.board.rules().direction(leap);
        [leap.0, direction.map_or(leap.1, |own| leap.0 + self.board.leaper().offset(own))]
            .map(centre)
    }

    pub fn add_move(&mut self, leap: Move, ink: Ink) {
        let [from, to] = self.ends_of(leap);
        self.add_line(Role::Move, ink, from, [to[0] - from[0], to[1] - from[1]]);
    }

    /// A teacher's line through some points of the board.
    pub fn add_mark(&mut self, corners: &[Point]) {
        for pair in corners.windows(2) {
            self.add_line(
                Role::Join,
                Ink::Bad,
                pair[0],
                [0, 1].map(|axis| pair[1][axis] - pair[0][axis]),
            );
        }
    }

    pub fn add_ring(&mut self, square: Square) {
        for (like, ink) in [(Role::Marker, Ink::Bad), (Role::MarkerCentre, Ink::Paper)] {
            self.add(like, ink, &[self.pose.turned(centre(square))]);
        }
    }

    pub fn add_dot(&mut self, square: Square, ink: Ink) {
        self.add(Role::Pin, ink, &[self.pose.turned(centre(square))]);
    }

    /// Without its squares, the surface hides nothing.
    pub fn draw(self, scene: &mut Scene, has_squares: bool) {
        // About the width of a square, which the lines are drawn to suit.
        let scale = 2.0 * self.pose.radius / (self.board.frame().area() as f32).sqrt().max(9.0);
        for slab in &self.slabs {
            let first = scene.layers.len();
            let parts = [
                Role::Solid,
                Role::Seam,
                Role::Move,
                Role::Join,
                Role::Pin,
                Role::Marker,
                Role::MarkerCentre,
            ];
            for like in parts.into_iter().skip(usize::from(!has_squares)) {
                for patch in slab.iter().filter(|patch| patch.like == like) {
                    let layer =
                        scene.layer_from(first, Role::Solid, like.style(scale), patch.ink, 1.0);
                    if layer.form == Form::Disc {
                        layer.points.extend(patch.points[0]);
                    } else {
                        layer.line(patch.points.iter().copied());
                    }
                }
            }
        }
        let first = scene.layers.len();
        for patch in self.slabs.iter().flatten().filter(|patch| patch.like == Role::Move) {
            let layer =
                scene.layer_from(first, Role::Solid, Role::Thread.style(scale), patch.ink, THROUGH);
            layer.line(patch.points.iter().copied());
        }
        scene.pose = Some(self.pose);
    }
}

/// x and y in squares from the frame's corner.
pub fn centre(square: Square) -> Point {
    [square.column as f32 + 0.5, square.row as f32 + 0.5]
}

/// From 0 to 1. Both faces are lit alike, since a twisted surface has only one.
fn brightness([first, second, third, fourth]: [Position; 4]) -> f32 {
    let [one, other] = [(first, third), (second, fourth)]
        .map(|(from, to)| [0, 1, 2].map(|axis| to[axis] - from[axis]));
    let normal = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| one[i] * other[j] - one[j] * other[i]);
    let along = |way: Position| (0..3).map(|axis| normal[axis] * way[axis]).sum::<f32>();
    let facing = along(LIGHT) * normal[2].signum() / along(normal).sqrt();
    facing.clamp(0.0, 1.0)
}

/// Enlarges a facet a little, and makes it run clockwise so that overlaps in a layer do not cancel.
fn spread(corners: &mut [Point]) {
    let &mut [first, second, third, fourth] = corners else { return };
    let twice_area = (third[0] - first[0]) * (fourth[1] - second[1])
        - (third[1] - first[1]) * (fourth[0] - second[0]);
    if twice_area < 0.0 {
        corners.reverse();
    }
    let sides = [0, 1, 2, 3].map(|index| {
        let [x, y] = [0, 1].map(|axis| corners[(index + 1) % 4][axis] - corners[index][axis]);
        let length = (x * x + y * y).sqrt().max(f32::EPSILON);
        [y / length, -x / length]
    });
    for (index, corner) in corners.iter_mut().enumerate() {
        let outwards = |axis: usize| sides[index][axis] + sides[(index + 3) % 4][axis];
        *corner = [0, 1].map(|axis| corner[axis] + OVERLAP * outwards(axis));
    }
}
