//! Merging the loops of a cover into one.

use super::cover::{Cover, NONE};
use super::graph::{Graph, Vertex};
use super::loops::{Loops, round};
use super::random::Random;
use crate::model::geometry::Links;
use crate::model::plan::Weave;
use crate::work::Work;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

/// The search for an alternating cycle gives up after reaching this many vertices.
const CYCLE_SEARCH: usize = 4_000;
/// Each failed try looks this much further along its loop for a way out.
const REACH_PER_FAILURE: usize = 64;
/// The first merges are made this many squares at a time, with a chance to pause in between.
const BATCH: usize = 1 << 10;

// The work that is counted for each thing done. Changing these changes what a seed finds.
const SCAN_COST: usize = 3;
const VISIT_COST: usize = 4;
const TRY_COST: usize = 8;
const MERGE_COST: usize = 40;

/// The least gain that is asked of a flip, by the number of failures in a row, over and over.
/// Flips that gain nothing lengthen the timeline, so the first tries insist on a gain. Later ones
/// accept a draw more and more often, and the last may split a loop to get out of a dead end.
const LEAST_GAINS: [i32; 16] = [1, 1, 1, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 0, 1, -1];

pub struct Merger<'a> {
    graph: &'a Graph,
    first_cover: Links,
    loops: Loops<'a>,
}

impl<'a> Merger<'a> {
    /// Starts from a cover and makes every two-for-two swap that joins two loops.
    pub async fn new(graph: &'a Graph, cover: Cover, work: &Work) -> Self {
        work.begin("Merging loops");
        let first_cover = cover.links(graph);
        let mut merger = Self { graph, first_cover, loops: Loops::new(graph, cover) };
        let mut pending = Vec::new();
        for batch in graph.in_order().chunks(BATCH) {
            pending.extend(batch.iter().rev());
            let merging_cost = merger.merge_around(&mut pending);
            work.spend(batch.len() * SCAN_COST + merging_cost).await;
        }
        merger
    }

    pub fn is_done(&self) -> bool {
        self.loops.count() == 1
    }

    pub fn into_weave(self) -> Weave {
        Weave::new(self.first_cover, self.loops.into_steps())
    }

    pub fn into_cover(self) -> Cover {
        self.loops.cover().clone()
    }

    /// The vertices of the loops that have not joined the largest.
    pub fn stuck_vertices(&mut self) -> Vec<Vertex> {
        let members = self.loops.stragglers();
        members.into_iter().flat_map(|member| round(self.loops.cover(), member)).collect()
    }

    /// Reshapes loops and merges again, until one is left or `patience` tries in a row have
    /// failed to set a new low in the number of loops.
    pub async fn reshape(&mut self, patience: usize, random: &mut Random, work: &Work) {
        let mut fewest = self.loops.count();
        let mut failures = 0;
        while !self.is_done() && failures < patience {
            for member in self.loops.stragglers() {
                let cost = self.try_reshaping(member, failures, random);
                work.spend(cost).await;
                if self.loops.count() < fewest {
                    fewest = self.loops.count();
                    failures = 0;
                } else {
                    failures += 1;
                }
                if self.is_done() {
                    break;
                }
            }
        }
    }

    /// Flips a short alternating cycle through a move that leaves this loop. Returns the work done.
    fn try_reshaping(&mut self, member: Vertex, failures: usize, random: &mut Random) -> usize {
        let mut cost = TRY_COST;
        let reach = CYCLE_SEARCH + failures * REACH_PER_FAILURE;
        let Some((from, to)) = self.random_exit(member, reach, random, &mut cost) else {
            return cost;
        };
        let Some(cycle) = self.alternating_cycle(from, to, random, &mut cost) else { return cost };
        let flip = self.loops.examine(cycle);
        if flip.gain >= LEAST_GAINS[failures % LEAST_GAINS.len()] {
            let mut touched = Vec::new();
            self.loops.flip(&flip, &mut touched);
            cost += touched.len() * VISIT_COST;
            cost += self.merge_around(&mut touched);
        }
        cost + flip.cost
    }

    /// An unused edge from a square of this loop to another loop. The loop may have joined a giant
    /// since it was listed, so only its first `reach` vertices are looked at.
    fn random_exit(
        &self,
        member: Vertex,
        reach: usize,
        random: &mut Random,
        cost: &mut usize,
    ) -> Option<(Vertex, Vertex)> {
        let cover = self.loops.cover();
        let root = self.loops.root(member);
        let nearby = round(cover, member).take(reach).inspect(|_| *cost += VISIT_COST);
        let squares = nearby.filter(|&vertex| self.graph.is_square(vertex));
        let unused =
            squares.flat_map(|from| cover.spare(self.graph, from).map(move |to| (from, to)));
        random.pick(unused.filter(|&(_, to)| self.loops.root(to) != root))
    }

