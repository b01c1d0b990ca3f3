//! The loops of a cover, kept up to date as alternating cycles are flipped.

use super::cover::{Cover, NONE};
use super::graph::{Graph, Vertex};
use crate::model::plan::{Step, StepKind};

type Label = u32;

pub struct Loops<'a> {
    graph: &'a Graph,
    cover: Cover,
    labels: Vec<Label>,
    /// A union-find forest over the labels. `size` and `member` hold at the roots.
    trees: Vec<Tree>,
    roots: Vec<Label>,
    count: usize,
    steps: Vec<Step>,
}

#[derive(Clone, Copy)]
struct Tree {
    parent: Label,
    size: u32,
    member: Vertex,
}

/// What flipping an alternating cycle would do. Its vertices 0–1, 2–3, … are joined and would be
/// cut apart; 1–2, 3–4, … and the last and first would be joined.
pub struct Flip {
    cycle: Vec<Vertex>,
    /// For each vertex of the cycle, the segment of its loop that leads away from its cut.
    segments: Vec<Segment>,
    pub gain: i32,
    pub cost: usize,
}

#[derive(Clone, Copy)]
struct Segment {
    root: Label,
    /// The index in the cycle of the segment's other end.
    far: usize,
    /// False for one segment of each loop, the longest, which keeps the loop's label.
    walked: bool,
}

impl<'a> Loops<'a> {
    pub fn new(graph: &'a Graph, cover: Cover) -> Self {
        let mut labels = vec![NONE; graph.vertex_limit()];
        let mut trees = Vec::new();
        for member in graph.vertices() {
            if labels[member as usize] == NONE {
                let parent = trees.len() as Label;
                let mut size = 0;
                for vertex in round(&cover, member) {
                    labels[vertex as usize] = parent;
                    size += 1;
                }
                trees.push(Tree { parent, size, member });
            }
        }
        let roots = (0..trees.len() as Label).collect();
        Self { graph, cover, labels, count: trees.len(), trees, roots, steps: Vec::new() }
    }

    pub fn cover(&self) -> &Cover {
        &self.cover
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }

    /// The same for two vertices exactly when they are on one loop.
    pub fn root(&self, vertex: Vertex) -> Label {
        let mut label = self.labels[vertex as usize];
        while self.trees[label as usize].parent != label {
            label = self.trees[label as usize].parent;
        }
        label
    }

    /// A vertex of each loop but the largest.
    pub fn stragglers(&mut self) -> Vec<Vertex> {
        self.roots.retain(|&label| self.trees[label as usize].parent == label);
        let largest = self.roots.iter().max_by_key(|&&root| self.trees[root as usize].size);
        let others = self.roots.iter().filter(|&root| Some(root) != largest);
        others.map(|&root| self.trees[root as usize].member).collect()
    }

    /// Works out a flip's effect by walking all segments in turn, until each loop has one left.
    pub fn examine(&self, cycle: Vec<Vertex>) -> Flip {
        let unwalked =
            |&vertex: &Vertex| Segment { root: self.root(vertex), far: usize::MAX, walked: false };
        let mut segments: Vec<_> = cycle.iter().map(unwalked).collect();
        let mut walkers: Vec<_> =
            (0..cycle.len()).map(|index| (index, cycle[index ^ 1], cycle[index])).collect();
        let mut cost = cycle.len();
        loop {
            for &(index, ..) in &walkers {
                let root = segments[index].root;
                let others = walkers.iter().map(|walker| walker.0).filter(|&other| other != index);
                let mut fellows = others.filter(|&other| segments[other].root == root);
                if let (Some(far), None) = (fellows.next(), fellows.next()) {
                    segments[index].far = far;
                }
            }
            walkers.retain(|walker| segments[walker.0].far == usize::MAX);
            let arrival = (0..walkers.len()).cycle().find_map(|turn| {
                let (index, previous, here) = &mut walkers[turn];
                (*previous, *here) = (*here, self.cover.onward(*previous, *here));
                cost += 1;
                Some((*index, cycle.iter().position(|vertex| vertex == here)?))
            });
            let Some((index, far)) = arrival else { break };
            segments[index] = Segment { far, walked: true, ..segments[index] };
            segments[far] = Segment { far: index, ..segments[index] };
            walkers.retain(|walker| walker.0 != index && walker.0 != far);
        }
        let mut flip = Flip { cycle, segments, gain: 0, cost };
        let old_loops = flip.segments.iter().filter(|segment| !segment.walked).count() / 2;
        flip.gain = old_loops as i32 - flip.new_loops().len() as i32;
        flip
    }

