//! Where the diagram has things. Each loop is a circle of radius 1, and each path most of one.
//!
//! A cut move is a short arc of its circle. The circles are placed and turned so that the added
//! moves, which are straight, come out short.

use crate::draw::{Point, distance};
use crate::timelines::steps::cutting::{Chain, Cutting, End};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// In radians: the arc of a cut move, and the gap between the ends of a path.
const CUT: f32 = 1.0;
const MOUTH: f32 = 1.25;
/// Between the centres of neighbouring circles.
const SPACING: f32 = 2.75;
const TURNS: u8 = 24;

#[derive(Clone, Copy)]
struct Pose {
    centre: Point,
    turn: f32,
    /// 1 or -1.
    sense: f32,
}

pub struct Layout {
    /// For each path, its circle, and how far round that its two ends are.
    seats: Vec<(usize, [f32; 2])>,
    poses: Vec<Pose>,
}

impl Layout {
    pub fn of(cutting: &Cutting) -> Self {
        let mut seats = vec![(0, [0.0; 2]); cutting.paths.len()];
        for (circle, chain) in cutting.before.iter().enumerate() {
            for (entry, [from, to]) in chain.entries.iter().zip(arcs_of(chain, cutting)) {
                seats[entry.path] = (circle, if entry.is_second { [to, from] } else { [from, to] });
            }
        }
        let arranged = |centres: Vec<Point>| {
            let poses =
                centres.into_iter().map(|centre| Pose { centre, turn: -FRAC_PI_2, sense: 1.0 });
            let mut layout = Self { seats: seats.clone(), poses: poses.collect() };
            layout.turn_circles(cutting);
            layout.follow_board(cutting);
            (layout.cost(cutting, usize::MAX), layout)
        };
        // A later arrangement must be clearly better, so that the diagram follows the board.
        let better =
            |best: (f32, Self), next: (f32, Self)| if next.0 < 0.9 * best.0 { next } else { best };
        arrangements(cutting).into_iter().map(arranged).reduce(better).expect("there is a ring").1
    }

    pub fn centres(&self) -> impl Iterator<Item = Point> {
        self.poses.iter().map(|pose| pose.centre)
    }

    pub fn centre_of(&self, end: End) -> Point {
        self.poses[self.seats[end.path].0].centre
    }

    fn angle(&self, end: End) -> f32 {
        self.seats[end.path].1[usize::from(end.is_second)]
    }

    fn on_circle_of(&self, end: End, angle: f32) -> Point {
        let Pose { centre: [x, y], turn, sense } = self.poses[self.seats[end.path].0];
        let (sine, cosine) = (turn + sense * angle).sin_cos();
        [x + cosine, y + sine]
    }

    pub fn point(&self, end: End) -> Point {
        self.on_circle_of(end, self.angle(end))
    }

    /// A point that is a share of the way along a path, from one of its ends.
    pub fn along_path(&self, end: End, share: f32) -> Point {
        let [from, to] = [end, end.other()].map(|own| self.angle(own));
        self.on_circle_of(end, from + (to - from) * share)
    }

    /// The same along a cut move, which goes the short way round.
    pub fn along_cut(&self, [from, to]: [End; 2], share: f32) -> Point {
        let turned = (self.angle(to) - self.angle(from) + PI).rem_euclid(TAU) - PI;
        self.on_circle_of(from, self.angle(from) + turned * share)
    }

    /// The squared lengths of the added moves. Circles after `settled` count as their centres.
    fn cost(&self, cutting: &Cutting, settled: usize) -> f32 {
        let point = |end: End| {
            if self.seats[end.path].0 <= settled { self.point(end) } else { self.centre_of(end) }
        };
        cutting.joins.iter().map(|&[one, other]| distance(point(one), point(other)).powi(2)).sum()
    }

    /// Turns the diagram upside down if that puts the ends more as the board has them.
    fn follow_board(&mut self, cutting: &Cutting) {
        let ends = || cutting.joins.iter().flatten();
        let middle = ends().map(|&end| self.point(end)[1]).sum::<f32>() / ends().count() as f32;
        let agreement = |&end: &End| {
            let offset = cutting.square_near(end) - cutting.paths[0].first;
            (offset.row + offset.column) as f32 * (self.point(end)[1] - middle)
        };
        if ends().map(agreement).sum::<f32>() < 0.0 {
            for Pose { centre, turn, sense } in &mut self.poses {
                (centre[1], *turn, *sense) = (-centre[1], -*turn, -*sense);
            }
        }
    }

