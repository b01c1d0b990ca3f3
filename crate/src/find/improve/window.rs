//! A few squares of the tour as a problem of their own.
//!
//! The rest of the tour, however long, only links some of these squares in pairs. With a symmetry,
//! a square and its images are one vertex, and a move and its images one edge.

use super::annealer::{Edge, Joint, Problem, Vertex};
use super::meetings::Meetings;
use super::wiring::{Cell, Wiring};
use crate::model::board::Board;
use crate::model::geometry::Move;
use crate::model::symmetry::Fold;
use rustc_hash::{FxHashMap, FxHashSet};

/// Two joined cells, the lower first.
pub type Pair = [Cell; 2];

pub fn pair(one: Cell, other: Cell) -> Pair {
    [one.min(other), one.max(other)]
}

#[derive(Clone, Copy)]
pub struct Place {
    vertex: Vertex,
    /// Whether it takes an odd number of turns or reflections to get here from the vertex's own cell.
    is_odd_image: bool,
}

/// What all the windows of one search have in common.
pub struct Setting<'a> {
    pub board: &'a Board,
    pub fold: Option<Fold>,
    pub meetings: Meetings,
    /// What the tour must keep.
    pub pinned: FxHashSet<Pair>,
    /// For each cell, its place in the window that is being set up.
    pub places: Vec<Option<Place>>,
}

pub struct Window {
    /// For each free edge, all that it stands for.
    orbits: Vec<Vec<Pair>>,
    is_taken: Vec<bool>,
}

impl Setting<'_> {
    /// The cell itself, and then its images. The gap is its own image.
    pub fn orbit(&self, wiring: &Wiring, cell: Cell) -> Vec<Cell> {
        match (self.fold, wiring.square(cell)) {
            (Some(fold), Some(square)) => fold.orbit(square).map(|own| wiring.cell(own)).collect(),
            (fold, _) => vec![cell; fold.map_or(1, |fold| fold.order)],
        }
    }

    /// The window of some cells and their images, which `wiring` must not pass over.
    pub fn open(&mut self, wiring: &Wiring, wanted: &[Cell]) -> (Window, Problem) {
        let mut cells = Vec::new();
        for &cell in wanted {
            if self.places[cell as usize].is_none() {
                let vertex = cells.len() as Vertex;
                for (turns, image) in self.orbit(wiring, cell).into_iter().enumerate().rev() {
                    self.places[image as usize] =
                        Some(Place { vertex, is_odd_image: turns % 2 == 1 });
                }
                cells.push(cell);
            }
        }
        let mut draft = Draft {
            setting: self,
            wiring,
            problem: Problem { vertices: cells.len(), ..Problem::default() },
            orbits: Vec::new(),
            edges: FxHashMap::default(),
        };
        cells.iter().for_each(|&cell| draft.add_free_edges(cell));
        draft.add_costs();
        draft.add_links(&cells);
        let Draft { problem, orbits, .. } = draft;
        for image in cells.iter().flat_map(|&cell| self.orbit(wiring, cell)).collect::<Vec<_>>() {
            self.places[image as usize] = None;
        }
        (Window { orbits, is_taken: problem.is_taken.clone() }, problem)
    }
}

struct Draft<'a> {
    setting: &'a Setting<'a>,
    wiring: &'a Wiring,
    problem: Problem,
    orbits: Vec<Vec<Pair>>,
    edges: FxHashMap<Pair, Edge>,
}

