//! The page's state, and all that follows from it. The shell only paints, listens and runs jobs.
//!
//! ```text
//! Input ──▶ Event ──▶ the view's state ──▶ questions for the worker
//!                           │                        │
//!                           ▼                        ▼
//!              Update: a Screen and Effects ◀──── answers
//! ```
//!
//! A [`Page`] is one `<knight-tour>`, and in the explorer also its tabs, its panel and its history.
//! Nothing here knows the browser, so the tests play it natively.

pub mod answers;
mod any_view;
mod boards;
pub mod controls;
mod display;
pub mod event;
mod explorer;
pub mod fields;
mod filling;
mod folds;
mod panels;
pub mod presentation;
pub mod questions;
pub mod screen;
mod seeking;
mod snapshot;
pub mod stage;
pub mod style;
mod talk;
mod view;
mod views;

use crate::draw::notes::{Placed, Target};
use crate::draw::{Beats, Colouring, Extra, Look, Pick};
use crate::error::{Error, Result};
use crate::model::geometry::at;
use answers::{Asker, Delay};
use controls::Entry;
use display::Offered;
use event::Event;
use explorer::{Explorer, Noting};
use fields::{Change, Fields, Medium};
use folds::Folds;
use presentation::{Presentation, Subject};
use screen::{Effect, Input, Pairs, Update};
use snapshot::Snapshot;
use stage::Stage;
use view::{Errand, Outcome, Record, State, Tab, Tap, Turn};

pub struct Page {
    pub stage: Stage,
    explorer: Option<Explorer>,
    draft: talk::Draft,
    /// What the latest action had to say, and what it still waits for.
    remark: Option<String>,
    errand: Option<Errand>,
    folds: Folds,
    offered: Offered,
    effects: Vec<Effect>,
    /// What the shell has been told.
    told_fields: Fields,
    told_address: Fields,
    told_subject: (u32, Option<Subject>),
}

/// Starts on the order of an [`Effect::Run`], in the worker.
pub fn serve(order: &[u8]) -> Result<answers::Reply> {
    let of_views = views::VIEWS.iter().flat_map(|view| view.about.services);
    answers::serve(questions::SERVICES.iter().chain(of_views), order)
}

impl Page {
    /// An element with these attributes.
    pub fn figure(fields: Fields) -> Self {
        Self {
            told_fields: fields.clone(),
            stage: Stage::new(Snapshot::read(fields)),
            explorer: None,
            draft: talk::Draft::default(),
            remark: None,
            errand: None,
            folds: Folds::default(),
            offered: Offered::default(),
            effects: Vec::new(),
            told_address: Fields::default(),
            told_subject: (0, None),
        }
    }

    /// The explorer, with what the browser has kept for it. Its first input opens something.
    pub fn explorer(kept: Vec<(String, Pairs)>) -> Self {
        let mut page =
            Self { explorer: Some(Explorer::new(kept)), ..Self::figure(Fields::default()) };
        page.stage.keeps_stray_notes = true;
        page
    }

    pub fn update(&mut self, input: Input) -> Update {
        let position = (self.stage.steps, self.stage.step());
        let said = (self.remark.take(), self.errand.take());
        let is_action = self.take(input);
        // What an action said, or is about to say, is about the picture that it was made on.
        if !is_action && position == (self.stage.steps, self.stage.step()) {
            (self.remark, self.errand) = said;
        }
        self.conclude()
    }

    /// Takes what the worker made of an order.
    pub fn answered(&mut self, id: u32, reply: Result<Vec<u8>>) -> Update {
        self.stage.answers.note_reply(id, reply);
        self.update(Input::Resume)
    }

    /// Says whether the user acted on the view.
    fn take(&mut self, input: Input) -> bool {
        if matches!(
            input,
            Input::Rest
                | Input::Number { .. }
                | Input::Onward
                | Input::Escape
                | Input::Drop { .. }
                | Input::DropImage { .. }
        ) {
            self.end_gesture();
        }
        let event = match input {
            Input::Use { key, entry } => {
                self.event_of_control(key, &entry.unwrap_or(Entry::Truth(true)))
            }
            Input::Tap { x, y, is_drag } => self.event_of_tap([x, y], is_drag),
            Input::Number { number } => {
                self.offered.on_number.as_ref().map(|act| act(&Entry::Number(number)))
            }
            Input::Onward => self.offered.onward.clone(),
            Input::Escape if self.pen().is_some() => Some(Noting::TakeUp(None).into()),
            Input::Escape => self.stage.now.state.on_escape(),
            Input::Undo => Some(Event::Undo),
            Input::Redo => Some(Event::Redo),
            Input::Set { changes } => {
                self.told_fields.apply(changes.clone());
                self.set(changes);
                None
            }
            Input::Progress { id, progress } => {
                self.stage.answers.note_progress(id, progress);
                None
            }
            Input::Resume => {
                if self.stage.answers.check_some() {
                    self.stage.show();
                }
                None
            }
            other => self.explore(other),
        };
        let is_action = !matches!(event, None | Some(Event::Fold { .. } | Event::Restyle(_)));
        event.into_iter().for_each(|event| self.handle(event));
        is_action || self.remark.is_some()
    }

