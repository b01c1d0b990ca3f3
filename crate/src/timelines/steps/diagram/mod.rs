//! The loops and paths that a step touches, as plain circles and arcs, moving with the board.

mod card;
mod layout;
pub mod pieces;

use super::cutting::{Cutting, End, capitalised, described, spelled};
use super::picture::POINTED;
use super::{CHOSEN, CUT, JOINED, Steps, has_cut_and_joined, is_labelled, letter};
use crate::draw::{Area, Form, Ink, Point, Scene, Shot, between, distance};
use crate::model::geometry::Square;
use crate::words::{grouped, listed};
use card::Card;
use layout::Layout;

pub struct Diagram {
    pub cutting: Cutting,
    layout: Layout,
}

/// One frame of a diagram.
struct Drawing<'a> {
    cutting: &'a Cutting,
    layout: &'a Layout,
    card: Card,
    steps: &'a Steps<'a>,
    shot: &'a Shot<'a>,
    is_lit: &'a dyn Fn(Square) -> bool,
}

impl Diagram {
    pub fn of(cutting: Cutting) -> Self {
        Self { layout: Layout::of(&cutting), cutting }
    }

    fn card(&self, area: Area) -> Card {
        Card::round(self.layout.centres(), 1.25, area)
    }

    fn ends(&self) -> impl Iterator<Item = End> + use<> {
        (0..self.cutting.paths.len())
            .flat_map(|path| [false, true].map(|is_second| End { path, is_second }))
    }

    /// A square of the path that is nearest to a point, if the point is in or near its circle.
    pub fn square_at(&self, area: Area, point: Point) -> Option<Square> {
        let card = self.card(area);
        let away = |&end: &End| {
            let curve = card.curve(|share| self.layout.along_path(end, share), [0.0, 0.5]);
            curve.into_iter().map(|own| distance(own, point)).fold(f32::MAX, f32::min)
        };
        let nearest = self.ends().min_by(|one, other| away(one).total_cmp(&away(other)))?;
        let is_near = distance(card.pixel(self.layout.centre_of(nearest)), point) < 1.4 * card.unit;
        is_near.then(|| self.cutting.square_near(nearest))
    }

    /// What the diagram shows at a phase, in a few words.
    pub fn words(&self, phase: f32) -> String {
        let Cutting { before, after, paths, joins, .. } = &self.cutting;
        capitalised(&match has_cut_and_joined(phase) {
            [false, _] => described(before),
            [true, false] => spelled(paths.len(), "path"),
            _ if phase <= JOINED && !joins.is_empty() => {
                spelled(2 * joins.len(), "end") + ", joined"
            }
            _ if after.len() > 2 => described(after),
            _ => {
                let lengths: Vec<_> = after.iter().map(|chain| grouped(chain.length)).collect();
                format!("{} of {}", described(after), listed(&lengths))
            }
        })
    }

    pub fn draw(&self, steps: &Steps, shot: &Shot, area: Area, scene: &mut Scene) {
        let Self { cutting, layout } = self;
        let is_lit = steps.lighting(shot);
        let drawing =
            Drawing { cutting, layout, card: self.card(area), steps, shot, is_lit: &is_lit };
        drawing.card.draw(&self.words(shot.phase), 1.0, scene);
        self.ends().for_each(|end| drawing.half_of_path(end, scene));
        cutting.cuts.iter().for_each(|&cut| drawing.cut(cut, scene));
        cutting.joins.iter().for_each(|&join| drawing.join(join, scene));
        self.ends().for_each(|end| drawing.end(end, scene));
        if is_labelled(&cutting.step) {
            drawing.letters(scene);
        }
    }
}

