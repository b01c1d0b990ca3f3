//! What the marks in a grid's cells mean: step numbers, blanks, the tour's ends, or a mistake.

use super::finds::{Axes, Find, is_legal};
use super::reading::{BadCell, Content};
use super::tokens::{Mark, NULL, Token};
use crate::model::board::Board;
use crate::model::geometry::{Rules, Square};

type Steps = Vec<(i32, Square)>;

/// A token in its place.
#[derive(Clone, Copy)]
pub struct Cell {
    token: u32,
    pub square: Square,
}

impl Cell {
    pub fn new(token: usize, square: Square) -> Self {
        Self { token: token as u32, square }
    }

    pub fn token(self) -> usize {
        self.token as usize
    }
}

/// The find that cells make, still without an id. They must be in the text's order.
pub fn numbered(
    text: &str,
    tokens: &[Token],
    cells: &[Cell],
    axes: Axes,
    board: Option<&Board>,
    rules: Rules,
) -> Option<Find> {
    let number = |cell: &Cell| tokens[cell.token()].number().filter(|&number| number >= 0);
    let mut steps = Steps::with_capacity(cells.len() + 2);
    steps.extend(cells.iter().filter_map(|cell| Some((number(cell)?, cell.square))));
    sort(&mut steps);
    let written = |cell: &Cell| &text[tokens[cell.token()].bytes()];
    let is_hole = |square: Square| {
        matches!(axes, Axes::Grid(..))
            && board.is_some_and(|board| board.frame().contains(square) && !board.contains(square))
    };
    let mut assumptions = Vec::new();
    let mut bad_cell = None;
    let zeros = steps.partition_point(|step| step.0 == 0);
    let mut zeros_are_blank = zeros > 2 || (zeros == 2 && is_whole(&steps[2..]));
    if zeros == 1 && steps.len() > 2 {
        let (zero, rest) = (steps[0].1, &steps[1..]);
        if is_hole(zero) {
            zeros_are_blank = true;
        } else if let Some(number) = stray_zero(zero, rest, rules) {
            bad_cell = Some(BadCell { square: zero, text: "0".into(), number });
            steps.remove(0);
        } else if is_whole(rest) && !is_legal(rules, zero, rest[0].1) && is_path(rest, rules) {
            // A program that stops one square short leaves a 0 that is no part of its path.
            assumptions
                .push("The 0 was read as an empty square, since it is no move from the 1.".into());
            zeros_are_blank = true;
        }
    }
    if zeros_are_blank {
        steps.drain(..zeros);
    }
    if matches!(axes, Axes::Grid(frame, _) if frame.area() == steps.len() as u64)
        && let [first, .., last] = steps[..]
        && (2..).zip(&steps).all(|(number, step)| step.0 == number)
        && is_legal(rules, last.1, first.1)
    {
        assumptions.push(format!("The {} was read as the return to the start, 1.", last.0));
        steps.rotate_right(1);
        steps[0].0 = 1;
    }
    for cell in lone_marks(tokens, cells).into_iter().filter(|cell| !is_hole(cell.square)) {
        let (first, last) = (*steps.first()?, *steps.last()?);
        let mark = tokens[cell.token()].mark;
        let is_name = matches!(mark, Mark::Label(_)) || names_an_end(written(&cell));
        let leads_in = is_legal(rules, cell.square, first.1);
        let leads_out = is_legal(rules, last.1, cell.square);
        let gap = missing_number(&steps);
        let number = match (mark, gap) {
            (Mark::Label(number), _) => number,
            (_, Some(1)) if first.0 > 1 && leads_out && !leads_in => last.0 + 1,
            (_, Some(number)) => number,
            _ if first.0 == 1 && leads_in && !leads_out => 0,
            _ => last.0 + 1,
        };
        let is_end = number < first.0 || number > last.0;
        if is_name && (is_end || mark == Mark::Label(number)) {
            let (row, column) = (cell.square.row + 1, cell.square.column + 1);
            assumptions
                .push(format!("The word in row {row}, column {column} was read as {number}."));
            insert(&mut steps, number, cell.square);
        } else if bad_cell.is_none() && (mark != Mark::Blank(NULL) || gap.is_some()) {
            bad_cell = Some(BadCell { square: cell.square, text: written(&cell).into(), number });
        }
    }
    if let Some(cell) = &bad_cell {
        insert(&mut steps, cell.number, cell.square);
    }
    let first = steps.first()?.0.min(1);
    let description = format!("a grid of step numbers from {first}");
    let span = tokens[cells.first()?.token()].start..tokens[cells.last()?.token()].end();
    let content = Content::Grid { cells: steps, first, zeros_are_blank, bad_cell };
    Some(Find { assumptions, ..Find::new(span, "", &description, axes, content, rules) })
}

