//! Adding notes to the picture by pointing and typing.

use crate::draw::notes::{MOST_NOTES, Note, message};
use crate::draw::{Beat, Extra, Timeline};
use crate::error::Result;
use crate::model::geometry::Square;
use crate::page::Page;
use crate::page::controls::{
    Arrangement, Control, Field, Icon, Purpose, button, checkbox, chip, controls, hint, layout,
    menu, quiet,
};
use crate::page::event::Event;
use crate::page::fields::Medium;
use crate::page::presentation::Presentation;
use crate::page::screen::Effect;
use crate::page::stage::notes_in;
use crate::page::style::Restyle;
use crate::page::talk::{Outlet, SlideRecord};
use crate::page::view::Context;
use crate::words::{counted, grouped};
use std::sync::Arc;

pub const NOTES: &str = "Notes";
const MARKS: [(&str, Mark, &str); 4] = [
    ("Square", Mark::Square, "M12 7a5 5 0 1 0 0 10a5 5 0 1 0 0-10"),
    ("Move", Mark::Move, "M8 20L16 4"),
    ("Box", Mark::Rectangle, "M4 6h16v12H4z"),
    ("Arrow", Mark::Arrow, "M5 19L19 5M10 5h9v9"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Square,
    Move,
    Rectangle,
    Arrow,
}

/// A mark that is waiting for its squares.
#[derive(Clone, Copy)]
pub struct Pen {
    mark: Mark,
    pub first: Option<Square>,
}

/// A step and a beat, each of which may be any.
type Moment = (Option<u64>, Option<Beat>);

#[derive(Clone)]
pub enum Noting {
    TakeUp(Option<Mark>),
    Tap(Square),
    AddCaption,
    AddMessage,
    PrintMessage,
    Write(usize, String),
    ShowAt(usize, Moment),
    Remove(usize),
    RemoveAll,
}

impl From<Noting> for Event {
    fn from(noting: Noting) -> Self {
        Self::Note(noting)
    }
}

impl Pen {
    pub fn prompt(self) -> &'static str {
        match (self.mark, self.first) {
            (Mark::Square, _) => "Choose the square to mark",
            (Mark::Move, None) => "Choose one end of the move",
            (Mark::Move, _) => "Choose its other end",
            (Mark::Rectangle, None) => "Choose a corner of the box",
            (Mark::Rectangle, _) => "Choose the opposite corner",
            (Mark::Arrow, None) => "Choose where the arrow starts",
            (Mark::Arrow, _) => "Choose where it points",
        }
    }
}

impl Page {
    pub(in crate::page) fn pen(&self) -> Option<Pen> {
        self.explorer.as_ref()?.pen
    }

    pub(in crate::page) fn hold_pen(&mut self, pen: Option<Pen>) {
        let Some(explorer) = &mut self.explorer else { return };
        let old = std::mem::replace(&mut explorer.pen, pen);
        // The first square is ringed, and a solid lies flat.
        let is_solid = self.stage.presentation().is_some_and(|own| own.timeline.is_solid());
        if [old, pen].into_iter().flatten().any(|own| is_solid || own.first.is_some()) {
            self.stage.picture += 1;
        }
    }

    /// Squares can be chosen only on the flat board, so that stands in while a mark is being made.
    pub fn timeline_to_point_at(
        &self,
        Presentation { timeline, .. }: &Presentation,
    ) -> Arc<dyn Timeline> {
        self.pen().and_then(|_| timeline.flattened()).unwrap_or_else(|| Arc::clone(timeline))
    }

    pub(in crate::page) fn change_notes(&mut self, noting: Noting) {
        if let Err(error) = self.try_noting(noting) {
            self.refuse(error.to_string());
        }
    }

