//! What does work, when a request has no tour. Each offer is known to have an answer.

use super::{glance, longest, task_of};
use crate::error::Result;
use crate::model::board::{Board, Drawing, Shape};
use crate::model::geometry::{Alternation, Rect, Square};
use crate::model::request::Request;
use crate::model::symmetry::Symmetry;
use crate::model::task::Task;
use crate::verify::claim::Conclusion;
use crate::words::listed;
use crate::work::{Job, Work};
use std::cmp::Reverse;

/// How many requests of each sort are tried.
const TRIES: usize = 60;
/// Squares are added and removed only on boards up to this size.
const LARGEST_EDITED: u64 = 10_000;

pub struct Alternative {
    pub label: String,
    pub request: Request,
}

fn offer(label: String, board: &Board, closed: bool, ends: &[Square]) -> Alternative {
    let request = Request {
        closed: Some(closed),
        from: ends.first().copied(),
        to: ends.get(1).copied(),
        ..Request::new(board.clone())
    };
    Alternative { label, request }
}

pub fn alternatives(request: &Request) -> Result<Job<'static, Vec<Alternative>>> {
    let Task { board, closed, ends, symmetry, .. } = task_of(request)?;
    let route = Request {
        closed: Some(closed),
        from: request.from,
        longest: true,
        ..Request::new(board.clone())
    };
    Ok(Job::new(async move |work| {
        if symmetry.is_some() {
            let found = with_other_symmetries(&board, closed, symmetry, work).await;
            if !found.is_empty() {
                return found;
            }
        }
        let mut found = Vec::new();
        if longest::has_route(&route, work).await {
            let label = if closed { "The longest loop" } else { "The longest path" };
            found.push(Alternative { label: label.into(), request: route });
        }
        if board.has_unreachable_colour() {
            return [on_one_colour(&board, closed, work).await, found]
                .into_iter()
                .flatten()
                .collect();
        }
        let offered_first = found.len();
        if let Some((&last, kept)) = ends.split_last() {
            let moved = nearest(&board, last).filter(|end| !ends.contains(end)).map(|end| {
                let label = format!(
                    "{} on {} instead",
                    if kept.is_empty() { "Start" } else { "End" },
                    board.square_name(end)
                );
                offer(label, &board, false, &[kept, &[end]].concat())
            });
            found.extend(first_that_works(moved, work).await);
        }
        if closed || !ends.is_empty() {
            let label = if closed { "An open tour" } else { "An open tour with any ends" };
            found.extend(first_that_works([offer(label.into(), &board, false, &[])], work).await);
        }
        let kind = if closed { "A closed tour" } else { "An open tour" };
        if ends.is_empty() || found.len() == offered_first {
            let resized = resized(&board)
                .map(|board| offer(format!("{kind} of {}", shown(&board)), &board, closed, &[]));
            found.extend(first_that_works(resized, work).await);
            let edited = edits(&board, closed)
                .map(|(change, board)| offer(format!("{kind} {change}"), &board, closed, &[]));
            found.extend(first_that_works(edited, work).await);
        }
        found
    }))
}

/// The same board with the other kind of tour, with each other symmetry, and with none.
async fn with_other_symmetries(
    board: &Board,
    closed: bool,
    asked: Option<Symmetry>,
    work: &Work,
) -> Vec<Alternative> {
    let kind = if closed { "An open" } else { "A closed" };
    let mut other_kind = offer(format!("{kind} tour with this symmetry"), board, !closed, &[]);
    other_kind.request.symmetry = asked;
    let mut found = Vec::from_iter(first_that_works([other_kind], work).await);
    let all = Symmetry::NAMED.map(|(_, symmetry)| Some(symmetry)).into_iter().chain([None]);
    for symmetry in all.filter(|&symmetry| symmetry != asked) {
        let label = symmetry.map_or("No symmetry".into(), |own| format!("A {}", own.name()));
        let mut offer = offer(label, board, closed, &[]);
        offer.request.symmetry = symmetry;
        found.extend(first_that_works([offer], work).await);
    }
    found
}

fn shown(board: &Board) -> String {
    board.to_string().replace('x', "×")
}

/// For a piece that keeps its colour, the board without each colour in turn.
async fn on_one_colour(board: &Board, closed: bool, work: &Work) -> Vec<Alternative> {
    let mut found = Vec::new();
    for dark in [false, true] {
        let half = board.clone().without_colour(dark);
        let offers = [closed, false].map(|closed| {
            let kind = if closed { "A closed" } else { "An open" };
            let kept = if dark { "light" } else { "dark" };
            let label = format!("{kind} tour of the {kept} squares");
            offer(label, &half, closed, &[])
        });
        found.extend(first_that_works(offers, work).await);
    }
    found
}

