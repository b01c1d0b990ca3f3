//! One figure: its state, and the picture that follows from that state and the worker's answers.

use super::answers::{Answers, Asked, Asker, Delay};
use super::fields::{Change, Changes, Fields, Medium};
use super::presentation::{Growth, Presentation, Subject};
use super::questions::StartsOf;
use super::snapshot::Snapshot;
use super::style::{Style, read_beat, read_step};
use super::view::{Found, Tool};
use crate::draw::Beat;
use crate::draw::notes::{MOST_NOTES, Note, Placed, Target};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::Square;
use crate::model::task::Start;
use std::rc::Rc;

pub struct Stage {
    pub now: Snapshot,
    pub style: Style,
    style_mistake: Option<Error>,
    pub answers: Answers,
    pub shown: Shown,
    /// Goes up whenever there is something else to draw.
    pub picture: u32,
    /// Goes up whenever the steps mean something else, so that playing must stop.
    pub steps: u32,
    /// Whether the step was asked for, and is not just the one that the picture opens on.
    pub is_step_chosen: bool,
    /// Whether the next whole picture, or error, is the end of a request.
    owes_word: bool,
    /// Whether a note that is not on the board waits for another board, and is no mistake.
    pub keeps_stray_notes: bool,
}

pub enum Shown {
    Waiting,
    Ready(Box<Ready>),
    Failed(Error),
}

pub struct Ready {
    pub found: Found,
    pub presentation: Presentation,
    pub notes: Vec<Placed>,
    /// The square that Go to went to, which has the caption.
    pub place: Option<Square>,
    pub starts: Option<Rc<Vec<Start>>>,
}

impl Stage {
    pub fn new(now: Snapshot) -> Self {
        let mut stage = Self {
            now,
            style: Style::default(),
            style_mistake: None,
            answers: Answers::default(),
            shown: Shown::Waiting,
            picture: 0,
            steps: 0,
            is_step_chosen: false,
            owes_word: true,
            keeps_stray_notes: false,
        };
        stage.read_style();
        stage.show();
        stage
    }

    pub fn ready(&self) -> Option<&Ready> {
        if let Shown::Ready(ready) = &self.shown { Some(ready) } else { None }
    }

    pub fn found(&self) -> Option<&Found> {
        self.ready().map(|ready| &ready.found)
    }

    pub fn presentation(&self) -> Option<&Presentation> {
        self.ready().map(|ready| &ready.presentation)
    }

    pub fn error(&self) -> Option<&Error> {
        if let Shown::Failed(error) = &self.shown { Some(error) } else { None }
    }

    /// What is drawn while there is no picture. Through a typing mistake it is the board from before.
    pub fn bare_board(&self) -> Option<&Board> {
        self.now.state.board().filter(|_| !self.now.is_board_unread)
    }

    /// The first step that can be reached, and the last.
    pub fn reach(&self) -> (u64, u64) {
        self.presentation().map_or((0, 0), |presentation| self.reach_of(presentation))
    }

    fn reach_of(&self, presentation: &Presentation) -> (u64, u64) {
        let (first, last) = self.style.range;
        let end = presentation.last_step();
        match presentation.growth {
            Growth::Improving => (end, end),
            _ => (first.min(end), last.unwrap_or(end).min(end)),
        }
    }

    fn asked_step(&self) -> Option<u64> {
        read_step(&self.now.fields).ok().flatten()
    }

    pub fn step(&self) -> u64 {
        self.presentation().map_or(self.asked_step().unwrap_or(0), |own| self.step_of(own))
    }

    fn step_of(&self, presentation: &Presentation) -> u64 {
        let (first, last) = self.reach_of(presentation);
        self.asked_step().unwrap_or(presentation.opening_step).clamp(first, last)
    }

    pub fn beat(&self) -> Option<Beat> {
        read_beat(&self.now.fields).ok().flatten()
    }