/// Numbers that are all different and have no gap fall straight into place.
fn sort(steps: &mut Steps) {
    let lowest = steps.iter().map(|step| step.0).min().unwrap_or(0);
    let mut placed = vec![(-1, Square::default()); steps.len()];
    let mut strays = Steps::new();
    for &step in steps.iter() {
        match placed.get_mut((step.0 - lowest) as usize) {
            Some(place) if place.0 < 0 => *place = step,
            _ => strays.push(step),
        }
    }
    if !strays.is_empty() {
        placed.retain(|step| step.0 >= 0);
        placed.extend(strays);
        placed.sort_by_key(|step| step.0);
    }
    *steps = placed;
}

fn insert(steps: &mut Steps, number: i32, square: Square) {
    steps.insert(steps.partition_point(|step| step.0 < number), (number, square));
}

/// Whether the numbers are 1, 2, 3 and so on.
fn is_whole(steps: &[(i32, Square)]) -> bool {
    (1..).zip(steps).all(|(number, step)| step.0 == number)
}

fn is_path(steps: &[(i32, Square)], rules: Rules) -> bool {
    steps.windows(2).all(|pair| is_legal(rules, pair[0].1, pair[1].1))
}

/// The first number that is passed over.
fn missing_number(steps: &[(i32, Square)]) -> Option<i32> {
    if steps.first()?.0 > 1 {
        return Some(1);
    }
    steps.windows(2).find(|pair| pair[1].0 > pair[0].0 + 1).map(|pair| pair[0].0 + 1)
}

/// The number that a lone 0 stands in place of, if it does not start a tour that counts from 0.
fn stray_zero(zero: Square, rest: &[(i32, Square)], rules: Rules) -> Option<i32> {
    let last = rest.last()?.0;
    let gap = missing_number(rest);
    if last as usize != rest.len() + usize::from(gap.is_some()) {
        return None;
    }
    let number = gap.unwrap_or(last + 1);
    let place = rest.partition_point(|step| step.0 < number);
    let mut beside = rest[place.saturating_sub(1)..rest.len().min(place + 1)].iter();
    let fits = beside.all(|step| is_legal(rules, zero, step.1));
    (fits && (gap.is_some() || !is_legal(rules, zero, rest[0].1))).then_some(number)
}

/// The odd marks that occur once, if there are no more than a tour has ends. Marks that recur are
/// the grid's sign for a blank.
fn lone_marks(tokens: &[Token], cells: &[Cell]) -> Vec<Cell> {
    const MOST_KINDS: usize = 4;
    let mut kinds: Vec<(Cell, usize)> = Vec::new();
    for &cell in cells {
        let token = &tokens[cell.token()];
        if token.is_cell() && token.mark != Mark::Blank(NULL) {
            continue;
        }
        match kinds.iter_mut().find(|kind| tokens[kind.0.token()].mark == token.mark) {
            Some(kind) => kind.1 += 1,
            None => kinds.push((cell, 1)),
        }
        if kinds.len() > MOST_KINDS {
            return Vec::new();
        }
    }
    kinds.into_iter().filter(|kind| kind.1 == 1).map(|kind| kind.0).collect()
}

/// A word such as `start`, `end` or `K`, as against what a program prints when it goes wrong.
fn names_an_end(word: &str) -> bool {
    const FAILURES: [&str; 9] =
        ["na", "nan", "nil", "none", "null", "undefined", "inf", "error", "err"];
    word.chars().all(|sign| sign.is_alphabetic() || "♞♘".contains(sign))
        && !FAILURES.iter().any(|failure| failure.eq_ignore_ascii_case(word))
}
