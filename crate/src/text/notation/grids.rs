//! Laying rows out as a grid.

use super::finds::{Axes, Find};
use super::numbering::{Cell, numbered};
use super::reading::{Content, MAX_FRAME, Naming};
use super::rows::{Row, RowEnd};
use super::scanner::{CELL_SEPARATORS, INVISIBLE};
use super::square_set::MARGIN;
use super::tokens::{COLON, Mark, Token, line_round};
use crate::model::board::Board;
use crate::model::geometry::{Rect, Rules, at};
use std::ops::Range;

/// The ways to read rows as a grid, the most natural first. Unless `all` are wanted, they stop at
/// one that has no fault.
pub fn readings(
    text: &str,
    tokens: &[Token],
    rows: &[&Row],
    ends: RowEnd,
    board: Option<&Board>,
    rules: Rules,
    all: bool,
) -> Vec<Find> {
    let whole = Table::of(text, tokens, rows, board, rules);
    let mut bare = whole.clone();
    let has_margins = bare.strip_margins();
    let (id, how) = match ends {
        RowEnd::Line if has_margins => ("grid", "a line to a row, without the labels round it"),
        RowEnd::Line => ("grid", "a line to a row"),
        RowEnd::Cells => ("grid-cells", "a line to a row, with empty cells between separators"),
        RowEnd::Bracket => ("grid-brackets", "with rows ended by brackets or rules"),
        RowEnd::Packed(_) => ("grid-packed", "in columns of one width with nothing between them"),
    };
    let mut finds = bare.arrangements(id, how, all);
    let is_small = tokens.len() < 1 << 16;
    let is_sound = finds.iter().any(|find| find.legal == find.steps && find.is_certain());
    if all || !is_sound {
        finds.extend(whole.unfolded(rows));
    }
    if has_margins && (all || is_small || !is_sound) {
        let id = if ends == RowEnd::Line { "grid-whole" } else { &format!("{id}-whole") };
        finds.extend(whole.arrangements(
            id,
            "a line to a row, with nothing taken for a label",
            all,
        ));
    }
    finds
}

#[derive(Clone)]
struct Table<'a> {
    text: &'a str,
    tokens: &'a [Token],
    board: Option<&'a Board>,
    rules: Rules,
    rows: Vec<Line>,
    naming: Naming,
}

/// A row's cells, and the tokens beside them that could be cells as well.
#[derive(Clone)]
struct Line {
    cells: Range<usize>,
    widest: Range<usize>,
}

impl<'a> Table<'a> {
    fn of(
        text: &'a str,
        tokens: &'a [Token],
        rows: &[&Row],
        board: Option<&'a Board>,
        rules: Rules,
    ) -> Self {
        let line = |row: &&Row| {
            let (all, cells) = (row.all(), row.cells());
            let is_odd = |index: usize, beside: usize| {
                let is_alike =
                    tokens[beside].is_cell() || tokens[beside].mark == tokens[index].mark;
                !tokens[index].is_cell() && is_alike && !tokens[index.max(beside)].follows(COLON)
            };
            let before =
                (all.start..cells.start).rev().take_while(|&index| is_odd(index, index + 1));
            let after = (cells.end..all.end).take_while(|&index| is_odd(index, index - 1));
            Line { widest: cells.start - before.count()..cells.end + after.count(), cells }
        };
        let mut rows: Vec<_> = rows.iter().map(line).collect();
        // What stands beside every row is a label.
        if rows.iter().all(|row| row.widest.start < row.cells.start) {
            rows.iter_mut().for_each(|row| row.widest.start += 1);
        }
        if rows.iter().all(|row| row.widest.end > row.cells.end) {
            rows.iter_mut().for_each(|row| row.widest.end -= 1);
        }
        Self { text, tokens, board, rules, rows, naming: Naming::Algebraic }
    }

