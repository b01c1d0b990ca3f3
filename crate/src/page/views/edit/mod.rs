//! A tour or pseudotour changed by hand, one swap at a time.

mod origin;

pub use origin::Origin;

use super::build::{self, Build, Showing, opening_text, read_opening};
use super::check::Submission;
use crate::draw::{Colouring, Timeline};
use crate::error::{Error, Result};
use crate::find::solve::pseudotour_of;
use crate::find::swaps::{name_of_move, read_move};
use crate::model::board::Board;
use crate::model::geometry::{Links, Move};
use crate::model::request::Request;
use crate::page::answers::{Answers, Asked};
use crate::page::boards;
use crate::page::controls::{Control, Icon, button, controls, hint, quiet};
use crate::page::event::{Event, OwnEvent, Refit};
use crate::page::fields::query::moves_text;
use crate::page::fields::{Call, Fields, Medium, Query, unless_first};
use crate::page::panels::{appearance, verdict};
use crate::page::presentation::{AtStep, Presentation, Tempo};
use crate::page::questions::{Solve, Solved};
use crate::page::screen::Effect;
use crate::page::style::Restyle;
use crate::page::view::{About, Aside, Context, Panel, Record, Tap, Turn, View};
use crate::timelines;
use crate::timelines::editing::{Choice, Editing};
use std::rc::Rc;
use std::sync::Arc;

const MODES: [(&str, bool); 2] = [("tour", false), ("pieces", true)];

#[derive(Clone, PartialEq)]
pub struct Edit {
    source: Source,
    /// Each as the two moves that it cuts. The step says how many are in force.
    swaps: String,
    /// A pin is in force at the steps that have its move.
    pins: Vec<Move>,
    chosen: Option<Move>,
    origin: Option<Origin>,
}

/// What the editing starts from.
#[derive(Clone, PartialEq)]
enum Source {
    Given(Start),
    /// The tour of a request, or the loops that it is built from.
    Sought {
        request: Request,
        are_pieces: bool,
    },
    Text(Submission),
}

#[derive(Clone, PartialEq)]
pub struct Start {
    board: Board,
    cover: Links,
    /// The move from number 1 to number 2, so that Done can number the tour as it was.
    opening: Option<Move>,
    /// How often the rest has been found again.
    seed: u64,
}

pub enum Found {
    Editing(Box<Start>, Arc<Editing>),
    /// The request has no tour to edit.
    Nothing(Rc<Solved>),
}

#[derive(Clone)]
pub enum Did {
    Choose(Choice),
    TogglePin(Move),
    /// Goes to Build, with the result if there is one.
    Finish,
    /// As `Finish`, but with nothing changed it merges nothing.
    Leave,
    GoBack,
    FindTheRest,
}

impl OwnEvent for Did {}

impl Start {
    /// What a step shows, unless it is too large or is no pseudotour.
    fn of(Presentation { board, timeline, .. }: &Presentation, step: u64) -> Result<Self> {
        Editing::check_size(board)?;
        let cover =
            timeline.pseudotour(step.min(timeline.last_step())).filter(|_| board.size() > 1);
        let cover = cover
            .ok_or_else(|| Error::bad_option("view", "There is no tour or pseudotour to edit."))?;
        let opening = timeline.square(1).zip(timeline.square(2)).map(|(from, to)| Move(from, to));
        Ok(Self { board: board.clone(), cover, opening, seed: 0 })
    }

    fn request(&self, cover: &Links) -> Request {
        let has_ends = cover.bits().iter().any(|bits| bits.count_ones() == 1);
        Request {
            closed: has_ends.then_some(false),
            cover: cover.moves().collect(),
            seed: self.seed,
            ..Request::new(self.board.clone())
        }
    }

    fn write(&self) -> Fields {
        Query::from(self.request(&self.cover))
            .write()
            .with("path", opening_text(&self.board, self.opening))
    }
}

