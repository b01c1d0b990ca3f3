//! Grids that stand side by side.
//!
//! A band of lines is cut into panels, so that each is as near as can be to a numbering of its own.
//! A cut must follow a gutter, unless the panels on both sides are plainly whole. Each panel is then
//! read as if it stood alone.

use super::blocks;
use super::finds::Find;
use super::grids::scale;
use super::rows::RowEnd;
use super::scanner::{CELL_SEPARATORS, INVISIBLE};
use super::search::Search;
use super::square_set::SMALLEST_TOUR;
use super::tokens::{EMPTY_LINE, NEW_LINE, Token};
use super::weights::{REPEAT_COSTS, WHOLE_PANEL};
use crate::error::Result;
use std::ops::Range;

/// The most tokens in a band.
const LARGEST_BAND: usize = 1 << 18;
/// The fewest rows and columns of a panel.
const SHORTEST_SIDE: usize = 3;
const TAB_STOP: usize = 8;

pub async fn find(search: &mut Search<'_>, tokens: &[Token]) -> Result<()> {
    for band in bands(tokens) {
        let count: usize = band.iter().map(|line| line.len()).sum();
        if count > LARGEST_BAND || !could_hold_several(&band, count) {
            continue;
        }
        let cells = cells(search.text, &band);
        let (mut best, mut panels) = (i64::MIN, Vec::new());
        for measure in MEASURES {
            let places = columns_by(measure, &cells);
            let (score, panel_of_column, work) = cut(&columns(&cells, &places), band.len());
            search.spend(3 * count + work).await?;
            let own = split(&cells, places.iter().map(|&place| panel_of_column[place]));
            let score = score.saturating_sub(own.iter().map(|panel| raggedness(panel)).sum());
            if score > best {
                (best, panels) = (score, own);
            }
        }
        if panels.len() > 1 {
            read_panels(search, &band.concat(), &panels).await?;
        }
    }
    Ok(())
}

/// Any table can be cut somehow. The cut stands only if it brings a grid to light, and loses no
/// moves that the band has as a whole.
async fn read_panels(search: &mut Search<'_>, band: &[Token], panels: &[Vec<Token>]) -> Result<()> {
    let most_moves = |finds: &[Find]| finds.iter().map(|find| find.legal).max().unwrap_or(0);
    let mut whole = grids_in(search, band).await?;
    whole.retain(Find::is_likely);
    let (mut finds, mut moves) = (Vec::new(), 0);
    for panel in panels {
        let own = grids_in(search, panel).await?;
        moves += most_moves(&own);
        let rows = panel.chunk_by(|_, next| !next.follows(NEW_LINE));
        let strips: Vec<_> = rows.map(|row| row[0].start..row[row.len() - 1].end()).collect();
        finds.extend(own.into_iter().map(|find| in_strips(find, &strips)));
    }
    let is_grid =
        |find: &Find| find.is_likely() || (find.has_form && find.steps + 1 >= SMALLEST_TOUR);
    if moves >= most_moves(&whole) && finds.iter().any(is_grid) {
        search.finds.append(&mut finds);
    }
    Ok(())
}

async fn grids_in(search: &mut Search<'_>, tokens: &[Token]) -> Result<Vec<Find>> {
    let earlier = search.finds.len();
    blocks::find(search, tokens, RowEnd::Line).await?;
    Ok(search.finds.split_off(earlier))
}

fn in_strips(find: Find, strips: &[Range<u32>]) -> Find {
    let first = strips.partition_point(|strip| strip.end <= find.span.start);
    let own = strips[first..].iter().take_while(|strip| strip.start < find.span.end);
    let description = format!("{}, beside another", find.description);
    Find { strips: own.cloned().collect(), skipped: Vec::new(), description, ..find }
}

/// The runs of lines that are mostly cells, parted by empty lines unless every line is.
fn bands(tokens: &[Token]) -> Vec<Vec<&[Token]>> {
    let mut bands = Vec::new();
    let mut band: Vec<&[Token]> = Vec::new();
    let lines = tokens.chunk_by(|_, next| !next.follows(NEW_LINE));
    for line in lines.chain([&[][..]]) {
        let cells = line.iter().filter(|token| token.is_cell()).count();
        let is_row = cells >= 2 && 2 * cells > line.len();
        let is_spaced = |line: &[Token]| line[0].follows(EMPTY_LINE);
        if !is_row || band.get(1).is_some_and(|second| is_spaced(second) != is_spaced(line)) {
            // Where double spacing ends, its last line is the first of the next band.
            let next = band.pop_if(|_| is_row && !is_spaced(line));
            if band.len() >= SHORTEST_SIDE && band.iter().any(|row| row.len() >= 2 * SHORTEST_SIDE)
            {
                bands.push(band.clone());
            }
            band.clear();
            band.extend(next);
        }
        if is_row {
            band.push(line);
        }
    }
    bands
}