    fn cells(&self, row: &Line) -> &'a [Token] {
        &self.tokens[row.cells.clone()]
    }

    /// Strips scales, sums, borders and comment signs from every side. Says whether a number went.
    fn strip_margins(&mut self) -> bool {
        const MOST_COLUMNS: usize = 4;
        let mut has_numbers = false;
        let mut left = None;
        for is_top in [true, false] {
            let (edge, inner) = match &self.rows[..] {
                [edge, inner, _, ..] if is_top => (edge, inner),
                [.., _, inner, edge] if !is_top => (edge, inner),
                _ => break,
            };
            let start = scale(self.cells(edge)).filter(|_| scale(self.cells(inner)).is_none());
            if start.is_some() || self.is_heading(edge, is_top) {
                left = left.or(start.filter(|scale| scale.1 == 1).map(|scale| scale.0));
                self.rows.remove(if is_top { 0 } else { self.rows.len() - 1 });
                has_numbers = true;
            }
        }
        for is_left in [true, false] {
            for _ in 0..MOST_COLUMNS {
                let edge = |row: &Line| {
                    let cells = self.cells(row);
                    if is_left { cells.first() } else { cells.last() }.copied()
                };
                let Some(column) = self.rows.iter().map(edge).collect::<Option<Vec<_>>>() else {
                    break;
                };
                let labels = scale(&column);
                let are_line_numbers = is_left && column.len() > 3 && counts_by(&column, 1);
                if labels.is_none()
                    && !are_line_numbers
                    && !self.is_border(&column)
                    && (is_left || !self.are_sums(&column))
                {
                    break;
                }
                if let (Some((top, step)), Naming::Algebraic) = (labels, self.naming) {
                    left = left.or_else(|| self.scale_beside());
                    let has_letters = left.is_none() && self.has_letters_beside();
                    if left.is_some() || has_letters {
                        self.naming = Naming::Labels { top, step, left };
                    }
                }
                has_numbers |= column[0].number().is_some();
                for row in &mut self.rows {
                    if is_left {
                        row.cells.start += 1;
                        row.widest.start = row.cells.start;
                    } else {
                        row.cells.end -= 1;
                        row.widest.end = row.cells.end;
                    }
                }
            }
        }
        self.rows.retain(|row| !row.cells.is_empty());
        has_numbers
    }

    /// The first label of a line of column numbers just above the grid or just below it.
    fn scale_beside(&self) -> Option<i32> {
        let above = self.rows[0].widest.start.checked_sub(1);
        let below = Some(self.rows[self.rows.len() - 1].widest.end)
            .filter(|&index| index < self.tokens.len());
        let mut lines = above.into_iter().chain(below).map(|index| line_round(self.tokens, index));
        lines
            .find_map(|line| scale(&self.tokens[line]).filter(|scale| scale.1 == 1))
            .map(|scale| scale.0)
    }

    /// Whether a line of file letters comes just above the grid or just below it.
    fn has_letters_beside(&self) -> bool {
        let above = self.rows[0].widest.start.checked_sub(1);
        let below = self.rows[self.rows.len() - 1].widest.end;
        let is_letter = |index: usize| {
            self.tokens.get(index).is_some_and(|token| matches!(token.mark, Mark::Letter(_)))
        };
        above.is_some_and(is_letter) || is_letter(below)
    }

    /// A first row that gives the grid's size among numbers that it has already, or a last row of
    /// its columns' sums.
    fn is_heading(&self, edge: &Line, is_top: bool) -> bool {
        let numbers = |row: &Line| self.cells(row).iter().filter_map(Token::number);
        let others = if is_top { &self.rows[1..] } else { &self.rows[..self.rows.len() - 1] };
        let width = edge.cells.len();
        if others.iter().any(|row| row.cells.len() != width) {
            return false;
        }
        if !is_top {
            let sum = |column: usize| {
                let cells = others.iter().filter_map(|row| self.cells(row)[column].number());
                Some(cells.map(i64::from).sum::<i64>())
            };
            let mut totals =
                self.cells(edge).iter().map(|cell| cell.number().map(i64::from)).enumerate();
            return others.len() > 2 && totals.all(|(column, total)| total == sum(column));
        }
        let sides = [others.len() as i32, width as i32];
        let is_small = |number: i32| (0..=sides[0].max(sides[1])).contains(&number);
        numbers(edge).all(is_small)
            && sides.iter().all(|side| numbers(edge).any(|number| number == *side))
            && others
                .iter()
                .flat_map(numbers)
                .all(|number| number <= sides[0].saturating_mul(sides[1]))
    }

    /// The same thing on every row, other than a sign that could be the grid's own blank.
    fn is_border(&self, column: &[Token]) -> bool {
        let mark = column[0].mark;
        if column.len() < 3 || column.iter().any(|token| token.mark != mark) {
            return false;
        }
        let elsewhere = || {
            let inner =
                self.rows.iter().flat_map(|row| self.cells(row).iter().skip(1).rev().skip(1));
            inner.into_iter().any(|token| token.mark == mark)
        };
        match mark {
            Mark::Blank('#') => true,
            Mark::Blank(sign) => "*-".contains(sign) && !elsewhere(),
            _ => column[0].number().is_none_or(|number| number > 0),
        }
    }

    fn are_sums(&self, column: &[Token]) -> bool {
        self.rows.iter().zip(column).all(|(row, total)| {
            let sum: i64 = self.cells(row).iter().filter_map(Token::number).map(i64::from).sum();
            row.cells.len() > 3
                && total.number().is_some_and(|total| total > 0 && 2 * i64::from(total) == sum)
        })
    }

    /// Where rows differ in length, blanks must be found from the separators or from the spacing.
    fn arrangements(&self, id: &str, how: &str, all: bool) -> Vec<Find> {
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_even = self.rows.iter().all(|row| row.widest.len() >= width);
        let in_order = || {
            let how =
                if is_even { how } else { &format!("{how}, though the rows differ in length") };
            self.weigh(id, how, self.in_order(width))
        };
        let mut finds = Vec::new();
        if is_even {
            finds.extend(in_order());
            if !all && finds.iter().any(Find::is_certain) {
                return finds;
            }
        }
        let (suffix, manner, cells) = match self.by_separators() {
            Some(cells) => ("cells", "with empty cells between separators", cells),
            None => ("spacing", "with blanks found from the spacing", self.by_spacing()),
        };
        let is_new = || {
            Rect::around(cells.iter().map(|cell| cell.square))
                .is_some_and(|frame| frame.columns() as usize != width)
        };
        if !is_even || is_new() {
            finds.extend(self.weigh(&format!("{id}-{suffix}"), &format!("{how}, {manner}"), cells));
        }
        if !is_even {
            finds.extend(in_order());
        }
        finds
    }

    /// MATLAB, R and pandas print a wide grid as several narrow ones, each with some of its columns.
    fn unfolded(&self, rows: &[&Row]) -> Option<Find> {
        let usual = rows[1..].iter().map(|row| row.distance).min()?;
        let mut cells = Vec::new();
        let (mut height, mut left) = (None, 0);
        for part in rows.chunk_by(|_, next| next.distance == usual) {
            // A heading between the parts may have been taken for a row.
            if part.len() < 3 {
                continue;
            }
            if part.len() == rows.len() {
                return None;
            }
            let mut table = Table::of(self.text, self.tokens, part, self.board, self.rules);
            table.strip_margins();
            let width = table.rows.iter().map(|row| row.cells.len()).max()?;
            if *height.get_or_insert(table.rows.len()) != table.rows.len() {
                return None;
            }
            let moved = |cell: Cell| Cell::new(cell.token(), cell.square + at(0, left));
            cells.extend(table.in_order(width).into_iter().map(moved));
            left += width as i32;
        }
        let find = self.weigh("grid-folded", "printed a few columns at a time", cells)?;
        let counted: usize = rows.iter().map(|row| row.numbers as usize).sum();
        (find.is_likely() && 10 * (find.steps + 1) >= 9 * counted).then_some(find)
    }

    fn in_order(&self, width: usize) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.rows.iter().map(|row| row.widest.len()).sum());
        for (row, line) in (0..).zip(&self.rows) {
            let end = line.widest.end.min(line.cells.start + width);
            let start = line.widest.start.max(end.saturating_sub(width));
            cells.extend(
                (0..).zip(start..end).map(|(column, token)| Cell::new(token, at(row, column))),
            );
        }
        cells
    }

    /// Each token that could be a cell, with how much of its line comes before it by some measure.
    fn measured(&self, counts: impl Fn(char) -> bool) -> Vec<Cell> {
        const LONGEST_LEAD: usize = 1 << 16;
        let mut cells = Vec::new();
        for (row, line) in (0..).zip(&self.rows) {
            let first = self.tokens[line.widest.start].start as usize;
            let earlier = line
                .widest
                .start
                .checked_sub(1)
                .map_or(0, |index| self.tokens[index].end() as usize);
            let lead = self.text.as_bytes()[..first]
                .iter()
                .rev()
                .take(LONGEST_LEAD.min(first - earlier + 80));
            let mut position = first - lead.take_while(|&&byte| byte != b'\n').count();
            let mut measure = 0;
            for token in line.widest.clone() {
                let start = self.tokens[token].start as usize;
                let passed = self.text.get(position..start).unwrap_or_default();
                measure += passed.chars().filter(|&sign| counts(sign)).count() as i32;
                position = start;
                cells.push(Cell::new(token, at(row, measure)));
            }
        }
        cells
    }

    /// Drops the odd marks that lie outside the columns of the plain cells.
    fn within_columns(&self, mut cells: Vec<Cell>) -> Vec<Cell> {
        let is_plain =
            |cell: &Cell| self.rows[cell.square.row as usize].cells.contains(&cell.token());
        let bounds =
            Rect::around(cells.iter().filter(|cell| is_plain(cell)).map(|cell| cell.square));
        cells.retain(|cell| bounds.is_some_and(|bounds| bounds.contains(cell.square)));
        cells
    }

    fn by_separators(&self) -> Option<Vec<Cell>> {
        let cells = self.within_columns(self.measured(|sign| CELL_SEPARATORS.contains(sign)));
        cells.windows(2).all(|pair| pair[0].square != pair[1].square).then_some(cells)
    }

    /// Marks that overlap from row to row share a column.
    fn by_spacing(&self) -> Vec<Cell> {
        const WIDEST_CELL: usize = 8;
        let mut cells = self.measured(|sign| !INVISIBLE.contains(&sign));
        let ink = |cell: &Cell| {
            let start = cell.square.column as usize;
            start
                ..start
                    + self.text[self.tokens[cell.token()].bytes()].chars().count().min(WIDEST_CELL)
        };
        let mut is_inked =
            vec![false; cells.iter().map(|cell| ink(cell).end + 1).max().unwrap_or(0)];
        for cell in cells.iter().filter(|cell| self.tokens[cell.token()].is_cell()) {
            is_inked[ink(cell)].fill(true);
        }
        cells.retain(|cell| is_inked[ink(cell)].contains(&true));
        let ends: Vec<_> =
            (1..is_inked.len()).filter(|&end| is_inked[end - 1] && !is_inked[end]).collect();
        let mut pitches: Vec<_> = ends.windows(2).map(|pair| pair[1] - pair[0]).collect();
        pitches.sort_unstable();
        let pitch = pitches.get(pitches.len().saturating_sub(1) / 2).copied().unwrap_or(1);
        let mut columns = vec![0; is_inked.len()];
        for pair in ends.windows(2) {
            let column = columns[pair[0] - 1] + ((pair[1] - pair[0] + pitch / 3) / pitch).max(1);
            columns[pair[0]..pair[1]].fill(column);
        }
        for cell in &mut cells {
            cell.square.column = columns[ink(cell).start] as i32;
        }
        cells
    }

    /// Whether one same mark fills a margin, and nothing inside it. A given board may include it.
    fn has_margin(&self, cells: &[Cell], bounds: Rect) -> bool {
        let corner = self.tokens[cells[0].token()].mark;
        let is_in_place = |cell: &Cell| {
            (self.tokens[cell.token()].mark == corner)
                != bounds.grown(-MARGIN).contains(cell.square)
        };
        bounds.rows().min(bounds.columns()) > 2 * MARGIN + 2
            && self.board.is_none_or(|board| board.frame().area() < bounds.area())
            && cells.len() as u64 == bounds.area()
            && cells.iter().all(is_in_place)
    }

    fn weigh(&self, id: &str, how: &str, mut cells: Vec<Cell>) -> Option<Find> {
        let mut bounds = Rect::around(cells.iter().map(|cell| cell.square))?;
        // A spreadsheet may write empty cells round a table.
        let sides = |frame: Rect| (frame.rows(), frame.columns());
        if self.board.is_none_or(|board| sides(board.frame()) != sides(bounds))
            && cells.iter().any(|cell| self.tokens[cell.token()].length == 0)
        {
            let written = cells.iter().filter(|cell| self.tokens[cell.token()].length > 0);
            bounds = Rect::around(written.map(|cell| cell.square))?;
            cells.retain(|cell| bounds.contains(cell.square));
        }
        let has_margin = self.has_margin(&cells, bounds);
        if has_margin {
            bounds = bounds.grown(-MARGIN);
            cells.retain(|cell| bounds.contains(cell.square));
        }
        if bounds.area() > MAX_FRAME || bounds.rows().min(bounds.columns()) < 2 {
            return None;
        }
        cells.iter_mut().for_each(|cell| cell.square = cell.square - bounds.corner());
        let frame = Rect::sized(bounds.rows(), bounds.columns());
        let axes = Axes::Grid(frame, self.naming);
        let mut find = numbered(self.text, self.tokens, &cells, axes, self.board, self.rules)?;
        find.id = id.into();
        find.description = format!("{}, {how}", find.description);
        if has_margin {
            find.assumptions.push("The two rings of blanks round the grid were left out.".into());
        }
        let is_plain = |cell: &&Cell| self.tokens[cell.token()].is_cell();
        let is_table = 10 * cells.iter().filter(is_plain).count() as u64 >= 9 * frame.area();
        find.has_form = is_table && is_numbering(&find.content, frame);
        let beside = |pair: &[Line]| {
            let (last, first) = (pair[0].widest.end - 1, pair[1].widest.start);
            (first > last + 1).then(|| self.tokens[last].end()..self.tokens[first].start)
        };
        find.skipped = self.rows.windows(2).filter_map(beside).collect();
        Some(find)
    }
}

