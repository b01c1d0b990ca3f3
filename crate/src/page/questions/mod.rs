//! The questions that several views put to the worker.

pub mod count;
mod improve;
mod solve;
pub mod walk;

pub use improve::Improve;
pub use solve::{Solve, Solved, UNDECIDED};

use super::answers::Service;
use crate::find::solve::{self as finder, Prospect};
use crate::model::board::Board;
use crate::model::geometry::Square;
use crate::model::request::Request;
use crate::model::task::{Start, Task};
use serde::{Deserialize, Serialize};

pub const SERVICES: &[Service] = &[
    Service::of::<Solve>(),
    Service::of::<Improve>(),
    Service::of::<count::Count>(),
    Service::of::<ProspectOf>(),
    Service::of::<StartsOf>(),
];

/// Declares a question whose answer is simply what the worker found.
macro_rules! plain_question {
    ($question:ty => $answer:ty, $(remembered = $is_remembered:literal,)? |$asked:pat_param, $work:ident| $find:expr) => {
        impl $crate::page::answers::Question for $question {
            type Claim = $answer;
            type Answer = $answer;
            $(const IS_REMEMBERED: bool = $is_remembered;)?

            async fn find(self, $work: &$crate::work::Work) -> $crate::error::Result<$answer> {
                let $asked = self;
                $find
            }

            async fn check(claim: $answer, _: &$crate::work::Work) -> $crate::error::Result<$answer> {
                Ok(claim)
            }
        }
    };
}
pub(crate) use plain_question;

/// Whether a path can be finished as a tour.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ProspectOf {
    pub board: Board,
    pub closed: bool,
    pub path: Vec<Square>,
    /// The square on which the tour must end.
    pub last: Option<Square>,
}

// It is asked once for a button, and again for the picture that the button leads to.
plain_question!(ProspectOf => Prospect, remembered = true, |ProspectOf { board, closed, path, last }, work| {
    finder::prospect(&board, closed, &path, last, work).await
});

impl ProspectOf {
    /// The question of a tour that begins with so many of the path's squares.
    pub fn continued_from(&self, length: usize) -> Solve {
        Request::continuing(&self.board, self.closed, &self.path[..length], self.last).into()
    }
}

/// From which squares an open tour starts.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StartsOf(Request);

impl StartsOf {
    pub fn task(task: &Task) -> Self {
        Self(Request { moves: task.moves.clone(), ..Request::new(task.board.clone()) })
    }
}

plain_question!(StartsOf => Vec<Start>, |StartsOf(request), work| {
    Ok(finder::start_map(&request)?.finish_for(work).await)
});
