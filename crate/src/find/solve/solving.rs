//! A request being worked on, and its budget.

use super::request::{check_effort, cover_of, task_of};
use super::{aiming, find, found, longest, may_sweep, search_budget};
use crate::error::Result;
use crate::find::construct::construct;
use crate::find::search::narrow;
use crate::model::plan::Plan;
use crate::model::request::Request;
use crate::model::task::Task;
use crate::verify::claim::{Claim, Decision, Finding};
use crate::verify::theorems;
use crate::work::{Job, Work};
use std::rc::Rc;

const NO_OTHER_TOUR: &str =
    "The search ran out before it found another tour, so this is the constructed one. ";
/// The effort of a quick look on behalf of another job.
const GLANCE_EFFORT: f64 = 0.02;

/// When its budget runs out, it can go on with a larger one.
pub struct Solving {
    request: Request,
    task: Task,
    may_sweep: bool,
    progress: Rc<aiming::Progress>,
    job: Job<'static, Result<Finding>>,
}

impl Solving {
    pub fn start(request: &Request) -> Result<Self> {
        check_effort(request.effort)?;
        if request.longest {
            longest::check(request)?;
        }
        let task = task_of(request)?;
        let cover = cover_of(request, &task)?;
        let may_sweep = may_sweep(&task, cover.as_ref());
        let progress = Rc::<aiming::Progress>::default();
        let job = {
            let progress = Rc::clone(&progress);
            let request = request.clone();
            let task = task.clone();
            Job::new(async move |work| find(&request, &task, cover.as_ref(), &progress, work).await)
        };
        Ok(Self { request: request.clone(), task, may_sweep, progress, job })
    }

    pub fn work(&self) -> &Work {
        self.job.work()
    }

    pub fn budget(&self, effort: f64) -> u64 {
        let board = &self.task.board;
        if self.request.plan.is_some() {
            // Its effort is what it took to find, and says nothing of what it takes to check.
            return u64::MAX;
        }
        if self.request.longest {
            // It always has an answer, and shares out its effort by itself.
            return u64::MAX;
        }
        if self.request.aim.is_some() {
            return (effort * aiming::budget(board) as f64) as u64;
        }
        let sweeping = if self.may_sweep { board.size() * narrow::MOST_WORK_PER_SQUARE } else { 0 };
        search_budget(board, effort).saturating_add((effort * sweeping as f64) as u64)
    }

    /// The share of a sweep that is done, or else the share of the budget that is spent.
    pub fn progress(&self, budget: u64) -> f32 {
        self.work().done().unwrap_or(self.work().spent() as f32 / budget as f32)
    }

    /// Works until there is a result or the total work reaches `limit`.
    pub fn run_until(&mut self, limit: u64) -> Option<Result<Claim>> {
        Some(self.job.run_until(limit)?.map(|finding| Claim { task: self.task.clone(), finding }))
    }

    /// Works to the end, or until the budget is spent.
    pub fn finish(mut self, effort: f64) -> Result<Decision> {
        self.run_until(self.budget(effort)).unwrap_or_else(|| Ok(self.out_of_budget()))?.check()
    }

    /// The same, on behalf of another job, which pays for the work and may be paused in it.
    pub(super) async fn finish_within(mut self, effort: f64, payer: &Work) -> Result<Decision> {
        let finding = self.job.take_turn(self.budget(effort), payer).await;
        Claim { task: self.task, finding: finding.unwrap_or(Ok(Finding::Undecided))? }.check()
    }

    /// What there is to say when the budget is spent: the best tour so far, if there is an aim. A
    /// request that only wanted another tour than the constructed one gets that after all.
    pub fn out_of_budget(&self) -> Claim {
        let Self { request, task, .. } = self;
        if let Some((aim, history)) = request.aim.zip(self.progress.get()) {
            let finding = aiming::scored(request, task, aim, history.borrow().replay(), None);
            return Claim { task: task.clone(), finding };
        }
        let is_plain = request.cover.is_empty() && task.symmetry.is_none() && request.aim.is_none();
        let only_wants_another =
            request.seed != 0 && task.numbers.is_empty() && !request.search && is_plain;
        let may_construct = only_wants_another && theorems::forbidding(task).is_none();
        let constructing = Job::new(async |work| construct(task, work).await);
        let finding = match may_construct.then(|| constructing.finish()).flatten() {
            Some((tiling, mut method)) => {
                method.outline.insert_str(0, NO_OTHER_TOUR);
                found(request, Plan::Tiled(tiling), method)
            }
            None => Finding::Undecided,
        };
        Claim { task: task.clone(), finding }
    }
}

/// A quick look at a request, on behalf of another job. `None` if the request is refused.
pub(super) async fn glance(request: &Request, work: &Work) -> Option<Decision> {
    Solving::start(request).ok()?.finish_within(GLANCE_EFFORT, work).await.ok()
}