    /// Makes a flip and records it as a step. Vertices whose loops changed go into `touched`.
    pub fn flip(&mut self, flip: &Flip, touched: &mut Vec<Vertex>) {
        let cycle = &flip.cycle;
        let mut walked = Vec::new();
        for (index, segment) in flip.segments.iter().enumerate() {
            if index < segment.far && segment.walked {
                let vertices = self.segment(flip, index);
                self.trees[segment.root as usize].size -= vertices.len() as u32;
                walked.push((index, vertices));
            }
        }
        for new_loop in flip.new_loops() {
            let kept = new_loop
                .iter()
                .map(|&index| flip.segments[index])
                .filter(|segment| !segment.walked);
            let root = kept.map(|segment| segment.root).reduce(|one, other| self.unite(one, other));
            let root = root.unwrap_or_else(|| self.new_tree());
            self.trees[root as usize].member = cycle[new_loop[0]];
            for (_, vertices) in walked.iter().filter(|(index, _)| new_loop.contains(index)) {
                vertices.iter().for_each(|&vertex| self.labels[vertex as usize] = root);
                self.trees[root as usize].size += vertices.len() as u32;
                touched.extend(vertices);
            }
        }
        let cuts = || cycle.chunks(2).map(|pair| (pair[0], pair[1]));
        let joins = || {
            (1..cycle.len())
                .step_by(2)
                .map(|index| (cycle[index], cycle[(index + 1) % cycle.len()]))
        };
        cuts().for_each(|(one, other)| self.cover.disconnect(one, other));
        joins().for_each(|(one, other)| self.cover.connect(one, other));
        touched.extend(cycle);
        self.count = (self.count as i32 - flip.gain) as usize;

        let as_move = |(one, other)| self.graph.move_between(one, other);
        let mut step = Step {
            kind: StepKind::Reshape,
            removed: Vec::with_capacity(2),
            added: Vec::with_capacity(2),
            gain: flip.gain,
        };
        step.removed.extend(cuts().filter_map(as_move));
        step.added.extend(joins().filter_map(as_move));
        if cycle.len() == 4 && flip.gain == 1 {
            step.kind =
                if step.added.len() == 2 { StepKind::Merge(None) } else { StepKind::Connect };
        }
        self.steps.push(step);
    }

    /// Makes one step straight to a tour.
    pub fn replace_with(&mut self, tour: &Cover) {
        let [before, after] = [&self.cover, tour].map(|cover| cover.links(self.graph));
        let mut steps = std::mem::take(&mut self.steps);
        steps.push(Step {
            kind: StepKind::Reshape,
            removed: before.moves().filter(|&leap| !after.has(leap)).collect(),
            added: after.moves().filter(|&leap| !before.has(leap)).collect(),
            gain: self.count as i32 - 1,
        });
        *self = Self { steps, ..Self::new(self.graph, tour.clone()) };
    }

    fn segment(&self, flip: &Flip, index: usize) -> Vec<Vertex> {
        let end = flip.cycle[flip.segments[index].far];
        let next = |&(previous, here): &(Vertex, Vertex)| {
            (here != end).then(|| (here, self.cover.onward(previous, here)))
        };
        std::iter::successors(Some((flip.cycle[index ^ 1], flip.cycle[index])), next)
            .map(|pair| pair.1)
            .collect()
    }

    fn unite(&mut self, one: Label, other: Label) -> Label {
        let (small, large) = if self.trees[one as usize].size < self.trees[other as usize].size {
            (one, other)
        } else {
            (other, one)
        };
        self.trees[large as usize].size += self.trees[small as usize].size;
        self.trees[small as usize].parent = large;
        large
    }

    fn new_tree(&mut self) -> Label {
        let label = self.trees.len() as Label;
        self.trees.push(Tree { parent: label, size: 0, member: NONE });
        self.roots.push(label);
        label
    }
}

impl Flip {
    /// The loops after the flip, each as its segments, named by the lower index of their ends.
    fn new_loops(&self) -> Vec<Vec<usize>> {
        let size = self.cycle.len();
        let mut seen = vec![false; size];
        let mut loops = Vec::new();
        for start in 0..size {
            let mut index = start;
            let mut segments = Vec::new();
            while !seen[index] {
                let far = self.segments[index].far;
                seen[index] = true;
                seen[far] = true;
                segments.push(index.min(far));
                index = if far % 2 == 1 { (far + 1) % size } else { (far + size - 1) % size };
            }
            if !segments.is_empty() {
                loops.push(segments);
            }
        }
        loops
    }
}

/// The vertices of the loop through `start`.
pub fn round(cover: &Cover, start: Vertex) -> impl Iterator<Item = Vertex> + '_ {
    let next = move |&(previous, here): &(Vertex, Vertex)| {
        Some((here, cover.onward(previous, here))).filter(|pair| pair.1 != start)
    };
    std::iter::successors(Some((cover.partners(start)[0], start)), next).map(|pair| pair.1)
}
