//! Listing the tours that the exact search counts, in a fixed order.

use super::exact::ExactSearch;
use super::graph::Edge;
use super::state::State;
use crate::model::geometry::{Links, Transform};
use crate::work::Work;
use rustc_hash::FxHashSet;

/// Barren frontiers are forgotten when there are this many.
const MOST_FRONTIERS: usize = 1 << 20;
const CHOICE_COST: usize = 40;

/// A choice on the way to the present state. Its edge is taken first, and then dropped.
struct Choice {
    edge: Edge,
    is_taken: bool,
    trail: usize,
    rank: usize,
    frontier: Option<Box<[u16]>>,
    /// How many tours had been met before it.
    tours: usize,
}

/// Up to `most` tours, going on from one that was listed before. That is all that a caller need
/// keep between calls.
pub async fn list(
    state: State,
    symmetries: &[Transform],
    after: Option<&Links>,
    most: usize,
    work: &Work,
) -> Vec<Links> {
    work.begin("Listing");
    let Some(mut search) = ExactSearch::new(state, symmetries, None) else { return Vec::new() };
    let mut barren = FxHashSet::default();
    let mut choices: Vec<Choice> = Vec::new();
    let mut tours = Vec::new();
    // The way back to `after` counts as fruitful, since the tours before it are passed over.
    let mut guide = after;
    let mut met = 0;
    let mut is_alive = true;
    loop {
        while is_alive {
            let graph = search.state.graph();
            let previous = choices.last().map(|choice| choice.rank);
            let mut later = previous.unwrap_or(0)..graph.in_order().len();
            let Some(rank) = later.find(|&rank| graph.need(graph.in_order()[rank]) > 0) else {
                met += 1;
                if guide.take().is_none() {
                    tours.push(graph.taken_links());
                }
                break;
            };
            work.spend(CHOICE_COST + (graph.in_order().len() - rank) / 2).await;
            let frontier = (previous != Some(rank)).then(|| search.frontier(rank));
            if frontier.as_ref().is_some_and(|frontier| barren.contains(frontier)) {
                break;
            }
            let edge = search.next_edge(rank);
            let is_taken = guide.is_none_or(|tour| has_edge(&search.state, tour, edge));
            let trail = search.state.trail().len();
            choices.push(Choice { edge, is_taken, trail, rank, frontier, tours: met });
            is_alive = search.choose(edge, is_taken);
        }
        if tours.len() == most {
            return tours;
        }
        loop {
            let Some(mut choice) = choices.pop() else { return tours };
            search.state.undo(choice.trail);
            if choice.is_taken {
                choice.is_taken = false;
                is_alive = search.choose(choice.edge, false);
                choices.push(choice);
                break;
            }
            if choice.tours == met {
                if barren.len() == MOST_FRONTIERS {
                    barren.clear();
                }
                barren.extend(choice.frontier);
            }
        }
    }
}

fn has_edge(state: &State, tour: &Links, edge: Edge) -> bool {
    let graph = state.graph();
    match graph.move_between(edge.cell, graph.target(edge)) {
        Some(leap) => tour.has(leap),
        None => tour.get(graph.square(edge.cell)).count_ones() == 1,
    }
}
