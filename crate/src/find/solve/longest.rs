//! A request that may leave out squares, and wants to leave out as few as it can.

use super::{check_searchable, find_any, found, search_budget};
use crate::error::{Error, Result};
use crate::find::search::longest::Quest;
use crate::find::search::{self, take_apart};
use crate::model::geometry::{Links, Move, Square};
use crate::model::plan::{Method, Plan, Weave};
use crate::model::request::Request;
use crate::model::task::Task;
use crate::text::plan_code;
use crate::verify::ceiling::{Ceiling, parts_of};
use crate::verify::claim::{Claim, Finding, Refutation};
use crate::work::{Job, Work};

/// A tour of the whole board is sought first, with this share of the usual budget.
const SHARE_FOR_A_TOUR: f64 = 0.04;
/// On a large board that is too little to cover it even once.
const WORK_FOR_A_TOUR_PER_SQUARE: u64 = 60;

pub fn check(request: &Request) -> Result<()> {
    let unsupported = [
        ("to", request.to.is_some()),
        ("moves", !request.moves.is_empty()),
        ("numbers", !request.numbers.is_empty()),
        ("symmetry", request.symmetry.is_some()),
        ("aim", request.aim.is_some()),
        ("cover", !request.cover.is_empty()),
    ];
    if let Some((field, _)) = unsupported.into_iter().find(|own| own.1) {
        let message = format!("“longest” and “{field}” do not combine. Leave one out.");
        return Err(Error::bad_option(field, message));
    }
    check_searchable(&request.board, "The longest route needs it: use a smaller board.")
}

/// Whether the request could be had by leaving out squares.
pub async fn has_route(request: &Request, work: &Work) -> bool {
    check(request).is_ok()
        && !parts_of(&request.board, request.is_closed(), request.from, work).await.is_empty()
}

/// If the board has no loop at all, this is the reason that it has no tour.
pub async fn find(request: &Request, task: &Task, work: &Work) -> Result<Finding> {
    let whole = whole_tour(request, task, work).await?;
    let no_tour = if let Finding::Proof(proof) = &whole { Some(proof.clone()) } else { None };
    let mut ceiling =
        Ceiling { start: request.from, guards: Vec::new(), no_tour, is_exhausted: false };
    if matches!(whole, Finding::Tour { .. }) && request.plan.is_none() {
        let route = Claim { task: task.clone(), finding: whole };
        return Ok(Finding::Longest(Box::new((route, ceiling))));
    }

    let given = request.plan.as_deref().map(|code| restored(code, request, task)).transpose()?;
    let most = task.board.size() - u64::from(ceiling.no_tour.is_some());
    let quest =
        Quest { task, start: request.from, most, seed: request.seed, effort: request.effort };
    let route = quest.pursue(given.as_ref().map(|own| own.0.clone()), work).await;
    if route.squares.is_empty() {
        return Ok(if ceiling.no_tour.is_some() { whole } else { Finding::Exhausted });
    }
    (ceiling.guards, ceiling.is_exhausted) = (route.guards, route.is_exhausted);
    let weave = match given {
        Some((_, weave)) => weave,
        None => take_apart(&task.board, links_of(&route.squares, task), work).await,
    };
    Ok(Finding::Longest(Box::new((claim(&route.squares, weave, request, task), ceiling))))
}

async fn whole_tour(request: &Request, task: &Task, work: &Work) -> Result<Finding> {
    if let Some(proof) = search::by_colours(task) {
        return Ok(Finding::Proof(Refutation::direct(task, proof)));
    }
    let budget = search_budget(&task.board, SHARE_FOR_A_TOUR * request.effort)
        + WORK_FOR_A_TOUR_PER_SQUARE * task.board.size();
    let mut job = Job::new(async |work| find_any(request, task, None, work).await);
    job.take_turn(budget, work).await.unwrap_or(Ok(Finding::Undecided))
}

fn links_of(squares: &[Square], task: &Task) -> Links {
    let closing = task.closed.then(|| Move(squares[squares.len() - 1], squares[0]));
    let moves = squares.windows(2).map(|pair| Move(pair[0], pair[1])).chain(closing);
    Links::from_moves(task.board.rules(), task.board.frame(), moves)
}

/// The route, as a tour of the squares that it visits.
fn claim(squares: &[Square], weave: Weave, request: &Request, task: &Task) -> Claim {
    let outline = "A search found this route. Here it is taken apart into loops.";
    let method = match squares.len() as u64 == task.board.size() {
        true => super::search_method(task, None),
        false => Method::new("Longest route", outline),
    };
    let finding = found(request, Plan::Woven(weave), method);
    Claim { task: Task { board: task.board.cut_down_to(squares), ..task.clone() }, finding }
}

/// It is verified here too, so that a bad code is the request's fault.
fn restored(code: &str, request: &Request, task: &Task) -> Result<(Vec<Square>, Weave)> {
    let is_sound = |(squares, weave): &(Vec<Square>, Weave)| {
        squares.iter().all(|&square| task.board.contains(square))
            && claim(squares, weave.clone(), request, task).check().is_ok()
    };
    plan_code::read_route(code, task).filter(is_sound).ok_or_else(super::bad_plan)
}
