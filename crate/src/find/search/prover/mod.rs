//! Looking for a short proof that no tour exists.
//!
//! The prover deduces what it can, from the cheapest rule to the dearest, and splits into cases
//! when nothing more follows. What the contradiction did not need is then left out.

mod bridges;
mod counting;
mod cuts;
mod explain;

use super::cover::Cover;
use super::graph::{Edge, Vertex};
use super::random::Random;
use super::state::{Cause, Conflict, State};
use crate::model::board::Shape;
use crate::model::geometry::Square;
use crate::model::proof::{Deduction, Ending, Proof, Rule, Spot};
use crate::model::task::Task;
use crate::work::Work;
use explain::Argument;
use rustc_hash::{FxHashMap, FxHashSet};

/// A proof with more cases than this would teach nobody anything.
const MAX_CASES: usize = 24;
/// Boards up to this size get the dearer rules, at every edge. Larger ones are split into cases
/// only near the suspects, on forced moves alone.
const SMALL_BOARD: usize = 600;
/// How many edges are tried out in looking for the best one to split on.
const MAX_PROBES: usize = 1_500;

/// The difficulty of a proof that is seen at once, such as two corners that force a loop.
const AT_A_GLANCE: usize = 3;

/// A contradiction, in the search's own terms.
enum Dead {
    Conflict(Conflict),
    Shortage(Vec<Vertex>),
    Cut(cuts::Cut),
}

struct Prover<'a> {
    state: State,
    work: &'a Work,
    /// The sets of the counting arguments in the trail, each with the trail's length before it.
    counts: Vec<(Vec<Vertex>, usize)>,
    suspects: Vec<Vertex>,
    splits_left: usize,
    /// Whether to lay out every pseudotour in full instead of stopping at the first short loop.
    shows_pseudotours: bool,
}

/// The simplest proof that needs no cases, if there is one. The task's colours must fit.
pub async fn prove_directly(task: &Task, work: &Work) -> Option<Proof> {
    work.begin("Looking for a reason");
    if let Some(square) = overloaded_by(task) {
        return Some(Proof::immediate(Ending::Overloaded(Spot::Square(square))));
    }
    let (state, conflict) = State::untouched(task);
    let mut prover = Prover::new(state, work, 0);
    let starved =
        || prover.state.graph().vertices().find(|&vertex| prover.state.is_starved(vertex));
    if let Some(conflict) = conflict.or_else(|| starved().map(Conflict::Starved)) {
        return Some(prover.conclude(Dead::Conflict(conflict), 0).proof);
    }
    if let Some(cut) = cuts::find(prover.state.graph(), 0, work).await {
        return Some(prover.conclude(Dead::Cut(cut), 0).proof);
    }
    let mut by_bridges = None;
    if !task.closed
        && let Some(bridges) = bridges::find(prover.state.graph())
    {
        by_bridges = Some(Proof::immediate(Ending::Bridges(bridges)));
    }
    let by_layers = prove_by_layers(task, &prover.state, work).await;
    // On the shapes that it is famous for, that argument is the one a reader came to see, unless
    // a few forced moves do as well.
    let is_classical = task.board.is_whole() && !matches!(task.board.shape(), Shape::Drawn(_));
    if by_layers.is_some() && is_classical {
        let Err(conflict) = prover.state.propagate() else { return by_layers };
        let by_forced_moves = prover.conclude(Dead::Conflict(conflict), 0).proof;
        return if difficulty(&by_forced_moves) <= AT_A_GLANCE {
            Some(by_forced_moves)
        } else {
            by_layers
        };
    }
    let most = if prover.is_small() { 3 } else { 1 };
    let cut = cuts::find(prover.state.graph(), most, work).await;
    let by_cut = cut.map(|cut| prover.conclude(Dead::Cut(cut), 0).proof);
    let start = prover.state.propagate();
    let by_deduction = prover.refute(start, 0).await.map(|argument| argument.proof);
    [by_deduction, by_cut, by_layers, by_bridges].into_iter().flatten().min_by_key(difficulty)
}

