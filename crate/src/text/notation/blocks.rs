//! Gathering rows into grids.
//!
//! Rows of one width, evenly spaced, belong together whatever they hold. Any other row joins them
//! only if it has numbers that they lack and that their numbering calls for.

use super::finds::Find;
use super::grids;
use super::rows::{Row, RowEnd, rows};
use super::search::{Search, WEIGHING};
use super::square_set::SMALLEST_TOUR;
use super::tokens::{COLON, NEW_LINE, ROW_END, Token};
use crate::error::Result;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::ops::Range;

pub async fn find(search: &mut Search<'_>, tokens: &[Token], ends: RowEnd) -> Result<()> {
    // Brackets say nothing new where each of them ends a line, and each line ends with one.
    let differs = |token: &Token| token.follows(ROW_END) != token.follows(NEW_LINE);
    let has_brackets =
        || tokens.iter().any(|token| token.follows(ROW_END)) && tokens.iter().any(differs);
    if ends == RowEnd::Bracket && !has_brackets() {
        return Ok(());
    }
    let rows = rows(search.text, tokens, ends);
    search.spend(2 * tokens.len()).await?;
    let mut gatherer = Gatherer {
        tokens,
        rows: &rows,
        is_taken: vec![false; rows.len()],
        is_fenced: vec![false; rows.len()],
        owners: vec![0; tokens.len() + 2 * SMALLEST_TOUR],
        block: 0,
    };
    for core in gatherer.cores() {
        let Some(block) = gatherer.grown(core.clone()) else { continue };
        search.spend(2 * block.iter().map(|&index| rows[index].width()).sum::<usize>()).await?;
        if !gatherer.could_be_numbering(&block) {
            continue;
        }
        let mut best: Vec<Find> = Vec::new();
        let worth = |finds: &[Find]| finds.iter().map(Find::worth).max();
        for block in with_and_without_tips(&block, &core, &rows) {
            let block: Vec<_> = block.iter().map(|&index| &rows[index]).collect();
            let finds = grids::readings(
                search.text,
                tokens,
                &block,
                ends,
                search.board,
                search.rules,
                false,
            );
            search.spend(finds.iter().map(|find| 2 * WEIGHING + 4 * find.steps).sum()).await?;
            if worth(&finds) > worth(&best) {
                best = finds;
            }
        }
        for find in best {
            search.offer(find).await?;
        }
    }
    Ok(())
}

/// A lone number above or below a grid may be the tour's end or a count. Only its move can tell.
fn with_and_without_tips<'a>(
    block: &'a [usize],
    core: &Range<usize>,
    rows: &[Row],
) -> Vec<&'a [usize]> {
    let is_tip =
        |index: usize| !core.contains(&index) && rows[index].numbers <= 2 && block.len() > 2;
    let top = usize::from(is_tip(block[0]));
    let bottom = usize::from(is_tip(block[block.len() - 1]));
    let cuts = (0..=top).rev().flat_map(|top| (0..=bottom).rev().map(move |bottom| (top, bottom)));
    cuts.map(|(top, bottom)| &block[top..block.len() - bottom]).collect()
}

struct Gatherer<'a> {
    tokens: &'a [Token],
    rows: &'a [Row],
    is_taken: Vec<bool>,
    /// The rows of what is plainly a grid by itself, which no other may grow into.
    is_fenced: Vec<bool>,
    /// For each number, the latest block that held it.
    owners: Vec<u32>,
    block: u32,
}

