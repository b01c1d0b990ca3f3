//! The rules of marking, which the command and the page share: what each tour earns, in which words,
//! and which tours are the same.

mod csv;
mod wording;

pub use csv::{CSV_HEADER, csv_row};
pub use wording::{Headline, headline};

use super::diagnosis::Report;
use super::notation::Unread;
use crate::words::grouped;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// Past this many rows, a table lists only those that need a look. The CSV has them all.
const MOST_LISTED: usize = 500;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    #[default]
    Right,
    /// A tour that is right only if its blanks are holes, or numbers that may be an answer.
    Doubtful,
    Wrong,
    /// A file in which no tour could be read.
    Unread,
}

impl Grade {
    pub fn of(report: &Report) -> Self {
        if !report.is_tour() || !report.faults.is_empty() {
            Self::Wrong
        } else if report.holes_are_guessed {
            Self::Doubtful
        } else {
            Self::Right
        }
    }
}

/// A row of the results: one tour, one stretch that may be an answer, or one file that has no tour.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    pub file: String,
    /// Which of its file's tours this is, from 1.
    pub index: Option<usize>,
    pub line: Option<usize>,
    /// The file's name, with the line if the file has several rows, and the column if the line has.
    pub name: String,
    pub result: Grade,
    /// Qualified where it would mislead by itself.
    pub verdict: String,
    pub size: String,
    /// The first fault, or what keeps it from being marked.
    pub fault: String,
    /// That, and which tour it is the same as.
    pub remark: String,
    /// All that the command says of it.
    pub sentence: String,
    pub fingerprint: Option<String>,
    /// The name of the first tour that is the same up to symmetry, direction or start.
    pub same_as: Option<String>,
}

impl Mark {
    /// The mark of a file that was refused with a message.
    pub fn refused(file: &str, message: &str) -> Self {
        Self {
            file: file.into(),
            name: file.into(),
            ..Self::of_no_tour(Grade::Unread, "Not read", message)
        }
    }

    fn of_no_tour(result: Grade, verdict: &str, message: &str) -> Self {
        Self {
            result,
            verdict: verdict.into(),
            fault: message.into(),
            remark: message.into(),
            sentence: format!("{verdict}. {message}"),
            ..Self::default()
        }
    }

    fn of_unread(unread: &Unread) -> Self {
        Self {
            line: Some(unread.lines[0]),
            ..Self::of_no_tour(Grade::Doubtful, "Left out", &unread.message)
        }
    }

    fn of_tour(index: usize, report: &Report) -> Self {
        let fault = wording::first_fault(report);
        Self {
            index: Some(index),
            line: Some(report.line),
            result: Grade::of(report),
            verdict: wording::verdict(report),
            size: wording::size(report),
            remark: fault.clone(),
            fault,
            sentence: wording::sentence(report),
            fingerprint: report.fingerprint().map(|fingerprint| format!("{fingerprint:032x}")),
            ..Self::default()
        }
    }
}

/// The marks of one text, in the order of its lines. A text that is no file has only lines to go by.
pub fn marks_of(file: Option<&str>, reports: &[&Report]) -> Vec<Mark> {
    let tours = (1..).zip(reports).map(|(index, report)| Mark::of_tour(index, report));
    let unread = reports.iter().flat_map(|report| &report.place.unread).map(Mark::of_unread);
    let mut marks: Vec<_> = tours.chain(unread).collect();
    marks.sort_by_key(|mark| mark.line);
    let is_alone = marks.len() == 1;
    for row in marks.chunk_by_mut(|one, next| one.line == next.line) {
        let shares_line = row.len() > 1;
        for mark in row {
            let line = mark.line.unwrap_or(1);
            let column =
                mark.index.filter(|_| shares_line).map(|index| reports[index - 1].place.column);
            mark.file = file.unwrap_or_default().into();
            mark.name = match (file, column) {
                (Some(file), _) if is_alone => file.into(),
                (Some(file), Some(column)) => format!("{file}:{line}:{column}"),
                (Some(file), None) => format!("{file}:{line}"),
                (None, Some(column)) => {
                    format!("Line {}, column {}", grouped(line), grouped(column))
                }
                (None, None) => format!("Line {}", grouped(line)),
            };
        }
    }
    marks
}

/// What must be remembered of a class's marks while they are given one by one.
#[derive(Default)]
pub struct Markbook {
    /// For each fingerprint, the name of the first tour that had it.
    firsts: FxHashMap<String, String>,
    worst: Grade,
}

impl Markbook {
    /// The mark, with the earlier tour that it is the same as.
    pub fn enter(&mut self, mut mark: Mark) -> Mark {
        self.worst = self.worst.max(mark.result);
        let Some(fingerprint) = &mark.fingerprint else { return mark };
        let Some(first) = self.firsts.get(fingerprint) else {
            self.firsts.insert(fingerprint.clone(), mark.name.clone());
            return mark;
        };
        let twin = format!("The same tour as {first}, up to symmetry, direction or start.");
        mark.remark = format!("{} {twin}", mark.remark).trim_start().into();
        mark.sentence = format!("{} {twin}", mark.sentence);
        Mark { same_as: Some(first.clone()), ..mark }
    }

    /// The grade of them all together.
    pub fn worst(&self) -> Grade {
        self.worst
    }
}

/// A class's marks as the page shows them.
pub struct MarkTable {
    pub title: String,
    /// The marks that are listed, each with its place among all.
    pub rows: Vec<(usize, Mark)>,
    /// What to say of the others.
    pub hint: Option<String>,
    pub csv: String,
}

impl MarkTable {
    /// The mark in the place `open` is listed even if it is right.
    pub fn of(marks: Vec<Mark>, open: Option<usize>) -> Self {
        let mut book = Markbook::default();
        let marks: Vec<_> = marks.into_iter().map(|mark| book.enter(mark)).collect();
        let (all, is_right) = (marks.len(), |mark: &Mark| mark.result == Grade::Right);
        let right = marks.iter().filter(|mark| is_right(mark)).count();
        let csv = [CSV_HEADER.into()].into_iter().chain(marks.iter().map(csv_row)).collect();
        let is_listed = |(place, mark): &(usize, Mark)| {
            all <= MOST_LISTED || Some(*place) == open || !is_right(mark)
        };
        let rows: Vec<_> =
            marks.into_iter().enumerate().filter(is_listed).take(MOST_LISTED).collect();
        Self {
            title: format!("Results: {} of {} right", grouped(right), grouped(all)),
            hint: (rows.len() < all)
                .then(|| format!("The CSV also has the other {}.", grouped(all - rows.len()))),
            rows,
            csv,
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