/// A square at which the task itself asks for too much. This comes first, since the checker cannot
/// follow a loop through such a square.
fn overloaded_by(task: &Task) -> Option<Square> {
    let mut asked = FxHashMap::<Square, usize>::default();
    let mut squares =
        task.ends.iter().copied().chain(task.moves.iter().flat_map(|leap| leap.ends()));
    squares.find(|&square| {
        let passages = asked.entry(square).or_default();
        *passages += 1;
        *passages > 2
    })
}

/// Roughly, how much a proof without cases asks of its reader.
fn difficulty(proof: &Proof) -> usize {
    const A_COUNT: usize = 6;
    const BRIDGES: usize = 9;
    let of_step = |step: &Deduction| if matches!(step.rule, Rule::Count(_)) { A_COUNT } else { 1 };
    let of_ending = match &proof.ending {
        Ending::Shortage(_) => A_COUNT,
        Ending::Bridges(_) => BRIDGES,
        Ending::Cut { squares, .. } => 1 + 2 * squares.len(),
        _ => 1,
    };
    proof.deductions.iter().map(of_step).sum::<usize>() + of_ending
}

/// A proof in a few cases, found near `suspects` if the board is large.
pub async fn prove_by_cases(state: State, suspects: Vec<Vertex>, work: &Work) -> Option<Proof> {
    work.begin("Looking for a reason");
    let mut prover = Prover { suspects, ..Prover::new(state, work, 4 * MAX_CASES) };
    let proof = prover.refute(Ok(()), 0).await?.proof;
    (proof.cases() <= MAX_CASES).then_some(proof)
}

/// The classical argument by outer and inner squares, for 4×n and rings of width 2.
async fn prove_by_layers(task: &Task, untouched: &State, work: &Work) -> Option<Proof> {
    let graph = untouched.graph();
    let frame = task.board.frame();
    let last = frame.last();
    let is_ring = matches!(task.board.shape(), Shape::Ring { width: 2, .. });
    let by_rows = is_ring || frame.rows() == 4;
    let by_columns = is_ring || (frame.columns() == 4 && frame.rows() != 4);
    if !by_rows && !by_columns {
        return None;
    }
    let is_outer = |&cell: &Vertex| {
        let square = graph.square(cell);
        (by_rows && [0, last.row].contains(&square.row))
            || (by_columns && [0, last.column].contains(&square.column))
    };
    let outer: Vec<_> = graph.in_order().iter().copied().filter(is_outer).collect();
    let mut prover = Prover::new(untouched.clone(), work, 0);
    let facts = match counting::weigh(graph, &outer) {
        counting::Weight::Short => return Some(prover.conclude(Dead::Shortage(outer), 0).proof),
        counting::Weight::Tight(facts) if !facts.is_empty() => facts,
        _ => return None,
    };
    if is_ring && task.closed {
        prover.state.allow_short_loops();
        prover.shows_pseudotours = true;
        prover.splits_left = MAX_CASES;
    }
    let counted = prover.count(outer, facts);
    if counted.is_ok()
        && !prover.shows_pseudotours
        && let Some(cut) = cuts::find(prover.state.graph(), 0, work).await
    {
        return Some(prover.conclude(Dead::Cut(cut), 0).proof);
    }
    let start = counted.and_then(|()| prover.state.propagate());
    Some(prover.refute(start, 0).await?.proof)
}

impl<'a> Prover<'a> {
    fn new(state: State, work: &'a Work, splits_left: usize) -> Self {
        Self {
            state,
            work,
            counts: Vec::new(),
            suspects: Vec::new(),
            splits_left,
            shows_pseudotours: false,
        }
    }

    fn is_small(&self) -> bool {
        self.state.graph().in_order().len() <= SMALL_BOARD
    }

    /// Refutes the state, giving the steps from position `base` of the trail on.
    async fn refute(&mut self, start: Result<(), Conflict>, base: usize) -> Option<Argument> {
        if let Err(dead) = self.deduce(start, true).await {
            return Some(self.conclude(dead, base));
        }
        self.splits_left = self.splits_left.checked_sub(1)?;
        let (edge, first) = self.best_split().await?;
        let mark = self.state.trail().len();
        let mut cases = Vec::new();
        for take in [first, !first] {
            let start = self.state.choose(edge, take);
            let case = Box::pin(self.refute(start, mark + 1)).await;
            self.state.undo(mark);
            let mut case = case?;
            if case.take_needs_from(mark).is_empty() {
                return Some(self.lead_up_to(case, None, base));
            }
            cases.insert(if take { 0 } else { cases.len() }, case);
        }
        let needs = cases.iter().flat_map(|case| &case.needs).copied().collect();
        let proofs: Vec<_> = cases.into_iter().map(|case| case.proof).collect();
        let proof = Proof::immediate(Ending::Cases(self.passage(edge), proofs.try_into().ok()?));
        Some(self.lead_up_to(Argument { proof, needs }, None, base))
    }

