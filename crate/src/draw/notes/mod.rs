//! A teacher's own marks, labels and captions.

mod labels;
pub mod message;
mod note;

pub use labels::draw_labels;
pub use note::{MOST_NOTES, Note};

use super::solid::{self, Solid};
use super::{Beat, Form, Ink, Point, Role, Scene, Shot, Timeline, beats, between, distance};
use crate::model::geometry::{Move, Rect, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Square(Square),
    Move(Move),
    Rectangle(Rect),
    Arrow(Move),
    /// The text is hidden along the tour.
    Along,
}

/// A note whose squares have been found on a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    /// With none, the text is the caption.
    pub target: Option<Target>,
    pub text: String,
    pub step: Option<u64>,
    pub beat: Option<Beat>,
}

fn shown<'a>(
    timeline: &dyn Timeline,
    shot: &Shot<'a>,
) -> impl Iterator<Item = &'a Placed> + use<'a> {
    let has_beats = shot.notes.iter().any(|note| note.beat.is_some());
    let beat = has_beats.then(|| beats::beat_at(timeline, shot.step, shot.phase)).flatten();
    let step = shot.step;
    shot.notes.iter().filter(move |note| {
        note.step.is_none_or(|own| own == step) && note.beat.is_none_or(|own| Some(own) == beat)
    })
}

/// Of the captions that apply, the one that names its moment most closely, and of those the last.
pub fn own_caption<'a>(timeline: &dyn Timeline, shot: &Shot<'a>) -> Option<&'a str> {
    let captions = shown(timeline, shot).filter(|note| note.target.is_none());
    Some(&captions.max_by_key(|note| (note.step.is_some(), note.beat.is_some()))?.text)
}

/// A picture with a caption of the teacher's may be in any language. Names of squares and moves stay.
pub fn remove_english(scene: &mut Scene) {
    let has_word =
        |text: &str| text.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_alphabetic));
    for layer in
        scene.layers.iter_mut().filter(|own| own.role != Role::Note && !own.texts.is_empty())
    {
        let centres: Vec<_> = layer.centres().collect();
        layer.points.clear();
        for (centre, text) in centres.into_iter().zip(std::mem::take(&mut layer.texts)) {
            if !has_word(&text) {
                layer.text(centre, text);
            }
        }
    }
}

pub fn draw_marks(timeline: &dyn Timeline, shot: &Shot, scene: &mut Scene) {
    for target in shown(timeline, shot).filter_map(|note| note.target) {
        match target {
            Target::Along => {}
            Target::Square(square) => scene.ring(square, Ink::Bad, 1.0),
            Target::Move(leap) => {
                scene.faded(Role::Halo, Ink::LightSquare, 0.85).leap(leap);
                scene.layer(Role::Join, Ink::Bad).leap(leap);
                leap.ends().into_iter().for_each(|end| scene.ring(end, Ink::Bad, 1.0));
            }
            Target::Rectangle(rect) => {
                let [[left, top], [right, bottom]] = corners(rect, scene);
                stroke(
                    &[[left, top], [right, top], [right, bottom], [left, bottom], [left, top]],
                    scene,
                );
            }
            Target::Arrow(leap) => arrow(leap.ends().map(|end| scene.camera.centre(end)), scene),
        }
    }
}

/// The same marks on a curved surface, which hides those on its far side.
pub fn mark_solid(timeline: &dyn Timeline, shot: &Shot, solid: &mut Solid) {
    for target in shown(timeline, shot).filter_map(|note| note.target) {
        match target {
            Target::Along => {}
            Target::Square(square) => solid.add_ring(square),
            Target::Move(leap) => {
                solid.add_mark(&solid.ends_of(leap));
                leap.ends().into_iter().for_each(|end| solid.add_ring(end));
            }
            Target::Rectangle(Rect { top, left, bottom, right }) => {
                let outline =
                    [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]];
                solid.add_mark(&outline.map(|corner| corner.map(|line| line as f32)));
            }
            Target::Arrow(leap) => {
                let [from, tip] = leap.ends().map(solid::centre);
                let [x, y] = between(tip, from, 0.4 / distance(from, tip));
                let [dx, dy] = [tip[1] - y, x - tip[0]].map(|along| 0.6 * along);
                solid.add_mark(&[from, tip]);
                solid.add_mark(&[[x + dx, y + dy], tip, [x - dx, y - dy]]);
            }
        }
    }
}

fn corners(rect: Rect, scene: &Scene) -> [Point; 2] {
    [rect.corner(), Square { row: rect.bottom, column: rect.right }]
        .map(|own| scene.camera.corner(own))
}

fn stroke_width(scene: &Scene) -> f32 {
    (0.09 * scene.scale()).clamp(2.5, 6.0)
}

/// A pale edge sets it off from the moves, in greys too.
fn stroke(line: &[Point], scene: &mut Scene) {
    let width = stroke_width(scene);
    for (ink, width) in [(Ink::Paper, width + 4.0), (Ink::Bad, width)] {
        scene.ordered_layer(Role::Note, (Form::Line, width), ink, 1.0).line(line.iter().copied());
    }
}

fn arrow([from, tip]: [Point; 2], scene: &mut Scene) {
    let length = distance(from, tip);
    let head = (4.0 * stroke_width(scene) / length).min(0.6);
    let [x, y] = between(tip, from, head);
    let [dx, dy] = [tip[1] - from[1], from[0] - tip[0]].map(|along| 0.45 * head * along);
    let outline = [tip, [x + dx, y + dy], [x - dx, y - dy], tip];
    scene.ordered_layer(Role::Note, (Form::Line, 4.0), Ink::Paper, 1.0).line(outline);
    stroke(&[from, [x, y]], scene);
    scene.ordered_layer(Role::Note, (Form::Area, 0.0), Ink::Bad, 1.0).line(outline);
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
