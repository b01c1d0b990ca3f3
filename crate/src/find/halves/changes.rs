//! What each change does to each rank. It is worked out when it is first asked, and then looked up.

use super::pairing::{Change, MOST_ENDS, PAIRINGS, Rank, reordered};
use rustc_hash::FxHashMap;

/// With more paths there are so many pairings that hardly any is met twice.
const MOST_REMEMBERED_PATHS: usize = 7;
const KINDS: usize = 3;
/// The numbers that a change can name, where it is remembered.
const NUMBERS: usize = 2 * MOST_REMEMBERED_PATHS + 2;

// A cell of a memo holds one of these, or else a rank plus `FIRST_RANK`.
const UNKNOWN: u32 = 0;
const CLOSES_LOOP: u32 = 1;
const FIRST_RANK: u32 = 2;

pub struct Changes {
    memos: Vec<Vec<u32>>,
    reorderings: FxHashMap<(usize, [u8; MOST_ENDS]), Vec<u32>>,
}

/// One change, ready for a list of ranks.
pub struct Memo<'a, F> {
    /// Empty if nothing is remembered.
    cells: &'a mut [u32],
    work_out: F,
}

impl Changes {
    pub fn new() -> Self {
        let memos = vec![Vec::new(); (MOST_REMEMBERED_PATHS + 1) * KINDS * NUMBERS * NUMBERS];
        Self { memos, reorderings: FxHashMap::default() }
    }

    /// `paths` is how many there are before the change.
    pub fn of(&mut self, paths: usize, change: Change) -> Memo<'_, impl Fn(Rank) -> Option<Rank>> {
        let (kind, one, other) = match change {
            Change::Start(one, other) => (0, one, other),
            Change::Extend { from, to } => (1, from, to),
            Change::Join(one, other) => (2, one, other),
        };
        let index = ((paths * KINDS + kind) * NUMBERS + usize::from(one)) * NUMBERS;
        let cells = self.memos.get_mut(index + usize::from(other));
        Memo::new(cells, paths, move |rank| change.apply(paths, rank))
    }

    pub fn reordering(
        &mut self,
        paths: usize,
        order: [u8; MOST_ENDS],
    ) -> Memo<'_, impl Fn(Rank) -> Option<Rank>> {
        let cells = (paths <= MOST_REMEMBERED_PATHS)
            .then(|| self.reorderings.entry((paths, order)).or_default());
        Memo::new(cells, paths, move |rank| Some(reordered(paths, rank, &order)))
    }
}

impl<'a, F: Fn(Rank) -> Option<Rank>> Memo<'a, F> {
    fn new(cells: Option<&'a mut Vec<u32>>, paths: usize, work_out: F) -> Self {
        let Some(cells) = cells else { return Self { cells: &mut [], work_out } };
        if cells.is_empty() {
            *cells = vec![UNKNOWN; PAIRINGS[paths] as usize];
        }
        Self { cells, work_out }
    }

    /// `None` if the change closes a loop.
    #[inline]
    pub fn apply(&mut self, rank: Rank) -> Option<Rank> {
        match self.cells.get(rank as usize) {
            Some(&cell) if cell != UNKNOWN => cell.checked_sub(FIRST_RANK),
            _ => self.learn(rank),
        }
    }

    #[cold]
    fn learn(&mut self, rank: Rank) -> Option<Rank> {
        let result = (self.work_out)(rank);
        if let Some(cell) = self.cells.get_mut(rank as usize) {
            *cell = result.map_or(CLOSES_LOOP, |rank| rank + FIRST_RANK);
        }
        result
    }
}
