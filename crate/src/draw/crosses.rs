//! Highlighting crosses on any timeline, and saying how many there are.

use super::{Caption, Extra, Ink, Point, Pointer, Role, Scene, Shot, Timeline, distance};
use crate::model::aim::Aim;
use crate::model::board::Board;
use crate::model::geometry::{Links, Move, Rect};
use crate::model::statistics::crosses;
use crate::words::grouped;
use rustc_hash::FxHashSet;

/// In a larger frame only the crosses in view are counted.
pub const LARGEST_COUNTED_WHOLE: u64 = 90_000;
/// How near to a cross's midpoint the pointer must be, in squares.
const REACH: f32 = 0.6;

type Cross = [Move; 2];

/// The crosses of a step that lie in a window.
struct Census {
    now: Vec<Cross>,
    /// Absent if the step changes no move.
    change: Option<Change>,
}

struct Change {
    before: usize,
    after: usize,
    broken: Vec<Cross>,
    made: Vec<Cross>,
}

fn within(links: &Links) -> Vec<Cross> {
    let window = links.window();
    let is_within = |cross: &Cross| {
        cross.iter().flat_map(|leap| leap.ends()).all(|square| window.contains(square))
    };
    crosses(links, window).filter(is_within).collect()
}

fn only_in(these: &[Cross], those: &[Cross]) -> Vec<Cross> {
    let those = FxHashSet::from_iter(those);
    these.iter().filter(|cross| !those.contains(cross)).copied().collect()
}

impl Census {
    fn take(timeline: &dyn Timeline, shot: &Shot, window: Rect) -> Option<Self> {
        let shown = timeline.moves(shot.step, shot.phase, window)?;
        let now = within(&shown);
        let at_rest = |step| timeline.moves(step, 1.0, window);
        let before = shot.step.checked_sub(1).and_then(at_rest);
        let after = if shot.phase < 1.0 { at_rest(shot.step) } else { Some(shown) };
        let change = before.zip(after).filter(|(before, after)| before != after).map(|links| {
            let [before, after] = [links.0, links.1].map(|own| within(&own));
            let (broken, made) = (only_in(&before, &after), only_in(&after, &before));
            Change { before: before.len(), after: after.len(), broken, made }
        });
        Some(Self { now, change })
    }
}

pub fn are_shown(shot: &Shot) -> bool {
    shot.shows(Extra::Crosses) || shot.shows(Extra::RedGraph)
}

fn midpoint(scene: &Scene, cross: &Cross) -> Point {
    scene.along(cross[0], 0.5).0
}

/// The dot that marks a cross, wherever one is drawn.
pub fn dot(scene: &mut Scene, midpoint: Point, opacity: f32) {
    scene.faded(Role::CrossRim, Ink::Paper, opacity).points.extend(midpoint);
    scene.faded(Role::CrossCentre, Ink::Bad, opacity).points.extend(midpoint);
}

/// The side of a square that a cross's midpoint lies on. A piece that keeps its colour has none.
fn red_edge(scene: &Scene, cross: &Cross) -> Option<[Point; 2]> {
    let offset = scene.rules.leaper.offset(scene.rules.direction(cross[0])?);
    let ([x, y], half) = (midpoint(scene, cross), scene.scale() / 2.0);
    match [offset.row, offset.column].map(|squares| squares % 2 == 0) {
        [false, true] => Some([[x - half, y], [x + half, y]]),
        [true, false] => Some([[x, y - half], [x, y + half]]),
        _ => None,
    }
}

/// Quietens the moves that are drawn so far, and draws the crosses over them.
fn highlight(scene: &mut Scene, crosses: &[Cross]) {
    scene.key = None;
    scene.thin_moves(Role::Thread);
    for layer in &mut scene.layers {
        if matches!(layer.role, Role::Move | Role::Thread | Role::Mosaic | Role::Ribbon) {
            layer.ink = Ink::Edge;
            layer.opacity = layer.opacity.min(if layer.role == Role::Mosaic { 0.15 } else { 0.55 });
        }
    }
    // Black digits need a paler line behind them.
    let has_numbers = scene.layers.iter().any(|layer| layer.role == Role::Number);
    let moves = scene.faded(Role::Cross, Ink::Path, if has_numbers { 0.5 } else { 1.0 });
    crosses.iter().flatten().for_each(|&leap| moves.leap(leap));
    crosses.iter().for_each(|cross| dot(scene, midpoint(scene, cross), 1.0));
}

/// For a timeline that is about crosses, whether or not their layer is on.
pub fn highlight_among(board: &Board, links: &Links, shot: &Shot, scene: &mut Scene) {
    let crosses = within(links);
    highlight(scene, &crosses);
    point_out(board, &crosses, shot, scene);
}

