//! Placing each move's label beside it, clear of the other moves and labels.

use super::{Point, Role, Scene, between, distance};
use crate::model::geometry::Move;

pub struct Labels {
    /// Points along the moves, and the labels placed so far.
    moves: Vec<Point>,
    placed: Vec<Point>,
    size: f32,
}

impl Labels {
    pub fn new(moves: impl Iterator<Item = Move>, scene: &Scene) -> Self {
        let ends = moves.map(|leap| scene.along(leap, 0.5).1);
        let moves = ends.flat_map(|[from, to]| {
            (0..=8_u8).map(move |eighth| between(from, to, f32::from(eighth) / 8.0))
        });
        Self {
            moves: moves.collect(),
            placed: Vec::new(),
            size: Role::Badge.style(scene.scale()).1,
        }
    }

    /// The roomiest of a few spots along both sides of a move, preferring its middle.
    pub fn place(&mut self, from: Point, to: Point) -> Point {
        let reach = 0.85 * self.size / distance(from, to);
        let [dx, dy] = [(to[1] - from[1]) * reach, (from[0] - to[0]) * reach];
        let crowding = |spot: Point, others: &[Point], room: f32| {
            others.iter().map(|&other| (room - distance(spot, other)).max(0.0)).sum::<f32>()
        };
        let spots = [0.5, 0.3, 0.7, 0.12, 0.88]
            .into_iter()
            .flat_map(|share: f32| [1.0, -1.0].map(|side| (share, side)));
        let scored = spots.map(|(share, side)| {
            let [x, y] = between(from, to, share);
            let spot = [x + side * dx, y + side * dy];
            let cost = crowding(spot, &self.moves, 1.6 * self.size)
                + 20.0 * crowding(spot, &self.placed, 1.1 * self.size);
            (cost + 3.0 * self.size * (share - 0.5).abs(), spot)
        });
        let spot =
            scored.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(from, |best| best.1);
        self.placed.push(spot);
        spot
    }
}
