//! Every job that the shell can order, and what each gives. The two lists share their names, from
//! which `www/engine` works out the types of `runJob`.

use super::boards::board_for;
use super::options::Unchecked;
use super::puzzles::{self, GameRecord, HintRecord, PuzzleRecord};
use super::request::{self, BOARD, HOW_TO_FIND, PLAN, WHICH_TOURS};
use super::searching::{self, RunRecord, SurveyRecord};
use super::sheets::AtlasRecord;
use super::walk::{self, WalkReport};
use super::{Bytes, reports, worksheets};
use crate::api::{self, Square};
use crate::error::Result;
use crate::find::backtrack::backtrack;
use crate::find::crosspatch::Census;
use crate::find::solve::{self, Prospect};
use crate::model::board::Board;
use crate::model::plan::Plan;
use crate::model::request::Request;
use crate::model::symmetry::Symmetry;
use crate::text::notation::Naming;
use crate::verify::claim::{Claim, Finding};
use crate::work::Job;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(tag = "name", content = "input", rename_all = "lowercase")]
pub enum JobOrder {
    Solve(Unchecked),
    /// As `solve`, with the code of a searched tour as `plan`.
    Restore(Unchecked),
    Count(Unchecked),
    /// `after` is the `next` of the batch before.
    Tours {
        request: Unchecked,
        after: Option<Bytes>,
    },
    Starts(Unchecked),
    Alternatives(Unchecked),
    Atlas(AtlasRecord),
    Prospect {
        board: String,
        #[tsify(optional)]
        leaper: Option<String>,
        path: Vec<String>,
        /// Whether it is to be finished as a closed tour.
        #[tsify(optional)]
        closed: Option<bool>,
        /// The square on which it must end.
        #[tsify(optional)]
        last: Option<String>,
        /// From a report, so that the sentence names squares and steps as its text does.
        #[tsify(optional)]
        numbering: Option<Bytes>,
    },
    /// These two take what `solve` gave.
    Walk(Bytes),
    Arcs(Bytes),
    Backtrack(Unchecked),
    /// The same search, kept so that it can be watched.
    Record(Unchecked),
    Race(Unchecked),
    Survey(SurveyRecord),
    Puzzle(Unchecked),
    Hint {
        game: GameRecord,
        step: u32,
    },
    Worksheets(Unchecked),
    Read(Unchecked),
    Census(Unchecked),
    /// These two take what `census` gave.
    Classes(Bytes),
    Representatives(Bytes),
}

/// Large counts are in decimal digits.
#[derive(Serialize, Tsify)]
#[serde(tag = "name", content = "output", rename_all = "lowercase")]
pub enum JobResult {
    Solve(Bytes),
    Restore(Bytes),
    Count(String),
    Tours(BatchRecord),
    Starts(Bytes),
    Alternatives(Vec<Alternative>),
    /// The verdicts that were known, and some more.
    Atlas(Vec<String>),
    Prospect(ProspectRecord),
    Walk(WalkReport),
    /// What colouring a searched tour needs. A construction needs nothing.
    Arcs(Option<Bytes>),
    Backtrack(RunRecord),
    Record(Bytes),
    Race(Bytes),
    /// The results that were known, and some more.
    Survey(Vec<u32>),
    Puzzle(PuzzleRecord),
    Hint(HintRecord),
    Worksheets(String),
    Read(Bytes),
    Census(Bytes),
    Classes(String),
    Representatives(Vec<u32>),
    /// A figure needs its timeline, so it is not ordered but started from there.
    Figure(String),
}

pub type Running = Job<'static, Result<JobResult>>;

pub enum Started {
    /// A search, which can be given more budget, and how to name its result.
    Search(Box<Request>, fn(Bytes) -> JobResult),
    Other(Running),
}