    /// Each circle in turn takes its best pose, first beside those before it and then among all.
    fn turn_circles(&mut self, cutting: &Cutting) {
        let count = self.poses.len();
        for round in (0..3).filter(|_| count > 1) {
            for circle in 0..count {
                let mut best = (f32::INFINITY, self.poses[circle]);
                for (sense, turn) in [1.0, -1.0]
                    .into_iter()
                    .flat_map(|sense| (0..TURNS).map(move |turn| (sense, turn)))
                {
                    let turn = TAU * f32::from(turn) / f32::from(TURNS);
                    self.poses[circle] = Pose { turn, sense, ..best.1 };
                    let cost = self.cost(cutting, if round == 0 { circle } else { count });
                    if cost < best.0 - 1e-4 {
                        best = (cost, self.poses[circle]);
                    }
                }
                self.poses[circle] = best.1;
            }
        }
    }
}

/// From which angle to which each path of a chain runs. The gap before the first is about angle 0.
fn arcs_of(chain: &Chain, cutting: &Cutting) -> Vec<[f32; 2]> {
    let count = chain.entries.len() as f32;
    let cut = CUT.min(0.8 * PI / count);
    let first_gap = if chain.is_loop { cut } else { MOUTH };
    // A path of one square is a point.
    let is_long = |entry: &&End| cutting.paths[entry.path].length > 1;
    let long_paths = chain.entries.iter().filter(is_long).count().max(1) as f32;
    let turned = (TAU - first_gap - cut * (count - 1.0)) / long_paths;
    let mut start = first_gap / 2.0;
    let arc = |entry: &End| {
        let arc = [start, start + if is_long(&entry) { turned } else { 0.0 }];
        start = arc[1] + cut;
        arc
    };
    chain.entries.iter().map(arc).collect()
}

/// Places for the circles: up to three in a row, in the board's order or with another in the middle,
/// and any number in a ring.
fn arrangements(cutting: &Cutting) -> Vec<Vec<Point>> {
    let count = cutting.before.len();
    let place_on_board = |&circle: &usize| {
        let ends = cutting.before[circle].entries.iter().flat_map(|&entry| [entry, entry.other()]);
        let lines: Vec<_> = ends
            .filter_map(|end| cutting.square(end))
            .map(|own| f64::from(own.row + own.column))
            .collect();
        lines.iter().sum::<f64>() / lines.len() as f64
    };
    let mut order: Vec<_> = (0..count).collect();
    order.sort_by(|one, other| place_on_board(one).total_cmp(&place_on_board(other)));
    let placed = |order: &[usize], place: &dyn Fn(f32) -> Point| {
        let rank = |circle| order.iter().position(|&own| own == circle).unwrap_or(0) as f32;
        (0..count).map(|circle| place(rank(circle))).collect()
    };
    let mut arrangements = Vec::new();
    for _ in (0..count).filter(|_| count <= 3) {
        arrangements.push(placed(&order, &|rank| [rank * SPACING, 0.0]));
        order.rotate_left(1);
    }
    if count >= 3 {
        let radius = SPACING / 2.0 / (PI / count as f32).sin();
        let in_ring = |rank: f32| {
            let (sine, cosine) = (TAU * (rank + 0.5) / count as f32).sin_cos();
            [-radius * sine, radius * cosine]
        };
        arrangements.push(placed(&as_the_joins_lead(cutting), &in_ring));
    }
    arrangements
}

/// The circles in the order in which a knight on the new moves would come to them.
fn as_the_joins_lead(cutting: &Cutting) -> Vec<usize> {
    let mut order = Vec::new();
    for entry in cutting.after.iter().flat_map(|chain| &chain.entries) {
        let has_it = |chain: &Chain| chain.entries.iter().any(|own| own.path == entry.path);
        order.extend(cutting.before.iter().position(has_it).filter(|own| !order.contains(own)));
    }
    order
}
