//! Lengthening a loop by a random walk.
//!
//! The loop is cut open, and one end of it, the *head*, wanders. It steps onto a free square, or
//! steps back, or joins a square of the path and turns the stretch between them round. The walk is
//! kept if the head comes home with a loop that is long enough. A path is a loop through one more
//! vertex, the *outside*, which may be joined to any square.

use super::Quest;
use crate::find::search::Random;
use crate::find::search::cover::{Cover, NONE};
use crate::find::search::graph::{Graph, Vertex};
use crate::find::search::loops::round;
use crate::model::geometry::Square;
use crate::work::Work;
use std::collections::VecDeque;

const STEPS_IN_A_WALK: usize = 64;
/// The head takes one in this many of its chances to step back.
const RELUCTANCE: usize = 3;
/// To get out of a dead end, the loop may for a while be up to this much shorter than the best.
const MOST_GIVEN_UP: usize = 6;
const STEP_COST: usize = 6;
/// So many vertices are moved for a unit of work.
const MOVED_FOR_A_UNIT: usize = 4;

struct Wanderer<'a> {
    graph: &'a Graph,
    /// The other loops of this cover are taken in whole.
    cover: &'a Cover,
    outside: Option<Vertex>,
    start: Option<Vertex>,
    /// The head is last. Between walks, this is a loop.
    path: Vec<Vertex>,
    /// Each vertex's place in the path.
    places: Vec<u32>,
    cost: usize,
}

/// Starts from the best loop of a cover, and stops at `bound` squares or when the budget is spent.
pub async fn lengthen(
    graph: &Graph,
    cover: &Cover,
    quest: &Quest<'_>,
    bound: usize,
    budget: u64,
    random: &mut Random,
    work: &Work,
) -> Vec<Square> {
    let outside = (!quest.task.closed).then(|| graph.end_vertex(0));
    let start = quest.start.map(|square| graph.cell(square));
    let places = vec![NONE; graph.vertex_limit()];
    let mut wanderer = Wanderer { graph, cover, outside, start, path: Vec::new(), places, cost: 0 };
    let mut best = wanderer.first_loop();
    wanderer.lay(best.clone());

    let (size, began) = (graph.in_order().len(), work.spent());
    let mut walks_in_vain = 0;
    while best.len() < bound + usize::from(outside.is_some()) && work.spent() - began < budget {
        let length = wanderer.path.len();
        // Two spells of climbing are followed by one of shaking loose.
        let is_shaking = walks_in_vain / size % 3 == 2;
        let given_up = 1 + walks_in_vain / size % MOST_GIVEN_UP;
        wanderer.walk(
            if is_shaking { best.len().saturating_sub(given_up).max(3) } else { length },
            random,
        );
        walks_in_vain += 1;
        if wanderer.path.len() > best.len() {
            (best, walks_in_vain) = (wanderer.path.clone(), 0);
        }
        work.report((work.spent() - began) as usize, budget as usize);
        work.spend(std::mem::take(&mut wanderer.cost)).await;
    }
    let first = best.iter().position(|&own| Some(own) == outside).unwrap_or(0);
    best.rotate_left(first);
    best.into_iter().filter(|&own| Some(own) != outside).map(|own| graph.square(own)).collect()
}

