//! Choosing guards. Where a largest cover falls short, some squares compete for too few neighbours,
//! and those neighbours are the guards.

use super::Quest;
use crate::find::search::cover::{Cover, NONE};
use crate::find::search::graph::{Graph, Vertex};
use crate::model::geometry::Square;
use crate::verify::ceiling::{Limit, SquareSet, rounded_down};
use crate::work::Work;

/// For each vertex, whether a shortage on one side can be passed to it, and whether it is a
/// neighbour that those vertices compete for.
struct Contest {
    is_rival: Vec<bool>,
    is_wanted: Vec<bool>,
}

impl Contest {
    async fn on_side(side: usize, graph: &Graph, cover: &Cover, work: &Work) -> Self {
        let [mut is_rival, mut is_wanted] = [(); 2].map(|()| vec![false; graph.vertex_limit()]);
        let is_short = |&cell: &Vertex| cover.is_short(cell) && graph.side(cell) == side;
        let mut pending: Vec<_> = graph.in_order().iter().copied().filter(is_short).collect();
        while let Some(rival) = pending.pop() {
            if rival == NONE || std::mem::replace(&mut is_rival[rival as usize], true) {
                continue;
            }
            for wanted in cover.spare(graph, rival) {
                if !std::mem::replace(&mut is_wanted[wanted as usize], true) {
                    pending.extend(cover.partners(wanted));
                }
            }
            work.spend(4).await;
        }
        Self { is_rival, is_wanted }
    }
}

/// The lowest limit of a few, and of equal ones that with the fewest guards.
pub async fn choose(
    graph: &Graph,
    cover: &Cover,
    part: &[Square],
    quest: &Quest<'_>,
    scratch: &mut SquareSet,
    work: &Work,
) -> Limit {
    let contests = [
        Contest::on_side(0, graph, cover, work).await,
        Contest::on_side(1, graph, cover, work).await,
    ];
    let is_wanted = |side: usize, cell: Vertex| contests[side].is_wanted[cell as usize];
    // With these too, the limit is at most the cover's size, by König's theorem.
    let is_bystander = |side: usize, cell: Vertex| {
        graph.side(cell) == side && !contests[side].is_rival[cell as usize]
    };
    let candidates: [&dyn Fn(Vertex) -> bool; 6] = [
        &|_| false,
        &|cell| is_wanted(0, cell),
        &|cell| is_wanted(1, cell),
        &|cell| is_wanted(0, cell) || is_wanted(1, cell),
        &|cell| is_wanted(0, cell) || is_bystander(0, cell),
        &|cell| is_wanted(1, cell) || is_bystander(1, cell),
    ];
    let rank = |own: &Limit| (rounded_down(own.length(), quest.task), own.guards.len());
    let mut best = None::<Limit>;
    for candidate in candidates {
        let is_guard = |square| candidate(graph.cell(square));
        let kind = (quest.task.closed, quest.start);
        let limit = Limit::within(part, is_guard, kind, scratch, work).await;
        best = best.into_iter().chain([limit]).min_by_key(rank);
    }
    best.unwrap_or_default()
}
