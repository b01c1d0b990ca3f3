//! The general solver: a tour of any board, or the finding that there is none.
//!
//! Three methods take turns, with more patience each round: covering the board with loops and
//! merging them, which finds nearly every tour; the prover; and the exact search.

mod apart;
mod cover;
pub mod exact;
mod forest;
mod graph;
pub mod listing;
pub mod longest;
mod loops;
mod merge;
mod mirroring;
pub mod narrow;
mod prover;
mod random;
mod state;
mod ways;

pub use apart::take_apart;
pub use random::Random;
pub use state::State;

use crate::model::geometry::Links;
use crate::model::plan::Weave;
use crate::model::proof::{Ending, Proof};
use crate::model::task::Task;
use crate::work::{Job, Work};
use cover::Cover;
use graph::Graph;
use loops::Loops;
use merge::Merger;

/// The most squares that a searched board can have, and the most that its frame can hold.
pub const MAX_SQUARES: u64 = 4_000_000;
pub const MAX_FRAME: u64 = 16_000_000;

/// How many failed reshapings in a row end the first round. Each later round doubles it, a few times.
const FIRST_PATIENCE: usize = 256;
const PATIENCE_DOUBLINGS: u32 = 8;
/// The work of the exact search's first turn. It doubles with each round too.
const FIRST_EXACT_TURN: u64 = 400_000;
const TURN_DOUBLINGS: u32 = 30;
/// Cases are dear, so they wait until a tour is known not to exist, or until this round makes it
/// unlikely. They come sooner on a board that is too large for the exact search.
const ROUND_FOR_CASES: u32 = 4;
const ROUND_FOR_CASES_IF_LARGE: u32 = 1;
/// What the prover may spend on splitting into cases.
const CASES_BUDGET: u64 = 150_000_000;

pub const COVERING: &str = "Covering the board with loops";

pub enum Outcome {
    Tour(Weave),
    Proof(Proof),
    /// The exact search found nothing, and the prover found no short reason.
    Exhausted,
}

/// Runs until it knows, however long that takes: the caller holds the budget. `first_cover` is a
/// pseudotour to start from, which must contain the task's moves and end where the task does.
pub async fn decide(task: &Task, seed: u64, first_cover: Option<&Links>, work: &Work) -> Outcome {
    if let Some(proof) = by_colours(task) {
        return Outcome::Proof(proof);
    }
    if task.board.size() == 1 && !task.closed {
        return Outcome::Tour(Weave::new(
            Links::empty(task.board.rules(), task.board.frame()),
            Vec::new(),
        ));
    }
    work.begin(COVERING);
    let Some(state) = State::new(task) else { return refute_coverless(task, work).await };
    // A given cover may have moves that no tour has, and the merging must then know of them.
    let strays = first_cover
        .is_some_and(|links| !Cover::of_links(state.graph(), links).is_in(state.graph()));
    let unpruned = strays.then(|| State::untouched(task).0);
    let graph = unpruned.as_ref().unwrap_or(&state).graph();
    let mut random = Random::new(seed);
    let is_small = task.board.size() <= exact::MAX_SQUARES;
    let round_for_cases = if is_small { ROUND_FOR_CASES } else { ROUND_FOR_CASES_IF_LARGE };
    let mut exact_search = Job::new(async |work| exact::find(state.clone(), &[], seed, work).await);
    for round in 0_u32.. {
        work.begin(COVERING);
        let cover = match first_cover {
            Some(links) => Ok(Cover::of_links(graph, links)),
            None => cover_to_watch(graph, &mut random, work).await,
        };
        let mut merger = match cover {
            Ok(cover) => Some(Merger::new(graph, cover, work).await),
            Err(_) if graph.is_bipartite() => break,
            // There may be a cover all the same.
            Err(_) => None,
        };
        if let Some(merger) = &mut merger {
            let patience = FIRST_PATIENCE << round.min(PATIENCE_DOUBLINGS);
            merger.reshape(patience, &mut random, work).await;
        }
        if let Some(merger) = merger.take_if(|merger| merger.is_done()) {
            return Outcome::Tour(merger.into_weave());
        }
        if round == 0
            && let Some(proof) = prover::prove_directly(task, work).await
        {
            return Outcome::Proof(proof);
        }

        let mut is_exhausted = false;
        if is_small {
            let turn = FIRST_EXACT_TURN << round.min(TURN_DOUBLINGS);
            match exact_search.take_turn(turn, work).await {
                Some(Some(tour)) => {
                    let Some(mut merger) = merger else {
                        return Outcome::Tour(Weave::new(tour, Vec::new()));
                    };
                    merger.become_tour(&Cover::of_links(graph, &tour));
                    return Outcome::Tour(merger.into_weave());
                }
                Some(None) => is_exhausted = true,
                None => {}
            }
        }

        let cases_are_due = round == round_for_cases || (is_exhausted && round < round_for_cases);
        if cases_are_due {
            let suspects = merger.as_mut().map(Merger::stuck_vertices).unwrap_or_default();
            let mut cases =
                Job::new(async |work| prover::prove_by_cases(state.clone(), suspects, work).await);
            if let Some(Some(proof)) = cases.take_turn(CASES_BUDGET, work).await {
                return Outcome::Proof(proof);
            }
        }
        if is_exhausted {
            return Outcome::Exhausted;
        }
    }
    refute_coverless(task, work).await
}