pub(super) fn draw(board: &Board, timeline: &dyn Timeline, shot: &Shot, scene: &mut Scene) {
    if !are_shown(shot) || scene.camera.is_far() {
        return;
    }
    let Some(Census { now, change }) = Census::take(timeline, shot, scene.window()) else { return };
    highlight(scene, &now);
    if shot.shows(Extra::RedGraph) {
        let edges: Vec<_> = now.iter().filter_map(|cross| red_edge(scene, cross)).collect();
        edges.into_iter().for_each(|edge| scene.layer(Role::RedEdge, Ink::Bad).line(edge));
    }
    if let Some(Change { broken, made, .. }) = change {
        let marks = broken.iter().map(|cross| (cross, Ink::Bad));
        let made = made.iter().filter(|cross| now.contains(cross)).map(|cross| (cross, Ink::Good));
        for (cross, ink) in marks.chain(made) {
            let centre = midpoint(scene, cross);
            scene.layer(Role::Change, ink).points.extend(centre);
            scene.layer(Role::ChangeCentre, Ink::Paper).points.extend(centre);
            if now.contains(cross) {
                scene.layer(Role::ChangeDot, Ink::Bad).points.extend(centre);
            }
        }
    }
    point_out(board, &now, shot, scene);
}

/// Shows the two moves of the cross that is pointed at, and the red edge under it.
fn point_out(board: &Board, crosses: &[Cross], shot: &Shot, scene: &mut Scene) {
    let Some(Pointer::OnBoard([x, y])) = shot.pointer else { return };
    let pointer = scene.camera.point_at([x - 0.5, y - 0.5]);
    let away = |cross: &Cross| distance(midpoint(scene, cross), pointer);
    let nearest = crosses.iter().min_by(|one, other| away(one).total_cmp(&away(other)));
    let Some(cross) = nearest.filter(|cross| away(cross) <= REACH * scene.scale()) else { return };
    for &leap in cross {
        scene.faded(Role::Halo, Ink::LightSquare, 0.85).leap(leap);
        scene.layer(Role::Stress, Ink::Loop(0)).leap(leap);
    }
    let edge = red_edge(scene, cross);
    edge.into_iter().for_each(|edge| scene.layer(Role::Join, Ink::Bad).line(edge));
    let [one, other] = cross.map(|leap| board.move_name(leap));
    let under = if edge.is_some() { ", over their red edge" } else { "" };
    scene.pointed = Some(format!("{one} and {other} cross{under}"));
}

/// What a cross is, and how many the picture has.
pub(super) fn caption(board: &Board, timeline: &dyn Timeline, shot: &Shot) -> Option<Caption> {
    if !are_shown(shot) {
        return None;
    }
    let is_whole = board.frame().area() <= LARGEST_COUNTED_WHOLE;
    let meaning = match shot.shows(Extra::RedGraph) {
        false => {
            Caption::plain("A ").term("cross", Ink::Bad).say(" is two moves with one midpoint. ")
        }
        true => Caption::plain("A cross is two moves with one midpoint, over a ")
            .term("red edge", Ink::Bad)
            .say(". "),
    };
    if !is_whole && shot.camera.is_far() {
        timeline.moves(shot.step, shot.phase, Rect::sized(1, 1))?;
        return Some(meaning.say("Zoom in to see and count them."));
    }
    let window = if is_whole { board.frame() } else { shot.camera.whole_squares() };
    let Census { now, change } = Census::take(timeline, shot, window.intersection(board.frame()))?;
    let place = if is_whole { "" } else { " in view" };
    let Some(change) = change.filter(|_| shot.phase >= 1.0) else {
        let verb = if now.len() == 1 { "is" } else { "are" };
        let count = Aim::MostCrosses.counted(now.len() as u64);
        return Some(meaning.say(format!("There {verb} ")).bold(count).say(format!("{place}.")));
    };
    let terms = [("breaks", &change.broken, Ink::Bad), ("makes", &change.made, Ink::Good)];
    let terms = terms.into_iter().filter(|term| !term.1.is_empty());
    let terms: Vec<_> =
        terms.map(|(verb, own, ink)| (format!("{verb} {}", grouped(own.len())), ink)).collect();
    let caption = match terms.is_empty() {
        true => meaning.say("This step changes none: "),
        false => meaning.say("This step ").terms(&terms).say(", ringed: "),
    };
    let counts =
        format!("{} → {}", Aim::MostCrosses.counted(change.before as u64), grouped(change.after));
    Some(caption.bold(counts).say(format!("{place}.")))
}
