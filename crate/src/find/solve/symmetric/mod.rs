//! Tours with a symmetry.
//!
//! Two methods take turns. One tours a half or a quarter of the board, with ends that its images can
//! be joined to, which serves at any size but misses some tours. The other is the exact search, with
//! each move settled together with its images.

mod flat;
mod part;
mod survey;
mod unrolled;
mod wrapped;

pub use survey::survey;

use super::found;
use super::quick::some_tour;
use crate::find::search::{self, Outcome, State, exact, take_apart};
use crate::model::board::Board;
use crate::model::geometry::{Links, Move};
use crate::model::plan::{Method, Plan, Step, StepKind, Weave};
use crate::model::request::Request;
use crate::model::symmetry::{Fold, Images, Symmetry};
use crate::model::task::Task;
use crate::verify::claim::{Finding, Refutation};
use crate::work::{Job, Work};
use part::Part;

/// The work of the exact search's first turn. It doubles with each round, up to the longest.
const FIRST_EXACT_TURN: u64 = 200_000;
const LONGEST_EXACT_TURN: u64 = 12_000_000;
const PROOF_BUDGET: u64 = 10_000_000;
/// A part is too short to be drawn by itself unless the tour is this long.
const SHORTEST_UNFOLDED: u64 = 8;

/// The moves of a tour and a fold that keeps them, or why there is none.
type Searched = Result<(Links, Fold), Box<Finding>>;

pub async fn find(request: &Request, task: &Task, symmetry: Symmetry, work: &Work) -> Finding {
    match search(task, symmetry, request.seed, false, work).await {
        Ok((links, fold)) => {
            // A tour may have several folds, and is shown by the one that the verifier finds.
            let fold = symmetry.fold_of(&task.board, &links).unwrap_or(fold);
            let weave = unfolding(&task.board, links, fold, work).await;
            found(request, Plan::Woven(weave), method())
        }
        Err(finding) => *finding,
    }
}

pub fn method() -> Method {
    Method::new("One part and its images", "Tour one part of the board, and repeat it.")
}

/// The moves of a symmetric tour, or why there is none. It is mostly straight lines if `straight`
/// asks for that and the board has room.
pub async fn search(
    task: &Task,
    symmetry: Symmetry,
    seed: u64,
    straight: bool,
    work: &Work,
) -> Searched {
    let board = &task.board;
    let open = survey(task, symmetry).map_err(Finding::Asymmetry)?;
    let state =
        (2..=exact::MAX_SQUARES).contains(&board.size()).then(|| State::new(task)).flatten();
    let search = Search { task, state, seed, straight, work };
    if board.size() == 1 {
        return match search.lack_of_any_tour().await {
            Some(finding) => Err(finding.into()),
            None => Ok((Links::empty(board.rules(), board.frame()), open[0].fold(0))),
        };
    }
    match board.rules().is_flat() {
        true => search.on_flat_board(open.iter().map(|alike| alike.fold(0))).await,
        false => {
            let distinct: Vec<_> = open.into_iter().map(|own| own.without_copies(task)).collect();
            search.on_wrapped_board(&distinct).await
        }
    }
}

struct Search<'a> {
    task: &'a Task,
    /// Where the exact search starts, if the board is small enough for it.
    state: Option<State>,
    seed: u64,
    straight: bool,
    work: &'a Work,
}

impl Search<'_> {
    async fn tour_from(&self, part: Part, fold: Fold, seed: u64) -> Option<Links> {
        let path = some_tour(&part.task, seed, self.straight, self.work).await?;
        Some(part.with_images(&self.task.board, &path, fold))
    }

    fn exact_search(&self, fold: Fold, seed: u64) -> Option<Job<'static, Option<Links>>> {
        let state = self.state.clone()?;
        Some(Job::new(async move |work| exact::find(state, &[fold.transform], seed, work).await))
    }

    /// The reason, if a short search shows that the task has no tour even without its symmetry.
    async fn lack_of_any_tour(&self) -> Option<Finding> {
        let mut plain = Job::new(async |work| search::decide(self.task, 0, None, work).await);
        match plain.take_turn(PROOF_BUDGET, self.work).await? {
            Outcome::Proof(proof) => Some(Finding::Proof(Refutation::direct(self.task, proof))),
            Outcome::Exhausted => Some(Finding::Exhausted),
            Outcome::Tour(_) => None,
        }
    }
}

fn exact_turn(round: u32) -> u64 {
    FIRST_EXACT_TURN.saturating_mul(2_u64.saturating_pow(round)).min(LONGEST_EXACT_TURN)
}

/// A symmetric tour as steps: the merges that make its first part, and then a join for each image.
async fn unfolding(board: &Board, mut links: Links, fold: Fold, work: &Work) -> Weave {
    let Some(images) = Images::under(fold, &links).filter(|_| board.size() >= SHORTEST_UNFOLDED)
    else {
        return Weave::new(links, Vec::new());
    };
    let numbers = |leap: Move| leap.ends().map(|end| usize::from(images.number(end)));
    let mut joins = vec![Vec::new(); fold.order];
    let mut part = Links::empty(board.rules(), board.frame());
    for leap in links.clone().moves() {
        match numbers(leap) {
            [0, 0] => part.toggle(leap),
            [one, other] if one != other => joins[one.max(other)].push(leap),
            _ => {}
        }
    }
    let mut steps = take_apart(board, part, work).await.steps().to_vec();
    let joining = |added| Step { kind: StepKind::Image, removed: Vec::new(), added, gain: 1 };
    steps.extend(joins.into_iter().skip(1).map(joining));
    steps.iter().flat_map(Step::moves).for_each(|leap| links.toggle(leap));
    Weave::new(links, steps)
}
