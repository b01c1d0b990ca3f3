//! Moves that an open tour can use only at the cost of an end, and that too many parts hang on.

use super::cuts;
use crate::find::search::graph::{Graph, Vertex};
use crate::model::geometry::Move;

/// With two ends to spend, a tour crosses two bridges, and so visits this many parts.
const MOST_PARTS: usize = 3;

/// All the bridges, if the board falls into too many parts without them.
pub fn find(graph: &Graph) -> Option<Vec<Move>> {
    let moves = |cell: Vertex| graph.live_edges(cell).filter(|&(_, other)| graph.is_square(other));
    let is_dependant = |cell: Vertex| moves(cell).count() <= 2;
    let mut without = graph.clone();
    let mut bridges = Vec::new();
    for &hub in graph.in_order() {
        if moves(hub).filter(|&(_, other)| is_dependant(other)).count() < 2 {
            continue;
        }
        let others = moves(hub).filter(|&(_, other)| !is_dependant(other));
        for (edge, other) in others {
            if without.is_free(edge) {
                without.settle(edge, false, false);
                bridges.extend(graph.move_between(hub, other));
            }
        }
    }
    (cuts::count_parts(&without) > MOST_PARTS).then_some(bridges)
}