    /// A picture that is still growing may yet have the step whose beat was asked for.
    fn check_beat(&self, presentation: &Presentation) -> Result<()> {
        match self.beat().filter(|_| presentation.growth == Growth::Whole) {
            Some(beat) => beat.check(&*presentation.timeline, self.step_of(presentation)),
            None => Ok(()),
        }
    }

    /// Takes what a page has set on the element.
    pub fn set(&mut self, changes: Changes) {
        let gives = |name: &str| changes.iter().any(|change| change.0 == name);
        let [gives_step, gives_beat, gives_place] = ["step", "beat", "place"].map(gives);
        let mut next = self.now.clone();
        next.fields.apply(changes);
        if self.now.fields.differing(&next.fields).any(|field| field.is_for_view()) {
            next = Snapshot::read(next.fields);
            next.state = next.state.with_aside(&self.now.state.aside());
        }
        // The step waits through a mistake.
        let is_mistaken = self.now.mistake.is_some() || next.mistake.is_some();
        let has_other_steps = !is_mistaken && !next.state.has_steps_of(&*self.now.state);
        if has_other_steps && !gives_step {
            next.fields.remove("step");
        }
        if (has_other_steps || gives_step) && !gives_beat {
            next.fields.remove("beat");
        }
        let leaves_step = gives_step && read_step(&next.fields).ok().flatten() != Some(self.step());
        let leaves_beat = next.fields.text("beat") != self.now.fields.text("beat");
        if (leaves_step || leaves_beat) && !gives_place && self.ready().is_some() {
            next.fields.remove("place");
        }
        self.replace(next);
    }

    /// Goes to another state, and makes again whatever that calls for.
    pub fn replace(&mut self, next: Snapshot) {
        let before = std::mem::replace(&mut self.now, next);
        let (style, style_mistake) = (self.style.clone(), self.style_mistake.clone());
        self.read_style();
        let state = &self.now.state;
        let changed = |name: &str| before.fields.text(name) != self.now.fields.text(name);
        let needs_picture = !state.is_same_as(&*before.state)
            || before.mistake != self.now.mistake
            || style_mistake != self.style_mistake
            || style.shows(crate::draw::Extra::Starts)
                != self.style.shows(crate::draw::Extra::Starts)
            || changed("place")
            || changed("marks")
            || changed("notes")
            || self.error().is_some_and(|error| error.field() == Some("beat"))
            || self.presentation().is_some_and(|own| self.check_beat(own).is_err());
        if !state.has_steps_of(&*before.state) || style.range != self.style.range {
            self.steps += 1;
        }
        self.owes_word |= before.differs_by(&self.now.fields, &[Change::Request])
            || state.about().names != before.state.about().names;
        if needs_picture { self.show() } else { self.write_step() }
    }

    /// With each field that is wrong at its default.
    fn read_style(&mut self) {
        let mut readable = self.now.fields.clone();
        self.style_mistake = None;
        self.style = loop {
            match Style::read(&readable) {
                Ok(style) => break style,
                Err(error) => {
                    readable.remove(error.field().expect("a mistake of style names its field"));
                    self.style_mistake.get_or_insert(error);
                }
            }
        };
    }

    pub fn show(&mut self) {
        self.answers.listen_to(Asker::Picture);
        let shown = match self.find() {
            Ok(ready) => Shown::Ready(Box::new(ready)),
            Err(Delay::Waiting(_)) => Shown::Waiting,
            Err(Delay::Failed(error)) => Shown::Failed(error),
        };
        match (&self.shown, &shown) {
            (Shown::Ready(old), Shown::Ready(new)) => {
                let subjects =
                    old.presentation.subject.as_ref().zip(new.presentation.subject.as_ref());
                self.owes_word |= old.presentation.growth != Growth::Whole
                    || subjects.is_some_and(|(old, new)| !old.is_same_as(new));
            }
            (Shown::Failed(old), Shown::Failed(new)) => self.owes_word |= old != new,
            _ => (self.owes_word, self.steps) = (true, self.steps + 1),
        }
        self.shown = shown;
        self.picture += 1;
        self.write_step();
    }

