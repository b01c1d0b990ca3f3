//! A tour given as text: its faults, the tour itself if it is one, or the way to finish it.

mod files;
mod panel;
mod results;
mod submission;
mod text_box;

pub use submission::{Read, Submission};

use super::backtrack::Replay;
use super::build::{SHOWINGS, Showing};
use super::counting::Counting;
use super::edit::Edit;
use super::puzzle::Puzzle;
use crate::api;
use crate::draw::Extra;
use crate::error::Result;
use crate::find::solve::Prospect;
use crate::model::board::Board;
use crate::model::geometry::Leaper;
use crate::model::request::Request;
use crate::page::answers::{Answers, Asked, Delay, Same, Service};
use crate::page::controls::{Control, button};
use crate::page::event::{Event, File, OwnEvent, Refit};
use crate::page::fields::{Fields, Medium, Text, name_of, unless_first};
use crate::page::presentation::{AtStep, Presentation, Subject};
use crate::page::questions::{ProspectOf, Solve, Solved};
use crate::page::view::{About, Aside, Context, Panel, Tab, Turn, View};
use crate::text::diagnosis::Report;
use crate::text::notation::{Blanks, Notation};
use crate::timelines;
use files::{Files, MarksOf};
use std::rc::Rc;
use submission::{Examined, Exercise};

const EXAMPLE: &str =
    " 1 14  9 20  3\n24 19  2 15 10\n13  8 23  4 21\n18 25  6 11 16\n 7 12 11 22  5\n";
const INVITATION: &str =
    "Paste a tour to check it: a grid of step numbers, or a list of squares such as a1 b3 c5.";

pub const TAB: Tab = Tab::new("check", "Check", &[("view", "check"), ("text", EXAMPLE)]);

#[derive(Clone, Default, PartialEq)]
pub struct Check {
    submission: Submission,
    mode: Mode,
    /// One of Build's views, in which a valid tour is shown in place of its report.
    showing: Option<Showing>,
    /// The searched tour that finishes it.
    plan: Option<String>,
    files: Rc<Files>,
    /// The name of the file that the text was taken from.
    file: Option<String>,
    converting: Option<Notation>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mode {
    #[default]
    Report,
    Walk,
    Finish,
}

const MODES: [(&str, Mode); 3] =
    [("report", Mode::Report), ("walk", Mode::Walk), ("finish", Mode::Finish)];

pub struct Found {
    examined: Examined,
    shown: Shown,
}

enum Shown {
    Report,
    /// The report of an unfinished path, with whether it can be finished.
    Path(Result<Rc<Prospect>>),
    Tour(Rc<Solved>),
    /// The tour that finishes a path or a puzzle, or the proof that none does.
    Finish(Rc<Solved>),
}

#[derive(Clone)]
pub enum Did {
    Type(Text),
    AddFiles(Vec<File>),
    ReplaceFile(Vec<File>),
    RemoveFile,
    ClearFiles,
    /// A tour of the file in this place, or of the text in the box.
    Open {
        file: Option<usize>,
        index: usize,
    },
    Require(Box<Exercise>),
    ChooseReading(String),
    ChooseMode(Mode),
    ShowFault(u64),
    Convert(Option<Notation>),
    PlayAsPuzzle,
    /// The log with this index among the text's.
    Replay(usize),
    Edit,
    Compare,
}

impl OwnEvent for Did {}

impl Examined {
    fn tour(&self, answers: &Answers) -> Result<Option<Rc<Solved>>> {
        let check = |_: &_| {
            api::claim(self.report()).map(|claim| Solved::of(claim).map(Rc::new)).transpose()
        };
        Result::clone(&answers.worked_out((Same::of(&self.reports), self.index), check))
    }
}

fn prospect_of(report: &Report) -> ProspectOf {
    let path = report.steps.iter().map(|step| step.1).collect();
    ProspectOf {
        board: report.board.clone(),
        closed: report.goal.closed,
        path,
        last: report.goal.last,
    }
}

/// It names squares and steps as the text does.
fn sentence_on(prospect: &Prospect, report: &Report) -> String {
    let (path, name) = (prospect_of(report).path, |square| report.name(square));
    let first = report.steps.first().map_or(1, |step| step.0 as usize);
    match report.goal.last {
        Some(last) => prospect.sentence_ending_on(last, &path, name, first),
        None => prospect.sentence(&path, name, first),
    }
}

fn has_guessed_holes(report: &Report) -> bool {
    report.is_tour() && report.doubt.is_some_and(|doubt| doubt.is_guess)
}

fn report_actions(report: &Report) -> Vec<Control> {
    let reading = |blanks| Did::ChooseReading(report.reading_with(blanks));
    if has_guessed_holes(report) {
        vec![
            button("They are holes", reading(Blanks::Holes)),
            button("They are unvisited", reading(Blanks::Unvisited)),
        ]
    } else if report.is_tour() {
        vec![button("Walk it", Did::ChooseMode(Mode::Walk))]
    } else if report.finishing().is_some() {
        vec![
            button("Play it as a puzzle", Did::PlayAsPuzzle),
            button("Solve it", Did::ChooseMode(Mode::Finish)),
        ]
    } else {
        Vec::new()
    }
}

impl Check {
    pub fn of_text(text: &str) -> Self {
        let read = Read { text: text.into(), ..Read::default() };
        Self::of(Submission { read, index: 0 })
    }

