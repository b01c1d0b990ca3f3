//! Cutting a text into what could be the rows of a grid.

use super::tokens::*;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowEnd {
    Line,
    /// A line, in which every pair of separators has a cell between them.
    Cells,
    /// A bracket, a rule or the like, wherever the lines end.
    Bracket,
    /// A line, whose cells have this width and nothing between them.
    Packed(usize),
}

#[derive(Clone, Debug)]
pub struct Row {
    /// The tokens of the whole row, and those that are taken for its cells.
    all: Range<u32>,
    cells: Range<u32>,
    /// How many cells hold a number above 0.
    pub numbers: u32,
    /// How many lines and brackets end between the row before and this one.
    pub distance: u8,
    pub has_words: bool,
    /// Whether its first cell, and its last, count on from the rows beside it as labels do.
    is_labelled: [bool; 2],
}

impl Row {
    pub fn all(&self) -> Range<usize> {
        self.all.start as usize..self.all.end as usize
    }

    pub fn cells(&self) -> Range<usize> {
        self.cells.start as usize..self.cells.end as usize
    }

    /// Its cells, less any that look like labels.
    pub fn inner_cells(&self) -> Range<usize> {
        let [left, right] = self.is_labelled.map(usize::from);
        self.cells().start + left..self.cells().end - right
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }
}

pub fn rows(text: &str, tokens: &[Token], ends: RowEnd) -> Vec<Row> {
    let row_break = if ends == RowEnd::Bracket { ROW_END | EMPTY_LINE } else { NEW_LINE };
    let mut rows: Vec<Row> = Vec::new();
    let mut start = 0;
    for all in tokens.chunk_by(|_, next| !next.follows(row_break)) {
        let offset = start;
        start += all.len() as u32;
        let Some(cells) = longest_phrase(all) else { continue };
        let has_words = all[..cells.start].iter().chain(&all[cells.end..]).any(Token::is_word)
            || all[1..].iter().any(|token| token.follows(COLON));
        let numbers = all[cells.clone()].iter().filter(|token| token.number() > Some(0)).count();
        rows.push(Row {
            all: offset..start,
            cells: offset + cells.start as u32..offset + cells.end as u32,
            numbers: numbers as u32,
            distance: 0,
            has_words,
            is_labelled: [false; 2],
        });
    }
    remove_rules(&mut rows, tokens);
    mark_labels(&mut rows, tokens);
    for index in 1..rows.len() {
        let from = tokens[rows[index - 1].cells().end - 1].end() as usize;
        let between = &text.as_bytes()[from..tokens[rows[index].cells().start].start as usize];
        let is_end =
            |&&byte: &&u8| byte == b'\n' || (ends == RowEnd::Bracket && b"]}".contains(&byte));
        rows[index].distance = between.iter().filter(is_end).take(u8::MAX.into()).count() as u8;
    }
    rows
}

/// The most cells that follow one another with no heading, bracket or sentence among them. One
/// odd mark may stand between two cells, or several of a kind.
fn longest_phrase(tokens: &[Token]) -> Option<Range<usize>> {
    let opens_group = |index: usize| {
        let mut members = tokens[index + 1..].iter().take(2);
        tokens[index].follows(OPENING)
            && members.len() == 2
            && members.all(|token| !token.follows(OPENING | CLOSING))
    };
    let mut best: Option<Range<usize>> = None;
    let mut start = None;
    let mut is_in_group = false;
    for (index, token) in tokens.iter().enumerate() {
        let before = &tokens[index.saturating_sub(1)];
        let is_sentence = !token.is_cell() && !before.is_cell() && token.mark != before.mark;
        let closes_group = is_in_group && token.follows(CLOSING);
        if opens_group(index) || closes_group || is_sentence || token.follows(COLON) {
            start = None;
            is_in_group = opens_group(index);
        }
        if token.is_cell() {
            let phrase = *start.get_or_insert(index)..index + 1;
            if best.as_ref().is_none_or(|best| phrase.len() >= best.len()) {
                best = Some(phrase);
            }
        }
    }
    best
}

fn mark_labels(rows: &mut [Row], tokens: &[Token]) {
    for side in 0..2 {
        let edge = |row: &Row| tokens[[row.cells.start, row.cells.end - 1][side] as usize].number();
        for middle in 1..rows.len().saturating_sub(1) {
            let three = &mut rows[middle - 1..=middle + 1];
            let (Some(above), Some(own), Some(below)) =
                (edge(&three[0]), edge(&three[1]), edge(&three[2]))
            else {
                continue;
            };
            let has_title = three.iter().any(|row| row.has_words != three[0].has_words);
            if (own - above).abs() != 1 || below - own != own - above || has_title {
                continue;
            }
            for row in three.iter_mut().filter(|row| !row.is_labelled[side] && row.width() > 1) {
                row.is_labelled[side] = true;
                row.numbers -= u32::from(edge(row) > Some(0));
            }
        }
    }
}

