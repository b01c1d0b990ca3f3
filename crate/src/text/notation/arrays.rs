//! Runs of bare numbers, whose moves must show which of them are rows, columns and steps.

use super::finds::{Axes, Find, is_legal};
use super::numbering::{Cell, numbered};
use super::runs::{Run, runs};
use super::search::{Search, WEIGHING};
use super::square_set::{SMALLEST_TOUR, SquareSet};
use super::streams::{Item, Spelling};
use super::tokens::{COLON, EMPTY_LINE, Mark, NEW_LINE, Token, gap, line_round};
use super::weights::UNEVEN_LIST;
use super::{indices, lists, routes, spans};
use crate::error::Result;
use crate::model::geometry::{Rules, Square, at};
use rustc_hash::FxHashSet;
use std::ops::Range;

/// The most numbers that one record holds.
const LONGEST_RECORD: usize = 8;
const FEWEST_NUMBERS: usize = 4;
/// Three indices can be a path only on a board that is given.
const FEWEST_ON_A_BOARD: usize = 3;
/// This many records are too few to show which of their numbers are a square.
const MOST_STRAYS: usize = 4;
/// How many numbers are looked at to choose among columns.
const SAMPLE: usize = 144;

/// Some tokens of a text, by their places.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub rules: Rules,
    pub tokens: &'a [Token],
    pub places: &'a [u32],
}

impl<'a> Values<'a> {
    pub fn len(self) -> usize {
        self.places.len()
    }

    pub fn place(self, index: usize) -> usize {
        self.places[index] as usize
    }

    pub fn token(self, index: usize) -> &'a Token {
        &self.tokens[self.place(index)]
    }

    /// What looks like a square may be a number with a prefix, as in `r3 c2` or `v17`.
    pub fn number(self, index: usize) -> Option<i32> {
        let token = &self.tokens[*self.places.get(index)? as usize];
        match token.mark {
            Mark::Square(square) => Some(square.row + 1),
            Mark::Label(number) => Some(number),
            _ => token.number(),
        }
    }

    pub fn span(self) -> Range<u32> {
        self.token(0).start..self.token(self.len() - 1).end()
    }

    fn part(self, range: Range<usize>) -> Self {
        Self { places: &self.places[range], ..self }
    }

    fn square(self, row: usize, column: usize) -> Option<Square> {
        Some(at(self.number(row)?, self.number(column)?))
    }

    fn starts_line(self, index: usize) -> bool {
        let after = index.checked_sub(1).map_or(self.place(0), |before| self.place(before) + 1);
        self.tokens[after..=self.place(index)].iter().any(|token| token.follows(NEW_LINE))
    }
}

pub async fn find(search: &mut Search<'_>, tokens: &[Token]) -> Result<()> {
    let is_value = |token: &Token| {
        token.is_cell() || matches!(token.mark, Mark::Decimal(..) | Mark::Square(_))
    };
    let places: Vec<u32> =
        (0..).zip(tokens).filter(|pair| is_value(pair.1)).map(|pair| pair.0).collect();
    let all = Values { rules: search.rules, tokens, places: &places };
    let gap_before = |index: usize| match index {
        0 => 0,
        _ => gap(tokens, all.place(index - 1), all.place(index)),
    };
    let mut gaps: Vec<_> = (0..all.len()).map(gap_before).collect();
    // Where only spaces part numbers, the end of a line may end a record, or merely wrap it.
    let wrapped = runs(&gaps, LONGEST_RECORD);
    for (index, gap) in gaps.iter_mut().enumerate() {
        *gap |= u32::from(*gap == 0 && all.token(index).follows(NEW_LINE)) << 31;
    }
    let lined = runs(&gaps, LONGEST_RECORD);
    drop(gaps);
    search.spend(3 * all.len()).await?;
    let earlier = search.finds.len();
    find_in_runs(search, all, &wrapped).await?;
    let is_new = |run: &Run| {
        let twin = wrapped.binary_search_by_key(&run.range.start, |other| other.range.start);
        !twin.is_ok_and(|twin| wrapped[twin].range == run.range)
    };
    if lined.iter().any(is_new) {
        find_in_runs(search, all, &lined).await?;
    }
    find_in_passages(search, all, &wrapped, earlier).await
}

