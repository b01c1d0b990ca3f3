//! The diagram of step 0: a circle for each loop, and most of one for each path.

use super::card::Card;
use crate::draw::{Area, Form, Point, Scene, Shot, distance};
use crate::model::geometry::{Rect, Square};
use crate::model::plan::Whole;
use crate::timelines::steps::picture::POINTED;
use crate::timelines::steps::{Steps, dividing};
use crate::words::{counted, grouped};
use std::f32::consts::TAU;

const MOST_CIRCLES: usize = 24;
/// They are sought within this many squares of the board's first.
const REACH: i32 = 48;
const SPACING: f32 = 2.6;

struct Circle {
    whole: Whole,
    square: Square,
    centre: Point,
}

/// The first loops and paths in reading order, and whether they are all that there are.
fn circles(steps: &Steps, area: Area) -> (Vec<Circle>, bool) {
    let Some(first) = steps.board.first_square() else { return (Vec::new(), true) };
    let window = Rect::of(first).grown(REACH).intersection(steps.board.frame());
    let patch = steps.plan.patch(0, window);
    let mut found: Vec<(u64, Square)> = Vec::new();
    for square in window.squares().filter(|&square| (steps.is_shown)(square)) {
        let is_new = |&strand: &u64| found.iter().all(|known| known.0 != strand);
        found.extend(patch.strand(square).filter(is_new).map(|strand| (strand, square)));
        if found.len() > MOST_CIRCLES {
            break;
        }
    }
    let are_all =
        found.len() as u64 == steps.plan.strands_after(0) || window == steps.board.frame();
    let are_all = are_all && found.len() <= MOST_CIRCLES;
    found.truncate(MOST_CIRCLES);
    let shape = match area.width / area.height {
        4.0.. => 6.0,
        1.6.. => 3.0,
        _ => 1.4,
    };
    let columns = (shape * found.len() as f32).sqrt().ceil() as usize;
    let circle = |(index, (_, square)): (usize, (u64, Square))| {
        let centre = [index % columns, index / columns].map(|place| place as f32 * SPACING);
        Some(Circle { whole: steps.plan.whole(0, square)?, square, centre })
    };
    (found.into_iter().enumerate().filter_map(circle).collect(), are_all)
}

fn card_of(circles: &[Circle], area: Area) -> Card {
    Card::round(circles.iter().map(|circle| circle.centre), 1.4, area)
}

pub fn draw(steps: &Steps, shot: &Shot, area: Area, scene: &mut Scene) {
    let (circles, are_all) = circles(steps, area);
    if circles.is_empty() {
        return;
    }
    let loops = circles.iter().filter(|circle| circle.whole.is_loop).count();
    let kinds = [(loops, "loop"), (circles.len() - loops, "path")];
    let kinds = kinds.iter().filter(|kind| kind.0 > 0).map(|&(count, noun)| counted(count, noun));
    let words = match are_all {
        true => kinds.collect::<Vec<_>>().join(" and "),
        false => format!("{} of {}", circles.len(), grouped(steps.plan.strands_after(0))),
    };
    let (card, arrival, is_lit) =
        (card_of(&circles, area), dividing::arrival(shot), steps.lighting(shot));
    card.draw(&words, arrival, scene);
    for Circle { whole, square, centre: [x, y] } in circles.into_iter().filter(|_| arrival > 0.0) {
        let at = |share: f32| {
            let (sine, cosine) = (TAU * share).sin_cos();
            [x + cosine, y + sine]
        };
        let (ink, opacity) = (steps.ink(0, square), POINTED[usize::from(!is_lit(square))]);
        let [from, to] = if whole.is_loop { [0.0, 1.0] } else { [0.1, 0.9] };
        let curve = card.curve(at, [from, from + (to - from) * arrival]);
        scene.diagram_layer((Form::Line, card.line().max(2.0)), ink, opacity).line(curve);
        for end in [from, to].into_iter().filter(|_| !whole.is_loop) {
            card.ring(at(end), 3.0 * card.line(), ink, opacity * arrival, scene);
        }
    }
}

pub fn square_at(steps: &Steps, area: Area, point: Point) -> Option<Square> {
    let (circles, _) = circles(steps, area);
    let card = card_of(&circles, area);
    let is_hit =
        |circle: &&Circle| distance(card.pixel(circle.centre), point) < card.unit * SPACING / 2.0;
    circles.iter().find(is_hit).map(|circle| circle.square)
}
