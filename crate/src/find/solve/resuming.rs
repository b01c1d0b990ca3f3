//! Searches that are kept when their budget runs out, so that more effort goes on from there.

use super::{Solving, check_effort};
use crate::error::Result;
use crate::model::request::Request;
use crate::verify::claim::Claim;
use crate::work::Work;
use std::cell::RefCell;

/// Several figures of a page may be improving their tours at once.
const MOST_KEPT: usize = 4;
/// The work between two chances to pause.
const SLICE: u64 = 100_000;

struct Search {
    /// With the effort that it was last given.
    request: Request,
    solving: Solving,
}

thread_local! {
    static KEPT: RefCell<Vec<Search>> = const { RefCell::new(Vec::new()) };
}

impl Search {
    fn is_for(&self, request: &Request) -> bool {
        Request { effort: self.request.effort, ..request.clone() } == self.request
    }

    /// The one that was kept for a request, unless it has spent more than the request allows.
    fn resumed(request: &Request) -> Option<Self> {
        let own = KEPT.with_borrow_mut(|kept| {
            let own = kept
                .iter()
                .position(|search| search.is_for(request))
                .map(|index| kept.remove(index));
            // An undecided search may hold a great deal of memory, so it waits for the next request alone.
            kept.retain(|search| search.request.aim.is_some());
            own
        })?;
        let spent = own.solving.budget(own.request.effort).min(own.solving.work().spent());
        (spent <= own.solving.budget(request.effort))
            .then(|| Self { request: request.clone(), ..own })
    }

    fn keep(self) {
        KEPT.with_borrow_mut(|kept| {
            kept.retain(|other| !other.is_for(&self.request));
            kept.insert(0, self);
            kept.truncate(MOST_KEPT);
        });
    }
}

/// Keeps a search with an aim even if it is cancelled, since Stop is followed by Keep going.
struct Running(Option<Search>);

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(search) = self.0.take().filter(|search| search.request.aim.is_some()) {
            search.keep();
        }
    }
}

/// The effort that the search for a request has been given so far, if it has been kept.
pub fn effort_reached(request: &Request) -> Option<f64> {
    KEPT.with_borrow(|kept| Some(kept.iter().find(|search| search.is_for(request))?.request.effort))
}

/// The claim is the same whether the search starts afresh or goes on.
pub async fn solve(request: &Request, work: &Work) -> Result<Claim> {
    check_effort(request.effort)?;
    let search = match Search::resumed(request) {
        Some(search) => search,
        None => Search { request: request.clone(), solving: Solving::start(request)? },
    };
    let budget = search.solving.budget(request.effort);
    let mut running = Running(Some(search));
    loop {
        let solving = &mut running.0.as_mut().expect("it is there until it ends").solving;
        let spent = solving.work().spent();
        if spent >= budget {
            let claim = solving.out_of_budget();
            running.0.take().into_iter().for_each(Search::keep);
            return Ok(claim);
        }
        if let Some(claim) = solving.run_until((spent + SLICE).min(budget)) {
            running.0 = None;
            return claim;
        }
        work.begin(solving.work().stage());
        work.report_share(solving.progress(budget));
        work.spend((solving.work().spent() - spent) as usize).await;
    }
}
