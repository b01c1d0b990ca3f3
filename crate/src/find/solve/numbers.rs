//! Requests with numbered clues.

use super::count::{Counting, count};
use super::request::task_of;
use super::tours::{Batch, tours};
use crate::error::{Error, Result};
use crate::find::backtrack::route;
use crate::find::puzzle::{self, Clue, MOST_SEARCHED};
use crate::model::geometry::{Links, Move, Square};
use crate::model::plan::Weave;
use crate::model::request::Request;
use crate::model::task::Task;
use crate::verify::claim::Finding;
use crate::words::grouped;
use crate::work::{Job, Work};
use num_bigint::BigUint;

pub const METHOD: &str = "Fitting the numbers";
const COUNTING_BUDGET: u64 = 1_500_000_000;
/// A listing is one batch, which is held in memory.
const MOST_LISTED: usize = 20_000;

/// The clues in order, with the ends among them, if the request has any.
pub fn clues_of(request: &Request) -> Result<Vec<Clue>> {
    if request.numbers.is_empty() {
        return Ok(Vec::new());
    }
    let rivals = [
        ("symmetry", request.symmetry.is_some()),
        ("aim", request.aim.is_some()),
        ("cover", !request.cover.is_empty()),
    ];
    if let Some((field, _)) = rivals.into_iter().find(|rival| rival.1) {
        return Err(does_not_combine(field));
    }
    let ends = [(1, request.from), (request.board.size(), request.to)];
    let ends = ends.into_iter().filter_map(|(number, end)| Some((number, end?)));
    let clues: Vec<_> = request.numbers.iter().copied().chain(ends).collect();
    let clues = puzzle::check_clues(&request.board, &clues)?;
    puzzle::check_size(&request.board, MOST_SEARCHED, "“numbers” are fitted")?;
    Ok(clues)
}

fn does_not_combine(field: &str) -> Error {
    Error::bad_option(field, format!("“numbers” and “{field}” do not combine. Leave one out."))
}

pub async fn complete(request: &Request, task: &Task, work: &Work) -> Finding {
    match puzzle::complete(task, &task.numbers, request.seed, work).await {
        Some(squares) => route::finding(task, &squares, METHOD),
        None => Finding::Exhausted,
    }
}

/// The request, with the ends that number a stored tour so that it fits the clues. A plan's code
/// does not say where the numbers start.
pub fn numbered_along(weave: &Weave, request: &Request, task: &Task) -> Request {
    let links = || weave.links(weave.steps().len(), task.board.frame());
    let Some(Move(from, to)) = task.numbers.first().and_then(|_| ends_along(&links(), task)) else {
        return request.clone();
    };
    Request { from: Some(from), to: Some(to), ..request.clone() }
}

fn ends_along(links: &Links, task: &Task) -> Option<Move> {
    let mut squares = links.strands().pop()?.squares;
    let &(number, square) = task.numbers.first()?;
    for _each_way in 0..2 {
        squares.reverse();
        if task.closed {
            let place = squares.iter().position(|&own| own == square)?;
            let length = squares.len();
            squares.rotate_left((place + length - (number as usize - 1) % length) % length);
        }
        if task.numbers.iter().all(|clue| squares.get(clue.0 as usize - 1) == Some(&clue.1)) {
            return Some(Move(squares[0], squares[squares.len() - 1]));
        }
    }
    None
}

/// Each numbering counts, so a tour and its reverse are two.
fn check_counting(counting: Counting) -> Result<()> {
    match counting {
        Counting { classes: true, .. } => Err(does_not_combine("classes")),
        Counting { directed: Some(false), .. } => Err(does_not_combine("directed")),
        _ => Ok(()),
    }
}

async fn each(task: &Task, visit: &mut dyn FnMut(Vec<Square>) -> bool, work: &Work) -> bool {
    let mut job = Job::new(async |work| puzzle::enumerate(task, &task.numbers, visit, work).await);
    !task.colours_fit() || job.take_turn(COUNTING_BUDGET, work).await == Some(true)
}

fn too_many(found: usize, verb: &str) -> Error {
    let found = grouped(found);
    let message =
        format!("These clues leave too much to {verb}: at least {found} tours fit. Add a clue.");
    Error::too_large("numbers", message)
}

/// The count of any request's tours. With clues it may give up, since its size cannot be foreseen.
pub fn counting_job(
    request: &Request,
    counting: Counting,
) -> Result<Job<'static, Result<BigUint>>> {
    if request.numbers.is_empty() {
        return count(request, counting);
    }
    let task = task_of(request)?;
    check_counting(counting)?;
    Ok(Job::new(async move |work| {
        let mut count: usize = 0;
        let mut tally = |_| {
            count += 1;
            true
        };
        if each(&task, &mut tally, work).await {
            Ok(count.into())
        } else {
            Err(too_many(count, "count"))
        }
    }))
}

/// The next batch of any request's tours.
pub fn listing_job(
    request: &Request,
    counting: Counting,
    after: Option<Links>,
) -> Result<Job<'static, Result<Batch>>> {
    if request.numbers.is_empty() {
        return Ok(tours(request, counting, after)?.map(Ok));
    }
    let task = task_of(request)?;
    check_counting(counting)?;
    Ok(Job::new(async move |work| {
        let mut claims = Vec::new();
        let mut keep = |squares: Vec<Square>| {
            claims.push(route::claim(task.clone(), &squares, METHOD));
            claims.len() <= MOST_LISTED
        };
        if each(&task, &mut keep, work).await {
            Ok(Batch { claims, next: None })
        } else {
            Err(too_many(claims.len(), "list"))
        }
    }))
}
