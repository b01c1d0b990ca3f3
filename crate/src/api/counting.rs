use super::{Answer, Request, Tour};
use crate::error::Result;
use crate::find::solve::{self as solver, Counting};
use crate::work::Job;
use num_bigint::BigUint;

/// The exact number of tours of a board up to about 8×8, or of a longer narrow one. They are undirected, unless the request
/// fixes the start. How it says to search makes no difference.
///
/// ```
/// use knightweave::{Request, count};
///
/// assert_eq!(count(&Request::closed(&"6x6".parse()?))?, 9_862_u32.into());
/// # Ok::<(), knightweave::Error>(())
/// ```
///
/// # Errors
///
/// If the request does not fit its board, or the count is out of reach.
pub fn count(request: &Request) -> Result<BigUint> {
    count_with(request, Counting::default())
}

/// As [`count`], by another convention.
///
/// ```
/// use knightweave::{Counting, Request, count_with};
///
/// let request = Request::open(&"5x5".parse()?);
/// assert_eq!(count_with(&request, Counting::default().directed(true))?, 1_728_u32.into());
/// assert_eq!(count_with(&request, Counting::default().classes())?, 112_u32.into());
/// # Ok::<(), knightweave::Error>(())
/// ```
///
/// # Errors
///
/// As for [`count`], and for the classes of directed closed tours with no fixed start.
pub fn count_with(request: &Request, counting: Counting) -> Result<BigUint> {
    solver::counting_job(&request.0, counting)?.finish()
}

/// Each tour that [`count_with`] counts, once, and verified. They are found as they are asked for.
///
/// ```
/// use knightweave::{Counting, Request, tours};
///
/// assert_eq!(tours(&Request::closed(&"5x6".parse()?), Counting::default())?.count(), 8);
/// # Ok::<(), knightweave::Error>(())
/// ```
///
/// # Errors
///
/// As for [`count_with`].
pub fn tours(request: &Request, counting: Counting) -> Result<impl Iterator<Item = Tour> + use<>> {
    let request = request.0.clone();
    let first = solver::listing_job(&request, counting, None)?.finish()?;
    let batches = std::iter::successors(Some(first), move |batch| {
        let next = solver::listing_job(&request, counting, Some(batch.next.clone()?));
        Some(next.and_then(Job::finish).expect("the request was accepted for the first batch"))
    });
    let tour = |claim: crate::verify::claim::Claim| match claim.check().map(Answer::of) {
        Ok(Answer::Found(tour)) => tour,
        _ => panic!("the verifier rejected a listed tour"),
    };
    Ok(batches.flat_map(|batch| batch.claims).map(tour))
}