    /// A shortest cycle that adds `from`–`to`, found by a breadth-first search in random order.
    fn alternating_cycle(
        &self,
        from: Vertex,
        to: Vertex,
        random: &mut Random,
        cost: &mut usize,
    ) -> Option<Vec<Vertex>> {
        let cover = self.loops.cover();
        let mut came_from = FxHashMap::from_iter([(to, NONE)]);
        let mut level = vec![to];
        for cutting in [true, false].into_iter().cycle() {
            let mut next_level = Vec::new();
            while !level.is_empty() {
                let vertex = level.swap_remove(random.below(level.len()));
                let visit = |next: Vertex| {
                    *cost += VISIT_COST;
                    if let Entry::Vacant(entry) = came_from.entry(next) {
                        entry.insert(vertex);
                        next_level.push(next);
                    }
                };
                if cutting {
                    cover.loose(self.graph, vertex).for_each(visit);
                } else {
                    // An end vertex has an edge to every square of its colour.
                    let onward = cover.spare(self.graph, vertex).take(CYCLE_SEARCH);
                    // The cycle must come home by a cut. Only an odd one could do otherwise.
                    onward.filter(|&next| next != from).for_each(visit);
                }
            }
            if came_from.contains_key(&from) {
                let mut cycle = Vec::new();
                let mut here = from;
                while here != NONE {
                    cycle.push(here);
                    here = came_from[&here];
                }
                return Some(cycle);
            }
            if next_level.is_empty() || came_from.len() > CYCLE_SEARCH {
                break;
            }
            level = next_level;
        }
        None
    }

    /// Makes every merge at the pending vertices and those it affects. Returns the work done.
    fn merge_around(&mut self, pending: &mut Vec<Vertex>) -> usize {
        let mut cost = 0;
        while !self.is_done()
            && let Some(vertex) = pending.pop()
        {
            if let Some(swap) = self.swap_at(vertex) {
                let flip = self.loops.examine(swap.to_vec());
                self.loops.flip(&flip, pending);
                cost += MERGE_COST;
            }
        }
        pending.clear();
        cost
    }

    /// Moves a–b and c–d on different loops, such that b–c and d–a are free.
    fn swap_at(&self, a: Vertex) -> Option<[Vertex; 4]> {
        let graph = self.graph;
        let cover = self.loops.cover();
        // A swap through an end vertex is found from its squares, without listing all its edges.
        if !graph.is_square(a) {
            return None;
        }
        let root = self.loops.root(a);
        for d in cover.spare(graph, a).filter(|&d| self.loops.root(d) != root) {
            for b in cover.loose(graph, a) {
                for c in cover.loose(graph, d) {
                    if graph.free_edge_between(b, c).is_some() {
                        return Some([a, b, c, d]);
                    }
                }
            }
        }
        None
    }

    /// Turns the loops into a known tour, one alternating cycle of their difference at a time.
    pub fn become_tour(&mut self, tour: &Cover) {
        for start in self.graph.vertices() {
            while !self.is_done()
                && let Some(cycle) = self.difference_cycle(tour, start)
            {
                // Such a cycle cannot be flipped by itself, so all that is left goes in one step.
                if cycle.len() % 2 == 1 {
                    return self.loops.replace_with(tour);
                }
                let flip = self.loops.examine(cycle);
                self.loops.flip(&flip, &mut Vec::new());
            }
        }
    }

    /// Follows in turn an edge that only the loops have and one that only the tour has, until a
    /// vertex comes again.
    fn difference_cycle(&self, tour: &Cover, start: Vertex) -> Option<Vec<Vertex>> {
        let covers = [self.loops.cover(), tour];
        let mut path = vec![start];
        loop {
            let here = path[path.len() - 1];
            let turn = (path.len() - 1) % 2;
            let mut partners = covers[turn].partners(here).into_iter();
            let next = partners.find(|&partner| !covers[1 - turn].has(here, partner))?;
            if let Some(again) = path.iter().position(|&vertex| vertex == next) {
                let mut cycle = path.split_off(again);
                // A cycle starts with an edge to be cut.
                cycle.rotate_left(again % 2);
                return Some(cycle);
            }
            path.push(next);
        }
    }
}
