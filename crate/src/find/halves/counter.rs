//! A count by halves, from the choice of its cut to its last class.

use super::Overrun;
use super::cut::Cut;
use super::degrees::Degrees;
use super::forecast::Forecast;
use super::join::Joiner;
use super::network::{Network, Vertex};
use super::pairing::MOST_PATHS;
use super::pick;
use super::supply::Supply;
use super::table::Bench;
use super::terms::Term;
use crate::words::grouped;
use crate::work::Work;
use num_bigint::BigUint;

/// The total so far is reported after this many classes.
const CLASSES_BETWEEN_REPORTS: usize = 256;
const CLASS_COST: usize = 200;

pub struct Counter {
    cut: Cut,
    pub forecast: Forecast,
    memory: u64,
}

impl Counter {
    /// Cuts the way that promises less work. `None` if neither can be done in so many bytes.
    pub fn new(network: &Network, memory: u64) -> Option<Self> {
        let cuts = (0..2).filter_map(|axis| Cut::across(network, axis));
        let counters = cuts
            .filter_map(|cut| Some(Self { forecast: Forecast::of(&cut, memory)?, cut, memory }));
        counters.min_by(|one, other| one.forecast.work().total_cmp(&other.forecast.work()))
    }

    /// `on_class` is told of each class of the middle's degrees that has tours, and the total with it.
    pub async fn count(
        &self,
        mut on_class: impl FnMut(Degrees, &BigUint),
        work: &Work,
    ) -> Result<BigUint, Overrun> {
        let (cut, forecast) = (&self.cut, &self.forecast);
        let report = |done: f64| work.report_share((done / forecast.work().max(1.0)) as f32);
        let (mut done, mut steps) = (0.0, forecast.steps.iter());
        let mut on_step = || {
            report(done);
            done += steps.next().unwrap_or(&0.0);
        };
        work.begin("Counting the halves");
        let mut bench = Bench::new(self.memory);
        let upper = Supply::of(&cut.upper, &mut bench, &mut on_step, work).await?;
        let unlike = match cut.has_like_halves() {
            true => None,
            false => Some(Supply::of(&cut.lower, &mut bench, &mut on_step, work).await?),
        };
        let lower = unlike.as_ref().unwrap_or(&upper);

        let all = upper.degrees(work).await?;
        let mut classes = Vec::new();
        for &degrees in &all {
            // With no loose end, the halves would not be joined at all.
            classes
                .extend((degrees.paths() > 0 && cut.is_first_of_class(degrees)).then_some(degrees));
            work.spend(4).await;
        }
        drop(all);

        let mut joining = Joining { bench, joiner: Joiner::new(), lists: Default::default() };
        let mut total = BigUint::ZERO;
        for (index, &degrees) in classes.iter().enumerate() {
            if index % CLASSES_BETWEEN_REPORTS == 0 {
                work.begin(format!("Joining the halves: {} so far", grouped(&total)));
                report(done + forecast.joining * index as f64 / classes.len() as f64);
            }
            let tours = joining.tours(cut, [&upper, lower], degrees)?;
            if tours != BigUint::ZERO {
                total += tours * cut.class_of(degrees).len();
                on_class(degrees, &total);
            }
            work.spend(CLASS_COST + std::mem::take(&mut joining.joiner.looks)).await;
        }
        Ok(total)
    }

    /// The edges of one of the `tours` of a class, by its index among them.
    pub async fn pick(
        &self,
        class: Degrees,
        tours: &BigUint,
        index: &BigUint,
        work: &Work,
    ) -> Result<Vec<[Vertex; 2]>, Overrun> {
        let members = self.cut.class_of(class);
        let each = tours / members.len();
        let member = usize::try_from(index / &each).expect("the index is within the class");
        pick::tour(&self.cut, members[member], index % each, &mut Bench::new(self.memory), work)
            .await
    }
}

/// What joining needs over and over.
struct Joining {
    bench: Bench,
    joiner: Joiner,
    lists: [Vec<Term>; 2],
}

impl Joining {
    /// The tours whose upper half gives the middle these degrees.
    fn tours(
        &mut self,
        cut: &Cut,
        halves: [&Supply; 2],
        upper: Degrees,
    ) -> Result<BigUint, Overrun> {
        let (paths, lower) = (upper.paths(), cut.completing(upper));
        if paths > MOST_PATHS {
            return Err(Overrun::Frontier);
        }
        let [above, below] = &mut self.lists;
        halves[1].terms_of(lower, &mut self.bench, below);
        if below.is_empty() {
            return Ok(BigUint::ZERO);
        }
        halves[0].terms_of(upper, &mut self.bench, above);
        let mut memo = self.bench.changes.reordering(paths, cut.upper_numbers(upper, lower));
        for term in below.iter_mut() {
            *term = term.with_rank(memo.apply(term.rank()).expect("a reordering closes no loop"));
        }
        drop(memo);
        Ok(self.joiner.loops(paths, [above, below], &mut self.bench.changes))
    }
}
