//! What a program prints on its way to a tour, which is no attempt of its own.

use super::finds::{Axes, Find, Rivals};
use super::reading::Content;
use super::square_set::SquareSet;
use crate::model::geometry::at;

pub fn first_word(line: &str) -> Option<&str> {
    line.split(|sign: char| !sign.is_alphabetic()).find(|word| word.len() > 2)
}

pub fn count_numbers(text: &str, most: usize) -> usize {
    text.split(|sign: char| !sign.is_ascii_digit()).filter(|run| !run.is_empty()).take(most).count()
}

/// A search that logs its steps forwards and back leaves many scraps of paths, with no title
/// between them. They are taken out if they have fewer squares than a tour that follows.
pub fn take_traces(text: &str, tours: &mut Vec<Rivals>) -> Vec<Find> {
    const FEWEST_SCRAPS: usize = 3;
    let mut is_kept = Vec::new();
    let mut goal = 0;
    for log in tours.chunk_by(|one, next| is_one_log(text, &one[0], &next[0])).rev() {
        for find in log.iter().rev().map(|rivals| &rivals[0]) {
            let squares = || find.content.squares().collect::<SquareSet>().len();
            is_kept.push(log.len() < FEWEST_SCRAPS || squares() >= goal);
            if find.is_certain() {
                goal = goal.max(find.legal);
            }
        }
    }
    let traces = tours.extract_if(.., |_| is_kept.pop() == Some(false));
    traces.map(|mut rivals| rivals.swap_remove(0)).collect()
}

fn is_one_log(text: &str, one: &Find, next: &Find) -> bool {
    let lines = |start: u32, end: u32| text[start as usize..end as usize].split('\n');
    let is_logged = |find: &Find| {
        let worded = || lines(find.span.start, find.span.end).filter_map(first_word).count();
        !matches!(find.content, Content::Grid { .. }) && 3 * worded() >= find.steps
    };
    let is_title = |line: &str| first_word(line).is_some() && count_numbers(line, 2) < 2;
    if one.span.end > next.span.start {
        return false;
    }
    let mut between = lines(one.span.end, next.span.start);
    // The first and the last are parts of the finds' own lines.
    between.next_back();
    !between.skip(1).any(is_title) && is_logged(one) && is_logged(next)
}

pub fn take_earlier_states(tours: &mut Vec<Rivals>) -> Vec<Find> {
    let mut states = Vec::new();
    for mut rivals in std::mem::take(tours).into_iter().rev() {
        if tours.last().is_some_and(|later| is_earlier_state(&rivals[0], &later[0])) {
            states.push(rivals.swap_remove(0));
        } else {
            tours.push(rivals);
        }
    }
    tours.reverse();
    states
}

/// Whether a find is the puzzle that a later one solves, or that tour on its way.
fn is_earlier_state(find: &Find, later: &Find) -> bool {
    match (&find.content, &later.content) {
        (Content::Grid { cells, bad_cell, .. }, Content::Grid { cells: all, .. }) => {
            // One step before the end, the last 0 was taken for a bad cell.
            let is_pending = bad_cell
                .as_ref()
                .is_some_and(|cell| cell.text == "0" && cell.number as usize == cells.len());
            let cells = &cells[..cells.len() - usize::from(is_pending)];
            let is_finished =
                matches!(find.axes, Axes::Grid(frame, _) if frame.area() == cells.len() as u64);
            // Blank rows at the edge of a puzzle may have left no trace.
            let Some(&(first, origin)) = cells.first() else { return true };
            let twin = all
                .binary_search_by_key(&first, |cell| cell.0)
                .map_or(origin, |index| all[index].1);
            let differences = |shift: i32| {
                let moved = cells.iter().map(|&(number, square)| (number, square + at(shift, 0)));
                moved.filter(|cell| all.binary_search(cell).is_err()).count()
            };
            let differences = differences(0).min(differences(twin.row - origin.row));
            // A wrong answer may change one of the puzzle's numbers, or swap two.
            let allowed = if 2 * cells.len() <= all.len() { (cells.len() / 4).min(2) } else { 0 };
            !is_finished && cells.len() < all.len() && differences <= allowed
        }
        (Content::Path { squares, .. }, Content::Path { squares: all, .. }) => {
            squares.len() < all.len() && all.starts_with(squares)
        }
        _ => false,
    }
}
