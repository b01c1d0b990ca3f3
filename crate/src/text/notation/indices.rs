//! A plain sequence of numbers, on a board whose width only the moves can give. Its numbers may be
//! squares in order, the steps on each square, or the square after each square.

use super::arrays::Values;
use super::finds::{Axes, Find, is_legal};
use super::numbering::{Cell, numbered};
use super::reading::{Content, MAX_FRAME, Naming};
use super::search::Search;
use super::square_set::SMALLEST_TOUR;
use super::weights::{FLAWLESS, LIKELY};
use super::{routes, voids};
use crate::model::board::Board;
use crate::model::geometry::{Move, Rect, Square, at};
use rustc_hash::FxHashSet;

const SAMPLE: usize = 48;
/// Where squares are written as two digits, such as 23, a row has this many indices.
const DIGITS: i32 = 10;

fn square(index: i32, width: i32) -> Square {
    at(index.div_euclid(width), index.rem_euclid(width))
}

pub fn readings(search: &Search, values: Values) -> Vec<Find> {
    let numbers = (0..values.len()).filter_map(|index| values.number(index));
    let sample: Vec<_> = numbers.clone().filter(|&number| number > 0).take(SAMPLE).collect();
    let different = sample.iter().collect::<FxHashSet<_>>().len();
    // Counters and tables of multiples have even steps, which some width would make into moves.
    if 5 * different < 2 * sample.len()
        || (sample.is_sorted() && sample.len() > if search.board.is_some() { 5 } else { 4 })
        || sample.len() < 3
    {
        return Vec::new();
    }
    let numbers: Vec<_> = numbers.collect();
    let highest = numbers.iter().copied().max().unwrap_or(0);
    if search.board.is_none() && highest as usize > 100 + 4 * values.len() {
        return Vec::new();
    }
    let mut finds = Vec::new();
    let in_order: Vec<_> = numbers.windows(2).take(SAMPLE).map(|pair| [pair[0], pair[1]]).collect();
    if let Some((width, base)) = best_width(&in_order, &numbers, search) {
        let find = as_squares(values, &numbers, width, base);
        // A few indices fit some width by chance, but hardly the one that was given.
        let is_given = search.board.is_some_and(|board| board.columns() == width);
        let is_short_path = is_given && find.clears(FLAWLESS) && !find.clears(LIKELY);
        finds.push(Find { is_guess: !is_short_path, ..find });
    }
    if values.len() + 4 < SMALLEST_TOUR || finds.iter().any(Find::is_certain) {
        return finds;
    }
    let fits = |&(width, _): &(i32, i32)| values.len() as i32 >= 3 * width - 1;
    if let Some((width, _)) = best_width(&early_steps(values), &[0], search).filter(fits) {
        finds.extend(as_grid(search.text, values, width, search.board));
    }
    let base = i32::from(highest as usize >= values.len());
    let onward = (0..values.len())
        .take(SAMPLE)
        .filter_map(|index| Some([index as i32, values.number(index)? - base]));
    if let Some((width, _)) = best_width(&onward.collect::<Vec<_>>(), &[0], search).filter(fits) {
        finds.extend(as_successors(values, width, base));
    }
    finds.into_iter().map(|find| Find { is_guess: true, ..find }).collect()
}

/// Where the first few steps come from and go to, if the values are step numbers.
fn early_steps(values: Values) -> Vec<[i32; 2]> {
    let mut places = [None; SAMPLE + 1];
    for index in 0..values.len() {
        if let Some(place) = values.number(index).and_then(|step| places.get_mut(step as usize)) {
            *place = Some(index as i32);
        }
    }
    places[1..].windows(2).filter_map(|pair| Some([pair[0]?, pair[1]?])).collect()
}

/// The width and the first index that make most of some steps into moves, if about half
/// are. A knight's move changes an index by the width ± 2, or by twice the width ± 1.
fn best_width(steps: &[[i32; 2]], numbers: &[i32], search: &Search) -> Option<(i32, i32)> {
    let Search { board, rules, .. } = *search;
    const TELLING_STEPS: usize = 5;
    let changes =
        steps.iter().step_by(steps.len() / TELLING_STEPS + 1).map(|step| (step[1] - step[0]).abs());
    let mut widths: Vec<_> = changes
        .flat_map(|change| {
            let downwards = rules.leaper.offsets().filter(|leap| leap.row > 0);
            downwards.map(move |leap| (change - leap.column) / leap.row)
        })
        .collect();
    widths.retain(|&width| width >= 3 && board.is_none_or(|_| width == DIGITS));
    widths.sort_unstable();
    widths.dedup();
    widths.splice(0..0, board.map(Board::columns));
    let bases = if numbers.contains(&0) { [0, 1] } else { [1, 0] };
    let mut best = None;
    let mut most = 0;
    for (width, base) in widths.into_iter().flat_map(|width| bases.map(|base| (width, base))) {
        let is_move = |step: &&[i32; 2]| {
            is_legal(rules, square(step[0] - base, width), square(step[1] - base, width))
        };
        let legal = steps.iter().filter(is_move).count();
        if legal > most && (numbers.len() > 1 || base == 0) {
            (best, most) = (Some((width, base)), legal);
        }
    }
    best.filter(|_| 20 * most >= 9 * steps.len())
}

