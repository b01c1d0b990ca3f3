use super::{Answer, Request, Tour};
use crate::error::Result;
use crate::find::search::Random;
use crate::find::solve::Counting;
use crate::find::solve::census::{self, Lot, Subject};
use crate::work::Job;
use num_bigint::BigUint;
use std::fmt;

/// Counts a request's tours, so that any one of them can then be had.
///
/// ```
/// use knightweave::{Counting, Request, census};
///
/// let all = census(&Request::closed(&"6x6".parse()?), Counting::default())?;
/// assert_eq!(all.count(), 9_862_u32.into());
/// assert_eq!(all.at(9_861_u32)?.length(), 36);
/// assert!(all.random(7)?.is_closed());
/// # Ok::<(), knightweave::Error>(())
/// ```
///
/// # Errors
///
/// As for [`count`](crate::count), and if a symmetry, numbers or classes are asked for.
pub fn census(request: &Request, counting: Counting) -> Result<Census> {
    let subject = Subject { request: request.0.clone(), counting };
    Job::new(async |work| census::Census::take(subject, work).await).finish().map(Census)
}

/// All the tours of a request.
pub struct Census(census::Census);

impl Census {
    /// How many there are.
    pub fn count(&self) -> BigUint {
        self.0.count.clone()
    }

    /// A verified tour by its number from 0. The order may change between releases.
    ///
    /// # Errors
    ///
    /// If there are not that many.
    pub fn at(&self, index: impl Into<BigUint>) -> Result<Tour> {
        self.draw(&self.0.lot(&index.into())?)
    }

    /// A verified tour, each as likely as any other.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn random(&self, seed: u64) -> Result<Tour> {
        self.draw(&self.0.random_lot(&mut Random::new(seed))?)
    }

    fn draw(&self, lot: &Lot) -> Result<Tour> {
        let tally = self.0.subject.tally()?;
        Answer::tour_of(Job::new(async |work| tally.draw(lot, work).await).finish()?)
    }
}

impl fmt::Debug for Census {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Census").field("count", &self.0.count).finish_non_exhaustive()
    }
}
