//! Looking for the one change that would make a tour valid.

use super::{FaultKind, Report};
use crate::model::geometry::Square;
use crate::verify::tour::SequenceCheck;

type Steps = Vec<(i32, Square)>;

/// One change cannot cause more faults than this.
const MOST_FAULTS: usize = 5;

pub fn find(report: &Report, is_grid: bool) -> Option<(String, Vec<Square>)> {
    let steps = &report.steps;
    if !(1..=MOST_FAULTS).contains(&report.faults.len())
        || report.board.size().abs_diff(steps.len() as u64) > 1
    {
        return None;
    }
    let is_suspect = |square: &Square| {
        report.faults.iter().any(|fault| fault.squares.iter().take(4).any(|own| own == square))
    };
    let suspects: Vec<_> =
        (0..steps.len()).filter(|&index| is_suspect(&steps[index].1)).take(12).collect();
    let unvisited = report
        .faults
        .iter()
        .find(|fault| fault.kind == FaultKind::UnvisitedSquare)
        .map(|fault| fault.squares[0]);
    let first = report.first_number;
    let absent =
        (first..).find(|number| steps.binary_search_by_key(number, |step| step.0).is_err())?;
    let attempt = |change: &dyn Fn(&mut Steps), message: String, squares: Vec<Square>| {
        let mut changed = steps.clone();
        change(&mut changed);
        if is_grid {
            changed.sort_by_key(|step| step.0);
        }
        let mut check = SequenceCheck::new(&report.board);
        changed.iter().for_each(|step| check.visit(&[step.1]));
        let is_numbered =
            !is_grid || (first..).zip(&changed).all(|(number, step)| step.0 == number);
        (is_numbered && check.finish().is_ok()).then_some((message, squares))
    };
    let name = |square: Square| report.name(square);
    let single = suspects.iter().find_map(|&index| {
        let (number, square) = steps[index];
        match (is_grid, unvisited) {
            (true, None) => attempt(
                &|steps| steps[index].0 = absent,
                format!("{} should be {absent}", name(square)),
                vec![square],
            ),
            (true, Some(_)) => None,
            (false, None) => attempt(
                &|steps| _ = steps.remove(index),
                format!("step {number} ({}) should be left out", name(square)),
                vec![square],
            ),
            (false, Some(free)) => attempt(
                &|steps| steps[index].1 = free,
                format!("step {number} should be {}", name(free)),
                vec![free],
            )
            .or_else(|| {
                attempt(
                    &|steps| steps.insert(index + 1, (0, free)),
                    format!("{} should come after step {number}", name(free)),
                    vec![free],
                )
            }),
        }
    });
    let filled = || {
        let free = unvisited?;
        let message = if is_grid {
            format!("{} should be {absent}", name(free))
        } else {
            format!("{} should come last", name(free))
        };
        attempt(&|steps| steps.push((absent, free)), message, vec![free]).or_else(|| {
            let message = format!("{} should come first", name(free));
            attempt(&|steps| steps.insert(0, (0, free)), message, vec![free]).filter(|_| !is_grid)
        })
    };
    let swapped = || {
        let mut pairs = suspects.iter().flat_map(|&later| {
            suspects
                .iter()
                .take_while(move |&&earlier| earlier < later)
                .map(move |&earlier| (earlier, later))
        });
        pairs.find_map(|(earlier, later)| {
            let (one, other) = (steps[earlier], steps[later]);
            let message = format!(
                "{} ({}) and {} ({}) should change places",
                one.0,
                name(one.1),
                other.0,
                name(other.1)
            );
            attempt(
                &|steps| (steps[earlier].1, steps[later].1) = (other.1, one.1),
                message,
                vec![one.1, other.1],
            )
        })
    };
    let renumbered = || {
        let from = steps.iter().position(|step| step.0 > absent).filter(|_| is_grid)?;
        let message = format!("every number from {} on should be one less", steps[from].0);
        attempt(
            &|steps| steps[from..].iter_mut().for_each(|step| step.0 -= 1),
            message,
            vec![steps[from].1],
        )
    };
    single.or_else(filled).or_else(swapped).or_else(renumbered)
}
