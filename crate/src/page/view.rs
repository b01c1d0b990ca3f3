//! What a view is. To add one, implement [`View`] in a module of `views/`, and list it there.

use super::answers::{Answers, Asked, Question, Service};
use super::controls::{Control, Widget};
use super::event::{Event, File, OwnEvent, Refit};
use super::fields::{Fields, Medium, Text};
use super::folds::Folds;
use super::presentation::{AtStep, Presentation};
use super::screen::Effect;
use super::style::{Restyle, Style};
use crate::draw::{Beat, Beats, Colouring, Pick};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Leaper, Square};
use std::any::Any;
use std::rc::Rc;

/// A view's state. It holds only what means something there, and every value of it can be shown.
pub trait View: Clone + PartialEq + 'static {
    const ABOUT: About;
    type Event: OwnEvent;
    /// What its picture and its controls are made from, once the worker has answered.
    type Found: 'static;

    fn read(fields: &Fields) -> Result<Self>;
    fn write(&self) -> Fields;
    fn find(&self, answers: &Answers) -> Asked<Self::Found>;
    fn present(&self, found: &Self::Found) -> Result<Presentation>;
    /// What the explorer has round the picture.
    fn panel(&self, found: Option<&Self::Found>, context: &Context) -> Panel;
    /// If this fails, the state stays as it was and the user is told why.
    fn update(
        &mut self,
        event: Self::Event,
        found: Option<&Self::Found>,
        turn: &mut Turn,
    ) -> Result<()>;

    /// The buttons under the board, and what else depends on the step.
    fn at_step(&self, _found: &Self::Found, _context: &Context) -> AtStep {
        AtStep::default()
    }

    /// The buttons under an error, which lead away from it.
    fn ways_out(&self) -> Vec<Control> {
        Vec::new()
    }

    /// The buttons under the board while its picture is awaited.
    fn while_waiting(&self) -> Vec<Control> {
        Vec::new()
    }

    fn on_tap(&self, _found: Option<&Self::Found>, _tap: &Tap) -> Option<Event> {
        None
    }

    /// Leaves the innermost mode.
    fn on_escape(&self) -> Option<Event> {
        None
    }

    /// A view that takes files gets all those that are dropped on the page.
    fn on_files(_files: Vec<File>) -> Option<Event> {
        None
    }

    /// In a game or an editor, how to step back and forth through its own record.
    fn record(&self, _found: &Self::Found, _step: u64) -> Option<Record> {
        None
    }

    /// The board that the user can type, and that is shown bare until there is a picture.
    fn board(&self) -> Option<&Board> {
        None
    }

    /// There is no board if its text is blank.
    fn set_board(&mut self, _board: Option<Board>, _refit: Refit, _turn: &mut Turn) -> Result<()> {
        Ok(())
    }

    fn leaper(&self) -> Leaper {
        self.board().map_or(Leaper::KNIGHT, Board::leaper)
    }

    fn set_leaper(&mut self, leaper: Leaper, turn: &mut Turn) -> Result<()> {
        let board = self.board().map(|board| super::boards::for_leaper(board, leaper));
        self.set_board(board, Refit::ByName, turn)
    }

    /// Whether a step means the same in both, so that it stays as it is when one gives way to the other.
    fn has_steps_of(&self, other: &Self) -> bool {
        self == other
    }

    /// Writes down what a search or a seed chose, so that a link shows it in every release.
    fn pin(&self, _found: &Self::Found, _medium: Medium, _fields: &mut Fields) {}

    /// Puts down whatever is half done, as Undo comes back to this state.
    fn rest(&mut self) {}

    /// What it keeps that is not on show, and so is in no link. It outlasts Back and a reload.
    fn aside(&self) -> Aside {
        Aside::new()
    }

    fn take_aside(&mut self, _aside: &Aside) {}

    /// What the explorer does instead of showing an error, if it can do better.
    fn recovery(&self, _error: &Error) -> Option<Event> {
        None
    }

    fn tool(&self) -> Tool {
        Tool::None
    }

    /// How the explorer colours it, unless the user chooses otherwise.
    fn usual_colouring(&self) -> Colouring {
        Colouring::Order
    }
}