async fn first_that_works(
    offers: impl IntoIterator<Item = Alternative>,
    work: &Work,
) -> Option<Alternative> {
    for offer in offers.into_iter().take(TRIES) {
        let decision = glance(&offer.request, work).await;
        if decision.is_some_and(|decision| matches!(decision.conclusion, Conclusion::Found(..))) {
            return Some(offer);
        }
    }
    None
}

fn nearest(board: &Board, centre: Square) -> impl Iterator<Item = Square> {
    let mut squares: Vec<_> =
        Rect::of(centre).grown(4).squares().filter(|&square| board.contains(square)).collect();
    squares.sort_by_key(|square| {
        (square.row - centre.row).pow(2) + (square.column - centre.column).pow(2)
    });
    squares.into_iter()
}

/// Named boards of the same shape, the most alike first.
fn resized(board: &Board) -> impl Iterator<Item = Board> {
    let mut changes: Vec<_> =
        Rect::sized(7, 7).shifted(Square { row: -1, column: -1 }).squares().collect();
    changes.sort_by_key(|change| {
        let shrinks = change.row + change.column < 0;
        (change.row.abs() + change.column.abs(), shrinks, Reverse(change.row))
    });
    let texts = changes.into_iter().filter_map(|change| {
        let (rows, columns) = (board.rows() + change.row, board.columns() + change.column);
        match *board.shape() {
            Shape::Rectangle { .. } => Some(format!("{rows}x{columns}")),
            Shape::Ring { .. } => Some(format!("ring:{}x{}:3", rows.max(7), columns.max(7))),
            Shape::Ell { width, .. } => Some(format!("L:{rows}x{columns}:{width}")),
            Shape::Seven { width, .. } => Some(format!("7:{rows}x{columns}:{width}")),
            Shape::Wrapped { surface, .. } => {
                Some(format!("{}:{rows}x{columns}", surface.keyword()))
            }
            Shape::Aztec { order } => Some(format!("aztec:{}", order + change.row)),
            _ => None,
        }
    });
    let colour = board.lost_colour().map(|colour| format!("-{colour}")).unwrap_or_default();
    let boards = texts.filter_map(move |text| (text + &colour).parse::<Board>().ok());
    boards.map(|resized| resized.with_leaper(board.leaper()))
}

/// The board with one or two squares removed or added, so that its colours fit. Squares with few
/// moves are the likeliest to be in the way, and holes with many the likeliest to help.
fn edits(board: &Board, closed: bool) -> impl Iterator<Item = (String, Board)> {
    let frame =
        if board.frame().area() <= LARGEST_EDITED { board.frame() } else { Rect::sized(1, 1) };
    let is_drawn = matches!(board.shape(), Shape::Drawn(_));
    let mut squares: Vec<_> =
        frame.squares().filter(|&square| is_drawn || board.contains(square)).collect();
    let moves = |square: Square| board.moves_from(square).count_ones();
    squares.sort_by_cached_key(|&square| {
        if board.contains(square) { moves(square) } else { 8 - moves(square) }
    });
    squares.truncate(TRIES / 2);
    let pairs = (0..squares.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let changes: Vec<Vec<Square>> = squares
        .iter()
        .map(|&square| vec![square])
        .chain(pairs.map(|(first, second)| vec![squares[first], squares[second]]))
        .collect();
    let alternation = board.alternation();
    let all_counts = board.parity_counts(alternation);
    changes.into_iter().filter_map(move |change| {
        let mut counts = all_counts.map(|count| count as i64);
        change.iter().for_each(|&square| {
            counts[alternation.parity(square)] += if board.contains(square) { -1 } else { 1 }
        });
        if (alternation != Alternation::Nothing
            && (counts[0] - counts[1]).abs() > i64::from(!closed))
            || counts[0] + counts[1] < 8
            || (is_drawn && frame != board.frame())
        {
            return None;
        }
        let edited = match is_drawn {
            true => {
                let mask = frame
                    .squares()
                    .map(|square| board.contains(square) != change.contains(&square));
                Board::new(Shape::Drawn(Drawing::new(frame, mask.collect())))
                    .with_leaper(board.leaper())
            }
            false => change.iter().copied().fold(board.clone(), Board::without),
        };
        let word = |&square: &Square| {
            format!(
                "{} {}",
                if board.contains(square) { "after removing" } else { "after adding" },
                board.square_name(square)
            )
        };
        let mut words: Vec<_> = change.iter().map(word).collect();
        if let [first, second] = change[..]
            && board.contains(first) == board.contains(second)
        {
            words[1] = board.square_name(second);
        }
        Some((listed(&words), edited))
    })
}
