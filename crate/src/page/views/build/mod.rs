//! A tour being built, being walked or finished, or the proof that there is none.

mod brush;
mod findings;
mod panel;
mod request;
mod tracing;

use super::backtrack::Backtrack;
use super::counting::Counting;
use super::edit::{Edit, Origin};
use crate::error::{Error, Result};
use crate::model::aim::Aim;
use crate::model::board::{Board, Shape};
use crate::model::geometry::{Move, Square};
use crate::model::request::Request;
use crate::model::symmetry::Symmetry;
use crate::page::answers::{Answers, Asked, Service};
use crate::page::boards::{self, Carrier};
use crate::page::controls::{Control, Icon, Image, button, quiet};
use crate::page::event::{Event, OwnEvent, Refit};
use crate::page::fields::query::squares_text;
use crate::page::fields::{Call, Fields, Medium, Query, name_of, unless_first};
use crate::page::presentation::{AtStep, Presentation};
use crate::page::questions::Solve;
use crate::page::screen::Effect;
use crate::page::seeking::{Aiming, Effort, Sought};
use crate::page::view::{About, Aside, Context, Panel, Tab, Tap, Tool, Turn, View};
use crate::timelines;
use brush::{Brush, Stroke};
use findings::{FullWalk, Offers, Task};
use tracing::{SOURCES, Source, Trace, Tracing};

pub const TAB: Tab =
    Tab { shares_board: true, ..Tab::new("build", "Build", &[("board", super::USUAL_BOARD)]) };

#[derive(Clone, PartialEq)]
pub struct Build {
    request: Request,
    showing: Showing,
    /// The first move of the tour that its cover was edited from, so that the numbers stay.
    opening: Option<Move>,
    brush: Option<Brush>,
    tracing: Option<Tracing>,
    /// The end that the next tap fixes.
    picking: Option<End>,
    counting: Task,
    walking: Task,
    aiming: Aiming,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Merges,
    Walk,
    Tour,
    /// As `Tour`, but a proof opens on its claim.
    Proof,
    Surface,
    Circle,
    Bound,
}

pub const SHOWINGS: [(&str, Showing); 7] = [
    ("merges", Showing::Merges),
    ("walk", Showing::Walk),
    ("tour", Showing::Tour),
    ("proof", Showing::Proof),
    ("surface", Showing::Surface),
    ("circle", Showing::Circle),
    ("bound", Showing::Bound),
];

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    First,
    Last,
}

const ENDS: [(&str, End); 2] = [("from", End::First), ("to", End::Last)];

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    Auto,
    Search,
    Backtrack,
}

#[derive(Clone)]
pub enum Did {
    Show(Showing),
    ChooseKind {
        closed: bool,
    },
    ChooseMethod(Method),
    ChooseSymmetry(Option<Symmetry>),
    ChooseAim(Option<Aim>),
    Pick(Option<End>),
    Fix(End, Square),
    Free(End),
    /// Where the ringboard paper has them.
    FixBoth(Move),
    WantAllSquares,
    Unpin,
    RemoveClues,
    Another,
    TakeOffer(Box<Request>),
    Effort(Effort),
    Draw(Stroke),
    Trace(Trace),
    Edit,
    Count(Task),
    DrawFromCount,
    Walk(Task),
    /// The tour that a link had is not one, so it is sought again.
    DropPlan,
    /// The board cannot be seen in this way, for this reason if it is worth giving.
    ShowFlat(Option<String>),
}

impl OwnEvent for Did {}

impl Showing {
    pub fn view(self) -> timelines::View {
        match self {
            Self::Merges => timelines::View::Merges,
            Self::Walk => timelines::View::Walk,
            Self::Tour | Self::Proof => timelines::View::Tour,
            Self::Surface => timelines::View::Surface,
            Self::Circle => timelines::View::Circle,
            Self::Bound => timelines::View::Bound,
        }
    }
}

impl Build {
    pub fn new(request: Request) -> Self {
        let (opening, brush, tracing, picking) = Default::default();
        Self {
            request,
            showing: Showing::Merges,
            opening,
            brush,
            tracing,
            picking,
            counting: Task::Idle,
            walking: Task::Idle,
            aiming: Aiming::Idle,
        }
    }

    pub fn showing(self, showing: Showing) -> Self {
        Self { showing, ..self }
    }

    pub fn opening_with(self, opening: Option<Move>) -> Self {
        Self { opening, ..self }
    }

    /// Squares can be chosen only on the flat board, so that is shown while one is to be.
    fn on_show(&self) -> Showing {
        match self.showing {
            Showing::Surface | Showing::Circle | Showing::Bound if self.tool() != Tool::None => {
                Showing::Tour
            }
            showing => showing,
        }
    }

    fn put_down_brush(&mut self) {
        if self.brush.take().is_some() {
            self.showing = Showing::Merges;
        }
    }
}

const WAY_BACK: &str = "Back to Build";

