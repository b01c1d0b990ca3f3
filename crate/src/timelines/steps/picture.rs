//! A step as it is drawn on the board.

use super::{CHOSEN, CUT, JOINED, MOST_LABELS, Steps, has_cut_and_joined, is_labelled, letter};
use crate::draw::labels::Labels;
use crate::draw::{Extra, Ink, Role, Scene, Shot, crosses, moves};
use crate::model::geometry::{Move, Square};
use crate::model::plan::{Patch, Step};
use crate::words::counted;
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// The opacity of a loop that a step touches, and of the others: while it is made, and at rest.
const WHILE_MADE: [f32; 2] = [0.55, 0.2];
const AT_REST: [f32; 2] = [0.72, 0.34];
/// And of a loop that is pointed at, and of the others.
pub(super) const POINTED: [f32; 2] = [1.0, 0.2];

fn mixed(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

impl Steps<'_> {
    /// The loops and paths that the step which makes `step` of them has squares in, after `applied`.
    fn touched(&self, step: u64, applied: u64) -> Vec<u64> {
        let whole = |square| Some(self.plan.whole(applied, square)?.id);
        let mut ids: Vec<_> =
            self.latest(step).iter().flat_map(Step::squares).filter_map(whole).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// How strongly each loop or path is drawn, by its number in the frame's state. It fades from
    /// how the step before left it, so that dragging through the steps shows no jump.
    fn opacities(&self, shot: &Shot) -> impl Fn(u64) -> f32 + use<> {
        let applied = Self::applied_in(shot);
        let lit = self.pointed(shot).and_then(|square| self.plan.whole(applied, square));
        let is_plain = shot.step == 0 || crosses::are_shown(shot);
        let (chosen, rested) = (shot.progress(0.0, CHOSEN), shot.progress(JOINED, 1.0));
        let touched = self.touched(shot.step, applied);
        let earlier = (shot.step > 1 && chosen < 1.0).then(|| self.touched(applied, applied));
        move |strand| {
            let side = |ids: &[u64]| usize::from(!ids.contains(&strand));
            match lit {
                Some(lit) => POINTED[side(&[lit.id])],
                None if is_plain => 1.0,
                None => {
                    let start = earlier.as_ref().map_or(1.0, |earlier| AT_REST[side(earlier)]);
                    let own = side(&touched);
                    mixed(mixed(start, WHILE_MADE[own], chosen), AT_REST[own], rested)
                }
            }
        }
    }

    /// The loops and paths, less the moves of the latest step.
    pub fn draw_strands(&self, shot: &Shot, scene: &mut Scene) {
        let step = self.latest(shot.step);
        let window = scene.window();
        let patch = |applied| {
            let mut patch = self.plan.patch(applied, window);
            patch.links.keep_only(self.is_shown);
            patch
        };
        let applied = Self::applied_in(shot);
        let mut now = patch(applied);
        moves::extras(scene, shot, &now);
        if shot.shows(Extra::Blocks) && shot.step < self.plan.step_count() {
            moves::regions(scene, &now, 1.0);
        }
        let is_recolouring = step.is_some() && applied == shot.step && shot.phase < 1.0;
        let old_tints = step.as_ref().filter(|_| is_recolouring).map(|step| {
            not_yet_recoloured(&patch(applied - 1), &now, step, shot.progress(JOINED, 1.0))
        });
        let ends = now.links.squares().filter(|&square| now.links.get(square).count_ones() == 1);
        let ends: Vec<_> = ends.collect();
        if let Some(step) = &step {
            let present = if applied == shot.step { &step.added } else { &step.removed };
            present.iter().for_each(|&leap| now.links.toggle(leap));
        }
        let opacity = self.opacities(shot);
        let style = |square: Square| {
            let old = old_tints.as_ref().and_then(|old| old.get(&square).copied());
            (
                self.inking.ink(square, old.or(now.tint(square))),
                opacity(now.strand(square).unwrap_or(0)),
            )
        };
        let arrival = super::dividing::arrival(shot);
        if arrival < 1.0 {
            return super::dividing::draw_arriving(scene, &now.links, arrival, &|square| {
                style(square).0
            });
        }
        // A move that comes in over a seam may start outside the window.
        let shown_end = |leap: Move| if window.contains(leap.0) { leap.0 } else { leap.1 };
        moves::lines(scene, &now.links, &|leap| style(shown_end(leap)));
        let is_of_step = |end: &Square| step.iter().flat_map(Step::squares).any(|own| own == *end);
        for &end in ends.iter().filter(|end| shot.phase < CUT || !is_of_step(end)) {
            let (ink, opacity) = style(end);
            scene.small_ring(end, ink, (opacity / WHILE_MADE[0]).min(1.0));
        }
    }

    /// The moves that the latest step cuts and makes, and what is pointed at.
    pub fn draw_step(&self, shot: &Shot, scene: &mut Scene) {
        scene.pointed = self.describe_pointed(shot);
        let is_in_view = |step: &Step| step.squares().any(|square| scene.window().contains(square));
        let [earlier, step] = [shot.step.saturating_sub(1), shot.step]
            .map(|applied| self.latest(applied).filter(is_in_view));
        let chosen = shot.progress(0.0, CHOSEN);
        for &leap in earlier.iter().flat_map(|step| &step.added).filter(|_| chosen < 1.0) {
            scene.faded(Role::Join, Ink::Path, 1.0 - chosen).leap(leap);
        }
        let Some(step) = &step else { return };
        let (cut, joined) = (shot.progress(CHOSEN, CUT), shot.progress(CUT, JOINED));
        let rested = shot.progress(JOINED, 1.0);
        for square in step.squares() {
            scene.ring(square, self.ink(shot.step - 1, square), cut * (1.0 - rested));
            scene.small_ring(square, Ink::Path, rested);
        }
        let mut labels = Labels::new(step.moves().take(MOST_LABELS), scene);
        let mut label = |index, leap, inks: &[(Ink, f32)], scene: &mut Scene| {
            let (_, [from, to]) = scene.along(leap, 0.5);
            let spot = labels.place(from, to);
            for &(ink, opacity) in
                inks.iter().filter(|_| is_labelled(step) && !shot.camera.is_far())
            {
                scene.faded(Role::Badge, Ink::Paper, opacity).points.extend(spot);
                scene.faded(Role::Label, ink, opacity).text(spot, letter(index));
            }
        };
        for (index, &leap) in step.removed.iter().enumerate() {
            let ink = self.ink(shot.step - 1, leap.0);
            draw_cut(scene, leap, ink, [chosen, cut, joined, rested]);
            label(index, leap, &[(ink, chosen * (1.0 - joined)), (Ink::Muted, rested)], scene);
        }
        for (index, &leap) in (step.removed.len()..).zip(&step.added) {
            for half in [leap, leap.reversed()].into_iter().filter(|_| joined > 0.0) {
                scene.faded(Role::Halo, Ink::LightSquare, 0.85).start_of(half, joined / 2.0);
                scene.layer(Role::Join, Ink::Path).start_of(half, joined / 2.0);
            }
            label(index, leap, &[(Ink::Path, joined)], scene);
        }
    }

    /// Such as `a loop of 36 squares`. A finished tour needs no such word.
    fn describe_pointed(&self, shot: &Shot) -> Option<String> {
        let (square, applied) = (self.pointed(shot)?, Self::applied_in(shot));
        let whole = self.plan.whole(applied, square)?;
        if applied == self.plan.step_count()
            && whole.length == self.board.size()
            && shot.phase >= 1.0
        {
            return None;
        }
        let is_in_it = |leap: &&Move| self.plan.whole(applied, leap.0) == Some(whole);
        let step =
            self.latest(shot.step).filter(|_| has_cut_and_joined(shot.phase) == [true, false]);
        let cuts = step.map_or(0, |step| step.removed.iter().filter(is_in_it).count());
        let squares = counted(whole.length, "square");
        Some(match cuts + usize::from(!whole.is_loop) {
            0 => format!("a loop of {squares}"),
            1 => format!("a path of {squares}"),
            paths => format!("{paths} paths, of {squares} in all"),
        })
    }
}

/// A move thickens as it is chosen, and leaves dashes as it is cut. Those turn grey at the end, when
/// the loop whose colour they had is no more.
fn draw_cut(scene: &mut Scene, leap: Move, ink: Ink, [chosen, cut, joined, rested]: [f32; 4]) {
    scene.faded(Role::Halo, Ink::LightSquare, 0.85 * chosen).leap(leap);
    scene.faded(Role::Cut, ink, cut * (1.0 - 0.6 * joined) * (1.0 - rested)).leap(leap);
    scene.faded(Role::Cut, Ink::Muted, 0.8 * rested).leap(leap);
    let [thin, thick] = [Role::Move, Role::Join].map(|role| role.style(scene.scale()).1);
    let dashes = Role::Cut.style(scene.scale()).1 * 0.65;
    for layer in scene.layers.iter_mut().filter(|layer| layer.role == Role::Cut) {
        layer.size = dashes.max(1.6);
    }
    // It draws back from its middle to its ends.
    let whole = scene.faded(Role::Stress, ink, f32::from(cut < 1.0));
    whole.size = mixed(thin, thick, chosen);
    for half in [leap, leap.reversed()] {
        whole.start_of(half, (1.0 - cut) / 2.0);
    }
}

/// The old colours of the squares that the new colour has not reached. It spreads along the
/// moves from the step's squares, and is everywhere when `progress` is 1.
fn not_yet_recoloured(
    before: &Patch,
    after: &Patch,
    step: &Step,
    progress: f32,
) -> FxHashMap<Square, u8> {
    let changed = after.links.squares().filter(|&square| before.tint(square) != after.tint(square));
    let mut old: FxHashMap<_, _> =
        changed.filter_map(|square| Some((square, before.tint(square)?))).collect();
    let mut budget = (old.len() as f32 * progress) as usize;
    let mut front: VecDeque<_> = step.squares().collect();
    while let Some(square) = front.pop_front().filter(|_| budget > 0) {
        if old.remove(&square).is_some() {
            budget -= 1;
            front.extend(after.links.neighbours(square));
        }
    }
    old
}
