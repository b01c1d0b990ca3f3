//! Simulated annealing over the covers of a small graph, whose cost comes from pairs of edges.
//!
//! A try cuts an edge and follows one loose end about, each time joining it to a vertex and cutting
//! one of that vertex's edges, until it comes back to the other loose end. Cheap steps are the
//! likelier, so far more tries come home cheaply than random ones would. The cover may fall into
//! several loops on the way, at a price, and only single loops are reported.

use crate::find::search::Random;

pub type Vertex = u16;
pub type Edge = u16;

/// Costs beyond this, either way, are weighed like it.
const STEEPEST: i32 = 48;
/// A try gives up after cutting this many edges.
const MOST_CUTS: usize = 10;

#[derive(Clone, Copy)]
pub struct Joint {
    pub ends: [Vertex; 2],
    /// Whether it leads into another image of a symmetric tour. The images join up as one loop only
    /// if an odd number of edges do.
    pub is_twisted: bool,
}

/// What is to be annealed. The first edges are free, and the rest are in every cover.
#[derive(Default)]
pub struct Problem {
    pub vertices: usize,
    pub edges: Vec<Joint>,
    /// For each free edge, whether the first cover has it, and what it costs by itself.
    pub is_taken: Vec<bool>,
    pub costs: Vec<i32>,
    /// For each free edge, the others that it costs something together with.
    pub meetings: Vec<Vec<(Edge, i32)>>,
    pub needs_twist: bool,
}

/// Which tries are accepted, at one stage of the cooling.
#[derive(Clone, Copy)]
pub struct Acceptance {
    /// How much less likely a cover is for each unit that it costs.
    pub odds: f32,
    /// What each loop beyond the first costs.
    pub loop_price: i32,
    /// How far a try's cost may rise above what it could be accepted at.
    pub slack: i32,
}

/// A single loop that is no worse than any before it.
pub struct Record {
    /// Against the first cover.
    pub cost: i32,
    pub is_taken: Vec<bool>,
}

#[derive(Clone, Copy, Default)]
struct Step {
    joined: Edge,
    cut: Edge,
    /// The sum of its own weight and those of the steps listed before it.
    weight: f32,
}

pub struct Annealer {
    problem: Problem,
    /// For each vertex, its free edges and where they lead.
    exits: Vec<Vec<(Edge, Vertex)>>,
    /// For each vertex, its two edges in the cover.
    held: Vec<[Edge; 2]>,
    /// The meetings again, as a table with a row for each free edge.
    pair_costs: Vec<i8>,
    cost: i32,
    /// Loops beyond the first, and one more if the twist is wrong.
    faults: i32,
    is_twisted: bool,
    weights: [f32; 2 * STEEPEST as usize + 1],
    steps: Vec<Step>,
    trail: Vec<Edge>,
    /// For each vertex, the latest count of loops that passed it.
    seen: Vec<u32>,
    counts: u32,
    best: i32,
    records: Vec<Record>,
    effort: usize,
}

const NO_EDGE: Edge = Edge::MAX;

impl Annealer {
    /// The first cover must be a single loop.
    pub fn new(mut problem: Problem) -> Self {
        let free = problem.costs.len();
        let mut exits = vec![Vec::new(); problem.vertices];
        let mut held = vec![[NO_EDGE; 2]; problem.vertices];
        let mut is_twisted = false;
        for (edge, joint) in problem.edges.iter().enumerate() {
            let is_taken = edge >= free || problem.is_taken[edge];
            is_twisted ^= is_taken && joint.is_twisted;
            for side in 0..2 {
                let vertex = usize::from(joint.ends[side]);
                if edge < free {
                    exits[vertex].push((edge as Edge, joint.ends[1 - side]));
                }
                if is_taken {
                    held[vertex] = [edge as Edge, held[vertex][0]];
                }
            }
        }
        let mut pair_costs = vec![0; free * free];
        for (edge, meetings) in problem.meetings.iter().enumerate() {
            for &(other, cost) in meetings {
                pair_costs[edge * free + usize::from(other)] += cost as i8;
                // From here on an edge's cost is what it would add to the present cover.
                problem.costs[edge] += if problem.is_taken[usize::from(other)] { cost } else { 0 };
            }
        }
        Self {
            steps: vec![Step::default(); 2 * exits.iter().map(Vec::len).max().unwrap_or(0)],
            seen: vec![0; problem.vertices],
            problem,
            exits,
            held,
            pair_costs,
            cost: 0,
            faults: 0,
            is_twisted,
            weights: [0.0; 2 * STEEPEST as usize + 1],
            trail: Vec::new(),
            counts: 0,
            best: 0,
            records: Vec::new(),
            effort: 0,
        }
    }

    /// Makes tries until about this much work is done. Gives the loops that bettered all before
    /// them, or the last that equalled the best.
    pub fn run(
        &mut self,
        acceptance: Acceptance,
        effort: usize,
        random: &mut Random,
    ) -> Vec<Record> {
        let middle = STEEPEST as usize;
        self.weights[middle] = 1.0;
        for cost in 1..=middle {
            self.weights[middle + cost] = self.weights[middle + cost - 1] * acceptance.odds;
            self.weights[middle - cost] =
                (self.weights[middle - cost + 1] / acceptance.odds).min(1e30);
        }
        self.effort = 0;
        while self.effort < effort {
            self.effort += 4;
            self.try_once(acceptance, random);
        }
        std::mem::take(&mut self.records)
    }

