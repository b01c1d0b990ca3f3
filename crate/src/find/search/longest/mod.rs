//! The longest loop or path on a board, and guards that show how long one can be.
//!
//! In each part of the board, as many moves as possible are chosen with at most two at a square.
//! Those show where the guards go. They are closed up into loops, the loops are merged, and a random
//! walk then works the squares that are still missing into the largest.

mod closing;
mod exhaustive;
mod guards;
mod wander;

use super::cover::Cover;
use super::graph::Graph;
use super::merge::Merger;
use super::{FIRST_PATIENCE, Random};
use crate::model::board::Board;
use crate::model::geometry::Square;
use crate::model::task::Task;
use crate::verify::ceiling::{SquareSet, parts_of, rounded_down};
use crate::work::{Job, Work};

/// Each costs a pass over the frame. Any smaller parts are left to the exhaustive search.
const MOST_PARTS: usize = 8;
// The work that an effort of 1 allows. A small part needs less wandering.
const WANDERING: f64 = 80e6;
const WANDERING_FOR_A_PAIR_OF_SQUARES: f64 = 4_000.0;
const EXHAUSTING: f64 = 30e6;

pub struct Quest<'a> {
    pub task: &'a Task,
    pub start: Option<Square>,
    /// No route is longer, as far as is known already.
    pub most: u64,
    pub seed: u64,
    pub effort: f64,
}

pub struct Route {
    /// In order. Empty if the board has no loop at all.
    pub squares: Vec<Square>,
    pub guards: Vec<Square>,
    pub is_exhausted: bool,
}

impl Quest<'_> {
    /// With a route that is `given`, no other is sought, and only its standing is worked out.
    pub async fn pursue(&self, given: Option<Vec<Square>>, work: &Work) -> Route {
        let (task, is_given) = (self.task, given.is_some());
        work.begin("Looking for the longest route");
        let parts = parts_of(&task.board, task.closed, self.start, work).await;
        let mut best = given.unwrap_or_default();
        let (mut all_guards, mut scratch) = (Vec::new(), SquareSet::empty(&task.board));
        let mut bounds: Vec<_> = parts.iter().map(|part| part.len() as u64).collect();
        let mut random = Random::new(self.seed);
        for (part, bound) in parts.iter().zip(&mut bounds).take(MOST_PARTS) {
            let graph = graph_of(&task.board, part.iter().copied(), work).await;
            // The guards must not depend on whether a route was given.
            let found = Cover::find(&graph, &mut Random::new(self.seed), work).await;
            let cover = found.unwrap_or_else(|partial| partial);
            let limit = guards::choose(&graph, &cover, part, self, &mut scratch, work).await;
            *bound = rounded_down(limit.length().min(self.most), task);
            all_guards.extend(limit.guards);
            if !is_given && *bound > best.len() as u64 {
                let own = self.search(&graph, cover, *bound, &mut random, work).await;
                best = std::cmp::max_by_key(own, best, Vec::len);
            }
        }
        // A link has only the route, so what is said of it must follow from its length alone.
        let is_exhausted = loop {
            let rivals = parts.iter().zip(&bounds).filter(|own| *own.1 > best.len() as u64);
            let rivals: Vec<_> = rivals.map(|own| &own.0[..]).collect();
            let length = best.len();
            let mut job =
                Job::new(async |work| exhaustive::beat(length, &rivals, self, work).await);
            match job.take_turn((self.effort * EXHAUSTING) as u64, work).await.flatten() {
                Some(Some(longer)) if !is_given => best = longer,
                outcome => break outcome == Some(None),
            }
        };
        Route { squares: best, guards: all_guards, is_exhausted }
    }

    async fn search(
        &self,
        graph: &Graph,
        mut cover: Cover,
        bound: u64,
        random: &mut Random,
        work: &Work,
    ) -> Vec<Square> {
        closing::close_up(graph, &mut cover, work).await;
        let covered = graph.in_order().iter().filter(|&&cell| !cover.is_short(cell));
        let of_loops =
            graph_of(&self.task.board, covered.map(|&own| graph.square(own)), work).await;
        if !of_loops.in_order().is_empty() {
            let mut merger = Merger::new(&of_loops, cover, work).await;
            merger.reshape(FIRST_PATIENCE, random, work).await;
            cover = merger.into_cover();
        }
        work.begin("Working in the squares that are left");
        let pairs = (graph.in_order().len() as f64).powi(2);
        let budget = self.effort * WANDERING.min(WANDERING_FOR_A_PAIR_OF_SQUARES * pairs);
        wander::lengthen(graph, &cover, self, bound as usize, budget as u64, random, work).await
    }
}

/// The moves among some squares. Its vertices have the same numbers whichever those are.
async fn graph_of(board: &Board, squares: impl Iterator<Item = Square>, work: &Work) -> Graph {
    let graph = Graph::new(&Task::closed(board.with_only(squares)));
    work.spend(2 * graph.vertex_limit()).await;
    graph
}
