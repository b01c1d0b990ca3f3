//! Counting a board's tours, drawing some at random, and seeing how it is done.

mod panel;
mod questions;

use super::build::Build;
use crate::error::{Error, Result};
use crate::find::solve::census::Subject;
use crate::find::solve::pseudotour_of;
use crate::model::board::Board;
use crate::model::geometry::Links;
use crate::model::request::Request;
use crate::model::statistics::Statistics;
use crate::page::answers::{Answers, Asked, Service};
use crate::page::boards;
use crate::page::controls::{Control, Icon, button};
use crate::page::event::{Event, OwnEvent, Refit};
use crate::page::fields::{Fields, Query, unless_first};
use crate::page::presentation::{AtStep, Presentation, Tempo};
use crate::page::questions::count::{Count, Counted};
use crate::page::questions::{Solve, Solved};
use crate::page::view::{About, Context, Panel, Tab, Turn, View};
use crate::timelines;
use crate::timelines::counting::{Halving, Measure, Sample};
use std::rc::Rc;

const TAB: Tab =
    Tab { under: "build", ..Tab::new("count", "Count", &[("view", "count"), ("board", "8x8")]) };

/// A tour of a longer board takes up to a second to draw, which is too slow for a hundred.
const LARGEST_SAMPLED: u64 = 80;

#[derive(Clone, PartialEq)]
pub struct Counting {
    /// Its `plan` is the tour that was drawn last, by its `seed`. Its `cover` is the visitor's own tour.
    request: Request,
    mode: Mode,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// Nothing is counted until the visitor asks.
    Ready,
    How,
    Total,
    Plot(Measure),
}

const MODES: [(&str, Mode); 6] = [
    ("ready", Mode::Ready),
    ("how", Mode::How),
    ("total", Mode::Total),
    ("turns", Mode::Plot(Measure::Turns)),
    ("crossings", Mode::Plot(Measure::Crossings)),
    ("crosses", Mode::Plot(Measure::Crosses)),
];

pub enum Shown {
    How,
    Uncounted,
    Total(Rc<Counted>),
    Tour(Rc<Solved>),
    Plot(Measure, Rc<Vec<Statistics>>),
}

#[derive(Clone)]
pub enum Did {
    Show(Mode),
    ChooseKind { closed: bool },
    Draw,
    Drew { seed: u64, plan: String },
    Build,
}

impl OwnEvent for Did {}

/// The moves of the picture, if they are a tour of a board that can be sampled, and whether it is closed.
fn tour_on_show(presentation: &Presentation) -> Option<(Links, bool)> {
    let is_small = presentation.board.frame().area() <= 4 * LARGEST_SAMPLED
        && presentation.board.size() <= LARGEST_SAMPLED;
    let timeline = &presentation.timeline;
    let links = is_small.then(|| timeline.pseudotour(timeline.result_step()))??;
    let [tour] = &links.strands()[..] else { return None };
    Some((links.clone(), tour.closed))
}

fn sampling_of(presentation: &Presentation) -> Option<Request> {
    let (links, closed) = tour_on_show(presentation)?;
    let cover = links.moves().collect();
    Some(Request {
        closed: (!closed).then_some(false),
        cover,
        ..Request::new(presentation.board.clone())
    })
}

fn check_reach(request: &Request) -> Result<()> {
    Subject { request: request.which_tours(), counting: Default::default() }.tally().map(drop)
}

impl Counting {
    /// Draws from a count that another view has made. The tour on show becomes the visitor's own.
    pub fn open_counted(request: &Request, turn: &mut Turn) {
        let cover =
            turn.presentation.and_then(sampling_of).map(|own| own.cover).unwrap_or_default();
        let counted =
            Self { request: Request { cover, ..request.which_tours() }, mode: Mode::Total };
        counted.draw(turn);
        turn.open(counted);
    }

    fn draw(&self, turn: &mut Turn) {
        let (request, seed) = (self.request.clone(), super::next_seed(self.request.seed));
        turn.outcome.errand = Some(Box::new(move |answers| {
            let plan = questions::draw(&request, seed, answers)?.to_string();
            Ok(Did::Drew { seed, plan }.into())
        }));
    }

    /// The button that sets the tour on show beside a sample, if its board can be counted.
    pub fn compare_button(event: impl Into<Event>, context: &Context) -> Option<Control> {
        let request = sampling_of(context.presentation?)?;
        let is_in_reach = context.answers.worked_out(request, |own| check_reach(own).is_ok());
        is_in_reach.then(|| button("Compare with all tours", event).icon(Icon::Hash))
    }

    pub fn open_sample(turn: &mut Turn) {
        if let Some(request) = turn.presentation.and_then(sampling_of) {
            turn.open(Self { request, mode: Mode::Plot(Measure::Turns) });
        }
    }

    /// The drawn tour, as a request that gives it.
    fn drawn(&self) -> Request {
        Request { plan: self.request.plan.clone(), ..self.request.which_tours() }
    }

    fn own_tour(&self) -> Result<Option<Links>> {
        let Request { board, cover, .. } = &self.request;
        (!cover.is_empty()).then(|| pseudotour_of(board, cover)).transpose()
    }

