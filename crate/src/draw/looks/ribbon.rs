//! The woven look: a ribbon with an edge on each side.
//!
//! All the moves are first drawn as one flat braid. At each crossing the upper move is then laid on
//! again, with its two edges. So the lower one has no gap, however close the crossings are.

use super::Finished;
use super::inside::Inside;
use super::woven::Weaver;
use crate::draw::{Extra, Form, Ink, Layer, Point, Role, Scene, Shot, between, distance};
use crate::model::geometry::{Links, Move};

/// In squares, for a thin, a usual and a thick line.
const WIDTHS: [f32; 3] = [0.085, 0.135, 0.19];
/// Of each edge, as a share of that.
const EDGE: f32 = 0.22;

struct Ribbon<'a> {
    ink: &'a dyn Fn(Move) -> Ink,
    /// In pixels, between the edges and of each.
    width: f32,
    edge: f32,
}

/// Layers are shared among the moves of one pass, and lie over those of the passes before.
struct Pass(usize);

impl Pass {
    fn begin(scene: &Scene) -> Self {
        Self(scene.layers.len())
    }

    fn layer<'a>(&self, scene: &'a mut Scene, width: f32, ink: Ink) -> &'a mut Layer {
        scene.layer_from(self.0, Role::Ribbon, (Form::Line, width), ink, 1.0)
    }
}

pub fn draw(scene: &mut Scene, shot: &Shot, links: &Links, finished: &Finished) {
    let is_under_numbers = shot.shows(Extra::Numbers);
    let width = WIDTHS[if is_under_numbers { 0 } else { shot.line as usize }] * scene.scale();
    let ribbon = Ribbon { ink: finished.ink, width: width.max(1.6), edge: (EDGE * width).max(0.6) };
    let moves: Vec<_> = links.moves().filter(|&leap| finished.is_made(leap)).collect();
    if !scene.rules.leaper.is_oblique() {
        return ribbon.lay_by_direction(&moves, scene);
    }
    ribbon.lay(&moves, scene);

    let inside = Inside::of(scene, finished);
    let weaver = Weaver::new(&inside);
    let mut overpasses = Vec::new();
    for &leap in &moves {
        let crossings = weaver.crossings(leap).into_iter();
        let over = crossings.filter(|own| own.is_over && finished.is_made(own.other));
        overpasses.extend(over.map(|own| (leap, own.share, own.other)));
    }
    for is_edge in [false, true] {
        let pass = Pass::begin(scene);
        for &(leap, share, other) in &overpasses {
            ribbon.pass_over(leap, share, other, is_edge, &pass, scene);
        }
    }
}

impl Ribbon<'_> {
    /// Its colour and that of its edges. A plain ribbon is only its edges.
    fn inks(&self, leap: Move) -> [Ink; 2] {
        match (self.ink)(leap) {
            Ink::Path => [Ink::Paper, Ink::Path],
            ink => [ink, Ink::Darkest],
        }
    }

    fn lay(&self, moves: &[Move], scene: &mut Scene) {
        for (part, width) in [(1, self.width + 2.0 * self.edge), (0, self.width)] {
            let pass = Pass::begin(scene);
            moves
                .iter()
                .for_each(|&leap| pass.layer(scene, width, self.inks(leap)[part]).leap(leap));
        }
    }

    /// Straight moves may pass through a square's centre, where nothing can alternate. So each
    /// direction lies over those before it, and the turns are then joined up.
    fn lay_by_direction(&self, moves: &[Move], scene: &mut Scene) {
        let rules = scene.rules;
        let mut moves = moves.to_vec();
        moves.sort_by_key(|&leap| rules.direction(leap));
        for alike in moves.chunk_by(|&one, &other| rules.direction(one) == rules.direction(other)) {
            self.lay(alike, scene);
        }
        let pass = Pass::begin(scene);
        for leap in moves.into_iter().flat_map(|leap| [leap, leap.reversed()]) {
            let length = distance(scene.camera.centre(leap.0), scene.camera.centre(leap.1));
            let share = (2.0 * self.width / length).min(0.3);
            pass.layer(scene, self.width, self.inks(leap)[0]).start_of(leap, share);
        }
    }

    /// Draws the middle of a move, or its two edges, where it crosses another.
    fn pass_over(
        &self,
        leap: Move,
        share: f32,
        other: Move,
        is_edge: bool,
        pass: &Pass,
        scene: &mut Scene,
    ) {
        let heading = |leap: Move| {
            let [from, to] = leap.ends().map(|end| scene.camera.centre(end));
            [0, 1].map(|axis| (to[axis] - from[axis]) / distance(from, to))
        };
        let (along, theirs) = (heading(leap), heading(other));
        let sine = along[0] * theirs[1] - along[1] * theirs[0];
        let cosine = along[0] * theirs[0] + along[1] * theirs[1];
        let [x, y] = between(scene.camera.centre(leap.0), scene.camera.centre(leap.1), share);
        // A stretch of the line that runs `aside` of the move's own, about where that meets the other.
        let stretch = |aside: f32, half: f32| -> [Point; 2] {
            [-half, half].map(|end| {
                let ahead = end + aside * cosine / sine;
                [x + ahead * along[0] - aside * along[1], y + ahead * along[1] + aside * along[0]]
            })
        };
        let [fill, edge] = self.inks(leap);
        let across = (self.width / 2.0 + self.edge) / sine.abs();
        if is_edge {
            for side in [-1.0, 1.0] {
                let aside = side * (self.width + self.edge) / 2.0;
                pass.layer(scene, self.edge, edge).line(stretch(aside, across));
            }
        } else {
            pass.layer(scene, self.width, fill).line(stretch(0.0, across));
        }
    }
}