impl Edit {
    fn of(source: Source, pins: &[Move]) -> Self {
        Self {
            source,
            swaps: String::new(),
            pins: pins.iter().map(|pin| pin.downwards()).collect(),
            chosen: None,
            origin: None,
        }
    }

    /// The button that edits the picture on show, if that can be done.
    pub fn button(event: impl Into<Event>, context: &Context) -> Option<Control> {
        Start::of(context.presentation?, context.step)
            .ok()
            .map(|_| button("Edit", event).icon(Icon::Scissors))
    }

    /// Edits the picture on show, from any view. Moves that its request has pinned stay so.
    pub fn open(from: Option<(&Request, Origin)>, turn: &mut Turn) -> Result<()> {
        let (request, origin) = from.unzip();
        let Some(presentation) = turn.presentation else { return Ok(()) };
        let start = Start {
            seed: request.map_or(0, |own| own.seed),
            ..Start::of(presentation, turn.step)?
        };
        if turn.style.colouring == Some(Colouring::Symmetry) {
            turn.restyle(Restyle::Colouring(None));
        }
        turn.open(Self {
            origin,
            ..Self::of(Source::Given(start), request.map_or(&[], |own| &own.moves))
        });
        // On a phone, the editor's instructions would start under the board.
        turn.effect(Effect::ShowBoard);
        Ok(())
    }

    fn leave(&self, did: &Did, start: &Start, editing: &Editing, turn: &mut Turn) {
        let mut request = Request {
            moves: editing.pins_at(turn.step),
            ..start.request(&editing.links(turn.step))
        };
        if matches!(did, Did::FindTheRest) {
            (request.cover, request.seed) = (Vec::new(), super::next_seed(start.seed));
            return turn.open(Build::new(request).showing(Showing::Tour));
        }
        let build = Build::new(Request { seed: 0, ..request }).opening_with(start.opening);
        if editing.so_far(turn.step).is_none() {
            turn.open(build.showing(Showing::Tour));
        } else {
            turn.open(build);
            turn.go_to(1);
        }
    }

    /// The request that Build goes on with when there is nothing to edit.
    fn bare_request(&self) -> Result<Request> {
        match &self.source {
            Source::Sought { request, .. } => Ok(request.clone()),
            _ => self
                .board()
                .cloned()
                .map_or_else(|| super::USUAL_BOARD.parse(), Ok)
                .map(Request::new),
        }
    }

    fn choice_actions(chosen: Move, editing: &Editing, step: u64) -> Vec<Control> {
        let offers = (1..).zip(editing.offers(step));
        let swaps = offers.map(|(number, offer)| {
            button(format!("{number}: {}", offer.effect), Did::Choose(Choice::Swaps(offer.swaps)))
        });
        let pin =
            button(if editing.is_pinned(chosen) { "Unpin" } else { "Pin" }, Did::TogglePin(chosen));
        swaps.chain([pin, button("Cancel", Did::Choose(Choice::Move(None)))]).collect()
    }
}

impl View for Edit {
    const ABOUT: About = About::new(&["edit"], &build::TAB);
    type Event = Did;
    type Found = Found;

    fn read(fields: &Fields) -> Result<Self> {
        fields.refuse(&["numbers"], "This view")?;
        let are_pieces = fields.choice("mode", &MODES)?.unwrap_or(false);
        let swaps = fields.get("swaps").unwrap_or_default().into();
        if fields.has("text") {
            return Ok(Self { swaps, ..Self::of(Source::Text(Submission::read(fields)?), &[]) });
        }
        let mut request = fields.query(fields.board()?, Call::Solve)?.request;
        let (board, pins) = (request.board.clone(), request.moves.clone());
        let chosen = fields.get("chosen").and_then(|text| text.split_whitespace().next());
        let chosen = chosen.map(|word| read_move(&board, word, "chosen")).transpose()?;
        let source = if request.cover.is_empty() {
            request.plan = fields.get("plan").map(Into::into);
            Source::Sought { request, are_pieces }
        } else {
            Editing::check_size(&board)?;
            let (cover, opening) =
                (pseudotour_of(&board, &request.cover)?, read_opening(fields, &board)?);
            Source::Given(Start { board, cover, opening, seed: request.seed })
        };
        Ok(Self { swaps, chosen, ..Self::of(source, &pins) })
    }