    pub fn of(submission: Submission) -> Self {
        Self { submission, ..Self::default() }
    }

    /// The place of the file whose text is in the box.
    fn open_file(&self) -> Option<usize> {
        let place = self.files.place_of(self.file.as_ref()?)?;
        (self.files.0[place].file.text == self.submission.read.text).then_some(place)
    }

    fn show_report(&mut self) {
        (self.mode, self.showing, self.plan) = Default::default();
    }

    fn take_text(&mut self, text: Text, reading: Option<String>, file: Option<String>) {
        (self.submission.read.text, self.submission.read.reading) = (text, reading);
        (self.submission.index, self.file) = (0, file);
        self.show_report();
    }

    fn show_file(&mut self, place: usize, turn: &mut Turn) {
        let files::HandIn { file, reading } = self.files.0[place].clone();
        match file.refusal {
            Some(refusal) => turn.complain(refusal),
            None => self.take_text(file.text, reading, Some(file.name)),
        }
    }

    fn change_files<T>(&mut self, turn: &mut Turn, change: impl FnOnce(&mut Files) -> T) -> T {
        turn.count_as_work();
        change(Rc::make_mut(&mut self.files))
    }

    fn require(&mut self, change: impl FnOnce(&mut Exercise)) {
        change(&mut self.submission.read.exercise);
        self.show_report();
    }

    fn shown(&self, examined: &Examined, answers: &Answers) -> Asked<Shown> {
        let report = examined.report();
        if (self.mode == Mode::Walk || self.showing.is_some())
            && let Some(tour) = examined.tour(answers)?
        {
            return Ok(Shown::Tour(tour));
        }
        Ok(match report.finishing().filter(|_| !report.is_tour()) {
            Some(request) if self.mode == Mode::Finish => Shown::Finish(
                answers.ask(Solve::from(Request { plan: self.plan.clone(), ..request }))?,
            ),
            Some(_) if report.clues().is_none() => {
                Shown::Path(match answers.ask(prospect_of(report)) {
                    Ok(prospect) => Ok(prospect),
                    Err(Delay::Failed(error)) => Err(error),
                    Err(waiting) => return Err(waiting),
                })
            }
            _ => Shown::Report,
        })
    }

    fn view_of_tour(&self) -> timelines::View {
        match self.showing {
            _ if self.mode == Mode::Walk => timelines::View::Walk,
            Some(Showing::Merges) | None => timelines::View::Tour,
            Some(showing) => showing.view(),
        }
    }
}

impl View for Check {
    const ABOUT: About = About {
        claims: |fields| fields.has("text") && fields.choice("view", &SHOWINGS).is_ok(),
        ..About::new(&["check"], &TAB).asking(&[Service::of::<Read>(), Service::of::<MarksOf>()])
    };
    type Event = Did;
    /// `None` while the box is empty.
    type Found = Option<Found>;