impl JobOrder {
    pub fn start(self) -> Result<Started> {
        let job = match self {
            Self::Solve(input) => {
                return Ok(Started::Search(request::for_solving(&input)?.into(), JobResult::Solve));
            }
            Self::Restore(input) => {
                let request = request::read(&input, &[BOARD, WHICH_TOURS, HOW_TO_FIND, PLAN])?;
                return Ok(Started::Search(request.into(), JobResult::Restore));
            }
            Self::Count(input) => {
                let (request, counting) = request::for_counting(&input)?;
                solve::counting_job(&request, counting)?
                    .map(|count| Ok(JobResult::Count(count?.to_string())))
            }
            Self::Tours { request, after } => {
                let (request, counting) = request::for_counting(&request)?;
                let after = after.map(|after| after.unpacked()).transpose()?;
                solve::listing_job(&request, counting, after)?.map(|batch| {
                    let batch = batch?;
                    Ok(JobResult::Tours(BatchRecord {
                        answers: batch.claims.iter().map(Bytes::packed).collect::<Result<_>>()?,
                        next: batch.next.as_ref().map(Bytes::packed).transpose()?,
                    }))
                })
            }
            Self::Starts(input) => solve::start_map(&request::for_solving(&input)?)?
                .map(|starts| Bytes::packed(&starts).map(JobResult::Starts)),
            Self::Alternatives(input) => {
                solve::alternatives(&request::for_solving(&input)?)?.map(|offers| {
                    Ok(JobResult::Alternatives(offers.into_iter().map(Alternative::from).collect()))
                })
            }
            Self::Atlas(record) => record.read()?.go_on().map(|known| known.map(JobResult::Atlas)),
            Self::Prospect { board, leaper, path, closed, last, numbering } => {
                let numbering = numbering.map(|numbering| numbering.unpacked()).transpose()?;
                prospect(
                    board_for(&board, leaper)?,
                    closed.unwrap_or(false),
                    &path,
                    last.as_deref(),
                    numbering.unwrap_or((Naming::Algebraic, 1)),
                )?
            }
            Self::Walk(claim) => {
                walk::start(claim.unpacked()?)?.map(|report| Ok(JobResult::Walk(report)))
            }
            Self::Arcs(claim) => {
                let claim: Claim = claim.unpacked()?;
                Job::new(async move |_| match claim.finding {
                    Finding::Tour { plan: Plan::Woven(weave), .. } => {
                        Ok(JobResult::Arcs(Some(Bytes::packed(weave.arcs())?)))
                    }
                    _ => Ok(JobResult::Arcs(None)),
                })
            }
            Self::Backtrack(input) => backtrack(searching::strategy(&input)?)?
                .map(|outcome| RunRecord::of(outcome).map(JobResult::Backtrack)),
            Self::Record(input) => searching::record(&input)?,
            Self::Race(input) => searching::race(&input)?,
            Self::Survey(record) => {
                record.read()?.go_on().map(|known| Ok(JobResult::Survey(known)))
            }
            Self::Puzzle(input) => puzzles::make(&input)?,
            Self::Hint { game, step } => puzzles::hint(&game, step.into())?,
            Self::Worksheets(input) => worksheets::start(&input)?,
            Self::Read(input) => {
                reports::start(&input)?.map(|reports| Bytes::packed(&reports?).map(JobResult::Read))
            }
            Self::Census(input) => {
                let board = request::read(&input, &[BOARD])?.board;
                Census::check_size(&board)?;
                Job::new(async |work| {
                    Bytes::packed(&Census::take(board, work).await).map(JobResult::Census)
                })
            }
            Self::Classes(census) => {
                let census: Census = census.unpacked()?;
                Job::new(async move |work| {
                    Ok(JobResult::Classes(census.classes(work).await?.to_string()))
                })
            }
            Self::Representatives(census) => {
                let census: Census = census.unpacked()?;
                Job::new(async move |work| {
                    census.representatives(work).await.map(JobResult::Representatives)
                })
            }
        };
        Ok(Started::Other(job))
    }
}

#[derive(Serialize, Tsify)]
pub struct BatchRecord {
    answers: Vec<Bytes>,
    next: Option<Bytes>,
}

/// A request that does have a tour, with its squares by name.
#[derive(Serialize, Tsify)]
pub struct Alternative {
    label: String,
    board: String,
    closed: bool,
    from: Option<String>,
    to: Option<String>,
    symmetry: Option<&'static str>,
}

impl From<solve::Alternative> for Alternative {
    fn from(solve::Alternative { label, request }: solve::Alternative) -> Self {
        let name = |square| request.board.square_name(square);
        Self {
            label,
            board: request.board.to_string(),
            closed: request.closed == Some(true),
            from: request.from.map(name),
            to: request.to.map(name),
            symmetry: request.symmetry.map(Symmetry::name),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProspectRecord {
    status: super::answer::Status,
    /// Where a tour that begins with the path goes next.
    next: Option<Square>,
    /// The length of the path's longest start that can be finished, if the whole cannot.
    last_good: Option<usize>,
    sentence: String,
}

fn prospect(
    board: Board,
    closed: bool,
    names: &[String],
    last: Option<&str>,
    (naming, first): (Naming, usize),
) -> Result<Running> {
    use super::answer::Status::{Found, Impossible, Undecided};
    let path: Vec<_> =
        names.iter().map(|name| board.parse_square(name, "path")).collect::<Result<_>>()?;
    let last = last.map(|name| board.parse_square(name, "to")).transpose()?;
    Ok(Job::new(async move |work| {
        let prospect = solve::prospect(&board, closed, &path, last, work).await?;
        let name = |square| naming.name(square, board.rows());
        let sentence = match last {
            Some(last) => prospect.sentence_ending_on(last, &path, name, first),
            None => prospect.sentence(&path, name, first),
        };
        let (status, next, last_good) = match prospect {
            Prospect::Finished => (Found, None, None),
            Prospect::Finishable { next } => (Found, next.map(api::outer), None),
            Prospect::Doomed { last_good } => (Impossible, None, Some(last_good)),
            Prospect::DoomedSomewhere | Prospect::Hopeless { .. } => (Impossible, None, None),
            Prospect::Undecided => (Undecided, None, None),
        };
        Ok(JobResult::Prospect(ProspectRecord { status, next, last_good, sentence }))
    }))
}