    fn try_noting(&mut self, noting: Noting) -> Result<()> {
        let mut notes = notes_in(&self.stage.now.fields).unwrap_or_default();
        match noting {
            Noting::TakeUp(mark) => {
                self.hold_pen(mark.map(|mark| Pen { mark, first: None }));
                self.effects.extend(mark.map(|_| Effect::ShowBoard));
                return Ok(());
            }
            Noting::Tap(square) => {
                let Some(note) = self.note_ending_on(square)? else { return Ok(()) };
                self.effects.push(Effect::Focus { label: label_of(&note, notes.len()) });
                notes.push(note);
            }
            Noting::AddCaption => {
                let has_steps = self.stage.reach().1 > 0;
                let (step, beat) = (has_steps.then(|| self.stage.step()), self.stage.beat());
                let is_it = |own: &Note| {
                    own.at.is_none() && !own.along && (own.step, own.beat) == (step, beat)
                };
                let index = notes.iter().position(is_it).unwrap_or_else(|| {
                    notes.push(Note { step, beat, ..Note::default() });
                    notes.len() - 1
                });
                self.effects.push(Effect::Focus { label: label_of(&notes[index], index) });
            }
            Noting::AddMessage => {
                notes.push(Note::along(""));
                self.effects.push(Effect::Focus {
                    label: label_of(&notes[notes.len() - 1], notes.len() - 1),
                });
            }
            Noting::PrintMessage => {
                self.effects.push(self.handout_of_message());
                return Ok(());
            }
            Noting::Write(index, text) if index < notes.len() => notes[index].text = text,
            Noting::ShowAt(index, moment) if index < notes.len() => {
                (notes[index].step, notes[index].beat) = moment;
            }
            Noting::Remove(index) if index < notes.len() => drop(notes.remove(index)),
            Noting::RemoveAll => notes.clear(),
            _ => {}
        }
        Note::check_limits(&notes, "notes")?;
        let (before, mut next) = (self.stage.now.clone(), self.stage.now.clone());
        next.fields.remove("marks");
        next.fields.set("notes", (!notes.is_empty()).then(|| Note::write_list(&notes)));
        self.go_to(before, next, false);
        Ok(())
    }

    /// A caption or a message that was written for one board may mislead on the next.
    pub(in crate::page) fn tell_of_kept_words(&mut self) {
        let notes = notes_in(&self.stage.now.fields).unwrap_or_default();
        let words = notes.iter().find(|own| own.at.is_none() && !own.text.is_empty());
        if let Some(note) = words.filter(|_| self.explorer.is_some()) {
            let kind = place_of(note).to_lowercase();
            let text =
                format!("Your {kind} stays with this board too. Change or remove it under Notes.");
            self.effects.push(Effect::Say { text, is_error: false });
        }
    }

    /// The puzzle, and under it the same picture with its key.
    fn handout_of_message(&self) -> Effect {
        let slide = |has_key| {
            let mut view = self.written(Medium::Embed);
            self.stage.style.restyle(Restyle::Layer(Extra::Key, has_key), &mut view);
            SlideRecord { title: String::new(), words: String::new(), view: Some(view.pairs()) }
        };
        let (name, title) = Default::default();
        Effect::GiveTalk {
            outlet: Outlet::Handout,
            name,
            title,
            slides: [false, true].map(slide).into(),
        }
    }

    /// Nothing, if the mark needs another square.
    fn note_ending_on(&mut self, square: Square) -> Result<Option<Note>> {
        let Some((pen, own)) = self.pen().zip(self.stage.presentation()) else { return Ok(None) };
        if !own.board.frame().contains(square) {
            return Ok(None);
        }
        let last = own.board.square_name(square);
        own.board.parse_square(&last, "notes")?;
        let note = match (pen.mark, pen.first.map(|first| own.board.square_name(first))) {
            (Mark::Square, _) => Some(Note::at(last)),
            (_, None) => None,
            (Mark::Move, Some(first)) => Some(Note::at(format!("{first}-{last}"))),
            (Mark::Rectangle, Some(first)) => Some(Note::at(format!("{first}:{last}"))),
            (Mark::Arrow, Some(first)) => Some(Note::arrow(first, last)),
        };
        self.hold_pen(note.is_none().then_some(Pen { first: Some(square), ..pen }));
        Ok(note)
    }