/// A sign that continues a line, or brackets round one square, cut a list into several runs. So
/// numbers with no word among them are also tried as one run, unless some of them are a whole tour.
async fn find_in_passages(
    search: &mut Search<'_>,
    all: Values<'_>,
    runs: &[Run],
    earlier: usize,
) -> Result<()> {
    let is_whole = |find: &&Find| {
        let squares = || find.content.squares().collect::<SquareSet>();
        find.is_certain()
            && match search.board {
                Some(board) => find.steps as u64 + 1 >= board.size(),
                None => squares().is_full(),
            }
    };
    let goes_on = |&one: &u32, &next: &u32| {
        next == one + 1 && !all.tokens[next as usize].follows(EMPTY_LINE | COLON)
    };
    let mut uneven = Vec::new();
    let mut end = 0;
    for passage in all.places.chunk_by(goes_on) {
        let start = end;
        end += passage.len();
        let run = runs.get(runs.partition_point(|run| run.range.end < end));
        let is_even = run.is_some_and(|run| run.range.start <= start);
        // Brackets round the first square look like a label.
        let before = passage[0].checked_sub(1);
        let label = before.filter(|&at| matches!(all.tokens[at as usize].mark, Mark::Label(_)));
        if passage.len() + 1 >= SMALLEST_TOUR && (!is_even || label.is_some()) {
            uneven.push((label, passage));
        }
    }
    if uneven.is_empty() {
        return Ok(());
    }
    let wholes = search.finds[earlier..].iter().filter(is_whole);
    let wholes = spans::merged(wholes.map(|find| find.span.clone()).collect());
    for (label, passage) in uneven {
        let places: Vec<_> = label.into_iter().chain(passage.iter().copied()).collect();
        let values = Values { places: &places, ..all };
        if spans::overlap(&wholes, &values.span()) {
            continue;
        }
        let known = search.finds.len();
        find_in_runs(search, values, &[Run { range: 0..places.len(), period: 1 }]).await?;
        let new = search.finds.split_off(known);
        search.finds.extend(new.into_iter().filter(|find| find.clears(UNEVEN_LIST)));
    }
    Ok(())
}

async fn find_in_runs(search: &mut Search<'_>, all: Values<'_>, runs: &[Run]) -> Result<()> {
    let mut items: Vec<Item> = Vec::new();
    let mut earlier: Option<Values> = None;
    let fewest = if search.board.is_some() { FEWEST_ON_A_BOARD } else { FEWEST_NUMBERS };
    for (index, run) in runs.iter().enumerate().filter(|run| run.1.range.len() >= fewest) {
        let values = all.part(run.range.clone());
        search.spend(WEIGHING + 8 * values.len().min(SAMPLE)).await?;
        let pairing = Pairing::best(values);
        if let Some(pairing) = pairing {
            let values = all.part(with_stray_records(all, runs, index, pairing.record));
            // Where strays were paired by themselves too, the longer run knows better.
            if values.len() > MOST_STRAYS * pairing.record {
                items.truncate(items.partition_point(|item| item.last() < values.place(0)));
            }
            if items.last().is_none_or(|item| item.last() < values.place(0)) {
                pairing.add_items(values, &mut items);
            }
        }
        // A pairing that passes over records may have found just one column of a page.
        let skips_records = |pairing: Pairing| run.period > 2 && pairing.record > run.period;
        if pairing.is_some_and(|pairing| pairing.is_certain && !skips_records(pairing)) {
            continue;
        }
        let zipped = earlier.replace(values).and_then(|rows| zipped(rows, values));
        for find in zipped.into_iter().chain(records(search, values, run.period)) {
            search.offer(find).await?;
        }
        for column in columns(values, run.period) {
            let values = Values { places: &column, ..values };
            for part in without_odd_lines(values) {
                search.spend(WEIGHING + part.len() + 4 * part.len().min(SAMPLE)).await?;
                for find in indices::readings(search, part) {
                    search.offer(find).await?;
                }
            }
        }
    }
    lists::find(search, all.tokens, items, Spelling::Loose).await
}

/// An empty row may cut a few records off a run. They are offered with it,
/// and their squares decide whether they belong to its tour.
fn with_stray_records(all: Values, runs: &[Run], index: usize, record: usize) -> Range<usize> {
    let mut range = runs[index].range.clone();
    let is_long = |run: &&Run| run.range.len() > MOST_STRAYS * record;
    if !is_long(&&runs[index]) {
        return range;
    }
    let before = runs[..index].iter().rfind(is_long).map_or(0, |run| run.range.end);
    let room =
        before..runs[index + 1..].iter().find(is_long).map_or(all.len(), |run| run.range.start);
    let length = |index: usize| line_round(all.tokens, all.place(index)).len();
    let is_like = |other: usize, own: usize| {
        let breaks = |first: usize| (first..first + record).map(|index| all.starts_line(index));
        breaks(other).eq(breaks(own))
            && breaks(own).any(|is_break| is_break)
            && length(other) == length(own)
    };
    for _ in 0..MOST_STRAYS {
        if range.start >= room.start + record && is_like(range.start - record, range.start) {
            range.start -= record;
        }
        if range.end + record <= room.end && is_like(range.end, range.end - record) {
            range.end += record;
        }
    }
    range
}