/// A quick test that spares a single grid, and most other tables, a closer look.
fn could_hold_several(band: &[&[Token]], count: usize) -> bool {
    const FEWEST: usize = 8;
    let mut tally = Tally::new(count);
    band.iter().copied().flatten().for_each(|token| tally.add(token));
    let early = tally.is_seen.iter().take(SMALLEST_TOUR + 1).filter(|&&is_seen| is_seen).count();
    let spare = count - tally.count + tally.repeats;
    early >= FEWEST && spare >= FEWEST.max(count / 16)
}

/// How near some cells are to a numbering. Zeros are passed over, since they may be blanks.
struct Tally {
    is_seen: Vec<bool>,
    count: usize,
    /// The different numbers that are no higher than the count.
    in_range: usize,
    repeats: usize,
}

impl Tally {
    fn new(most: usize) -> Self {
        Self { is_seen: vec![false; most + 1], count: 0, in_range: 0, repeats: 0 }
    }

    fn add(&mut self, token: &Token) {
        let Some(number @ 1..) = token.number() else { return };
        self.count += 1;
        match self.is_seen.get_mut(number as usize) {
            Some(true) => self.repeats += 1,
            Some(is_seen) => {
                *is_seen = true;
                self.in_range += usize::from((number as usize) < self.count);
            }
            None => {}
        }
        self.in_range += usize::from(self.is_seen[self.count]);
    }

    fn is_whole(&self) -> bool {
        WHOLE_PANEL.is_cleared(self.in_range, self.count)
    }

    fn score(&self) -> i64 {
        self.in_range as i64 - REPEAT_COSTS * self.repeats as i64
    }
}

/// A token of a band, and how far along its line it is.
struct Cell {
    token: Token,
    row: usize,
    /// In characters, with tabs expanded.
    ink: Range<usize>,
    /// How many tokens, separators, tabs and gutters come before it.
    order: usize,
    separators: usize,
    tabs: usize,
    gutters: usize,
    /// Whether it is further from the token before it than is usual, or punctuated otherwise.
    follows_gutter: bool,
}

fn cells(text: &str, band: &[&[Token]]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (row, line) in band.iter().enumerate() {
        let mut byte = text[..line[0].start as usize].rfind('\n').map_or(0, |end| end + 1);
        let (mut end, mut separators, mut tabs) = (0, 0, 0);
        for (order, &token) in line.iter().enumerate() {
            let before = &text[byte..token.start as usize];
            let start = before.chars().fold(end, |place: usize, sign| match sign {
                '\t' => (place + 1).next_multiple_of(TAB_STOP),
                _ => place + usize::from(!INVISIBLE.contains(&sign)),
            });
            separators += before.chars().filter(|&sign| CELL_SEPARATORS.contains(sign)).count();
            tabs += before.matches('\t').count();
            (byte, end) = (token.end() as usize, start + text[token.bytes()].chars().count());
            let ink = start..end;
            cells.push(Cell {
                token,
                row,
                ink,
                order,
                separators,
                tabs,
                gutters: 0,
                follows_gutter: false,
            });
        }
    }
    mark_gutters(&mut cells);
    cells
}

/// How one cell is parted from the next.
struct Gap {
    /// From start to start, from end to end, and from end to start. Numbers may be aligned on either
    /// side, so a gutter must lengthen all three.
    lengths: [usize; 3],
    /// The hash of its punctuation, and the number of its separators.
    signs: (u16, usize),
}

impl Gap {
    fn between(one: &Cell, next: &Cell) -> Self {
        let (from, to) = (&one.ink, &next.ink);
        Self {
            lengths: [to.start - from.start, to.end - from.end, to.start - from.end],
            signs: (next.token.punctuation, next.separators - one.separators),
        }
    }
}

fn mark_gutters(cells: &mut [Cell]) {
    let pairs = cells.windows(2).filter(|pair| pair[1].order > 0);
    let mut gaps: Vec<_> = pairs.map(|pair| Gap::between(&pair[0], &pair[1])).collect();
    let middle = gaps.len() / 2;
    let usual_lengths = [0, 1, 2]
        .map(|by| gaps.select_nth_unstable_by_key(middle, |gap| gap.lengths[by]).1.lengths[by]);
    let usual_signs = gaps.select_nth_unstable_by_key(middle, |gap| gap.signs).1.signs;
    for index in 1..cells.len() {
        if cells[index].order > 0 {
            let Gap { lengths, signs } = Gap::between(&cells[index - 1], &cells[index]);
            let is_gutter = signs != usual_signs
                || lengths.into_iter().zip(usual_lengths).all(|(own, usual)| own > usual);
            cells[index].follows_gutter = is_gutter;
            cells[index].gutters = cells[index - 1].gutters + usize::from(is_gutter);
        }
    }
}

/// Where a cell lies across its band.
type Measure = fn(&Cell) -> Range<usize>;

/// Lines may be aligned, or cut by separators or tabs, or ragged with or without gutters.
const MEASURES: [Measure; 5] = [
    |cell| cell.ink.clone(),
    |cell| cell.separators..cell.separators + 1,
    |cell| cell.tabs..cell.tabs + 1,
    |cell| cell.gutters..cell.gutters + 1,
    |cell| cell.order..cell.order + 1,
];

