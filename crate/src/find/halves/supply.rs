//! A half that has been swept, and can give its ways to reach any degrees of the middle.
//!
//! Its last few moves would more than double the table, so they are added only when asked for.

use super::Overrun;
use super::degrees::Degrees;
use super::half::Half;
use super::step::Step;
use super::table::{Bench, Table};
use super::terms::Term;
use crate::work::Work;
use rustc_hash::FxHashMap;

const MOST_ON_DEMAND: usize = 6;

pub struct Supply<'a> {
    table: Table,
    places: FxHashMap<Degrees, u32>,
    on_demand: &'a [Step],
}

/// The steps that are swept, and those that are made on demand.
pub fn divide(half: &Half) -> (&[Step], &[Step]) {
    let last = half.steps.iter().rev().take(MOST_ON_DEMAND);
    half.steps.split_at(half.steps.len() - last.take_while(|step| !step.finishes).count())
}

impl<'a> Supply<'a> {
    /// `on_step` is told as each step begins. What the table takes is no longer on the bench.
    pub async fn of(
        half: &'a Half,
        bench: &mut Bench,
        mut on_step: impl FnMut(),
        work: &Work,
    ) -> Result<Self, Overrun> {
        let (swept, on_demand) = divide(half);
        let mut table = Table::first();
        for step in swept {
            on_step();
            table = table.after(step, |own| step.outlook.is_hopeful(own), bench, work).await?;
        }
        bench.memory = bench.memory.saturating_sub(table.bytes());
        let mut places = FxHashMap::default();
        places.try_reserve(table.degrees().len())?;
        for (place, &degrees) in (0..).zip(table.degrees()) {
            places.insert(degrees, place);
            work.spend(2).await;
        }
        Ok(Self { table, places, on_demand })
    }

    /// All the degrees that it may have ways to, in order.
    pub async fn degrees(&self, work: &Work) -> Result<Vec<Degrees>, Overrun> {
        let mut all = self.table.degrees().to_vec();
        for step in self.on_demand {
            let mut next = Vec::new();
            for choice in &step.choices {
                next.try_reserve_exact(all.len())?;
                let reached = all.iter().filter_map(|&before| choice.after(before));
                next.extend(reached.filter(|&after| step.outlook.is_hopeful(after)));
                work.spend(2 * all.len()).await;
            }
            // This sort merges the runs that are in order already.
            next.sort();
            next.dedup();
            all = next;
        }
        Ok(all)
    }

    pub fn terms_of(&self, degrees: Degrees, bench: &mut Bench, terms: &mut Vec<Term>) {
        terms.clear();
        self.gather(self.on_demand, degrees, bench, terms);
        bench.adder.add_up(terms, degrees.paths());
    }

    /// Appends the terms that some of the steps on demand lead to, not yet added up.
    fn gather(&self, steps: &[Step], degrees: Degrees, bench: &mut Bench, terms: &mut Vec<Term>) {
        let Some((last, earlier)) = steps.split_last() else {
            let place = self.places.get(&degrees);
            return terms
                .extend_from_slice(place.map_or(&[], |&own| self.table.list(own as usize)));
        };
        for (choice, before) in last.sources(degrees) {
            let first = terms.len();
            self.gather(earlier, before, bench, terms);
            if terms.len() > first {
                bench.choose(choice, before, terms, first);
            }
        }
    }
}
