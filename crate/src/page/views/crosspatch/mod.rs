//! Beluhov's paper: his proof on one pattern, all the patterns, drawing one, merging one, and the
//! nearest tour.

mod census;
mod pages;
mod panel;

use super::edit::Edit;
use crate::api::{self, Pattern};
use crate::draw::{Colouring, Extra, Pick};
use crate::error::{Error, Result};
use crate::find::crosspatch::LIMITS;
use crate::model::aim::Aim;
use crate::model::board::Board;
use crate::model::geometry::{Rect, Square, at};
use crate::model::request::Request;
use crate::page::answers::{Answers, Asked, Service};
use crate::page::boards;
use crate::page::controls::{button, button_if, controls};
use crate::page::event::{Event, OwnEvent, Refit};
use crate::page::fields::query::squares_text;
use crate::page::fields::{Fields, Medium, Query, unless_first};
use crate::page::presentation::{AtStep, Presentation, Subject, Tempo};
use crate::page::seeking::{Effort, Sought};
use crate::page::view::{About, Context, Panel, Tab, Tap, Turn, View};
use crate::timelines::crosspatch::{Sketch, argument};
use crate::timelines::{self, plate};
use crate::words::quoted;
use census::{ManyClasses, Survey, Surveyed};
use pages::Pages;
use std::rc::Rc;

const TAB: Tab = Tab::new("crosses", "Crosses", &[("view", "crosspatch"), ("board", "8x8")]);
const ARGUMENT_TEMPO: Tempo = Tempo { motion: 800, rest: 2600 };
const PAGE_TEMPO: Tempo = Tempo { motion: 1, rest: 1500 };
/// The code of the pattern with no red edge.
const EMPTY: &str = "e";

#[derive(Clone, PartialEq)]
pub struct Crosspatch {
    /// The board and the seed, and for a search its effort and its plan.
    request: Request,
    mode: Mode,
    /// A code, a rank, or `odd`. Without one, the seed chooses.
    pattern: Option<String>,
    /// Its place among the classes, from 1, if it was opened as one.
    class: Option<u64>,
    /// The vertex of Lemma 1, and the ends of Theorem 3.
    vertex: Option<Square>,
    ends: Option<[Square; 2]>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Proof,
    Gallery,
    Classes,
    Sheet,
    Draw,
    Merge,
    Most,
}

const MODES: [(&str, Mode); 7] = [
    ("proof", Mode::Proof),
    ("gallery", Mode::Gallery),
    ("classes", Mode::Classes),
    ("sheet", Mode::Sheet),
    ("draw", Mode::Draw),
    ("merge", Mode::Merge),
    ("most", Mode::Most),
];

pub enum Found {
    /// A whole pattern, with the proof on it.
    Argument(Rc<Surveyed>, Pattern),
    /// Red edges that are being drawn, or that are not yet a pseudotour.
    Sketch(Rc<Surveyed>, Pattern),
    NoPattern(Rc<Surveyed>),
    Pages(Pages),
    Sheet(Rc<Surveyed>),
    /// A tour, with the pattern that it was merged from unless it is the nearest.
    Tour(Sought, Option<Pattern>),
}

#[derive(Clone)]
pub enum Did {
    ChooseMode(Mode),
    Open {
        code: String,
        class: Option<u64>,
    },
    OpenExample(u64),
    /// One of the boards on which the theorem fails.
    OpenException {
        board: &'static str,
        pattern: Option<&'static str>,
    },
    Another,
    Pick(Pick),
    Sketch(String),
    Complete,
    Effort(Effort),
    Edit,
}

impl OwnEvent for Did {}

impl Crosspatch {
    pub fn new(board: Board) -> Self {
        Self {
            request: Request::new(board),
            mode: Mode::Proof,
            pattern: None,
            class: None,
            vertex: None,
            ends: None,
        }
    }

    fn chosen(&self, surveyed: &Surveyed) -> Result<Pattern> {
        match &self.pattern {
            None if surveyed.census().has_patterns() => surveyed.patterns.random(self.request.seed),
            name => surveyed.patterns.named(name.as_deref().unwrap_or(EMPTY)),
        }
    }

    fn choose(&mut self, pattern: Option<String>, class: Option<u64>) {
        (self.pattern, self.class) = (pattern, class);
        (self.request.plan, self.request.effort) = (None, 1.0);
    }

