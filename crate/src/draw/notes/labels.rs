//! The labels of notes: each on paper of its own, near its mark, and clear of the others.

use super::{Placed, Target, corners, shown};
use crate::draw::{
    Area, Form, Ink, Point, Role, Scene, Shot, Timeline, between, distance, solid, text,
};
use crate::model::geometry::Move;
use std::f32::consts::TAU;

/// In columns of text.
const LONGEST_LINE: usize = 24;
/// In ems. A label is bold, and must not run over its paper.
const COLUMN_WIDTH: f32 = 0.62;
const LEADING: f32 = 1.35;
const PADDING: f32 = 0.4;
/// Places are tried on this many rings round a mark, in this many directions.
const RINGS: u8 = 14;
const DIRECTIONS: u8 = 12;
/// What a pixel of overlap costs, with another label and with a mark. A pixel of distance costs 1.
const OVER_LABEL: f32 = 100.0;
const OVER_MARK: f32 = 0.5;

pub fn draw_labels(timeline: &dyn Timeline, shot: &Shot, scene: &mut Scene) {
    let view = Area {
        left: 0.0,
        top: 0.0,
        width: shot.camera.width as f32,
        height: shot.camera.height as f32,
    };
    let anchor = |note: &Placed| anchor_of(note.target?, scene).filter(|own| view.contains(own.0));
    let marks: Vec<_> =
        shown(timeline, shot).filter_map(|note| Some((note, anchor(note)?))).collect();
    if marks.iter().all(|mark| mark.0.text.trim().is_empty()) {
        return;
    }
    let size = (0.36 * scene.scale()).clamp(13.0, 22.0);
    let mut obstacles = things_to_keep_clear(scene);
    obstacles.extend(marks.iter().filter_map(|mark| match mark.0.target? {
        Target::Rectangle(rect) if scene.pose.is_none() => {
            let [[left, top], [right, bottom]] = corners(rect, scene);
            Some((Area { left, top, width: right - left, height: bottom - top }, OVER_MARK / 20.0))
        }
        _ => None,
    }));
    let mut labels = Vec::new();
    for (note, (anchor, gap)) in marks {
        let lines = text::lines(note.text.trim(), LONGEST_LINE);
        let Some(columns) = lines.iter().map(|line| text::columns(line)).max() else { continue };
        let extent = [COLUMN_WIDTH * columns as f32, LEADING * lines.len() as f32];
        let paper =
            place(anchor, gap, extent.map(|ems| (ems + 2.0 * PADDING) * size), view, &obstacles);
        obstacles.push((paper, OVER_LABEL));
        let start =
            between(anchor, paper.centre(), gap / distance(anchor, paper.centre()).max(gap));
        scene
            .ordered_layer(Role::Note, (Form::Line, 1.5), Ink::Bad, 1.0)
            .line([start, paper.centre()]);
        labels.push((paper, lines));
    }
    for (paper, lines) in labels {
        let outline = paper.rounded(0.4 * size);
        scene.ordered_layer(Role::Note, (Form::Area, 0.0), Ink::Paper, 1.0).line(outline.clone());
        scene.ordered_layer(Role::Note, (Form::Line, 1.5), Ink::Bad, 1.0).line(outline);
        let words = scene.ordered_layer(Role::Note, (Form::Bold, size), Ink::Path, 1.0);
        for (index, line) in lines.into_iter().enumerate() {
            let y = paper.top + (PADDING + LEADING * (index as f32 + 0.5)) * size;
            words.text([paper.centre()[0], y], line);
        }
    }
}

/// The point that a label belongs to, and how far its mark reaches round that.
fn anchor_of(target: Target, scene: &Scene) -> Option<(Point, f32)> {
    if let Some(pose) = &scene.pose {
        let spot = match target {
            Target::Square(square)
            | Target::Move(Move(square, _))
            | Target::Arrow(Move(square, _)) => solid::centre(square),
            Target::Rectangle(rect) => [(rect.left + rect.right) as f32 / 2.0, rect.top as f32],
            Target::Along => return None,
        };
        return Some((pose.place_of(spot), 6.0));
    }
    let ring = Role::Marker.style(scene.scale()).1 / 2.0;
    Some(match target {
        Target::Along => return None,
        Target::Square(square) => (scene.camera.centre(square), ring),
        Target::Move(leap) => (scene.along(leap, 0.5).0, 1.0),
        Target::Arrow(leap) => {
            (between(scene.camera.centre(leap.0), scene.camera.centre(leap.1), 0.5), 1.0)
        }
        Target::Rectangle(rect) => {
            const ROOM_ABOVE: f32 = 70.0;
            let [[left, top], [right, bottom]] = corners(rect, scene);
            ([(left + right) / 2.0, if top < ROOM_ABOVE { bottom } else { top }], 1.0)
        }
    })
}

/// The lens, the rings and letters of a step, and the strokes of the marks, each with its cost.
fn things_to_keep_clear(scene: &Scene) -> Vec<(Area, f32)> {
    const MOST: usize = 2_000;
    let round = |centre, side| Area::round(centre, [side; 2]);
    let mut things: Vec<_> =
        scene.lens.iter().map(|lens| (round(lens.centre, 2.0 * lens.radius), OVER_LABEL)).collect();
    for layer in &scene.layers {
        if matches!(layer.role, Role::Marker | Role::Badge | Role::End) {
            things
                .extend(layer.centres().map(|centre| (round(centre, layer.size), 4.0 * OVER_MARK)));
        } else if matches!(layer.role, Role::Join | Role::Note) && layer.ink != Ink::Paper {
            for ends in layer.lines().flat_map(|line| line.windows(2)) {
                let along =
                    (0..=8_u8).map(|eighth| between(ends[0], ends[1], f32::from(eighth) / 8.0));
                things.extend(along.map(|point| (round(point, 10.0), OVER_MARK)));
            }
        }
    }
    things.truncate(MOST);
    things
}

/// The cheapest place. Further rings are tried only while they could still be cheaper.
fn place(anchor: Point, gap: f32, size: Point, view: Area, obstacles: &[(Area, f32)]) -> Area {
    let mut best = (f32::INFINITY, Area::round(anchor, size));
    for ring in 0..RINGS {
        let away = gap + 8.0 + f32::from(ring) * (12.0 + 3.0 * f32::from(ring));
        if away > best.0 {
            break;
        }
        for direction in 0..DIRECTIONS {
            let (sine, cosine) = (TAU * f32::from(direction) / f32::from(DIRECTIONS)).sin_cos();
            let reach = size.map(|side| away + side / 2.0);
            let centre = [anchor[0] + sine * reach[0], anchor[1] - cosine * reach[1]];
            let paper = Area::round(centre, size).moved_into(view);
            let spaced = Area::round(paper.centre(), size.map(|side| side + 6.0));
            let overlaps: f32 =
                obstacles.iter().map(|&(own, cost)| cost * spaced.overlap(own)).sum();
            if away + overlaps < best.0 {
                best = (away + overlaps, paper);
            }
        }
    }
    best.1
}
