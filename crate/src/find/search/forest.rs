//! Completing a cover where the graph is not bipartite, as on an odd torus.
//!
//! From each short vertex a tree of alternating paths grows, and where two trees meet, the path
//! from root to root is flipped. This is Edmonds's search without its blossoms: when the trees find
//! nothing, the short vertices are moved about at random instead. So a failure proves nothing.

use super::cover::{Cover, NONE};
use super::graph::{Graph, Vertex};
use super::random::Random;
use crate::work::Work;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// How many forests in a row may find nothing.
const PATIENCE: usize = 12;
const VISIT_COST: usize = 4;
/// The work between two chances to pause.
const BATCH: usize = 1 << 12;

/// Whether the cover was completed.
pub async fn complete(cover: &mut Cover, graph: &Graph, random: &mut Random, work: &Work) -> bool {
    let mut failures = 0;
    loop {
        let short: Vec<_> = graph.vertices().filter(|&vertex| cover.is_short(vertex)).collect();
        if short.is_empty() || failures == PATIENCE {
            return short.is_empty();
        }
        work.spend(graph.in_order().len()).await;
        if Forest::new(graph, &short).grow(cover, work).await {
            failures = 0;
        } else {
            failures += 1;
            short.iter().for_each(|&vertex| pass_on_shortage(cover, graph, vertex, random));
        }
    }
}

/// Gives a vertex any edge, which one of the new partner's partners pays for.
fn pass_on_shortage(cover: &mut Cover, graph: &Graph, vertex: Vertex, random: &mut Random) {
    if !cover.is_short(vertex) {
        return;
    }
    let Some(other) = random.pick(cover.spare(graph, vertex)) else { return };
    if !cover.is_short(other) {
        let Some(evicted) = random.pick(cover.loose(graph, other)) else { return };
        cover.disconnect(other, evicted);
    }
    cover.connect(vertex, other);
}

/// How a vertex would come to be short: `middle` would leave it for `parent`.
#[derive(Clone, Copy)]
struct Branch {
    tree: u32,
    parent: Vertex,
    middle: Vertex,
}

const UNREACHED: Branch = Branch { tree: NONE, parent: NONE, middle: NONE };

struct Forest<'a> {
    graph: &'a Graph,
    branches: Vec<Branch>,
    /// A tree stops once it has met another.
    is_growing: Vec<bool>,
    pending: VecDeque<Vertex>,
}

impl<'a> Forest<'a> {
    fn new(graph: &'a Graph, roots: &[Vertex]) -> Self {
        let mut branches = vec![UNREACHED; graph.vertex_limit()];
        for (tree, &root) in (0..).zip(roots) {
            branches[root as usize].tree = tree;
        }
        let pending = roots.iter().copied().collect();
        Self { graph, branches, is_growing: vec![true; roots.len()], pending }
    }

    /// Whether any path was flipped.
    async fn grow(mut self, cover: &mut Cover, work: &Work) -> bool {
        let mut growing = self.is_growing.len();
        let mut has_flipped = false;
        let mut cost = 0;
        while growing > 1
            && let Some(vertex) = self.pending.pop_front()
        {
            cost += VISIT_COST;
            if let Some(met) = self.extend(cover, vertex) {
                let mut path = self.path_to_root(vertex);
                path.reverse();
                path.extend(self.path_to_root(met));
                cost += path.len();
                has_flipped |= flip(cover, &path);
                for end in [vertex, met] {
                    self.is_growing[self.branches[end as usize].tree as usize] = false;
                }
                growing -= 2;
            }
            if cost >= BATCH {
                work.spend(std::mem::take(&mut cost)).await;
            }
        }
        work.spend(cost).await;
        has_flipped
    }

    fn is_in_growing_tree(&self, vertex: Vertex) -> bool {
        self.is_growing.get(self.branches[vertex as usize].tree as usize) == Some(&true)
    }

    /// Grows a tree from one of its vertices, unless a neighbour of that is in another tree.
    fn extend(&mut self, cover: &Cover, parent: Vertex) -> Option<Vertex> {
        if !self.is_in_growing_tree(parent) {
            return None;
        }
        let tree = self.branches[parent as usize].tree;
        for middle in cover.spare(self.graph, parent) {
            if self.branches[middle as usize].tree != tree && self.is_in_growing_tree(middle) {
                return Some(middle);
            }
            for far in cover.loose(self.graph, middle) {
                if !self.is_in_growing_tree(far) {
                    self.branches[far as usize] = Branch { tree, parent, middle };
                    self.pending.push_back(far);
                }
            }
        }
        None
    }

    fn path_to_root(&self, mut vertex: Vertex) -> Vec<Vertex> {
        let mut path = vec![vertex];
        while self.branches[vertex as usize].parent != NONE {
            let Branch { parent, middle, .. } = self.branches[vertex as usize];
            path.extend([middle, parent]);
            vertex = parent;
        }
        path
    }
}

/// Joins vertices 0–1, 2–3, … and cuts 1–2, 3–4, … unless the path has an edge twice, or another
/// flip has changed it.
fn flip(cover: &mut Cover, path: &[Vertex]) -> bool {
    let mut edges = FxHashSet::default();
    let is_sound = path.windows(2).enumerate().all(|(index, pair)| {
        let is_cut = index % 2 == 1;
        cover.has(pair[0], pair[1]) == is_cut
            && edges.insert((pair[0].min(pair[1]), pair[0].max(pair[1])))
    });
    if is_sound {
        path[1..].chunks_exact(2).for_each(|pair| cover.disconnect(pair[0], pair[1]));
        path.chunks_exact(2).for_each(|pair| cover.connect(pair[0], pair[1]));
    }
    is_sound
}