/// One cover and its merges, with none of the rivals that are tried for show. `None` if there
/// is no cover, or several loops are left.
pub async fn cover_and_merge(task: &Task, seed: u64, work: &Work) -> Option<Weave> {
    work.begin(COVERING);
    if !task.colours_fit() || task.board.size() == 1 {
        return None;
    }
    let state = State::new(task)?;
    let mut random = Random::new(seed);
    let cover = Cover::find(state.graph(), &mut random, work).await.ok()?;
    let mut merger = Merger::new(state.graph(), cover, work).await;
    merger.reshape(FIRST_PATIENCE, &mut random, work).await;
    merger.is_done().then(|| merger.into_weave())
}

/// The reason for a task that has been found to have no cover at all, and so no tour.
async fn refute_coverless(task: &Task, work: &Work) -> Outcome {
    match prover::prove_directly(task, work).await {
        Some(proof) => Outcome::Proof(proof),
        None => Outcome::Exhausted,
    }
}

/// On a small board a cover is often one loop already, which leaves no merge to watch. So there,
/// the cover with the most loops is chosen from a few.
async fn cover_to_watch(graph: &Graph, random: &mut Random, work: &Work) -> Result<Cover, Cover> {
    const SMALL_BOARD: usize = 400;
    const RIVALS: usize = 11;
    let loops = |cover: &Cover| Loops::new(graph, cover.clone()).count();
    let mut best = Cover::find(graph, random, work).await?;
    if graph.in_order().len() > SMALL_BOARD {
        return Ok(best);
    }
    for _ in 0..RIVALS {
        if let Ok(rival) = Cover::find(graph, random, work).await
            && loops(&rival) > loops(&best)
        {
            best = rival;
        }
    }
    Ok(best)
}

/// The proof by counting colours, which takes no time on any named board.
pub fn by_colours(task: &Task) -> Option<Proof> {
    if task.colours_fit() {
        return None;
    }
    let ending = if task.board.has_unreachable_colour() {
        Ending::OneColour
    } else if task.ends_by_parity().is_none() {
        Ending::Colours
    } else {
        Ending::EndColour
    };
    Some(Proof::immediate(ending))
}

/// The moves of some tour, if one turns up within `budget`.
pub async fn some_tour(task: &Task, budget: u64, work: &Work) -> Option<Links> {
    let mut search = Job::new(async |work| decide(task, 0, None, work).await);
    match search.take_turn(budget, work).await? {
        Outcome::Tour(weave) => Some(weave.links(weave.steps().len(), task.board.frame())),
        _ => None,
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use tests::some_cover;