/// Which numbers of each record are a row and a column.
#[derive(Clone, Copy)]
struct Pairing {
    record: usize,
    row: usize,
    /// How far the column comes after the row.
    apart: usize,
    is_certain: bool,
}

impl Pairing {
    /// The pairing whose squares are most often a move apart. Short records are likelier.
    fn best(values: Values) -> Option<Self> {
        let start = values.len().saturating_sub(SAMPLE) / 2;
        let sample = start..values.len().min(start + SAMPLE);
        let mut best = None;
        let mut most = 0;
        for record in
            (2..=LONGEST_RECORD).take_while(|record| record == &2 || 5 * record <= values.len())
        {
            let mut to_beat = most + most / 3;
            let aparts = if record > 2 { 1..=2 } else { 1..=1 };
            for (apart, first) in aparts
                .flat_map(|apart| sample.clone().take(record).map(move |first| (apart, first)))
            {
                let square = |row: usize| values.square(row, row + apart);
                let rows = (first..sample.end.saturating_sub(record + apart)).step_by(record);
                let legal_with = |offset: usize| {
                    let squares =
                        rows.clone().filter_map(|row| square(row).zip(square(row + offset)));
                    squares.filter(|&(from, to)| is_legal(values.rules, from, to)).count()
                };
                // A move leads to the next record, or in a list of moves to the record's other square.
                let within = if record >= 4 && apart == 1 { legal_with(2) } else { 0 };
                let (steps, legal) = (rows.len(), legal_with(record).max(within));
                if legal * record > to_beat && legal * if record == 2 { 5 } else { 2 } >= steps {
                    most = legal * record;
                    to_beat = most;
                    let is_certain = legal >= 10 && 10 * legal >= 9 * steps;
                    best = Some(Self { record, row: first % record, apart, is_certain });
                }
            }
            if best.is_some_and(|best| best.is_certain) {
                break;
            }
        }
        best
    }

    /// Where each record has a second square, a move from this one, the offsets of both in order.
    fn offsets(self, values: Values) -> Vec<isize> {
        let rows =
            (self.row + self.record..values.len()).step_by(self.record).take(SAMPLE / self.record);
        let is_partner = |&offset: &isize| {
            let is_move = |&row: &usize| {
                let other = row.wrapping_add_signed(offset);
                let squares = values.square(row, row + 1).zip(values.square(other, other + 1));
                squares.is_some_and(|(one, other)| is_legal(values.rules, one, other))
            };
            4 * rows.clone().filter(is_move).count() > 3 * rows.len()
        };
        // The partner that lies in the same record is the nearer.
        let reach = if self.apart == 1 { self.record as isize - 2 } else { 0 };
        let has_room = |&offset: &isize| self.row as isize + offset >= 0;
        match (2..=reach).flat_map(|offset| [-offset, offset]).filter(has_room).find(is_partner) {
            Some(offset) => vec![offset.min(0), offset.max(0)],
            None => vec![0],
        }
    }

    fn add_items(self, values: Values, items: &mut Vec<Item>) {
        let offsets = self.offsets(values);
        for record in (self.row..values.len()).step_by(self.record) {
            for row in offsets.iter().map(|&offset| record.wrapping_add_signed(offset)) {
                let column = row + self.apart;
                let item = |square| Item::new(square, values.place(row), values.place(column));
                items.extend(values.square(row, column).map(item));
            }
        }
    }
}

/// Rows in one array, and columns in the next.
fn zipped(rows: Values, columns: Values) -> Option<Find> {
    if rows.len() != columns.len() || rows.len() < 2 * FEWEST_NUMBERS {
        return None;
    }
    let square = |index: usize| Some(at(rows.number(index)?, columns.number(index)?));
    let squares = (0..rows.len()).map(square).collect::<Option<_>>()?;
    let span = rows.span().start..columns.span().end;
    let find = Find::new(
        span,
        "",
        ", in two arrays",
        Axes::Pairs,
        routes::path_through(squares, 1, rows.rules),
        rows.rules,
    );
    Some(Find { is_guess: !find.is_certain(), ..find })
}