pub type Aside = Vec<(String, Text)>;

/// What is known of a view without its state.
pub struct About {
    /// The values of `view` that it shows.
    pub names: &'static [&'static str],
    /// Whether it shows some fields whatever their `view`. The first view in the list that does, has them.
    pub claims: fn(&Fields) -> bool,
    pub tab: &'static Tab,
    /// The questions that it asks, apart from those in `questions/`.
    pub services: &'static [Service],
}

impl About {
    pub const fn new(names: &'static [&'static str], tab: &'static Tab) -> Self {
        Self { names, claims: |_| false, tab, services: &[] }
    }

    pub const fn asking(self, services: &'static [Service]) -> Self {
        Self { services, ..self }
    }
}

/// A part of the explorer. It has one history, and comes back as it was left.
pub struct Tab {
    /// An address that begins with it leads here.
    pub name: &'static str,
    pub label: &'static str,
    pub opens: &'static [(&'static str, &'static str)],
    /// The name of the link in the site's header that stands for it.
    pub under: &'static str,
    /// Whether it takes over the board of the other tabs that do so.
    pub shares_board: bool,
    /// Whether its picture needs more than the usual share of a phone's screen.
    pub is_tall: bool,
}

impl Tab {
    pub const fn new(
        name: &'static str,
        label: &'static str,
        opens: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { name, label, opens, under: name, shares_board: false, is_tall: false }
    }
}

/// What the next tap on the board does, where that is not the view's usual business.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    None,
    Brush,
    /// It fixes the first square or the last. The holes stay in view if the brush was in hand.
    Pin {
        is_last: bool,
        has_brush: bool,
    },
}

pub struct Tap {
    /// In squares from the frame's top-left corner.
    pub point: [f64; 2],
    /// It may be a hole, or outside the frame.
    pub square: Square,
    pub step: u64,
    /// What the timeline makes of it.
    pub pick: Option<Pick>,
    /// Whether it is a further square of a stroke.
    pub is_drag: bool,
}

pub struct Record {
    pub back: Option<Event>,
    pub forward: Option<Event>,
    /// A game's moves are in no other history, so those made since any other change are undone
    /// first. An editor's are, and it has none here.
    /// It is absent on a screen that a game leads to, which is left once what was done there is undone.
    pub moves_made: Option<u64>,
}

impl Record {
    pub fn of_steps(step: u64, last: u64) -> Self {
        let back = step.checked_sub(1).map(Event::Step);
        Self {
            back,
            forward: (step < last).then_some(Event::Step(step + 1)),
            moves_made: Some(step),
        }
    }
}

/// What the explorer has round the picture.
#[derive(Default)]
pub struct Panel {
    /// It gives way to an error, and to a word that the page is working.
    pub verdict: Vec<Control>,
    /// The switch between the ways to see it.
    pub views: Option<Control>,
    /// Whether that switch only keeps its room, so that the board stays under the finger.
    pub are_views_idle: bool,
    /// Whether the picture has moves whose crosses can be shown, by a box beside that switch.
    pub has_crosses: bool,
    /// A row above the board. If it is empty it keeps its room.
    pub offers: Option<Vec<Control>>,
    pub groups: Vec<Control>,
    /// Whether Undo and Redo are there before they have anything to do.
    pub is_for_making: bool,
    /// Whether they are under the board instead.
    pub has_own_undo: bool,
    /// Whether the picture on show has a look and a colouring to choose.
    pub is_finished: bool,
    /// What the board field says while it is empty, where it need not have a board.
    pub board_prompt: Option<&'static str>,
    /// What it says in place of a board's text that nobody has typed or would read.
    pub board_name: Option<String>,
}

/// What a view may look at as it lays out its controls.
pub struct Context<'a> {
    pub step: u64,
    pub beat: Option<Beat>,
    pub style: &'a Style,
    /// Those that are in force.
    pub beats: Beats,
    pub colouring: Colouring,
    pub presentation: Option<&'a Presentation>,
    pub error: Option<&'a Error>,
    pub answers: &'a Answers,
    pub tab: &'static str,
    pub folds: &'a Folds,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether the browser keeps what the view has set aside.
    pub is_aside_kept: bool,
}

