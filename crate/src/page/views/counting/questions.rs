//! What is asked of a census once it has been taken.

use crate::error::{Error, Result};
use crate::find::search::Random;
use crate::find::solve::census::{Census, Lot, Subject};
use crate::model::request::Request;
use crate::model::statistics::Statistics;
use crate::page::answers::{Answers, Asked};
use crate::page::questions::count::{Count, Counted};
use crate::page::questions::{Solved, plain_question};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const SAMPLE_SIZE: usize = 100;

/// The plan's code of one tour.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Draw(Subject, Lot);

plain_question!(Draw => String, |Draw(subject, lot), work| {
    let solved = Solved::of(subject.tally()?.draw(&lot, work).await?)?;
    solved.code().map(Into::into).ok_or_else(|| Error::internal("a drawn tour has no code"))
});

/// The measures of many tours.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DrawSample(Subject, Vec<Lot>);

plain_question!(DrawSample => Vec<Statistics>, remembered = true, |DrawSample(subject, lots), work| {
    let tally = subject.tally()?;
    let mut sample = Vec::new();
    for (done, lot) in lots.iter().enumerate() {
        work.begin(format!("Drawing tour {} of {}", done + 1, lots.len()));
        work.report(done, lots.len());
        sample.push(Statistics::of(&tally.moves_of(lot, work).await?));
    }
    Ok(sample)
});

fn census_in(counted: &Counted) -> Result<&Census> {
    counted.census.as_ref().ok_or_else(|| Error::internal("this view asks for no symmetry or clue"))
}

pub fn draw(request: &Request, seed: u64, answers: &Answers) -> Asked<Rc<String>> {
    let counted = answers.ask(Count::of(request))?;
    let census = census_in(&counted)?;
    answers.ask(Draw(census.subject.clone(), census.random_lot(&mut Random::new(seed))?))
}

pub fn sample(request: &Request, answers: &Answers) -> Asked<Rc<Vec<Statistics>>> {
    let counted = answers.ask(Count::of(request))?;
    let census = census_in(&counted)?;
    let mut random = Random::new(0);
    let lots = (0..SAMPLE_SIZE).map(|_| census.random_lot(&mut random)).collect::<Result<_>>()?;
    answers.ask(DrawSample(census.subject.clone(), lots))
}
