//! The k-th of the tours that have some degrees in the middle.
//!
//! The tables of the count are gone by now. Each half is swept again, but only through the degrees
//! that can lead to the ones wanted, which are few. Then its choices are traced back.

use super::Overrun;
use super::cut::Cut;
use super::degrees::Degrees;
use super::half::Half;
use super::join::Joiner;
use super::network::Vertex;
use super::pairing::Rank;
use super::step::{Choice, Step};
use super::table::{Bench, Table};
use super::terms::Term;
use crate::work::Work;
use num_bigint::BigUint;
use std::collections::{BTreeMap, VecDeque};

/// Earlier tables than fit in this many bytes are dropped, and made again when they are needed.
const KEPT_BYTES: u64 = 96 << 20;

/// One of the ways to reach a frontier.
struct Way {
    degrees: Degrees,
    rank: Rank,
    index: BigUint,
}

/// The edges of the tour. `index` must be below the number of those with these degrees.
pub async fn tour(
    cut: &Cut,
    upper: Degrees,
    mut index: BigUint,
    bench: &mut Bench,
    work: &Work,
) -> Result<Vec<[Vertex; 2]>, Overrun> {
    let lower = cut.completing(upper);
    let upper_tables = tables_towards(&cut.upper.steps, upper, bench, work).await?;
    let lower_tables = tables_towards(&cut.lower.steps, lower, bench, work).await?;
    let last_terms =
        |tables: &VecDeque<Table>, own| tables[tables.len() - 1].terms_of(own).to_vec();
    let mut lists = [last_terms(&upper_tables, upper), last_terms(&lower_tables, lower)];

    let mut memo = bench.changes.reordering(upper.paths(), cut.upper_numbers(upper, lower));
    let mut lower_ranks = BTreeMap::new();
    for term in &mut lists[1] {
        let rank = memo.apply(term.rank()).expect("a reordering closes no loop");
        lower_ranks.insert(rank, term.rank());
        *term = term.with_rank(rank);
    }
    drop(memo);
    narrow_down(&mut lists, upper.paths(), &mut index, bench, work).await;

    let lower_ways: BigUint = lists[1].iter().map(|term| term.value()).sum();
    let above = Way { degrees: upper, rank: lists[0][0].rank(), index: &index / &lower_ways };
    let below =
        Way { degrees: lower, rank: lower_ranks[&lists[1][0].rank()], index: index % lower_ways };
    let mut edges = trace(&cut.upper, upper_tables, above, bench, work).await?;
    edges.extend(trace(&cut.lower, lower_tables, below, bench, work).await?);
    Ok(edges)
}

/// Halves each list until it has one pairing, keeping the part in which the index falls.
async fn narrow_down(
    lists: &mut [Vec<Term>; 2],
    paths: usize,
    index: &mut BigUint,
    bench: &mut Bench,
    work: &Work,
) {
    let mut joiner = Joiner::new();
    for side in 0..2 {
        lists[side].sort_unstable_by_key(|term| term.rank());
        while let [first, .., last] = lists[side][..]
            && first.rank() != last.rank()
        {
            let pivot = lists[side][lists[side].len() / 2].rank().max(first.rank() + 1);
            let later =
                lists[side].split_off(lists[side].partition_point(|own| own.rank() < pivot));
            let earlier = joiner.loops(paths, [&lists[0], &lists[1]], &mut bench.changes);
            if *index >= earlier {
                *index -= earlier;
                lists[side] = later;
            }
            work.spend(std::mem::take(&mut joiner.looks)).await;
        }
    }
}

/// The last few of the tables before and after some steps, with only what can lead to `goal`.
async fn tables_towards(
    steps: &[Step],
    goal: Degrees,
    bench: &mut Bench,
    work: &Work,
) -> Result<VecDeque<Table>, Overrun> {
    let mut wanted = vec![vec![goal]];
    for pair in steps.windows(2).rev() {
        let later = &wanted[wanted.len() - 1];
        let mut earlier = Vec::new();
        for choice in &pair[1].choices {
            let sources = later.iter().filter_map(|&after| choice.before(after));
            earlier.extend(sources.filter(|&before| pair[0].outlook.is_attainable(before)));
            work.spend(later.len()).await;
        }
        earlier.sort();
        earlier.dedup();
        earlier.shrink_to_fit();
        wanted.push(earlier);
    }
    let mut tables = VecDeque::from([Table::first()]);
    for (step, wanted) in steps.iter().zip(wanted.into_iter().rev()) {
        let latest = tables[tables.len() - 1].clone();
        let keeps = |degrees| wanted.binary_search(&degrees).is_ok();
        tables.push_back(latest.after(step, keeps, bench, work).await?);
        while tables.len() > 2 && tables.iter().map(Table::bytes).sum::<u64>() > KEPT_BYTES {
            tables.pop_front();
        }
    }
    Ok(tables)
}

/// The edges of one way through a half.
async fn trace(
    half: &Half,
    mut tables: VecDeque<Table>,
    mut way: Way,
    bench: &mut Bench,
    work: &Work,
) -> Result<Vec<[Vertex; 2]>, Overrun> {
    let mut edges = Vec::new();
    for (number, step) in half.steps.iter().enumerate().rev() {
        if tables.len() == 1 {
            tables = tables_towards(&half.steps[..=number], way.degrees, bench, work).await?;
        }
        tables.pop_back();
        let choice;
        (choice, way) = step_back(step, &tables[tables.len() - 1], way, bench);
        edges.extend(half.edges(number, choice));
    }
    Ok(edges)
}

/// The ways to a frontier are those to each frontier that leads to it, one after another.
fn step_back(step: &Step, table: &Table, mut way: Way, bench: &mut Bench) -> (Choice, Way) {
    for (choice, degrees) in step.sources(way.degrees) {
        let terms = table.terms_of(degrees);
        if terms.is_empty() {
            continue;
        }
        let mut memo = choice.change(degrees).map(|own| bench.changes.of(degrees.paths(), own));
        let mut counts = BTreeMap::<Rank, BigUint>::new();
        for term in terms {
            if memo.as_mut().map_or(Some(term.rank()), |own| own.apply(term.rank()))
                == Some(way.rank)
            {
                *counts.entry(term.rank()).or_default() += term.value();
            }
        }
        for (rank, count) in counts {
            if way.index < count {
                return (choice, Way { degrees, rank, index: way.index });
            }
            way.index -= count;
        }
    }
    unreachable!("the index is below the number of ways")
}
