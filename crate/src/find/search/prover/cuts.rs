//! A few squares whose removal leaves too many parts.

use crate::find::search::graph::{Graph, Vertex};
use crate::work::Work;

pub struct Cut {
    pub cells: Vec<Vertex>,
    /// Whether the end vertices stay in the graph, as one vertex, or are removed too.
    pub through_ends: bool,
}

/// The largest boards on which cuts of two squares are sought, and cuts of three.
const LARGEST_FOR_TWO: usize = 600;
const LARGEST_FOR_THREE: usize = 120;
/// The work that is counted for each square in one pass over the board.
const PASS_COST: usize = 6;

/// A cut of as few squares as possible, and at most `most`.
pub async fn find(graph: &Graph, most: usize, work: &Work) -> Option<Cut> {
    let is_open = graph.vertices().any(|vertex| !graph.is_square(vertex));
    let variants = if is_open { &[false, true][..] } else { &[false] };
    let mut finder = CutFinder { graph, reached: Vec::new(), stack: Vec::new() };
    for mut removed in beginnings(graph.in_order(), most) {
        for &through_ends in variants {
            // A path falls into one more piece than a loop does.
            let allowed = removed.len() + usize::from(is_open && !through_ends);
            let (parts, best) = finder.parts(&removed, through_ends);
            work.spend(graph.in_order().len() * PASS_COST).await;
            if parts > allowed.max(1) {
                return Some(Cut { cells: removed, through_ends });
            }
            if most > 0
                && let Some((more, cell)) = best
                && parts + more > allowed + 1
            {
                removed.push(cell);
                return Some(Cut { cells: removed, through_ends });
            }
        }
    }
    None
}

/// How many parts the squares are in, by the moves that have not been dropped.
pub fn count_parts(graph: &Graph) -> usize {
    CutFinder { graph, reached: Vec::new(), stack: Vec::new() }.parts(&[], false).0
}

/// Every choice of all but the last square of a cut, smallest first. One pass finds the last.
fn beginnings(cells: &[Vertex], most: usize) -> Vec<Vec<Vertex>> {
    let mut beginnings = vec![Vec::new()];
    if most >= 2 && cells.len() <= LARGEST_FOR_TWO {
        beginnings.extend(cells.iter().map(|&cell| vec![cell]));
    }
    if most >= 3 && cells.len() <= LARGEST_FOR_THREE {
        for (index, &cell) in cells.iter().enumerate() {
            beginnings.extend(cells[index + 1..].iter().map(|&other| vec![cell, other]));
        }
    }
    beginnings
}

/// Hopcroft and Tarjan's search for cut vertices, without recursion.
struct CutFinder<'a> {
    graph: &'a Graph,
    /// When each vertex was first reached, from 1.
    reached: Vec<u32>,
    stack: Vec<Visit>,
}

struct Visit {
    vertex: Vertex,
    next: u32,
    low: u32,
    /// How many parts hang from this vertex alone.
    hanging: u32,
}

const REMOVED: u32 = u32::MAX;

impl CutFinder<'_> {
    /// The number of parts, and the square whose removal would add most to it, with how many.
    fn parts(
        &mut self,
        removed: &[Vertex],
        through_ends: bool,
    ) -> (usize, Option<(usize, Vertex)>) {
        let graph = self.graph;
        let outside = graph.end_vertex(0);
        let ends = [0, 1].map(|parity| graph.end_vertex(parity));
        let may_end: Vec<_> =
            ends.into_iter().flat_map(|end| graph.live_edges(end)).map(|edge| edge.1).collect();
        let reached = &mut self.reached;
        reached.clear();
        reached.resize(graph.vertex_limit(), 0);
        for &cell in removed {
            reached[cell as usize] = REMOVED;
        }
        if !through_ends {
            reached[outside as usize] = REMOVED;
        }
        let mut parts = 0;
        let mut best = None;
        let mut clock = 0;
        for &root in graph.in_order() {
            if reached[root as usize] != 0 {
                continue;
            }
            parts += 1;
            clock += 1;
            reached[root as usize] = clock;
            self.stack.push(Visit { vertex: root, next: 0, low: clock, hanging: 0 });
            while let Some(visit) = self.stack.last_mut() {
                let neighbour = if visit.vertex == outside {
                    may_end.get(visit.next as usize).copied()
                } else {
                    // Both end vertices count as the first of them.
                    let neighbour = graph.live_neighbour(visit.vertex, &mut visit.next);
                    neighbour.map(|other| other.min(outside))
                };
                visit.next += 1;
                match neighbour.map(|other| (other, reached[other as usize])) {
                    Some((vertex, 0)) => {
                        clock += 1;
                        reached[vertex as usize] = clock;
                        self.stack.push(Visit { vertex, next: 0, low: clock, hanging: 0 });
                    }
                    Some((_, time)) => visit.low = visit.low.min(time),
                    None => {
                        let Visit { vertex, low, hanging, .. } = *visit;
                        self.stack.pop();
                        let more = hanging.saturating_sub(u32::from(vertex == root)) as usize;
                        if vertex != outside && more > best.map_or(0, |(most, _)| most) {
                            best = Some((more, vertex));
                        }
                        if let Some(parent) = self.stack.last_mut() {
                            parent.low = parent.low.min(low);
                            parent.hanging += u32::from(low >= reached[parent.vertex as usize]);
                        }
                    }
                }
            }
        }
        (parts, best)
    }
}