    fn find(&self) -> Asked<Ready> {
        if let Some(mistake) = self.now.mistake.as_ref().or(self.style_mistake.as_ref()) {
            return Err(mistake.clone().into());
        }
        let (found, presentation) = self.now.state.show(&self.answers)?;
        self.check_beat(&presentation)?;
        let (board, fields) = (&presentation.board, &self.now.fields);
        let mut notes = Vec::new();
        for field in ["place", "marks", "notes"] {
            let placed = notes_of(fields, field)?.into_iter().map(|note| note.placed(board, field));
            let is_kept =
                |own: &Result<_>| own.is_ok() || !self.keeps_stray_notes || field == "place";
            notes.extend(placed.filter(is_kept).collect::<Result<Vec<_>>>()?);
        }
        let place = match notes.first().filter(|_| fields.has("place")).and_then(|note| note.target)
        {
            Some(Target::Square(square)) => Some(square),
            Some(Target::Move(leap)) => Some(leap.0),
            _ => None,
        };
        let starts = self.start_map_of(&presentation).and_then(|asked| asked.ok());
        Ok(Ready { found, presentation, notes, place, starts })
    }

    /// Nothing, unless its layer is on and the picture is of an answer.
    pub fn start_map_of(&self, presentation: &Presentation) -> Option<Asked<Rc<Vec<Start>>>> {
        let Some(Subject::Answer(solved)) = &presentation.subject else { return None };
        let is_wanted = self.style.shows(crate::draw::Extra::Starts);
        is_wanted.then(|| self.answers.ask(StartsOf::task(&solved.task)))
    }

    /// A picture that is still growing may yet have the step that was asked for.
    fn write_step(&mut self) {
        if self.presentation().is_some_and(|own| own.growth == Growth::Whole) {
            self.is_step_chosen = self.asked_step().is_some();
            self.now.fields.set("step", Some(self.step().to_string()));
        }
    }

    /// Whether a request has just ended, in a whole picture or an error. It says so once.
    pub fn has_settled(&mut self) -> bool {
        let is_whole = self.presentation().is_some_and(|own| own.growth == Growth::Whole);
        (is_whole || self.error().is_some()) && std::mem::take(&mut self.owes_word)
    }

    /// The fields as they are passed on. They leave nothing to a search or a seed, which may change.
    pub fn pinned(&self, medium: Medium) -> Fields {
        let mut fields = self.now.fields.clone();
        let Some(Ready { found, presentation, .. }) = self.ready() else { return fields };
        self.now.state.pin(found, medium, &mut fields);
        // To a tag, a note that is not on the board is a mistake.
        let fits = |note: &Note| note.placed(&presentation.board, "notes").is_ok();
        let notes = notes_in(&fields).unwrap_or_default();
        if medium == Medium::Embed && !notes.iter().all(fits) {
            let fitting: Vec<_> = notes.into_iter().filter(fits).collect();
            fields.remove("marks");
            fields.set("notes", Some(Note::write_list(&fitting)));
        }
        if self.asked_step() == Some(0) && presentation.opening_step == 0 {
            fields.remove("step");
        } else if self.now.state.tool() == Tool::Brush
            && !fields.has("camera")
            && presentation.timeline.moment(self.step()).focus.is_some()
        {
            // The camera holds still under the brush, and would follow the step for a reader.
            fields.set("camera", Some("fit"));
        }
        fields
    }
}

/// `notes` is a list in JSON. The other fields are places alone, with spaces between them.
fn notes_of(fields: &Fields, field: &str) -> Result<Vec<Note>> {
    let text = fields.get(field).unwrap_or_default();
    if field == "notes" && !text.trim().is_empty() {
        return Note::read_list(text);
    }
    let notes: Vec<_> = text.split_whitespace().take(MOST_NOTES + 1).map(Note::at).collect();
    Note::check_limits(&notes, field).map(|()| notes)
}

/// All that a teacher has added.
pub fn notes_in(fields: &Fields) -> Result<Vec<Note>> {
    Ok([notes_of(fields, "marks")?, notes_of(fields, "notes")?].concat())
}
