use super::{FigureOptions, Request, Square, Tour, outer};
use crate::draw::Timeline;
use crate::error::{Error, Result};
use crate::find::solve::Solving;
use crate::model::task::Task;
use crate::text::proof::Grounds;
use crate::timelines::puzzle::Misfit;
use crate::timelines::symmetry::Asymmetry;
use crate::timelines::{Notice, ProofTimeline, Summary};
use crate::verify::claim::{Claim, Conclusion, Decision, EXHAUSTED};

use std::fmt;
use std::sync::Arc;

/// Gives a verified tour, a checked reason that there is none, or neither.
///
/// ```
/// use knightweave::{Answer, Request, solve};
///
/// let request = Request::open(&"999999".parse()?).starting_on((3, 5));
/// let Answer::Found(tour) = solve(&request)? else { panic!() };
/// assert_eq!(tour.squares().next(), Some((3, 5)));
/// let square = tour.square_at(987_654_321_012).unwrap();
/// assert_eq!(tour.number_at(square), Some(987_654_321_012));
/// # Ok::<(), knightweave::Error>(())
/// ```
///
/// # Errors
///
/// If the request does not fit its board, or needs a search past its limit.
pub fn solve(request: &Request) -> Result<Answer> {
    Solving::start(&request.0)?.finish(request.0.effort).map(Answer::of)
}

/// The three ways in which a request can end.
#[derive(Clone, Debug)]
pub enum Answer {
    /// A tour that has been verified.
    Found(Tour),
    /// There is no such tour, by a checked proof or an exhausted search.
    Impossible(Reason),
    /// The search spent its budget with neither a tour nor a proof.
    Undecided,
}

impl Answer {
    /// Verifies a claim that is known to be of a tour.
    pub(super) fn tour_of(claim: Claim) -> Result<Tour> {
        match Self::of(claim.check()?) {
            Self::Found(tour) => Ok(tour),
            _ => Err(Error::internal("a tour was expected")),
        }
    }

    pub(crate) fn of(Decision { task, conclusion }: Decision) -> Self {
        match conclusion {
            Conclusion::Found(tour, method) => Self::Found(Tour { tour, method }),
            Conclusion::Proved(refutation) => {
                let proof = ProofTimeline::new(&task, &refutation);
                impossible(proof.reason.clone(), task, Grounds::Refutation(refutation), proof)
            }
            Conclusion::Asymmetry(obstacles) => {
                let proof = Asymmetry::new(&task, &obstacles);
                let caption = |step| proof.moment(step).caption.text();
                let grounds = Grounds::Asymmetry((1..=proof.last_step()).map(caption).collect());
                impossible(proof.reason.clone(), task, grounds, proof)
            }
            Conclusion::Exhausted if !task.numbers.is_empty() => {
                let misfit = Misfit::of(&task);
                let (message, squares) =
                    (misfit.message.clone(), misfit.grid.wrong.iter().copied());
                let summary = Summary { kind: misfit.kind(), message, squares: squares.collect() };
                impossible(summary, task, Grounds::Search, misfit)
            }
            Conclusion::Exhausted => {
                let summary =
                    Summary { kind: "search", message: EXHAUSTED.into(), squares: Vec::new() };
                impossible(summary, task, Grounds::Search, Notice(EXHAUSTED.into()))
            }
            Conclusion::Undecided => Self::Undecided,
        }
    }
}

/// Why there is no tour. It displays as a sentence or two.
#[derive(Clone)]
pub struct Reason {
    kind: &'static str,
    message: String,
    squares: Vec<Square>,
    task: Arc<Task>,
    grounds: Arc<Grounds>,
    pub(crate) timeline: Arc<dyn Timeline>,
}

fn impossible(
    Summary { kind, message, squares }: Summary,
    task: Task,
    grounds: Grounds,
    timeline: impl Timeline + 'static,
) -> Answer {
    let squares = squares.into_iter().map(outer).collect();
    let (task, grounds, timeline) = (Arc::new(task), Arc::new(grounds), Arc::new(timeline));
    Answer::Impossible(Reason { kind, message, squares, task, grounds, timeline })
}

impl Reason {
    /// The kind of proof, such as `"colours"`, or `"search"` for an exhausted search.
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// At most 1,000 of the squares that matter.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The whole proof in the stored format `knightweave-proof`, which a separate checker can confirm.
    ///
    /// ```
    /// use knightweave::{Answer, Request, solve};
    ///
    /// let Answer::Impossible(reason) = solve(&Request::closed(&"3x6".parse()?))? else { panic!() };
    /// assert!(reason.json()?.contains("knightweave-proof"));
    /// assert!(reason.sentences()?.starts_with("Claim. The board 3x6 has no closed tour."));
    /// # Ok::<(), knightweave::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the reason rests on a search, or its frame has over 4,000,000 squares.
    pub fn json(&self) -> Result<String> {
        self.grounds.json(&self.task)
    }

    /// The whole proof as numbered sentences.
    ///
    /// # Errors
    ///
    /// If the reason rests on a search.
    pub fn sentences(&self) -> Result<String> {
        self.grounds.sentences(&self.task)
    }

    /// A picture of the proof, by default at its last step.
    ///
    /// # Errors
    ///
    /// If the options do not fit the proof, or the figure is past its format's limits.
    pub fn figure(&self, options: &FigureOptions) -> Result<String> {
        options.write(&self.task.board, Arc::clone(&self.timeline))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl fmt::Debug for Reason {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Reason")
            .field("kind", &self.kind)
            .field("message", &self.message)
            .finish_non_exhaustive()
    }
}
