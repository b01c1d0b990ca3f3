//! A grid with gaps in its numbering, as a puzzle is printed.
//!
//! It has too few moves to be known by them, so it is known by its form: rows of one width that hold
//! nothing but numbers and signs for empty squares and holes.

use super::finds::{Axes, Find};
use super::reading::{Content, Naming};
use crate::model::board::{Board, Drawing, Shape};
use crate::model::geometry::{Rect, Rules, Square};
use std::ops::Range;

const LONGEST_TEXT: usize = 1 << 14;
const SHORTEST_SIDE: usize = 3;
/// One missing number is a slip in a tour.
const FEWEST_MISSING: usize = 2;
/// A path of so few squares has too few moves to be known by them either.
const MOST_BEGUN: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Number(i32),
    Empty,
    /// Either is an empty square, unless the grid counts from 0.
    Zero,
    MinusOne,
    Hole,
    /// A column's label.
    Letter,
    /// Anything else, such as a spreadsheet's error.
    Stray,
}

struct Line {
    bytes: Range<usize>,
    cells: Vec<Cell>,
    /// Whether separators part its cells, so that empty ones at its end may have been left out.
    is_separated: bool,
}

/// Whether numbers, in order, pass over enough others to be clues and not the start of a tour.
pub fn has_gaps(steps: &[(i32, Square)], squares: u64) -> bool {
    let (Some(first), Some(last)) = (steps.first(), steps.last()) else { return false };
    let spanned = (i64::from(last.0) - i64::from(first.0.min(1))) as u64 + 1;
    spanned.min(squares) >= (steps.len() + FEWEST_MISSING) as u64
}

/// The largest such grid in a short text, and its board if it marks holes.
pub fn find(text: &str, rules: Rules) -> Option<(Find, Option<Board>)> {
    if text.len() > LONGEST_TEXT {
        return None;
    }
    let lines = lines(text);
    let is_like = |one: &Option<Line>, next: &Option<Line>| match (one, next) {
        (Some(one), Some(next)) => {
            one.cells.len().abs_diff(next.cells.len()) <= 1 || one.is_separated && next.is_separated
        }
        _ => false,
    };
    let block = lines.chunk_by(is_like).max_by_key(|block| block.len())?;
    let mut block: Vec<_> = block.iter().flatten().collect();
    // A stray word makes a title of a line above the grid or below it.
    for _each_end in 0..2 {
        while block.pop_if(|line| line.cells.contains(&Cell::Stray)).is_some() {}
        block.reverse();
    }
    let span = block.first()?.bytes.start as u32..block.last()?.bytes.end as u32;
    let mut rows = without_labels(&block)?;
    let first = settle_zeros(&mut rows);
    let frame = Rect::sized(rows.len() as i32, rows[0].len() as i32);
    let cell = |square: Square| rows[square.row as usize][square.column as usize];
    let number = |square| match cell(square) {
        Cell::Number(number) => Some((number, square)),
        _ => None,
    };
    let mut cells: Vec<_> = frame.squares().filter_map(number).collect();
    cells.sort_by_key(|step| step.0);
    let count = |kind: Cell| frame.squares().filter(|&square| cell(square) == kind).count();
    let is_in_range = |step: &&(i32, Square)| step.0 as u64 <= frame.area();
    let different = cells.chunk_by(|one, other| one.0 == other.0).count();
    let is_puzzle = has_gaps(&cells, frame.area());
    let is_begun = (1..=MOST_BEGUN).contains(&cells.len()) && cells[0].0 == first;
    if !(is_puzzle || is_begun)
        || 4 * cells.iter().filter(is_in_range).count().min(different) < 3 * cells.len()
    {
        return None;
    }
    // A sign for a hole means an empty square if nothing else does.
    let board = (count(Cell::Hole) > 0 && count(Cell::Empty) > 0).then(|| {
        let mask = frame.squares().map(|square| cell(square) != Cell::Hole).collect();
        Board::new(Shape::Drawn(Drawing::new(frame, mask)))
    });
    let mut assumptions = guesses(&rows, block[0].is_separated);
    if first == 0 && cells[0].0 > 0 {
        assumptions.push("It was taken to count from 0, since its blanks are -1.".into());
    }
    let content = Content::Grid { cells, first, zeros_are_blank: true, bad_cell: None };
    let axes = Axes::Grid(frame, Naming::Algebraic);
    let description =
        if is_puzzle { "a grid of clues, with gaps" } else { "a grid that is mostly blank" };
    let find = Find::new(span, "grid-gaps", description, axes, content, rules);
    Some((Find { assumptions, ..find }, board))
}

/// Turns each 0 and -1 into a number or an empty square, and gives the number that the grid counts
/// from. Only a program that counts from 0 needs -1 for a blank.
fn settle_zeros(rows: &mut [Vec<Cell>]) -> i32 {
    let count = |kind: Cell| rows.iter().flatten().filter(|&&cell| cell == kind).count();
    let squares = rows.len() * rows[0].len() - count(Cell::Hole);
    let is_from_zero = match count(Cell::Zero) {
        0 => count(Cell::MinusOne) > 0 && count(Cell::Empty) + count(Cell::Number(1)) == 0,
        1 => count(Cell::MinusOne) + count(Cell::Empty) > 0,
        _ => false,
    } && count(Cell::Number(squares as i32)) == 0;
    for cell in rows.iter_mut().flatten() {
        *cell = match *cell {
            Cell::Zero if is_from_zero => Cell::Number(0),
            Cell::Zero | Cell::MinusOne => Cell::Empty,
            other => other,
        };
    }
    i32::from(!is_from_zero)
}