/// Records of a square and its step number, in any order.
fn records(search: &Search, values: Values, period: usize) -> Vec<Find> {
    let is_named = |index: usize| matches!(values.token(index).mark, Mark::Square(_));
    let shortest = if is_named(0) || is_named(1) { 2 } else { 3 };
    let record = if period >= shortest { period } else { shortest };
    if values.len() < 2 * FEWEST_NUMBERS * record {
        return Vec::new();
    }
    let starts_lines =
        |&first: &usize| (1..4).all(|line| values.starts_line(first + line * record));
    let first = (0..record).find(starts_lines).unwrap_or(0);
    let starts = (first..values.len() + 1 - record).step_by(record);
    let sample = starts.clone().take(SAMPLE / record);
    let mut finds = Vec::new();
    for step in 0..record {
        let numbers: FxHashSet<_> =
            sample.clone().filter_map(|start| values.number(start + step)).collect();
        if 2 * numbers.len() <= sample.len() {
            continue;
        }
        let others: Vec<_> = (0..record).filter(|&column| column != step).collect();
        let named = others.iter().find(|&&column| is_named(first + column));
        let square = |start: usize, pair: &[usize]| match named
            .map(|column| values.token(start + column).mark)
        {
            Some(Mark::Square(square)) => Some(square),
            Some(_) => None,
            None => values.square(start + pair[0], start + pair[1]),
        };
        let is_position = |pair: &&[usize]| {
            let squares: SquareSet =
                sample.clone().filter_map(|start| square(start, pair)).collect();
            10 * squares.len() >= 9 * sample.len()
        };
        let Some(pair) = others.windows(if named.is_some() { 1 } else { 2 }).find(is_position)
        else {
            continue;
        };
        let cell = |start: usize| Some(Cell::new(values.place(start + step), square(start, pair)?));
        let cells: Vec<_> = starts.clone().filter_map(cell).collect();
        let (id, axes) =
            if named.is_some() { ("algebraic", Axes::Algebraic) } else { ("", Axes::Pairs) };
        let Some(find) =
            numbered(search.text, values.tokens, &cells, axes, search.board, search.rules)
        else {
            continue;
        };
        let squares = if named.is_some() { "squares in algebraic notation" } else { "" };
        let description = format!("{squares}, each with its step number");
        let span = values.part(first..first + starts.len() * record).span();
        let is_certain = find.is_certain();
        finds.push(Find { id: id.into(), description, span, is_guess: !is_certain, ..find });
        if is_certain {
            break;
        }
    }
    finds
}

/// The sequences that a run may hold: all of it, all but its counters, and each column alone.
fn columns(values: Values, period: usize) -> Vec<Vec<u32>> {
    let mut sequences = vec![values.places.to_vec()];
    let records = if period > 1 { period..=period } else { 2..=3 };
    for record in records.filter(|record| values.len() >= 2 * FEWEST_NUMBERS * record) {
        let is_idle = |column: usize| {
            let rows =
                (column + record..values.len() - record).step_by(record).take(SAMPLE / record);
            let rises = |step: i32| {
                rows.clone().all(|row| {
                    values.number(row).map(|own| own + step) == values.number(row + record)
                })
            };
            rises(0) || rises(1)
        };
        let busy: Vec<_> = (0..record).filter(|&column| !is_idle(column)).collect();
        if busy.len() == record {
            continue;
        }
        let only = |columns: &[usize]| {
            let places = values.places.iter().enumerate();
            places
                .filter(|(index, _)| columns.contains(&(index % record)))
                .map(|pair| *pair.1)
                .collect()
        };
        sequences.push(only(&busy));
        if busy.len() > 1 {
            sequences.extend(busy.chunks(1).map(only));
        }
    }
    sequences.retain(|sequence| !sequence.is_empty());
    sequences
}

/// The values with and without the lines at each end that are written unlike the rest: much
/// shorter, or with other words, or giving their count. No line that a comma joins on is dropped.
fn without_odd_lines(values: Values) -> Vec<Values> {
    const MOST_VALUES: usize = 12;
    let count = values.len();
    let line = |index: usize| &values.tokens[line_round(values.tokens, values.place(index))];
    let usual = line(count / 2);
    let is_odd = |index: usize| {
        let has_new_word =
            |token: &Token| token.is_word() && !usual.iter().any(|own| own.mark == token.mark);
        2 * line(index).len() <= usual.len() || line(index).iter().any(has_new_word)
    };
    let is_cut = |&index: &usize| values.starts_line(index) && values.token(index).punctuation == 0;
    let reach = MOST_VALUES.min(count / 3);
    let is_heading =
        |&cut: &usize| is_odd(cut - 1) || values.number(cut - 1) == Some((count - cut) as i32);
    let heads = (1..=reach).filter(is_cut).take_while(is_heading);
    let tails = (count - reach..count).rev().filter(is_cut).take_while(|&cut| is_odd(cut));
    let heads: Vec<_> = heads.collect();
    let tails: Vec<_> = tails.collect();
    // The innermost odd line may be the first or last of the list itself.
    let starts = [0].into_iter().chain(heads.into_iter().rev().take(2));
    let ends = [count].into_iter().chain(tails.into_iter().rev().take(2));
    starts.flat_map(|start| ends.clone().map(move |end| values.part(start..end))).collect()
}