/// The first label and the step, if numbers count up or down by one with 0 or 1 at one end.
pub fn scale(labels: &[Token]) -> Option<(i32, i32)> {
    // A corner may hold a sign.
    let labels = if labels.first()?.number().is_none() { &labels[1..] } else { labels };
    let [first, second, .., last] = labels else { return None };
    let (first, last) = (first.number()?, last.number()?);
    let step = second.number()? - first;
    (step.abs() == 1 && counts_by(labels, step) && (0..=1).contains(&first.min(last)))
        .then_some((first, step))
}

fn counts_by(labels: &[Token], step: i32) -> bool {
    let next = |label: &Token| label.number().map(|number| number + step);
    labels.windows(2).all(|pair| next(&pair[0]).is_some_and(|next| pair[1].number() == Some(next)))
}

/// Whether a grid's numbers are those of a tour, whatever their order.
fn is_numbering(content: &Content, frame: Rect) -> bool {
    let Content::Grid { cells, .. } = content else { return false };
    let different = cells.chunk_by(|one, other| one.0 == other.0).count();
    frame.rows().min(frame.columns()) >= 3
        && 2 * cells.len() as u64 >= frame.area()
        && cells.iter().all(|cell| cell.0 as u64 <= frame.area())
        && 10 * different >= 8 * cells.len()
}