    fn weight(&self, cost: i32) -> f32 {
        self.weights[(cost.clamp(-STEEPEST, STEEPEST) + STEEPEST) as usize]
    }

    fn across(&self, edge: Edge, from: Vertex) -> Vertex {
        let ends = self.problem.edges[edge as usize].ends;
        ends[0] ^ ends[1] ^ from
    }

    /// Takes an edge into the cover, or out of it.
    fn toggle(&mut self, edge: Edge) {
        let problem = &mut self.problem;
        let index = edge as usize;
        let is_taken = !problem.is_taken[index];
        problem.is_taken[index] = is_taken;
        let sign = if is_taken { 1 } else { -1 };
        self.cost += sign * problem.costs[index];
        let costs = &mut problem.costs[..];
        for &(other, cost) in &problem.meetings[index][..] {
            costs[other as usize] += sign * cost;
        }
        let joint = problem.edges[index];
        self.is_twisted ^= joint.is_twisted;
        let (old, new) = if is_taken { (NO_EDGE, edge) } else { (edge, NO_EDGE) };
        for end in joint.ends {
            let held = &mut self.held[end as usize];
            held[usize::from(held[0] != old)] = new;
        }
        self.effort += 1 + problem.meetings[index].len() / 8;
    }

    fn make(&mut self, edge: Edge) {
        self.toggle(edge);
        self.trail.push(edge);
    }

    fn try_once(&mut self, acceptance: Acceptance, random: &mut Random) {
        let home = random.below(self.held.len()) as Vertex;
        let mut cut = self.held[home as usize][random.below(2)];
        if cut as usize >= self.problem.costs.len() {
            return;
        }
        let luck = random.fraction();
        let rise = (1..=STEEPEST).take_while(|&rise| self.weight(rise) > luck).count() as i32;
        let limit = self.cost + self.faults * acceptance.loop_price + rise;

        let mut head = self.across(cut, home);
        self.trail.clear();
        self.make(cut);
        while self.trail.len() < 2 * MOST_CUTS && self.cost <= limit + acceptance.slack {
            let (way_home, choices) = self.list_steps(head, home, cut);
            if way_home != NO_EDGE && self.closes_within(way_home, limit, acceptance.loop_price) {
                return;
            }
            if choices == 0 {
                break;
            }
            let drawn = random.fraction() * self.steps[choices - 1].weight;
            let passed = self.steps[..choices - 1].iter().filter(|step| step.weight <= drawn);
            let step = self.steps[passed.count()];
            cut = step.cut;
            head = self.across(cut, self.across(step.joined, head));
            self.make(cut);
            self.make(step.joined);
        }
        while let Some(edge) = self.trail.pop() {
            self.toggle(edge);
        }
    }

    /// Fills `steps` with the ways on from a loose end. Gives the edge home if there is one, and
    /// the number of steps.
    fn list_steps(&mut self, head: Vertex, home: Vertex, just_cut: Edge) -> (Edge, usize) {
        let costs = &self.problem.costs[..];
        let free = costs.len();
        let kept = self.held[head as usize];
        let exits = &self.exits[head as usize][..];
        let mut way_home = NO_EDGE;
        let mut count = 0;
        let mut weight = 0.0;
        for &(joined, to) in exits {
            if joined == just_cut || joined == kept[0] || joined == kept[1] || head == home {
                continue;
            }
            if to == home {
                way_home = joined;
                continue;
            }
            for cut in self.held[to as usize] {
                if (cut as usize) < free {
                    let together = self.pair_costs[joined as usize * free + cut as usize] as i32;
                    weight += self.weight(costs[joined as usize] - costs[cut as usize] - together);
                    self.steps[count] = Step { joined, cut, weight };
                    count += 1;
                }
            }
        }
        self.effort += 2 + exits.len() / 2;
        (way_home, count)
    }

    /// Takes the edge that completes the cover, unless that would cost more than the limit.
    fn closes_within(&mut self, edge: Edge, limit: i32, loop_price: i32) -> bool {
        let room = limit - self.cost - self.problem.costs[edge as usize];
        if room < 0 {
            return false;
        }
        self.toggle(edge);
        let is_mistwisted = self.problem.needs_twist && !self.is_twisted;
        let faults = self.count_loops() - 1 + is_mistwisted as i32;
        if faults * loop_price > room {
            self.toggle(edge);
            return false;
        }
        self.faults = faults;
        if faults == 0 && self.cost <= self.best {
            self.best = self.cost;
            self.records.pop_if(|record| record.cost == self.cost);
            self.records.push(Record { cost: self.cost, is_taken: self.problem.is_taken.clone() });
        }
        true
    }

    fn count_loops(&mut self) -> i32 {
        self.counts += 1;
        let mut loops = 0;
        let mut left = self.held.len();
        let mut first = 0;
        self.effort += left / 3;
        while left > 0 {
            while self.seen[first] == self.counts {
                first += 1;
            }
            loops += 1;
            let mut vertex = first;
            let mut edge = self.held[first][0];
            while self.seen[vertex] != self.counts {
                self.seen[vertex] = self.counts;
                left -= 1;
                vertex = self.across(edge, vertex as Vertex) as usize;
                edge ^= self.held[vertex][0] ^ self.held[vertex][1];
            }
        }
        loops
    }
}