    /// Applies the rules until nothing more follows. Only a `thorough` look tries them all.
    async fn deduce(&mut self, start: Result<(), Conflict>, thorough: bool) -> Result<(), Dead> {
        start.map_err(Dead::Conflict)?;
        let small = self.is_small();
        if self.shows_pseudotours {
            let cut = if self.state.is_complete() {
                cuts::find(self.state.graph(), 0, self.work).await
            } else {
                None
            };
            return cut.map_or(Ok(()), |cut| Err(Dead::Cut(cut)));
        }
        if !small && !thorough {
            return Ok(());
        }
        loop {
            let graph = self.state.graph();
            if let Some(cut) = cuts::find(graph, 1, self.work).await {
                return Err(Dead::Cut(cut));
            }
            let cover = Cover::find(graph, &mut Random::new(0), self.work).await;
            let cover = match cover {
                Ok(cover) => cover,
                Err(partial) => {
                    return counting::shortage(graph, &partial)
                        .map_or(Ok(()), |set| Err(Dead::Shortage(set)));
                }
            };
            self.work.spend(graph.in_order().len() * 8).await;
            if !small {
                return Ok(());
            }
            let Some((set, facts)) = counting::tight_set(graph, &cover) else {
                let cut = if thorough { cuts::find(graph, 2, self.work).await } else { None };
                return cut.map_or(Ok(()), |cut| Err(Dead::Cut(cut)));
            };
            self.count(set, facts).and_then(|()| self.state.propagate()).map_err(Dead::Conflict)?;
        }
    }

    fn count(&mut self, set: Vec<Vertex>, facts: counting::Settled) -> Result<(), Conflict> {
        let since = self.state.trail().len();
        self.counts.retain(|count| count.1 < since);
        self.counts.push((set, since));
        let cause = Cause::Counted(self.counts.len() as u32 - 1);
        facts.into_iter().try_for_each(|(edge, take)| self.state.settle(edge, take, cause))
    }

    /// The edge whose two cases come nearest to a contradiction, and the case that is nearer.
    async fn best_split(&mut self) -> Option<(Edge, bool)> {
        let graph = self.state.graph();
        let candidates = if self.is_small() { graph.in_order() } else { &self.suspects };
        let mut cells: Vec<_> =
            candidates.iter().copied().filter(|&cell| graph.is_square(cell)).collect();
        cells.sort_by_key(|&cell| graph.free_count(cell).saturating_sub(graph.need(cell).into()));
        let mut seen = FxHashSet::default();
        let edges = cells.iter().flat_map(|&cell| graph.free_edges(cell));
        let edges: Vec<_> = edges
            .map(|found| found.0)
            .filter(|&edge| seen.insert(self.passage(edge)))
            .take(MAX_PROBES)
            .collect();

        const REFUTED: u64 = 1 << 16;
        let mark = self.state.trail().len();
        let mut best = None::<(u64, Edge, bool)>;
        for edge in edges {
            let mut progress = [0; 2];
            for take in [false, true] {
                let start = self.state.choose(edge, take);
                let dead = self.deduce(start, false).await.is_err();
                let changes = &self.state.trail()[mark..];
                let taken = changes.iter().filter(|change| change.taken).count() as u64;
                self.work.spend(changes.len() * 4).await;
                // Among refutations the shortest is best; otherwise the one that settles most.
                progress[usize::from(take)] =
                    if dead { REFUTED - taken.min(REFUTED / 2) } else { 1 + taken };
                self.state.undo(mark);
            }
            let score = progress[0] * progress[1];
            if best.is_none_or(|(best_score, ..)| score > best_score) {
                best = Some((score, edge, progress[1] >= progress[0]));
            }
        }
        best.map(|(_, edge, first)| (edge, first))
    }
}