fn guesses(rows: &[Vec<Cell>], is_separated: bool) -> Vec<String> {
    let mut guesses = Vec::new();
    for (row, cells) in (1..).zip(rows) {
        if let Some(column) = cells.iter().position(|&cell| cell == Cell::Stray) {
            let column = column + 1;
            guesses.push(format!("The word in row {row}, column {column} was read as a blank."));
        }
    }
    // A spreadsheet may write separators round a table.
    let is_empty = |cells: &Vec<Cell>| cells.iter().all(|&cell| cell == Cell::Empty);
    let has_empty_edge = is_empty(&rows[0])
        || is_empty(&rows[rows.len() - 1])
        || rows.iter().all(|cells| cells.first() == Some(&Cell::Empty))
        || rows.iter().all(|cells| cells.last() == Some(&Cell::Empty));
    if is_separated && has_empty_edge {
        guesses.push("An empty outer row or column was taken to be part of the board.".into());
    }
    guesses
}

/// `None` stands for a line that is no row. Empty lines and rules are passed over.
fn lines(text: &str) -> Vec<Option<Line>> {
    let mut lines = Vec::new();
    let mut start = 0;
    for whole in text.split_inclusive('\n') {
        let line = whole.trim_end_matches(['\n', '\r']);
        let bytes = start..start + line.len();
        start += whole.len();
        let is_rule = line.contains("---") && (line.contains('+') || !line.contains(' '))
            || line.contains(['─', '═', '━']);
        if is_rule || line.trim_matches([' ', '[', ']', '{', '}', '\u{feff}']).is_empty() {
            continue;
        }
        let separator = ['|', '│', '\t', ';', ','].into_iter().find(|&sign| line.contains(sign));
        let cells: Vec<_> = match separator {
            Some(sign @ ('|' | '│')) => {
                let inner = line.trim().strip_prefix(sign).unwrap_or(line);
                inner.trim_end().split_terminator(sign).map(cell_of).collect()
            }
            Some(',') if line.contains([']', '}']) => line
                .trim_end_matches([',', ';', ']', '}', ')', ' '])
                .split(',')
                .map(cell_of)
                .collect(),
            Some(sign) => line.split(sign).map(cell_of).collect(),
            None => {
                let words = line.split_whitespace().filter(|word| !bare(word).is_empty());
                words.map(cell_of).collect()
            }
        };
        let is_row = cells.iter().filter(|&&cell| cell == Cell::Stray).count() <= 1;
        lines.push(is_row.then_some(Line { bytes, cells, is_separated: separator.is_some() }));
    }
    lines
}

fn bare(word: &str) -> &str {
    word.trim_matches(|sign: char| {
        sign.is_whitespace() || "[]{}()\"'\u{feff}\u{200b}".contains(sign)
    })
}

fn cell_of(word: &str) -> Cell {
    let word = bare(word);
    let is_all = |signs: &str| word.chars().all(|sign| signs.contains(sign));
    let is_null = ["null", "none", "na", "nan"].iter().any(|null| null.eq_ignore_ascii_case(word));
    if word.contains('0') && is_all("0.") {
        Cell::Zero
    } else if word.trim_end_matches(".0") == "-1" {
        Cell::MinusOne
    } else if is_null || is_all("0.-_?*·–—…□") {
        Cell::Empty
    } else if is_all("#xX×■█") {
        Cell::Hole
    } else if word.len() == 1 && word.as_bytes()[0].is_ascii_alphabetic() {
        Cell::Letter
    } else {
        word.trim_end_matches(".0")
            .parse()
            .ok()
            .filter(|&number| number > 0)
            .map_or(Cell::Stray, Cell::Number)
    }
}

/// The rows, all of one width, less any line of labels and the column of labels that goes with it.
fn without_labels(block: &[&Line]) -> Option<Vec<Vec<Cell>>> {
    let is_scale = |cells: &[Cell]| {
        let counts = |pair: &[Cell]| matches!(pair, [Cell::Number(one), Cell::Number(next)] if one.abs_diff(*next) == 1);
        cells.len() >= SHORTEST_SIDE
            && cells[1..].windows(2).all(counts)
            && cells[1..].contains(&Cell::Number(2))
    };
    let is_heading = |place: usize, cells: &[Cell]| {
        let has_letters =
            cells.iter().filter(|&&cell| cell == Cell::Letter).count() >= SHORTEST_SIDE;
        (place == 0 || place == block.len() - 1) && (has_letters || is_scale(cells))
    };
    let lines = block.iter().enumerate().filter(|(place, line)| !is_heading(*place, &line.cells));
    let lines: Vec<_> = lines.map(|line| line.1).collect();
    let width = lines.iter().map(|line| line.cells.len()).max()?;
    let mut rows = Vec::new();
    for line in lines {
        if line.cells.contains(&Cell::Letter) || (line.cells.len() < width && !line.is_separated) {
            return None;
        }
        let mut row = line.cells.clone();
        row.resize(width, Cell::Empty);
        rows.push(row);
    }
    let firsts: Vec<_> = rows.iter().filter_map(|row| row.first().copied()).collect();
    if is_scale(&firsts) {
        rows.iter_mut().for_each(|row| _ = row.remove(0));
    }
    (rows.len().min(rows.first()?.len()) >= SHORTEST_SIDE).then_some(rows)
}
