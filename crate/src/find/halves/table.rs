//! All the frontiers that can be reached after some steps, and in how many ways.

use super::Overrun;
use super::changes::Changes;
use super::degrees::Degrees;
use super::pairing::MOST_PATHS;
use super::step::{Choice, Step};
use super::terms::{Adder, Term};
use crate::work::Work;
use std::ops::Range;
use std::rc::Rc;

/// Terms are kept in chunks of this many, so that one table can be freed while the next is made.
const CHUNK: usize = 1 << 17;
/// The work that is counted for a list, apart from its terms.
const LIST_COST: usize = 12;

/// What the steps need over and over, and the bytes that their tables may take.
pub struct Bench {
    pub changes: Changes,
    pub adder: Adder,
    pub memory: u64,
}

impl Bench {
    pub fn new(memory: u64) -> Self {
        Self { changes: Changes::new(), adder: Adder::default(), memory }
    }

    /// Makes a choice in the terms of some degrees, and drops those in which it closes a loop.
    #[inline]
    pub fn choose(&mut self, choice: Choice, before: Degrees, terms: &mut Vec<Term>, first: usize) {
        let Some(change) = choice.change(before) else { return };
        let mut memo = self.changes.of(before.paths(), change);
        let mut kept = first;
        for index in first..terms.len() {
            let rank = memo.apply(terms[index].rank());
            terms[kept] = terms[index].with_rank(rank.unwrap_or(0));
            kept += usize::from(rank.is_some());
        }
        terms.truncate(kept);
    }
}

/// A list of terms for each of some degrees. A clone shares the terms.
#[derive(Clone, Default)]
pub struct Table {
    /// In order.
    degrees: Vec<Degrees>,
    /// For each of them, the chunk that has its list, and the list's end in that chunk.
    ends: Vec<(u32, u32)>,
    chunks: Vec<Rc<Vec<Term>>>,
}

/// How far one choice has got through a table.
struct Cursor {
    choice: Choice,
    /// The lists still to come. The first leads to `next`.
    rest: Range<usize>,
    next: Degrees,
}

impl Table {
    /// Before any move is made.
    pub fn first() -> Self {
        let chunks = vec![Rc::new(vec![Term::ONE])];
        Self { degrees: vec![Degrees::default()], ends: vec![(0, 1)], chunks }
    }

    pub fn degrees(&self) -> &[Degrees] {
        &self.degrees
    }

    pub fn list(&self, index: usize) -> &[Term] {
        let (chunk, end) = self.ends[index];
        let before = index.checked_sub(1).map(|earlier| self.ends[earlier]);
        let start = before.filter(|before| before.0 == chunk).map_or(0, |before| before.1);
        &self.chunks[chunk as usize][start as usize..end as usize]
    }

    pub fn terms_of(&self, degrees: Degrees) -> &[Term] {
        self.degrees.binary_search(&degrees).map_or(&[], |index| self.list(index))
    }

    pub fn bytes(&self) -> u64 {
        let terms: usize = self.chunks.iter().map(|chunk| chunk.capacity()).sum();
        let per_list = size_of::<Degrees>() + size_of::<(u32, u32)>();
        terms as u64 * size_of::<Term>() as u64 + (self.degrees.capacity() * per_list) as u64
    }

    /// The table after a step, with only the degrees that `keeps` wants.
    ///
    /// Each choice takes the sorted degrees to sorted degrees, so their results are merged as they come.
    pub async fn after(
        mut self,
        step: &Step,
        keeps: impl Fn(Degrees) -> bool,
        bench: &mut Bench,
        work: &Work,
    ) -> Result<Self, Overrun> {
        let mut cursors: Vec<_> = step.choices.iter().map(|&own| self.cursor(own)).collect();
        cursors.retain_mut(|cursor| self.seek(cursor, &keeps));
        let mut next = Self::default();
        let mut terms = Vec::new();
        while let Some(degrees) = cursors.iter().map(|cursor| cursor.next).min() {
            if degrees.paths() > MOST_PATHS {
                return Err(Overrun::Frontier);
            }
            terms.clear();
            cursors.retain_mut(|cursor| {
                if cursor.next != degrees {
                    return true;
                }
                let (index, first) = (cursor.rest.start, terms.len());
                terms.extend_from_slice(self.list(index));
                bench.choose(cursor.choice, self.degrees[index], &mut terms, first);
                cursor.rest.start += 1;
                self.seek(cursor, &keeps)
            });
            work.spend(LIST_COST + terms.len()).await;
            bench.adder.add_up(&mut terms, degrees.paths());
            if !next.has_room_for(&terms) {
                self.free_all_but(&cursors);
                if self.bytes() + next.bytes() > bench.memory {
                    return Err(Overrun::Allowance);
                }
                next.make_room_for(&terms)?;
            }
            next.push(degrees, &terms);
        }
        next.shrink();
        Ok(next)
    }

    fn cursor(&self, choice: Choice) -> Cursor {
        let first_with = |degree| self.degrees.partition_point(|own| own.at(0) < degree);
        let rest =
            choice.had.map_or(0..self.degrees.len(), |had| first_with(had)..first_with(had + 1));
        Cursor { choice, rest, next: Degrees::default() }
    }

    /// Moves a cursor on to a list that leads to something wanted. False if there is none left.
    fn seek(&self, cursor: &mut Cursor, keeps: impl Fn(Degrees) -> bool) -> bool {
        for &before in &self.degrees[cursor.rest.clone()] {
            if let Some(after) = cursor.choice.after(before).filter(|&after| keeps(after)) {
                cursor.next = after;
                return true;
            }
            cursor.rest.start += 1;
        }
        false
    }

    fn free_all_but(&mut self, cursors: &[Cursor]) {
        for (index, chunk) in (0..).zip(&mut self.chunks) {
            let is_needed = |Cursor { rest, .. }: &Cursor| {
                (self.ends[rest.start].0..=self.ends[rest.end - 1].0).contains(&index)
            };
            if !chunk.is_empty() && !cursors.iter().any(is_needed) {
                *chunk = Rc::default();
            }
        }
    }

    fn has_room_for(&self, terms: &[Term]) -> bool {
        self.degrees.len() < self.degrees.capacity().min(self.ends.capacity())
            && self.chunks.last().is_some_and(|last| last.len() + terms.len() <= last.capacity())
    }

    /// All that is large is allocated here, so that a lack of memory is an error and no crash.
    fn make_room_for(&mut self, terms: &[Term]) -> Result<(), Overrun> {
        self.degrees.try_reserve(1)?;
        self.ends.try_reserve(1)?;
        if !self.has_room_for(terms) {
            let mut chunk = Vec::new();
            chunk.try_reserve_exact(CHUNK.max(terms.len()))?;
            self.chunks.push(Rc::new(chunk));
        }
        Ok(())
    }

    fn push(&mut self, degrees: Degrees, terms: &[Term]) {
        let index = self.chunks.len() - 1;
        if !terms.is_empty() {
            let chunk = Rc::make_mut(&mut self.chunks[index]);
            chunk.extend_from_slice(terms);
            self.degrees.push(degrees);
            self.ends.push((index as u32, chunk.len() as u32));
        }
    }

    fn shrink(&mut self) {
        self.degrees.shrink_to_fit();
        self.ends.shrink_to_fit();
        if let [only] = &mut self.chunks[..] {
            Rc::make_mut(only).shrink_to_fit();
        }
    }
}