/// It heads the panel of a view that Build leads to.
pub fn way_back() -> Control {
    quiet(button(WAY_BACK, Event::OpenTab(TAB.name)).icon(Icon::Left))
}

/// The control that had the focus has gone with Build's panel.
fn go_to_top_of_panel() -> Effect {
    Effect::Focus { label: WAY_BACK.into() }
}

/// What a picture that is dropped on the page asks for, and in which tab.
pub fn tracing_of(image: Image) -> (&'static Tab, Event) {
    (&TAB, Did::Trace(Trace::Take(Source::Picture, image)).into())
}

/// The opening move of a cover, as `path` has it.
pub fn read_opening(fields: &Fields, board: &Board) -> Result<Option<Move>> {
    if !fields.has("cover") {
        return Ok(None);
    }
    Ok(fields.squares(board, "path")?.first_chunk().map(|&[from, to]| Move(from, to)))
}

pub fn opening_text(board: &Board, opening: Option<Move>) -> Option<String> {
    squares_text(board, &opening?.ends())
}

impl View for Build {
    const ABOUT: About =
        About::new(&["merges", "walk", "tour", "proof", "surface", "circle", "bound"], &TAB)
            .asking(&[Service::of::<Offers>(), Service::of::<FullWalk>()]);
    type Event = Did;
    type Found = Sought;

    fn read(fields: &Fields) -> Result<Self> {
        let mut request = fields.query(fields.board_even_if_empty()?, Call::Solve)?.request;
        request.plan = fields.get("plan").map(Into::into);
        request.longest = fields.text("longest").is_some();
        // A link may give the end that is being picked as its tool.
        let picking = fields.get("pick").or(fields.get("tool"));
        Ok(Self {
            showing: fields.choice("view", &SHOWINGS)?.unwrap_or(Showing::Merges),
            opening: read_opening(fields, &request.board)?,
            brush: (fields.get("tool") == Some("paint")).then(Brush::default),
            tracing: SOURCES
                .iter()
                .find(|own| Some(own.0) == fields.get("tool"))
                .map(|own| Tracing::of(own.1)),
            picking: ENDS.iter().find(|end| Some(end.0) == picking).map(|end| end.1),
            ..Self::new(request)
        })
    }

    fn write(&self) -> Fields {
        (Query::from(self.request.clone()).write())
            .with("longest", self.request.longest.then_some(""))
            .with("plan", self.request.plan.as_deref())
            .with("view", unless_first(&SHOWINGS, self.showing))
            .with("path", opening_text(&self.request.board, self.opening))
            .with(
                "tool",
                self.brush
                    .as_ref()
                    .map(|_| "paint")
                    .or(self.tracing.as_ref().map(|own| name_of(&SOURCES, own.source))),
            )
            .with("pick", self.picking.map(|end| name_of(&ENDS, end)))
    }

    fn find(&self, answers: &Answers) -> Asked<Sought> {
        if self.request.board.size() == 0 {
            boards::required(Some(self.request.board.clone()))?;
        }
        Sought::find(Solve { request: self.request.clone(), opening: self.opening }, answers)
    }

    fn present(&self, sought: &Sought) -> Result<Presentation> {
        let presentation = sought.present_after(self.aiming, self.on_show().view())?;
        Ok(if self.showing == Showing::Proof {
            Presentation { opening_step: 0, ..presentation }
        } else {
            presentation
        })
    }

    fn at_step(&self, sought: &Sought, context: &Context) -> AtStep {
        sought.at_step(self.on_show().view(), context.step, Did::Effort)
    }

    fn panel(&self, sought: Option<&Sought>, context: &Context) -> Panel {
        self.whole_panel(sought, context)
    }

