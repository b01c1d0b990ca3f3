//! The parts that crosspatch pictures are made of.

use crate::draw::{Ink, Point, Role, Scene, Shot, between, crosses};
use crate::find::crosspatch::{Pattern, RedEdge};
use crate::model::board::Board;
use crate::model::geometry::{Move, Rect, Square, at};
use crate::model::plan::TINTS;

/// A move that wraps round leaves by one side and comes in by the other.
pub fn leap(scene: &mut Scene, board: &Board, role: Role, leap: Move, ink: Ink, opacity: f32) {
    let frame = board.frame();
    if leap.ends().iter().all(|&end| frame.contains(end)) {
        if scene.window().contains(leap.0) && !scene.camera.is_far() {
            scene.faded(role, ink, opacity).leap(leap);
        }
        return;
    }
    for laps in Rect::new(at(-1, -1), 3, 3).squares() {
        let shift = at(laps.row * frame.rows(), laps.column * frame.columns());
        let copy = Move(leap.0 + shift, leap.1 + shift);
        if let Some(shares) = part_within(copy, frame) {
            let [from, to] = copy.ends().map(|end| scene.camera.centre(end));
            scene.faded(role, ink, opacity).line(shares.map(|share| between(from, to, share)));
        }
    }
}

/// From where to where a move is inside a frame that starts at the origin, as shares of its length.
fn part_within(Move(from, to): Move, frame: Rect) -> Option<[f32; 2]> {
    let mut enters = 0.0_f32;
    let mut leaves = 1.0_f32;
    for (start, end, size) in
        [(from.row, to.row, frame.rows()), (from.column, to.column, frame.columns())]
    {
        let [one, other] =
            [0, size].map(|side| ((side - start) as f32 - 0.5) / (end - start) as f32);
        enters = enters.max(one.min(other));
        leaves = leaves.min(one.max(other));
    }
    (enters < leaves).then_some([enters, leaves])
}

/// Starts again with a board of its own, fitted to the view.
pub fn inset(scene: &mut Scene, board: &Board, shot: &Shot) {
    scene.start_inset(board);
    crate::draw::board::draw(board, &Shot { camera: scene.camera, ..*shot }, scene);
}

pub fn crosses(
    scene: &mut Scene,
    board: &Board,
    edges: impl IntoIterator<Item = RedEdge>,
    ink: Ink,
    opacity: f32,
) {
    edges
        .into_iter()
        .flat_map(RedEdge::cross)
        .for_each(|own| leap(scene, board, Role::Cross, own, ink, opacity));
}

pub fn stress(scene: &mut Scene, board: &Board, edge: RedEdge, ink: Ink, opacity: f32) {
    edge.cross()
        .into_iter()
        .for_each(|own| leap(scene, board, Role::CornerMove, own, ink, opacity));
}

/// The red edges are pale, and under the moves, so that they hide no cross.
pub fn crosses_over_red_edges(scene: &mut Scene, pattern: &Pattern) {
    const PALE: f32 = 0.45;
    loops(scene, pattern, 1.0);
    red_edges(scene, &pattern.board, pattern.red.edges.iter().copied(), PALE);
    dots(scene, pattern.red.edges.iter().copied(), 1.0);
}

/// The moves, coloured by their loops. Those on no loop are grey.
pub fn loops(scene: &mut Scene, pattern: &Pattern, opacity: f32) {
    let board = &pattern.board;
    let frame = board.frame();
    let mut inks = vec![Ink::Muted; frame.area() as usize];
    // Loops are listed from the top left, so those of one braid come close together and differ.
    for (tint, squares) in (0..TINTS).cycle().zip(&pattern.loops) {
        squares.iter().for_each(|&square| inks[frame.index(square)] = Ink::Loop(tint));
    }
    for own in pattern.red.edges.iter().flat_map(|edge| edge.cross()) {
        leap(scene, board, Role::Cross, own, inks[frame.index(board.wrap(own.0))], opacity);
    }
}

pub fn midpoint(scene: &Scene, edge: RedEdge) -> Point {
    let [from, to] = edge.vertices().map(|vertex| scene.camera.corner(vertex));
    between(from, to, 0.5)
}