    fn event_of_tap(&mut self, point: [f64; 2], is_drag: bool) -> Option<Event> {
        if is_drag && self.stage.now.state.tool() != view::Tool::Brush {
            return None;
        }
        // Far beyond any board, but safe to do arithmetic on.
        const FAR: f64 = 1e7;
        let point = point.map(|squares| if squares.abs() < FAR { squares } else { -FAR });
        let square = at(point[1].floor() as i32, point[0].floor() as i32);
        let step = self.stage.step();
        if self.pen().is_some() {
            self.end_gesture();
            return (!is_drag).then(|| Noting::Tap(square).into());
        }
        self.note_stroke(is_drag);
        let pick = self
            .stage
            .presentation()
            .and_then(|own| own.timeline.pick(step.min(own.timeline.last_step()), point));
        let tap = Tap { point, square, step, pick, is_drag };
        if let Some(event) = self.stage.now.state.on_tap(self.stage.found(), &tap) {
            return Some(event);
        }
        let Presentation { board, timeline, .. } =
            self.stage.presentation().filter(|_| !is_drag)?;
        if let Some(Pick::Step(step)) = pick {
            return Some(Event::Step(step));
        }
        if board.frame().contains(square) {
            self.remark = timeline.objection(step, square);
        }
        None
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Own(_) | Event::Board(..) | Event::Piece(_) => self.change_view(&event),
            Event::Restyle(change) => {
                let mut next = self.stage.now.clone();
                self.stage.style.restyle(change, &mut next.fields);
                self.stage.replace(next);
            }
            Event::Note(noting) => self.change_notes(noting),
            Event::Talk(editing) => self.change_talk(editing),
            Event::GiveTalk(outlet) => self.effects.push(self.draft.given(outlet)),
            Event::Step(step) => self.set(vec![("step".into(), Some(step.to_string().into()))]),
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            Event::Fold { title, is_open } => self.folds.set(self.tab().name, title, is_open),
            Event::OpenTab(name) => self.open_tab(name),
            Event::OpenAfresh(name) => self.open_afresh(name),
            Event::Retry => {
                self.stage.answers.forget_failures();
                self.stage.show();
            }
            Event::Refuse(reason) => self.refuse(reason),
            Event::Do(effect) => self.effects.push(effect),
            Event::Several(events) => self.as_one_change(events),
            Event::Nothing => {}
        }
    }

    fn set(&mut self, changes: fields::Changes) {
        let (fields, step) = (self.stage.now.fields.clone(), self.stage.step());
        self.stage.set(changes);
        self.note_setting(&fields, step);
    }

    fn refuse(&mut self, reason: String) {
        match self.explorer {
            Some(_) => self
                .effects
                .push(Effect::Say { text: explorer::in_panel_words(&reason), is_error: true }),
            None => self.remark = Some(reason),
        }
    }

    fn change_view(&mut self, event: &Event) {
        self.hold_pen(None);
        let before = self.stage.now.clone();
        let mended = self.without_faulty_field();
        let base = self.state_before_gesture().unwrap_or_else(|| State::clone(&mended.state));
        let found = self.stage.found().filter(|_| base.is_same_as(&*before.state));
        let mut turn = Turn {
            step: self.stage.step(),
            style: &self.stage.style,
            presentation: self.stage.presentation(),
            outcome: Outcome::default(),
        };
        let changed = base.after(event, found, &mut turn);
        let Outcome { step, remark, opens, restyles, errand, is_work, effects } = turn.outcome;
        let mut next = match (changed, event) {
            (Ok(state), _) => mended.becoming(opens.unwrap_or(state)),
            (Err(error), Event::Board(..)) => Snapshot { mistake: Some(error), ..mended },
            (Err(error), _) => return self.refuse(error.to_string()),
        };
        if let Event::Board(text, _) = event {
            next.fields.set("board", Some(text.clone()));
        }
        restyles.into_iter().for_each(|change| self.stage.style.restyle(change, &mut next.fields));
        reposition(&before, &mut next, step);
        self.swap_bookmarks(&mut next);
        let has_other_board = before.fields.text("board") != next.fields.text("board");
        self.go_to(before, next, is_work);
        if has_other_board {
            self.tell_of_kept_words();
        }
        self.effects.extend(effects);
        (self.remark, self.errand) = (remark, errand);
    }

    /// A field that is wrong is dropped with the next request, unless the user typed it.
    fn without_faulty_field(&self) -> Snapshot {
        let mut now = self.stage.now.clone();
        while let Err(error) = style::Style::read(&now.fields) {
            now.fields.remove(error.field().expect("a mistake of style names its field"));
        }
        let faulty = self.stage.error().and_then(Error::field);
        match faulty
            .filter(|name| now.mistake.is_none() && !["board", "text", "view"].contains(name))
        {
            Some(name) if now.fields.has(name) => {
                now.fields.remove(name);
                let read = Snapshot::read(now.fields);
                Snapshot { state: read.state.with_aside(&now.state.aside()), ..read }
            }
            _ => now,
        }
    }

    fn tab(&self) -> &'static Tab {
        self.stage.now.state.about().tab
    }

    fn record(&self) -> Option<Record> {
        self.stage.now.state.record(self.stage.found()?, self.stage.step())
    }

    /// Goes on with whatever needs no input, and says what there is to show.
    fn conclude(&mut self) -> Update {
        self.stage.answers.listen_to(Asker::Screen);
        if let Some(errand) = self.errand.take() {
            match errand(&self.stage.answers) {
                Ok(event) => {
                    self.remark = None;
                    self.handle(event);
                }
                Err(Delay::Failed(error)) => self.remark = Some(error.to_string()),
                Err(Delay::Waiting(progress)) => {
                    self.remark = progress.map(|progress| format!("{}…", progress.stage));
                    self.errand = Some(errand);
                }
            }
        }
        self.recover();
        self.stage.answers.listen_to(Asker::Screen);
        if let Some(errand) = &self.errand {
            // It must be heard again, or its job would be cancelled.
            drop(errand(&self.stage.answers));
        }
        let screen = self.screen();
        let mut effects = self.stage.answers.settle();
        effects.append(&mut self.effects);
        effects.extend(self.stage.has_settled().then_some(Effect::Settled));
        let address =
            if self.explorer.is_some() { self.written(Medium::Address) } else { Fields::default() };
        Update {
            screen,
            fields: tell(&mut self.told_fields, self.stage.now.fields.clone()),
            address: tell(&mut self.told_address, address),
            effects,
        }
    }

    /// The colouring that nobody has chosen. A mosaic's plain colours fill its tiles.
    fn usual_colouring(&self) -> Colouring {
        let is_plain = self.explorer.is_none() || self.stage.style.look == Look::Mosaic;
        if is_plain { Colouring::Plain } else { self.stage.now.state.usual_colouring() }
    }

    fn beats(&self) -> Beats {
        let usual = if self.explorer.is_some() { Beats::First } else { Beats::None };
        self.stage.style.beats.unwrap_or(usual)
    }

    fn goes_by_landmarks(&self) -> bool {
        self.stage.style.goes_by_landmarks.unwrap_or(self.is_presenting())
    }

    /// The first square of a note that is waiting for its second.
    pub fn first_tap(&self) -> Option<Placed> {
        let target = Some(Target::Square(self.pen()?.first?));
        Some(Placed { target, text: String::new(), step: None, beat: None })
    }

    fn has_beats(&self) -> bool {
        self.stage.presentation().is_some_and(Presentation::has_beats)
    }

    /// The layers that the explorer adds to a picture with steps.
    fn aids(&self) -> Vec<Extra> {
        let mut aids = self.stage.style.aids.clone();
        aids.retain(|&aid| match aid {
            Extra::Diagram => self.has_beats(),
            _ => self.stage.reach().1 > 0,
        });
        aids
    }

    fn colouring(&self) -> Colouring {
        self.stage.style.colouring.unwrap_or_else(|| self.usual_colouring())
    }

    /// The fields that open the present picture again, as a medium has them.
    pub fn written(&self, medium: Medium) -> Fields {
        let mut fields = self.stage.pinned(medium);
        let usual = if medium == Medium::Embed { Colouring::Plain } else { self.usual_colouring() };
        let colouring = Some(self.colouring()).filter(|&own| own != usual);
        self.stage.style.restyle(style::Restyle::Colouring(colouring), &mut fields);
        // An embed has as its own what the explorer adds.
        if medium == Medium::Embed {
            let layers = self.stage.style.layers.iter().copied();
            let aids = self.aids().into_iter().filter(|&aid| !self.stage.style.shows(aid));
            fields.set("layers", Some(style::layers_text(layers.chain(aids))));
            let beats = Some(self.beats()).filter(|&own| own != Beats::None && self.has_beats());
            self.stage.style.restyle(style::Restyle::Beats(beats), &mut fields);
        }
        fields.written_for(medium)
    }
}

fn tell(told: &mut Fields, fields: Fields) -> fields::Changes {
    let changes = told.changes_to(&fields);
    *told = fields;
    changes
}

/// Where the player and the camera stand after an event.
fn reposition(before: &Snapshot, next: &mut Snapshot, step: Option<u64>) {
    if step.is_some() || (next.mistake.is_none() && !next.state.has_steps_of(&*before.state)) {
        next.fields.set("step", step.map(|step| step.to_string()));
    }
    // Whatever was done is to be seen, and may have taken away the beats.
    if step.is_some() || !next.state.is_same_as(&*before.state) {
        next.fields.remove("beat");
    }
    let changed = |name: &str| before.fields.text(name) != next.fields.text(name);
    let is_painting =
        [&before.state, &next.state].map(|own| own.tool() != view::Tool::None) == [true; 2];
    let has_other_squares = changed("cell")
        || (changed("board") && !is_painting)
        || (changed("mode") && next.state.board().is_none());
    if has_other_squares {
        next.fields = next.fields.only(|field| {
            let is_kept = field.change == Change::Style || field.name == "step";
            is_kept || field.is_for_view() || field.has_notes()
        });
    } else if changed("board") {
        next.fields.remove("place");
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