    fn update(&mut self, did: Did, sought: Option<&Sought>, turn: &mut Turn) -> Result<()> {
        self.aiming = match (&did, sought) {
            (Did::ChooseAim(Some(_)), _) => Aiming::Chosen,
            (&Did::Effort(change), Some(sought)) => sought.aiming_after(change),
            _ => Aiming::Idle,
        };
        match did {
            Did::Show(showing) => (self.showing, self.picking) = (showing, None),
            Did::ChooseKind { closed } => self.choose_kind(closed, turn),
            Did::ChooseMethod(Method::Backtrack) => {
                turn.open(Backtrack::of(&self.request));
                turn.effect(go_to_top_of_panel());
            }
            Did::ChooseMethod(method) => self.ask_afresh(turn, |request| {
                (request.search, request.seed) = (method == Method::Search, 0);
            }),
            Did::ChooseSymmetry(symmetry) => self.choose_symmetry(symmetry, turn),
            Did::ChooseAim(aim) => self.ask(turn, |request| request.aim = aim),
            Did::Pick(end) => self.picking = end,
            Did::Fix(end, square) => self.fix(end, square, turn),
            Did::Free(end) => self.ask(turn, |request| *request::end_of(request, end) = None),
            Did::FixBoth(Move(from, to)) => {
                self.picking = None;
                self.ask(turn, |own| {
                    (own.closed, own.from, own.to) = (Some(false), Some(from), Some(to))
                });
            }
            Did::WantAllSquares => self.ask(turn, |request| request.longest = false),
            Did::Unpin => self.ask(turn, |request| request.moves.clear()),
            Did::RemoveClues => self.ask(turn, |request| request.numbers.clear()),
            Did::Another => {
                self.ask_afresh(turn, |request| request.seed = super::next_seed(request.seed))
            }
            Did::TakeOffer(offer) => self.take_offer(*offer, turn),
            Did::Effort(change) => {
                sought.into_iter().for_each(|own| own.change_effort(change, &mut self.request))
            }
            Did::Draw(stroke) => self.draw(stroke, turn)?,
            Did::Trace(change) => self.trace(change, turn)?,
            Did::Edit => {
                Edit::open(Some((&self.request, Origin::of(self, turn.step))), turn)?;
                if self.request.symmetry.is_some() {
                    turn.notice("A swap is made in one place, so it will break the symmetry.");
                }
            }
            Did::Count(task) => self.counting = task,
            Did::DrawFromCount => {
                Counting::open_counted(&self.request, turn);
                turn.effect(go_to_top_of_panel());
            }
            Did::Walk(task) => self.walking = task,
            Did::DropPlan => {
                self.request.plan = None;
                turn.notice("The tour in this link was cut short, or is for another request. This one is newly found.");
            }
            Did::ShowFlat(reason) => {
                self.showing = Showing::Tour;
                reason.into_iter().for_each(|reason| turn.notice(reason));
            }
        }
        Ok(())
    }

    fn on_tap(&self, _: Option<&Sought>, tap: &Tap) -> Option<Event> {
        let board = &self.request.board;
        let square = Some(tap.square).filter(|&square| board.frame().contains(square))?;
        let did = match self.picking {
            Some(end) => board.contains(square).then_some(Did::Fix(end, square))?,
            None => self
                .brush
                .as_ref()
                .map(|_| Did::Draw(Stroke::Paint { square, goes_on: tap.is_drag }))?,
        };
        Some(did.into())
    }

    fn on_escape(&self) -> Option<Event> {
        let did = self
            .picking
            .map(|_| Did::Pick(None))
            .or(self.brush.as_ref().map(|_| Did::Draw(Stroke::PutDown)));
        did.map(Into::into)
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.request.board)
    }

    fn set_board(&mut self, board: Option<Board>, refit: Refit, turn: &mut Turn) -> Result<()> {
        let board = board.map_or_else(|| boards::required(None), Ok)?;
        (self.picking, self.aiming) = (None, Aiming::Idle);
        self.tracing.take_if(|_| refit == Refit::Afresh || !board.rules().is_flat());
        if refit == Refit::ByName {
            self.carry_over(Carrier::by_name(&self.request.board, &board), turn);
        } else if board != self.request.board {
            if !matches!(board.shape(), Shape::Drawn(_)) {
                self.put_down_brush();
            }
            self.start_over(board, turn);
        }
        Ok(())
    }

    fn has_steps_of(&self, other: &Self) -> bool {
        let unplanned = |own: &Self| Request { plan: None, ..own.request.clone() };
        self.on_show() == other.on_show()
            && (self.request == other.request || unplanned(self) == unplanned(other))
    }

    fn pin(&self, sought: &Sought, medium: Medium, fields: &mut Fields) {
        sought.pin(medium, fields);
        if self.on_show() != self.showing && medium != Medium::Address {
            fields.set("view", unless_first(&SHOWINGS, self.on_show()));
        }
    }

    fn aside(&self) -> Aside {
        self.tracing.as_ref().map(|own| own.aside(&self.request.board)).unwrap_or_default()
    }

    fn take_aside(&mut self, aside: &Aside) {
        let kept = self.tracing.as_ref().and_then(|own| own.with_aside(aside, &self.request.board));
        self.tracing = kept.or(self.tracing.take());
    }

    fn rest(&mut self) {
        (self.picking, self.counting, self.walking) = (None, Task::Idle, Task::Idle);
        self.aiming = Aiming::Idle;
    }

    fn recovery(&self, error: &Error) -> Option<Event> {
        let did = match error.field()? {
            "plan" if self.request.plan.is_some() => Did::DropPlan,
            "view"
                if matches!(self.showing, Showing::Surface | Showing::Circle | Showing::Bound) =>
            {
                Did::ShowFlat((error.code() == "too-large").then(|| error.to_string()))
            }
            _ => return None,
        };
        Some(did.into())
    }

    fn tool(&self) -> Tool {
        match (self.picking, self.brush.is_some()) {
            (Some(end), has_brush) => Tool::Pin { is_last: end == End::Last, has_brush },
            (None, true) => Tool::Brush,
            (None, false) => Tool::None,
        }
    }
}