    fn seek(&self, change: impl FnOnce(&mut Request), answers: &Answers) -> Asked<Sought> {
        let mut request = self.request.clone();
        change(&mut request);
        Sought::find(request.into(), answers)
    }

    pub fn tapped(found: &Found, tap: &Tap) -> Option<Did> {
        match found {
            Found::Sketch(_, pattern) => {
                Sketch(pattern.0.clone()).toggled_at(tap.point).map(Did::Sketch)
            }
            _ => tap.pick.map(Did::Pick),
        }
    }

    /// The place of the pattern among the classes, if it is the one that `class` says.
    fn place(&self, surveyed: &Surveyed, pattern: &Pattern) -> Option<u64> {
        self.class.filter(|&class| class_code(surveyed, class) == Some(pattern.code()))
    }
}

fn class_code(surveyed: &Surveyed, class: u64) -> Option<String> {
    let rank = surveyed.few_classes.get(usize::try_from(class.checked_sub(1)?).ok()?)?;
    Some(surveyed.patterns.at(*rank).ok()?.code())
}

fn read_vertex(board: &Board, text: &str) -> Result<Square> {
    let vertices = Rect::sized(board.rows() + 1, board.columns() + 1);
    if let Some((row, column)) = text.split_once(',')
        && let (Ok(row), Ok(column)) = (row.trim().parse(), column.trim().parse())
        && vertices.contains(at(row, column))
    {
        return Ok(at(row, column));
    }
    let remedy = "Give the rows above it and the columns left of it, as 2,3.";
    Err(Error::bad_option("vertex", format!("{} is no vertex. {remedy}", quoted(text))))
}

fn read_ends(fields: &Fields, board: &Board) -> Result<Option<[Square; 2]>> {
    match fields.squares(board, "ends")?[..] {
        [] => Ok(None),
        [one, other] if one != other => Ok(Some([one, other])),
        _ => Err(Error::bad_option("ends", "“ends” must be two different squares, as in “a1 c3”.")),
    }
}

fn no_pattern(surveyed: &Surveyed) -> String {
    let finding = match surveyed.patterns.count() {
        None => format!("The count is not known here. {LIMITS}"),
        Some(_) => "An exhaustive count finds no crosspatch pseudotour on this board.".into(),
    };
    format!("{finding}\nEvery rectangle at least 3 wide with a side divisible by 4 has one.")
}

impl Found {
    fn surveyed(&self) -> Option<&Rc<Surveyed>> {
        match self {
            Self::Argument(surveyed, _)
            | Self::Sketch(surveyed, _)
            | Self::NoPattern(surveyed)
            | Self::Sheet(surveyed) => Some(surveyed),
            Self::Pages(pages) => Some(&pages.surveyed),
            Self::Tour(..) => None,
        }
    }

    fn pattern(&self) -> Option<&Pattern> {
        match self {
            Self::Argument(_, pattern) | Self::Sketch(_, pattern) => Some(pattern),
            Self::Tour(_, pattern) => pattern.as_ref(),
            _ => None,
        }
    }
}

impl View for Crosspatch {
    const ABOUT: About = About::new(&["crosspatch"], &TAB)
        .asking(&[Service::of::<Survey>(), Service::of::<ManyClasses>()]);
    type Event = Did;
    type Found = Found;

    fn read(fields: &Fields) -> Result<Self> {
        fields.refuse(&super::WISHES, "This view")?;
        let mut request = fields.request(fields.board()?, &["seed", "effort"])?;
        request.plan = fields.get("plan").map(Into::into);
        Ok(Self {
            mode: fields.choice("mode", &MODES)?.unwrap_or(Mode::Proof),
            pattern: fields.get("pattern").map(Into::into),
            class: fields.whole("index", 1).ok().flatten(),
            vertex: fields
                .get("vertex")
                .map(|text| read_vertex(&request.board, text))
                .transpose()?,
            ends: read_ends(fields, &request.board)?,
            request,
        })
    }

    fn write(&self) -> Fields {
        (Query::from(self.request.clone()).write().with("view", Some("crosspatch")))
            .with("plan", self.request.plan.as_deref())
            .with("mode", unless_first(&MODES, self.mode))
            .with("pattern", self.pattern.as_deref())
            .with("index", self.class.map(|class| class.to_string()))
            .with("vertex", self.vertex.map(|vertex| format!("{},{}", vertex.row, vertex.column)))
            .with("ends", self.ends.and_then(|ends| squares_text(&self.request.board, &ends)))
    }

