//! A count that can then give any one of its tours.
//!
//! Counting and drawing are separate jobs. The census is what is kept between them: a running total
//! for each class of the middle's degrees, which is a small part of what the count needed.

use super::count::{Counting, Tally};
use crate::error::{Error, Result};
use crate::find::halves::Degrees;
use crate::find::search::{Random, exact, take_apart};
use crate::model::geometry::Links;
use crate::model::plan::{Method, Plan};
use crate::model::request::Request;
use crate::verify::claim::{Claim, Finding};
use crate::words::grouped;
use crate::work::Work;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Census {
    pub count: BigUint,
    pub subject: Subject,
    /// How many tours each set of moves stands for.
    directions: usize,
    /// Each with the sets of moves up to and including it. Empty if the exact search counted them.
    classes: Vec<(Degrees, BigUint)>,
}

/// Which tours a census is of.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub request: Request,
    pub counting: Counting,
}

/// Where one tour is to be found.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Lot {
    /// Its class, and how many sets of moves that has.
    class: Option<(Degrees, BigUint)>,
    index: BigUint,
    direction: usize,
}

impl Subject {
    /// Refuses a request that has no census, or whose count is out of reach.
    pub fn tally(&self) -> Result<Tally> {
        let Self { request, counting } = self;
        let unsupported = [
            ("symmetry", request.symmetry.is_some()),
            ("numbers", !request.numbers.is_empty()),
            ("classes", counting.classes),
        ];
        if let Some((field, _)) = unsupported.into_iter().find(|own| own.1) {
            let message =
                format!("A census takes no “{field}”. Leave it out, or list the tours instead.");
            return Err(Error::bad_option(field, message));
        }
        Tally::of(request, *counting)
    }
}

impl Census {
    pub async fn take(subject: Subject, work: &Work) -> Result<Self> {
        let tally = subject.tally()?;
        let mut classes = Vec::new();
        let sets =
            tally.count_all(|class, total| classes.push((class, total.clone())), work).await?;
        Ok(Self { count: sets * tally.directions, subject, directions: tally.directions, classes })
    }

    /// `index` counts from 0.
    pub fn lot(&self, index: &BigUint) -> Result<Lot> {
        if *index >= self.count {
            let message = match self.count == BigUint::ZERO {
                true => "There is no such tour to give.".into(),
                false => {
                    format!("The tours are numbered from 0 to {}.", grouped(&self.count - 1_u8))
                }
            };
            return Err(Error::bad_option("index", message));
        }
        let direction = usize::from(index % self.directions != BigUint::ZERO);
        let index = index / self.directions;
        let place = self.classes.partition_point(|(_, total)| *total <= index);
        let before = self.classes[..place].last().map(|own| own.1.clone()).unwrap_or_default();
        let class = self.classes.get(place).map(|(class, total)| (*class, total - &before));
        Ok(Lot { class, index: index - before, direction })
    }

    /// Each tour is as likely as any other.
    pub fn random_lot(&self, random: &mut Random) -> Result<Lot> {
        self.lot(&random.big_below(&self.count.clone().max(1_u8.into())))
    }
}

impl Tally {
    pub async fn moves_of(&self, lot: &Lot, work: &Work) -> Result<Links> {
        let board = &self.task.board;
        match (self.halves.as_ref().zip(lot.class.as_ref()), self.state()) {
            (Some((halves, (class, tours))), _) => {
                halves.pick(*class, tours, &lot.index, work).await
            }
            (None, Some(state)) => Ok(exact::nth(state, lot.index.clone(), work).await),
            (None, None) => Ok(Links::empty(board.rules(), board.frame())),
        }
    }

    /// The tour is taken apart into loops, so that it has merges like any other.
    pub async fn draw(&self, lot: &Lot, work: &Work) -> Result<Claim> {
        work.begin("Drawing a tour");
        let links = self.moves_of(lot, work).await?;
        let mut claim = self.claims(&links).swap_remove(lot.direction);
        if let Finding::Tour { plan, method, .. } = &mut claim.finding {
            *plan = Plan::Woven(take_apart(&self.task.board, links, work).await);
            *method = Method::new("Census", "This tour was drawn from a count of them all.");
        }
        Ok(claim)
    }
}
