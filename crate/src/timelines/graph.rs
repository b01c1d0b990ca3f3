//! A tour in the graph of all possible moves, and the same graph with the tour pulled into a circle.

use super::searching::panel::on_sheet;
use crate::draw::{Caption, Ink, Moment, Point, Role, Scene, Shot, Timeline, between};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Alternation, Square};
use crate::verify::tour::Tour;
use crate::words::{counted, grouped};
use std::f64::consts::TAU;
use std::sync::Arc;

const LONGEST_SIDE: i32 = 50;
const GRAPH: u64 = 0;
const CIRCLE: u64 = 2;
/// Of the sheet's side.
const RADIUS: f64 = 0.44;
/// More names than this would not fit round the circle.
const MOST_NAMED: usize = 72;

pub struct Circle {
    tour: Arc<Tour>,
    route: Vec<Square>,
    /// The moves that the tour leaves out, as places in the route.
    chords: Vec<[usize; 2]>,
}

impl Circle {
    pub fn check(board: &Board) -> Result<()> {
        if board.rows().max(board.columns()) <= LONGEST_SIDE {
            return Ok(());
        }
        let message = format!(
            "A tour is drawn as a circle on boards with sides up to {LONGEST_SIDE}. Use a smaller one."
        );
        Err(Error::too_large("view", message))
    }

    pub fn new(tour: &Arc<Tour>) -> Result<Self> {
        let board = tour.board();
        Self::check(board)?;
        let route: Vec<_> = tour.batches(1, tour.length()).flatten().collect();
        let mut chords = Vec::new();
        for (from, &square) in route.iter().enumerate() {
            for to in board.neighbours(square).filter_map(|other| tour.number(other)) {
                let to = to as usize - 1;
                let closes = tour.is_closed() && to - from.min(to) == route.len() - 1;
                if to > from + 1 && !closes {
                    chords.push([from, to]);
                }
            }
        }
        Ok(Self { tour: Arc::clone(tour), route, chords })
    }

    /// A square frame that holds the board.
    pub fn sheet(board: &Board) -> Board {
        let side = board.rows().max(board.columns());
        Board::rectangle(side, side)
    }

    /// A place of the route on a circle of this radius, clockwise from the top.
    fn on_circle(&self, place: usize, radius: f64, scene: &Scene) -> Point {
        let side = f64::from(scene.frame.rows());
        let angle = TAU * (place as f64 + 0.5) / self.route.len() as f64;
        let offsets = [angle.sin(), -angle.cos()];
        scene.camera.point_at(offsets.map(|offset| side * (0.5 + radius * offset) - 0.5))
    }

    fn draw_names(&self, opacity: f32, scene: &mut Scene) {
        let size = (0.026 * scene.frame.rows() as f32 * scene.scale()).min(15.0);
        for (place, &square) in self.route.iter().enumerate() {
            let centre = self.on_circle(place, RADIUS + 0.04, scene);
            let names = scene.faded(Role::Coordinate, Ink::Muted, opacity);
            names.size = size;
            names.text(centre, self.tour.board().square_name(square));
        }
    }
}

impl Timeline for Circle {
    fn last_step(&self) -> u64 {
        CIRCLE
    }

    fn is_sheet(&self) -> bool {
        true
    }

    fn key_steps(&self) -> Vec<u64> {
        (GRAPH..=CIRCLE).collect()
    }

    fn moment(&self, step: u64) -> Moment {
        let tour = &self.tour;
        let (name, shape, gap) = match tour.is_closed() {
            true => ("A closed tour", "Hamiltonian cycle", ""),
            false => ("An open tour", "Hamiltonian path", " with a gap at the top"),
        };
        let edges = counted(tour.move_count() + self.chords.len() as u64, "edge");
        let caption = match step {
            GRAPH => Caption::plain("The board as a ").bold("graph").say(format!(
                ": a vertex for each of its {}, and {edges} for the possible moves.",
                counted(tour.length(), "square")
            )),
            CIRCLE => Caption::plain(format!(
                "The same graph, with the tour pulled into a circle{gap}. Its "
            ))
            .term(counted(self.chords.len(), "unused move"), Ink::Loop(0))
            .say(" are chords.")
            .say(match tour.board().alternation() {
                Alternation::Colours => {
                    "\nEvery edge joins a dark square to a light one: the graph is bipartite."
                }
                _ => "",
            }),
            _ => Caption::plain(format!("{name} is a ")).bold(shape).say(format!(
                ". It passes every vertex once, by {} of the {edges}.",
                grouped(tour.move_count())
            )),
        };
        Moment { caption, ..Moment::default() }
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let board = self.tour.board();
        let reached = |step: u64| match shot.step.cmp(&step) {
            std::cmp::Ordering::Less => 0.0,
            std::cmp::Ordering::Equal => shot.progress(0.0, 1.0),
            std::cmp::Ordering::Greater => 1.0,
        };
        let untangled = reached(CIRCLE);
        let margins =
            [board.columns(), board.rows()].map(|side| f64::from(scene.frame.rows() - side) / 2.0);
        let mut ground = on_sheet(board, margins, shot);
        ground.layers.iter_mut().for_each(|layer| layer.opacity *= 1.0 - untangled);
        scene.layers.append(&mut ground.layers);
        let point = |(place, &square)| {
            between(ground.camera.centre(square), self.on_circle(place, RADIUS, scene), untangled)
        };
        let points: Vec<_> = self.route.iter().enumerate().map(point).collect();
        let chords = scene.faded(Role::Option, Ink::Loop(0), 0.55);
        self.chords.iter().for_each(|chord| chords.line(chord.map(|place| points[place])));
        let line = || points.iter().chain(&points[..usize::from(self.tour.is_closed())]).copied();
        chords.line(line());
        let around = (TAU * RADIUS) as f32 * scene.frame.rows() as f32 / points.len() as f32;
        let diameter = (0.62 * around).min(0.32) * scene.scale();
        let tour = scene.faded(Role::Move, Ink::Path, reached(GRAPH + 1));
        tour.size = tour.size.min(4.0);
        tour.line(line());
        for (point, &square) in points.iter().zip(&self.route) {
            let filling = if board.is_dark(square) { Ink::Darkest } else { Ink::Lightest };
            for (role, ink, share) in
                [(Role::Marker, Ink::Path, 1.0), (Role::MarkerCentre, filling, 0.7)]
            {
                let discs = scene.layer(role, ink);
                discs.size = share * diameter;
                discs.points.extend(point);
            }
        }
        if points.len() <= MOST_NAMED {
            self.draw_names(untangled, scene);
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::testing::{closed, open, tour};

    #[test]
    fn every_possible_move_is_in_the_tour_or_is_a_chord() {
        for (request, edges) in
            [(closed("8x8"), 168), (open("5x5", None, None), 48), (closed("torus:5x5"), 100)]
        {
            let tour = Arc::new(tour(&request));
            let chords = Circle::new(&tour).unwrap().chords;
            assert_eq!(chords.len() as u64 + tour.move_count(), edges);
        }
    }
}