    fn write(&self) -> Fields {
        let fields = match &self.source {
            Source::Given(start) => start.write(),
            Source::Sought { request, are_pieces } => (Query::from(request.clone()).write())
                .with("plan", request.plan.as_deref())
                .with("mode", unless_first(&MODES, *are_pieces)),
            Source::Text(submission) => submission.write(),
        };
        let board = self.board();
        (fields.with("view", Some("edit")))
            .with("swaps", Some(self.swaps.as_str()).filter(|swaps| !swaps.is_empty()))
            .with("moves", board.and_then(|board| moves_text(board, &self.pins)))
            .with(
                "chosen",
                board.zip(self.chosen).map(|(board, chosen)| name_of_move(board, chosen)),
            )
    }

    fn find(&self, answers: &Answers) -> Asked<Found> {
        let start = match &self.source {
            Source::Given(start) => start.clone(),
            Source::Sought { request, are_pieces } => {
                let solved = answers.ask(Solve::from(request.clone()))?;
                if solved.tour().is_none() {
                    return Ok(Found::Nothing(solved));
                }
                let view =
                    if *are_pieces { timelines::View::Merges } else { timelines::View::Tour };
                Start { seed: request.seed, ..Start::of(&solved.present(view)?, 0)? }
            }
            Source::Text(submission) => Start::of(&submission.find(answers)?.faults(), 0)?,
        };
        let editing = Editing::new(
            start.board.clone(),
            start.cover.clone(),
            &self.swaps,
            self.pins.clone(),
            self.chosen,
        )?;
        Ok(Found::Editing(start.into(), Arc::new(editing)))
    }

    fn present(&self, found: &Found) -> Result<Presentation> {
        match found {
            Found::Editing(start, editing) => Ok(Presentation {
                key_hint: Some("Enter goes through the moves here"),
                ..Presentation::new(&start.board, editing.clone())
                    .into_record()
                    .at_tempo(Tempo::MERGES)
            }),
            Found::Nothing(solved) => solved.present_proof(),
        }
    }

    fn at_step(&self, found: &Found, context: &Context) -> AtStep {
        let Found::Editing(_, editing) = found else { return AtStep::with(self.ways_out()) };
        if let Some(chosen) = editing.chosen(context.step) {
            return AtStep::with(Self::choice_actions(chosen, editing, context.step));
        }
        let [undo, redo] = context.undo_and_redo();
        AtStep::with(controls![
            undo,
            redo,
            (!editing.pins_at(context.step).is_empty())
                .then(|| button("Find the rest", Did::FindTheRest)),
            button(if context.so_far().is_none() { "Done" } else { "Merge the rest" }, Did::Finish),
        ])
    }

    fn ways_out(&self) -> Vec<Control> {
        vec![button("Stop editing", Did::Finish)]
    }

    fn panel(&self, found: Option<&Found>, context: &Context) -> Panel {
        let so_far = context.so_far().map_or("one tour".into(), |so_far| so_far.to_lowercase());
        let advice = vec![
            hint(
                "Choose a move, and then one of its numbered swaps. A swap cuts two moves and joins their ends the other way, which is the papers’ merge. It joins two loops, splits one, or reroutes it.",
            ),
            hint(
                "Pin the moves that you like, and the search can find the rest again. When you are done, Aim for improves your tour.",
            ),
        ];
        Panel {
            verdict: match found {
                Some(Found::Nothing(solved)) => verdict::of_answer(solved, context),
                _ => vec![verdict::plain(format!("Editing: {so_far}"))],
            },
            groups: controls![
                self.origin
                    .as_ref()
                    .map(|_| quiet(button("Leave without changes", Did::GoBack).icon(Icon::Left))),
                context.group("Editing", advice),
                appearance::style_group(None, false, context),
            ],
            has_crosses: !matches!(found, Some(Found::Nothing(_))),
            has_own_undo: !matches!(found, Some(Found::Nothing(_))),
            ..Panel::default()
        }
    }