    fn read(fields: &Fields) -> Result<Self> {
        fields.refuse(&super::WISHES, "This view")?;
        Ok(Self {
            submission: Submission::read(fields)?,
            mode: fields.choice("mode", &MODES)?.unwrap_or_default(),
            showing: fields.choice("view", &SHOWINGS).unwrap_or_default(),
            plan: fields.get("plan").map(Into::into),
            file: fields.get("file").map(Into::into),
            ..Self::default()
        })
    }

    fn write(&self) -> Fields {
        (self
            .submission
            .write()
            .with("view", Some(self.showing.map_or("check", |own| name_of(&SHOWINGS, own)))))
        .with("mode", unless_first(&MODES, self.mode))
        .with("plan", self.plan.as_deref())
        .with("file", self.file.as_deref())
    }

    fn find(&self, answers: &Answers) -> Asked<Self::Found> {
        if self.submission.read.text.trim().is_empty() && self.file.is_none() {
            return Ok(None);
        }
        let examined = self.submission.find(answers)?;
        Ok(Some(Found { shown: self.shown(&examined, answers)?, examined }))
    }

    fn present(&self, found: &Self::Found) -> Result<Presentation> {
        let Some(Found { examined, shown }) = found else {
            let chessboard = Board::rectangle(8, 8);
            return Ok(Presentation::bare(self.board().unwrap_or(&chessboard), INVITATION));
        };
        let report = examined.report();
        let remarking = |remark: Option<String>| Presentation { remark, ..examined.faults() };
        let presentation = match shown {
            Shown::Report if has_guessed_holes(report) => {
                remarking(Some("What are the blanks?".into()))
            }
            Shown::Report => {
                remarking(report.missed_requirement().filter(|_| !report.is_tour()).map(Into::into))
            }
            Shown::Path(Ok(prospect)) => remarking(Some(sentence_on(prospect, report))),
            Shown::Path(Err(error)) => remarking(Some(error.to_string())),
            Shown::Tour(solved) => solved.present(self.view_of_tour())?,
            Shown::Finish(solved) if report.clues().is_some() => Presentation {
                layers: vec![Extra::Numbers],
                ..solved.present(timelines::View::Tour)?
            },
            Shown::Finish(solved) => {
                let opening_step = solved.tour().map_or(0, |_| report.steps.len() as u64 - 1);
                Presentation { opening_step, ..solved.present(timelines::View::Walk)? }
            }
        };
        let subject = Subject::Reports(Rc::clone(&examined.reports.bytes), examined.index);
        Ok(Presentation { subject: Some(subject), ..presentation })
    }

    fn at_step(&self, found: &Self::Found, _: &Context) -> AtStep {
        let Some(Found { examined, shown }) = found else { return AtStep::with(Vec::new()) };
        let finish = |label| vec![button(label, Did::ChooseMode(Mode::Finish))];
        let mut actions = match shown {
            Shown::Report => report_actions(examined.report()),
            Shown::Path(Ok(prospect)) if prospect.is_lost() => finish("Show why not"),
            Shown::Path(Ok(prospect)) if **prospect != Prospect::Undecided => finish("Finish it"),
            Shown::Path(_) => Vec::new(),
            Shown::Tour(_) if self.mode != Mode::Walk => return AtStep::default(),
            Shown::Tour(_) | Shown::Finish(_) => return AtStep::with(self.ways_out()),
        };
        let search = examined.report().search.as_ref();
        actions.splice(..0, search.map(|own| button("Replay the search", Did::Replay(own.index))));
        AtStep::with(actions)
    }

    fn ways_out(&self) -> Vec<Control> {
        self.on_escape().map(|back| button("Back to the report", back)).into_iter().collect()
    }

    fn panel(&self, found: Option<&Self::Found>, context: &Context) -> Panel {
        self.whole_panel(found.and_then(Option::as_ref).map(|found| &found.examined), context)
    }