/// The column of each cell. Cells that overlap from row to row share one.
fn columns_by(measure: Measure, cells: &[Cell]) -> Vec<usize> {
    let mut order: Vec<_> = (0..cells.len()).collect();
    order.sort_by_key(|&index| measure(&cells[index]).start);
    let mut places = vec![0; cells.len()];
    let (mut count, mut end) = (0, 0);
    for index in order {
        let extent = measure(&cells[index]);
        count += usize::from(extent.start >= end);
        end = end.max(extent.end);
        places[index] = count - 1;
    }
    places
}

#[derive(Clone)]
struct Column {
    /// Less any labels, which would count as repeats.
    tokens: Vec<Token>,
    /// The most cells that one row has in it.
    width: usize,
    follows_gutter: bool,
    is_labels: bool,
}

fn columns(cells: &[Cell], places: &[usize]) -> Vec<Column> {
    let count = places.iter().max().map_or(0, |last| last + 1);
    let mut columns =
        vec![
            Column { tokens: Vec::new(), width: 0, follows_gutter: true, is_labels: false };
            count
        ];
    let mut width = 0;
    for (index, (cell, &place)) in cells.iter().zip(places).enumerate() {
        let before = (cell.order > 0).then(|| places[index - 1]);
        width = if before == Some(place) { width } else { 0 } + usize::from(cell.token.is_cell());
        for column in &mut columns[before.unwrap_or(place) + 1..place + 1] {
            column.follows_gutter &= cell.follows_gutter;
        }
        let is_edge = |cell: &Cell| cell.order == 0 || cell.follows_gutter;
        let stands_alone = is_edge(cell) && cells.get(index + 1).is_none_or(is_edge);
        let shares_column = before == Some(place) || places.get(index + 1) == Some(&place);
        if !(stands_alone && shares_column) {
            columns[place].tokens.push(cell.token);
        }
        columns[place].width = columns[place].width.max(width);
    }
    for column in &mut columns {
        if scale(&column.tokens).is_some() {
            *column =
                Column { tokens: Vec::new(), width: 0, follows_gutter: true, is_labels: true };
        }
    }
    // Labels belong to the grid on their right, unless that has its own.
    for place in 1..count {
        columns[place].follows_gutter &= !columns[place - 1].is_labels || columns[place].is_labels;
    }
    columns
}

/// The best way to cut columns into panels: its score, each column's panel, and the work it took.
fn cut(columns: &[Column], rows: usize) -> (i64, Vec<usize>, usize) {
    const MOST_STARTS: usize = 64;
    let count = columns.iter().map(|column| column.tokens.len()).sum();
    let is_gutter = |place: usize| columns.get(place).is_none_or(|next| next.follows_gutter);
    // For the columns before each place: the best score, and where its last panel starts.
    let mut best = vec![None; columns.len() + 1];
    best[0] = Some((0, 0));
    let mut starts = 0;
    for start in 0..columns.len() {
        let Some((before, _)) = best[start].filter(|_| starts < MOST_STARTS) else { continue };
        starts += 1;
        let (mut tally, mut width) = (Tally::new(count), 0);
        for (end, column) in (start + 1..).zip(&columns[start..]) {
            column.tokens.iter().for_each(|token| tally.add(token));
            width += column.width;
            let is_fenced = is_gutter(start) && is_gutter(end);
            let takes_labels = column.is_labels && !is_gutter(end);
            // A gutter breaks a tie, and a cut with none must gain more than a column could.
            let score = before + tally.score() + if is_fenced { 1 } else { -(rows as i64) };
            if width >= SHORTEST_SIDE
                && !takes_labels
                && (is_fenced || tally.is_whole())
                && best[end].is_none_or(|(known, _)| score > known)
            {
                best[end] = Some((score, start));
            }
        }
    }
    let mut panels = vec![0; columns.len()];
    let mut end = columns.len();
    while let Some((_, start)) = best[end].filter(|_| end > 0) {
        panels[start..end].fill(start);
        end = start;
    }
    (best[columns.len()].map_or(i64::MIN, |best| best.0), panels, starts * count)
}

/// The tokens of each panel from the left, with its rows as lines.
fn split(cells: &[Cell], panel_of_cell: impl Iterator<Item = usize>) -> Vec<Vec<Token>> {
    let mut placed: Vec<_> = panel_of_cell.zip(cells).collect();
    placed.sort_by_key(|pair| pair.0);
    let tokens = |panel: &[(usize, &Cell)]| {
        let mut tokens = Vec::with_capacity(panel.len());
        for row in panel.chunk_by(|one, next| one.1.row == next.1.row) {
            tokens.push(Token { breaks: NEW_LINE, ..row[0].1.token });
            tokens.extend(row[1..].iter().map(|pair| pair.1.token));
        }
        tokens
    };
    placed.chunk_by(|one, next| one.0 == next.0).map(tokens).collect()
}

/// How often a row differs in length from the one above.
fn raggedness(panel: &[Token]) -> i64 {
    let lengths = panel.chunk_by(|_, next| !next.follows(NEW_LINE)).map(<[Token]>::len);
    lengths.clone().zip(lengths.skip(1)).filter(|(above, own)| above != own).count() as i64
}