/// The dot at the midpoint of each cross.
pub fn dots(scene: &mut Scene, edges: impl IntoIterator<Item = RedEdge>, opacity: f32) {
    /// Below this many pixels a square, the dots would hide the moves.
    const DOTTED_FROM: f32 = 12.0;
    let (window, is_close) = (scene.window(), scene.scale() >= DOTTED_FROM);
    for edge in edges.into_iter().filter(|edge| is_close && window.contains(edge.vertex)) {
        crosses::dot(scene, midpoint(scene, edge), opacity);
    }
}

pub fn red_edges(
    scene: &mut Scene,
    board: &Board,
    edges: impl IntoIterator<Item = RedEdge>,
    opacity: f32,
) {
    let camera = scene.camera;
    let window = scene.window();
    for edge in edges.into_iter().filter(|edge| window.contains(edge.vertex)) {
        // An edge on the seam of a wrapped board is on both sides of the picture.
        let [_, other_end] = edge.vertices();
        for twin in twins(board, edge.vertex) {
            let far = twin + (other_end - edge.vertex);
            if far.row <= board.rows() && far.column <= board.columns() {
                scene
                    .faded(Role::RedEdge, Ink::Bad, opacity)
                    .line([camera.corner(twin), camera.corner(far)]);
            }
        }
    }
}

/// Every place in the picture at which a vertex appears.
fn twins(board: &Board, vertex: Square) -> Vec<Square> {
    let [wraps_rows, wraps_columns] = board.wraps();
    let vertex = board.wrap(vertex);
    let mut twins = vec![vertex];
    if wraps_columns && vertex.column == 0 {
        twins.push(at(vertex.row, board.columns()));
    }
    if wraps_rows && vertex.row == 0 {
        let below: Vec<_> = twins.iter().map(|twin| at(board.rows(), twin.column)).collect();
        twins.extend(below);
    }
    twins
}

pub fn vertex(scene: &mut Scene, vertex: Square, ink: Ink) {
    let centre = scene.camera.corner(vertex);
    scene.layer(Role::Marker, ink).points.extend(centre);
}

/// A hollow dot on every vertex inside the frame. Nothing else is drawn like this.
pub fn clickable_vertices(scene: &mut Scene) {
    const DOTTED_FROM: f32 = 24.0;
    if scene.scale() < DOTTED_FROM {
        return;
    }
    for vertex in scene.window().squares().filter(|vertex| vertex.row > 0 && vertex.column > 0) {
        let centre = scene.camera.corner(vertex);
        scene.layer(Role::Pin, Ink::Muted).points.extend(centre);
        scene.layer(Role::PinCentre, Ink::Paper).points.extend(centre);
    }
}

/// Writes its degree on each vertex that breaks Lemma 1.
pub fn odd_degrees(scene: &mut Scene, pattern: &Pattern) {
    for vertex in pattern.red.odd_vertices() {
        degree(scene, pattern, vertex, Ink::Path);
    }
}

/// On the top or left side, it is moved in far enough to be seen whole.
pub fn degree(scene: &mut Scene, pattern: &Pattern, vertex: Square, ink: Ink) {
    let radius = Role::Badge.style(scene.scale()).1 / 2.0;
    let [left, top] = scene.camera.corner(at(0, 0));
    let [x, y] = scene.camera.corner(vertex);
    let centre = [x.max(left + radius), y.max(top + radius)];
    scene.badge(centre, pattern.red.degree(pattern.board.wrap(vertex)), ink, Ink::Paper);
}

/// An arrowhead in the middle of the edge from one vertex to the next.
pub fn arrow(scene: &mut Scene, from: Square, to: Square) {
    let [x, y] = midpoint(scene, RedEdge::between(from, to));
    let size = (scene.scale() * 0.17).min(11.0);
    let [dx, dy] = [to.column - from.column, to.row - from.row].map(|unit| unit as f32 * size);
    scene.layer(Role::Arrow, Ink::Bad).line([
        [x + 1.2 * dx, y + 1.2 * dy],
        [x - dx + dy, y - dy + dx],
        [x - dx - dy, y - dy - dx],
    ]);
}
