//! Every job that the shell can order, and what each gives. The two lists share their names, from
//! which `www/engine` works out the types of `runJob`.

use super::options::Unchecked;
use super::puzzles::{self, PuzzleRecord};
use super::searching::RunRecord;
use super::walk::{self, WalkReport};
use super::{Bytes, reports, worksheets};
use crate::error::Result;
use crate::find::backtrack::{Recording, backtrack};
use crate::find::crosspatch::Census;
use crate::find::solve::census::{self, Lot, Subject};
use crate::find::solve::{self, resuming};
use crate::model::request::Request;
use crate::page;
use crate::page::fields::{Call, choose};
use crate::text::notation::{Notation, write_path};
use crate::work::Job;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(tag = "name", content = "input", rename_all = "lowercase")]
pub enum JobOrder {
    /// Any question of a page's, as its effect `run` has it.
    Page(Bytes),
    Solve(Unchecked),
    Longest(Unchecked),
    Count(Unchecked),
    /// `after` is the `next` of the batch before.
    Tours {
        request: Unchecked,
        after: Option<Bytes>,
    },
    /// It takes what `solve` gave.
    Walk(Bytes),
    /// With `all`, the result says where to go on from. With a notation, it has its path as text.
    Backtrack {
        request: Unchecked,
        #[tsify(optional)]
        all: Option<bool>,
        #[tsify(optional)]
        after: Option<Bytes>,
        #[tsify(optional)]
        notation: Option<String>,
    },
    /// The same search, kept so that it can be drawn.
    Record(Unchecked),
    Puzzle(Unchecked),
    Worksheets(Unchecked),
    Read(Unchecked),
    Census(Unchecked),
    /// It takes what a census gives for one of its tours.
    Draw(Bytes),
    Crosspatch(Unchecked),
    /// It takes what `crosspatch` gave.
    Classes(Bytes),
}

/// Large counts are in decimal digits.
#[derive(Serialize, Tsify)]
#[serde(tag = "name", content = "output", rename_all = "lowercase")]
pub enum JobResult {
    Page(Bytes),
    Solve(Bytes),
    Longest(Bytes),
    Count(String),
    Tours(BatchRecord),
    Walk(WalkReport),
    Backtrack(RunRecord),
    Record(Bytes),
    Puzzle(PuzzleRecord),
    Worksheets(String),
    Read(Bytes),
    Census(Bytes),
    Draw(Bytes),
    Crosspatch(Bytes),
    Classes(String),
    /// A figure needs its timeline, so it is not ordered but started from there.
    Figure(String),
}

#[derive(Serialize, Tsify)]
pub struct BatchRecord {
    answers: Vec<Bytes>,
    next: Option<Bytes>,
}

pub type Running = Job<'static, Result<JobResult>>;

impl JobOrder {
    pub fn start(self) -> Result<Running> {
        Ok(match self {
            Self::Page(order) => {
                page::serve(&order.0.to_vec())?.map(|claim| Ok(JobResult::Page(claim?[..].into())))
            }
            Self::Solve(input) => {
                let request = input.query(Call::Solve)?.request;
                Job::new(async move |work| {
                    Bytes::packed(&resuming::solve(&request, work).await?).map(JobResult::Solve)
                })
            }
            Self::Longest(input) => {
                let request = Request { longest: true, ..input.query(Call::Longest)?.request };
                Job::new(async move |work| {
                    Bytes::packed(&resuming::solve(&request, work).await?).map(JobResult::Longest)
                })
            }
            Self::Count(input) => {
                let query = input.query(Call::Count)?;
                solve::counting_job(&query.request, query.counting())?
                    .map(|count| Ok(JobResult::Count(count?.to_string())))
            }
            Self::Tours { request, after } => {
                let query = request.query(Call::Count)?;
                let after = after.map(|after| after.unpacked()).transpose()?;
                solve::listing_job(&query.request, query.counting(), after)?.map(|batch| {
                    let batch = batch?;
                    Ok(JobResult::Tours(BatchRecord {
                        answers: batch.claims.iter().map(Bytes::packed).collect::<Result<_>>()?,
                        next: batch.next.as_ref().map(Bytes::packed).transpose()?,
                    }))
                })
            }
            Self::Walk(claim) => {
                walk::start(claim.unpacked()?)?.map(|report| Ok(JobResult::Walk(report)))
            }
            Self::Backtrack { request, all, after, notation } => {
                let strategy = request.query(Call::Backtrack)?.strategy();
                let notation =
                    notation.map(|name| choose("format", "format", &name, &Notation::NAMED));
                let (board, notation) = (strategy.board.clone(), notation.transpose()?);
                let after = after.map(|after| after.unpacked()).transpose()?;
                backtrack(strategy, after)?.map(move |outcome| {
                    let text = notation.map(|notation| write_path(&board, &outcome.path, notation));
                    RunRecord::of(outcome, text, all == Some(true)).map(JobResult::Backtrack)
                })
            }
            Self::Record(input) => {
                let strategy = input.query(Call::Backtrack)?.strategy();
                Job::new(async |work| {
                    Bytes::packed(&Recording::make(strategy, work).await?).map(JobResult::Record)
                })
            }
            Self::Puzzle(input) => puzzles::make(input.query(Call::Puzzle)?),
            Self::Worksheets(input) => worksheets::start(&input)?,
            Self::Read(input) => {
                reports::start(&input)?.map(|reports| Bytes::packed(&reports?).map(JobResult::Read))
            }
            Self::Census(input) => {
                let query = input.query(Call::Census)?;
                let subject = Subject { counting: query.counting(), request: query.request };
                Job::new(async |work| {
                    Bytes::packed(&census::Census::take(subject, work).await?)
                        .map(JobResult::Census)
                })
            }
            Self::Draw(order) => {
                let (subject, lot): (Subject, Lot) = order.unpacked()?;
                Job::new(async move |work| {
                    Bytes::packed(&subject.tally()?.draw(&lot, work).await?).map(JobResult::Draw)
                })
            }
            Self::Crosspatch(input) => {
                let board = input.query(Call::Crosspatch)?.request.board;
                Census::check_size(&board)?;
                Job::new(async |work| {
                    Bytes::packed(&Census::take(board, work).await).map(JobResult::Crosspatch)
                })
            }
            Self::Classes(census) => {
                let census: Census = census.unpacked()?;
                Job::new(async move |work| {
                    Ok(JobResult::Classes(census.classes(work).await?.to_string()))
                })
            }
        })
    }
}
