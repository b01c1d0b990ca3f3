//! Forced moves: choices on the graph, their consequences, and taking them back.

use super::graph::{Edge, Graph, Vertex};
use crate::model::task::Task;
use std::collections::VecDeque;

#[derive(Clone)]
pub struct State {
    graph: Graph,
    /// For a vertex at the end of a path of taken edges, the path's other end.
    mate: Vec<Vertex>,
    /// How many more edges a tour needs.
    missing: u32,
    trail: Vec<Settlement>,
    /// First in, first out, so that a contradiction is met by a short chain of reasons.
    pending: VecDeque<Vertex>,
    short_loops: bool,
}

#[derive(Clone, Copy)]
pub struct Settlement {
    pub edge: Edge,
    pub taken: bool,
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// Part of the task, or a choice.
    Given,
    /// The vertex had no edges to spare.
    Forced(Vertex),
    /// The vertex had all its edges.
    Full(Vertex),
    /// The edge would have closed a loop too early.
    ShortLoop,
    /// A counting argument, by the caller's own numbering.
    Counted(u32),
}

/// Why there is no tour from here. An edge in a conflict was due to be taken, for that cause.
#[derive(Clone, Copy)]
pub enum Conflict {
    Starved(Vertex),
    Overloaded(Vertex, Edge, Cause),
    ShortLoop(Edge, Cause),
}

impl State {
    /// The task's own ends and moves with all their consequences, unless those conflict.
    pub fn new(task: &Task) -> Option<Self> {
        let (mut state, conflict) = Self::untouched(task);
        (conflict.is_none() && state.propagate().is_ok()).then_some(state)
    }

    /// The task's own ends and moves, before any consequence is drawn.
    pub fn untouched(task: &Task) -> (Self, Option<Conflict>) {
        let graph = Graph::new(task);
        let mut mate: Vec<Vertex> = (0..graph.vertex_limit() as Vertex).collect();
        if let Some([even, odd]) = graph.joined_ends() {
            mate.swap(even as usize, odd as usize);
        }
        let missing = graph.in_order().len() as u32 + u32::from(!task.closed);
        let pending = graph
            .vertices()
            .filter(|&vertex| graph.free_count(vertex) <= graph.need(vertex).into())
            .collect();
        let ends = task.ends.iter().map(|&end| graph.end_edge(end));
        let given: Vec<_> =
            ends.chain(task.moves.iter().map(|&leap| graph.edge_of(leap))).collect();
        let mut state =
            Self { graph, mate, missing, trail: Vec::new(), pending, short_loops: false };
        let conflict = given.into_iter().try_for_each(|edge| state.take(edge, Cause::Given)).err();
        (state, conflict)
    }

    /// Makes this a search for pseudotours.
    pub fn allow_short_loops(&mut self) {
        self.short_loops = true;
    }

    fn may_close(&self) -> bool {
        self.short_loops || self.missing == 1
    }

    pub fn is_starved(&self, vertex: Vertex) -> bool {
        self.graph.free_count(vertex) < self.graph.need(vertex).into()
    }

    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    pub fn trail(&self) -> &[Settlement] {
        &self.trail
    }

    pub fn mate(&self, vertex: Vertex) -> Vertex {
        self.mate[vertex as usize]
    }

    /// How many more moves are free than a tour still needs.
    pub fn spare_moves(&self) -> u32 {
        let moves = |&cell: &Vertex| (self.graph.free_ways(cell) as u8).count_ones();
        (self.graph.in_order().iter().map(moves).sum::<u32>() / 2).saturating_sub(self.missing)
    }

    pub fn is_complete(&self) -> bool {
        self.missing == 0
    }

    /// Takes or drops a free edge, and draws the consequences.
    pub fn choose(&mut self, edge: Edge, take: bool) -> Result<(), Conflict> {
        self.settle(edge, take, Cause::Given)?;
        self.propagate()
    }

    /// Takes or drops an edge if it is still free, leaving the consequences to `propagate`.
    pub fn settle(&mut self, edge: Edge, take: bool, cause: Cause) -> Result<(), Conflict> {
        if take {
            return self.take(edge, cause);
        }
        self.record(Settlement { edge, taken: false, cause });
        Ok(())
    }

    fn take(&mut self, edge: Edge, cause: Cause) -> Result<(), Conflict> {
        if !self.graph.is_free(edge) {
            return Ok(());
        }
        let ends = [edge.cell, self.graph.target(edge)];
        if let Some(&full) = ends.iter().find(|&&end| self.graph.need(end) == 0) {
            return Err(Conflict::Overloaded(full, edge, cause));
        }
        let mates = ends.map(|end| self.mate(end));
        if mates[0] == ends[1] && !self.may_close() {
            return Err(Conflict::ShortLoop(edge, cause));
        }
        self.mate[mates[0] as usize] = mates[1];
        self.mate[mates[1] as usize] = mates[0];
        self.missing -= 1;
        self.record(Settlement { edge, taken: true, cause });
        self.pending.push_back(mates[0]);
        Ok(())
    }

    fn record(&mut self, change: Settlement) {
        if self.graph.is_free(change.edge) {
            self.graph.settle(change.edge, change.taken, false);
            self.trail.push(change);
            self.pending.extend([change.edge.cell, self.graph.target(change.edge)]);
        }
    }

    pub fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(vertex) = self.pending.pop_front() {
            let need = u32::from(self.graph.need(vertex));
            let free = self.graph.free_count(vertex);
            if free < need {
                return Err(Conflict::Starved(vertex));
            } else if free == 0 {
                continue;
            } else if need == 0 {
                self.settle_all(vertex, false, Cause::Full(vertex))?;
            } else if need == free {
                self.settle_all(vertex, true, Cause::Forced(vertex))?;
            } else if need == 1
                && !self.may_close()
                && let Some(edge) = self.graph.free_edge_between(vertex, self.mate(vertex))
            {
                self.settle(edge, false, Cause::ShortLoop)?;
            }
        }
        Ok(())
    }

    fn settle_all(&mut self, vertex: Vertex, take: bool, cause: Cause) -> Result<(), Conflict> {
        if !self.graph.is_square(vertex) {
            // Finding an end vertex's first free edge again and again would take quadratic time.
            let edges: Vec<_> = self.graph.free_edges(vertex).collect();
            return edges.into_iter().try_for_each(|(edge, _)| self.settle(edge, take, cause));
        }
        while let Some((edge, _)) = self.graph.free_edges(vertex).next() {
            self.settle(edge, take, cause)?;
        }
        Ok(())
    }

    /// Goes back to when the trail was this long.
    pub fn undo(&mut self, length: usize) {
        self.pending.clear();
        for Settlement { edge, taken, .. } in self.trail.drain(length..).rev() {
            self.graph.settle(edge, taken, true);
            if taken {
                self.missing += 1;
                // A vertex that the edge made interior has kept its old mate.
                let ends = [edge.cell, self.graph.target(edge)];
                let old_mate =
                    |end| if self.graph.need(end) == 2 { end } else { self.mate[end as usize] };
                let mates = ends.map(old_mate);
                self.mate[mates[0] as usize] = ends[0];
                self.mate[mates[1] as usize] = ends[1];
            }
        }
    }
}
