//! What the worker is asked about a search.

use crate::error::Result;
use crate::find::backtrack::race::Race;
use crate::find::backtrack::survey::Survey;
use crate::find::backtrack::{Recording, Strategy};
use crate::page::answers::Question;
use crate::page::questions::plain_question;
use crate::timelines::searching::{Lanes, Searching};
use crate::work::Work;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A search, kept so that it can be watched.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Record(pub Strategy);

impl Question for Record {
    type Claim = Recording;
    type Answer = Arc<Searching>;
    /// Coming back from a question about it should take no time.
    const IS_REMEMBERED: bool = true;

    async fn find(self, work: &Work) -> Result<Recording> {
        Recording::make(self.0, work).await
    }

    async fn check(recording: Recording, _: &Work) -> Result<Arc<Searching>> {
        Searching::new(recording).map(Arc::new)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RaceOf(pub Strategy);

impl Question for RaceOf {
    type Claim = Race;
    type Answer = Arc<Lanes>;

    async fn find(self, work: &Work) -> Result<Race> {
        Race::run(self.0, work).await
    }

    async fn check(race: Race, _: &Work) -> Result<Arc<Lanes>> {
        Lanes::new(race).map(Arc::new)
    }
}

/// The results that are known, and some more.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Runs {
    pub strategy: Strategy,
    /// With this, they are on boards of many sizes, and not from every start.
    pub effort: Option<f64>,
    pub known: Vec<u32>,
}

impl Runs {
    pub fn survey(self) -> Result<Survey> {
        match self.effort {
            Some(effort) => Survey::of_sizes(self.strategy, effort, self.known),
            None => Survey::of_starts(self.strategy, self.known),
        }
    }
}

plain_question!(Runs => Vec<u32>, remembered = true, |runs, work| {
    Ok(runs.survey()?.go_on().finish_for(work).await)
});