    fn find(&self, answers: &Answers) -> Asked<Found> {
        let board = &self.request.board;
        if self.mode == Mode::Most {
            // No tour of a rectangle is all crosses, so this asks how near one can come.
            return Ok(Found::Tour(
                self.seek(|request| request.aim = Some(Aim::MostCrosses), answers)?,
                None,
            ));
        }
        let surveyed = answers.ask(Survey(board.clone()))?;
        let has_patterns = surveyed.census().has_patterns();
        if has_patterns && matches!(self.mode, Mode::Gallery | Mode::Classes) {
            let classes = match self.mode == Mode::Classes && surveyed.patterns.count().is_some() {
                true if surveyed.few_classes.is_empty() => {
                    Some(answers.ask(ManyClasses(board.clone()))?)
                }
                true => Some(Rc::new(surveyed.few_classes.clone())),
                false => None,
            };
            return Ok(Found::Pages(Pages { surveyed, classes }));
        }
        if has_patterns && self.mode == Mode::Sheet {
            return Ok(Found::Sheet(surveyed));
        }
        let pattern = self.chosen(&surveyed)?;
        Ok(match (self.mode, pattern.0.is_pseudotour()) {
            (Mode::Merge, true) => {
                let cover = pattern.moves().into_iter().map(api::inner_move).collect();
                Found::Tour(
                    self.seek(|request| (request.cover, request.seed) = (cover, 0), answers)?,
                    Some(pattern),
                )
            }
            (Mode::Draw, _) => Found::Sketch(surveyed, pattern),
            (_, true) => Found::Argument(surveyed, pattern),
            (_, false) if has_patterns => Found::Sketch(surveyed, pattern),
            (_, false) => Found::NoPattern(surveyed),
        })
    }

    fn present(&self, found: &Found) -> Result<Presentation> {
        let board = &self.request.board;
        let mut presentation = match found {
            Found::Argument(surveyed, pattern) => Presentation {
                remark: self
                    .place(surveyed, pattern)
                    .map(|place| format!("Class {place} of {}", surveyed.few_classes.len())),
                ..Presentation::of(board, argument(pattern.0.clone(), self.vertex, self.ends))
                    .at_tempo(ARGUMENT_TEMPO)
            },
            Found::Sketch(_, pattern) => Presentation {
                key_hint: Some("Enter: top edge, Space: left edge"),
                ..Presentation::of(board, Sketch(pattern.0.clone()))
            },
            Found::NoPattern(surveyed) => Presentation::bare(board, no_pattern(surveyed)),
            Found::Pages(pages) => Presentation {
                last_page: Some(pages.last()),
                ..Presentation::bare(board, "").at_tempo(PAGE_TEMPO)
            },
            Found::Sheet(surveyed) => {
                let plate = plate::classes(surveyed.census(), &surveyed.few_classes)?;
                Presentation::of(&plate.sheet(), plate).at_tempo(Tempo::SHEET)
            }
            Found::Tour(sought, None) => sought.present(timelines::View::Merges)?,
            Found::Tour(sought, Some(_)) => {
                let view = if sought.solved.tour().is_some() {
                    timelines::View::Merges
                } else {
                    timelines::View::Tour
                };
                Presentation { layers: vec![Extra::Crosses], ..sought.present(view)? }
            }
        };
        if let Some(surveyed) = found.surveyed() {
            presentation.subject = Some(Subject::Patterns(surveyed.bytes.clone()));
        }
        let code = found.pattern().map(Pattern::code).filter(|code| code.len() <= 30);
        presentation.name =
            boards::short_text(board).zip(code).map(|(board, code)| format!("{board}-{code}"));
        Ok(presentation)
    }

