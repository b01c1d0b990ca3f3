//! The magnifier: where a step is too small to read, a lens beside it shows it again, larger.

use super::{
    Camera, Ink, Lens, Point, Role, Scene, Shot, Timeline, between, board, crosses, distance, notes,
};
use crate::model::board::Board;
use crate::model::geometry::{Rect, at};
use std::f32::consts::TAU;

/// From this many pixels a square, a step can be read where it is.
const READABLE_SCALE: f64 = 22.0;
const SMALLEST_LENS_SCALE: f64 = 14.0;
const LARGEST_LENS_SCALE: f64 = 44.0;
/// A weaker lens would cover more than it shows.
const LEAST_POWER: f64 = 1.6;
/// The radius, as a share of the view's shorter side and within limits in pixels.
const RADIUS_SHARE: f64 = 0.22;
const SMALLEST_RADIUS: f64 = 72.0;
const LARGEST_RADIUS: f64 = 150.0;
/// Room is left at the view's edges for coordinates and buttons.
const MARGIN: Point = [52.0, 26.0];
const LABEL_REACH: f32 = 30.0;
/// A radius of the line to the lens is as much in the way as this many of a hundred points under it.
const LEADER_COST: f32 = 10.0;
const RIM: f32 = 1.5;

pub fn draw(board: &Board, timeline: &dyn Timeline, shot: &Shot, scene: &mut Scene) {
    let view = shot.camera;
    let shorter_side = view.width.min(view.height);
    let radius = (RADIUS_SHARE * shorter_side).clamp(SMALLEST_RADIUS, LARGEST_RADIUS);
    if view.scale >= READABLE_SCALE || shorter_side < 3.0 * radius {
        return;
    }
    let Some(detail) = timeline.detail(shot.step) else { return };
    let camera = camera_on(detail, radius);
    let is_in_view = detail.intersection(view.window()) == detail;
    if !is_in_view || camera.scale < SMALLEST_LENS_SCALE.max(LEAST_POWER * view.scale) {
        return;
    }
    let radius = radius as f32;
    let source = between(view.centre(detail.corner()), view.centre(detail.last()), 0.5);
    let source_radius = (radius * (view.scale / camera.scale) as f32).max(5.0);
    let Some(centre) = roomiest_place(board, view, radius, source, source_radius) else { return };

    let inner_shot = Shot { camera, density: None, cursor: None, ..*shot };
    let mut inner = Scene::new(camera, board, None);
    inner.layer(Role::Square, Ink::Paper).points.extend([0.0, 0.0, 2.0 * radius, 2.0 * radius]);
    board::draw(board, &inner_shot, &mut inner);
    timeline.draw(&inner_shot, &mut inner);
    crosses::draw(board, timeline, &inner_shot, &mut inner);
    notes::draw_marks(timeline, &inner_shot, &mut inner);
    let mut layers = inner.finish().layers;
    for layer in &mut layers {
        layer.shift(centre.map(|along| along - radius));
    }
    scene.lens = Some(Lens { centre, radius, layers });

    // Labels keep their size, and at the source they would hide what they name.
    let is_at_source = |point| distance(point, source) < source_radius + LABEL_REACH;
    scene.layers.retain(|layer| {
        !(matches!(layer.role, Role::Badge | Role::Label) && layer.centres().all(is_at_source))
    });

    let apart = distance(source, centre);
    let leader = scene.layer(Role::Leader, Ink::Path);
    leader.line(circle(source, source_radius));
    leader.line([between(source, centre, source_radius / apart), centre]);
    let rim = scene.layer(Role::Rim, Ink::Path);
    rim.size = 2.0 * (radius + RIM);
    rim.points.extend(centre);
}

/// A square view whose round middle just holds some squares.
fn camera_on(detail: Rect, radius: f64) -> Camera {
    let [columns, rows] = [detail.columns(), detail.rows()].map(f64::from);
    let scale = (2.0 * radius / (columns.hypot(rows) + 0.5)).min(LARGEST_LENS_SCALE);
    Camera {
        x: f64::from(detail.left) + columns / 2.0 - radius / scale,
        y: f64::from(detail.top) + rows / 2.0 - radius / scale,
        scale,
        width: 2.0 * radius,
        height: 2.0 * radius,
    }
}

/// The corner of the view where a lens covers little of the board and its numbers, near its source
/// but clear of it.
fn roomiest_place(
    board: &Board,
    view: Camera,
    radius: f32,
    source: Point,
    source_radius: f32,
) -> Option<Point> {
    let [xs, ys] = [(view.width, MARGIN[0]), (view.height, MARGIN[1])].map(|(side, margin)| {
        let inset = (radius + margin).min(0.36 * side as f32);
        [side as f32 - inset, inset]
    });
    let corners = [[xs[0], ys[1]], [xs[1], ys[1]], [xs[0], ys[0]], [xs[1], ys[0]]];
    let is_on_board = |[x, y]: Point| {
        let line =
            |origin: f64, pixels: f32| (origin + f64::from(pixels) / view.scale).floor() as i32;
        board.contains(at(line(view.y, y), line(view.x, x)))
    };
    let [left, _] = view.corner(at(0, 0));
    let is_on_row_numbers = |[x, _]: Point| (left - MARGIN[0]..left).contains(&x);
    let covered = |&centre: &Point| {
        let samples = [0.45, 0.9].into_iter().flat_map(|share| circle(centre, share * radius));
        samples.filter(|&point| is_on_board(point) || is_on_row_numbers(point)).count()
    };
    let is_clear = |&centre: &Point| distance(centre, source) > radius + source_radius + 4.0;
    let cost = |centre: &Point| {
        covered(centre) + (LEADER_COST * distance(*centre, source) / radius) as usize
    };
    corners.into_iter().filter(is_clear).min_by_key(cost)
}

fn circle([x, y]: Point, radius: f32) -> impl Iterator<Item = Point> {
    const SIDES: u8 = 48;
    (0..=SIDES).map(move |corner| {
        let (sine, cosine) = (TAU * f32::from(corner) / f32::from(SIDES)).sin_cos();
        [x + radius * cosine, y + radius * sine]
    })
}
