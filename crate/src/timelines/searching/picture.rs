//! A search's path, its choices, and the heat map of its effort.

use crate::draw::{Extra, Form, Ink, Role, Scene, Shot, moves};
use crate::find::backtrack::{RunStatus, Searcher};
use crate::model::geometry::{Move, Rect, Square, at};
use crate::text::numbers::Numbers;
use crate::timelines::piece::draw_moving;

pub const HEAT_INK: Ink = Ink::Loop(1);
/// With fewer pixels to a square, a badge or a count would cover its neighbours.
const SMALLEST_LABELLED: f32 = 17.0;
const SMALLEST_NUMBERED: f32 = 22.0;

pub fn draw(searcher: &Searcher, shot: &Shot, scene: &mut Scene) {
    let shows_heat = shot.shows(Extra::Heat);
    let progress = shot.progress(0.0, 1.0);
    let is_entering = progress < 1.0 && !searcher.has_just_undone();
    if shows_heat {
        draw_heat(searcher, scene);
    }
    let mut path = searcher.path();
    path.truncate(path.len() - usize::from(is_entering));
    if !(shows_heat && scene.camera.is_far()) {
        // A search hugs the edges, so its moves run through many of its numbers.
        let usual = if scene.scale() >= SMALLEST_NUMBERED { 0.33 } else { 0.7 };
        draw_path(searcher, &path, if shows_heat { 0.25 } else { usual }, scene);
    }
    if !scene.camera.is_far() {
        if shows_heat {
            scene.thin_moves(Role::Thread);
        } else {
            draw_depths(&path, searcher.depth(), scene);
        }
        if searcher.has_just_undone() {
            scene.layer(Role::RuledOut, Ink::Bad).leap(searcher.latest());
        }
        if !is_entering {
            draw_choices(searcher, scene);
        }
    }
    draw_moving(scene, searcher.latest(), progress);
}

/// From far off, the squares of the path are shaded instead.
pub fn draw_path(searcher: &Searcher, path: &[Square], opacity: f32, scene: &mut Scene) {
    let board = &searcher.strategy().board;
    if scene.camera.is_far() {
        let is_used = |square| !searcher.is_free(square) && board.contains(square);
        return shade(scene, Ink::Loop(0), &|square| f32::from(u8::from(is_used(square))));
    }
    let window = scene.window();
    let layer = scene.faded(Role::Move, Ink::Path, opacity);
    let is_seen = |one: &Square, other: &Square| window.contains(*one) || window.contains(*other);
    for stretch in path.chunk_by(is_seen).filter(|stretch| stretch.len() > 1) {
        layer.path(stretch.iter().copied());
    }
    let is_found = searcher.status() == Some(RunStatus::Found) && path.len() == searcher.depth();
    if is_found && searcher.strategy().closed {
        layer.leap(Move(searcher.knight(), path[0]));
    }
}

/// The knight would hide part of its own number, so that one is left out.
fn draw_depths(path: &[Square], knight_depth: usize, scene: &mut Scene) {
    let window = scene.window();
    let mut depths = vec![None; window.area() as usize];
    for (depth, &square) in (1..).zip(path).filter(|entry| window.contains(*entry.1)) {
        depths[window.index(square)] = Some(depth);
    }
    let numbers = Numbers::listed(window, |square| depths[window.index(square)]);
    moves::numbers(scene, &numbers, knight_depth.saturating_sub(1) as u64);
}

/// Each square still to be tried has its score, or else its count of onward moves. The next one's is filled.
fn draw_choices(searcher: &Searcher, scene: &mut Scene) {
    if searcher.is_dead_end() {
        scene.faded(Role::Region, Ink::Bad, 0.35).cover(Rect::of(searcher.knight()));
        for square in searcher.strategy().board.neighbours(searcher.knight()) {
            scene.faded(Role::Region, Ink::Bad, 0.14).cover(Rect::of(square));
        }
    }
    for (turn, (square, onward)) in searcher.candidates().into_iter().enumerate() {
        scene.faded(Role::Region, Ink::Good, 0.18).cover(Rect::of(square));
        let (paper, ink) =
            if turn == 0 { (Ink::Good, Ink::Paper) } else { (Ink::Paper, Ink::Good) };
        let (centre, scale) = (scene.camera.centre(square), scene.scale());
        match searcher.score(square).map(super::words::written) {
            _ if scale < SMALLEST_LABELLED => {}
            // It is too long for a round badge, so it fills the square's width.
            Some(score) if score.len() > 1 => {
                let size = (0.3 * scale).min(1.45 * scale / score.len() as f32);
                let band =
                    [centre[0] - 0.47 * scale, centre[1] - 0.7 * size, 0.94 * scale, 1.4 * size];
                scene.ordered_layer(Role::Badge, (Form::Box, 0.0), paper, 1.0).points.extend(band);
                scene.ordered_layer(Role::Label, (Form::Bold, size), ink, 1.0).text(centre, score);
            }
            score => scene.badge(centre, score.unwrap_or(onward.to_string()), paper, ink),
        }
    }
}

fn draw_heat(searcher: &Searcher, scene: &mut Scene) {
    let frame = scene.frame;
    let heat = |square| searcher.heat()[frame.index(square)];
    let hottest = searcher.heat().iter().copied().max().unwrap_or(1) as f32;
    // By the root, so that a square with a hundredth of the effort still shows.
    shade(scene, HEAT_INK, &|square| (heat(square) as f32 / hottest).sqrt());
    let (camera, scale) = (scene.camera, scene.scale());
    if scale < 2.0 * SMALLEST_LABELLED {
        return;
    }
    for square in scene.window().squares().filter(|&square| heat(square) > 0) {
        let [x, y] = camera.centre(square);
        let counts = scene.layer(Role::Number, Ink::Path);
        counts.size = (0.27 * scale).min(16.0);
        counts.text([x, y - 0.33 * scale], abridged(heat(square)));
    }
}

/// `987`, `12k` or `3.4M`.
fn abridged(count: u32) -> String {
    let Some((unit, letter)) =
        [(1_000_000, 'M'), (1_000, 'k')].into_iter().find(|unit| count >= unit.0)
    else {
        return count.to_string();
    };
    match count / unit {
        whole @ ..10 => format!("{whole}.{}{letter}", count % unit / (unit / 10)),
        whole => format!("{whole}{letter}"),
    }
}

/// Shades each square by a strength from 0 to 1. Tiny squares go in tiles, by the strongest in each.
fn shade(scene: &mut Scene, ink: Ink, strength: &dyn Fn(Square) -> f32) {
    const SMALLEST_TILE: f32 = 4.0;
    const LEVELS: f32 = 12.0;
    const DARKEST: f32 = 0.66;
    let side = (SMALLEST_TILE / scene.scale()).ceil() as i32;
    let window = scene.window();
    for row in (window.top / side * side..window.bottom).step_by(side as usize) {
        for column in (window.left / side * side..window.right).step_by(side as usize) {
            let tile = Rect::new(at(row, column), side, side).intersection(scene.frame);
            let level = (tile.squares().map(strength).fold(0.0, f32::max) * LEVELS).ceil();
            scene.faded(Role::Region, ink, DARKEST * level / LEVELS).cover(tile);
        }
    }
}
