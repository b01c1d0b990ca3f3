//! Requests with an aim: the first tour, the best of all where they can be listed, and the budget.

use super::count::{Counting, Tally};
use super::quick::some_tour;
use super::{find_any, found, symmetric};
use crate::error::Result;
use crate::find::improve::{self, History};
use crate::find::search::Random;
use crate::model::aim::{Aim, Score};
use crate::model::board::Board;
use crate::model::geometry::Links;
use crate::model::plan::{Method, Plan, Weave};
use crate::model::request::Request;
use crate::model::statistics::Statistics;
use crate::model::task::Task;
use crate::verify::claim::Finding;
use crate::work::{Job, Work};
use std::cell::{OnceCell, RefCell};

/// About a second's work.
const SECOND: u64 = 80_000_000;
/// If there are no more tours than this, and this much work lists them, the best is known.
const MOST_LISTED: usize = 12_000;
const LISTING_BUDGET: u64 = 30_000_000;
const MOST_SQUARES_LISTED: u64 = 64;

/// Where a search leaves its improvements, so that they can be had whenever its budget runs out.
pub type Progress = OnceCell<RefCell<History>>;

/// Three seconds up to 20×20, ten from 34×34 to 200×200, and a minute from 1000×1000 on.
pub fn budget(board: &Board) -> u64 {
    let side = board.size().isqrt();
    let within = |least: u64, most: u64| side.clamp(least, most) - least;
    3 * SECOND + within(20, 34) * SECOND / 2 + within(200, 1000) * SECOND / 16
}

/// Ends only if there is no tour, or the best one is known.
pub async fn find(
    request: &Request,
    task: &Task,
    aim: Aim,
    cover: Option<&Links>,
    progress: &Progress,
    work: &Work,
) -> Result<Finding> {
    let start = match first_tour(request, task, aim, cover, work).await? {
        Ok(links) => links,
        Err(finding) => return Ok(*finding),
    };
    let measure = aim.measure(Statistics::in_slices(&start, work).await);
    let history = progress.get_or_init(|| RefCell::new(History::new(start.clone(), measure)));
    if let Some(tours) = all_tours(request, work).await {
        work.begin("Comparing all the tours");
        let mut best = start;
        for tour in &tours {
            let measure = aim.measure(Statistics::in_slices(tour, work).await);
            if aim.is_better(measure, history.borrow().measure()) {
                best.overlay(tour, Default::default());
                history.borrow_mut().note(&best.moves().collect::<Vec<_>>(), measure);
                best.clone_from(tour);
            }
        }
        return Ok(scored(request, task, aim, history.borrow().replay(), Some(tours.len() as u64)));
    }
    work.begin("Improving the tour");
    let fold = task.symmetry.and_then(|symmetry| symmetry.fold_of(&task.board, &start));
    let random = Random::new(request.seed);
    match improve::improve(task, aim, fold, &start, history, random, work).await {}
}

async fn first_tour(
    request: &Request,
    task: &Task,
    aim: Aim,
    cover: Option<&Links>,
    work: &Work,
) -> Result<std::result::Result<Links, Box<Finding>>> {
    let board = &task.board;
    let straight = aim != Aim::MostCrosses && improve::has_room_for_lines(board);
    if cover.is_none() {
        if let Some(symmetry) = task.symmetry {
            let found = symmetric::search(task, symmetry, request.seed, straight, work).await;
            return Ok(found.map(|(links, _)| links));
        }
        if straight && let Some(links) = some_tour(task, request.seed, true, work).await {
            return Ok(Ok(links));
        }
    }
    Ok(match find_any(request, task, cover, work).await? {
        Finding::Tour { plan, .. } => Ok(plan.links(plan.step_count(), board.frame())),
        finding => Err(finding.into()),
    })
}

/// Every tour of a request, if there are few.
async fn all_tours(request: &Request, work: &Work) -> Option<Vec<Links>> {
    if request.board.size() > MOST_SQUARES_LISTED {
        return None;
    }
    let tally = Tally::of(request, Counting::default()).ok()?;
    let mut listing = Job::new(async |work| tally.list(None, MOST_LISTED + 1, work).await);
    listing.take_turn(LISTING_BUDGET, work).await.filter(|tours| tours.len() <= MOST_LISTED)
}

/// `measures` are before the weave's steps and after each. `among` is how many tours were compared.
pub fn scored(
    request: &Request,
    task: &Task,
    aim: Aim,
    (weave, measures): (Weave, Vec<u64>),
    among: Option<u64>,
) -> Finding {
    let mut score = Score { aim, measures, among: None, published: improve::published(task, aim) };
    // A search stops at a tour that nothing can beat, whether or not it has compared them all by then.
    score.among = among.filter(|_| !score.is_optimal());
    let name = if score.among.is_some() { "The best of all tours" } else { "Annealing" };
    let method = Method { score: Some(score), ..Method::new(name, "Start from any tour.") };
    found(request, Plan::Woven(weave), method)
}

/// The improvements of a plan code. A code holds no measures and no claim, so both are found again.
pub async fn restored(
    request: &Request,
    task: &Task,
    aim: Aim,
    weave: Weave,
    work: &Work,
) -> Finding {
    let mut measures = Vec::new();
    for applied in 0..=weave.steps().len() {
        let links = weave.links(applied, request.board.frame());
        measures.push(aim.measure(Statistics::in_slices(&links, work).await));
    }
    let last = measures[weave.steps().len()];
    let is_best = |tours: &Vec<Links>| {
        !tours.iter().any(|tour| aim.is_better(aim.measure(Statistics::of(tour)), last))
    };
    let among = all_tours(request, work).await.filter(is_best).map(|tours| tours.len() as u64);
    scored(request, task, aim, (weave, measures), among)
}
