//! The exact search. It finds a tour, counts all of them, or shows that there is none.
//!
//! It settles the squares in one pass along the board, with forced moves after every choice. What
//! is left to do then depends only on the sweep's frontier, so the result for each frontier is
//! remembered. That makes the time grow with a narrow board's length rather than with its tours.

use super::graph::{Edge, FIRST_END_WAY, Vertex};
use super::mirroring::settle_images;
use super::random::Random;
use super::state::State;
use crate::model::geometry::{Links, Transform};
use crate::work::Work;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

/// Frontiers are forgotten when they fill about this many bytes.
const MEMORY: usize = 192 << 20;
const BYTES_PER_ENTRY: usize = 64;
/// The work that is counted for making a choice, apart from reading the frontier.
const CHOICE_COST: usize = 40;

// The top bits of a frontier's words tell their three kinds apart.
/// The rest of this word counts squares that are as they were at the start.
const UNCHANGED: u16 = 1 << 15;
/// The rest of this word is a square's free ways, and the next word is its mate's rank.
const MATE_FOLLOWS: u16 = 1 << 14;

/// The first tour that has all these symmetries, trying moves in an order that the seed decides.
pub async fn find(state: State, symmetries: &[Transform], seed: u64, work: &Work) -> Option<Links> {
    work.begin("Searching exhaustively");
    let mut search = ExactSearch::new(state, symmetries, Some(Random::new(seed)))?;
    let has_tour = search.run(work).await != BigUint::ZERO;
    has_tour.then(|| search.state.graph().taken_links())
}

/// The number of tours that have all these symmetries, as sets of moves.
pub async fn count(state: State, symmetries: &[Transform], work: &Work) -> BigUint {
    work.begin(if symmetries.is_empty() { "Counting" } else { "Counting symmetric tours" });
    match ExactSearch::new(state, symmetries, None) {
        Some(mut search) => search.run(work).await,
        None => BigUint::ZERO,
    }
}

/// One of the tours that [`count`] counts, by its index from 0, which must be below that count.
pub async fn nth(state: State, mut index: BigUint, work: &Work) -> Links {
    let mut search =
        ExactSearch::new(state, &[], None).expect("there is no symmetry to go against");
    loop {
        let graph = search.state.graph();
        let Some(rank) = graph.in_order().iter().position(|&cell| graph.need(cell) > 0) else {
            return graph.taken_links();
        };
        let (edge, trail) = (search.next_edge(rank), search.state.trail().len());
        let is_possible = search.choose(edge, true);
        let with_edge = if is_possible { search.run(work).await } else { BigUint::ZERO };
        if index >= with_edge {
            index -= with_edge;
            search.state.undo(trail);
            search.choose(edge, false);
        }
    }
}

pub(super) struct ExactSearch {
    pub state: State,
    /// Each edge is settled together with its images under these. The free edges then stay symmetric,
    /// so a frontier still says all that is left to do.
    symmetries: Vec<Transform>,
    /// Present when one tour is wanted.
    random: Option<Random>,
    /// For each square in the sweep, its summary before any choice.
    untouched: Vec<[u16; 2]>,
    ranks: Vec<u16>,
    known: FxHashMap<Box<[u16]>, BigUint>,
    known_bytes: usize,
}

/// A choice whose two branches are being explored: first taking the edge, then dropping it.
struct Branch {
    edge: Edge,
    trail: usize,
    rank: usize,
    frontier: Option<Box<[u16]>>,
    tours_with_edge: Option<BigUint>,
}

/// The most squares that the exact search takes on. Ranks must fit the 16 bits of a summary.
pub const MAX_SQUARES: u64 = 20_000;

impl ExactSearch {
    /// `None` if what is settled already goes against a symmetry.
    pub fn new(mut state: State, symmetries: &[Transform], random: Option<Random>) -> Option<Self> {
        if !settle_images(&mut state, symmetries, 0) {
            return None;
        }
        let mut ranks = vec![0; state.graph().vertex_limit()];
        for (rank, vertex) in (1..).zip(state.graph().vertices()) {
            ranks[vertex as usize] = rank;
        }
        let mut search = Self {
            state,
            symmetries: symmetries.to_vec(),
            random,
            untouched: Vec::new(),
            ranks,
            known: FxHashMap::default(),
            known_bytes: 0,
        };
        let graph = search.state.graph();
        search.untouched = graph.in_order().iter().map(|&cell| search.summary(cell)).collect();
        Some(search)
    }