    /// Another request has another count, and the visitor's tour is not among its tours.
    fn start_over(&mut self, request: Request, turn: &mut Turn) {
        let old = &self.request;
        if !(old.cover.is_empty() && old.moves.is_empty()) || old.from.or(old.to).is_some() {
            turn.notice(
                "This count starts afresh, with no fixed end or tour of your own. Undo goes back.",
            );
        }
        *self = Self { request, mode: Mode::Ready };
    }
}

impl View for Counting {
    const ABOUT: About = About::new(&["count"], &TAB)
        .asking(&[Service::of::<questions::Draw>(), Service::of::<questions::DrawSample>()]);
    type Event = Did;
    type Found = Shown;

    fn read(fields: &Fields) -> Result<Self> {
        fields.refuse(&super::WISHES, "This view")?;
        let mode = fields.choice("mode", &MODES)?.unwrap_or(Mode::Ready);
        let board = if fields.has("board") || mode != Mode::How {
            fields.board()?
        } else {
            Halving::board()
        };
        let mut request =
            fields.request(board, &["kind", "from", "to", "moves", "seed", "cover"])?;
        request.plan = fields.get("plan").map(Into::into);
        Ok(Self { request, mode })
    }

    fn write(&self) -> Fields {
        (Query::from(self.request.clone()).write())
            .with("view", Some("count"))
            .with("mode", unless_first(&MODES, self.mode))
            .with("plan", self.request.plan.as_deref())
    }

    fn find(&self, answers: &Answers) -> Asked<Shown> {
        Ok(match self.mode {
            Mode::How => Shown::How,
            Mode::Ready | Mode::Total if self.request.plan.is_some() => {
                Shown::Tour(answers.ask(Solve::from(self.drawn()))?)
            }
            Mode::Ready => check_reach(&self.request).map(|()| Shown::Uncounted)?,
            Mode::Total => Shown::Total(answers.ask(Count::of(&self.request))?),
            Mode::Plot(_) if self.request.board.size() > LARGEST_SAMPLED => {
                let message =
                    format!("A sample is drawn on boards of up to {LARGEST_SAMPLED} squares.");
                return Err(Error::too_large("mode", message).into());
            }
            Mode::Plot(measure) => Shown::Plot(measure, questions::sample(&self.request, answers)?),
        })
    }

    fn present(&self, shown: &Shown) -> Result<Presentation> {
        let board = &self.request.board;
        let is_closed = self.request.is_closed();
        Ok(match shown {
            Shown::How => {
                Presentation::of(&Halving::board(), Halving::example()).at_tempo(Tempo::PROOF)
            }
            Shown::Uncounted => {
                let kind = if is_closed { "closed" } else { "open" };
                Presentation::bare(board, format!("How many {kind} tours does this board have?"))
            }
            Shown::Total(counted) => Presentation::bare(board, &counted.sentence),
            Shown::Tour(solved) => solved.present(timelines::View::Tour)?,
            Shown::Plot(measure, tours) => {
                let own = self.own_tour()?.map(|links| Statistics::of(&links));
                Presentation::of(&Sample::sheet(), Sample::new(*measure, tours, own))
            }
        })
    }

    fn at_step(&self, shown: &Shown, _: &Context) -> AtStep {
        AtStep {
            actions: Some(self.actions(shown)).filter(|own| !own.is_empty()),
            ..AtStep::default()
        }
    }

    fn while_waiting(&self) -> Vec<Control> {
        Vec::from_iter((self.mode != Mode::Ready).then(|| button("Cancel", Did::Show(Mode::Ready))))
    }

    fn ways_out(&self) -> Vec<Control> {
        vec![button("Find one tour instead", Did::Build)]
    }

    fn panel(&self, shown: Option<&Shown>, context: &Context) -> Panel {
        self.whole_panel(shown, context)
    }

    fn update(&mut self, did: Did, _: Option<&Shown>, turn: &mut Turn) -> Result<()> {
        match did {
            Did::Show(mode) => self.mode = mode,
            Did::ChooseKind { closed } => {
                let board = self.request.board.clone();
                self.start_over(
                    Request { closed: (!closed).then_some(false), ..Request::new(board) },
                    turn,
                );
            }
            Did::Draw => self.draw(turn),
            Did::Drew { seed, plan } => {
                (self.request.seed, self.request.plan, self.mode) = (seed, Some(plan), Mode::Ready);
            }
            Did::Build => turn.open(Build::new(self.drawn())),
        }
        Ok(())
    }

    fn board(&self) -> Option<&Board> {
        (self.mode != Mode::How).then_some(&self.request.board)
    }

    fn set_board(&mut self, board: Option<Board>, _: Refit, turn: &mut Turn) -> Result<()> {
        let board = boards::required(board)?;
        if board != self.request.board {
            let is_open = !self.request.is_closed();
            self.start_over(
                Request { closed: is_open.then_some(false), ..Request::new(board) },
                turn,
            );
        }
        Ok(())
    }
}
