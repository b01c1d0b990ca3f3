//! Covering the board with loops: giving every vertex exactly two edges.
//!
//! A greedy pass does nearly all of it. In a bipartite graph the rest is a flow problem, and is
//! pushed along alternating paths by the push-relabel method. In any other, `forest` does the rest.

use super::forest;
use super::graph::{Graph, Vertex};
use super::random::Random;
use crate::model::geometry::Links;
use crate::work::Work;
use std::collections::VecDeque;

pub const NONE: Vertex = Vertex::MAX;
const UNREACHABLE: u32 = u32::MAX / 2;

/// Up to two partners for each vertex. It holds the graph's taken edges and some free ones.
#[derive(Clone)]
pub struct Cover {
    partners: Vec<[Vertex; 2]>,
}

impl Cover {
    fn of_taken_edges(graph: &Graph) -> Self {
        let mut cover = Self { partners: vec![[NONE; 2]; graph.vertex_limit()] };
        if let Some([even, odd]) = graph.joined_ends() {
            cover.connect(even, odd);
        }
        for &cell in graph.in_order().iter().filter(|&&cell| graph.need(cell) < 2) {
            graph
                .taken_edges(cell)
                .filter(|edge| edge.1 > cell)
                .for_each(|edge| cover.connect(cell, edge.1));
        }
        cover
    }

    /// The cover made of these moves, in which a square with one move is an end of the tour.
    pub fn of_links(graph: &Graph, links: &Links) -> Self {
        let mut cover = Self { partners: vec![[NONE; 2]; graph.vertex_limit()] };
        links.moves().for_each(|leap| cover.connect(graph.cell(leap.0), graph.cell(leap.1)));
        for end in links.squares().filter(|&square| links.get(square).count_ones() == 1) {
            cover.connect(graph.cell(end), graph.end_vertex(graph.parity(end)));
        }
        if let Some([even, odd]) = graph.joined_ends() {
            cover.connect(even, odd);
        }
        cover
    }

    /// A full cover, or else a partial one. In a bipartite graph, that shows that there is none.
    pub async fn find(graph: &Graph, random: &mut Random, work: &Work) -> Result<Self, Self> {
        let mut cover = Self::of_taken_edges(graph);
        cover.fill_greedily(graph, random, work).await;
        let is_full = match graph.is_bipartite() {
            true => cover.complete(graph, work).await,
            false => forest::complete(&mut cover, graph, random, work).await,
        };
        if is_full { Ok(cover) } else { Err(cover) }
    }

    /// Whether the graph has dropped none of this cover's edges.
    pub fn is_in(&self, graph: &Graph) -> bool {
        let is_live = |cell, partner| graph.live_edges(cell).any(|edge| edge.1 == partner);
        let mut cells = graph.in_order().iter();
        cells.all(|&cell| self.partners(cell).into_iter().all(|partner| is_live(cell, partner)))
    }

    pub fn partners(&self, vertex: Vertex) -> [Vertex; 2] {
        self.partners[vertex as usize]
    }

    pub fn has(&self, one: Vertex, other: Vertex) -> bool {
        self.partners(one).contains(&other)
    }

    /// Where a loop goes on from `here`, having come from `previous`.
    pub fn onward(&self, previous: Vertex, here: Vertex) -> Vertex {
        let [first, second] = self.partners(here);
        first ^ second ^ previous
    }

    pub fn is_short(&self, vertex: Vertex) -> bool {
        self.has(vertex, NONE)
    }

    pub fn connect(&mut self, one: Vertex, other: Vertex) {
        self.replace(one, NONE, other);
        self.replace(other, NONE, one);
    }

    pub fn disconnect(&mut self, one: Vertex, other: Vertex) {
        self.replace(one, other, NONE);
        self.replace(other, one, NONE);
    }

    fn replace(&mut self, vertex: Vertex, old: Vertex, new: Vertex) {
        let partners = &mut self.partners[vertex as usize];
        partners[usize::from(partners[0] != old)] = new;
    }

