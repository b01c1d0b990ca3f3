//! Sets of vertices that need all their neighbours can give, or more.
//!
//! Such a set is what an alternating search from one vertex of a cover reaches, if it gets stuck.

use crate::find::search::cover::Cover;
use crate::find::search::graph::{Edge, Graph, Vertex};
use rustc_hash::FxHashSet;

/// Edges, and whether each is taken or dropped.
pub type Settled = Vec<(Edge, bool)>;

pub enum Weight {
    Short,
    /// Supply equals need, and so these edges are settled.
    Tight(Settled),
    Slack,
}

pub fn weigh(graph: &Graph, set: &[Vertex]) -> Weight {
    let members: FxHashSet<Vertex> = set.iter().copied().collect();
    let edges = set.iter().flat_map(|&vertex| graph.free_edges(vertex));
    let (inner, mut outer): (Vec<_>, Vec<_>) =
        edges.partition(|(_, other)| members.contains(other));
    outer.sort_by_key(|&(_, giver)| giver);
    let by_giver = || outer.chunk_by(|one, next| one.1 == next.1).map(|edges| (edges[0].1, edges));
    let room = |giver: Vertex| usize::from(graph.need(giver));
    let supply =
        inner.len() + by_giver().map(|(giver, edges)| edges.len().min(room(giver))).sum::<usize>();
    let need: usize = set.iter().map(|&vertex| room(vertex)).sum();
    if supply != need {
        return if supply < need { Weight::Short } else { Weight::Slack };
    }
    let mut facts: Settled = inner.into_iter().map(|(edge, _)| (edge, true)).collect();
    for (giver, edges) in by_giver() {
        if edges.len() >= room(giver) {
            let others = graph.free_edges(giver).filter(|(_, other)| !members.contains(other));
            facts.extend(others.map(|(edge, _)| (edge, false)));
        }
        if edges.len() <= room(giver) {
            facts.extend(edges.iter().map(|&(edge, _)| (edge, true)));
        }
    }
    Weight::Tight(facts)
}

/// The vertices on `start`'s side that alternating paths reach from it, unless a path reaches a
/// short vertex of the other side, or there are more than `limit`.
fn reach(graph: &Graph, cover: &Cover, start: Vertex, limit: usize) -> Option<Vec<Vertex>> {
    let mut seen = FxHashSet::from_iter([start]);
    let mut set = vec![start];
    let mut next = 0;
    while let Some(&vertex) = set.get(next) {
        for middle in cover.spare(graph, vertex) {
            if cover.is_short(middle) || set.len() > limit {
                return None;
            }
            set.extend(cover.loose(graph, middle).filter(|&far| seen.insert(far)));
        }
        next += 1;
    }
    Some(set)
}

/// The smallest set that shows why a partial cover could not be completed. In a bipartite graph
/// there always is one.
pub fn shortage(graph: &Graph, partial: &Cover) -> Option<Vec<Vertex>> {
    let short: Vec<_> = graph.vertices().filter(|&vertex| partial.is_short(vertex)).collect();
    let mut limit = 8;
    loop {
        // The more vertices are short, the fewer can be given a long search.
        let tried = short.iter().take((graph.vertex_limit() * 4 / limit).max(2));
        let sets = tried.filter_map(|&start| reach(graph, partial, start, limit));
        let is_short =
            |set: &Vec<Vertex>| graph.is_bipartite() || matches!(weigh(graph, set), Weight::Short);
        let smallest = sets.filter(is_short).min_by_key(Vec::len);
        if smallest.is_some() || (limit > graph.vertex_limit() && !graph.is_bipartite()) {
            return smallest;
        }
        limit *= 4;
    }
}

/// A small set from which something follows, if some free edge is in every cover or in none.
pub fn tight_set(graph: &Graph, cover: &Cover) -> Option<(Vec<Vertex>, Settled)> {
    let reached = |start: Vertex| reach(graph, cover, start, usize::MAX);
    let telling = |set: Vec<Vertex>| match weigh(graph, &set) {
        Weight::Tight(facts) => (set, facts),
        _ => (set, Vec::new()),
    };
    // If nothing follows from what a vertex reaches, on either side, nor does it from any of those.
    let mut settled = FxHashSet::default();
    let mut best = None::<(Vec<_>, Vec<_>)>;
    for start in graph.vertices().filter(|&vertex| graph.need(vertex) > 0) {
        if settled.contains(&start) {
            continue;
        }
        let mut found = telling(reached(start)?);
        settled.extend(found.0.iter().copied());
        // The vertex reached last is the likeliest to reach little itself.
        while let Some(smaller) =
            reached(*found.0.last()?).filter(|next| next.len() < found.0.len()).map(telling)
        {
            if smaller.1.is_empty() && !found.1.is_empty() {
                break;
            }
            found = smaller;
        }
        if !found.1.is_empty() && best.as_ref().is_none_or(|best| found.0.len() < best.0.len()) {
            best = Some(found);
        }
    }
    best
}