pub fn as_squares(values: Values, numbers: &[i32], width: i32, base: i32) -> Find {
    let lacks_digit = |digit: i32| numbers.iter().all(|number| number % DIGITS != digit);
    let are_digits = width == DIGITS
        && (lacks_digit(0) || lacks_digit(9))
        && numbers.iter().all(|&number| number < 100);
    let base = if are_digits { 0 } else { base };
    let squares = numbers.iter().map(|index| square(index - base, width)).collect();
    let (content, manner) = routes::route(squares, 1, values.rules);
    let find = if are_digits {
        Find::new(
            values.span(),
            "",
            &format!(", as two digits{manner}"),
            Axes::Pairs,
            content,
            values.rules,
        )
    } else {
        let description = format!("square indices from {base}, in rows of {width}{manner}");
        let axes = Axes::Indices { base, width };
        Find::new(
            values.span(),
            &format!("indices-{width}-wide"),
            &description,
            axes,
            content,
            values.rules,
        )
    };
    let mut voids = Vec::new();
    if manner.is_empty() && numbers.len() < values.len() {
        let squares = (0..values.len()).filter(|&index| values.number(index).is_some());
        let places: Vec<_> = squares.map(|index| values.place(index)).collect();
        let before = |place: usize| &values.tokens[places[place - 1] + 1..places[place]];
        voids = voids::at_breaks(&find.content, before, values.rules);
    }
    Find { is_guess: true, voids, ..find }
}

pub fn as_grid(text: &str, values: Values, width: i32, board: Option<&Board>) -> Option<Find> {
    let frame = Rect::sized(values.len().div_ceil(width as usize) as i32, width);
    let cell = |index: usize| Cell::new(values.place(index), square(index as i32, width));
    let cells: Vec<_> = (0..values.len()).map(cell).collect();
    let mut find = numbered(
        text,
        values.tokens,
        &cells,
        Axes::Grid(frame, Naming::Algebraic),
        board,
        values.rules,
    )?;
    find.id = format!("grid-{width}-wide");
    find.description += &format!(", run together, in rows of {width}");
    // A row that is cut short shows that something else has come in, or been lost.
    find.steps += frame.area() as usize - values.len();
    (frame.area() <= MAX_FRAME).then_some(find)
}

/// A square with no successor, or with itself, is an end.
fn as_successors(values: Values, width: i32, base: i32) -> Option<Find> {
    let count = values.len();
    let next = |index: usize| {
        let next = usize::try_from(values.number(index)? - base).ok()?;
        (next < count && next != index).then_some(next)
    };
    let place = |index: usize| square(index as i32, width);
    let mut is_entered = vec![false; count];
    (0..count).filter_map(next).for_each(|index| is_entered[index] = true);
    let start = (0..count).find(|&index| !is_entered[index] && next(index).is_some());
    let start = start.or_else(|| (0..count).find(|&index| next(index).is_some()))?;
    let chain =
        std::iter::successors(Some(start), |&index| next(index).filter(|&next| next != start));
    let squares: Vec<_> = chain.take(count + 1).map(place).collect();
    let moves: Vec<_> =
        (0..count).filter_map(|index| Some(Move(place(index), place(next(index)?)))).collect();
    let is_sound = moves.iter().all(|&leap| is_legal(values.rules, leap.0, leap.1));
    let content = if squares.len() == count && is_sound {
        routes::path_through(squares, 1, values.rules)
    } else {
        Content::Moves(moves)
    };
    let description =
        format!("each square’s successor, as indices from {base}, in rows of {width}");
    let axes = Axes::Indices { base, width };
    Some(Find::new(
        values.span(),
        &format!("successors-{width}-wide"),
        &description,
        axes,
        content,
        values.rules,
    ))
}
