//! Of all the ways to put an upper half on a lower one, how many make a single loop.
//!
//! To try every two pairings would take too long. So one side's pairings are grouped by the partner
//! of the first end. All in a group have that path, so it can be added to each of the other side's
//! pairings once for the whole group. Some close a loop and go, and many of the rest become equal.
//! What is left is the same question with one path fewer.

use super::changes::Changes;
use super::pairing::{Change, MOST_PATHS, PAIRINGS, Rank};
use super::terms::{DIGIT_BITS, Term};
use num_bigint::BigUint;

/// A pairing and its weight. A list starts with fewer than 2²⁶ digits of 32 bits, and no weight can
/// pass their sum. So a weight fits 64 bits, and any sum of products of two lists fits 128.
type Weighted = (Rank, u64);

/// With this many paths left there are so few pairings that each is given a cell.
const FEW_PATHS: usize = 3;
const FEW_PAIRINGS: usize = PAIRINGS[FEW_PATHS] as usize;
/// Each of those makes one loop with this many of the others.
const FEW_MATCHES: usize = 8;

pub struct Joiner {
    /// For each number of paths, a list to work in.
    lists: [Vec<Weighted>; MOST_PATHS],
    /// A cell for each rank. All are 0 between uses.
    weights: Vec<u64>,
    matches: [[u8; FEW_MATCHES]; FEW_PAIRINGS],
    /// How many pairings have been looked at, for the meter of work.
    pub looks: usize,
}

/// Whether two pairings make one loop.
pub fn fit(paths: usize, one: Rank, other: Rank) -> bool {
    paths == 1 || {
        let (partner, rest) = (other / PAIRINGS[paths - 1], other % PAIRINGS[paths - 1]);
        let joined = Change::Join(0, partner as u8 + 1).apply(paths, one);
        joined.is_some_and(|joined| fit(paths - 1, joined, rest))
    }
}

fn digits_at(place: u32, terms: &[Term]) -> Vec<Weighted> {
    let own = terms.iter().filter(|term| term.place() == place);
    let mut digits = Vec::with_capacity(terms.len());
    digits.extend(own.map(|term| (term.rank(), term.digit.into())));
    digits
}

impl Joiner {
    pub fn new() -> Self {
        let matches = std::array::from_fn(|one| {
            let mut fitting = (0..).filter(|&other| fit(FEW_PATHS, one as Rank, other));
            std::array::from_fn(|_| fitting.next().expect("there are this many") as u8)
        });
        Self { lists: Default::default(), weights: Vec::new(), matches, looks: 0 }
    }

    /// Both lists number their ends alike. Their counts are multiplied digit by digit.
    pub fn loops(&mut self, paths: usize, lists: [&[Term]; 2], changes: &mut Changes) -> BigUint {
        let [one, other] = lists;
        // The shorter list makes fewer groups.
        let (long, short) = if one.len() >= other.len() { (one, other) } else { (other, one) };
        let places = |terms: &[Term]| 0..terms.iter().map(|own| own.place() + 1).max().unwrap_or(0);
        let mut total = BigUint::ZERO;
        for short_place in places(short) {
            let mut grouped = digits_at(short_place, short);
            grouped.sort_unstable_by_key(|&(rank, _)| rank);
            for long_place in places(long) {
                let product = self.join(paths, &digits_at(long_place, long), &grouped, changes);
                total += BigUint::from(product) << (DIGIT_BITS * (short_place + long_place));
            }
        }
        total
    }

    /// `grouped` is in order. The digits of its ranks for more than these paths have been dealt with.
    fn join(
        &mut self,
        paths: usize,
        others: &[Weighted],
        mut grouped: &[Weighted],
        changes: &mut Changes,
    ) -> u128 {
        if paths == 1 {
            let sum = |list: &[Weighted]| list.iter().map(|own| u128::from(own.1)).sum::<u128>();
            return sum(others) * sum(grouped);
        }
        let mut total = 0;
        let mut joined = std::mem::take(&mut self.lists[paths - 1]);
        let group_size = PAIRINGS[paths - 1];
        while let Some(&(first, _)) = grouped.first() {
            let start = first - first % group_size;
            let length = grouped.iter().take_while(|own| own.0 < start + group_size).count();
            let group;
            (group, grouped) = grouped.split_at(length);
            let partner = (first / group_size % (2 * paths as Rank - 1)) as u8 + 1;
            self.looks += others.len();
            if paths == FEW_PATHS + 1 {
                total += self.join_few(partner, others, group, start, changes);
            } else {
                self.add_path(paths, partner, others, &mut joined, changes);
                total += self.join(paths - 1, &joined, group, changes);
            }
        }
        self.lists[paths - 1] = joined;
        total
    }

    /// Links the first end to another in each pairing, and adds up those that become equal.
    fn add_path(
        &mut self,
        paths: usize,
        partner: u8,
        pairings: &[Weighted],
        joined: &mut Vec<Weighted>,
        changes: &mut Changes,
    ) {
        let mut memo = changes.of(paths, Change::Join(0, partner));
        // Those that close a loop are added up in a cell past the last rank, and dropped.
        let dropped = PAIRINGS[paths - 1];
        self.weights.resize(self.weights.len().max(dropped as usize + 1), 0);
        self.weights[dropped as usize] = 1;
        joined.resize(pairings.len(), (0, 0));
        let mut different = 0;
        for &(rank, weight) in pairings {
            let rank = memo.apply(rank).unwrap_or(dropped);
            let cell = &mut self.weights[rank as usize];
            joined[different].0 = rank;
            different += usize::from(*cell == 0);
            *cell += weight;
        }
        self.weights[dropped as usize] = 0;
        joined.truncate(different);
        for (rank, weight) in joined {
            *weight = std::mem::take(&mut self.weights[*rank as usize]);
        }
    }

    /// The last level, where most of the time would go. The group's ranks count from `start`.
    fn join_few(
        &self,
        partner: u8,
        others: &[Weighted],
        group: &[Weighted],
        start: Rank,
        changes: &mut Changes,
    ) -> u128 {
        let mut memo = changes.of(FEW_PATHS + 1, Change::Join(0, partner));
        let mut weights = [0; FEW_PAIRINGS + 1];
        for &(rank, weight) in others {
            weights[memo.apply(rank).map_or(FEW_PAIRINGS, |rank| rank as usize)] += weight;
        }
        let loops = |&(rank, weight): &Weighted| {
            let matches = self.matches[(rank - start) as usize];
            let fitting: u64 = matches.iter().map(|&other| weights[usize::from(other)]).sum();
            u128::from(weight) * u128::from(fitting)
        };
        group.iter().map(loops).sum()
    }
}