    fn at_step(&self, found: &Found, context: &Context) -> AtStep {
        match found {
            Found::Argument(surveyed, pattern) => {
                let Some(place) = self.place(surveyed, pattern) else { return AtStep::default() };
                let open = |class| {
                    class_code(surveyed, class).map(|code| Did::Open { code, class: Some(class) })
                };
                AtStep::with(vec![
                    button_if("Previous class", open(place - 1)),
                    button_if("Next class", open(place + 1)),
                ])
            }
            Found::Sketch(_, pattern) => {
                let is_cleared = self.pattern.is_some() && pattern.0.red.edges.is_empty();
                AtStep::with(vec![
                    button("Complete it", Did::Complete),
                    button_if("Clear", (!is_cleared).then(|| Did::Sketch(EMPTY.into()))),
                ])
            }
            Found::Pages(pages) => {
                let key = (self.request.board.clone(), pages.classes.is_some(), context.step);
                let has_sheet = pages.classes.is_some() && !pages.surveyed.few_classes.is_empty();
                AtStep {
                    actions: has_sheet
                        .then(|| controls![button("As one sheet", Did::ChooseMode(Mode::Sheet))]),
                    gallery: Some(
                        (*context.answers.worked_out(key, |_| pages.page(context.step))).clone(),
                    ),
                    ..AtStep::default()
                }
            }
            Found::Tour(sought, _) => {
                sought.at_step(timelines::View::Merges, context.step, Did::Effort)
            }
            Found::NoPattern(_) | Found::Sheet(_) => AtStep::default(),
        }
    }

    fn panel(&self, found: Option<&Found>, context: &Context) -> Panel {
        self.whole_panel(found, context)
    }

    fn update(&mut self, did: Did, found: Option<&Found>, turn: &mut Turn) -> Result<()> {
        match did {
            Did::ChooseMode(mode) => {
                self.choose(self.pattern.clone(), self.class);
                self.mode = mode;
            }
            Did::Open { code, class } => {
                self.choose(Some(code), class);
                (self.mode, self.request.seed) = (Mode::Proof, 0);
            }
            Did::OpenExample(seed) => {
                self.choose(None, None);
                (self.mode, self.request.seed) = (Mode::Proof, seed);
            }
            Did::OpenException { board, pattern } => {
                *self = Self { pattern: pattern.map(Into::into), ..Self::new(board.parse()?) }
            }
            Did::Another => {
                self.choose(None, None);
                self.request.seed = super::next_seed(self.request.seed);
                self.mode = if matches!(self.mode, Mode::Draw | Mode::Merge) {
                    self.mode
                } else {
                    Mode::Proof
                };
            }
            Did::Pick(Pick::Vertex(vertex)) => self.vertex = Some(vertex),
            Did::Pick(Pick::Ends(ends)) => self.ends = Some(ends),
            Did::Pick(Pick::Step(step)) => turn.go_to(step),
            Did::Sketch(code) => self.choose(Some(code), None),
            Did::Complete => {
                let Some(Found::Sketch(surveyed, drawn)) = found else { return Ok(()) };
                match surveyed.census().complete(&drawn.0.red.edges)? {
                    _ if drawn.0.is_pseudotour() => {
                        turn.remark("It is complete: every square has two moves.")
                    }
                    Some(whole) => self.choose(Some(whole.code()), None),
                    None => turn.remark(
                        "Nothing completes it: no crosspatch pseudotour has all these red edges.",
                    ),
                }
            }
            Did::Effort(change) => {
                if let Some(Found::Tour(sought, _)) = found {
                    sought.change_effort(change, &mut self.request);
                }
            }
            Did::Edit => Edit::open(None, turn)?,
        }
        Ok(())
    }

    fn on_tap(&self, found: Option<&Found>, tap: &Tap) -> Option<Event> {
        Self::tapped(found?, tap).map(Into::into)
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.request.board)
    }

    fn set_board(&mut self, board: Option<Board>, _: Refit, _: &mut Turn) -> Result<()> {
        let board = boards::required(board)?;
        if board != self.request.board {
            *self = Self { mode: self.mode, ..Self::new(board) };
        }
        Ok(())
    }

    fn has_steps_of(&self, other: &Self) -> bool {
        let request = Request { plan: other.request.plan.clone(), ..self.request.clone() };
        Self { request, vertex: other.vertex, ends: other.ends, ..self.clone() } == *other
    }

    fn pin(&self, found: &Found, medium: Medium, fields: &mut Fields) {
        if let Some(pattern) = found.pattern() {
            fields.set("pattern", Some(pattern.code()));
        }
        if let Found::Tour(sought, _) = found {
            sought.pin(medium, fields);
        }
    }

    /// A pattern's plain colours tell its loops apart.
    fn usual_colouring(&self) -> Colouring {
        Colouring::Plain
    }
}
