//! The steps in which one half's moves are chosen: square by square from its far edge, and then
//! one by one for its moves within the middle.

use super::degrees::{OUTSIDE, Slot};
use super::network::{Network, Vertex};
use super::outlook::Outlook;
use super::step::{Choice, Step};

pub struct Half {
    /// Every square of the board: its own, the middle, and then those of the other half.
    order: Vec<Vertex>,
    own_squares: usize,
    pub steps: Vec<Step>,
}

/// The network with its squares numbered in a half's order, part of the way through that half.
pub struct Progress {
    /// How many squares are finished. The next has slot 0.
    pub finished: usize,
    /// For each square and then the outside, its undecided edges: the other end, and whether the
    /// edge is required.
    pub undecided: Vec<Vec<(usize, bool)>>,
    /// For each of them, the other end of each edge that is decided.
    pub decided: Vec<Vec<usize>>,
    pub signs: Vec<i32>,
    pub is_open: bool,
}

impl Progress {
    pub fn outside(&self) -> usize {
        self.signs.len()
    }

    /// `None` for a square that is too far ahead to have one.
    pub fn slot(&self, vertex: usize) -> Option<Slot> {
        if vertex == self.outside() {
            return Some(OUTSIDE);
        }
        vertex.checked_sub(self.finished).filter(|&slot| slot < OUTSIDE)
    }

    /// `None` for a slot that is not in use.
    pub fn vertex(&self, slot: Slot) -> Option<usize> {
        match slot {
            OUTSIDE => self.is_open.then_some(self.outside()),
            _ => Some(self.finished + slot).filter(|&square| square < self.outside()),
        }
    }

    /// Takes some edges at a vertex off the undecided ones. Gives the slot at the far end of each.
    fn decide(&mut self, vertex: usize, edges: &[(usize, bool)]) -> Option<Vec<(Slot, bool)>> {
        for &(other, _) in edges {
            for [from, to] in [[vertex, other], [other, vertex]] {
                self.undecided[from].retain(|edge| edge.0 != to);
                self.decided[from].push(to);
            }
        }
        edges.iter().map(|&(other, is_required)| Some((self.slot(other)?, is_required))).collect()
    }
}

impl Half {
    /// `None` if a move leads further along `order` than the frontier has slots.
    pub fn new(
        network: &Network,
        order: Vec<Vertex>,
        own_squares: usize,
        owns: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let mut numbers = vec![network.outside(); network.squares() + 1];
        order.iter().enumerate().for_each(|(number, &square)| numbers[square] = number);
        let mut undecided = vec![Vec::new(); numbers.len()];
        let mut in_middle = Vec::new();
        for (index, edge) in network.edges.iter().enumerate() {
            let [one, other] = edge.ends.map(|end| numbers[end]);
            undecided[one].push((other, edge.is_required));
            undecided[other].push((one, edge.is_required));
            if owns(index) && one.min(other) >= own_squares {
                in_middle.push((one.min(other), one.max(other), edge.is_required));
            }
        }
        undecided.iter_mut().for_each(|edges| edges.sort_unstable());
        // The last few are added on demand, which suits moves better than ends.
        in_middle.sort_by_key(|&(one, other, _)| (other != network.outside(), one, other));

        let mut progress = Progress {
            finished: 0,
            decided: vec![Vec::new(); undecided.len()],
            undecided,
            signs: order.iter().map(|&square| network.signs[square]).collect(),
            is_open: network.is_open,
        };
        // A symmetry may swap the colours, and like halves must have like steps.
        let first_sign = progress.signs[0];
        progress.signs.iter_mut().for_each(|sign| *sign *= first_sign);

        let mut steps = Vec::new();
        for square in 0..own_squares {
            let edges = progress.decide(square, &progress.undecided[square].clone())?;
            progress.finished += 1;
            let choices = Choice::finishing(&edges);
            steps.push(Step { choices, finishes: true, outlook: Outlook::at(&progress) });
        }
        for (one, other, is_required) in in_middle {
            let (slot, _) = progress.decide(one, &[(other, is_required)])?[0];
            let choices = Choice::of_edge([progress.slot(one)?, slot], is_required);
            steps.push(Step { choices, finishes: false, outlook: Outlook::at(&progress) });
        }
        Some(Self { order, own_squares, steps })
    }

    /// The slot that a vertex has once this half's own squares are finished.
    pub fn last_slot(&self, vertex: Vertex) -> Option<Slot> {
        match self.order.iter().position(|&square| square == vertex) {
            Some(number) => number.checked_sub(self.own_squares).filter(|&slot| slot < OUTSIDE),
            None => Some(OUTSIDE),
        }
    }

    /// The edges that a choice at a step takes.
    pub fn edges(&self, step: usize, choice: Choice) -> impl Iterator<Item = [Vertex; 2]> {
        let finished = step.min(self.own_squares);
        let vertex = move |slot: Slot| match slot {
            OUTSIDE => self.order.len(),
            _ => self.order[finished + slot],
        };
        choice.edges().into_iter().map(move |slots| slots.map(vertex))
    }
}