impl Draft<'_> {
    fn place(&self, cell: Cell) -> Option<Place> {
        self.setting.places[cell as usize]
    }

    /// From a vertex's own cell to any cell of the window.
    fn joint(&self, from: Cell, to: Cell) -> Option<Joint> {
        let (from, to) = (self.place(from)?, self.place(to)?);
        Some(Joint { ends: [from.vertex, to.vertex], is_twisted: to.is_odd_image })
    }

    fn add_free_edges(&mut self, cell: Cell) {
        let Self { setting, wiring, .. } = *self;
        let Some(square) = wiring.square(cell) else { return };
        let neighbours = setting.board.neighbours(square).map(|to| wiring.cell(to));
        for other in neighbours.chain([wiring.gap()]) {
            let Some(joint) = self.joint(cell, other) else { continue };
            // A move to a square's own image stays as it is: it decides what sort of tour this is.
            if joint.ends[0] == joint.ends[1] || self.edges.contains_key(&pair(cell, other)) {
                continue;
            }
            let images = setting.orbit(wiring, cell).into_iter().zip(setting.orbit(wiring, other));
            let orbit: Vec<_> = images.map(|(one, other)| pair(one, other)).collect();
            // The edge between two squares that are their own images would be a loop by itself.
            let is_own_image = orbit.get(1) == Some(&orbit[0]);
            if is_own_image || orbit.iter().any(|pair| setting.pinned.contains(pair)) {
                continue;
            }
            let edge = self.orbits.len() as Edge;
            self.edges.extend(orbit.iter().map(|&pair| (pair, edge)));
            self.orbits.push(orbit);
            self.problem.edges.push(joint);
            self.problem.is_taken.push(wiring.partners(cell).contains(&other));
        }
    }

    fn add_costs(&mut self) {
        let Self { setting, wiring, .. } = *self;
        let (frame, cost) = (setting.board.frame(), setting.meetings.cost);
        for (edge, orbit) in self.orbits.iter().enumerate() {
            let mut meetings: Vec<(Edge, i32)> = Vec::new();
            // A pair of an edge's own moves is met from both of them, so it counts half each time.
            let mut halves = 0;
            let moves = orbit
                .iter()
                .filter_map(|&[one, other]| Some(Move(wiring.square(one)?, wiring.square(other)?)));
            for met in moves.flat_map(|leap| setting.meetings.of(leap)) {
                if !frame.contains(met.0) || !frame.contains(met.1) {
                    continue;
                }
                let [one, other] = met.ends().map(|end| wiring.cell(end));
                match self.edges.get(&pair(one, other)) {
                    Some(&own) if usize::from(own) == edge => halves += cost,
                    Some(&free) => match meetings.iter_mut().find(|known| known.0 == free) {
                        Some(known) => known.1 += cost,
                        None => meetings.push((free, cost)),
                    },
                    None if wiring.partners(one).contains(&other) => halves += 2 * cost,
                    None => {}
                }
            }
            self.problem.costs.push(halves / 2);
            self.problem.meetings.push(meetings);
        }
    }

    /// Adds a fixed edge for each stretch of the tour that is not free.
    fn add_links(&mut self, cells: &[Cell]) {
        // A tour that its symmetry reverses has two places where it meets its own image.
        let mut turnabouts = Vec::new();
        for (vertex, &cell) in (0..).zip(cells) {
            let is_own_image = self.setting.orbit(self.wiring, cell).get(1) == Some(&cell);
            for (side, partner) in (0..).zip(self.wiring.partners(cell)) {
                if is_own_image && side == 1 {
                    turnabouts.push(vertex);
                } else if !self.edges.contains_key(&pair(cell, partner)) {
                    let reached = self.wiring.follow(2 * cell + side, &self.setting.places);
                    let joint = self.joint(cell, reached).expect("both have places");
                    match joint.ends[1].cmp(&vertex) {
                        std::cmp::Ordering::Equal => turnabouts.push(vertex),
                        std::cmp::Ordering::Greater => self.problem.edges.push(joint),
                        std::cmp::Ordering::Less => {}
                    }
                }
            }
        }
        match turnabouts[..] {
            [one, other] => {
                self.problem.edges.push(Joint { ends: [one, other], is_twisted: false })
            }
            _ => self.problem.needs_twist = self.setting.fold.is_some(),
        }
    }
}

impl Window {
    /// Rewires the tour to have these free edges. Gives the moves that came or went.
    pub fn adopt(&mut self, is_taken: Vec<bool>, wiring: &mut Wiring) -> Vec<Move> {
        let mut changed = Vec::new();
        for joins in [false, true] {
            let edges = (0..is_taken.len())
                .filter(|&edge| is_taken[edge] == joins && self.is_taken[edge] != joins);
            for &[one, other] in edges.flat_map(|edge| &self.orbits[edge]) {
                if joins {
                    wiring.join(one, other);
                } else {
                    wiring.cut(one, other);
                }
                changed
                    .extend(wiring.square(one).zip(wiring.square(other)).map(|(a, b)| Move(a, b)));
            }
        }
        self.is_taken = is_taken;
        changed
    }
}