impl Wanderer<'_> {
    fn neighbours(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> {
        self.graph.free_edges(vertex).map(|edge| edge.1)
    }

    fn is_free(&self, vertex: Vertex) -> bool {
        vertex != NONE && self.places[vertex as usize] == NONE
    }

    fn head(&self) -> Vertex {
        self.path[self.path.len() - 1]
    }

    /// The cover's loop through the start, or its largest, or else any loop.
    fn first_loop(&self) -> Vec<Vertex> {
        let members = self.start.as_ref().map_or(self.graph.in_order(), std::slice::from_ref);
        let mut is_seen = vec![false; self.graph.vertex_limit()];
        let mut largest = Vec::new();
        for &member in members {
            if !is_seen[member as usize] && !self.cover.is_short(member) {
                let own: Vec<_> = round(self.cover, member).collect();
                own.iter().for_each(|&vertex| is_seen[vertex as usize] = true);
                largest = std::cmp::max_by_key(own, largest, Vec::len);
            }
        }
        match (self.outside, largest.is_empty()) {
            (Some(outside), true) => vec![outside, members[0]],
            (Some(outside), false) => [vec![outside], self.opened(largest)].concat(),
            (None, true) => self.loop_through(members[0]),
            (None, false) => largest,
        }
    }

    /// A loop as a path. If its start is free, it is cut where it can take in one more square.
    fn opened(&self, mut squares: Vec<Vertex>) -> Vec<Vertex> {
        let beside = |vertex| self.neighbours(vertex).find(|&own| self.cover.is_short(own));
        let found =
            squares.iter().enumerate().find_map(|(place, &own)| Some((place, beside(own)?)));
        if let Some((place, missing)) = found.filter(|_| self.start.is_none()) {
            squares.rotate_left(place + 1);
            squares.push(missing);
        }
        squares
    }

    /// There is one, since no single square cuts the part in two.
    fn loop_through(&self, vertex: Vertex) -> Vec<Vertex> {
        let second = self.neighbours(vertex).next().expect("a square of a block has two moves");
        let mut came_from = vec![NONE; self.graph.vertex_limit()];
        came_from[second as usize] = vertex;
        let mut pending = VecDeque::from([second]);
        while let Some(here) = pending.pop_front() {
            for next in self.neighbours(here).filter(|&next| (here, next) != (second, vertex)) {
                if came_from[next as usize] == NONE {
                    came_from[next as usize] = here;
                    pending.extend((next != vertex).then_some(next));
                }
            }
        }
        let back = |&own: &Vertex| Some(came_from[own as usize]).filter(|&own| own != vertex);
        std::iter::successors(Some(vertex), back).collect()
    }

    fn lay(&mut self, path: Vec<Vertex>) {
        self.path.iter().for_each(|&vertex| self.places[vertex as usize] = NONE);
        self.path = path;
        self.renumber_from(0);
    }

    fn renumber_from(&mut self, first: usize) {
        for (place, &vertex) in (first as u32..).zip(&self.path[first..]) {
            self.places[vertex as usize] = place;
        }
        self.cost += (self.path.len() - first) / MOVED_FOR_A_UNIT;
    }

    /// A path from a fixed start keeps that square joined to the outside.
    fn may_cut(&self, one: Vertex, other: Vertex) -> bool {
        let ends = [Some(one), Some(other)];
        !(ends.contains(&self.outside) && ends.contains(&self.start))
    }

    fn is_loop(&self) -> bool {
        let (tail, head) = (self.path[0], self.head());
        [Some(tail), Some(head)].contains(&self.outside)
            || self.neighbours(head).any(|own| own == tail)
    }

    /// Leaves the loop as it was, unless the walk ends in one of at least `least` vertices.
    fn walk(&mut self, least: usize, random: &mut Random) {
        let before = self.path.clone();
        self.cost += STEP_COST + before.len() / MOVED_FOR_A_UNIT;
        if self.cut_open(random) {
            let shortest = least.saturating_sub(1 + 2 * random.below(2)).max(2);
            // An end of a path is at home anywhere, so it would otherwise never get far.
            let is_free_end = Some(self.path[0]) == self.outside;
            let fewest_steps = if is_free_end { STEPS_IN_A_WALK / 2 } else { 1 };
            for step in 0..STEPS_IN_A_WALK {
                self.step(shortest, random);
                let is_done = step >= fewest_steps || self.path.len() > before.len();
                if is_done && self.path.len() >= least && self.is_loop() {
                    return;
                }
            }
        }
        self.lay(before);
    }

    /// Mostly beside a square that is missing, which the head then takes. False if it may not be cut there.
    fn cut_open(&mut self, random: &mut Random) -> bool {
        let (cells, length) = (self.graph.in_order(), self.path.len());
        let missing: Vec<_> = cells.iter().copied().filter(|&own| self.is_free(own)).collect();
        self.cost += cells.len() / MOVED_FOR_A_UNIT;
        let wanted = missing.get(random.below(missing.len() * 3 / 2 + 1)).copied();
        let beside = wanted
            .and_then(|own| random.pick(self.neighbours(own).filter(|&own| !self.is_free(own))));
        let at_end = self.outside.filter(|_| beside.is_none() && random.below(4) > 0);
        let place = beside
            .or(at_end)
            .map_or_else(|| random.below(length), |own| self.places[own as usize] as usize);
        // That vertex becomes the head, unless it is the outside, which becomes the tail.
        self.path.rotate_left(place);
        if random.below(2) == 0 {
            self.path[1..].reverse();
        }
        if Some(self.path[0]) != self.outside {
            self.path.reverse();
        }
        self.renumber_from(0);
        let may_cut = self.may_cut(self.path[0], self.head());
        if let Some(wanted) = wanted.filter(|_| may_cut && beside.is_some()) {
            self.take(wanted);
        }
        may_cut
    }

    fn step(&mut self, shortest: usize, random: &mut Random) {
        self.cost += STEP_COST;
        let (head, length) = (self.head(), self.path.len());
        let choice = random.below(self.graph.free_count(head) as usize);
        let Some(next) = self.neighbours(head).nth(choice) else { return };
        let place = self.places[next as usize] as usize;
        if self.is_free(next) {
            self.take(next);
        } else if place + 2 < length {
            if self.may_cut(next, self.path[place + 1]) {
                self.path[place + 1..].reverse();
                self.renumber_from(place + 1);
            }
        } else if length > shortest && Some(head) != self.start && random.below(RELUCTANCE) == 0 {
            self.path.pop();
            self.places[head as usize] = NONE;
        }
    }

    /// Goes on from there along the cover's loop. An end of a path also goes on by Warnsdorff's rule.
    fn take(&mut self, first: Vertex) {
        let mut next = Some(first);
        while let Some(vertex) = next {
            self.places[vertex as usize] = self.path.len() as u32;
            self.path.push(vertex);
            self.cost += STEP_COST;
            let onward = |from| self.neighbours(from).filter(|&own| self.is_free(own));
            next = self.cover.partners(vertex).into_iter().find(|&own| self.is_free(own));
            if next.is_none() && Some(self.path[0]) == self.outside {
                next = onward(vertex).min_by_key(|&own| onward(own).count());
            }
        }
    }
}