    fn update(&mut self, did: Did, found: Option<&Found>, turn: &mut Turn) -> Result<()> {
        let Some(Found::Editing(start, editing)) = found else {
            turn.open(Build::new(self.bare_request()?));
            return Ok(());
        };
        // Pins are part of a request, and squares have no names until a text is read. So from here
        // on the start is given, and is not looked for again.
        if matches!(did, Did::TogglePin(_))
            || matches!((&did, &self.source), (Did::Choose(_), Source::Text(_)))
        {
            self.source = Source::Given(*start.clone());
            turn.go_to(turn.step);
        }
        match did {
            Did::Choose(Choice::Move(chosen)) => self.chosen = chosen,
            Did::Choose(Choice::Swaps(swaps)) => {
                (self.swaps, self.pins, self.chosen) = (swaps, editing.pins_at(turn.step), None);
                turn.go_to(turn.step + 1);
                turn.count_as_work();
            }
            Did::TogglePin(leap) => {
                self.pins.retain(|&pin| pin != leap.downwards());
                self.pins.extend((!editing.is_pinned(leap)).then_some(leap.downwards()));
                self.chosen = None;
            }
            Did::Finish | Did::Leave | Did::GoBack | Did::FindTheRest => {
                let is_untouched = turn.step == 0 && self.pins.is_empty();
                let goes_back = match did {
                    Did::Leave => is_untouched,
                    Did::Finish => is_untouched && editing.so_far(0).is_none(),
                    _ => matches!(did, Did::GoBack),
                };
                match self.origin.as_ref().filter(|_| goes_back) {
                    Some(origin) => origin.go_back(turn)?,
                    None => self.leave(&did, start, editing, turn),
                }
            }
        }
        Ok(())
    }

    fn on_tap(&self, found: Option<&Found>, tap: &Tap) -> Option<Event> {
        let Found::Editing(_, editing) = found? else { return None };
        Some(Did::Choose(editing.choose(tap.step, tap.point)).into())
    }

    fn on_escape(&self) -> Option<Event> {
        Some(self.chosen.map_or(Did::Leave, |_| Did::Choose(Choice::Move(None))).into())
    }

    fn record(&self, found: &Found, step: u64) -> Option<Record> {
        let Found::Editing(_, editing) = found else { return None };
        Some(Record { moves_made: Some(0), ..Record::of_steps(step, editing.last_step()) })
    }

    fn board(&self) -> Option<&Board> {
        match &self.source {
            Source::Given(start) => Some(&start.board),
            Source::Sought { request, .. } => Some(&request.board),
            Source::Text(submission) => submission.board(),
        }
    }

    fn set_board(&mut self, board: Option<Board>, _: Refit, _: &mut Turn) -> Result<()> {
        let board = boards::required(board)?;
        if Some(&board) != self.board() {
            *self =
                Self::of(Source::Sought { request: Request::new(board), are_pieces: false }, &[]);
        }
        Ok(())
    }

    fn has_steps_of(&self, other: &Self) -> bool {
        self.source == other.source && self.swaps == other.swaps
    }

    fn pin(&self, found: &Found, _: Medium, fields: &mut Fields) {
        if let Found::Editing(start, _) = found
            && !matches!(self.source, Source::Given(_))
        {
            let given = Self { source: Source::Given(*start.clone()), ..self.clone() };
            *fields = fields.only(|field| !field.is_for_view()).overlaid(given.write());
        }
    }

    fn aside(&self) -> Aside {
        match (&self.origin, &self.source) {
            (Some(origin), Source::Given(start)) => origin.aside(&start.cover),
            _ => Aside::new(),
        }
    }

    fn take_aside(&mut self, aside: &Aside) {
        if let Source::Given(start) = &self.source {
            self.origin = Origin::from_aside(aside, &start.cover);
        }
    }

    fn rest(&mut self) {
        self.chosen = None;
    }
}