    fn update(&mut self, did: Did, found: Option<&Self::Found>, turn: &mut Turn) -> Result<()> {
        let open = self.open_file();
        match did {
            Did::Type(text) => self.take_text(text, None, None),
            Did::AddFiles(added) => {
                let first = self.change_files(turn, |files| files.add(added))?;
                first.into_iter().for_each(|place| self.show_file(place, turn));
            }
            Did::ReplaceFile(mut chosen) => {
                if let Some((place, file)) = open.zip(chosen.pop()) {
                    let place = self.change_files(turn, |files| files.replace(place, file));
                    self.show_file(place, turn);
                }
            }
            Did::RemoveFile => {
                if let Some(place) = open {
                    let removed = self.change_files(turn, |files| files.0.remove(place));
                    turn.notice(format!(
                        "{} is off the list. Undo brings it back.",
                        removed.file.name
                    ));
                    self.show_file(place.min(self.files.0.len() - 1), turn);
                }
            }
            Did::ClearFiles => {
                self.change_files(turn, |files| files.0.clear());
                turn.notice("The list is cleared. Undo brings it back.");
            }
            Did::Open { file, index } => {
                file.into_iter().for_each(|place| self.show_file(place, turn));
                if file.is_none_or(|place| self.open_file() == Some(place)) {
                    self.submission.index = index;
                    self.show_report();
                }
            }
            Did::Require(exercise) => self.require(|own| *own = *exercise),
            Did::ChooseReading(reading) => {
                // The file keeps it, so that its row agrees with the board.
                if let Some(place) = open {
                    self.change_files(turn, |files| files.0[place].reading = Some(reading.clone()));
                }
                self.submission.read.reading = Some(reading);
                self.show_report();
            }
            Did::ChooseMode(mode) => (self.mode, self.plan) = (mode, None),
            Did::ShowFault(step) => {
                self.show_report();
                turn.go_to(step);
            }
            Did::Convert(notation) => self.converting = notation,
            Did::PlayAsPuzzle => {
                if let Some(report) =
                    found.and_then(Option::as_ref).map(|found| found.examined.report())
                {
                    turn.open(Puzzle::with_clues(
                        report.board.clone(),
                        report.clues().unwrap_or_default(),
                    ));
                }
            }
            Did::Replay(index) => {
                let Exercise { board, leaper, closed, .. } = self.submission.read.exercise.clone();
                let exercise = Exercise { board, leaper, closed, ..Exercise::default() };
                let read =
                    Read { exercise, reading: None, text: self.submission.read.text.clone() };
                turn.open(Replay::of(Submission { read, index }));
            }
            Did::Edit => Edit::open(None, turn)?,
            Did::Compare => Counting::open_sample(turn),
        }
        Ok(())
    }

    fn on_escape(&self) -> Option<Event> {
        (self.mode != Mode::Report).then(|| Did::ChooseMode(Mode::Report).into())
    }

    fn on_files(files: Vec<File>) -> Option<Event> {
        Some(Did::AddFiles(files).into())
    }

    fn board(&self) -> Option<&Board> {
        self.submission.board()
    }

    fn set_board(&mut self, board: Option<Board>, _: Refit, _: &mut Turn) -> Result<()> {
        let board = board.map(|board| crate::page::boards::required(Some(board))).transpose()?;
        self.require(|exercise| exercise.board = board);
        Ok(())
    }

    fn leaper(&self) -> Leaper {
        self.submission.read.exercise.leaper.unwrap_or(Leaper::KNIGHT)
    }

    fn set_leaper(&mut self, leaper: Leaper, _: &mut Turn) -> Result<()> {
        self.require(|exercise| {
            exercise.leaper = Some(leaper).filter(|&own| own != Leaper::KNIGHT);
            exercise.board = exercise.board.take().map(|board| board.with_leaper(leaper));
        });
        Ok(())
    }

    fn has_steps_of(&self, other: &Self) -> bool {
        (&self.submission, self.mode, self.showing)
            == (&other.submission, other.mode, other.showing)
    }

    fn pin(&self, found: &Self::Found, medium: Medium, fields: &mut Fields) {
        if let Some(Found { shown: Shown::Finish(solved), .. }) = found {
            solved.pin(medium, fields);
        }
    }

    fn aside(&self) -> Aside {
        self.files.aside()
    }

    fn take_aside(&mut self, aside: &Aside) {
        self.files = Rc::new(Files::from_aside(aside));
    }
}
