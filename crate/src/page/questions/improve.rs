//! A request with an aim, asked again and again with more effort, so that each better tour is shown.
//! The worker goes on from where it stopped, so that costs no more than asking once.

use super::solve::{Packed, Solve, Solved, pack};
use crate::error::Result;
use crate::find::solve::{check_effort, resuming};
use crate::page::answers::Question;
use crate::verify::claim::Finding;
use crate::work::Work;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const STAGES: u32 = 48;
/// The first improvements come in an instant, and each picture stays long enough to be seen.
const SHORTEST_SHOWING_MILLISECONDS: u32 = 90;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Improve {
    solve: Solve,
    /// Absent until the first stage has been made.
    course: Option<Course>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Course {
    /// The effort of the latest stage, and of each that is still to come.
    effort: f64,
    efforts_left: Vec<f64>,
    /// The measure after each stage before the latest.
    measures: Vec<u64>,
}

pub struct Improved {
    pub solved: Rc<Solved>,
    course: Course,
}

impl Improve {
    pub fn new(solve: Solve) -> Self {
        Self { solve, course: None }
    }

    /// The next stage, and how long to wait before it, unless the search is over.
    pub fn after(&self, improved: &Improved) -> Option<(Self, u32)> {
        let best = improved.solved.tour()?.best()?;
        if best.optimal || improved.course.efforts_left.is_empty() {
            return None;
        }
        let has_changed = improved.course.measures.last() != Some(&best.measure);
        let course = Course { measures: improved.measures(), ..improved.course.clone() };
        let pause = if has_changed { SHORTEST_SHOWING_MILLISECONDS } else { 0 };
        Some((Self { solve: self.solve.clone(), course: Some(course) }, pause))
    }
}

impl Improved {
    pub fn effort(&self) -> f64 {
        self.course.effort
    }

    pub fn stages_left(&self) -> usize {
        self.course.efforts_left.len()
    }

    pub fn measures(&self) -> Vec<u64> {
        let latest = self.solved.tour().and_then(|tour| tour.best()).map(|best| best.measure);
        self.course.measures.iter().copied().chain(latest).collect()
    }
}

/// Short at first, when the tour changes fast, unless an earlier search has got that far already.
fn stages(reached: Option<f64>, effort: f64) -> Vec<f64> {
    let reached = reached.filter(|&reached| reached < effort);
    let (first, steepness) = reached.map_or((0.0, 3), |reached| (reached, 1));
    let at =
        |stage| first + (effort - first) * (f64::from(stage) / f64::from(STAGES)).powi(steepness);
    // Stop writes the effort into the link, where three digits are enough.
    let rounded = |effort: f64| format!("{effort:.2e}").parse().unwrap_or(effort);
    let between = (1..STAGES).map(at).map(rounded).filter(|&own| own > first && own < effort);
    between.chain([effort]).collect()
}

impl Question for Improve {
    type Claim = (Packed, Course);
    type Answer = Improved;

    /// Runs stages until there is something to show.
    async fn find(self, work: &Work) -> Result<Self::Claim> {
        let Self { mut solve, course } = self;
        check_effort(solve.request.effort)?;
        let mut course = course.unwrap_or_else(|| Course {
            effort: 0.0,
            efforts_left: stages(resuming::effort_reached(&solve.request), solve.request.effort),
            measures: Vec::new(),
        });
        loop {
            course.effort = course.efforts_left.remove(0);
            solve.request.effort = course.effort;
            let claim = solve.claim(work).await?;
            if course.efforts_left.is_empty() || !matches!(claim.finding, Finding::Undecided) {
                return Ok((pack(&claim)?, course));
            }
        }
    }

    async fn check((packed, course): Self::Claim, work: &Work) -> Result<Improved> {
        Ok(Improved { solved: Rc::new(Solve::check(packed, work).await?), course })
    }
}
