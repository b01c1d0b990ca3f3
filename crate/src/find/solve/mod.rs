//! From a request to an answer: choosing the method.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod aim_tests;
mod aiming;
mod alternatives;
pub mod atlas;
mod by_halves;
pub mod census;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod census_tests;
mod count;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod count_tests;
mod countable;
mod longest;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod longest_tests;
mod numbers;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod numbers_tests;
mod prospect;
mod published;
mod quick;
mod request;
pub mod resuming;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod rules_tests;
mod solving;
mod starts;
mod symmetric;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod symmetry_tests;
mod tours;

pub use alternatives::alternatives;
pub use by_halves::has_made_large_count;
pub use count::Counting;
pub use numbers::{counting_job, listing_job};
pub use prospect::{Prospect, prospect};
pub use request::{MAX_EFFORT, check_effort, check_searchable, pseudotour_of};
pub use solving::Solving;
pub use starts::start_map;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use {count::count, tours::tours};

use crate::error::{Error, Result};
use crate::find::backtrack::route;
use crate::find::construct::construct;
use crate::find::search::{self, Outcome, narrow};
use crate::model::board::Board;
use crate::model::geometry::Links;
use crate::model::plan::{Method, Plan, StepKind};
use crate::model::proof::Stretch;
use crate::model::request::Request;
use crate::model::statistics::crosses;
use crate::model::task::Task;
use crate::text::plan_code;
use crate::verify::claim::{Claim, Finding, Refutation};
use crate::verify::theorems;
use crate::work::{Job, Work};
use request::task_of;
use solving::glance;

/// The budget of a request with an effort of 1: a fixed part, and a part for each square.
const BASE_BUDGET: f64 = 400_000_000.0;
const BUDGET_PER_SQUARE: f64 = 400.0;
/// How long the general search goes on before the sweep takes over.
const EFFORT_BEFORE_SWEEP: f64 = 0.05;
/// A model is searched for a proof only if it is this small, and only for this long.
const MODEL_SQUARES: u64 = 5_000;
const MODEL_BUDGET: u64 = 3_000_000;

async fn find(
    request: &Request,
    task: &Task,
    cover: Option<&Links>,
    progress: &aiming::Progress,
    work: &Work,
) -> Result<Finding> {
    if request.longest {
        return longest::find(request, task, work).await;
    }
    if let Some(code) = &request.plan {
        return restore(code, request, task, cover, work).await;
    }
    if let Some(proof) = search::by_colours(task) {
        return Ok(Finding::Proof(Refutation::direct(task, proof)));
    }
    if !task.numbers.is_empty() && theorems::forbidding(task).is_none() {
        return Ok(numbers::complete(request, task, work).await);
    }
    // Where there is no tour at all, that is the better answer.
    if theorems::forbidding(task).is_some() {
        return find_any(request, task, cover, work).await;
    }
    match (request.aim, task.symmetry) {
        (Some(aim), _) => {
            check_searchable(&task.board, "Leave out “aim”, or use a smaller board.")?;
            aiming::find(request, task, aim, cover, progress, work).await
        }
        (None, Some(symmetry)) if cover.is_none() => {
            check_searchable(&task.board, "Leave out “symmetry”, or use a smaller board.")?;
            Ok(symmetric::find(request, task, symmetry, work).await)
        }
        _ => find_any(request, task, cover, work).await,
    }
}

/// Pays no heed to a symmetry or an aim. The task's colours must fit.
async fn find_any(
    request: &Request,
    task: &Task,
    cover: Option<&Links>,
    work: &Work,
) -> Result<Finding> {
    let searchable = check_searchable(&task.board, why_search_is_needed(request, task));
    let is_forbidden = theorems::forbidding(task).is_some();

    // A construction has one tour to offer, so another seed means searching, where that is possible.
    let wants_another = request.seed != 0 && searchable.is_ok();
    let must_search = request.search || cover.is_some() || wants_another;
    if !must_search
        && !is_forbidden
        && let Some((tiling, method)) = construct(task, work).await
    {
        return Ok(found(request, Plan::Tiled(tiling), method));
    }

    let needs_model = is_forbidden || (searchable.is_err() && !request.search);
    if needs_model && let Some(refutation) = refute_on_model(task, work).await {
        return Ok(Finding::Proof(refutation));
    }

    searchable?;
    Ok(by_search(request, task, cover, work).await)
}

