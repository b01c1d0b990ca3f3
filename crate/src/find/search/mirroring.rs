//! Keeping a search to the tours that some symmetries leave as they are.

use super::state::{Settlement, State};
use crate::model::geometry::Transform;

/// Settles the images of each edge that has been settled since the trail was `start` long, and so
/// on with what follows from those. False if that meets a contradiction.
pub fn settle_images(state: &mut State, symmetries: &[Transform], start: usize) -> bool {
    let mut next = start;
    while !symmetries.is_empty()
        && let Some(&settlement) = state.trail().get(next)
    {
        next += 1;
        if !symmetries.iter().all(|&symmetry| settle_image(state, symmetry, settlement)) {
            return false;
        }
    }
    true
}

fn settle_image(
    state: &mut State,
    symmetry: Transform,
    Settlement { edge, taken, .. }: Settlement,
) -> bool {
    let graph = state.graph();
    let image = |vertex| graph.rules().image(symmetry, graph.square(vertex));
    let target = graph.target(edge);
    let from = image(edge.cell);
    let to = match graph.is_square(target) {
        true => graph.cell(image(target)),
        false => graph.end_vertex(graph.parity(from)),
    };
    let from = graph.cell(from);
    let Some((image, _)) = graph.free_edges(from).find(|&(_, other)| other == to) else {
        return graph.taken_edges(from).any(|(_, other)| other == to) == taken;
    };
    state.choose(image, taken).is_ok()
}