    /// Returns the count. When one tour is wanted, it stops with the state on that tour.
    async fn run(&mut self, work: &Work) -> BigUint {
        let mut branches: Vec<Branch> = Vec::new();
        let mut alive = true;
        let mut unexplored = self.untouched.len();
        loop {
            let mut tours = loop {
                if !alive {
                    break BigUint::ZERO;
                }
                if self.state.is_complete() && self.random.is_some() {
                    return 1_u8.into();
                }
                let graph = self.state.graph();
                let sweep = graph.in_order();
                let previous = branches.last().map(|branch| branch.rank);
                let mut later = previous.unwrap_or(0)..sweep.len();
                let Some(rank) = later.find(|&rank| graph.need(sweep[rank]) > 0) else {
                    break 1_u8.into();
                };
                // A frontier is taken only at the first choice for each square.
                let frontier = (previous != Some(rank)).then(|| self.frontier(rank));
                let reading_cost = if frontier.is_some() { (sweep.len() - rank) / 2 } else { 0 };
                work.spend(CHOICE_COST + reading_cost).await;
                if let Some(frontier) = &frontier
                    && let Some(tours) = self.known.get(frontier)
                {
                    break tours.clone();
                }
                let edge = self.next_edge(rank);
                let trail = self.state.trail().len();
                branches.push(Branch { edge, trail, rank, frontier, tours_with_edge: None });
                alive = self.choose(edge, true);
            };
            loop {
                let Some(mut branch) = branches.pop() else { return tours };
                self.state.undo(branch.trail);
                let Some(tours_with_edge) = branch.tours_with_edge else {
                    branch.tours_with_edge = Some(tours);
                    alive = self.choose(branch.edge, false);
                    branches.push(branch);
                    break;
                };
                tours += tours_with_edge;
                // The search works its way back from the far end of the sweep.
                unexplored = unexplored.min(branch.rank);
                work.report(self.untouched.len() - unexplored, self.untouched.len());
                if let Some(frontier) = branch.frontier {
                    self.remember(frontier, tours.clone());
                }
            }
        }
    }

    /// Whether there may still be a tour.
    pub fn choose(&mut self, edge: Edge, take: bool) -> bool {
        let start = self.state.trail().len();
        self.state.choose(edge, take).is_ok()
            && settle_images(&mut self.state, &self.symmetries, start)
    }

    /// Warnsdorff's rule: go where there are fewest other ways in, and end the tour last of all.
    pub fn next_edge(&mut self, rank: usize) -> Edge {
        let graph = self.state.graph();
        let mut noise = || self.random.as_mut().map_or(0, |random| random.below(3) as u32);
        let edges = graph.free_edges(graph.in_order()[rank]);
        let spare = |vertex| graph.free_count(vertex) - u32::from(graph.need(vertex));
        edges
            .min_by_key(|&(_, target)| spare(target) + noise())
            .expect("the square is not starved")
            .0
    }

    /// All that matters about a square: its free edges, and where its path ends if it has one.
    fn summary(&self, cell: Vertex) -> [u16; 2] {
        let graph = self.state.graph();
        let mate =
            if graph.need(cell) == 1 { self.ranks[self.state.mate(cell) as usize] } else { 0 };
        [graph.free_ways(cell) & !self.spent_end_ways(), mate]
    }

    /// Edges to an end vertex that needs no more are dropped all over the board at once.
    fn spent_end_ways(&self) -> u16 {
        let graph = self.state.graph();
        let mut ways = 0;
        for parity in 0..2 {
            if graph.need(graph.end_vertex(parity)) == 0 {
                ways |= 1 << (usize::from(FIRST_END_WAY) + parity);
            }
        }
        ways
    }

    /// The rest of the problem, as its differences from the untouched board.
    pub fn frontier(&self, rank: usize) -> Box<[u16]> {
        let graph = self.state.graph();
        let end_needs = [0, 1].map(|parity| u16::from(graph.need(graph.end_vertex(parity))));
        let mut frontier = vec![rank as u16, end_needs[0] << 2 | end_needs[1]];
        let live_ways = !self.spent_end_ways();
        let mut unchanged = 0;
        for (&cell, &[ways, mate]) in graph.in_order()[rank..].iter().zip(&self.untouched[rank..]) {
            let summary = self.summary(cell);
            if summary == [ways & live_ways, mate] {
                unchanged += 1;
                continue;
            }
            if unchanged > 0 {
                frontier.push(UNCHANGED | unchanged);
            }
            match summary {
                [ways, 0] => frontier.push(ways),
                [ways, mate] => frontier.extend([MATE_FOLLOWS | ways, mate]),
            }
            unchanged = 0;
        }
        frontier.into()
    }

    fn remember(&mut self, frontier: Box<[u16]>, tours: BigUint) {
        self.known_bytes += BYTES_PER_ENTRY + 2 * frontier.len();
        if self.known_bytes > MEMORY {
            self.known.clear();
            self.known_bytes = 0;
        }
        self.known.insert(frontier, tours);
    }
}
