//! The tables of marks: one for the files, and one for the tours of the text in the box.

use super::files::MarksOf;
use super::submission::{Examined, Read};
use super::{Check, Did};
use crate::page::answers::{Delay, Same};
use crate::page::controls::{
    Control, Icon, Voice, Widget, button, controls, files_button, hint, quiet, row, section, words,
};
use crate::page::event::Event;
use crate::page::panels::verdict;
use crate::page::screen::Effect;
use crate::page::view::Context;
use crate::text::marking::{Grade, Mark, MarkTable, marks_of};
use crate::words::grouped;
use std::rc::Rc;

/// So many files are with the worker at a time.
const MARKED_AT_ONCE: usize = 16;
const CSV_FILE: &str = "knightweave-results.csv";
/// Without it, Excel misreads what is not ASCII.
const BYTE_ORDER_MARK: char = '\u{feff}';

pub fn signed(grade: Grade, text: &str) -> Control {
    match grade {
        Grade::Right => verdict::good(text),
        Grade::Doubtful => verdict::plain(text).icon(Icon::Question),
        Grade::Wrong | Grade::Unread => verdict::bad(text),
    }
}

/// Some marks, and the place of the one whose tour is on the board.
struct Results {
    table: MarkTable,
    open: Option<usize>,
    /// The place in the list of each mark's file.
    files: Vec<usize>,
}

/// A file's place in the list, and a mark for each tour in it.
type MarkedFile = (usize, Same<Vec<Mark>>);

impl Results {
    /// `what` is the heading of the first column.
    fn section(self: &Rc<Self>, what: &str, more: Vec<Control>) -> Control {
        let line = |(place, mark): &(usize, Mark)| {
            let is_chosen = Some(*place) == self.open;
            let opens = match (self.files.get(*place).copied(), mark.index) {
                (None, None) => Event::Refuse(mark.fault.clone()),
                (file, index) => Did::Open { file, index: index.unwrap_or(1) - 1 }.into(),
            };
            let cells = [signed(mark.result, &mark.verdict), words(Voice::Plain, &mark.remark)];
            Control::new(&mark.name, Widget::Row { is_chosen }).holding(cells).sending(opens)
        };
        let headings = [what, "Verdict", "First fault"].map(Into::into).into();
        let with_csv = |label, icon, event: fn(&str) -> Event| {
            let results = Rc::clone(self);
            button(label, Event::Nothing).icon(icon).acting(move |_| event(&results.table.csv))
        };
        let copy = with_csv("Copy CSV", Icon::Copy, |csv| {
            Event::Do(Effect::Copy { text: csv.into(), done: "The results are copied.".into() })
        });
        let save = with_csv("Save CSV", Icon::Download, |csv| {
            let download =
                Effect::Download { name: CSV_FILE.into(), text: format!("{BYTE_ORDER_MARK}{csv}") };
            let said = Effect::Say { text: format!("Saved as {CSV_FILE}."), is_error: false };
            Event::Several(vec![Event::Do(download), Event::Do(said)])
        });
        let table = Control::new(what, Widget::Table { headings })
            .holding(self.table.rows.iter().map(line));
        let children = controls![table, self.table.hint.as_ref().map(hint), row([copy, save])];
        section(&self.table.title, children.into_iter().chain(more))
    }
}

impl Check {
    pub(super) fn has_file_table(&self) -> bool {
        self.files.0.len() > 1
    }

    /// The marks of each file that has them yet, and a word on the others.
    fn marked_files(&self, context: &Context) -> (Vec<MarkedFile>, Option<String>) {
        let (mut marked, mut waiting) = (Vec::new(), 0);
        for (place, own) in self.files.0.iter().enumerate() {
            let name = own.file.name.clone();
            let marks = match &own.file.refusal {
                Some(refusal) => {
                    Ok(context.answers.worked_out((name, refusal.clone()), |(name, refusal)| {
                        vec![Mark::refused(name, refusal)]
                    }))
                }
                None => {
                    let read = Read {
                        reading: own.reading.clone(),
                        text: own.file.text.clone(),
                        ..self.submission.read.clone()
                    };
                    context.answers.ask(MarksOf(name, read))
                }
            };
            match marks {
                Ok(marks) => marked.push((place, Same::of(&marks))),
                Err(Delay::Failed(error)) => return (marked, Some(error.to_string())),
                Err(Delay::Waiting(_)) => waiting += 1,
            }
            if waiting == MARKED_AT_ONCE {
                break;
            }
        }
        let left = self.files.0.len() - marked.len();
        (marked, (left > 0).then(|| format!("Checking {} more…", grouped(left))))
    }

    pub(super) fn file_results(&self, context: &Context) -> Control {
        let (marked, delay) = self.marked_files(context);
        let open = self.open_file().map(|place| (place, self.submission.index + 1));
        let results = context.answers.worked_out((marked, open), |(marked, open)| {
            let with_files = marked
                .iter()
                .flat_map(|(place, marks)| marks.0.iter().map(|mark| (*place, mark.clone())));
            let (files, marks): (Vec<_>, Vec<_>) = with_files.unzip();
            let row_of = |(open, index)| {
                let exact = files
                    .iter()
                    .zip(&marks)
                    .position(|(&file, mark)| file == open && mark.index == Some(index));
                // A file in which no tour was found has a row too.
                exact.or_else(|| files.iter().position(|&file| file == open))
            };
            let open = open.and_then(row_of);
            Results { table: MarkTable::of(marks, open), open, files }
        });
        let changes = controls![
            open.map(|_| button("Remove this file", Did::RemoveFile)),
            open.map(|_| files_button("Replace it…", Did::ReplaceFile)),
            button("Clear the list", Did::ClearFiles),
        ];
        let more = controls![
            quiet(row(changes)),
            delay.map(hint),
            self.submission
                .board()
                .is_none()
                .then(|| hint("Type the board above, to hold them all to it.")),
            (!context.is_aside_kept)
                .then(|| hint("The browser cannot keep this list through a reload.")),
        ];
        results.section("File", more)
    }

    /// The tours of a text that is not among the files of the other table.
    pub(super) fn tour_results(
        &self,
        Examined { reports, index }: &Examined,
        context: &Context,
    ) -> Option<Control> {
        let is_alone = reports.all.len() < 2 && reports.all[*index].place.unread.is_empty();
        if is_alone || (self.has_file_table() && self.open_file().is_some()) {
            return None;
        }
        let marks = context.answers.worked_out(Same::of(reports), |_| {
            marks_of(None, &reports.all.iter().map(AsRef::as_ref).collect::<Vec<_>>())
        });
        let results = context.answers.worked_out((Same::of(reports), *index), |_| {
            let open = marks.iter().position(|mark| mark.index == Some(index + 1));
            Results { table: MarkTable::of(marks.to_vec(), open), open, files: Vec::new() }
        });
        Some(results.section("Tour", Vec::new()))
    }
}
