//! What is said of one tour: in a table, on a line of the command, and above the board.

use super::Grade;
use crate::model::geometry::Leaper;
use crate::text::diagnosis::{Report, Verdict};
use crate::words::grouped;
use serde::Serialize;

fn name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Closed => "Closed tour",
        Verdict::Open => "Open tour",
        Verdict::Pseudotour => "Pseudotour",
        Verdict::Incomplete => "Incomplete",
        Verdict::Invalid => "Not a tour",
    }
}

/// Its gaps are then no faults to list.
fn is_puzzle(report: &Report) -> bool {
    report.verdict == Verdict::Incomplete && report.clues().is_some()
}

pub fn size(report: &Report) -> String {
    format!("{}×{}", report.board.rows(), report.board.columns())
}

pub fn verdict(report: &Report) -> String {
    match Grade::of(report) {
        Grade::Doubtful => format!("{}?", name(report.verdict)),
        Grade::Wrong if report.is_tour() => "Not as asked".into(),
        _ => name(report.verdict).into(),
    }
}

pub fn first_fault(report: &Report) -> String {
    match report.faults.first() {
        // The first gap of a grid that is mostly gaps would make it seem nearly finished.
        _ if is_puzzle(report) => {
            format!("Only {} squares are numbered, with gaps between them.", report.steps.len())
        }
        Some(fault) => fault.message.clone(),
        None if report.holes_are_guessed => "It is a tour only if its blanks are holes.".into(),
        None => String::new(),
    }
}

pub fn sentence(report: &Report) -> String {
    let size = size(report);
    if is_puzzle(report) {
        let advice = report.missed_requirement().map(str::to_owned).or_else(|| solving(report));
        let parts = report.assumptions.iter().cloned().chain(advice);
        return parts.fold(format!("Partly numbered, {size}."), |text, part| text + " " + &part);
    }
    let mut parts = vec![format!("{}, {size}.", name(report.verdict))];
    parts.extend(report.faults.first().map(|fault| fault.message.clone()));
    if report.faults.len() > 1 {
        parts.push(format!("({} faults in all.)", grouped(report.faults.len())));
    }
    parts.extend(report.mend.iter().map(|mend| format!("To mend it: {}.", mend.0)));
    parts.extend(report.assumptions.iter().cloned());
    if let Some(search) = &report.search {
        let [entered, undone] = [search.counts.entered, search.counts.undone].map(grouped);
        parts.push(format!(
            "It is the log of a search that entered {entered} squares and undid {undone}."
        ));
        parts.extend(search.omission.clone());
    }
    parts.join(" ")
}

/// The command that solves a puzzle.
fn solving(report: &Report) -> Option<String> {
    let request = report.finishing()?;
    let leaper = match report.board.leaper() {
        Leaper::KNIGHT => String::new(),
        leaper => format!("--leaper {leaper} "),
    };
    let kind = if report.goal.closed { "closed" } else { "open" };
    let clues = request
        .numbers
        .iter()
        .map(|(number, square)| format!("{number}:{},{}", square.row + 1, square.column + 1));
    Some(format!(
        "To solve it as a puzzle: knightweave tour \"{}\" {leaper}--kind {kind} --numbers \"{}\"",
        report.board,
        clues.collect::<Vec<_>>().join(" ")
    ))
}

/// The verdict on the tour that the page shows.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Headline {
    /// `None` for what is only unfinished, which gets neither a tick nor a cross.
    pub sign: Option<Grade>,
    pub words: String,
    pub message: String,
    pub is_puzzle: bool,
}

pub fn headline(report: &Report) -> Headline {
    let (grade, name, is_puzzle) = (Grade::of(report), name(report.verdict), is_puzzle(report));
    let is_unfinished = matches!(report.verdict, Verdict::Incomplete | Verdict::Pseudotour);
    let unread = report.place.unread.first().map(|unread| unread.message.clone());
    let (words, mut message) = match grade {
        Grade::Doubtful => {
            ("Holes, or unvisited?".into(), vec![format!("{name} only if its blanks are holes.")])
        }
        _ if is_puzzle => {
            let numbers = format!("It has {} numbers, with gaps between them.", report.steps.len());
            ("A puzzle?".into(), vec![numbers])
        }
        Grade::Wrong if report.is_tour() => {
            (format!("{name}, but not as asked"), report.assumptions.clone())
        }
        _ => (name.into(), report.assumptions.clone()),
    };
    let sign = if unread.is_some() { grade.max(Grade::Doubtful) } else { grade };
    message.extend(unread);
    Headline {
        sign: (!is_unfinished).then_some(sign),
        words,
        message: message.join(" "),
        is_puzzle,
    }
}