impl<'a> Gatherer<'a> {
    fn numbers(&self, row: &Row) -> impl Iterator<Item = usize> + use<'a> {
        let numbers = self.tokens[row.inner_cells()].iter().filter_map(Token::number);
        numbers.filter_map(|number| usize::try_from(number).ok())
    }

    fn holds(&self, number: usize) -> bool {
        self.owners.get(number) == Some(&self.block)
    }

    fn take(&mut self, index: usize) {
        self.is_taken[index] = true;
        for number in self.numbers(&self.rows[index]) {
            if let Some(owner) = self.owners.get_mut(number) {
                *owner = self.block;
            }
        }
    }

    /// The runs of like rows, those with most numbers first.
    fn cores(&mut self) -> Vec<Range<usize>> {
        let mut cores = Vec::new();
        let mut start = 0;
        let is_like =
            |one: &Row, next: &Row| one.width() == next.width() && one.has_words == next.has_words;
        for run in self.rows.chunk_by(is_like) {
            let usual = run.iter().skip(1).map(|row| row.distance).min().unwrap_or(0);
            for core in run.chunk_by(|_, next| next.distance == usual) {
                if core[0].width() >= 2 {
                    let height = self.height_of_one(core);
                    let is_fenced = height < core.len() || self.is_whole(core);
                    self.is_fenced[start..start + core.len()].fill(is_fenced);
                    let tops = (start..start + core.len()).step_by(height);
                    cores.extend(tops.map(|top| top..top + height));
                }
                start += core.len();
            }
        }
        let count = |core: &Range<usize>| {
            self.rows[core.clone()].iter().map(|row| row.numbers).sum::<u32>()
        };
        cores.retain(|core| count(core) >= 2);
        cores.sort_by_cached_key(|core| Reverse(count(core)));
        cores
    }

    /// Whether rows are filled with numbers up to their own count.
    fn is_whole(&self, core: &[Row]) -> bool {
        let count = core.len() * core[0].width();
        let highest = core.iter().flat_map(|row| self.numbers(row)).max();
        count > SMALLEST_TOUR
            && core.len() > 2
            && highest.is_some_and(|highest| highest == count || highest + 1 == count)
            && core.iter().all(|row| row.numbers as usize + 1 >= row.width())
    }

    /// Grids with nothing between them each have their own 1 and repeat each other's numbers. An
    /// empty board may stand above them.
    fn height_of_one(&self, core: &[Row]) -> usize {
        const FEWEST_ROWS: usize = 3;
        const EARLY: usize = 128;
        let ones = core.iter().filter(|row| self.numbers(row).any(|number| number == 1)).count();
        let early = |rows: &[Row]| -> FxHashSet<_> {
            let numbers = rows.iter().flat_map(|row| self.numbers(row));
            numbers.filter(|number| (1..EARLY).contains(number)).collect()
        };
        let fits = |&height: &usize| {
            let (first, second) = (early(&core[..height]), early(&core[height..2 * height]));
            if first.is_empty() {
                let is_filled = |row: &Row| row.numbers as usize + 1 >= row.width();
                return core[height..2 * height].iter().all(is_filled);
            }
            let shared = first.intersection(&second).count();
            first.contains(&1)
                && second.contains(&1)
                && 4 * shared > 3 * first.len().min(second.len())
        };
        let counts = [ones, ones + 1]
            .into_iter()
            .filter(|&count| count > 1 && core.len().is_multiple_of(count));
        let mut heights = counts.map(|count| core.len() / count);
        heights.find(|height| *height >= FEWEST_ROWS && fits(height)).unwrap_or(core.len())
    }

    /// A core's rows, with the others that go on with its numbering.
    fn grown(&mut self, core: Range<usize>) -> Option<Vec<usize>> {
        if self.is_taken[core.clone()].contains(&true) {
            return None;
        }
        self.block += 1;
        core.clone().for_each(|index| self.take(index));
        let mut above = self.reach(core.start, (0..core.start).rev());
        let mut below = self.reach(core.end - 1, core.end..self.rows.len());
        for side in [&mut above, &mut below] {
            while let Some(index) = side.pop_if(|&mut index| !self.is_called_for(index, &core)) {
                self.is_taken[index] = self.rows[index].numbers == 0 || core.len() == 1;
            }
        }
        Some(above.into_iter().rev().chain(core).chain(below).collect())
    }

    /// Takes rows in one direction while they bring new numbers, passing over a line of prose.
    fn reach(&mut self, edge: usize, onwards: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut taken = Vec::new();
        let mut latest = edge;
        for index in onwards {
            let row = &self.rows[index];
            let is_apart =
                self.rows[index.max(latest)].distance > 1 || row.width() == self.rows[edge].width();
            if self.is_taken[index]
                || (self.is_fenced[index] && is_apart)
                || index.abs_diff(latest) > 2
            {
                break;
            }
            // Zeros and blanks beyond a title are somebody else's.
            let is_next = index.abs_diff(latest) == 1;
            let is_new = |&number: &usize| number < self.owners.len() && !self.holds(number);
            let new = self
                .numbers(row)
                .filter(|&number| number > 0 || (is_next && row.all().len() == 1))
                .filter(is_new)
                .count();
            let fills_gap =
                |number: usize| number > 0 && !self.holds(number) && self.holds(number + 1);
            let is_near = is_next && self.rows[index.max(latest)].distance <= 1;
            let is_empty_row = row.numbers == 0 && row.width() > 1 && is_near && !row.has_words;
            let could_be_cells = row.all().len() == row.width() + 1
                && !self.tokens[row.cells().start].follows(COLON);
            let words = |range: Range<usize>| {
                self.tokens[range].iter().filter(|token| token.is_word()).count()
            };
            let is_sentence = || words(row.cells()) > 0 && words(row.all()) > 2;
            let is_prose = row.has_words
                && (row.width() <= 2 || is_sentence() || row.width() + 1 < self.rows[edge].width())
                && !self.rows[edge].has_words
                && !(could_be_cells && self.numbers(row).any(fills_gap));
            if !is_prose && (is_empty_row || (new > 0 && 2 * new > row.numbers as usize)) {
                self.take(index);
                taken.push(index);
                latest = index;
            } else if !row.has_words {
                break;
            }
        }
        taken
    }

    /// Whether most of a row's numbers are next to one that is in another row.
    fn is_called_for(&self, index: usize, core: &Range<usize>) -> bool {
        let row = &self.rows[index];
        if row.numbers == 0 && row.width() > 1 {
            let beside = if index < core.start { index + 1 } else { index - 1 };
            return row.width() >= self.rows[beside].width()
                && row.width() >= self.rows[core.start].width();
        }
        let is_linked =
            |&number: &usize| self.holds(number + 1) || self.holds(number.wrapping_sub(1));
        2 * self.numbers(row).filter(is_linked).count() > row.numbers as usize
    }

    /// A quick test that spares most tables a closer look.
    fn could_be_numbering(&mut self, block: &[usize]) -> bool {
        self.block += 1;
        let (mut numbers, mut different) = (0, 0);
        for &index in block {
            for number in self.numbers(&self.rows[index]).filter(|&number| number > 0) {
                numbers += 1;
                if let Some(owner) = self.owners.get_mut(number) {
                    different += usize::from(std::mem::replace(owner, self.block) != self.block);
                }
            }
        }
        block.len() >= 2 && different >= 2 && 2 * different > numbers
    }
}