/// A row of signs alone is a rule, unless it is as wide as the rows beside it and they use its sign.
fn remove_rules(rows: &mut Vec<Row>, tokens: &[Token]) {
    let has_numbers = |row: &Row| tokens[row.cells()].iter().any(|token| token.number().is_some());
    let mut kept = vec![true; rows.len()];
    let mut start = 0;
    for run in rows.chunk_by(|one, next| one.width() == next.width()) {
        let mut signs = vec![Mark::Blank('.')];
        let mut is_grid = false;
        for row in run.iter().filter(|row| has_numbers(row)) {
            is_grid = true;
            for token in &tokens[row.cells()] {
                if matches!(token.mark, Mark::Blank(_)) && !signs.contains(&token.mark) {
                    signs.push(token.mark);
                }
            }
        }
        for (row, kept) in run.iter().zip(&mut kept[start..]) {
            *kept =
                has_numbers(row) || (is_grid && signs.contains(&tokens[row.cells().start].mark));
        }
        start += run.len();
    }
    let mut kept = kept.into_iter();
    rows.retain(|_| kept.next() == Some(true));
}

/// The numbers of the lines where one same mark parts each number from the next, as a border of
/// stars or the name of a type does. Such a mark is decoration, though it could be a cell.
pub fn bare_numbers(tokens: &[Token]) -> Vec<Token> {
    const FEWEST_CELLS: usize = 3;
    let mut cells = Vec::new();
    for line in tokens.chunk_by(|_, next| !next.follows(NEW_LINE)) {
        let numbers = (0..line.len()).filter(|&index| line[index].number().is_some());
        let between = numbers.clone().zip(numbers.clone().skip(1));
        let is_marked = between.clone().all(|(from, to)| to > from + 1 || line[to].follows(COLON));
        let mut gaps = between.map(|(from, to)| gap(line, from, to));
        let first = gaps.next();
        if is_marked
            && numbers.clone().count() >= FEWEST_CELLS
            && gaps.all(|gap| Some(gap) == first)
        {
            let start = cells.len();
            cells.extend(numbers.map(|index| Token { breaks: 0, ..line[index] }));
            cells[start].breaks = NEW_LINE;
        }
    }
    cells
}

/// The cells of the lines that separators cut up, with a blank of no length for each empty one, so
/// that even a row of nothing but commas is a row. Empty unless some cell is.
pub fn with_empty_cells(text: &str, tokens: &[Token]) -> Vec<Token> {
    const MOST_CELLS: usize = 1 << 23;
    const SEPARATORS: [char; 3] = [',', ';', '\t'];
    let mut cells = Vec::new();
    if !text.contains(SEPARATORS) {
        return cells;
    }
    let mut has_empty_cell = false;
    let (mut rest, mut end) = (tokens, 0);
    for line in text.split_inclusive('\n') {
        let mut start = end;
        end += line.len();
        let count = rest.iter().take_while(|token| (token.start as usize) < end).count();
        let (mut own, later) = rest.split_at(count);
        rest = later;
        let Some(separator) = line.chars().find(|sign| SEPARATORS.contains(sign)) else { continue };
        let first = cells.len();
        let is_row = line.split(separator).take(MOST_CELLS).all(|field| {
            let blank = Token::cell(Mark::Blank('.'), start..start);
            start += field.len() + 1;
            let count = own.iter().take_while(|token| (token.start as usize) < start).count();
            let (within, after) = own.split_at(count);
            own = after;
            cells.push(Token { breaks: 0, ..*within.first().unwrap_or(&blank) });
            match within {
                [] => field.trim_matches([' ', '"', '\r', '\n', '\u{feff}']).is_empty(),
                [_] => true,
                _ => false,
            }
        });
        if !is_row {
            cells.truncate(first);
        } else if cells.len() >= MOST_CELLS {
            return Vec::new();
        } else {
            cells[first].breaks = NEW_LINE;
            has_empty_cell |= cells[first..].iter().any(|cell| cell.length == 0);
        }
    }
    if has_empty_cell { cells } else { Vec::new() }
}

/// The cells of the lines that `%2d` or `%3d` could have printed with nothing between them. Empty
/// unless some numbers have run together.
pub fn cut_evenly(text: &str, tokens: &[Token], width: usize) -> Vec<Token> {
    const WIDEST_ROW: usize = 32;
    const MOST_CELLS: usize = 1 << 20;
    let mut cells = Vec::new();
    let mut has_run_together = false;
    for line in tokens.chunk_by(|_, next| !next.follows(NEW_LINE)) {
        let (start, end) = (line[0].start as usize, line[line.len() - 1].end() as usize);
        let bytes = &text.as_bytes()[start..end];
        let is_numeric = |byte: &u8| byte.is_ascii_digit() || b" -".contains(byte);
        let is_padded =
            start == 0 || bytes.len().is_multiple_of(width) || text[..start].ends_with(' ');
        if !is_padded || bytes.len() > width * WIDEST_ROW || !bytes.iter().all(is_numeric) {
            continue;
        }
        // Numbers are aligned right, so the line is measured from its end.
        let cell = |end: usize| {
            let first = end.saturating_sub(width).max(start);
            let number = text[first..end].trim_start().parse().ok()?;
            Some(Token::cell(Mark::Number(number), first..end))
        };
        let Some(mut row) = (0..bytes.len().div_ceil(width))
            .rev()
            .map(|place| cell(end - place * width))
            .collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        row[0].breaks = NEW_LINE;
        has_run_together |= row.len() > line.len();
        cells.extend(row);
        if cells.len() > MOST_CELLS {
            break;
        }
    }
    if has_run_together { cells } else { Vec::new() }
}
