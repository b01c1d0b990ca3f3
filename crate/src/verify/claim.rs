//! What a search claims, and the checks that turn a claim into an answer.

use super::ceiling::Ceiling;
use super::tour::Tour;
use super::{proof, symmetry, theorems};
use crate::error::{Error, Result};
use crate::model::geometry::{Rect, Square};
use crate::model::plan::{Method, Plan};
use crate::model::proof::{Proof, Stretch, SymmetryProof};
use crate::model::statistics::Statistics;
use crate::model::task::Task;
use crate::work::{Job, Work};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const EXHAUSTED: &str = "An exhaustive search tried every possibility and found no such tour. \
                             No shorter reason was found.";

/// An unchecked result. This is what crosses from the worker, as bytes.
#[derive(Clone, Serialize, Deserialize)]
pub struct Claim {
    pub task: Task,
    pub finding: Finding,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Finding {
    Tour {
        plan: Plan,
        method: Method,
        start: Option<Square>,
        finish: Option<Square>,
    },
    /// A tour of some of the squares, and why no route has many more.
    Longest(Box<(Claim, Ceiling)>),
    Proof(Refutation),
    /// No tour has the task's symmetry, whatever other tours there are.
    Asymmetry(SymmetryProof),
    Exhausted,
    Undecided,
}

/// A proof about `model`, which is the task itself unless the board is very long.
#[derive(Clone, Serialize, Deserialize)]
pub struct Refutation {
    pub proof: Proof,
    pub model: Task,
    pub stretch: Stretch,
}

/// A claim that has been checked.
pub struct Decision {
    pub task: Task,
    pub conclusion: Conclusion,
}

pub enum Conclusion {
    Found(Arc<Tour>, Method),
    Proved(Box<Refutation>),
    Asymmetry(SymmetryProof),
    /// The exact search found nothing. Nothing checks this.
    Exhausted,
    Undecided,
}

impl Refutation {
    /// A proof about the task's own board.
    pub fn direct(task: &Task, proof: Proof) -> Self {
        Self { proof, model: task.clone(), stretch: Stretch::default() }
    }

    /// Whether the checker confirms the proof on the task's own board, or on a model of it where
    /// a theorem carries the result over to every length.
    pub fn holds_for(&self, task: &Task) -> bool {
        if self.stretch == Stretch::default() {
            return self.model == *task && proof::check(task, &self.proof);
        }
        let Some((stretch, model)) = Stretch::model_of(task) else { return false };
        // The proof is drawn on the model, so it must hold there in any case.
        if stretch != self.stretch || model != self.model || !proof::check(&model, &self.proof) {
            return false;
        }
        self.theorem(task).is_some()
            || proof::check(task, &self.proof.relocated(&|square| stretch.to_board(square)))
    }

    /// The theorem that the proof relies on to reach the task's full length, if it needs one.
    pub fn theorem(&self, task: &Task) -> Option<&'static str> {
        if self.stretch == Stretch::default() { None } else { theorems::forbidding(task) }
    }

    /// The name of the argument, as listed in `docs/boards.md`.
    pub fn kind(&self) -> &'static str {
        proof::kind(&self.model, &self.proof)
    }
}

impl Claim {
    pub fn check(self) -> Result<Decision> {
        self.checking().finish()
    }

    /// The check as a job, for a thread that must not stand still while a large tour is walked.
    pub fn checking(self) -> Job<'static, Result<Decision>> {
        Job::new(async |work| self.decide(work).await)
    }

    async fn decide(self, work: &Work) -> Result<Decision> {
        let Self { task, finding } = self;
        let conclusion = match finding {
            Finding::Tour { plan, method, start, finish } => {
                let tour = Tour::verify(task.board.clone(), plan, start, finish, work).await;
                let mut tour = tour.map_err(|fault| Error::internal(fault.message(&task.board)))?;
                let is_symmetric = task.symmetry.is_none_or(|own| tour.confirm_symmetry(own));
                if !answers(&tour, &task) || !is_symmetric {
                    return Err(Error::internal("the tour is not the one asked for"));
                }
                tour.note_fixed_ends(&task.ends);
                if let Some(score) = &method.score {
                    let statistics =
                        Statistics::in_slices(&tour.links(task.board.frame()), work).await;
                    if score.aim.measure(statistics) != score.measure() {
                        return Err(Error::internal("the tour’s measure was miscounted"));
                    }
                }
                Conclusion::Found(Arc::new(tour), method)
            }
            Finding::Longest(longest) => {
                let (route, ceiling) = *longest;
                let mut decision = Box::pin(route.decide(work)).await?;
                if let Conclusion::Found(tour, _) = &mut decision.conclusion
                    && let Some(shortfall) = ceiling.over(tour, task, work).await
                    && let Some(tour) = Arc::get_mut(tour)
                {
                    tour.note_shortfall(shortfall);
                    return Ok(decision);
                }
                return Err(Error::internal("the checker rejected a longest route"));
            }
            Finding::Proof(refutation) => {
                if !refutation.holds_for(&task) {
                    return Err(Error::internal("the checker rejected a proof"));
                }
                Conclusion::Proved(Box::new(refutation))
            }
            Finding::Asymmetry(proof) => {
                if !symmetry::check(&task, &proof) {
                    return Err(Error::internal("the checker rejected a proof about a symmetry"));
                }
                Conclusion::Asymmetry(proof)
            }
            Finding::Exhausted => Conclusion::Exhausted,
            Finding::Undecided => Conclusion::Undecided,
        };
        Ok(Decision { task, conclusion })
    }
}

/// Whether a tour of the task's board is of the kind asked for, with its ends, moves and numbers.
fn answers(tour: &Tour, task: &Task) -> bool {
    let ends = [tour.square(1), tour.last_square()];
    tour.is_closed() == task.closed
        && task.ends.iter().all(|&end| ends.contains(&Some(end)))
        && task.numbers.iter().all(|&(number, square)| tour.square(number) == Some(square))
        && task.moves.iter().all(|&leap| tour.links(Rect::of(leap.0)).has(leap))
}