impl Drawing<'_> {
    /// The ink at an end before the step and after it, and its opacity.
    fn style(&self, end: End) -> ([Ink; 2], f32) {
        let square = self.cutting.square_near(end);
        let inks =
            [self.shot.step - 1, self.shot.step].map(|applied| self.steps.ink(applied, square));
        (inks, POINTED[usize::from(!(self.is_lit)(square))])
    }

    fn is_crowded(&self) -> bool {
        self.cutting.cuts.len() > 4
    }

    /// The width of a move that is picked out. Many such moves are drawn finer.
    fn thick(&self) -> f32 {
        self.card.line() * if self.is_crowded() { 0.6 } else { 2.0 }
    }

    /// The new colour runs in from each end.
    fn half_of_path(&self, end: End, scene: &mut Scene) {
        let ([old, new], opacity) = self.style(end);
        let front = self.shot.progress(JOINED, 1.0) / 2.0;
        for (ink, shares) in [(old, [front, 0.5]), (new, [0.0, front])] {
            if shares[0] < shares[1] {
                let curve = self.card.curve(|share| self.layout.along_path(end, share), shares);
                scene.diagram_layer((Form::Line, self.card.line()), ink, opacity).line(curve);
            }
        }
    }

    fn cut(&self, ends: [End; 2], scene: &mut Scene) {
        let ([ink, _], opacity) = self.style(ends[0]);
        let (chosen, cut) = (self.shot.progress(0.0, CHOSEN), self.shot.progress(CHOSEN, CUT));
        let (line, at) = (self.card.line(), |share| self.layout.along_cut(ends, share));
        let dashes = opacity * cut * (1.0 - self.shot.progress(CUT, JOINED));
        scene
            .diagram_layer((Form::Dashes, 0.5 * line), ink, dashes)
            .line(self.card.curve(at, [0.0, 1.0]));
        let left = (1.0 - cut) / 2.0;
        for shares in [[0.0, left], [1.0 - left, 1.0]].into_iter().filter(|_| left > 0.0) {
            let width = line + (self.thick().max(line) - line) * chosen;
            scene
                .diagram_layer((Form::Line, width), ink, opacity)
                .line(self.card.curve(at, shares));
        }
    }

    fn join(&self, ends: [End; 2], scene: &mut Scene) {
        let joined = self.shot.progress(CUT, JOINED);
        let [one, other] = ends.map(|end| self.card.pixel(self.layout.point(end)));
        let width = self.thick() * (1.0 - 0.25 * self.shot.progress(JOINED, 1.0));
        for (from, to) in [(one, other), (other, one)].into_iter().filter(|_| joined > 0.0) {
            let layer = scene.diagram_layer((Form::Line, width), Ink::Path, self.style(ends[0]).1);
            layer.line([from, between(from, to, joined / 2.0)]);
        }
    }

    /// An end of the step has a large ring from the cut until the rest. One that is loose before or
    /// after the step has a small one.
    fn end(&self, end: End, scene: &mut Scene) {
        let ([old, new], opacity) = self.style(end);
        let (cut, rested) = (self.shot.progress(CHOSEN, CUT), self.shot.progress(JOINED, 1.0));
        let is_in = |moves: &[[End; 2]]| moves.iter().any(|ends| ends.contains(&end));
        let (is_cut, is_joined) = (is_in(&self.cutting.cuts), is_in(&self.cutting.joins));
        let (point, small) = (self.layout.point(end), 2.8 * self.card.line());
        if !is_cut && rested < 1.0 {
            self.card.ring(point, small, old, opacity, scene);
        }
        if !is_joined {
            self.card.ring(point, small, new, opacity * rested, scene);
        }
        if is_cut || is_joined {
            let size = if self.is_crowded() { 0.7 * small } else { 1.6 * small };
            self.card.ring(point, size, old, opacity * cut * (1.0 - rested), scene);
        }
    }

    /// A cut's letter is inside its circle, and a join's on the side away from the other joins.
    fn letters(&self, scene: &mut Scene) {
        let Self { cutting, layout, card, shot, .. } = self;
        let size = (0.38 * card.unit).clamp(10.0, 22.0);
        let joined = shot.progress(CUT, JOINED);
        let mut write = |index, at: Point, ink, opacity| {
            scene.diagram_layer((Form::Bold, size), ink, opacity).text(at, letter(index));
        };
        for (index, &ends) in cutting.cuts.iter().enumerate() {
            let inwards = 1.05 * size / card.unit;
            let at = between(layout.along_cut(ends, 0.5), layout.centre_of(ends[0]), inwards);
            write(
                index,
                card.pixel(at),
                self.style(ends[0]).0[0],
                shot.progress(0.0, CHOSEN) * (1.0 - joined),
            );
        }
        let lines: Vec<_> = cutting
            .joins
            .iter()
            .map(|ends| ends.map(|end| card.pixel(layout.point(end))))
            .collect();
        for (index, (&[from, to], ends)) in
            (cutting.cuts.len()..).zip(lines.iter().zip(&cutting.joins))
        {
            // The chords of one circle may cross at their middles.
            let is_chord =
                layout.centre_of(ends[0]) == layout.centre_of(ends[1]) && lines.len() > 1;
            let [x, y] = between(from, to, if is_chord { 0.3 } else { 0.5 });
            let reach = 0.95 * size / distance(from, to).max(1.0);
            let [dx, dy] = [(to[1] - from[1]) * reach, (from[0] - to[0]) * reach];
            let room = |spot: Point| {
                let on_lines =
                    lines.iter().map(|line| distance(spot, between(line[0], line[1], 0.5)));
                on_lines.sum::<f32>() - 0.01 * spot[1]
            };
            let spots = [[x + dx, y + dy], [x - dx, y - dy]];
            write(index, spots[usize::from(room(spots[1]) > room(spots[0]))], Ink::Path, joined);
        }
    }
}
