//! The verdict on every board of a family up to a largest one, or the reason for one of them.

use super::build::Build;
use super::crosspatch::{self, Crosspatch};
use crate::draw::Colouring;
use crate::error::{Error, Result};
use crate::find::solve::MAX_EFFORT;
use crate::find::solve::atlas::{Atlas, Question, UNDECIDED};
use crate::model::board::{Board, Shape};
use crate::model::geometry::Square;
use crate::model::request::Request;
use crate::page::answers::{Answers, Asked, Service};
use crate::page::controls::{Control, Slider, button, controls, hint, labelled, menu, switch};
use crate::page::event::{Event, OwnEvent};
use crate::page::fields::query::KINDS;
use crate::page::fields::{Fields, Medium, Query};
use crate::page::filling::Filling;
use crate::page::panels::verdict;
use crate::page::presentation::{AtStep, Presentation, Tempo, Transport};
use crate::page::questions::{Solve, Solved, plain_question};
use crate::page::screen::Effect;
use crate::page::view::{About, Context, Panel, Tab, Tap, Turn, View};
use crate::timelines::atlas::Grid;
use crate::words::quoted;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use std::sync::Arc;

const TAB: Tab = Tab::new("atlas", "Atlas", &[("view", "atlas"), ("board", "12x16")]);
const QUESTIONS: [(&str, Question); 3] =
    [("Closed", Question::Closed), ("Open", Question::Open), ("Crosses", Question::Crosspatch)];
const FAMILIES: [(&str, &str, Family); 3] = [
    ("rectangle", "Rectangles", Family::Rectangles),
    ("ring", "Rings", Family::Rings(2)),
    ("L", "L-boards", Family::Ells(3)),
];
const WIDEST: i32 = 6;

#[derive(Clone, PartialEq)]
pub struct AtlasView {
    asked: Verdicts,
    /// How many boards had been tried when the user stopped it.
    limit: Option<u64>,
    /// The rows and columns of the board that is open, and what is shown of it.
    cell: Option<(Square, Opened)>,
}

#[derive(Clone, PartialEq)]
enum Opened {
    Tour { plan: Option<String> },
    Pattern(Box<Crosspatch>),
}

/// With the width of their rims or arms.
#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Rectangles,
    Rings(i32),
    Ells(i32),
}

pub enum Found {
    Grid(Filling<String>, Arc<Grid>),
    Tour(Rc<Solved>),
    Pattern(crosspatch::Found),
}

#[derive(Clone)]
pub enum Did {
    Ask { family: Family, question: Question, rows: i32, columns: i32 },
    Open(Option<Square>),
    InPattern(crosspatch::Did),
    Limit(Option<u64>),
    KeepSearching,
    Save,
    Explore,
}

impl OwnEvent for Did {}

/// The verdicts that are known, and some more.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Verdicts {
    largest: Board,
    question: Question,
    effort: f64,
    known: Vec<String>,
}

plain_question!(Verdicts => Vec<String>, remembered = true, |verdicts, work| {
    verdicts.atlas(verdicts.known.clone())?.go_on().finish_for(work).await
});

impl Verdicts {
    fn atlas(&self, known: Vec<String>) -> Result<Atlas> {
        Atlas::new(self.largest.clone(), self.question, self.effort, known)
    }
}

impl Family {
    fn of(board: &Board) -> Self {
        match *board.shape() {
            Shape::Ring { width, .. } => Self::Rings(width),
            Shape::Ell { width, .. } => Self::Ells(width),
            _ => Self::Rectangles,
        }
    }

    fn shortest_side(self) -> i32 {
        match self {
            Self::Rectangles => 1,
            Self::Rings(width) => 2 * width + 1,
            Self::Ells(width) => width + 1,
        }
    }

    fn shape(self, rows: i32, columns: i32) -> Shape {
        match self {
            Self::Rectangles => Shape::Rectangle { rows, columns },
            Self::Rings(width) => Shape::Ring { rows, columns, width },
            Self::Ells(width) => Shape::Ell { rows, columns, width },
        }
    }
}