impl Context<'_> {
    pub fn is_open(&self, title: &'static str) -> bool {
        self.folds.is_open(self.tab, title) == Some(true)
    }

    /// A group that starts open.
    pub fn group(&self, title: &'static str, children: Vec<Control>) -> Control {
        self.group_that(true, title, "", children)
    }

    pub fn folded(
        &self,
        title: &'static str,
        note: impl Into<String>,
        children: Vec<Control>,
    ) -> Control {
        self.group_that(false, title, note, children)
    }

    pub fn group_that(
        &self,
        starts_open: bool,
        title: &'static str,
        note: impl Into<String>,
        children: Vec<Control>,
    ) -> Control {
        let is_open = self.folds.is_open(self.tab, title).unwrap_or(starts_open);
        Control::new(title, Widget::Group { note: note.into(), is_open })
            .holding(children)
            .acting(move |entry| Event::Fold { title, is_open: entry.is_on() })
    }

    pub fn undo_and_redo(&self) -> [Control; 2] {
        use super::controls::button_if;
        [
            button_if("Undo", self.can_undo.then_some(Event::Undo)),
            button_if("Redo", self.can_redo.then_some(Event::Redo)),
        ]
    }

    /// What there is so far, such as `4 loops`, while the picture is not yet the finished tour.
    pub fn so_far(&self) -> Option<String> {
        let timeline = &self.presentation?.timeline;
        match self.beat {
            None => timeline.so_far(self.step),
            Some(Beat::Board | Beat::Divide) => Some("no moves".into()),
            Some(Beat::Join) => timeline.so_far(self.step),
            Some(_) => timeline.so_far(self.step.saturating_sub(1)),
        }
    }
}

/// Waits for the worker, and then gives the event that its answer means.
pub type Errand = Box<dyn Fn(&Answers) -> Asked<Event>>;

/// One event's handling: what the view may know of the page, and what it asks of it.
pub struct Turn<'a> {
    pub step: u64,
    pub style: &'a Style,
    pub presentation: Option<&'a Presentation>,
    pub outcome: Outcome,
}

#[derive(Default)]
pub struct Outcome {
    pub step: Option<u64>,
    pub remark: Option<String>,
    pub opens: Option<State>,
    pub restyles: Vec<Restyle>,
    pub errand: Option<Errand>,
    /// Whether Undo is to take it back, though no field of the user's work has changed.
    pub is_work: bool,
    pub effects: Vec<Effect>,
}

impl Turn<'_> {
    pub fn go_to(&mut self, step: u64) {
        self.outcome.step = Some(step);
    }

    /// A sentence beside the buttons under the board, until the step changes.
    pub fn remark(&mut self, remark: impl Into<String>) {
        self.outcome.remark = Some(remark.into());
    }

    pub fn point_at(&mut self, square: Square) {
        self.effect(Effect::Point { square: crate::api::outer(square) });
    }

    /// A message about the page as a whole.
    pub fn notice(&mut self, text: impl Into<String>) {
        self.effect(Effect::Say { text: text.into(), is_error: false });
    }

    pub fn complain(&mut self, text: impl Into<String>) {
        self.effect(Effect::Say { text: text.into(), is_error: true });
    }

    pub fn effect(&mut self, effect: Effect) {
        self.outcome.effects.push(effect);
    }

    pub fn restyle(&mut self, change: Restyle) {
        self.outcome.restyles.push(change);
    }

    /// Goes on in another view.
    pub fn open(&mut self, view: impl View) {
        self.outcome.opens = Some(Rc::new(view));
    }

    pub fn count_as_work(&mut self) {
        self.outcome.is_work = true;
    }

    /// The answer is dropped if the picture changes before it comes.
    pub fn ask<Q: Question, E: Into<Event>>(
        &mut self,
        question: Q,
        then: impl Fn(&Q::Answer) -> E + 'static,
    ) {
        let errand = move |answers: &Answers| Ok(then(&*answers.ask(question.clone())?).into());
        self.outcome.errand = Some(Box::new(errand));
    }
}

/// The state of any view.
pub type State = Rc<dyn super::any_view::AnyView>;
/// What any view has found.
pub type Found = Rc<dyn Any>;