    pub(super) fn notes_group(&self, context: &Context) -> Option<Control> {
        let presentation = context.presentation.filter(|own| own.last_page.is_none())?;
        let notes = notes_in(&self.stage.now.fields).ok()?;
        let count = if notes.is_empty() { String::new() } else { counted(notes.len(), "note") };
        if !context.is_open(NOTES) {
            return Some(context.folded(NOTES, count, Vec::new()));
        }
        let tool = |(label, mark, outline): (&str, Mark, &str)| {
            let is_held = self.pen().is_some_and(|pen| pen.mark == mark);
            let tile = chip(label, is_held, Event::Nothing).icon(Icon::Drawn(outline.into()));
            tile.sending(Noting::TakeUp((!is_held).then_some(mark)))
        };
        let has_room = notes.len() < MOST_NOTES;
        let mut children = controls![
            has_room.then(|| layout(Arrangement::Tiles, MARKS.map(tool))),
            has_room.then(|| quiet(button("Write the caption", Noting::AddCaption).icon(Icon::Pencil))),
            (has_room && presentation.timeline.shows_finished_tour() && !notes.iter().any(|own| own.along))
                .then(|| quiet(button("Hide a message", Noting::AddMessage).icon(Icon::Question))),
            notes.is_empty().then(|| hint("Mark the board and label it, in any language. Notes go into links, tags and exports.")),
        ];
        for (index, note) in notes.iter().enumerate() {
            children.push(note_row(note, index, &*presentation.timeline, context));
            if note.along {
                children.extend(message_controls(note, presentation, context));
            }
            let is_elsewhere = note.placed(&presentation.board, "notes").is_err();
            children.extend(
                is_elsewhere.then(|| hint("That is not on this board, so it is not drawn.")),
            );
        }
        children.extend(
            (notes.len() > 1).then(|| quiet(button("Remove all notes", Noting::RemoveAll))),
        );
        Some(context.folded(NOTES, count, children))
    }
}

fn message_controls(
    note: &Note,
    Presentation { board, timeline, .. }: &Presentation,
    context: &Context,
) -> Vec<Control> {
    if !timeline.shows_finished_tour() {
        return vec![hint("A message shows only on a finished tour.")];
    }
    let show = |is_on| Event::Restyle(Restyle::Layer(Extra::Key, is_on));
    let letters = message::letters_of(&note.text).len();
    let room = board.squares().filter(|&own| timeline.number(own).is_some()).take(letters).count();
    controls![
        (room < letters).then(|| hint(format!("Only the first {room} of its {letters} letters fit. Shorten it, or choose a larger board."))),
        checkbox("Show the key", context.style.shows(Extra::Key), show),
        quiet(button("Print it with its key", Noting::PrintMessage)),
    ]
}

fn place_of(note: &Note) -> String {
    match (&note.at, &note.to) {
        (Some(from), Some(to)) => format!("{from} → {to}"),
        _ if note.along => "Message".into(),
        (at, _) => at.clone().unwrap_or("Caption".into()),
    }
}

fn label_of(note: &Note, index: usize) -> String {
    format!("Note {}: {}", index + 1, place_of(note))
}

fn name_of_moment(moment: Moment) -> String {
    match moment {
        (None, None) => "All steps".into(),
        (Some(step), None) => format!("Step {}", grouped(step)),
        (None, Some(beat)) => format!("Each {}", beat.name()),
        (Some(step), Some(beat)) => format!("Step {}, {}", grouped(step), beat.name()),
    }
}

fn note_row(note: &Note, index: usize, timeline: &dyn Timeline, context: &Context) -> Control {
    let (own, step) = ((note.step, note.beat), Some(context.step));
    let mut moments = vec![(None, None), (step, None), (step, context.beat)];
    moments.dedup();
    moments.extend((!moments.contains(&own)).then_some(own));
    let names: Vec<_> = moments.iter().map(|&moment| name_of_moment(moment)).collect();
    let options: Vec<_> =
        names.iter().zip(moments).map(|(name, own)| (&**name, &**name, own)).collect();
    let number = index + 1;
    let (purpose, prompt) = match note.at {
        Some(_) => (Purpose::Line, "A label"),
        None if note.along => (Purpose::Paragraph, "A letter goes on each square"),
        None => (Purpose::Paragraph, "Your own words"),
    };
    let parts = controls![
        hint(place_of(note)),
        (timeline.last_step() > 0 || own != (None, None)).then(|| {
            menu(&format!("When note {number} is shown"), &options, &own, move |moment| {
                Noting::ShowAt(index, moment)
            })
        }),
        button(format!("Remove note {number}"), Noting::Remove(index)).icon(Icon::Cross).sign(""),
        Field::new(purpose, note.text.as_str(), prompt)
            .control(&label_of(note, index), move |text| Noting::Write(index, text.into())),
    ];
    layout(Arrangement::Entry, parts)
}