impl AtlasView {
    fn board_of(&self, size: Square) -> Board {
        let largest = &self.asked.largest;
        Board::new(Family::of(largest).shape(size.row, size.column)).with_leaper(largest.leaper())
    }

    fn request(&self, board: Board) -> Request {
        let closed = (self.asked.question == Question::Open).then_some(false);
        Request { closed, effort: self.asked.effort, ..Request::new(board) }
    }

    fn read_cell(&self, text: &str, fields: &Fields) -> Result<(Square, Opened)> {
        let atlas = self.asked.atlas(Vec::new())?;
        let Some(&size) = atlas.sizes.iter().find(|size| cell_text(**size) == text) else {
            let message = format!(
                "This atlas has no cell {}. Give its rows and columns, as 5x6.",
                quoted(text)
            );
            return Err(Error::bad_option("cell", message));
        };
        if self.asked.question != Question::Crosspatch {
            return Ok((size, Opened::Tour { plan: fields.get("plan").map(Into::into) }));
        }
        let own = fields.only(|field| ["pattern", "vertex", "ends"].contains(&field.name));
        Ok((
            size,
            Opened::Pattern(
                Crosspatch::read(&own.overlaid(Fields::of_board(&self.board_of(size))))?.into(),
            ),
        ))
    }

    fn ask(&mut self, family: Family, question: Question, sides: [i32; 2]) -> Result<()> {
        let [rows, columns] =
            sides.map(|side| side.min(question.longest_side()).max(family.shortest_side()));
        let largest = Board::new(family.shape(rows, columns)).to_string().parse::<Board>()?;
        let largest = largest.with_leaper(self.asked.largest.leaper());
        let asked = Verdicts { largest, question, effort: 1.0, known: Vec::new() };
        asked.atlas(Vec::new())?;
        if (&asked.largest, question) == (&self.asked.largest, self.asked.question) {
            let limit = question.longest_side();
            return Err(Error::too_large(
                "board",
                format!("This atlas has sides from {} to {limit}.", family.shortest_side()),
            ));
        }
        *self = Self { asked, limit: None, cell: None };
        Ok(())
    }

    fn file_name(&self) -> String {
        let question = crate::page::fields::name_of(
            &[
                ("closed", Question::Closed),
                ("open", Question::Open),
                ("crosspatch", Question::Crosspatch),
            ],
            self.asked.question,
        );
        format!("atlas-{}-{question}", self.asked.largest.to_string().replace(':', "-"))
    }

    fn atlas_group(&self, is_ready: bool, context: &Context) -> Control {
        let Verdicts { largest, question, .. } = &self.asked;
        let (family, question, rows, columns) =
            (Family::of(largest), *question, largest.rows(), largest.columns());
        let ask =
            move |family, question, rows, columns| Did::Ask { family, question, rows, columns };
        let is_its = |own: &Family| std::mem::discriminant(own) == std::mem::discriminant(&family);
        let families = FAMILIES
            .map(|(name, label, own)| (name, label, if is_its(&own) { family } else { own }));
        let side = |value| Slider::new(value, family.shortest_side(), question.longest_side());
        let width = |value, with: fn(i32) -> Family| {
            Slider::new(value, 1, WIDEST)
                .control("Width", move |own| ask(with(own), question, rows, columns))
        };
        let children = controls![
            hint(
                "Each cell is one board, with the verdict that Build would give. A letter says why it has none."
            ),
            labelled(
                "Family",
                menu("Family", &families, &family, move |own| ask(own, question, rows, columns))
            ),
            switch("Kind", &QUESTIONS, Some(question), |own| ask(family, own, rows, columns)),
            side(rows).control("Rows", move |own| ask(family, question, own, columns)),
            side(columns).control("Columns", move |own| ask(family, question, rows, own)),
            match family {
                Family::Rectangles => None,
                Family::Rings(own) => Some(width(own, Family::Rings)),
                Family::Ells(own) => Some(width(own, Family::Ells)),
            },
            (is_ready && self.cell.is_some()).then(|| button("Explore this board", Did::Explore)),
        ];
        context.group("Atlas", children)
    }
}