    /// The vertices that `vertex` could be joined to and is not.
    pub fn spare<'a>(
        &self,
        graph: &'a Graph,
        vertex: Vertex,
    ) -> impl Iterator<Item = Vertex> + use<'a> {
        let partners = self.partners(vertex);
        graph
            .free_edges(vertex)
            .map(|(_, other)| other)
            .filter(move |other| !partners.contains(other))
    }

    /// The partners that `vertex` is free to give up.
    pub fn loose<'a>(
        &self,
        graph: &'a Graph,
        vertex: Vertex,
    ) -> impl Iterator<Item = Vertex> + use<'a> {
        let all_free = graph.need(vertex) == 2;
        let is_loose = move |&other: &Vertex| {
            other != NONE && (all_free || graph.free_edge_between(vertex, other).is_some())
        };
        self.partners(vertex).into_iter().filter(is_loose)
    }

    pub fn links(&self, graph: &Graph) -> Links {
        let mut bits = vec![0; graph.frame().area() as usize];
        for &cell in graph.in_order() {
            for partner in self.partners(cell) {
                if graph.is_square(partner)
                    && let Some(direction) = graph.direction_to(cell, partner)
                {
                    bits[cell as usize] |= direction.bit();
                }
            }
        }
        Links::from_bits(graph.rules(), graph.frame(), bits)
    }

    /// Each square in turn is joined to the neighbours that have fewest chances left.
    async fn fill_greedily(&mut self, graph: &Graph, random: &mut Random, work: &Work) {
        let vertices = 0..graph.vertex_limit() as Vertex;
        let mut chances: Vec<u8> =
            vertices.map(|vertex| graph.free_count(vertex).min(100) as u8).collect();
        for batch in graph.in_order().chunks(1 << 12) {
            for &cell in batch {
                let mut noise = random.next();
                while self.is_short(cell) {
                    let Some(other) = self.most_urgent(graph, cell, &chances, &mut noise) else {
                        break;
                    };
                    self.connect(cell, other);
                }
                for (_, other) in graph.free_edges(cell) {
                    chances[other as usize] -= u8::from(graph.is_square(other));
                }
            }
            work.spend(batch.len() * 4).await;
        }
    }

    /// The short neighbour that has fewest chances to spare.
    fn most_urgent(
        &self,
        graph: &Graph,
        cell: Vertex,
        chances: &[u8],
        noise: &mut u64,
    ) -> Option<Vertex> {
        let short = self.spare(graph, cell).filter(|&other| self.is_short(other));
        short.min_by_key(|&other| {
            let joined = self.partners(other).into_iter().filter(|&own| own != NONE).count();
            // Three bits of noise break the ties.
            *noise = noise.rotate_right(3);
            (usize::from(chances[other as usize]) + joined, *noise & 7)
        })
    }

    /// Each short vertex of side 0 takes an edge from the neighbour that is nearest to a short
    /// vertex of side 1. If that neighbour was full, its shortage passes to a former partner.
    async fn complete(&mut self, graph: &Graph, work: &Work) -> bool {
        let mut short: Vec<_> = graph.vertices().filter(|&vertex| self.is_short(vertex)).collect();
        let sinks: Vec<_> = short.extract_if(.., |&mut vertex| graph.side(vertex) == 1).collect();
        let mut active = VecDeque::from(short);
        let mut distance = Vec::new();
        while !active.is_empty() {
            self.measure(graph, &sinks, &mut distance, work).await;
            if active.iter().all(|&vertex| distance[vertex as usize] == UNREACHABLE) {
                return false;
            }
            // Distances go stale as edges move, so they are measured again from time to time.
            for _ in 0..graph.in_order().len() / 2 + 16 {
                let Some(vertex) = active.pop_front() else { break };
                self.push(graph, vertex, &mut distance, &mut active);
                work.spend(4).await;
            }
        }
        true
    }

    fn push(
        &mut self,
        graph: &Graph,
        vertex: Vertex,
        distance: &mut [u32],
        active: &mut VecDeque<Vertex>,
    ) {
        if !self.is_short(vertex) {
            return;
        }
        let nearest = self.spare(graph, vertex).min_by_key(|&other| distance[other as usize]);
        let Some(other) = nearest.filter(|&other| distance[other as usize] < UNREACHABLE) else {
            distance[vertex as usize] = UNREACHABLE;
            return active.push_back(vertex);
        };
        distance[vertex as usize] = distance[other as usize] + 1;
        if !self.is_short(other) {
            let evicted =
                self.loose(graph, other).min_by_key(|&partner| distance[partner as usize]);
            let evicted = evicted.expect("a vertex with a free edge has a loose partner");
            let true_distance = (distance[evicted as usize] + 1).min(UNREACHABLE);
            if true_distance > distance[other as usize] {
                distance[other as usize] = true_distance;
                return active.push_back(vertex);
            }
            self.disconnect(other, evicted);
            active.push_back(evicted);
        }
        self.connect(vertex, other);
        if self.is_short(vertex) {
            active.push_back(vertex);
        }
    }

    /// For each vertex, the length of the shortest alternating path to a short vertex of side 1.
    async fn measure(&self, graph: &Graph, sinks: &[Vertex], distance: &mut Vec<u32>, work: &Work) {
        distance.clear();
        distance.resize(graph.vertex_limit(), UNREACHABLE);
        let mut level: Vec<_> = sinks.iter().copied().filter(|&sink| self.is_short(sink)).collect();
        level.iter().for_each(|&sink| distance[sink as usize] = 0);
        let mut next_level = Vec::new();
        let mut depth = 0;
        while !level.is_empty() {
            for &vertex in &level {
                for middle in self.spare(graph, vertex) {
                    if distance[middle as usize] != UNREACHABLE {
                        continue;
                    }
                    distance[middle as usize] = depth + 1;
                    for far in self.loose(graph, middle) {
                        if distance[far as usize] == UNREACHABLE {
                            distance[far as usize] = depth + 2;
                            next_level.push(far);
                        }
                    }
                }
            }
            work.spend(level.len() * 4).await;
            depth += 2;
            level.clear();
            std::mem::swap(&mut level, &mut next_level);
        }
    }
}
