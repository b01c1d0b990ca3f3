//! Reports on the logs of searches, beside any tours in the same text.

use super::{Fault, FaultKind, Report, Verdict};
use crate::model::board::Board;
use crate::text::log::{Log, SearchCounts, Slip};
use crate::text::notation::{Choice, Content, Place, Reading};
use serde::{Deserialize, Serialize};

pub const AS_LOG: &str = "search-log";
/// The id of the reading that looks for no log.
pub const AS_TOURS: &str = "tours";

/// What a report has if its text is the log of a search.
#[derive(Clone, Serialize, Deserialize)]
pub struct Search {
    pub counts: SearchCounts,
    /// Which of the text's logs it is, from 0.
    pub index: usize,
    /// The first square that was given up too soon, in words.
    pub omission: Option<String>,
}

/// The text with spaces in place of its logs, so that all else keeps its place. Also where each log
/// starts and ends, in UTF-16 units.
pub fn without(logs: &[Log], text: &str) -> (String, Vec<[usize; 2]>) {
    let (mut rest, mut spans) = (String::new(), vec![[0; 2]; logs.len()]);
    let (mut unit, mut next) = (0, 0);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let length = if line.is_ascii() { line.len() } else { line.encode_utf16().count() };
        next += usize::from(logs.get(next).is_some_and(|log| number > log.lines[1]));
        if logs.get(next).is_some_and(|log| number >= log.lines[0]) {
            spans[next] =
                [if number == logs[next].lines[0] { unit } else { spans[next][0] }, unit + length];
            rest.extend(std::iter::repeat_n(' ', length - 1).chain(['\n']));
        } else {
            rest += line;
        }
        unit += length;
    }
    (rest, spans)
}

fn report_on(index: usize, log: Log, span: [usize; 2], given: Option<&Board>) -> Report {
    let (board, frame) = (log.board.clone(), log.board.frame());
    let guess = format!("The board was taken to be {}×{}.", frame.rows(), frame.columns());
    let reading = Reading {
        id: AS_LOG.into(),
        description: log.description.clone(),
        assumptions: Vec::from_iter((given.is_none() && !log.has_tour()).then_some(guess)),
        frame,
        content: Content::Path { squares: log.path, first: 1, returns: false },
        bad_steps: Vec::new(),
        naming: log.naming,
    };
    let mut report = Report::of(Choice {
        others: vec![
            (AS_LOG.into(), log.description),
            (AS_TOURS.into(), "tours, and no log".into()),
        ],
        leaper: board.leaper(),
        board: Some(board),
        blanks: None,
        place: Place { lines: log.lines, column: 1, span, ..Place::default() },
        reading,
    });
    if let Some(((slip, mut squares), message)) = log.slip.zip(log.script.fault) {
        let kind = match slip {
            Slip::IllegalMove => FaultKind::IllegalMove,
            Slip::OffBoard => FaultKind::OffBoard,
            Slip::UsedSquare => FaultKind::RepeatedSquare,
            Slip::WrongUndo => FaultKind::WrongUndo,
        };
        squares.retain(|&square| frame.contains(square));
        (report.verdict, report.mend) = (Verdict::Invalid, None);
        report.faults = vec![Fault { kind, message, squares }];
    }
    let omission = log.omission.map(|finding| finding.message);
    Report { search: Some(Search { counts: log.counts, index, omission }), ..report }
}

/// Whether a tour that is printed after a log is only the log's own result.
fn is_result_of(log: &Report, tour: &Report) -> bool {
    let squares = |report: &Report| Vec::from_iter(report.steps.iter().map(|step| step.1));
    tour.is_tour()
        && tour.faults.is_empty()
        && !tour.holes_are_guessed
        && match log.verdict {
            Verdict::Closed | Verdict::Open => log.fingerprint() == tour.fingerprint(),
            Verdict::Incomplete => squares(tour).starts_with(&squares(log)),
            _ => false,
        }
}

/// All the reports, in the order of their lines.
pub fn among(
    tours: Vec<Report>,
    logs: Vec<Log>,
    spans: Vec<[usize; 2]>,
    given: Option<&Board>,
) -> Vec<Report> {
    let own = logs.into_iter().zip(spans).enumerate();
    let mut all: Vec<_> =
        own.map(|(index, (log, span))| report_on(index, log, span, given)).chain(tours).collect();
    all.sort_by_key(|report| report.line);
    all.dedup_by(|tour, log| {
        let is_result = log.search.is_some() && tour.search.is_none() && is_result_of(log, tour);
        if is_result && log.is_tour() {
            log.place.unread.append(&mut tour.place.unread);
        } else if is_result {
            tour.search = log.search.take();
            std::mem::swap(tour, log);
        }
        is_result
    });
    all
}