fn cell_text(size: Square) -> String {
    format!("{}x{}", size.row, size.column)
}

impl View for AtlasView {
    const ABOUT: About = About::new(&["atlas"], &TAB).asking(&[Service::of::<Verdicts>()]);
    type Event = Did;
    type Found = Found;

    fn read(fields: &Fields) -> Result<Self> {
        fields.refuse(&super::WISHES, "This view")?;
        // An atlas asks the same of every board, so nothing may name a square or a single tour.
        fields.refuse(&["from", "to", "moves", "method", "seed"], "An atlas")?;
        let of_patterns =
            fields.choice("mode", &[("tours", false), ("crosspatch", true)])? == Some(true);
        let question = match fields.choice("kind", &KINDS[usize::from(of_patterns)..])? {
            _ if of_patterns => Question::Crosspatch,
            Some(false) => Question::Open,
            _ => Question::Closed,
        };
        let Request { board, effort, .. } = fields.request(fields.board()?, &["effort"])?;
        let asked = Verdicts { largest: board, question, effort, known: Vec::new() };
        asked.atlas(Vec::new())?;
        let atlas = Self { asked, limit: fields.whole("limit", 1)?, cell: None };
        Ok(Self {
            cell: fields.get("cell").map(|text| atlas.read_cell(text, fields)).transpose()?,
            ..atlas
        })
    }

    fn write(&self) -> Fields {
        let of_cell = match &self.cell {
            Some((_, Opened::Pattern(lab))) => lab.write(),
            Some((_, Opened::Tour { plan })) => Fields::default().with("plan", plan.as_deref()),
            None => Fields::default(),
        };
        (of_cell.overlaid(
            Query { limit: self.limit, ..self.request(self.asked.largest.clone()).into() }.write(),
        ))
        .with("view", Some("atlas"))
        .with("mode", (self.asked.question == Question::Crosspatch).then_some("crosspatch"))
        .with("cell", self.cell.as_ref().map(|cell| cell_text(cell.0)))
    }

    fn find(&self, answers: &Answers) -> Asked<Found> {
        Ok(match &self.cell {
            None => {
                let length = self.asked.atlas(Vec::new())?.sizes.len();
                let filling = Filling::find(
                    |known| Verdicts { known, ..self.asked.clone() },
                    length,
                    self.limit,
                    answers,
                )?;
                let grid = Arc::new(Grid::new(self.asked.atlas(filling.known.clone())?));
                Found::Grid(filling, grid)
            }
            Some((size, Opened::Tour { plan })) => {
                Found::Tour(answers.ask(Solve::from(Request {
                    plan: plan.clone(),
                    ..self.request(self.board_of(*size))
                }))?)
            }
            Some((_, Opened::Pattern(lab))) => Found::Pattern(lab.find(answers)?),
        })
    }

    fn present(&self, found: &Found) -> Result<Presentation> {
        let of_cell = match (found, &self.cell) {
            (Found::Grid(filling, grid), _) => {
                return Ok(Presentation {
                    growth: filling.growth(),
                    transport: Transport::Kept,
                    remark: Some("Choose a cell to see why.".into()),
                    name: Some(self.file_name()),
                    ..Presentation::new(&grid.sheet(), grid.clone()).at_tempo(Tempo::SHEET)
                });
            }
            (Found::Tour(solved), _) => solved.present_proof()?,
            (Found::Pattern(found), Some((_, Opened::Pattern(lab)))) => lab.present(found)?,
            (Found::Pattern(_), _) => {
                return Err(Error::internal("a pattern was found for no cell"));
            }
        };
        Ok(Presentation {
            remark: Some(format!("This is {}.", of_cell.board.to_string().replace('x', "×"))),
            ..of_cell
        })
    }

