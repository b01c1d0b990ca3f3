//! Closing a partial cover up into loops, so that each square has two moves or none.
//!
//! A *loose end* is a square with one move. It can be passed on: it takes a move to a neighbour,
//! which gives up one of its own. It is passed on until it meets another, and both are then gone.

use crate::find::search::cover::{Cover, NONE};
use crate::find::search::graph::{Graph, Vertex};
use crate::work::Work;

/// Near ends are paired first, so that few searches have to cross the board.
const FIRST_REACH: usize = 32;

enum Meeting {
    At(Vertex),
    OutOfReach,
    Nowhere,
}

struct Search<'a> {
    graph: &'a Graph,
    came_from: Vec<Vertex>,
    visited: Vec<Vertex>,
}

fn degree(cover: &Cover, vertex: Vertex) -> usize {
    cover.partners(vertex).into_iter().filter(|&own| own != NONE).count()
}

pub async fn close_up(graph: &Graph, cover: &mut Cover, work: &Work) {
    let came_from = vec![NONE; graph.vertex_limit()];
    let mut search = Search { graph, came_from, visited: Vec::new() };
    let (mut ends, mut reach) = (graph.in_order().to_vec(), FIRST_REACH);
    while !ends.is_empty() {
        let mut later = Vec::new();
        while let Some(end) = ends.pop() {
            if degree(cover, end) != 1 {
                continue;
            }
            match search.meeting(cover, end, reach) {
                Meeting::At(other) => search.pass_on(cover, other),
                Meeting::OutOfReach => later.push(end),
                Meeting::Nowhere => {
                    let partner = cover.onward(NONE, end);
                    cover.disconnect(end, partner);
                    ends.push(partner);
                }
            }
            work.spend(4 * search.visited.len()).await;
            search.visited.drain(..).for_each(|own| search.came_from[own as usize] = NONE);
        }
        (ends, reach) = (later, reach.saturating_mul(4));
    }
}

impl Search<'_> {
    /// False if it has been visited before.
    fn visit(&mut self, from: Vertex, to: Vertex) -> bool {
        let is_new = self.came_from[to as usize] == NONE;
        if is_new {
            self.came_from[to as usize] = from;
            self.visited.push(to);
        }
        is_new
    }

    /// A breadth-first search over the places that an end can be passed to.
    fn meeting(&mut self, cover: &Cover, end: Vertex, reach: usize) -> Meeting {
        self.visit(end, end);
        let mut places = vec![end];
        let (mut passed, mut given_up) = (0, 0);
        while places.len() < reach {
            let mut reached = Vec::new();
            if let Some(&place) = places.get(passed) {
                passed += 1;
                for next in cover.spare(self.graph, place) {
                    match degree(cover, next) {
                        _ if !self.visit(place, next) => {}
                        2 => reached.extend(
                            cover.partners(next).into_iter().filter(|&own| self.visit(next, own)),
                        ),
                        _ => reached.push(next),
                    }
                }
            } else if given_up < places.len() {
                // Only when it can be passed no further is a square given up, with its other move.
                for &place in &places[given_up..] {
                    let partners = cover.partners(place).into_iter();
                    reached.extend(partners.filter(|&own| own != NONE && self.visit(place, own)));
                }
                given_up = places.len();
            } else {
                return Meeting::Nowhere;
            }
            if let Some(&other) = reached.iter().find(|&&own| degree(cover, own) == 1) {
                return Meeting::At(other);
            }
            places.extend(reached);
        }
        Meeting::OutOfReach
    }

    /// Along the way to a vertex, each move that is there is cut, and each other one is added.
    fn pass_on(&self, cover: &mut Cover, last: Vertex) {
        let back =
            |&vertex: &Vertex| Some(self.came_from[vertex as usize]).filter(|&own| own != vertex);
        let way: Vec<_> = std::iter::successors(Some(last), back).collect();
        let (cut, added): (Vec<_>, Vec<_>) =
            way.windows(2).partition(|own| cover.has(own[0], own[1]));
        cut.into_iter().for_each(|own| cover.disconnect(own[0], own[1]));
        added.into_iter().for_each(|own| cover.connect(own[0], own[1]));
    }
}
