//! Putting what was found on a board.

use super::finds::{Axes, Find};
use super::reading::{BadStep, Content, MAX_FRAME, Naming, Reading};
use super::square_set::{MARGIN, SMALLEST_TOUR, SquareSet};
use super::voids::Void;
use super::weights::MOST_READINGS;
use crate::model::board::Board;
use crate::model::geometry::{Rect, Square, at};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;

const CHESSBOARD_SIDE: i32 = 8;

/// How two numbers name a square.
#[derive(Clone, Copy)]
struct Order {
    base: i32,
    swapped: bool,
}

impl Order {
    fn id(self) -> String {
        format!("{}-from-{}", if self.swapped { "xy" } else { "pairs" }, self.base)
    }

    fn description(self, manner: &str) -> String {
        let order = if self.swapped { "column and row" } else { "row and column" };
        format!("pairs of {order}, from {}{manner}", self.base)
    }

    fn square(self, Square { row, column }: Square) -> Square {
        let square = if self.swapped { at(column, row) } else { at(row, column) };
        square - at(self.base, self.base)
    }
}

/// The likeliest comes first: the one that puts most squares on the given board, or else row and
/// column, from 0 if that occurs.
fn orders(content: &Content, board: Option<&Board>) -> Vec<Order> {
    let (mut zeros, mut highest, mut numbers) = (0, 0, 0);
    let mut lowest = at(i32::MAX, i32::MAX);
    for Square { row, column } in content.squares() {
        zeros += usize::from(row == 0) + usize::from(column == 0);
        highest = highest.max(row).max(column);
        lowest = at(lowest.row.min(row), lowest.column.min(column));
        numbers += 2;
    }
    // Pairs from 0 that fill a board have many zeros, so a lone one there is a slip.
    let is_slip = zeros == 1 && highest > 3 && numbers / highest >= highest;
    let likelier = i32::from(zeros == 0 || is_slip);
    let mut bases = vec![likelier, 1 - likelier];
    if lowest == at(MARGIN, MARGIN) && content.squares().collect::<SquareSet>().is_nearly_full() {
        bases.insert(0, MARGIN);
    }
    let mut orders = Vec::new();
    for swapped in [false, true] {
        orders.extend(bases.iter().map(|&base| Order { base, swapped }));
    }
    if let Some(board) = board {
        let on_board = |order: &Order| {
            content.squares().filter(|&square| board.contains(order.square(square))).count()
        };
        orders.sort_by_cached_key(|order| Reverse(on_board(order)));
    }
    orders
}

/// The id and description of each reading of a find, the likeliest first.
pub fn variants(find: &Find, board: Option<&Board>) -> Vec<(String, String)> {
    match find.axes {
        Axes::Pairs => {
            let variant = |order: Order| (order.id(), order.description(&find.description));
            orders(&find.content, board).into_iter().map(variant).collect()
        }
        _ => vec![(find.id.clone(), find.description.clone())],
    }
}

/// The variants of all the finds for one stretch, each once.
pub fn readings_of(rivals: &[Find], board: Option<&Board>) -> Vec<(String, String)> {
    let mut ids = FxHashSet::default();
    let variants = rivals.iter().flat_map(|find| variants(find, board));
    variants.filter(|variant| ids.insert(variant.0.clone())).take(MOST_READINGS).collect()
}

/// The reading that is one of a find's [`variants`]. `None` if its board would be too large.
pub fn place(
    text: &str,
    find: Find,
    (id, description): (String, String),
    board: Option<&Board>,
) -> Option<Reading> {
    let Find { mut content, mut assumptions, axes, voids, .. } = find;
    let bad_step = |Void { place, bytes }| BadStep { place, text: text[bytes].into() };
    let bad_steps = voids.into_iter().map(bad_step).collect();
    let naming = match axes {
        Axes::Grid(frame, naming) => {
            return Some(Reading {
                id,
                description,
                assumptions,
                frame,
                content,
                bad_steps,
                naming,
            });
        }
        Axes::Algebraic => Naming::Algebraic,
        Axes::Indices { base, width } => Naming::Index { base, width },
        Axes::Pairs => {
            let base = id.rsplit('-').next()?.parse().ok()?;
            let order = Order { base, swapped: id.starts_with("xy") };
            content.transform(|square| order.square(square));
            Naming::Pair { base: order.base, swapped: order.swapped }
        }
    };
    let is_chess = matches!(axes, Axes::Algebraic);
    let frame = match board {
        Some(board) => board.frame(),
        None => guess_frame(&content, is_chess, &mut assumptions)?,
    };
    if is_chess {
        content.transform(|square| at(frame.rows() - 1 - square.row, square.column));
    }
    Some(Reading { id, description, assumptions, frame, content, bad_steps, naming })
}

/// A list does not say how large its board is.
fn guess_frame(content: &Content, is_chess: bool, assumptions: &mut Vec<String>) -> Option<Rect> {
    let mut seen = SquareSet::default();
    let mut squares: Vec<_> = content.squares().filter(|&square| seen.insert(square)).collect();
    let count = squares.len() as u64;
    let whole = Rect::sized(seen.bounds().bottom, seen.bounds().right);
    if whole.area() == count {
        return Some(whole);
    }
    // A few strays beyond a board that the list would fill are off it.
    let strays = if squares.len() >= SMALLEST_TOUR { (squares.len() / 32).max(1) } else { 0 };
    let mut reach = |line: fn(&Square) -> i32| {
        line(squares.select_nth_unstable_by_key(strays, |square| Reverse(line(square))).1) + 1
    };
    let trimmed = Rect::sized(reach(|square| square.row), reach(|square| square.column));
    let is_unfinished = !content.is_loop() && 10 * count < 9 * whole.area().min(MAX_FRAME);
    let frame = if (count - 1..=count).contains(&trimmed.area()) {
        trimmed
    } else if is_chess && is_unfinished && whole.rows().max(whole.columns()) <= CHESSBOARD_SIDE {
        Rect::sized(CHESSBOARD_SIDE, CHESSBOARD_SIDE)
    } else {
        whole
    };
    if frame.area() != count {
        assumptions.push(format!(
            "The board was taken to be {}×{}.",
            frame.rows(),
            frame.columns()
        ));
    }
    (1..=MAX_FRAME).contains(&frame.area()).then_some(frame)
}