    fn at_step(&self, found: &Found, _: &Context) -> AtStep {
        let Found::Grid(filling, _) = found else { return AtStep::with(self.ways_out()) };
        let is_doubtful = self.asked.effort < MAX_EFFORT
            && filling.known.iter().any(|verdict| verdict == UNDECIDED);
        let more = filling
            .button(Did::Limit)
            .or_else(|| is_doubtful.then(|| button("Keep searching", Did::KeepSearching)));
        AtStep::with(controls![button("Save as CSV", Did::Save), more])
    }

    fn ways_out(&self) -> Vec<Control> {
        controls![self.cell.as_ref().map(|_| button("Back to the atlas", Did::Open(None)))]
    }

    fn panel(&self, found: Option<&Found>, context: &Context) -> Panel {
        let verdict = match found {
            Some(Found::Tour(solved)) => verdict::of_answer(solved, context),
            _ => vec![verdict::plain("An atlas of verdicts")],
        };
        Panel {
            verdict,
            groups: vec![self.atlas_group(found.is_some(), context)],
            ..Panel::default()
        }
    }

    fn update(&mut self, did: Did, found: Option<&Found>, turn: &mut Turn) -> Result<()> {
        match (did, found, &mut self.cell) {
            (Did::Ask { family, question, rows, columns }, ..) => {
                self.ask(family, question, [rows, columns])?
            }
            (Did::Open(size), ..) => {
                let opened = |size| match self.asked.question {
                    Question::Crosspatch => {
                        Opened::Pattern(Crosspatch::new(self.board_of(size)).into())
                    }
                    _ => Opened::Tour { plan: None },
                };
                self.cell = size.map(|size| (size, opened(size)));
            }
            (Did::InPattern(did), Some(Found::Pattern(found)), Some((_, Opened::Pattern(lab)))) => {
                lab.update(did, Some(found), turn)?
            }
            (Did::Limit(limit), ..) => self.limit = limit,
            (Did::KeepSearching, ..) => {
                self.asked.effort = (4.0 * self.asked.effort).min(MAX_EFFORT)
            }
            (Did::Save, Some(Found::Grid(filling, _)), _) => {
                let name = format!("knightweave-{}.csv", self.file_name());
                turn.remark(format!("Saved as {name}."));
                turn.effect(Effect::Download {
                    name,
                    text: self.asked.atlas(filling.known.clone())?.csv(),
                });
            }
            (Did::Explore, _, Some((_, Opened::Pattern(lab)))) => turn.open(*lab.clone()),
            (Did::Explore, _, &mut Some((size, _))) => {
                turn.open(Build::new(self.request(self.board_of(size))))
            }
            (Did::InPattern(_) | Did::Save | Did::Explore, ..) => {}
        }
        Ok(())
    }

    fn on_tap(&self, found: Option<&Found>, tap: &Tap) -> Option<Event> {
        let did = match found? {
            Found::Grid(_, grid) => Did::Open(Some(grid.size_in(tap.square)?)),
            Found::Pattern(found) => Did::InPattern(Crosspatch::tapped(found, tap)?),
            Found::Tour(_) => return None,
        };
        Some(did.into())
    }

    fn on_escape(&self) -> Option<Event> {
        self.cell.as_ref().map(|_| Did::Open(None).into())
    }

    fn has_steps_of(&self, other: &Self) -> bool {
        self.asked == other.asked
            && match (&self.cell, &other.cell) {
                (Some((_, Opened::Pattern(own))), Some((_, Opened::Pattern(its)))) => {
                    own.has_steps_of(its)
                }
                (own, its) => own.as_ref().map(|cell| cell.0) == its.as_ref().map(|cell| cell.0),
            }
    }

    fn pin(&self, found: &Found, medium: Medium, fields: &mut Fields) {
        match (found, &self.cell) {
            (Found::Tour(solved), _) => solved.pin(medium, fields),
            (Found::Pattern(found), Some((_, Opened::Pattern(lab)))) => {
                lab.pin(found, medium, fields)
            }
            _ => {}
        }
    }

    fn usual_colouring(&self) -> Colouring {
        if self.asked.question == Question::Crosspatch {
            Colouring::Plain
        } else {
            Colouring::Order
        }
    }
}