/// On a narrow board the general search has only a short turn, and then the sweep decides.
async fn by_search(request: &Request, task: &Task, cover: Option<&Links>, work: &Work) -> Finding {
    let finding = |outcome, method| match outcome {
        Outcome::Tour(weave) => found(request, Plan::Woven(weave), method),
        Outcome::Proof(proof) => Finding::Proof(Refutation::direct(task, proof)),
        Outcome::Exhausted => Finding::Exhausted,
    };
    let search = async |work: &Work| search::decide(task, request.seed, cover, work).await;
    if !may_sweep(task, cover) {
        return finding(search(work).await, search_method(task, cover));
    }
    let turn = search_budget(&task.board, EFFORT_BEFORE_SWEEP);
    let outcome = Job::new(search).take_turn(turn, work).await;
    match outcome {
        Some(outcome) => finding(outcome, search_method(task, cover)),
        None => finding(narrow::decide(task, request.seed, work).await, sweep_method()),
    }
}

/// The sweep cannot start from a given cover.
fn may_sweep(task: &Task, cover: Option<&Links>) -> bool {
    cover.is_none() && narrow::is_narrow(&task.board)
}

fn search_budget(board: &Board, effort: f64) -> u64 {
    let squares = board.size().min(search::MAX_SQUARES);
    (effort * (BASE_BUDGET + BUDGET_PER_SQUARE * squares as f64)) as u64
}

fn sweep_method() -> Method {
    let outline = "A sweep along the board found this tour. Here it is taken apart into loops.";
    Method::new("Sweep", outline)
}

fn found(request: &Request, plan: Plan, method: Method) -> Finding {
    Finding::Tour { plan, method, start: request.from, finish: request.to }
}

/// The tour of a plan code. It is verified here too, so that a bad code is the request's fault.
async fn restore(
    code: &str,
    request: &Request,
    task: &Task,
    cover: Option<&Links>,
    work: &Work,
) -> Result<Finding> {
    check_searchable(&task.board, "Leave out “plan”.")?;
    if let Some(weave) = plan_code::read(code, task) {
        let request = &numbers::numbered_along(&weave, request, task);
        let is_unfolded = task.symmetry.is_some() && cover.is_none();
        let method = match is_unfolded {
            _ if !task.numbers.is_empty() => route::method_named(numbers::METHOD),
            true => symmetric::method(),
            false => search_method(task, cover),
        };
        let finding = found(request, Plan::Woven(weave.clone()), method);
        let claim = Claim { task: task.clone(), finding: finding.clone() };
        let only_improves = weave.steps().iter().all(|step| step.kind == StepKind::Improve);
        match request.aim {
            _ if claim.check().is_err() => {}
            Some(aim) if only_improves => {
                return Ok(aiming::restored(request, task, aim, weave, work).await);
            }
            Some(_) => {}
            None => return Ok(finding),
        }
    }
    Err(bad_plan())
}

fn bad_plan() -> Error {
    Error::bad_option(
        "plan",
        "The “plan” is no tour of this request: it is cut short, or was made for another. Leave \
         it out to search again.",
    )
}

/// What to tell someone whose board is too large to search.
fn why_search_is_needed(request: &Request, task: &Task) -> &'static str {
    if !task.board.is_flat_knight() {
        "The constructions are for the knight on a flat board: use a smaller board."
    } else if request.search {
        "Use a smaller board, or leave the method automatic."
    } else if task.ends.len() == 2 {
        "Fixing both ends needs it: free one end, or use a smaller board."
    } else if !task.moves.is_empty() {
        "The moves asked for need it: leave them out, or use a smaller board."
    } else {
        "No construction covers this kind of tour on this shape: use a smaller board."
    }
}

fn search_method(task: &Task, cover: Option<&Links>) -> Method {
    let is_crosspatch =
        |cover: &Links| 2 * crosses(cover, cover.window()).count() as u64 == task.board.size();
    let outline = if cover.is_some_and(is_crosspatch) {
        "Start from the crosspatch pattern, in which every move is in a cross."
    } else if cover.is_some() {
        "Start from the moves that were given."
    } else if task.closed {
        "Give every square two moves. That covers the board with loops."
    } else {
        "Give every square but the ends two moves. That covers the board with a path and loops."
    };
    Method::new("Cover and merge", outline)
}

/// A proof that is found on a short model of a long board.
async fn refute_on_model(task: &Task, work: &Work) -> Option<Refutation> {
    let (stretch, model) = Stretch::model_of(task)?;
    if model.board.size() > MODEL_SQUARES {
        return None;
    }
    let mut job = Job::new(async |work| search::decide(&model, 0, None, work).await);
    let Outcome::Proof(proof) = job.take_turn(MODEL_BUDGET, work).await? else { return None };
    let refutation = Refutation { proof, model: model.clone(), stretch };
    refutation.holds_for(task).then_some(refutation)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
