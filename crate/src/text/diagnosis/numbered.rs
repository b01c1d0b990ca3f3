//! Faults in a tour whose squares are numbered, by a grid or by their order in a list.

use super::{FaultKind, MOST_FAULTS, Report, Verdict};
use crate::model::board::Board;
use crate::model::geometry::{Move, Square, at};
use crate::words::grouped;
use rustc_hash::FxHashMap;

/// Of a repeated number, only this many copies are tried for a move.
const MOST_COPIES: usize = 8;

/// The move from each number to the next, legal or not, with the first of the two numbers.
pub fn moves<'a>(
    board: &'a Board,
    steps: &'a [(i32, Square)],
) -> impl Iterator<Item = (i32, Move)> + 'a {
    let runs = steps.chunk_by(|one, other| one.0 == other.0);
    let pairs = runs.clone().zip(runs.skip(1));
    pairs.filter(|(froms, tos)| tos[0].0 == froms[0].0 + 1).map(|(froms, tos)| {
        let (number, from) = froms[0];
        let first = Move(from, tos[0].1);
        if froms.len() == 1 && tos.len() == 1 {
            return (number, first);
        }
        // Where a number is repeated, its moves are taken from whichever copy fits.
        let leaps_from = |from: &(i32, Square)| {
            let from = from.1;
            tos.iter().take(MOST_COPIES).map(move |to| Move(from, to.1))
        };
        let mut candidates = froms.iter().take(MOST_COPIES).flat_map(leaps_from);
        (number, candidates.find(|&leap| board.allows(leap)).unwrap_or(first))
    })
}

pub fn examine(report: &mut Report) {
    let steps = std::mem::take(&mut report.steps);
    let runs: Vec<_> = steps.chunk_by(|one, other| one.0 == other.0).collect();
    report.unordered_moves.clear();
    let board = &report.board;
    let illegal_moves: Vec<_> = moves(board, &steps)
        .filter(|&(_, leap)| !board.allows(leap))
        .take(MOST_FAULTS + 1)
        .collect();
    for (number, leap) in illegal_moves {
        report.add(FaultKind::IllegalMove, leap.ends().to_vec(), |report| {
            illegal(report, number, leap)
        });
    }
    for run in runs.iter().filter(|run| run.len() > 1) {
        let squares: Vec<_> = run.iter().map(|step| step.1).take(1_000).collect();
        let times =
            if run.len() == 2 { "twice".into() } else { format!("{} times", grouped(run.len())) };
        let message = format!("{} appears {times}, on {}.", run[0].0, report.names(&squares));
        report.add(FaultKind::RepeatedNumber, squares, |_| message);
    }
    let (frame, on_board) = (report.board.frame(), report.board.mask(report.board.frame()));
    let mut visited = vec![false; on_board.len()];
    let mut repeats = FxHashMap::<Square, Option<i32>>::default();
    for &(number, square) in &steps {
        if !frame.contains(square) || !on_board[frame.index(square)] {
            let place = if frame.contains(square) { "in a hole" } else { "off the board" };
            report.add(FaultKind::OffBoard, vec![square], |report| {
                format!("Step {number} is {place}, at {}.", report.name(square))
            });
        } else if std::mem::replace(&mut visited[frame.index(square)], true) {
            repeats.insert(square, None);
        }
    }
    for &(number, square) in &steps {
        if let Some(earlier) = repeats.get_mut(&square).and_then(|latest| latest.replace(number)) {
            report.add(FaultKind::RepeatedSquare, vec![square], |report| {
                format!(
                    "{} is visited twice, at steps {earlier} and {number}.",
                    report.name(square)
                )
            });
        }
    }
    let (first, size) = (report.first_number, report.board.size());
    let is_broken = !report.faults.is_empty() || (steps[steps.len() - 1].0 - first) as u64 >= size;
    add_missing_numbers(report, &runs, first);
    report.add_unvisited(|square| visited[frame.index(square)]);
    let ends_meet =
        steps.len() > 2 && report.board.allows(Move(steps[0].1, steps[steps.len() - 1].1));
    report.verdict = match (is_broken, report.faults.is_empty(), ends_meet) {
        (true, ..) => Verdict::Invalid,
        (_, false, _) => Verdict::Incomplete,
        (.., true) => Verdict::Closed,
        _ => Verdict::Open,
    };
    report.steps = steps;
}

fn add_missing_numbers(report: &mut Report, runs: &[&[(i32, Square)]], first: i32) {
    let last = (i64::from(first) + report.board.size() as i64 - 1).min(i32::MAX.into()) as i32;
    let is_full = runs.iter().map(|run| run.len() as u64).sum::<u64>() >= report.board.size();
    let mut before: Option<(i32, Square)> = None;
    for after in runs.iter().map(|run| Some(run[0])).chain(is_full.then_some(None)) {
        let (from, to) = (
            before.map_or(first, |step| step.0 + 1),
            after.map_or(last, |step| last.min(step.0 - 1)),
        );
        if from <= to {
            let squares = before.into_iter().chain(after).map(|step| step.1).collect();
            report.add(FaultKind::MissingNumber, squares, |_| {
                if from == to {
                    format!("{from} is missing.")
                } else {
                    format!("{from} to {to} are missing.")
                }
            });
        }
        if let Some((number, square)) = after.filter(|step| {
            step.0 > last
                && report.board.contains(step.1)
                && is_full
                && runs.len() as u64 <= report.board.size()
        }) {
            report.add(FaultKind::MissingNumber, vec![square], |report| {
                format!("{number} on {} is past the last number, {last}.", report.name(square))
            });
        }
        before = after;
    }
}

fn illegal(report: &Report, number: i32, leap: Move) -> String {
    let (rows, columns) = (report.board.rows(), report.board.columns());
    let sides = [at(rows, 0), at(-rows, 0), at(0, columns), at(0, -columns)];
    let wraps = report.board.rules().is_flat()
        && sides.into_iter().any(|side| report.board.allows(Move(leap.0, leap.1 + side)))
        && rows.min(columns) > 5;
    let stray = leap.ends().into_iter().find(|&end| !report.board.frame().contains(end));
    let hint = match stray {
        Some(square) => format!(" {} is off the board.", report.name(square)),
        None if wraps => " It would be one only by wrapping round the edge.".into(),
        None => String::new(),
    };
    format!(
        "Step {number} to {} ({} to {}) is not {}’s move.{hint}",
        number + 1,
        report.name(leap.0),
        report.name(leap.1),
        report.board.leaper().one()
    )
}
