//! Weaving: which move goes over at each crossing.
//!
//! A move goes over where it comes to a crossing with the inside on its west. The regions round a
//! crossing are inside and outside by turns, so the other move goes under, and along any line the
//! crossings alternate. No three knight's moves meet away from a square's centre. Where three of
//! another leaper do, they are taken in turn.

use super::inside::{BELOW, Inside, Position, centre, x_at};
use crate::model::geometry::{Direction, Leaper, Move, Rect, Square, at};

/// A move that can cross a downward move from the origin.
struct Crosser {
    from: Square,
    direction: Direction,
    /// How far along the downward move they meet, from 0 to 1.
    share: f64,
}

fn crossers(leaper: Leaper, ours: Direction) -> Vec<Crosser> {
    let along = leaper.offset(ours);
    let mut crossers = Vec::new();
    for from in Rect::of(at(0, 0)).grown(2 * leaper.reach()).squares() {
        for direction in Direction::all().filter(|&direction| leaper.offset(direction).row > 0) {
            let theirs = [from, from + leaper.offset(direction)].map(centre);
            if let Some(share) = meeting([at(0, 0), along].map(centre), theirs) {
                crossers.push(Crosser { from, direction, share });
            }
        }
    }
    crossers.sort_by(|one, other| one.share.total_cmp(&other.share));
    crossers
}

/// How far along one segment another crosses it, if they cross away from their ends.
fn meeting([start, end]: [Position; 2], [from, to]: [Position; 2]) -> Option<f64> {
    let side = |line: [Position; 2], point: Position| {
        let [[x, y], [to_x, to_y]] = line;
        (to_x - x) * (point[1] - y) - (to_y - y) * (point[0] - x)
    };
    let [before, after] = [start, end].map(|point| side([from, to], point));
    let straddles = side([start, end], from) * side([start, end], to) < 0.0;
    (straddles && before * after < 0.0).then(|| before / (before - after))
}

pub struct Crossing {
    pub share: f32,
    pub is_over: bool,
    /// The move that is met there.
    pub other: Move,
}

pub struct Weaver<'a> {
    inside: &'a Inside,
    /// For each row of the window, where the borders pass just below its centres, in order.
    rays: Vec<Vec<f64>>,
    /// For each direction, in the order in which they are met.
    crossers: Vec<Vec<Crosser>>,
}

impl<'a> Weaver<'a> {
    pub fn new(inside: &'a Inside) -> Self {
        let window = inside.links.window();
        let mut rays = vec![Vec::new(); window.rows() as usize];
        for segment @ [from, to] in inside.segments() {
            let first = (from[1].min(to[1]).floor() as i32).max(window.top);
            let last = (from[1].max(to[1]).ceil() as i32).min(window.bottom - 1);
            for row in first..=last {
                rays[(row - window.top) as usize].extend(x_at(segment, f64::from(row) + BELOW));
            }
        }
        for ray in &mut rays {
            ray.sort_unstable_by(f64::total_cmp);
        }
        let leaper = inside.links.rules().leaper;
        Self {
            inside,
            rays,
            crossers: Direction::all().map(|ours| crossers(leaper, ours)).collect(),
        }
    }

    /// The crossings along a downward move, in order.
    pub fn crossings(&self, leap: Move) -> Vec<Crossing> {
        const JUST_WEST: f64 = 1e-6;
        let segment = leap.ends().map(centre);
        let (Some(direction), Some(x)) =
            (self.inside.links.rules().direction(leap), x_at(segment, segment[0][1] + BELOW))
        else {
            return Vec::new();
        };
        let ray = &self.rays[(leap.0.row - self.inside.links.window().top) as usize];
        let mut is_over = ray.partition_point(|&passing| passing < x - JUST_WEST) % 2 == 1;
        // The line that closes an open tour is not drawn, but the sides change across it too.
        let above_ray = BELOW / f64::from(leap.1.row - leap.0.row);
        let unseen = self.inside.closing_segments().filter_map(|closing| meeting(segment, closing));
        let unseen: Vec<_> = unseen.filter(|&share| share > above_ray).collect();
        let mut crossings = Vec::new();
        for crosser in &self.crossers[direction.index()] {
            if self.inside.links.get(leap.0 + crosser.from) & crosser.direction.bit() != 0 {
                let is_turned =
                    unseen.iter().filter(|&&share| share < crosser.share).count() % 2 == 1;
                let (share, from) = (crosser.share as f32, leap.0 + crosser.from);
                crossings.push(Crossing {
                    share,
                    is_over: is_over != is_turned,
                    other: Move(from, self.inside.links.rules().step(from, crosser.direction)),
                });
                is_over = !is_over;
            }
        }
        crossings
    }
}
